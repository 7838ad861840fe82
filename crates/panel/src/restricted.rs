//! A panel as a lesson or a teacher's locks leave it.

use crate::{Panel, PanelContent};
use fitscope_scene::Scene;
use fitscope_scene::control::Control;

fn restrict(controls: &mut Vec<Control>, scene: &Scene) {
    if scene.view.restrictions.no_shortcuts {
        controls.retain(|control| !control.is_shortcut);
    }
    for control in controls {
        control.is_locked |= scene.view.restrictions.frozen || scene.refuses(control);
    }
}

impl PanelContent {
    pub fn restricted(mut self, scene: &Scene) -> Self {
        restrict(&mut self.controls, scene);
        if scene.view.restrictions.frozen {
            self.overlay_handles.clear();
            self.plots.iter_mut().for_each(|plot| plot.handles.clear());
        }
        self
    }
}

impl Panel {
    pub fn shown_options(&self, scene: &Scene) -> Vec<Control> {
        let mut options = (self.options)(scene);
        options.iter_mut().for_each(|option| option.is_locked |= scene.refuses(option));
        options
    }
}
