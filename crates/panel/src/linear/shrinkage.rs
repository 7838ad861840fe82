//! Ridge, principal components and early stopping, as factors on the singular directions of A.

use crate::prelude::*;
use fitscope_analysis::eigenvalues::Decompose;
use fitscope_analysis::shrinkage::{components, early_stopping, ridge, ridge_keeping};
use fitscope_model::{Penalty, Warning};
use fitscope_words::{fault, label, t};

pub static PANEL: Panel = Panel {
    name: "shrinkage",
    title: |_| t!("shrinkage-shrink-or-cut"),
    shows: label!("shrinkage-how-much-each"),
    to_try: label!("shrinkage-drag-across-plot"),
    topic: Topic::Coefficients,
    applies: |scene| super::has_penalty(scene, |penalty| matches!(penalty, Penalty::Ridge | Penalty::Components)),
    tabs: |_| vec![Tab::new("factors", t!("shrinkage-factors"), later!(build))],
    options: |_| Vec::new(),
};

fn build(context: &Context) -> BuildResult {
    let (scene, (matrix, lambda)) = (context.scene, context.scene.model.matrix().ok_or_else(Warning::does_not_apply)?);
    let mut singular = context.ask_of(Decompose, &matrix)?.values.clone();
    singular.retain(|&value| value > 0.0);
    if singular.is_empty() {
        return Err(nothing(fault!("shrinkage-no-direction-shrink")));
    }
    let (count, size) = (singular.len() as f64, scene.model.get(Parameter::Size));
    let smooth = match size {
        Some(size) if size >= count => ridge(&singular, 0.0),
        Some(size) => ridge_keeping(&singular, size),
        None => ridge(&singular, lambda),
    };
    let total = size.map_or(smooth.factors.iter().sum(), |size| size.min(count));
    let (cut, stopped) = (components(&singular, total), early_stopping(&singular, total));

    let ranks = linear_grid(1.0, count, singular.len());
    let edge = cut.setting + 0.5;
    let mut marks = vec![
        Mark::line(&[0.5, edge, edge, count + 0.5], &[1.0, 1.0, 0.0, 0.0], Colour::Fit)
            .width(2.0)
            .named(label!("shrinkage-components")),
    ];
    for (filter, colour, dash, name) in [
        (&stopped, Colour::Trial, Dash::Dashed, label!("shrinkage-early-stopping")),
        (&smooth, Colour::Penalty, Dash::Solid, label!("shrinkage-ridge")),
    ] {
        marks.push(Mark::line(&ranks, &filter.factors, colour).dash(dash).named(name));
        marks.push(Mark::dots(&pairs(&ranks, &filter.factors), (30.0 / count).clamp(1.0, 2.8), colour));
    }
    let x = Axis::whole(t!("shrinkage-singular-directions-strongest"), (0.5, count + 0.5));
    let figure = Figure::new(x, Axis::linear(t!("shrinkage-factor"), (0.0, 1.0)).padded(0.05, 0.06), marks);
    let drag = move |[to, _]: Xy| match size {
        Some(_) => Edit::parameter(Parameter::Size, (to - 0.5).round().clamp(0.0, count)),
        None => {
            let lambda = ridge_keeping(&singular, (to - 0.5).clamp(0.05, count - 0.05)).setting;
            Edit::parameter(Parameter::Lambda, round_to(lambda, 2))
        }
    };
    let plot =
        Plot::from(figure).with(Handle::new(t!("shrinkage-how-much-kept"), [total + 0.5, 0.5], DragMode::Along, drag));
    let claim = match total {
        _ if total > count - 0.005 => AboutShrinkage::AllKept,
        ..0.005 => AboutShrinkage::AllDropped,
        _ => AboutShrinkage::Matched {
            lambda: smooth.setting,
            total,
            components: cut.setting as usize,
            steps: stopped.setting,
        },
    };
    Ok(PanelContent::of(plot)
        .claiming([Claim::Shrinkage(claim)])
        .explained(t!("shrinkage-least-squares-fits"))
        .formula(formulas::SHRINKAGE, &[]))
}
