//! Zip files: the submissions that a course's site gives, and SCORM packages.

use fitscope_words::{Fault, fault};
use serde::{Deserialize, Serialize};
use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

pub const MAX_FILES: usize = 5000;
pub const MAX_BYTES: u64 = 256 << 20;
/// Once parsed, a file can take 16 times its size.
pub const MAX_FILE_BYTES: u64 = 8 << 20;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ZipEntry {
    pub name: String,
    /// As `2026-03-01 14:05`, or empty.
    pub time: String,
    pub content: ZipContent,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum ZipContent {
    Json(String),
    TooLarge,
    /// Another kind of file, or one that could not be unpacked.
    Other,
}

/// Unpacks one file at a time. It leaves out folders, and the files that macOS adds.
pub struct Unpacking {
    archive: ZipArchive<Cursor<Vec<u8>>>,
    left: std::vec::IntoIter<(usize, String)>,
}

fn is_json(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".json")
}

impl Unpacking {
    pub fn new(bytes: Vec<u8>) -> Result<Self, Fault> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| fault!("archive-damaged-or-not"))?;
        if archive.len() > MAX_FILES {
            return Err(fault!("archive-past-limit-files"));
        }
        let name =
            |index: usize| archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().replace('\\', "/");
        let mut files: Vec<(usize, String)> = (0..archive.len()).map(|index| (index, name(index))).collect();
        files.retain(|(_, name)| {
            !name.ends_with('/') && !name.split('/').any(|part| part == "__MACOSX" || part == ".DS_Store")
        });
        let sizes = files
            .iter()
            .filter(|(_, name)| is_json(name))
            .filter_map(|&(index, _)| Some(archive.by_index_raw(index).ok()?.size()));
        if sizes.fold(0, u64::saturating_add) > MAX_BYTES {
            return Err(fault!("archive-unpacks-more-than"));
        }
        Ok(Self { archive, left: files.into_iter() })
    }
}

impl Iterator for Unpacking {
    type Item = ZipEntry;

    fn next(&mut self) -> Option<ZipEntry> {
        let (index, name) = self.left.next()?;
        let Some(file) = self.archive.by_index(index).ok().filter(|_| is_json(&name)) else {
            return Some(ZipEntry { name, time: String::new(), content: ZipContent::Other });
        };
        let time = file
            .last_modified()
            .map(|at| format!("{}-{:02}-{:02} {:02}:{:02}", at.year(), at.month(), at.day(), at.hour(), at.minute()));
        // No more is read than the zip states, whatever the file unpacks to.
        let (size, mut bytes) = (file.size(), Vec::new());
        let content = match size <= MAX_FILE_BYTES {
            true if file.take(size + 1).read_to_end(&mut bytes).is_ok_and(|count| count as u64 == size) => {
                ZipContent::Json(String::from_utf8_lossy(&bytes).into())
            }
            true => ZipContent::Other,
            false => ZipContent::TooLarge,
        };
        Some(ZipEntry { name, time: time.unwrap_or_default(), content })
    }
}

/// Each file is a name and a text.
pub fn pack(files: &[(String, String)]) -> Result<Vec<u8>, Fault> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in files {
            writer.start_file(
                name,
                SimpleFileOptions::default().compression_method(CompressionMethod::Deflated).compression_level(Some(3)),
            )?;
            writer.write_all(text.as_bytes())?;
        }
        Ok(writer.finish()?.into_inner())
    };
    write().map_err(|error| fault!("archive-zip-file-could", error))
}
