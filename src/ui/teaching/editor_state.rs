//! A draft under way: its text, what the parser makes of it, and the check.

use crate::browser::authoring;
use crate::ui::app::preparing::Usage;
use crate::ui::app::{App, use_app};
use fitscope_lesson::own::LessonText;
use fitscope_lesson::{Lesson, LessonError, Question, Step};
use fitscope_numeric::digits::grouped;
use fitscope_results::NoAnswer;
use fitscope_state::lessons::Lessons;
use fitscope_state::signals::{Turn, Turns, effect, put};
use fitscope_state::stored::StoredSignal;
use fitscope_store::preparation::Origin;
use fitscope_words::{Fault, fault, t};
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen_futures::spawn_local;

/// The text is parsed once the typing has rested this long.
const PAUSE: Duration = Duration::from_millis(400);

/// Opens a step of this text, or else its first, in Prepare this scene. `draft` is the id under which the text is stored.
pub async fn prepare_step(text: &LessonText, id: Option<&str>, draft: Option<String>) -> Result<(), Fault> {
    let App { lessons, preparing, .. } = *use_app();
    let (lesson, _) = authoring::parse(&text.0).await?;
    let step = lesson.steps.into_iter().find(|step| id.is_none_or(|id| step.id == id));
    let mut step = step.ok_or(fault!("editor-state-step-fault-mend"))?;
    step.setup.retain(|line| !line.text.starts_with("rows:"));
    let instance = lessons.deal(step, 1, false).await.map_err(|fault| fault.reason())?;
    let name = instance.step.id.split_once('/').map_or("", |(_, name)| name);
    let prepared = text.prepared(name, instance.start.clone()).ok_or(fault!("editor-state-step-could-not"))?;
    match draft {
        Some(draft) => preparing.edit(prepared, Origin::Step(draft, name.into()), Usage::Lesson),
        None => preparing.replace(prepared, Origin::Nothing),
    }
    preparing.values.set_value(instance.values);
    Ok(())
}

#[derive(Clone, Copy)]
pub struct EditorState {
    pub draft: StoredSignal<LessonText>,
    /// The cursor's, counted from 1. It is 0 until the cursor has been placed.
    pub line: RwSignal<usize>,
    pub faults: RwSignal<Vec<LessonError>>,
    pub status: RwSignal<String>,
    /// How far the check has come, while it runs.
    pub progress: RwSignal<Option<f64>>,
    parsed: RwSignal<Option<(LessonText, Lesson)>>,
    /// Each change to the text and each check drops the work before it.
    turns: Turns,
    lessons: &'static Lessons,
}

impl EditorState {
    pub fn new(draft: StoredSignal<LessonText>) -> Self {
        let App { lessons, preview, .. } = *use_app();
        let state = Self {
            lessons,
            draft,
            line: RwSignal::default(),
            faults: RwSignal::default(),
            status: RwSignal::default(),
            progress: RwSignal::default(),
            parsed: RwSignal::default(),
            turns: Turns::default(),
        };
        preview.set(None);
        let text = Memo::new(move |_| draft.with(Clone::clone));
        Effect::new(move |earlier: Option<()>| {
            text.with(|_| ());
            let turn = state.next_turn();
            set_timeout(
                move || spawn_local(async move { drop(state.parse(turn).await) }),
                if earlier.is_some() { PAUSE } else { Duration::ZERO },
            );
        });
        effect(move || {
            let (line, parsed) = (state.line.get(), state.parsed.read());
            let Some((text, lesson)) = parsed.as_ref() else { return };
            let headings: Vec<usize> =
                text.0.lines().zip(1..).filter(|(text, _)| text.starts_with("## ")).map(|(_, number)| number).collect();
            let heading = headings.iter().rfind(|&&number| number <= line).or(headings.first());
            // While a step has a fault, its last good form stays on show.
            match lesson.steps.iter().find(|step| Some(&step.line) == heading) {
                None if heading.is_some()
                    && preview.with_untracked(|old| old.as_ref().map(|old| &old.line) == heading) => {}
                step => put(preview, step.cloned()),
            }
        });
        state
    }

    fn next_turn(self) -> Turn {
        put(self.progress, None);
        put(self.status, String::new());
        self.turns.next()
    }

    async fn parse(self, turn: Turn) -> Option<Lesson> {
        let text = turn.is_newest().then(|| self.draft.latest())?;
        let (lesson, faults) = authoring::parse(&text.0)
            .await
            .unwrap_or_else(|message| (Lesson::default(), vec![LessonError { line: 1, message }]));
        turn.is_newest().then(|| {
            self.faults.set(faults);
            self.parsed.set(Some((text, lesson.clone())));
            lesson
        })
    }

    pub fn stop_check(self) {
        self.next_turn();
    }

    pub fn check(self) {
        let turn = self.next_turn();
        self.progress.set(Some(0.0));
        spawn_local(async move {
            let Some(lesson) = self.parse(turn).await else { return };
            for (index, step) in lesson.steps.iter().enumerate() {
                let progress = |done: f64| {
                    if turn.is_newest() {
                        self.progress.set(Some((index as f64 + done) / lesson.steps.len() as f64));
                    }
                    turn.is_newest()
                };
                self.status.set(t!("editor-state-checking", title = format!("{:.40}", step.title)));
                match self.lessons.check(step, &progress).await {
                    _ if !turn.is_newest() => return,
                    Err(NoAnswer::Failed(fault)) => self.faults.update(|faults| faults.push(fault)),
                    Ok(()) | Err(NoAnswer::Waiting) => {}
                }
            }
            self.progress.set(None);
            let is_unproved = |step: &&Step| matches!(step.exercise.as_ref().map(|own| &own.task), Some(Question::Do { solution, .. }) if solution.text.is_empty());
            let unproved = lesson.exercises().filter(is_unproved).count();
            let mut words = match (self.faults.with_untracked(Vec::len), lesson.exercises().count() - unproved) {
                (0, 0) => t!("editor-state-every-step-runs").into(),
                (0, count) => {
                    t!("editor-state-every-step-runs-can", count = grouped(count))
                }
                (count, _) => t!("editor-state-check-found", count = grouped(count)),
            };
            if unproved > 0 {
                words.push(' ');
                words += &t!("editor-state-leaves-unproved-want", count = grouped(unproved));
            }
            self.status.set(words);
        });
    }
}
