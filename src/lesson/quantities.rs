//! The numbers that a goal can name.

use crate::analysis::bias_variance::ResampleFits;
use crate::analysis::eigenvalues::Decompose;
use crate::analysis::left_out::LeaveOneOut;
use crate::analysis::loss::mean_hinge;
use crate::analysis::posterior::{PosteriorSpread, WeighEvidence};
use crate::analysis::probe::Probe;
use crate::analysis::resampling::{Resampling, test_places};
use crate::analysis::roc::TraceRoc;
use crate::analysis::summary::{Predict, Summarise};
use crate::analysis::validation::{Errors, ScoreModel};
use crate::choice::Choice;
use crate::data::{Dataset, Points};
use crate::model::logistic::log_loss;
use crate::model::{Norm, Offers, Parameter, Penalty, Warning, condition};
use crate::numeric::real::{difference, largest, norm};
use crate::numeric::stats::{linear_grid, mean};
use crate::panel::{Context, readouts};
use crate::results::{JobRunner, NoAnswer};
use crate::scene::Scene;
use crate::scene::own_points::positions_in;

const NONE: f64 = f64::NAN;

type OfScene = fn(&Scene) -> f64;
type OfContext = fn(&Context) -> Result<f64, NoAnswer>;

const OF_SCENE: &[(&str, OfScene)] = &[
    ("n", |scene| scene.data.len() as f64),
    ("n_test", |scene| scene.data.test_positions().len() as f64),
    ("threshold", readouts::threshold),
    ("x_mean", |scene| mean(&scene.data.x().column(0))),
    ("y_mean", |scene| mean(scene.data.y())),
    ("x_span", |scene| scene.data.x().extent(0).1 - scene.data.x().extent(0).0),
    ("x_biggest", |scene| largest(scene.data.x().values())),
    ("y_biggest", |scene| largest(scene.data.y())),
    ("noise", |scene| scene.truth.as_ref().map_or(NONE, |truth| truth.noise)),
    ("is_lasso", |scene| has_penalty(scene, Penalty::Lasso)),
    ("is_ridge", |scene| has_penalty(scene, Penalty::Ridge)),
    ("is_elastic", |scene| has_penalty(scene, Penalty::Elastic)),
    ("is_subset", |scene| has_penalty(scene, Penalty::Subset)),
    ("is_components", |scene| has_penalty(scene, Penalty::Components)),
    ("is_natural", |scene| scene.spline().is_some_and(|spline| spline.natural).into()),
    ("mix", |scene| scene.model.linear_predictor().map_or(NONE, |linear| linear.mix)),
    ("count", readouts::coefficient_count),
    ("count_lambda", readouts::count_lambda),
];

fn has_penalty(scene: &Scene, penalty: Penalty) -> f64 {
    scene.model.linear_predictor().is_some_and(|linear| linear.penalty == penalty).into()
}

fn penalised(context: &Context) -> Result<Vec<f64>, NoAnswer> {
    let all = context.ask(Summarise)?.coefficients()?;
    Ok(all.values.get(context.scene.model.method().first_penalised()..).unwrap_or_default().to_vec())
}

/// The square roots of the eigenvalues, and what the penalty adds to those.
fn singular_values(context: &Context) -> Result<(Vec<f64>, f64), NoAnswer> {
    let (matrix, lambda) = context.scene.model.matrix().ok_or_else(Warning::does_not_apply)?;
    Ok((context.ask_of(Decompose, &matrix)?.values.clone(), lambda))
}

fn eigenvalues(context: &Context) -> Result<Vec<f64>, NoAnswer> {
    Ok(singular_values(context)?.0.iter().map(|value| value * value).collect())
}

/// The false and the true positive rate, at the threshold.
fn rates(context: &Context) -> Result<[f64; 2], NoAnswer> {
    context.ask(TraceRoc).map(|roc| roc.rates(roc.called_positive(readouts::decision_threshold(context.scene))))
}

