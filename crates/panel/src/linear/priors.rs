//! The penalty as a prior, and the fit as the most probable curve.

use super::plane::{self, Viewport};
use super::{beta, penalty_norm};
use crate::certainty::how_sure_is_the_fit;
use crate::noise;
use crate::prelude::*;
use fitscope_analysis::landscape::ProfileObjective;
use fitscope_analysis::posterior::DrawPrior;
use fitscope_data::Points;
use fitscope_model::Norm;
use fitscope_results::noise::spread;
use fitscope_words::{fault, label, t};

use fitscope_scene::control::always;
use fitscope_scene::noise::ACCEPTED;

pub static PANEL: Panel = Panel {
    name: "priors",
    title: |_| t!("priors-likelihood-prior"),
    shows: label!("priors-penalty-belief-about"),
    to_try: label!("priors-narrow-prior-watch"),
    topic: Topic::Certainty,
    applies: |scene| scene.coefficient_numbers().end > 1 && super::has_one_norm(scene),
    tabs: |scene| {
        let tabs = [
            (plane::exists(scene), Tab::new("product", t!("priors-product"), later!(product))),
            (scene.has_curve() || !plane::exists(scene), Tab::new("noise", t!("priors-noise"), later!(noise_around))),
            (draws_curves(scene), Tab::new("prior", t!("priors-prior"), later!(prior))),
            (draws_curves(scene), Tab::new("posterior", t!("priors-posterior"), later!(posterior))),
        ];
        tabs.into_iter().filter(|(applies, _)| *applies).map(|(_, tab)| tab).collect()
    },
    options: |scene| {
        let redraw =
            draws_curves(scene).then(|| crate::overfitting::resampling::redraw(t!("priors-draw-other-curves")));
        plane::options(scene).into_iter().chain(redraw).collect()
    },
};

fn draws_curves(scene: &Scene) -> bool {
    scene.has_curve() && penalty_norm(scene).is_quadratic()
}

fn lambda(scene: &Scene) -> f64 {
    scene.model.get(Parameter::Lambda).unwrap_or(0.0)
}

/// τ, or the Laplace prior's t; infinite without a penalty.
fn width(scene: &Scene, sigma: f64) -> f64 {
    match penalty_norm(scene) {
        Norm::L1 => 2.0 * sigma.powi(2) / lambda(scene),
        Norm::L2 => sigma / lambda(scene).sqrt(),
    }
}

fn set_lambda(scene: &mut Scene, noise: f64, width: f64) {
    let lambda = match penalty_norm(scene) {
        Norm::L1 => 2.0 * noise * noise / width,
        Norm::L2 => (noise / width).powi(2),
    };
    if width.is_finite() {
        scene.set_parameter(Parameter::Lambda, round_to(lambda, 4));
    }
}

fn with_shared_parts(content: PanelContent, scene: &Scene, sigma: f64) -> PanelContent {
    let (tau, size) = (width(scene, sigma), spread(scene));
    let (label, rule, formula) = match penalty_norm(scene) {
        Norm::L1 => (t!("priors-laplace-prior-t"), "2σ²/t", formulas::LAPLACE_PRIOR),
        Norm::L2 => (t!("priors-gaussian-prior"), "σ²/τ²", formulas::GAUSSIAN_PRIOR),
    };
    let note = if lambda(scene) > 0.0 {
        format!("λ = {rule} = {}", short(lambda(scene)))
    } else {
        t!("priors-prior-flat-until").into()
    };
    let scale = SliderScale::logarithmic(1e-3 * size, 1e5 * size).accepting(ACCEPTED.0, ACCEPTED.1);
    let shown = if lambda(scene) > 0.0 { round_to(tau.min(1e300), 4) } else { round_to(1e5 * size, 1) };
    // The scene may have been edited since this was drawn.
    let noise_now = move |scene: &Scene| scene.given_noise().unwrap_or(sigma);
    let set_noise = move |scene: &mut Scene, new: f64| {
        let tau = width(scene, noise_now(scene));
        scene.assume_noise(new);
        set_lambda(scene, new, tau);
    };
    let set_width = move |scene: &mut Scene, new: f64| {
        let sigma = noise_now(scene);
        // An estimated σ would move with λ, so it is written down, unless a lock forbids that.
        if !scene.view.brief.locks(ControlId::AssumedNoise) {
            scene.assume_noise(sigma);
        }
        set_lambda(scene, sigma, new);
    };
    let controls = vec![
        noise::slider(scene, sigma, set_noise),
        Control::slider("prior-width", label, scale, shown, always(set_width)).noted(note),
    ];
    content
        .with_controls(controls)
        .formula(formula, &[sigma, tau, lambda(scene)])
        .explained(t!("priors-mle-peak-likelihood"))
}

