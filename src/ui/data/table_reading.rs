//! How a table was read, and the means to correct that.

use crate::ui::app::import::{ENCODINGS, Import};
use crate::ui::common::table::scrolling_table;
use crate::ui::common::widgets::*;
use fitscope_choice::Choice;
use fitscope_data::table::{Column, ColumnKind, DateOrder, Decimal, INVALID_BYTES, Options, Separator, Table, quoted};
use fitscope_numeric::digits::{grouped, significant, typable, typeset};
use fitscope_numeric::typed::read_in_box;
use fitscope_panel::TextTable;
use fitscope_words::{Fault, sentences, t};
use leptos::prelude::*;
use std::rc::Rc;

const FIRST_ROWS: usize = 4;
const LAST_ROWS: usize = 3;
/// More than these would push the choice of columns out of sight.
const FEW_NOTES: usize = 4;

fn correct(import: Import, change: impl FnOnce(&mut Options)) {
    import.options.update(change);
    import.read_again();
}

fn correction<C: Choice>(import: Import, label: &str, field: fn(&mut Options) -> &mut Option<C>) -> AnyView {
    let labels = [t!("table-reading-automatic")]
        .into_iter()
        .chain(C::ALL.iter().map(|choice| choice.label()))
        .map(Into::into)
        .collect();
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
        Signal::derive(move || import.options.get().missing.into_iter().map(in_box).collect::<Vec<_>>().join("; "));
    let on_typing = Rc::new(move |kind: Typing, text: String| {
        if kind == Typing::Change {
            let codes: Result<Vec<f64>, _> =
                text.split(';').filter(|code| !code.trim().is_empty()).map(read_in_box).collect();
            fault.set(Fault::text_of(&codes));
            if let Ok(codes) = codes {
                correct(import, |options| options.missing = codes);
            }
        }
    });
    let is_invalid = Signal::derive(move || fault.with(|fault| !fault.is_empty()));
    let reason = changing(move || is_invalid.get().then(|| refusal(&fault.get())).into_iter().collect());
    view! { <TextField label=t!("table-reading-missing-code") text lines=1 on_typing class="field short" dir="ltr" is_invalid />{reason} }
        .into_any()
}

fn is_clean(table: &Table) -> bool {
    table.doubts.is_empty() && table.has_header && !table.has_ambiguous_dates && table.kept_totals.is_none()
}

/// One press for each correction that the reading suggests.
fn remedies(import: Import, faults: &[Fault], table: Option<&Table>) -> AnyView {
    let is_undecoded = faults.iter().any(|fault| fault.includes(INVALID_BYTES)) && import.encoding.get_untracked() == 0;
    let western = (is_undecoded && import.file.with_untracked(Option::is_some)).then(|| {
        button("", t!("table-reading-read-windows"), move || {
            import.encoding.set(1);
            import.read_again();
        })
    });
    let code = table.and_then(|table| table.likely_code).map(|code| {
        let label = t!("table-reading-count-missing", code = typeset(&typable(code)));
        button("", &label, move || correct(import, |options| options.missing.push(code)))
    });
    let word = table.and_then(|table| table.missing_word.clone()).map(|word| {
        let label = t!("table-reading-keep-value", word = quoted(&word));
        button("", &label, move || correct(import, |options| options.not_missing.push(word.clone())))
    });
    block("row", [western, code, word].into_iter().flatten().collect())
}

