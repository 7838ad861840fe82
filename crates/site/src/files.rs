//! Files, with errors that name them.

use sha2::{Digest, Sha256};
use std::error::Error;
use std::path::Path;
use std::{fs, io};

pub type SiteResult<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

fn named<T>(path: &Path, outcome: io::Result<T>) -> SiteResult<T> {
    outcome.map_err(|error| format!("{}: {error}", path.display()).into())
}

pub fn read(path: &Path) -> SiteResult<Vec<u8>> {
    named(path, fs::read(path))
}

pub fn read_text(path: &Path) -> SiteResult<String> {
    named(path, fs::read_to_string(path))
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> SiteResult {
    if let Some(folder) = path.parent() {
        named(folder, fs::create_dir_all(folder))?;
    }
    named(path, fs::write(path, content))
}

pub fn copy(from: &Path, to: &Path) -> SiteResult {
    write(to, read(from)?)
}

pub fn digest(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// Every file under the folder, by its address there. They are sorted, so that every build gives the same bytes.
pub fn list(folder: &Path) -> SiteResult<Vec<String>> {
    let mut found = Vec::new();
    for entry in named(folder, fs::read_dir(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            found.extend(list(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            found.push(name);
        }
    }
    found.sort();
    Ok(found)
}
