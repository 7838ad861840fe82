//! All that changes while the page is open, as signals. The browser's clock, storage and workers come in as traits, so
//! that it also runs natively.

pub mod autosave;
pub mod class;
pub mod exercise;
pub mod homework;
mod jobs;
pub mod lessons;
pub mod lms;
pub mod marking;
pub mod notices;
pub mod platform;
pub mod restore;
pub mod signals;
pub mod step_record;
pub mod stored;
pub mod tabs;
pub mod workbench;
