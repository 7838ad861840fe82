//! Turns the cells of each column into numbers or text.

use super::body::{Body, has_row_names};
use super::numbers::{Cell, unmarked};
use super::records::Record;
use super::{Column, ColumnKind, ColumnRole, Decimal, Declared, OnProgress, Options, Separator, Table, dates, quoted};
use fitscope_numeric::digits::{grouped, typable, with_decimal_mark};
use fitscope_numeric::stats::quantile;
use fitscope_words::{fault, t};

/// What the cells of a column say about how to read it.
#[derive(Default)]
struct CellCounts {
    values: usize,
    dates: usize,
    texts: usize,
    /// Texts such as `AB 102`.
    codes: usize,
    first_text: Option<usize>,
    /// Cells that can be read only the first way, and only the second.
    only: [usize; 2],
    /// The first row whose two readings differ.
    doubtful: Option<usize>,
    /// Each row's first reading, or else its second; NaN if it has none.
    readings: Vec<f64>,
    /// The rows whose second reading differs, with that.
    others: Vec<(usize, f64)>,
    has_times: bool,
    has_short_years: bool,
    has_percentages: bool,
}

fn cell(row: &Record, column: usize) -> &str {
    row.cells.get(column).unwrap_or_default()
}

fn is_code(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_uppercase())
        && text.contains(|character: char| character.is_ascii_digit())
}

impl CellCounts {
    /// Goes row by row, as the text lies in memory.
    fn of_columns(rows: &[Record], count: usize, progress: OnProgress) -> Vec<Self> {
        let mut all: Vec<Self> =
            (0..count).map(|_| Self { readings: Vec::with_capacity(rows.len()), ..Self::default() }).collect();
        for (row, record) in rows.iter().enumerate() {
            all.iter_mut()
                .zip(record.cells.iter().chain(std::iter::repeat("")))
                .for_each(|(own, text)| own.add(row, text));
            if row % 5000 == 4999 {
                progress(row as f64 / rows.len() as f64);
            }
        }
        all
    }

    fn add(&mut self, row: usize, text: &str) {
        let cell = Cell::of(text);
        let (Cell::Number([first, second]) | Cell::Date([first, second])) = cell else {
            if cell == Cell::Text {
                self.texts += 1;
                self.codes += usize::from(is_code(text));
                self.first_text.get_or_insert(row);
            }
            return self.readings.push(f64::NAN);
        };
        self.values += 1;
        self.dates += usize::from(matches!(cell, Cell::Date(_)));
        self.has_times |= row < 1000 && dates::seconds(text).is_some();
        self.has_short_years |= matches!(cell, Cell::Date(_)) && !dates::has_whole_year(text);
        self.has_percentages |= text.ends_with('%');
        self.readings.push(first.or(second).unwrap_or(f64::NAN));
        match (first, second) {
            (Some(first), Some(second)) if first == second => {}
            (Some(_), Some(second)) => {
                self.doubtful.get_or_insert(row);
                self.others.push((row, second));
            }
            _ => self.only[usize::from(first.is_none())] += 1,
        }
    }

    fn is_numeric(&self) -> bool {
        let are_whole = || self.readings.iter().all(|value| value.is_nan() || value.fract() == 0.0);
        let are_codes = self.codes > 0 && 20 * self.codes >= self.values && are_whole();
        self.values > 2 * self.texts && !are_codes
    }

    /// Whether `1.008` stands among whole numbers in the hundreds, and so is a thousand.
    fn has_thousands(&self) -> bool {
        let is_plain = |row: &usize| self.others.binary_search_by_key(row, |other| other.0).is_err();
        let plain: Vec<f64> = (0..self.readings.len()).filter(is_plain).map(|row| self.readings[row].abs()).collect();
        let plain: Vec<f64> = plain.into_iter().filter(|&size| size > 0.0).collect();
        !plain.is_empty() && plain.iter().all(|&size| size < 1000.0) && quantile(&plain, 0.5) >= 100.0
    }

    fn is_dates(&self) -> bool {
        2 * self.dates > self.values
    }
}

/// The way that all the evidence points, if it does.
fn agreed(only: [usize; 2]) -> Option<usize> {
    ((only[0] == 0) != (only[1] == 0)).then_some(usize::from(only[0] == 0))
}

struct Reader<'a> {
    rows: &'a [Record],
    options: Options,
    /// The evidence on the decimal mark, over all columns.
    marks: [usize; 2],
    /// Where dates are written 31.01.2023, the decimal mark is a comma.
    has_dotted_dates: bool,
    table: Table,
}

