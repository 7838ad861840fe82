//! Local regression at one place x₀.

use crate::prelude::*;
use fitscope_analysis::probe::{LocalView, Probe, ProbeResult};
use fitscope_model::Local;
use fitscope_model::features::display_name;
use fitscope_model::scaling::Scale;
use fitscope_scene::Frame;
use fitscope_scene::setting::PROBE;
use fitscope_words::{fault, label, t};
use std::rc::Rc;

const MAX_ROWS: usize = 100;

pub static PANEL: Panel = Panel {
    name: "probe",
    title: |_| t!("probe-local-fit-x"),
    shows: label!("probe-nearby-points-make"),
    to_try: label!("probe-drag-probe-along"),
    topic: Topic::Kernels,
    applies: |scene| (scene.has_curve() || DataPlot::is_whole_map(scene)) && scene.model.local().is_some(),
    tabs: |scene| match scene.has_curve() {
        true => vec![
            Tab::new("window", t!("probe-window"), later!(window)),
            Tab::new("numbers", t!("probe-numbers"), later!(numbers)),
        ],
        false => vec![Tab::new("window", t!("probe-window"), later!(super::map_probe::build))],
    },
    options: |_| Vec::new(),
};

/// A hundred to a thousand round steps across the fit.
fn scale(Frame { x: (low, high), .. }: Frame) -> SliderScale {
    let step = 10f64.powf((high - low).log10().floor() - 2.0);
    let [first, last] = [(low / step).ceil(), (high / step).floor()].map(|count| round_to(count * step, 14));
    SliderScale::linear(first, last, step)
}

pub fn handle(at: Xy, mode: DragMode) -> Handle {
    Handle::new(t!("probe-handle"), at, mode, |[x, _]| Edit::setting(PROBE, x))
}

/// Adds the probe's slider, and its mark on the fit.
pub fn with_probe(mut content: PanelContent, context: &Context, value: f64) -> PanelContent {
    let (x, (low, high)) = (context.scene.probe(), context.frame.y);
    let knob = [x, low + 0.025 * (high - low)];
    content.overlay.extend([
        Mark::upright(x, Colour::Trial).dashed(),
        Mark::dots(&[knob], 6.0, Colour::Trial).shaped(Marker::Triangle).named(label!("probe-legend")),
        Mark::dots(&[[x, value]], 5.0, Colour::Trial).shaped(Marker::Diamond),
    ]);
    content.overlay_handles.extend([handle(knob, DragMode::Near), handle([x, value], DragMode::Near)]);
    content.with_controls(vec![Control::setting_slider(PROBE, t!("probe-slider"), scale(context.frame), x).playable()])
}

fn probed(context: &Context) -> Result<(Local, Rc<ProbeResult>), NoAnswer> {
    let spec = context.scene.model.local().ok_or_else(|| nothing(fault!("map-probe-only-local-regression")))?;
    Ok((spec, context.ask(Probe(vec![context.scene.probe()]))?))
}

fn evaluate(local: &LocalView, offset: f64) -> f64 {
    local.polynomial.iter().rev().fold(0.0, |sum, coefficient| sum * offset + coefficient)
}

fn heights(context: &Context, spec: Local, local: &LocalView) -> Vec<f64> {
    let x0 = context.scene.probe();
    each(&context.xs(), |x| spec.window.height((x - x0).abs() / local.bandwidth))
}

/// The estimate and its derivatives.
fn estimates(local: &LocalView) -> String {
    let names = ["f̂(x₀)", "f̂′", "f̂″", "f̂‴"].into_iter().zip([1.0, 1.0, 2.0, 6.0]);
    let each = names
        .zip(&local.polynomial)
        .map(|((name, factorial), coefficient)| format!("{name} = {}", short(factorial * coefficient)));
    each.collect::<Vec<_>>().join(separator())
}

