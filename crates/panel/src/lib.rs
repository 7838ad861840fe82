//! The panels. Each asks for the jobs it needs and returns plain values; nothing here knows of a browser.

mod certainty;
pub mod claim;
pub mod class;
mod classes;
mod content;
mod context;
pub mod data_plot;
pub mod excerpt;
mod fewer_rows;
pub mod fit;
mod formulas;
pub mod gallery;
mod ghosts;
pub mod glossary;
pub mod html;
mod kernel;
pub mod keys;
mod linear;
mod local;
mod methods;
pub mod names;
mod noise;
pub mod numbers;
mod overfitting;
mod penalty;
pub mod pointer;
mod registry;
mod restricted;
pub mod scheduler;
pub mod search;
pub mod spoken;
mod svm;
mod sweeps;
mod table;
mod terms;
mod throttle;
pub mod tooltip;
pub mod typeset;
mod viewpoint;

pub use content::*;
pub use context::Context;
pub use overfitting::compare_fits::described;
pub use registry::{PANELS, Panel, Tab, Topic, find};

/// What nearly every panel uses.
mod prelude {
    pub(super) use super::claim::*;
    pub(super) use super::content::*;
    pub(super) use super::context::*;
    pub(super) use super::registry::{Panel, Tab, Topic, later};
    pub(super) use super::sweeps::Swept;
    pub(super) use super::{formulas, sweeps};
    pub(super) use fitscope_analysis::summary::{Predict, Summarise};
    pub(super) use fitscope_choice::Choice;
    pub(super) use fitscope_figure::*;
    pub(super) use fitscope_model::{Model, Parameter};
    pub(super) use fitscope_numeric::digits::*;
    pub(super) use fitscope_numeric::real::{difference, largest, norm};
    pub(super) use fitscope_numeric::stats::*;
    pub(super) use fitscope_results::{NoAnswer, optional};
    pub(super) use fitscope_scene::control::Control;
    pub(super) use fitscope_scene::data_plot::DataPlot;
    pub(super) use fitscope_scene::rounding::*;
    pub(super) use fitscope_scene::slider_scale::SliderScale;
    pub(super) use fitscope_scene::{ControlId, Edit, Optional, Scene, Setting};
}
