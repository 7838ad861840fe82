//! A lesson's steps.

use super::exercise::ExerciseView;
use super::frame_note::FrameNote;
use super::home::{home, note_place};
use super::shared::edit_copy;
use super::shared::show_backdrop;
use crate::browser::host;
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use fitscope_lesson::own::LessonText;
use fitscope_lesson::{Course, ExerciseInstance, Lesson, LessonError, LessonResult, Step};
use fitscope_state::exercise::Mode;
use fitscope_state::notices::Concern;
use fitscope_state::step_record::StepRecord;
use fitscope_words::t;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// Without `record`, nothing is kept.
#[component]
pub(super) fn LessonStep(step: Step, record: Option<StepRecord>) -> AnyView {
    let (dealt, step) =
        (RwSignal::new_local(None::<(LessonResult<Rc<ExerciseInstance>>, bool)>), StoredValue::new(step));
    let lessons = use_app().lessons;
    let deal = move |seed: u32, is_another: bool| {
        let step = step.get_value();
        spawn_local(async move {
            dealt.try_set(Some((lessons.deal(step, seed, is_another).await.map(Rc::new), is_another)));
        });
    };
    deal(record.as_ref().and_then(StepRecord::seed).unwrap_or(1), false);
    changing(move || match dealt.get() {
        None => vec![view! { <p class="note" aria-busy="true">{t!("lessons-setting-up-step")}</p> }.into_any()],
        Some((Err(fault), _)) => {
            let LessonError { line, message } = fault.into();
            show_backdrop();
            vec![refusal(&t!("lessons-line", line, message))]
        }
        Some((Ok(instance), is_another)) => untrack(|| {
            if is_another {
                focus_soon("[data-step] h2");
            }
            let earlier =
                record.as_ref().filter(|_| !is_another).map(|record| record.earlier(&instance)).unwrap_or_default();
            let (seed, record, own) = (instance.seed, record.clone(), instance.clone());
            let mode = Mode::Lesson { again: Rc::new(move || deal(seed, true)) };
            let report = move |event| {
                if let Some(record) = &record {
                    record.take(&event, &own);
                }
            };
            vec![view! { <ExerciseView instance mode earlier report=Rc::new(report) /> }.into_any()]
        }),
    })
}

/// The round marker of one step.
pub(super) fn step_marker(step: &Step, place: usize, is_current: bool, record: StepRecord, address: String) -> AnyView {
    let (title, has_exercise) = (step.title.clone(), step.exercise.is_some());
    let is_solved = Memo::new(move |_| record.is_solved());
    view! {
        <a href=address data-place=place aria-current=is_current.then_some("step") class:exercise=has_exercise class:solved=move || is_solved.get()
            aria-label=move || t!("lessons-step", place = place + 1, title, is_solved = is_solved.get())>
            {move || if is_solved.get() { "✓".into() } else { (place + 1).to_string() }}
        </a>
    }.into_any()
}

pub(super) fn copy_button(copy: impl Fn() + 'static) -> Option<AnyView> {
    (!host::is_embedded()).then(|| live_button("quiet", t!("lessons-copy-lesson-edit").into(), true, Box::new(copy)))
}

/// `text` is given for a lesson that does not ship.
pub(super) fn present_button(lesson: Lesson, text: Option<LessonText>, place: usize) -> Option<AnyView> {
    let presentation = use_app().presentation;
    (!host::is_embedded()).then(|| {
        button("quiet", t!("lessons-present"), move || presentation.begin_lesson(&lesson, text.as_ref(), place))
    })
}

/// The step at `path`, or else the home page.
pub fn lesson(course: &Course, path: &str) -> Vec<AnyView> {
    let App { progress, notices, navigation, dialogs, .. } = *use_app();
    let Some(number) = course.lesson(path) else { return home(course) };
    let lesson = &course.lessons[number];
    let index = lesson.steps.iter().position(|step| step.id == path).unwrap_or(0);
    if path.contains('/') && lesson.steps[index].id != path {
        notices.tell(Concern::Opening, t!("lessons-link-names-step"));
    }
    notices.clear(Concern::Progress);
    note_place(&lesson.steps[index].id);
    let record = |step: &Step| StepRecord { progress, id: step.id.clone() };
    let dot = |(place, step): (usize, &Step)| {
        step_marker(step, place, place == index, record(step), format!("#lesson={}", step.id))
    };
    let file = lesson.file.clone();
    let towards =
        |class: &'static str, label: &str, fragment: String| button(class, label, move || navigation.go(&fragment));
    let mut ways: Vec<AnyView> = index
        .checked_sub(1)
        .map(|earlier| towards("", t!("lessons-back"), format!("#lesson={}", lesson.steps[earlier].id)))
        .into_iter()
        .collect();
    ways.push(match (lesson.steps.get(index + 1), course.lessons.get(number + 1)) {
        (Some(step), _) => towards("", t!("lessons-next-step"), format!("#lesson={}", step.id)),
        (None, Some(next)) => towards("", t!("lessons-next-lesson"), format!("#lesson={}", next.name)),
        (None, None) => towards("", t!("lessons-all-lessons"), "#lessons".into()),
    });
    vec![
        view! {
            <p class="note"><a href="#lessons">{t!("home-lessons")}</a>{format!(" › {}. {}", number + 1, lesson.title)}</p>
            <nav class="steps" aria-label=t!("lessons-steps")>{lesson.steps.iter().enumerate().map(dot).collect_view()}</nav>
        }
        .into_any(),
        view! { <LessonStep step=lesson.steps[index].clone() record=Some(record(&lesson.steps[index])) /> }.into_any(),
        view! { <FrameNote is_quiet=true /> }.into_any(),
        block(
            "row lesson-tools",
            vec![
                button("quiet", t!("home-glossary"), move || dialogs.open(Dialog::Glossary)),
                present_button(lesson.clone(), None, index).into_any(),
                copy_button(move || edit_copy(&file)).into_any(),
            ],
        ),
        block("row ways", ways),
    ]
}
