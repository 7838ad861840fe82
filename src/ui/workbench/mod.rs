//! The fit, the panels beside it and the sidebar's controls.

pub mod brief;
pub mod content;
pub mod control;
mod control_state;
mod copy_equation;
mod easing;
pub mod figure;
pub mod gallery;
mod gestures;
mod help;
mod legend;
pub mod pager;
pub mod panel;
mod plot;
pub mod sidebar;
mod slider;
mod text_control;
pub mod thumbnail;
mod tooltip;

pub use gestures::latin_key;
