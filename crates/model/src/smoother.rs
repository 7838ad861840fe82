//! Linear smoothers: f̂(x) = ℓ(x)ᵀy, as in least squares, ridge, kernel ridge, local regression and smoothing splines.

use fitscope_data::Points;
use fitscope_numeric::stats::{mean_square, sum_of_squares};
use nalgebra::DMatrix;

/// Weights and targets meet in any orthonormal basis that holds every ℓ(x). A linear model needs only as many
/// coordinates as it has features, however many rows there are.
pub trait Smoother {
    /// The coordinates of ℓ(x), a column for each point; NaN where the fit has no value.
    fn weights(&self, at: &Points) -> DMatrix<f64>;

    /// The basis vectors as columns, or `None` if the coordinates are the rows themselves.
    fn basis(&self) -> Option<&DMatrix<f64>> {
        None
    }

    /// If the weights at so many places would take far longer than a few new fits.
    fn without_weights(&self, _places: usize) -> Option<&dyn QuickSmoother> {
        None
    }
}

/// What the weights are wanted for, at the cost of a fit or two.
pub trait QuickSmoother {
    /// ℓ(x)ᵀy at the places, for each y that is a row of `targets`.
    fn refit(&self, targets: &DMatrix<f64>, at: &Points) -> Vec<Vec<f64>>;

    /// ‖ℓ(x)‖²
    fn squared_lengths(&self, at: &Points) -> Vec<f64>;
}

/// How a fit does on its own rows.
pub struct Diagnostics {
    pub residuals: Vec<f64>,
    /// yᵢ − f̂₋ᵢ(xᵢ); NaN where the fit without row i has no value there. Empty if it takes real refits.
    pub left_out: Vec<f64>,
    pub df: f64,
}

impl Diagnostics {
    pub fn rss(&self) -> f64 {
        sum_of_squares(&self.residuals)
    }

    pub fn training_error(&self) -> f64 {
        mean_square(&self.residuals)
    }

    pub fn loocv(&self) -> f64 {
        mean_square(&self.left_out)
    }
}
