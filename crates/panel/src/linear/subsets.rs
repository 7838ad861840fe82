//! Which features the best subset of each size holds, and its RSS.

use crate::overfitting::cross_validation;
use crate::prelude::*;
use fitscope_analysis::subsets::ListSubsets;
use fitscope_model::{Code, Penalty, Sweep};
use std::rc::Rc;

/// Of the features that some subset holds, those that come in first.
const MAX_SHOWN: usize = 24;

pub static PANEL: Panel = Panel {
    name: "subsets",
    title: |_| "Best subsets",
    shows: "Which features are the best choice when only a few may be kept.",
    to_try: "Raise the size one step at a time, and see whether a feature ever leaves.",
    topic: Topic::Coefficients,
    applies: |scene| super::has_penalty(scene, |penalty| penalty == Penalty::Subset),
    tabs: |_| vec![Tab::new("chosen", "Features", chosen), Tab::new("rss", "RSS", rss)],
    options: |_| Vec::new(),
};

/// At each size, RSS and the coefficients.
type BySize = Rc<Vec<(f64, Vec<f64>)>>;

fn listed(context: &Context) -> Result<(Sweep, BySize), NoAnswer> {
    let sweep = context.scene.sweep(Parameter::Size, 0);
    Ok((sweep.clone(), context.ask(ListSubsets(sweep))?))
}

fn explained(content: PanelContent) -> PanelContent {
    content.explained(
        "For each size, the subset of features with the least RSS. RSS can only fall as the size grows, so it cannot choose the size. \
         Cross-validation can: it chooses the subset again in each fold. Drag the marker to set the size.",
    )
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
        return Err(nothing("No feature lowers RSS here, so every subset is empty."));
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
    let cut = if is_cut { format!("Only the first {MAX_SHOWN} features to come in are drawn.") } else { String::new() };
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
    marks.extend(cross_validation::test_mark(&held_out, Colour::Bias).map(|mark| mark.named("n × test error")));
    let sentence = format!(
        "RSS is {} at this size, against {} with no feature. It never rises with the size, so let cross-validation choose.",
        short(beyond_rounding(scene, summary.regression()?.rss)),
        short(values[0])
    );
    let in_view: Vec<f64> = values.iter().copied().chain(held_out.steps.first().map(|step| step.held_out)).collect();
    let y = Axis::linear("RSS", with_zero(&in_view)).padded(0.03, 0.16);
    Ok(explained(PanelContent::plot(sweeps::plot(scene, &sweep, y, marks), sentence)))
}
