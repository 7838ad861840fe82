//! Reads `assets/locales`, which `scripts/translate` has checked. Only `template` is used while the app runs.

pub mod messages;
pub mod prose;
pub mod pseudo;
pub mod template;
pub mod translation;

use std::path::{Path, PathBuf};

/// The language that the others are translated from.
pub const ENGLISH: &str = "en";

pub fn assets() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets")
}

pub fn folder(language: &str) -> PathBuf {
    assets().join("locales").join(language)
}

/// The names in a folder that end in this way, in order. A missing folder has none.
fn names_in(folder: &Path, ending: &str) -> Vec<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.map(|entry| entry.file_name().to_string_lossy().into()).collect();
    names.retain(|name| name.ends_with(ending) && !name.starts_with('.'));
    names.sort();
    names
}

/// Every language but English.
pub fn translated_languages() -> Vec<String> {
    let is_language = |name: &String| name != ENGLISH && folder(name).is_dir();
    names_in(&assets().join("locales"), "").into_iter().filter(is_language).collect()
}

/// Whatever editor saved it.
fn read(path: &Path) -> Result<String, String> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}
