//! The lessons' exercises, to be ticked into an assignment.

use crate::browser::storage::BrowserStorage;
use crate::browser::{authoring, new_id};
use crate::ui::app::use_app;
use crate::ui::common::widgets::*;
use fitscope_lesson::item::ItemContent;
use fitscope_lesson::own::LessonText;
use fitscope_lesson::{Course, Lesson, Step};
use fitscope_state::stored::StoredSignal;
use fitscope_store::Drafts;
use fitscope_words::t;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

fn put_item(drafts: StoredSignal<Drafts>, content: &ItemContent) {
    drafts.update(&|drafts| drafts.assignment.put(content, &new_id));
}

fn remove_item(drafts: StoredSignal<Drafts>, content: &ItemContent) {
    drafts.update(&|Drafts { assignment, .. }| {
        let id = assignment.items.iter().find(|item| item.content == *content).map(|item| item.key.id.clone());
        if let Some(id) = id {
            assignment.remove(&id);
        }
    });
}

/// An exercise of the teacher's own joins the assignment once its check has passed.
fn exercise_box(drafts: StoredSignal<Drafts>, step: &Step, item: ItemContent) -> AnyView {
    let (item, state) = (StoredValue::new_local(item), RwSignal::new(String::new()));
    let lessons = use_app().lessons;
    let is_checking = RwSignal::new(false);
    let is_set = Signal::derive(move || {
        is_checking.get()
            || drafts.with(|drafts| drafts.assignment.items.iter().any(|own| own.content == *item.read_value()))
    });
    let set = move |is_set: bool| {
        let item = item.get_value();
        is_checking.set(is_set && matches!(item, ItemContent::Written(_)));
        let (ItemContent::Written(text), true) = (item.clone(), is_set) else {
            state.set(String::new());
            return if is_set { put_item(drafts, &item) } else { remove_item(drafts, &item) };
        };
        spawn_local(async move {
            // It goes on if the dialog is closed, and stops if the tick is taken back.
            let progress = |done: f64| {
                let is_wanted = is_checking.try_get_untracked() != Some(false);
                if is_wanted {
                    state.try_set(t!("exercise-picker-checking", done = format!("{:.0}", 100.0 * done)));
                }
                is_wanted
            };
            progress(0.0);
            let outcome = async { lessons.check(&lessons.written_step(&text).await?, &progress).await }.await;
            if !progress(1.0) {
                return;
            }
            if outcome.is_ok() {
                put_item(drafts, &item);
            }
            is_checking.try_set(false);
            state.try_set(
                outcome
                    .err()
                    .map(|fault| t!("exercise-picker-fails-check-so", reason = fault.reason()))
                    .unwrap_or_default(),
            );
        });
    };
    let kind = step.exercise.as_ref().map_or("", |own| own.task.kind_in_brackets());
    let is_fixed = step.is_own() && step.exercise.as_ref().is_some_and(|own| !own.has_variants);
    let label = match is_fixed {
        true => t!("exercise-picker-same-every-student", title = step.title, kind),
        false => t!("exercise-picker-exercise", title = step.title, kind),
    };
    vec![checkbox(&label, is_set, set), status(state)].into_any()
}

fn own_lesson(drafts: StoredSignal<Drafts>, text: LessonText) -> AnyView {
    let (parsed, title, text) =
        (RwSignal::new(None), t!("exercise-picker-my-lesson", title = text.title()), StoredValue::new(text));
    let source = text.get_value();
    spawn_local(async move {
        parsed.try_set(Some(authoring::parse(&source.0).await));
    });
    let boxes = move || match parsed.get() {
        None => vec![paragraph("note", t!("exercise-picker-reading"))],
        Some(Err(reason)) => vec![refusal(&reason.to_string())],
        Some(Ok((lesson, faults))) => {
            let mut parts: Vec<AnyView> = lesson
                .exercises()
                .map(|step| exercise_box(drafts, step, ItemContent::Written(text.read_value().excerpt(step.line))))
                .collect();
            parts.extend(parts.is_empty().then(|| paragraph("note", t!("exercise-picker-no-exercises-yet"))));
            parts.extend((!faults.is_empty()).then(|| paragraph("note", t!("exercise-picker-steps-faults-left"))));
            parts
        }
    };
    folded(&title, vec![changing(boxes)])
}

pub fn exercise_picker(drafts: StoredSignal<Drafts>, course: &Course) -> AnyView {
    let exercise = |step: &Step| exercise_box(drafts, step, ItemContent::Exercise(step.id.clone()));
    let lesson = |(lesson, number): (&Lesson, usize)| {
        folded(&format!("{number}. {}", lesson.title), lesson.exercises().map(exercise).collect())
    };
    let own = fitscope_store::lessons::list(&BrowserStorage).into_iter().map(|(_, text)| own_lesson(drafts, text));
    block("lesson-picker", own.chain(course.lessons.iter().zip(1..).map(lesson)).collect())
}
