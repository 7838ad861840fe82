//! The controls beside the plots: those that apply to a scene, in order.

mod data;
mod features;
mod model;

use super::Scene;
use super::control::Control;

#[derive(Clone, Default, PartialEq)]
pub struct Section {
    pub title: &'static str,
    pub main: Vec<Control>,
    pub advanced: Vec<Control>,
}

pub fn sections(scene: &Scene) -> [Section; 2] {
    [model::section(scene), data::section(scene)]
}
