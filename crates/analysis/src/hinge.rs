//! Minimises (λ/2)‖w‖² + mean hinge directly, with no slack variables, constraints or dual.
//!
//! The hinge's corner is rounded to μ·log(1 + e^(t/μ)), Newton's method finds that minimum, and μ shrinks towards 0.
//! The SVM's own solution is used only to measure the distance to it.

use crate::loss::mean_hinge;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_model::kernel::Kernel;
use fitscope_model::svm::SvmFit;
use fitscope_model::{Code, Cost, Model, Warning};
use fitscope_numeric::cholesky::low_rank;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::*;
use fitscope_words::fault;
use nalgebra::{DMatrix, DVector};
use serde::{Deserialize, Serialize};

const MAX_FEATURES: usize = 400;
const MAX_STEPS: usize = 400;
const FINEST: f64 = 1e-9;

#[derive(Serialize, Deserialize)]
pub struct MinimiseHinge;

#[derive(Serialize, Deserialize)]
pub struct HingeIterates {
    /// At each step: the objective, ‖w − w*‖ and |b − b*|, where (w*, b*) solves the slack-variable program.
    pub steps: Vec<[f64; 3]>,
    /// The same objective at (w*, b*).
    pub target_objective: f64,
    /// b and w as reached. For a kernel other than the linear one, w is in a basis of the points' span.
    pub reached: Vec<f64>,
    pub target: Vec<f64>,
    pub hit_bound: bool,
}

/// The rows' features, with the SVM's solution over them.
struct ExplicitFeatures {
    /// A column for each row, less `centre`: b absorbs the shift, and Newton's method keeps its digits.
    features: DMatrix<f64>,
    /// `None` where the SVM has centred them already.
    centre: Option<Vec<f64>>,
    /// b and w.
    solution: Vec<f64>,
}

impl ExplicitFeatures {
    fn of(svm: &SvmFit) -> AnalysisResult<Self> {
        let x = &svm.mapped;
        match (&svm.w, svm.spec.kernel) {
            (Some(w), _) => Ok(Self {
                features: DMatrix::from_column_slice(x.dimension(), x.len(), x.values()),
                centre: None,
                solution: [&[svm.bias.double()], &w[..]].concat(),
            }),
            (None, _) if svm.polynomial.is_some() => {
                Err(Warning::new(Code::NotApplicable, fault!("hinge-inputs-large-descent")))
            }
            (None, Kernel::Gaussian { .. }) => Self::over_span::<f64>(svm),
            // On unscaled inputs the lower powers lie below a double's rounding of K.
            (None, _) => Self::over_span::<Dd>(svm),
        }
    }

    /// In an orthonormal basis of the span of the rows' features.
    fn over_span<T: Real>(svm: &SvmFit) -> AnalysisResult<Self> {
        let (x, kernel) = (&svm.mapped, svm.spec.kernel);
        let diagonal = x.rows().map(|row| kernel.between(row, row)).collect();
        let mut factor: DMatrix<T> = low_rank(diagonal, &|j| kernel.column(x, x.row(j)), MAX_FEATURES)
            .ok_or_else(|| Warning::new(Code::NotApplicable, fault!("hinge-these-points-span")))?;
        let centre = centre_columns(&mut factor);
        let w = apply_transposed(&factor, &convert(&svm.signed));
        let solution = convert(&[&[T::of_extended(svm.bias) + dot(&w, &centre)], &w[..]].concat());
        Ok(Self { features: convert_matrix::<T, f64>(&factor).transpose(), centre: Some(convert(&centre)), solution })
    }

    /// Column i is yᵢ·(1, Φ(xᵢ)), so the margins are linear in (b, w).
    fn signed(&self, labels: &[f64]) -> DMatrix<f64> {
        from_columns(self.features.nrows() + 1, labels.len(), &mut |i| {
            [&[1.0], column(&self.features, i)].concat().iter().map(|value| value * labels[i]).collect()
        })
    }
}

struct HingeProblem {
    signed: DMatrix<f64>,
    lambda: f64,
}

