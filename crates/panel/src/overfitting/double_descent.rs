//! Error against the number of coefficients, far past the number of points.

use crate::prelude::*;
use fitscope_analysis::double_descent::*;
use fitscope_analysis::validation::rounding_floor;
use fitscope_data::Points;
use fitscope_scene::setting::COUNT;
use fitscope_scene::setting::COUNT_LAMBDA;
use fitscope_words::{label, t};
use std::rc::Rc;

const LAMBDAS: (f64, f64) = COUNT_LAMBDA.range;

pub static PANEL: Panel = Panel {
    name: "double-descent",
    title: |_| t!("double-descent-double-descent"),
    shows: label!("double-descent-test-error-number"),
    to_try: label!("double-descent-move-coefficients-through"),
    topic: Topic::Choosing,
    applies: Scene::has_curve,
    tabs: |_| {
        vec![
            Tab::new("errors", t!("cross-validation-errors"), later!(errors)),
            Tab::new("length", t!("double-descent-size"), later!(length)),
        ]
    },
    options: |_| Vec::new(),
};

fn most(scene: &Scene) -> f64 {
    most_coefficients(scene.data.len()) as f64
}

/// Across the points only, since beyond them a polynomial of so high a degree soars at once.
fn places(scene: &Scene) -> Vec<f64> {
    let (low, high) = extent(scene.data.whole().x().values()).unwrap_or((0.0, 1.0));
    linear_grid(low, high, 401)
}

/// Of the fit at the marker, with its curve.
fn scores(context: &Context, lambda: f64) -> Result<Rc<(Scores, Vec<f64>)>, NoAnswer> {
    let scene = context.scene;
    context.ask_of(
        FitCoefficients {
            sweep: scene.coefficient_sweep(lambda),
            count: scene.coefficient_count() as usize,
            at: Points::on_line(places(scene)),
        },
        &(),
    )
}

/// Without ridge, and with it.
fn sweeps(context: &Context) -> Result<[Rc<DoubleDescent>; 2], NoAnswer> {
    let [plain, ridge] = [0.0, context.scene.view.get(COUNT_LAMBDA)]
        .map(|lambda| context.ask_of(context.scene.coefficient_sweep(lambda), &()));
    Ok([plain?, ridge?])
}

fn content(context: &Context, plain: &DoubleDescent, y: Axis, mut marks: Vec<Mark>, sentence: String) -> BuildResult {
    let (scene, most) = (context.scene, most(context.scene));
    let [own, ridge] = [0.0, scene.view.get(COUNT_LAMBDA)].map(|lambda| scores(context, lambda));
    let (own, ridge) = (own?, ridge?);
    marks.insert(
        0,
        Mark::upright(plain.threshold as f64, Colour::Muted).dashed().named(label!("double-descent-one-each-x")),
    );
    marks.push(
        Mark::upright(scene.coefficient_count(), Colour::Text).width(1.5).labelled(&short(scene.coefficient_count())),
    );
    let figure =
        Figure::new(Axis::log(t!("double-descent-number-coefficients"), (1.0, most)).padded(0.02, 0.03), y, marks);
    let drag = move |[to, _]: Xy| Edit::setting(COUNT, to.round().clamp(1.0, most));
    let plot = Plot::from(figure).with(Handle::new(
        t!("double-descent-handle"),
        [scene.coefficient_count(), 1.0],
        DragMode::Along,
        drag,
    ));
    let some = if scene.data.len() > MAX_FITTED {
        t!("double-descent-only-points-fitted", max_fitted = MAX_FITTED)
    } else {
        String::new()
    };
    let lambdas = SliderScale::logarithmic(LAMBDAS.0, LAMBDAS.1).accepting(LAMBDAS.0, LAMBDAS.1);
    Ok(PanelContent { fades_fit: true, ..PanelContent::plot(plot, sentence) }
        .saying(&some)
        .with_overlay(vec![
            Mark::line(&places(scene), &ridge.1, Colour::Penalty)
                .dotted()
                .width(2.0)
                .named(label!("double-descent-ridge")),
            Mark::line(&places(scene), &own.1, Colour::Trial)
                .width(2.25)
                .named(&t!("double-descent-count", count = grouped(scene.coefficient_count() as usize))),
        ])
        .with_controls(vec![
            Control::setting_slider(
                COUNT,
                t!("double-descent-coefficients"),
                SliderScale::whole(1, most as usize),
                scene.coefficient_count(),
            )
            .playable(),
            Control::setting_slider(
                COUNT_LAMBDA,
                t!("double-descent-ridge-lambda"),
                lambdas,
                scene.view.get(COUNT_LAMBDA),
            ),
        ])
        .explained(t!("double-descent-view-model-own"))
        .formula(formulas::DOUBLE_DESCENT, &[]))
}

