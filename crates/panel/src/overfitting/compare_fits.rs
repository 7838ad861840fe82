//! Pinned fits side by side.

use crate::fit::verdict::{named_left_out, no_left_out};
use crate::prelude::*;
use fitscope_analysis::left_out::LeaveOneOut;
use fitscope_analysis::match_df::MatchDf;
use fitscope_analysis::validation::ScoreModel;
use fitscope_model::LeftOutRoute;
use fitscope_results::nested::{LETTERS, NOW, nested_tests};
use fitscope_scene::control::Widget;
use fitscope_scene::controls::sections;
use fitscope_scene::limits::MAX_PINS;
use fitscope_words::{fault, headed, label, listed, t};

const LOOKS: [(Colour, Dash); MAX_PINS] = [
    (Colour::Trial, Dash::Solid),
    (Colour::Penalty, Dash::Dashed),
    (Colour::Bias, Dash::Dotted),
    (Colour::Muted, Dash::Solid),
];

pub static PANEL: Panel = Panel {
    name: "compare",
    title: |_| t!("compare-fits-compare-fits"),
    shows: label!("compare-fits-several-models-same"),
    to_try: label!("compare-fits-pin-fit-then"),
    topic: Topic::Choosing,
    applies: |_| true,
    tabs: |_| vec![Tab::new("compare", t!("compare-fits-compare"), later!(build))],
    options: |_| Vec::new(),
};

fn parts(scene: &Scene, model: &Model) -> Vec<String> {
    let settings =
        model.parameters().into_iter().map(|parameter| sweeps::stated(parameter, scene.in_force(model, parameter)));
    [model.method().description()].into_iter().chain(settings).collect()
}

pub fn described(scene: &Scene, model: &Model) -> String {
    listed(parts(scene, model))
}

/// Each of the model's controls that is not a button, as "label: value".
fn settings(scene: &Scene, model: &Model) -> Vec<String> {
    let [section, _] = sections(&Scene { model: model.clone(), generator: None, ..scene.clone() });
    let stated = |control: Control| {
        let value = match control.widget {
            Widget::Slider { value, .. } | Widget::Number { value } => typeset(&typable(value)),
            Widget::Menu { options, selected } | Widget::Segments { options, selected } => {
                options.into_iter().find(|(key, _)| *key == selected)?.1
            }
            Widget::Toggle { on } => if on { t!("compare-fits-on") } else { t!("compare-fits-off") }.into(),
            Widget::Text { value, .. } => value.lines().collect::<Vec<_>>().join(", "),
            Widget::Button | Widget::Ticks { .. } => return None,
        };
        Some(t!("compare-fits-setting", label = control.label, value))
    };
    section.main.into_iter().chain(section.advanced).filter_map(stated).collect()
}

/// The model's description, with each setting that tells it from another of the same description.
fn label(scene: &Scene, model: &Model, is_brief: bool) -> String {
    let all = || scene.pins.iter().chain([&scene.model]);
    let others: Vec<Vec<String>> = all()
        .filter(|other| *other != model && described(scene, other) == described(scene, model))
        .map(|twin| settings(scene, twin))
        .collect();
    let own = if others.is_empty() { Vec::new() } else { settings(scene, model) };
    let differing = own.into_iter().filter(|setting| others.iter().any(|other| !other.contains(setting)));
    // Where there is little room, what all the fits share is left out.
    let is_shared = |part: &String| is_brief && all().all(|other| parts(scene, other).contains(part));
    let short: Vec<String> = parts(scene, model).into_iter().filter(|part| !is_shared(part)).collect();
    [if short.is_empty() { described(scene, model) } else { listed(short) }]
        .into_iter()
        .chain(differing)
        .collect::<Vec<_>>()
        .join("; ")
}

