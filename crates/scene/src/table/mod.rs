//! A table of typed columns, and the data that a choice among them gives.

mod dependence;
mod encoding;
mod kept;
mod plan;
mod selection;
pub mod suggest;

pub use encoding::{Encoding, dummies_of, level_of};
pub use kept::{SceneTable, UsedColumn};
pub use plan::ImportPlan;
pub use selection::{Classes, Selection, unusable_columns};

use fitscope_data::table::{Column, ColumnKind, ColumnRole, Table};

/// The file's columns, and then `row`, which counts from 1 and can always be an input.
pub fn columns_of(table: &Table) -> Vec<Column> {
    let mut name = "row".to_owned();
    while table.columns.iter().any(|column| column.name == name) {
        name.push('′');
    }
    let numbers =
        Column::new(name, ColumnKind::Number, (1..=table.rows()).map(|row| row as f64).collect(), Default::default());
    [&table.columns[..], &[Column { role: ColumnRole::RowNumbers, ..numbers }]].concat()
}
