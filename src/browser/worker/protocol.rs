//! What the page and its workers say to each other, besides the scheduler's replies.

use fitscope_data::table;
use fitscope_lesson::job::LessonJob;
use fitscope_lesson::{Dealt, LessonError};
use fitscope_results::queue::JobList;
use fitscope_words::Fault;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum WorkerRequest {
    JobList(JobList),
    Lesson(Box<LessonJob>),
}

#[derive(Serialize, Deserialize)]
pub enum ReaderReply {
    Progress(f64),
    Done(Result<table::Table, Fault>),
}

#[derive(Serialize, Deserialize)]
pub enum LessonReply {
    Progress(f64),
    Done(Result<Vec<Dealt>, LessonError>),
}
