//! Tail areas and quantiles. Each is NaN where its arguments make no sense.

use statrs::function::{beta, erf, gamma};
use std::f64::consts::SQRT_2;

/// P(F > value)
pub fn f_tail(value: f64, [top, bottom]: [f64; 2]) -> f64 {
    beta::checked_beta_reg(0.5 * bottom, 0.5 * top, bottom / (bottom + top * value)).unwrap_or(f64::NAN)
}

/// P(χ² > value)
pub fn chi_squared_tail(value: f64, df: f64) -> f64 {
    if value == 0.0 { 1.0 } else { gamma::checked_gamma_ur(0.5 * df, 0.5 * value).unwrap_or(f64::NAN) }
}

/// P(|T| > |value|), for Student's t, or with no `df` for the normal distribution.
pub fn two_tails(value: f64, df: Option<f64>) -> f64 {
    df.map_or_else(|| libm::erfc(value.abs() / SQRT_2), |df| f_tail(value * value, [1.0, df]))
}

pub fn normal_quantile(share: f64) -> f64 {
    -SQRT_2 * erf::erfc_inv(2.0 * share)
}

/// How many standard errors a 95% interval reaches to each side.
pub fn reach_of_interval(df: Option<f64>) -> f64 {
    let with_miss = |reach: f64| (reach, (two_tails(reach, df) / 0.05).ln());
    let (mut before, mut best) = (with_miss(1.9), with_miss(1.95));
    // The secant method, for as long as it comes closer.
    loop {
        let next = with_miss(best.0 - best.1 * (best.0 - before.0) / (best.1 - before.1));
        if next.1.abs() < best.1.abs() {
            (before, best) = (best, next);
        } else {
            return best.0;
        }
    }
}
