//! How a table was read, and the means to correct that.

use crate::ui::app::import::{ENCODINGS, Import};
use crate::ui::common::table::scrolling_table;
use crate::ui::common::widgets::*;
use fitscope_choice::Choice;
use fitscope_data::table::{Column, DateOrder, Decimal, Options, Separator, Table, Values, dates};
use fitscope_numeric::digits::{counted, grouped, significant, typable, typeset};
use fitscope_numeric::typed::read_typed;
use fitscope_panel::TextTable;
use leptos::prelude::*;
use std::rc::Rc;

const FIRST_ROWS: usize = 4;
const LAST_ROWS: usize = 3;

fn correct(import: Import, change: impl FnOnce(&mut Options)) {
    import.options.update(change);
    import.read_again();
}

fn correction<C: Choice>(import: Import, label: &str, field: fn(&mut Options) -> &mut Option<C>) -> AnyView {
    let labels = ["Automatic"].into_iter().chain(C::ALL.iter().map(|choice| choice.label())).map(Into::into).collect();
    let chosen = *field(&mut import.options.get_untracked());
    let selected = C::ALL.iter().position(|&choice| Some(choice) == chosen).map_or(0, |index| index + 1);
    menu(label, labels, selected, move |index| {
        correct(import, |options| *field(options) = index.checked_sub(1).map(|index| C::ALL[index]))
    })
}

/// Shows only while the table gives cause.
fn when(import: Import, applies: fn(&Table) -> bool, control: fn(Import) -> AnyView) -> AnyView {
    let is_shown = Memo::new(move |_| matches!(import.table.get(), Some(Ok(table)) if applies(&table)));
    changing(move || is_shown.get().then(|| control(import)).into_iter().collect())
}

fn missing_code(import: Import) -> AnyView {
    let fault = RwSignal::new(String::new());
    let text =
        Signal::derive(move || import.options.get().missing.into_iter().map(typable).collect::<Vec<_>>().join("; "));
    let on_typing = Rc::new(move |kind: Typing, text: String| {
        if kind == Typing::Change {
            let codes: Result<Vec<f64>, _> =
                text.split(';').filter(|code| !code.trim().is_empty()).map(read_typed).collect();
            fault.set(codes.clone().err().unwrap_or_default());
            if let Ok(codes) = codes {
                correct(import, |options| options.missing = codes);
            }
        }
    });
    let is_invalid = Signal::derive(move || fault.with(|fault| !fault.is_empty()));
    let reason = changing(move || is_invalid.get().then(|| refusal(&fault.get())).into_iter().collect());
    view! { <TextField label="Missing code" text lines=1 on_typing class="field short" is_invalid />{reason} }
        .into_any()
}

pub fn corrections(import: Import) -> Vec<AnyView> {
    let sheets = import.sheets.get();
    let Some(first) = sheets.first() else { return Vec::new() };
    let chooser = |signal: RwSignal<usize>| {
        move |index: usize| {
            signal.set(index);
            import.read_again();
        }
    };
    let names = sheets.iter().map(|sheet| format!("{}{}", sheet.name, if sheet.is_hidden { " (hidden)" } else { "" }));
    let mut parts = vec![if sheets.len() > 1 {
        menu("Sheet", names.collect(), import.sheet.get_untracked(), chooser(import.sheet))
    } else {
        heading(&first.name)
    }];
    if !first.is_in_workbook && import.file.with_untracked(Option::is_some) {
        parts.push(menu("Encoding", ENCODINGS.map(|(_, name)| name.into()).into(), 0, chooser(import.encoding)));
    }
    let choose_header =
        move |index: usize| correct(import, |options| options.header = [None, Some(true), Some(false)][index]);
    let keeps_totals = |import: Import| {
        let set = move |is_on: bool| correct(import, |options| options.keeps_totals = is_on);
        checkbox("The last rows are data, not totals", import.options.get_untracked().keeps_totals, set)
    };
    parts.extend([
        correction::<Separator>(import, "Separator", |options| &mut options.separator),
        correction::<Decimal>(import, "Decimal mark", |options| &mut options.decimal),
        menu("Header", ["Automatic", "The first row", "None"].map(Into::into).into(), 0, choose_header),
        missing_code(import),
        when(
            import,
            |table| table.has_ambiguous_dates,
            |import| correction::<DateOrder>(import, "Dates", |options| &mut options.dates),
        ),
        when(import, |table| table.has_totals, keeps_totals),
    ]);
    vec![block("row", parts)]
}

fn preview(table: &Table, shows_end: bool) -> AnyView {
    let names = table.columns.iter().map(|column| column.name.clone());
    let mut shown = TextTable { columns: ["Row".into()].into_iter().chain(names).collect(), ..TextTable::default() };
    let count = table.rows();
    let end = if shows_end { count.saturating_sub(LAST_ROWS).max(FIRST_ROWS) } else { count };
    for row in (0..count.min(FIRST_ROWS)).chain(end..count) {
        let cell = |column: &Column| match &column.values {
            Values::Numbers(years) if column.is_dates && years[row].is_finite() => {
                dates::written(dates::milliseconds(years[row]))
            }
            Values::Numbers(numbers) => significant(numbers[row], 10),
            Values::Text(texts) => texts[row].as_ref().map_or("—".into(), |text| text.chars().take(30).collect()),
        };
        if row == end && end > FIRST_ROWS {
            shown.push(None, vec!["⋮".into(); shown.columns.len()]);
        }
        shown.push(None, [grouped(row + 1)].into_iter().chain(table.columns.iter().map(cell)).collect());
    }
    scrolling_table(shown)
}

pub fn outcome(import: Import) -> Vec<AnyView> {
    let table = match import.table.get() {
        None => return import.first_rows.get().iter().map(|table| preview(table, false)).collect(),
        Some(Err(reason)) => return vec![refusal(&format!("{reason} Your points are as they were."))],
        Some(Ok(table)) => table,
    };
    let how = match (&table.format, table.columns.len(), if table.has_header { "a" } else { "no" }) {
        (Some(format), ..) => format!("in the {format} format"),
        (None, 1, header) => format!("with {header} header"),
        (None, _, header) => format!("with {header} header. Separator: {}", table.separator.label().to_lowercase()),
    };
    let mut parts = vec![paragraph(
        "",
        &format!("Read {} and {}, {how}.", counted(table.rows(), "row"), counted(table.columns.len(), "column")),
    )];
    parts.extend(table.doubts.iter().take(8).map(|doubt| refusal(doubt)));
    parts.extend(table.likely_code.map(|code| {
        let label = format!("Count {} as missing", typeset(&typable(code)));
        block("row", vec![button("", &label, move || correct(import, |options| options.missing.push(code)))])
    }));
    parts.push(preview(&table, true));
    parts.extend(table.notes.iter().take(12).map(|note| paragraph("note", note)));
    parts
}
