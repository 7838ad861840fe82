//! Standard errors and intervals for least squares.

use crate::{Analysis, AnalysisResult, JobContext};
use distrs::StudentsT;
use fitscope_model::linear::LinearFit;
use fitscope_model::{Code, Cost, Model, Warning};
use fitscope_numeric::real::{column, norm};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Infer;

#[derive(Serialize, Deserialize)]
pub struct Inference {
    /// Of β₀ and β: in the data's own units where the fit has those, and otherwise as fitted.
    pub standard_errors: Vec<f64>,
    /// n less the number of coefficients.
    pub residual_df: usize,
    /// The 97.5% point of Student's t.
    pub t: f64,
}

/// The library's quantile is an approximation, so Newton's method finishes it on the distribution function.
fn t_quantile(share: f64, df: f64) -> f64 {
    (0..2).fold(StudentsT::ppf(share, df), |t, _| {
        // Its density overflows at many degrees of freedom, where the approximation needs no help.
        Some(t - (StudentsT::cdf(t, df) - share) / StudentsT::pdf(t, df)).filter(|next| next.is_finite()).unwrap_or(t)
    })
}

impl Analysis for Infer {
    type Subject = Model;
    type Output = Inference;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(0) + 0.05 * cost.columns.powi(3)
    }

    /// Var β̂ = σ̂²(AᵀA)⁻¹, where σ̂² = RSS/(n − p).
    async fn run(self, job: &JobContext) -> AnalysisResult<Inference> {
        let (whole, none) = (job.fit()?, |reason: &str| Warning::new(Code::NotApplicable, reason));
        let fit =
            whole.solution::<LinearFit>().map_err(|_| none("Standard errors are given for least squares only."))?;
        let (design, size) = (&fit.design, fit.design.basis.size());
        if fit.spec.strength() > 0.0 {
            return Err(none(
                "A penalty biases the coefficients towards 0, so intervals round them would miss the truth too often. They are given for plain least squares.",
            ));
        }
        if !fit.spec.is_least_squares() {
            return Err(none(
                "The usual intervals do not hold once the data have chosen what to keep. They are given for plain least squares.",
            ));
        }
        if !design.has_full_rank() || size >= job.data.len() {
            return Err(none("Standard errors need a unique fit, and more points than coefficients."));
        }
        let mut modes = Vec::new();
        for k in 0..size {
            job.step(k, size).await;
            let own =
                design.describe(&fit.spec, column(&design.coefficient_modes, k), &whole.scaling, job.data.dimension());
            modes.push(own.unscaled.unwrap_or(own.values));
        }
        let residual_df = job.data.len() - size;
        // Residuals that are only the targets' rounding show no noise.
        let rss = Some(fit.rss()).filter(|rss| rss.sqrt() > fit.target.rounding).unwrap_or(0.0);
        let noise = (rss / residual_df as f64).sqrt();
        let error = |j: usize| noise * norm(&modes.iter().map(|mode| mode[j]).collect::<Vec<_>>());
        Ok(Inference {
            standard_errors: (0..fit.intercept_and_coefficients().len()).map(error).collect(),
            residual_df,
            t: t_quantile(0.975, residual_df as f64),
        })
    }
}
