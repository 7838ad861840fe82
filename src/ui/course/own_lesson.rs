//! A lesson that a user wrote, as a student meets it and as its author previews it.

use super::lessons::{LessonStep, copy_button, present_button, step_marker};
use super::shared::show_backdrop;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use fitscope_lesson::identity::stamp;
use fitscope_lesson::own::LessonText;
use fitscope_lesson::progress::Progress;
use fitscope_lesson::{Lesson, Step};
use fitscope_scene::format::versions::PROGRESS;
use fitscope_state::step_record::StepRecord;
use fitscope_state::stored::StoredSignal;
use fitscope_store::Stored;
use fitscope_words::t;
use leptos::prelude::*;

#[component]
pub fn OwnLesson(text: LessonText, lesson: Lesson) -> AnyView {
    let App { drafts, navigation, .. } = *use_app();
    let progress = StoredSignal::new(
        use_app().platform,
        Stored::new(&format!("{}.{}", PROGRESS.kind, text.key()), Progress::default()),
        t!("own-lesson-your-progress-lasts"),
    );
    let place_name = StoredValue::new(format!("own-step-{}", text.key()));
    let index = RwSignal::new(
        lesson.steps.iter().position(|step| step.id == drafts.text(&place_name.read_value())).unwrap_or(0),
    );
    // Two lessons of one title may have steps of one name.
    let record = |step: &Step| StepRecord {
        progress,
        id: format!("{}@{}", step.id, stamp(&text.excerpt(step.line).substance())),
    };
    let records = StoredValue::new(lesson.steps.iter().map(record).collect::<Vec<_>>());
    let (title, lesson, text) = (lesson.title.clone(), StoredValue::new(lesson), StoredValue::new(text));
    let go = move |place: usize| {
        drafts.set_text(&place_name.read_value(), &lesson.read_value().steps[place].id);
        index.set(place);
        if let Ok(Some(pane)) = document().query_selector(".study") {
            pane.set_scroll_top(0);
            focus(&pane);
        }
    };
    // The address holds the whole lesson, so a step is no place of its own.
    let follow = move |event: web_sys::MouseEvent| {
        event.prevent_default();
        let place = event_target::<web_sys::Element>(&event).get_attribute("data-place");
        if let Some(place) = place.and_then(|place| place.parse().ok()) {
            go(place);
        }
    };
    let solved = move || {
        let lesson = lesson.read_value();
        let solved = lesson
            .steps
            .iter()
            .zip(records.get_value())
            .filter(|(step, record)| step.exercise.is_some() && record.is_solved())
            .count();
        let count = lesson.exercises().count();
        (count > 0).then(|| format!(" · {}", t!("own-lesson-solved", solved, count)))
    };
    let content = move |place: usize| {
        let Lesson { steps, summary, .. } = lesson.get_value();
        let markers: Vec<AnyView> = steps
            .iter()
            .enumerate()
            .map(|(own, step)| step_marker(step, own, own == place, records.read_value()[own].clone(), "#".into()))
            .collect();
        let back = (place > 0).then(|| button("", t!("lessons-back"), move || go(place - 1)));
        let next = (place + 1 < steps.len()).then(|| button("", t!("lessons-next-step"), move || go(place + 1)));
        show_backdrop();
        view! {
            {(place == 0).then(|| typed_paragraph("note", &summary))}
            <nav class="steps" aria-label=t!("lessons-steps") on:click=follow>{markers}</nav>
            <LessonStep step=steps[place].clone() record=Some(records.read_value()[place].clone()) />
            <div class="row lesson-tools">
                {present_button(lesson.get_value(), Some(text.get_value()), place)}
                {copy_button(move || navigation.write(text.get_value()))}
            </div>
            {block("row ways", back.into_iter().chain(next).collect())}
        }
    };
    view! { <p class="note"><b dir="auto">{title}</b>{solved}</p><For each=move || [index.get()] key=|place| *place children=content /> }.into_any()
}

pub fn preview() -> AnyView {
    let preview = use_app().preview;
    let shown = |step: Step| view! { <LessonStep step record=None /> }.into_any();
    changing(move || {
        let step = preview.get();
        untrack(|| {
            vec![step.map(shown).unwrap_or_else(|| {
                show_backdrop();
                paragraph("note", t!("own-lesson-step-cursor-shows"))
            })]
        })
    })
}
