//! Every coefficient against λ.

use crate::prelude::*;
use fitscope_analysis::path::{ComputePath, Path};
use fitscope_analysis::summary::Summary;
use fitscope_choice::choices;
use fitscope_model::PathKind;
use fitscope_model::Sweep;
use fitscope_words::{fault, label, t};

use std::rc::Rc;

const AGAINST: Optional<Against> = Setting::choice("path-axis");
const LINEAR: Setting<bool> = Setting::flag("path-linear");
const MAX_LINES: usize = 60;

choices! {
    Against {
        LogLambda: "log", t!("path-log");
        Lambda: "lambda", "λ";
        Df: "df", t!("compare-fits-df");
    }
}

pub static PANEL: Panel = Panel {
    name: "path",
    title: |scene| match kind(scene) {
        PathKind::SmoothCoefficients => t!("path-ridge-path"),
        PathKind::PiecewiseCoefficients => t!("path-lasso-path"),
        PathKind::SolvedCoefficients => t!("path-path-coefficients"),
        PathKind::DualWeights => t!("path-path-dual-weights"),
    },
    shows: label!("path-every-coefficient-penalty"),
    to_try: label!("path-drag-marker-larger"),
    topic: Topic::Coefficients,
    applies: |scene| scene.model.offers().path.is_some(),
    tabs: |_| vec![Tab::new("path", t!("path-path"), build)],
    options: |scene| {
        let against =
            Control::setting_choice(AGAINST, t!("path-plot-against"), offered(scene), against(scene)).segmented();
        (offered(scene).len() > 1)
            .then_some(against)
            .into_iter()
            .chain([Control::setting_toggle(LINEAR, t!("path-linear-scale-coefficients"), scene)])
            .collect()
    },
};

fn kind(scene: &Scene) -> PathKind {
    scene.model.offers().path.unwrap_or(PathKind::SmoothCoefficients)
}

fn has_knots(scene: &Scene) -> bool {
    kind(scene) == PathKind::PiecewiseCoefficients
}

fn is_dual(scene: &Scene) -> bool {
    kind(scene) == PathKind::DualWeights
}

/// The lasso's path is straight between knots only against λ itself, and its df is a staircase.
fn offered(scene: &Scene) -> &'static [Against] {
    match kind(scene) {
        PathKind::PiecewiseCoefficients => &[Against::LogLambda, Against::Lambda],
        PathKind::SmoothCoefficients | PathKind::DualWeights => &[Against::LogLambda, Against::Df],
        PathKind::SolvedCoefficients => &[Against::LogLambda],
    }
}

fn against(scene: &Scene) -> Against {
    scene.view.get(AGAINST).filter(|against| offered(scene).contains(against)).unwrap_or(Against::LogLambda)
}

pub fn ask(context: &Context) -> Result<Rc<Path>, NoAnswer> {
    let sweep = context.scene.sweep(Parameter::Lambda, 79);
    context.ask_of(ComputePath(sweep.clone()), &context.scene.model)
}

/// Nothing happens far from the knots. Between them the path is straight, so finer steps cost no fits.
fn around_knots(path: &Path, lambda: f64) -> Path {
    let (least, most) = extent(&path.lambdas).unwrap_or((1.0, 1.0));
    let (first, last) = positive_extent(&[&path.knots[..], &[lambda]].concat());
    let decade = |value: f64| 10f64.powf(value.log10().round());
    let (low, high) = (decade(first / 100.0).max(least), decade(10.0 * last).min(most));
    let mut lambdas = log_grid(low.min(high), high, 240);
    lambdas.extend(path.knots.iter().filter(|knot| (low..high).contains(knot)));
    let lambdas = pick(&lambdas, &order(&lambdas));
    let lines: Vec<Vec<f64>> =
        (0..path.coefficients.first().map_or(0, Vec::len)).map(|j| path.of_coefficient(j)).collect();
    let coefficients =
        lambdas.iter().map(|&lambda| each(&lines, |line| interpolate(&path.lambdas, line, lambda))).collect();
    Path { lambdas, df: Vec::new(), coefficients, knots: path.knots.clone() }
}

