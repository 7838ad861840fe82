//! Where to call a point +1: the ROC curve and the confusion matrix.

use crate::data_plot::class_name;
use crate::prelude::*;
use fitscope_analysis::roc::{Roc, TraceRoc};
use fitscope_model::logistic::probability;
use fitscope_scene::setting::{SCORE_THRESHOLD, THRESHOLD};
use fitscope_words::{fault, label, t};
use std::rc::Rc;

const PROBABILITIES: (f64, f64) = THRESHOLD.range;

pub static PANEL: Panel = Panel {
    name: "roc",
    title: |_| t!("threshold-threshold-roc"),
    shows: label!("threshold-how-many-points"),
    to_try: label!("threshold-move-threshold-watch"),
    topic: Topic::Margins,
    applies: Scene::classifies,
    tabs: |_| {
        vec![
            Tab::new("curve", t!("threshold-roc-curve"), later!(curve)),
            Tab::new("confusion", t!("threshold-confusion-matrix"), later!(confusion)),
        ]
    },
    options: |_| Vec::new(),
};

fn is_probability(scene: &Scene) -> bool {
    scene.model.offers().probabilities
}

/// To the shortest number that falls between these two values of f.
fn set_between(is_probability: bool, [low, high]: Xy) -> Edit {
    let [low, high] =
        [low, high].map(|f| if is_probability { probability(f).clamp(PROBABILITIES.0, PROBABILITIES.1) } else { f });
    let middle = 0.5 * (low + high);
    let value =
        (2..17).map(|digits| round_to(middle, digits)).find(|&value| low < value && value < high).unwrap_or(middle);
    Edit::setting(if is_probability { THRESHOLD } else { SCORE_THRESHOLD }, value)
}

fn points_name(scene: &Scene) -> &'static str {
    if scene.data.test().is_some() { t!("threshold-test-points") } else { t!("threshold-training-points") }
}

/// The slider, and the boundary on the fit.
fn with_threshold(content: PanelContent, context: &Context, roc: &Roc) -> BuildResult {
    let (scene, level) = (context.scene, context.scene.threshold_on_f());
    let reach = round_to(largest(&roc.scores).clamp(1e-100, 1e100), 1);
    let slider = match is_probability(scene) {
        true => Control::setting_slider(
            THRESHOLD,
            t!("threshold-threshold"),
            SliderScale::linear(0.01, 0.99, 0.01).accepting(PROBABILITIES.0, PROBABILITIES.1),
            scene.threshold(),
        ),
        false => Control::setting_slider(
            SCORE_THRESHOLD,
            t!("threshold-threshold-f"),
            SliderScale::linear(-reach, reach, reach / 100.0).accepting(-1e300, 1e300),
            scene.threshold(),
        ),
    };
    let mut content = content.with_controls(vec![slider.playable()]);
    if level != 0.0 {
        let usual = with_decimal_mark(if is_probability(scene) { "0.5" } else { "0" });
        content.instruction = t!("threshold-errors-under-fit", usual);
    }
    let name = t!("threshold-boundary", threshold = short(scene.threshold()));
    match context.data_plot {
        DataPlot::Map(inputs) if level != 0.0 => {
            content.overlay.push(
                Mark::path(context.surface(&scene.model, inputs)?.contour(level), Colour::Trial)
                    .width(2.5)
                    .named(&name),
            );
        }
        DataPlot::Curve => {
            let (at, is_probability) = (
                [context.frame.x.0 + 0.04 * (context.frame.x.1 - context.frame.x.0), scene.threshold()],
                is_probability(scene),
            );
            content.overlay.extend([
                context.crossings(&context.ask(Predict(context.along()))?, level, Colour::Trial).named(&name),
                Mark::level(at[1], Colour::Trial).width(1.0),
                Mark::dots(&[at], 5.5, Colour::Trial).shaped(Marker::Diamond),
            ]);
            let drag = move |[_, to]: Xy| {
                if is_probability {
                    Edit::setting(THRESHOLD, to.clamp(0.01, 0.99))
                } else {
                    Edit::setting(SCORE_THRESHOLD, to)
                }
            };
            content.overlay_handles.push(Handle::new(t!("threshold-handle"), at, DragMode::Near, drag));
        }
        DataPlot::Groups(_) => content.overlay.push(Mark::level(scene.threshold(), Colour::Trial).width(1.0)),
        DataPlot::Map(_) | DataPlot::None => {}
    }
    Ok(content.explained(t!("threshold-point-called-above")))
}

