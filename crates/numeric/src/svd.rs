//! A singular value decomposition that gets the small values right too.
//!
//! nalgebra's SVD is wrong on some exactly collinear matrices, and any bidiagonal method loses values below
//! ε times the largest. Householder QR with complete pivoting, then one-sided Jacobi, has neither fault.

use crate::double_double::Dd;
use crate::qr::Rotation;
use crate::real::{Real, add_scaled, binary_scale, column, column_mut, dot, largest, norm, rescale, zeros};
use nalgebra::DMatrix;

const MAX_SWEEPS: usize = 60;
/// The matrix is scaled to this size, and its smallest value must stay above the inverse, so that squares fit.
const HEADROOM: f64 = 1e130;

/// `matrix = u · diag(values) · vᵀ`, largest value first.
pub struct Svd<T> {
    pub u: DMatrix<T>,
    pub values: Vec<T>,
    pub v: DMatrix<T>,
}

impl<T: Real> Svd<T> {
    /// For a matrix of full row rank. `None` if its values span more than doubles can hold.
    pub fn new(matrix: &DMatrix<T>) -> Option<Self> {
        let (rows, columns) = matrix.shape();
        if !matrix.iter().all(|entry| entry.size() < 1e290) {
            return None;
        }
        let scales = [1.0 / binary_scale(largest(matrix.as_slice())), binary_scale(HEADROOM)];
        // Column i holds row i of the matrix, then column i of u: each step acts on both alike.
        let mut work = zeros::<T>(columns + rows, rows);
        for i in 0..rows {
            for j in 0..columns {
                work[(j, i)] = matrix[(i, j)] * T::of(scales[0]) * T::of(scales[1]);
            }
            work[(columns + i, i)] = T::ONE;
        }
        triangulate(&mut work, columns)?;
        orthogonalise(&mut work, columns)?;

        let lengths: Vec<T> = (0..rows).map(|i| norm(&column(&work, i)[..columns])).collect();
        let (mut u, mut v, mut values) = (zeros(rows, rows), zeros(columns, rows), Vec::new());
        let order = crate::stats::order(&lengths.iter().map(|length| -length.double()).collect::<Vec<_>>());
        for (k, i) in order.into_iter().enumerate() {
            let (right, left) = column(&work, i).split_at(columns);
            column_mut(&mut u, k).copy_from_slice(left);
            column_mut(&mut v, k).copy_from_slice(right);
            rescale(column_mut(&mut v, k), T::ONE / lengths[i]);
            values.push(lengths[i] * T::of(1.0 / scales[1]) * T::of(1.0 / scales[0]));
        }
        values.iter().all(|value| value.size() > 1e-290).then_some(Self { u, values, v })
    }
}

/// Reflects the columns of `work` until their first `width` entries form a row-permuted triangle.
fn triangulate<T: Real>(work: &mut DMatrix<T>, width: usize) -> Option<()> {
    let count = work.ncols();
    for k in 0..count {
        let (mut pivot, mut size) = ((0, k), 0.0);
        for i in k..count {
            for (j, entry) in column(work, i)[..width].iter().enumerate() {
                if entry.size() > size {
                    (pivot, size) = ((j, i), entry.size());
                }
            }
        }
        if size < 1.0 / HEADROOM {
            return None;
        }
        work.swap_columns(k, pivot.1);
        let mut normal: Vec<T> = (k..count).map(|i| work[(pivot.0, i)]).collect();
        let length = norm(&normal);
        let lead = normal[0];
        normal[0] = if lead < T::ZERO { lead - length } else { lead + length };
        let unit = T::of(2.0).root() / norm(&normal);
        rescale(&mut normal, unit);
        let mut image = vec![T::ZERO; work.nrows()];
        for (i, &weight) in (k..).zip(&normal) {
            add_scaled(&mut image, weight, column(work, i));
        }
        for (i, &weight) in (k..).zip(&normal) {
            add_scaled(column_mut(work, i), -weight, &image);
            if i > k {
                work[(pivot.0, i)] = T::ZERO;
            }
        }
    }
    Some(())
}

/// Of the smaller rotation that clears an overlap. Only the rotation's length must be exact, so in double-double
/// a double will do for its angle.
fn tangent<T: Real>(half_gap: T, overlap: T) -> T {
    if T::ROUNDING == Dd::ROUNDING {
        return T::of(tangent(half_gap.double(), overlap.double()));
    }
    let reach = norm(&[half_gap, overlap]);
    overlap / if half_gap < T::ZERO { half_gap - reach } else { half_gap + reach }
}

/// Rotates pairs of columns until their first `width` entries are orthogonal.
fn orthogonalise<T: Real>(work: &mut DMatrix<T>, width: usize) -> Option<()> {
    let (height, count) = work.shape();
    let tolerance = 4.0 * T::ROUNDING * (width as f64).sqrt();
    for _ in 0..MAX_SWEEPS {
        let mut squares: Vec<T> = (0..count).map(|i| dot(&column(work, i)[..width], column(work, i))).collect();
        let mut rotated = false;
        for second in 1..count {
            let (earlier, later) = work.as_mut_slice().split_at_mut(second * height);
            let right = &mut later[..height];
            for (first, left) in earlier.chunks_exact_mut(height).enumerate() {
                let overlap = dot(&left[..width], right);
                if overlap.size() <= tolerance * squares[first].size().sqrt() * squares[second].size().sqrt() {
                    continue;
                }
                let half_gap = (squares[first] - squares[second]) * T::of(0.5);
                let tangent = tangent(half_gap, overlap);
                let cos = T::ONE / (T::ONE + tangent * tangent).root();
                Rotation { cos, sin: cos * tangent }.turn_all(left, right);
                squares[first] += tangent * overlap;
                squares[second] -= tangent * overlap;
                rotated = true;
            }
        }
        if !rotated {
            return Some(());
        }
    }
    None
}
