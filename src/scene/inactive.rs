//! Settings that are not in force, kept so that going back to them loses nothing.

use super::format::{Field, object, read_features, read_kernel, read_model, write_features, write_kernel, write_model};
use super::{ControlId, Scene};
use crate::choice::Choice;
use crate::model::features::Features;
use crate::model::kernel::Kernel;
use crate::model::limits::check_model;
use crate::model::scaling::Scale;
use crate::model::{Kind, Model, Parameter, Window};
use serde_json::{Map, Value};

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

/// Starts the name of each of these in `view.settings`.
pub const PREFIX: &str = "last-";
const KERNELS: &str = "last-kernels";
const FAMILY: &str = "last-family";
const FORMULAS: &str = "last-formulas";
const NATURAL: &str = "last-natural";
const NEIGHBOURS: &str = "last-neighbours";
const FEATURE_DEGREE: &str = "last-feature-degree";
const TUNED: &str = "last-tuned";

/// Its name in `view.settings`.
fn setting_name(kind: Kind) -> String {
    format!("{PREFIX}{}", kind.key().replace('_', "-"))
}

impl InactiveSettings {
    /// From a file's `view.settings`. An entry that cannot be read is left out.
    pub fn read(settings: &Field, inputs: &[String]) -> Self {
        let model = |&kind: &Kind| {
            read_model(&settings.get(&setting_name(kind)), inputs).ok().filter(|model| model.kind() == kind)
        };
        let features = |name: &str| read_features(&settings.optional(name)?, inputs).ok();
        let tuned = settings.get(TUNED);
        Self {
            models: Kind::ALL.iter().filter_map(model).collect(),
            kernels: settings.get(KERNELS).list(&read_kernel).unwrap_or_default(),
            family: features(FAMILY),
            formulas: features(FORMULAS),
            natural: settings.get(NATURAL).flag().unwrap_or(false),
            neighbours: settings.get(NEIGHBOURS).whole().ok(),
            feature_degree: settings.get(FEATURE_DEGREE).whole().ok(),
            tuned: tuned.get("window").choice().ok().zip(tuned.get("h").number().ok()),
        }
    }

    pub fn add_to(&self, settings: &mut Map<String, Value>) {
        for model in &self.models {
            settings.insert(setting_name(model.kind()), write_model(model));
        }
        if !self.kernels.is_empty() {
            settings.insert(KERNELS.into(), self.kernels.iter().copied().map(write_kernel).collect());
        }
        for (name, features) in [(FAMILY, &self.family), (FORMULAS, &self.formulas)] {
            settings.extend(features.as_ref().map(|features| (name.into(), object(write_features(features)))));
        }
        let tuned = self.tuned.map(|(window, h)| object(vec![("window", window.key().into()), ("h", h.into())]));
        let others: [(&str, Value); 4] = [
            (NATURAL, self.natural.then_some(true).into()),
            (NEIGHBOURS, self.neighbours.into()),
            (FEATURE_DEGREE, self.feature_degree.into()),
            (TUNED, tuned.into()),
        ];
        settings
            .extend(others.into_iter().filter(|(_, value)| !value.is_null()).map(|(name, value)| (name.into(), value)));
    }
}

impl Scene {
    /// The methods that do the same task as the current one, on as many inputs.
    pub fn methods(&self) -> Vec<Kind> {
        let suits = |kind: &Kind| {
            let model = kind.starting_model(Scale::None, &self.data);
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
    pub(super) fn lambda(&self) -> Option<f64> {
        let of = |model: &Model| model.method().kept_lambda().filter(|&lambda| lambda > 0.0);
        of(&self.model).or_else(|| self.inactive.models.iter().find_map(of))
    }
}
