//! What a choice of columns makes of a table.

use super::dependence::Dependence;
use super::encoding::Encoding;
use super::kept::SceneTable;
use super::selection::{Classes, Selection};
use fitscope_data::table::{Column, ColumnRole, passed_limit, quoted};
use fitscope_numeric::digits::{first_few, grouped};
use fitscope_words::{Fault, fault, sentences, t};

#[derive(Clone)]
pub struct ImportPlan {
    pub table: SceneTable,
    /// Those that are kept.
    pub rows: Vec<usize>,
    /// Which of those are test rows.
    pub test: Vec<usize>,
    /// Whether least squares has one answer.
    pub is_unique: bool,
}

/// The rows with a value in every chosen column and of a chosen class, and sentences on the others.
fn kept_rows(columns: &[Column], selection: &Selection) -> (Vec<usize>, Vec<String>) {
    let (total, mut remarks) = (columns[0].values.len(), Vec::new());
    let mut gappy: Vec<&Column> = selection.used().map(|index| &columns[index]).collect();
    gappy.retain(|column| column.profile.filled < total);
    gappy.sort_by_key(|column| column.profile.filled);
    let mut rows: Vec<usize> = (0..total).filter(|&row| gappy.iter().all(|column| column.has(row))).collect();
    if rows.len() < total {
        let gap = |column: &&Column| t!("plan-in", count = grouped(total - column.profile.filled), name = column.name);
        let gaps = first_few(&gappy.iter().map(gap).collect::<Vec<_>>(), 6, ", ");
        remarks.push(t!("plan-left-out-missing", count = grouped(total - rows.len()), gaps));
    }
    if let Some(Classes { positive, negative: Some(negative) }) = &selection.classes {
        let (count, target) = (rows.len(), &columns[selection.target]);
        let classes = [positive, negative].map(|class| target.value_of(class));
        rows.retain(|&row| classes.contains(&target.values[row]));
        if rows.len() < count {
            remarks.push(t!("plan-left-out-other", count = grouped(count - rows.len())));
        }
    }
    (rows, remarks)
}

fn test_rows(column: &Column, value: &str, rows: &[usize]) -> Result<Vec<usize>, Fault> {
    let is_held = column.equals(value);
    let test: Vec<usize> = (0..rows.len()).filter(|&position| is_held(rows[position])).collect();
    let (name, value) = (quoted(&column.name), quoted(value));
    match test.len() {
        0 => Err(fault!("plan-no-row-kept", name, value)),
        count if count == rows.len() => Err(fault!("plan-every-row-value", name, value)),
        _ => Ok(test),
    }
}

impl ImportPlan {
    pub fn new(name: &str, columns: Vec<Column>, selection: Selection) -> Result<Self, Fault> {
        selection.check(&columns)?;
        let (rows, remarks) = kept_rows(&columns, &selection);
        if rows.is_empty() {
            return Err(fault!("plan-no-row-value").followed_by(Fault::quoted(sentences(&remarks))));
        }
        let mut encodings: Vec<Encoding> =
            selection.inputs.iter().map(|&input| Encoding::of(&columns[input], &rows)).collect();
        let width: usize = encodings.iter().map(Encoding::width).sum();
        if width == 0 {
            return Err(fault!("plan-rows-kept-all"));
        }
        if let Some((what, most)) = passed_limit(rows.len(), width + 1) {
            return Err(fault!("plan-column-each-value", what, most = grouped(most)));
        }
        let target = &columns[selection.target];
        encodings.push(match (&selection.classes, Encoding::of(target, &rows)) {
            (Some(classes), _) => Encoding::Classes(classes.names(target)),
            (None, encoding) if encoding.width() == 1 => encoding,
            (None, _) => {
                return Err(fault!("plan-category-so-choose", name = quoted(&target.name)));
            }
        });
        let test = match &selection.test {
            Some((column, value)) => test_rows(&columns[*column], value, &rows)?,
            None => Vec::new(),
        };
        let left_out = (0..target.values.len()).filter(|row| rows.binary_search(row).is_err()).collect();
        let mut table = SceneTable { name: name.into(), columns, selection, encodings, left_out, remarks };
        let fitted = (0..rows.len()).filter(|position| test.binary_search(position).is_err());
        let dependence = Dependence::of(&table, &fitted.map(|position| rows[position]).collect::<Vec<_>>());
        table.remarks.extend(dependence.remark(&table));
        Ok(Self { table, rows, test, is_unique: dependence.is_unique })
    }

    pub fn ridge_note(&self) -> Option<String> {
        (!self.is_unique).then(|| t!("plan-table-starts-ridge").into())
    }

    /// What becomes of the rows and the columns.
    pub fn notes(&self) -> Vec<String> {
        let (table, mut notes) = (&self.table, self.table.remarks.clone());
        notes.extend(table.used().iter().filter_map(|used| used.encoding.note(&used.column.name)));
        let used: Vec<usize> = table.selection.used().chain(table.selection.test.as_ref().map(|test| test.0)).collect();
        let is_spare = |(index, column): &(usize, &Column)| {
            column.is_usable() && column.role != ColumnRole::RowNumbers && !used.contains(index)
        };
        let spare: Vec<String> =
            table.columns.iter().enumerate().filter(is_spare).map(|(_, own)| quoted(&own.name)).collect();
        notes.extend((!spare.is_empty()).then(|| t!("plan-not-used", spare = first_few(&spare, 8, ", "))));
        if !self.test.is_empty() {
            notes.push(t!("plan-held-out-testing", count = grouped(self.test.len())));
            notes.extend((!self.is_unique).then(|| table.unseen_level(&self.data())).flatten());
        }
        notes
    }

    pub fn data(&self) -> fitscope_data::Dataset {
        let whole = self.table.data(&self.rows);
        if self.test.is_empty() { whole } else { whole.holding_out(&self.test) }
    }
}
