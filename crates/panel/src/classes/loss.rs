//! The hinge and the log loss beside the 0–1 loss that they stand in for, and each point's slack.

use crate::data_plot::{by_class, point_radius};
use crate::prelude::*;
use fitscope_analysis::loss::mean_hinge;
use fitscope_model::MarginSide;
use fitscope_model::logistic::log_loss;
use fitscope_words::{label, t};

const HIDE_SLACKS: Setting<bool> = Setting::flag("hide-slacks");
const MAX_SLACKS: usize = 200;

pub static PANEL: Panel = Panel {
    name: "loss",
    title: |scene| if has_slacks(scene) { t!("loss-hinge-loss") } else { t!("loss-log-loss") },
    shows: label!("loss-what-each-point"),
    to_try: label!("loss-drag-point-across"),
    topic: Topic::Margins,
    applies: Scene::classifies,
    tabs: |_| vec![Tab::new("loss", t!("loss-loss"), later!(build))],
    options: |scene| {
        has_slacks(scene)
            .then(|| Control::setting_toggle(HIDE_SLACKS, t!("loss-hide-slacks-fit"), scene))
            .into_iter()
            .collect()
    },
};

fn has_slacks(scene: &Scene) -> bool {
    !scene.model.offers().probabilities
}

fn build(context: &Context) -> BuildResult {
    let (scene, summary) = (context.scene, context.ask(Summarise)?);
    let classifier = summary.classifier()?;
    let margins = &classifier.margins;
    let (low, high) = extent(margins).unwrap_or((0.0, 0.0));
    let (low, high) = (low.floor().min(-1.0) - 0.2, high.ceil().clamp(3.0, 3.0 * (1.0 - low).max(2.0)));
    let grid = linear_grid(low, high, 161);
    let (hinge_width, own_loss): (f64, fn(f64) -> f64) =
        if has_slacks(scene) { (2.0, |margin| (1.0 - margin).max(0.0)) } else { (1.1, log_loss) };
    let mut marks = vec![
        Mark::line(&grid, &each(&grid, |margin| (1.0 - margin).powi(2)), Colour::Muted)
            .dotted()
            .width(1.4)
            .named(label!("loss-squared")),
        Mark::line(&[low, 0.0, 0.0, high], &[1.0, 1.0, 0.0, 0.0], Colour::Text).dashed().width(1.4).named("0–1"),
        Mark::line(&[low, 1.0, high], &[1.0 - low, 0.0, 0.0], Colour::Penalty)
            .width(hinge_width)
            .named(label!("loss-hinge")),
        Mark::line(&grid, &each(&grid, |&margin| log_loss(margin)), Colour::Fit)
            .width(3.1 - hinge_width)
            .named(label!("loss-log")),
    ];
    if !has_slacks(scene) {
        marks.remove(0);
    }
    let places: Vec<Xy> = margins.iter().map(|&margin| [margin, own_loss(margin)]).collect();
    marks.extend(
        by_class(scene, &places, 0.9 * point_radius(places.len())).into_iter().map(|mark| mark.faint(0.8).named("")),
    );
    let figure = Figure::new(
        Axis::linear(t!("loss-margin-y-f"), (low, high)),
        Axis::linear(t!("loss-axis"), (0.0, 1.0 - low)).padded(0.06, 0.03),
        marks,
    );
    let beyond = margins.iter().filter(|&&margin| margin > high).count();
    if !has_slacks(scene) {
        let loss = mean(&each(margins, |&margin| log_loss(margin)));
        let off = if beyond > 0 { t!("loss-past-end-axis", count = grouped(beyond)) } else { String::new() };
        let sentence = t!("loss-mean-log-loss", loss = short(loss));
        return Ok(PanelContent::plot(figure, sentence)
            .saying(&off)
            .formula(formulas::LOG_LOSS, &[])
            .explained(t!("loss-points-margin-positive")));
    }
    let (rate, hinge) = (summary.training_error(), mean_hinge(margins));
    let sentence =
        t!("loss-training-error-mean", rate = short(rate), hinge = short(if hinge < 1e-9 { 0.0 } else { hinge }));
    let off = if beyond > 0 { t!("loss-past-end-axis-no", count = grouped(beyond)) } else { String::new() };
    let is_hidden = scene.view.get(HIDE_SLACKS);
    let drawn = if is_hidden { Vec::new() } else { slacks(context, margins, &classifier.sides)? };
    let of = classifier.sides.iter().filter(|&&side| side == MarginSide::Inside).count();
    let cause = match drawn.len() {
        _ if context.ask(Summarise)?.margin()?.norm == 0.0 => Undrawn::NoMargin,
        _ if scene.data.dimension() > 2 => Undrawn::TooManyInputs,
        MAX_SLACKS => Undrawn::TooMany,
        _ => Undrawn::MarginOutOfView,
    };
    let undrawn =
        (!is_hidden && drawn.len() < of).then(|| Claim::SlacksNotDrawn { count: of - drawn.len(), of, cause });
    let mut content = PanelContent::plot(figure, sentence).saying(&off).claiming(undrawn);
    let path = drawn.into_iter().flat_map(|[start, end]| [start, end, BREAK]).collect();
    content.overlay.push(Mark::path(path, Colour::Penalty).width(1.6).named(label!("loss-slack")));
    Ok(content.formula(formulas::HINGE, &[rate, hinge]).explained(t!("loss-points-slack-hinge")))
}

