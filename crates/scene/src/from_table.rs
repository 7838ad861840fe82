//! A scene on a table, and changes to its choice of columns.

use crate::edit::EditResult;
use crate::table::{Encoding, ImportPlan, SceneTable, Selection};
use crate::{About, HAND_WEIGHTS, Scene, limits};
use fitscope_data::Dataset;
use fitscope_data::table::Column;
use fitscope_model::limits::check_model;
use fitscope_model::scaling::Scale;
use fitscope_model::spline::Knots;
use fitscope_model::{Estimator, Linear, Logistic, Model};
use fitscope_numeric::digits::typable;
use fitscope_words::{Fault, fault};
use std::ops::Range;
use std::rc::Rc;

/// Standardised, so that the usual ranges of λ, h and σ suit any units.
fn starting_model(data: &Dataset, classifies: bool, is_unique: bool) -> Model {
    let linear = if is_unique { Linear::least_squares(1) } else { Linear::ridge(1, 1.0) };
    let scale = if data.dimension() > 2 && !classifies { Scale::Features } else { Scale::Inputs };
    Model {
        scale,
        estimator: if classifies { Estimator::Logistic(Logistic(linear)) } else { Estimator::Linear(linear) },
    }
}

/// A column as the user sees it.
pub struct ShownColumn<'a> {
    pub name: &'a str,
    pub encoding: &'a Encoding,
    /// Its numbers in a row of the data, where the target follows the inputs.
    pub cells: Range<usize>,
}

impl Scene {
    pub fn of_table(plan: ImportPlan) -> Result<Self, Fault> {
        let (data, ridge_note, mut table) = (plan.data(), plan.ridge_note(), plan.table);
        let classes = table.selection.classes.as_ref().map(|classes| classes.names(table.target()));
        let model = starting_model(&data, classes.is_some(), plan.is_unique);
        table.remarks.extend(ridge_note);
        let about = About { text: String::new(), classes };
        let scene = Self { about, table: Some(table.into()), ..Self::new(data, model) };
        limits::check(&scene)?;
        Ok(scene)
    }

    /// Derives the data again. The model, the views and the test rows stay where they still suit.
    pub(crate) fn choose_columns(&mut self, change: &dyn Fn(&mut [Column], &mut Selection)) -> EditResult {
        let old = self.table.clone().ok_or(fault!("from-table-these-points-come"))?;
        let (mut columns, mut selection) = (old.edited_columns(&self.data), old.selection.clone());
        change(&mut columns, &mut selection);
        let keeps_task = selection.classes.is_some() == old.selection.classes.is_some();
        let keeps_split = selection.test.is_none() && old.selection.test.is_none();
        let mut plan = ImportPlan::new(&old.name, columns, selection)?;
        if keeps_split {
            let rows: Vec<usize> = old.data_rows().take(self.data.whole_len()).collect();
            let held = self.data.test_positions().iter().filter_map(|&at| plan.rows.binary_search(&rows[at]).ok());
            plan.test = held.collect();
        }
        let chosen = plan.table.clone();
        let fresh = Self::of_table(plan)?;
        if fresh.data.inputs() != self.data.inputs() || fresh.data.target() != self.data.target() {
            self.move_to_inputs(fresh.data.inputs());
        }
        (self.data, self.table, self.about.classes) = (fresh.data, Some(chosen.into()), fresh.about.classes);
        let data = self.data.clone();
        let suits = |model: &Model| keeps_task && check_model(model, &data, "model").is_ok();
        self.pins.retain(suits);
        self.inactive.models.retain(suits);
        if !suits(&self.model) {
            (self.model, self.table) = (fresh.model, fresh.table);
        }
        Ok(())
    }

    /// Lets go of what was set in the units of the old columns.
    fn move_to_inputs(&mut self, names: &[String]) {
        if names != self.data.inputs() {
            self.rename_inputs(names);
            self.change_spline(|spline| {
                if let Knots::At(places) = &spline.knots {
                    spline.knots = Knots::Count(places.len());
                }
            });
        }
        self.view.unset(HAND_WEIGHTS);
        self.view.unset(crate::chosen_point::CHOSEN);
        self.view.unset(crate::setting::PREDICT_AT);
        (self.view.frame, self.truth, self.resampling.noise) = (None, None, None);
    }

    /// The inputs, and then the target.
    pub fn shown_columns(&self) -> Vec<ShownColumn<'_>> {
        if let Some(table) = &self.table {
            let shown = |used: crate::table::UsedColumn<'_>| (used.index, used.cells);
            let columns = table.used().into_iter().map(shown).zip(&table.encodings);
            return columns
                .map(|((index, cells), encoding)| ShownColumn { name: &table.columns[index].name, encoding, cells })
                .collect();
        }
        let names = self.data.inputs().iter().map(String::as_str).chain([self.data.target()]);
        names
            .zip(0..)
            .map(|(name, cell)| ShownColumn { name, encoding: &Encoding::Number, cells: cell..cell + 1 })
            .collect()
    }

    /// A row's cells in [`Self::shown_columns`].
    pub fn written_row(&self, inputs: &[f64], target: f64) -> Vec<String> {
        let numbers = [inputs, &[target]].concat();
        match self.table {
            Some(_) => self.shown_columns().into_iter().map(|own| own.encoding.written(&numbers[own.cells])).collect(),
            None => numbers.into_iter().map(typable).collect(),
        }
    }

    /// The nearest row that the columns can hold: no point is half in a category.
    pub fn snapped_row(&self, inputs: &[f64], target: f64) -> (Vec<f64>, f64) {
        let numbers = [inputs, &[target]].concat();
        let mut row: Vec<f64> =
            self.shown_columns().into_iter().flat_map(|own| own.encoding.snapped(&numbers[own.cells])).collect();
        let target = row.pop().unwrap_or(target);
        (row, target)
    }

    /// What the table calls the point with this number.
    pub fn point_name(&self, index: usize) -> Option<String> {
        self.table.as_ref()?.row_name(self.data.position_of(index)?)
    }

    pub(crate) fn change_table(&mut self, change: impl FnOnce(&SceneTable, &Dataset) -> SceneTable) {
        self.table = self.table.as_ref().map(|table| Rc::new(change(table, &self.data)));
    }
}
