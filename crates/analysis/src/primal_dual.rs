//! Ridge solved twice, independently: (ΦᵀΦ + λI)β = Φᵀy in p unknowns, and (K + λI)a = y in n.

use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Points;
use fitscope_model::kernel_ridge::KernelRidgeFit;
use fitscope_model::linear::LinearFit;
use fitscope_model::{Code, Cost, Model, Warning};
use fitscope_numeric::cholesky::GrowingCholesky;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::*;
use fitscope_words::fault;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct SolvePrimalDual(pub Points);

#[derive(Serialize, Deserialize)]
pub struct PrimalAndDual {
    /// From the primal, and recovered from the dual as −Φᵀα/(2λ).
    pub coefficients: [Vec<f64>; 2],
    /// The Lagrange multipliers α = −2λa.
    pub multipliers: Vec<f64>,
    /// The primal's curve and the dual's.
    pub curves: [Vec<f64>; 2],
    pub largest_difference: f64,
    /// The primal objective at t·β and the dual objective at t·α, as coefficients of 1, t and t².
    pub objectives: [[f64; 3]; 2],
}

/// Solves (M + λI)x = `right` by Cholesky, in extended precision.
async fn solve(
    job: &JobContext,
    entry: &dyn Fn(usize, usize) -> Dd,
    lambda: f64,
    right: &[Dd],
) -> AnalysisResult<Vec<Dd>> {
    let mut factor = GrowingCholesky::empty();
    for i in 0..right.len() {
        job.step(i.pow(3) / right.len(), right.len().pow(2)).await;
        let own = entry(i, i) + Dd::of(lambda);
        // Past this, fewer than eight digits would be left.
        if own.double() > 1e23 * lambda || !factor.push(&(0..i).map(|j| entry(i, j)).collect::<Vec<_>>(), own) {
            let message = fault!("primal-dual-scale-inputs-lost");
            return Err(Warning::new(Code::IllConditioned, message));
        }
    }
    Ok(factor.backward(factor.forward(right)))
}

impl Analysis for SolvePrimalDual {
    type Subject = Model;
    type Output = PrimalAndDual;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(0) + 0.001 * cost.rows.powi(3) + 0.01 * cost.rows * cost.columns * (cost.rows + self.0.len() as f64)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<PrimalAndDual> {
        let fit = job.fit()?;
        let (x, at) = (fit.scaling.apply(job.data.x()), fit.scaling.apply(&self.0));
        let kernel = job.subject.kernel();
        let explicit = kernel.and_then(|kernel| kernel.explicit_features(x.dimension())).unwrap_or_default();
        let linear = fit.solution::<LinearFit>().ok();
        let (lambda, centres_y, centres_features) = match (linear, fit.solution::<KernelRidgeFit>()) {
            (Some(linear), _) => (linear.spec.ridge_lambda(), linear.design.free == 1, linear.design.free == 1),
            (None, Ok(ridge)) if !explicit.is_empty() => (ridge.spec.lambda, ridge.spec.center, false),
            (None, _) => return Err(Warning::does_not_apply()),
        };
        let features = |row: &[f64]| match linear {
            Some(linear) => linear.design.basis.features_at(row).split_off(linear.design.free),
            None => explicit.iter().map(|(monomial, weight)| monomial.evaluate::<Dd>(row) * Dd::of(*weight)).collect(),
        };
        let (n, size) = (x.len(), features(x.row(0)).len());
        let share = Dd::ONE / Dd::of(n as f64);
        let mut centre = vec![Dd::ZERO; size];
        x.rows().filter(|_| centres_features).for_each(|row| add_scaled(&mut centre, share, &features(row)));
        let centred =
            |points: &Points| from_columns(size, points.len(), &mut |i| difference(&features(points.row(i)), &centre));
        let (rows, places) = (centred(&x), centred(&at));
        let level = Dd::of(if centres_y { fitscope_numeric::stats::mean(job.data.y()) } else { 0.0 });
        let y: Vec<Dd> = job.data.y().iter().map(|&y| Dd::of(y) - level).collect();

        let by_feature = rows.transpose();
        let right = apply(&rows, &y);
        let beta = solve(job, &|i, j| dot(column(&by_feature, i), column(&by_feature, j)), lambda, &right).await?;
        // A kernel's own formula is used, never its features.
        let similarity = |u: &[f64], u_features: &[Dd], j: usize| {
            kernel.map_or_else(|| dot(u_features, column(&rows, j)), |kernel| kernel.between(u, x.row(j)))
        };
        let a = solve(job, &|i, j| similarity(x.row(i), column(&rows, i), j), lambda, &y).await?;

        let by_dual =
            |u: &[f64], u_features: &[Dd]| dot(&(0..n).map(|j| similarity(u, u_features, j)).collect::<Vec<_>>(), &a);
        let primal_curve = apply_transposed(&places, &beta);
        let dual_curve: Vec<Dd> = (0..at.len()).map(|i| by_dual(at.row(i), column(&places, i))).collect();
        let fitted = apply_transposed(&rows, &beta);
        let dual_fitted: Vec<Dd> = (0..n).map(|i| by_dual(x.row(i), column(&rows, i))).collect();
        let (lambda, two) = (Dd::of(lambda), Dd::of(2.0));
        let primal = [dot(&y, &y), -two * dot(&y, &fitted), dot(&fitted, &fitted) + lambda * dot(&beta, &beta)];
        let dual = [Dd::ZERO, two * lambda * dot(&a, &y), -lambda * (lambda * dot(&a, &a) + dot(&a, &dual_fitted))];
        Ok(PrimalAndDual {
            coefficients: [convert(&beta), convert(&apply(&rows, &a))],
            multipliers: a.iter().map(|&a| (-two * lambda * a).double()).collect(),
            largest_difference: largest(&difference(&primal_curve, &dual_curve))
                .max(largest(&difference(&fitted, &dual_fitted))),
            curves: [primal_curve, dual_curve]
                .map(|curve| curve.into_iter().map(|value| (value + level).double()).collect()),
            objectives: [primal, dual].map(|terms| terms.map(Dd::double)),
        })
    }
}