/// The table's columns for this scene, each with its place among a fit's numbers.
fn columns(context: &Context) -> Result<Vec<(String, usize)>, NoAnswer> {
    let scene = context.scene;
    let (regresses, folded) = (!scene.classifies(), t!("cross-validation-fold", folds = scene.folds()));
    let mut left_out = String::from(t!("compare-fits-leave-one-out"));
    let may_be_approximate = |model: &&Model| LeftOutRoute::of(model, &scene.data) == LeftOutRoute::Approximate;
    for model in scene.pins.iter().chain([&scene.model]).filter(may_be_approximate) {
        let summary = optional(context.ask_of(Summarise, model))?;
        if summary.is_some_and(|summary| summary.regression().is_ok_and(|own| own.is_loocv_approximate)) {
            left_out = named_left_out(&left_out, scene, model);
            break;
        }
    }
    let all = [
        (t!("compare-fits-df"), regresses),
        (t!("compare-fits-training"), true),
        (&left_out, regresses),
        (&folded, !regresses),
        (t!("compare-fits-test"), scene.data.test().is_some()),
        (super::resampling::test_name(scene), regresses && scene.truth.is_some()),
    ];
    Ok(all
        .into_iter()
        .zip(0..)
        .filter(|((_, is_shown), _)| *is_shown)
        .map(|((name, _), place)| (name.into(), place))
        .collect())
}

/// A regression's curve, or a classifier's boundary.
fn outline(context: &Context, model: &Model, colour: Colour) -> Result<Mark, NoAnswer> {
    match (context.scene.classifies(), context.data_plot) {
        (_, DataPlot::Groups(groups)) => {
            let lines = context.group_lines(model, groups)?.into_iter().flat_map(|line| {
                let Geometry::Line(path) = line.geometry else { return Vec::new() };
                [path, vec![BREAK]].concat()
            });
            Ok(Mark::path(lines.collect(), colour))
        }
        (true, DataPlot::Map(inputs)) => {
            Ok(Mark::path(context.surface(model, inputs)?.contour(0.0), colour).width(2.0))
        }
        (true, DataPlot::Curve | DataPlot::None) => {
            Ok(context.crossings(&context.ask_of(Predict(context.along()), model)?, 0.0, colour))
        }
        (false, _) => context.curve(model, colour),
    }
}

