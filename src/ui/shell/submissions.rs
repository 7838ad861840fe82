//! Hand-ins among the files that were opened, alone or in a zip. Only one is in memory at a time.

use crate::browser::{authoring, files};
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::use_app;
use fitscope_data::archive::{self, ZipContent, ZipEntry};
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::marks::Submission;
use fitscope_numeric::digits::first_few;
use fitscope_scene::format;
use fitscope_state::notices::Concern;
use fitscope_words::{Fault, fault, t};
use leptos::prelude::*;
use web_sys::File;

async fn mark(name: String, time: String, text: String) -> Result<(), Fault> {
    let json = format::parse(&text)?;
    let (work, bytes) = (HandIn::read(&json)?, text.len());
    let file = Submission::new(name, time, &json);
    drop((text, json));
    let dialogs = use_app().dialogs;
    if untrack(|| dialogs.current()) != Some(Dialog::Homework) && !use_app().marking.is_busy() {
        dialogs.open(Dialog::Homework);
    }
    use_app().marking.take(file, work, bytes).await;
    Ok(())
}

pub async fn open_hand_in(file: &File) -> Result<(), Fault> {
    mark(file.name(), files::time_of(file), files::text_of(file).await?).await
}

/// The submissions that a course's site gives. A zip with none may be a workbook, or a table that was packed. A student
/// could upload an assignment, so one in a zip is never taken for the teacher's copy.
pub async fn open_zip(file: &File) -> Result<(), Fault> {
    if file.size() > archive::MAX_BYTES as f64 {
        return Err(fault!("submissions-past-limit-mb"));
    }
    let (mut has_hand_ins, mut others, mut large) = (false, Vec::new(), Vec::new());
    let zip = authoring::Unzipping::start(files::bytes_of(file).await?.to_vec()).await?;
    while let Some(ZipEntry { name, time, content }) = zip.next().await? {
        let label = format!("{name:.100}");
        match content {
            ZipContent::Json(text) => match mark(name, time, text).await {
                Ok(()) => has_hand_ins = true,
                Err(_) => others.push(label),
            },
            ZipContent::TooLarge => large.push(label),
            ZipContent::Other => others.push(label),
        }
    }
    if !has_hand_ins && large.is_empty() {
        use_app().import.open_file(file.clone());
        return Ok(());
    }
    let listed = |names: &[String]| (!names.is_empty()).then(|| first_few(names, 6, ", "));
    let others = listed(&others).map(|names| t!("submissions-not-hand-ins", names));
    let large = listed(&large).map(|names| t!("submissions-too-large", names));
    let sentences: Vec<String> = others.into_iter().chain(large).collect();
    if !sentences.is_empty() {
        use_app().notices.tell(Concern::Opening, fitscope_words::sentences(sentences));
    }
    Ok(())
}
