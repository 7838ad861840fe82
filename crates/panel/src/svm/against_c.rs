//! Errors, margin and support vectors as C moves.

use crate::classes::rates;
use crate::overfitting::cross_validation;
use crate::prelude::*;
use fitscope_analysis::validation::Errors;
use fitscope_model::Sweep;
use fitscope_words::{label, t};

pub static PANEL: Panel = Panel {
    name: "against-c",
    title: |_| t!("against-c-c-moves"),
    shows: label!("against-c-how-errors-margin"),
    to_try: label!("against-c-drag-marker-towards"),
    topic: Topic::Margins,
    applies: super::applies,
    tabs: |_| {
        vec![
            Tab::new("errors", t!("against-c-errors"), later!(errors)).sampling(),
            Tab::new("margin", t!("against-c-margin"), later!(margin)).sampling(),
            Tab::new("support", t!("against-c-support"), later!(support)).sampling(),
        ]
    },
    options: cross_validation::fold_options,
};

const STEPS: usize = 25;

fn swept(context: &Context) -> Result<(Sweep, Swept<Errors>), NoAnswer> {
    let sweep = context.scene.sweep(Parameter::C, STEPS);
    Ok((sweep.clone(), cross_validation::validate(context, &sweep, 0)?))
}

fn content(context: &Context, sweep: &Sweep, y: Axis, marks: Vec<Mark>, claim: AboutMargin) -> PanelContent {
    explained(PanelContent::of(sweeps::plot(context.scene, sweep, y, marks)).claiming([Claim::Margin(claim)]))
}

fn explained(content: PanelContent) -> PanelContent {
    content.explained(t!("against-c-drag-marker-set"))
}

fn errors(context: &Context) -> BuildResult {
    Ok(explained(rates::against(context, &context.scene.sweep(Parameter::C, STEPS))?))
}

fn margin(context: &Context) -> BuildResult {
    let ((sweep, steps), summary) = (swept(context)?, context.ask(Summarise)?);
    let (norms, widths) = (steps.each(|step| step.norm), steps.each(|step| 2.0 / step.norm));
    let marks = vec![
        steps.line(&widths, Colour::Fit).width(2.0).named(label!("against-c-margin-width-w")),
        steps.line(&norms, Colour::Penalty).dashed().named("‖w‖"),
    ];
    let claim = AboutMargin::Width(summary.margin()?.norm);
    Ok(content(
        context,
        &sweep,
        Axis::log(t!("against-c-size"), positive_extent(&[steps.on_grid(&norms), steps.on_grid(&widths)].concat()))
            .padded(0.05, 0.16),
        marks,
        claim,
    ))
}

fn support(context: &Context) -> BuildResult {
    let ((sweep, steps), summary, n) = (swept(context)?, context.ask(Summarise)?, context.scene.data.len());
    let marks = vec![steps.line(&steps.each(|step| step.support), Colour::Fit).width(2.0)];
    let claim = AboutMargin::SupportVectors { count: summary.margin()?.support_vectors, of: n };
    Ok(content(
        context,
        &sweep,
        Axis::whole(t!("against-c-support-vectors"), (0.0, n as f64)).padded(0.0, 0.18),
        marks,
        claim,
    ))
}
