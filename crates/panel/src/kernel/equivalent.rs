//! The equivalent kernel: the weight of each y in the fit at the probe.

use crate::local::probe;
use crate::prelude::*;
use fitscope_analysis::probe::Probe;
use fitscope_words::{label, t};

pub static PANEL: Panel = Panel {
    name: "equivalent-kernel",
    title: |_| t!("equivalent-equivalent-kernel"),
    shows: label!("equivalent-how-much-each"),
    to_try: label!("equivalent-drag-probe-towards"),
    topic: Topic::Kernels,
    applies: |scene| scene.has_curve() && scene.model.is_smoother(),
    tabs: |_| vec![Tab::new("weights", t!("equivalent-weights"), later!(build))],
    options: |_| Vec::new(),
};

fn build(context: &Context) -> BuildResult {
    let (x0, xs) = (context.scene.probe(), context.scene.data.x().values());
    let probed = context.ask(Probe(vec![x0]))?;
    let (weights, sorted) = (&probed.equivalent_kernel, order(xs));
    let mut marks = vec![Mark::level(0.0, Colour::Muted), Mark::upright(x0, Colour::Trial).width(1.5).labelled("x₀")];
    if xs.len() <= 300 {
        marks.push(Mark::stems(xs, &vec![0.0; xs.len()], weights, Colour::Fit).width(1.25).faint(0.6));
        marks.push(Mark::tagged_dots(
            &pairs(xs, weights),
            0.7 * crate::data_plot::point_radius(xs.len()),
            Tag::Row,
            Colour::Fit,
        ));
    } else {
        let thinned: Vec<usize> = sorted.into_iter().step_by(xs.len().div_ceil(2000)).collect();
        marks.push(Mark::line(&pick(xs, &thinned), &pick(weights, &thinned), Colour::Fit));
    }
    let figure = Figure::new(
        context.input_axis(),
        Axis::linear(t!("equivalent-weight-x"), with_zero(weights)).padded(0.08, 0.16),
        marks,
    );
    let (total, squares): (f64, f64) = (weights.iter().sum(), sum_of_squares(weights));
    let mut content =
        PanelContent::plot(Plot::from(figure).with(probe::handle([x0, 0.0], DragMode::Along)), String::new());
    if probed.value.is_finite() {
        let (value, total, squares) = (short(probed.value), short(total), short(squares));
        content.sentence = t!("equivalent-f-x-sum", value, total, squares);
        if !context.scene.model.offers().fits_pointwise && xs.len() <= 2000 {
            content.overlay = vec![
                context.halos(weights, 1.0, Colour::Positive).named(label!("equivalent-positive-weight")),
                context
                    .halos(weights, -1.0, Colour::Negative)
                    .shaped(Marker::Square)
                    .named(label!("equivalent-negative-weight")),
            ];
        }
    } else {
        (content.sentence, content.is_caution) = (t!("equivalent-fit-no-value").into(), true);
    }
    Ok(probe::with_probe(content, context, probed.value)
        .formula(formulas::SMOOTHER, &[probed.value, squares])
        .explained(t!("equivalent-weights-depend-inputs")))
}
