//! A language, checked against the English. What is missing, stale or faulty is left out, so English shows in its place.

use crate::messages::Messages;
use crate::prose::{LessonPart, sections};
use crate::record::{self, Sources};
use crate::template::{NEXT_MESSAGE, key};
use crate::{ENGLISH, assets, folder, names_in, read};
use std::collections::BTreeMap;
use std::path::Path;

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
    pub missing: Vec<String>,
    pub stale: Vec<String>,
    /// These fail the build.
    pub faults: Vec<String>,
    record: Sources,
}

fn course_files() -> impl Iterator<Item = String> {
    let files = |kind| names_in(&assets().join(kind), ".md").into_iter().map(move |name| format!("{kind}/{name}"));
    COURSE.into_iter().flat_map(files)
}

impl Translation {
    pub fn read(language: &str) -> Self {
        let before = read(&folder(language).join(record::FILE)).unwrap_or_default();
        let mut translation = Self::of_messages(&Messages::read(ENGLISH), &Messages::read(language), &before);
        for path in course_files() {
            let translated = folder(language).join(&path);
            if !translated.exists() {
                translation.missing.push(path);
                continue;
            }
            match read(&assets().join(&path)).and_then(|english| Ok((english, read(&translated)?))) {
                Ok((english, words)) => translation.add_lesson(&path, &english, &words, &before),
                Err(fault) => translation.faults.push(fault),
            }
        }
        translation
    }

    /// `record` is the text that `Translation::record` last gave.
    pub fn of_messages(english: &Messages, own: &Messages, record: &str) -> Self {
        let (before, mut all) = (Sources::parse(record), Self { faults: own.faults.clone(), ..Self::default() });
        let is_right_to_left = own.by_id.get("language-direction").is_some_and(|own| own.own_template() == "rtl");
        let marks = if is_right_to_left { ISOLATES } else { ["", ""] };
        for (id, source) in &english.by_id {
            let place = format!("{}: {id}", source.file);
            let Some(message) = own.by_id.get(id) else {
                all.missing.push(place);
                continue;
            };
            if before.is_stale(id, [&source.own_template(), &message.own_template()], &mut all.record) {
                all.stale.push(place);
            } else if let Some(name) = message.variables.difference(&source.variables).next() {
                all.faults.push(format!("{place} has ${name}, which the English does not."));
            } else if let Some(lost) = source.essentials().difference(&message.essentials()).next() {
                all.faults.push(format!("{place} has lost {lost}."));
            } else {
                all.templates.insert(id.clone(), message.template(&source.variables, marks));
            }
        }
        let unknown = own.by_id.iter().filter(|(id, _)| !english.by_id.contains_key(*id));
        all.stale
            .extend(unknown.map(|(id, message)| format!("{}: {id}, which the English does not have", message.file)));
        all
    }

    pub fn add_lesson(&mut self, path: &str, english: &str, translated: &str, record: &str) {
        let (before, translated, mut whole) = (Sources::parse(record), sections(translated), sections(english));
        for section in &mut whole {
            let id = format!("{path}#{}", section.name);
            match translated.iter().find(|own| own.name == section.name) {
                None => self.missing.push(id),
                Some(own) if before.is_stale(&id, [&section.prose(), &own.prose()], &mut self.record) => {
                    self.stale.push(id)
                }
                Some(own) => match section.reworded(own) {
                    Ok(reworded) => *section = reworded,
                    Err(fault) => self.faults.push(format!("{id} {fault}.")),
                },
            }
        }
        self.lessons.insert(path.into(), whole.iter().map(LessonPart::source).collect());
    }

    /// What the app fetches.
    pub fn catalogue(&self) -> String {
        self.templates.iter().map(|(id, template)| format!("{NEXT_MESSAGE}{:08x}{template}", key(id))).collect()
    }

    pub fn record(&self) -> String {
        self.record.text()
    }

    pub fn save_record(&self, language: &str) -> std::io::Result<()> {
        std::fs::write(folder(language).join(record::FILE), self.record())
    }
}

/// Writes the English messages and prose, for a translator to write over.
pub fn copy_english(to: &Path) -> std::io::Result<()> {
    for kind in COURSE {
        std::fs::create_dir_all(to.join(kind))?;
    }
    for file in names_in(&folder(ENGLISH), ".ftl") {
        std::fs::copy(folder(ENGLISH).join(&file), to.join(file))?;
    }
    for path in course_files() {
        let english = sections(&std::fs::read_to_string(assets().join(&path))?);
        std::fs::write(
            to.join(path),
            english.iter().map(LessonPart::prose).collect::<String>().trim_end().to_owned() + "\n",
        )?;
    }
    Ok(())
}
