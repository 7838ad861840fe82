//! A way to the minimum of a weakly penalised fit, where Newton's method crawls.
//!
//! Such a fit has many rows far from the boundary. The loss cannot feel them, so each step throws one across and is cut
//! short. Taking μ·asinh(margin) from each row's loss holds them off, and μ then falls, as in an interior-point method.

use super::newton::{Iterate, Newton};
use crate::Precision;

const MAX_STEPS: usize = 150;
/// μ at first, as a share of the mean loss.
const FIRST_WEIGHT: f64 = 0.3;
/// μ falls only once a step promises less than this share of n·μ. Any sooner, the rows crowd the boundary.
const CENTRED: f64 = 0.1;
/// The least share of μ, or of a row's multiplier, that one step leaves.
const FASTEST_FALL: f64 = 0.1;
/// The share of its way to the boundary that a row may go in one step.
const STRIDE: f64 = 0.95;
/// The barrier levels off at this margin. Pushing rows further would leave the Hessian too few digits.
const REACH: f64 = 1e6;

/// What the barrier takes from a row's loss, over μ.
fn reward(margin: f64) -> f64 {
    margin.asinh() - (margin / REACH).asinh()
}

/// The slope of asinh(margin/`scale`) is one over this.
fn distance(margin: f64, scale: f64) -> f64 {
    (scale * scale + margin * margin).sqrt()
}

/// Stops once n·μ, which is about what the barrier adds to the objective, is under the share `gap` of that.
pub fn approach(newton: &Newton, mut now: Iterate, gap: f64) -> Iterate {
    let rows = now.margins.len() as f64;
    let mut weight = FIRST_WEIGHT * now.objective / rows;
    // The barrier's pull on each row. Following it apart from μ keeps the step after a fall in μ from overshooting.
    let mut multipliers = vec![weight; now.margins.len()];
    for _ in 0..MAX_STEPS {
        if rows * weight < gap * now.objective {
            break;
        }
        let distances: Vec<f64> = now.margins.iter().map(|&margin| distance(margin, 1.0)).collect();
        let (mut pulls, mut curvatures) = (now.pulls(), now.curvatures());
        for (i, &margin) in now.margins.iter().enumerate() {
            pulls[i] += weight / distances[i] - weight / distance(margin, REACH);
            curvatures[i] += multipliers[i] / distances[i];
        }
        let factor = newton.factor(&newton.hessian_with(curvatures));
        let Some(step) = factor.and_then(|factor| newton.step(&now, pulls, &factor, Precision::Sketch)) else { break };

        let full = newton.along(&now, &step, 1.0).margins;
        let closing = now.margins.iter().zip(&full).map(|(from, to)| (from - to) / (STRIDE * (1.0 + from.abs())));
        let longest = 1.0 / closing.fold(1.0, f64::max);
        let merit = |at: &Iterate| at.objective - weight * at.margins.iter().copied().map(reward).sum::<f64>();
        let before = merit(&now);
        let shares = (0..30).map(|halvings| longest * 0.5f64.powi(halvings));
        let mut trials = shares.map(|share| (share, newton.along(&now, &step, share)));
        let Some((share, next)) = trials.find(|(share, next)| merit(next) <= before - 1e-4 * share * step.promise)
        else {
            break;
        };

        for (i, multiplier) in multipliers.iter_mut().enumerate() {
            let growth = (full[i] - now.margins[i]) * now.margins[i].max(0.0) / distances[i];
            let least = FASTEST_FALL * multiplier.max(weight / (1.0 + next.margins[i].abs()));
            *multiplier = ((weight - *multiplier * growth) / distances[i]).max(least);
        }
        if step.promise < CENTRED * rows * weight {
            weight *= (1.0 - share).max(FASTEST_FALL);
        }
        now = next;
    }
    now
}
