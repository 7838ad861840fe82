//! A language as the app gets it. What is missing or stale is left out, so English shows in its place.

use crate::messages::Messages;
use crate::prose::{LessonPart, sections};
use crate::template::{NEXT_MESSAGE, key};
use crate::{ENGLISH, assets, folder, names_in, read};
use std::collections::BTreeMap;

/// The folders of `assets` whose prose is translated.
const COURSE: [&str; 2] = ["lessons", "decks"];
/// Round a value in a right-to-left sentence, so that a number or a name keeps its own direction.
const ISOLATES: [&str; 2] = ["\u{2068}", "\u{2069}"];

#[derive(Default)]
pub struct Translation {
    /// By message id.
    pub templates: BTreeMap<String, String>,
    /// The whole text of each lesson or deck that has a translated step, by its path under `assets`.
    pub lessons: BTreeMap<String, String>,
    /// These fail the build.
    pub faults: Vec<String>,
}

fn course_files() -> impl Iterator<Item = String> {
    let files = |kind| names_in(&assets().join(kind), ".md").into_iter().map(move |name| format!("{kind}/{name}"));
    COURSE.into_iter().flat_map(files)
}

impl Translation {
    pub fn read(language: &str) -> Self {
        let record = read(&folder(language).join("translated-from.txt")).unwrap_or_default();
        let stale: Vec<&str> =
            record.lines().filter(|line| line.ends_with(" stale")).filter_map(|line| line.split(' ').next()).collect();
        let mut translation = Self::of_messages(&Messages::read(ENGLISH), &Messages::read(language), &stale);
        for path in course_files().filter(|path| folder(language).join(path).exists()) {
            match read(&assets().join(&path)).and_then(|english| Ok((english, read(&folder(language).join(&path))?))) {
                Ok((english, words)) => translation.add_lesson(&path, &english, &words, &stale),
                Err(fault) => translation.faults.push(fault),
            }
        }
        translation
    }

    pub fn of_messages(english: &Messages, own: &Messages, stale: &[&str]) -> Self {
        let is_right_to_left = own.by_id.get("language-direction").is_some_and(|own| own.own_template() == "rtl");
        let marks = if is_right_to_left { ISOLATES } else { ["", ""] };
        let fresh = english.by_id.iter().filter(|(id, _)| !stale.contains(&id.as_str()));
        let templates =
            fresh.filter_map(|(id, source)| Some((id.clone(), own.by_id.get(id)?.template(&source.variables, marks))));
        Self { templates: templates.collect(), faults: own.faults.clone(), ..Self::default() }
    }

    pub fn add_lesson(&mut self, path: &str, english: &str, translated: &str, stale: &[&str]) {
        let (translated, mut whole) = (sections(translated), sections(english));
        for section in whole.iter_mut().filter(|section| !stale.contains(&&*format!("{path}#{}", section.name))) {
            if let Some(own) = translated.iter().find(|own| own.name == section.name) {
                section.reword(own);
            }
        }
        self.lessons.insert(path.into(), whole.iter().map(LessonPart::source).collect());
    }

    /// What the app fetches.
    pub fn catalogue(&self) -> String {
        self.templates.iter().map(|(id, template)| format!("{NEXT_MESSAGE}{:08x}{template}", key(id))).collect()
    }
}
