//! The saved state of the workbench: its format, its limits, edits, undo, and the controls that change it.

mod brief;
pub mod control;
pub mod controls;
pub mod datasets;
pub mod edit;
pub mod format;
pub mod import;
pub mod limits;
pub mod link;
pub mod ranges;
pub mod session;
mod starters;
mod state;
pub mod track;
mod view;
pub mod work;

pub use brief::{Brief, POINTS};
pub use edit::Edit;
pub use state::{About, ResamplingPlan, Scene, TruthSource, Workspace};
pub use view::{Frame, Setting, ViewState};
