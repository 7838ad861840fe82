//! The best subset of each size, with its RSS.

use crate::inference::{gaussian_deviance, total_squares};
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_model::linear::LinearFit;
use fitscope_model::{Cost, Model, Precision, Sweep};
use fitscope_numeric::stats::sum_of_squares;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct ListSubsets(pub Sweep);

impl Analysis for ListSubsets {
    type Subject = Model;
    /// At each step, RSS, and then β₀ and β; NaN and nothing where there is no fit.
    type Output = Vec<(f64, Vec<f64>)>;

    fn without_swept(&self, model: &Model) -> Model {
        self.0.last_model(model)
    }

    fn cost(&self, cost: &Cost) -> f64 {
        cost.sweep(&self.0, 0)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let mut steps = Vec::new();
        for model in self.0.models(&job.subject) {
            job.step(steps.len(), self.0.values.len()).await;
            steps.push(match job.fitter.solve(&model, &job.data, job.data.x(), Precision::Full) {
                Ok(fit) => fit.solution::<LinearFit>().map(|fit| (fit.rss(), fit.intercept_and_coefficients()))?,
                Err(warning) if steps.is_empty() => return Err(warning),
                Err(_) => (f64::NAN, Vec::new()),
            });
        }
        Ok(steps)
    }
}

/// Three ways to weigh a subset's RSS against its size.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SubsetScores {
    /// Mallows', with the noise of the fit on all the features; NaN if that leaves none.
    pub cp: f64,
    pub bic: f64,
    pub adjusted_r_squared: f64,
}

#[derive(Serialize, Deserialize)]
pub struct ScoreSubsets(pub Sweep);

impl Analysis for ScoreSubsets {
    type Subject = Model;
    type Output = Vec<SubsetScores>;

    fn without_swept(&self, model: &Model) -> Model {
        self.0.last_model(model)
    }

    fn cost(&self, cost: &Cost) -> f64 {
        cost.sweep(&self.0, 0)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let fit = job.fit()?;
        let LinearFit { spec, design, target, .. } = fit.solution()?;
        let (rows, free) = (job.data.len() as f64, design.free as f64);
        let variance = sum_of_squares(&target.split.rest) / (rows - design.spectrum.singular.len() as f64);
        let total = total_squares(job.data.y(), spec.has_intercept()) / (rows - f64::from(spec.has_intercept()));
        let scores = |(&size, (rss, _)): (&f64, (f64, _))| {
            // Nothing is known of the noise in a fit through every point.
            let (count, rss) = (size + free, if rss.sqrt() > target.rounding { rss } else { f64::NAN });
            SubsetScores {
                cp: rss / variance - rows + 2.0 * count,
                bic: gaussian_deviance(rss, rows) + (count + 1.0) * rows.ln(),
                adjusted_r_squared: 1.0 - rss / (rows - count) / total,
            }
        };
        Ok(self.0.values.iter().zip(ListSubsets(self.0.clone()).run(job).await?).map(scores).collect())
    }
}