fn with_shared_parts(mut content: PanelContent, context: &Context, spec: Local, probed: &ProbeResult) -> PanelContent {
    let (x0, (low, high)) = (context.scene.probe(), context.frame.y);
    let Some(local) = &probed.local else {
        content.sentence = t!("probe-window-x-holds").into();
        return with_probe(PanelContent { is_caution: true, ..content }, context, f64::NAN);
    };
    let (xs, heights) = (context.xs(), heights(context, spec, local));
    let reach = local.bandwidth * 2.2 / spec.window.equivalent_h().min(2.2);
    let offsets = linear_grid((-reach).max(context.frame.x.0 - x0), reach.min(context.frame.x.1 - x0), 61);
    let name = [t!("probe-local-average"), t!("probe-local-line"), t!("probe-local-parabola"), t!("probe-local-cubic")]
        [local.polynomial.len() - 1];
    content.overlay = vec![
        Mark::band(
            &xs,
            &vec![low; xs.len()],
            &each(&heights, |height| low + 0.16 * (high - low) * height),
            Colour::Trial,
        )
        .named(label!("probe-window-legend")),
        context.halos(&local.relative_weights, 1.0, Colour::Trial),
        Mark::line(
            &each(&offsets, |offset| x0 + offset),
            &each(&offsets, |&offset| evaluate(local, offset)),
            Colour::Trial,
        )
        .width(2.25)
        .named(name),
    ];
    if local.polynomial.len() <= spec.degree {
        content =
            content.claiming([Claim::Shape(AboutShape::LocalDegree { x: x0, degree: local.polynomial.len() - 1 })]);
    }
    if context.scene.model.scale == Scale::Inputs && spec.neighbours.is_none() {
        let input = display_name(&context.scene.data.inputs()[0]);
        let in_units = t!("probe-h-standard-deviations", h = short(spec.h), bandwidth = short(local.bandwidth), input);
        content = content.saying(&in_units);
    }
    with_probe(content, context, probed.value)
        .formula(formulas::LOCAL_AT, &[x0, local.bandwidth, probed.value])
        .explained(t!("probe-drag-probe-here"))
}

fn window(context: &Context) -> BuildResult {
    let ((spec, probed), x0) = (probed(context)?, context.scene.probe());
    let (mut marks, mut sentence) = (Vec::new(), String::new());
    if let Some(local) = &probed.local {
        let (xs, heights, inputs) = (context.xs(), heights(context, spec, local), context.scene.data.x().values());
        marks.extend([
            Mark::band(&xs, &vec![0.0; xs.len()], &heights, Colour::Trial),
            Mark::line(&xs, &heights, Colour::Trial),
            Mark::tagged_dots(
                &pairs(inputs, &local.weights),
                0.7 * crate::data_plot::point_radius(inputs.len()),
                Tag::Row,
                Colour::Text,
            ),
        ]);
        let effective = local.relative_weights.iter().sum::<f64>().powi(2) / sum_of_squares(&local.relative_weights);
        sentence =
            t!("probe-effective-number-points", estimates = estimates(local), effective = significant(effective, 2));
    }
    marks.push(Mark::upright(x0, Colour::Trial).width(1.5));
    let figure =
        Figure::new(context.input_axis(), Axis::linear(t!("probe-weight"), (0.0, 1.0)).padded(0.05, 0.08), marks);
    Ok(with_shared_parts(
        PanelContent::plot(Plot::from(figure).with(handle([x0, 0.0], DragMode::Along)), sentence),
        context,
        spec,
        &probed,
    ))
}

fn numbers(context: &Context) -> BuildResult {
    let ((spec, probed), x0, data) = (probed(context)?, context.scene.probe(), &context.scene.data);
    let mut content = PanelContent::default();
    if let Some(local) = &probed.local {
        let is_too_small = largest(&local.weights) < 1e-200;
        let (weights, name) =
            if is_too_small { (&local.relative_weights, t!("probe-w-largest")) } else { (&local.weights, "wᵢ") };
        let mut table = TextTable::new(
            "",
            &[t!("probe-point"), "xᵢ − x₀", "|xᵢ − x₀|/h", name, "yᵢ", "q(xᵢ − x₀)", t!("probe-weight-residual")],
        );
        let rounding = 8.0 * target_rounding(context.scene);
        let loss = |row: usize| {
            let residual = data.y()[row] - evaluate(local, data.x().values()[row] - x0);
            if residual.abs() <= rounding { 0.0 } else { weights[row] * residual * residual }
        };
        let members: Vec<usize> = order(weights).into_iter().rev().filter(|&row| weights[row] > 0.0).collect();
        let (listed, others) = members.split_at(members.len().min(MAX_ROWS));
        for &row in listed {
            let offset = data.x().values()[row] - x0;
            let cells = [
                offset,
                offset.abs() / local.bandwidth,
                weights[row],
                data.y()[row],
                evaluate(local, offset),
                loss(row),
            ];
            let cells = cells.map(|value| significant(value, 4));
            table.push(Some(Tag::Row(row)), [(row + 1).to_string()].into_iter().chain(cells).collect());
        }
        if !others.is_empty() {
            let sum = significant(others.iter().map(|&row| loss(row)).sum(), 4);
            let name = t!("probe-more-together", count = grouped(others.len()));
            table.push(None, [vec![name], vec![String::new(); 5], vec![sum]].concat());
        }
        let criterion = members.iter().map(|&row| loss(row)).sum();
        content = PanelContent::tables(
            vec![table],
            t!("probe-q-makes-last", sum = short(criterion), estimates = estimates(local)),
        );
        let mut terms = crate::fit::sum_of_terms("q(u)", &local.polynomial, &["1", "u", "u²", "u³"].map(Into::into), 4);
        terms.iter_mut().for_each(|term| term.tag = None);
        content.equations.push(terms);
    }
    Ok(with_shared_parts(content, context, spec, &probed))
}
