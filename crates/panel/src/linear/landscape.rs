//! Contours of RSS over two coefficients, and the penalty's ball that touches them.

use super::plane::{self, Viewport};
use super::{beta, least_squares};
use crate::penalty::path;
use crate::prelude::*;
use fitscope_analysis::landscape::{Landscape, ProfileObjective};
use fitscope_model::{Linear, Norm, Warning};
use fitscope_scene::setting::TRIAL;
use fitscope_words::{label, t};
use std::f64::consts::TAU;

const WHOLE_VALLEY: Setting<bool> = Setting::flag("whole-valley");

/// Contours this many times as long as wide are called a valley.
const VALLEY: f64 = 5.0;

pub static PANEL: Panel = Panel {
    name: "landscape",
    title: |_| t!("landscape-error-landscape"),
    shows: label!("landscape-contour-map-error"),
    to_try: label!("landscape-drag-map-try"),
    topic: Topic::Coefficients,
    applies: plane::exists,
    tabs: |_| vec![Tab::new("contours", t!("landscape-contours"), later!(build))],
    options: |scene| {
        [plane::options(scene), vec![Control::setting_toggle(WHOLE_VALLEY, t!("landscape-zoom-out-lowest"), scene)]]
            .concat()
    },
};

/// The share of ‖β‖₁ in the penalty.
fn mix(scene: &Scene) -> f64 {
    let of = |linear: &Linear| linear.penalty.norm().map_or(linear.mix, |norm| f64::from(norm == Norm::L1));
    scene.model.linear().map_or(0.0, of)
}

fn penalty(mix: f64, pair: Xy) -> f64 {
    Norm::L1.penalty(mix, &pair) + Norm::L2.penalty(1.0 - mix, &pair)
}

/// How far from 0 the penalty reaches the solution's, in the direction of a unit vector.
fn reach(mix: f64, solution: Xy, direction: Xy) -> f64 {
    let slope = Norm::L1.penalty(mix, &direction);
    match (mix, penalty(mix, solution)) {
        (0.0, _) => norm(&solution),
        (_, 0.0) => 0.0,
        (_, level) => 2.0 * level / (slope + slope.hypot(2.0 * ((1.0 - mix) * level).sqrt())),
    }
}

/// The coefficients whose penalty is no more than the solution's.
fn ball(landscape: &Landscape, mix: f64, viewport: Viewport) -> (Vec<Xy>, &'static str) {
    let ([x, y], far) = (landscape.solution, 1e3 * viewport.half);
    let rectangle = |x: f64, y: f64| vec![[x, y], [-x, y], [-x, -y], [x, -y], [x, y]];
    let on_rim = |angle: f64| {
        let direction = [angle.cos(), angle.sin()];
        direction.map(|part| part * reach(mix, landscape.solution, direction))
    };
    let rim = || linear_grid(0.0, TAU, 121).into_iter().map(on_rim).collect();
    match (landscape.penalised, mix) {
        ([false, _], _) => (rectangle(far, y), t!("landscape-equal-penalty")),
        ([_, false], _) => (rectangle(x, far), t!("landscape-equal-penalty")),
        (_, 1.0) => (rim(), t!("landscape-l-diamond")),
        (_, 0.0) => (rim(), t!("landscape-l-disc")),
        _ => (rim(), t!("landscape-rounded-diamond")),
    }
}

