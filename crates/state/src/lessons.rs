//! Fetches the lessons, and sets up and checks their steps and homework's questions.

use crate::notices::Concern;
use crate::signals::*;
use crate::workbench::Workbench;
use fitscope_lesson::item::{Item, ItemContent};
use fitscope_lesson::job::{LessonJob, dealt};
use fitscope_lesson::own::LessonText;
use fitscope_lesson::prepared::Prepared;
use fitscope_lesson::sealed::VARIANTS;
use fitscope_lesson::source::MAX_LINE_BYTES;
use fitscope_lesson::{
    Course, Dealt, ExerciseInstance, Lesson, LessonError, LessonResult, OUTLINE_FILE, Prose, Question, Step, decode,
    error_at, proof,
};
use fitscope_results::{JobRunner, NoAnswer};
use fitscope_words::{Fault, fault, t};
use futures::future::{LocalBoxFuture, try_join_all};
use std::rc::Rc;

const MAX_TEXTS: usize = 100;

/// Is told the share that is done, and returns whether to go on.
pub type GoesOn<'a> = &'a dyn Fn(f64) -> bool;
/// The steps that parse, and what is wrong with the others.
pub type Parsed = (Lesson, Vec<LessonError>);

/// What is done off the page's thread.
pub trait LessonWorkers: Sync {
    /// One of [`Course::files`], in the language in use.
    fn fetch_file(&self, path: &str) -> LocalBoxFuture<'static, Result<Vec<u8>, Fault>>;
    fn parse(&self, text: &str) -> LocalBoxFuture<'static, Result<Parsed, Fault>>;
    fn parse_task(&self, text: &str) -> LocalBoxFuture<'static, Result<Prose, Fault>>;
    /// It is given up, with `Waiting`, once `progress` returns false. `line` is where a fault of the worker is put.
    fn run<'a>(
        &self,
        job: LessonJob,
        line: usize,
        progress: GoesOn<'a>,
    ) -> LocalBoxFuture<'a, LessonResult<Vec<Dealt>>>;
}

pub struct Lessons {
    pub bench: &'static Workbench,
    pub workers: &'static dyn LessonWorkers,
    /// `None` until all of it has been fetched.
    pub course: LocalSignal<Option<Rc<Course>>>,
    /// As far as it has. The other lessons have no steps.
    pub fetched: LocalValue<Option<Rc<Course>>>,
    /// A class's files all hold the same few.
    parsed: LocalValue<Vec<(LessonText, Step)>>,
    /// Each question with its students' copy. The form asks again with each letter of the title.
    sealed: LocalValue<Vec<(Item, Item)>>,
    /// The newest first.
    texts: LocalValue<Vec<(String, Prose)>>,
}

