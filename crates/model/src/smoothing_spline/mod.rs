//! The cubic smoothing spline.

mod fit;

use crate::limits::positive;
use crate::scaling::{Scale, Scaling};
use crate::*;
use fit::{SmoothingFit, SortedPoints};
use fitscope_data::Dataset;
use fitscope_data::table::MAX_ROWS;
use fitscope_numeric::digits::round_to;
use fitscope_numeric::stats::{bisect_decades, decade_above, decade_below};
use fitscope_words::{Fault, fault, t};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SmoothingSpline {
    pub lambda: f64,
}

/// The λ at which the spline averages over about this share of the range of x.
fn lambda_for_width(share: f64, scale: Scale, data: &Dataset) -> f64 {
    (data.len().max(1) as f64 * input_span(scale, data).powi(3) * share.powi(4)).clamp(1e-290, 1e290)
}

/// The degrees of freedom at any λ, on one dataset.
pub struct DfCurve(Rc<SortedPoints>);

impl DfCurve {
    /// `None` if there are no points.
    pub fn new(scale: Scale, data: &Dataset) -> Option<Self> {
        let x = Scaling::new(scale, data.x()).apply(data.x());
        (!data.is_empty()).then(|| Self(Rc::new(SortedPoints::new(x.values(), data.y()))))
    }

    pub fn at(&self, lambda: f64) -> f64 {
        SmoothingFit::new(self.0.clone(), lambda).df()
    }

    /// By bisection on log λ, since df falls as λ rises.
    pub fn lambda_for(&self, df: f64) -> f64 {
        round_to(bisect_decades(28, &|lambda| self.at(lambda) > df).0, 5)
    }
}

impl SmoothingSpline {
    /// With about seven degrees of freedom.
    pub fn starting(scale: Scale, data: &Dataset) -> Self {
        Self { lambda: round_to(lambda_for_width(0.06, scale, data), 1) }
    }
}

impl Method for SmoothingSpline {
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
            fits_pointwise: false,
        }
    }

    fn description(&self) -> String {
        t!("registry-smoothing-spline").into()
    }

    fn values(&self) -> Vec<(Parameter, f64)> {
        vec![(Parameter::Lambda, self.lambda)]
    }

    fn swept_parameters(&self) -> Vec<Parameter> {
        vec![Parameter::Lambda]
    }

    fn set(&mut self, parameter: Parameter, value: f64) {
        if parameter == Parameter::Lambda {
            self.lambda = value;
        }
    }

    fn range(&self, parameter: Parameter, scale: Scale, data: &Dataset) -> Option<ParameterRange> {
        let [low, high] =
            [0.1 / data.len().clamp(5, 100) as f64, 1.0].map(|share| lambda_for_width(share, scale, data));
        (parameter == Parameter::Lambda).then(|| ParameterRange::between(decade_below(low), 10.0 * decade_above(high)))
    }

    fn max_rows(&self, _: usize) -> usize {
        MAX_ROWS
    }

    fn feature_count(&self, _: usize) -> usize {
        0
    }

    fn check(&self, data: &Dataset, path: &str) -> Result<(), Fault> {
        if data.dimension() > 1 {
            return Err(fault!("smoothing-spline-smoothing-spline-needs", path));
        }
        positive(&format!("{path}.lambda"), self.lambda)
    }

    /// A prediction is cheap, but the weights at a place take a sweep over the rows.
    fn cost(&self, _: Scale, data: &Dataset) -> Cost {
        let n = data.len() as f64;
        Cost { solve: 0.4 * n, point: 0.1 + 0.08 * n, ..Cost::of_table(data) }
    }

    fn fit(&self, problem: &Problem) -> Result<Box<dyn Estimate>, Warning> {
        Ok(Box::new(SmoothingFit::new(Rc::new(SortedPoints::new(problem.x.values(), problem.data.y())), self.lambda)))
    }
}
