//! A regression's error, split into squared bias, variance and noise.

use super::cross_validation;
use super::resampling;
use super::votes;
use crate::prelude::*;
use fitscope_analysis::bias_variance::{BiasVariance, ResampleFits, ResampledFits, Tradeoff, TradeoffStep};
use fitscope_analysis::resampling::TruthSource;
use fitscope_analysis::validation::{comparable, rounding_floor};
use fitscope_model::Sweep;
use fitscope_words::{Label, label, t};

pub const STEPS: usize = 40;

pub static PANEL: Panel = Panel {
    name: "bias-variance",
    title: |_| t!("bias-and-variance-bias-variance"),
    shows: label!("bias-and-variance-error-new-data"),
    to_try: label!("bias-and-variance-drag-marker-watch"),
    topic: Topic::Choosing,
    applies: |_| true,
    tabs: |scene| {
        let mut tabs = vec![
            Tab::new(
                "trade-off",
                t!("bias-and-variance-trade-off"),
                if scene.classifies() { later!(votes::trade_off) } else { trade_off },
            )
            .sampling(),
        ];
        if scene.has_curve() {
            tabs.extend([
                Tab::new("fits", t!("bias-and-variance-fits"), later!(fits)).sampling(),
                Tab::new("along-x", t!("bias-and-variance-along-x"), later!(along_x)).sampling(),
            ]);
        } else if scene.classifies() && matches!(DataPlot::of(scene), DataPlot::Map(_)) {
            tabs.push(Tab::new("fits", t!("bias-and-variance-boundaries"), later!(votes::boundaries)).sampling());
        }
        tabs
    },
    options: |scene| [sweeps::against(scene), resampling::options(scene)].concat(),
};

/// Squared bias, variance, and their sum with the noise. A resampled squared bias can dip below zero by chance.
pub(super) fn curves(parts: &[[f64; 2]], noise: f64) -> [Vec<f64>; 3] {
    let bias = each(parts, |part| if part[0] < 0.0 { 0.0 } else { part[0] });
    let total = bias.iter().zip(parts).map(|(bias, part)| bias + part[1] + noise * noise).collect();
    [bias, each(parts, |part| part[1]), total]
}

/// The chosen parts at each step, but for the steps that cannot be compared with the others.
pub(super) fn comparable_parts(steps: &[TradeoffStep], parts: fn(&TradeoffStep) -> [f64; 2]) -> Vec<[f64; 2]> {
    let gaps: Vec<usize> = steps.iter().map(|step| step.gaps).collect();
    let variances = comparable(&each(steps, |step| step.best[1]), &gaps);
    steps
        .iter()
        .zip(variances)
        .map(|(step, variance)| if variance.is_nan() { [f64::NAN; 2] } else { parts(step) })
        .collect()
}

const LOOKS: [(Colour, Dash, Label); 3] = [
    (Colour::Bias, Dash::Dashed, label!("bias-and-variance-bias-legend")),
    (Colour::Variance, Dash::Solid, label!("bias-and-variance-variance-legend")),
    (Colour::Text, Dash::Solid, label!("bias-and-variance-sum-legend")),
];

fn lines(xs: &[f64], best: &[Vec<f64>; 3], noise: f64) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (values, (colour, dash, name)) in best.iter().zip(LOOKS) {
        marks.push(
            Mark::line(xs, values, colour)
                .dash(dash)
                .width(if colour == Colour::Text { 2.25 } else { 1.6 })
                .with_arrows()
                .named(name),
        );
    }
    marks.extend(noise.is_finite().then(|| {
        Mark::level(noise * noise, Colour::Muted).dotted().width(1.25).named(label!("bias-and-variance-noise"))
    }));
    marks
}

/// Resampled values, to lay on exact lines.
fn rings(xs: &[f64], resampled: &[Vec<f64>; 3], stride: usize) -> Vec<Mark> {
    let ring = |(values, (colour, ..)): (&Vec<f64>, (Colour, Dash, Label))| {
        let places: Vec<Xy> = pairs(xs, values).into_iter().step_by(stride).collect();
        Mark::dots(&places, 1.9, colour).hollow().width(0.9).named(label!("bias-and-variance-resampled"))
    };
    resampled.iter().zip(LOOKS).map(ring).collect()
}