/// The step at which the value is highest, among those with about as many coefficients as points.
fn peak(sweep: &DoubleDescent, values: &[f64]) -> Result<usize, NoAnswer> {
    let near = |[count, value]: &Xy| if (count - sweep.threshold as f64).abs() <= 3.0 { *value } else { f64::NAN };
    position_of_max(&each(&pairs(&sweep.counts, values), near)).ok_or(fitscope_model::Warning::out_of_range().into())
}

fn errors(context: &Context) -> BuildResult {
    let ([plain, ridge], floor) = (sweeps(context)?, rounding_floor(&context.scene.data));
    let [test, held] =
        [&plain, &ridge].map(|sweep| each(&sweep.scores, |step| if step.test < floor { floor } else { step.test }));
    let name = match plain.judge {
        Judge::Truth => label!("double-descent-test-error"),
        Judge::OtherRows if context.scene.data.test().is_some() => label!("double-descent-error-test-points"),
        Judge::OtherRows => label!("double-descent-error-other-points"),
        Judge::LeaveOneOut => label!("double-descent-leave-one-out"),
    };
    let (top, last) = (peak(&plain, &test)?, test.len() - 1);
    let (low, high) = positive_extent(&[&test[..], &held].concat());
    let y = Axis::log(t!("bias-and-variance-squared-error"), (low / 5.0, high.min(1e6 * low))).padded(0.03, 0.12);
    let line = |values: &[f64], colour: Colour| Mark::line(&plain.counts, values, colour).width(2.0).with_arrows();
    let marks = vec![
        line(&each(&plain.scores, |step| step.training.max(1e-3 * y.range().0)), Colour::Muted)
            .dotted()
            .width(1.5)
            .named(label!("cross-validation-training")),
        line(&held, Colour::Penalty).named(label!("double-descent-ridge")),
        line(&test, Colour::Trial).named(name),
    ];
    let [at_peak, at_end, with_ridge] =
        [test[top], test[last], held[top]].map(|error| significant(if error <= floor { 0.0 } else { error }, 2));
    let sentence = t!(
        "double-descent-ridge-first",
        name,
        at_peak,
        count = grouped(plain.counts[top] as usize),
        at_end,
        last_count = plain.counts[last],
        with_ridge
    );
    content(context, &plain, y, marks, sentence)
}

fn length(context: &Context) -> BuildResult {
    let [plain, ridge] = sweeps(context)?;
    let [own, held] = [&plain, &ridge].map(|sweep| each(&sweep.scores, |step| step.length));
    let (top, last) = (peak(&plain, &own)?, own.len() - 1);
    let marks = vec![
        Mark::line(&plain.counts, &held, Colour::Penalty).width(2.0).named(label!("double-descent-ridge")),
        Mark::line(&plain.counts, &own, Colour::Trial).width(2.0).named(label!("double-descent-shortest")),
    ];
    let (low, high) = positive_extent(&[&own[..], &held].concat());
    let sentence = t!(
        "double-descent-once-training-error",
        at_peak = significant(own[top], 2),
        count = grouped(plain.counts[top] as usize),
        at_end = significant(own[last], 2),
        last_count = plain.counts[last]
    );
    content(context, &plain, Axis::log("‖β‖", (low.max(1e-9 * high), high)).padded(0.05, 0.12), marks, sentence)
}
