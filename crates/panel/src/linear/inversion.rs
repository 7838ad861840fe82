//! Why AᵀA is not inverted: lost digits, jumping coefficients, and features that do better.

use super::beta;
use crate::penalty::conditioning;
use crate::prelude::*;
use fitscope_analysis::inversion::{CountDigits, Invert, method_names};
use fitscope_model::features::Family;
use fitscope_model::scaling::Scale;
use fitscope_model::{Intercept, Matrix};
use fitscope_numeric::random::{Purpose, Random};
use fitscope_words::{fault, label, t};
use std::rc::Rc;

const NUDGES: Setting<usize> = Setting::whole("nudges", 0, (0, (1 << 20) - 1));
const LOOKS: [(Colour, Dash); 3] =
    [(Colour::Bias, Dash::Solid), (Colour::Trial, Dash::Dashed), (Colour::Text, Dash::Dotted)];

pub static PANEL: Panel = Panel {
    name: "inversion",
    title: |_| t!("inversion-why-not-invert"),
    shows: label!("inversion-how-rounding-spoils"),
    to_try: label!("inversion-raise-degree-watch"),
    topic: Topic::Solving,
    applies: super::has_normal_equations,
    tabs: |scene| {
        let tabs = [
            (scene.has_curve(), Tab::new("curves", t!("inversion-curves"), later!(curves))),
            (
                scene.model.get(Parameter::Degree).is_some(),
                Tab::new("digits", t!("inversion-digits"), later!(digits)).sampling(),
            ),
            (true, Tab::new("nudge", t!("inversion-nudge"), later!(nudge))),
            (scene.has_curve(), Tab::new("bases", t!("inversion-better-features"), later!(bases)).sampling()),
        ];
        tabs.into_iter().filter(|(applies, _)| *applies).map(|(_, tab)| tab).collect()
    },
    options: |_| Vec::new(),
};

fn explained(content: PanelContent) -> PanelContent {
    content.formula(formulas::INVERSE, &[]).explained(t!("inversion-forming-squares-condition"))
}

fn curves(context: &Context) -> BuildResult {
    if !context.ask(Summarise)?.is_unique() {
        return Err(nothing(fault!("inversion-singular-so-no")));
    }
    let attempts = context.ask(Invert(context.along()))?;
    let mut marks = vec![
        context
            .curve(&context.scene.model, Colour::Fit)?
            .width(5.0)
            .faint(0.35)
            .named(label!("inversion-right-answer")),
    ];
    for (((curve, _), (colour, dash)), name) in attempts.iter().zip(LOOKS).zip(method_names()) {
        marks.push(context.trace(curve, colour).dash(dash).width(1.5).named(name));
    }
    let [single, double, qr] = [0, 1, 2].map(|method| with_decimal_mark(&format!("{:.1}", attempts[method].1)));
    let sentence = t!("inversion-correct-digits-inverse", single, double, qr);
    Ok(explained(PanelContent::plot(context.among_points(marks), sentence)))
}

fn digits(context: &Context) -> BuildResult {
    let (scene, sweep) = (context.scene, context.scene.sweep(Parameter::Degree, 0));
    let (summary, counts) = (context.ask(Summarise), context.ask(CountDigits(sweep.clone())));
    let (_, counts) = (summary?, counts?);
    if counts.iter().skip(1).all(|digits| digits[0].is_nan()) {
        return Err(nothing(fault!("inversion-singular-every-degree")));
    }
    let line = |method: usize| {
        let (colour, dash) = LOOKS[method];
        Mark::line(&sweep.values, &each(&counts, |digits| digits[method]), colour)
            .dash(dash)
            .named(method_names()[method])
    };
    let kept = |method: usize| match counts.iter().position(|digits| digits[method] < 1.0) {
        Some(step) => DigitsKept::NoneFrom(sweep.values[step] as usize),
        None => {
            DigitsKept::AtLeast(extent(&each(&counts, |digits| digits[method])).map_or(0, |(least, _)| least as usize))
        }
    };
    // A gap can also be a degree at which the numbers overflow.
    let last = counts.iter().rposition(|digits| !digits[0].is_nan()).unwrap_or(0);
    let singular = match sweep
        .values
        .get(last + 1)
        .map(|&next| (next, context.ask_of(Summarise, &scene.model.with(Parameter::Degree, next))))
    {
        Some((_, Err(NoAnswer::Waiting))) => return Err(NoAnswer::Waiting),
        Some((degree, Ok(summary))) if !summary.is_unique() => Some(Claim::Singular(Some(degree as usize))),
        _ => None,
    };
    let claim = Conditioning::Digits { up_to: sweep.values[last] as usize, kept: [0, 1, 2].map(kept) };
    let y = Axis::whole(t!("inversion-correct-digits"), (0.0, 16.0)).padded(0.03, 0.14);
    Ok(explained(
        PanelContent::of(sweeps::plot(scene, &sweep, y, (0..3).map(line).collect()))
            .claiming([Claim::Conditioning(claim)])
            .claiming(singular),
    ))
}

