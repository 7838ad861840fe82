//! A worker that turns an .xlsx workbook into tab-separated text. It is a module of its own, so that it is fetched only
//! when a workbook is opened.

use calamine::{DataRef, Dimensions, Reader, SheetVisible, Style, Xlsx, XlsxError};
use fitscope_data::table::{MAX_CELLS, MAX_ROWS, SPARE_ROWS, as_text};
use fitscope_words::t;
use js_sys::{Array, Uint8Array};
use std::collections::BTreeSet;
use std::io::Cursor;
use std::ops::Range;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// A small workbook can unpack to any size. This is room for the largest table at full precision.
const MAX_TEXT: usize = 64 << 20;

type Workbook = Xlsx<Cursor<Vec<u8>>>;
/// A row and a column.
type RowAndColumn = (u32, u32);

enum Unread {
    TooLarge,
    Unreadable,
}

impl From<XlsxError> for Unread {
    fn from(_: XlsxError) -> Self {
        Self::Unreadable
    }
}

/// What a number format makes of its number.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Plain,
    Percentage,
    /// A percentage for some numbers only, which would put one column on two scales.
    Mixed,
    /// A time with no date, which may pass 24 hours.
    Time,
}

/// A format's code without its literal text, its padding, and what is in brackets.
fn pattern(code: &str) -> String {
    let (mut characters, mut pattern) = (code.chars(), String::new());
    while let Some(character) = characters.next() {
        match character {
            '\\' | '_' | '*' => _ = characters.next(),
            '"' => _ = characters.find(|&character| character == '"'),
            '[' => _ = characters.find(|&character| character == ']'),
            _ => pattern.push(character.to_ascii_lowercase()),
        }
    }
    pattern
}

fn shown(style: &Style) -> Shown {
    let Some(format) = &style.number_format else { return Shown::Plain };
    let pattern = pattern(&format.format_code);
    let is_plain_number =
        |section: &str| (section.contains(['0', '#']) || section == "general") && !section.contains('%');
    match format.format_id {
        Some(9 | 10) => Shown::Percentage,
        Some(18..=21 | 45..=47) => Shown::Time,
        _ if pattern.contains('%') && pattern.split(';').any(is_plain_number) => Shown::Mixed,
        _ if pattern.contains('%') => Shown::Percentage,
        _ if pattern.contains(['h', 's']) && !pattern.contains(['d', 'y']) => Shown::Time,
        _ => Shown::Plain,
    }
}

