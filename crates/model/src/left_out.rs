//! How a model's leave-one-out error is found.

use crate::features::Features;
use crate::limits::{MAX_REFITS, MAX_RESCALED};
use crate::scaling::Scale;
use crate::{Cost, Model, Task};
use fitscope_data::Dataset;

pub const INTERPOLATION_NODES: usize = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOutRoute {
    /// A linear smoother's formula, from the one fit.
    Shortcut,
    /// The same, although it keeps the scaling of all the rows in every fold.
    Approximate,
    /// With one input, a fold's scaling is a smooth function of the x left out, so a few scalings give all the others.
    Interpolated,
    /// A fit for each row.
    Refits,
    /// A classifier, or too many refits.
    None,
}

impl LeftOutRoute {
    pub fn of(model: &Model, data: &Dataset) -> Self {
        let features = model.method().features();
        let is_scaled = match model.scale {
            Scale::None => false,
            Scale::Inputs => !features.is_some_and(Features::is_laid_over_inputs),
            Scale::Features => true,
        };
        // A window's edge makes a local fit jump as the scaling moves.
        let is_smooth = model.scale == Scale::Inputs && !model.offers().fits_pointwise;
        match data.len() {
            _ if model.task() == Task::Classification => Self::None,
            ..=MAX_REFITS if !model.is_smoother() => Self::Refits,
            _ if !model.is_smoother() => Self::None,
            _ if !is_scaled => Self::Shortcut,
            rows if rows > MAX_RESCALED => Self::Approximate,
            rows if rows > 2 * INTERPOLATION_NODES && is_smooth && data.dimension() == 1 => Self::Interpolated,
            _ => Self::Refits,
        }
    }

    pub fn needs_other_fits(self) -> bool {
        match self {
            Self::Interpolated | Self::Refits => true,
            Self::Shortcut | Self::Approximate | Self::None => false,
        }
    }

    /// About how many more fits it takes.
    pub(crate) fn refits(self, model: &Model, cost: &Cost) -> f64 {
        let degree = model.method().features().and_then(Features::polynomial_degree);
        match self {
            Self::Shortcut | Self::Approximate | Self::None => 0.0,
            Self::Interpolated => 1.3 * INTERPOLATION_NODES as f64,
            // Each of a local method's refits is asked for one place, where a whole fit is asked for all the rows.
            Self::Refits if model.offers().fits_pointwise => 8.0,
            // Ridge on the inputs themselves has a quicker way.
            Self::Refits if model.is_smoother() && degree == Some(1) => 2.0 + 0.1 * cost.rows,
            Self::Refits => cost.rows,
        }
    }
}
