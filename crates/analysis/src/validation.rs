//! Training, cross-validated and test error as a parameter moves.

use crate::folds::{Holdout, deal_folds, too_few_to_hold_out};
use crate::loss::{error_rate, held_out_error, losses, true_error};
use crate::poles::find_pole;
use crate::resampling::test_places;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::generator::Shape;
use fitscope_data::{Dataset, Points, Truth};
use fitscope_model::{Cost, Fit, Model, Parameter, Sweep, Training};
use fitscope_numeric::real::largest;
use fitscope_numeric::stats::{deviation, extent, mean, pick};
use serde::{Deserialize, Serialize};

/// The progress bar gives the fits to all rows one of this many parts, and the folds the rest.
const PHASES: usize = 3;

/// Squared errors that differ by less than this differ by rounding, in the targets or in a sweep's solver.
pub fn rounding_floor(data: &Dataset) -> f64 {
    (1e-10 * deviation(data.y()) + 256.0 * f64::EPSILON * largest(data.y())).powi(2)
}

/// Which errors to compute besides those that every fit has.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Scoring {
    /// 0 for no k-fold cross-validation.
    pub folds: usize,
    pub seed: u32,
    /// With the generator of new inputs, if there is one.
    pub truth: Option<(Truth, Option<Shape>)>,
}

/// The errors of the model as it is.
#[derive(Serialize, Deserialize)]
pub struct ScoreModel(pub Scoring);

/// The errors at each step of a sweep.
#[derive(Serialize, Deserialize)]
pub struct Validate(pub Sweep, pub Scoring);

/// Mean squared errors, or error rates for a classifier; NaN where there is none.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Errors {
    pub df: f64,
    pub training: f64,
    /// A smoother's formula for the leave-one-out error, which keeps the scaling of all the rows.
    pub shortcut: f64,
    pub folded: f64,
    /// The standard error of `folded`.
    pub standard_error: f64,
    /// See [`true_error`].
    pub against_truth: f64,
    /// At how many of the places behind `against_truth` the fit has no value.
    pub gaps: usize,
    /// On the test rows.
    pub held_out: f64,
    /// The SVM's ‖w‖ and number of support vectors.
    pub norm: f64,
    pub support: f64,
}

const NONE: f64 = f64::NAN;

fn score(fit: &Fit, labels: &[f64], truth: Option<&(Truth, Points)>) -> Errors {
    match fit.estimate.training() {
        Training::Regression(diagnostics) => {
            let (against_truth, gaps) = truth.map_or((NONE, 0), |(truth, places)| true_error(fit, truth, places));
            let (training, shortcut) = (diagnostics.training_error(), diagnostics.loocv());
            Errors { df: diagnostics.df, training, shortcut, against_truth, gaps, ..Errors::UNKNOWN }
        }
        Training::Classification(margins) => {
            let margin = fit.estimate.margin();
            let (norm, support) = margin.map_or((NONE, NONE), |margin| (margin.norm, margin.support_vectors as f64));
            Errors { training: error_rate(&margins, labels), norm, support, ..Errors::UNKNOWN }
        }
    }
}

impl Errors {
    /// With each error that is below `floor` raised to it.
    pub fn at_least(&self, floor: f64) -> Self {
        let [training, folded, against_truth, held_out] =
            [self.training, self.folded, self.against_truth, self.held_out]
                .map(|error| if error < floor { floor } else { error });
        Self { training, folded, against_truth, held_out, ..*self }
    }

    const UNKNOWN: Self = Self {
        df: NONE,
        training: NONE,
        shortcut: NONE,
        folded: NONE,
        standard_error: NONE,
        against_truth: NONE,
        gaps: 0,
        held_out: NONE,
        norm: NONE,
        support: NONE,
    };
}

/// Each model's error over all held-out rows, and the standard error from the spread between folds.
async fn cross_validate(job: &JobContext, models: &[Model], folds: usize, seed: u32) -> Vec<(f64, f64)> {
    let (data, task, folds) = (&*job.data, job.subject.task(), folds.min(job.data.len()));
    let (mut totals, mut by_fold) = (vec![0.0; models.len()], vec![Vec::new(); models.len()]);
    for (fold, (held, others)) in deal_folds(data, task, folds, seed).enumerate() {
        let (train, held) = (data.select(&others), data.select(&held));
        let mut holdout = Holdout::new(&train, data.x(), held.x());
        for (m, model) in models.iter().enumerate() {
            let count = folds * models.len();
            job.step(count + (PHASES - 1) * (fold * models.len() + m), PHASES * count).await;
            let losses = losses(task, &holdout.predict(job, model), held.y());
            totals[m] += losses.iter().sum::<f64>() / data.len() as f64;
            by_fold[m].push(mean(&losses));
        }
    }
    totals
        .into_iter()
        .zip(by_fold)
        .map(|(total, means)| (total, deviation(&means) / (folds as f64 - 1.0).sqrt()))
        .collect()
}

