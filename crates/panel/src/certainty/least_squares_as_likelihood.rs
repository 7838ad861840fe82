//! The log-likelihood of a line that the student moves.

use crate::prelude::*;
use fitscope_results::likelihood::BestLine;
use fitscope_scene::setting::TRIAL_LINE;
use fitscope_words::{label, t};

const MAX_SQUARES: usize = 500;

pub static PANEL: Panel = Panel {
    name: "likelihood",
    title: |_| t!("least-squares-as-likelihood-least-squares-likelihood"),
    shows: label!("least-squares-as-likelihood-how-probable-your"),
    to_try: label!("least-squares-as-likelihood-drag-ends-line"),
    topic: Topic::Certainty,
    applies: Scene::has_curve,
    tabs: |_| vec![Tab::new("line", t!("least-squares-as-likelihood-trial-line"), later!(build))],
    options: |_| Vec::new(),
};

fn set_line(best: BestLine, [height, slope]: Xy) -> Edit {
    Edit::setting(TRIAL_LINE, [height - slope * best.centre[0], slope])
}

/// The line with its squared residuals, and a handle near each end.
fn on_the_fit(mut content: PanelContent, context: &Context, best: BestLine) -> PanelContent {
    let (scene, (low, high)) = (context.scene, context.frame.x);
    let [height, slope] = best.trial(scene);
    let on_line = |x: f64| [x, height + slope * (x - best.centre[0])];
    let ends = [0.15, 0.85].map(|share| on_line(low + share * (high - low)));
    let squares = context.data_plot.places(scene).into_iter().take(MAX_SQUARES).map(|[x, y]| [x, y, on_line(x)[1]]);
    for (own, other, name) in [
        (ends[0], ends[1], t!("least-squares-as-likelihood-lines-left-end")),
        (ends[1], ends[0], t!("least-squares-as-likelihood-lines-right-end")),
    ] {
        let drag = move |[_, to]: Xy| {
            let slope = (to - other[1]) / (own[0] - other[0]);
            set_line(best, [other[1] + slope * (best.centre[0] - other[0]), slope])
        };
        content.overlay_handles.push(Handle::new(name, own, DragMode::Near, drag));
    }
    let name = if scene.data.len() > MAX_SQUARES {
        t!("least-squares-as-likelihood-first", max_squares = MAX_SQUARES)
    } else {
        t!("least-squares-as-likelihood-squared-residuals").into()
    };
    content.with_overlay(vec![
        Mark::new(Geometry::Squares(squares.collect()), Colour::Trial).faint(0.15).named(&name),
        Mark::path(vec![on_line(low), on_line(high)], Colour::Trial)
            .width(2.25)
            .named(label!("least-squares-as-likelihood-trial-line-legend")),
        Mark::dots(&ends, 6.0, Colour::Trial).shaped(Marker::Diamond),
    ])
}

fn build(context: &Context) -> BuildResult {
    let (scene, best) = (context.scene, BestLine::of(context.runner, context.scene)?);
    let [height, slope] = best.trial(scene);
    let rss = best.rss_of([height, slope]);
    let tried = best.log_likelihood(rss);
    let most = best.log_likelihood(best.rss);
    let reach =
        (2.0 * best.slope.abs()).max(4.0 * best.noise / best.squares.sqrt()).max(1.05 * (slope - best.slope).abs());
    let slopes = linear_grid(best.slope - reach, best.slope + reach, 81);
    let curve = |height: f64| each(&slopes, |&slope| best.log_likelihood(best.rss_of([height, slope])));
    let (own, peak) = (curve(height), curve(best.centre[1]));
    let marks = vec![
        Mark::line(&slopes, &peak, Colour::Muted)
            .dotted()
            .width(1.25)
            .named(label!("least-squares-as-likelihood-best-height")),
        Mark::line(&slopes, &own, Colour::Trial).width(2.0).named(label!("least-squares-as-likelihood-your-height")),
        Mark::dots(&[[best.slope, most]], 4.0, Colour::Fit).named(label!("least-squares-as-likelihood-least-squares")),
        Mark::dots(&[[slope, tried]], 5.5, Colour::Trial).shaped(Marker::Diamond),
    ];
    let y = Axis::linear(
        t!("least-squares-as-likelihood-log-likelihood"),
        extent(&[own, peak].concat()).unwrap_or((-1.0, 0.0)),
    )
    .padded(0.03, 0.1);
    let figure = Figure::new(Axis::linear(t!("least-squares-as-likelihood-slope"), (slopes[0], slopes[80])), y, marks);
    let plot = Plot::from(figure).with(Handle::new(
        t!("least-squares-as-likelihood-slope-handle"),
        [slope, tried],
        DragMode::Along,
        move |[to, _]| set_line(best, [height, to]),
    ));
    let sentence = t!(
        "least-squares-as-likelihood-your-line-rss",
        rss = short(beyond_rounding(scene, rss)),
        tried = short(tried),
        least_rss = short(beyond_rounding(scene, best.rss)),
        most = short(most)
    );
    let content = PanelContent { fades_fit: true, ..PanelContent::plot(plot, sentence) }
        .instructed(t!("least-squares-as-likelihood-drag-ends-line-fit"))
        .with_controls(vec![
            Control::button(
                "most-likely",
                t!("least-squares-as-likelihood-most-likely-line"),
                set_line(best, [best.centre[1], best.slope]),
            )
            .shortcut(),
        ])
        .explained(t!("least-squares-as-likelihood-if-noise-gaussian"))
        .formula(formulas::LOG_LIKELIHOOD, &[tried, best.noise]);
    Ok(on_the_fit(content, context, best))
}
