//! The workers that parse and run users' own lessons. One is stopped if it takes too long.

use super::worker::one_off::{OneOffWorker, Silence};
use super::worker::protocol::{LessonReply, WorkerRequest};
use super::{authoring, files, host};
use fitscope_lesson::job::LessonJob;
use fitscope_lesson::{Dealt, LessonResult, Prose, error_at};
use fitscope_messages::{decode, encode};
use fitscope_results::NoAnswer;
use fitscope_state::lessons::{GoesOn, LessonWorkers, Parsed};
use fitscope_words::{Fault, fault};
use futures::future::LocalBoxFuture;
use leptos::prelude::{TimeoutHandle, set_timeout_with_handle};
use std::cell::Cell;
use std::time::Duration;

/// For one seed.
const TIME_LIMIT: Duration = Duration::from_secs(30);

/// How long a worker that has finished waits for another job.
const IDLE_LIMIT: Duration = Duration::from_secs(2);

thread_local! {
    /// Marking deals a question for each student, and starting a worker takes longer than that.
    static IDLE: Cell<Option<(OneOffWorker, TimeoutHandle)>> = const { Cell::new(None) };
}

fn keep_for_a_while(worker: OneOffWorker) {
    IDLE.set(set_timeout_with_handle(|| IDLE.set(None), IDLE_LIMIT).ok().map(|timer| (worker, timer)));
}

fn idle_or_new() -> Result<OneOffWorker, Silence> {
    let Some((worker, timer)) = IDLE.take() else {
        return host::start_worker().map(OneOffWorker).map_err(|_| Silence::NotStarted);
    };
    timer.clear();
    Ok(worker)
}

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
    let worker = idle_or_new().map_err(fault)?;
    worker.0.post_message(&encode(&WorkerRequest::Lesson(job.into()))).map_err(|_| fault(Silence::NotStarted))?;
    loop {
        match decode(&worker.next_message(Some(TIME_LIMIT)).await.map_err(fault)?.data()) {
            LessonReply::Progress(done) if progress(done) => {}
            LessonReply::Progress(_) => return Err(NoAnswer::Waiting),
            LessonReply::Done(outcome) => {
                keep_for_a_while(worker);
                return outcome.map_err(NoAnswer::Failed);
            }
        }
    }
}

pub struct BrowserLessonWorkers;

impl LessonWorkers for BrowserLessonWorkers {
    fn fetch_file(&self, path: &str) -> LocalBoxFuture<'static, Result<Vec<u8>, Fault>> {
        let language = host::language();
        let address = if language == "en" { path.into() } else { format!("locales/{language}/{path}") };
        Box::pin(async move { files::asset_bytes(&address).await })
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
