//! Panels' own settings as they are in force in a scene. The panels show these, and lessons' goals read them.

use crate::Scene;
use crate::data_plot::DataPlot;
use crate::setting::{COUNT, FOLDS, ITERATION, Optional, PROBE, SCORE_THRESHOLD, Setting, THRESHOLD, TRIAL};
use fitscope_analysis::double_descent::{SweepCoefficients, most_coefficients};
use fitscope_model::logistic::log_odds;
use fitscope_model::{Intercept, Linear, Method};
use fitscope_numeric::digits::round_to_resolution;
use std::ops::Range;

/// The axes of the plane of two coefficients.
pub const COEFFICIENT_ACROSS: Optional<usize> = Setting::index("coefficient-across");
pub const COEFFICIENT_UP: Optional<usize> = Setting::index("coefficient-up");

impl Scene {
    pub fn folds(&self) -> usize {
        self.view.get(FOLDS).min(self.data.len().max(2))
    }

    /// As the user sees it: on the probability if the method gives one, and otherwise on f.
    pub fn threshold(&self) -> f64 {
        self.view.get(if self.model.offers().probabilities { THRESHOLD } else { SCORE_THRESHOLD })
    }

    pub fn threshold_on_f(&self) -> f64 {
        if self.model.offers().probabilities { log_odds(self.threshold()) } else { self.threshold() }
    }

    /// The place x₀, which is kept in view.
    pub fn probe(&self) -> f64 {
        let (low, high) = DataPlot::of(self).frame(self).x;
        let chosen = self.view.get(PROBE).filter(|place| (low..=high).contains(place));
        chosen.unwrap_or_else(|| round_to_resolution(low + 0.36 * (high - low), (high - low) / 100.0))
    }

    /// Of gradient descent.
    pub fn iteration(&self) -> f64 {
        self.view.get(ITERATION).round()
    }

    /// Of double descent's own model.
    pub fn coefficient_count(&self) -> f64 {
        self.view.get(COUNT).unwrap_or(f64::MAX).min(most_coefficients(self.data.len()) as f64).round()
    }

    pub fn coefficient_sweep(&self, lambda: f64) -> SweepCoefficients {
        SweepCoefficients { truth: self.truth.clone().filter(|_| self.data.test().is_none()), lambda }
    }

    /// The numbers of a linear regression's coefficients, with 0 for β₀.
    pub fn coefficient_numbers(&self) -> Range<usize> {
        let numbers = |linear: &Linear| {
            usize::from(linear.intercept == Intercept::None)..1 + linear.feature_count(self.data.dimension())
        };
        self.model.linear().map_or(0..0, numbers)
    }

    /// By default x and x³ where there are both: powers of like parity make the long valley.
    pub fn coefficient_pair(&self) -> [usize; 2] {
        let numbers = self.coefficient_numbers();
        let chosen = |setting: Optional<usize>| self.view.get(setting).filter(|j| numbers.contains(j));
        let across = chosen(COEFFICIENT_ACROSS).unwrap_or(usize::from(numbers.end > 2));
        let usual = [if self.has_curve() { 3 } else { 2 }, 2, 1, 0];
        let up = chosen(COEFFICIENT_UP).into_iter().chain(usual).find(|j| *j != across && numbers.contains(j));
        [across, up.unwrap_or(across)]
    }

    /// The values that are being tried for that pair.
    pub fn trial(&self) -> Option<[f64; 2]> {
        let [across, up, x, y] = self.view.get(TRIAL)?;
        ([across, up] == self.coefficient_pair().map(|j| j as f64)).then_some([x, y])
    }
}
