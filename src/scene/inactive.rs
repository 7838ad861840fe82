//! Settings that are not in force, kept so that going back to them loses nothing.

use super::Scene;
use super::format::{Field, object, read_features, read_kernel, read_model, write_features, write_kernel, write_model};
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

const KERNELS: &str = "last-kernels";
const FAMILY: &str = "last-family";
const FORMULAS: &str = "last-formulas";
const NATURAL: &str = "last-natural";
const NEIGHBOURS: &str = "last-neighbours";
const FEATURE_DEGREE: &str = "last-feature-degree";
const TUNED: &str = "last-tuned";

/// Its name in `view.settings`.
fn setting_name(kind: Kind) -> String {
    format!("last-{}", kind.key().replace('_', "-"))
}

fn taken<T>(settings: &mut Map<String, Value>, name: &str, read: &dyn Fn(&Field) -> Result<T, String>) -> Option<T> {
    let value = read(&Field::root(settings.get(name)?)).ok()?;
    settings.remove(name);
    Some(value)
}

impl InactiveSettings {
    /// Takes its entries out of a file's `view.settings`. One that would be written differently also stays there,
    /// since an assignment's code is a hash of the scene as it was read.
    pub fn take_from(settings: &mut Map<String, Value>, inputs: &[String]) -> Self {
        let take = |&kind: &Kind| {
            let json = settings.get(&setting_name(kind))?;
            let model = read_model(&Field::root(json), inputs).ok().filter(|model| model.kind() == kind)?;
            if write_model(&model) == *json {
                settings.remove(&setting_name(kind));
            }
            Some(model)
        };
        let models = Kind::ALL.iter().filter_map(take).collect();
        let kernels = taken(settings, KERNELS, &|field| field.list(&read_kernel)).unwrap_or_default();
        let [family, formulas] =
            [FAMILY, FORMULAS].map(|name| taken(settings, name, &|field| read_features(field, inputs)));
        let [neighbours, feature_degree] =
            [NEIGHBOURS, FEATURE_DEGREE].map(|name| taken(settings, name, &|field| field.whole()));
        let natural = taken(settings, NATURAL, &|field| field.flag()).unwrap_or(false);
        let tuned = taken(settings, TUNED, &|field| Ok((field.get("window").choice()?, field.get("h").number()?)));
        Self { models, kernels, family, formulas, natural, neighbours, feature_degree, tuned }
    }

    pub fn add_to(&self, settings: &mut Map<String, Value>) {
        for model in &self.models {
            settings.entry(setting_name(model.kind())).or_insert_with(|| write_model(model));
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
        let locked_lambda = self.lambda().filter(|_| self.view.brief.locks(Parameter::Lambda.key()));
        let locked_scale = Some(self.model.scale).filter(|_| !self.view.brief.frees("scale"));
        self.view.settings.remove(&setting_name(self.model.kind()));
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
