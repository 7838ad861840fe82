//! What needs a browser: canvases, the worker, the frame loop and the page API.

pub mod address;
pub mod api;
pub mod authoring;
pub mod autosave;
pub mod canvas;
pub mod files;
pub mod host;
pub mod lessons;
pub mod lms;
mod one_off;
pub mod publish;
pub mod stopwatch;
pub mod storage;
pub mod tables;
mod values;
pub mod workbench;
pub mod worker;
mod worker_port;

pub use host::now;

/// For an assignment, a question or a lesson. It starts with a letter, so that it is never taken for a position.
pub fn new_id() -> String {
    let sign = |from: u32| char::from_digit(from + (js_sys::Math::random() * f64::from(36 - from)) as u32, 36);
    [10, 0, 0, 0, 0, 0, 0, 0].into_iter().filter_map(sign).collect()
}
