//! Rough running times, which decide whether a job runs in the frame or in the worker.

use crate::Sweep;
use fitscope_data::Dataset;

/// In microseconds.
pub struct Cost {
    /// Work that a change of λ does not repeat.
    pub factor: f64,
    /// Solving and scoring once factored.
    pub solve: f64,
    /// Predicting at one place.
    pub point: f64,
    pub rows: f64,
    pub test_rows: usize,
    pub columns: f64,
    /// Whether one fit serves every y.
    pub smoother: bool,
    /// How many more fits the leave-one-out error takes.
    pub refits: f64,
    /// Whether the fit to the rows as they are is already at hand.
    pub is_fitted: bool,
}

impl Cost {
    /// For work that fits nothing.
    pub fn of_table(data: &Dataset) -> Self {
        let (rows, columns) = (data.len() as f64, 1.0 + data.dimension() as f64);
        Self {
            factor: 0.0,
            solve: 0.0,
            point: 0.0,
            rows,
            test_rows: data.test_positions().len(),
            columns,
            smoother: false,
            refits: 0.0,
            is_fitted: false,
        }
    }

    /// The values of the fit to the rows as they are.
    pub fn predict(&self, places: usize) -> f64 {
        if self.is_fitted { places as f64 * self.point } else { self.fit(places) }
    }

    pub fn fit(&self, places: usize) -> f64 {
        self.factor + self.solve + places as f64 * self.point
    }

    pub fn sweep(&self, sweep: &Sweep, places: usize) -> f64 {
        let count = sweep.values.len() as f64;
        let factorisations = if sweep.parameter.shares_factorisation() { 1.0 } else { count };
        factorisations * self.factor + count * (self.solve + places as f64 * self.point)
    }
}
