//! Homework inside a course's site.

use super::questions::Questions;
use super::shared::show_backdrop;
use crate::browser::lms::{self, ScormSite};
use crate::ui::app::use_app;
use crate::ui::common::widgets::*;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::hand_in::HandIn;
use fitscope_state::lms::{LmsAttempt, LmsMode, LmsVisit};
use fitscope_state::signals::put;
use fitscope_words::t;
use leptos::prelude::*;

fn finishing(attempt: LmsAttempt) -> AnyView {
    let is_full = Memo::new(move |_| attempt.homework.work.with(HandIn::has_full_marks));
    let toggle = move || attempt.toggle_finished();
    let label = Signal::derive(move || {
        if attempt.is_finished.get() { t!("lms-not-finished-yet") } else { t!("lms-finish") }.to_owned()
    });
    let note = move || match (is_full.get(), attempt.is_finished.get()) {
        (true, _) => t!("lms-you-full-marks"),
        (false, true) => t!("lms-you-finished-once"),
        (false, false) => {
            t!("lms-press-finish-when")
        }
    };
    view! {
        <div class="row">
            {move || (!is_full.get()).then(|| live_button("", label, true, Box::new(toggle)))}
            <p class="note">{note}</p>
        </div>
    }
    .into_any()
}

fn questions(attempt: LmsAttempt) -> AnyView {
    let (homework, is_waiting) = (attempt.homework, RwSignal::new(lms::is_waiting()));
    let (index, count) = (homework.index, homework.work.latest().answers.len());

    let delivery = window_event_listener_untyped(lms::DELIVERY, move |_| put(is_waiting, lms::is_waiting()));
    on_cleanup(move || delivery.remove());
    let is_lost = move || {
        homework.work.with(|work| work.answers[index.get()].is_right && work.answers[index.get()].response.is_none())
    };
    let warning = move || match is_waiting.get() {
        true => t!("lms-there-no-connection").into(),
        false => attempt.warning.get(),
    };
    view! {
            <Questions homework asks_why=false />
            {move || is_lost().then(|| paragraph("note", t!("lms-your-earlier-answer")))}
            <p class="refusal" role="alert">{warning}</p>
            <div class="row ways">
                <p class="note" role="status">{move || attempt.score_in_words()}</p>
                {move || (index.get() + 1 < count).then(|| button("", t!("lms-next-question"), move || index.update(|index| *index += 1)))}
            </div>
            {attempt.is_recorded.then(|| finishing(attempt))}
        }
        .into_any()
}

#[component]
pub fn LmsHomework(assignment: Assignment, visit: LmsVisit) -> AnyView {
    let (attempt, student) = (LmsAttempt::open(use_app().lessons, &ScormSite, &visit, &assignment), visit.student());
    let closing = window_event_listener_untyped(lms::CLOSING, move |_| attempt.close());
    on_cleanup(move || closing.remove());
    show_backdrop();
    let content = move |is_ready: bool| match is_ready {
        true => questions(attempt),
        false => (visit.mode != LmsMode::Closed).then(|| paragraph("note", t!("lms-bringing-back-your"))).into_any(),
    };
    view! {
        <div class="row homework-title"><h2 dir="auto">{assignment.title}</h2>{(!student.is_empty()).then(|| paragraph("note", &t!("homework-for", student)))}</div>
        {attempt.announcement.map(|text| paragraph("announcement", text))}
        <For each=move || [attempt.is_ready.get()] key=|is_ready| *is_ready children=content />
    }
    .into_any()
}
