//! Finds the header and the rows of data among titles, comments, units and footers.

use super::numbers::Cell;
use super::records::Record;
use super::{Separator, quoted};
use crate::numeric::digits::counted;

const SAMPLE: usize = 1000;
const SUMMARIES: &str = "total,totals,grand total,sum,mean,average,avg,median,std,std dev,stdev,sd,min,max,count,summe,gesamt,mittelwert,moyenne";
const UNITS: &str = "s ms min h d yr m cm mm km kg g mg l ml n j w v mv a ma k c hz pa kpa mol ppm rad deg mph usd eur - unit units \
    seconds minutes hours days years metres meters grams kilograms litres liters volts amps degrees celsius kelvin percent dollars";

pub struct Body {
    /// One for each column; empty where there is none.
    pub names: Vec<String>,
    pub has_header: bool,
    pub rows: Vec<Record>,
    pub notes: Vec<String>,
    pub doubts: Vec<String>,
}

/// The larger, of two that are as common.
pub fn commonest(widths: impl Iterator<Item = usize>) -> usize {
    let mut counts: Vec<usize> = Vec::new();
    for width in widths {
        counts.resize(counts.len().max(width + 1), 0);
        counts[width] += 1;
    }
    (0..counts.len()).max_by_key(|&width| counts[width]).unwrap_or(0)
}

fn has_values(record: &Record) -> bool {
    !record.is_comment && record.cells.iter().any(|cell| Cell::of(cell).is_value())
}

