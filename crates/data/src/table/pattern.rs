//! What a table's rows of data look like, and which other rows suit them.

use super::Separator;
use super::numbers::{Cell, unmarked};
use super::records::Record;

const SAMPLE: usize = 1000;

/// The larger, of two that are as common.
pub fn commonest(widths: impl Iterator<Item = usize>) -> usize {
    let mut counts: Vec<usize> = Vec::new();
    for width in widths {
        counts.resize(counts.len().max(width + 1), 0);
        counts[width] += 1;
    }
    (0..counts.len()).max_by_key(|&width| counts[width]).unwrap_or(0)
}

pub fn has_values(record: &Record) -> bool {
    !record.is_comment && record.cells.iter().any(|cell| Cell::of(cell).is_value())
}

pub fn filled(record: &Record) -> usize {
    record.cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// What most rows of data look like.
pub struct CellPattern {
    pub width: usize,
    pub filled: usize,
    pub is_numeric: Vec<bool>,
}

impl CellPattern {
    pub fn of(records: &[Record]) -> Self {
        let sample: Vec<&Record> =
            records.iter().step_by(records.len().div_ceil(SAMPLE).max(1)).filter(|record| has_values(record)).collect();
        let width = commonest(sample.iter().map(|record| record.cells.len()));
        let lead = |column: usize| {
            let cells = sample.iter().filter_map(|record| record.cells.get(column)).map(Cell::of);
            cells.map(|cell| i32::from(cell.is_value()) - i32::from(cell == Cell::Text)).sum::<i32>()
        };
        Self {
            width,
            filled: commonest(sample.iter().map(|record| filled(record))),
            is_numeric: (0..width).map(|column| lead(column) > 0).collect(),
        }
    }

    pub fn fits(&self, record: &Record) -> bool {
        let numeric: Vec<Cell> = record
            .cells
            .iter()
            .zip(&self.is_numeric)
            .filter(|(_, numeric)| **numeric)
            .map(|(cell, _)| Cell::of(cell))
            .collect();
        !record.is_comment
            && 2 * filled(record) > self.filled
            && numeric.iter().any(|cell| cell.is_value())
            && !numeric.contains(&Cell::Text)
    }

    /// The cells that would name the columns, if there are about as many.
    pub fn names(&self, record: &Record, separator: Separator) -> Option<Vec<String>> {
        let mut names: Vec<String> = record
            .cells
            .iter()
            .map(|cell| unmarked(cell).trim_start_matches('\'').split_whitespace().collect::<Vec<_>>().join(" "))
            .collect();
        // “#”, “# of rooms” and “% fat” are names as they stand.
        let is_name = names[0] == "#" || names[0].starts_with("# of ") || names[0].starts_with('%');
        if record.is_comment && (separator == Separator::Spaces || !is_name) {
            names[0] = names[0].trim_start_matches(['#', '%', '/', ' ']).into();
        }
        if separator == Separator::Spaces {
            names.retain(|name| !name.is_empty());
            // In `time (s) height (m)`, each unit belongs to the word before it.
            while let Some(unit) = names
                .iter()
                .skip(1)
                .position(|name| is_bracketed(name) && !is_bracketed(&names[0]))
                .filter(|_| names.len() > self.width)
            {
                let text = names.remove(unit + 1);
                names[unit] += &format!(" {text}");
            }
        }
        let named = names.iter().filter(|name| !name.is_empty()).count();
        let is_exact = separator == Separator::Spaces || record.is_comment;
        let suits = if is_exact {
            names.len() == self.width || names.len() + 1 == self.width && !record.is_comment
        } else {
            2 * named > self.filled || names.len() == self.width
        };
        suits.then_some(names)
    }
}

pub fn is_bracketed(text: &str) -> bool {
    text.starts_with(['(', '[']) && text.ends_with([')', ']'])
}
