//! The noise σ that a likelihood or a posterior assumes. Every panel assumes the same.

use super::prelude::*;
use crate::analysis::posterior::WeighEvidence;

use crate::scene::control::always;
use crate::scene::noise::ACCEPTED;

/// Of y, to one digit.
pub fn spread(scene: &Scene) -> f64 {
    Some(round_to(deviation(scene.data.y()), 1)).filter(|spread| (1e-100..1e100).contains(spread)).unwrap_or(1.0)
}

/// The σ with the highest evidence, if the model has a posterior and the points show any noise.
fn estimated(context: &Context) -> Result<Option<f64>, NoAnswer> {
    if !context.scene.model.offers().posterior {
        return Ok(None);
    }
    let best = round_to(context.ask(WeighEvidence)?.best_noise(), 2);
    Ok(((ACCEPTED.0..ACCEPTED.1).contains(&best) && beyond_rounding(context.scene, best * best) > 0.0).then_some(best))
}

/// The σ that was given, or else the estimated one, or else a share of the spread of y.
pub fn assumed(context: &Context) -> Result<f64, NoAnswer> {
    match context.scene.given_noise() {
        Some(given) => Ok(given),
        None => Ok(estimated(context)?.unwrap_or_else(|| round_to(0.3 * spread(context.scene), 1))),
    }
}

pub fn slider(scene: &Scene, noise: f64, set: impl Fn(&mut Scene, f64) + 'static) -> Control {
    let size = spread(scene);
    let scale = SliderScale::logarithmic(1e-3 * size, 10.0 * size).accepting(ACCEPTED.0, ACCEPTED.1);
    let note = match scene.given_noise() {
        Some(_) => "",
        None if scene.view.brief.locks(ControlId::AssumedNoise) => "It follows the points",
        None => "It follows the points until you move it",
    };
    Control::slider(ControlId::AssumedNoise, "Assumed noise σ", scale, noise, always(set)).noted(note)
}
