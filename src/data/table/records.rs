//! Splits text into rows of cells, and finds what separates them.

use super::numbers::Cell;
use super::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Separator, check_shape};
use crate::choice::Choice;

const SAMPLE_LINES: usize = 400;
const SAMPLE_BYTES: usize = 200_000;
/// Titles, comments and footers may stand beside the rows that count.
const SPARE_ROWS: usize = 10_000;

pub struct Record {
    /// Counted from 1.
    pub line: u64,
    /// Trimmed, without the empty ones at the end.
    pub cells: csv::StringRecord,
    pub is_comment: bool,
}

impl Separator {
    fn byte(self) -> u8 {
        b"\t;|, "[self as usize]
    }
}

/// Excel's `sep=;` line.
pub fn declared(text: &str) -> Option<Separator> {
    let sign = *text.trim_start_matches('"').strip_prefix("sep=")?.as_bytes().first()?;
    Separator::ALL.iter().copied().find(|separator| separator.byte() == sign)
}

/// Without blank rows.
pub fn split(text: &str, separator: Separator) -> Result<Vec<Record>, String> {
    // A quote counts only at the very start of a cell, so the space in `1, "a"` has to go.
    let sign = char::from(separator.byte());
    let text = if separator == Separator::Spaces {
        text.replace('\t', " ")
    } else {
        text.replace(&format!("{sign} \""), &format!("{sign}\""))
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator.byte())
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut records, mut raw, mut total) = (Vec::new(), csv::StringRecord::new(), 0);
    while reader.read_record(&mut raw).map_err(|error| error.to_string())? {
        let mut cells: Vec<&str> =
            raw.iter().map(str::trim).filter(|cell| separator != Separator::Spaces || !cell.is_empty()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        let Some(first) = cells.first() else { continue };
        // The reader's position is before any blank lines that it passed over.
        let line = raw.position().map_or(0, |at| {
            at.line() + text.as_bytes()[at.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count() as u64
        });
        if cells.iter().any(|cell| cell.bytes().filter(|&byte| byte == b'\n').count() > 20)
            || cells.last().is_some_and(|_| is_unclosed(&raw, &text))
        {
            return Err(format!("A quotation mark on line {line} is not closed."));
        }
        let is_number_sign = cells.len() > 1 && first.strip_prefix('#').is_some_and(|rest| rest.parse::<u64>().is_ok());
        let is_marked = ["#", "%", "//"].iter().any(|mark| first.starts_with(mark)) && !is_number_sign;
        let is_comment = is_marked
            && (Cell::of(first) != Cell::Missing
                || first.bytes().all(|byte| byte == b'#') && (first.len() < 3 || cells.len() == 1));
        if records.is_empty() && first.starts_with("sep=") {
            continue;
        }
        total += if is_comment { 0 } else { cells.len() };
        if records.len() > MAX_ROWS + SPARE_ROWS
            || total > MAX_CELLS + MAX_ROWS + SPARE_ROWS
            || !is_comment && cells.len() > 5 * MAX_COLUMNS
        {
            check_shape(records.len(), cells.len()).and(check_shape(MAX_ROWS, MAX_COLUMNS))?;
        }
        records.push(Record { line, cells: cells.into(), is_comment });
    }
    Ok(records)
}

/// Whether the last cell swallowed the following lines, up to the end of the text.
fn is_unclosed(record: &csv::StringRecord, text: &str) -> bool {
    record.iter().next_back().is_some_and(|cell| cell.trim_end().contains('\n') && text.ends_with(cell))
}

/// Numbers that a wrong separator has left joined, such as the `5;1` in `0,5;1,2`.
fn is_glued(cell: &str) -> bool {
    cell.contains([';', '\t', ' ', ',', '|'])
        && cell.chars().all(|sign| sign.is_ascii_digit() || "+-−.,; \t|eE".contains(sign))
        && Cell::of(cell) == Cell::Text
}

/// Higher is better: no numbers left joined, rows of one width, and two columns of numbers or at least one.
fn merit(sample: &str, separator: Separator) -> (bool, bool, usize) {
    // A stray quotation mark is reported later, and must not rule the separator out.
    let records = split(sample, separator).or_else(|_| split(&sample.replace('"', ""), separator)).unwrap_or_default();
    let values = |record: &Record| record.cells.iter().filter(|cell| Cell::of(cell).is_value()).count();
    let rows: Vec<&Record> = records.iter().filter(|record| !record.is_comment && values(record) > 0).collect();
    let share =
        |test: &dyn Fn(&Record) -> bool| rows.iter().filter(|record| test(record)).count() as f64 / rows.len() as f64;
    let width = super::body::commonest(rows.iter().map(|record| record.cells.len()));
    let numbers = [0, 1].into_iter().filter(|&fewer| share(&|record| values(record) > fewer) >= 0.4).count();
    let is_clean =
        share(&|record| record.cells.iter().any(is_glued)) < 0.3 && rows.iter().any(|record| record.cells.len() > 1);
    (
        is_clean,
        share(&|record| record.cells.len() <= width) >= 0.6 || separator != Separator::Spaces && is_clean,
        numbers,
    )
}

pub fn guess(text: &str) -> Separator {
    // The end of a long file is past its titles and comments.
    let text = text.trim_end_matches(['\n', ' ', '\t', ',', ';']);
    let earliest = text.ceil_char_boundary(text.len().saturating_sub(SAMPLE_BYTES));
    let line_starts = text[earliest..].rmatch_indices('\n').map(|(at, _)| earliest + at + 1);
    let start = line_starts
        .take(SAMPLE_LINES)
        .enumerate()
        .last()
        .filter(|&(count, _)| earliest > 0 || count + 1 == SAMPLE_LINES);
    let sample = &text[start.map_or(earliest, |(_, at)| at)..];
    let present = Separator::ALL
        .iter()
        .copied()
        .filter(|&separator| sample.contains(char::from(separator.byte())) || separator == Separator::Spaces);
    present.rev().max_by_key(|&separator| merit(sample, separator)).unwrap_or(Separator::Comma)
}
