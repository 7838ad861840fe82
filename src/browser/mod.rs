//! What needs a browser: canvases, the worker, the frame loop and the page API.

pub mod api;
pub mod canvas;
mod courier;
mod host;
mod values;
pub mod workbench;
pub mod worker;

pub use host::now;
