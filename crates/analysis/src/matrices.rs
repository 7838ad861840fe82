//! A linear model laid open: its weighted features, and the matrices of its normal equations.

use crate::inversion::transposed_design;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Points;
use fitscope_model::linear::LinearFit;
use fitscope_model::scaling::Scale;
use fitscope_model::{Cost, Model};
use fitscope_numeric::real::{Real, apply, column, norm, product};
use serde::{Deserialize, Serialize};

/// Rows of A beyond these are used but not shown.
pub const ROWS_SHOWN: usize = 100;

/// βⱼφⱼ(x) at the places, for each column of A.
#[derive(Serialize, Deserialize)]
pub struct WeighFeatures(pub Points);

impl Analysis for WeighFeatures {
    type Subject = Model;
    type Output = Vec<Vec<f64>>;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(0) + 0.01 * self.0.len() as f64 * cost.columns.powi(2)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let fit = job.fit()?;
        let rows = transposed_design(&fit, &self.0)?;
        let weighted =
            |(j, weight): (usize, &_)| (0..rows.ncols()).map(|i| rows[(j, i)] * Real::double(*weight)).collect();
        Ok(fit.solution::<LinearFit>()?.without_rounding().iter().enumerate().map(weighted).collect())
    }
}

#[derive(Serialize, Deserialize)]
pub struct FormNormalEquations;

/// By rows, with the ones column first if there is one.
#[derive(Serialize, Deserialize)]
pub struct NormalEquations {
    pub design: Vec<Vec<f64>>,
    /// AᵀA, with the ridge λ on the diagonal for each penalised coefficient.
    pub gram: Vec<Vec<f64>>,
    pub right: Vec<f64>,
    pub solution: Vec<f64>,
}

impl Analysis for FormNormalEquations {
    type Subject = Model;
    type Output = NormalEquations;

    fn cost(&self, cost: &Cost) -> f64 {
        2.0 * cost.fit(0)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<NormalEquations> {
        let whole = job.fit()?;
        let (fit, rows) = (whole.solution::<LinearFit>()?, transposed_design(&whole, job.data.x())?);
        let lengths = &fit.design.lengths;
        // A sum that cancels to within the rounding of its terms is 0.
        let cleared = |sums: &[f64], length: f64| -> Vec<f64> {
            let clear =
                |(&sum, other): (&f64, &f64)| if sum.abs() <= 4.0 * f64::EPSILON * length * other { 0.0 } else { sum };
            sums.iter().zip(lengths).map(clear).collect()
        };
        let products = product(&rows, &rows.transpose());
        let mut gram: Vec<Vec<f64>> = (0..lengths.len()).map(|j| cleared(column(&products, j), lengths[j])).collect();
        (fit.design.free..gram.len()).for_each(|j| gram[j][j] += fit.spec.ridge_lambda());
        // Only an entry that has had a mean taken off has cancelled.
        let entry_size = if job.subject.scale == Scale::None { 0.0 } else { (job.data.len() as f64).sqrt().recip() };
        Ok(NormalEquations {
            design: (0..rows.ncols().min(ROWS_SHOWN)).map(|i| cleared(column(&rows, i), entry_size)).collect(),
            gram,
            right: cleared(&apply(&rows, job.data.y()), norm(job.data.y())),
            solution: fitscope_numeric::real::convert(&fit.without_rounding()),
        })
    }
}
