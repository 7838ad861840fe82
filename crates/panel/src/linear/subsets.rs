//! Which features the best subset of each size holds, and its RSS.

use crate::overfitting::cross_validation;
use crate::prelude::*;
use fitscope_analysis::subsets::{ListSubsets, ScoreSubsets, SubsetScores};
use fitscope_model::{Code, Penalty, Sweep};
use fitscope_words::{fault, label, t};
use std::rc::Rc;

/// Of the features that some subset holds, those that come in first.
const MAX_SHOWN: usize = 24;

const CRITERION: Optional<SubsetCriterion> = Setting::choice("subset-criterion");

fitscope_choice::choices! {
    SubsetCriterion {
        Bic: "bic", "BIC";
        Cp: "cp", t!("subsets-cp");
        Adjusted: "adjusted", t!("subsets-adjusted-r");
    }
}

impl SubsetCriterion {
    fn of(self, scores: &SubsetScores) -> f64 {
        match self {
            Self::Bic => scores.bic,
            Self::Cp => scores.cp,
            Self::Adjusted => scores.adjusted_r_squared,
        }
    }

    fn best(self, all: &[SubsetScores]) -> Option<usize> {
        let values = each(all, |scores| self.of(scores));
        if self == Self::Adjusted { position_of_max(&values) } else { position_of_min(&values) }
    }
}

pub static PANEL: Panel = Panel {
    name: "subsets",
    title: |_| t!("subsets-best-subsets"),
    shows: label!("subsets-which-features-best"),
    to_try: label!("subsets-raise-size-one"),
    topic: Topic::Coefficients,
    applies: |scene| super::has_penalty(scene, |penalty| penalty == Penalty::Subset),
    tabs: |_| {
        vec![
            Tab::new("chosen", t!("subsets-features"), later!(chosen)),
            Tab::new("rss", "RSS", later!(rss)),
            Tab::new("criteria", t!("subsets-bic-cp"), later!(criteria)),
        ]
    },
    options: |_| Vec::new(),
};

/// At each size, RSS and the coefficients.
type BySize = Rc<Vec<(f64, Vec<f64>)>>;

fn listed(context: &Context) -> Result<(Sweep, BySize), NoAnswer> {
    let sweep = context.scene.sweep(Parameter::Size, 0);
    Ok((sweep.clone(), context.ask(ListSubsets(sweep))?))
}

fn explained(content: PanelContent) -> PanelContent {
    content.explained(t!("subsets-each-size-subset"))
}

fn chosen(context: &Context) -> BuildResult {
    let (scene, (sweep, steps), summary) = (context.scene, listed(context)?, context.ask(Summarise)?);
    let (names, first) = (context.feature_names(), scene.model.method().first_penalised());
    let used = |values: &[f64]| (first..values.len()).filter(|&j| values[j] != 0.0).collect::<Vec<_>>();
    let mut shown: Vec<usize> = Vec::new();
    for j in steps.iter().flat_map(|(_, values)| used(values)) {
        shown.extend((!shown.contains(&j) && shown.len() < MAX_SHOWN).then_some(j));
    }
    if shown.is_empty() {
        return Err(nothing(fault!("subsets-no-feature-lowers")));
    }
    let radius = (if context.is_enlarged { 90.0 } else { 40.0 } / shown.len() as f64).clamp(1.6, 5.0);
    let dots = |sign: f64, colour: Colour| {
        let mut dots = Vec::new();
        for (&size, (_, values)) in sweep.values.iter().zip(steps.iter()) {
            let held =
                shown.iter().enumerate().filter(|(_, j)| values.get(**j).is_some_and(|value| value * sign > 0.0));
            dots.extend(held.map(|(row, &j)| Dot { at: [size, row as f64], radius, tag: Some(Tag::Coefficient(j)) }));
        }
        Mark::sized(dots, colour)
    };
    let marks = vec![
        dots(1.0, Colour::Positive).named("β > 0"),
        dots(-1.0, Colour::Negative).shaped(Marker::Triangle).named("β < 0"),
    ];
    let y = Axis::named("", shown.iter().map(|&j| names[j].clone()).collect()).padded(0.0, 0.14);

    let kept = used(&summary.coefficients()?.values).into_iter().map(|j| (j, names[j].clone())).collect();
    let is_greedy = summary.warnings.iter().any(|warning| warning.code == Code::Greedy);
    let claim = AboutCoefficients::Subset { kept, is_greedy, is_unique: summary.is_unique() };
    let is_cut = steps.iter().flat_map(|(_, values)| used(values)).any(|j| !shown.contains(&j));
    let cut = if is_cut { t!("subsets-only-first-features", max_shown = MAX_SHOWN) } else { String::new() };
    Ok(explained(
        PanelContent::of(sweeps::plot(scene, &sweep, y, marks)).claiming([Claim::Coefficients(claim)]).saying(&cut),
    ))
}