/// Through the fit itself, so that the lines at the marker are its coefficients.
fn with_own_fit(scene: &Scene, sweep: &Sweep, path: &Path, summary: &Summary) -> Path {
    let own = if is_dual(scene) {
        summary.dual().map(|dual| dual.to_vec())
    } else {
        summary.coefficients().map(|all| all.values)
    };
    let own_df = summary.regression().map_or(f64::NAN, |regression| regression.df);
    let df = |step: usize| path.df.get(step).copied().unwrap_or(f64::NAN);
    let steps = path.coefficients.iter().enumerate().map(|(step, values)| (values.clone(), df(step))).collect();
    let swept = Swept::new(scene, sweep, steps, &|_| Some((own.clone().ok()?, own_df)));
    let (coefficients, df) = swept.steps.into_iter().unzip();
    Path { lambdas: swept.places, df, coefficients, knots: path.knots.clone() }
}

fn build(context: &Context) -> BuildResult {
    let scene = context.scene;
    let (mut path, summary) = (ask(context)?, context.ask(Summarise));
    if has_knots(scene) {
        path = Rc::new(around_knots(&path, scene.model.get(Parameter::Lambda).unwrap_or(0.0)));
    }
    let mut sweep = Sweep { parameter: Parameter::Lambda, values: path.lambdas.clone() };
    let grid = path.clone();
    if let Ok(summary) = &summary {
        path = Rc::new(with_own_fit(scene, &sweep, &path, summary));
    }
    let first = if is_dual(scene) { 0 } else { scene.model.method().first_penalised() };
    let count = path.coefficients.first().map_or(0, Vec::len);
    // The axis holds still as λ moves, but for λ = 0, which can lie far from the rest of the path.
    let framed = if scene.model.get(Parameter::Lambda) == Some(0.0) { &path } else { &grid };
    if count <= first {
        return Err(nothing(fault!("path-there-no-coefficient")));
    }
    let against = against(scene);
    let knot = path.knots.first().copied().unwrap_or(1.0);
    let xs = if against == Against::Df { &path.df } else { &path.lambdas };
    let peaks: Vec<f64> = (first..count).map(|j| largest(&framed.of_coefficient(j))).collect();
    let shown: Vec<usize> = order(&peaks).into_iter().rev().take(MAX_LINES).map(|rank| first + rank).collect();

    let (names, truth) = (context.feature_names(), crate::table::coefficients::true_coefficients(scene));
    let mut marks = vec![Mark::level(0.0, Colour::Muted).faint(0.6)];
    if has_knots(scene) {
        marks.extend(
            path.knots
                .iter()
                .map(|&knot| Mark::upright(knot, Colour::Muted).dotted().faint(0.45).named(label!("path-knots"))),
        );
    }
    let mut labels = shortened(&names, if context.is_enlarged { 22.0 } else { 8.0 });
    let count_numbered = if scene.has_curve() { labels.len() } else { 1 };
    (0..count_numbered).for_each(|j| labels[j] = format!("β{}", subscript(j)));
    let mut values = Vec::new();
    for &j in &shown {
        let line = Mark::line(xs, &path.of_coefficient(j), Colour::of_coefficient(j)).width(1.4);
        marks.push(match is_dual(scene) {
            false if against == Against::Df => line.tagged(Tag::Coefficient(j)),
            false if truth.as_ref().is_some_and(|truth| truth[j] == 0.0) => {
                Mark::line(xs, &path.of_coefficient(j), Colour::Muted)
                    .width(1.0)
                    .faint(0.6)
                    .tagged(Tag::Coefficient(j))
                    .named(label!("path-truly-zero"))
            }
            false => line.tagged(Tag::Coefficient(j)).labelled(&labels[j]),
            true => line.tagged(Tag::Row(j)).width(1.0),
        });
        values.extend(framed.of_coefficient(j));
    }
    let title = if is_dual(scene) { t!("path-dual-weight") } else { context.coefficient_title() };
    let is_comparable = scene.data.dimension() > 2
        && (truth.is_some() || scene.model.scale == fitscope_model::scaling::Scale::Features);
    let y = coefficient_axis(
        title,
        &values,
        &peaks,
        is_comparable && scene.model.get(Parameter::Degree) == Some(1.0)
            || scene.view.get(LINEAR)
            || against == Against::Lambda,
    );
    let widest = marks.iter().map(|mark| text_width(&mark.label)).fold(0.0, f64::max);
    let gutter = widest * if context.is_enlarged { 0.03 } else { 0.048 };
    let plot = match against {
        Against::LogLambda => {
            sweeps::plot_along(scene, &sweep, sweeps::axis(scene, &sweep).padded(gutter, 0.0), y, marks)
        }
        Against::Lambda => {
            sweep.values = vec![0.0, 1.1 * knot];
            sweeps::plot_along(
                scene,
                &sweep,
                Axis::linear(t!("conditioning-penalty"), (0.0, 1.1 * knot)).padded(gutter, 0.0),
                y,
                marks,
            )
        }
        Against::Df => {
            let regression = summary.as_ref().ok().and_then(|summary| summary.regression().ok());
            against_df(scene, &path, regression.map_or(f64::NAN, |regression| regression.df), y, marks)
        }
    };
    let content = match summary {
        Ok(summary) => PanelContent::of(plot).claiming(described(context, &summary, first)?),
        Err(NoAnswer::Failed(warning)) => PanelContent::plot(plot, warning.message.to_string()),
        Err(NoAnswer::Waiting) => return Err(NoAnswer::Waiting),
    };
    let content = match count - first - shown.len() {
        0 => content,
        hidden => content.saying(&t!("path-smallest-not-drawn", hidden = grouped(hidden))),
    };
    let lambda = scene.model.get(Parameter::Lambda).unwrap_or(0.0);
    let content = match kind(scene) {
        PathKind::SmoothCoefficients => content.formula(formulas::RIDGE_SOLUTION, &[lambda]),
        PathKind::PiecewiseCoefficients => content.formula(formulas::LASSO_CONDITIONS, &[0.5 * lambda, knot]),
        PathKind::SolvedCoefficients => content,
        PathKind::DualWeights => content.formula(formulas::KERNEL_RIDGE, &[lambda]),
    };
    Ok(content.explained(t!("path-drag-marker-set")))
}

