//! Splits text into rows of cells.

use super::numbers::Cell;
use super::pattern::has_values;
use super::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS, OnProgress, SPARE_ROWS, Separator, check_cells, check_shape};
use fitscope_words::{Fault, fault, listed, t};
use std::borrow::Cow;

#[derive(Clone)]
pub struct Record {
    /// Counted from 1.
    pub line: u64,
    /// Trimmed, without the empty ones at the end.
    pub cells: csv::StringRecord,
    pub is_comment: bool,
}

/// For a message.
pub fn lines(records: &[Record]) -> String {
    let numbers: Vec<String> = records.iter().take(5).map(|record| record.line.to_string()).collect();
    let more = if records.len() > 5 { ", …" } else { "" };
    t!("records-lines", count = records.len(), numbers = listed(numbers) + more)
}

impl Separator {
    pub fn byte(self) -> u8 {
        b"\t;|, "[self as usize]
    }
}

/// Most cells have nothing to trim, which their outer bytes show quickly.
fn trimmed(cell: &str) -> &str {
    if let [first, .., last] = cell.as_bytes()
        && first.is_ascii_graphic()
        && last.is_ascii_graphic()
    {
        cell
    } else {
        cell.trim()
    }
}

/// A quote counts only at the very start of a cell, so the space in `1, "a"` has to go. One inside a cell stays.
fn quotes_at_cell_starts(text: &str, character: char) -> String {
    let mut pieces = text.split('"').peekable();
    let (mut joined, mut is_quoted, mut was_quoted) = (String::with_capacity(text.len()), false, true);
    while let Some(piece) = pieces.next() {
        if pieces.peek().is_none() {
            return joined + piece;
        }
        let unspaced = piece.trim_end_matches(' ');
        let kept = if !is_quoted && unspaced.ends_with(character) { unspaced } else { piece };
        // Two quotes in a row, within a quoted cell, stand for one.
        let opens = if kept.is_empty() { was_quoted } else { kept.ends_with([character, '\n', '\r']) };
        (was_quoted, is_quoted) = (is_quoted, opens && !is_quoted);
        joined.extend([kept, "\""]);
    }
    joined
}

/// Without blank rows.
pub fn split(text: &str, separator: Separator, progress: OnProgress) -> Result<Vec<Record>, Fault> {
    let text: Cow<str> = match separator {
        Separator::Spaces => text.replace('\t', " ").into(),
        _ if text.contains('"') => quotes_at_cell_starts(text, separator.byte().into()).into(),
        Separator::Tab | Separator::Semicolon | Separator::Bar | Separator::Comma => text.into(),
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator.byte())
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut records, mut raw, mut total) = (Vec::new(), csv::StringRecord::new(), 0);
    while reader.read_record(&mut raw).map_err(Fault::quoted)? {
        let mut cells: Vec<&str> = Vec::with_capacity(raw.len());
        cells.extend(raw.iter().map(trimmed).filter(|cell| separator != Separator::Spaces || !cell.is_empty()));
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        let Some(first) = cells.first() else { continue };
        // The reader's position is before any blank lines that it passed over.
        let line = raw.position().map_or(0, |at| {
            at.line() + text.as_bytes()[at.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count() as u64
        });
        let has_many_lines = |cell: &&str| cell.bytes().filter(|&byte| byte == b'\n').count() > 20;
        if raw.as_slice().contains('\n') && (cells.iter().any(has_many_lines) || is_unclosed(&raw, &text)) {
            return Err(fault!("records-quotation-mark-line", line));
        }
        let is_marked = ["#", "%", "//"].iter().any(|mark| first.starts_with(mark));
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
            check_shape(records.len(), cells.len()).and(check_cells(total))?;
        }
        let mut kept = csv::ByteRecord::with_capacity(raw.as_slice().len(), cells.len());
        cells.iter().for_each(|cell| kept.push_field(cell.as_bytes()));
        records.push(Record { line, cells: csv::StringRecord::from_byte_record_lossy(kept), is_comment });
        if records.len() % 5000 == 0 {
            progress(reader.position().byte() as f64 / text.len() as f64);
        }
    }
    take_coded_rows(&mut records);
    Ok(records)
}

/// `#A100` or `#ff0000` starts a row of data, unless the other rows are of another width or start with a number.
fn take_coded_rows(records: &mut [Record]) {
    let is_coded = |record: &Record| {
        let code = record.cells[0].strip_prefix('#').filter(|_| record.is_comment).unwrap_or_default();
        let is_word = code.starts_with(char::is_alphanumeric) && !code.contains([' ', '.', ':', '=']);
        is_word && record.cells.iter().any(|cell| Cell::of(cell).is_value())
    };
    let other = records.iter().rfind(|record| has_values(record));
    let (width, is_numeric) =
        (other.map(|row| row.cells.len()), other.is_some_and(|row| Cell::of(&row.cells[0]).is_value()));
    let suits = |record: &Record| {
        !is_numeric && width.is_none_or(|width| 2 * record.cells.len() > width && record.cells.len() <= width)
    };
    // Comments above the header stay comments.
    let start =
        records.iter().position(|record| !record.is_comment).filter(|&row| !has_values(&records[row])).unwrap_or(0);
    records[start..]
        .iter_mut()
        .filter(|record| is_coded(record) && suits(record))
        .for_each(|record| record.is_comment = false);
}

/// Whether the last cell swallowed the following lines, up to the end of the text.
fn is_unclosed(record: &csv::StringRecord, text: &str) -> bool {
    record.iter().next_back().is_some_and(|cell| cell.trim_end().contains('\n') && text.ends_with(cell))
}

/// Points typed as `(1, 2)` or `[1, 2],`, one to a line, without their brackets.
pub fn unbracketed(text: &str) -> Option<String> {
    let (mut plain, mut count) = (String::new(), 0);
    for line in text.lines() {
        let point = line.trim().trim_end_matches(',');
        let inner = point.trim_start_matches(['(', '[', ' ']).trim_end_matches([')', ']', ' ']);
        let is_point = point.starts_with(['(', '[']) && point.ends_with([')', ']']) && inner.contains([',', ';', ' ']);
        if is_point && !inner.contains(['(', '[']) {
            count += 1;
            plain += inner;
        } else if count > 0 && !inner.is_empty() {
            return None;
        } else if !inner.is_empty() {
            plain += line;
        }
        plain.push('\n');
    }
    (count > 1).then_some(plain)
}
