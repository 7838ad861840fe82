//! Homework that a student hands in as a file.

use super::frame_note::FrameNote;
use super::questions::Questions;
use super::shared::show_backdrop;
use crate::browser::{address, files, host};
use crate::ui::app::use_app;
use crate::ui::common::widgets::*;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::marks::SAVED;
use fitscope_lesson::own::slug;
use fitscope_scene::format;
use fitscope_state::homework::HomeworkState;
use fitscope_words::{sentences, t};
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

#[component]
fn FileHomework(opened: HandIn, sign_out: impl Fn() + 'static) -> AnyView {
    let homework = HomeworkState::with_file(use_app().lessons, &opened);
    let (work, count) = (homework.work, opened.answers.len());
    let warning = RwSignal::new(String::new());
    let save = move || {
        let work = work.latest();
        let mut json = work.write();
        json[SAVED] = String::from(js_sys::Date::new_0().to_iso_string()).into();
        let name: String = work
            .student
            .chars()
            .map(|character| if character.is_alphanumeric() { character } else { '-' })
            .take(40)
            .collect();
        let id = if work.id.is_empty() { String::new() } else { format!("-{}", slug(&work.id, "")) };
        files::save(&format!("hand-in-{name}{id}.json"), &json.to_string());
        spawn_local(async move {
            let fault = |number: &String| t!("homework-your-answer-question", number);
            warning.try_set(sentences(homework.unreadable().await.iter().map(fault)));
        });
    };
    let explained =
        move || work.with(|work| work.answers.iter().filter(|answer| !answer.why.trim().is_empty()).count());
    // A new tab may have other storage than this frame, so the answers go along.
    let link = Signal::derive(move || {
        work.with(|work| address::link_to("homework", &work.write())).unwrap_or_else(|_| address::unembedded())
    });
    let who = if opened.id.is_empty() {
        t!("homework-for", student = opened.student)
    } else {
        t!("homework-for-with-id", student = opened.student, id = opened.id)
    };
    view! {
        {block("row", vec![paragraph("note", &who), button("", t!("homework-not-you"), sign_out)])}
        <Questions homework asks_why=true />
        <FrameNote link />
        <Show when=move || !warning.read().is_empty()><p class="refusal" role="alert">{warning}</p></Show>
        <div class="row ways">
            <p class="note">{move || t!("homework-explained", explained = explained(), count)}</p>
            {button("primary", t!("homework-save-file-hand"), save)}
        </div>
    }
    .into_any()
}

/// The boxes start empty, since the next student may be at the same computer.
fn sign_in(blank: HandIn, begin: impl Fn(HandIn) + Copy + 'static) -> Vec<AnyView> {
    show_backdrop();
    let (name, id, fault) = (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(String::new()));
    let assignment = blank.assignment.clone();
    let start = move || match name.get_untracked().trim() {
        "" => fault.set(t!("homework-type-your-name").into()),
        name => begin(HandIn { student: name.into(), id: id.get_untracked().trim().into(), ..blank.clone() }),
    };
    let reopen = move |chosen: Vec<web_sys::File>| {
        let (Some(file), assignment) = (chosen.into_iter().next(), assignment.clone()) else { return };
        spawn_local(async move {
            match files::text_of(&file).await.and_then(|text| HandIn::read(&format::parse_file(&text)?)) {
                Ok(work) if work.assignment.is_edition_of(&assignment) => {
                    let typed = id.try_get_untracked().unwrap_or_default();
                    let mut own =
                        HandIn::new(&assignment, &work.student, if work.id.is_empty() { &typed } else { &work.id });
                    own.merge(&work);
                    begin(own);
                }
                Ok(work) => drop(
                    fault
                        .try_set(t!("homework-file-answers-another", title = format!("{:.60}", work.assignment.title))),
                ),
                Err(reason) => drop(fault.try_set(t!("homework-file-could-not", reason))),
            }
        });
    };
    vec![
        paragraph("", t!("homework-your-name-gives")),
        submitting_box(
            t!("homework-student-id-if"),
            id.into(),
            "auto",
            Box::new(move |text| id.set(text)),
            Rc::new(start.clone()),
        ),
        prompt(
            t!("homework-your-name"),
            name.into(),
            "auto",
            t!("home-start"),
            Box::new(move |text| name.set(text)),
            Rc::new(start),
        ),
        status(fault),
        paragraph("note", t!("homework-go-answers-you")),
        block("row", vec![file_button(t!("homework-go-from-my"), reopen)]),
        view! { <FrameNote is_quiet=true /> }.into_any(),
    ]
}

#[component]
pub fn HomeworkPane(opened: Rc<HandIn>) -> AnyView {
    let title = Some(opened.assignment.title.clone())
        .filter(|title| !title.is_empty())
        .unwrap_or(t!("homework-homework").into());

    // A student's name and answers must not stay in the address.
    if !opened.student.is_empty() && address::fragment().0 == "homework" && !host::is_embedded() {
        let assignment = opened.assignment.issued(opened.assignment.items.clone());
        if let Ok(link) = address::link_to("homework", &assignment.write()) {
            address::replace(&link);
        }
    }
    let blank = StoredValue::new_local(HandIn::new(&opened.assignment, "", ""));
    let signed_in = RwSignal::new_local((!opened.student.is_empty()).then(|| (*opened).clone()));
    let content = move |_| match signed_in.get_untracked() {
        Some(opened) => vec![view! { <FileHomework opened sign_out=move || signed_in.set(None) /> }.into_any()],
        None => sign_in(blank.get_value(), move |work| drop(signed_in.try_set(Some(work)))),
    };
    view! { <h2 dir="auto">{title}</h2><For each=move || [signed_in.with(Option::is_some)] key=|is_in| *is_in children=content /> }
        .into_any()
}