fn product(context: &Context) -> BuildResult {
    let (scene, pair) = (context.scene, context.scene.coefficient_pair());
    let unpenalised = context.ask_of(Summarise, &scene.model.with(Parameter::Lambda, 0.0));
    let sigma = noise::assumed(context);
    let (landscape, summary, sigma) = (context.ask(ProfileObjective { pair, trial: None })?, unpenalised?, sigma?);
    let (unpenalised, has_mle) = (summary.coefficients()?, summary.is_unique());
    let (map, mle) = (landscape.solution, pair.map(|j| unpenalised.values[j]));
    let reach = (2.0 * sigma / landscape.ridge_quadratic.curvatures[1].sqrt())
        .min(2.0 * width(scene, sigma))
        .min(2.0 * norm(&map).max(sigma));
    let mut shown =
        vec![[0.5 * reach; 2], [-0.5 * reach; 2], map.map(|value| value + reach), map.map(|value| value - reach)];
    let shows_mle = has_mle && norm(&mle) < 4.0 * norm(&map).max(reach);
    if shows_mle {
        shown.extend([-0.5, 0.5].map(|side| mle.map(|value| value + side * reach)));
    }
    let viewport = Viewport::around(&shown);

    // Both axes have one scale, so that a round prior looks round, and the plot then shows more than the window.
    let [xs, ys] = [(0, 3.6, 150), (1, 3.0, 125)].map(|(axis, overhang, cells)| {
        let (low, high) = Viewport { half: overhang * viewport.half, ..viewport }.range(axis);
        linear_grid(low, high, cells)
    });
    let places = Points::grid(&xs, &ys);
    let misfit = places.map(&|at| landscape.quadratic.rise([at[0], at[1]]));
    let (kind, strength, variance) = (penalty_norm(scene), lambda(scene), sigma.powi(2));
    let cost = |value: f64| kind.penalty(strength, &[value]);
    let penalty = places.map(&|at| {
        at.iter().zip(landscape.penalised).filter(|(_, penalised)| *penalised).map(|(&value, _)| cost(value)).sum()
    });
    let both = misfit.iter().zip(&penalty).map(|(misfit, penalty)| misfit + penalty).collect();
    let factors = [
        (t!("priors-likelihood"), t!("priors-likelihood"), misfit, Colour::Fit),
        (t!("priors-times-prior"), t!("priors-prior-factor"), penalty, Colour::Penalty),
        (t!("priors-proportional-posterior"), t!("priors-posterior-factor"), both, Colour::Truth),
    ];
    let (mut content, mut blank) = (PanelContent::default(), None);
    for (caption, factor, criterion, colour) in factors {
        let least = extent(&criterion).map_or(0.0, |(least, _)| least);
        let density = Grid::new(&xs, &ys, criterion).map(&|value| (-0.5 * (value - least) / variance).exp());
        if density.within(viewport.range(0), viewport.range(1)).iter().filter(|&&height| height > 0.1).count() < 4 {
            // The window is drawn round the peaks of the other two.
            let is_elsewhere = colour == Colour::Fit && !viewport.meets(&landscape.quadratic, 4.6 * variance);
            blank = blank.or(Some(Claim::Blank { factor, is_elsewhere }));
        }
        let outlines = [-0.5f64, -2.0].map(|exponent| density.contour(exponent.exp())).concat();
        let mut marks =
            vec![Mark::heat(Heat::smooth(density, None), colour).faint(0.6), Mark::path(outlines, colour).width(0.9)];
        marks.extend(shows_mle.then(|| Mark::dots(&[mle], 3.5, Colour::Text).hollow().named(label!("priors-mle"))));
        marks.extend((colour == Colour::Truth).then(|| {
            Mark::dots(&[map], 3.2, Colour::Text).named(if has_mle || strength > 0.0 {
                t!("priors-map")
            } else {
                t!("priors-fit")
            })
        }));
        let mut figure = Figure { caption: caption.into(), ..viewport.figure(pair, marks) };
        if !context.is_enlarged && (Panel::beside(scene).len() > 1 || colour != Colour::Truth) {
            (figure.x, figure.y) = (Axis::hidden(viewport.range(0)), Axis::hidden(viewport.range(1)));
        }
        content.plots.push(figure.into());
    }
    let is_off_peak = norm(&difference(&mle, &landscape.quadratic.centre)) > 0.04 * viewport.half;
    let [mle, map] = [mle, map].map(|[x, y]| format!("({}{}{})", short(x), separator(), short(y)));
    if !has_mle {
        let rest = match lambda(scene) > 0.0 {
            true if !kind.is_quadratic() => {
                t!("priors-penalised-fit-peak", map)
            }
            true => t!("priors-prior-posterior-peaks", map),
            false => t!("priors-flat-prior-posterior").into(),
        };
        return Ok(with_shared_parts(
            content.claiming([Claim::NoSingleMle]).saying(&rest).claiming(blank),
            scene,
            sigma,
        ));
    }
    content.sentence = match lambda(scene) > 0.0 {
        true => t!("priors-prior-pulls-from", first = beta(pair[0]), second = beta(pair[1]), mle, map),
        false => t!("priors-flat-prior-map", mle),
    };
    if !shows_mle {
        content = content.saying(t!("priors-mle-too-far"));
    } else if is_off_peak && lambda(scene) > 0.0 {
        content = content.saying(t!("priors-other-coefficients-keep"));
    }
    Ok(with_shared_parts(content.claiming(blank), scene, sigma))
}

