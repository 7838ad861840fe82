//! Leave-one-out for ridge on standardised columns, where each fold has its own standard deviations.
//!
//! In the units of the whole table, a fold's penalty is λΣvⱼβⱼ², with vⱼ the variance of column j in that fold. Its
//! normal equations differ from the whole table's by one row, so they take p³/6 steps and no new pass over the rows.

use super::LinearFit;
use crate::condition;
use fitscope_data::Points;
use fitscope_numeric::real::{convert, convert_matrix, dot, trailing};
use fitscope_numeric::stats::mean;
use nalgebra::{Cholesky, DMatrix, DVector};

/// The normal equations lose as many digits as their condition number has.
const MAX_CONDITION: f64 = 1e6;
/// A row with more of a column's variance than this leaves the rest to cancellation.
const MAX_SHARE: f64 = 0.99;

/// yᵢ − f̂₋ᵢ(xᵢ), and NaN for a row that needs a real refit. `None` where the scaling does more than standardise each
/// column, or the equations are ill-conditioned. `x` is scaled.
pub fn left_out(fit: &LinearFit, x: &Points, y: &[f64]) -> Option<Vec<f64>> {
    let (design, lambda, n) = (&fit.design, fit.spec.ridge_lambda(), y.len() as f64);
    let is_by_column = !design.basis.standardisers.is_empty() || fit.spec.features.polynomial_degree() == Some(1);
    let is_tame = condition(&design.singular_values(), lambda) <= MAX_CONDITION;
    if !(fit.spec.is_quadratic() && design.free == 1 && is_by_column && is_tame && n > 2.0) {
        return None;
    }
    let centred: DMatrix<f64> = convert_matrix(&trailing(&design.compressed, 1));
    let target = DVector::from_vec(convert(&design.compressed_target(&fit.target)[1..]));
    let (gram, right) = (centred.tr_mul(&centred), centred.tr_mul(&target));
    // The others' mean moves away from the row, which stretches its distance from them by this factor.
    let (stretch, level) = (n / (n - 1.0), mean(y));
    let miss = |(place, y): (&[f64], &f64)| {
        let row = DVector::from_vec(design.basis.features_at::<f64>(place).split_off(1));
        let mut matrix = &gram - stretch * &row * row.transpose();
        for j in 0..row.len() {
            if matrix[(j, j)] < (1.0 - MAX_SHARE) * gram[(j, j)] {
                return None;
            }
            // A constant column is all zeros, and any weight keeps its coefficient at 0.
            matrix[(j, j)] += if gram[(j, j)] == 0.0 { 1.0 } else { lambda * matrix[(j, j)] / (n - 1.0) };
        }
        let factor = Cholesky::new(matrix)?;
        let reach = factor.solve(&row);
        // At a leverage near 1 the fold is nearly singular, however tame the whole table is.
        let is_accurate = row.dot(&reach) < 1e3;
        let own_right = &right - stretch * (y - level) * &row;
        is_accurate.then(|| stretch * (y - level - dot(reach.as_slice(), own_right.as_slice())))
    };
    Some(x.rows().zip(y).map(|row| miss(row).unwrap_or(f64::NAN)).collect())
}
