//! Reads a table as people really save one, and says what it made of it.

mod body;
mod column;
mod convert;
pub mod dates;
pub mod file_kind;
mod formats;
mod missing_codes;
mod numbers;
mod pattern;
mod profile;
mod records;
mod separator;
mod stray_rows;
mod time_scale;
mod totals;

pub use column::{Column, ColumnKind, ColumnRole};
use fitscope_words::{Fault, Label, fault, label, t};
pub use numbers::as_text;
pub use profile::{ColumnProfile, MAX_LEVELS};
pub use time_scale::TimeScale;

use body::Body;
use fitscope_choice::choices;
use fitscope_numeric::digits::{grouped, with_decimal_mark};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

pub const MAX_BYTES: usize = 20 << 20;
pub const MAX_ROWS: usize = 100_000;
pub const MAX_COLUMNS: usize = 200;
pub const MAX_CELLS: usize = 2_000_000;
/// Titles, comments and footers may stand beside the rows that count.
pub const SPARE_ROWS: usize = 10_000;
pub const INVALID_BYTES: Label = label!("table-invalid-bytes");

choices! {
    /// In the order in which they are believed.
    Separator {
        Tab: "tab", t!("table-separator-tab");
        Semicolon: "semicolon", t!("table-semicolon");
        Bar: "bar", t!("table-vertical-bar");
        Comma: "comma", t!("table-comma");
        Spaces: "spaces", t!("table-spaces");
    }
}

choices! {
    Decimal {
        Point: "point", t!("table-point");
        Comma: "comma", t!("table-decimal-comma");
    }
}

choices! {
    DateOrder {
        DayFirst: "day-first", t!("table-day-first");
        MonthFirst: "month-first", t!("table-month-first");
    }
}

/// The user's corrections; `None` leaves a matter to the reader.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub separator: Option<Separator>,
    /// For numbers that can be read both ways.
    pub decimal: Option<Decimal>,
    pub dates: Option<DateOrder>,
    pub header: Option<bool>,
    /// Numbers that stand for a missing value.
    pub missing: Vec<f64>,
    /// Words that are values, although they usually stand for a missing one.
    pub not_missing: Vec<String>,
    /// By the column's name.
    pub kinds: Vec<(String, ColumnKind)>,
    /// Whether last rows that may sum up the others are data.
    pub keeps_totals: Option<bool>,
}

/// What a format such as ARFF says of a column.
#[derive(Clone, Copy, Default)]
struct Declared {
    kind: Option<ColumnKind>,
    role: ColumnRole,
}

/// Is told the share of the work that is done.
pub type OnProgress<'a> = &'a dyn Fn(f64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub columns: Vec<Column>,
    /// What was left out or converted.
    pub notes: Vec<String>,
    /// Readings that the file itself does not settle.
    pub doubts: Vec<Fault>,
    pub separator: Separator,
    pub has_header: bool,
    /// Whether some date could be day first or month first.
    pub has_ambiguous_dates: bool,
    /// If the last rows may sum up the others, whether they were kept.
    pub kept_totals: Option<bool>,
    /// A word among words that was taken for a missing value.
    pub missing_word: Option<String>,
    /// A number that seems to stand for a missing value.
    pub likely_code: Option<f64>,
    /// Its name, for a format that is not plain delimited text.
    pub format: Option<String>,
}

impl Table {
    pub fn rows(&self) -> usize {
        self.columns[0].values.len()
    }
}

pub fn check_size(bytes: usize) -> Result<(), Fault> {
    if bytes <= MAX_BYTES {
        Ok(())
    } else {
        let megabytes = format!("{:.1}", bytes as f64 / 1048576.0);
        Err(fault!("table-file-mb-which", size = with_decimal_mark(&megabytes)))
    }
}

/// The first limit that a table of this shape is past: the key of what is counted, and the most there may be.
pub fn passed_limit(rows: usize, columns: usize) -> Option<(&'static str, usize)> {
    let cells = rows.saturating_mul(columns);
    let limits = [("rows", rows, MAX_ROWS), ("columns", columns, MAX_COLUMNS), ("cells", cells, MAX_CELLS)];
    limits.into_iter().find(|(_, count, most)| count > most).map(|(what, _, most)| (what, most))
}

