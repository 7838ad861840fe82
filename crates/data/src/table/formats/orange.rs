//! Orange's headers: names, types and roles on three lines, or on one as in `cD#species`.

use super::super::body::Body;
use super::super::numbers::Cell;
use super::super::records::Record;
use super::super::{ColumnKind, ColumnRole, Declared};

const NUMERIC: [&str; 5] = ["continuous", "c", "numeric", "time", "t"];
const DISCRETE: [&str; 3] = ["discrete", "d", "categorical"];
const TEXT: [&str; 3] = ["string", "s", "text"];
const ROLES: [&str; 8] = ["class", "c", "meta", "m", "ignore", "i", "weight", "w"];

fn declared(is_category: bool, is_target: bool, is_aside: bool) -> Declared {
    let role = match (is_target, is_aside) {
        (true, _) => ColumnRole::Target,
        (false, true) => ColumnRole::Aside,
        (false, false) => ColumnRole::Unknown,
    };
    Declared { kind: is_category.then_some(ColumnKind::Category), role }
}

fn three_lines(records: &[Record]) -> Option<(Vec<(String, Declared)>, usize)> {
    let [names, types, next, ..] = records else { return None };
    let is_keyword = |cell: &str| NUMERIC.contains(&cell) || DISCRETE.contains(&cell) || TEXT.contains(&cell);
    // A discrete type may be a list of its values.
    let is_types = types.cells.iter().any(is_keyword)
        && types.cells.iter().all(|cell| is_keyword(cell) || cell.is_empty() || cell.contains(' '));
    let is_blank = next.line > types.line + 1;
    let is_roles =
        next.cells.iter().flat_map(str::split_whitespace).all(|word| ROLES.contains(&word) || word.contains('='));
    let is_named = names.cells.len() >= types.cells.len() && !names.cells.iter().any(|name| Cell::of(name).is_value());
    // Without roles, single letters are as likely to be units.
    let is_plain = is_blank && types.cells.iter().any(|cell| is_keyword(cell) && cell.len() > 1 || cell == "c")
        || !is_blank && is_roles;
    let column = |(index, name): (usize, &str)| {
        let (kind, roles) = (
            types.cells.get(index).unwrap_or_default(),
            next.cells.get(index).filter(|_| !is_blank).unwrap_or_default(),
        );
        let has = |words: &[&str]| roles.split_whitespace().any(|role| words.contains(&role));
        let is_category = DISCRETE.contains(&kind) || kind.contains(' ');
        (name.into(), declared(is_category, has(&ROLES[..2]), has(&ROLES[2..])))
    };
    (is_types && is_named && is_plain)
        .then(|| (names.cells.iter().enumerate().map(column).collect(), 3 - usize::from(is_blank)))
}

fn one_line(records: &[Record]) -> Option<(Vec<(String, Declared)>, usize)> {
    let flagged = |cell: &str| {
        let (flags, name) = cell.split_once('#')?;
        let is_flags = (1..=2).contains(&flags.len()) && flags.chars().all(|flag| "cmiwCDTS".contains(flag));
        let declared = declared(flags.contains('D'), flags.contains('c'), flags.contains(['m', 'i', 'w']));
        (is_flags && !name.is_empty()).then(|| (name.to_owned(), declared))
    };
    let cells = &records.first().filter(|_| records.len() > 1)?.cells;
    let column = |cell: &str| flagged(cell).unwrap_or((cell.into(), Declared::default()));
    let is_header =
        cells.iter().any(|cell| flagged(cell).is_some()) && !cells.iter().any(|cell| Cell::of(cell).is_value());
    is_header.then(|| (cells.iter().map(column).collect(), 1))
}

/// Gives the records back if they have no such header, or do not suit it.
pub fn read(mut records: Vec<Record>) -> Result<Body, Vec<Record>> {
    let suits = |(columns, height): &(Vec<_>, usize)| {
        records.len() > *height && records.iter().all(|record| record.cells.len() <= columns.len())
    };
    let Some((columns, height)) = three_lines(&records).or_else(|| one_line(&records)).filter(suits) else {
        return Err(records);
    };
    let is_weight = |cell: &str| ["weight", "w"].contains(&cell) && height == 3 || cell.starts_with("w#");
    let has_weights = records[height - 1].cells.iter().any(is_weight);
    let notes = has_weights.then(|| super::NO_WEIGHTS.into()).into_iter().collect();
    Ok(Body { notes, ..super::body("Orange", columns, records.split_off(height)) })
}
