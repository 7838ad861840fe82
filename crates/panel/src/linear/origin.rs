//! The same points moved up or down, under a free intercept and a penalised one.

use crate::data_plot::point_radius;
use crate::prelude::*;
use fitscope_model::{Estimator, Intercept, Linear, Penalty, Warning};
use fitscope_results::noise::spread;
use fitscope_words::{label, t};
use std::rc::Rc;

const SHIFT: Optional<f64> = Setting::number("origin-shift", None, (-1e150, 1e150));

pub static PANEL: Panel = Panel {
    name: "origin",
    title: |_| t!("origin-moving-origin"),
    shows: label!("origin-same-points-moved"),
    to_try: label!("origin-raise-then-move"),
    topic: Topic::Coefficients,
    applies: |scene| scene.has_curve() && super::has_penalty(scene, Penalty::has_lambda),
    tabs: |_| vec![Tab::new("shift", t!("origin-shift"), later!(build))],
    options: |_| Vec::new(),
};

fn build(context: &Context) -> BuildResult {
    let (scene, reach) = (context.scene, 10.0 * spread(context.scene));
    let linear = scene.model.linear().ok_or_else(Warning::does_not_apply)?;
    let shift = scene.view.get(SHIFT).unwrap_or(round_to(0.5 * reach, 2));
    let moved = Rc::new(scene.data.with_targets(each(scene.data.y(), |y| y + shift)));
    // The curve after the shift, and the mean rise of the fitted values.
    let follow = |intercept: Intercept| -> Result<(Rc<Vec<f64>>, f64), NoAnswer> {
        let model = scene.model.with_estimator(Estimator::Linear(Linear { intercept, ..linear.clone() }));
        let [before, after] = [&scene.data, &moved].map(|data| context.runner.ask(Summarise, &model, data));
        let curve = context.runner.ask(Predict(context.along()), &model, &moved);
        let lag = mean(&difference(&after?.regression()?.residuals, &before?.regression()?.residuals));
        Ok((curve?, if shift == 0.0 { 0.0 } else { shift - lag }))
    };
    let (free, penalised) = (follow(Intercept::Free), follow(Intercept::Penalized));
    let (free, penalised, xs) = (free?, penalised?, scene.data.x().values());

    let radius = 0.6 * point_radius(xs.len());
    let marks = vec![
        Mark::level(0.0, Colour::Muted),
        Mark::dots(&pairs(xs, scene.data.y()), radius, Colour::Muted).faint(0.5).named(label!("origin-before")),
        context.trace(&free.0, Colour::Fit).width(2.25).named(label!("origin-free-intercept")),
        context.trace(&penalised.0, Colour::Penalty).dashed().width(2.25).named(label!("origin-penalised")),
        Mark::tagged_dots(&pairs(xs, moved.y()), radius, Tag::Row, Colour::Text),
    ];
    let y = Axis::linear(scene.data.target(), with_zero(&[scene.data.y(), moved.y()].concat())).padded(0.1, 0.1);
    let level = mean(scene.data.y());
    let drag = move |[_, to]: Xy| Edit::setting(SHIFT, round_to((to - level).clamp(-reach, reach), 2));
    let handle = Handle::new(t!("origin-points"), [mean(xs), level + shift], DragMode::Relative, drag);
    let sentence = t!("origin-add-every-y", shift = short(shift), free = short(free.1), penalised = short(penalised.1));
    let is_hard_to_see = shift != 0.0 && (penalised.1 / shift - 1.0).abs() < 0.02;
    let scale = SliderScale::linear(-reach, reach, reach / 100.0).accepting(-1e150, 1e150);
    Ok(PanelContent::plot(Plot::from(Figure::new(context.input_axis(), y, marks)).with(handle), sentence)
        .instructed(if is_hard_to_see { t!("origin-raise-see-two") } else { "" })
        .with_controls(vec![Control::setting_slider(SHIFT, t!("origin-shift-slider"), scale, shift).playable()])
        .explained(t!("origin-where-y-zero"))
        .formula(formulas::INTERCEPTS, &[]))
}