fn build(context: &Context) -> BuildResult {
    let (scene, pair) = (context.scene, context.scene.coefficient_pair());
    let tried = scene.trial();
    let landscape = context.ask(ProfileObjective { pair, trial: tried.map(|values| (values, context.along())) })?;
    let (quadratic, solution) = (&landscape.quadratic, landscape.solution);
    let is_penalised = scene.model.get(Parameter::Lambda) > Some(0.0);
    let size = reach(mix(scene), solution, [1.0, 0.0]);
    let mut shown = vec![[0.0; 2], solution];
    if is_penalised && landscape.penalised == [true; 2] {
        shown.extend([[0.8 * size; 2], [-0.8 * size; 2]]);
    }
    if scene.view.get(WHOLE_VALLEY) || norm(&quadratic.centre) < 3.5 * size || size == 0.0 {
        shown.push(quadratic.centre);
    }
    let viewport = Viewport::around(&shown);

    let first_penalised = scene.model.method().first_penalised();
    let is_plain_rss = !is_penalised || scene.coefficient_numbers().all(|j| j < first_penalised || pair.contains(&j));
    let mut marks = viewport.contours(quadratic, if is_plain_rss { "RSS" } else { t!("landscape-rss-others-penalty") });
    if is_penalised {
        let (outline, name) = ball(&landscape, mix(scene), viewport);
        marks.extend([
            Mark::area(outline.clone(), Colour::Penalty),
            Mark::path(outline, Colour::Penalty).width(1.5).named(name),
        ]);
        marks.push(Mark::path(viewport.contour(quadratic, quadratic.rise(solution)), Colour::Fit).width(1.8));
    }
    if is_penalised && let Ok(path) = path::ask(context) {
        marks.push(
            Mark::line(&path.of_coefficient(pair[0]), &path.of_coefficient(pair[1]), Colour::Text)
                .dotted()
                .width(1.4)
                .named(label!("landscape-moves")),
        );
    }
    marks.extend(is_penalised.then(|| {
        Mark::dots(&[quadratic.centre], 3.5, Colour::Fit).hollow().named(if is_plain_rss {
            t!("landscape-lowest-rss")
        } else {
            t!("landscape-lowest-point")
        })
    }));
    marks.push(Mark::dots(&[solution], 4.0, Colour::Text).named("β̂"));

    let mut content =
        PanelContent::default().claiming(if tried.is_none() { claims(context, &landscape, pair)? } else { Vec::new() });
    if tried.is_none() && quadratic.curvatures[0] != 0.0 {
        content.instruction = t!("landscape-drag-try").into();
    }
    if tried.is_none() && is_penalised && mix(scene) > 0.0 && !solution.contains(&0.0) {
        let values = &context.ask(Summarise)?.coefficients()?.values;
        if let Some(zero) = scene.coefficient_numbers().find(|&j| j >= first_penalised && values.get(j) == Some(&0.0)) {
            content.instruction = t!("landscape-neither-these-two", zero = beta(zero));
        }
    }
    if let Some(tried) = tried {
        // It leads to a trial that the window has left behind.
        marks.push(Mark::path(vec![solution, tried], Colour::Trial).width(1.0).dashed());
        marks.push(Mark::dots(&[tried], 5.0, Colour::Trial).shaped(Marker::Diamond).named(label!("landscape-trial")));
        let (rss, fitted) = (sum_of_squares(&landscape.trial_residuals), context.ask(Summarise)?.regression()?.rss);
        let [x, y] = [0, 1].map(|axis| format!("{} = {}", beta(pair[axis]), short(tried[axis])));
        content.sentence = t!("landscape-rss-fit", x, y, rss = short(rss), fitted = short(fitted));
        if is_plain_rss && quadratic.elongation() > VALLEY {
            content = content.saying(t!("landscape-fitted-values-change"));
        }
        content.controls.push(Control::button(
            "clear-trial",
            t!("landscape-remove-trial"),
            Edit::new(|scene| scene.view.unset(TRIAL)),
        ));
        if scene.has_curve() {
            let rows = scene.data.x().values().iter().zip(scene.data.y()).zip(&landscape.trial_residuals).take(500);
            let squares = rows.map(|((&x, &y), residual)| [x, y, y - residual]).collect();
            content.overlay.push(
                Mark::new(Geometry::Squares(squares), Colour::Trial)
                    .faint(0.2)
                    .named(label!("landscape-squared-residuals")),
            );
            content
                .overlay
                .push(context.trace(&landscape.trial_curve, Colour::Trial).width(2.0).named(label!("landscape-trial")));
        }
    }
    let drag = move |[x, y]: Xy| Edit::setting(TRIAL, [pair[0] as f64, pair[1] as f64, x, y]);
    content.plots.push(Plot::from(viewport.figure(pair, marks)).with(Handle::new(
        t!("landscape-trial-handle"),
        tried.unwrap_or(solution),
        DragMode::Anywhere,
        drag,
    )));
    let content = match mix(scene) {
        1.0 => content.formula(formulas::L1_BALL, &[size]),
        0.0 => content.formula(formulas::L2_BALL, &[size]),
        mix => content.formula(formulas::ELASTIC_BALL, &[penalty(mix, solution), mix]),
    };
    Ok(content.explained(t!("landscape-each-place-other")))
}

/// The contours' shape, and how well the points alone settle the pair.
fn claims(context: &Context, landscape: &Landscape, pair: [usize; 2]) -> Result<Vec<Claim>, NoAnswer> {
    let model = least_squares(context.scene);
    let (plain, summary) =
        (context.ask_of(ProfileObjective { pair, trial: None }, &model), context.ask_of(Summarise, &model));
    let mut claims: Vec<Claim> = Some(landscape.quadratic.elongation())
        .filter(|ratio| ratio.is_finite())
        .map(Claim::Elongation)
        .into_iter()
        .collect();
    match (plain, summary) {
        (Err(NoAnswer::Waiting), _) | (_, Err(NoAnswer::Waiting)) => return Err(NoAnswer::Waiting),
        (Ok(plain), Ok(summary)) if plain.quadratic.curvatures[1] > 0.0 => {
            let regression = summary.regression()?;
            let residual_df = (regression.residuals.len() as f64 - regression.df).round();
            let variance = beyond_rounding(context.scene, regression.rss / residual_df);
            let errors = plain.quadratic.inverse_diagonal().map(|entry| (variance * entry).sqrt());
            let both = [0, 1].map(|axis| (pair[axis], plain.solution[axis], errors[axis]));
            claims.extend((residual_df > 0.0 && finite(&errors).len() == 2).then_some(Claim::StandardErrors(both)));
        }
        (Ok(_), Ok(summary)) if !summary.is_unique() => claims.push(Claim::Undetermined(pair)),
        _ => {}
    }
    if claims.is_empty() { Err(NoAnswer::Failed(Warning::out_of_range())) } else { Ok(claims) }
}
