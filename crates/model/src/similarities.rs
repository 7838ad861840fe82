//! A kernel between some rows and some places. The fits of a sweep over λ or C all predict from the same values.

use crate::kernel::Kernel;
use fitscope_data::Points;
use fitscope_numeric::real::add_scaled;

#[derive(Default)]
pub struct Similarities {
    /// What the columns were computed from.
    source: Option<(Kernel, Points, Points)>,
    /// One for each row, and empty until it is needed.
    columns: Vec<Vec<f64>>,
}

impl Similarities {
    /// level + Σ weightᵢ·k(xᵢ, place), at each place.
    pub fn expand(&mut self, kernel: Kernel, x: &Points, weights: &[f64], level: f64, at: &Points) -> Vec<f64> {
        if self.source.as_ref().is_none_or(|(own, rows, places)| (*own, rows, places) != (kernel, x, at)) {
            *self = Self { source: Some((kernel, x.clone(), at.clone())), columns: vec![Vec::new(); x.len()] };
        }
        let mut sums = vec![level; at.len()];
        for ((row, column), &weight) in
            x.rows().zip(&mut self.columns).zip(weights).filter(|(_, weight)| **weight != 0.0)
        {
            if column.is_empty() {
                *column = kernel.column(at, row);
            }
            add_scaled(&mut sums, weight, column);
        }
        sums
    }
}
