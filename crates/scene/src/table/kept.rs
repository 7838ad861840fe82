//! The table that a scene's data come from.
//!
//! The data are the table's rows in order, without those that are left out, and then any that the user added. An edit
//! changes only the data, and reaches the columns when they are next needed.

use super::encoding::Encoding;
use super::selection::Selection;
use fitscope_data::table::{Column, ColumnKind, ColumnRole};
use fitscope_data::{Dataset, Points, fingerprint};
use fitscope_words::t;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct SceneTable {
    /// Of its file.
    pub name: String,
    pub columns: Vec<Column>,
    pub selection: Selection,
    /// For each input, and then the target.
    pub encodings: Vec<Encoding>,
    /// The rows with a gap or of another class, in order.
    pub left_out: Vec<usize>,
    /// What the user should know of this choice of columns.
    pub remarks: Vec<String>,
}

#[derive(Clone)]
pub struct UsedColumn<'a> {
    /// In the table.
    pub index: usize,
    pub column: &'a Column,
    pub encoding: &'a Encoding,
    /// Its numbers in a row of the data, where the target follows the inputs.
    pub cells: Range<usize>,
}

impl UsedColumn<'_> {
    fn of<'a>(&self, (inputs, target): &'a (&'a [f64], f64)) -> &'a [f64] {
        inputs.get(self.cells.clone()).unwrap_or(std::slice::from_ref(target))
    }
}

impl SceneTable {
    /// The inputs, and then the target.
    pub fn used(&self) -> Vec<UsedColumn<'_>> {
        let mut end = 0;
        let used = |(index, encoding): (usize, _)| {
            let cells = end..end + Encoding::width(encoding);
            end = cells.end;
            UsedColumn { index, column: &self.columns[index], encoding, cells }
        };
        self.selection.used().zip(&self.encodings).map(used).collect()
    }

    pub fn target(&self) -> &Column {
        &self.columns[self.selection.target]
    }

    /// The names of the data's inputs, and then of its target.
    pub fn data_names(&self) -> Vec<String> {
        let mut names: Vec<String> =
            self.used().iter().flat_map(|used| used.encoding.names(&used.column.name)).collect();
        for index in 0..names.len().saturating_sub(1) {
            while names[..index].contains(&names[index]) {
                names[index].push('′');
            }
        }
        names
    }

    /// These rows as a fit sees them.
    pub fn data(&self, rows: &[usize]) -> Dataset {
        let (mut names, used) = (self.data_names(), self.used());
        let target = names.pop().unwrap_or_default();
        let encoded = |used: &[UsedColumn], width: usize| {
            let encoders: Vec<_> =
                used.iter().map(|own| (own.encoding.encoder(own.column), &own.column.values)).collect();
            let mut numbers = Vec::with_capacity(rows.len() * width);
            for &row in rows {
                encoders.iter().for_each(|(encode, values)| encode(values[row], &mut numbers));
            }
            numbers
        };
        let (inputs, last) = used.split_at(used.len() - 1);
        let x = Points::new(names.len(), encoded(inputs, names.len()));
        Dataset::new(names, target, x, encoded(last, 1))
    }

    /// The table's row for each position in the whole data, without end.
    pub fn data_rows(&self) -> impl Iterator<Item = usize> {
        (0..).filter(|row| self.left_out.binary_search(row).is_err())
    }

    /// The columns with the edits that were made to the data.
    pub fn edited_columns(&self, data: &Dataset) -> Vec<Column> {
        let (whole, used) = (data.whole(), self.used());
        let rows: Vec<usize> = self.data_rows().take(whole.len()).collect();
        let edited = |(index, column): (usize, &Column)| {
            let mut values = column.values.to_vec();
            values.resize(whole.len() + self.left_out.len(), f64::NAN);
            if let Some(used) = used.iter().find(|used| used.index == index) {
                let (encode, mut stored) = (used.encoding.encoder(column), Vec::new());
                for (&row, cells) in rows.iter().zip(whole.x().rows().zip(whole.y().iter().copied())) {
                    stored.clear();
                    encode(values[row], &mut stored);
                    if values[row].is_nan() || stored != used.of(&cells) {
                        values[row] = used.encoding.decoded(column, used.of(&cells));
                    }
                }
            } else if column.role == ColumnRole::RowNumbers {
                let last = column.values.iter().copied().fold(0.0, f64::max);
                values
                    .iter_mut()
                    .skip(column.values.len())
                    .zip(1..)
                    .for_each(|(value, step)| *value = last + f64::from(step));
            }
            if fingerprint(&values) == fingerprint(&column.values) {
                column.clone()
            } else {
                column.with_values(values)
            }
        };
        self.columns.iter().enumerate().map(edited).collect()
    }

    /// Without the row at this position in the whole data.
    pub fn without(&self, data: &Dataset, position: usize) -> Self {
        let gone = self.data_rows().nth(position).unwrap_or(usize::MAX);
        let rows: Vec<usize> = (0..data.whole_len() + self.left_out.len()).filter(|&row| row != gone).collect();
        let left_out = self.left_out.iter().map(|&row| row - usize::from(row > gone)).collect();
        Self { left_out, ..self.with_rows(data, &rows) }
    }

    /// With only the rows at these positions in the whole data.
    pub fn keeping(&self, data: &Dataset, positions: &[usize]) -> Self {
        let all: Vec<usize> = self.data_rows().take(data.whole_len()).collect();
        let rows: Vec<usize> = positions.iter().map(|&position| all[position]).collect();
        Self { left_out: Vec::new(), remarks: Vec::new(), ..self.with_rows(data, &rows) }
    }

    fn with_rows(&self, data: &Dataset, rows: &[usize]) -> Self {
        Self { columns: self.edited_columns(data).iter().map(|column| column.keeping(rows)).collect(), ..self.clone() }
    }

    /// What the first column of labels calls the row at this position in the whole data.
    pub fn row_name(&self, position: usize) -> Option<String> {
        let is_name = |column: &&Column| column.kind == ColumnKind::Label && column.role != ColumnRole::RowNumbers;
        let column = self.columns.iter().find(is_name)?;
        let row = self.left_out.iter().fold(position, |row, &gap| row + usize::from(gap <= row));
        Some(column.written(*column.values.get(row)?)).filter(|name| !name.is_empty())
    }

    /// A sentence on the first category that only test rows have.
    pub fn unseen_level(&self, data: &Dataset) -> Option<String> {
        let test = data.test()?;
        self.used().iter().filter(|used| used.index != self.selection.target).find_map(|used| {
            let Encoding::Dummies(levels) = used.encoding else { return None };
            let has =
                |rows: &Dataset, level| rows.x().rows().any(|row| super::level_of(&row[used.cells.clone()]) == level);
            let unseen = (0..levels.len()).find(|&level| !has(data, level) && has(test, level))?;
            let [level, name] = [&levels[unseen], &used.column.name].map(|text| fitscope_data::table::quoted(text));
            Some(t!("kept-occurs-only-test", name, level))
        })
    }
}
