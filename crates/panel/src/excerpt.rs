//! The part of the workbench that a `<fitscope-figure>` shows.

use crate::{Panel, find};
use fitscope_choice::Choice;
use fitscope_scene::setting::TOOL_SETTING;
use fitscope_scene::{ControlId, Scene, ViewState};
use fitscope_words::{Fault, fault};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Excerpt {
    pub panels: Vec<String>,
    pub controls: Vec<String>,
}

impl Excerpt {
    pub fn shows_panel(&self, name: &str) -> bool {
        self.panels.iter().any(|own| own == name)
    }

    /// Editing the points needs the tool that says what a click does.
    pub fn shows_control(&self, name: &str) -> bool {
        self.controls.iter().any(|own| own == name || own == ControlId::Points.key() && name == TOOL_SETTING)
    }

    /// The scene with only these panels, and with all other controls locked.
    pub fn restricted(&self, mut scene: Scene) -> Result<Scene, Fault> {
        let beside: Vec<String> = self.panels.iter().filter(|name| *name != "fit").cloned().collect();
        if let Some(name) = beside.iter().find(|name| find(name).is_none()) {
            return Err(fault!("excerpt-there-no-panel", name = format!("{name:.40}")));
        }
        if beside.len() > 3 {
            return Err(fault!("excerpt-figure-shows-most"));
        }
        let view = &mut scene.view;
        let named = self.controls.iter().filter_map(|name| ControlId::from_key(name));
        view.brief.controls = Some(named.filter(|&id| view.brief.shows_control(id)).collect());
        (view.panels, view.brief.panels, view.slots, view.enlarged) = (beside.clone(), Some(beside), None, None);
        if !self.shows_panel("fit") && Panel::beside(&scene).is_empty() {
            return Err(fault!("excerpt-none-figures-panels"));
        }
        Ok(scene)
    }

    /// The scene with the panels and locks that it had before it was restricted.
    pub fn lifted(mut scene: Scene, before: &ViewState) -> Scene {
        let ViewState { panels, slots, enlarged, brief, .. } = before.clone();
        scene.view = ViewState { panels, slots, enlarged, brief, ..scene.view };
        scene
    }
}
