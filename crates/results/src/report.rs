//! The results for a scene as JSON, from the same jobs as the screen.

use crate::{JobRunner, NoAnswer, optional};
use fitscope_analysis::bias_variance::ExactAt;
use fitscope_analysis::eigenvalues::Decompose;
use fitscope_analysis::inference::{Bound, CoefficientTest, Infer, WeighRows};
use fitscope_analysis::left_out::LeaveOneOut;
use fitscope_analysis::posterior::{PosteriorSpread, WeighEvidence};
use fitscope_analysis::summary::{Predict, Summarise};
use fitscope_choice::Choice;
use fitscope_data::Points;
use fitscope_model::equation::Equations;
use fitscope_model::scaling::Scale;
use fitscope_model::{Matrix, Warning, condition};
use fitscope_numeric::formula::Notation;
use fitscope_scene::format::{object, rows, write_model};
use fitscope_scene::{Scene, limits};
use fitscope_words::{Fault, fault};
use serde_json::Value;

/// Reads `report`'s argument: a list of input rows, or nothing.
pub fn places(scene: &Scene, at: &Value) -> Result<Points, Fault> {
    let dimension = scene.data.dimension();
    let listed = match at.is_null() {
        true => &[][..],
        false => at.as_array().ok_or(fault!("report-must-list-input"))?,
    };
    limits::check_table(listed.len(), dimension)?;
    Ok(Points::new(dimension, rows(listed, dimension, "at")?))
}

fn warnings(warnings: &[Warning]) -> (&'static str, Value) {
    let entry = |warning: &Warning| {
        object(vec![("code", warning.code.key().into()), ("message", warning.message.to_string().into())])
    };
    ("warnings", warnings.iter().map(entry).collect())
}

/// `None` while jobs are missing. A number that is not finite becomes `null`.
pub fn report(runner: &JobRunner, scene: &Scene, at: &Points) -> Option<Value> {
    match fields(runner, scene, at) {
        Ok(fields) => Some(object(fields)),
        Err(NoAnswer::Failed(warning)) => {
            Some(object(vec![("predictions", vec![Value::Null; at.len()].into()), warnings(&[warning])]))
        }
        Err(NoAnswer::Waiting) => None,
    }
}

fn fields(runner: &JobRunner, scene: &Scene, at: &Points) -> Result<Vec<(&'static str, Value)>, NoAnswer> {
    let (model, data) = (&scene.model, &scene.data);
    let summary = runner.ask(Summarise, model, data)?;
    let predictions = runner.ask(Predict(at.clone()), model, data)?;
    let mut raised = summary.warnings.clone();
    let has_gap = model.offers().fits_pointwise && predictions.iter().any(|value| value.is_nan());
    if has_gap && !raised.contains(&Warning::empty_window()) {
        raised.push(Warning::empty_window());
    }
    let mut fields =
        vec![("predictions", predictions[..].into()), warnings(&raised), ("objective", summary.objective.into())];
    fields.extend([("model", write_model(model)), ("inputs", data.inputs().into()), ("target", data.target().into())]);
    fields
        .extend(scene.about.classes.as_ref().filter(|_| scene.classifies()).map(|names| ("classes", names[..].into())));
    fields.push(("test_error", summary.test_error.into()));
    if let Ok(regression) = summary.regression() {
        let loocv = match regression.loocv {
            None if model.is_smoother() => Some(*runner.ask(LeaveOneOut, model, data)?),
            known => known,
        };
        fields.extend([("rss", regression.rss.into()), ("df", regression.df.into()), ("loocv", loocv.into())]);
        fields.extend(regression.is_loocv_approximate.then(|| ("loocv_is_approximate", true.into())));
    }
    if let Ok(coefficients) = summary.exact_coefficients() {
        fields
            .extend([("intercept", coefficients.values[0].into()), ("coefficients", coefficients.values[1..].into())]);
        fields.push(("features", model.method().feature_names(data.inputs()).into()));
        fields.push(("standardised", (model.scale != Scale::None).into()));
        let in_units =
            |values: &Vec<f64>| object(vec![("intercept", values[0].into()), ("coefficients", values[1..].into())]);
        fields.extend(coefficients.unscaled.as_ref().map(|values| ("original_units", in_units(values))));
    }
    let written = |equations: &Equations| ("equation", equations.exact.written(Notation::Ascii, data.inputs()).into());
    fields.extend(summary.equations.as_ref().map(written));
    if let Some((matrix @ Matrix::Design { .. }, lambda)) = model.matrix() {
        let singular = &runner.ask(Decompose, &matrix, data)?.values;
        fields.push(("eigenvalues", singular.iter().map(|value| value * value).collect()));
        fields.push(("condition", condition(singular, lambda).into()));
    }
    fields.extend(textbook_summary(runner, scene, at)?);
    if let Ok(dual) = summary.dual() {
        fields.push(("dual", dual[..].into()));
    }
    if let Some(noise) = model.method().noise().filter(|_| model.offers().posterior) {
        let spread = runner.ask(PosteriorSpread(at.clone()), model, data)?;
        fields.push(("posterior_sd", spread.iter().map(|unit| noise * unit).collect()));
        fields.push(("log_evidence", runner.ask(WeighEvidence, model, data)?.log(noise).into()));
    }
    if let Some(truth) = scene.truth.clone().filter(|_| model.is_smoother()) {
        let [bias, variance] = &*runner.ask(ExactAt(truth, at.clone()), model, data)?;
        fields.extend([("bias", bias[..].into()), ("variance", variance[..].into())]);
    }
    Ok(fields)
}

/// Empty unless the fit has standard errors.
fn textbook_summary(runner: &JobRunner, scene: &Scene, at: &Points) -> Result<Vec<(&'static str, Value)>, NoAnswer> {
    let (model, data) = (&scene.model, &scene.data);
    if !model.has_tests() {
        return Ok(Vec::new());
    }
    let Some(inference) = optional(runner.ask(Infer, model, data))? else { return Ok(Vec::new()) };
    let each = |number: fn(&CoefficientTest) -> f64| inference.coefficients.iter().map(number).collect();
    let mut fields: Vec<(_, Value)> = vec![
        ("standard_errors", each(|test| test.standard_error)),
        ("statistics", each(|test| test.statistic)),
        ("p_values", each(|test| test.p)),
    ];
    fields.extend(inference.measures().into_iter().map(|(field, _, value)| (field, value.into())));
    if !scene.classifies() {
        let (rows, intervals) = (runner.ask(WeighRows, model, data), runner.ask(Bound(at.clone()), model, data));
        let (rows, intervals) = (rows?, intervals?);
        let pairs = |all: &[[f64; 2]]| all.iter().map(|pair| Value::from(&pair[..])).collect();
        fields.extend([
            ("leverage", rows.leverage[..].into()),
            ("studentised", rows.studentised[..].into()),
            ("cooks_distance", rows.cooks_distance[..].into()),
            ("mean_interval", pairs(&intervals.mean)),
            ("new_point_interval", pairs(&intervals.new_point)),
        ]);
    }
    Ok(fields)
}
