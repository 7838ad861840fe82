//! The elastic net by changing a nearby solution one coefficient at a time, which suits the steps of Newton's method.

use fitscope_numeric::cholesky::GrowingCholesky;
use fitscope_numeric::real::{apply, apply_transposed, column, difference, dot};
use nalgebra::DMatrix;

/// By how much of itself a pull must pass the penalty's, so that rounding brings no coefficient in.
const SLACK: f64 = 1e-9;

/// The coefficients that may move, each with its sign, or with 0 if it pays no penalty.
struct ActiveSet<'a> {
    g: &'a DMatrix<f64>,
    l2: f64,
    members: Vec<(usize, f64)>,
    factor: GrowingCholesky<f64>,
}

impl ActiveSet<'_> {
    /// `None` if its column depends on the others.
    fn enter(&mut self, j: usize, sign: f64) -> Option<()> {
        let own = column(self.g, j);
        let products: Vec<f64> = self.members.iter().map(|&(k, _)| dot(column(self.g, k), own)).collect();
        self.members.push((j, sign));
        self.factor.push(&products, dot(own, own) + self.l2 * sign.abs()).then_some(())
    }
}

/// The minimiser of ‖z − Gβ‖² + l1‖β‖₁ + l2‖β‖₂², where the first `free` coefficients pay no penalty. `None` if the
/// steps from `beta` do not reach it.
pub fn descend(g: &DMatrix<f64>, z: &[f64], free: usize, [l1, l2]: [f64; 2], mut beta: Vec<f64>) -> Option<Vec<f64>> {
    let mut active = ActiveSet { g, l2, members: Vec::new(), factor: GrowingCholesky::empty() };
    for j in (0..beta.len()).filter(|&j| j < free || beta[j] != 0.0) {
        active.enter(j, if j < free { 0.0 } else { beta[j].signum() })?;
    }
    // A second full step with the same signs removes the rounding of the first.
    let mut full_steps = 0;
    for _ in 0..20 + 4 * beta.len() {
        let pulls = apply_transposed(g, &difference(z, &apply(g, &beta)));
        if full_steps > 0 {
            let outside = (free..beta.len()).filter(|&j| beta[j] == 0.0);
            let strongest = outside.max_by(|&j, &k| pulls[j].abs().total_cmp(&pulls[k].abs()));
            match strongest.filter(|&j| pulls[j].abs() > 0.5 * l1 * (1.0 + SLACK)) {
                Some(j) => {
                    active.enter(j, pulls[j].signum())?;
                    full_steps = 0;
                }
                None if full_steps > 1 => return Some(beta),
                None => {}
            }
        }
        let excess = |&(j, sign): &(usize, f64)| pulls[j] - l2 * sign.abs() * beta[j] - 0.5 * l1 * sign;
        let step =
            active.factor.backward(active.factor.forward(&active.members.iter().map(excess).collect::<Vec<_>>()));
        let moves = active.members.iter().zip(&step).enumerate();
        let crossings = moves
            .filter(|&(_, (&(j, sign), change))| sign != 0.0 && sign * (beta[j] + change) <= 0.0)
            .map(|(place, (&(j, _), change))| (place, -beta[j] / change));
        let first = crossings.min_by(|a, b| a.1.total_cmp(&b.1));
        for (&(j, _), change) in active.members.iter().zip(&step) {
            beta[j] += first.map_or(1.0, |(_, share)| share) * change;
        }
        full_steps += 1;
        if let Some((place, _)) = first {
            beta[active.members.remove(place).0] = 0.0;
            active.factor.remove(place);
            full_steps = 0;
        }
    }
    None
}