fn nudge(context: &Context) -> BuildResult {
    let scene = context.scene;
    let count = scene.view.get(NUDGES);
    let size = Some(0.01 * deviation(scene.data.y())).filter(|&size| size > 0.0).unwrap_or(0.01);
    let mut random = Random::numbered(scene.resampling.seed, Purpose::Nudge, count);
    let nudged = Rc::new(scene.data.with_targets(scene.data.y().iter().map(|y| y + size * random.normal()).collect()));
    let jumps = |lambda: f64| -> Result<Vec<f64>, NoAnswer> {
        let model = scene.model.with(Parameter::Lambda, lambda);
        let (before, after) = (context.ask_of(Summarise, &model), context.runner.ask(Summarise, &model, &nudged));
        Ok(each(
            &difference(&after?.coefficients()?.values, &before?.coefficients()?.values)[scene.coefficient_numbers()],
            |jump| jump.abs(),
        ))
    };
    let lambda = scene.model.get(Parameter::Lambda).filter(|&lambda| lambda > 0.0).unwrap_or(0.01);
    let (free, held) = (jumps(0.0), jumps(lambda));
    let (free, held) = (free?, held?);
    let positions = linear_grid(0.0, free.len() as f64 - 1.0, free.len());
    let dots = |jumps: &[f64], radius: f64, colour: Colour| {
        let dot = |(at, j): (Xy, usize)| Dot { at, radius, tag: Some(Tag::Coefficient(j)) };
        Mark::sized(pairs(&positions, jumps).into_iter().zip(scene.coefficient_numbers()).map(dot).collect(), colour)
    };
    let marks = vec![
        Mark::level(size, Colour::Muted).dotted().width(1.25).named(label!("inversion-size-nudge")),
        Mark::stems(&positions, &free, &held, Colour::Muted).width(0.75).faint(0.5),
        dots(&free, 4.0, Colour::Text).hollow().named(label!("inversion-without")),
        dots(&held, 2.8, Colour::Penalty).named(&t!("inversion-with", lambda = short(lambda))),
    ];
    let y = Axis::log(t!("inversion-jump-coefficient"), positive_extent(&[&free[..], &held, &[size]].concat()))
        .padded(0.08, 0.08);
    let [without, with] = [&free, &held].map(|jumps| significant(norm(jumps), 2));
    let sentence = t!("inversion-nudging-each-y", size = significant(size, 1), without, with, lambda = short(lambda));
    let again = Control::button("nudge", t!("inversion-nudge-data"), Edit::setting(NUDGES, (count + 1) % (1 << 20)));
    let content = PanelContent::plot(
        Figure::new(Axis::named("", scene.coefficient_numbers().map(beta).collect()), y, marks),
        sentence,
    );
    let is_unique = context.ask_of(Summarise, &scene.model.with(Parameter::Lambda, 0.0))?.is_unique();
    Ok(content
        .claiming((!is_unique).then_some(Claim::Singular(None)))
        .with_controls(vec![again])
        .explained(t!("inversion-each-press-adds")))
}

fn bases(context: &Context) -> BuildResult {
    let kappas = |family: Family, scale: Scale| {
        let matrix = Matrix::Design { scale, features: family.of_degree(1), intercept: Intercept::Penalized };
        conditioning::by_degree_of(context, &matrix, &[0.0]).map(|mut all| all.remove(0))
    };
    let all = [
        kappas(Family::Powers, Scale::None),
        kappas(Family::Powers, Scale::Inputs),
        kappas(Family::Legendre, Scale::None),
    ];
    let all = all.into_iter().collect::<Result<Vec<_>, _>>()?;
    let lines: Vec<_> = (0..3)
        .map(|k| {
            (
                &all[k][..],
                LOOKS[k].0,
                LOOKS[k].1,
                [t!("inversion-raw-powers"), t!("inversion-scaled-inputs"), t!("inversion-legendre")][k],
            )
        })
        .collect();
    let last_finite = all[0].iter().rposition(|kappa| kappa.is_finite()).unwrap_or(0);
    let degree =
        context.scene.model.get(Parameter::Degree).map_or(last_finite, |degree| last_finite.min(degree as usize));
    let [raw, scaled, legendre] = [0, 1, 2].map(|k| significant(all[k][degree], 2));
    let sentence = t!("inversion-degree-raw-powers", degree, raw, scaled, legendre);
    Ok(PanelContent::plot(conditioning::kappa_plot(context.scene, &lines), sentence)
        .explained(t!("inversion-all-three-can")))
}
