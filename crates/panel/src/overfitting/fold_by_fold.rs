//! Cross-validation, one fold at a time.

use super::cross_validation;
use crate::data_plot::point_radius;
use crate::prelude::*;
use fitscope_analysis::folds::{FitFolds, Fold};
use fitscope_data::Points;
use fitscope_model::logistic::probability;

const FOLD: Setting<f64> = Setting::number("fold", 1.0, (1.0, f64::MAX));

pub static PANEL: Panel = Panel {
    name: "folds",
    title: |_| "Fold by fold",
    shows: "Cross-validation one step at a time: each group of points is held out in turn.",
    to_try: "Step through the folds, and watch the fit change.",
    topic: Topic::Choosing,
    applies: |_| true,
    tabs: |_| vec![Tab::new("folds", "Folds", build)],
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
            .named("held out"),
    ];
    let heights =
        |values: &[f64]| each(values, |&f| if context.data_plot.shows_probability(scene) { probability(f) } else { f });
    let own = match (context.data_plot, grid) {
        (DataPlot::Curve, _) => context.trace(&heights(&fold.values), Colour::Trial),
        (_, Some(grid)) => Mark::path(grid.contour(0.0), Colour::Trial),
        (_, None) => return marks,
    };
    marks.push(own.width(2.25).named("fit to the rest"));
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
            .named("a fold’s error"),
        Mark::dots(&[[shown as f64, errors[shown - 1]]], 5.0, Colour::Trial).shaped(Marker::Diamond),
        Mark::level(so_far, Colour::Text).dashed().named(if shown < count { "mean so far" } else { "mean" }),
    ];
    let range = (0.0, Some(largest(&finite(&errors))).filter(|&top| top > 0.0).unwrap_or(1.0));
    let y = if scene.classifies() { Axis::percent("error rate", range) } else { Axis::linear("squared error", range) };
    let figure = Figure::new(Axis::whole("fold", (0.5, count as f64 + 0.5)), y.padded(0.03, 0.12), marks);
    let step = move |[to, _]: Xy| Edit::setting(FOLD, to.round().clamp(1.0, count as f64));
    let plot = Plot::from(figure).with(Handle::new("the fold", [shown as f64, 0.0], DragMode::Along, step));

    let stated = |error: f64| if scene.classifies() { percent(error) } else { short(beyond_rounding(scene, error)) };
    let held = counted(fold.rows.len(), "point");
    let sentence = match (fold.error.is_finite(), so_far.is_finite(), shown == count) {
        (false, ..) => format!("Fold {shown} holds out {held}. The fit to the rest has no value at one of them."),
        (_, false, _) => format!(
            "Fold {shown} holds out {held}, with error {}. An earlier fold has none, so there is no mean.",
            stated(fold.error)
        ),
        (.., false) => format!(
            "Fold {shown} holds out {held}, with error {}. The mean so far is {}.",
            stated(fold.error),
            stated(so_far)
        ),
        (.., true) => {
            format!("Every point has now been held out once. The mean, {}, is the {count}-fold error.", stated(so_far))
        }
    };
    let grid = slice.map(|slice| Grid::new(&slice.xs, &slice.ys, fold.values.clone()));
    let content = PanelContent { fades_fit: true, ..PanelContent::plot(plot, sentence) }
        .with_overlay(on_the_fit(context, fold, grid));
    Ok(content.with_controls(vec![Control::setting_slider(FOLD, "Fold", SliderScale::whole(1, count), shown as f64).playable()]).explained(
        "The points are split at random into folds. Each fold in turn is held out, the model is fitted to the rest, and its error on that \
         fold is measured. The mean is over points, so a larger fold counts for more. Test points take no part.",
    ))
}
