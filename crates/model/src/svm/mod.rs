//! The soft-margin support vector machine.

mod columns;
mod dual;
mod explicit;
mod fit;

pub use fit::SvmFit;
use fitscope_words::{Fault, t};

use crate::features::{monomial_count, monomials};
use crate::kernel::Kernel;
use crate::limits::{MAX_DEGREE, MAX_KERNEL_ROWS, positive, within};
use crate::scaling::Scale;
use crate::*;
use fitscope_choice::Choice;
use fitscope_choice::choices;
use fitscope_data::Dataset;
use fitscope_numeric::digits::round_to;
use fitscope_numeric::real::largest;
use serde::{Deserialize, Serialize};

choices! {
    Loss {
        Sum: "sum", t!("svm-sum-c-libsvm");
        Mean: "mean", t!("svm-mean-c-n");
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Svm {
    pub kernel: Kernel,
    pub c: f64,
    pub loss: Loss,
    /// Of the monomials that x is mapped to before the kernel.
    pub degree: usize,
}

impl Model {
    pub fn svm(&self) -> Option<Svm> {
        if let Estimator::Svm(svm) = self.estimator { Some(svm) } else { None }
    }
}

impl Svm {
    /// For standardised inputs.
    pub fn starting(data: &Dataset) -> Self {
        let kernel = Kernel::Gaussian { sigma: round_to((data.dimension() as f64).sqrt(), 2) };
        Self { kernel, c: 1000.0, loss: Loss::Mean, degree: 1 }
    }

    /// The upper bound on each α, for `n` rows.
    pub fn bound(&self, n: usize) -> f64 {
        match self.loss {
            Loss::Sum => self.c,
            Loss::Mean => self.c / n.max(1) as f64,
        }
    }

    /// The λ of (λ/2)‖w‖² + mean hinge that has the same solution.
    pub fn equivalent_lambda(&self, n: usize) -> f64 {
        1.0 / (self.bound(n) * n.max(1) as f64)
    }

    /// How many times as slow it may be, since Σα times the largest entry of K uses up digits.
    fn slowness(&self, scale: Scale, data: &Dataset) -> f64 {
        let reach = if scale == Scale::Inputs { 3.0 } else { largest(data.x().values()) };
        let farthest = [reach.powi(self.degree as i32)];
        match self.kernel.between::<f64>(&farthest, &farthest) * self.bound(data.len()) * data.len() as f64 {
            size if size > 1e23 => 3000.0,
            size if size > 1e8 => 30.0,
            _ => 1.0,
        }
    }
}

impl Method for Svm {
    fn task(&self) -> Task {
        Task::Classification
    }

    fn offers(&self) -> Offers {
        let coefficients = self.kernel == Kernel::Linear;
        Offers {
            coefficients,
            probabilities: false,
            posterior: false,
            smoother: false,
            dual: true,
            path: None,
            fits_pointwise: false,
        }
    }

    fn description(&self) -> String {
        t!("svm-svm-kernel", kernel = self.kernel.kind().key())
    }

    fn values(&self) -> Vec<(Parameter, f64)> {
        let sigma = self.kernel.sigma().map(|sigma| (Parameter::Sigma, sigma));
        [(Parameter::C, self.c), (Parameter::Degree, self.degree as f64)].into_iter().chain(sigma).collect()
    }

    fn swept_parameters(&self) -> Vec<Parameter> {
        vec![Parameter::C]
    }

    fn set(&mut self, parameter: Parameter, value: f64) {
        if parameter == Parameter::C {
            self.c = value;
        } else if parameter == Parameter::Degree {
            self.degree = value as usize;
        } else {
            self.kernel.set(parameter, value);
        }
    }

    fn range(&self, parameter: Parameter, scale: Scale, data: &Dataset) -> Option<ParameterRange> {
        if parameter == Parameter::C {
            let sweep = match self.loss {
                Loss::Sum => (1e-3, 1e5),
                Loss::Mean => (0.1, 1e7),
            };
            Some(ParameterRange { sweep, ..ParameterRange::between(1e-4, 1e9) })
        } else if parameter == Parameter::Degree {
            let typed = Some((1.0, MAX_DEGREE as f64));
            Some(ParameterRange { slider: (1.0, 6.0), typed, ..ParameterRange::degrees_from(1) })
        } else {
            (parameter == Parameter::Sigma).then(|| ParameterRange::of_width(scale, data))
        }
    }

    fn max_rows(&self, _: usize) -> usize {
        MAX_KERNEL_ROWS
    }

    fn feature_count(&self, dimension: usize) -> usize {
        monomial_count(dimension, self.degree)
    }

    fn check(&self, _: &Dataset, path: &str) -> Result<(), Fault> {
        positive(&format!("{path}.c"), self.c)?;
        within(&format!("{path}.degree"), self.degree, (1, MAX_DEGREE))
    }

    fn cost(&self, scale: Scale, data: &Dataset) -> Cost {
        let (n, terms) = (data.len() as f64, 1.0 + self.feature_count(data.dimension()) as f64);
        let precision = self.slowness(scale, data);
        let per_pair = precision * (0.004 + 0.002 * terms);
        Cost {
            factor: n * n * per_pair,
            solve: per_pair * (n * n + 2e-3 * n.powi(3)),
            point: 0.3 * n * per_pair,
            columns: n,
            ..Cost::of_table(data)
        }
    }

    fn fit(&self, problem: &Problem) -> Result<Box<dyn Estimate>, Warning> {
        Ok(Box::new(SvmFit::new(*self, &problem.x, problem.data.y(), problem.cache)?))
    }

    fn kernel(&self) -> Option<Kernel> {
        Some(self.kernel)
    }

    fn kernel_mut(&mut self) -> Option<&mut Kernel> {
        Some(&mut self.kernel)
    }

    fn on_monomials(&self, degree: usize) -> Option<Estimator> {
        Some(Estimator::Svm(Self { kernel: Kernel::Linear, degree, ..*self }))
    }

    fn degree_before_kernel(&self) -> usize {
        self.degree
    }

    fn feature_names(&self, inputs: &[String]) -> Vec<String> {
        monomials(inputs.len(), self.degree).iter().map(|monomial| monomial.name(inputs)).collect()
    }
}
