//! The lessons' home page.

use super::frame_note::FrameNote;
use super::shared::SELF_STUDY;
use super::shared::show_backdrop;
use super::shared::solved_count;
use crate::browser::files;
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use crate::ui::workbench::thumbnail::Thumbnail;
use fitscope_lesson::progress::Progress;
use fitscope_lesson::{Course, Lesson, Step};
use fitscope_numeric::digits::grouped;
use fitscope_panel::{Panel, fit};
use fitscope_scene::{format, starters};
use fitscope_state::notices::Concern;
use fitscope_words::{Fault, headed, sentences, t};
use leptos::prelude::*;

/// Among the drafts' texts: the last step opened, and with a lesson's name after it, the last in that lesson.
const PLACE: &str = "last-step";

/// In a progress file: the last step opened in each lesson, and then the last of all.
const PLACES: &str = "places";

/// Adds a saved file to what this browser has, and says what it held.
pub fn open_progress(json: &serde_json::Value) -> Result<(), Fault> {
    let App { progress, navigation, notices, .. } = *use_app();
    let theirs = Progress::read(json)?;
    progress.update(&|progress| progress.merge(&theirs));
    let places = json[PLACES].as_array().into_iter().flatten().take(100).filter_map(|step| step.as_str());
    theirs.last_tried().into_iter().chain(places).for_each(note_place);
    navigation.go("#lessons");
    let count = grouped(theirs.solved());
    notices.tell(Concern::Progress, t!("home-file-holds-been", count));
    Ok(())
}

pub fn note_place(step: &str) {
    let drafts = use_app().drafts;
    for name in [PLACE.into(), format!("{PLACE}-{}", step.split('/').next().unwrap_or_default())] {
        if drafts.text(&name) != step {
            drafts.update_quietly(&|drafts| drafts.set_text(&name, step));
        }
    }
}

fn place_in<'a>(lesson: &'a Lesson, name: &str) -> Option<&'a Step> {
    let id = use_app().drafts.text(name);
    lesson.steps.iter().find(|step| step.id == id)
}

fn card(course: &Course, number: usize, picture: Thumbnail) -> AnyView {
    let progress = use_app().progress;
    let lesson = course.lessons[number].clone();
    let place = place_in(&lesson, &format!("{PLACE}-{}", lesson.name)).map(|step| step.id.clone());
    let earlier = |name: &String| course.lesson(name).map(|place| course.lessons[place].title.as_str());
    let after = lesson.after.iter().filter_map(earlier).collect::<Vec<_>>().join("; ");
    let order = if after.is_empty() { t!("home-start-here").into() } else { t!("home-after", after) };
    let facts = sentences([t!("home-about-minutes", minutes = lesson.minutes()), order]);
    let (title, summary, total) =
        (format!("{}. {}", number + 1, lesson.title), lesson.summary.clone(), lesson.exercises().count());
    let address = format!("#lesson={}", place.as_ref().unwrap_or(&lesson.name));
    let solved = Memo::new(move |_| progress.with(|progress| solved_count(progress, &lesson)));
    view! {
        <li class="card">
            {picture.view()}
            <a href=address>{title}</a>
            <span>{summary}</span>
            <span class="note">{facts}</span>
            <span class="row note">
                <progress max=total value=move || solved.get() aria-hidden="true"></progress>
                {move || t!("home-solved", solved = solved.get(), total)}
            </span>
        </li>
    }
    .into_any()
}

/// Back to the last step that was open, or else to the first of all.
fn way_on(course: &Course) -> AnyView {
    let navigation = use_app().navigation;
    let last = course.lessons.iter().find_map(|lesson| Some((lesson, place_in(lesson, PLACE)?)));
    let Some((lesson, step)) = last.or(course.lessons.first().map(|lesson| (lesson, &lesson.steps[0]))) else {
        return ().into_any();
    };
    let address = format!("#lesson={}", step.id);
    let go = button("primary", if last.is_some() { t!("home-continue") } else { t!("home-start") }, move || {
        navigation.go(&address)
    });
    block("row", vec![go, paragraph("", &headed(&lesson.title, &step.title))])
}

pub fn home(course: &Course) -> Vec<AnyView> {
    show_backdrop();
    let App { progress, dialogs, navigation, .. } = *use_app();
    let subject = |lesson: &Lesson| {
        let scene = format::read_text(&lesson.picture.1).unwrap_or_else(|_| starters::regression());
        (Panel::beside(&scene).first().copied().unwrap_or(&fit::PANEL), scene)
    };
    let pictures = Thumbnail::of_each(course.lessons.iter().map(subject).collect());
    let cards: Vec<AnyView> =
        pictures.into_iter().enumerate().map(|(number, picture)| card(course, number, picture)).collect();
    let names: Vec<String> =
        course.lessons.iter().map(|lesson| format!("{PLACE}-{}", lesson.name)).chain([PLACE.into()]).collect();
    let save = move || {
        let mut json = progress.latest().write();
        json[PLACES] = names.iter().map(|name| use_app().drafts.text(name)).filter(|step| !step.is_empty()).collect();
        files::save("fitscope-progress.json", &json.to_string());
    };
    let tools = vec![
        button("", t!("home-summary-hand"), move || dialogs.open(Dialog::Summary)),
        button("", t!("home-save-progress"), save),
        file_button(t!("home-open-progress"), navigation.open_files),
        button("", t!("home-glossary"), move || dialogs.open(Dialog::Glossary)),
    ];
    vec![
        view! { <h2>{t!("home-lessons")}</h2> }.into_any(),
        paragraph("", t!("home-each-step-you")),
        way_on(course),
        view! { <ol class="lessons cards">{cards}</ol> }.into_any(),
        block("row", tools),
        paragraph("note", &SELF_STUDY),
        view! { <FrameNote /> }.into_any(),
    ]
}
