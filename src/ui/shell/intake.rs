//! Files and text that are opened, dropped or pasted anywhere on the page.

use super::{route, submissions};
use crate::browser::{address, files, host, workbench};
use crate::lesson::assignment::Assignment;
use crate::lesson::deck::Deck;
use crate::lesson::marks::Marks;
use crate::lesson::own::{self, LessonText};
use crate::lesson::progress::Progress;

use crate::scene::format;
use crate::scene::format::versions::{ASSIGNMENT, DECK, DRAFTS, HAND_IN, LESSON, MARKS, PROGRESS};
use crate::ui::common::dialogs::{Dialog, Dialogs};
use crate::ui::common::navigation::Navigation;
use crate::ui::common::notices::{Concern, Notices};
use crate::ui::common::widgets::listed;
use crate::ui::course::state::CourseState;
use crate::ui::data::import_state::Import;
use crate::ui::teaching::marking::Marking;
use crate::ui::teaching::presentation::Presentation;
use leptos::ev;
use leptos::prelude::*;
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

async fn text_of(file: &File) -> Result<String, String> {
    if file.size() > format::MAX_BYTES as f64 {
        return Err("It is past the limit of 64 MB.".into());
    }
    files::text_of(file).await
}

async fn open_markdown(file: &File) -> Result<(), String> {
    let text = text_of(file).await?;
    if LessonText::is_lesson(&text) {
        open_lesson(LessonText(text)).await
    } else {
        expect_context::<Import>().open_file(file.clone());
        Ok(())
    }
}

async fn open_lesson(text: LessonText) -> Result<(), String> {
    if text.0.len() > own::MOST_BYTES {
        return Err(own::TOO_LARGE.into());
    }
    if host::is_embedded() {
        return Err("A lesson cannot be opened inside another page.".into());
    }
    route::open_lesson_file(text).await.map(|()| expect_context::<Dialogs>().close())
}

/// Whatever Fitscope has saved, by the kind that it names.
async fn open_saved(file: &File, deferred: &mut Deferred) -> Result<(), String> {
    if has_ending(file, &[".zip"]) {
        deferred.submissions.push(file.clone());
        return Ok(());
    }
    if has_ending(file, &[".md", ".markdown"]) {
        return open_markdown(file).await;
    }
    let (json, dialogs) = (format::parse_file(&text_of(file).await?)?, expect_context::<Dialogs>());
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
        expect_context::<Marking>().join(&Marks::read(&json)?);
        dialogs.open(Dialog::Homework);
        return Ok(());
    }
    if DRAFTS.is_kind_of(&json) {
        return Err("It holds unfinished forms. Open it in a text editor to copy from it.".into());
    }
    if DECK.is_kind_of(&json) {
        let (deck, presentation) = (Deck::read(&json)?, expect_context::<Presentation>());
        presentation.opened.set(Some(deck.clone()));
        presentation.begin(deck, 0);
    } else if PROGRESS.is_kind_of(&json) {
        let theirs = Progress::read(&json)?;
        expect_context::<CourseState>().progress.update(&|progress| progress.merge(&theirs));
        expect_context::<Navigation>().go("#lessons");
    } else if host::is_embedded() && workbench::read(|session| session.scene().view.brief.restricts()) {
        return Err("No other scene can take the place of this task.".into());
    } else {
        let scene = format::read(&json)?;
        address::push("", None);
        route::open_scene(scene);
    }
    dialogs.close();
    Ok(())
}

/// As the teacher's copy if marking is under way, or if it is not meant for students; otherwise as homework.
async fn open_assignment(name: String, assignment: Assignment, has_submissions: bool) -> Result<(), String> {
    let is_marking = has_submissions || untrack(|| expect_context::<Dialogs>().current()) == Some(Dialog::Homework);
    let is_teachers = assignment.is_sealed() || assignment.edition > 0;
    if assignment.can_mark() && (is_marking || is_teachers) && !host::is_embedded() {
        expect_context::<Dialogs>().open(Dialog::Homework);
        expect_context::<Marking>().take_copy(name, assignment).await;
        if !has_submissions {
            let told = "Your copy is ready for marking. To edit it, look under Set homework.";
            expect_context::<Notices>().tell(Concern::Opening, told);
        }
    } else if is_marking {
        return Err("It is the students’ copy of a sealed assignment, which cannot mark anything.".into());
    } else {
        let json = assignment.write();
        address::push("", Some(json.to_string()));
        route::enter(route::homework(&json)?).await;
        expect_context::<Dialogs>().close();
    }
    Ok(())
}

pub fn open(files: Vec<File>) {
    let is_saved = |file: &File| has_ending(file, &[".json", ".zip", ".md", ".markdown"]);
    let notices: Notices = expect_context();
    if files.is_empty() {
        return;
    }
    notices.clear(Concern::Opening);
    if !files.iter().any(is_saved) {
        return expect_context::<Import>().open_file(files[0].clone());
    }
    spawn_local(async move {
        let (mut faults, mut deferred) = (Vec::new(), Deferred::default());
        let mut note = |file: &File, outcome: Result<(), String>| {
            let Err(reason) = outcome else { return };
            let reason = if is_saved(file) { &reason } else { "If it is a table, open it by itself." };
            faults.push(format!("The file {:.60} could not be opened. {reason}", file.name()));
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
        expect_context::<Marking>().finish();
        if !faults.is_empty() {
            notices.tell(Concern::Opening, faults.join(" "));
        }
    });
}

pub fn listen() {
    let import: Import = expect_context();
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
            text if text.trim().contains(['\n', '\r']) => import.open_text(text),
            _ => open(listed(data.files())),
        }
    });
}
