//! A teacher's tools: presenting, decks, the teacher's link, the lesson editor, and setting and marking homework.

pub mod assignment;
pub mod decks;
pub mod editor;
mod editor_state;
mod exercise_picker;
mod goal_names;
pub mod lesson_list;
pub mod marking;
mod marks_row;
pub mod marks_table;
mod own_task;
pub mod presentation;
mod question_list;
pub mod teachers_link;
