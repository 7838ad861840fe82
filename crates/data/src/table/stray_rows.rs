//! Leaves out what stands among, beside and below the rows of data.

use super::numbers::Cell;
use super::pattern::{CellPattern, has_values};
use super::records::{Record, lines};
use super::{Separator, quoted};
use fitscope_numeric::digits::grouped;
use fitscope_words::t;

/// Whether the cells past the table's width are a remark, rather than the sign of a stray separator.
fn has_remark(record: &Record, pattern: &CellPattern) -> bool {
    let next = &record.cells[pattern.width];
    let ends_in_numbers = pattern.is_numeric.get(pattern.width - 1) == Some(&true);
    pattern.fits(record) && (next.is_empty() || Cell::of(next) == Cell::Text && ends_in_numbers)
}

pub fn sift(
    all: Vec<Record>,
    summaries: usize,
    pattern: &CellPattern,
    separator: Separator,
    notes: &mut Vec<String>,
) -> Vec<Record> {
    let reasons = ["comment", "width", "summary"];
    let (mut rows, mut left_out, mut remarks) = (Vec::new(), [const { Vec::new() }; 3], Vec::new());
    let (width, has_spaces) = (pattern.width, separator == Separator::Spaces);
    for (row, mut record) in all.into_iter().enumerate() {
        if record.cells.len() > width && !has_spaces && has_remark(&record, pattern) {
            record.cells.truncate(width);
            remarks.push(record.clone());
        }
        let is_empty = || {
            !record.is_comment
                && record.cells.iter().all(|cell| Cell::of(cell) == Cell::Missing)
                && record.cells.len() == width
        };
        match record.cells.len() {
            _ if !has_values(&record) && !is_empty() => left_out[0].push(record),
            count if count > width || count < width && has_spaces => left_out[1].push(record),
            _ if row >= summaries => left_out[2].push(record),
            _ => rows.push(record),
        }
    }
    notes.extend((!remarks.is_empty()).then(|| t!("stray-rows-passed-over-cells", lines = lines(&remarks))));
    for (records, reason) in left_out.iter().zip(reasons).filter(|(records, _)| !records.is_empty()) {
        let example = quoted(&records[0].cells.iter().take(8).collect::<Vec<_>>().join(" "));
        notes.push(t!(
            "stray-rows-left-out-such",
            count = grouped(records.len()),
            lines = lines(records),
            example,
            reason
        ));
    }
    rows
}
