//! The workers that parse and run users' own lessons. One is stopped if it takes too long.

use super::worker::one_off::{OneOffWorker, Silence};
use super::worker::protocol::{LessonReply, WorkerRequest};
use super::{authoring, files, host};
use fitscope_lesson::job::LessonJob;
use fitscope_lesson::{Course, Dealt, LessonResult, Prose, error_at};
use fitscope_messages::{decode, encode};
use fitscope_results::NoAnswer;
use fitscope_state::lessons::{GoesOn, LessonWorkers, Parsed};
use fitscope_words::{Fault, fault};
use futures::future::LocalBoxFuture;
use std::time::Duration;

/// For one seed.
const TIME_LIMIT: Duration = Duration::from_secs(30);

async fn run(job: LessonJob, line: usize, progress: GoesOn<'_>) -> LessonResult<Vec<Dealt>> {
    let fault = |silence| {
        error_at(
            line,
            match silence {
                Silence::NotStarted => {
                    fault!("lessons-fitscope-could-not")
                }
                Silence::Crashed => {
                    fault!("lessons-step-needs-more")
                }
                Silence::TimedOut => {
                    fault!("lessons-step-past-limit")
                }
            },
        )
    };
    let worker = OneOffWorker(host::start_worker().map_err(|_| fault(Silence::NotStarted))?);
    worker.0.post_message(&encode(&WorkerRequest::Lesson(job.into()))).map_err(|_| fault(Silence::NotStarted))?;
    loop {
        match decode(&worker.next_message(Some(TIME_LIMIT)).await.map_err(fault)?.data()) {
            LessonReply::Progress(done) if progress(done) => {}
            LessonReply::Progress(_) => return Err(NoAnswer::Waiting),
            LessonReply::Done(outcome) => return outcome.map_err(NoAnswer::Failed),
        }
    }
}

pub struct BrowserLessonWorkers;

impl LessonWorkers for BrowserLessonWorkers {
    fn fetch_course(&self) -> LocalBoxFuture<'static, Result<Course, Fault>> {
        let language = host::language();
        let address = if language == "en" { "lessons.bin".into() } else { format!("locales/{language}/lessons.bin") };
        Box::pin(async move { Course::decode(&files::asset_bytes(&address).await?) })
    }

    fn parse(&self, text: &str) -> LocalBoxFuture<'static, Result<Parsed, Fault>> {
        let text = text.to_owned();
        Box::pin(async move { authoring::parse(&text).await })
    }

    fn parse_task(&self, text: &str) -> LocalBoxFuture<'static, Result<Prose, Fault>> {
        let text = text.to_owned();
        Box::pin(async move { authoring::parse_task(&text).await })
    }

    fn run<'a>(
        &self,
        job: LessonJob,
        line: usize,
        progress: GoesOn<'a>,
    ) -> LocalBoxFuture<'a, LessonResult<Vec<Dealt>>> {
        Box::pin(run(job, line, progress))
    }
}
