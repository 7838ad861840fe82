//! Lessons and homework, as a student meets them.

mod answers;
mod exercise;
mod frame_note;
pub mod home;
pub mod homework;
mod lessons;
mod lms;
mod own_lesson;
pub mod pane;
mod questions;
mod review;
pub mod shared;
pub mod slide;
pub mod summary;
