//! What matters in a window: its width more than its shape, and the degree at the edges.

use crate::overfitting::resampling;
use crate::prelude::*;
use fitscope_analysis::bias_variance::ResampleFits;
use fitscope_analysis::resampling::test_places;
use fitscope_model::{Estimator, Linear, Local, Window};
use fitscope_words::{fault, label, t};

pub static PANEL: Panel = Panel {
    name: "windows",
    title: |_| t!("windows-windows-edges"),
    shows: label!("windows-what-matters-local"),
    to_try: label!("windows-double-bandwidth-h"),
    topic: Topic::Kernels,
    applies: |scene| scene.has_curve() && scene.model.local().is_some(),
    tabs: |_| {
        vec![
            Tab::new("shape", t!("windows-shape-or-h"), later!(shape)),
            Tab::new("edges", t!("windows-edges"), later!(edges)),
            Tab::new("wide", t!("windows-very-large-h"), later!(wide)),
        ]
    },
    options: |_| Vec::new(),
};

fn spec(scene: &Scene) -> Result<Local, NoAnswer> {
    scene.model.local().ok_or_else(|| nothing(fault!("map-probe-only-local-regression")))
}

fn variant(scene: &Scene, spec: Local) -> Model {
    scene.model.with_estimator(Estimator::Local(spec))
}

/// The root mean square of the difference between two models over the range of the points.
fn gap(context: &Context, models: [&Model; 2]) -> Result<f64, NoAnswer> {
    let [one, other] = models.map(|model| context.ask_of(Predict(test_places(context.scene.data.x(), None)), model));
    Ok(beyond_rounding(context.scene, finite_mean(&each(&difference(&one?, &other?), |gap| gap * gap))).sqrt())
}

fn shape(context: &Context) -> BuildResult {
    let (scene, mut spec) = (context.scene, spec(context.scene)?);
    let mut fixed_h_note = String::new();
    if let Some(count) = spec.neighbours {
        let share = (count as f64 / scene.data.len().max(1) as f64).min(1.0);
        spec.h = round_to(0.5 * share * scene.input_span(), 2);
        fixed_h_note = t!("windows-shown-fixed-h", h = short(spec.h), count);
    }
    let at_spread = |window: Window, factor: f64| {
        variant(
            scene,
            Local {
                window,
                h: factor * spec.h * window.equivalent_h() / spec.window.equivalent_h(),
                neighbours: None,
                ..spec
            },
        )
    };
    let (own, doubled) = (at_spread(spec.window, 1.0), at_spread(spec.window, 2.0));
    let (mut marks, mut gaps) = (Vec::new(), Vec::new());
    for (index, &window) in Window::ALL.iter().enumerate() {
        marks.push(
            context
                .curve(&at_spread(window, 1.0), Colour::Series(index))
                .map(|curve| curve.width(1.3).named(window.label())),
        );
        gaps.push(gap(context, [&own, &at_spread(window, 1.0)]));
    }
    marks.push(context.curve(&doubled, Colour::Text).map(|curve| curve.dashed().named(label!("windows-h-doubled"))));
    let by_width = gap(context, [&own, &doubled])?;
    let (marks, gaps) =
        (marks.into_iter().collect::<Result<_, _>>()?, gaps.into_iter().collect::<Result<Vec<_>, _>>()?);
    let [by_shape, by_width] = [largest(&finite(&gaps)), by_width].map(|gap| significant(gap, 2));
    Ok(PanelContent::plot(context.among_points(marks), fixed_h_note)
        .saying(&t!("windows-equal-spread-another", by_shape, by_width))
        .formula(formulas::WINDOWS, &[])
        .explained(t!("windows-spread-gaussian-window")))
}

fn edges(context: &Context) -> BuildResult {
    let (scene, spec) = (context.scene, spec(context.scene)?);
    let resampling = scene.resamples_with_truth();
    let [flat, sloped] = [0, 1]
        .map(|degree| context.ask_of(ResampleFits(resampling.clone()), &variant(scene, Local { degree, ..spec })));
    let (flat, sloped) = (flat?, sloped?);
    let xs = flat.places.values();
    let marks = vec![
        resampling::named_truth(Mark::line(xs, &flat.truth, Colour::Truth).dashed(), &resampling),
        Mark::line(xs, &flat.parts.best().mean, Colour::Bias).width(2.0).named(label!("probe-local-average")),
        Mark::line(xs, &sloped.parts.best().mean, Colour::Fit).width(2.0).named(label!("probe-local-line")),
    ];
    let at_ends = |mean: &[f64]| [0, xs.len() - 1].map(|end| significant(mean[end] - flat.truth[end], 2));
    let [average_left, average_right] = at_ends(&flat.parts.best().mean);
    let [line_left, line_right] = at_ends(&sloped.parts.best().mean);
    let is_estimated = resampling.function.is_none();
    let sentence = t!("windows-mean-fits-over", is_estimated, average_left, average_right, line_left, line_right);
    let heights = extent(&[&flat.truth[..], &flat.parts.best().mean, &sloped.parts.best().mean].concat());
    let y = Axis::linear(scene.data.target(), heights.unwrap_or(context.frame.y)).padded(0.06, 0.06);
    Ok(PanelContent::plot(Figure::new(context.input_axis(), y, marks), sentence)
        .saying(resampling::caveat(scene))
        .explained(t!("windows-end-all-neighbours")))
}

fn wide(context: &Context) -> BuildResult {
    let (scene, spec) = (context.scene, spec(context.scene)?);
    let global = scene.model.with_estimator(Estimator::Linear(Linear::ridge(spec.degree, 0.0)));
    let widened = |share: f64| {
        variant(
            scene,
            Local { h: round_to(share * scene.input_span() * spec.window.equivalent_h(), 2), neighbours: None, ..spec },
        )
    };
    let name = [
        t!("windows-global-average"),
        t!("windows-global-line"),
        t!("windows-global-parabola"),
        t!("windows-global-cubic"),
    ][spec.degree];
    let mut marks = vec![context.curve(&global, Colour::Text).map(|curve| curve.width(5.0).faint(0.25).named(name))];
    for (share, colour) in [(0.1, Colour::Variance), (0.3, Colour::Fit), (1.0, Colour::Penalty), (100.0, Colour::Bias)]
    {
        let label = sweeps::stated(Parameter::Bandwidth, widened(share).get(Parameter::Bandwidth).unwrap_or(0.0));
        marks.push(context.curve(&widened(share), colour).map(|curve| curve.width(1.4).named(&label)));
    }
    let left = significant(gap(context, [&global, &widened(100.0)])?, 2);
    let sentence = t!("windows-h-grows-all", degree = spec.degree, gap = left);
    let content = PanelContent::plot(context.among_points(marks.into_iter().collect::<Result<_, _>>()?), sentence);
    Ok(content.formula(formulas::LOCAL, &[]).explained(t!("windows-equal-weights-local")))
}
