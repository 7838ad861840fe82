//! What needs a browser: canvases, the worker, the frame loop and the page API.

pub mod api;
pub mod canvas;
mod courier;
pub mod files;
mod host;
pub mod tables;
mod values;
pub mod workbench;
pub mod worker;

pub use host::now;
