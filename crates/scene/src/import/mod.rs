//! From a table's columns to a scene.

mod encode;
mod request;
mod suggest;

pub use request::{encoding_of, options_of, requested_scene};
pub use suggest::splits;

use crate::limits::{self, MAX_KERNEL_ROWS};
use crate::{About, Scene};
use fitscope_data::table::{Column, Table, check_shape, quoted};
use fitscope_data::{Dataset, Points};
use fitscope_model::scaling::Scale;
use fitscope_model::{Estimator, Linear, Logistic, Model, Svm};
use fitscope_numeric::digits::{counted, first_few, grouped};

/// The row's own number, from 1, which can always be an input.
pub const ROW_NUMBER: usize = usize::MAX;
pub const ROW_NAME: &str = "row";

/// Columns go by their position in the table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    pub inputs: Vec<usize>,
    pub target: usize,
    /// `None` for a regression.
    pub classes: Option<Classes>,
    /// A column, and its value in the rows that are held out.
    pub test: Option<(usize, String)>,
}

/// The target's values that become 1 and −1.
#[derive(Clone, Debug, PartialEq)]
pub struct Classes {
    pub positive: String,
    /// `None` for all the others.
    pub negative: Option<String>,
}

/// What a selection would make of the table.
pub struct ImportPlan {
    pub rows: Vec<usize>,
    /// Which of those are test rows.
    pub test: Vec<usize>,
    /// What becomes of the rows and the columns.
    pub notes: Vec<String>,
}

/// One sentence for each reason why columns cannot be used.
pub fn unusable_columns(table: &Table) -> Vec<String> {
    let mut reasons: Vec<(String, Vec<String>)> = Vec::new();
    for (name, reason) in table.columns.iter().filter_map(|column| Some((quoted(&column.name), column.why_unusable()?)))
    {
        match reasons.iter_mut().find(|(own, _)| *own == reason) {
            Some((_, names)) => names.push(name),
            None => reasons.push((reason, vec![name])),
        }
    }
    let sentence = |(reason, names): (String, Vec<String>)| {
        format!("{}{} cannot be used: {reason}.", if names.len() > 1 { "Each of " } else { "" }, names.join(", "))
    };
    reasons.into_iter().map(sentence).collect()
}

impl Selection {
    pub fn choose_input(&mut self, column: usize, is_input: bool) {
        self.inputs.retain(|&other| other != column);
        if is_input {
            self.inputs.insert(self.inputs.partition_point(|&other| other < column), column);
        }
    }

    /// The old target becomes an input.
    pub fn choose_target(&mut self, table: &Table, target: usize) {
        let old = std::mem::replace(&mut self.target, target);
        if table.columns[old].is_usable() && old != target {
            if self.inputs == [ROW_NUMBER] {
                self.inputs.clear();
            }
            self.choose_input(old, true);
        }
        self.choose_input(target, false);
        self.test.take_if(|(column, _)| *column == target);
        self.classes = suggest::classes(table, target);
    }

