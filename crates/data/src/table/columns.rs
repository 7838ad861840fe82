//! Turns the cells of each column into numbers or text.

use super::body::{Body, has_row_names};
use super::numbers::Cell;
use super::records::Record;
use super::{Column, ColumnProfile, Decimal, Declared, OnProgress, Options, Separator, Table, Values, dates, quoted};
use fitscope_numeric::digits::{counted, typable};

/// What the cells of a column say about how to read it.
#[derive(Default)]
struct CellCounts {
    values: usize,
    dates: usize,
    texts: usize,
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
    has_percentages: bool,
}

fn cell(row: &Record, column: usize) -> &str {
    row.cells.get(column).unwrap_or_default()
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
                self.first_text.get_or_insert(row);
            }
            return self.readings.push(f64::NAN);
        };
        self.values += 1;
        self.dates += usize::from(matches!(cell, Cell::Date(_)));
        self.has_times |= row < 1000 && dates::seconds(text).is_some();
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
        self.values > 2 * self.texts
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
            let doubt = format!(
                "In {}, {} on line {line} could have the day or the month first, so the column is kept as text. Choose the order of dates.",
                quoted(name),
                quoted(example)
            );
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
            (Separator::Comma, _) | (_, None) => own,
            (_, Some(way)) => way,
        };
        if let (Cell::Number(readings), false) = (
            Cell::of(example),
            way == own && (elsewhere == Some(own) || self.table.separator == Separator::Comma && elsewhere.is_none()),
        ) {
            let [taken, other] = [way, 1 - way].map(|way| typable(readings[way].unwrap_or_default()));
            let doubt = format!(
                "In {}, {} on line {line} is read as {taken}. If it means {other}, choose the other decimal mark.",
                quoted(name),
                quoted(example)
            );
            self.table.doubts.push(doubt);
        }
        Some(way)
    }

    fn text(&mut self, name: &str, column: usize, evidence: &CellCounts) -> Values {
        // Among words, “none” and “-” are words too.
        let is_word = |text: &str| {
            Cell::of(text) != Cell::Missing
                || evidence.texts > 0 && ["none", "nil", "-", "−"].contains(&text.to_lowercase().as_str())
        };
        let has_year = |text: &str| text.split(|character: char| !character.is_ascii_digit()).any(|run| run.len() == 4);
        let looks_numeric = |text: &&str| {
            evidence.values > 0
                || text
                    .trim_start_matches(|character: char| !character.is_alphanumeric())
                    .starts_with(|character: char| character.is_ascii_digit())
                || has_year(text)
        };
        let example = evidence.first_text.map(|row| cell(&self.rows[row], column)).filter(looks_numeric);
        self.table.notes.extend(example.map(|text| {
            format!(
                "{} is kept as text, because cells such as {} are neither plain numbers nor dates that Fitscope knows.",
                quoted(name),
                quoted(text)
            )
        }));
        Values::Text(
            self.rows.iter().map(|row| cell(row, column)).map(|text| is_word(text).then(|| text.into())).collect(),
        )
    }

    fn numbers(&mut self, name: &str, column: usize, evidence: CellCounts, way: usize) -> Values {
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
            let (count, example) = (counted(stray, "cell"), quoted(cell(record, column)));
            self.table.doubts.push(format!(
                "In {}, {count} could not be read and will count as missing, such as {example} on line {}.",
                quoted(name),
                record.line
            ));
        }
        for code in self.options.missing.iter().filter(|_| !is_dates) {
            numbers.iter_mut().filter(|value| **value == *code).for_each(|value| *value = f64::NAN);
        }
        if evidence.has_times {
            self.table.notes.push(format!("The times in {} became seconds.", quoted(name)));
        } else if evidence.has_percentages {
            self.table.notes.push(format!("The percentages in {} are kept as written: 12% is 12.", quoted(name)));
        }
        Values::Numbers(numbers)
    }

    fn column(&mut self, name: String, column: usize, evidence: CellCounts, declared: Declared) -> Column {
        let way =
            (evidence.is_numeric() && !declared.is_category).then(|| self.way(&name, column, &evidence)).flatten();
        let is_dates = way.is_some() && evidence.is_dates();
        let values = match way {
            Some(way) => self.numbers(&name, column, evidence, way),
            None if declared.is_category => self.text(&name, column, &CellCounts { first_text: None, ..evidence }),
            None => self.text(&name, column, &evidence),
        };
        let profile = ColumnProfile::of(&values);
        self.table.doubts.extend(profile.lookalikes().filter(|_| !profile.is_label).map(|[first, second]| {
            format!(
                "In {}, {} and {} count as two values. If they are one, spell them alike in the file.",
                quoted(&name),
                quoted(first),
                quoted(second)
            )
        }));
        Column { name, profile, values, is_dates, declared }
    }
}

pub fn convert(body: Body, separator: Separator, options: Options, progress: OnProgress) -> Table {
    let Body { names, declared, format, has_header, has_totals, rows, notes, doubts } = body;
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
        has_totals,
        likely_code: None,
        format,
    };
    let mut reader = Reader { rows: &rows, options, marks, table };
    let is_nameless = |name: &str| name.is_empty() || name == "Unnamed: 0";
    for (column, (name, evidence)) in names.iter().zip(evidence).enumerate() {
        if is_nameless(name) && evidence.values + evidence.texts == 0 {
            continue;
        }
        if column == 0 && has_header && is_nameless(name) && names.len() > 2 && has_row_names(&rows) {
            reader.table.notes.push("The first column holds the names of the rows, and is left out.".into());
            continue;
        }
        let own = if name.is_empty() {
            format!("column {}", reader.table.columns.len() + 1)
        } else {
            name.chars().take(120).collect()
        };
        let is_free = |name: &String| reader.table.columns.iter().all(|other| other.name != *name);
        let name = std::iter::once(own.clone())
            .chain((2..).map(|copy| format!("{own} ({copy})")))
            .find(is_free)
            .unwrap_or(own.clone());
        let read = reader.column(name, column, evidence, declared.get(column).copied().unwrap_or_default());
        reader.table.columns.push(read);
    }
    reader.table
}