impl Reader<'_> {
    /// Which of a cell's two readings holds in this column; `None` for dates that nothing settles.
    fn way(&mut self, name: &str, column: usize, evidence: &CellCounts) -> Option<usize> {
        let Some(row) = evidence.doubtful else { return Some(0) };
        let (example, line) = (cell(&self.rows[row], column), self.rows[row].line);
        if evidence.is_dates() {
            self.table.has_ambiguous_dates = true;
            let way = self.options.dates.map(|order| order as usize).or(agreed(evidence.only));
            let doubt = fault!("convert-line-could-day", name = quoted(name), example = quoted(example), line);
            self.table.doubts.extend(way.is_none().then_some(doubt));
            return way;
        }
        if let Some(way) = self.options.decimal.map(|mark| mark as usize).or(agreed(evidence.only)) {
            return Some(way);
        }
        let (own, elsewhere) =
            (if example.contains(',') { Decimal::Comma } else { Decimal::Point } as usize, agreed(self.marks));
        // Where commas also part the cells, an unquoted 1.234 is no European thousand, nor a quoted "1,234" a decimal.
        let way = match (self.table.separator, elsewhere) {
            _ if evidence.only != [0; 2] => usize::from(evidence.only[1] > evidence.only[0]),
            (Separator::Comma, None | Some(0)) => 0,
            (Separator::Comma, _) => own,
            (_, None) if evidence.has_thousands() => 1 - own,
            (Separator::Semicolon, None) if self.has_dotted_dates => Decimal::Comma as usize,
            (_, None) => own,
            (_, Some(way)) => way,
        };
        if let (Cell::Number(readings), false) = (
            Cell::of(example),
            way == own && (elsewhere == Some(own) || self.table.separator == Separator::Comma && elsewhere.is_none()),
        ) {
            let [taken, other] =
                [way, 1 - way].map(|way| with_decimal_mark(&typable(readings[way].unwrap_or_default())));
            let doubt =
                fault!("convert-line-read-if", name = quoted(name), example = quoted(example), line, taken, other);
            self.table.doubts.push(doubt);
        }
        Some(way)
    }

    fn text(&mut self, name: String, column: usize, evidence: &CellCounts) -> Column {
        let is_word = |text: &&str| {
            // Among words, these are words too.
            let is_common = ["none", "nil", "nd", "-", "−"].iter().any(|word| word.eq_ignore_ascii_case(text));
            let is_kept = self.options.not_missing.iter().any(|word| word == text);
            Cell::of(text) != Cell::Missing || is_common && evidence.texts > 0 || is_kept
        };
        let all = || self.rows.iter().map(|row| cell(row, column));
        let cells: Vec<Option<&str>> = all().map(|text| Some(text).filter(is_word).map(unmarked)).collect();
        let is_dropped = |(text, kept): &(&str, &Option<&str>)| kept.is_none() && text.starts_with(char::is_alphabetic);
        if let Some((word, _)) = all().zip(&cells).find(is_dropped).filter(|_| evidence.texts > 0) {
            let count = grouped(all().filter(|text| *text == word).count());
            self.table.notes.push(t!("convert-counts-missing", name = quoted(&name), word = quoted(word), count));
            self.table.missing_word.get_or_insert(word.into());
        }
        Column::of_texts(name, &cells)
    }

    fn explain_text(&mut self, name: &str, column: usize, evidence: &CellCounts) {
        let Some(example) = evidence.first_text.map(|row| cell(&self.rows[row], column)) else { return };
        let start = example.trim_start_matches(|character: char| !character.is_alphanumeric());
        let is_numeric = evidence.values > 0 || start.starts_with(|first: char| first.is_ascii_digit());
        let note = match unmarked(example) {
            own if own != example && Cell::of(own).is_value() => {
                t!("convert-stored-text", name = quoted(name), example = quoted(example))
            }
            _ if is_numeric || dates::has_whole_year(example) => {
                t!("convert-neither-plain-numbers", name = quoted(name), example = quoted(example))
            }
            _ => return,
        };
        self.table.notes.push(note);
    }

    fn numbers(&mut self, name: &str, column: usize, evidence: CellCounts, way: usize) -> Vec<f64> {
        let (is_dates, mut numbers) = (evidence.is_dates(), evidence.readings);
        evidence.others.iter().filter(|_| way == 1).for_each(|&(row, value)| numbers[row] = value);
        let (mut stray, mut first_stray) = (evidence.texts, evidence.first_text);
        // Dates among numbers, or numbers among dates, cannot be read either.
        for (row, record) in self.rows.iter().enumerate().filter(|_| (1..evidence.values).contains(&evidence.dates)) {
            if matches!((Cell::of(cell(record, column)), is_dates), (Cell::Number(_), true) | (Cell::Date(_), false)) {
                (numbers[row], stray, first_stray) = (f64::NAN, stray + 1, first_stray.or(Some(row)));
            }
        }
        if let Some(record) = first_stray.map(|row| &self.rows[row]) {
            let (count, example) = (grouped(stray), quoted(cell(record, column)));
            self.table.doubts.push(fault!(
                "convert-could-not-read",
                name = quoted(name),
                count,
                example,
                line = record.line
            ));
        }
        for code in self.options.missing.iter().filter(|_| !is_dates) {
            numbers.iter_mut().filter(|value| **value == *code).for_each(|value| *value = f64::NAN);
        }
        if evidence.has_times {
            self.table.notes.push(t!("convert-times-became-seconds", name = quoted(name)));
        } else if evidence.has_short_years {
            self.table.notes.push(t!("convert-dates-taken-end", name = quoted(name)));
        } else if evidence.has_percentages {
            self.table.notes.push(t!("convert-percentages-kept-written", name = quoted(name)));
        }
        numbers
    }

    /// `given` is the kind that the user or the file's format asks for.
    fn column(&mut self, name: String, column: usize, mut evidence: CellCounts, given: Option<ColumnKind>) -> Column {
        let wants_values = matches!(given, Some(ColumnKind::Number | ColumnKind::Date));
        if wants_values && evidence.texts > 0 {
            evidence = CellCounts::default();
            self.rows.iter().enumerate().for_each(|(row, record)| evidence.add(row, unmarked(cell(record, column))));
        }
        let has_values = match given {
            None => evidence.is_numeric(),
            Some(_) if wants_values => evidence.values > 0,
            Some(ColumnKind::Category) => evidence.texts == 0 && evidence.values > 0 && !evidence.is_dates(),
            Some(_) => false,
        };
        let mut read = match has_values.then(|| self.way(&name, column, &evidence)).flatten() {
            Some(way) => {
                let kind = if evidence.is_dates() { ColumnKind::Date } else { ColumnKind::Number };
                let mut values = self.numbers(&name, column, evidence, way);
                if given == Some(ColumnKind::Date) {
                    values.iter_mut().for_each(|value| *value = dates::of_digits(*value).unwrap_or(*value));
                }
                Column::new(name, kind, values, Default::default())
            }
            None => {
                if given.is_none() {
                    self.explain_text(&name, column, &evidence);
                }
                self.text(name, column, &evidence)
            }
        };
        read.kind = given.filter(|kind| read.possible_kinds().contains(kind)).unwrap_or(read.kind);
        let lookalikes = read.profile.lookalikes().filter(|_| read.is_text() && read.kind == ColumnKind::Category);
        self.table.doubts.extend(lookalikes.map(|[first, second]| {
            let [name, first, second] = [&read.name, first, second].map(|text| quoted(text));
            fault!("convert-count-two-values", name, first, second)
        }));
        read
    }
}

