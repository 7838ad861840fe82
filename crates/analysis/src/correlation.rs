//! Pearson's correlation between the columns of the data.

use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_model::{Code, Cost, Warning};
use fitscope_numeric::real::{dot, norm, rescale};
use fitscope_numeric::stats::{deviation, mean};
use fitscope_words::fault;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Correlate;

impl Analysis for Correlate {
    type Subject = ();
    /// By rows, over the inputs and then the target; NaN for a constant column.
    type Output = Vec<f64>;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.rows * cost.columns * (0.1 + 0.002 * cost.columns)
    }

    async fn run(self, job: &JobContext<()>) -> AnalysisResult<Vec<f64>> {
        let (data, mut entries) = (&job.data, Vec::new());
        if data.len() < 2 {
            return Err(Warning::new(Code::TooFewPoints, fault!("correlation-correlation-takes-least")));
        }
        let unit = |mut column: Vec<f64>| {
            let (middle, varies) = (mean(&column), deviation(&column) > 0.0);
            column.iter_mut().for_each(|value| *value -= middle);
            let factor = if varies { 1.0 / norm(&column) } else { f64::NAN };
            rescale(&mut column, factor);
            column
        };
        let columns: Vec<Vec<f64>> =
            (0..data.dimension()).map(|input| data.x().column(input)).chain([data.y().to_vec()]).map(unit).collect();
        for (done, own) in columns.iter().enumerate() {
            job.step(done, columns.len()).await;
            entries.extend(columns.iter().map(|other| dot(own, other).clamp(-1.0, 1.0)));
        }
        Ok(entries)
    }
}
