//! The panels. Each asks for the jobs it needs and returns plain values; nothing here knows of a browser.

pub mod claim;
mod classes;
mod content;
mod context;
pub mod data_plot;
pub mod excerpt;
pub mod fit;
mod formulas;
pub mod gallery;
mod general;
pub mod glossary;
pub mod html;
mod kernel;
pub mod keys;
mod linear;
mod local;
mod methods;
mod noise;
pub mod numbers;
pub mod pointer;
mod registry;
mod restricted;
pub mod scheduler;
mod svm;
mod sweeps;
mod table;
mod throttle;
mod viewpoint;

/// Numbers that live in panels' own settings, for lessons' goals.
pub mod readouts {
    pub use super::classes::lift::hand_errors;
    pub use super::classes::threshold::{cut as decision_threshold, shown as threshold};
    pub use super::general::double_descent::{
        count as coefficient_count, lambda as count_lambda, scores as count_scores,
    };
    pub use super::general::error::folds;
    pub use super::general::likelihood::trial_fit as trial_line;
    pub use super::linear::descent::{iteration, run as descent, share as step_share};
    pub use super::linear::landscape::trial_rss;
    pub use super::local::probe::place as probe;
    pub use super::noise::assumed as assumed_noise;
}

pub use content::*;
pub use context::Context;
pub use general::compare::described;
pub use registry::{PANELS, Panel, Tab, Topic, find};

/// What nearly every panel uses.
mod prelude {
    pub(super) use super::claim::*;
    pub(super) use super::content::*;
    pub(super) use super::context::*;
    pub(super) use super::data_plot::DataPlot;
    pub(super) use super::registry::{Panel, Tab, Topic};
    pub(super) use super::sweeps::Swept;
    pub(super) use super::{formulas, sweeps};
    pub(super) use crate::analysis::summary::{Predict, Summarise};
    pub(super) use crate::choice::Choice;
    pub(super) use crate::figure::*;
    pub(super) use crate::model::{Model, Parameter};
    pub(super) use crate::numeric::digits::*;
    pub(super) use crate::numeric::real::{difference, largest, norm};
    pub(super) use crate::numeric::stats::*;
    pub(super) use crate::results::NoAnswer;
    pub(super) use crate::scene::control::Control;
    pub(super) use crate::scene::slider_scale::SliderScale;
    pub(super) use crate::scene::{ControlId, Edit, Optional, Scene, Setting};
}