fn rss(context: &Context) -> BuildResult {
    let (scene, (sweep, steps), summary) = (context.scene, listed(context)?, context.ask(Summarise)?);
    let values = each(&steps, |(rss, _)| beyond_rounding(scene, *rss));
    // On the scale of RSS, which is n times the training error.
    let mut held_out = cross_validation::test_errors(context, &sweep)?;
    for step in &mut held_out.steps {
        step.held_out = beyond_rounding(scene, step.held_out * scene.data.len() as f64);
    }
    let mut marks = vec![
        Mark::line(&sweep.values, &values, Colour::Fit).width(2.0).named("RSS"),
        Mark::dots(&pairs(&sweep.values, &values), 2.5, Colour::Fit),
    ];
    marks.extend(
        cross_validation::test_mark(&held_out, Colour::Bias).map(|mark| mark.named(label!("subsets-n-test-error"))),
    );
    let sentence = t!(
        "subsets-rss-size-against",
        rss = short(beyond_rounding(scene, summary.regression()?.rss)),
        without = short(values[0])
    );
    let in_view: Vec<f64> = values.iter().copied().chain(held_out.steps.first().map(|step| step.held_out)).collect();
    let y = Axis::linear("RSS", with_zero(&in_view)).padded(0.03, 0.16);
    Ok(explained(PanelContent::plot(sweeps::plot(scene, &sweep, y, marks), sentence)))
}

fn criteria(context: &Context) -> BuildResult {
    let (scene, sweep) = (context.scene, context.scene.sweep(Parameter::Size, 0));
    let (scores, shown) =
        (context.ask(ScoreSubsets(sweep.clone()))?, scene.view.get(CRITERION).unwrap_or(SubsetCriterion::Bic));
    let menu = Control::setting_choice(CRITERION, t!("subsets-show"), SubsetCriterion::ALL, shown).segmented();
    let values = each(&scores, |own| shown.of(own));
    let Some(best) = shown.best(&scores) else {
        return Ok(PanelContent::caution(t!("subsets-all-features-fit")).with_controls(vec![menu]));
    };
    let size = sweep.values[best];
    let marks = vec![
        Mark::line(&sweep.values, &values, Colour::Fit).width(2.0),
        Mark::dots(&pairs(&sweep.values, &values), 2.5, Colour::Fit),
        Mark::dots(&[[size, values[best]]], 6.0, Colour::Trial).shaped(Marker::Diamond).hollow(),
    ];
    // With no feature the error is so large that the rest would look flat.
    let y = Axis::linear(shown.label(), extent(&values[best.min(1)..]).unwrap_or((0.0, 1.0))).padded(0.08, 0.16);
    let choice = |own: &SubsetCriterion| {
        Some(t!("subsets-at", criterion = own.label(), size = sweep.values[own.best(&scores)?]))
    };
    let sentence =
        t!("subsets-best-size-each", choices = fitscope_words::listed(SubsetCriterion::ALL.iter().filter_map(choice)));
    let label = t!(
        "subsets-size",
        size,
        criterion = shown.label(),
        score = significant(values[best], digits_apart(&values, 3).min(5))
    );
    let choose = Control::button("choose-size", &label, Edit::parameter(Parameter::Size, size)).shortcut();
    Ok(PanelContent::plot(sweeps::plot(scene, &sweep, y, marks), sentence)
        .with_controls(vec![menu, choose])
        .explained(t!("subsets-each-charges-coefficient")))
}
