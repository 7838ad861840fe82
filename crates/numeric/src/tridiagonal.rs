//! A symmetric matrix as Q·T·Qᵀ with T tridiagonal. That solves it under any shift, and leads on to its eigenvalues.

use crate::qr::Rotation;
use crate::real::{add_scaled, add_two_scaled, column, column_mut, dot, largest, norm, rescale};
use crate::strips::Strips;
use nalgebra::DMatrix;

/// Columns of Q are made this many at a time, so that each reflection is read once for all of them.
const BLOCK: usize = 16;
const MAX_STEPS_PER_VALUE: usize = 30;

pub struct Tridiagonal {
    /// Below the diagonal of column k is the v of the k-th reflection, I − vvᵀ.
    reflections: DMatrix<f64>,
    diagonal: Vec<f64>,
    beside: Vec<f64>,
}

/// Turns x into the v whose reflection leaves only a first entry of it, and returns that entry.
fn make_reflection(x: &mut [f64]) -> f64 {
    let length = norm(x);
    // Shorter than this it is no more than rounding, and its reciprocal could overflow.
    if length < 1e-140 {
        x.fill(0.0);
        return 0.0;
    }
    let left = -length.copysign(x[0]);
    x[0] -= left;
    rescale(x, 1.0 / (length * x[0].abs()).sqrt());
    left
}

/// Adds one column's part of A·v to `image`. All three start at its diagonal.
#[inline(never)]
fn add_column(image: &mut [f64], entries: &[f64], v: &[f64]) {
    image[0] += dot(entries, v);
    add_scaled(&mut image[1..], v[0], &entries[1..]);
}

/// Takes vwᵀ + wvᵀ off a column from the diagonal down, where v and w start too.
#[inline(never)]
fn pay(entries: &mut [f64], v: &[f64], w: &[f64]) {
    add_two_scaled(entries, (-v[0], w), (-w[0], v));
}

impl Tridiagonal {
    /// Reads the lower triangle, whose entries must be below 10¹⁴⁰.
    pub fn of(mut matrix: DMatrix<f64>) -> Self {
        let n = matrix.nrows();
        let (mut diagonal, mut beside) = (Vec::with_capacity(n), Vec::with_capacity(n));
        // The last reflection still owes the matrix −vwᵀ − wvᵀ. Each column pays as it is read for the next one.
        let (mut v, mut w) = (vec![0.0; n], vec![0.0; n]);
        for k in 0..n {
            let own = column_mut(&mut matrix, k);
            pay(&mut own[k..], &v[k..], &w[k..]);
            diagonal.push(own[k]);
            beside.extend((k + 1 < n).then(|| make_reflection(&mut own[k + 1..])));
            let (next, mut image) = (own.to_vec(), vec![0.0; n]);
            for j in k + 1..n {
                let entries = &mut column_mut(&mut matrix, j)[j..];
                pay(entries, &v[j..], &w[j..]);
                add_column(&mut image[j..], entries, &next[j..]);
            }
            let half = 0.5 * dot(&image[k + 1..], &next[k + 1..]);
            add_scaled(&mut image[k + 1..], -half, &next[k + 1..]);
            (v, w) = (next, image);
        }
        Self { reflections: matrix, diagonal, beside }
    }

    #[inline(never)]
    fn reflect(&self, k: usize, vector: &mut [f64]) {
        let (v, part) = (&column(&self.reflections, k)[k + 1..], &mut vector[k + 1..]);
        add_scaled(part, -dot(v, part), v);
    }

    /// (A + shift·I)⁻¹·right, where that matrix is positive definite.
    pub fn solve(&self, shift: f64, mut right: Vec<f64>) -> Vec<f64> {
        let n = right.len();
        (0..n).for_each(|k| self.reflect(k, &mut right));
        let mut pivots: Vec<f64> = self.diagonal.iter().map(|entry| entry + shift).collect();
        for k in 1..n {
            let factor = self.beside[k - 1] / pivots[k - 1];
            pivots[k] -= factor * self.beside[k - 1];
            right[k] -= factor * right[k - 1];
        }
        for k in (0..n).rev() {
            let known = self.beside.get(k).map_or(0.0, |entry| entry * right[k + 1]);
            right[k] = (right[k] - known) / pivots[k];
        }
        (0..n).rev().for_each(|k| self.reflect(k, &mut right));
        right
    }

    fn q(&self) -> DMatrix<f64> {
        let n = self.diagonal.len();
        let mut q = DMatrix::identity(n, n);
        for first in (0..n).step_by(BLOCK) {
            let end = n.min(first + BLOCK);
            for k in (0..end).rev() {
                (first.max(k + 1)..end).for_each(|j| self.reflect(k, column_mut(&mut q, j)));
            }
        }
        q
    }

    /// The eigenvalues, in no order, and their vectors as columns, by QR steps with Wilkinson's shift. `None` if those
    /// do not converge.
    pub fn eigen(&self) -> Option<(Vec<f64>, DMatrix<f64>)> {
        let (mut d, mut e, mut q) = (self.diagonal.clone(), self.beside.clone(), Strips::of(self.q()));
        let (n, floor) = (d.len(), 1e-3 * f64::EPSILON * largest(&d));
        let mut last = n.saturating_sub(1);
        for _ in 0..=MAX_STEPS_PER_VALUE * n {
            let is_negligible = |k: usize| e[k].abs() <= floor + f64::EPSILON * 0.5 * (d[k].abs() + d[k + 1].abs());
            while last > 0 && is_negligible(last - 1) {
                last -= 1;
            }
            if last == 0 {
                return Some((d, q.into_matrix()));
            }
            let first = (0..last).rev().find(|&k| is_negligible(k)).map_or(0, |k| k + 1);
            let half = 0.5 * (d[last - 1] - d[last]);
            let shift = d[last] - e[last - 1] * e[last - 1] / (half + half.hypot(e[last - 1]).copysign(half));
            let (mut lead, mut bulge) = (d[first] - shift, e[first]);
            let mut rotations = Vec::with_capacity(last - first);
            for k in first..last {
                let rotation = Rotation::zeroing(lead, bulge);
                if k > first {
                    e[k - 1] = rotation.turn(lead, bulge).0;
                }
                let (left, right) = (rotation.turn(d[k], e[k]), rotation.turn(e[k], d[k + 1]));
                (d[k], e[k]) = rotation.turn(left.0, right.0);
                d[k + 1] = rotation.turn(left.1, right.1).1;
                if k + 1 < last {
                    (bulge, e[k + 1]) = rotation.turn(0.0, e[k + 1]);
                    lead = e[k];
                }
                rotations.push(rotation);
            }
            q.sweep(first, rotations);
        }
        None
    }
}
