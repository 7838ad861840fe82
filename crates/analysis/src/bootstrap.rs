//! How far a fit moves when its rows are drawn again, with replacement.

use crate::folds::predict_unseen;
use crate::resampling::bootstrap_rows;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Points;
use fitscope_model::{Code, Cost, Model, Precision, Warning};
use fitscope_numeric::stats::{deviation, finite, quantile};
use fitscope_words::fault;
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

/// As many as take about ten seconds, from 41 to 201.
fn resamples(cost: &Cost, places: usize) -> usize {
    1 + 40 * ((1e7 / 40.0 / cost.fit(places)) as usize).clamp(1, 5)
}

fn check(job: &JobContext) -> AnalysisResult<()> {
    job.fit()?;
    if job.data.len() < FEWEST_ROWS {
        return Err(Warning::new(Code::TooFewPoints, fault!("bootstrap-bootstrap-takes-least")));
    }
    Ok(())
}

impl Analysis for Bootstrap {
    type Subject = Model;
    type Output = BootstrapBand;

    fn cost(&self, cost: &Cost) -> f64 {
        resamples(cost, self.at.len()) as f64 * (cost.fit(self.at.len()) + 0.1 * self.at.len() as f64)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<BootstrapBand> {
        let (data, n) = (&job.data, job.data.len());
        check(job)?;
        let (resamples, mut curves) = (resamples(&job.fitter.cost(&job.subject, data), self.at.len()), Vec::new());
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

/// The coefficients of fits to such rows, with the seed that draws them.
#[derive(Serialize, Deserialize)]
pub struct BootstrapCoefficients(pub u32);

#[derive(Serialize, Deserialize)]
pub struct DrawnCoefficients {
    /// The numbers of the resamples that have one best fit.
    pub resamples: Vec<usize>,
    /// For β₀ and each of β, its values in those. They are in the data's own units where the fit has those.
    pub values: Vec<Vec<f64>>,
}

impl Analysis for BootstrapCoefficients {
    type Subject = Model;
    type Output = DrawnCoefficients;

    fn cost(&self, cost: &Cost) -> f64 {
        resamples(cost, 0) as f64 * cost.fit(0)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let (data, count) = (&job.data, resamples(&job.fitter.cost(&job.subject, &job.data), 0));
        check(job)?;
        let mut all = vec![Vec::new(); 1 + job.subject.method().feature_count(data.dimension())];
        let mut resamples = Vec::new();
        for index in 0..count {
            job.step(index, count).await;
            let drawn = data.select(&bootstrap_rows(self.0, index, data.len()));
            let fit = job.fitter.fit_with(&job.subject, &drawn, data.x(), Precision::Sketch).ok();
            let fit = fit.filter(|fit| fit.warnings.iter().all(|warning| warning.code == Code::Greedy));
            if let Some(own) = fit.and_then(|fit| fit.estimate.coefficients(&fit.scaling, &drawn)) {
                all.iter_mut().zip(own.unscaled.unwrap_or(own.values)).for_each(|(values, value)| values.push(value));
                resamples.push(index);
            }
        }
        match 2 * all[0].len() > count {
            true => Ok(DrawnCoefficients { resamples, values: all }),
            false => Err(Warning::new(Code::NotApplicable, fault!("bootstrap-most-resamples-no"))),
        }
    }
}

/// The standard deviation of one coefficient over its resamples.
pub fn standard_error(values: &[f64]) -> f64 {
    deviation(values) * (values.len() as f64 / (values.len() as f64 - 1.0)).sqrt()
}
