//! Files and text that are opened, dropped or pasted anywhere on the page.

use super::{route, submissions};
use crate::browser::parts::ModulePart;
use crate::browser::{address, files, host};
use crate::ui::app::use_app;
use crate::ui::course::home::open_progress;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::deck::Deck;
use fitscope_lesson::marks::Marks;
use fitscope_lesson::own::{self, LessonText};
use fitscope_parts::from_part;
use fitscope_words::{Fault, fault, sentences, t};

use crate::ui::app::dialogs::Dialog;
use crate::ui::common::widgets::listed;
use fitscope_scene::format;
use fitscope_scene::format::versions::{ASSIGNMENT, DECK, DRAFTS, HAND_IN, LESSON, MARKS, PROGRESS};
use fitscope_state::notices::Concern;
use leptos::ev;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, File};

/// What is left for when all the files have been read, since the teacher's copy may be the last of them.
#[derive(Default)]
struct Deferred {
    /// Hand-ins, and zips.
    submissions: Vec<File>,
    assignments: Vec<(File, Assignment)>,
}

fn has_ending(file: &File, endings: &[&str]) -> bool {
    endings.iter().any(|ending| file.name().to_ascii_lowercase().ends_with(ending))
}

async fn text_of(file: &File) -> Result<String, Fault> {
    if file.size() > format::MAX_BYTES as f64 {
        return Err(fault!("open-files-past-limit-mb"));
    }
    files::text_of(file).await
}

async fn open_markdown(file: &File) -> Result<(), Fault> {
    let text = text_of(file).await?;
    if LessonText::is_lesson(&text) {
        open_lesson(LessonText(text)).await
    } else {
        use_app().import.open_file(file.clone());
        Ok(())
    }
}

async fn open_lesson(text: LessonText) -> Result<(), Fault> {
    if text.0.len() > own::MAX_BYTES {
        return Err(own::TOO_LARGE.into());
    }
    if host::is_embedded() {
        return Err(fault!("open-files-lesson-cannot-opened"));
    }
    route::open_lesson_file(text).await.map(|()| use_app().dialogs.close())
}

/// Whatever Fitscope has saved, by the kind that it names.
async fn open_saved(file: &File, deferred: &mut Deferred) -> Result<(), Fault> {
    if has_ending(file, &[".zip"]) {
        deferred.submissions.push(file.clone());
        return Ok(());
    }
    if has_ending(file, &[".md", ".markdown"]) {
        return open_markdown(file).await;
    }
    let dialogs = use_app().dialogs;
    let json = format::parse_file(&text_of(file).await?)?;
    if HAND_IN.is_kind_of(&json) {
        deferred.submissions.push(file.clone());
        return Ok(());
    }
    if ASSIGNMENT.is_kind_of(&json) {
        deferred.assignments.push((file.clone(), Assignment::read(&json)?));
        return Ok(());
    }
    if LESSON.is_kind_of(&json) {
        return open_lesson(LessonText::read(&json)?).await;
    }
    if MARKS.is_kind_of(&json) {
        use_app().marking.join(&Marks::read(&json)?);
        dialogs.open(Dialog::Homework);
        return Ok(());
    }
    if DRAFTS.is_kind_of(&json) {
        return Err(fault!("open-files-holds-unfinished-forms"));
    }
    if DECK.is_kind_of(&json) {
        let presentation = use_app().presentation;
        let deck = Deck::read(&json)?;
        presentation.opened.set(Some(deck.clone()));
        presentation.begin(&deck, 0);
    } else if PROGRESS.is_kind_of(&json) {
        open_progress(&json)?;
    } else if host::is_embedded() && use_app().bench.snapshot().view.brief.restricts() {
        return Err(fault!("open-files-no-other-scene"));
    } else {
        let scene = format::read(&json)?;
        address::push("", None);
        route::open_scene(scene);
    }
    dialogs.close();
    Ok(())
}

