//! The Leptos components, grouped by feature. A group imports only those listed before it.

mod app;

mod common;

mod workbench;

mod data;

mod course;

mod teaching;

mod shell;

pub use shell::start;
