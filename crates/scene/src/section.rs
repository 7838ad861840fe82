//! A titled group of controls in the sidebar.

use crate::control::{Control, always};
use crate::{ControlId, Scene};
use fitscope_model::Parameter;

#[derive(Clone, Default)]
pub struct Section {
    pub title: &'static str,
    pub main: Vec<Control>,
    pub advanced: Vec<Control>,
}

pub fn parameter_slider(scene: &Scene, parameter: Parameter, label: &str) -> Control {
    let (value, set) = (scene.model.get(parameter).unwrap_or(0.0), move |scene: &mut Scene, value| {
        scene.set_parameter(parameter, value)
    });
    Control::slider(ControlId::of(parameter), label, scene.slider_scale(parameter), value, always(set)).playable()
}
