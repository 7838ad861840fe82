//! The factorisations of a kernel matrix.

use crate::Warning;
use crate::kernel::Kernel;
use crate::smoother::Diagnostics;
use crate::spectrum::{Spectrum, one_minus_leverage};
use fitscope_data::Points;
use fitscope_numeric::cholesky::{GrowingCholesky, low_rank};
use fitscope_numeric::qr::Qr;
use fitscope_numeric::real::{column, from_columns, largest, product};
use fitscope_numeric::stats::order;
use fitscope_numeric::tridiagonal::Tridiagonal;
use nalgebra::DMatrix;
use std::cell::OnceCell;

pub fn matrix(kernel: Kernel, x: &Points, at: &Points) -> DMatrix<f64> {
    from_columns(x.len(), at.len(), &mut |j| kernel.column(x, at.row(j)))
}

/// Without the entries that are below rounding, which would underflow inside a factorisation.
fn cleared(matrix: DMatrix<f64>) -> DMatrix<f64> {
    let floor = 1e-20 * largest(matrix.as_slice());
    matrix.map(|entry| if entry.abs() < floor { 0.0 } else { entry })
}

/// A kernel matrix, whose eigenvalues are found when they are first needed.
pub struct Gram {
    kernel: Kernel,
    x: Points,
    spectrum: OnceCell<Result<Spectrum, Warning>>,
    tridiagonal: OnceCell<Tridiagonal>,
}

impl Gram {
    pub fn new(kernel: Kernel, x: Points) -> Self {
        Self { kernel, x, spectrum: OnceCell::new(), tridiagonal: OnceCell::new() }
    }

    /// (K + λI)⁻¹y. For a K of high rank, a sweep over λ gets it in a fifth of the time that the eigenvalues take.
    pub fn solve(&self, lambda: f64, y: Vec<f64>) -> Vec<f64> {
        self.tridiagonal
            .get_or_init(|| Tridiagonal::of(cleared(matrix(self.kernel, &self.x, &self.x))))
            .solve(lambda, y)
    }

    pub fn spectrum(&self) -> Result<&Spectrum, Warning> {
        self.spectrum.get_or_init(|| spectrum(self.kernel, &self.x)).as_ref().map_err(Clone::clone)
    }
}

/// The Cholesky factor of K + λI, which gives one fit several times sooner than the eigenvalues of a K of high rank.
pub struct Cholesky {
    factor: GrowingCholesky<f64>,
    lambda: f64,
    inverse_diagonal: OnceCell<Vec<f64>>,
}

impl Cholesky {
    pub fn new(kernel: Kernel, x: &Points, lambda: f64) -> Option<Self> {
        let mut factor = GrowingCholesky::empty();
        let push = |j: usize| {
            // Products of tiny entries would be subnormal, which is slow.
            let column: Vec<f64> = kernel
                .column::<f64>(x, x.row(j))
                .into_iter()
                .map(|entry| if entry.abs() < 1e-20 { 0.0 } else { entry })
                .collect();
            factor.push(&column[..j], column[j] + lambda)
        };
        (0..x.len()).all(push).then(|| Self { factor, lambda, inverse_diagonal: OnceCell::new() })
    }

    pub fn solve(&self, y: &[f64]) -> Vec<f64> {
        self.factor.backward(self.factor.forward(y))
    }

    pub fn diagnose(&self, y: &[f64]) -> Diagnostics {
        let (dual, diagonal) = (self.solve(y), self.inverse_diagonal.get_or_init(|| self.factor.inverse_diagonal()));
        Diagnostics {
            residuals: dual.iter().map(|weight| self.lambda * weight).collect(),
            left_out: dual.iter().zip(diagonal).map(|(weight, entry)| weight / entry).collect(),
            df: diagonal.iter().map(|entry| 1.0 - self.lambda * entry).sum(),
        }
    }
}

/// Eigenvalues that are lost in rounding are left out. A smooth kernel has few others, and then the cost is n
/// times the square of their number rather than n³.
fn spectrum(kernel: Kernel, x: &Points) -> Result<Spectrum, Warning> {
    let diagonal = x.map(&|row| kernel.between(row, row));
    if !diagonal.iter().all(|&entry| entry < 1e140) {
        return Err(Warning::out_of_range());
    }
    let floor = 1e-16 * largest(&diagonal);
    let (core, frame) = match low_rank(diagonal, &|j| kernel.column(x, x.row(j)), x.len() / 2) {
        Some(factor) => {
            let Qr { q, r, .. } = Qr::of_exact(factor);
            (product(&r, &r.transpose()), Some(q))
        }
        None => (cleared(matrix(kernel, x, x)), None),
    };
    let (mut u, mut singular) = (DMatrix::zeros(core.nrows(), 0), Vec::new());
    if !core.is_empty() {
        let (values, vectors) = Tridiagonal::of(core).eigen().ok_or_else(Warning::out_of_range)?;
        let kept: Vec<usize> = order(&values).into_iter().rev().filter(|&k| values[k] > floor).collect();
        u = from_columns(values.len(), kept.len(), &mut |k| column(&vectors, kept[k]).to_vec());
        singular = kept.iter().map(|&k| values[k].sqrt()).collect();
    }
    if let Some(frame) = frame {
        u = product(&frame, &u);
    }
    Ok(Spectrum { one_minus_leverage: one_minus_leverage(&u, &u, 1e-13), u, singular })
}
