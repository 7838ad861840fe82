//! Each translation's files.

use crate::files::{SiteResult, write};
use fitscope_lesson::Course;
use fitscope_locale::messages::Messages;
use fitscope_locale::template::fill;
use fitscope_locale::translation::Translation;
use fitscope_locale::{ENGLISH, translated_languages};
use serde_json::{Map, Value};
use std::fmt::Display;
use std::path::Path;

pub const FOLDER: &str = "locales";

pub struct Languages {
    pub english: Messages,
    translations: Vec<(String, Translation)>,
}

impl Languages {
    pub fn read() -> SiteResult<Self> {
        let english = Messages::read(ENGLISH);
        let (mut faults, mut translations) = (english.faults.clone(), Vec::new());
        for tag in translated_languages() {
            let translation = Translation::read(&tag);
            faults.extend(translation.faults.iter().map(|fault| format!("assets/locales/{tag}/{fault}")));
            translations.push((tag, translation));
        }
        if faults.is_empty() { Ok(Self { english, translations }) } else { Err(faults.join("\n").into()) }
    }

    pub fn add(&self, site: &Path, course: &Course) -> SiteResult {
        for (tag, translation) in &self.translations {
            let folder = site.join(FOLDER).join(tag);
            let course = fitscope_lesson::files::reworded(course, &translation.lessons);
            let course = course.map_err(|fault| format!("assets/locales/{tag}/{fault}"))?;
            course.files()?.into_iter().try_for_each(|(path, bytes)| write(&folder.join(path), bytes))?;
            write(&folder.join("messages"), translation.catalogue())?;
        }
        Ok(())
    }

    /// The script's messages in every language, with each variable written as `{name}`.
    pub fn for_script(&self, script: &str) -> Value {
        let is_wanted =
            |id: &str| id.starts_with(&format!("{script}-")) || ["language-name", "language-direction"].contains(&id);
        let messages_of = |translation: Option<&Translation>| {
            let mut messages = Map::new();
            for (id, message) in self.english.by_id.iter().filter(|(id, _)| is_wanted(id)) {
                let template =
                    translation.and_then(|own| own.templates.get(id).cloned()).unwrap_or(message.own_template());
                let names: Vec<String> = message.variables.iter().map(|name| format!("{{{name}}}")).collect();
                let arguments: Vec<&dyn Display> = names.iter().map(|name| name as _).collect();
                messages.insert(id.clone(), fill(&template, &arguments, &|_| "other").into());
            }
            messages
        };
        let translated = self.translations.iter().map(|(tag, own)| (tag.as_str(), messages_of(Some(own))));
        translated.chain([(ENGLISH, messages_of(None))]).collect()
    }
}