fn count(values: &[f64], test: fn(f64) -> bool) -> f64 {
    values.iter().filter(|&&value| test(value)).count() as f64
}

fn validated(context: &Context, folds: usize) -> Result<Errors, NoAnswer> {
    context.ask(ScoreModel(context.scene.scoring(folds))).map(|errors| *errors)
}

fn parts(context: &Context) -> Result<[f64; 2], NoAnswer> {
    let resampling = context.scene.resamples();
    let is_exact = resampling.is_exact_for(&context.scene.model);
    Ok(context
        .ask(ResampleFits(Resampling { count: if is_exact { 3 } else { resampling.count }, ..resampling }))?
        .parts
        .best()
        .averages())
}

const OF_CONTEXT: &[(&str, OfContext)] = &[
    ("train", |context| Ok(context.ask(Summarise)?.training_error())),
    ("rss", |context| Ok(context.ask(Summarise)?.regression()?.rss)),
    ("df", |context| Ok(context.ask(Summarise)?.regression()?.df)),
    ("objective", |context| Ok(context.ask(Summarise)?.objective.unwrap_or(NONE))),
    ("kappa", |context| singular_values(context).map(|(values, lambda)| condition(&values, lambda))),
    ("eig_max", |context| Ok(eigenvalues(context)?.first().copied().unwrap_or(NONE))),
    ("eig_min", |context| Ok(eigenvalues(context)?.last().copied().unwrap_or(NONE))),
    ("norm", |context| match context.ask(Summarise)?.margin() {
        Ok(margin) => Ok(margin.norm),
        Err(_) => Ok(norm(&penalised(context)?)),
    }),
    ("l1", |context| Ok(Norm::L1.of(&penalised(context)?))),
    ("biggest", |context| match context.scene.model.offers() {
        Offers { coefficients: false, dual: true, .. } => Ok(largest(&context.ask(Summarise)?.dual()?)),
        _ => Ok(largest(&penalised(context)?)),
    }),
    ("zeros", |context| Ok(count(&penalised(context)?, |value| value == 0.0))),
    ("nonzero", |context| Ok(count(&penalised(context)?, |value| value != 0.0))),
    ("support", |context| {
        let summary = context.ask(Summarise)?;
        summary.margin()?;
        Ok(count(&summary.dual()?, |alpha| alpha > 0.0))
    }),
    ("width", |context| Ok(2.0 / context.ask(Summarise)?.margin()?.norm)),
    ("errors", |context| Ok(context.ask(Summarise)?.classifier()?.wrong as f64)),
    ("hinge", |context| Ok(mean_hinge(&context.ask(Summarise)?.classifier()?.margins))),
    ("test_error", |context| Ok(context.ask(Summarise)?.test_error)),
    ("log_loss", |context| {
        Ok(mean(
            &context.ask(Summarise)?.classifier()?.margins.iter().map(|&margin| log_loss(margin)).collect::<Vec<_>>(),
        ))
    }),
    ("auc", |context| Ok(context.ask(TraceRoc)?.area())),
    ("true_rate", |context| Ok(rates(context)?[1])),
    ("false_rate", |context| Ok(rates(context)?[0])),
    ("warnings", |context| Ok(context.ask(Summarise)?.warnings.len() as f64)),
    ("loocv", |context| Ok(*context.ask(LeaveOneOut)?)),
    ("kfold", |context| Ok(validated(context, readouts::folds(context.scene))?.folded)),
    ("test", |context| Ok(validated(context, 0)?.against_truth)),
    ("bias2", |context| Ok(parts(context)?[0])),
    ("variance", |context| Ok(parts(context)?[1])),
    ("swing", |context| Ok(largest(&context.ask(Predict(test_places(context.scene.data.x(), None)))?))),
    ("probe", |context| Ok(readouts::probe(context))),
    ("f_probe", |context| at(context, readouts::probe(context))),
    ("iteration", |context| Ok(readouts::iteration(context.scene))),
    ("step", |context| Ok(readouts::step_share(context.scene))),
    ("limit", |context| Ok(readouts::descent(context)?.limit)),
    ("descent", |context| Ok(readouts::descent(context)?.objective)),
    ("assumed_noise", readouts::assumed_noise),
    ("trial_rss", readouts::trial_rss),
    ("evidence", |context| Ok(context.ask(WeighEvidence)?.log(readouts::assumed_noise(context)?))),
    ("best_noise", |context| Ok(context.ask(WeighEvidence)?.best_noise())),
    ("line_rss", |context| Ok(readouts::trial_line(context)?[0])),
    ("log_likelihood", |context| Ok(readouts::trial_line(context)?[1])),
    ("count_train", |context| Ok(readouts::count_scores(context, 0.0)?.0.training)),
    ("count_test", |context| Ok(readouts::count_scores(context, 0.0)?.0.test)),
    ("count_norm", |context| Ok(readouts::count_scores(context, 0.0)?.0.length)),
    ("count_ridge", |context| Ok(readouts::count_scores(context, readouts::count_lambda(context.scene))?.0.test)),
    ("hand_errors", |context| Ok(readouts::hand_errors(context))),
];

