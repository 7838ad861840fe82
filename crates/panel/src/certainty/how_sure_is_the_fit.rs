//! A band round a regression: by formula for least squares, from the posterior where there is one, and otherwise from the bootstrap.

use super::evidence;
use crate::noise;
use crate::overfitting::resampling;
use crate::prelude::*;
use crate::table::partial_effects;
use fitscope_analysis::bootstrap::Bootstrap;
use fitscope_analysis::inference::Bound;
use fitscope_analysis::posterior::{DrawPosterior, PosteriorSpread};
use fitscope_data::Points;
use fitscope_words::{label, t};

/// The 97.5% point of the normal distribution.
const Z: f64 = 1.959964;

pub static PANEL: Panel = Panel {
    name: "uncertainty",
    title: |_| t!("how-sure-is-the-fit-how-sure-fit"),
    shows: label!("how-sure-is-the-fit-band-shows-how"),
    to_try: label!("how-sure-is-the-fit-erase-some-points"),
    topic: Topic::Certainty,
    applies: |scene| !scene.classifies(),
    tabs: |scene| {
        let evidence =
            scene.model.offers().posterior.then_some(
                Tab::new("evidence", t!("how-sure-is-the-fit-evidence"), later!(evidence::build)).sampling(),
            );
        [
            Tab::new("band", t!("how-sure-is-the-fit-band"), later!(band)),
            Tab::new("curves", t!("how-sure-is-the-fit-curves"), later!(curves)),
        ]
        .into_iter()
        .chain(evidence)
        .collect()
    },
    options: |scene| {
        let against = if scene.model.offers().posterior { sweeps::against(scene) } else { Vec::new() };
        [partial_effects::input_menu(scene), against].concat()
    },
};

/// For the curve, and for a new point.
pub fn posterior_bands(context: &Context, xs: &[f64], at: &Points, noise: f64) -> Result<[Mark; 2], NoAnswer> {
    let (mean, spread) = (context.ask(Predict(at.clone())), context.ask(PosteriorSpread(at.clone())));
    let both = pairs(&mean?, &spread?);
    Ok([0.0, 1.0].map(|own: f64| {
        let [low, high] = [-Z, Z].map(|side| each(&both, |[mean, spread]| mean + side * noise * spread.hypot(own)));
        Mark::band(xs, &low, &high, if own > 0.0 { Colour::Muted } else { Colour::Fit })
    }))
}

pub fn posterior_curves(context: &Context, at: &Points, noise: f64) -> Result<Vec<Vec<f64>>, NoAnswer> {
    let drawn = context.ask(DrawPosterior { seed: context.scene.resampling.seed, at: at.clone() });
    let (mean, drawn) = (context.ask(Predict(at.clone()))?, drawn?);
    Ok(drawn.iter().map(|own| each(&pairs(&mean, own), |[mean, offset]| mean + noise * offset)).collect())
}

pub fn samples(xs: &[f64], curves: &[Vec<f64>], colour: Colour, name: &str) -> Vec<Mark> {
    curves.iter().map(|curve| Mark::line(xs, curve, colour).width(1.0).faint(0.65).named(name)).collect()
}

/// Across the fit; or over one input's range, with the others at their means.
fn places(context: &Context) -> (Vec<f64>, Points) {
    let (x, input) = (context.scene.data.x(), partial_effects::variable(context.scene).inputs.start);
    let (low, high) = if context.scene.has_curve() || x.is_empty() { context.frame.x } else { x.extent(input) };
    let xs = linear_grid(low, high, 121);
    let mut means: Vec<f64> = (0..x.dimension()).map(|other| mean(&x.column(other))).collect();
    // One level of a category is set against its reference.
    means[partial_effects::variable(context.scene).inputs].fill(0.0);
    let values = xs.iter().flat_map(|&value| [&means[..input], &[value], &means[input + 1..]].concat()).collect();
    (xs, Points::new(x.dimension(), values))
}

/// The marks under the fit's own line. With one input they also go on the fit.
fn drawn(context: &Context, marks: Vec<Mark>, sentence: String) -> BuildResult {
    let (scene, (xs, at)) = (context.scene, places(context));
    let fit = context.ask(Predict(at))?;
    let all =
        [marks.clone(), vec![Mark::line(&xs, &fit, Colour::Fit).width(2.0).named(label!("how-sure-is-the-fit-fit"))]]
            .concat();
    if scene.has_curve() {
        return Ok(PanelContent::plot(context.among_points(all), sentence).with_overlay(marks));
    }
    let x = crate::data_plot::axis(scene, partial_effects::variable(scene).inputs.start, (xs[0], xs[xs.len() - 1]));
    let y = Axis::linear(scene.data.target(), extent(&[scene.data.y(), &fit].concat()).unwrap_or((0.0, 1.0)));
    Ok(PanelContent::plot(Figure::new(x, y.padded(0.2, 0.2), all), sentence)
        .saying(t!("how-sure-is-the-fit-other-inputs-their")))
}