pub fn convert(body: Body, separator: Separator, options: Options, progress: OnProgress) -> Table {
    let Body { names, declared, format, has_header, kept_totals, rows, notes, doubts } = body;
    let evidence = CellCounts::of_columns(&rows, names.len(), progress);
    let marks = [0, 1]
        .map(|way| evidence.iter().filter(|own| own.is_numeric() && !own.is_dates()).map(|own| own.only[way]).sum());
    let format = format.map(Into::into);
    let table = Table {
        columns: Vec::new(),
        notes,
        doubts,
        separator,
        has_header,
        has_ambiguous_dates: false,
        kept_totals,
        likely_code: None,
        missing_word: None,
        format,
    };
    let is_dotted =
        |(column, own): (usize, &CellCounts)| own.is_dates() && cell(&rows[0], column).matches('.').count() == 2;
    let has_dotted_dates = evidence.iter().enumerate().any(is_dotted);
    let mut reader = Reader { rows: &rows, options, marks, has_dotted_dates, table };
    let is_nameless = |name: &str| name.is_empty() || name == "Unnamed: 0";
    for (column, (name, evidence)) in names.iter().zip(evidence).enumerate() {
        if is_nameless(name) && evidence.values + evidence.texts == 0 {
            continue;
        }
        let mut declared = declared.get(column).copied().unwrap_or_default();
        let own = match unmarked(name) {
            _ if column == 0 && has_header && is_nameless(name) && names.len() > 2 && has_row_names(&rows) => {
                reader.table.notes.push(t!("convert-first-column-holds").into());
                declared = Declared { kind: Some(ColumnKind::Label), role: ColumnRole::RowNames };
                "row name".into()
            }
            "" => format!("column {}", reader.table.columns.len() + 1),
            name => name.chars().take(120).collect(),
        };
        let is_free = |name: &String| reader.table.columns.iter().all(|other| other.name != *name);
        let name = std::iter::once(own.clone())
            .chain((2..).map(|copy| format!("{own} ({copy})")))
            .find(is_free)
            .unwrap_or(own.clone());
        let chosen = reader.options.kinds.iter().find(|(own, _)| *own == name).map(|(_, kind)| *kind);
        let read = reader.column(name, column, evidence, chosen.or(declared.kind));
        reader.table.columns.push(Column { role: declared.role, ..read });
    }
    reader.table
}
