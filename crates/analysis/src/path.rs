//! The coefficients as λ moves.

use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_model::{Cost, Model, Parameter, Precision, Sweep, Warning};
use fitscope_numeric::stats::{order, pick};
use serde::{Deserialize, Serialize};

/// The path through these values of λ, and through the lasso's knots among them.
#[derive(Serialize, Deserialize)]
pub struct ComputePath(pub Sweep);

#[derive(Default, Serialize, Deserialize)]
pub struct Path {
    /// Rising.
    pub lambdas: Vec<f64>,
    pub df: Vec<f64>,
    /// At each λ: β₀ and β, or kernel ridge's a.
    pub coefficients: Vec<Vec<f64>>,
    /// Where a lasso coefficient reaches or leaves zero, falling.
    pub knots: Vec<f64>,
}

impl Path {
    pub fn of_coefficient(&self, index: usize) -> Vec<f64> {
        self.coefficients.iter().map(|row| row[index]).collect()
    }
}

impl Analysis for ComputePath {
    type Subject = Model;
    type Output = Path;

    fn without_swept(&self, model: &Model) -> Model {
        self.0.last_model(model)
    }

    fn cost(&self, cost: &Cost) -> f64 {
        cost.factor + self.0.values.len() as f64 * (0.3 * cost.solve + 20.0)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Path> {
        let (mut path, mut lambdas) = (Path::default(), self.0.values);
        let sketch = job
            .subject
            .is_smoother()
            .then(|| job.fitter.sketch(&job.subject, &job.data).ok())
            .flatten()
            .filter(|fit| fit.estimate.has_accurate_path());
        let precision = if sketch.is_some() { Precision::Sketch } else { Precision::Full };
        let first = sketch.map_or_else(|| job.fit(), |fit| Ok(fit.into()))?;
        path.knots = first.estimate.path_knots();
        if !path.knots.is_empty() {
            let shown = lambdas[0]..=lambdas[lambdas.len() - 1];
            lambdas.extend(path.knots.iter().filter(|knot| shown.contains(knot)));
            lambdas = pick(&lambdas, &order(&lambdas));
        }
        for (done, &lambda) in lambdas.iter().enumerate() {
            job.step(done, lambdas.len()).await;
            // The path simply ends where λ is too small for the problem.
            let afresh = || {
                job.fitter.fit_with(&job.subject.with(Parameter::Lambda, lambda), &job.data, job.data.x(), precision)
            };
            let Ok(fit) = first.with_lambda(lambda).unwrap_or_else(afresh) else { continue };
            let (coefficients, df) = fit.estimate.path_point().ok_or_else(Warning::does_not_apply)?;
            path.lambdas.push(lambda);
            path.df.push(df);
            path.coefficients.push(coefficients);
        }
        Ok(path)
    }
}

/// The coefficients in the data's units at each of these values of λ. Empty where there are none, or no others.
#[derive(Serialize, Deserialize)]
pub struct UnscalePath(pub Vec<f64>);

impl Analysis for UnscalePath {
    type Subject = Model;
    type Output = Vec<Vec<f64>>;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.factor + self.0.len() as f64 * (cost.solve + 0.1 * cost.columns.powi(2))
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let mut rows = Vec::new();
        for &lambda in &self.0 {
            job.step(rows.len(), self.0.len()).await;
            let fit = job.fitter.fit(&job.subject.with(Parameter::Lambda, lambda), &job.data).ok();
            let unscaled = fit.and_then(|fit| fit.estimate.coefficients(&fit.scaling, &job.data)?.unscaled);
            rows.push(unscaled.unwrap_or_default());
        }
        Ok(rows)
    }
}
