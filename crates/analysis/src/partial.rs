//! What one input does to a fit on several.

use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Points;
use fitscope_model::{Cost, Model};
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::stats::{finite_mean, linear_grid};
use serde::{Deserialize, Serialize};

const STEPS: usize = 41;
const MAX_ROWS: usize = 24;

/// The fit as this input runs over its range, with the others as they are in some of the rows.
#[derive(Serialize, Deserialize)]
pub struct VaryInput(pub usize);

#[derive(Serialize, Deserialize)]
pub struct PartialEffect {
    pub xs: Vec<f64>,
    /// One for each of those rows.
    pub curves: Vec<Vec<f64>>,
    /// Their mean; NaN where one has no value.
    pub mean: Vec<f64>,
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
        cost.predict(STEPS * MAX_ROWS) + 500.0
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<PartialEffect> {
        let (fit, x) = (job.fit()?, job.data.x());
        let ((low, high), count) = (x.extent(self.0), x.len().min(MAX_ROWS));
        let (xs, mut curves) = (linear_grid(low, high, STEPS), Vec::new());
        // Even steps through a table could miss a whole group of rows.
        let rows = Random::new(0, Purpose::Shuffle).permutation(x.len());
        for (turn, &row) in rows[..count].iter().enumerate() {
            job.step(turn, count).await;
            let mut places = x.row(row).repeat(STEPS);
            places.chunks_exact_mut(x.dimension()).zip(&xs).for_each(|(place, &value)| place[self.0] = value);
            curves.push(fit.predict(&Points::new(x.dimension(), places)));
        }
        let mean = (0..STEPS).map(|step| curves.iter().map(|curve| curve[step] / count as f64).sum()).collect();
        Ok(PartialEffect { xs, curves, mean })
    }
}
