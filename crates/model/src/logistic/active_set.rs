//! The elastic net by changing a nearby solution one coefficient at a time, which suits the steps of Newton's method.

use fitscope_numeric::cholesky::GrowingCholesky;
use fitscope_numeric::real::{Real, apply, apply_transposed, column, difference, dot};
use nalgebra::DMatrix;

/// By how much of itself a pull must pass the penalty's, so that rounding brings no coefficient in.
const SLACK: f64 = 1e-9;

/// The coefficients that may move, each with its sign, or with 0 if it pays no penalty.
struct ActiveSet<'a, T> {
    g: &'a DMatrix<T>,
    l2: f64,
    members: Vec<(usize, f64)>,
    factor: GrowingCholesky<T>,
}

impl<T: Real> ActiveSet<'_, T> {
    /// `None` if its column depends on the others.
    fn enter(&mut self, j: usize, sign: f64) -> Option<()> {
        let own = column(self.g, j);
        let products: Vec<T> = self.members.iter().map(|&(k, _)| dot(column(self.g, k), own)).collect();
        self.members.push((j, sign));
        self.factor.push(&products, dot(own, own) + T::of(self.l2 * sign.abs())).then_some(())
    }
}

/// The minimiser of ‖z − Gβ‖² + l1‖β‖₁ + l2‖β‖₂², where the first `free` coefficients pay no penalty. `None` if the
/// steps from `beta` do not reach it.
pub fn descend<T: Real>(g: &DMatrix<T>, z: &[T], free: usize, [l1, l2]: [f64; 2], mut beta: Vec<T>) -> Option<Vec<T>> {
    let mut active = ActiveSet { g, l2, members: Vec::new(), factor: GrowingCholesky::empty() };
    for j in (0..beta.len()).filter(|&j| j < free || beta[j] != T::ZERO) {
        active.enter(j, if j < free { 0.0 } else { beta[j].double().signum() })?;
    }
    // A second full step with the same signs removes the rounding of the first.
    let mut full_steps = 0;
    for _ in 0..20 + 20 * beta.len() {
        let pulls = apply_transposed(g, &difference(z, &apply(g, &beta)));
        if full_steps > 0 {
            let outside = (free..beta.len()).filter(|&j| beta[j] == T::ZERO);
            let strongest = outside.max_by(|&j, &k| pulls[j].size().total_cmp(&pulls[k].size()));
            match strongest.filter(|&j| pulls[j].size() > 0.5 * l1 * (1.0 + SLACK)) {
                Some(j) => {
                    active.enter(j, pulls[j].double().signum())?;
                    full_steps = 0;
                }
                None if full_steps > 1 => return Some(beta),
                None => {}
            }
        }
        let excess = |&(j, sign): &(usize, f64)| pulls[j] - T::of(l2 * sign.abs()) * beta[j] - T::of(0.5 * l1 * sign);
        let step =
            active.factor.backward(active.factor.forward(&active.members.iter().map(excess).collect::<Vec<_>>()));
        let moves = active.members.iter().zip(&step).enumerate();
        let crossings = moves
            .filter(|&(_, (&(j, sign), &change))| sign != 0.0 && sign * (beta[j] + change).double() <= 0.0)
            .map(|(place, (&(j, _), &change))| (place, -beta[j] / change));
        let first = crossings.min_by(|a, b| a.1.double().total_cmp(&b.1.double()));
        for (&(j, _), &change) in active.members.iter().zip(&step) {
            beta[j] += first.map_or(T::ONE, |(_, share)| share) * change;
        }
        full_steps += 1;
        if let Some((place, _)) = first {
            beta[active.members.remove(place).0] = T::ZERO;
            active.factor.remove(place);
            full_steps = 0;
        }
    }
    None
}
