//! Rough running times, which decide whether a job runs in the frame or in the worker.

use super::Sweep;
use crate::data::Dataset;
use crate::model::features::monomial_count;
use crate::model::scaling::{Scale, Scaling};
use crate::model::{Estimator, Model, Parameter, Svm};
use crate::numeric::real::largest;

/// In microseconds.
pub struct Cost {
    /// Work that a change of λ does not repeat.
    pub factor: f64,
    /// Solving and scoring once factored.
    pub solve: f64,
    /// Predicting at one place.
    pub point: f64,
    pub rows: f64,
    pub columns: f64,
    /// Whether one fit serves every y.
    pub smoother: bool,
    /// Whether the fit to the rows as they are is already at hand.
    pub is_fitted: bool,
}

impl Cost {
    pub fn of(model: &Model, data: &Dataset) -> Self {
        let (n, d) = (data.len() as f64, data.dimension() as f64);
        let linear = |m: f64| Self {
            factor: (0.012 * n * m * m + 0.1 * n.min(m).powi(2) * m)
                * if may_need_wide(data, m as usize) { 150.0 } else { 1.0 },
            solve: 0.03 * n * m + 0.02 * m * m + 0.1 * n * d,
            point: 0.04 * m,
            rows: n,
            columns: m,
            smoother: model.is_smoother(),
            is_fitted: false,
        };
        let terms = |degree: usize| 1.0 + monomial_count(data.dimension(), degree) as f64;
        match &model.estimator {
            Estimator::Linear(spec) => {
                let m = 1.0 + spec.features.count(data.dimension()) as f64;
                let path = if model.is_lasso() { 0.25 * n.min(m).powi(2) * m } else { 0.0 };
                Self { factor: linear(m).factor + path, ..linear(m) }
            }
            Estimator::KernelRidge(spec) => match spec.kernel.explicit_features(data.dimension()) {
                Some(features) => linear(features.len() as f64),
                None => {
                    let rank = gaussian_rank(model, data).min(n);
                    let factor = 0.002 * n * rank * rank + 0.004 * rank.powi(3);
                    Self { factor, solve: 0.01 * n * rank, point: 0.015 * n * d, ..linear(rank) }
                }
            },
            Estimator::Local(spec) => {
                let point =
                    n * (0.02 + 0.004 * terms(spec.degree).powi(2) + if d > 1.0 { 0.1 + 0.02 * d } else { 0.0 });
                Self { factor: 0.0, solve: n * point, point, ..linear(n) }
            }
            Estimator::Svm(spec) => {
                let per_pair = (0.004 + 0.002 * terms(spec.degree))
                    * if svm_may_need_extended(model, spec, data) { 30.0 } else { 1.0 };
                Self {
                    factor: n * n * per_pair,
                    solve: per_pair * (n * n + 2e-3 * n.powi(3)),
                    point: 0.3 * n * per_pair,
                    ..linear(n)
                }
            }
        }
    }

    /// The values of the fit to the rows as they are.
    pub fn predict(&self, places: usize) -> f64 {
        if self.is_fitted { places as f64 * self.point } else { self.fit(places) }
    }

    pub fn fit(&self, places: usize) -> f64 {
        self.factor + self.solve + places as f64 * self.point
    }

    pub fn sweep(&self, sweep: &Sweep, places: usize) -> f64 {
        let count = sweep.values.len() as f64;
        let factorisations = match sweep.parameter {
            Parameter::Lambda | Parameter::C => 1.0,
            _ => count,
        };
        factorisations * self.factor + count * (self.solve + places as f64 * self.point)
    }
}

/// About how many eigenvalues of a Gaussian kernel matrix stand above rounding.
fn gaussian_rank(model: &Model, data: &Dataset) -> f64 {
    let Some(sigma) = model.get(Parameter::Sigma) else { return f64::INFINITY };
    let scaling = Scaling::new(model.scale, data.x());
    let along = |input: usize| {
        let (low, high) = data.x().extent(input);
        8.0 + 2.7 * (high - low) * scaling.factor(input) / sigma
    };
    (0..data.dimension()).map(along).product()
}

/// Whether Σα times the largest entry of K could leave too few digits of a double.
fn svm_may_need_extended(model: &Model, spec: &Svm, data: &Dataset) -> bool {
    let reach = if model.scale == Scale::Inputs { 3.0 } else { largest(data.x().values()) };
    let tallest: f64 = spec.kernel.between(&[reach.powi(spec.degree as i32)], &[reach.powi(spec.degree as i32)]);
    tallest * spec.bound(data.len()) * data.len() as f64 > 1e8
}

fn may_need_wide(data: &Dataset, columns: usize) -> bool {
    if data.dimension() > 1 || columns > 31 {
        return false;
    }
    let mut distinct: Vec<f64> = Vec::new();
    let has_enough = data.x().values().iter().any(|x| {
        if !distinct.contains(x) {
            distinct.push(*x);
        }
        distinct.len() >= columns
    });
    !has_enough && crate::model::linear::outgrows_extended(data.x(), columns)
}
