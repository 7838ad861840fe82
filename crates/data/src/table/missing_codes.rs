//! Numbers such as −99.99 that stand for a missing value.

use super::{ColumnKind, Table, quoted};
use fitscope_numeric::digits::{grouped, typable, typeset};
use fitscope_numeric::stats::extent;
use fitscope_words::fault;

/// Nines, or what a 16-bit integer or a climate model puts in an empty place.
fn looks_like_code(value: f64) -> bool {
    let size = value.abs();
    let is_nines =
        size.to_string().chars().all(|character| "9.".contains(character)) && (value <= -9.0 || value >= 99.0);
    is_nines
        || [32767.0, 32768.0, 65535.0, 1e20, 1e30, 1e36, 9.96921e36].contains(&size)
        || [-888.0, -8888.0, -777.0, -7777.0].contains(&value)
}

/// The least or the greatest value, if it looks like a code and lies far from the rest.
fn likely_code(numbers: &[f64]) -> Option<f64> {
    let (least, greatest) = extent(numbers)?;
    [least, greatest].into_iter().filter(|&value| looks_like_code(value)).find(|&code| {
        let rest: Vec<f64> = numbers
            .iter()
            .copied()
            .filter(|&value| value != code && !(looks_like_code(value) && (value == least || value == greatest)))
            .collect();
        extent(&rest).is_some_and(|(low, high)| {
            // 9 and 99 are common enough as true values.
            let room = if code.abs() < 99.5 { 2.0 } else { 1.0 } * (high - low);
            (low - code).max(code - high) > room || code < 0.0 && low >= 0.0
        })
    })
}

pub fn warn(table: &mut Table) {
    let mut named = Vec::new();
    for column in table.columns.iter().filter(|column| column.kind == ColumnKind::Number) {
        let numbers = &column.values;
        let Some(code) = likely_code(numbers) else { continue };
        // One code may be all over the table, and is worth one warning.
        if !named.contains(&code) {
            named.push(code);
            table.doubts.push(fault!(
                "missing-codes-far-from-other",
                name = quoted(&column.name),
                code = typeset(&typable(code)),
                count = grouped(numbers.iter().filter(|&&value| value == code).count())
            ));
        }
        table.likely_code.get_or_insert(code);
    }
}