fn with_posterior(content: PanelContent, scene: &Scene, noise: f64) -> PanelContent {
    let content = content
        .with_controls(vec![noise::slider(scene, noise, noise::set)])
        .explained(t!("how-sure-is-the-fit-penalty-acts-gaussian"));
    match scene.model.kernel() {
        Some(_) => content.formula(formulas::GAUSSIAN_PROCESS, &[noise]),
        None => {
            content.formula(formulas::POSTERIOR, &[noise]).explained(t!("how-sure-is-the-fit-free-intercept-features"))
        }
    }
}

fn source(scene: &Scene) -> &'static str {
    if scene.model.kernel().is_some() { t!("how-sure-is-the-fit-kernel-ridge-mean") } else { "" }
}

fn band(context: &Context) -> BuildResult {
    let (scene, (xs, at)) = (context.scene, places(context));
    if scene.model.has_tests()
        && let Some(intervals) = optional(context.ask(Bound(at.clone())))?
    {
        let band = |ends: &[Xy], colour| Mark::band(&xs, &each(ends, |own| own[0]), &each(ends, |own| own[1]), colour);
        let marks = vec![
            band(&intervals.new_point, Colour::Muted).faint(0.1).named(label!("how-sure-is-the-fit-new-point")),
            band(&intervals.mean, Colour::Fit).faint(0.2).named(label!("how-sure-is-the-fit-mean")),
        ];
        let sentence = t!("how-sure-is-the-fit-if-model-right");
        return Ok(drawn(context, marks, sentence.into())?.explained(t!("how-sure-is-the-fit-both-assume-independent")));
    }
    if !scene.model.offers().posterior {
        let band = context.ask(Bootstrap { seed: scene.resampling.seed, at })?;
        let mark = Mark::band(&xs, &band.edges[0], &band.edges[1], Colour::Variance)
            .faint(0.22)
            .named(label!("how-sure-is-the-fit-bootstrap-fits"));
        let gaps =
            if finite(&band.edges[0]).len() < xs.len() { t!("how-sure-is-the-fit-stops-where-over") } else { "" };
        let sentence = t!("how-sure-is-the-fit-each-place-band", resamples = band.resamples);
        return Ok(drawn(context, vec![mark], sentence)?
            .saying(gaps)
            .explained(t!("how-sure-is-the-fit-no-posterior")));
    }
    let noise = noise::assumed(context)?;
    let [curve, point] = posterior_bands(context, &xs, &at, noise)?;
    let marks = vec![
        point.faint(0.1).named(label!("how-sure-is-the-fit-new-point")),
        curve.faint(0.2).named(label!("how-sure-is-the-fit-curve")),
    ];
    let sentence = t!("how-sure-is-the-fit-if-prior-right");
    Ok(with_posterior(drawn(context, marks, source(scene).into())?.saying(sentence), scene, noise))
}

fn curves(context: &Context) -> BuildResult {
    let (scene, (xs, at)) = (context.scene, places(context));
    let again = vec![resampling::redraw(t!("how-sure-is-the-fit-draw-other-curves"))];
    if !scene.model.offers().posterior {
        let band = context.ask(Bootstrap { seed: scene.resampling.seed, at })?;
        let sentence = t!("how-sure-is-the-fit-each-curve-model").into();
        return Ok(drawn(
            context,
            samples(&xs, &band.curves, Colour::Variance, t!("how-sure-is-the-fit-bootstrap-curves")),
            sentence,
        )?
        .with_controls(again)
        .explained(t!("how-sure-is-the-fit-no-posterior")));
    }
    let noise = noise::assumed(context)?;
    let marks = samples(
        &xs,
        &posterior_curves(context, &at, noise)?,
        Colour::Variance,
        t!("how-sure-is-the-fit-drawn-from-posterior"),
    );
    let sentence = t!("how-sure-is-the-fit-each-curve-drawn");
    Ok(with_posterior(drawn(context, marks, source(scene).into())?.saying(sentence).with_controls(again), scene, noise))
}
