//! Reads a table as people really save one, and says what it made of it.

mod body;
mod columns;
mod dates;
mod leftovers;
mod numbers;
mod pattern;
mod records;
mod separator;

use crate::choices;
use body::Body;
use serde::{Deserialize, Serialize};

pub const MAX_BYTES: usize = 20 << 20;
pub const MAX_ROWS: usize = 100_000;
pub const MAX_COLUMNS: usize = 200;
pub const MAX_CELLS: usize = 2_000_000;

choices! {
    /// In the order in which they are believed.
    Separator {
        Tab: "tab", "Tab";
        Semicolon: "semicolon", "Semicolon";
        Bar: "bar", "Vertical bar";
        Comma: "comma", "Comma";
        Spaces: "spaces", "Spaces";
    }
}

choices! {
    Decimal {
        Point: "point", "Point: 1,234.5";
        Comma: "comma", "Comma: 1.234,5";
    }
}

choices! {
    DateOrder {
        DayFirst: "day-first", "Day first: 31/12/2024";
        MonthFirst: "month-first", "Month first: 12/31/2024";
    }
}

/// The user's corrections; `None` leaves a matter to the reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub separator: Option<Separator>,
    /// For numbers that can be read both ways.
    pub decimal: Option<Decimal>,
    pub dates: Option<DateOrder>,
    pub header: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Values {
    /// NaN where missing.
    Numbers(Vec<f64>),
    Text(Vec<Option<String>>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub name: String,
    pub values: Values,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub columns: Vec<Column>,
    /// What was left out or converted.
    pub notes: Vec<String>,
    /// Readings that the file itself does not settle.
    pub doubts: Vec<String>,
    pub separator: Separator,
    pub has_header: bool,
    /// Whether some column holds dates that are not year first.
    pub has_local_dates: bool,
}

impl Table {
    pub fn rows(&self) -> usize {
        match &self.columns[0].values {
            Values::Numbers(numbers) => numbers.len(),
            Values::Text(texts) => texts.len(),
        }
    }
}

pub fn check_size(bytes: usize) -> Result<(), String> {
    if bytes <= MAX_BYTES {
        Ok(())
    } else {
        Err(format!("This file has {:.1} MB, which is past the limit of 20 MB for a table.", bytes as f64 / 1048576.0))
    }
}

pub fn check_shape(rows: usize, columns: usize) -> Result<(), String> {
    match (rows > MAX_ROWS, columns > MAX_COLUMNS, rows * columns > MAX_CELLS) {
        (true, ..) => Err("This table is past the limit of 100,000 rows.".into()),
        (_, true, _) => Err("This table is past the limit of 200 columns.".into()),
        (.., true) => Err("This table is past the limit of 2,000,000 cells (rows × columns).".into()),
        _ => Ok(()),
    }
}

fn check_text(text: &str) -> Result<(), String> {
    let start: Vec<char> = text.chars().take(4000).collect();
    let controls = start.iter().filter(|sign| sign.is_control() && !sign.is_whitespace() && **sign != '\u{1a}').count();
    Err(match text.trim_start() {
        "" => "This file is empty.",
        zipped if zipped.starts_with("PK\u{3}\u{4}") => {
            "This is a compressed file, not a table. If it is an Excel workbook, its name must end in .xlsx."
        }
        _ if 50 * controls > start.len() => {
            "This file is not a text table. Save it as CSV in UTF-8, or as an .xlsx workbook."
        }
        document
            if ["{", "[{", "<?xml", "<!", "<html", "<table", "<svg", "%PDF"]
                .iter()
                .any(|start| document.starts_with(start)) =>
        {
            "This is a document (JSON, HTML, XML or PDF), not a table. Save its numbers as CSV."
        }
        _ => return Ok(()),
    }
    .into())
}

/// With the separator that was given, or else the likeliest.
fn parted(text: &str, options: Options) -> Result<(Separator, Body), String> {
    let by = |separator| Ok((separator, body::find(records::split(text, separator)?, separator, options.header)?));
    if let Some(given) = options.separator.or_else(|| separator::declared(text)) {
        return by(given);
    }
    let likeliest = by(separator::guess(text))?;
    match likeliest {
        (Separator::Comma, Body { has_header: false, .. }) if separator::spaces_rival_commas(text) => {
            let (taken, mut body) = by(Separator::Spaces).unwrap_or(likeliest);
            let doubt = "The cells could be parted by spaces or by commas. Check the preview, and choose the Separator if it is wrong.";
            body.doubts.extend((!body.has_header).then(|| doubt.into()));
            Ok((taken, body))
        }
        _ => Ok(likeliest),
    }
}

pub fn read(text: &str, options: Options) -> Result<Table, String> {
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\u{1a}', '\0'])
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    check_text(&text)?;
    let text = records::unbracketed(&text).unwrap_or(text);
    let (separator, mut body) = parted(&text, options)?;
    check_shape(body.rows.len(), body.names.len())?;
    if text.contains('\u{fffd}') {
        body.notes
            .push("Some letters could not be read and show as \u{fffd}. To keep them, save the file as UTF-8.".into());
    }
    let table = columns::convert(body, separator, options);
    let has_numbers = table.columns.iter().any(|column| matches!(column.values, Values::Numbers(_)));
    if has_numbers { Ok(table) } else { Err("No column of this table holds numbers.".into()) }
}

/// A cell's text, short enough for a message.
fn quoted(text: &str) -> String {
    format!("“{}{}”", text.chars().take(30).collect::<String>(), if text.chars().nth(30).is_some() { "…" } else { "" })
}
