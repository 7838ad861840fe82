//! Cross-validation, one fold at a time.

use super::cross_validation;
use crate::data_plot::point_radius;
use crate::prelude::*;
use fitscope_analysis::folds::{FitFolds, Fold};
use fitscope_data::Points;
use fitscope_model::logistic::probability;
use fitscope_words::{label, t};

const FOLD: Setting<f64> = Setting::number("fold", 1.0, (1.0, f64::MAX));

pub static PANEL: Panel = Panel {
    name: "folds",
    title: |_| t!("fold-by-fold-fold-fold"),
    shows: label!("fold-by-fold-cross-validation-one"),
    to_try: label!("fold-by-fold-step-through-folds"),
    topic: Topic::Choosing,
    applies: |_| true,
    tabs: |_| vec![Tab::new("folds", t!("fold-by-fold-folds"), later!(build))],
    options: cross_validation::fold_options,
};

/// The fold's own fit, the points that it has not seen, and how far it misses them.
fn on_the_fit(context: &Context, fold: &Fold, grid: Option<Grid>) -> Vec<Mark> {
    let (scene, places) = (context.scene, context.data_plot.places(context.scene));
    let held: Vec<Xy> = fold.rows.iter().filter_map(|&row| places.get(row).copied()).collect();
    let mut marks = vec![
        Mark::dots(&held, point_radius(places.len()) + 3.5, Colour::Trial)
            .shaped(Marker::Square)
            .hollow()
            .width(1.5)
            .named(label!("fold-by-fold-held-out")),
    ];
    let heights =
        |values: &[f64]| each(values, |&f| if context.data_plot.shows_probability(scene) { probability(f) } else { f });
    let own = match (context.data_plot, grid) {
        (DataPlot::Curve, _) => context.trace(&heights(&fold.values), Colour::Trial),
        (_, Some(grid)) => Mark::path(grid.contour(0.0), Colour::Trial),
        (_, None) => return marks,
    };
    marks.push(own.width(2.25).named(label!("fold-by-fold-fit-rest")));
    if !scene.classifies() {
        marks.push(
            Mark::stems(
                &each(&held, |place| place[0]),
                &each(&held, |place| place[1]),
                &fold.predictions[..held.len()],
                Colour::Trial,
            )
            .width(1.25),
        );
    }
    marks
}

fn build(context: &Context) -> BuildResult {
    let scene = context.scene;
    let slice =
        (scene.classifies() && DataPlot::is_whole_map(scene)).then(|| context.slice([0, 1], context.aspect, 2500.0));
    let at = slice.as_ref().map_or_else(|| context.along(), |slice| Points::grid(&slice.xs, &slice.ys));
    let folds = context.ask(FitFolds { folds: scene.folds(), seed: scene.resampling.seed, at })?;
    let (count, shown) = (folds.len(), (scene.view.get(FOLD) as usize).min(folds.len()));
    let (done, fold) = (&folds[..shown], &folds[shown - 1]);
    let rows: usize = done.iter().map(|fold| fold.rows.len()).sum();
    let so_far = done.iter().map(|fold| fold.error * fold.rows.len() as f64).sum::<f64>() / rows as f64;

    let (numbers, errors) =
        (linear_grid(1.0, count as f64, count), each(&folds, |fold| beyond_rounding(scene, fold.error)));
    let marks = vec![
        Mark::stems(&numbers[..shown], &vec![0.0; shown], &errors[..shown], Colour::Fit)
            .width(5.0)
            .named(label!("fold-by-fold-folds-error")),
        Mark::dots(&[[shown as f64, errors[shown - 1]]], 5.0, Colour::Trial).shaped(Marker::Diamond),
        Mark::level(so_far, Colour::Text).dashed().named(if shown < count {
            t!("fold-by-fold-mean-so-far")
        } else {
            t!("fold-by-fold-mean")
        }),
    ];
    let range = (0.0, Some(largest(&finite(&errors))).filter(|&top| top > 0.0).unwrap_or(1.0));
    let y = if scene.classifies() {
        Axis::percent(t!("fold-by-fold-error-rate"), range)
    } else {
        Axis::linear(t!("bias-and-variance-squared-error"), range)
    };
    let figure =
        Figure::new(Axis::whole(t!("fold-by-fold-axis"), (0.5, count as f64 + 0.5)), y.padded(0.03, 0.12), marks);
    let step = move |[to, _]: Xy| Edit::setting(FOLD, to.round().clamp(1.0, count as f64));
    let plot =
        Plot::from(figure).with(Handle::new(t!("fold-by-fold-fold"), [shown as f64, 0.0], DragMode::Along, step));

    let stated = |error: f64| if scene.classifies() { percent(error) } else { short(beyond_rounding(scene, error)) };
    let held = grouped(fold.rows.len());
    let sentence = match (fold.error.is_finite(), so_far.is_finite(), shown == count) {
        (false, ..) => t!("fold-by-fold-fold-holds-out", shown, held),
        (_, false, _) => t!("fold-by-fold-fold-holds-out-error", shown, held, error = stated(fold.error)),
        (.., false) => t!(
            "fold-by-fold-fold-holds-out-error-mean",
            shown,
            held,
            error = stated(fold.error),
            so_far = stated(so_far)
        ),
        (.., true) => {
            t!("fold-by-fold-every-point-now", so_far = stated(so_far), count)
        }
    };
    let grid = slice.map(|slice| Grid::new(&slice.xs, &slice.ys, fold.values.clone()));
    let content = PanelContent { fades_fit: true, ..PanelContent::plot(plot, sentence) }
        .with_overlay(on_the_fit(context, fold, grid));
    Ok(content
        .with_controls(vec![
            Control::setting_slider(FOLD, t!("fold-by-fold-slider"), SliderScale::whole(1, count), shown as f64)
                .playable(),
        ])
        .explained(t!("fold-by-fold-points-split-random")))
}
