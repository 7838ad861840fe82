//! The saved state of the workbench: its format, its limits, edits, undo, and the controls that change it.

mod brief;
mod chosen_point;
pub mod class_code;
pub mod control;
mod control_id;
pub mod controls;
pub mod data_plot;
pub mod datasets;
pub mod edit;
pub mod format;
mod from_table;
pub mod hand_weights;
mod inactive;
pub mod limits;
pub mod link;
mod locks;
mod methods;
mod new_data;
pub mod noise;
pub mod own_points;
pub mod panel_settings;
pub mod suggestions;
pub mod table;
pub mod table_request;

pub mod ranges;
pub mod rounding;
mod samples;
pub mod section;
pub mod session;
pub mod setting;
pub mod slider_scale;
mod split;
pub mod starters;
mod state;
pub mod values;
mod view;

pub use brief::{Access, Brief};
pub use control_id::ControlId;
pub use edit::Edit;
pub use from_table::ShownColumn;
pub use inactive::InactiveSettings;
pub use setting::{HAND_WEIGHTS, HIDE_TRUTH, LIKELIHOOD_NOISE, Optional, Setting, SettingValue};
pub use split::Sampling;
pub use state::{About, ResamplingPlan, Scene, Workspace};
pub use view::{Frame, Restriction, Restrictions, ViewState};
