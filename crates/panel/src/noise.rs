//! The control for the noise σ that a likelihood or a posterior assumes.

use crate::prelude::*;
use fitscope_results::noise::{assumed_noise, spread};
use fitscope_words::t;

use fitscope_scene::control::always;
use fitscope_scene::noise::ACCEPTED;

pub fn assumed(context: &Context) -> Result<f64, NoAnswer> {
    assumed_noise(context.runner, context.scene)
}

pub fn slider(scene: &Scene, noise: f64, set: impl Fn(&mut Scene, f64) + 'static) -> Control {
    let size = spread(scene);
    let scale = SliderScale::logarithmic(1e-3 * size, 10.0 * size).accepting(ACCEPTED.0, ACCEPTED.1);
    let note = match scene.given_noise() {
        Some(_) => "",
        None if scene.view.brief.locks(ControlId::AssumedNoise) => t!("noise-follows-points"),
        None => t!("noise-follows-points-until"),
    };
    Control::slider(ControlId::AssumedNoise, t!("noise-assumed-noise"), scale, noise, always(set)).noted(note)
}

pub fn set(scene: &mut Scene, noise: f64) {
    scene.model.method_mut().set_noise(Some(noise));
}
