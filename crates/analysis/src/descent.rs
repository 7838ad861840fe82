//! Gradient descent on RSS + λ‖β‖², from β = 0, with a free intercept eliminated.
//!
//! Each step multiplies the error along mode k by 1 − 2η(sₖ² + λ), so any iterate has a closed form.

use crate::landscape::columns_of;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Points;
use fitscope_model::linear::LinearFit;
use fitscope_model::{Cost, Model};
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::{Real, apply, difference, norm};
use fitscope_numeric::stats::log_grid;
use serde::{Deserialize, Serialize};

pub const MAX_ITERATIONS: f64 = 1e12;

pub struct Descent<'a> {
    fit: &'a LinearFit,
    /// Steps below this converge.
    pub limit: f64,
    pub step: f64,
}

impl<'a> Descent<'a> {
    /// `share` is the step as a multiple of the stable limit.
    pub fn new(fit: &'a LinearFit, share: f64) -> Self {
        let steepest =
            fit.design.singular_values().first().map_or(0.0, |value| value * value) + fit.spec.ridge_lambda();
        let limit = if steepest > 0.0 { 1.0 / steepest } else { 1.0 };
        Self { fit, limit, step: share * limit }
    }

    /// How much of the way to the solution each mode has come.
    fn progress(&self, iteration: f64) -> Vec<f64> {
        let along = |&value: &f64| match 2.0 * self.step * (value * value + self.fit.spec.ridge_lambda()) {
            _ if value == f64::INFINITY => 1.0,
            rate if rate < 0.5 => -(iteration * (-rate).ln_1p()).exp_m1(),
            rate => 1.0 - (1.0 - rate).powf(iteration),
        };
        self.fit.design.spectrum.singular.iter().map(along).collect()
    }

    fn components(&self, iteration: f64) -> Vec<Dd> {
        let solution = self.fit.design.shrunk(&self.fit.target, self.fit.spec.ridge_lambda());
        solution.into_iter().zip(self.progress(iteration)).map(|(end, share)| end * Dd::of(share)).collect()
    }

    pub fn coefficients(&self, iteration: f64) -> Vec<Dd> {
        apply(&self.fit.design.coefficient_modes, &self.components(iteration))
    }

    pub fn objective(&self, iteration: f64) -> f64 {
        self.fit.least_objective() + self.excess(iteration)
    }

    /// How far the objective is above its minimum.
    fn excess(&self, iteration: f64) -> f64 {
        let kept = self.fit.design.spectrum.kept(self.fit.spec.ridge_lambda());
        let modes = self.fit.target.split.along.iter().zip(kept).zip(self.progress(iteration));
        modes.map(|((along, kept), share)| kept * (along * (1.0 - share)).powi(2)).sum::<f64>()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Descend {
    /// The step as a multiple of the stable limit.
    pub share: f64,
    pub iteration: f64,
    pub pair: Option<[usize; 2]>,
    pub at: Points,
}

#[derive(Serialize, Deserialize)]
pub struct DescentRun {
    pub limit: f64,
    /// Every one at first, then ever sparser, up to [`MAX_ITERATIONS`].
    pub iterations: Vec<f64>,
    pub objectives: Vec<f64>,
    /// The pair of coefficients at the iterations before the current one, and then at that.
    pub iterates: Vec<[f64; 2]>,
    pub objective: f64,
    /// That less the least, without the rounding of a subtraction.
    pub excess: f64,
    pub least_objective: f64,
    pub curve: Vec<f64>,
    /// The λ that stopping here resembles, with the model's own added, and ridge's curve at that λ.
    pub like_lambda: f64,
    pub like_curve: Vec<f64>,
    /// ‖β − β̂‖/‖β̂‖, over the coefficients that are iterated.
    pub coefficient_error: f64,
    /// How far the fitted values are from those of the solution, and from those of ridge at `like_lambda`.
    pub distances: [f64; 2],
}

impl Analysis for Descend {
    type Subject = Model;
    type Output = DescentRun;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(2 * self.at.len()) + 2.0 * cost.columns.powi(2)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<DescentRun> {
        let whole = job.fit()?;
        let fit = whole.solution::<LinearFit>()?;
        let (descent, at) = (Descent::new(fit, self.share), whole.scaling.apply(&self.at));
        let iterations: Vec<f64> =
            (0..60).map(f64::from).chain(log_grid(60.0, MAX_ITERATIONS, 140).into_iter().map(f64::round)).collect();
        let mut iterates = Vec::new();
        if let Some(pair) = self.pair {
            let pair = columns_of(fit, pair)?;
            for &iteration in iterations.iter().filter(|&&earlier| earlier < self.iteration).chain([&self.iteration]) {
                let coefficients = descent.coefficients(iteration);
                iterates.push(pair.map(|j| coefficients[j].double()));
            }
        }
        let curve = |components: Vec<Dd>| fit.design.evaluate(&fit.design.function_of_components(&components), &at);
        let like_lambda = fit.spec.ridge_lambda() + 0.5 / (descent.step * self.iteration);
        let distance = |lambda: f64| {
            norm(&difference(&descent.components(self.iteration), &fit.design.shrunk(&fit.target, lambda))).double()
        };
        let (solution, now) = (&fit.coefficients[fit.design.free..], descent.coefficients(self.iteration));
        Ok(DescentRun {
            coefficient_error: norm(&difference(&now[fit.design.free..], solution)).double() / norm(solution).double(),
            distances: [fit.spec.ridge_lambda(), like_lambda.min(f64::MAX)].map(distance),
            limit: descent.limit,
            objectives: iterations.iter().map(|&iteration| descent.objective(iteration)).collect(),
            iterations,
            iterates,
            objective: descent.objective(self.iteration),
            excess: descent.excess(self.iteration),
            least_objective: fit.least_objective(),
            curve: curve(descent.components(self.iteration)),
            like_curve: curve(fit.design.shrunk(&fit.target, like_lambda.min(f64::MAX))),
            like_lambda,
        })
    }
}