fn noise_around(context: &Context) -> BuildResult {
    let (scene, sigma) = (context.scene, noise::assumed(context)?);
    let residuals = &context.ask(Summarise)?.regression()?.residuals;
    let within = residuals.iter().filter(|residual| residual.abs() <= sigma).count() as f64 / residuals.len() as f64;
    let sentence = t!("priors-model-says-y", sigma = short(sigma), within = percent(within));
    if !scene.has_curve() {
        return Ok(with_shared_parts(PanelContent { sentence, ..PanelContent::default() }, scene, sigma));
    }
    let (low, high) = context.frame.x;
    let stations = linear_grid(low + 0.08 * (high - low), high - 0.16 * (high - low), 5);
    let (centres, curve) =
        (context.ask(Predict(Points::on_line(stations.clone())))?, context.ask(Predict(context.along()))?);
    let band = Mark::band(&context.xs(), &each(&curve, |y| y - sigma), &each(&curve, |y| y + sigma), Colour::Fit)
        .faint(0.1)
        .named(label!("priors-noise-band"));
    let mut marks = vec![band, context.trace(&curve, Colour::Fit).named(label!("priors-fit-legend"))];
    for (x, y) in stations.iter().zip(centres.iter()) {
        let bell: Vec<Xy> = linear_grid(-3.2, 3.2, 41)
            .iter()
            .map(|z| [x + 0.09 * (high - low) * (-0.5 * z * z).exp(), y + sigma * z])
            .collect();
        marks.extend([
            Mark::area(bell.clone(), Colour::Trial).faint(0.25),
            Mark::path(bell, Colour::Trial).width(1.2).named(label!("priors-density-y")),
        ]);
    }
    Ok(with_shared_parts(PanelContent::plot(context.among_points(marks), sentence), scene, sigma))
}

fn places(context: &Context) -> Result<Vec<f64>, NoAnswer> {
    if lambda(context.scene) == 0.0 {
        return Err(nothing(fault!("priors-these-curves-need")));
    }
    Ok(linear_grid(context.frame.x.0, context.frame.x.1, 161))
}

fn prior(context: &Context) -> BuildResult {
    let (scene, xs, sigma) = (context.scene, places(context)?, noise::assumed(context)?);
    let drawn =
        context.ask(DrawPrior { noise: sigma, seed: scene.resampling.seed, at: Points::on_line(xs.clone()) })?;
    let mut figure =
        context.among_points(how_sure_is_the_fit::samples(&xs, &drawn, Colour::Penalty, t!("priors-drawn-from-prior")));
    let all = drawn.concat();
    figure.y = Axis::linear(
        &figure.y.title,
        (quantile(&all, 0.05).min(context.frame.y.0), quantile(&all, 0.95).max(context.frame.y.1)),
    );
    let sentence = t!("priors-what-model-expects", width = short(width(scene, sigma)));
    Ok(with_shared_parts(PanelContent::plot(figure, sentence), scene, sigma))
}

fn posterior(context: &Context) -> BuildResult {
    let (xs, sigma) = (places(context)?, noise::assumed(context)?);
    let at = Points::on_line(xs.clone());
    let ([band, _], drawn) = (
        how_sure_is_the_fit::posterior_bands(context, &xs, &at, sigma)?,
        how_sure_is_the_fit::posterior_curves(context, &at, sigma)?,
    );
    let band = band.named(label!("priors-credible-band"));
    let marks = [
        vec![band.clone()],
        how_sure_is_the_fit::samples(&xs, &drawn, Colour::Truth, t!("priors-drawn")),
        vec![Mark::line(&xs, &context.ask(Predict(at))?, Colour::Fit).width(2.25).named(label!("priors-map"))],
    ];
    let sentence = t!("priors-curves-stay-plausible");
    Ok(with_shared_parts(
        PanelContent::plot(context.among_points(marks.concat()), sentence.into()).with_overlay(vec![band]),
        context.scene,
        sigma,
    ))
}
