//! What is in the storage, for the list of earlier work and for tidying.

use crate::autosave::PREFIX;
use crate::document::COPY_PREFIX;
use crate::entry::parse;
use crate::large::PARTS;
use crate::work::has_third;
use crate::{Storage, homework};
use fitscope_lesson::marks::Marks;
use fitscope_lesson::own::LessonText;
use fitscope_numeric::digits::grouped;
use fitscope_numeric::stats::order;
use fitscope_scene::format::versions::{DECK, DRAFTS, HAND_IN, LESSON, MARKS, PREPARED, PROGRESS, WORK};
use fitscope_words::t;
use serde_json::Value;

/// Work that was only looked at can be had again from where it came, so only this many are kept.
const MAX_UNEDITED: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub name: String,
    pub label: String,
    pub bytes: usize,
    pub content: ListedContent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ListedContent {
    /// `saved` is in milliseconds since 1970, and `rows` names its large tables.
    Work {
        saved: f64,
        is_edited: bool,
        rows: Vec<String>,
        has_third: bool,
    },
    Document,
    /// Damaged, or from a newer release.
    Unreadable,
}

fn text<'a>(json: &'a Value, name: &str) -> &'a str {
    json[name].as_str().unwrap_or_default()
}

fn describe_work(json: &Value) -> Option<(String, ListedContent)> {
    WORK.upgraded(json).ok().filter(|json| json["scenes"].is_array())?;
    let keys = json["scenes"].as_array()?.iter().flat_map(|scene| PARTS.map(|part| part.key_in(scene)));
    let (rows, has_third) = (keys.flatten().map(Into::into).collect(), has_third(json));
    let content =
        ListedContent::Work { saved: json["saved"].as_f64()?, is_edited: json["edited"] == true, rows, has_third };
    Some((crate::outline::describe(json), content))
}

fn marked_files(json: &Value) -> usize {
    let marks = Some(json).filter(|json| MARKS.is_kind_of(json)).and_then(|json| Marks::read(json).ok());
    marks.iter().flat_map(|marks| &marks.0).map(|sheet| sheet.rows.len()).sum()
}

fn describe_document(json: &Value) -> Option<String> {
    let count = |name: &str| grouped(json[name].as_array().map_or(0, Vec::len));
    let descriptions = [
        (
            HAND_IN,
            t!(
                "listing-homework",
                title = format!("{:.60}", text(&json["assignment"], "title")),
                student = format!("{:.60}", text(json, "student"))
            ),
        ),
        (DECK, t!("listing-my-deck", count = count("slides"))),
        (PROGRESS, t!("listing-progress", count = count("exercises"))),
        (MARKS, t!("listing-marks", count = grouped(marked_files(json)))),
        (LESSON, t!("listing-my-lesson", title = format!("{:.60}", LessonText(text(json, "text").into()).title()))),
        (PREPARED, t!("listing-scene-being-prepared", title = format!("{:.60}", text(&json["prepared"], "title")))),
        (DRAFTS, t!("listing-unfinished-forms").into()),
    ];
    descriptions.into_iter().find(|(format, _)| format.upgraded(json).is_ok()).map(|(_, label)| label)
}

fn describe(name: String, text: &str) -> Listed {
    let json = parse(text).unwrap_or_default();
    let named = |label: String| if name.starts_with(COPY_PREFIX) { t!("listing-copy-was-set", label) } else { label };
    let described = match name.starts_with(PREFIX) {
        true => describe_work(&json),
        false => describe_document(&json).map(|label| (named(label), ListedContent::Document)),
    };
    let is_homework = name.starts_with(homework::PREFIX);
    let fault = if is_homework { t!("listing-damaged-homework") } else { t!("listing-damaged-entry") };
    let unreadable = || (fault.into(), ListedContent::Unreadable);
    let (label, content) = described.unwrap_or_else(unreadable);
    Listed { name, label, bytes: text.len() + json["row_bytes"].as_u64().unwrap_or(0) as usize, content }
}

/// Work comes first, and the newest of it at the top.
pub fn list(storage: &dyn Storage) -> Vec<Listed> {
    let all: Vec<Listed> = storage
        .names()
        .into_iter()
        .filter_map(|name| Some(describe(name.clone(), &storage.get(&name).ok()??)))
        .collect();
    let age = |listed: &Listed| if let ListedContent::Work { saved, .. } = listed.content { -saved } else { 0.0 };
    order(&all.iter().map(age).collect::<Vec<_>>()).into_iter().map(|index| all[index].clone()).collect()
}

/// Drops the oldest work that was only looked at. Edited work goes only when the user deletes it.
pub fn drop_unedited(storage: &dyn Storage, all: &[Listed], own: &str) {
    let unedited = all.iter().filter(|listed| matches!(listed.content, ListedContent::Work { is_edited: false, .. }));
    unedited.skip(MAX_UNEDITED).filter(|old| old.name != own).for_each(|old| storage.remove(&old.name));
}

/// The large tables that some work needs; `None` if an unreadable entry might need any.
pub fn needed_rows(all: &[Listed]) -> Option<Vec<String>> {
    let needs = |listed: &Listed| match &listed.content {
        ListedContent::Work { rows, .. } => Some(rows.clone()),
        ListedContent::Unreadable if listed.name.starts_with(PREFIX) => None,
        ListedContent::Unreadable | ListedContent::Document => Some(Vec::new()),
    };
    all.iter().map(needs).collect::<Option<Vec<_>>>().map(|rows| rows.concat())
}

/// The work that a page may open when it loads: its own entry after a reload, and then the newest.
pub fn opening_order(storage: &dyn Storage, own: Option<&str>) -> Vec<Listed> {
    let mut work: Vec<Listed> = list(storage).into_iter().filter(|listed| listed.name.starts_with(PREFIX)).collect();
    work.sort_by_key(|listed| own != Some(&listed.name));
    work
}
