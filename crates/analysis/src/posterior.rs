//! What ridge and kernel ridge say as Bayesian regression. Spreads are for σ = 1, and grow in proportion to it.

use crate::summary::BATCH;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Points;
use fitscope_model::linear::LinearFit;
use fitscope_model::posterior::{Evidence, GaussianPosterior};
use fitscope_model::{Cost, Fit, Model, Sweep, Warning};
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::real::Real;
use serde::{Deserialize, Serialize};

const SAMPLES: usize = 10;

fn posterior(fit: &Fit) -> AnalysisResult<&dyn GaussianPosterior> {
    fit.estimate.posterior().ok_or_else(Warning::does_not_apply)
}

fn streams(seed: u32) -> Vec<Random> {
    (0..SAMPLES).map(|sample| Random::numbered(seed, Purpose::Prior, sample)).collect()
}

fn spread_cost(cost: &Cost, places: usize) -> f64 {
    cost.predict(0)
        + places as f64 * (cost.solve.min(30.0 * cost.point * cost.columns) + 2.0 * cost.columns * cost.point)
}

/// The posterior standard deviation of f at each place.
#[derive(Serialize, Deserialize)]
pub struct PosteriorSpread(pub Points);

impl Analysis for PosteriorSpread {
    type Subject = Model;
    type Output = Vec<f64>;

    fn cost(&self, cost: &Cost) -> f64 {
        spread_cost(cost, self.0.len())
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Vec<f64>> {
        let (fit, mut values) = (job.fit()?, Vec::new());
        for batch in self.0.batches(BATCH / 8) {
            values.extend(posterior(&fit)?.deviation(&fit.scaling.apply(&batch))?);
            job.step(values.len(), self.0.len()).await;
        }
        Ok(values)
    }
}

/// Curves from the posterior, less its mean.
#[derive(Serialize, Deserialize)]
pub struct DrawPosterior {
    pub seed: u32,
    pub at: Points,
}

impl Analysis for DrawPosterior {
    type Subject = Model;
    type Output = Vec<Vec<f64>>;

    fn cost(&self, cost: &Cost) -> f64 {
        // A kernel's draws decompose a matrix over the places.
        let decomposition = if cost.point > 0.1 * cost.columns { 0.01 * (self.at.len() as f64).powi(3) } else { 0.0 };
        cost.fit(2 * SAMPLES * self.at.len()) + spread_cost(cost, self.at.len()) + decomposition
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let fit = job.fit()?;
        posterior(&fit)?.draws(&fit.scaling.apply(&self.at), &mut streams(self.seed))
    }
}

/// Curves from ridge's prior. A free intercept has none to draw from, so they pass through the mean of the data.
#[derive(Serialize, Deserialize)]
pub struct DrawPrior {
    pub noise: f64,
    pub seed: u32,
    pub at: Points,
}

impl Analysis for DrawPrior {
    type Subject = Model;
    type Output = Vec<Vec<f64>>;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(2 * SAMPLES * self.at.len())
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let whole = job.fit()?;
        let (fit, at) = (whole.solution::<LinearFit>()?, whole.scaling.apply(&self.at));
        let (design, tau) = (&fit.design, self.noise / fit.spec.ridge_lambda().sqrt());
        let level = design.compressed_target(&fit.target).first().copied().unwrap_or(Dd::ZERO);
        let draw = |random: &mut Random| {
            design.evaluate(&design.function_of_penalised(design.prior_draw(tau, random), level), &at)
        };
        Ok(streams(self.seed).iter_mut().map(draw).collect())
    }
}

#[derive(Serialize, Deserialize)]
pub struct WeighEvidence;

impl Analysis for WeighEvidence {
    type Subject = Model;
    type Output = Evidence;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.predict(0) + 0.01 * cost.rows
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Evidence> {
        Ok(posterior(&*job.fit()?)?.evidence())
    }
}

/// The evidence at each step of a sweep; `None` where there is no fit.
#[derive(Serialize, Deserialize)]
pub struct SweepEvidence(pub Sweep);

impl Analysis for SweepEvidence {
    type Subject = Model;
    type Output = Vec<Option<Evidence>>;

    fn without_swept(&self, model: &Model) -> Model {
        self.0.last_model(model)
    }

    fn cost(&self, cost: &Cost) -> f64 {
        cost.sweep(&self.0, 0)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let mut all = Vec::new();
        for model in self.0.models(&job.subject) {
            job.step(all.len(), self.0.values.len()).await;
            all.push(
                job.fitter.sketch(&model, &job.data).ok().and_then(|fit| Some(fit.estimate.posterior()?.evidence())),
            );
        }
        Ok(all)
    }
}
