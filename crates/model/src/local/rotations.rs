//! One window's least squares, for any weights and any number of inputs.

/// What is left of a row after this much cancellation is rounding: the row repeats earlier ones.
pub const CANCELLED: f64 = 1e-11;

/// The weighted least-squares problem at one place, reduced by square-root-free Givens rotations.
/// Rows go in heaviest first, which stays accurate however unequal the weights are.
pub struct LocalProblem {
    pub bandwidth: f64,
    /// The rows in the window, nearest first, with their weights relative to the nearest for a Gaussian.
    pub members: Vec<(usize, f64)>,
    /// The highest degree, up to the model's, that the members determine.
    pub degree: usize,
    /// Terms are taken about the nearest point; this is the place seen from there.
    pub(super) offset: Vec<f64>,
    /// The unit upper triangle, by rows, and the weight on each of its rows.
    pub(super) triangle: Vec<f64>,
    pub(super) pivots: Vec<f64>,
    /// For each member and term: the cosine, the sine and the entry of its rotation.
    pub(super) rotations: Vec<[f64; 3]>,
}

impl LocalProblem {
    /// Returns whether the row determined one more term.
    pub(super) fn include(&mut self, row: &mut [f64], sizes: &mut [f64], mut weight: f64) -> bool {
        let count = row.len();
        let mut determined = false;
        for k in 0..count {
            let entry = row[k];
            let pivot = self.pivots[k] + weight * entry * entry;
            if weight == 0.0 || pivot == 0.0 || entry.abs() <= CANCELLED * sizes[k] {
                self.rotations.push([1.0, 0.0, 0.0]);
                continue;
            }
            let (cos, sin) = (self.pivots[k] / pivot, weight * entry / pivot);
            determined |= self.pivots[k] == 0.0;
            self.pivots[k] = pivot;
            weight *= cos;
            for j in k + 1..count {
                let (kept, given) = (self.triangle[k * count + j], row[j]);
                row[j] -= entry * kept;
                sizes[j] += (entry * kept).abs();
                self.triangle[k * count + j] = cos * kept + sin * given;
            }
            self.rotations.push([cos, sin, entry]);
        }
        determined
    }

    /// The solution z of Rᵀz = `functional`, for the unit triangle R.
    pub(super) fn solved(&self, mut functional: Vec<f64>) -> Vec<f64> {
        let (count, used) = (self.pivots.len(), functional.len());
        for k in 0..used {
            for j in k + 1..used {
                functional[j] -= self.triangle[k * count + j] * functional[k];
            }
        }
        functional
    }

    /// The weight of each member's y in `functional`·coefficients, by running the rotations backwards.
    pub(super) fn shares(&self, functional: Vec<f64>) -> Vec<f64> {
        let (count, mut functional) = (self.pivots.len(), self.solved(functional));
        let mut shares = vec![0.0; self.members.len()];
        for (share, rotations) in shares.iter_mut().zip(self.rotations.chunks_exact(count)).rev() {
            for (factor, &[cos, sin, entry]) in functional.iter_mut().zip(rotations).rev() {
                (*factor, *share) = (cos * *factor - entry * *share, sin * *factor + *share);
            }
        }
        shares
    }
}
