//! The held-out error over λ or C and a second parameter together.

use super::cross_validation;
use crate::prelude::*;
use fitscope_analysis::validation::{Validate, rounding_floor, simplest_within};
use fitscope_choice::choices;
use fitscope_model::limits::MAX_REFITS;
use fitscope_model::{Code, LeftOutRoute};
use fitscope_words::{fault, label, t};

const MEASURE: Optional<MappedError> = Setting::choice("map-error");

choices! {
    MappedError {
        LeftOut: "leave-one-out", t!("compare-fits-leave-one-out");
        Folded: "k-fold", t!("error-map-k-fold");
        Test: "test", t!("error-map-true-test");
        HeldOut: "test-points", t!("compare-fits-test");
    }
}

pub fn tab(scene: &Scene) -> Option<Tab> {
    second_parameter(scene).map(|(_, title)| Tab::new("map", title, later!(build)).sampling())
}

pub fn options(scene: &Scene) -> Vec<Control> {
    let menu = |_| Control::setting_choice(MEASURE, t!("error-map-map-shows"), &measures(scene), measure(scene));
    second_parameter(scene).map(menu).into_iter().collect()
}

fn first_parameter(scene: &Scene) -> Parameter {
    if scene.model.get(Parameter::C).is_some() { Parameter::C } else { Parameter::Lambda }
}

/// With the title of its map.
fn second_parameter(scene: &Scene) -> Option<(Parameter, &'static str)> {
    let has = |parameter: Parameter| scene.model.get(parameter).is_some();
    if has(Parameter::C) {
        return has(Parameter::Sigma).then_some((Parameter::Sigma, t!("error-map-width-c-map")));
    }
    [
        (Parameter::Knots, t!("error-map-knots-map")),
        (Parameter::Degree, t!("error-map-degree-map")),
        (Parameter::Sigma, t!("error-map-width-map")),
    ]
    .into_iter()
    .find(|&(parameter, _)| has(parameter) && has(Parameter::Lambda))
}

fn measures(scene: &Scene) -> Vec<MappedError> {
    let has_truth = scene.truth.is_some() && !scene.classifies();
    // A refit for each row in each cell would take minutes.
    let is_slow = LeftOutRoute::of(&scene.model, &scene.data) == LeftOutRoute::Refits && scene.data.len() > MAX_REFITS;
    let offered = [scene.model.is_smoother() && !is_slow, true, has_truth, scene.data.test().is_some()];
    MappedError::ALL.iter().zip(offered).filter(|(_, offered)| *offered).map(|(&measure, _)| measure).collect()
}

fn measure(scene: &Scene) -> MappedError {
    scene.view.get(MEASURE).filter(|measure| measures(scene).contains(measure)).unwrap_or(measures(scene)[0])
}

/// Squared errors span decades, so their shade is logarithmic, from `lowest`. The legend ends at `least`.
fn squares_shaded(grid: Grid, least: f64, lowest: f64, high: f64) -> Heat {
    let lowest = lowest.max(f64::MIN_POSITIVE);
    let worst = high.clamp(1.5 * lowest, 1e6 * lowest);
    Heat::cells(grid, None, [format!("≥ {}", significant(worst, 2)), significant(least, 2)])
        .shaded(&|error| (1.0 - (error / lowest).ln() / (worst / lowest).ln()).clamp(0.0, 1.0).powi(2))
}

/// An error rate can be 0, so its shade is linear.
fn rates_shaded(grid: Grid, least: f64, high: f64) -> Heat {
    let worst = high.max(least + 0.05);
    Heat::cells(grid, None, [format!("≥ {}", percent(worst.min(1.0))), percent(least)])
        .shaded(&|rate| ((worst - rate) / (worst - least)).clamp(0.0, 1.0).powi(2))
}

