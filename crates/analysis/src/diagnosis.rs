//! Whether a regression overfits or underfits, shown by a setting that does better.

use crate::bias_variance::{expected_errors, resampling_cost};
use crate::left_out;
use crate::poles::find_pole;
use crate::resampling::Resampling;
use crate::validation::{Scoring, rounding_floor};
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_model::{Code, Cost, Model, Parameter, Sweep};
use fitscope_numeric::digits::round_to;
use fitscope_numeric::stats::{deviation, order};
use serde::{Deserialize, Serialize};

/// A setting does clearly better if it leaves no more than this share of an error.
const CLEARLY_LESS: f64 = 0.75;
/// Overfitting shows as a leave-one-out error at least this many times the training error.
const WIDE_GAP: f64 = 1.5;
/// Underfitting shows as a training error of at least this share of the variance of y.
const VISIBLE: f64 = 1e-3;
/// Microseconds. A verdict that takes longer would come after the student has moved on.
const MAX_TIME: f64 = 1e6;

/// Tries each sweep's values, one parameter at a time.
#[derive(Serialize, Deserialize)]
pub struct Diagnose(pub Resampling, pub Vec<Sweep>);

/// A change of one parameter that clearly lowers both the leave-one-out error and the expected test error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// Variance is above bias², and the change makes the fit stiffer. Otherwise it is the reverse of both.
    pub overfits: bool,
    pub parameter: Parameter,
    pub value: f64,
    pub training: f64,
    pub left_out: f64,
    pub left_out_after: f64,
}

impl Diagnose {
    /// Infinite where there is no leave-one-out error to judge by.
    fn full_cost(&self, cost: &Cost) -> f64 {
        if !cost.smoother && cost.refits == 0.0 {
            return f64::INFINITY;
        }
        let per_trial = if cost.smoother { 1.0 } else { 1.0 + cost.refits };
        per_trial * self.1.iter().map(|sweep| cost.sweep(sweep, 0)).sum::<f64>()
            + 2.0 * cost.refits * cost.fit(1)
            + resampling_cost(&self.0, cost, 2.0 * cost.fit(121))
    }

    /// Each other setting with about its leave-one-out error, the best first.
    async fn trials(&self, job: &JobContext) -> Vec<(Parameter, f64, f64)> {
        let mut trials = Vec::new();
        for sweep in &self.1 {
            // Advice must be short enough to type.
            let digits = if sweep.parameter.is_whole() { 4 } else { 1 };
            let values: Vec<f64> = sweep.values.iter().map(|&value| round_to(value, digits)).collect();
            let tidy = Sweep { parameter: sweep.parameter, values };
            let errors = if job.subject.is_smoother() {
                let steps = Scoring::default().of_sweep(job, &tidy).await.unwrap_or_default();
                steps.iter().map(|step| step.shortcut).collect()
            } else {
                left_out::of_models(job, &tidy.models(&job.subject), sweep.parameter == Parameter::Lambda).await
            };
            let scored = tidy.values.iter().zip(errors).filter(|(_, error)| error.is_finite());
            trials.extend(scored.map(|(&value, error)| (sweep.parameter, value, error)));
        }
        let floor = rounding_floor(&job.data);
        let errors: Vec<f64> = trials.iter().map(|trial| trial.2.max(floor)).collect();
        order(&errors).into_iter().map(|index| trials[index]).collect()
    }
}

/// Advice must not lead to a fit that comes with a warning, such as a singular one.
fn is_sound(job: &JobContext, model: &Model) -> bool {
    job.fitter.fit(model, &job.data).is_ok_and(|fit| fit.warnings.iter().all(|warning| warning.code == Code::Greedy))
}

impl Analysis for Diagnose {
    type Subject = Model;
    /// `None` where the numbers prove neither.
    type Output = Option<Diagnosis>;

    fn cost(&self, cost: &Cost) -> f64 {
        Some(self.full_cost(cost)).filter(|&time| time <= MAX_TIME).unwrap_or(0.0)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let model = &job.subject;
        if self.full_cost(&job.fitter.cost(model, &job.data)) > MAX_TIME || find_pole(model, &job.data).is_some() {
            return Ok(None);
        }
        let training = Scoring::default().of_models(job, std::slice::from_ref(model), &[]).await?[0].training;
        let left_out = left_out::of_models(job, std::slice::from_ref(model), false).await[0];
        if left_out.is_nan() {
            return Ok(None);
        }
        let floor = rounding_floor(&job.data);
        let mut trials = self.trials(job).await;
        let is_clearly_less = |error: f64| error + floor < CLEARLY_LESS * left_out;
        trials.retain(|&(.., error)| is_clearly_less(error));
        if trials.is_empty() {
            return Ok(None);
        }
        let ([bias, variance], noise) = expected_errors(job, &self.0, model).await?;
        let overfits = variance > bias;
        let is_plain = if overfits {
            left_out >= WIDE_GAP * training
        } else {
            training >= VISIBLE * deviation(job.data.y()).powi(2)
        };
        if !is_plain {
            return Ok(None);
        }
        let is_stiffer =
            |parameter: Parameter, value: f64| (Some(value) < model.get(parameter)) == parameter.adds_flexibility();
        trials.retain(|&(parameter, value, _)| is_stiffer(parameter, value) == overfits);
        let sound = trials.into_iter().filter(|&(parameter, value, _)| is_sound(job, &model.with(parameter, value)));
        for (parameter, value, _) in sound.take(3) {
            let changed = model.with(parameter, value);
            let (after, _) = expected_errors(job, &self.0, &changed).await?;
            if after[0] + after[1] + noise + floor >= CLEARLY_LESS * (bias + variance + noise) {
                continue;
            }
            let left_out_after = left_out::of_models(job, &[changed], false).await[0];
            if is_clearly_less(left_out_after) {
                return Ok(Some(Diagnosis { overfits, parameter, value, training, left_out, left_out_after }));
            }
        }
        Ok(None)
    }
}
