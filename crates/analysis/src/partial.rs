//! What one input does to a fit on several.

use crate::covariance::Covariance;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Points;
use fitscope_model::terms::Variable;
use fitscope_model::{Cost, Model};
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::real::add_scaled;
use fitscope_numeric::stats::{finite_mean, linear_grid, order};
use fitscope_numeric::tails::reach_of_interval;
use serde::{Deserialize, Serialize};

const STEPS: usize = 41;
const MAX_ROWS: usize = 24;
/// They are chosen among this many.
const MAX_RANKED: usize = 3000;

/// The fit as this variable runs over its range or its levels, with the others as they are in some of the rows.
#[derive(Serialize, Deserialize)]
pub struct VaryInput(pub Variable);

#[derive(Serialize, Deserialize)]
pub struct PartialEffect {
    pub xs: Vec<f64>,
    /// One for each of those rows.
    pub curves: Vec<Vec<f64>>,
    /// Their mean; NaN where one has no value.
    pub mean: Vec<f64>,
    /// How far its 95% interval reaches to each side; empty if the fit has no standard errors.
    pub reach: Vec<f64>,
}

impl PartialEffect {
    /// The curves, each moved up or down onto the mean. In an additive model they then coincide.
    pub fn aligned(&self) -> Vec<Vec<f64>> {
        let aligned = |curve: &Vec<f64>| {
            let lift = finite_mean(&fitscope_numeric::real::difference(&self.mean, curve));
            curve.iter().map(|value| value + lift).collect()
        };
        self.curves.iter().map(aligned).collect()
    }
}

impl Analysis for VaryInput {
    type Subject = Model;
    type Output = PartialEffect;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.predict(STEPS * MAX_ROWS + MAX_RANKED)
            + 500.0
            + 0.01 * (STEPS * MAX_ROWS) as f64 * cost.columns.min(500.0).powi(2)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<PartialEffect> {
        let (fit, x) = (job.fit()?, job.data.x());
        let (Variable { inputs, is_category, .. }, count) = (self.0, x.len().min(MAX_ROWS));
        let ((low, high), last) = (x.extent(inputs.start), inputs.len());
        let xs = if is_category { linear_grid(0.0, last as f64, last + 1) } else { linear_grid(low, high, STEPS) };
        let cell = |value: f64, input: usize| {
            if is_category { f64::from(value == (input - inputs.start + 1) as f64) } else { value }
        };
        let (covariance, mut curves, mut mean_modes) = (Covariance::of(job).ok(), Vec::new(), Vec::new());
        let held = |row: usize| {
            x.row(row)
                .iter()
                .enumerate()
                .map(|(input, &own)| if inputs.contains(&input) { cell(xs[0], input) } else { own })
        };
        let mut sample = Random::new(0, Purpose::Shuffle).permutation(x.len());
        sample.truncate(MAX_RANKED);
        // Rows at even ranks of what the other inputs add have nearly the mean level of all the rows.
        let ranked = order(&fit.predict(&Points::new(x.dimension(), sample.iter().copied().flat_map(held).collect())));
        let rows = (0..count).map(|turn| sample[ranked[(2 * turn + 1) * sample.len() / (2 * count)]]);
        for (turn, row) in rows.enumerate() {
            job.step(turn, count).await;
            let mut places = x.row(row).repeat(xs.len());
            for (place, &value) in places.chunks_exact_mut(x.dimension()).zip(&xs) {
                inputs.clone().for_each(|input| place[input] = cell(value, input));
            }
            let places = Points::new(x.dimension(), places);
            curves.push(fit.predict(&places));
            if let Some(modes) = covariance.as_ref().map(|own| own.design.modes(&fit.scaling.apply(&places))) {
                mean_modes.resize(modes.len(), 0.0);
                add_scaled(&mut mean_modes, 1.0 / count as f64, modes.as_slice());
            }
        }
        let mean = (0..xs.len()).map(|step| curves.iter().map(|curve| curve[step] / count as f64).sum()).collect();
        let reach = covariance.map_or(Vec::new(), |own| {
            let errors = reach_of_interval(own.residual_df());
            mean_modes.chunks(own.design.basis.size().max(1)).map(|modes| errors * own.standard_error(modes)).collect()
        });
        Ok(PartialEffect { xs, curves, mean, reach })
    }
}
