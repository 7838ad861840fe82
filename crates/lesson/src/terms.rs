//! The build's check that every term has an entry in the glossary, and every entry a lesson.

use crate::Course;
use fitscope_panel::glossary::{ENTRIES, named};
use fitscope_words::Fault;
use std::path::Path;

/// In a lesson, bold text that starts in lower case introduces a term. A Greek letter is always one.
pub fn missing_from_glossary(text: &str, is_markdown: bool) -> Vec<String> {
    let bold = text
        .split("**")
        .skip(1)
        .step_by(2)
        .filter(|phrase| is_markdown && phrase.starts_with(|character: char| character.is_ascii_lowercase()));
    let letters = text.matches(|character| ('α'..='ω').contains(&character) && character != 'π');
    bold.chain(letters).filter(|term| named(term).is_none()).map(Into::into).collect()
}

fn check_folder(folder: &Path, faults: &mut Vec<String>) -> std::io::Result<()> {
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            check_folder(&path, faults)?;
            continue;
        }
        let text = std::fs::read_to_string(&path)?;
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with("//")) {
            let fault = |term| format!("{}:{number}: “{term}” has no entry in glossary.ftl.", path.display());
            faults.extend(
                missing_from_glossary(line, path.extension().is_some_and(|ending| ending == "md"))
                    .into_iter()
                    .map(fault),
            );
        }
    }
    Ok(())
}

/// Reads the lessons and the code that puts words on the screen, from the project's root.
pub fn check(course: &Course) -> Result<(), Fault> {
    let mut faults = Vec::new();
    for folder in ["assets/lessons", "assets/locales/en", "crates/panel/src", "crates/scene/src"] {
        check_folder(Path::new(folder), &mut faults).map_err(|error| Fault::quoted(error).within(folder))?;
    }
    for (index, entry) in ENTRIES.iter().enumerate() {
        let is_taught = course.lessons.iter().flat_map(|lesson| &lesson.steps).any(|step| step.id == entry.lesson);
        let rules = [
            (is_taught, "names no step of a lesson"),
            ((1..=180).contains(&entry.definition.chars().count()), "needs a definition of at most 180 characters"),
            (entry.names.iter().all(|name| named(name) == Some(index)), "shares a name with another entry"),
        ];
        let broken = rules.into_iter().filter(|(holds, _)| !holds);
        faults.extend(broken.map(|(_, fault)| format!("glossary.ftl: “{}” {fault}.", entry.names[0])));
    }
    if faults.is_empty() { Ok(()) } else { Err(Fault::Quoted(faults.join("\n"))) }
}
