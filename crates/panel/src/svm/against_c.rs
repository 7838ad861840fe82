//! Errors, margin and support vectors as C moves.

use crate::classes::rates;
use crate::overfitting::cross_validation;
use crate::prelude::*;
use fitscope_analysis::validation::Errors;
use fitscope_model::Sweep;

pub static PANEL: Panel = Panel {
    name: "against-c",
    title: |_| "As C moves",
    shows: "How the errors, the margin and the support vectors change with the cost C.",
    to_try: "Drag the marker towards a small C, and watch the margin widen.",
    topic: Topic::Margins,
    applies: super::applies,
    tabs: |_| {
        vec![
            Tab::new("errors", "Errors", errors),
            Tab::new("margin", "Margin", margin),
            Tab::new("support", "Support", support),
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
    content.explained(
        "Drag the marker to set C. A small C makes slack cheap, so the margin is wide and there are many support vectors. A large C \
         narrows the margin to get the training points right. A fold that has only one class predicts that class.",
    )
}

fn errors(context: &Context) -> BuildResult {
    Ok(explained(rates::against(context, &context.scene.sweep(Parameter::C, STEPS))?))
}

fn margin(context: &Context) -> BuildResult {
    let ((sweep, steps), summary) = (swept(context)?, context.ask(Summarise)?);
    let (norms, widths) = (steps.each(|step| step.norm), steps.each(|step| 2.0 / step.norm));
    let marks = vec![
        steps.line(&widths, Colour::Fit).width(2.0).named("margin width, 2/‖w‖"),
        steps.line(&norms, Colour::Penalty).dashed().named("‖w‖"),
    ];
    let claim = AboutMargin::Width(summary.margin()?.norm);
    Ok(content(
        context,
        &sweep,
        Axis::log("size", positive_extent(&[steps.on_grid(&norms), steps.on_grid(&widths)].concat()))
            .padded(0.05, 0.16),
        marks,
        claim,
    ))
}

fn support(context: &Context) -> BuildResult {
    let ((sweep, steps), summary, n) = (swept(context)?, context.ask(Summarise)?, context.scene.data.len());
    let marks = vec![steps.line(&steps.each(|step| step.support), Colour::Fit).width(2.0)];
    let claim = AboutMargin::SupportVectors { count: summary.margin()?.support_vectors, of: n };
    Ok(content(context, &sweep, Axis::whole("support vectors", (0.0, n as f64)).padded(0.0, 0.18), marks, claim))
}
