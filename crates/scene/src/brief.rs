//! What a teacher or a lesson lets a student see and change.

use crate::ControlId;
use fitscope_words::t;

fitscope_choice::choices! {
    Access {
        Free: "free", t!("brief-may-change");
        Locked: "locked", t!("brief-sees-only");
        Hidden: "hidden", t!("brief-hidden");
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Brief {
    pub title: String,
    pub task: String,
    /// The only panels on offer beside the fit; `None` for all.
    pub panels: Option<Vec<String>>,
    /// The only controls that show; `None` for all. The others cannot be changed either.
    pub controls: Option<Vec<ControlId>>,
    /// Controls that show but cannot be changed.
    pub locked: Vec<ControlId>,
    /// Whether the other panels have the screen to themselves.
    pub hides_fit: bool,
    /// Whether each browser draws generated points from a seed of its own.
    pub own_sample: bool,
}

impl Brief {
    pub fn shows_panel(&self, name: &str) -> bool {
        name == "fit" || self.panels.as_ref().is_none_or(|names| names.iter().any(|own| own == name))
    }

    /// A control inside a panel shows with its panel.
    pub fn shows_control(&self, id: ControlId) -> bool {
        id.is_in_panel() || self.controls.as_ref().is_none_or(|listed| listed.contains(&id))
    }

    pub fn frees(&self, id: ControlId) -> bool {
        self.shows_control(id) && !self.locks(id)
    }

    /// Whether it was locked, and not just left off the list of controls. A lock on the points holds for all that would
    /// replace them, unless a list offers that in the place of the points, or offers their split.
    pub fn locks(&self, id: ControlId) -> bool {
        let is_split = matches!(id, ControlId::TestShare | ControlId::Resplit);
        let is_offered = self.controls.as_ref().is_some_and(|listed| is_split || !listed.contains(&ControlId::Points));
        self.locked.contains(&id) || id.changes_points() && !is_offered && self.locked.contains(&ControlId::Points)
    }

    pub fn lock(&mut self, id: ControlId) {
        if !self.locked.contains(&id) {
            self.locked.push(id);
        }
    }

    pub fn access(&self, id: ControlId) -> Access {
        match (self.shows_control(id), self.locks(id)) {
            (false, _) => Access::Hidden,
            (true, true) => Access::Locked,
            (true, false) => Access::Free,
        }
    }

    /// The list starts from all that there are, so that hiding one control hides no other.
    pub fn show(&mut self, id: ControlId, is_shown: bool) {
        if self.shows_control(id) != is_shown && !id.is_in_panel() {
            let listed = self.controls.get_or_insert_with(|| ControlId::all_with(|id| !id.is_in_panel()).collect());
            listed.retain(|&other| other != id);
            listed.extend(is_shown.then_some(id));
        }
    }

    pub fn set_access(&mut self, id: ControlId, access: Access) {
        self.locked.retain(|&other| other != id);
        if access != Access::Free {
            self.lock(id);
        } else if self.locks(id) {
            // This one may now replace the points. They still cannot be edited, or replaced in any other way.
            ControlId::all_with(ControlId::changes_points).for_each(|other| self.lock(other));
            self.locked.retain(|&other| other != id);
            self.show(ControlId::Points, false);
        }
        self.show(id, access != Access::Hidden);
    }

    pub fn restricts(&self) -> bool {
        self.controls.is_some() || !self.locked.is_empty()
    }
}
