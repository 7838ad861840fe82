//! Kernel ridge as a sum of weighted bumps, one for each point.

use crate::prelude::*;
use fitscope_data::Points;
use fitscope_model::scaling::Scaling;
use fitscope_words::{fault, label, sentences, t};

const MAX_BUMPS: usize = 80;

pub static PANEL: Panel = Panel {
    name: "dual",
    title: |_| t!("dual-sum-kernel-bumps"),
    shows: label!("dual-fit-sum-bumps"),
    to_try: label!("dual-narrow-kernel-watch"),
    topic: Topic::Kernels,
    applies: |scene| scene.has_curve() && scene.model.kernel_ridge().is_some(),
    tabs: |_| vec![Tab::new("bumps", t!("dual-bumps"), later!(build))],
    options: |_| Vec::new(),
};

fn build(context: &Context) -> BuildResult {
    let scene = context.scene;
    let spec = scene.model.kernel_ridge().ok_or_else(|| nothing(fault!("dual-only-kernel-ridge")))?;
    let (xs, inputs) = (linear_grid(context.frame.x.0, context.frame.x.1, 201), scene.data.x().values());
    let (summary, sum) = (context.ask(Summarise), context.ask(Predict(Points::on_line(xs.clone()))));
    let (summary, sum, scaling) = (summary?, sum?, Scaling::new(scene.model.scale, scene.data.x()));
    let level = if spec.center { mean(scene.data.y()) } else { 0.0 };
    let (sum, weights) = (each(&sum, |value| value - level), &summary.dual()?);
    let (mut marks, mut heights) = (vec![Mark::level(0.0, Colour::Muted)], sum.clone());
    for row in order(&each(weights, |weight| weight.abs())).into_iter().rev().take(MAX_BUMPS) {
        let bump = each(&xs, |&x| {
            weights[row] * spec.kernel.between::<f64>(&[scaling.value(0, inputs[row])], &[scaling.value(0, x)])
        });
        let (colour, dash, name) = if weights[row] > 0.0 {
            (Colour::Positive, Dash::Solid, "aᵢ > 0")
        } else {
            (Colour::Negative, Dash::Dashed, "aᵢ < 0")
        };
        marks.push(Mark::line(&xs, &bump, colour).dash(dash).width(1.0).faint(0.75).tagged(Tag::Row(row)).named(name));
        heights.extend(bump);
    }
    marks.push(Mark::line(&xs, &sum, Colour::Text).width(2.75).named(if spec.center {
        t!("dual-sum-centred")
    } else {
        t!("dual-sum")
    }));
    let y = Axis::linear("aᵢ k(xᵢ, x)", with_zero(&heights)).padded(0.06, 0.06);
    let mut sentence = t!("dual-each-point-carries", largest = short(largest(weights)));
    if weights.len() > MAX_BUMPS {
        sentence = sentences([sentence, t!("dual-largest-drawn", count = MAX_BUMPS)]);
    }
    let mut overlay = vec![
        context.halos(weights, 1.0, Colour::Positive).named("aᵢ > 0"),
        context.halos(weights, -1.0, Colour::Negative).shaped(Marker::Square).named("aᵢ < 0"),
    ];
    if weights.len() <= 20 {
        let lift = 0.045 * (context.frame.y.1 - context.frame.y.0);
        let places = context.data_plot.places(scene).into_iter().zip(weights.iter());
        overlay.extend(places.map(|([x, y], &weight)| {
            Mark::new(Geometry::Callout([x, y + lift.copysign(weight)]), Colour::Text).labelled(&significant(weight, 2))
        }));
    }
    let content = PanelContent::plot(Figure::new(context.input_axis(), y, marks), sentence).with_overlay(overlay);
    Ok(content.formula(formulas::KERNEL_RIDGE, &[spec.lambda]).explained(t!("dual-fit-each-points")))
}