fn curve(context: &Context) -> BuildResult {
    let (scene, roc) = (context.scene, context.ask(TraceRoc)?);
    if roc.totals().contains(&0) {
        return Err(nothing(fault!("threshold-test-points-all")));
    }
    let (stride, last) = (roc.counts.len().div_ceil(1000), roc.counts.len() - 1);
    let steps: Vec<usize> = (0..last).step_by(stride).chain([last]).collect();
    let (path, here): (Vec<Xy>, _) = (
        steps.iter().map(|&step| roc.rates(roc.counts[step])).collect(),
        roc.rates(roc.called_positive(scene.threshold_on_f())),
    );
    let marks = vec![
        Mark::line(&[0.0, 1.0], &[0.0, 1.0], Colour::Muted).dotted().width(1.0).named(label!("threshold-guessing")),
        Mark::path(path.clone(), Colour::Fit).width(2.0).named(points_name(scene)),
        Mark::dots(&[here], 5.0, Colour::Trial).shaped(Marker::Diamond).named(label!("threshold-legend")),
    ];
    let (own, is_probability) = (Rc::clone(&roc), is_probability(scene));
    let drag = move |[x, y]: Xy| {
        let step = steps[position_of_min(&each(&path, |place| (place[0] - x).hypot(place[1] - y))).unwrap_or(0)];
        let (low, high) = (own.scores.get(step).copied(), step.checked_sub(1).map(|above| own.scores[above]));
        set_between(is_probability, [low.unwrap_or(own.scores[last - 1] - 1.0), high.unwrap_or(own.scores[0] + 1.0)])
    };
    let [x, y] = [t!("threshold-false-positive-rate"), t!("threshold-true-positive-rate")]
        .map(|title| Axis::percent(title, (0.0, 1.0)).padded(0.03, 0.04));
    let plot =
        Plot::from(Figure::new(x, y, marks)).with(Handle::new(t!("threshold-handle"), here, DragMode::Anywhere, drag));
    let claims = [Claim::RocArea(roc.area()), Claim::Catches { true_rate: here[1], false_rate: here[0] }];
    with_threshold(PanelContent::of(plot).claiming(claims), context, &roc)
}

fn confusion(context: &Context) -> BuildResult {
    let (scene, roc) = (context.scene, context.ask(TraceRoc)?);
    let (totals, called, names) =
        (roc.totals(), roc.called_positive(scene.threshold_on_f()), [-1.0, 1.0].map(|label| class_name(scene, label)));
    let mut table = TextTable::new(
        "",
        &["", &t!("threshold-predicted", class = names[1]), &t!("threshold-predicted", class = names[0])],
    );
    for class in [1, 0] {
        table.push(
            None,
            vec![
                t!("threshold-actual", class = names[class]),
                grouped(called[class]),
                grouped(totals[class] - called[class]),
            ],
        );
    }
    let (wrong, count) = (called[0] + totals[1] - called[1], totals[0] + totals[1]);
    let sentence = match scene.data.test() {
        Some(_) => t!("threshold-gets-test-wrong", wrong = grouped(wrong), count = grouped(count)),
        None => t!("threshold-gets-training-wrong", wrong = grouped(wrong), count = grouped(count)),
    };
    let ties = match scene.threshold_on_f() == 0.0 && roc.scores.contains(&0.0) {
        true => t!("threshold-point-exactly-boundary", class = names[0]),
        false => String::new(),
    };
    with_threshold(PanelContent::tables(vec![table], sentence).saying(&ties), context, &roc)
}
