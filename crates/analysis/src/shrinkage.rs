//! The factor that ridge, principal components and early stopping each put on a singular direction of A.

use fitscope_model::spectrum::kept;
use fitscope_numeric::stats::bisect_decades;

/// One method's factors, with its λ, its number of components or its number of steps.
pub struct Filter {
    pub setting: f64,
    pub factors: Vec<f64>,
}

/// Descent's step as a share of the stable limit. Up to a half, no direction overshoots.
const STEP: f64 = 0.25;

/// The value at which the sum of the factors, which rises with it, reaches `total`.
fn reaching(total: f64, factors: impl Fn(f64) -> Vec<f64>) -> f64 {
    bisect_decades(40, &|value| factors(value).iter().sum::<f64>() < total).1
}

/// `singular` is falling and positive, here and below.
pub fn ridge(singular: &[f64], lambda: f64) -> Filter {
    Filter { setting: lambda, factors: singular.iter().map(|&value| kept(value, lambda)).collect() }
}

/// With factors that sum to `total`.
pub fn ridge_keeping(singular: &[f64], total: f64) -> Filter {
    ridge(singular, 1.0 / reaching(total, |inverse| ridge(singular, 1.0 / inverse).factors))
}

/// With factors that sum to about `total`.
pub fn components(singular: &[f64], total: f64) -> Filter {
    Filter {
        setting: total.round(),
        factors: (0..singular.len()).map(|k| f64::from((k as f64) < total.round())).collect(),
    }
}

/// Gradient descent on RSS from β = 0, stopped where its factors sum to about `total`.
pub fn early_stopping(singular: &[f64], total: f64) -> Filter {
    let after = |steps: f64| -> Vec<f64> {
        singular.iter().map(|value| -(steps * (-2.0 * STEP * (value / singular[0]).powi(2)).ln_1p()).exp_m1()).collect()
    };
    let steps = reaching(total, after).round();
    Filter { setting: steps, factors: after(steps) }
}