/// From points with slack to their own margins, where f reaches those on the map.
fn slacks(context: &Context, margins: &[f64], sides: &[MarginSide]) -> Result<Vec<[Xy; 2]>, NoAnswer> {
    let (scene, places) = (context.scene, context.data_plot.places(context.scene));
    let short_of = (0..places.len()).filter(|&row| sides[row] == MarginSide::Inside);
    let labels = scene.data.y();
    Ok(match context.data_plot {
        DataPlot::Curve => {
            short_of.map(|row| [places[row], [places[row][0], margins[row] * labels[row]]]).take(MAX_SLACKS).collect()
        }
        DataPlot::Map(inputs) if scene.data.dimension() == 2 => {
            let grid = context.surface(&scene.model, inputs)?;
            let crossings = [1.0, -1.0].map(|label| grid.contour(label));
            let unit = if context.data_plot.keeps_aspect(scene, context.frame) {
                1.0
            } else {
                (grid.x.1 - grid.x.0) / (grid.y.1 - grid.y.0)
            };
            let nearest = |row: usize| nearest_on(&crossings[usize::from(labels[row] < 0.0)], places[row], unit);
            short_of.map(|row| [places[row], nearest(row)]).filter(|[_, end]| is_finite(end)).take(MAX_SLACKS).collect()
        }
        DataPlot::Map(_) | DataPlot::Groups(_) | DataPlot::None => Vec::new(),
    })
}

/// `unit` is the length of a unit of y, in units of x.
fn nearest_on(path: &[Xy], [x, y]: Xy, unit: f64) -> Xy {
    let (mut nearest, mut least) = (BREAK, f64::INFINITY);
    for ends in path.windows(2) {
        let (run, to) =
            ([ends[1][0] - ends[0][0], unit * (ends[1][1] - ends[0][1])], [x - ends[0][0], unit * (y - ends[0][1])]);
        let share = ((run[0] * to[0] + run[1] * to[1]) / (run[0] * run[0] + run[1] * run[1])).clamp(0.0, 1.0);
        let distance = (to[0] - share * run[0]).powi(2) + (to[1] - share * run[1]).powi(2);
        if distance < least {
            (nearest, least) = ([0, 1].map(|axis| ends[0][axis] + share * (ends[1][axis] - ends[0][axis])), distance);
        }
    }
    nearest
}
