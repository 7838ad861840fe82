//! What needs a browser: canvases, workers, storage, files and the page API.

pub mod address;
pub mod api;
pub mod audio;
pub mod authoring;
pub mod canvas;

pub mod clock;
pub mod files;
pub mod host;
pub mod lessons;
pub mod lms;
pub mod parts;
pub mod publish;
pub mod storage;
pub mod tables;
mod values;
pub mod worker;

/// For an assignment, a question or a lesson. It starts with a letter, so that it is never taken for a position.
pub fn new_id() -> String {
    let digit = |from: u32| char::from_digit(from + (js_sys::Math::random() * f64::from(36 - from)) as u32, 36);
    [10, 0, 0, 0, 0, 0, 0, 0].into_iter().filter_map(digit).collect()
}

pub fn matches_media(query: &str) -> bool {
    matches!(leptos::prelude::window().match_media(query), Ok(Some(list)) if list.matches())
}
