//! Residuals against fitted values.

use crate::data_plot::point_radius;
use crate::prelude::*;

pub static PANEL: Panel = Panel {
    name: "residuals",
    title: |_| "Residuals against fitted",
    shows: "What the fit misses at each point, against its prediction.",
    to_try: "Fit a straight line to curved points, and look for the bend.",
    topic: Topic::Data,
    applies: |scene| !scene.classifies(),
    tabs: |_| vec![Tab::new("scatter", "Scatter", build)],
    options: |_| Vec::new(),
};

fn build(context: &Context) -> BuildResult {
    let (scene, summary) = (context.scene, context.ask(Summarise)?);
    let rounding = target_rounding(scene);
    let residuals =
        each(&summary.regression()?.residuals, |&residual| if residual.abs() <= rounding { 0.0 } else { residual });
    let (fitted, reach) = (difference(scene.data.y(), &residuals), largest(&residuals));
    let marks = vec![
        Mark::level(0.0, Colour::Muted),
        Mark::tagged_dots(&pairs(&fitted, &residuals), point_radius(fitted.len()), Tag::Row, Colour::Fit).faint(0.8),
    ];
    let x = Axis::linear(&format!("fitted {}", scene.data.target()), extent(&fitted).unwrap_or((0.0, 1.0)))
        .padded(0.05, 0.05);
    let y = Axis::linear("residual", if reach > 0.0 { (-reach, reach) } else { (-1.0, 1.0) }).padded(0.06, 0.06);
    let worst = position_of_max(&each(&residuals, |residual| residual.abs())).filter(|_| reach > 0.0);
    let claim = Claim::Shape(AboutShape::LargestResidual(worst.map(|row| (row, residuals[row]))));
    Ok(PanelContent::of(Figure::new(x, y, marks)).claiming([claim]).instructed(if reach > 0.0 { "Look for a bend or a funnel." } else { "" }).explained(
        "A residual is the observed value less the fitted one. A good fit leaves a level band of even width. A bend means that \
         the model misses a shape, and a funnel that the noise changes with the fitted value, which standard errors assume it does not.",
    ))
}
