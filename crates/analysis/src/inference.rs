//! The textbook's summary: standard errors, tests, intervals, and each row's influence.

use crate::covariance::Covariance;
use crate::summary::BATCH;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Points;
use fitscope_model::linear::LinearFit;
use fitscope_model::{Code, Cost, Model, Warning};
use fitscope_numeric::as_bytes;
use fitscope_numeric::real::{apply, apply_transposed, column, difference, norm};
use fitscope_numeric::stats::{mean, sum_of_squares};
use fitscope_numeric::tails::{chi_squared_tail, f_tail, reach_of_interval, two_tails};
use fitscope_words::{fault, t};
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;

#[derive(Serialize, Deserialize)]
pub struct Infer;

/// In the data's own units where the fit has those, and otherwise as fitted.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct CoefficientTest {
    /// 0 is the intercept.
    pub number: usize,
    pub estimate: f64,
    pub standard_error: f64,
    /// t, or Wald's z.
    pub statistic: f64,
    pub p: f64,
    /// At 95%.
    pub interval: [f64; 2],
}

/// Whether more coefficients fit better than chance would have them: F, or the fall in deviance.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct NestedTest {
    pub statistic: f64,
    /// How many more there are.
    pub df: f64,
    /// `None` for logistic regression.
    pub residual_df: Option<f64>,
    pub p: f64,
}

#[derive(Serialize, Deserialize)]
pub struct Inference {
    pub coefficients: Vec<CoefficientTest>,
    /// How many standard errors an interval reaches to each side.
    pub reach: f64,
    /// RSS or the deviance: of the fit, and of one with at most an intercept.
    pub misfit: f64,
    pub null_misfit: f64,
    pub against_null: NestedTest,
    /// σ̂, for least squares.
    pub noise: Option<f64>,
    pub aic: f64,
    pub bic: f64,
}

impl NestedTest {
    fn new(larger: &Covariance, smaller_misfit: f64, df: f64) -> Self {
        let (gain, residual_df) = ((smaller_misfit - larger.misfit).max(0.0), larger.residual_df());
        let statistic = residual_df.map_or(gain, |residual_df| (gain / df) / (larger.misfit / residual_df));
        let p = residual_df.map_or(chi_squared_tail(gain, df), |residual_df| f_tail(statistic, [df, residual_df]));
        Self { statistic, df, residual_df, p: if statistic.is_finite() { p } else { f64::NAN } }
    }
}

/// −2 log-likelihood of least squares at its best noise.
pub fn gaussian_deviance(rss: f64, rows: f64) -> f64 {
    rows * ((TAU * rss / rows).ln() + 1.0)
}

/// With no intercept, R² compares with 0 and not with the mean.
pub fn total_squares(y: &[f64], has_intercept: bool) -> f64 {
    let level = if has_intercept { mean(y) } else { 0.0 };
    y.iter().map(|y| (y - level).powi(2)).sum()
}

impl Inference {
    pub fn r_squared(&self) -> f64 {
        1.0 - self.misfit / self.null_misfit
    }

    pub fn adjusted_r_squared(&self) -> Option<f64> {
        let NestedTest { df, residual_df, .. } = self.against_null;
        residual_df.map(|residual_df| 1.0 - self.misfit / self.null_misfit * (residual_df + df) / residual_df)
    }

    /// Each by its field in the report, its name on the screen, and its value.
    pub fn measures(&self) -> Vec<(&'static str, &'static str, f64)> {
        let own = match self.noise.zip(self.adjusted_r_squared()) {
            Some((noise, adjusted)) => vec![
                ("r_squared", "R²", self.r_squared()),
                ("adjusted_r_squared", t!("inference-adjusted-r"), adjusted),
                ("residual_sd", t!("inference-residual-standard-error"), noise),
                ("f_statistic", "F", self.against_null.statistic),
            ],
            None => vec![
                ("deviance", t!("inference-deviance"), self.misfit),
                ("null_deviance", t!("inference-null-deviance"), self.null_misfit),
            ],
        };
        [own, vec![("aic", "AIC", self.aic), ("bic", "BIC", self.bic)]].concat()
    }
}

fn null_deviance(labels: &[f64], has_intercept: bool) -> f64 {
    let (rows, positive) = (labels.len() as f64, labels.iter().filter(|&&label| label > 0.0).count() as f64);
    let share = |count: f64| if has_intercept { count / rows } else { 0.5 };
    [positive, rows - positive].iter().map(|&count| -2.0 * count * share(count).ln()).sum()
}

impl Analysis for Infer {
    type Subject = Model;
    type Output = Inference;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(0) + 0.05 * cost.columns.powi(3) + 0.002 * cost.rows * cost.columns.powi(2)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Inference> {
        let (covariance, y) = (Covariance::of(job)?, job.data.y());
        let Covariance { fit, spec, design, misfit, .. } = &covariance;
        let (size, unscaling) = (design.basis.size(), design.unscaling(spec, &fit.scaling, job.data.dimension()));
        let mut modes: Vec<Vec<f64>> = Vec::new();
        for k in 0..size {
            job.step(k, size).await;
            let own = design.with_intercept(column(&design.coefficient_modes, k));
            modes.push(
                unscaling.as_ref().map_or_else(|| fitscope_numeric::real::convert(&own), |unscaled| unscaled(&own)),
            );
        }
        let fitted = fit.estimate.coefficients(&fit.scaling, &job.data).unwrap_or_default().without_rounding();
        let (estimates, df) = (fitted.unscaled.unwrap_or(fitted.values), covariance.residual_df());
        let reach = reach_of_interval(df);
        let test = |number: usize| {
            let standard_error = covariance.standard_error(&modes.iter().map(|mode| mode[number]).collect::<Vec<_>>());
            let estimate = estimates[number];
            let statistic = if standard_error > 0.0 { estimate / standard_error } else { f64::NAN };
            let interval = [-reach, reach].map(|side| estimate + side * standard_error);
            CoefficientTest { number, estimate, standard_error, statistic, p: two_tails(statistic, df), interval }
        };
        let (rows, has_intercept) = (y.len() as f64, spec.has_intercept());
        let (null_misfit, deviance, parameters) = match covariance.noise() {
            Some(_) => (total_squares(y, has_intercept), gaussian_deviance(*misfit, rows), size as f64 + 1.0),
            None => (null_deviance(y, has_intercept), *misfit, size as f64),
        };
        Ok(Inference {
            coefficients: (usize::from(!has_intercept)..estimates.len()).map(test).collect(),
            reach,
            misfit: *misfit,
            null_misfit,
            against_null: NestedTest::new(&covariance, null_misfit, (size - usize::from(has_intercept)) as f64),
            noise: covariance.noise(),
            aic: deviance + 2.0 * parameters,
            bic: deviance + rows.ln() * parameters,
        })
    }
}

