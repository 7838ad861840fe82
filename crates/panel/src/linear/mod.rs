//! Panels on the linear model.

pub mod descent;
pub mod features;
pub mod inversion;
pub mod landscape;
pub mod matrices;
pub mod origin;
mod plane;
pub mod priors;
pub mod shrinkage;
pub mod subsets;

use fitscope_model::{Estimator, Linear, Model, Norm, Penalty};
use fitscope_scene::Scene;

fn penalty_norm(scene: &Scene) -> Norm {
    scene.model.linear().and_then(|linear| linear.penalty.norm()).unwrap_or(Norm::L2)
}

/// A ball, a prior and the normal equations are each drawn for one norm, and not for a mix.
fn has_one_norm(scene: &Scene) -> bool {
    scene.model.linear().is_some_and(|linear| linear.penalty.norm().is_some())
}

fn has_penalty(scene: &Scene, test: fn(Penalty) -> bool) -> bool {
    scene.model.linear().is_some_and(|linear| test(linear.penalty))
}

/// Whether the fit solves linear equations, as least squares and ridge do.
fn has_normal_equations(scene: &Scene) -> bool {
    scene.model.linear().is_some_and(Linear::is_quadratic) && !scene.coefficient_numbers().is_empty()
}

/// The scene's model without its penalty.
fn least_squares(scene: &Scene) -> Model {
    let unpenalised =
        |linear: &Linear| Estimator::Linear(Linear { penalty: Penalty::None, lambda: 0.0, ..linear.clone() });
    scene.model.linear().map_or_else(|| scene.model.clone(), |linear| scene.model.with_estimator(unpenalised(linear)))
}

pub(crate) fn beta(j: usize) -> String {
    format!("β{}", fitscope_numeric::digits::subscript(j))
}
