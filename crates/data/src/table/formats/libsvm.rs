//! libsvm's sparse format: a target, and then `index:value` for each input that is not 0.

use super::super::body::Body;
use super::super::records::Record;
use super::super::{ColumnRole, Declared, check_shape, quoted};
use fitscope_words::{Fault, fault};

type SparseRow<'a> = (&'a str, Vec<(usize, &'a str)>);

fn row(line: &str) -> Option<SparseRow<'_>> {
    let mut words = line.split('#').next()?.split_whitespace().filter(|word| !word.starts_with("qid:"));
    let target = words.next().filter(|target| target.parse::<f64>().is_ok())?;
    let entries = words.map(|word| {
        let (index, value) = word.split_once(':').filter(|(_, value)| value.parse::<f64>().is_ok())?;
        Some((index.parse().ok()?, value))
    });
    Some((target, entries.collect::<Option<_>>()?))
}

fn table(text: &str) -> Result<Body, Fault> {
    check_shape(super::lines(text, '#').count(), 1)?;
    let parse = |(text, line): (_, u64)| {
        let fault = || fault!("libsvm-line-libsvm-file", line, text = quoted(text));
        row(text).map(|row| (row, line)).ok_or_else(fault)
    };
    let rows: Vec<(SparseRow, u64)> = super::lines(text, '#').map(parse).collect::<Result<_, _>>()?;
    let indices = || rows.iter().flat_map(|((_, entries), _)| entries).map(|entry| entry.0);
    let (first, last) = (indices().min().unwrap_or(1).min(1), indices().max().unwrap_or(1));
    check_shape(rows.len(), (last - first).saturating_add(2))?;
    let record = |((target, entries), line): &(SparseRow, u64)| {
        let mut cells = vec!["0"; last - first + 1];
        entries.iter().for_each(|&(index, value)| cells[index - first] = value);
        cells.push(target);
        Record { line: *line, cells: cells.into(), is_comment: false }
    };
    let inputs = (1..=last - first + 1).map(|number| (format!("x{number}"), Declared::default()));
    let target = ("y".into(), Declared { kind: None, role: ColumnRole::Target });
    Ok(super::body("libsvm", inputs.chain([target]).collect(), rows.iter().map(record).collect()))
}

/// `None` for any other format.
pub fn read(text: &str) -> Option<Result<Body, Fault>> {
    let first: Vec<SparseRow> = super::lines(text, '#').take(50).map_while(|(line, _)| row(line)).collect();
    // `3 10:30` is a number and a time of day.
    let is_time = |&(hour, minute): &(usize, &str)| {
        hour <= 24 && minute.len() == 2 && minute.parse::<u8>().is_ok_and(|minute| minute < 60)
    };
    (!first.iter().flat_map(|(_, entries)| entries).all(is_time)).then(|| table(text))
}
