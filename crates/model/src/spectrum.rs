//! What ridge and kernel ridge share: a fit shrinks each component of y by s²/(s² + λ).

use crate::smoother::Diagnostics;
use fitscope_numeric::lanes::weighted_sums;
use fitscope_numeric::real::{Real, add_scaled, apply, apply_transposed, dot, norm};
use nalgebra::DMatrix;

pub struct Spectrum {
    /// Orthonormal columns: the modes, at the rows.
    pub u: DMatrix<f64>,
    /// Falling and positive. A free intercept is a mode with an infinite value, which nothing shrinks.
    pub singular: Vec<f64>,
    /// One minus each row's leverage at λ = 0, computed without cancellation.
    pub one_minus_leverage: Vec<f64>,
}

/// A target as its components along the modes, and what is left.
#[derive(Clone)]
pub struct Split {
    pub along: Vec<f64>,
    pub rest: Vec<f64>,
}

/// s²/(s² + λ)
pub fn kept(singular: f64, lambda: f64) -> f64 {
    let square = singular * singular;
    match square.is_normal() && (square + lambda).is_finite() {
        true => square / (square + lambda),
        false => 1.0 / (1.0 + (lambda.sqrt() / singular).powi(2)),
    }
}

/// `hypot`, which is slow in WebAssembly, is needed only where the squares leave the range of doubles.
fn norm_of_pair(a: f64, b: f64) -> f64 {
    let squares = a * a + b * b;
    if squares.is_normal() { squares.sqrt() } else { a.hypot(b) }
}

/// The components along orthonormal columns, and what is left; twice, so that a small rest is accurate.
pub fn project<T: Real>(q: &DMatrix<T>, mut rest: Vec<T>) -> (Vec<T>, Vec<T>) {
    let mut along = vec![T::ZERO; q.ncols()];
    for _ in 0..2 {
        let share = apply_transposed(q, &rest);
        add_scaled(&mut rest, -T::ONE, &apply(q, &share));
        add_scaled(&mut along, T::ONE, &share);
    }
    if q.nrows() == q.ncols() {
        rest.fill(T::ZERO);
    }
    (along, rest)
}

/// The squared distance of each unit vector from the span of `u`; zero if the distance is below `noise`. `q` has the same
/// span, with any further digits.
pub fn one_minus_leverage<T: Real>(u: &DMatrix<f64>, q: &DMatrix<T>, noise: f64) -> Vec<f64> {
    let rows = q.nrows();
    if rows == q.ncols() {
        return vec![0.0; rows];
    }
    let [_, mut one_minus_leverage] = weighted_sums(u.as_slice(), rows, &vec![[0.0, 1.0]; u.ncols()]);
    one_minus_leverage.iter_mut().for_each(|leverage| *leverage = 1.0 - *leverage);
    for (row, left) in one_minus_leverage.iter_mut().enumerate().filter(|(_, left)| **left < 1e-3) {
        let mut unit = vec![T::ZERO; rows];
        unit[row] = T::ONE;
        let distance = norm(&project(q, unit).1).double();
        *left = if distance > noise { distance * distance } else { 0.0 };
    }
    one_minus_leverage
}

impl Spectrum {
    pub fn kept(&self, lambda: f64) -> Vec<f64> {
        self.singular.iter().map(|&value| kept(value, lambda)).collect()
    }

    pub fn df(&self, lambda: f64) -> f64 {
        self.singular.iter().map(|&value| kept(value, lambda)).sum()
    }

    pub fn diagnose(&self, split: &Split, lambda: f64) -> Diagnostics {
        // λ/(s² + λ) is taken as a common factor times a ratio. The factor cancels for a row that the fit always
        // passes through, which gives the limit λ → 0 its leave-one-out error too.
        let root = lambda.sqrt();
        let least = norm_of_pair(self.singular.last().copied().filter(|value| value.is_finite()).unwrap_or(1.0), root);
        let factor = (root / least).powi(2);
        let weights = |(value, along): (&f64, &f64)| {
            let ratio = (least / norm_of_pair(*value, root)).powi(2);
            [ratio * along, ratio]
        };
        let weights: Vec<[f64; 2]> = self.singular.iter().zip(&split.along).map(weights).collect();
        let [mut missed, mut freedom] = weighted_sums(self.u.as_slice(), self.one_minus_leverage.len(), &weights);
        // The two sums become the residuals and the leave-one-out errors.
        for (((missed, freedom), &one_minus_leverage), rest) in
            missed.iter_mut().zip(&mut freedom).zip(&self.one_minus_leverage).zip(&split.rest)
        {
            let residual = factor * *missed + if one_minus_leverage > 0.0 { *rest } else { 0.0 };
            *freedom = if one_minus_leverage == 0.0 {
                *missed / *freedom
            } else {
                residual / (one_minus_leverage + factor * *freedom)
            };
            *missed = residual;
        }
        Diagnostics { residuals: missed, left_out: freedom, df: self.df(lambda) }
    }

    /// (U·S²·Uᵀ + λI)⁻¹ applied to the target, for λ > 0.
    pub fn solve(&self, split: &Split, lambda: f64) -> Vec<f64> {
        let shares: Vec<f64> = split.along.iter().zip(&self.singular).map(|(z, s)| z / (s * s + lambda)).collect();
        let mut solution = apply(&self.u, &shares);
        add_scaled(&mut solution, 1.0 / lambda, &split.rest);
        solution
    }

    /// The residual sum of squares of a fit with these components.
    pub fn rss(split: &Split, fitted: &[f64]) -> f64 {
        dot(&split.rest, &split.rest) + split.along.iter().zip(fitted).map(|(z, fit)| (z - fit).powi(2)).sum::<f64>()
    }
}
