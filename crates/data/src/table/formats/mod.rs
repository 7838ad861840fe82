//! The formats of machine-learning courses, which say more about their columns than delimited text does.

pub mod arff;
pub mod libsvm;
pub mod orange;

use super::Declared;
use super::body::Body;
use super::records::Record;
use fitscope_words::{Label, label};

const NO_WEIGHTS: Label = label!("formats-no-weights");

fn body(format: &'static str, columns: Vec<(String, Declared)>, rows: Vec<Record>) -> Body {
    let (names, declared) = columns.into_iter().unzip();
    Body { names, declared, rows, has_header: true, format: Some(format), ..Body::default() }
}

/// Each line that is not blank or a comment, trimmed, with its number.
fn lines(text: &str, comment: char) -> impl Iterator<Item = (&str, u64)> + Clone {
    text.lines().map(str::trim).zip(1..).filter(move |(line, _)| !line.is_empty() && !line.starts_with(comment))
}
