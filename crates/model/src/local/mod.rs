//! Nadaraya–Watson and local polynomial regression.

mod fit;
mod orthogonal;
mod rotations;
mod window;

pub use fit::LocalFit;
use fitscope_words::{Fault, t};
pub use window::Window;

use crate::features::monomial_count;
use crate::limits::{MAX_KERNEL_ROWS, MAX_LOCAL_ROWS, positive, within};
use crate::scaling::Scale;
use crate::*;
use fitscope_choice::Choice;
use fitscope_data::Dataset;
use fitscope_numeric::digits::round_to;
use serde::{Deserialize, Serialize};

const MAX_LOCAL_DEGREE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Local {
    pub window: Window,
    pub h: f64,
    /// If set, the window reaches this many nearest points, and `h` has no effect.
    pub neighbours: Option<usize>,
    pub degree: usize,
}

impl Model {
    pub fn local(&self) -> Option<Local> {
        if let Estimator::Local(local) = self.estimator { Some(local) } else { None }
    }
}

impl Local {
    pub fn starting(scale: Scale, data: &Dataset) -> Self {
        Self { window: Window::Gaussian, h: round_to(0.5 * usual_width(scale, data), 2), neighbours: None, degree: 0 }
    }
}

impl Method for Local {
    fn task(&self) -> Task {
        Task::Regression
    }

    fn offers(&self) -> Offers {
        Offers {
            coefficients: false,
            probabilities: false,
            posterior: false,
            smoother: true,
            dual: false,
            path: None,
            fits_pointwise: true,
        }
    }

    fn description(&self) -> String {
        t!("local-local", degree = self.degree, window = self.window.label())
    }

    fn values(&self) -> Vec<(Parameter, f64)> {
        let neighbours = self.neighbours.map(|count| (Parameter::Neighbours, count as f64));
        [(Parameter::Bandwidth, self.h), (Parameter::Degree, self.degree as f64)]
            .into_iter()
            .chain(neighbours)
            .collect()
    }

    fn swept_parameters(&self) -> Vec<Parameter> {
        vec![if self.neighbours.is_some() { Parameter::Neighbours } else { Parameter::Bandwidth }]
    }

    fn set(&mut self, parameter: Parameter, value: f64) {
        if parameter == Parameter::Bandwidth {
            self.h = value;
        } else if parameter == Parameter::Neighbours {
            self.neighbours = Some(value as usize);
        } else if parameter == Parameter::Degree {
            self.degree = value as usize;
        }
    }

    fn range(&self, parameter: Parameter, scale: Scale, data: &Dataset) -> Option<ParameterRange> {
        if parameter == Parameter::Bandwidth {
            Some(ParameterRange::of_width(scale, data))
        } else if parameter == Parameter::Neighbours {
            let typed = Some((1.0, MAX_LOCAL_ROWS as f64));
            Some(ParameterRange { typed, ..ParameterRange::between(1.0, data.len().max(2) as f64) })
        } else {
            (parameter == Parameter::Degree).then(|| ParameterRange::between(0.0, MAX_LOCAL_DEGREE as f64))
        }
    }

    fn max_rows(&self, dimension: usize) -> usize {
        if dimension == 1 { MAX_LOCAL_ROWS } else { MAX_KERNEL_ROWS }
    }

    fn feature_count(&self, dimension: usize) -> usize {
        monomial_count(dimension, self.degree)
    }

    fn check(&self, _: &Dataset, path: &str) -> Result<(), Fault> {
        positive(&format!("{path}.h"), self.h)?;
        within(&format!("{path}.degree"), self.degree, (0, MAX_LOCAL_DEGREE))?;
        within(&format!("{path}.neighbours"), self.neighbours.unwrap_or(1), (1, MAX_LOCAL_ROWS))
    }

    fn cost(&self, _: Scale, data: &Dataset) -> Cost {
        let (n, terms) = (data.len() as f64, 1.0 + self.feature_count(data.dimension()) as f64);
        let sorting = if data.dimension() > 1 { 0.1 + 0.02 * data.dimension() as f64 } else { 0.0 };
        let point = n * (0.02 + 0.004 * terms.powi(2) + sorting);
        Cost { solve: n * point, point, columns: n, ..Cost::of_table(data) }
    }

    fn fit(&self, problem: &Problem) -> Result<Box<dyn Estimate>, Warning> {
        Ok(Box::new(LocalFit::new(*self, problem)))
    }
}