/// As the teacher's copy if marking is under way, or if it is not meant for students; otherwise as homework.
async fn open_assignment(name: String, assignment: Assignment, has_submissions: bool) -> Result<(), Fault> {
    let is_marking = has_submissions || untrack(|| use_app().dialogs.current()) == Some(Dialog::Homework);
    let is_teachers = assignment.is_sealed() || assignment.edition > 0;
    if assignment.can_mark() && (is_marking || is_teachers) && !host::is_embedded() {
        use_app().dialogs.open(Dialog::Homework);
        use_app().marking.take_copy(name, assignment).await;
        if !has_submissions {
            let told = t!("open-files-your-copy-ready");
            use_app().notices.tell(Concern::Opening, told);
        }
    } else if is_marking {
        return Err(fault!("open-files-students-copy-sealed"));
    } else {
        let json = assignment.write();
        address::push("", Some(json.to_string()));
        route::enter(route::homework(&json)?).await;
        use_app().dialogs.close();
    }
    Ok(())
}

pub fn open(files: Vec<File>) {
    if files.is_empty() {
        return;
    }
    let open = move || from_part!(tools, fn(Vec<File>), open_each).into_iter().for_each(|open| open(files.clone()));
    use_app().parts.then(ModulePart::Tools, Rc::new(open));
}

fn paste(text: String) {
    let read = move || {
        let open = from_part!(tools, fn(String), |text| use_app().import.open_text(text));
        open.into_iter().for_each(|open| open(text.clone()));
    };
    use_app().parts.then(ModulePart::Tools, Rc::new(read));
}

fn open_each(files: Vec<File>) {
    let is_saved = |file: &File| has_ending(file, &[".json", ".zip", ".md", ".markdown"]);
    let notices = use_app().notices;
    notices.clear(Concern::Opening);
    if !files.iter().any(is_saved) {
        return use_app().import.open_file(files[0].clone());
    }
    spawn_local(async move {
        let (mut faults, mut deferred) = (Vec::new(), Deferred::default());
        let mut note = |file: &File, outcome: Result<(), Fault>| {
            let Err(reason) = outcome else { return };
            let reason = if is_saved(file) { reason } else { fault!("open-files-if-table-open") };
            faults.push(t!("open-files-file-could-not", name = format!("{:.60}", file.name()), reason));
        };
        for file in files {
            note(&file, open_saved(&file, &mut deferred).await);
        }
        let has_submissions = !deferred.submissions.is_empty();
        deferred.assignments.sort_by(|(one, _), (other, _)| one.last_modified().total_cmp(&other.last_modified()));
        for (file, assignment) in deferred.assignments {
            note(&file, open_assignment(file.name(), assignment, has_submissions).await);
        }
        for file in deferred.submissions {
            let is_zip = has_ending(&file, &[".zip"]);
            note(
                &file,
                if is_zip { submissions::open_zip(&file).await } else { submissions::open_hand_in(&file).await },
            );
        }
        use_app().marking.finish();
        if !faults.is_empty() {
            notices.tell(Concern::Opening, sentences(faults));
        }
    });
}

pub fn listen() {
    let has_files =
        |event: &ev::DragEvent| event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0));
    // Without this, the browser would leave the page to show the file.
    window_event_listener(ev::dragover, move |event| {
        if has_files(&event) {
            event.prevent_default();
        }
    });
    window_event_listener(ev::drop, move |event| {
        if has_files(&event) {
            event.prevent_default();
            open(listed(event.data_transfer().and_then(|data| data.files())));
        }
    });
    window_event_listener(ev::paste, move |event| {
        let is_typing = event_target::<Element>(&event).matches("input[type=text], textarea").unwrap_or(false);
        let Some(data) = event.clipboard_data().filter(|_| !is_typing) else { return };
        // A spreadsheet puts a picture of the cells beside their text.
        match data.get_data("text/plain").unwrap_or_default() {
            text if text.trim().contains(['\n', '\r']) => paste(text),
            _ => open(listed(data.files())),
        }
    });
}
