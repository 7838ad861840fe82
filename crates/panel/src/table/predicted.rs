//! Predicted against observed.

use crate::data_plot::point_radius;
use crate::prelude::*;
use fitscope_words::{label, t};

/// With more than two inputs this is the fit's own picture.
pub static PANEL: Panel = Panel {
    name: "predicted",
    title: |_| t!("predicted-predicted-observed"),
    shows: label!("predicted-each-observed-value"),
    to_try: label!("predicted-look-points-far"),
    topic: Topic::Data,
    applies: |scene| !scene.classifies() && scene.data.dimension() <= 2,
    tabs: |_| vec![Tab::new("scatter", t!("predicted-scatter"), later!(build))],
    options: |_| Vec::new(),
};

pub fn figure(context: &Context) -> Result<Figure, NoAnswer> {
    let (observed, target) = (context.scene.data.y(), context.scene.data.target());
    let predicted = difference(observed, &context.ask(Summarise)?.regression()?.residuals);
    let test = context.scene.data.test();
    let held =
        test.map(|test| context.ask(Predict(test.x().clone())).map(|values| pairs(&values, test.y()))).transpose()?;
    let (low, high) = extent(&[observed, &predicted, held.as_deref().unwrap_or_default().as_flattened()].concat())
        .unwrap_or((0.0, 1.0));
    let axis = |title: String| Axis::linear(&title, (low, high)).padded(0.05, 0.05);
    let mut marks = vec![
        Mark::line(&[low, high], &[low, high], Colour::Muted)
            .dashed()
            .width(1.0)
            .named(label!("predicted-perfect-fit")),
        Mark::tagged_dots(&pairs(&predicted, observed), point_radius(observed.len()), Tag::Row, Colour::Fit)
            .faint(0.8)
            .named(label!("predicted-rows")),
    ];
    marks.extend(held.map(|held| {
        Mark::dots(&held, point_radius(observed.len()), Colour::Text)
            .hollow()
            .width(1.25)
            .named(label!("predicted-test-rows"))
    }));
    Ok(Figure::new(axis(t!("predicted-predicted", target)), axis(t!("predicted-observed", target)), marks))
}

fn build(context: &Context) -> BuildResult {
    let typical = short(beyond_rounding(context.scene, context.ask(Summarise)?.training_error()).sqrt());
    let sentence = t!("predicted-points-height-above", typical);
    Ok(PanelContent::plot(figure(context)?, sentence).explained(t!("predicted-solid-points-those")))
}