impl Lessons {
    /// It lives as long as the page.
    pub fn new(bench: &'static Workbench, workers: &'static dyn LessonWorkers) -> &'static Self {
        Box::leak(Box::new(Self {
            bench,
            workers,
            course: RwSignal::new_local(None),
            fetched: StoredValue::new_local(None),
            parsed: StoredValue::new_local(Vec::new()),
            sealed: StoredValue::new_local(Vec::new()),
            texts: StoredValue::new_local(Vec::new()),
        }))
    }

    /// The course with at least the lesson or deck that `path` is in. An empty path asks for all of them.
    pub async fn fetch(&self, path: &str) -> Result<Rc<Course>, Fault> {
        let known = match self.fetched.get_value() {
            Some(course) => course,
            None => Rc::new(decode(&self.workers.fetch_file(OUTLINE_FILE).await?)?),
        };
        let is_wanted = |lesson: &Lesson| path.is_empty() || path.split('/').next() == Some(&lesson.name);
        let missing = known.parts().filter(|(_, lesson)| lesson.steps.is_empty() && is_wanted(lesson));
        let fetch = |(file, _): (String, _)| async move { decode(&self.workers.fetch_file(&file).await?) };
        let arrived: Vec<Lesson> = try_join_all(missing.map(fetch)).await?;
        // Another request may have been answered meanwhile.
        let mut course = self.fetched.get_value().unwrap_or(known);
        for lesson in arrived {
            Rc::make_mut(&mut course).fill_in(lesson);
        }
        self.fetched.set_value(Some(course.clone()));
        if path.is_empty() && self.course.with_untracked(Option::is_none) {
            self.course.set(Some(course.clone()));
        }
        Ok(course)
    }

    /// The same, with a notice if it fails, which offers `retry`.
    pub async fn load(&self, path: &str, retry: Option<Rc<dyn Fn()>>) -> Option<Rc<Course>> {
        let reason = match self.fetch(path).await {
            Ok(course) => return Some(course),
            Err(reason) => t!("lessons-lessons-could-not", reason),
        };
        match retry {
            Some(retry) => self.bench.platform.notices.offer_retry(Concern::Opening, reason, retry),
            None => self.bench.platform.notices.tell(Concern::Opening, reason),
        }
        None
    }

    pub fn start_loading(&'static self) {
        spawn(async move {
            self.load("", Some(Rc::new(|| self.start_loading()))).await;
        });
    }

    pub async fn deal(&self, step: Step, seed: u32, is_another: bool) -> LessonResult<ExerciseInstance> {
        if !step.is_own() {
            return self.bench.compute(&|runner| dealt(&step, seed, is_another, runner));
        }
        let job = LessonJob::Deal { step: step.clone(), seed, is_another };
        let dealt = self.workers.run(job, step.line, &|_| true).await?;
        ExerciseInstance::from_dealt(step, dealt.into_iter().next().ok_or(NoAnswer::Waiting)?)
    }

    /// Proves it on many seeds.
    pub async fn check(&self, step: &Step, progress: GoesOn<'_>) -> LessonResult<()> {
        self.workers.run(LessonJob::Check(step.clone()), step.line, progress).await.map(drop)
    }

    /// The one step of an exercise in an assignment.
    pub async fn written_step(&self, text: &LessonText) -> LessonResult<Step> {
        if let Some((_, step)) = self.parsed.read_value().iter().find(|(own, _)| own == text) {
            return Ok(step.clone());
        }
        let (lesson, faults) = self.workers.parse(&text.0).await.map_err(|reason| error_at(0, reason))?;
        let Some(step) = lesson.exercises().next() else {
            return Err(faults
                .into_iter()
                .next()
                .map_or(error_at(0, fault!("lessons-step-no-exercise")), NoAnswer::Failed));
        };
        self.parsed.write_value().push((text.clone(), step.clone()));
        Ok(step.clone())
    }

    /// A question as it is dealt to the student with this seed. A prepared scene's text is still plain.
    pub async fn question(&self, item: &Item, seed: u32) -> LessonResult<ExerciseInstance> {
        match &item.content {
            ItemContent::Exercise(id) => {
                let course = self.fetch(id).await;
                let course = course.map_err(|reason| error_at(0, fault!("lessons-reason-as-sentence", reason)))?;
                self.bench.compute(&|runner| item.instance(seed, &course, runner))
            }
            ItemContent::Written(text) => {
                let (step, seed) = item.prepared(self.written_step(text).await?, seed);
                self.deal(step, seed, false).await
            }
            ItemContent::Own(_) => {
                let item = item.clone();
                self.bench.answer(move |runner| item.instance(seed, &Course::default(), runner)).await
            }
        }
    }

    /// Words that need no parser do not fetch it.
    pub async fn prose(&self, text: &str) -> Result<Prose, Fault> {
        if text.len() <= MAX_LINE_BYTES && !text.contains(['$', '*', '_', '{', '`', '[', '\n', '\\', '#']) {
            return Ok(Prose::plain(text));
        }
        if let Some((_, prose)) = self.texts.read_value().iter().find(|(own, _)| own == text) {
            return Ok(prose.clone());
        }
        let prose = self.workers.parse_task(text).await?;
        let mut texts = self.texts.write_value();
        texts.insert(0, (text.into(), prose.clone()));
        texts.truncate(MAX_TEXTS);
        Ok(prose)
    }

    /// The instance of a prepared scene, with its Markdown typeset.
    pub async fn typeset(&self, mut instance: ExerciseInstance, prepared: &Prepared) -> LessonResult<ExerciseInstance> {
        for (prose, text) in instance.step.texts().into_iter().zip(prepared.texts()).filter(|_| prepared.is_markdown) {
            match self.prose(text).await {
                Ok(parsed) => *prose = parsed,
                // Notes may be plain words with a dollar sign in them, and only the speaker sees them.
                Err(_) if std::ptr::eq(text, &prepared.notes) => {}
                Err(reason) => return Err(error_at(0, reason)),
            }
        }
        Ok(instance)
    }

    pub async fn with_text(&self, instance: &ExerciseInstance, item: &Item) -> LessonResult<ExerciseInstance> {
        let ItemContent::Own(own) = &item.content else { return Ok(instance.clone()) };
        self.typeset(instance.clone(), own).await
    }

    /// Whether its texts can be read, and its question can be set. `values` are those of a lesson's `let`s.
    pub async fn check_prepared(&self, prepared: &Prepared, values: &[(String, f64)]) -> Result<(), Fault> {
        prepared.fault().map_or(Ok(()), Err)?;
        let instance = ExerciseInstance { values: values.into(), ..prepared.instance() };
        let instance = self
            .typeset(instance, prepared)
            .await
            .map_err(|fault| fault!("lessons-text-cannot-read", reason = fault.reason()))?;
        let run = move |runner: &JobRunner| {
            proof::transcript(&instance, runner)?;
            let scope = instance.scope(runner, &instance.start);
            Ok(match instance.task() {
                Some(Question::Do { goal, .. }) if scope.holds(goal)? => Err(fault!("lessons-scene-meets-goal")),
                Some(Question::Typed { answer, .. })
                    if !scope
                        .evaluate(&answer.part(answer.text.split(';').next().unwrap_or_default()))?
                        .is_finite() =>
                {
                    Err(fault!("lessons-answer-no-value"))
                }
                _ => Ok(()),
            })
        };
        self.bench.answer(run).await.map_err(NoAnswer::reason)?
    }

    /// The students' copy of a sealed question.
    pub async fn for_students(&self, item: &Item) -> LessonResult<Item> {
        if let Some((_, sealed)) = self.sealed.read_value().iter().find(|(own, _)| own == item) {
            return Ok(sealed.clone());
        }
        let mut dealt = Vec::new();
        match &item.content {
            ItemContent::Exercise(_) => {}
            ItemContent::Written(text) => {
                let job = LessonJob::DealVariants(self.written_step(text).await?);
                dealt = self.workers.run(job, 0, &|_| true).await?;
            }
            ItemContent::Own(_) => {
                for slot in 0..VARIANTS {
                    dealt.push(self.question(item, slot as u32).await?.into_dealt());
                }
            }
        }
        let sealed = item.for_students(&dealt)?;
        self.sealed.write_value().push((item.clone(), sealed.clone()));
        Ok(sealed)
    }
}
