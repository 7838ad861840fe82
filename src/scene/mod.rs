//! The saved state of the workbench: its format, its limits, edits, undo, and the controls that change it.

mod brief;
pub mod control;
pub mod controls;
pub mod datasets;
pub mod edit;
pub mod format;
pub mod hand_weights;
pub mod import;
mod inactive;
pub mod invitations;
pub mod limits;
pub mod link;
mod locks;
mod methods;
mod new_data;
pub mod noise;
pub mod own_points;
pub mod panel_locks;
pub mod ranges;
pub mod session;
pub mod slider_scale;
mod split;
pub mod starters;
mod state;
mod view;

pub use brief::{Access, Brief, POINTS};
pub use edit::Edit;
pub use inactive::InactiveSettings;
pub use state::{About, ResamplingPlan, Scene, Workspace};
pub use view::{
    Frame, HAND_WEIGHTS, HIDE_TRUTH, LIKELIHOOD_NOISE, Restrictions, SCORE_THRESHOLD, Setting, THRESHOLD, TOOL,
    TRIAL_LINE, ViewState,
};
