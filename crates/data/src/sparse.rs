//! Many correlated inputs, of which a few matter.

use crate::Points;
use fitscope_numeric::digits::typable;
use fitscope_numeric::qr::Qr;
use fitscope_numeric::random::Random;
use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

/// As many as a formula has room for.
pub const MAX_ACTIVE: usize = 50;
const SIZES: [f64; 5] = [3.0, -2.0, 1.5, -1.0, 2.5];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sparse {
    pub inputs: usize,
    /// Between neighbours; inputs k apart have its k-th power.
    pub correlation: f64,
    /// How many true coefficients are not zero.
    pub active: usize,
}

impl Sparse {
    /// The active ones are spread evenly, so that each has neighbours that only look as if they mattered.
    pub fn coefficients(self) -> Vec<f64> {
        let (mut all, active) = (vec![0.0; self.inputs], self.active.min(self.inputs));
        (0..active).for_each(|k| all[k * self.inputs / active] = SIZES[k % SIZES.len()]);
        all
    }

    pub fn formula(self) -> String {
        let terms = self.coefficients().into_iter().zip(1..).filter(|(value, _)| *value != 0.0);
        let sum = terms.map(|(value, number)| format!("{}*x{number}", typable(value))).collect::<Vec<_>>().join(" + ");
        if sum.is_empty() { "0".into() } else { sum.replace("+ -", "- ") }
    }

    /// Each input is standard normal.
    pub fn draw(self, count: usize, random: &mut Random) -> Points {
        self.correlated(random.normals(count * self.inputs))
    }

    /// More rows than inputs, with exactly the right means and covariances. A linear fit's mean squared error over
    /// them is then its expected one.
    pub fn typical(self, count: usize, random: &mut Random) -> Points {
        let ones_and_draws = [vec![1.0; count], random.normals(count * self.inputs)].concat();
        let q = Qr::of_exact(DMatrix::from_vec(count, self.inputs + 1, ones_and_draws)).q;
        let entries = (0..count).flat_map(|i| (1..=self.inputs).map(move |j| (i, j)));
        self.correlated(entries.map(|at| q[at] * (count as f64).sqrt()).collect())
    }

    fn correlated(self, mut values: Vec<f64>) -> Points {
        let fresh = (1.0 - self.correlation.powi(2)).sqrt();
        for row in values.chunks_exact_mut(self.inputs) {
            (1..row.len()).for_each(|j| row[j] = self.correlation * row[j - 1] + fresh * row[j]);
        }
        Points::new(self.inputs, values)
    }
}
