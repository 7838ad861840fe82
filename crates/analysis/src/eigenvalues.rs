//! The eigenvalues of AᵀA or K. They depend on neither the penalty nor the targets.

use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_model::{Cost, Matrix, Precision, SingularValues, Sweep};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Decompose;

impl Analysis for Decompose {
    type Subject = Matrix;
    type Output = SingularValues;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.factor
    }

    async fn run(self, job: &JobContext<Matrix>) -> AnalysisResult<SingularValues> {
        job.subject.singular_values(&job.fitter, &job.data, Precision::Full)
    }
}

/// The largest and the smallest singular value at each step of a sweep; NaN where there are none.
#[derive(Serialize, Deserialize)]
pub struct ExtremeSingularValues(pub Sweep);

impl Analysis for ExtremeSingularValues {
    type Subject = Matrix;
    type Output = Vec<[f64; 2]>;

    fn without_swept(&self, matrix: &Matrix) -> Matrix {
        if matches!(matrix, Matrix::Design { features, .. } if features.sweeps_own_knots(self.0.parameter)) {
            return matrix.clone();
        }
        matrix.with(self.0.parameter, self.0.values.last().copied().unwrap_or(1.0))
    }

    fn cost(&self, cost: &Cost) -> f64 {
        cost.sweep(&self.0, 0)
    }

    async fn run(self, job: &JobContext<Matrix>) -> AnalysisResult<Self::Output> {
        let mut extremes = Vec::new();
        for &value in &self.0.values {
            job.step(extremes.len(), self.0.values.len()).await;
            let singular =
                job.subject.with(self.0.parameter, value).singular_values(&job.fitter, &job.data, Precision::Sketch);
            let values = singular.map(|singular| singular.values).unwrap_or_default();
            extremes.push([values.first(), values.last()].map(|value| value.copied().unwrap_or(f64::NAN)));
        }
        Ok(extremes)
    }
}
