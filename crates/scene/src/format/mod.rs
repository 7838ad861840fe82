//! A scene as JSON, and the versions of everything that is saved.

mod fields;
mod migrations;
mod read;
mod table;
mod terms;
pub mod versions;
mod write;

pub use fields::{Field, rows};
use fitscope_words::{Fault, fault};
pub use read::{brief as read_brief, features as read_features, kernel as read_kernel, model as read_model, read};
pub use table::{TableCells, write_whole as write_table};
pub use write::{
    brief as write_brief, features as write_features, kernel as write_kernel, model as write_model, object, write,
    write_whole,
};

use crate::Scene;
use serde_json::Value;

/// For a file, or a link once it is unpacked.
pub const MAX_BYTES: usize = 64 << 20;

pub fn parse(text: &str) -> Result<Value, Fault> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| match error.is_eof() {
        true => fault!("format-damaged-ends-too"),
        false => fault!("format-damaged-line-character", line = error.line(), column = error.column()),
    })
}

/// The same, saying what a file seems to be if it is not one of ours.
pub fn parse_file(text: &str) -> Result<Value, Fault> {
    if !text.trim().is_empty() && !text.trim_start_matches('\u{feff}').trim_start().starts_with(['{', '[']) {
        return Err(fault!("format-not-json-so"));
    }
    let json = parse(text)?;
    let has = |name: &str| json.get(name).is_some();
    match () {
        _ if has("version") || has("kind") || has("data") && has("model") => Ok(json),
        _ if has("nbformat") => Err(fault!("format-seems-jupyter-notebook")),
        _ if has("predictions") && has("warnings") => Err(fault!("format-seems-report-which")),
        _ => Err(fault!("format-seems-another-programs")),
    }
}

pub fn read_text(text: &str) -> Result<Scene, Fault> {
    read(&parse(text)?)
}
