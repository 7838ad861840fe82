//! Errors that are only the rounding of the targets.

use crate::Scene;
use fitscope_numeric::real::largest;

/// A residual up to this size is only the rounding of the targets.
pub fn target_rounding(scene: &Scene) -> f64 {
    8.0 * f64::EPSILON * largest(scene.data.y())
}

/// A mean squared error, as zero if it is only the rounding of the targets.
pub fn beyond_rounding(scene: &Scene, error: f64) -> f64 {
    if error.sqrt() <= target_rounding(scene) { 0.0 } else { error }
}

/// One more coefficient changes an error by about one part in n, and that should show.
pub fn error_digits(scene: &Scene) -> usize {
    ((scene.data.len() as f64).log10().ceil() as usize + 1).clamp(3, 6)
}
