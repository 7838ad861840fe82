//! A column as numbers that a model can use: text as indicators, and dates in a unit that suits their span.

use fitscope_data::table::dates::{self, DAY};
use fitscope_data::table::{Column, Values, quoted};
use fitscope_numeric::stats::{extent, pick};

/// A name, and a value for each row.
pub type Named = (String, Vec<f64>);

/// Both in milliseconds.
struct Elapsed {
    start: f64,
    unit: f64,
    /// “days since 2024-03-01”
    words: String,
}

/// `None` from two years, where decimal years are easier to read.
fn elapsed(years: &[f64]) -> Option<Elapsed> {
    let (first, last) = extent(years).map(|(first, last)| (dates::milliseconds(first), dates::milliseconds(last)))?;
    let (seconds, name) = match (last - first) / (1000.0 * DAY) {
        730.0.. => return None,
        2.0.. | 0.0 => (DAY, "days"),
        0.125.. => (3600.0, "hours"),
        _ => (1.0, "seconds"),
    };
    let unit = 1000.0 * seconds;
    let start = (first / unit).floor() * unit;
    Some(Elapsed { start, unit, words: format!("{name} since {}", dates::written(start)) })
}

/// In sorted order.
fn levels_in<'a>(column: &'a Column, rows: &[usize]) -> Vec<&'a String> {
    column.profile.levels.iter().filter(|level| rows.iter().copied().any(column.equals(level))).collect()
}

/// Text gives an indicator for each of its values but the first.
pub fn columns(column: &Column, rows: &[usize]) -> Vec<Named> {
    let Values::Numbers(numbers) = &column.values else {
        let indicator = |level: &String| {
            (
                format!("{} = {level}", column.name),
                rows.iter().copied().map(column.equals(level)).map(f64::from).collect(),
            )
        };
        return levels_in(column, rows).into_iter().skip(1).map(indicator).collect();
    };
    let values = pick(numbers, rows);
    vec![match column.is_dates.then(|| elapsed(&values)).flatten() {
        Some(Elapsed { start, unit, words }) => (
            format!("{} ({words})", column.name),
            values.into_iter().map(|year| (dates::milliseconds(year) - start) / unit).collect(),
        ),
        None => (column.name.clone(), values),
    }]
}

/// What becomes of the column, unless it stays as it is.
pub fn note(column: &Column, rows: &[usize]) -> Option<String> {
    let name = quoted(&column.name);
    let Values::Numbers(numbers) = &column.values else {
        let levels = levels_in(column, rows);
        return Some(format!(
            "{name} becomes a column of 0 and 1 for each of its values but {}.",
            quoted(levels.first()?)
        ));
    };
    let unit = || elapsed(&pick(numbers, rows)).map_or("decimal years".into(), |elapsed| elapsed.words);
    column.is_dates.then(|| format!("The dates in {name} become {}.", unit()))
}