fn past_limit(what: &str, most: usize) -> Fault {
    fault!("table-table-past-limit", what, most = grouped(most))
}

fn check_cells(cells: usize) -> Result<(), Fault> {
    if cells <= MAX_CELLS { Ok(()) } else { Err(past_limit("cells", MAX_CELLS)) }
}

pub fn check_shape(rows: usize, columns: usize) -> Result<(), Fault> {
    passed_limit(rows, columns).map_or(Ok(()), |(what, most)| Err(past_limit(what, most)))
}

/// With the separator that was given, or else the likeliest.
fn parted(text: &str, options: &Options, progress: OnProgress) -> Result<(Separator, Body), Fault> {
    let by = |separator| {
        let body = match formats::orange::read(records::split(text, separator, progress)?) {
            Ok(body) => body,
            Err(records) => body::find(records, separator, options)?,
        };
        Ok((separator, body))
    };
    if let Some(given) = options.separator.or_else(|| separator::declared(text)) {
        return by(given);
    }
    let separator = separator::guess(text);
    if let Some((example, is_likelier)) = separator::decimal_commas(text).filter(|_| separator == Separator::Comma) {
        let (taken, mut body) = by(if is_likelier { Separator::Semicolon } else { Separator::Comma })?;
        body.doubts.push(match is_likelier {
            true => fault!("table-read-as-one-number", example = quoted(example)),
            false => fault!("table-read-as-two-numbers", example = quoted(example)),
        });
        return Ok((taken, body));
    }
    let likeliest = by(separator)?;
    match likeliest {
        (Separator::Comma, Body { has_header: false, .. }) if separator::spaces_rival_commas(text) => {
            let (taken, mut body) = by(Separator::Spaces).unwrap_or(likeliest);
            let doubt = fault!("table-cells-could-separated");
            body.doubts.extend((!body.has_header).then_some(doubt));
            Ok((taken, body))
        }
        _ => Ok(likeliest),
    }
}

fn read_decoded(text: &str, mut options: Options, progress: OnProgress) -> Result<Table, Fault> {
    let mut text = Cow::Borrowed(text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']));
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    file_kind::check_text(&text)?;
    let (separator, body) = match formats::arff::read(&text).or_else(|| formats::libsvm::read(&text)) {
        Some(body) => {
            options.decimal = Some(Decimal::Point);
            (Separator::Comma, body?)
        }
        None => {
            parted(records::unbracketed(&text).as_deref().unwrap_or(&text), &options, &|done| progress(0.5 * done))?
        }
    };
    check_shape(body.rows.len(), body.names.len())?;
    let has_kinds = !options.kinds.is_empty();
    let mut table = convert::convert(body, separator, options, &|done| progress(0.5 + 0.5 * done));
    missing_codes::warn(&mut table);
    let has_numbers = table.columns.iter().any(|column| !column.is_text() && column.profile.filled > 0);
    if has_numbers || (table.format.is_some() || has_kinds) && !table.columns.is_empty() {
        Ok(table)
    } else {
        Err(fault!("table-no-column-table"))
    }
}

pub fn read(text: &str, options: Options) -> Result<Table, Fault> {
    read_with_progress(text, options, &|_| ())
}

/// The decoder has put U+FFFD in the place of bytes that were not valid.
pub fn read_with_progress(text: &str, options: Options, progress: OnProgress) -> Result<Table, Fault> {
    let mut outcome = read_decoded(text, options, progress);
    if text.contains('\u{fffd}') {
        match &mut outcome {
            Ok(table) => table.doubts.insert(0, INVALID_BYTES.into()),
            Err(reason) => *reason = Fault::from(INVALID_BYTES).followed_by(reason.clone()),
        }
    }
    outcome
}

/// The whole rows at the start of a long table's text, to show while the rest is read.
pub fn first_rows(head: &str, options: Options) -> Option<Table> {
    read(&head[..head.rfind(['\n', '\r'])?], options).ok()
}

/// A cell's text, short enough for a message.
pub fn quoted(text: &str) -> String {
    let text = numbers::unmarked(text);
    format!("“{}{}”", text.chars().take(30).collect::<String>(), if text.chars().nth(30).is_some() { "…" } else { "" })
}
