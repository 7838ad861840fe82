//! Sets up and checks steps. A user's own are run by a worker that is stopped if it takes too long.

use super::one_off::{OneOffWorker, Silence};
use super::values::{decode, encode};
use super::worker::{Message, tell};
use super::{authoring, host, workbench};
use crate::lesson::item::{Item, ItemContent};
use crate::lesson::own::LessonText;
use crate::lesson::sealed::{VARIANTS, first_seed};
use crate::lesson::{Course, Dealt, ExerciseInstance, LessonError, LessonResult, Step, error_at, proof};
use crate::results::{JobRunner, NoAnswer, Results};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

/// For one seed.
pub const TIME_LIMIT: Duration = Duration::from_secs(30);

#[derive(Serialize, Deserialize)]
pub enum LessonJob {
    Deal {
        step: Step,
        seed: u32,
        is_another: bool,
    },
    Check(Step),
    /// For a sealed assignment.
    DealVariants(Step),
}

#[derive(Serialize, Deserialize)]
enum Reply {
    Progress(f64),
    Done(Result<Vec<Dealt>, LessonError>),
}

/// With `is_another`, the next instance that asks something else than that of `seed`.
fn dealt(step: &Step, seed: u32, is_another: bool, runner: &JobRunner) -> LessonResult<ExerciseInstance> {
    let instance = ExerciseInstance::deal(step, seed, runner)?;
    if is_another { instance.another(runner) } else { Ok(instance) }
}

impl LessonJob {
    pub(super) fn run(self) {
        let results = Results::default();
        let outcome = match self {
            Self::Deal { step, seed, is_another } => {
                let runner = &results.runner(f64::INFINITY);
                // Its texts are filled in once here, so that the page is never asked for more than fits the limit.
                dealt(&step, seed, is_another, runner).and_then(|instance| {
                    instance.check_names(runner)?;
                    proof::transcript(&instance, runner).map(|_| vec![instance.into_dealt()])
                })
            }
            Self::Check(step) => {
                proof::check(&step, proof::MANY_SEEDS, &|done| tell(&Reply::Progress(done))).map(|()| Vec::new())
            }
            Self::DealVariants(step) => {
                let deal = |slot: usize| {
                    tell(&Reply::Progress(slot as f64 / VARIANTS as f64));
                    ExerciseInstance::deal(&step, first_seed(slot), &results.runner(f64::INFINITY))
                        .map(ExerciseInstance::into_dealt)
                };
                (0..VARIANTS).map(deal).collect()
            }
        };
        tell(&Reply::Done(outcome.map_err(NoAnswer::error)));
    }

    /// It is given up once `progress` returns false.
    async fn ask(self, line: usize, progress: &dyn Fn(f64) -> bool) -> LessonResult<Vec<Dealt>> {
        let fault = |silence| {
            error_at(
                line,
                match silence {
                    Silence::NotStarted => {
                        "Fitscope could not start the background worker that runs lessons. The site’s security policy may be blocking it."
                    }
                    Silence::Crashed => {
                        "This step needs more memory than the browser gives. Use fewer points or a simpler model."
                    }
                    Silence::TimedOut => {
                        "This step is past the limit of 30 seconds of computing. Use fewer points or a simpler model."
                    }
                },
            )
        };
        let worker = OneOffWorker(host::start_worker().map_err(|_| fault(Silence::NotStarted))?);
        worker.0.post_message(&encode(&Message::Lesson(self.into()))).map_err(|_| fault(Silence::NotStarted))?;
        loop {
            match decode(&worker.next_message(Some(TIME_LIMIT)).await.map_err(fault)?.data()) {
                Reply::Progress(done) if progress(done) => {}
                Reply::Progress(_) => return Err(NoAnswer::Waiting),
                Reply::Done(outcome) => return outcome.map_err(NoAnswer::Failed),
            }
        }
    }
}

pub async fn deal(step: Step, seed: u32, is_another: bool) -> LessonResult<ExerciseInstance> {
    if !step.is_own() {
        return workbench::compute(&|runner| dealt(&step, seed, is_another, runner));
    }
    let dealt = LessonJob::Deal { step: step.clone(), seed, is_another }.ask(step.line, &|_| true).await?;
    ExerciseInstance::from_dealt(step, dealt.into_iter().next().ok_or(NoAnswer::Waiting)?)
}

/// Proves it on many seeds. It is given up, with `Waiting`, once `progress` returns false.
pub async fn check(step: &Step, progress: &dyn Fn(f64) -> bool) -> LessonResult<()> {
    LessonJob::Check(step.clone()).ask(step.line, progress).await.map(drop)
}

/// The one step of an exercise in an assignment.
pub async fn written_step(text: &LessonText) -> LessonResult<Step> {
    // A class's files all hold the same few.
    thread_local!(static PARSED: RefCell<Vec<(LessonText, Step)>> = RefCell::default());
    if let Some((_, step)) = PARSED.with_borrow(|parsed| parsed.iter().find(|(own, _)| own == text).cloned()) {
        return Ok(step);
    }
    let (lesson, faults) = authoring::parse(&text.0).await.map_err(|reason| error_at(0, reason))?;
    let step = lesson.steps.into_iter().find(|step| step.exercise.is_some());
    PARSED.with_borrow_mut(|parsed| parsed.extend(step.clone().map(|step| (text.clone(), step))));
    step.ok_or_else(|| faults.into_iter().next().map_or(error_at(0, "This step has no exercise."), NoAnswer::Failed))
}

/// A question as it is dealt to the student with this seed. A quick task's text is still plain.
pub async fn question(item: &Item, seed: u32, course: Rc<Course>) -> LessonResult<ExerciseInstance> {
    match &item.content {
        ItemContent::Exercise(_) => workbench::compute(&|runner| item.instance(seed, &course, runner)),
        ItemContent::Written(text) => {
            let (step, seed) = item.prepared(written_step(text).await?, seed);
            deal(step, seed, false).await
        }
        ItemContent::Own { .. } => {
            let item = item.clone();
            workbench::answer(move |runner| item.instance(seed, &course, runner)).await
        }
    }
}

/// With a quick task's Markdown typeset.
pub async fn with_text(instance: &ExerciseInstance, item: &Item) -> LessonResult<ExerciseInstance> {
    let mut instance = instance.clone();
    if let ItemContent::Own { task, is_markdown: true, .. } = &item.content {
        instance.step.prose = authoring::parse_task(task).await.map_err(|reason| error_at(0, reason))?;
    }
    Ok(instance)
}

/// The students' copy of a sealed question.
pub async fn for_students(item: &Item, course: Rc<Course>) -> LessonResult<Item> {
    // The form asks again with each letter of the title.
    thread_local!(static SEALED: RefCell<Vec<(Item, Item)>> = RefCell::default());
    if let Some((_, sealed)) = SEALED.with_borrow(|all| all.iter().find(|(own, _)| own == item).cloned()) {
        return Ok(sealed);
    }
    let mut dealt = Vec::new();
    match &item.content {
        ItemContent::Exercise(_) => {}
        ItemContent::Written(text) => {
            dealt = LessonJob::DealVariants(written_step(text).await?).ask(0, &|_| true).await?
        }
        ItemContent::Own { .. } => {
            for slot in 0..VARIANTS {
                dealt.push(question(item, slot as u32, course.clone()).await?.into_dealt());
            }
        }
    }
    let sealed = item.for_students(&dealt)?;
    SEALED.with_borrow_mut(|all| all.push((item.clone(), sealed.clone())));
    Ok(sealed)
}
