//! Takes Newton's steps until they settle, or show that there is no minimum.

use super::barrier;
use super::newton::{Iterate, Newton, SMALL};
use crate::Precision;
use crate::spectrum::project;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::lanes;
use fitscope_numeric::real::*;
use fitscope_numeric::stats::position_of_min;
use nalgebra::{Cholesky, DMatrix, Dyn};

const MAX_STEPS: usize = 300;
/// A step that promises less than this share of the objective is the last: it squares the error that is left.
const NEARLY_THERE: f64 = 1e-12;
/// Where margins are huge, the objective's rounding can hide a fall of this share.
const IN_ROUNDING: f64 = 1e-9;
/// A margin that moves this little, against the largest move, is on the boundary but for the rounding of the data.
const ON_BOUNDARY: f64 = 1e-11;
/// The share of the last promise that keeps far rows on their side in a step of the lasso.
const GUARD: f64 = 0.02;
/// Steps that still promise more than this share of the objective are far from the minimum.
const FAR: f64 = 1e-4;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Converged,
    Separable,
    /// The loss falls for ever in a direction that leaves some margins as they are.
    PartlySeparable,
    Stalled,
}

impl Newton<'_> {
    /// Without a penalty: whether the step shows that the loss falls for ever.
    fn escape(&self, now: &Iterate, next: &Iterate) -> Option<Outcome> {
        if next.margins.iter().all(|&margin| margin > 0.0) {
            return (next.objective < 0.01).then_some(Outcome::Separable);
        }
        let has_levelled = now.objective - next.objective < 1e-4;
        (has_levelled && self.leads_to_no_loss(difference(&next.components, &now.components)))
            .then_some(Outcome::PartlySeparable)
    }

    /// Whether the step, turned slightly to spare the rows whose margins it lowers, still raises others. Two opposite
    /// labels that are merely close leave no such turn.
    fn leads_to_no_loss(&self, mut step: Vec<f64>) -> bool {
        let u = &self.design.spectrum.u;
        let mut spared: DMatrix<f64> = zeros(step.len(), 0);
        for _ in 0..=step.len() {
            let mut gains = apply(u, &step);
            lanes::multiply(&mut gains, self.labels);
            let (most, Some(worst)) = (largest(&gains), position_of_min(&gains)) else { return false };
            if most < 0.1 || gains[worst] < -1e-4 * most {
                return false;
            }
            if gains[worst] >= -ON_BOUNDARY * most {
                return true;
            }
            let (_, mut normal) = project(&spared, u.row(worst).iter().copied().collect());
            let length = norm(&normal);
            rescale(&mut normal, 1.0 / length);
            spared = DMatrix::from_vec(step.len(), spared.ncols() + 1, [spared.as_slice(), &normal].concat());
            step = project(&spared, step).1;
        }
        false
    }

    /// Minimises Σ log(1 + exp(−yᵢfᵢ)) + weights₀‖β‖₁ + weights₁‖β‖₂², from `guess` if that is better than β = 0.
    pub fn solve(&self, guess: Option<Vec<Dd>>) -> (Iterate, Outcome) {
        let from = |coefficients: Vec<Dd>| {
            self.at(convert(&self.design.components_of(&coefficients)), self.columns.as_ref().map(|_| coefficients))
        };
        let warm = guess.map(from).filter(|warm| warm.objective < self.labels.len() as f64 * std::f64::consts::LN_2);
        let size = self.design.basis.size();
        // The barrier takes about fifty steps. From β = 0, with few rows for each feature, these would take hundreds.
        let patience = if warm.is_none() && (size..200 * size).contains(&self.labels.len()) { 12 } else { 50 };
        let mut now = warm.unwrap_or_else(|| from(vec![Dd::ZERO; size]));
        let (is_free, mut factor, mut last_promise) = (self.weights == [0.0; 2], None, f64::INFINITY);
        for taken in 0..MAX_STEPS {
            if now.components.is_empty() {
                return (now, Outcome::Converged);
            }
            if taken == patience && !is_free && size > SMALL && last_promise > FAR * now.objective {
                let nearer = barrier::approach(self, from(vec![Dd::ZERO; size]), FAR);
                if nearer.objective < now.objective {
                    (last_promise, factor, now) = (FAR * nearer.objective, None, nearer);
                }
            }
            let step_with = |factor: &Cholesky<f64, Dyn>| self.step(&now, now.pulls(), factor, Precision::Full);
            // Near the minimum the Hessian hardly changes, and the last one serves while the promise falls fast.
            let reused =
                factor.as_ref().filter(|_| !is_free && self.columns.is_none() && last_promise < 1e-3 * now.objective);
            let reused = reused.and_then(step_with).filter(|step| step.promise < 1e-3 * last_promise);
            let step = reused.or_else(|| {
                // The guard fades with the promise, so the last steps are Newton's own.
                let guard = if self.columns.is_some() { GUARD * last_promise.min(now.objective).min(1.0) } else { 0.0 };
                factor = self.factor(&self.hessian(&now, guard));
                step_with(factor.as_ref()?)
            });
            let Some(step) = step.filter(|step| step.promise.is_finite()) else { break };
            last_promise = step.promise;
            let searched = (step.promise > NEARLY_THERE * now.objective).then(|| self.search(&now, &step)).flatten();
            let is_last = searched.is_none();
            if is_last && step.promise > IN_ROUNDING * now.objective {
                break;
            }
            let next = searched.unwrap_or_else(|| self.along(&now, &step, 1.0));
            let has_settled = is_last
                && (!is_free
                    || largest(&difference(&next.margins, &now.margins)) < 1e-3 * (1.0 + largest(&now.margins)));
            if let Some(outcome) =
                is_free.then(|| self.escape(&now, &next)).flatten().or(has_settled.then_some(Outcome::Converged))
            {
                return if next.objective <= now.objective * (1.0 + IN_ROUNDING) {
                    (next, outcome)
                } else {
                    (now, outcome)
                };
            }
            now = next;
        }
        let outcome = if last_promise <= IN_ROUNDING * now.objective { Outcome::Converged } else { Outcome::Stalled };
        (now, outcome)
    }
}