pub fn corrections(import: Import) -> Vec<AnyView> {
    let sheets = import.sheets.get();
    let Some(first) = sheets.first() else { return Vec::new() };
    let chooser = move |signal: RwSignal<usize>| {
        move |index: usize| {
            signal.set(index);
            import.read_again();
        }
    };
    let names = sheets.iter().map(|sheet| {
        if sheet.is_hidden { t!("table-reading-hidden-sheet", name = sheet.name) } else { sheet.name.clone() }
    });
    let title = if sheets.len() > 1 {
        menu(t!("table-reading-sheet"), names.collect(), import.sheet.get_untracked(), chooser(import.sheet))
    } else {
        heading(&first.name)
    };
    let encoding = move || {
        vec![menu(
            t!("table-reading-encoding"),
            ENCODINGS.map(|(_, name)| name.into()).into(),
            import.encoding.get(),
            chooser(import.encoding),
        )]
    };
    let mut parts = Vec::new();
    if !first.is_in_workbook && import.file.with_untracked(Option::is_some) {
        parts.push(changing(encoding));
    }
    let choose_header =
        move |index: usize| correct(import, |options| options.header = [None, Some(true), Some(false)][index]);
    let keeps_totals = |import: Import| {
        let set = move |is_on: bool| correct(import, |options| options.keeps_totals = Some(is_on));
        let are_kept =
            Memo::new(move |_| matches!(import.table.get(), Some(Ok(table)) if table.kept_totals == Some(true)));
        checkbox(t!("table-reading-last-rows-data"), are_kept, set)
    };
    parts.extend([
        correction::<Separator>(import, t!("table-reading-separator"), |options| &mut options.separator),
        correction::<Decimal>(import, t!("table-reading-decimal-mark"), |options| &mut options.decimal),
        menu(
            t!("table-reading-header"),
            [t!("table-reading-automatic"), t!("table-reading-first-row"), t!("table-reading-no-header")]
                .map(Into::into)
                .into(),
            0,
            choose_header,
        ),
        missing_code(import),
        when(
            import,
            |table| table.has_ambiguous_dates,
            |import| correction::<DateOrder>(import, t!("table-reading-dates"), |options| &mut options.dates),
        ),
        when(import, |table| table.kept_totals.is_some(), keeps_totals),
    ]);
    // Once open they stay open, so that a correction does not vanish as it takes effect.
    let is_open = Memo::new(move |was: Option<&bool>| {
        was == Some(&true) || import.table.get().is_some_and(|table| !table.is_ok_and(|table| is_clean(&table)))
    });
    let folded = view! { <details open=is_open><summary>{t!("table-reading-how-read")}</summary>{block("row", parts)}</details> };
    vec![block("row", vec![title]), folded.into_any()]
}

fn preview(table: &Table, shows_end: bool) -> AnyView {
    let names = table.columns.iter().map(|column| column.name.clone());
    let mut shown = TextTable {
        columns: [t!("table-reading-row").into()].into_iter().chain(names).collect(),
        ..TextTable::default()
    };
    let count = table.rows();
    let end = if shows_end { count.saturating_sub(LAST_ROWS).max(FIRST_ROWS) } else { count };
    for row in (0..count.min(FIRST_ROWS)).chain(end..count) {
        let cell = |column: &Column| match column.kind {
            _ if !column.has(row) => "—".into(),
            ColumnKind::Number => significant(column.values[row], 10),
            ColumnKind::Category | ColumnKind::Date | ColumnKind::Label => {
                format!("{:.30}", column.written(column.values[row]))
            }
        };
        if row == end && end > FIRST_ROWS {
            shown.push(None, vec!["⋮".into(); shown.columns.len()]);
        }
        shown.push(None, [grouped(row + 1)].into_iter().chain(table.columns.iter().map(cell)).collect());
    }
    scrolling_table(shown)
}

fn what_was_read(table: &Table) -> String {
    let (rows, columns) = (grouped(table.rows()), grouped(table.columns.len()));
    if let Some(format) = &table.format {
        return t!("table-reading-read-format", rows, columns, format);
    }
    let size = if table.has_header {
        t!("table-reading-read-with-header", rows, columns)
    } else {
        t!("table-reading-read-without-header", rows, columns)
    };
    if table.columns.len() == 1 {
        return size;
    }
    sentences([size, t!("table-reading-read-separator", separator = table.separator.key())])
}

pub fn outcome(import: Import) -> Vec<AnyView> {
    let table = match import.table.get() {
        None => return import.first_rows.get().iter().map(|table| preview(table, false)).collect(),
        Some(Err(reason)) => {
            return vec![refusal(&t!("table-reading-your-points-they", reason)), remedies(import, &[reason], None)];
        }
        Some(Ok(table)) => table,
    };
    let mut parts = vec![paragraph("", &what_was_read(&table))];
    parts.extend(table.doubts.iter().take(8).map(|doubt| refusal(&doubt.to_string())));
    parts.push(remedies(import, &table.doubts, Some(&table)));
    parts.push(preview(&table, true));
    let notes: Vec<AnyView> = table.notes.iter().take(12).map(|note| paragraph("note", note)).collect();
    if notes.len() > FEW_NOTES {
        parts.push(folded(&t!("table-reading-how-was-read", count = notes.len()), notes));
    } else {
        parts.extend(notes);
    }
    parts
}