fn number(number: f64) -> String {
    match number.to_string() {
        _ if number != 0.0 && !(1e-6..1e15).contains(&number.abs()) => format!("{number:e}"),
        // With a fourth decimal, 1.234 cannot be mistaken for a thousand.
        text if text.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) => text + "0",
        text => text,
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

fn written(value: &DataRef, shown: Shown) -> String {
    match value {
        DataRef::Int(whole) => written(&DataRef::Float(*whole as f64), shown),
        // Rounded to Excel's 15 digits, so that 0.07 gives 7.
        DataRef::Float(share) if shown == Shown::Percentage => {
            number(format!("{:.14e}", 100.0 * share).parse().unwrap_or(f64::NAN)) + "%"
        }
        DataRef::Float(value) => number(*value),
        DataRef::Bool(flag) => flag.to_string(),
        DataRef::DateTime(moment) if moment.is_datetime() && shown != Shown::Time && moment.as_f64() >= 1.0 => {
            let (year, month, day, hour, minute, second, milli) = moment.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}.{milli:03}")
        }
        DataRef::DateTime(days) if days.as_f64() >= 0.0 => {
            let milli = (days.as_f64() * 86_400_000.0).round() as u64;
            format!("{}:{:02}:{:02}.{:03}", milli / 3_600_000, milli / 60_000 % 60, milli / 1000 % 60, milli % 1000)
        }
        DataRef::DateTime(days) => number((days.as_f64() * 86_400_000.0).round() / 1000.0),
        DataRef::SharedString(text) => quoted(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => quoted(text),
        DataRef::Error(_) => "#N/A".into(),
        DataRef::Empty => String::new(),
    }
}

/// The cells that hold something, since a range would fill every gap between them.
#[derive(Default)]
struct Cells {
    all: Vec<(RowAndColumn, Range<usize>)>,
    texts: String,
    has_blanks: bool,
    has_mixed_formats: bool,
    /// Those with a number or a date in them.
    value_columns: BTreeSet<u32>,
}

impl Cells {
    fn read(workbook: &mut Workbook, name: &str) -> Result<Self, Unread> {
        let (mut reader, mut cells) = (workbook.worksheet_cells_reader(name)?, Self::default());
        let formats: Vec<Shown> = reader.styles().iter().map(shown).collect();
        let (mut rows, mut last_row) = (0, None);
        while let Some((cell, style)) = reader.next_cell_with_style_id()? {
            let (start, (row, column)) = (cells.texts.len(), cell.get_position());
            let shown = formats.get(style).copied().unwrap_or(Shown::Plain);
            cells.texts += &written(cell.get_value(), shown);
            if cells.texts.len() == start {
                cells.has_blanks = true;
                continue;
            }
            if matches!(
                cell.get_value(),
                DataRef::Int(_) | DataRef::Float(_) | DataRef::DateTime(_) | DataRef::DateTimeIso(_)
            ) {
                cells.value_columns.insert(column);
                cells.has_mixed_formats |= shown == Shown::Mixed;
            }
            rows += usize::from(last_row.replace(row) != Some(row));
            cells.all.push(((row, column), start..cells.texts.len()));
            if rows > MAX_ROWS + SPARE_ROWS || cells.all.len() > MAX_CELLS + SPARE_ROWS || cells.texts.len() > MAX_TEXT
            {
                return Err(Unread::TooLarge);
            }
        }
        cells.all.sort_by_key(|cell| cell.0);
        Ok(cells)
    }

    /// Gives each merged cell the value that it shows, and says whether there was one. A title stays one cell.
    fn fill(&mut self, regions: Vec<Dimensions>) -> Result<bool, Unread> {
        let last = self.all.iter().fold((0, 0), |last, ((row, column), _)| (last.0.max(*row), last.1.max(*column)));
        let (count, find) = (self.all.len(), |cells: &[(RowAndColumn, _)], place: RowAndColumn| {
            cells.binary_search_by_key(&place, |cell| cell.0).ok()
        });
        let mut visited = 0;
        for Dimensions { start, end } in regions {
            let Some(index) = find(&self.all[..count], start) else { continue };
            let is_alone = [index.wrapping_sub(1), index + 1]
                .iter()
                .all(|&other| self.all[..count].get(other).is_none_or(|cell| cell.0.0 != start.0));
            if is_alone && end.1 > start.1 {
                continue;
            }
            for place in (start.0..=end.0.min(last.0))
                .flat_map(|row| (start.1..=end.1.min(last.1)).map(move |column| (row, column)))
            {
                visited += 1;
                if visited > MAX_TEXT / 16 {
                    return Err(Unread::TooLarge);
                }
                if find(&self.all[..count], place).is_none() {
                    self.all.push((place, self.all[index].1.clone()));
                }
            }
        }
        let is_filled = self.all.len() > count;
        self.all.sort_by_key(|cell| cell.0);
        self.all.dedup_by_key(|cell| cell.0);
        Ok(is_filled)
    }

    fn text(&self, room: usize) -> Result<String, Unread> {
        let (mut text, mut at) = (String::new(), (0, 0));
        for ((row, column), range) in &self.all {
            let across = if *row > at.0 { *column } else { column - at.1 };
            text += &"\n".repeat((row - at.0).min(1 << 20) as usize);
            text += &"\t".repeat(across.min(1 << 14) as usize);
            let cell = &self.texts[range.clone()];
            // Text beside numbers is a slip, and a sheet of text alone says nothing of types.
            let is_text_column = !self.value_columns.is_empty() && !self.value_columns.contains(column);
            match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|_| is_text_column) {
                Some(inner) => text.extend(["\"", &as_text(inner.trim()), "\""]),
                None => text += cell,
            }
            at = (*row, *column);
            if text.len() > room {
                return Err(Unread::TooLarge);
            }
        }
        Ok(text)
    }
}

/// A program that writes a workbook often leaves its formulas for Excel to work out.
fn formulas_without_values(workbook: &mut Workbook, name: &str) -> Result<Option<String>, Unread> {
    let (mut reader, mut rows) = (workbook.worksheet_cells_reader(name)?, Vec::new());
    while let Some(cell) = reader.next_cell_with_formula_metadata()? {
        rows.extend((cell.formula.is_some() && cell.value == DataRef::Empty).then_some(cell.pos.0 + 1));
    }
    Ok(rows.first().map(|row| t!("workbook-formulas-without-values", count = rows.len(), row)))
}

/// For each sheet that holds something: its name, its text, lines of notes, and whether it is hidden.
fn sheets(bytes: Vec<u8>) -> Result<Array, Unread> {
    let (mut workbook, all, mut room) = (Xlsx::new(Cursor::new(bytes))?, Array::new(), MAX_TEXT);
    for sheet in
        workbook.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet)
    {
        let (mut cells, mut notes) = (Cells::read(&mut workbook, &sheet.name)?, Vec::new());
        if cells.has_blanks {
            notes.extend(formulas_without_values(&mut workbook, &sheet.name)?);
        }
        if cells.has_mixed_formats {
            notes.push(t!("workbook-mixed-formats").into());
        }
        if cells.fill(workbook.merge_cells_by_sheet_name(&sheet.name)?)? {
            notes.push(t!("workbook-merged-cells").into());
        }
        let text = cells.text(room)?;
        room -= text.len();
        if !text.is_empty() || !notes.is_empty() {
            let is_hidden = sheet.visible != SheetVisible::Visible;
            all.push(&Array::of4(&sheet.name.into(), &text.into(), &notes.join("\n").into(), &is_hidden.into()));
        }
    }
    Ok(all)
}

/// Answers with the sheets, a refusal, or `null` for a file that is no workbook.
fn main() {
    fitscope_messages::adopt_language();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let answering = scope.clone();
    let listen = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let answer = match sheets(Uint8Array::new(&event.data()).to_vec()) {
            Ok(sheets) => sheets.into(),
            Err(Unread::TooLarge) => t!("workbook-too-large").into(),
            Err(Unread::Unreadable) => JsValue::NULL,
        };
        answering.post_message(&answer).expect("text can be posted");
    });
    scope.set_onmessage(Some(listen.into_js_value().unchecked_ref()));
}
