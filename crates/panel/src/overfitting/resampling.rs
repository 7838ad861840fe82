//! Where resampled datasets come from: the controls, and the words for it.

use crate::prelude::*;
use fitscope_analysis::bias_variance::ResampledFits;
use fitscope_analysis::estimated_truth::FEW_POINTS;
use fitscope_analysis::resampling::{Resampling, TruthSource};
use fitscope_analysis::validation::rounding_floor;
use fitscope_data::Dataset;
use fitscope_numeric::typed::read_in_box;
use fitscope_scene::control::always;
use fitscope_scene::limits::DATASETS;
use fitscope_words::{Label, label, t};

/// For the test error beside averages over datasets.
pub const ONE_FIT: Label = label!("resampling-one-fit");

/// Opens a sentence.
pub fn named(scene: &Scene) -> &'static str {
    match scene.truth_source() {
        TruthSource::Known => t!("resampling-known-truth"),
        TruthSource::Estimated => t!("resampling-estimated-truth"),
        TruthSource::Bootstrap => t!("resampling-bootstrap"),
    }
}

/// The source, as a sentence of its own.
pub fn stated(scene: &Scene) -> String {
    t!("resampling-source", source = named(scene))
}

/// The curve that the datasets are drawn around, with its name.
pub fn named_truth(curve: Mark, resampling: &Resampling) -> Mark {
    if resampling.source == TruthSource::Known {
        known_truth(curve)
    } else {
        curve.named(label!("resampling-estimated-truth-legend"))
    }
}

/// Where the user's points are plainly not the known truth plus its noise.
pub fn mismatch(resampling: &Resampling, fits: &ResampledFits, data: &Dataset) -> Option<Claim> {
    let allowed = fits.noise * (1.5 + 3.0 / (data.len() as f64).sqrt())
        + 0.05 * deviation(data.y())
        + rounding_floor(data).sqrt();
    (resampling.source == TruthSource::Known && fits.misfit > allowed)
        .then_some(Claim::PointsLeaveTruth { misfit: fits.misfit, noise: fits.noise })
}

/// The error against a known truth.
pub fn test_name(scene: &Scene) -> &'static str {
    if scene.tests_at_rows() { t!("resampling-new-y-same") } else { t!("error-map-true-test") }
}

/// The same, in a legend.
pub fn test_curve_name(scene: &Scene) -> Label {
    if scene.tests_at_rows() { label!("resampling-new-y-legend") } else { label!("resampling-true-test-legend") }
}

/// A sentence, where the source calls for care.
pub fn caveat(scene: &Scene) -> &'static str {
    match scene.truth_source() {
        TruthSource::Estimated if scene.data.len() < FEW_POINTS && scene.resampling.noise.is_none() => {
            t!("resampling-under-points-rough")
        }
        TruthSource::Bootstrap => t!("resampling-repeated-rows-exaggerate"),
        TruthSource::Known | TruthSource::Estimated => "",
    }
}

pub fn described(scene: &Scene) -> &'static str {
    match (scene.truth_source(), scene.classifies()) {
        (TruthSource::Known, false) => t!("resampling-each-dataset-known"),
        (TruthSource::Known, true) => t!("resampling-each-dataset-new"),
        (TruthSource::Estimated, false) => {
            t!("resampling-truth-not-known")
        }
        (TruthSource::Estimated, true) => {
            t!("resampling-classes-shapes-not")
        }
        (TruthSource::Bootstrap, _) => {
            t!("resampling-each-dataset-your")
        }
    }
}

pub fn options(scene: &Scene) -> Vec<Control> {
    let (plan, source) = (scene.resampling, scene.truth_source());
    let sources = &TruthSource::ALL[usize::from(!scene.has_known_truth())..];
    let counts = SliderScale::counts(DATASETS.0 as f64, DATASETS.1 as f64);
    let mut options = vec![
        Control::choice(
            ControlId::Truth,
            t!("resampling-truth"),
            sources,
            source,
            always(|scene, source| scene.resampling.source = source),
        ),
        Control::slider(
            ControlId::Datasets,
            t!("resampling-datasets"),
            counts,
            plan.datasets as f64,
            always(|scene, count| scene.resampling.datasets = count as usize),
        ),
    ];
    if source == TruthSource::Estimated && !scene.classifies() {
        let set = |scene: &mut Scene, text: &str| {
            scene.resampling.noise = if text.trim().is_empty() { None } else { Some(read_in_box(text)?) };
            Ok(())
        };
        let typed = plan.noise.map(typable).unwrap_or_default();
        options.push(
            Control::text(ControlId::StandInNoise, t!("resampling-noise-estimate"), typed, 1, set)
                .noted(t!("resampling-leave-empty-estimate")),
        );
    }
    if scene.has_curve() && source != TruthSource::Bootstrap {
        let flip = Edit::new(|scene| scene.resampling.new_inputs = !scene.resampling.new_inputs);
        options.push(Control::toggle(ControlId::NewInputs, t!("resampling-new-inputs-too"), plan.new_inputs, flip));
    }
    options.push(redraw(t!("resampling-draw-again")));
    options
}

pub fn redraw(label: &str) -> Control {
    Control::button(
        ControlId::Redraw,
        label,
        Edit::new(|scene| scene.resampling.seed = scene.resampling.seed.wrapping_add(1)),
    )
}
