//! Settings that are not in force, kept so that going back to them loses nothing.

use crate::format::{Field, object, read_features, read_kernel, read_model, write_features, write_kernel, write_model};
use crate::{ControlId, Scene};
use fitscope_choice::Choice;
use fitscope_model::features::Features;
use fitscope_model::kernel::Kernel;
use fitscope_model::limits::check_model;
use fitscope_model::scaling::Scale;
use fitscope_model::{Kind, Model, Parameter, Window};
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct InactiveSettings {
    /// The model that each method was left with, in the order of the kinds.
    pub models: Vec<Model>,
    /// The last kernel of each kind that has settings.
    pub kernels: Vec<Kernel>,
    /// The family or the spline that other features took the place of.
    pub family: Option<Features>,
    /// Typed formulas that a family took the place of.
    pub formulas: Option<Features>,
    /// Whether the spline was natural when its degree left 3.
    pub natural: bool,
    /// The k that a fixed h took the place of.
    pub neighbours: Option<usize>,
    /// The SVM's feature degree, while its kernel is not the linear one.
    pub feature_degree: Option<usize>,
    /// The window that an h was set for, and that h.
    pub tuned: Option<(Window, f64)>,
}

impl InactiveSettings {
    /// From a file's `inactive`. An entry that cannot be read is left out.
    pub fn read(inactive: &Field, inputs: &[String]) -> Self {
        let model = |&kind: &Kind| {
            read_model(&inactive.get("models").get(kind.key()), inputs).ok().filter(|model| model.kind() == kind)
        };
        let features = |name: &str| read_features(&inactive.optional(name)?, inputs).ok();
        let tuned = inactive.get("tuned");
        Self {
            models: Kind::ALL.iter().filter_map(model).collect(),
            kernels: inactive.get("kernels").list(&read_kernel).unwrap_or_default(),
            family: features("family"),
            formulas: features("formulas"),
            natural: inactive.get("natural").flag().unwrap_or(false),
            neighbours: inactive.get("neighbours").whole().ok(),
            feature_degree: inactive.get("feature_degree").whole().ok(),
            tuned: tuned.get("window").choice().ok().zip(tuned.get("h").number().ok()),
        }
    }

    pub fn write(&self) -> Value {
        let models = object(self.models.iter().map(|model| (model.kind().key(), write_model(model))).collect());
        let kernels: Value = self.kernels.iter().copied().map(write_kernel).collect();
        let features = |features: &Option<Features>| features.as_ref().map(write_features).map(object).into();
        let tuned = self.tuned.map(|(window, h)| object(vec![("window", window.key().into()), ("h", h.into())]));
        object(vec![
            ("models", (!self.models.is_empty()).then_some(models).into()),
            ("kernels", (!self.kernels.is_empty()).then_some(kernels).into()),
            ("family", features(&self.family)),
            ("formulas", features(&self.formulas)),
            ("natural", self.natural.then_some(true).into()),
            ("neighbours", self.neighbours.into()),
            ("feature_degree", self.feature_degree.into()),
            ("tuned", tuned.into()),
        ])
    }
}

impl Scene {
    /// The methods that do the same task as the current one, on as many inputs.
    pub fn methods(&self) -> Vec<Kind> {
        // Settings that suit the rows would take a pass over them, in every frame.
        let no_rows = self.data.select(&[]);
        let suits = |kind: &Kind| {
            let model = kind.starting_model(Scale::None, &no_rows);
            model.task() == self.model.task() && model.method().check(&self.data, "").is_ok()
        };
        Kind::ALL.iter().copied().filter(suits).collect()
    }

    /// The method returns as it was left, if that still suits the data.
    pub fn switch_method(&mut self, kind: Kind) {
        if kind == self.model.kind() {
            return;
        }
        let locked_lambda = self.lambda().filter(|_| self.view.brief.locks(ControlId::Lambda));
        let locked_scale = Some(self.model.scale).filter(|_| !self.view.brief.frees(ControlId::Scale));

        let models = &mut self.inactive.models;
        models.retain(|model| model.kind() != self.model.kind());
        models.push(self.model.clone());
        models.sort_by_key(|model| model.kind() as usize);
        let suits = |model: &&Model| model.kind() == kind && check_model(model, &self.data, "").is_ok();
        let scale = if self.model.scale == Scale::Features { Scale::Inputs } else { self.model.scale };
        self.model = models.iter().find(suits).cloned().unwrap_or_else(|| kind.starting_model(scale, &self.data));
        // These two mean the same in every method, so a lock on them goes along.
        self.model.scale = locked_scale.filter(|scale| self.model.scales().contains(scale)).unwrap_or(self.model.scale);
        if let Some(lambda) = locked_lambda.filter(|_| self.model.get(Parameter::Lambda) > Some(0.0)) {
            self.model = self.model.with(Parameter::Lambda, lambda);
        }
    }

    /// The method's λ, or for a method that has none, that of a method that was left.
    pub(crate) fn lambda(&self) -> Option<f64> {
        let of = |model: &Model| model.method().kept_lambda().filter(|&lambda| lambda > 0.0);
        of(&self.model).or_else(|| self.inactive.models.iter().find_map(of))
    }
}