    fn input_columns<'a>(&self, table: &'a Table) -> impl Iterator<Item = &'a Column> {
        self.inputs.iter().filter_map(|&input| table.columns.get(input))
    }

    fn check(&self, table: &Table) -> Result<(), String> {
        let Some(target) =
            table.columns.get(self.target).filter(|_| !self.inputs.is_empty() && !self.inputs.contains(&self.target))
        else {
            return Err("Choose a target, and at least one other column as an input.".into());
        };
        for column in self.input_columns(table).chain(Some(target).filter(|target| !target.can_be_target())) {
            column
                .why_unusable()
                .map_or(Ok(()), |reason| Err(format!("{} cannot be used: {reason}.", quoted(&column.name))))?;
        }
        let Some(Classes { positive, negative }) = &self.classes else { return Ok(()) };
        if let Some(absent) =
            [positive].into_iter().chain(negative).find(|value| !(0..table.rows()).any(target.equals(value)))
        {
            return Err(format!("No row of {} has the value {}.", quoted(&target.name), quoted(absent)));
        }
        if Some(positive) == negative.as_ref() { Err("Choose two different classes.".into()) } else { Ok(()) }
    }

    /// Quick enough to follow every choice.
    pub fn plan(&self, table: &Table) -> Result<ImportPlan, String> {
        self.check(table)?;
        let (target, mut notes) = (&table.columns[self.target], Vec::new());
        let gappy: Vec<&Column> =
            self.input_columns(table).chain([target]).filter(|column| column.profile.filled < table.rows()).collect();
        let mut rows: Vec<usize> =
            (0..table.rows()).filter(|&row| gappy.iter().all(|column| column.has(row))).collect();
        if rows.len() < table.rows() {
            let gap =
                |column: &&Column| format!("{} in {}", grouped(table.rows() - column.profile.filled), column.name);
            let gaps = gappy.iter().take(6).map(gap).collect::<Vec<_>>().join(", ");
            notes.push(format!("Left out {} with a missing value: {gaps}.", counted(table.rows() - rows.len(), "row")));
        }
        if let Some(Classes { positive, negative: Some(negative) }) = &self.classes {
            let (count, is_positive, is_negative) = (rows.len(), target.equals(positive), target.equals(negative));
            rows.retain(|&row| is_positive(row) || is_negative(row));
            notes.extend(
                (rows.len() < count)
                    .then(|| format!("Left out {} of other classes.", counted(count - rows.len(), "row"))),
            );
        }
        if rows.is_empty() {
            return Err(format!("No row has a value in every chosen column. {}", notes.concat()));
        }
        let width = |&input: &usize| {
            table
                .columns
                .get(input)
                .filter(|column| column.is_text())
                .map_or(1, |column| column.profile.levels.len() - 1)
        };
        check_shape(rows.len(), self.inputs.iter().map(width).sum::<usize>() + 1)
            .map_err(|reason| format!("With a column for each value of its text, t{}", &reason[1..]))?;
        notes.extend(
            self.input_columns(table)
                .chain(Some(target).filter(|target| target.is_dates))
                .filter_map(|column| encode::note(column, &rows)),
        );
        let is_used = |index: usize| {
            index == self.target
                || self.inputs.contains(&index)
                || self.test.as_ref().is_some_and(|test| test.0 == index)
        };
        let unused = table.columns.iter().enumerate().filter(|(index, column)| column.is_usable() && !is_used(*index));
        let unused: Vec<String> = unused.map(|(_, column)| quoted(&column.name)).collect();
        notes.extend((!unused.is_empty()).then(|| format!("Not used: {}.", first_few(&unused, 8, ", "))));
        let mut test = Vec::new();
        if let Some((column, value)) = &self.test {
            let (name, is_held) = (quoted(&table.columns[*column].name), table.columns[*column].equals(value));
            test.extend((0..rows.len()).filter(|&position| is_held(rows[position])));
            match test.len() {
                0 => return Err(format!("No row of {name} that is kept has the value {}.", quoted(value))),
                count if count == rows.len() => {
                    return Err(format!(
                        "Every row of {name} has the value {}, which leaves none to fit.",
                        quoted(value)
                    ));
                }
                count => notes.push(format!("Held out {} for testing.", counted(count, "row"))),
            }
        }
        Ok(ImportPlan { rows, test, notes })
    }

    /// The target's name and values, and the names of its classes.
    fn target(&self, table: &Table, rows: &[usize]) -> Result<(encode::Named, Option<[String; 2]>), String> {
        let target = &table.columns[self.target];
        let Some(Classes { positive, negative }) = &self.classes else {
            let mut encoded = encode::columns(target, rows);
            let single = encoded.pop().filter(|_| encoded.is_empty());
            return Ok((
                single
                    .ok_or_else(|| format!("{} is text, so choose the classes to tell apart.", quoted(&target.name)))?,
                None,
            ));
        };
        let other = match &target.profile.levels[..] {
            [first, second] => if first == positive { second } else { first }.clone(),
            _ => format!("not {positive}"),
        };
        let is_positive = target.equals(positive);
        let labels = rows.iter().map(|&row| if is_positive(row) { 1.0 } else { -1.0 }).collect();
        Ok(((target.name.clone(), labels), Some([negative.clone().unwrap_or(other), positive.clone()])))
    }

    /// The scene, and sentences on what became of the rows and the columns.
    pub fn scene(&self, table: &Table) -> Result<(Scene, Vec<String>), String> {
        let ImportPlan { rows, test, notes } = self.plan(table)?;
        let encoded = |&input: &usize| match table.columns.get(input) {
            Some(column) => encode::columns(column, &rows),
            None => vec![(ROW_NAME.into(), rows.iter().map(|&row| row as f64 + 1.0).collect())],
        };
        let (mut names, columns): (Vec<String>, Vec<Vec<f64>>) = self.inputs.iter().flat_map(encoded).unzip();
        if names.is_empty() {
            return Err("The rows that are kept all have the same value of the input. Choose another.".into());
        }
        for index in 0..names.len() {
            while names[..index].contains(&names[index]) {
                names[index].push('′');
            }
        }
        let ((name, y), classes) = self.target(table, &rows)?;
        let x = Points::new(
            names.len(),
            (0..rows.len()).flat_map(|row| columns.iter().map(move |column| column[row])).collect(),
        );
        let data = Dataset::new(names, name, x, y).holding_out(&test);
        let model = starting_model(&data, classes.is_some());
        let mut scene = Scene::new(data, model);
        if columns.len() > 2 && classes.is_none() {
            scene.view.panels = ["path", "coefficients", "error"].map(Into::into).into();
        }
        scene.about = About { text: String::new(), classes };
        limits::check(&scene)?;
        Ok((scene, notes))
    }
}

/// Standardised, so that the usual ranges of λ, h and σ suit any units.
fn starting_model(data: &Dataset, classifies: bool) -> Model {
    let (inputs, rows) = (data.dimension(), data.len());
    // The powers of a column of 0 and 1 are that column again.
    let has_indicator = inputs <= 2
        && (0..inputs).any(|input| data.x().column(input).iter().all(|&value| value == 0.0 || value == 1.0));
    match inputs {
        _ if classifies && rows > MAX_KERNEL_ROWS => {
            Model { scale: Scale::Inputs, estimator: Estimator::Logistic(Logistic::starting()) }
        }
        _ if classifies => Model { scale: Scale::Inputs, estimator: Estimator::Svm(Svm::starting(data)) },
        1 | 2 => Model {
            scale: Scale::Inputs,
            estimator: Estimator::Linear(Linear::ridge(if rows > 12 && !has_indicator { 4 - inputs } else { 1 }, 0.01)),
        },
        _ => Model { scale: Scale::Features, estimator: Estimator::Linear(Linear::ridge(1, 1.0)) },
    }
}
