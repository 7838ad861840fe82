//! What differs by method in this layer: the fit's own words and formulas, and the panels beside it.

mod kernel_ridge;
mod linear;
mod local;
mod logistic;
mod smoothing_spline;
mod svm;

use crate::PanelContent;
use crate::context::{BuildResult, Context};
use fitscope_analysis::summary::Summary;
use fitscope_model::{Estimator, Model};
use fitscope_scene::Scene;

pub trait MethodView {
    /// The three beside the fit, and one to take the place of any that does not apply.
    fn default_panels(&self) -> [&'static str; 4];

    /// Builds the fit panel.
    fn fit_builder(&self) -> fn(&Context) -> BuildResult;

    /// The right side of the equation, for a fit that has no coefficients.
    fn formula_of_fit(&self, scene: &Scene, summary: &Summary, digits: usize) -> String;

    /// Adds what is minimised to the help.
    fn with_objective(&self, content: PanelContent, summary: &Summary) -> BuildResult;
}

pub fn of(model: &Model) -> &dyn MethodView {
    match &model.estimator {
        Estimator::Linear(method) => method,
        Estimator::KernelRidge(method) => method,
        Estimator::Local(method) => method,
        Estimator::SmoothingSpline(method) => method,
        Estimator::Logistic(method) => method,
        Estimator::Svm(method) => method,
    }
}
