//! Finds the header and the rows of data among titles, comments, units and footers.

use super::numbers::Cell;
use super::pattern::{CellPattern, commonest, filled, has_values, is_bracketed};
use super::records::{Record, lines};
use super::{Declared, Options, Separator, stray_rows, totals};
use fitscope_words::{Fault, fault, t};

use std::collections::BTreeSet;

const UNITS: &str = "s ms min h d yr m cm mm km kg g mg l ml n j w v mv a ma k c hz pa kpa mol ppm rad deg mph usd eur - unit units \
    seconds minutes hours days years metres meters grams kilograms litres liters volts amps degrees celsius kelvin percent dollars \
    sec secs mins hr hrs degc degf fahrenheit inch inches ft feet mi miles lb lbs pounds oz ounces euros newtons";

#[derive(Default)]
pub struct Body {
    /// One for each column; empty where there is none.
    pub names: Vec<String>,
    /// For each column, if the `format` says more of them.
    pub(super) declared: Vec<Declared>,
    pub format: Option<&'static str>,
    pub has_header: bool,
    pub kept_totals: Option<bool>,
    pub rows: Vec<Record>,
    pub notes: Vec<String>,
    pub doubts: Vec<Fault>,
}

/// Units, or the rule under a header.
fn is_units(record: &Record) -> bool {
    let is_unit = |cell: &&str| {
        let is_rule = cell.chars().all(|character| "-=:".contains(character));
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

/// Names and then years in order, as over a wide table.
fn names_years(record: &Record) -> bool {
    let names = record.cells.iter().take_while(|cell| cell.is_empty() || Cell::of(cell) == Cell::Text).count();
    let years: Option<Vec<u32>> = record.cells.iter().skip(names).map(year).collect();
    names > 0
        && years.is_some_and(|years| {
            years.len() > 1 && (years.is_sorted_by(|a, b| a < b) || years.is_sorted_by(|a, b| a > b))
        })
}

fn year(cell: &str) -> Option<u32> {
    cell.parse().ok().filter(|year| (1500..2200).contains(year))
}

pub fn find(mut records: Vec<Record>, separator: Separator, options: &Options) -> Result<Body, Fault> {
    let (pattern, header) = (CellPattern::of(&records), options.header);
    let mut start = records
        .iter()
        .position(|record| pattern.fits(record) && !is_numbered(record))
        .ok_or(fault!("body-no-row-numbers"))?;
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
    let has_units = candidates.len() > 1
        && candidates[1].0 + 1 == candidates[0].0
        && (header == Some(true) || is_units(&records[candidates[0].0]));
    let mut found = candidates
        .into_iter()
        .nth(usize::from(has_units))
        .filter(|(row, _)| header != Some(false) && (!records[*row].is_comment || row + 3 >= start));
    let mut doubts = Vec::new();
    let has_years = found.is_none()
        && header.is_none()
        && names_years(&records[start])
        && records.get(start + 1).and_then(|next| next.cells.iter().next_back()).and_then(year).is_none();
    doubts.extend(has_years.then(|| fault!("body-years-line-taken", line = records[start].line)));
    let is_mostly_numbers = |record: &&Record| {
        2 * record.cells.iter().filter(|cell| Cell::of(cell).is_value()).count() >= filled(record)
            && !is_numbered(record)
    };
    let numeric_header =
        found.as_ref().map(|(row, _)| &records[*row]).filter(|_| header.is_none()).filter(is_mostly_numbers);
    doubts.extend(numeric_header.map(|record| fault!("body-line-taken-header", line = record.line)));
    if found.is_none() && header == Some(true) || has_years {
        found = Some((start, records[start].cells.iter().map(Into::into).collect()));
        start += 1;
    }

    let all = records.split_off(start);
    let heading = found.as_ref().map(|(row, _)| records.remove(*row));
    let mut names = found.map(|(_, names)| names).unwrap_or_default();
    let mut notes = Vec::new();
    if !records.is_empty() {
        notes.push(t!("body-passed-over-titles", lines = lines(&records)));
    }
    let is_short = heading.is_some() && names.len() + 1 == pattern.width;
    if is_short && (separator == Separator::Spaces || has_row_names(&all)) {
        names.insert(0, String::new());
        if separator == Separator::Comma && Cell::of(&all[0].cells[0]).is_value() {
            doubts.push(fault!("body-rows-one-more"));
        }
    }
    let width =
        if heading.is_some() { pattern.width.max(names.len()) } else { widest_common(&all, pattern.width, separator) };
    names.resize(width, String::new());
    let last = all.iter().rposition(has_values).unwrap_or(0);
    let is_other_header = |record: &&Record| {
        let is_words = !record.is_comment && record.cells.iter().all(|cell| Cell::of(cell) == Cell::Text);
        is_words && record.cells.len() == width && heading.as_ref().is_none_or(|own| own.cells != record.cells)
    };
    doubts.extend(
        all[..last].iter().find(is_other_header).map(|record| fault!("body-line-looks-like", line = record.line)),
    );
    let totals = totals::find(&all, &pattern);
    let kept_totals = totals.last.map(|(_, is_proved)| options.keeps_totals.unwrap_or(!is_proved));
    let summaries = totals.last.filter(|_| kept_totals == Some(false)).map_or(all.len(), |(start, _)| start);
    doubts.extend(totals.doubt.filter(|_| options.keeps_totals.is_none()));
    let rows = stray_rows::sift(all, summaries, &CellPattern { width, ..pattern }, separator, &mut notes);
    if rows.is_empty() {
        Err(fault!("body-table-header-but"))
    } else {
        Ok(Body { names, has_header: heading.is_some(), kept_totals, rows, notes, doubts, ..Body::default() })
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

/// Whether the first cells are all text, or different whole numbers as R's and pandas' row names are. Years are data.
pub fn has_row_names(rows: &[Record]) -> bool {
    let firsts = || rows.iter().filter(|record| !record.is_comment).map(|record| &record.cells[0]);
    match firsts().map(|cell| cell.parse().ok()).collect::<Option<BTreeSet<u64>>>() {
        Some(numbers) => numbers.len() == firsts().count() && !firsts().all(|cell| year(cell).is_some()),
        None => firsts().all(|cell| Cell::of(cell) == Cell::Text),
    }
}