const NUMBERED: [&str; 10] = ["knot", "x", "z", "y", "beta", "coefficient", "a", "residual", "margin", "eig"];
const COMPARED: [&str; 3] = ["moved", "shift", "change"];

pub enum Quantity {
    Parameter(Parameter),
    OfScene(OfScene),
    OfContext(OfContext),
    /// One of [`NUMBERED`], with its number.
    Numbered(&'static str, usize),
    /// One of [`COMPARED`].
    Compared(&'static str),
    Fit(f64),
    Truth(f64),
    /// The most that the fit falls from an earlier height, between the smallest x and a place.
    Fall(f64),
    /// The posterior standard deviation of f at a place.
    Spread(f64),
    /// The equivalent kernel's weight for a point, at a place.
    Weight(usize, f64),
}

impl Quantity {
    pub fn parse(word: &str) -> Option<Self> {
        if let Some((name, argument)) = word.strip_suffix(')').and_then(|call| call.split_once('(')) {
            let place = argument.trim().parse().ok()?;
            return match name {
                "f" => Some(Self::Fit(place)),
                "truth" => Some(Self::Truth(place)),
                "fall" => Some(Self::Fall(place)),
                "sd" => Some(Self::Spread(place)),
                _ => Some(Self::Weight(name.strip_prefix("weight")?.parse().ok()?, place)),
            };
        }
        fn find<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
            table.iter().find(|(name, _)| *name == word).map(|(_, entry)| *entry)
        }
        (Parameter::from_key(word).map(Self::Parameter))
            .or(find(OF_SCENE, word).map(Self::OfScene))
            .or(find(OF_CONTEXT, word).map(Self::OfContext))
            .or(COMPARED.into_iter().find(|name| *name == word).map(Self::Compared))
            .or(NUMBERED
                .into_iter()
                .find_map(|name| Some(Self::Numbered(name, word.strip_prefix(name)?.parse().ok()?))))
    }
}

fn at(context: &Context, x: f64) -> Result<f64, NoAnswer> {
    if context.scene.data.dimension() == 1 { Ok(context.ask(Predict(Points::on_line(vec![x])))?[0]) } else { Ok(NONE) }
}

fn fall(context: &Context, end: f64) -> Result<f64, NoAnswer> {
    let heights = context.ask(Predict(Points::on_line(linear_grid(context.scene.data.x().extent(0).0, end, 1000))))?;
    let step = |(peak, fall): (f64, f64), &height: &f64| (peak.max(height), fall.max(peak - height));
    let is_defined = heights.iter().all(|height| height.is_finite());
    Ok(if is_defined { heights.iter().fold((f64::NEG_INFINITY, 0.0), step).1 } else { NONE })
}

fn numbered(context: &Context, name: &str, number: usize) -> Result<f64, NoAnswer> {
    let data = &context.scene.data;
    let values = match name {
        "x" => data.x().column(0),
        "z" if data.dimension() > 1 => data.x().column(1),
        "z" => Vec::new(),
        "y" => data.y().to_vec(),
        "knot" => context.scene.spline().map(|spline| spline.places(data.x().values())).unwrap_or_default(),
        "beta" => return Ok(context.ask(Summarise)?.coefficients()?.values.get(number).copied().unwrap_or(NONE)),
        "coefficient" => {
            let own = context.ask(Summarise)?.coefficients()?;
            return Ok(own.unscaled.as_ref().unwrap_or(&own.values).get(number).copied().unwrap_or(NONE));
        }
        "a" => context.ask(Summarise)?.dual()?.to_vec(),
        "residual" => context.ask(Summarise)?.regression()?.residuals.clone(),
        "margin" => context.ask(Summarise)?.classifier()?.margins.clone(),
        _ => eigenvalues(context)?,
    };
    Ok(values.get(number.wrapping_sub(1)).copied().unwrap_or(NONE))
}

fn compared(context: &Context, name: &str, start: &Scene) -> Result<f64, NoAnswer> {
    let (old, new) = (&start.data, &context.scene.data);
    if old.dimension() != new.dimension() {
        return Ok(NONE);
    }
    // A removal renumbers the rows after it, so then the rows that stay are known by their values.
    let candidates = |data: &Dataset, other: &Dataset| {
        if data.len() == other.len() {
            return (0..data.len()).collect::<Vec<_>>();
        }
        let stays = positions_in(other, data);
        (0..data.len()).filter(|&row| stays[row].is_none()).collect()
    };
    let distance =
        |(from, to)| norm(&difference(old.x().row(from), new.x().row(to))).hypot(old.y()[from] - new.y()[to]);
    let distances: Vec<f64> = candidates(old, new).into_iter().zip(candidates(new, old)).map(distance).collect();
    Ok(match name {
        "moved" => count(&distances, |distance| distance > 0.0) + old.len().abs_diff(new.len()) as f64,
        "shift" => largest(&distances),
        _ => {
            let steps = |input: usize| linear_grid(old.x().extent(input).0, old.x().extent(input).1, 15);
            let places =
                if old.dimension() == 2 { Points::grid(&steps(0), &steps(1)) } else { test_places(old.x(), None) };
            let before = context.runner.ask(Predict(places.clone()), &start.model, old);
            largest(&difference(&context.ask(Predict(places))?, &before?))
        }
    })
}

pub fn measure(quantity: &Quantity, runner: &JobRunner, scene: &Scene, start: &Scene) -> Result<f64, NoAnswer> {
    let context = &Context::new(scene, runner, 1.0, false);
    match *quantity {
        Quantity::Parameter(parameter) => Ok(scene.model.get(parameter).unwrap_or(NONE)),
        Quantity::OfScene(of) => Ok(of(scene)),
        Quantity::OfContext(of) => of(context),
        Quantity::Numbered(name, number) => numbered(context, name, number),
        Quantity::Compared(name) => compared(context, name, start),
        Quantity::Fit(x) => at(context, x),
        Quantity::Truth(x) => Ok(scene.truth.as_ref().map_or(NONE, |truth| truth.f.evaluate(&[x]))),
        Quantity::Fall(_) | Quantity::Spread(_) | Quantity::Weight(..) if !scene.has_curve() => Ok(NONE),
        Quantity::Fall(x) => fall(context, x),
        Quantity::Spread(x) => {
            Ok(context.ask(PosteriorSpread(Points::on_line(vec![x])))?[0] * readouts::assumed_noise(context)?)
        }
        Quantity::Weight(number, x) => {
            Ok(context.ask(Probe(vec![x]))?.equivalent_kernel.get(number.wrapping_sub(1)).copied().unwrap_or(NONE))
        }
    }
}
