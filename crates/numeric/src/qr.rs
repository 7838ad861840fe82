//! A QR factorisation that keeps the columns in order and passes over dependent ones.

use crate::lanes::Pair;
use crate::real::{Real, add_scaled, column, column_mut, dot, largest, norm, rescale, zeros};
use nalgebra::DMatrix;
use std::f64::consts::FRAC_1_SQRT_2;

/// `matrix = q · r`, with orthonormal `q` and `r` in row echelon form.
pub struct Qr<T> {
    pub q: DMatrix<T>,
    pub r: DMatrix<T>,
    /// The independent columns; row k of `r` starts in column `pivots[k]`.
    pub pivots: Vec<usize>,
}

impl<T: Real> Qr<T> {
    /// Gram–Schmidt, run twice where a column cancels. `noise[j]` is the length of the error that column j carries; a
    /// column is dependent when the errors of the columns involved could explain all that is left of it.
    pub fn new(mut matrix: DMatrix<T>, noise: &[f64]) -> Self {
        let (rows, columns) = matrix.shape();
        let mut r = zeros::<T>(rows.min(columns), columns);
        let mut pivots = Vec::new();
        for j in 0..columns {
            let rank = pivots.len();
            let mut rest = column(&matrix, j).to_vec();
            for _ in 0..2 {
                for k in 0..rank {
                    let share = dot(column(&matrix, k), &rest);
                    add_scaled(&mut rest, -share, column(&matrix, k));
                    r[(k, j)] += share;
                }
                // One pass is enough where little has cancelled. Beyond a double's digits there are some to spare.
                let is_enough = match T::ROUNDING < f64::EPSILON {
                    true => largest(&rest) > largest(column(&matrix, j)) / 8.0,
                    false => norm(&rest).double() > FRAC_1_SQRT_2 * norm(column(&matrix, j)).double(),
                };
                if is_enough {
                    break;
                }
            }
            if rank == rows {
                continue;
            }
            let mixture = back_substitute(&r, &pivots, &column(&r, j)[..rank]);
            let inherited: f64 = mixture.iter().zip(&pivots).map(|(share, &k)| share.size() * noise[k]).sum();
            let length = norm(&rest);
            if length.double() > noise[j] + inherited {
                rescale(&mut rest, T::ONE / length);
                column_mut(&mut matrix, rank).copy_from_slice(&rest);
                r[(rank, j)] = length;
                pivots.push(j);
            }
        }
        let rank = pivots.len();
        let mut entries: Vec<T> = matrix.data.into();
        entries.truncate(rows * rank);
        let r = r.rows(0, rank).into_owned();
        Self { q: DMatrix::from_vec(rows, rank, entries), r, pivots }
    }

    /// For a matrix whose only errors are those of its own precision.
    pub fn of_exact(matrix: DMatrix<T>) -> Self {
        let noise: Vec<f64> =
            (0..matrix.ncols()).map(|j| 16.0 * T::ROUNDING * norm(column(&matrix, j)).double()).collect();
        Self::new(matrix, &noise)
    }
}

/// Solves the triangular system made of the `pivots` columns of `r`.
pub fn back_substitute<T: Real>(r: &DMatrix<T>, pivots: &[usize], right: &[T]) -> Vec<T> {
    let mut solution = right[..pivots.len()].to_vec();
    for (k, &j) in pivots.iter().enumerate().rev() {
        let value = solution[k] / r[(k, j)];
        solution[k] = value;
        add_scaled(&mut solution[..k], -value, column(r, j));
    }
    solution
}

/// Solves the transpose of the system of [`back_substitute`].
pub fn forward_substitute<T: Real>(r: &DMatrix<T>, pivots: &[usize], right: &[T]) -> Vec<T> {
    let mut solution = Vec::with_capacity(pivots.len());
    for (k, &j) in pivots.iter().enumerate() {
        solution.push((right[k] - dot(&solution, column(r, j))) / r[(k, j)]);
    }
    solution
}

/// The plane rotation that turns `(a, b)` into `(length, 0)`.
#[derive(Clone, Copy)]
pub struct Rotation<T> {
    pub cos: T,
    pub sin: T,
}

impl<T: Real> Rotation<T> {
    pub fn zeroing(a: T, b: T) -> Self {
        let length = norm(&[a, b]);
        if length == T::ZERO { Self { cos: T::ONE, sin: T::ZERO } } else { Self { cos: a / length, sin: b / length } }
    }

    #[inline]
    pub fn turn(self, a: T, b: T) -> (T, T) {
        (self.cos * a + self.sin * b, self.cos * b - self.sin * a)
    }

    /// Turns each entry of `left` with its partner in `right`, which is as long.
    pub fn turn_all(self, left: &mut [T], right: &mut [T]) {
        let ((left, left_tail), (right, right_tail)) = (left.as_chunks_mut::<2>(), right.as_chunks_mut::<2>());
        let (cos, sin) = (T::Pair::join([self.cos; 2]), T::Pair::join([self.sin; 2]));
        for (left, right) in left.iter_mut().zip(right) {
            let (a, b) = (T::Pair::join(*left), T::Pair::join(*right));
            (*left, *right) = ((cos * a + sin * b).split(), (cos * b - sin * a).split());
        }
        for (a, b) in left_tail.iter_mut().zip(right_tail) {
            (*a, *b) = self.turn(*a, *b);
        }
    }
}

/// Solves the first equation of R·x = b for x₁, given b₁ and the other unknowns.
pub fn first_unknown<T: Real>(r: &DMatrix<T>, right: T, others: &[T]) -> T {
    let explained = (1..).zip(others).fold(T::ZERO, |sum, (j, &value)| sum + r[(0, j)] * value);
    (right - explained) / r[(0, 0)]
}
