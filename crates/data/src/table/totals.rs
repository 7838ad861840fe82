//! Finds the last rows that sum up the others. They need labels unlike the other rows', and the sums or the means.

use super::numbers::Cell;
use super::pattern::{CellPattern, has_values};
use super::quoted;
use super::records::Record;
use fitscope_words::{Fault, fault, t};
use std::collections::BTreeSet;

const SUMS_AND_MEANS: &str = "total,totals,grand total,sum,mean,average,avg,all,overall,summe,gesamt,ergebnis,\
    gesamtergebnis,insgesamt,mittelwert,moyenne,somme,suma,totale,totaal,totalt,razem,średnia,celkem,toplam,yhteensä,\
    итого,всего,среднее,合計,合计,総計,总计,平均,합계";
/// These count only beside a sum or a mean, since Max is a name and SD a state.
const OTHER_SUMMARIES: &str =
    "median,std,std dev,stdev,sd,standard deviation,standard error,sem,variance,min,max,minimum,maximum,count";
/// A block of summaries has no more rows than this.
const MAX_SUMMARIES: usize = 10;

#[derive(Default)]
pub struct Totals {
    /// Where they begin, and whether they are proved.
    pub last: Option<(usize, bool)>,
    pub doubt: Option<Fault>,
}

fn label(record: &Record) -> &str {
    record.cells.iter().find(|cell| !cell.is_empty()).unwrap_or_default()
}

/// As “Total”, “Std. Dev.” or “Mean (n = 3)” is.
fn is_named(record: &Record, names: &str) -> bool {
    let words = label(record).split(['(', ':']).next().unwrap_or_default().replace('.', "").to_lowercase();
    names.split(',').any(|name| name == words.trim())
}

/// Whether the cell is the sum or the mean of the same column of `rows`, under either decimal mark.
fn sums_up(text: &str, column: usize, rows: &[Record], may_be_rounded: bool) -> bool {
    let Cell::Number(readings) = Cell::of(text) else { return false };
    let holds = |way: usize, own: f64| {
        let value = |record: &Record| match Cell::of(record.cells.get(column).filter(|_| !record.is_comment)?) {
            Cell::Number(readings) => readings[way].or(readings[1 - way]),
            Cell::Missing | Cell::Date(_) | Cell::Text => None,
        };
        let values: Vec<f64> = rows.iter().filter_map(value).collect();
        let (count, sum) = (values.len() as f64, values.iter().sum::<f64>());
        // A spreadsheet adds up more digits than it shows.
        let fraction = text.rsplit_once(['.', ','][way]).map_or("", |(_, rest)| rest);
        let unit = 0.1f64.powi(fraction.chars().take_while(char::is_ascii_digit).count() as i32);
        let most = if may_be_rounded {
            f64::MAX
        } else if unit < 1.0 {
            0.002 * own.abs()
        } else {
            0.0
        };
        let is_near = |expected: f64, room: f64| (own - expected).abs() <= room.min(most) + 1e-12 * own.abs();
        let varies = values.iter().any(|&value| value != own && value != 0.0);
        count > 1.0 && varies && (is_near(sum, unit * count.sqrt()) || is_near(sum / count, unit))
    };
    readings.into_iter().enumerate().any(|(way, own)| own.is_some_and(|own| holds(way, own)))
}

struct Candidate<'a> {
    record: &'a Record,
    /// Those that it would sum up.
    rows: &'a [Record],
    pattern: &'a CellPattern,
}

impl Candidate<'_> {
    /// For each of its first few numbers, whether it is a sum or a mean.
    fn matches(&self) -> impl Iterator<Item = bool> {
        let may_be_rounded = is_named(self.record, SUMS_AND_MEANS);
        let cells = self.record.cells.iter().enumerate().filter(|(_, cell)| matches!(Cell::of(cell), Cell::Number(_)));
        cells.take(8).map(move |(column, cell)| sums_up(cell, column, self.rows, may_be_rounded))
    }

    /// A summary's name, a word where the other rows have a number, or nothing where they all have a name.
    fn stands_out(&self) -> bool {
        let first = &self.record.cells[0];
        let is_word = |(cell, is_numeric): (&str, &bool)| *is_numeric && Cell::of(cell) == Cell::Text;
        let is_marked = is_named(self.record, SUMS_AND_MEANS)
            || is_named(self.record, OTHER_SUMMARIES)
            || self.record.cells.iter().zip(&self.pattern.is_numeric).any(is_word)
            || first.is_empty();
        is_marked && self.rows.iter().all(|row| &row.cells[0] != first)
    }

    fn is_proof(&self) -> bool {
        match self.record.cells[0].is_empty() && !is_named(self.record, SUMS_AND_MEANS) {
            true => self.rows.len() > 2 && self.matches().all(|holds| holds),
            false => !is_named(self.record, OTHER_SUMMARIES) && self.matches().any(|holds| holds),
        }
    }

    fn is_doubtful(&self) -> bool {
        let has_name = Cell::of(label(self.record)) == Cell::Text;
        let sums_all = || self.rows.len() > 2 && self.matches().all(|holds| holds);
        is_named(self.record, SUMS_AND_MEANS) && self.stands_out() || has_name && sums_all()
    }
}

pub fn find(all: &[Record], pattern: &CellPattern) -> Totals {
    let mut last: Vec<usize> = (1..all.len()).rev().filter(|&row| has_values(&all[row])).take(MAX_SUMMARIES).collect();
    last.reverse();
    let candidate = |row: usize, end: usize| Candidate { record: &all[row], rows: &all[..end], pattern };
    let is_block = |&first: &usize| {
        let block = || last[first..].iter().map(|&row| candidate(row, last[first]));
        let labels: BTreeSet<&str> = block().map(|own| label(own.record)).collect();
        labels.len() == block().count() && block().all(|own| own.stands_out()) && block().any(|own| own.is_proof())
    };
    if let Some(first) = (0..last.len()).find(is_block) {
        return Totals { last: Some((last[first], true)), doubt: None };
    }
    let doubt = |record: &Record, advice: &str| {
        Some(fault!("totals-line-may-sum", line = record.line, record = quoted(label(record)), advice))
    };
    let is_doubtful = |&row: &usize| {
        let rest = || last.iter().filter(|&&own| own >= row);
        rest().count() > 1 && rest().all(|&own| is_named(&all[own], OTHER_SUMMARIES))
            || (Some(&row) == last.last() || is_named(&all[row], SUMS_AND_MEANS)) && candidate(row, row).is_doubtful()
    };
    let comes_again = |&row: &usize| all[row + 1..].iter().any(|other| label(other) == label(&all[row]));
    if let Some(row) = last.iter().copied().find(|row| !comes_again(row) && is_doubtful(row)) {
        return Totals { last: Some((row, false)), doubt: doubt(&all[row], t!("totals-if-table-ends")) };
    }
    match all.split_first() {
        Some((record, rows)) if (Candidate { record, rows, pattern }).is_doubtful() => {
            Totals { last: None, doubt: doubt(record, t!("totals-if-does-remove")) }
        }
        Some(_) | None => Totals::default(),
    }
}
