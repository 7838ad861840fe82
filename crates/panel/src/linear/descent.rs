//! Gradient descent, step by step.

use super::plane::{self, Viewport};
use crate::prelude::*;
use fitscope_analysis::descent::{Descend, DescentRun, MAX_ITERATIONS};
use fitscope_analysis::eigenvalues::Decompose;
use fitscope_analysis::landscape::ProfileObjective;
use fitscope_analysis::validation::rounding_floor;
use fitscope_model::{Warning, condition};
use fitscope_scene::setting::ITERATION;
use fitscope_scene::setting::STEP_SHARE;
use fitscope_words::{label, t};
use std::rc::Rc;

const SHARES: (f64, f64) = STEP_SHARE.range;

pub static PANEL: Panel = Panel {
    name: "descent",
    title: |_| t!("descent-gradient-descent"),
    shows: label!("descent-coefficients-found-step"),
    to_try: label!("descent-play-iterations-then"),
    topic: Topic::Solving,
    applies: |scene| super::has_normal_equations(scene) && scene.coefficient_numbers().end > 1,
    tabs: |scene| {
        let iterates = plane::exists(scene).then_some(Tab::new("iterates", t!("descent-iterates"), later!(iterates)));
        iterates.into_iter().chain([Tab::new("objective", t!("descent-objective"), later!(objective))]).collect()
    },
    options: plane::options,
};

fn run(context: &Context) -> Result<Rc<DescentRun>, NoAnswer> {
    let scene = context.scene;
    let pair = plane::exists(scene).then(|| scene.coefficient_pair());
    context.ask(Descend { share: scene.view.get(STEP_SHARE), iteration: scene.iteration(), pair, at: context.along() })
}

/// The first iteration with at most this share of the starting excess left.
fn settled(run: &DescentRun, share: f64) -> Option<f64> {
    let excess = |objective: f64| objective - run.least_objective;
    run.objectives
        .iter()
        .position(|&objective| excess(objective) <= share * excess(run.objectives[0]))
        .map(|step| run.iterations[step])
}

/// As far as there is something to see.
fn horizon(scene: &Scene, run: &DescentRun) -> f64 {
    let blown = run
        .objectives
        .iter()
        .position(|&objective| objective > 1e8 * run.objectives[0])
        .map(|step| run.iterations[step]);
    let end = blown.or(settled(run, 1e-9)).unwrap_or(MAX_ITERATIONS).max(scene.iteration()).max(20.0);
    10f64.powf(end.log10().ceil())
}

/// The same step, on the cost RSS/2n that machine-learning courses descend.
fn learning_rate(scene: &Scene, limit: f64) -> Control {
    let most = 2.0 * scene.data.len() as f64 * limit;
    let [least_rate, most_rate] = [1.01 * SHARES.0, 0.99 * SHARES.1].map(|share| round_to(share * most, 3));
    let scale = SliderScale::logarithmic(least_rate, most_rate).accepting(least_rate, most_rate);
    let set =
        fitscope_scene::control::always(move |scene, rate: f64| scene.view.set(STEP_SHARE, round_to(rate / most, 9)));
    let rate = round_to(scene.view.get(STEP_SHARE) * most, 4);
    Control::number("step-size as rate", t!("descent-learning-rate"), scale, rate, set).noted(t!("descent-cost-rss-n"))
}

fn with_shared_parts(context: &Context, run: &DescentRun, content: PanelContent) -> PanelContent {
    let (scene, k) = (context.scene, context.scene.iteration());
    let step = scene.view.get(STEP_SHARE) * run.limit;
    let shares = SliderScale::linear(0.02, 1.2, 0.01).accepting(SHARES.0, SHARES.1);
    let iterations = SliderScale::counts(1.0, horizon(scene, run)).accepting(1.0, MAX_ITERATIONS).with_zero();
    let advance = Edit::new(|scene| scene.view.set(ITERATION, (scene.iteration() + 1.0).min(MAX_ITERATIONS)));
    let mut content = content.with_controls(vec![
        Control::setting_slider(ITERATION, t!("descent-iteration"), iterations, k).playable(),
        Control::setting_slider(STEP_SHARE, t!("descent-step-stable-limit"), shares, scene.view.get(STEP_SHARE))
            .noted(t!("descent-step-stable-below", step = short(step), limit = short(run.limit))),
        learning_rate(scene, run.limit),
        Control::button("step", t!("descent-one-step"), advance),
        Control::button("restart", t!("descent-restart"), Edit::setting(ITERATION, 0.0)),
    ]);
    if k == 0.0 {
        content.instruction = t!("descent-press-play-or").into();
    }
    if scene.has_curve() {
        if matches!(progress(scene, run), DescentState::LikeRidge { .. } | DescentState::UnderWay { .. }) {
            content.overlay.push(
                context
                    .trace(&run.like_curve, Colour::Penalty)
                    .dotted()
                    .width(2.0)
                    .named(&t!("descent-ridge", lambda = significant(run.like_lambda, 2))),
            );
        }
        content.overlay.push(context.trace(&run.curve, Colour::Trial).width(2.0).named(label!("descent-descent")));
    }
    content.formula(formulas::DESCENT, &[step, run.limit, run.like_lambda]).explained(t!("descent-descent-starts-free"))
}

