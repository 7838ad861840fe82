//! Claims about the shape of a fit, and of the data.

use fitscope_numeric::digits::{position, round_to_resolution, short, significant};
use fitscope_words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Bias,
    Variance,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AboutShape {
    /// Along x, on a grid of this resolution. A height of 0 is rounding.
    Peak { part: Part, height: f64, x: f64, resolution: f64 },
    /// Whether an input's effect is the same whatever the others are.
    Effect { input: usize, is_additive: bool },
    /// Each input's number and name.
    MostAlike { inputs: [(usize, String); 2], correlation: f64 },
    /// The row and its residual, unless all are 0, and what the row is called.
    LargestResidual(Option<(usize, f64)>, String),
    /// The points in the window at x determine no higher degree.
    LocalDegree { x: f64, degree: usize },
    /// The largest difference between the two curves, for targets of this size.
    PrimalIsDual { difference: f64, size: f64 },
}

impl AboutShape {
    pub(super) fn sentence(&self) -> String {
        match *self {
            Self::Peak { part, height, x, resolution } => {
                let name = if part == Part::Bias { t!("shape-bias") } else { t!("shape-variance") };
                let place = position(round_to_resolution(x, resolution), resolution);
                match height {
                    0.0 => t!("shape-everywhere", name),
                    _ => t!("shape-peaks-near-x", name, height = significant(height, 2), place),
                }
            }
            Self::Effect { is_additive: true, .. } => t!("shape-each-them-same").into(),
            Self::Effect { is_additive: false, .. } => t!("shape-shape-depends-other").into(),
            Self::MostAlike { inputs: [(_, ref first), (_, ref second)], correlation } => {
                t!("shape-most-alike-inputs", first, second, correlation = short(correlation))
            }
            Self::LargestResidual(Some((_, residual)), ref title) => {
                t!("shape-largest-residual", residual = short(residual), title)
            }
            Self::LargestResidual(None, _) => t!("shape-every-residual").into(),
            Self::LocalDegree { degree, .. } => t!("shape-windows-points-determine", degree),
            Self::PrimalIsDual { difference, size } if difference <= 1e-6 * size => {
                t!("shape-two-different-systems", difference = significant(difference, 1))
            }
            Self::PrimalIsDual { difference, .. } => {
                t!("shape-exact-arithmetic-two", difference = significant(difference, 1))
            }
        }
    }
}
