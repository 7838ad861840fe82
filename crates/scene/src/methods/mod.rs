//! What differs by method in this layer: its fields in a file, and its controls.

mod features;
mod kernel;
mod kernel_ridge;
pub(crate) mod libraries;
mod linear;
mod linear_scaling;
mod local;
mod smoothing_spline;
mod spline;
mod svm;
pub(crate) mod terms;

use crate::Scene;
use crate::format::Field;
use crate::section::Section;
use crate::values::ControlValues;
use fitscope_model::{Estimator, Kind, Logistic, Model};
use fitscope_words::Fault;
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

pub fn read(kind: Kind, model: &Field, inputs: &[String]) -> Result<Estimator, Fault> {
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
    pub(crate) use super::MethodSettings;
    pub(crate) use crate::control::{Control, always};
    pub(crate) use crate::format::Field;
    pub(crate) use crate::section::Section;
    pub(crate) use crate::section::parameter_slider;
    pub(crate) use crate::values::{self, ControlValues};
    pub(crate) use crate::{ControlId, Edit, Scene, SettingValue};
    pub(crate) use fitscope_choice::Choice;
    pub(crate) use fitscope_model::{Estimator, Parameter};
    pub(crate) use serde_json::Value;
}
