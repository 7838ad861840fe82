//! The panels. Each asks for the jobs it needs and returns plain pages; nothing here knows of a browser.

pub mod board;
mod context;
pub mod fit;
mod formulas;
mod general;
mod kernel;
pub mod keys;
mod linear;
pub mod numbers;
mod pace;
mod page;
pub mod pointer;
mod registry;
pub mod stage;
mod svm;
mod sweeps;
mod table;

/// Numbers that live in panels' own settings, for lessons' goals.
pub mod readouts {
    pub use super::general::error::folds;
    pub use super::kernel::probe::place as probe;
    pub use super::linear::descent::{iteration, run as descent, share as step_share};
    pub use super::linear::landscape::trial_rss;
    pub use super::svm::lift::hand_errors;
}

pub use context::Context;
pub use general::compare::described;
pub use page::*;
pub use registry::{PANELS, Panel, Tab, Topic, find};

/// What nearly every panel uses.
mod prelude {
    pub(super) use super::context::*;
    pub(super) use super::page::*;
    pub(super) use super::registry::{Panel, Tab, Topic};
    pub(super) use super::stage::Stage;
    pub(super) use super::{formulas, sweeps};
    pub(super) use crate::analysis::summary::{Predict, Summarise};
    pub(super) use crate::choice::Choice;
    pub(super) use crate::figure::*;
    pub(super) use crate::model::{Model, Parameter};
    pub(super) use crate::numeric::digits::*;
    pub(super) use crate::numeric::real::{difference, largest, norm};
    pub(super) use crate::numeric::stats::*;
    pub(super) use crate::results::Halt;
    pub(super) use crate::scene::control::Control;
    pub(super) use crate::scene::track::Track;
    pub(super) use crate::scene::{Edit, Scene, Setting};
}
