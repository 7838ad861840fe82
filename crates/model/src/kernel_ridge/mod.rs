//! Kernel ridge regression.

mod fit;
mod gram;
mod posterior;

use crate::Similarities;
pub use fit::{Factored, KernelRidgeFit};
use fitscope_data::Points;
use fitscope_numeric::stats::mean;
use fitscope_words::{Fault, t};
pub use gram::matrix as gram_matrix;

use crate::kernel::Kernel;
use crate::limits::{MAX_KERNEL_ROWS, positive};
use crate::linear::design_cost;
use crate::scaling::{Scale, Scaling};
use crate::*;
use fitscope_choice::Choice;
use fitscope_data::Dataset;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct KernelRidge {
    pub kernel: Kernel,
    pub lambda: f64,
    pub center: bool,
    /// The σ of its posterior.
    pub noise: Option<f64>,
}

impl Model {
    pub fn kernel_ridge(&self) -> Option<KernelRidge> {
        if let Estimator::KernelRidge(ridge) = self.estimator { Some(ridge) } else { None }
    }
}

impl KernelRidge {
    pub fn starting(scale: Scale, data: &Dataset) -> Self {
        Self { kernel: Kernel::Gaussian { sigma: usual_width(scale, data) }, lambda: 0.1, center: true, noise: None }
    }

    /// The time of a Cholesky factorisation, where that is the quicker way to one fit and keeps as many digits.
    fn direct_cost(&self, scale: Scale, data: &Dataset) -> Option<f64> {
        let n = data.len() as f64;
        let is_safe = self.kernel.sigma().is_some() && (1e-9 * n..=1e3).contains(&self.lambda);
        Some(0.0006 * n.powi(3))
            .filter(|&cost| is_safe && n >= 140.0 && cost < gram_cost(self.kernel, scale, data).factor)
    }
}

impl Method for KernelRidge {
    fn task(&self) -> Task {
        Task::Regression
    }

    fn offers(&self) -> Offers {
        let path = Some(PathKind::DualWeights);
        Offers {
            coefficients: false,
            probabilities: false,
            posterior: true,
            smoother: true,
            dual: true,
            path,
            fits_pointwise: false,
        }
    }

    fn description(&self) -> String {
        t!("kernel-ridge-kernel-ridge", kernel = self.kernel.kind().key())
    }

    fn values(&self) -> Vec<(Parameter, f64)> {
        let of_kernel = match self.kernel {
            Kernel::Linear => None,
            Kernel::Polynomial { degree, .. } => Some((Parameter::Degree, degree as f64)),
            Kernel::Gaussian { sigma } => Some((Parameter::Sigma, sigma)),
        };
        [(Parameter::Lambda, self.lambda)].into_iter().chain(of_kernel).collect()
    }

    fn swept_parameters(&self) -> Vec<Parameter> {
        self.values().into_iter().map(|(parameter, _)| parameter).collect()
    }

    fn set(&mut self, parameter: Parameter, value: f64) {
        if parameter == Parameter::Lambda { self.lambda = value } else { self.kernel.set(parameter, value) }
    }

    fn range(&self, parameter: Parameter, scale: Scale, data: &Dataset) -> Option<ParameterRange> {
        if parameter == Parameter::Lambda {
            Some(ParameterRange::of_lambda(self.kernel.degree(), false, scale, data))
        } else if parameter == Parameter::Sigma {
            Some(ParameterRange::of_width(scale, data))
        } else {
            (parameter == Parameter::Degree).then(|| ParameterRange::degrees_from(1))
        }
    }

    fn max_rows(&self, _: usize) -> usize {
        MAX_KERNEL_ROWS
    }

    fn feature_count(&self, _: usize) -> usize {
        0
    }

    fn check(&self, _: &Dataset, path: &str) -> Result<(), Fault> {
        positive(&format!("{path}.lambda"), self.lambda)
    }

    fn cost(&self, scale: Scale, data: &Dataset) -> Cost {
        let cost = gram_cost(self.kernel, scale, data);
        Cost { factor: self.direct_cost(scale, data).unwrap_or(cost.factor), ..cost }
    }

    fn fit(&self, problem: &Problem) -> Result<Box<dyn Estimate>, Warning> {
        let is_direct = problem.precision == Precision::Full && self.direct_cost(problem.scale, problem.data).is_some();
        let cholesky = is_direct.then(|| gram::Cholesky::new(self.kernel, &problem.x, self.lambda)).flatten();
        let factored = if cholesky.is_some() {
            Factored::lazy(self.kernel, problem)
        } else {
            Factored::new(self.kernel, problem)
        }?;
        Ok(Box::new(KernelRidgeFit::new(*self, factored, cholesky, problem.x.clone(), problem.data.y())))
    }

    fn predict_directly(&self, problem: &Problem, at: &Points, shared: &mut Similarities) -> Option<Vec<f64>> {
        let (y, n) = (problem.data.y(), problem.data.len() as f64);
        // No eigenvalue of a Gaussian K passes n, so from this λ on, rounding cannot ruin the fit.
        let sigma = self.kernel.sigma().filter(|_| n >= 140.0 && self.lambda >= 1e-13 * n)?;
        if gaussian_rank(sigma, problem.scale, problem.data) < 0.5 * n {
            return None;
        }
        let Ok(Factored::Gram(gram)) = Factored::lazy(self.kernel, problem) else { return None };
        let level = if self.center { mean(y) } else { 0.0 };
        let dual = gram.solve(self.lambda, y.iter().map(|value| value - level).collect());
        Some(shared.expand(self.kernel, &problem.x, &dual, level, at))
    }

    fn kernel(&self) -> Option<Kernel> {
        Some(self.kernel)
    }

    fn kernel_mut(&mut self) -> Option<&mut Kernel> {
        Some(&mut self.kernel)
    }

    fn noise(&self) -> Option<f64> {
        self.noise
    }

    fn set_noise(&mut self, noise: Option<f64>) {
        self.noise = noise;
    }

    fn matrix(&self, scale: Scale) -> Option<(Matrix, f64)> {
        Some((Matrix::Gram { scale, kernel: self.kernel }, self.lambda))
    }
}

pub fn gram_cost(kernel: Kernel, scale: Scale, data: &Dataset) -> Cost {
    if let Some(features) = kernel.explicit_features(data.dimension()) {
        return design_cost(features.len(), data);
    }
    let n = data.len() as f64;
    let rank = kernel.sigma().map_or(n, |sigma| gaussian_rank(sigma, scale, data).min(n));
    Cost {
        factor: 0.002 * n * rank * rank + 0.004 * rank.powi(3),
        solve: 0.01 * n * rank,
        point: 0.015 * n * data.dimension() as f64,
        columns: rank,
        ..Cost::of_table(data)
    }
}

/// About how many eigenvalues of a Gaussian kernel matrix stand above rounding.
fn gaussian_rank(sigma: f64, scale: Scale, data: &Dataset) -> f64 {
    let scaling = Scaling::new(scale, data.x());
    let along = |input: usize| {
        let (low, high) = data.x().extent(input);
        8.0 + 2.7 * (high - low) * scaling.factor(input) / sigma
    };
    (0..data.dimension()).map(along).product()
}
