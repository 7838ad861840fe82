//! What each control has set, read from the scene itself. Locks compare these.

use crate::setting::{ANSWER_SETTINGS, HIDE_TRUTH};
use crate::{ControlId, Scene, SettingValue, methods};
use SettingValue::{Flag, Number, Numbers, Text};
use fitscope_choice::Choice;
use fitscope_data::generator::{Curve, Shape};
use fitscope_model::Model;
use fitscope_model::features::{Family, Features};
use fitscope_model::kernel::Kernel;
use fitscope_model::spline::{Knots, MAX_SPLINE_DEGREE};

/// Only those in force: a λ with no penalty is left out.
pub type ControlValues = Vec<(ControlId, SettingValue)>;

pub fn value_in(values: &ControlValues, id: ControlId) -> Option<&SettingValue> {
    values.iter().find(|(own, _)| *own == id).map(|(_, value)| value)
}

/// These stand beside the families in their menu.
pub(crate) const TYPED: &str = "formulas";
pub(crate) const TERMS: &str = "terms";

pub(crate) fn family_key(features: &Features) -> &'static str {
    features.family().map_or(if features.terms().is_some() { TERMS } else { TYPED }, Family::key)
}

pub(crate) fn of_features(features: &Features) -> ControlValues {
    let mut values = vec![(ControlId::Family, Text(family_key(features).into()))];
    values.extend(features.degree().map(|degree| (ControlId::Degree, SettingValue::count(degree))));
    if let Features::Spline(spline) = features {
        let places = match &spline.knots {
            Knots::Count(_) => Vec::new(),
            Knots::At(places) => places.clone(),
        };
        values.push((ControlId::Knots, SettingValue::count(spline.knot_count())));
        values.push((ControlId::KnotPlaces, Numbers(places)));
        values.extend((spline.degree == MAX_SPLINE_DEGREE).then_some((ControlId::Natural, Flag(spline.natural))));
    }
    if let Features::Terms(terms) = features {
        for (id, is_product) in [(ControlId::Term, false), (ControlId::Product, true)] {
            let own = terms.iter().filter(|term| term.variable().is_none() == is_product);
            values.push((id, Text(own.map(|term| format!("{term:?}")).collect())));
        }
    }
    if let Features::Formulas(formulas) = features {
        let lines: Vec<&str> = formulas.iter().map(|formula| formula.text()).collect();
        values.push((ControlId::Formulas, Text(lines.join(" & "))));
    }
    values
}

/// `degree_control` sets a polynomial kernel's degree.
pub(crate) fn of_kernel(kernel: Kernel, degree_control: ControlId) -> ControlValues {
    let mut values = match kernel {
        Kernel::Linear => Vec::new(),
        Kernel::Gaussian { sigma } => vec![(ControlId::Sigma, Number(sigma))],
        Kernel::Polynomial { degree, offset } => {
            vec![(degree_control, SettingValue::count(degree)), (ControlId::Offset, Number(offset))]
        }
    };
    values.push((ControlId::Kernel, SettingValue::of(kernel.kind())));
    values
}

pub fn of_model(model: &Model) -> ControlValues {
    let shared =
        vec![(ControlId::Model, SettingValue::of(model.kind())), (ControlId::Scale, SettingValue::of(model.scale))];
    [shared, methods::of(model).values()].concat()
}

fn of_generator(scene: &Scene) -> ControlValues {
    let Some(generator) = scene.generator else { return vec![(ControlId::Shape, Text(String::new()))] };
    let mut noise = scene.truth.as_ref().map_or(0.0, |truth| truth.noise);
    let mut values = match generator.shape {
        Shape::Curve { curve, spacing, range } => {
            let mut values = vec![
                (ControlId::Shape, SettingValue::of(curve)),
                (ControlId::Spacing, SettingValue::of(spacing)),
                (ControlId::XFrom, Number(range.0)),
                (ControlId::XTo, Number(range.1)),
            ];
            let typed = scene.truth.as_ref().filter(|_| curve == Curve::Typed);
            values.extend(typed.map(|truth| (ControlId::Function, Text(truth.f.text().into()))));
            values
        }
        Shape::Classes { pattern, noise: own } => {
            noise = own;
            vec![(ControlId::Shape, SettingValue::of(pattern))]
        }
        Shape::Room => vec![(ControlId::Shape, Text("room".into()))],
        Shape::Sparse(sparse) => vec![
            (ControlId::Shape, Text("sparse".into())),
            (ControlId::Inputs, SettingValue::count(sparse.inputs)),
            (ControlId::Active, SettingValue::count(sparse.active.min(sparse.inputs))),
            (ControlId::Correlation, Number(sparse.correlation)),
        ],
    };
    values.push((ControlId::N, SettingValue::count(generator.n)));
    values.push((ControlId::Noise, Number(noise)));
    values.push((ControlId::Seed, Number(generator.seed.into())));
    values
}

fn of_view(scene: &Scene) -> ControlValues {
    let plan = scene.resampling;
    let mut values = vec![
        (ControlId::HideTruth, Flag(scene.view.get(HIDE_TRUTH))),
        (ControlId::Truth, SettingValue::of(plan.source)),
        (ControlId::Datasets, SettingValue::count(plan.datasets)),
        (ControlId::StandInNoise, Numbers(plan.noise.into_iter().collect())),
        (ControlId::NewInputs, Flag(plan.new_inputs)),
        (ControlId::Redraw, Number(plan.seed.into())),
    ];
    for setting in ANSWER_SETTINGS {
        let stored = scene.view.settings.get(setting.name).cloned();
        values.push((setting.control, stored.unwrap_or(Numbers(Vec::new()))));
    }
    values
}

impl Scene {
    /// All but the points themselves.
    pub fn values(&self) -> ControlValues {
        [of_model(&self.model), of_generator(self), of_view(self)].concat()
    }
}
