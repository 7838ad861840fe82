//! A scene's table as JSON. What is shared names the columns in use, and holds no cell beyond the scene's data.

use super::fields::Field;
use super::read::Read;
use super::write::object;
use crate::limits::{MAX_COLUMNS, MAX_ROWS};
use crate::table::{Classes, Encoding, SceneTable, Selection};
use fitscope_choice::Choice;
use fitscope_data::Dataset;
use fitscope_data::table::{Column, ColumnKind, ColumnRole, TimeScale};
use fitscope_numeric::digits::typable;
use fitscope_numeric::stats::pick;
use fitscope_words::{Fault, fault, t};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// All that a table holds beyond the scene's data. Its fields are stored in this order, and must stay in it.
#[derive(Serialize, Deserialize)]
pub struct TableCells {
    left_out: Vec<usize>,
    /// Each column's values and texts. A column of numbers that is in use has only those of the rows left out.
    columns: Vec<ValuesAndTexts>,
}

type ValuesAndTexts = (Rc<Vec<f64>>, Rc<Vec<String>>);

fn is_in_data(table: &SceneTable, index: usize) -> bool {
    table.selection.used().zip(&table.encodings).any(|(used, encoding)| used == index && *encoding == Encoding::Number)
}

impl TableCells {
    pub fn of(table: &SceneTable) -> Self {
        let cells = |(index, column): (usize, &Column)| match is_in_data(table, index) {
            true => (pick(&column.values, &table.left_out).into(), Rc::default()),
            false => (column.values.clone(), column.texts.clone()),
        };
        Self { left_out: table.left_out.clone(), columns: table.columns.iter().enumerate().map(cells).collect() }
    }

    /// Their size, counted in numbers, and an id that stands for them.
    pub fn size_and_id(table: &SceneTable) -> (usize, u64) {
        let (mut size, mut hasher) = (table.left_out.len(), DefaultHasher::new());
        table.left_out.hash(&mut hasher);
        for (index, column) in table.columns.iter().enumerate() {
            size += if is_in_data(table, index) { table.left_out.len() } else { column.values.len() };
            size += column.texts.iter().map(String::len).sum::<usize>() / 8;
            (column.profile.fingerprint, is_in_data(table, index)).hash(&mut hasher);
        }
        (size, hasher.finish())
    }

    pub fn write(&self) -> Value {
        let column = |(values, texts): &(Rc<Vec<f64>>, Rc<Vec<String>>)| {
            object(vec![("values", values[..].into()), ("texts", (!texts.is_empty()).then(|| &texts[..]).into())])
        };
        object(vec![("left_out", self.left_out[..].into()), ("columns", self.columns.iter().map(column).collect())])
    }

    fn read(cells: &Field) -> Read<Self> {
        let column = |column: &Field| {
            let values = column.get("values").at_most(MAX_ROWS)?;
            let values: Vec<f64> = values.entries()?.iter().map(|value| value.as_f64().unwrap_or(f64::NAN)).collect();
            let texts = column.or("texts", Vec::new(), |texts| texts.list(&Field::text))?;
            let is_position =
                |value: &f64| value.is_nan() || value.fract() == 0.0 && (0.0..texts.len() as f64).contains(value);
            if !texts.is_empty() && (!values.iter().all(is_position) || !texts.is_sorted_by(|a, b| a < b)) {
                return Err(fault!("table-values-must-positions", path = column.path));
            }
            Ok((values.into(), texts.into()))
        };
        let left_out = cells.get("left_out").at_most(MAX_ROWS)?.list(&Field::whole)?;
        Ok(Self { left_out, columns: cells.get("columns").at_most(MAX_COLUMNS + 1)?.list(&column)? })
    }
}

fn write_column(column: &Column) -> Value {
    object(vec![
        ("name", column.name.as_str().into()),
        ("kind", column.kind.key().into()),
        ("reference", column.reference.as_deref().into()),
        ("counts_rows", (column.role == ColumnRole::RowNumbers).then_some(true).into()),
    ])
}