/// A pinned fit keeps its letter in every language.
fn shown_name(name: &'static str) -> &'static str {
    if name == NOW { t!("compare-fits-current") } else { name }
}

/// `None` unless one fit contains another.
fn tests(context: &Context) -> Result<Option<TextTable>, NoAnswer> {
    let statistic = if context.scene.classifies() { t!("compare-fits-likelihood-ratio") } else { "F" };
    let mut table = TextTable::new("", &[t!("compare-fits-nested-fits"), statistic, t!("compare-fits-df"), "p"]);
    for (pair, test) in nested_tests(context.runner, context.scene)? {
        let df = match test.residual_df {
            Some(residual) => {
                t!("compare-fits-both-df", df = typeset(&typable(test.df)), residual = typeset(&typable(residual)))
            }
            None => typeset(&typable(test.df)),
        };
        let [larger, smaller] = pair.map(shown_name);
        let pair = t!("compare-fits-against", larger, smaller);
        table.push(None, vec![pair, significant(test.statistic, 4), df, p_value(test.p)]);
    }
    Ok(Some(table).filter(|table| !table.rows.is_empty()))
}

fn build(context: &Context) -> BuildResult {
    let (scene, columns) = (context.scene, columns(context)?);
    let mut table = TextTable {
        columns: [t!("compare-fits-fit").into()]
            .into_iter()
            .chain(columns.iter().map(|(name, _)| name.clone()))
            .collect(),
        ..TextTable::default()
    };
    let mut content = PanelContent::default();
    let (mut dfs, mut scores, mut absent) = (Vec::new(), Vec::new(), None);
    let folds = if scene.classifies() && scene.data.len() > 1 { scene.folds() } else { 0 };
    for (name, model) in [(NOW, &scene.model)].into_iter().chain(LETTERS.into_iter().zip(&scene.pins)) {
        let left_out = if scene.classifies() { Ok(f64::NAN.into()) } else { context.ask_of(LeaveOneOut, model) };
        let numbers = match (context.ask_of(ScoreModel(scene.scoring(folds)), model), left_out) {
            (Err(NoAnswer::Waiting), _) | (_, Err(NoAnswer::Waiting)) => return Err(NoAnswer::Waiting),
            (Ok(own), Ok(left_out)) => {
                // An average over the places that a fit with gaps does reach would flatter it.
                let has_gaps = own.gaps > 0 && model.offers().fits_pointwise;
                [
                    own.df,
                    own.training,
                    *left_out,
                    own.folded,
                    own.held_out,
                    if has_gaps { f64::NAN } else { own.against_truth },
                ]
            }
            (Err(NoAnswer::Failed(_)), _) | (_, Err(NoAnswer::Failed(_))) => [f64::NAN; 6],
        };
        scores.push((headed(shown_name(name), label(scene, model, !context.is_enlarged)), numbers));
        dfs.push(numbers[0]);
        if !scene.classifies() && numbers[1].is_finite() && numbers[2].is_nan() {
            absent = Some(no_left_out(scene, model));
        }
    }
    // Errors are compared along a row too, so all have the same digits.
    let apart = |place: usize| digits_apart(&each(&scores, |(_, own)| own[place]), 3);
    for (name, numbers) in &scores {
        let cell = |&(_, place): &(String, usize)| {
            let digits = if place == 0 { apart(0) } else { (1..6).map(apart).fold(error_digits(scene), usize::max) };
            match place {
                _ if scene.classifies() => percent(numbers[place]),
                0 => significant(numbers[0], digits.min(4)),
                _ => significant(beyond_rounding(scene, numbers[place]), digits),
            }
        };
        table.push(None, [name.clone()].into_iter().chain(columns.iter().map(cell)).collect());
    }
    let pin = Edit::checked(|scene| {
        if scene.pins.contains(&scene.model) {
            return Err(fault!("compare-fits-fit-pinned-already"));
        }
        scene.pins.push(scene.model.clone());
        Ok(())
    });
    content
        .controls
        .extend((scene.pins.len() < MAX_PINS).then(|| Control::button("pin", t!("compare-fits-pin-fit"), pin).once()));
    let sweep = scene.sweep(scene.swept_parameter(), 30);
    for (index, (pin, letter)) in scene.pins.iter().zip(LETTERS).enumerate() {
        let (colour, dash) = LOOKS[index];
        content.overlay.extend(outline(context, pin, colour).ok().map(|curve| curve.dash(dash).named(letter)));
        let matched = (!scene.classifies())
            .then(|| context.ask_of(MatchDf { sweep: sweep.clone(), df: dfs[index + 1] }, &scene.model));
        if let Some(Ok(&(value, df))) = matched.as_ref().map(Result::as_deref) {
            let label = if (df - dfs[index + 1]).abs() < 0.01 {
                t!("compare-fits-match-df", letter)
            } else {
                t!("compare-fits-nearest-df", letter, df = short(df))
            };
            content.controls.push(Control::button(
                &format!("match-df-{index}"),
                &label,
                Edit::parameter(sweep.parameter, round_to(value, 4)),
            ));
        }
        let unpin = Edit::new(move |scene| {
            drop(scene.pins.drain(index.min(scene.pins.len())..(index + 1).min(scene.pins.len())))
        });
        content
            .controls
            .push(Control::button(&format!("unpin-{index}"), &t!("compare-fits-remove", letter), unpin).once());
    }
    if context.is_enlarged && (scene.has_curve() || scene.classifies()) {
        let now = outline(context, &scene.model, Colour::Fit)
            .ok()
            .map(|curve| curve.width(2.5).named(label!("compare-fits-now")));
        content.plots.push(context.among_points(content.overlay.iter().cloned().chain(now).collect()).into());
    }
    content.tables.extend([Some(table), tests(context)?].into_iter().flatten());
    content.sentence = match scene.pins.len() {
        0 => t!("compare-fits-up-four-pinned").into(),
        _ if content.tables.len() > 1 => t!("compare-fits-small-p-says").into(),
        _ if scene.classifies() => t!("compare-fits-pinned-fits-boundaries").into(),
        _ => t!("compare-fits-match-df-sets", parameter = sweep.parameter.in_words()),
    };
    if scene.pins.is_empty() {
        content.instruction = t!("compare-fits-pin-fit-then-change").into();
    }
    let content = content.claiming(absent);
    Ok(if scene.classifies() { content } else { content.formula(formulas::DEGREES_OF_FREEDOM, &[dfs[0]]) })
}
