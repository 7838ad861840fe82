//! Where a scene keeps the noise σ that a likelihood assumes.

use crate::{ControlId, LIKELIHOOD_NOISE, Scene};

pub const ACCEPTED: (f64, f64) = LIKELIHOOD_NOISE.range;

impl Scene {
    /// The model's, or else the view's, or else the truth's.
    pub fn given_noise(&self) -> Option<f64> {
        let sources = [
            self.model.method().noise(),
            self.view.get(LIKELIHOOD_NOISE),
            self.truth.as_ref().map(|truth| truth.noise),
        ];
        sources.into_iter().flatten().find(|noise| (ACCEPTED.0..=ACCEPTED.1).contains(noise))
    }

    /// Where it is kept now.
    pub fn assume_noise(&mut self, noise: f64) {
        match self.model.method().noise() {
            Some(_) => self.model.method_mut().set_noise(Some(noise)),
            None => self.view.set(LIKELIHOOD_NOISE, noise),
        }
    }

    /// Writes down a locked σ that came from the truth, so that it stays when students change the data's noise.
    pub fn keep_locked_noise(&mut self) {
        if let Some(noise) = self.given_noise().filter(|_| self.view.brief.locks(ControlId::AssumedNoise)) {
            self.assume_noise(noise);
        }
    }
}