fn write_use(column: usize, encoding: &Encoding) -> Value {
    let mut fields = match encoding {
        Encoding::Number | Encoding::Time(TimeScale::Years) => Vec::new(),
        Encoding::Time(TimeScale::Elapsed { start, unit }) => {
            vec![("since", (*start).into()), ("unit", (*unit).into())]
        }
        Encoding::Dummies(levels) => vec![("levels", levels[..].into())],
        Encoding::Classes(names) => vec![("classes", names[..].into())],
    };
    fields.push(("column", column.into()));
    object(fields)
}

pub fn write_shared(table: &SceneTable) -> Value {
    let used = table.used();
    // Its reference is the first of its levels.
    let column = |column: &Column| write_column(&Column { reference: None, ..column.clone() });
    object(vec![
        ("name", table.name.as_str().into()),
        ("columns", used.iter().map(|used| column(used.column)).collect()),
        ("used", used.iter().enumerate().map(|(index, used)| write_use(index, used.encoding)).collect()),
    ])
}

/// `cells` is what [`TableCells::write`] gives, or the name under which they are kept.
pub fn write_whole(table: &SceneTable, cells: Value) -> Value {
    let Selection { classes, test, .. } = &table.selection;
    let test = test
        .as_ref()
        .map(|(column, value)| object(vec![("column", (*column).into()), ("value", value.as_str().into())]));
    object(vec![
        ("name", table.name.as_str().into()),
        ("columns", table.columns.iter().map(write_column).collect()),
        ("used", table.used().iter().map(|used| write_use(used.index, used.encoding)).collect()),
        ("two_classes_only", classes.as_ref().and_then(|classes| classes.negative.as_ref()).map(|_| true).into()),
        ("test", test.into()),
        ("remarks", table.remarks[..].into()),
        ("cells", cells),
    ])
}

fn read_column(field: &Field) -> Read<Column> {
    let empty = Column::new(field.get("name").text()?, field.get("kind").growing_choice()?, Vec::new(), Rc::default());
    let role = if field.or("counts_rows", false, Field::flag)? { ColumnRole::RowNumbers } else { ColumnRole::Unknown };
    Ok(Column { role, reference: field.optional("reference").map(|level| level.text()).transpose()?, ..empty })
}

fn position(field: &Field, columns: &[Column]) -> Read<usize> {
    field
        .whole()
        .and_then(|index| if index < columns.len() { Ok(index) } else { field.wrong(t!("table-position-column")) })
}

fn read_use(field: &Field, columns: &[Column]) -> Read<(usize, Encoding)> {
    let index = position(&field.get("column"), columns)?;
    let texts = |list: &Field| list.clone().at_most(MAX_COLUMNS)?.list(&Field::text);
    let encoding = if let Some(names) = field.optional("classes") {
        Encoding::Classes(texts(&names)?.try_into().or_else(|_| names.wrong(t!("read-two-names")))?)
    } else if let Some(levels) = field.optional("levels") {
        Encoding::Dummies(
            Some(texts(&levels)?)
                .filter(|all| !all.is_empty())
                .map_or_else(|| levels.wrong(t!("table-some-names")), Ok)?,
        )
    } else if let Some(since) = field.optional("since") {
        Encoding::Time(TimeScale::Elapsed { start: since.number()?, unit: field.get("unit").number()?.max(1.0) })
    } else if columns[index].kind == ColumnKind::Date {
        Encoding::Time(TimeScale::Years)
    } else {
        Encoding::Number
    };
    Ok((index, encoding))
}

/// A shared column has no cells of its own, and its levels say whether it is text.
fn cells_of_shared(table: &mut SceneTable) -> TableCells {
    let mut columns = vec![Default::default(); table.columns.len()];
    for (index, encoding) in table.selection.used().zip(&table.encodings) {
        let mut texts = encoding.levels().to_vec();
        if let Encoding::Dummies(levels) = encoding {
            table.columns[index].reference = Some(levels[0].clone());
        }
        if texts.iter().all(|text| text.parse().is_ok_and(|number: f64| number.is_finite() && typable(number) == *text))
        {
            texts.clear();
        } else if table.columns[index].kind != ColumnKind::Label {
            table.columns[index].kind = ColumnKind::Category;
        }
        texts.sort();
        texts.dedup();
        columns[index] = (Rc::default(), texts.into());
    }
    TableCells { left_out: Vec::new(), columns }
}

