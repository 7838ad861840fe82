//! The same problem by the textbook inverse and by QR, scored against the extended-precision solution.

use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Points;
use fitscope_model::linear::LinearFit;
use fitscope_model::{Cost, Fit, Model, Sweep};
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::{convert, difference, dot, from_columns, norm};
use fitscope_words::t;
use nalgebra::{DMatrix, DVector};
use serde::{Deserialize, Serialize};

pub fn method_names() -> [&'static str; 3] {
    [t!("inversion-inverse-single"), t!("inversion-inverse-double"), t!("inversion-qr-double")]
}

/// Aᵀ as a program in doubles would hold it.
pub fn transposed_design(fit: &Fit, x: &Points) -> AnalysisResult<DMatrix<f64>> {
    let (basis, x) = (&fit.solution::<LinearFit>()?.design.basis, fit.scaling.apply(x));
    Ok(from_columns(basis.size(), x.len(), &mut |i| convert(&basis.features_at::<Dd>(x.row(i)))))
}

/// (AᵀA)⁻¹Aᵀy, rounding to the given precision after every operation; NaN if a pivot is zero.
fn by_inverse(a: &DMatrix<f64>, y: &[f64], round: fn(f64) -> f64) -> Vec<f64> {
    let size = a.ncols();
    let column = |j: usize| fitscope_numeric::real::column(a, j);
    let inner =
        |u: &[f64], v: &[f64]| u.iter().zip(v).fold(0.0, |sum, (&u, &v)| round(sum + round(round(u) * round(v))));
    // Gauss–Jordan elimination on [AᵀA | I], with partial pivoting.
    let entry = |i: usize, j: usize| if j < size { inner(column(i), column(j)) } else { f64::from(j - size == i) };
    let mut rows: Vec<Vec<f64>> = (0..size).map(|i| (0..2 * size).map(|j| entry(i, j)).collect()).collect();
    for k in 0..size {
        let tallest = (k..size).max_by(|&i, &j| rows[i][k].abs().total_cmp(&rows[j][k].abs())).unwrap_or(k);
        rows.swap(k, tallest);
        let pivot: Vec<f64> = rows[k].iter().map(|value| round(value / rows[k][k])).collect();
        for row in &mut rows {
            let factor = row[k];
            row.iter_mut().zip(&pivot).for_each(|(value, own)| *value = round(*value - round(factor * own)));
        }
        rows[k] = pivot;
    }
    let right: Vec<f64> = (0..size).map(|j| inner(column(j), y)).collect();
    rows.iter().map(|row| inner(&row[size..], &right)).collect()
}

fn by_qr(a: DMatrix<f64>, y: &[f64]) -> Vec<f64> {
    let size = a.ncols();
    let (qr, mut right) = (a.qr(), DVector::from_column_slice(y));
    qr.q_tr_mul(&mut right);
    let solution = qr.unpack_r().solve_upper_triangular(&right.rows(0, size));
    solution.map_or_else(|| vec![f64::NAN; size], |solution| solution.data.into())
}

/// Each method's coefficients, and their correct digits: −log₁₀ of the error's length over the solution's.
fn attempts(fit: &Fit, job: &JobContext) -> AnalysisResult<[(Vec<f64>, f64); 3]> {
    let (linear, rows) = (fit.solution::<LinearFit>()?, transposed_design(fit, job.data.x())?);
    let (size, n) = rows.shape();
    // Ridge is least squares with one more row, √λ, for each penalised coefficient.
    let a = from_columns(n + size, size, &mut |j| {
        let mut entries: Vec<f64> = (0..n).map(|i| rows[(j, i)]).chain(vec![0.0; size]).collect();
        entries[n + j] = if j < linear.design.free { 0.0 } else { linear.spec.ridge_lambda().sqrt() };
        entries
    });
    let y = [job.data.y(), &vec![0.0; size]].concat();
    let best: Vec<f64> = convert(&linear.coefficients);
    let solutions =
        [by_inverse(&a, &y, |value| f64::from(value as f32)), by_inverse(&a, &y, |value| value), by_qr(a, &y)];
    Ok(solutions.map(|solution| {
        let error = norm(&difference(&solution, &best));
        let digits = if error == 0.0 { 16.0 } else { -(error / norm(&best)).log10() };
        (solution, if digits.is_nan() { 0.0 } else { digits.clamp(0.0, 16.0) })
    }))
}

/// Each method's curve at the places, and its digits.
#[derive(Serialize, Deserialize)]
pub struct Invert(pub Points);

impl Analysis for Invert {
    type Subject = Model;
    type Output = [(Vec<f64>, f64); 3];

    fn cost(&self, cost: &Cost) -> f64 {
        2.0 * cost.fit(0) + 0.01 * self.0.len() as f64 * cost.columns.powi(2)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let fit = job.fit()?;
        let rows = transposed_design(&fit, &self.0)?;
        let curve = |solution: &[f64]| {
            (0..rows.ncols()).map(|i| dot(fitscope_numeric::real::column(&rows, i), solution)).collect()
        };
        Ok(attempts(&fit, job)?.map(|(solution, digits)| (curve(&solution), digits)))
    }
}

/// Each method's digits at each step; NaN where there is no one right answer.
#[derive(Serialize, Deserialize)]
pub struct CountDigits(pub Sweep);

impl Analysis for CountDigits {
    type Subject = Model;
    type Output = Vec<[f64; 3]>;

    fn without_swept(&self, model: &Model) -> Model {
        self.0.last_model(model)
    }

    fn cost(&self, cost: &Cost) -> f64 {
        2.0 * cost.sweep(&self.0, 0)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let mut digits = Vec::new();
        for model in self.0.models(&job.subject) {
            job.step(digits.len(), self.0.values.len()).await;
            let unique = job.fitter.fit(&model, &job.data).ok().filter(|fit| fit.warnings.is_empty());
            // A solution that is 0 but for rounding has no digits to get right.
            let is_zero = |fit: &Fit| norm(&fit.predict(job.data.x())) < 1e-10 * norm(job.data.y());
            let attempts = unique.filter(|fit| !is_zero(fit)).and_then(|fit| attempts(&fit, job).ok());
            digits.push(attempts.map_or([f64::NAN; 3], |attempts| attempts.map(|(_, digits)| digits)));
        }
        Ok(digits)
    }
}
