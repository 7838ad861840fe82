//! The setting that makes one fit as flexible as another.

use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_model::{Cost, Model, Sweep, Warning};
use fitscope_numeric::stats::position_of_min;
use serde::{Deserialize, Serialize};

/// The value within the sweep's range at which the model's df comes nearest to `df`.
#[derive(Serialize, Deserialize)]
pub struct MatchDf {
    pub sweep: Sweep,
    pub df: f64,
}

impl Analysis for MatchDf {
    type Subject = Model;
    /// The value, and the df that it gives.
    type Output = (f64, f64);

    fn without_swept(&self, model: &Model) -> Model {
        self.sweep.last_model(model)
    }

    fn cost(&self, cost: &Cost) -> f64 {
        2.0 * cost.sweep(&self.sweep, 0)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<(f64, f64)> {
        let excess = |value: f64| {
            let fit = job.fitter.sketch(&job.subject.with(self.sweep.parameter, value), &job.data);
            fit.ok().and_then(|fit| fit.diagnose()).map_or(f64::NAN, |diagnostics| diagnostics.df - self.df)
        };
        let mut tried: Vec<(f64, f64)> = Vec::new();
        for &value in &self.sweep.values {
            job.step(tried.len(), 2 * self.sweep.values.len()).await;
            tried.push((value, excess(value)));
        }
        let crossing = tried.windows(2).rfind(|pair| pair[0].1 * pair[1].1 < 0.0).map(|pair| (pair[0], pair[1]));
        if let Some((mut low, mut high)) = crossing.filter(|_| !self.sweep.parameter.is_whole()) {
            for halving in 0..20 {
                job.step(20 + halving, 40).await;
                let value = (low.0 * high.0).sqrt();
                let middle = (value, excess(value));
                *(if middle.1 * low.1 > 0.0 { &mut low } else { &mut high }) = middle;
                tried.push(middle);
            }
        }
        let misses: Vec<f64> = tried.iter().map(|(_, excess)| excess.abs()).collect();
        let (value, excess) = tried[position_of_min(&misses).ok_or_else(Warning::does_not_apply)?];
        Ok((value, self.df + excess))
    }
}
