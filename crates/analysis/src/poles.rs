//! Places among the points where a typed feature grows without bound.

use fitscope_data::Dataset;
use fitscope_model::Model;
use fitscope_model::features::Features;
use fitscope_model::scaling::Scaling;
use fitscope_numeric::digits::round_to_resolution;
use fitscope_numeric::stats::{linear_grid, order};
use serde::{Deserialize, Serialize};

const STEPS: usize = 200;
/// Of each feature's peaks on the grid, the highest few are followed.
const PEAKS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pole {
    pub feature: String,
    pub x: f64,
}

/// The top of a function with one peak in the bracket, by ternary search.
fn peak(size: &dyn Fn(f64) -> f64, (mut low, mut high): (f64, f64)) -> f64 {
    for _ in 0..70 {
        let third = (high - low) / 3.0;
        if size(low + third) < size(high - third) { low += third } else { high -= third }
    }
    0.5 * (low + high)
}

/// For one input, between the least x and the greatest. A peak is a pole if it keeps growing as it is approached.
pub fn find_pole(model: &Model, data: &Dataset) -> Option<Pole> {
    let Some(Features::Formulas(formulas)) = model.method().features() else { return None };
    let (low, high) = Some(data.x().extent(0)).filter(|(low, high)| data.dimension() == 1 && low < high)?;
    let (xs, scaling, span) = (linear_grid(low, high, STEPS), Scaling::new(model.scale, data.x()), high - low);
    formulas.iter().filter(|formula| formula.as_powers(1).is_none()).find_map(|formula| {
        let size = |x: f64| {
            let value = formula.evaluate(&[scaling.value(0, x)]);
            if value.is_nan() { 0.0 } else { value.abs() }
        };
        let sizes: Vec<f64> = xs.iter().map(|&x| size(x)).collect();
        let around = |step: usize| (step.saturating_sub(1), (step + 1).min(STEPS - 1));
        let is_peak = |&step: &usize| sizes[step] >= sizes[around(step).0].max(sizes[around(step).1]);
        let highest = order(&sizes).into_iter().rev().filter(is_peak).take(PEAKS);
        let near = |x: f64, distance: f64| size(x - distance).max(size(x + distance));
        let x = highest
            .map(|step| peak(&size, (xs[around(step).0], xs[around(step).1])))
            .find(|&x| (x - low).min(high - x) > 1e-8 * span && near(x, 1e-9 * span) > 20.0 * near(x, 1e-6 * span))?;
        Some(Pole { feature: formula.text().trim().into(), x: round_to_resolution(x, span / 1000.0) })
    })
}
