//! What differs by method in this layer: its fields in a file, and its controls.

mod kernel_ridge;
mod linear;
mod linear_scaling;
mod local;
mod smoothing_spline;
mod svm;

use super::Scene;
use super::controls::Section;
use super::format::Field;
use super::values::ControlValues;
use crate::model::{Estimator, Kind, Logistic, Model};
use serde_json::Value;

pub trait MethodSettings {
    /// All but `kind`, `scale` and `kernel`, which are written for every method.
    fn fields(&self) -> Vec<(&'static str, Value)>;

    /// All but the kind and the scaling.
    fn values(&self) -> ControlValues;

    fn add_controls(&self, scene: &Scene, section: &mut Section);
}

pub fn of(model: &Model) -> &dyn MethodSettings {
    match &model.estimator {
        Estimator::Linear(method) => method,
        Estimator::KernelRidge(method) => method,
        Estimator::Local(method) => method,
        Estimator::SmoothingSpline(method) => method,
        Estimator::Logistic(method) => method,
        Estimator::Svm(method) => method,
    }
}

pub fn read(kind: Kind, model: &Field, inputs: &[String]) -> Result<Estimator, String> {
    match kind {
        Kind::Linear => linear::read(model, inputs).map(Estimator::Linear),
        Kind::KernelRidge => kernel_ridge::read(model).map(Estimator::KernelRidge),
        Kind::Local => local::read(model).map(Estimator::Local),
        Kind::SmoothingSpline => smoothing_spline::read(model).map(Estimator::SmoothingSpline),
        Kind::Logistic => linear::read(model, inputs).map(|linear| Estimator::Logistic(Logistic(linear))),
        Kind::Svm => svm::read(model).map(Estimator::Svm),
    }
}

/// What each method's file uses.
mod prelude {
    pub(super) use super::MethodSettings;
    pub(super) use crate::choice::Choice;
    pub(super) use crate::model::{Estimator, Parameter};
    pub(super) use crate::scene::control::{Control, always};
    pub(super) use crate::scene::controls::Section;
    pub(super) use crate::scene::controls::model::parameter_slider;
    pub(super) use crate::scene::format::Field;
    pub(super) use crate::scene::values::{self, ControlValues};
    pub(super) use crate::scene::{ControlId, Edit, Scene, SettingValue};
    pub(super) use serde_json::Value;
}