/// High enough for the U and the least test error. Rounding, below `floor`, is not magnified into a shape.
fn error_axis([_, variance, total]: &[Vec<f64>; 3], share: f64, held_out: &[f64], floor: f64) -> Axis {
    let top = match extent(total) {
        Some((_, most)) => most.min(4.5 * quantile(total, share)).max(1e-3 * quantile(total, 0.5).min(most)),
        None => largest(&finite(variance)).min(4.0 * quantile(variance, 0.5)),
    };
    let top = extent(held_out).map_or(top, |(least, most)| top.max(most.min(1.5 * least)));
    Axis::linear(t!("bias-and-variance-squared-error"), (0.0, if top > floor { top } else { 1.0 })).padded(0.02, 0.16)
}

fn split(scene: &Scene, spread: &ResampledFits) -> String {
    let [bias, variance, total] = curves(&[spread.parts.best().averages()], spread.noise).map(|values| values[0]);
    let (name, floor) = (resampling::named(scene), rounding_floor(&scene.data));
    let source =
        if scene.tests_at_rows() { t!("bias-and-variance-these-rows-inputs", source = name) } else { name.into() };
    if !variance.is_finite() {
        return t!("bias-and-variance-setting-too-few", source);
    }
    match scene.truth_source() {
        TruthSource::Bootstrap => t!("bias-and-variance-variance", source, variance = short(variance)),
        TruthSource::Known | TruthSource::Estimated => {
            let [bias, variance, noise, total] = [bias, variance, spread.noise.powi(2), total]
                .map(|value| significant(if value > floor { value } else { 0.0 }, 2));
            t!("bias-and-variance-bias-variance-noise", source, bias, variance, noise, total)
        }
    }
}

fn explained(content: PanelContent, scene: &Scene, spread: &ResampledFits) -> PanelContent {
    let content = content
        .claiming(resampling::mismatch(&scene.resamples(), spread, &scene.data))
        .saying(resampling::caveat(scene));
    let [bias, variance, total] = curves(&[spread.parts.best().averages()], spread.noise).map(|values| values[0]);
    let content = content
        .formula(formulas::DECOMPOSITION, &[bias, variance, spread.noise.powi(2), total])
        .explained(resampling::described(scene));
    let places = if scene.has_curve() {
        t!("bias-and-variance-averages-over-range")
    } else if scene.test_inputs().is_some() {
        t!("bias-and-variance-averages-over-new")
    } else {
        t!("bias-and-variance-averages-over-your")
    };
    match spread.parts.is_exact() {
        true => content.formula(formulas::EXACT_PARTS, &[]).explained(t!("bias-and-variance-lines-numbers-exact")),
        false => content.explained(t!("bias-and-variance-these-values-come")),
    }
    .explained(places)
}

fn trade_off(context: &Context) -> BuildResult {
    let (scene, resampling) = (context.scene, context.scene.resamples());
    let sweep = scene.sweep(scene.swept_parameter(), STEPS);
    let ask = |model: &Model, sweep: &Sweep| context.ask_of(Tradeoff(resampling.clone(), sweep.clone()), model);
    let (spread, tradeoff) = (context.ask(ResampleFits(resampling.clone())), ask(&scene.model, &sweep));
    // A penalty flattens the U over degree, so the curve without it is drawn too.
    let is_flattened = sweep.parameter == Parameter::Degree
        && scene.model.offers().coefficients
        && scene.model.get(Parameter::Lambda) > Some(0.0);
    let unpenalised = is_flattened.then(|| ask(&scene.model.with(Parameter::Lambda, 0.0), &sweep));
    let held_out = cross_validation::test_errors(context, &sweep);
    let (spread, tradeoff, held_out) = (spread?, tradeoff?, held_out?);
    if let Some(pole) = &spread.pole {
        return Ok(PanelContent::caution("").claiming([Claim::HasPole(pole.clone())]));
    }

    let (own, noise, floor) = (spread.parts.as_step(), tradeoff.noise, rounding_floor(&scene.data));
    let swept = Swept::new(scene, &sweep, tradeoff.steps.clone(), &|_| Some(own));
    let best = curves(&comparable_parts(&swept.steps, |step| step.best), noise);
    let mut marks = lines(&swept.places, &best, noise);
    if own.is_exact {
        let resampled = curves(&comparable_parts(&tradeoff.steps, |step| step.resampled), noise);
        marks.extend(rings(&sweep.values, &resampled, if sweep.values.len() > 31 { 2 } else { 1 }));
    }
    if let Some(unpenalised) = unpenalised {
        let [.., total] = curves(&comparable_parts(&unpenalised?.steps, |step| step.best), noise);
        marks.insert(
            0,
            Mark::line(&sweep.values, &total, Colour::Penalty)
                .dotted()
                .with_arrows()
                .named(label!("bias-and-variance-sum")),
        );
    }
    marks.extend(cross_validation::test_mark(&held_out, Colour::Trial));
    let least =
        swept.least(&best[2], floor).map(|step| Claim::LeastExpectedError(sweep.parameter, swept.settings[step]));
    let on_test_rows = held_out.on_grid(&held_out.each(|step| step.held_out));
    let y = error_axis(&best.each_ref().map(|values| swept.on_grid(values)), 0.0, &on_test_rows, floor);
    let (content, gap) = (PanelContent::of(sweeps::plot(scene, &sweep, y, marks)), Gap::of(&scene.model));
    let content = if swept.steps.iter().any(|step| step.gaps < own.gaps) {
        let share = own.gaps as f64 / spread.places.len() as f64;
        content.saying(&resampling::stated(scene)).claiming([Claim::NoSumHere(share, gap)]).claiming(least)
    } else {
        content
            .saying(&split(scene, &spread))
            .claiming(least)
            .claiming((own.gaps > 0).then_some(Claim::PlacesLeftOut(gap)))
    };
    let content = if held_out.steps.is_empty() { content } else { content.explained(resampling::ONE_FIT.text()) };
    Ok(explained(content, scene, &spread))
}

