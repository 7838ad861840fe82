//! Error against the number of coefficients, far past the number of points.
//!
//! The features are the Legendre polynomials over the range of all x, the k-th divided by √k. Higher ones then cost more in
//! the norm of β, so the interpolant of least norm becomes tame as they are added.

use crate::loss::{mean_loss, true_error};
use crate::resampling::test_places;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::{Dataset, Points, Truth};
use fitscope_model::features::Features;
use fitscope_model::{Code, Cost, Fit, Linear, Task, Warning};
use fitscope_numeric::digits::typable;
use fitscope_numeric::formula::Formula;
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::stats::{log_grid, order};
use fitscope_words::fault;
use serde::{Deserialize, Serialize};

/// Of more rows, this many are fitted, so that the sweep can run to ten times their number.
pub const MAX_FITTED: usize = 30;
const MAX_TESTED: usize = 300;

/// The most coefficients that are tried.
pub fn most_coefficients(rows: usize) -> usize {
    10 * rows.clamp(10, MAX_FITTED)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judge {
    Truth,
    /// The test rows, or else those that are not fitted.
    OtherRows,
    LeaveOneOut,
}

/// The rows that are fitted, and how a fit to them is judged.
struct Experiment {
    rows: Dataset,
    others: Option<Dataset>,
    truth: Option<Truth>,
    range: (f64, f64),
}

impl Experiment {
    fn new(data: &Dataset, truth: Option<Truth>) -> AnalysisResult<Self> {
        // Beyond their range the polynomials soar, so it covers the test rows too.
        let range = data.whole().x().extent(0);
        let (low, high) = data.x().extent(0);
        if data.len() < 4 || !(high - low).is_normal() || !(range.1 - range.0).is_normal() {
            return Err(Warning::new(Code::TooFewPoints, fault!("double-descent-takes-least-four")));
        }
        // Evenly through the points by x, so that the ends are among them.
        let (by_x, count) = (order(data.x().values()), data.len().min(MAX_FITTED));
        let fitted: Vec<usize> = (0..count).map(|k| by_x[k * (data.len() - 1) / (count - 1)]).collect();
        let some = |data: &Dataset, skipped: &[usize]| {
            let shuffled = Random::new(0, Purpose::Split).permutation(data.len()).into_iter();
            data.select(&shuffled.filter(|row| !skipped.contains(row)).take(MAX_TESTED).collect::<Vec<_>>())
        };
        let others =
            data.test().map(|test| some(test, &[])).or(Some(some(data, &fitted)).filter(|rest| rest.len() >= 10));
        Ok(Self { rows: data.select(&fitted), others, truth, range })
    }

    fn judge(&self) -> Judge {
        match (&self.truth, &self.others) {
            (Some(_), _) => Judge::Truth,
            (None, Some(_)) => Judge::OtherRows,
            (None, None) => Judge::LeaveOneOut,
        }
    }

    /// With `count` coefficients, of which one is a free intercept.
    fn fit(&self, job: &JobContext<()>, count: usize, lambda: f64) -> AnalysisResult<Fit> {
        let half = 0.5 * (self.range.1 - self.range.0);
        let unit = format!("(x - ({}))/{}", typable(self.range.0 + half), typable(half));
        let parse = |k: usize| Formula::parse(&format!("legendre({k}, {unit})/sqrt({k})"), &["x".into()]).ok();
        let formulas = (1..count).map(parse).collect::<Option<_>>().ok_or_else(Warning::out_of_range)?;
        job.fitter
            .sketch(&Linear { features: Features::Formulas(formulas), ..Linear::ridge(0, lambda) }.into(), &self.rows)
    }

    fn score(&self, fit: &Fit) -> Scores {
        let Some(diagnostics) = fit.diagnose() else { return Scores::NONE };
        let test = match (&self.truth, &self.others) {
            (Some(truth), _) => true_error(fit, truth, &test_places(self.rows.x(), None)).0,
            (None, Some(others)) => mean_loss(Task::Regression, &fit.predict(others.x()), others.y()),
            (None, None) => diagnostics.loocv(),
        };
        let length = fit.estimate.path_point().map_or(f64::NAN, |(beta, _)| fitscope_numeric::real::norm(&beta[1..]));
        Scores { training: diagnostics.training_error(), test, length }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Scores {
    pub training: f64,
    pub test: f64,
    /// ‖β‖
    pub length: f64,
}

impl Scores {
    const NONE: Self = Self { training: f64::NAN, test: f64::NAN, length: f64::NAN };
}

/// The sweep at one λ. At 0 each fit is the one of least norm.
#[derive(Serialize, Deserialize)]
pub struct SweepCoefficients {
    pub truth: Option<Truth>,
    pub lambda: f64,
}

#[derive(Serialize, Deserialize)]
pub struct DoubleDescent {
    pub counts: Vec<f64>,
    pub scores: Vec<Scores>,
    pub judge: Judge,
    /// How many different x each judged fit has: with so many coefficients it can first pass through them all.
    pub threshold: usize,
}

impl Analysis for SweepCoefficients {
    type Subject = ();
    type Output = DoubleDescent;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.rows + 30.0 * (most_coefficients(cost.rows as usize) as f64).powi(2)
    }

    async fn run(self, job: &JobContext<()>) -> AnalysisResult<DoubleDescent> {
        let experiment = Experiment::new(&job.data, self.truth)?;
        let mut distinct = experiment.rows.x().values().to_vec();
        distinct.dedup();
        let (judge, n) = (experiment.judge(), experiment.rows.len());
        let threshold = distinct.len() - usize::from(judge == Judge::LeaveOneOut && distinct.len() == n);
        let beyond = log_grid(n as f64 + 4.0, most_coefficients(job.data.len()) as f64, 12).into_iter().map(f64::round);
        let counts: Vec<f64> = (1..n + 4).map(|count| count as f64).chain(beyond).collect();
        let mut scores = Vec::new();
        for &count in &counts {
            job.step(scores.len(), counts.len()).await;
            scores.push(
                experiment.fit(job, count as usize, self.lambda).map_or(Scores::NONE, |fit| experiment.score(&fit)),
            );
        }
        Ok(DoubleDescent { counts, scores, judge, threshold })
    }
}

/// One fit of that sweep: its scores, and its values at the places.
#[derive(Serialize, Deserialize)]
pub struct FitCoefficients {
    pub sweep: SweepCoefficients,
    pub count: usize,
    pub at: Points,
}

impl Analysis for FitCoefficients {
    type Subject = ();
    type Output = (Scores, Vec<f64>);

    fn cost(&self, cost: &Cost) -> f64 {
        cost.rows + self.count as f64 * (150.0 + 0.005 * (self.count * (300 + self.at.len())) as f64)
    }

    async fn run(self, job: &JobContext<()>) -> AnalysisResult<Self::Output> {
        let experiment = Experiment::new(&job.data, self.sweep.truth)?;
        let fit = experiment.fit(job, self.count, self.sweep.lambda)?;
        Ok((experiment.score(&fit), fit.predict(&self.at)))
    }
}
