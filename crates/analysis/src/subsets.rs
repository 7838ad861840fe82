//! The best subset of each size, with its RSS.

use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_model::linear::LinearFit;
use fitscope_model::{Cost, Model, Sweep};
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
            steps.push(match job.fitter.fit(&model, &job.data) {
                Ok(fit) => fit.solution::<LinearFit>().map(|fit| (fit.rss(), fit.intercept_and_coefficients()))?,
                Err(warning) if steps.is_empty() => return Err(warning),
                Err(_) => (f64::NAN, Vec::new()),
            });
        }
        Ok(steps)
    }
}