fn fits(context: &Context) -> BuildResult {
    let (scene, spread) = (context.scene, context.ask(ResampleFits(context.scene.resamples()))?);
    let (xs, count) = (spread.places.values(), spread.curves.len());
    let mut marks = Vec::new();
    for (index, curve) in spread.curves.iter().enumerate() {
        let colour = if count <= 3 { Colour::Series(2 * index + 1) } else { Colour::Variance };
        if let Some(data) = spread.datasets.get(index).filter(|_| count <= 3) {
            marks.push(Mark::dots(&pairs(data.x().values(), data.y()), 2.0, colour));
        }
        marks.push(
            Mark::line(xs, curve, colour)
                .width(1.0)
                .faint((2.0 / (count as f64).sqrt()).min(1.0))
                .named(&t!("bias-and-variance-fit-count", count)),
        );
    }
    marks.push(
        Mark::line(xs, &spread.parts.resampled.mean, Colour::Bias)
            .width(2.25)
            .named(label!("bias-and-variance-their-mean")),
    );
    marks.push(resampling::named_truth(
        Mark::line(xs, &spread.truth, Colour::Truth).dashed().width(2.0),
        &scene.resamples(),
    ));
    let sentence = match scene.truth_source() {
        TruthSource::Bootstrap if spread.pole.is_some() => resampling::stated(scene),
        TruthSource::Bootstrap => split(scene, &spread),
        TruthSource::Known | TruthSource::Estimated => t!(
            "bias-and-variance-noise-spread-fits",
            source = resampling::named(scene),
            noise = significant(spread.noise, 2)
        ),
    };
    Ok(explained(PanelContent::plot(crate::data_plot::figure(scene, context.frame, marks), sentence), scene, &spread))
}

fn along_x(context: &Context) -> BuildResult {
    let (scene, spread) = (context.scene, context.ask(ResampleFits(context.scene.resamples()))?);
    let (xs, parts) = (spread.places.values(), &spread.parts);
    let along = |parts: &BiasVariance| {
        let known = |(&bias, &is_guessed): (&f64, &bool)| if is_guessed { f64::NAN } else { bias };
        let bias: Vec<f64> = parts.bias_squared.iter().zip(&spread.is_guessed).map(known).collect();
        curves(&pairs(&bias, &parts.variance), spread.noise)
    };
    let best = along(parts.best());
    let mut marks = lines(xs, &best, spread.noise);
    if parts.is_exact() {
        marks.extend(rings(xs, &along(&parts.resampled), 5));
    }
    let step = (xs[1] - xs[0]).max(f64::MIN_POSITIVE);
    let peak = |part: Part, values: &[f64]| {
        let at = position_of_max(values)?;
        let height = if values[at] <= rounding_floor(&scene.data) { 0.0 } else { values[at] };
        Some(Claim::Shape(AboutShape::Peak { part, height, x: xs[at], resolution: step }))
    };
    let figure = Figure::new(context.input_axis(), error_axis(&best, 0.6, &[], rounding_floor(&scene.data)), marks);
    let content = PanelContent::plot(figure, resampling::stated(scene));
    let content = match &spread.pole {
        Some(pole) => content.claiming([Claim::HasPole(pole.clone())]),
        None => content.claiming(peak(Part::Variance, &best[1])).claiming(peak(Part::Bias, &best[0])),
    };
    let gaps = if spread.is_guessed.contains(&true) { t!("bias-and-variance-far-from-every") } else { "" };
    Ok(explained(content.saying(gaps), scene, &spread))
}
