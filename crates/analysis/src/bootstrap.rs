//! How far a regression's fit moves when its rows are drawn again, with replacement.

use crate::folds::predict_unseen;
use crate::resampling::bootstrap_rows;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Points;
use fitscope_model::{Code, Cost, Model, Warning};
use fitscope_numeric::stats::{finite, quantile};
use serde::{Deserialize, Serialize};

/// Fewer rows have so few different resamples that percentiles would mean nothing.
const FEWEST_ROWS: usize = 5;
const SHOWN: usize = 10;

#[derive(Serialize, Deserialize)]
pub struct Bootstrap {
    pub seed: u32,
    pub at: Points,
}

#[derive(Serialize, Deserialize)]
pub struct BootstrapBand {
    /// The 2.5% and the 97.5% point of the fits at each place; NaN where over a tenth have no value.
    pub edges: [Vec<f64>; 2],
    pub resamples: usize,
    /// The first few fits.
    pub curves: Vec<Vec<f64>>,
}

impl Bootstrap {
    /// As many as take about ten seconds, from 41 to 201.
    fn resamples(&self, cost: &Cost) -> usize {
        1 + 40 * ((1e7 / 40.0 / cost.fit(self.at.len())) as usize).clamp(1, 5)
    }
}

impl Analysis for Bootstrap {
    type Subject = Model;
    type Output = BootstrapBand;

    fn cost(&self, cost: &Cost) -> f64 {
        self.resamples(cost) as f64 * (cost.fit(self.at.len()) + 0.1 * self.at.len() as f64)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<BootstrapBand> {
        let (data, n) = (&job.data, job.data.len());
        job.fit()?;
        if n < FEWEST_ROWS {
            return Err(Warning::new(Code::TooFewPoints, "A bootstrap takes at least five points. Add a few more."));
        }
        let (resamples, mut curves) = (self.resamples(&job.fitter.cost(&job.subject, data)), Vec::new());
        for index in 0..resamples {
            job.step(index, resamples).await;
            let rows = bootstrap_rows(self.seed, index, n);
            curves.push(predict_unseen(job, &job.subject, &data.select(&rows), data.x(), &self.at));
        }
        let percentile = |share: f64, place: usize| {
            let values = finite(&curves.iter().map(|curve| curve[place]).collect::<Vec<_>>());
            if 10 * values.len() >= 9 * resamples { quantile(&values, share) } else { f64::NAN }
        };
        let edges = [0.025, 0.975].map(|share| (0..self.at.len()).map(|place| percentile(share, place)).collect());
        curves.truncate(SHOWN);
        Ok(BootstrapBand { edges, resamples, curves })
    }
}
