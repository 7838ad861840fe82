//! Panels on local regression.

mod map_probe;
pub mod probe;
pub mod windows;