/// Whether the steepest direction, whose error changes sign at each long step, still has 5% of it. No ridge does that.
fn is_zigzagging(share: f64, iteration: f64) -> bool {
    share > 0.5 && (2.0 * share - 1.0).powf(iteration) > 0.05
}

fn progress(scene: &Scene, run: &DescentRun) -> DescentState {
    let (steps, [from_solution, from_ridge]) = (scene.iteration(), run.distances);
    let gap = run.objectives[0] - run.least_objective;
    match scene.view.get(STEP_SHARE) {
        _ if gap <= scene.data.len() as f64 * rounding_floor(&scene.data) => DescentState::NothingToDo,
        1.0 => DescentState::AtStableLimit,
        1.0.. => DescentState::PastStableLimit(run.objective),
        _ if steps == 0.0 => DescentState::AtStart,
        _ if run.coefficient_error <= 0.02 => DescentState::Converged { steps, error: run.coefficient_error },
        share if is_zigzagging(share, steps) => DescentState::Zigzags,
        _ if from_ridge <= 0.5 * from_solution => DescentState::LikeRidge { steps, lambda: run.like_lambda },
        _ => DescentState::UnderWay { steps, left: run.excess / gap },
    }
}

fn iterates(context: &Context) -> BuildResult {
    let (scene, pair) = (context.scene, context.scene.coefficient_pair());
    let (run, landscape) = (run(context), context.ask(ProfileObjective { pair, trial: None }));
    let (run, landscape) = (run?, landscape?);
    let viewport =
        Viewport::around(&[&[[0.0; 2], landscape.solution][..], &run.iterates[..run.iterates.len().min(2)]].concat());
    let mut marks = viewport.contours(&landscape.ridge_quadratic, t!("descent-objective-legend"));
    marks.extend([
        Mark::path(run.iterates.clone(), Colour::Trial).width(1.4).named(label!("descent-iterates-legend")),
        Mark::dots(&run.iterates[..run.iterates.len().min(60)], 1.8, Colour::Trial),
        Mark::dots(&[landscape.solution], 4.0, Colour::Text).named("β̂"),
        Mark::dots(&run.iterates[run.iterates.len() - 1..], 4.5, Colour::Trial).shaped(Marker::Diamond),
    ]);
    let content = PanelContent::of(viewport.figure(pair, marks)).claiming([Claim::Descent(progress(scene, &run))]);
    Ok(with_shared_parts(context, &run, content))
}

fn objective(context: &Context) -> BuildResult {
    let (scene, run, k) = (context.scene, run(context)?, context.scene.iteration());
    let end = horizon(scene, &run);
    let (start, least) = (run.objectives[0].max(f64::MIN_POSITIVE), run.least_objective);
    let top = if scene.view.get(STEP_SHARE) > 1.0 { 1e4 * start } else { start };
    let marks = vec![
        Mark::level(least, Colour::Fit).dashed().named(label!("descent-minimum")),
        Mark::line(&run.iterations, &run.objectives, Colour::Trial)
            .width(2.0)
            .with_arrows()
            .named(label!("descent-objective-legend")),
        Mark::upright(k, Colour::Text).width(1.5).labelled(&t!("descent-iteration-numbered", k = short(k))),
    ];
    let x = Axis::signed_log(t!("descent-iteration-axis"), (0.0, end), 1.0);
    let figure =
        Figure::new(x, Axis::log("RSS + λ‖β‖²", (least.clamp(1e-12 * start, start), top)).padded(0.06, 0.14), marks);
    let drag = |[to, _]: Xy| Edit::setting(ITERATION, round_to(to.clamp(0.0, MAX_ITERATIONS), 2).round());
    let (matrix, lambda) = scene.model.matrix().ok_or_else(Warning::does_not_apply)?;
    let kappa = condition(&context.ask_of(Decompose, &matrix)?.values, lambda);
    let (has_kappa, kappa) = (kappa.is_finite(), short(kappa));
    let handle = Handle::new(t!("descent-iteration-axis"), [k, start], DragMode::Along, drag);
    let content = PanelContent::of(Plot::from(figure).with(handle));
    let content = match (progress(scene, &run), settled(&run, 1e-3)) {
        (end @ (DescentState::NothingToDo | DescentState::AtStableLimit | DescentState::PastStableLimit(_)), _) => {
            content.claiming([Claim::Descent(end)])
        }
        (_, Some(steps)) => {
            content.saying(&t!("descent-needs-about-close", has_kappa, kappa, steps = significant(steps, 2)))
        }
        (_, None) => content.saying(&t!("descent-very-slow-after", has_kappa, kappa)),
    };
    Ok(with_shared_parts(context, &run, content))
}
