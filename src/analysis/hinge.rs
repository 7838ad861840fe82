//! Minimises (λ/2)‖w‖² + mean hinge directly, with no slack variables, constraints or dual.
//!
//! The hinge's corner is rounded to μ·log(1 + e^(t/μ)), Newton's method finds that minimum, and μ shrinks towards 0.
//! The SVM's own solution is used only to measure the distance to it.

use super::cost::Cost;
use super::lab::does_not_apply;
use super::summary::mean_hinge;
use super::{Analysis, Answer, Lab};
use crate::model::svm::SvmFit;
use crate::model::{Code, Warning};
use crate::numeric::cholesky::{GrowingCholesky, low_rank};
use crate::numeric::real::*;
use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

const MAX_FEATURES: usize = 400;
const MAX_STEPS: usize = 400;
const FINEST: f64 = 1e-9;

#[derive(Serialize, Deserialize)]
pub struct MinimiseHinge;

#[derive(Serialize, Deserialize)]
pub struct Approach {
    /// At each step: the objective, ‖w − w*‖ and |b − b*|, where (w*, b*) solves the slack-variable program.
    pub steps: Vec<[f64; 3]>,
    /// The same objective at (w*, b*).
    pub target_objective: f64,
    /// b and w as reached. For a kernel other than the linear one, w is in a basis of the points' span.
    pub reached: Vec<f64>,
    pub target: Vec<f64>,
    pub hit_bound: bool,
}

/// Column i is yᵢ·(1, Φ(xᵢ)), so the margins are linear in (b, w). With it comes the SVM's (b, w) in that basis.
fn signed_features(svm: &SvmFit, labels: &[f64]) -> Answer<(DMatrix<f64>, Vec<f64>)> {
    let (x, kernel) = (&svm.mapped, svm.spec.kernel);
    let (features, w) = match &svm.w {
        Some(w) => (DMatrix::from_column_slice(x.dimension(), x.len(), x.values()), w.clone()),
        None => {
            let similarities = |j: usize| kernel.column(x, x.row(j));
            let factor = low_rank(x.map(&|row| kernel.between(row, row)), &similarities, MAX_FEATURES).ok_or_else(|| {
                Warning::new(Code::NotApplicable, "These points span over 400 features, too many to write w out. Widen the kernel, or use fewer points.")
            })?;
            (factor.transpose(), apply_transposed(&factor, &svm.signed()))
        }
    };
    let signed = from_columns(features.nrows() + 1, x.len(), &mut |i| {
        [&[1.0], column(&features, i)].concat().iter().map(|value| value * labels[i]).collect()
    });
    Ok((signed, [&[svm.mapped_bias()], &w[..]].concat()))
}

struct Problem {
    signed: DMatrix<f64>,
    lambda: f64,
}

/// Minus the slope of the rounded hinge.
fn pull(margin: f64, rounding: f64) -> f64 {
    1.0 / (1.0 + ((margin - 1.0) / rounding).exp())
}

impl Problem {
    fn objective(&self, point: &[f64]) -> f64 {
        0.5 * self.lambda * dot(&point[1..], &point[1..]) + mean_hinge(&apply_transposed(&self.signed, point))
    }

    /// Takes one Newton step with an exact line search, and returns the most that any margin moved.
    fn step(&self, point: &mut [f64], rounding: f64) -> Option<f64> {
        let (size, n) = (point.len(), self.signed.ncols() as f64);
        let margins = apply_transposed(&self.signed, point);
        let mut downhill =
            apply(&self.signed, &margins.iter().map(|&margin| pull(margin, rounding) / n).collect::<Vec<_>>());
        add_scaled(&mut downhill[1..], -self.lambda, &point[1..]);
        let mut hessian = zeros::<f64>(size, size);
        for (i, &margin) in margins.iter().enumerate().filter(|(_, margin)| (*margin - 1.0).abs() < 40.0 * rounding) {
            let bend = pull(margin, rounding) * pull(2.0 - margin, rounding) / (rounding * n);
            let row = column(&self.signed, i);
            (0..size).for_each(|j| add_scaled(&mut column_mut(&mut hessian, j)[..=j], bend * row[j], row));
        }
        let mut factor = GrowingCholesky::empty();
        for j in 0..size {
            let own = hessian[(j, j)] * (1.0 + 1e-13) + if j == 0 { 1e-6 * self.lambda } else { self.lambda };
            factor.push(&column(&hessian, j)[..j], own).then_some(())?;
        }
        let direction = factor.backward(factor.forward(&downhill));

        let rates = apply_transposed(&self.signed, &direction);
        let still_falls = |length: f64| {
            let gain: f64 =
                margins.iter().zip(&rates).map(|(margin, rate)| rate * pull(margin + length * rate, rounding)).sum();
            gain / n
                > self.lambda * (dot(&point[1..], &direction[1..]) + length * dot(&direction[1..], &direction[1..]))
        };
        let (mut short, mut long) = (1e-20, 4.0);
        for _ in 0..40 {
            let middle = f64::sqrt(short * long);
            *(if still_falls(middle) { &mut short } else { &mut long }) = middle;
        }
        add_scaled(point, short, &direction);
        Some(short * largest(&rates))
    }
}

impl Analysis for MinimiseHinge {
    type Output = Approach;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(0) + 100.0 * cost.rows * cost.rows.min(100.0)
    }

    async fn run(self, lab: &Lab) -> Answer<Approach> {
        let fit = lab.fit()?;
        let svm = fit.svm().ok_or_else(does_not_apply)?;
        let (signed, mut target) = signed_features(svm, lab.data.y())?;
        let problem = Problem { signed, lambda: svm.spec.equivalent_lambda(lab.data.len()) };
        let (mut point, mut steps, mut rounding) = (vec![0.0; target.len()], Vec::new(), 1.0);
        while rounding > FINEST && steps.len() < MAX_STEPS {
            lab.step((-10.0 * f64::log10(rounding)) as usize, 90).await;
            steps.push([
                problem.objective(&point),
                norm(&difference(&point[1..], &target[1..])),
                (point[0] - target[0]).abs(),
            ]);
            let Some(moved) = problem.step(&mut point, rounding) else { break };
            if moved < 0.1 * rounding {
                rounding /= 4.0;
            }
        }
        let target_objective = problem.objective(&target);
        for solution in [&mut point, &mut target] {
            solution[0] = svm.uncentred_bias(solution[0], &solution[1..]);
        }
        Ok(Approach { steps, target_objective, reached: point, target, hit_bound: rounding > FINEST })
    }
}
