//! Claims about the shape of a fit, and of the data.

use fitscope_numeric::digits::{position, round_to_resolution, short, significant};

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
                let name = if part == Part::Bias { "Bias²" } else { "Variance" };
                let place = position(round_to_resolution(x, resolution), resolution);
                match height {
                    0.0 => format!("{name} is 0 everywhere."),
                    _ => format!("{name} peaks at {} near x = {place}.", significant(height, 2)),
                }
            }
            Self::Effect { is_additive: true, .. } => {
                "Each of them has the same shape, so this input’s effect is additive: it does not depend on the others."
                    .into()
            }
            Self::Effect { is_additive: false, .. } => "The shape depends on the other inputs.".into(),
            Self::MostAlike { inputs: [(_, ref first), (_, ref second)], correlation } => {
                format!("The most alike inputs are {first} and {second}, with a correlation of {}.", short(correlation))
            }
            Self::LargestResidual(Some((_, residual)), ref title) => {
                format!("The largest residual is {}, at {title}.", short(residual))
            }
            Self::LargestResidual(None, _) => "Every residual is 0.".into(),
            Self::LocalDegree { degree, .. } => format!("The window's points determine only degree {degree}."),
            Self::PrimalIsDual { difference, size } if difference <= 1e-6 * size => format!(
                "Two different systems of equations give one curve. The largest difference between them is {}.",
                significant(difference, 1)
            ),
            Self::PrimalIsDual { difference, .. } => format!(
                "In exact arithmetic the two systems give one curve. Here rounding parts them by up to {}.",
                significant(difference, 1)
            ),
        }
    }
}
