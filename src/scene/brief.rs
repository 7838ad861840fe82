//! What a teacher or a lesson lets a student see and change.

use super::Scene;
use super::control::Widget;
use super::controls::all_controls;

/// Stands among the names of controls for adding, moving and removing points.
pub const POINTS: &str = "points";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Brief {
    pub title: String,
    pub task: String,
    /// The only panels on offer beside the fit; `None` for all.
    pub panels: Option<Vec<String>>,
    /// The only controls that show; `None` for all. The others cannot be changed either.
    pub controls: Option<Vec<String>>,
    /// Controls that show but cannot be changed.
    pub locked: Vec<String>,
}

fn lists(names: &Option<Vec<String>>, name: &str) -> bool {
    names.as_ref().is_none_or(|names| names.iter().any(|own| own == name))
}

impl Brief {
    pub fn shows_panel(&self, name: &str) -> bool {
        name == "fit" || lists(&self.panels, name)
    }

    pub fn shows_control(&self, name: &str) -> bool {
        lists(&self.controls, name)
    }

    pub fn frees(&self, name: &str) -> bool {
        self.shows_control(name) && self.locked.iter().all(|own| own != name)
    }

    pub fn restricts(&self) -> bool {
        self.controls.is_some() || !self.locked.is_empty()
    }
}

impl Widget {
    fn has_value_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Slider { value: a, .. }, Self::Slider { value: b, .. }) => a == b,
            _ => self == other,
        }
    }
}

impl Scene {
    /// Whether this scene's locks allow it to become `changed`. It compares the outcome, so that no marker, button or
    /// key is a way around a lock.
    pub fn permits(&self, changed: &Self) -> Result<(), String> {
        let brief = &self.view.brief;
        if !brief.restricts() {
            return Ok(());
        }
        let is_remade = || match changed.generator {
            Some(generator) => {
                (changed.generator, &changed.truth) != (self.generator, &self.truth)
                    && generator.generate(changed.truth.as_ref()).as_ref() == Ok(&changed.data)
            }
            None => changed.data.is_empty() && brief.frees("clear"),
        };
        if !brief.frees(POINTS) && changed.data != self.data && !is_remade() {
            return Err("The points are fixed here.".into());
        }
        let after = all_controls(changed);
        // Some free controls work by changing one that need not show.
        let follows = |name: &str| {
            [("seed", "reseed"), ("shape", "clear"), ("noise", "shape")].iter().any(|&(own, leader)| {
                own == name && brief.frees(leader) && !brief.locked.iter().any(|locked| locked == name)
            })
        };
        let fixed =
            all_controls(self).into_iter().filter(|control| !brief.frees(&control.name) && !follows(&control.name));
        match fixed
            .into_iter()
            .find(|old| after.iter().any(|new| new.name == old.name && !new.widget.has_value_of(&old.widget)))
        {
            Some(control) => Err(format!("“{}” is fixed here.", control.label)),
            None => Ok(()),
        }
    }
}
