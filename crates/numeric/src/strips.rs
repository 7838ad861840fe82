//! Rotates neighbouring columns of a large matrix, many times over. Rows do not mix, so a strip of eight can take a whole
//! batch of rotations while it is in the cache.

use crate::qr::Rotation;
use crate::real::{column, from_columns};
use nalgebra::DMatrix;
use wide::f64x8;

const HEIGHT: usize = 8;
/// Sweeps. Their rotations must fit in the cache too.
const BATCH: usize = 16;

pub struct Strips {
    shape: (usize, usize),
    /// Each with an entry for each column.
    strips: Vec<Vec<f64x8>>,
    /// The sweeps that are still to be made.
    owed: Vec<(usize, Vec<Rotation<f64>>)>,
}

impl Strips {
    pub fn of(matrix: DMatrix<f64>) -> Self {
        let (rows, columns) = matrix.shape();
        let entry = |first: usize, j: usize| {
            let own = &column(&matrix, j)[first..];
            f64x8::from_array(std::array::from_fn(|lane| own.get(lane).copied().unwrap_or(0.0)))
        };
        let strips = (0..rows).step_by(HEIGHT).map(|first| (0..columns).map(|j| entry(first, j)).collect()).collect();
        Self { shape: (rows, columns), strips, owed: Vec::new() }
    }

    /// Turns column `first` with the next, then that one with its next, and so on.
    pub fn sweep(&mut self, first: usize, rotations: Vec<Rotation<f64>>) {
        self.owed.push((first, rotations));
        if self.owed.len() == BATCH {
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        for strip in &mut self.strips {
            for (first, rotations) in &self.owed {
                let entries = &mut strip[*first..=first + rotations.len()];
                let mut left = entries[0];
                for (k, &Rotation { cos, sin }) in rotations.iter().enumerate() {
                    let right = entries[k + 1];
                    entries[k] = left * cos + right * sin;
                    left = right * cos - left * sin;
                }
                entries[rotations.len()] = left;
            }
        }
        self.owed.clear();
    }

    pub fn into_matrix(mut self) -> DMatrix<f64> {
        self.catch_up();
        let (rows, columns) = self.shape;
        from_columns(rows, columns, &mut |j| {
            self.strips.iter().flat_map(|strip| strip[j].to_array()).take(rows).collect()
        })
    }
}