/// Of the rounded hinge, with `smoothing` as μ.
fn downward_slope(margin: f64, smoothing: f64) -> f64 {
    1.0 / (1.0 + ((margin - 1.0) / smoothing).exp())
}

impl HingeProblem {
    fn objective(&self, point: &[f64]) -> f64 {
        0.5 * self.lambda * dot(&point[1..], &point[1..]) + mean_hinge(&apply_transposed(&self.signed, point))
    }

    /// Takes one Newton step with an exact line search, and returns the most that any margin moved.
    fn step(&self, point: &mut [f64], smoothing: f64) -> Option<f64> {
        let (size, n) = (point.len(), self.signed.ncols() as f64);
        let margins = apply_transposed(&self.signed, point);
        let mut downhill = apply(
            &self.signed,
            &margins.iter().map(|&margin| downward_slope(margin, smoothing) / n).collect::<Vec<_>>(),
        );
        add_scaled(&mut downhill[1..], -self.lambda, &point[1..]);
        let mut hessian = zeros::<f64>(size, size);
        for (i, &margin) in margins.iter().enumerate().filter(|(_, margin)| (*margin - 1.0).abs() < 40.0 * smoothing) {
            let curvature =
                downward_slope(margin, smoothing) * downward_slope(2.0 - margin, smoothing) / (smoothing * n);
            let row = column(&self.signed, i);
            (0..size).for_each(|j| add_scaled(&mut column_mut(&mut hessian, j)[..=j], curvature * row[j], row));
        }
        for j in 0..size {
            hessian[(j, j)] = hessian[(j, j)] * (1.0 + 1e-13) + if j == 0 { 1e-6 * self.lambda } else { self.lambda };
        }
        // Only the upper triangle is filled in, and nalgebra reads the lower.
        let direction: Vec<f64> = hessian.transpose().cholesky()?.solve(&DVector::from_vec(downhill)).data.into();

        let rates = apply_transposed(&self.signed, &direction);
        let still_falls = |length: f64| {
            let gain: f64 = margins
                .iter()
                .zip(&rates)
                .map(|(margin, rate)| rate * downward_slope(margin + length * rate, smoothing))
                .sum();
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
    type Subject = Model;
    type Output = HingeIterates;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(0) + 100.0 * cost.rows * cost.rows.min(100.0)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<HingeIterates> {
        let fit = job.fit()?;
        let svm = fit.solution::<SvmFit>()?;
        let explicit = ExplicitFeatures::of(svm)?;
        let (signed, mut target) = (explicit.signed(job.data.y()), explicit.solution);
        let strays = difference(&apply_transposed(&signed, &target), &svm.margins);
        if !strays.iter().all(|stray| stray.abs() <= 1e-5 * largest(&svm.margins).max(1.0)) {
            let message = fault!("hinge-c-scale-inputs");
            return Err(Warning::new(Code::NotConverged, message));
        }
        let problem = HingeProblem { signed, lambda: svm.spec.equivalent_lambda(job.data.len()) };
        let (mut point, mut steps, mut smoothing) = (vec![0.0; target.len()], Vec::new(), 1.0);
        while smoothing > FINEST && steps.len() < MAX_STEPS {
            job.step((-10.0 * f64::log10(smoothing)) as usize, 90).await;
            steps.push([
                problem.objective(&point),
                norm(&difference(&point[1..], &target[1..])),
                (point[0] - target[0]).abs(),
            ]);
            let Some(moved) = problem.step(&mut point, smoothing) else { break };
            if moved < 0.1 * smoothing {
                smoothing /= 4.0;
            }
        }
        let target_objective = problem.objective(&target);
        for solution in [&mut point, &mut target] {
            let shift = explicit.centre.as_ref().map_or(0.0, |centre| dot(centre, &solution[1..]));
            solution[0] = svm.uncentred_bias(solution[0], &solution[1..]) - shift;
        }
        Ok(HingeIterates { steps, target_objective, reached: point, target, hit_bound: smoothing > FINEST })
    }
}
