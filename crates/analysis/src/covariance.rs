//! How far the fit would move on new targets, for least squares and for logistic regression with no penalty.

use crate::{AnalysisResult, JobContext};
use fitscope_model::linear::{Design, LinearFit};
use fitscope_model::logistic::{LogisticFit, probability};
use fitscope_model::{Code, Fit, Linear, Model, Training, Warning};
use fitscope_numeric::qr::{Qr, forward_substitute};
use fitscope_numeric::real::{column, from_columns, norm};
use fitscope_words::{Fault, fault};
use std::rc::Rc;

enum Spread {
    /// The modes are independent, each with this standard deviation σ̂.
    Equal(f64),
    /// Their precision is UᵀWU = RᵀR, with W = p(1 − p).
    Weighted(Qr<f64>),
}

/// Of the fit's components along the design's modes.
pub struct Covariance {
    pub fit: Rc<Fit>,
    pub spec: Linear,
    pub design: Rc<Design>,
    /// RSS, or the deviance.
    pub misfit: f64,
    spread: Spread,
}

fn refused<T>(reason: Fault) -> AnalysisResult<T> {
    Err(Warning::new(Code::NotApplicable, reason))
}

impl Covariance {
    pub fn of(job: &JobContext) -> AnalysisResult<Self> {
        Self::of_model(job, &job.subject)
    }

    pub fn of_model(job: &JobContext, model: &Model) -> AnalysisResult<Self> {
        let (fit, rows) = (job.fitter.cached_fit(model, &job.data)?, job.data.len());
        let Some(spec) = model.linear_predictor().cloned() else {
            return refused(fault!("covariance-standard-errors-given"));
        };
        if spec.strength() > 0.0 {
            return refused(fault!("covariance-there-no-p"));
        }
        if !spec.is_least_squares() {
            return refused(fault!("covariance-there-no-p-values"));
        }
        let linear = fit.solution::<LinearFit>();
        let design =
            linear.clone().map(|own| &own.design).or(fit.solution::<LogisticFit>().map(|own| &own.design))?.clone();
        let size = design.basis.size();
        if !design.has_full_rank() || size >= rows || !fit.warnings.is_empty() {
            return refused(fault!("covariance-standard-errors-need"));
        }
        let (misfit, spread) = if let Ok(linear) = linear {
            // Residuals that are only the targets' rounding show no noise.
            let rss = Some(linear.rss()).filter(|rss| rss.sqrt() > linear.target.rounding).unwrap_or(0.0);
            (rss, Spread::Equal((rss / (rows - size) as f64).sqrt()))
        } else {
            let Training::Classification(margins) = fit.estimate.training() else {
                return Err(Warning::does_not_apply());
            };
            let roots: Vec<f64> = margins.iter().map(|&own| (probability(own) * probability(-own)).sqrt()).collect();
            let mut weighted = |k| column(&design.spectrum.u, k).iter().zip(&roots).map(|(u, root)| u * root).collect();
            let qr = Qr::of_exact(from_columns(rows, size, &mut weighted));
            if qr.pivots.len() < size {
                return refused(fault!("covariance-classes-so-nearly"));
            }
            (2.0 * fit.estimate.objective().unwrap_or(f64::NAN), Spread::Weighted(qr))
        };
        Ok(Self { fit, spec, design, misfit, spread })
    }

    /// σ̂, for least squares.
    pub fn noise(&self) -> Option<f64> {
        if let Spread::Equal(noise) = self.spread { Some(noise) } else { None }
    }

    /// n − p, for least squares, whose noise is estimated.
    pub fn residual_df(&self) -> Option<f64> {
        self.noise().map(|_| (self.design.spectrum.u.nrows() - self.design.basis.size()) as f64)
    }

    /// Of the sum of the components with these weights.
    pub fn standard_error(&self, weights: &[f64]) -> f64 {
        match &self.spread {
            Spread::Equal(noise) => noise * norm(weights),
            Spread::Weighted(qr) => norm(&forward_substitute(&qr.r, &qr.pivots, weights)),
        }
    }
}
