//! The controls beside the plots: those that apply to a scene, in order.

mod data;
mod model;
mod shape;
mod table;

use crate::control::Control;
use crate::section::Section;
use crate::{ControlId, HIDE_TRUTH, Scene};
use fitscope_choice::Choice;

pub fn sections(scene: &Scene) -> [Section; 2] {
    [model::section(scene), data::section(scene)]
}

pub fn all_controls(scene: &Scene) -> Vec<Control> {
    sections(scene).into_iter().flat_map(|section| [section.main, section.advanced].concat()).collect()
}

/// As the scene's brief has them: some hidden, and some locked.
pub fn shown_sections(scene: &Scene) -> [Section; 2] {
    let brief = &scene.view.brief;
    sections(scene).map(|mut section| {
        if brief.controls.is_some() {
            section.main.append(&mut section.advanced);
        }
        for controls in [&mut section.main, &mut section.advanced] {
            // The generator's name or formula would give a hidden curve away.
            let is_secret = |id: ControlId| {
                scene.view.get(HIDE_TRUTH)
                    && scene.truth.is_some()
                    && brief.controls.is_none()
                    && matches!(id, ControlId::Shape | ControlId::Function)
            };
            controls.retain(|control| control.id().is_some_and(|id| brief.shows_control(id) && !is_secret(id)));
            controls.iter_mut().for_each(|control| control.is_locked = !control.id().is_some_and(|id| scene.frees(id)));
        }
        section
    })
}

/// The controls that a teacher is offered to lock, with their labels here.
pub fn lockable(scene: &Scene) -> Vec<(ControlId, String)> {
    let of_sidebar = all_controls(scene).into_iter().filter_map(|control| Some((control.id()?, control.label)));
    let mut all: Vec<(ControlId, String)> = of_sidebar.filter(|(id, _)| !id.respells()).collect();
    // Those of a kind are locked together.
    all.iter_mut()
        .filter(|(id, _)| [ControlId::Term, ControlId::Product].contains(id))
        .for_each(|own| own.1 = own.0.label().into());
    all.dedup();
    all.into_iter().chain(scene.lockable_in_panel().map(|id| (id, id.label().into()))).collect()
}
