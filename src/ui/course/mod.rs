//! Lessons and homework, as a student meets them.

mod answers;
mod exercise;
mod exercise_state;
mod frame_note;
mod home;
pub mod homework;
mod homework_state;
mod lessons;
mod lms;
mod own_lesson;
pub mod pane;
mod questions;
pub mod state;
pub mod summary;
