//! Ridge and kernel ridge as Bayesian regression: noise N(0, σ²), and a Gaussian prior on f with covariance σ²K/λ.
//! The fit is the posterior's mean, whatever σ is.

use crate::Warning;
use crate::spectrum::{Spectrum, Split};
use fitscope_data::Points;
use fitscope_numeric::random::Random;
use fitscope_numeric::real::norm;
use serde::{Deserialize, Serialize};

/// Spreads are for σ = 1, and grow in proportion to it. Inputs are scaled.
pub trait GaussianPosterior {
    /// The standard deviation of f at each place.
    fn deviation(&self, at: &Points) -> Result<Vec<f64>, Warning>;

    /// A curve from the posterior, less its mean, for each stream of random numbers.
    fn draws(&self, at: &Points, streams: &mut [Random]) -> Result<Vec<Vec<f64>>, Warning>;

    fn evidence(&self) -> Evidence;
}

/// The density of the targets under the prior, N(y; 0, σ²C) with C = I + K/λ, for any σ.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Evidence {
    count: f64,
    log_determinant: f64,
    /// √(yᵀC⁻¹y)
    misfit: f64,
}

impl Evidence {
    /// A free intercept's mode is taken out of y, which leaves a density over n − 1 dimensions.
    pub(crate) fn of(spectrum: &Spectrum, split: &Split, lambda: f64) -> Self {
        let stretches: Vec<f64> = spectrum.singular.iter().map(|value| (value / lambda.sqrt()).hypot(1.0)).collect();
        let whitened: Vec<f64> = split.along.iter().zip(&stretches).map(|(along, stretch)| along / stretch).collect();
        let penalised = stretches.iter().zip(&spectrum.singular).filter(|(_, value)| value.is_finite());
        let free = spectrum.singular.iter().filter(|value| value.is_infinite()).count();
        Self {
            count: (split.rest.len() - free) as f64,
            log_determinant: penalised.map(|(stretch, _)| 2.0 * stretch.ln()).sum(),
            misfit: norm(&whitened).hypot(norm(&split.rest)),
        }
    }

    pub fn log(self, noise: f64) -> f64 {
        let spread = self.count * (std::f64::consts::TAU.ln() + 2.0 * noise.ln());
        -0.5 * (spread + self.log_determinant + (self.misfit / noise).powi(2))
    }

    /// The σ at which the evidence is highest.
    pub fn best_noise(self) -> f64 {
        self.misfit / self.count.max(1.0).sqrt()
    }
}