/// The test of the subject against a smaller model that it contains.
#[derive(Serialize, Deserialize)]
pub struct TestAgainst(pub Model);

impl Analysis for TestAgainst {
    type Subject = Model;
    type Output = NestedTest;

    fn cost(&self, cost: &Cost) -> f64 {
        2.0 * cost.fit(0) + 0.02 * cost.rows * cost.columns.powi(2)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<NestedTest> {
        let (larger, smaller) = (Covariance::of(job)?, Covariance::of_model(job, &self.0)?);
        let (outer, inner) = (&larger.design.spectrum.u, &smaller.design.spectrum.u);
        let lies_within = |mode: &[f64]| norm(&difference(mode, &apply(outer, &apply_transposed(outer, mode)))) < 1e-7;
        if inner.ncols() >= outer.ncols() || !(0..inner.ncols()).all(|k| lies_within(column(inner, k))) {
            return Err(Warning::new(Code::NotApplicable, fault!("inference-one-fit-no")));
        }
        Ok(NestedTest::new(&larger, smaller.misfit, (outer.ncols() - inner.ncols()) as f64))
    }
}

/// 95% intervals at these places.
#[derive(Serialize, Deserialize)]
pub struct Bound(pub Points);

#[derive(Default, Serialize, Deserialize)]
pub struct Intervals {
    /// For logistic regression, of the log-odds.
    pub mean: Vec<[f64; 2]>,
    /// Empty for logistic regression.
    pub new_point: Vec<[f64; 2]>,
}

impl Analysis for Bound {
    type Subject = Model;
    type Output = Intervals;

    fn cost(&self, cost: &Cost) -> f64 {
        Infer.cost(cost) + 0.01 * self.0.len() as f64 * cost.columns.powi(2)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Intervals> {
        let (covariance, mut intervals) = (Covariance::of(job)?, Intervals::default());
        let reach = reach_of_interval(covariance.residual_df());
        for batch in self.0.batches(BATCH) {
            let modes = covariance.design.modes(&covariance.fit.scaling.apply(&batch));
            for (place, value) in covariance.fit.predict(&batch).into_iter().enumerate() {
                let error = covariance.standard_error(column(&modes, place));
                let around = |error: f64| [value - reach * error, value + reach * error];
                intervals.mean.push(around(error));
                intervals.new_point.extend(covariance.noise().map(|noise| around(error.hypot(noise))));
            }
            job.step(intervals.mean.len(), self.0.len()).await;
        }
        Ok(intervals)
    }
}

#[derive(Serialize, Deserialize)]
pub struct WeighRows;

/// For each training row of least squares. NaN where a row alone fixes a coefficient, or there is no noise.
#[derive(Serialize, Deserialize)]
pub struct Influence {
    #[serde(with = "as_bytes")]
    pub leverage: Vec<f64>,
    /// By the noise of the fit without that row.
    #[serde(with = "as_bytes")]
    pub studentised: Vec<f64>,
    #[serde(with = "as_bytes")]
    pub cooks_distance: Vec<f64>,
    pub coefficients: usize,
}

impl Analysis for WeighRows {
    type Subject = Model;
    type Output = Influence;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(0) + 0.05 * cost.rows
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Influence> {
        let covariance = Covariance::of(job)?;
        let residuals = &covariance.fit.solution::<LinearFit>()?.target.split.rest;
        let (free, size) = (&covariance.design.spectrum.one_minus_leverage, covariance.design.basis.size());
        let (df, rss) = (covariance.residual_df().unwrap_or(f64::NAN), sum_of_squares(residuals));
        let (mut studentised, mut cooks_distance) = (vec![f64::NAN; free.len()], vec![f64::NAN; free.len()]);
        let leverage: Vec<f64> = free.iter().map(|free| 1.0 - free).collect();
        let df_per_coefficient = df / size as f64;
        let rows = residuals.iter().zip(free).zip(studentised.iter_mut().zip(&mut cooks_distance));
        for ((&residual, &free), (studentised, cooks_distance)) in rows.filter(|_| covariance.misfit > 0.0) {
            if free <= 0.0 {
                continue;
            }
            let inflation = 1.0 / free;
            // The share by which RSS would fall without the row.
            let share = residual * residual * inflation / rss;
            if df > 1.0 {
                *studentised = ((df - 1.0) * share / (1.0 - share)).sqrt().copysign(residual);
            }
            *cooks_distance = share * df_per_coefficient * (1.0 - free) * inflation;
        }
        Ok(Influence { leverage, studentised, cooks_distance, coefficients: size })
    }
}
