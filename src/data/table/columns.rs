//! Turns the cells of each column into numbers or text.

use super::body::{Body, has_row_names};
use super::numbers::Cell;
use super::records::Record;
use super::{Column, Decimal, Options, Separator, Table, Values, dates, quoted};
use crate::numeric::digits::{counted, typable};

/// What the cells of a column say about how to read it.
#[derive(Default)]
struct Evidence {
    values: usize,
    dates: usize,
    texts: usize,
    first_text: Option<usize>,
    /// Cells that can be read only the first way, and only the second.
    only: [usize; 2],
    /// The first row whose two readings differ.
    doubtful: Option<usize>,
}

fn cell(row: &Record, column: usize) -> &str {
    row.cells.get(column).unwrap_or_default()
}

impl Evidence {
    fn of(rows: &[Record], column: usize) -> Self {
        let mut evidence = Self::default();
        for (row, record) in rows.iter().enumerate() {
            match Cell::of(cell(record, column)) {
                Cell::Missing => {}
                Cell::Text => {
                    (evidence.texts, evidence.first_text) = (evidence.texts + 1, evidence.first_text.or(Some(row)))
                }
                own @ (Cell::Number(readings) | Cell::Date(readings)) => {
                    evidence.values += 1;
                    evidence.dates += usize::from(matches!(own, Cell::Date(_)));
                    match readings {
                        [Some(first), Some(second)] if first == second => {}
                        [Some(_), Some(_)] => evidence.doubtful = evidence.doubtful.or(Some(row)),
                        [first, _] => evidence.only[usize::from(first.is_none())] += 1,
                    }
                }
            }
        }
        evidence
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
    fn way(&mut self, name: &str, column: usize, evidence: &Evidence) -> Option<usize> {
        let Some(row) = evidence.doubtful else { return Some(0) };
        let (example, line) = (cell(&self.rows[row], column), self.rows[row].line);
        if evidence.is_dates() {
            self.table.has_local_dates = true;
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

    fn values(&mut self, name: &str, column: usize, evidence: &Evidence) -> Values {
        let cells = self.rows.iter().map(|row| cell(row, column));
        let Some(way) = evidence.is_numeric().then(|| self.way(name, column, evidence)).flatten() else {
            let example = evidence
                .first_text
                .map(|row| cell(&self.rows[row], column))
                .filter(|text| text.starts_with(|sign: char| sign.is_ascii_digit()));
            self.table.notes.extend(example.map(|text| {
                format!("{} is kept as text, because cells such as {} are neither plain numbers nor dates with a full year.", quoted(name), quoted(text))
            }));
            // Among words, “none” and “-” are words too.
            let is_word = |text: &str| {
                Cell::of(text) != Cell::Missing
                    || evidence.texts > 0 && ["none", "nil", "-", "−"].contains(&text.to_lowercase().as_str())
            };
            return Values::Text(cells.map(|text| is_word(text).then(|| text.into())).collect());
        };
        let (mut stray, mut first_stray) = (0, evidence.first_text);
        let mut value = |(row, text): (usize, &str)| match (Cell::of(text), evidence.is_dates()) {
            (Cell::Number(readings), false) | (Cell::Date(readings), true) => {
                readings[way].or(readings[1 - way]).unwrap_or(f64::NAN)
            }
            (Cell::Missing, _) => f64::NAN,
            _ => {
                (stray, first_stray) = (stray + 1, first_stray.or(Some(row)));
                f64::NAN
            }
        };
        let numbers = cells.enumerate().map(&mut value).collect();
        if let Some(record) = first_stray.map(|row| &self.rows[row]) {
            let (count, example) = (counted(stray, "cell"), quoted(cell(record, column)));
            self.table.doubts.push(format!(
                "In {}, {count} could not be read and will count as missing, such as {example} on line {}.",
                quoted(name),
                record.line
            ));
        }
        if evidence.is_dates() {
            self.table.notes.push(format!("The dates in {} became decimal years.", quoted(name)));
        } else if self.rows.iter().any(|row| dates::seconds(cell(row, column)).is_some()) {
            self.table.notes.push(format!("The times in {} became seconds.", quoted(name)));
        } else if self.rows.iter().any(|row| cell(row, column).ends_with('%')) {
            self.table.notes.push(format!("The percentages in {} are kept as written: 12% is 12.", quoted(name)));
        }
        Values::Numbers(numbers)
    }
}

pub fn convert(Body { names, has_header, rows, notes, doubts }: Body, separator: Separator, options: Options) -> Table {
    let evidence: Vec<Evidence> = (0..names.len()).map(|column| Evidence::of(&rows, column)).collect();
    let marks = [0, 1]
        .map(|way| evidence.iter().filter(|own| own.is_numeric() && !own.is_dates()).map(|own| own.only[way]).sum());
    let table = Table { columns: Vec::new(), notes, doubts, separator, has_header, has_local_dates: false };
    let mut reader = Reader { rows: &rows, options, marks, table };
    let is_nameless = |name: &str| name.is_empty() || name == "Unnamed: 0";
    for (column, (name, evidence)) in names.iter().zip(&evidence).enumerate() {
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
        let values = reader.values(&name, column, evidence);
        reader.table.columns.push(Column { name, values });
    }
    reader.table
}
