//! Cholesky factors that nalgebra lacks: one of low rank, and one that gains and loses variables.

use crate::qr::Rotation;
use crate::real::{Real, add_scaled, convert, dot, largest, rescale};
use crate::stats::position_of_max;
use nalgebra::DMatrix;

/// `L` with `L·Lᵀ` equal to a positive semi-definite matrix to rounding, and as few columns as that takes.
/// Only the columns that are picked are asked for. `None` if more than `max_rank` are needed.
pub fn low_rank<T: Real>(
    mut diagonal: Vec<T>,
    column: &dyn Fn(usize) -> Vec<T>,
    max_rank: usize,
) -> Option<DMatrix<T>> {
    let size = diagonal.len();
    let floor = 4.5 * T::ROUNDING * largest(&diagonal);
    let mut entries: Vec<T> = Vec::new();
    while let Some(pivot) = position_of_max(&convert(&diagonal)).filter(|&i| diagonal[i].double() > floor) {
        if entries.len() == max_rank * size {
            return None;
        }
        let mut next = column(pivot);
        for earlier in entries.chunks_exact(size) {
            add_scaled(&mut next, -earlier[pivot], earlier);
        }
        rescale(&mut next, T::ONE / diagonal[pivot].root());
        for (left, &value) in diagonal.iter_mut().zip(&next) {
            *left -= value * value;
        }
        diagonal[pivot] = T::ZERO;
        entries.extend(next);
    }
    Some(DMatrix::from_vec(size, entries.len() / size.max(1), entries))
}

/// The lower Cholesky factor of a matrix that changes by a row and column at a time.
pub struct GrowingCholesky<T> {
    rows: Vec<Vec<T>>,
}

impl<T: Real> GrowingCholesky<T> {
    pub fn empty() -> Self {
        Self { rows: Vec::new() }
    }

    /// `L⁻¹ · right`
    pub fn forward(&self, right: &[T]) -> Vec<T> {
        let mut solution = Vec::with_capacity(self.rows.len() + 1);
        for (k, row) in self.rows.iter().enumerate() {
            solution.push((right[k] - dot(&solution, row)) / row[k]);
        }
        solution
    }

    /// `L⁻ᵀ · right`
    pub fn backward(&self, mut right: Vec<T>) -> Vec<T> {
        for (k, row) in self.rows.iter().enumerate().rev() {
            let value = right[k] / row[k];
            right[k] = value;
            add_scaled(&mut right[..k], -value, row);
        }
        right
    }

    /// The diagonal of the matrix's inverse.
    pub fn inverse_diagonal(&self) -> Vec<T> {
        let entry = |j: usize| {
            // Column j of L⁻¹ is zero above its diagonal.
            let mut column = Vec::with_capacity(self.rows.len() - j);
            for (k, row) in self.rows.iter().enumerate().skip(j) {
                column.push((if k == j { T::ONE } else { -dot(&column, &row[j..]) }) / row[k]);
            }
            dot(&column, &column)
        };
        (0..self.rows.len()).map(entry).collect()
    }

    /// Adds a variable, given its entries against the others and itself. False if the matrix would be singular.
    pub fn push(&mut self, against_others: &[T], against_itself: T) -> bool {
        let mut row = self.forward(against_others);
        let pivot = against_itself - dot(&row, &row);
        let regular = pivot.double() > 4.0 * T::ROUNDING * against_itself.double();
        if regular {
            row.push(pivot.root());
            self.rows.push(row);
        }
        regular
    }

    pub fn remove(&mut self, index: usize) {
        self.rows.remove(index);
        for k in index..self.rows.len() {
            let rotation = Rotation::zeroing(self.rows[k][k], self.rows[k][k + 1]);
            for row in &mut self.rows[k..] {
                (row[k], row[k + 1]) = rotation.turn(row[k], row[k + 1]);
            }
            self.rows[k].pop();
        }
    }
}
