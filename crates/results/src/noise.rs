//! The noise σ that a likelihood or a posterior assumes. Every panel and every goal assumes the same.

use crate::{JobRunner, NoAnswer};
use fitscope_analysis::posterior::WeighEvidence;
use fitscope_numeric::digits::round_to;
use fitscope_numeric::stats::deviation;
use fitscope_scene::Scene;
use fitscope_scene::noise::ACCEPTED;
use fitscope_scene::rounding::beyond_rounding;

/// Of y, to one digit.
pub fn spread(scene: &Scene) -> f64 {
    Some(round_to(deviation(scene.data.y()), 1)).filter(|spread| (1e-100..1e100).contains(spread)).unwrap_or(1.0)
}

/// The σ with the highest evidence, if the model has a posterior and the points show any noise.
fn estimated(runner: &JobRunner, scene: &Scene) -> Result<Option<f64>, NoAnswer> {
    if !scene.model.offers().posterior {
        return Ok(None);
    }
    let best = round_to(runner.ask(WeighEvidence, &scene.model, &scene.data)?.best_noise(), 2);
    Ok(((ACCEPTED.0..ACCEPTED.1).contains(&best) && beyond_rounding(scene, best * best) > 0.0).then_some(best))
}

/// The σ that was given, or else the estimated one, or else a share of the spread of y.
pub fn assumed_noise(runner: &JobRunner, scene: &Scene) -> Result<f64, NoAnswer> {
    match scene.given_noise() {
        Some(given) => Ok(given),
        None => Ok(estimated(runner, scene)?.unwrap_or_else(|| round_to(0.3 * spread(scene), 1))),
    }
}