fn coefficient_axis(title: &str, values: &[f64], peaks: &[f64], linear: bool) -> Axis {
    let (least, most) = positive_extent(peaks);
    let typical = quantile(&each(values, |value| if *value == 0.0 { f64::NAN } else { value.abs() }), 0.5);
    let axis = if linear || most < 30.0 * least.min(typical) {
        Axis::linear(title, with_zero(values))
    } else {
        let unit = (0.1 * least.min(10.0 * typical)).max(1e-40 * most);
        Axis::signed_log(title, with_zero(values), 10f64.powf(unit.log10().round()))
    };
    axis.padded(0.05, 0.14)
}

fn against_df(scene: &Scene, path: &Path, df: f64, y: Axis, mut marks: Vec<Mark>) -> Plot {
    marks.push(sweeps::rule(df, Parameter::Lambda, scene.model.get(Parameter::Lambda).unwrap_or(0.0)));
    let x = Axis::linear(t!("path-degrees-freedom"), with_zero(&[&path.df[..], &[df]].concat())).padded(0.0, 0.02);
    let (falling, exponents) = (each(&path.df, |df| -df), each(&path.lambdas, |lambda| lambda.log10()));
    let drag = move |[df, _]: Xy| {
        Edit::parameter(Parameter::Lambda, round_to(10f64.powf(interpolate(&falling, &exponents, -df)), 2))
    };
    Plot::from(Figure::new(x, y, marks)).with(Handle::new(t!("conditioning-penalty"), [df, 0.0], DragMode::Along, drag))
}

fn described(context: &Context, summary: &Summary, first: usize) -> Result<Vec<Claim>, NoAnswer> {
    let scene = context.scene;
    if is_dual(scene) {
        let claim = AboutCoefficients::DualWeights { largest: largest(&summary.dual()?), df: summary.regression()?.df };
        return Ok(vec![Claim::Coefficients(claim)]);
    }
    let coefficients = &summary.coefficients()?.values;
    let penalised = &coefficients[first..];
    let (count, of) = (penalised.iter().filter(|&&value| value == 0.0).count(), penalised.len());
    let number = first + position_of_max(&each(penalised, |value| value.abs())).unwrap_or(0);
    let name = (!scene.has_curve() && number > 0).then(|| context.feature_names().swap_remove(number));
    let largest = AboutCoefficients::Largest { number, value: coefficients[number], name };
    let is_solved = kind(scene) == PathKind::SolvedCoefficients;
    let claims = match (has_knots(scene), count == of) {
        (true, true) => vec![AboutCoefficients::AllZero(AllZero::PastLastKnot)],
        (false, true) if is_solved => vec![AboutCoefficients::AllZero(AllZero::AtThisLambda)],
        (false, true) if scene.model.get(Parameter::Lambda) < Some(1e100) => {
            vec![AboutCoefficients::AllZero(AllZero::Always)]
        }
        (has_knots, _) if has_knots || is_solved && count > 0 => vec![AboutCoefficients::Zeros { count, of }, largest],
        _ => vec![AboutCoefficients::Length(norm(penalised)), largest],
    };
    Ok(claims.into_iter().map(Claim::Coefficients).collect())
}
