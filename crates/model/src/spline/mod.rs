//! Regression splines: piecewise polynomials that are as smooth as can be at their knots.

mod basis;
mod support;

pub use basis::SplineBasis;
use fitscope_words::{Fault, fault, t};

use fitscope_numeric::stats::{order, pick};
use serde::{Deserialize, Serialize};

pub const MAX_SPLINE_DEGREE: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Knots {
    /// So many, at equal quantiles of x.
    Count(usize),
    /// Rising, in the data's units.
    At(Vec<f64>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spline {
    pub degree: usize,
    pub knots: Knots,
    /// Whether it is straight beyond the least and the greatest x. Only a cubic can be.
    pub natural: bool,
}

impl Default for Spline {
    fn default() -> Self {
        Self { degree: MAX_SPLINE_DEGREE, knots: Knots::Count(3), natural: false }
    }
}

impl Spline {
    pub fn knot_count(&self) -> usize {
        match &self.knots {
            Knots::Count(count) => *count,
            Knots::At(places) => places.len(),
        }
    }

    /// How many B-splines it has.
    pub fn size(&self) -> usize {
        self.knot_count().saturating_add(if self.natural { 2 } else { self.degree + 1 })
    }

    /// The knots for these inputs. A quantile between two inputs is interpolated.
    pub fn places(&self, xs: &[f64]) -> Vec<f64> {
        let count = match &self.knots {
            Knots::At(places) => return places.clone(),
            Knots::Count(_) if xs.is_empty() => return Vec::new(),
            Knots::Count(count) => count,
        };
        let sorted = pick(xs, &order(xs));
        let quantile = |k: usize| {
            let (steps, parts) = (k as u64 * (xs.len() as u64 - 1), *count as u64 + 1);
            let (below, share) = ((steps / parts) as usize, (steps % parts) as f64 / parts as f64);
            sorted[below] + share * (sorted[(below + 1).min(xs.len() - 1)] - sorted[below])
        };
        (1..=*count).map(quantile).collect()
    }

    pub fn name(&self) -> &'static str {
        let names = [
            t!("spline-step-function"),
            t!("spline-linear-spline"),
            t!("spline-quadratic-spline"),
            t!("spline-cubic-spline"),
        ];
        if self.natural { t!("spline-natural-spline") } else { names[self.degree.min(MAX_SPLINE_DEGREE)] }
    }

    /// `path` names the model in the message.
    pub fn check(&self, path: &str) -> Result<(), Fault> {
        crate::limits::within(&format!("{path}.degree"), self.degree, (0, MAX_SPLINE_DEGREE))?;
        match &self.knots {
            _ if self.natural && self.degree != MAX_SPLINE_DEGREE => Err(fault!("spline-natural-needs-degree", path)),
            Knots::At(places) if !places.is_sorted_by(|a, b| a < b) => Err(fault!("spline-knots-must-rise", path)),
            Knots::At(_) | Knots::Count(_) => Ok(()),
        }
    }
}
