//! Training and test error against the number of points.

use super::resampling;
use crate::prelude::*;
use fitscope_analysis::learning_curve::TraceLearning;
use fitscope_analysis::validation::rounding_floor;
use fitscope_words::{fault, label, t};

pub static PANEL: Panel = Panel {
    name: "learning-curve",
    title: |_| t!("learning-curve-learning-curve"),
    shows: label!("learning-curve-training-test-error"),
    to_try: label!("learning-curve-make-model-more"),
    topic: Topic::Choosing,
    applies: |_| true,
    tabs: |_| vec![Tab::new("curve", t!("learning-curve-learning-curve"), later!(build)).sampling()],
    options: |_| vec![resampling::redraw(t!("learning-curve-other-samples"))],
};

fn build(context: &Context) -> BuildResult {
    let scene = context.scene;
    let source = scene
        .generator
        .filter(|_| scene.has_known_truth() && scene.is_mostly_generated())
        .map(|generator| (generator, scene.truth.clone()));
    let (tested_on, test_name) = match (&source, scene.data.test()) {
        (Some(_), _) => ("new", label!("learning-curve-new-points")),
        (None, Some(_)) => ("test", label!("learning-curve-test-points")),
        (None, None) => ("left-out", label!("learning-curve-points-left-out")),
    };
    let curve = context.ask(TraceLearning(source, scene.resampling.seed))?;
    let Some(last) = curve.test.iter().rposition(|error| error.is_finite()) else {
        return Err(nothing(fault!("learning-curve-every-size-fit")));
    };
    let line = |values: &[f64], colour: Colour| Mark::line(&curve.sizes, values, colour).width(2.0).with_arrows();
    let floor = scene.truth.as_ref().map_or(curve.bayes_error, |truth| truth.noise.powi(2));
    let floor_name =
        if scene.classifies() { label!("learning-curve-bayes-error") } else { label!("bias-and-variance-noise") };
    let mut marks = vec![
        line(&curve.training, Colour::Muted).dotted().named(label!("cross-validation-training")),
        line(&curve.test, Colour::Bias).named(test_name),
    ];
    marks.extend(floor.is_finite().then(|| Mark::level(floor, Colour::Truth).dashed().width(1.25).named(floor_name)));
    marks.push(
        Mark::upright(scene.data.len() as f64, Colour::Text)
            .width(1.0)
            .labelled(&format!("n = {}", grouped(scene.data.len()))),
    );

    let top =
        largest(&finite(&curve.test)).min(4.0 * curve.test[last]).max(largest(&finite(&curve.training))).max(floor);
    let y = match scene.classifies() {
        true => Axis::percent(t!("fold-by-fold-error-rate"), (0.0, top.max(0.05))),
        false => Axis::linear(
            t!("bias-and-variance-squared-error"),
            (0.0, if top > rounding_floor(&scene.data) { top } else { 1.0 }),
        ),
    };
    let x = Axis::log(
        t!("learning-curve-points-fitted"),
        (curve.sizes[0], largest(&curve.sizes).max(scene.data.len() as f64)),
    )
    .padded(0.02, 0.04);
    let stated = |error: f64| {
        if scene.classifies() {
            percent(error)
        } else {
            significant(if error > rounding_floor(&scene.data) { error } else { 0.0 }, 2)
        }
    };
    let sentence = t!(
        "learning-curve-error-those",
        count = grouped(curve.sizes[last] as usize),
        training = stated(curve.training[last]),
        test = stated(curve.test[last]),
        tested_on
    );
    let floor_words = match (floor.is_finite(), scene.classifies()) {
        (false, _) => String::new(),
        (true, true) => t!("learning-curve-bayes-error-is", error = stated(floor)),
        (true, false) => t!("learning-curve-noise-is", error = stated(floor)),
    };
    Ok(PanelContent::plot(Figure::new(x, y.padded(0.03, 0.16), marks), sentence)
        .saying(&floor_words)
        .explained(&t!("learning-curve-each-value-median", samples = curve.samples)))
}
