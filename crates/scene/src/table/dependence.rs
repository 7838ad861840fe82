//! Inputs that repeat each other, or that give the target away.

use super::kept::SceneTable;
use fitscope_data::Dataset;
use fitscope_data::table::quoted;
use fitscope_numeric::digits::first_few;
use fitscope_numeric::qr::{Qr, back_substitute};
use fitscope_numeric::real::{column, dot, largest, norm};
use fitscope_numeric::stats::mean;
use fitscope_words::t;
use nalgebra::DMatrix;

/// What is left of a column of length 1 that the others explain exactly.
const ROUNDING: f64 = 1e-10;
/// The same, where the file has rounded its numbers.
const PRINTED: f64 = 1e-4;

/// Centred and of length 1, or all 0.
fn direction(mut values: Vec<f64>) -> Vec<f64> {
    let size = largest(&values).max(f64::MIN_POSITIVE);
    values.iter_mut().for_each(|value| *value /= size);
    let centre = mean(&values);
    values.iter_mut().for_each(|value| *value -= centre);
    let length = Some(norm(&values)).filter(|&length| length > 1e-13).unwrap_or(f64::INFINITY);
    values.iter().map(|value| value / length).collect()
}

/// Of the inputs, and then the target.
fn factor(data: &Dataset) -> Qr<f64> {
    let columns = (0..data.dimension()).map(|input| data.x().column(input)).chain([data.y().to_vec()]);
    let matrix = DMatrix::from_vec(data.len(), data.dimension() + 1, columns.flat_map(direction).collect());
    Qr::new(matrix, &[vec![ROUNDING; data.dimension()], vec![PRINTED]].concat())
}

/// Whether one is the other's logarithm, to a few decimals, and not just in line with it.
pub fn is_logarithm(first: &[f64], second: &[f64]) -> bool {
    let pairs = first.iter().zip(second).step_by(first.len().div_ceil(500).max(1));
    let (first, second): (Vec<f64>, Vec<f64>) = pairs.filter(|(a, b)| !a.is_nan() && !b.is_nan()).unzip();
    let miss = |a: Vec<f64>, b: &[f64]| 1.0 - dot(&direction(a), &direction(b.to_vec())).abs();
    let holds = |value: &[f64], logarithm: &[f64]| {
        let most = (miss(value.to_vec(), logarithm) / 100.0).min(PRINTED);
        value.iter().all(|&own| own > 0.0) && miss(value.iter().map(|own| own.ln()).collect(), logarithm) < most
    };
    first.len() > 5 && (holds(&first, &second) || holds(&second, &first))
}

pub struct Dependence {
    /// Whether least squares has one answer.
    pub is_unique: bool,
    /// The data's inputs of which the target is a sum or the logarithm.
    parts: Vec<usize>,
}

impl Dependence {
    /// A sample of the rows settles most tables, since what is independent there is so in all of them.
    pub fn of(table: &SceneTable, rows: &[usize]) -> Self {
        let count = table.data_names().len() - 1;
        let mut sample: Vec<usize> = rows.iter().copied().step_by(rows.len().div_ceil(200 + 2 * count)).collect();
        for used in table.used() {
            let first_with = |level: &String| {
                let has_level = used.column.equals(level);
                rows.iter().copied().find(|&row| has_level(row))
            };
            sample.extend(used.encoding.levels().iter().filter_map(first_with));
        }
        let mut qr = factor(&table.data(&sample));
        if qr.pivots.len() <= count {
            qr = factor(&table.data(rows));
        }
        let inputs: Vec<usize> = qr.pivots.iter().copied().filter(|&pivot| pivot < count).collect();
        let mut parts = Vec::new();
        if !qr.pivots.contains(&count) && rows.len() > inputs.len() + 2 {
            let weights = back_substitute(&qr.r, &inputs, column(&qr.r, count));
            parts.extend(
                inputs.iter().zip(weights).filter(|(_, weight)| weight.abs() > 10.0 * PRINTED).map(|(&input, _)| input),
            );
        }
        let used = table.used();
        let is_twin = |own: &&super::UsedColumn| {
            !own.column.is_text() && is_logarithm(&own.column.values, &table.target().values)
        };
        parts.extend(used[..used.len() - 1].iter().filter(is_twin).map(|own| own.cells.start));
        Self { is_unique: inputs.len() == count, parts }
    }

    /// With one input, a perfect fit is the point and no mistake.
    pub fn remark(&self, table: &SceneTable) -> Option<String> {
        let is_part = |used: &&super::UsedColumn| self.parts.iter().any(|part| used.cells.contains(part));
        let names: Vec<String> = table.used().iter().filter(is_part).map(|used| quoted(&used.column.name)).collect();
        let (target, parts) = (quoted(&table.target().name), first_few(&names, 6, ", "));
        let is_telling = !names.is_empty() && table.selection.inputs.len() > 1;
        is_telling.then(|| t!("dependence-target-determined-so", target, parts))
    }
}