fn build(context: &Context) -> BuildResult {
    let (scene, measure) = (context.scene, measure(context.scene));
    let (other, _) = second_parameter(scene).ok_or_else(|| nothing(fault!("error-map-model-one-parameter")))?;
    let first = first_parameter(scene);
    // Each C takes a fit of its own in each fold.
    let [columns, rows] = if first == Parameter::C { [13, 10] } else { [27, 16] };
    let (across, up) = (scene.sweep(first, columns), scene.sweep(other, rows));
    let criterion = match measure {
        MappedError::LeftOut => Criterion::LeftOut,
        MappedError::Folded => Criterion::Folded(scene.folds()),
        MappedError::Test => Criterion::TrueTest,
        MappedError::HeldOut => Criterion::Test,
    };
    let folds = if measure == MappedError::Folded { scene.folds() } else { 0 };
    let row = |model: &Model| match criterion {
        Criterion::LeftOut => cross_validation::left_out_at(context, model, &across),
        Criterion::Folded(_) | Criterion::Test | Criterion::TrueTest => Ok(cross_validation::by_criterion(
            criterion,
            &context.ask_of(Validate(across.clone(), scene.scoring(folds)), model)?,
        )),
    };
    let rows: Vec<_> = up.models(&scene.model).iter().map(row).collect();
    let mut values = Vec::new();
    for row in rows {
        match row {
            Ok(errors) => values.extend(errors),
            Err(NoAnswer::Failed(warning)) if warning.code == Code::NotApplicable => return Err(warning.into()),
            Err(NoAnswer::Failed(_)) => values.extend(vec![f64::NAN; across.values.len()]),
            Err(NoAnswer::Waiting) => return Err(NoAnswer::Waiting),
        }
    }
    let floor = rounding_floor(&scene.data);
    values.iter_mut().filter(|error| **error < floor).for_each(|error| *error = floor);
    let rows: Vec<&[f64]> = values.chunks(across.values.len()).collect();
    let row = simplest_within(other, &each(&rows, |row| extent(row).map_or(f64::NAN, |(least, _)| least)), 0.0);
    let cell = row.and_then(|row| Some(row * across.values.len() + simplest_within(first, rows[row], 0.0)?));
    let cell = cell.ok_or_else(|| nothing(fault!("cross-validation-no-setting-gives")))?;
    let best = [across.values[cell % across.values.len()], up.values[cell / across.values.len()]];
    let least = if values[cell] > floor { values[cell] } else { 0.0 };
    let grid = Grid::new(&across.values, &up.values, values.clone());
    let heat = match scene.classifies() {
        true => rates_shaded(grid, least, quantile(&values, 0.8)),
        false => squares_shaded(grid, least, values[cell], quantile(&values, 0.8)),
    };
    let here = [across.values[0].max(scene.model.get(first).unwrap_or(0.0)), scene.model.get(other).unwrap_or(0.0)];
    let is_on_map = scene.model.get(first) >= Some(across.values[0]);
    let marks = vec![
        Mark::heat(heat, Colour::Fit).faint(0.9).named(label!("error-map-error")),
        Mark::dots(&[best], 3.0, Colour::Trial).shaped(Marker::Diamond).named(label!("error-map-least")),
        Mark::dots(&[here], 5.0, Colour::Text).hollow().width(2.0).named(if is_on_map {
            t!("compare-fits-now")
        } else {
            t!("error-map-nearest-now")
        }),
    ];
    let (is_rate, settings) = (scene.classifies(), [(other, best[1]), (first, best[0])]);
    let claim = Claim::Minimum(Minimum::Cell { criterion, settings, error: least, is_rate });
    let [x, y] = [&across, &up].map(|sweep| sweeps::axis(scene, sweep));
    let figure = Figure::new(x.padded(0.02, 0.02), y.padded(0.01, 0.01), marks);
    let is_approximate =
        measure == MappedError::LeftOut && LeftOutRoute::of(&scene.model, &scene.data) == LeftOutRoute::Approximate;
    let drag = move |[x, y]: Xy| {
        Edit::parameter(other, sweeps::tidied(&up, y)).then(Edit::parameter(first, sweeps::tidied(&across, x)))
    };
    let plot = Plot::from(figure).with(Handle::new(t!("error-map-pair-parameters"), here, DragMode::Anywhere, drag));
    Ok(PanelContent::of(plot)
        .claiming([claim])
        .saying(if is_approximate { t!("error-map-so-many-points") } else { "" })
        .instructed(t!("error-map-click-map-try"))
        .explained(t!("error-map-stronger-colour-lower")))
}