/// Whether the data are what this table could give.
fn suits(table: &SceneTable, cells: &TableCells, data: &Dataset) -> bool {
    let (used, whole, total) = (table.used(), data.whole(), data.whole_len() + cells.left_out.len());
    let is_whole_value = |(inputs, target): (&[f64], &f64)| {
        used.iter().filter(|own| !own.encoding.levels().is_empty()).all(|own| {
            let numbers = inputs.get(own.cells.clone()).unwrap_or(std::slice::from_ref(target));
            own.encoding.snapped(numbers) == numbers
        })
    };
    let is_once =
        |(place, own): (usize, &crate::table::UsedColumn)| used[..place].iter().all(|other| other.index != own.index);
    cells.columns.len() == table.columns.len()
        && cells.columns.iter().all(|(values, _)| values.len() <= total)
        && cells.left_out.is_sorted_by(|a, b| a < b)
        && cells.left_out.last().is_none_or(|&row| row < total)
        && used.iter().enumerate().all(is_once)
        && used.iter().all(|own| own.encoding.levels().is_empty() <= cells.columns[own.index].1.is_empty())
        && used.last().is_some_and(|target| target.cells.len() == 1)
        && table.data_names().iter().map(String::as_str).eq(data
            .inputs()
            .iter()
            .map(String::as_str)
            .chain([data.target()]))
        && whole.x().rows().zip(whole.y()).all(is_whole_value)
}

/// `None` for a shared table whose data a program has replaced.
pub fn read(field: &Field, data: &Dataset) -> Read<Option<SceneTable>> {
    let columns = field.get("columns").at_most(MAX_COLUMNS + 1)?.list(&read_column)?;
    let used = field.get("used").at_most(MAX_COLUMNS + 1)?.list(&|own| read_use(own, &columns))?;
    let (mut inputs, encodings): (Vec<usize>, Vec<Encoding>) = used.into_iter().unzip();
    let target = inputs.pop().ok_or(fault!("table-table-used-must"))?;
    let is_pair = field.or("two_classes_only", false, Field::flag)?;
    let classes = match &encodings[inputs.len()] {
        Encoding::Classes([negative, positive]) => {
            Some(Classes { positive: positive.clone(), negative: is_pair.then(|| negative.clone()) })
        }
        Encoding::Number | Encoding::Time(_) | Encoding::Dummies(_) => None,
    };
    let read_test = |test: Field| Ok::<_, Fault>((position(&test.get("column"), &columns)?, test.get("value").text()?));
    let selection = Selection { inputs, target, classes, test: field.optional("test").map(read_test).transpose()? };
    let remarks = field.or("remarks", Vec::new(), |remarks| remarks.list(&Field::text))?;
    let mut table =
        SceneTable { name: field.get("name").text()?, columns, selection, encodings, left_out: Vec::new(), remarks };
    let stored = field.optional("cells").map(|cells| TableCells::read(&cells)).transpose()?;
    let is_shared = stored.is_none();
    let cells = stored.unwrap_or_else(|| cells_of_shared(&mut table));
    if !suits(&table, &cells, data) {
        return if is_shared { Ok(None) } else { Err(fault!("table-table-does-not")) };
    }
    for (index, (mut values, texts)) in cells.columns.into_iter().enumerate() {
        if is_in_data(&table, index) {
            let mut all = vec![f64::NAN; data.whole_len() + cells.left_out.len()];
            cells.left_out.iter().zip(values.iter()).for_each(|(&row, &value)| all[row] = value);
            values = all.into();
        }
        let column = &mut table.columns[index];
        column.texts = texts;
        *column = column.with_values(Rc::unwrap_or_clone(values));
    }
    table.left_out = cells.left_out;
    table.columns = table.edited_columns(data);
    Ok(Some(table))
}
