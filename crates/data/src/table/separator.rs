//! Finds what separates a table's cells.

use super::Separator;
use super::numbers::Cell;
use super::pattern::commonest;
use super::records::{Record, split};
use fitscope_choice::Choice;

const SAMPLE_LINES: usize = 400;
const SAMPLE_BYTES: usize = 200_000;

/// Excel's `sep=;` line.
pub fn declared(text: &str) -> Option<Separator> {
    let character = *text.trim_start_matches('"').strip_prefix("sep=")?.as_bytes().first()?;
    Separator::ALL.iter().copied().find(|separator| separator.byte() == character)
}

/// Numbers that a wrong separator has left joined, such as the `5;1` in `0,5;1,2`.
fn is_glued(cell: &str) -> bool {
    cell.contains([';', '\t', ' ', ',', '|'])
        && cell.chars().all(|character| character.is_ascii_digit() || "+-−.,; \t|eE".contains(character))
        && Cell::of(cell) == Cell::Text
}

/// Higher is better: no numbers left joined, rows of one width, and two columns of numbers or at least one.
fn merit(sample: &str, separator: Separator) -> (bool, bool, usize) {
    // A stray quotation mark is reported later, and must not rule the separator out.
    let records = split(sample, separator, &|_| ())
        .or_else(|_| split(&sample.replace('"', ""), separator, &|_| ()))
        .unwrap_or_default();
    let values = |record: &Record| record.cells.iter().filter(|cell| Cell::of(cell).is_value()).count();
    let rows: Vec<&Record> = records.iter().filter(|record| !record.is_comment && values(record) > 0).collect();
    let share =
        |test: &dyn Fn(&Record) -> bool| rows.iter().filter(|record| test(record)).count() as f64 / rows.len() as f64;
    let width = commonest(rows.iter().map(|record| record.cells.len()));
    let numbers = [0, 1].into_iter().filter(|&fewer| share(&|record| values(record) > fewer) >= 0.4).count();
    let is_clean =
        share(&|record| record.cells.iter().any(is_glued)) < 0.3 && rows.iter().any(|record| record.cells.len() > 1);
    (
        is_clean,
        share(&|record| record.cells.len() <= width) >= 0.6 || separator != Separator::Spaces && is_clean,
        numbers,
    )
}

/// The end of a long file, which is past its titles and comments.
fn sample(text: &str) -> &str {
    let text = text.trim_end_matches(['\n', ' ', '\t', ',', ';']);
    let earliest = text.ceil_char_boundary(text.len().saturating_sub(SAMPLE_BYTES));
    let line_starts = text[earliest..].rmatch_indices('\n').map(|(at, _)| earliest + at + 1);
    let start = line_starts
        .take(SAMPLE_LINES)
        .enumerate()
        .last()
        .filter(|&(count, _)| earliest > 0 || count + 1 == SAMPLE_LINES);
    &text[start.map_or(earliest, |(_, at)| at)..]
}

pub fn guess(text: &str) -> Separator {
    let sample = sample(text);
    let present = Separator::ALL
        .iter()
        .copied()
        .filter(|&separator| sample.contains(char::from(separator.byte())) || separator == Separator::Spaces);
    present.rev().max_by_key(|&separator| merit(sample, separator)).unwrap_or(Separator::Comma)
}

/// Whether spaces do as well as commas: `10 120,5` is 10 and 120.5, or 10120 and 5.
pub fn spaces_rival_commas(text: &str) -> bool {
    let sample = sample(text);
    let is_spaced = |cell: &str| cell.contains(' ') && matches!(Cell::of(cell), Cell::Number(_));
    split(sample, Separator::Comma, &|_| ())
        .is_ok_and(|records| records.iter().any(|record| record.cells.iter().any(is_spaced)))
        && merit(sample, Separator::Spaces) >= merit(sample, Separator::Comma)
}

/// Lines such as `1,5` and `2,25` may be one column with decimal commas. If something points that way, this gives one
/// of them, and whether it is the likelier reading: under a single name, or among lines with no comma.
pub fn decimal_commas(text: &str) -> Option<(&str, bool)> {
    let is_number = |line: &str| matches!(Cell::of(line), Cell::Number([_, Some(_)])) && !line.contains([' ', '\t']);
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE_LINES).collect();
    let start = lines.iter().position(|line| is_number(line))?;
    let (name, rows) = (lines[..start].last(), &lines[start..]);
    let example = rows.iter().find(|line| line.contains(',') && is_number(line))?;
    let is_pair = |line: &&str| {
        line.contains(',') && !is_number(line) && line.split(',').all(|cell| Cell::of(cell.trim()) != Cell::Text)
    };
    if rows.iter().any(is_pair) || lines[..start].iter().any(|line| line.contains(',') && !line.contains(' ')) {
        return None;
    }
    let whole = rows.iter().filter(|line| !line.contains(',') && is_number(line)).count();
    let has_padding = rows.iter().any(|line| line.split_once(",0").is_some_and(|(_, rest)| !rest.is_empty()));
    match name.filter(|name| !name.starts_with(['#', '%'])) {
        Some(name) if name.contains(',') => None,
        Some(_) => Some((example, true)),
        None => (has_padding || whole > 0).then_some((example, has_padding || 5 * whole >= rows.len())),
    }
}
