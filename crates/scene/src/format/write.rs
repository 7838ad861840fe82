//! A scene to JSON.

use super::table::{self, TableCells};
use super::versions::SCENE;
use crate::methods;
use crate::{About, Brief, ResamplingPlan, Scene, ViewState};
use crate::{ControlId, InactiveSettings, Restriction, SettingValue};
use fitscope_choice::Choice;
use fitscope_data::generator::{Generator, Shape};
use fitscope_model::Model;
use fitscope_model::features::{Family, Features};
use fitscope_model::kernel::Kernel;
use fitscope_model::spline::{Knots, Spline};
use serde_json::Value;

/// Fields that are `null` are left out.
pub fn object(fields: Vec<(&str, Value)>) -> Value {
    let mut map = serde_json::Map::new();
    for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
        map.insert(name.into(), value);
    }
    Value::Object(map)
}

pub fn brief(brief: &Brief) -> Value {
    let Brief { title, task, panels, controls, locked, hides_fit, own_sample } = brief.clone();
    let names = |ids: Vec<ControlId>| ids.into_iter().map(ControlId::key).collect::<Value>();
    object(vec![
        ("title", title.into()),
        ("task", task.into()),
        ("panels", panels.into()),
        ("controls", controls.map(names).into()),
        ("locked", names(locked)),
        ("hide_fit", hides_fit.then_some(true).into()),
        ("own_sample", own_sample.then_some(true).into()),
    ])
}

fn interval((low, high): (f64, f64)) -> Value {
    vec![low, high].into()
}

fn unless_empty(entries: Vec<Value>) -> Value {
    if entries.is_empty() { Value::Null } else { entries.into() }
}

/// With all the columns of its table, for the user's own keeping.
pub fn write_whole(scene: &Scene) -> Value {
    let mut json = write(scene);
    if let Some(table) = &scene.table {
        json["table"] = table::write_whole(table, TableCells::of(table).write());
    }
    json
}

/// With only the columns in use, so that it can be shared.
pub fn write(scene: &Scene) -> Value {
    let data = scene.data.whole();
    let rows = data.x().rows().zip(data.y()).map(|(inputs, &target)| [inputs, &[target]].concat().into()).collect();
    let about = || {
        object(vec![
            ("text", scene.about.text.as_str().into()),
            ("classes", scene.about.classes.clone().map(Vec::from).into()),
        ])
    };
    let truth =
        scene.truth.as_ref().map(|truth| object(vec![("f", truth.f.text().into()), ("noise", truth.noise.into())]));
    object(vec![
        ("version", SCENE.version().into()),
        (
            "data",
            object(vec![
                ("inputs", data.inputs().into()),
                ("target", data.target().into()),
                ("rows", Value::Array(rows)),
                ("test", unless_empty(scene.data.test_positions().iter().map(|&position| position.into()).collect())),
            ]),
        ),
        ("table", scene.table.as_deref().map(table::write_shared).into()),
        ("about", (scene.about != About::default()).then(about).into()),
        ("truth", truth.into()),
        ("generator", scene.generator.map(generator).into()),
        ("model", model(&scene.model)),
        ("pins", unless_empty(scene.pins.iter().map(model).collect())),
        ("resampling", (scene.resampling != ResamplingPlan::default()).then(|| resampling(scene.resampling)).into()),
        ("inactive", (scene.inactive != InactiveSettings::default()).then(|| scene.inactive.write()).into()),
        ("view", (scene.view != ViewState::default()).then(|| view(&scene.view)).into()),
    ])
}

pub fn model(model: &Model) -> Value {
    let mut fields = methods::of(model).fields();
    fields.push(("kind", model.kind().key().into()));
    fields.push(("kernel", model.kernel().map(kernel).into()));
    fields.push(("scale", model.scale.key().into()));
    object(fields)
}

pub fn features(features: &Features) -> Vec<(&'static str, Value)> {
    let family = features.family().filter(|&family| family != Family::Powers);
    let mut fields = vec![("family", family.map(Family::key).into()), ("degree", features.degree().into())];
    if let Features::Spline(Spline { knots, natural, .. }) = features {
        let knots = match knots {
            Knots::Count(count) => (*count).into(),
            Knots::At(places) => places[..].into(),
        };
        fields.extend([("knots", knots), ("natural", natural.then_some(true).into())]);
    }
    fields.extend(features.terms().map(|terms| ("terms", terms.iter().map(super::terms::write).collect())));
    if let Features::Formulas(formulas) = features {
        fields.push(("features", formulas.iter().map(|formula| formula.text()).collect()));
    }
    fields
}

pub fn kernel(kernel: Kernel) -> Value {
    let kind = ("kind", kernel.kind().key().into());
    object(match kernel {
        Kernel::Linear => vec![kind],
        Kernel::Polynomial { degree, offset } => vec![kind, ("degree", degree.into()), ("offset", offset.into())],
        Kernel::Gaussian { sigma } => vec![kind, ("sigma", sigma.into())],
    })
}

fn generator(generator: Generator) -> Value {
    let mut fields = match generator.shape {
        Shape::Curve { curve, spacing, range } => {
            vec![("shape", curve.key().into()), ("spacing", spacing.key().into()), ("range", interval(range))]
        }
        Shape::Classes { pattern, noise } => vec![("shape", pattern.key().into()), ("noise", noise.into())],
        Shape::Room => vec![("shape", "room".into())],
        Shape::Sparse(sparse) => vec![
            ("shape", "sparse".into()),
            ("inputs", sparse.inputs.into()),
            ("correlation", sparse.correlation.into()),
            ("active", sparse.active.into()),
        ],
    };
    fields.push(("n", generator.n.into()));
    fields.push(("seed", generator.seed.into()));
    object(fields)
}

fn resampling(plan: ResamplingPlan) -> Value {
    object(vec![
        ("source", plan.source.key().into()),
        ("datasets", plan.datasets.into()),
        ("seed", plan.seed.into()),
        ("new_inputs", plan.new_inputs.into()),
        ("noise", plan.noise.into()),
    ])
}

fn setting(value: &SettingValue) -> Value {
    match value {
        SettingValue::Flag(flag) => (*flag).into(),
        SettingValue::Number(number) => (*number).into(),
        SettingValue::Numbers(all) => all[..].into(),
        SettingValue::Text(text) => text.as_str().into(),
    }
}

fn view(view: &ViewState) -> Value {
    let settings: serde_json::Map<_, _> =
        view.settings.iter().map(|(name, value)| (name.clone(), setting(value))).collect();
    let restrictions = Restriction::ALL.iter().filter(|&&restriction| view.restrictions.has(restriction));
    object(vec![
        ("frame", view.frame.map(|frame| object(vec![("x", interval(frame.x)), ("y", interval(frame.y))])).into()),
        ("panels", unless_empty(view.panels.iter().map(|name| name.as_str().into()).collect())),
        ("slots", view.slots.into()),
        ("brief", (view.brief != Brief::default()).then(|| brief(&view.brief)).into()),
        ("restrictions", unless_empty(restrictions.map(|restriction| restriction.key().into()).collect())),
        ("enlarged", view.enlarged.as_deref().into()),
        ("settings", (!settings.is_empty()).then_some(Value::Object(settings)).into()),
    ])
}
