//! A teacher's tools: preparing a scene, decks, the class's fits, the lesson editor, and setting and marking homework.

pub mod assignment;
pub mod class;
pub mod decks;
pub mod editor;
mod editor_state;
mod exercise_picker;
mod goal_names;
pub mod lesson_list;
mod marks_row;
pub mod marks_table;
pub mod prepare;
mod question_list;
pub mod slide_bar;
mod speaker_notes;
