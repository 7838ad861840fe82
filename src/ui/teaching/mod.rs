//! A teacher's tools: presenting, decks, the teacher's link, the lesson editor, and setting and marking homework.

pub mod assignment;
pub mod decks;
pub mod editor;
mod editor_state;
mod exercise_picker;
mod goal_names;
pub mod lesson_list;
mod marks_row;
pub mod marks_table;
mod own_task;
mod question_list;
pub mod slide_bar;
pub mod teachers_link;
