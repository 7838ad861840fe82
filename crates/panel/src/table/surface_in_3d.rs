//! A regression on two inputs, as a surface that can be turned.

use crate::data_plot::point_radius;
use crate::prelude::*;
use crate::viewpoint::{USUAL_ANGLES, Viewpoint};
use fitscope_analysis::summary::Slice;
use fitscope_model::features::display_name;
use fitscope_words::{label, t};

const TURN: Setting<Xy> = Setting::numbers("surface-turn", USUAL_ANGLES);
/// Every other line of the grid is drawn.
const STEPS: usize = 33;
const MAX_POINTS: usize = 1000;

pub static PANEL: Panel = Panel {
    name: "surface",
    title: |_| t!("surface-in-3d-surface-d"),
    shows: label!("surface-in-3d-fit-two-inputs"),
    to_try: label!("surface-in-3d-drag-turn"),
    topic: Topic::Data,
    applies: |scene| !scene.classifies() && DataPlot::is_whole_map(scene),
    tabs: |_| vec![Tab::new("surface", t!("surface-in-3d-surface"), later!(build))],
    options: |_| Vec::new(),
};

fn build(context: &Context) -> BuildResult {
    let (scene, frame) = (context.scene, context.frame);
    let [xs, ys] = [frame.x, frame.y].map(|(low, high)| linear_grid(low, high, STEPS));
    let (values, summary) =
        (context.ask(Slice { inputs: [0, 1], xs: xs.clone(), ys: ys.clone() }), context.ask(Summarise));
    let (values, regression, targets) = (values?, summary?.regression()?, scene.data.y());
    // A wild fit would flatten the points, so it is cut off.
    let (low, high) = extent(targets).unwrap_or((0.0, 1.0));
    let room = 0.5 * (high - low) + 1e-9 * high.abs();
    let kept = each(&values, |&value| if (low - room..=high + room).contains(&value) { value } else { f64::NAN });
    let viewpoint = Viewpoint::new(scene, TURN, frame, &[targets, &kept].concat());

    let node = |column: usize, row: usize| viewpoint.project([xs[column], ys[row]], kept[row * STEPS + column]);
    let mut mesh = Vec::new();
    for line in (0..STEPS).step_by(2) {
        mesh.extend((0..STEPS).map(|step| node(line, step)).chain([BREAK]));
        mesh.extend((0..STEPS).map(|step| node(step, line)).chain([BREAK]));
    }
    let places = context.data_plot.places(scene);
    let rows = (0..places.len()).step_by(places.len().div_ceil(MAX_POINTS).max(1));
    let radius = 0.8 * point_radius(places.len());
    let dot = |row: usize| Dot { at: viewpoint.project(places[row], targets[row]), radius, tag: Some(Tag::Row(row)) };
    let stem =
        |row: usize| [dot(row).at, viewpoint.project(places[row], targets[row] - regression.residuals[row]), BREAK];

    let names = [0, 1].map(|input| format!("{:.16}", display_name(&scene.data.inputs()[input])));
    let mut marks = viewpoint.floor([&names[0], &names[1]]);
    marks.extend([
        Mark::path(mesh, Colour::Fit).width(0.9).faint(0.7).named(label!("surface-in-3d-fit")),
        Mark::path(rows.clone().flat_map(stem).collect(), Colour::Muted)
            .width(1.0)
            .named(label!("surface-in-3d-residuals")),
        Mark::sized(rows.map(dot).collect(), Colour::Text),
    ]);
    let sentence = t!(
        "surface-in-3d-height-which-runs",
        target = format!("{:.40}", scene.data.target()),
        low = short(low),
        high = short(high)
    );
    let is_cut = finite(&kept).len() < finite(&values).len();
    Ok(PanelContent::plot(viewpoint.plot("", marks), sentence)
        .saying(if is_cut { t!("surface-in-3d-where-fit-goes") } else { "" })
        .instructed(t!("surface-in-3d-drag-turn"))
        .explained(t!("surface-in-3d-map-fit-seen")))
}
