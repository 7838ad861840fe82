//! Finds the rows that sum up the others, by their labels or by their values.

use super::numbers::Cell;
use super::pattern::{CellPattern, has_values};
use super::quoted;
use super::records::Record;

const SUMMARIES: &str = "total,totals,grand total,sum,mean,average,avg,median,std,std dev,stdev,sd,standard deviation,\
    standard error,sem,variance,min,max,minimum,maximum,count,summe,gesamt,ergebnis,gesamtergebnis,insgesamt,mittelwert,moyenne";
/// A block of summaries has no more rows than this.
const MAX_SUMMARIES: usize = 10;

fn label(record: &Record) -> &str {
    record.cells.iter().find(|cell| !cell.is_empty()).unwrap_or_default()
}

/// As “Total”, “Std. Dev.” or “Mean (n = 3)” is.
fn is_labelled(record: &Record) -> bool {
    let words = || label(record).split(['(', ':']).next().unwrap_or_default().replace('.', "");
    label(record).starts_with(char::is_alphabetic) && {
        let words = words();
        SUMMARIES.split(',').any(|word| word.eq_ignore_ascii_case(words.trim()))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Aggregate {
    Sum,
    Mean,
}

/// What the cell is to the same column of `rows`, under either decimal mark.
fn summary_of(text: &str, column: usize, rows: &[Record]) -> Option<Aggregate> {
    let Cell::Number(readings) = Cell::of(text) else { return None };
    readings.into_iter().enumerate().find_map(|(way, own)| {
        let value = |record: &Record| match Cell::of(record.cells.get(column).filter(|_| !record.is_comment)?) {
            Cell::Number(readings) => readings[way].or(readings[1 - way]),
            Cell::Missing | Cell::Date(_) | Cell::Text => None,
        };
        let (own, values): (f64, Vec<f64>) = (own?, rows.iter().filter_map(value).collect());
        let (count, sum) = (values.len() as f64, values.iter().sum::<f64>());
        // A spreadsheet adds up more digits than it shows.
        let decimals = text
            .rsplit_once(['.', ','][way])
            .map_or(0, |(_, rest)| rest.chars().take_while(char::is_ascii_digit).count());
        let unit = if decimals == 0 { 0.0 } else { 0.1f64.powi(decimals as i32) };
        let is_near =
            |expected: f64, room: f64| (own - expected).abs() <= room.min(0.002 * own.abs()) + 1e-12 * own.abs();
        match values[..] {
            [first, ..] if values.contains(&own) && (own == sum || values.iter().all(|&value| value == first)) => None,
            [_, _, ..] if is_near(sum, unit * count.sqrt()) => Some(Aggregate::Sum),
            [_, _, ..] if is_near(sum / count, unit) => Some(Aggregate::Mean),
            _ => None,
        }
    })
}

/// Whether the row's values sum up `rows`, past what chance would give.
fn sums_up(record: &Record, rows: &[Record], pattern: &CellPattern, follows_total: bool) -> bool {
    let cell = |column: usize| record.cells.get(column).unwrap_or_default();
    let numeric = || (0..pattern.width).filter(|&column| pattern.is_numeric[column]);
    let summaries = numeric()
        .filter(|&column| Cell::of(cell(column)).is_value())
        .map(|column| summary_of(cell(column), column, rows));
    // A word where the other rows have a number marks the row out.
    let is_marked = numeric().any(|column| Cell::of(cell(column)) == Cell::Text);
    if is_marked || follows_total {
        return summaries.take(8).flatten().next().is_some();
    }
    let Some(summaries) = summaries.collect::<Option<Vec<_>>>() else { return false };
    let sums = summaries.iter().filter(|&&summary| summary == Aggregate::Sum).count();
    let has_own_name = !Cell::of(cell(0)).is_value() && rows.iter().all(|row| &row.cells[0] != cell(0));
    match has_own_name {
        true => rows.len() >= 3 && (sums >= 1 || summaries.len() >= 3) || sums >= 2 && rows.len() == 2,
        false => rows.len() >= 3 && sums >= 2,
    }
}

/// Where the rows that sum up the others begin, and a doubt about a row that may.
pub fn find(all: &[Record], pattern: &CellPattern) -> (usize, Option<String>) {
    let filled: Vec<usize> = (0..all.len()).rev().filter(|&row| has_values(&all[row])).take(4).collect();
    let starts_block = |&position: &usize| {
        let rows = &all[..filled[position]];
        let is_summary = |&row: &usize| is_labelled(&all[row]) || sums_up(&all[row], rows, pattern, row > rows.len());
        !is_labelled(&all[filled[position]]) && filled[..=position].iter().rev().all(is_summary)
    };
    let by_value = (0..filled.len()).rev().find(starts_block).map(|position| filled[position]);
    let (start, doubt) = by_label(&all[..by_value.unwrap_or(all.len())]);
    let on_top = all.split_first().filter(|(first, _)| start > 3 && Cell::of(label(first)) == Cell::Text);
    let on_top = on_top.filter(|(first, rest)| sums_up(first, &rest[..start - 1], pattern, false)).map(|(first, _)| {
        format!(
            "Line {}, {}, seems to sum up the rows below it. If so, remove it from the file.",
            first.line,
            quoted(label(first))
        )
    });
    (start, doubt.or(on_top))
}

fn by_label(all: &[Record]) -> (usize, Option<String>) {
    let Some(first) = all.iter().position(|record| is_labelled(record) && has_values(record)) else {
        return (all.len(), None);
    };
    let rest: Vec<&Record> = all[first..].iter().filter(|record| has_values(record)).collect();
    // Among the data, “average” or “max” is a category like any other, and a sorted table can end in it.
    let is_block = first > 0 && rest.len() <= MAX_SUMMARIES && rest.iter().all(|record| is_labelled(record));
    if is_block && !rest.windows(2).any(|pair| label(pair[0]) == label(pair[1])) {
        return (first, None);
    }
    let is_repeated = rest[1..].iter().any(|record| label(record) == label(rest[0]));
    let doubt = (is_block || rest.len() <= MAX_SUMMARIES.min(first) && !is_repeated).then(|| {
        format!(
            "Line {}, {}, is kept as data, because other rows follow it. If they sum up the table, remove them from the file.",
            rest[0].line,
            quoted(label(rest[0]))
        )
    });
    (all.len(), doubt)
}