fn filled(record: &Record) -> usize {
    record.cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// What most rows of data look like.
struct Pattern {
    width: usize,
    filled: usize,
    is_numeric: Vec<bool>,
}

impl Pattern {
    fn of(records: &[Record]) -> Self {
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

    fn fits(&self, record: &Record) -> bool {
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
    fn names(&self, record: &Record, separator: Separator) -> Option<Vec<String>> {
        let mut names: Vec<String> = record
            .cells
            .iter()
            .map(|cell| cell.trim_start_matches('\'').split_whitespace().collect::<Vec<_>>().join(" "))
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

fn is_bracketed(text: &str) -> bool {
    text.starts_with(['(', '[']) && text.ends_with([')', ']'])
}

/// Units, or the rule under a header.
fn is_units(record: &Record) -> bool {
    let is_unit = |cell: &&str| {
        let is_rule = cell.chars().all(|sign| "-=:".contains(sign));
        is_rule
            || is_bracketed(cell)
            || cell.len() < 9 && cell.contains(['/', '°', '%', '^', '²', 'µ', '$', '€'])
            || UNITS.split(' ').any(|unit| unit.eq_ignore_ascii_case(cell))
    };
    let units = record.cells.iter().filter(|cell| !cell.is_empty()).filter(is_unit).count();
    2 * units >= filled(record) && record.cells.iter().all(|cell| cell == "1" || !Cell::of(cell).is_value())
}

/// pandas names its columns 0, 1, 2, … after an empty corner.
fn is_numbered(record: &Record) -> bool {
    record.cells.len() > 2
        && record.cells[0].is_empty()
        && record.cells.iter().skip(1).zip(0..).all(|(cell, number)| cell.parse() == Ok(number))
}

/// A name and then years in order, as over a wide table.
fn names_years(record: &Record) -> bool {
    let years: Option<Vec<u32>> =
        record.cells.iter().skip(1).map(|cell| cell.parse().ok().filter(|year| (1500..2200).contains(year))).collect();
    Cell::of(&record.cells[0]) == Cell::Text
        && years.is_some_and(|years| years.len() > 1 && years.is_sorted_by(|a, b| a < b))
}

fn lines(records: &[Record]) -> String {
    let numbers: Vec<String> = records.iter().take(5).map(|record| record.line.to_string()).collect();
    format!(
        "line{} {}{}",
        if records.len() > 1 { "s" } else { "" },
        numbers.join(", "),
        if records.len() > 5 { ", …" } else { "" }
    )
}

pub fn find(mut records: Vec<Record>, separator: Separator, header: Option<bool>) -> Result<Body, String> {
    let pattern = Pattern::of(&records);
    let mut start = records
        .iter()
        .position(|record| pattern.fits(record) && !is_numbered(record))
        .ok_or("No row of numbers was found, so this is not a table of data.")?;
    // First rows with a gap or a slip in them still belong to the data.
    let is_flawed = |record: &Record| has_values(record) && !is_numbered(record) && !is_units(record);
    let above = records[..start].iter().rposition(|record| !is_flawed(record));
    match above.filter(|&row| pattern.names(&records[row], separator).is_some() && !records[row].is_comment) {
        Some(row) => start = row + 1,
        None => {
            start -= records[..start]
                .iter()
                .rev()
                .take_while(|record| {
                    !record.is_comment
                        && record.cells.iter().all(|cell| Cell::of(cell) != Cell::Text)
                        && !is_numbered(record)
                })
                .count()
        }
    }

    let mut candidates: Vec<(usize, Vec<String>)> =
        (0..start).rev().take(30).filter_map(|row| Some((row, pattern.names(&records[row], separator)?))).collect();
    if candidates.iter().any(|(row, _)| !records[*row].is_comment) {
        candidates.retain(|(row, _)| !records[*row].is_comment);
    }
    let has_units =
        candidates.len() > 1 && candidates[1].0 + 1 == candidates[0].0 && is_units(&records[candidates[0].0]);
    let mut found = candidates
        .into_iter()
        .nth(usize::from(has_units))
        .filter(|(row, _)| header != Some(false) && (!records[*row].is_comment || row + 3 >= start));
    let mut doubts = Vec::new();
    let has_years = found.is_none()
        && header.is_none()
        && names_years(&records[start])
        && !records.get(start + 1).is_some_and(names_years);
    doubts.extend(has_years.then(|| {
        format!(
            "The years on line {} are taken as the header. If they are data, set Header to None.",
            records[start].line
        )
    }));
    if found.is_none() && header == Some(true) || has_years {
        found = Some((start, records[start].cells.iter().map(Into::into).collect()));
        start += 1;
    }

    let all = records.split_off(start);
    let heading = found.as_ref().map(|(row, _)| records.remove(*row));
    let mut names = found.map(|(_, names)| names).unwrap_or_default();
    let mut notes = Vec::new();
    if !records.is_empty() {
        notes.push(format!("Passed over titles, comments or units above the data: {}.", lines(&records)));
    }
    let is_short = heading.is_some() && names.len() + 1 == pattern.width;
    if is_short && (separator == Separator::Spaces || has_row_names(&all)) {
        names.insert(0, String::new());
    }
    let width =
        if heading.is_some() { pattern.width.max(names.len()) } else { widest_common(&all, pattern.width, separator) };
    names.resize(width, String::new());
    let last = all.iter().rposition(has_values).unwrap_or(0);
    let is_other_header = |record: &&Record| {
        let is_words = !record.is_comment && record.cells.iter().all(|cell| Cell::of(cell) == Cell::Text);
        is_words && record.cells.len() == width && heading.as_ref().is_none_or(|own| own.cells != record.cells)
    };
    doubts.extend(all[..last].iter().find(is_other_header).map(|record| {
        format!("Line {} looks like the header of a second table, whose rows are joined to the first. If so, save each table on its own.", record.line)
    }));
    let rows = sift(all, width, separator, &mut notes);
    if rows.is_empty() {
        Err("This table has a header but no rows of data.".into())
    } else {
        Ok(Body { names, has_header: heading.is_some(), rows, notes, doubts })
    }
}

/// Without a header, a last column that is often empty still counts.
fn widest_common(rows: &[Record], width: usize, separator: Separator) -> usize {
    let longer = commonest(
        rows.iter().filter(|record| !record.is_comment && record.cells.len() > width).map(|record| record.cells.len()),
    );
    let count = rows.iter().filter(|record| record.cells.len() == longer).count();
    if separator != Separator::Spaces && count > 1 && 5 * count >= rows.len() { longer.max(width) } else { width }
}

/// Whether the first cells count up, as R's and pandas' row names do, or are all text.
pub fn has_row_names(rows: &[Record]) -> bool {
    let firsts = || rows.iter().filter(|record| !record.is_comment).map(|record| &record.cells[0]);
    let numbers: Option<Vec<u64>> = firsts().map(|cell| cell.parse().ok()).collect();
    numbers.map_or_else(
        || firsts().all(|cell| Cell::of(cell) == Cell::Text),
        |numbers| numbers.first().is_some_and(|&first| first < 100) && numbers.is_sorted_by(|a, b| a < b),
    )
}

fn sift(all: Vec<Record>, width: usize, separator: Separator, notes: &mut Vec<String>) -> Vec<Record> {
    let reasons = [
        "that is a comment or holds no number",
        "with another number of cells than the rest",
        "that sums up the others",
    ];
    let (mut rows, mut left_out) = (Vec::new(), [const { Vec::new() }; 3]);
    let is_labelled = |record: &Record| {
        let first = record.cells.iter().find(|cell| !cell.is_empty()).unwrap_or_default();
        SUMMARIES.split(',').any(|word| word.eq_ignore_ascii_case(first.trim_end_matches([':', '.'])))
    };
    // Among the data, “average” or “max” is a category like any other.
    let end = all
        .iter()
        .rposition(|record| has_values(record) && !is_labelled(record))
        .filter(|&last| !all[..last].iter().any(is_labelled));
    for (row, record) in all.into_iter().enumerate() {
        let is_summary = end.is_some_and(|last| row > last);
        let is_empty = || {
            !record.is_comment
                && record.cells.iter().all(|cell| Cell::of(cell) == Cell::Missing)
                && record.cells.len() == width
        };
        match record.cells.len() {
            _ if !has_values(&record) && !is_empty() => left_out[0].push(record),
            count if count > width || count < width && separator == Separator::Spaces => left_out[1].push(record),
            _ if is_summary => left_out[2].push(record),
            _ => rows.push(record),
        }
    }
    for (records, reason) in left_out.iter().zip(reasons).filter(|(records, _)| !records.is_empty()) {
        let example = quoted(&records[0].cells.iter().take(8).collect::<Vec<_>>().join(" "));
        notes.push(format!(
            "Left out {} ({}), such as {example}: a row {reason}.",
            counted(records.len(), "row"),
            lines(records)
        ));
    }
    rows
}