impl Scoring {
    /// How many times each model is fitted.
    fn fits(&self) -> f64 {
        1.0 + self.folds as f64
    }

    pub(crate) async fn of_sweep(self, job: &JobContext, sweep: &Sweep) -> AnalysisResult<Vec<Errors>> {
        let steps = sweep.fitting_order();
        let (models, values) = (pick(&sweep.models(&job.subject), &steps), pick(&sweep.values, &steps));
        let lambdas = if sweep.parameter == Parameter::Lambda { &values[..] } else { &[] };
        Ok(pick(&self.of_models(job, &models, lambdas).await?, &steps))
    }

    /// `lambdas` has each model's λ if they differ in nothing else, and is empty otherwise.
    pub(crate) async fn of_models(
        self,
        job: &JobContext,
        models: &[Model],
        lambdas: &[f64],
    ) -> AnalysisResult<Vec<Errors>> {
        if job.data.len() < 2 && self.folds > 0 {
            return Err(too_few_to_hold_out());
        }
        let (mut errors, mut failures) = (Vec::new(), Vec::new());
        // Across a pole the true test error is infinite, whatever a grid of places gives.
        let truth = self.truth.filter(|_| find_pole(&job.subject, &job.data).is_none());
        let truth = truth.map(|(truth, inputs)| (truth, test_places(job.data.x(), inputs)));
        let mut previous: Option<Fit> = None;
        for (step, model) in models.iter().enumerate() {
            job.step(step, models.len() * if self.folds == 0 { 1 } else { PHASES }).await;
            let quick = previous.take().zip(lambdas.get(step)).and_then(|(fit, &lambda)| fit.with_lambda(lambda));
            let fit = quick.unwrap_or_else(|| job.fitter.sketch(model, &job.data));
            previous = fit.map_err(|warning| failures.push(warning)).ok();
            let scored = |fit| Errors {
                held_out: held_out_error(fit, &job.data, model.task()),
                ..score(fit, job.data.y(), truth.as_ref())
            };
            errors.push(previous.as_ref().map_or(Errors::UNKNOWN, scored));
        }
        if failures.len() == models.len()
            && let Some(failure) = failures.pop()
        {
            return Err(failure);
        }
        if self.folds > 0 {
            for (errors, folded) in errors.iter_mut().zip(cross_validate(job, models, self.folds, self.seed).await) {
                (errors.folded, errors.standard_error) = folded;
            }
        }
        Ok(errors)
    }
}

impl Analysis for ScoreModel {
    type Subject = Model;
    type Output = Errors;

    fn cost(&self, cost: &Cost) -> f64 {
        self.0.fits() * cost.fit(60 + cost.test_rows)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Errors> {
        Ok(self.0.of_models(job, std::slice::from_ref(&job.subject), &[]).await?[0])
    }
}

impl Analysis for Validate {
    type Subject = Model;
    type Output = Vec<Errors>;

    fn without_swept(&self, model: &Model) -> Model {
        self.0.last_model(model)
    }

    fn cost(&self, cost: &Cost) -> f64 {
        self.1.fits() * cost.sweep(&self.0, 60 + cost.test_rows)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Vec<Errors>> {
        self.1.of_sweep(job, &self.0).await
    }
}

/// The simplest step of a sweep whose error is within `tolerance` of the least.
pub fn simplest_within(parameter: Parameter, errors: &[f64], tolerance: f64) -> Option<usize> {
    let (least, _) = extent(errors)?;
    let good_enough = |&error: &f64| error <= least + tolerance;
    if parameter.adds_flexibility() {
        errors.iter().position(good_enough)
    } else {
        errors.iter().rposition(good_enough)
    }
}

/// The step of least k-fold error, and the simplest step whose error is within one standard error of that. Errors
/// within `floor` of each other are equal.
pub fn choices(parameter: Parameter, errors: &[Errors], floor: f64) -> Option<(usize, usize)> {
    let folded: Vec<f64> = errors.iter().map(|errors| errors.folded).collect();
    let best = simplest_within(parameter, &folded, floor)?;
    Some((best, simplest_within(parameter, &folded, errors[best].standard_error + floor).unwrap_or(best)))
}

/// With NaN for each error that leaves out more places than another does, since it is an average over easier ones.
pub fn comparable(errors: &[f64], gaps: &[usize]) -> Vec<f64> {
    let fewest = errors.iter().zip(gaps).filter(|(error, _)| error.is_finite()).map(|(_, gaps)| gaps).min();
    errors.iter().zip(gaps).map(|(&error, gaps)| if Some(gaps) == fewest { error } else { NONE }).collect()
}
