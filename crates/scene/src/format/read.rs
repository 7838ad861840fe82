//! JSON to a scene.

use crate::limits::{self, MAX_PINS};
use crate::{About, Brief, Frame, ResamplingPlan, Scene, ViewState};
use fitscope_words::{Fault, fault, t};

use super::fields::{Field, rows};
use super::versions::SCENE;
use crate::inactive::InactiveSettings;
use crate::methods;
use crate::{ControlId, Restriction, SettingValue};
use fitscope_choice::Choice;
use fitscope_data::generator::{Generator, Shape, Spacing};
use fitscope_data::sparse::Sparse;
use fitscope_data::{Dataset, Points, Truth};
use fitscope_model::Model;
use fitscope_model::features::{Family, Features, MAX_FEATURES};
use fitscope_model::kernel::{Kernel, KernelKind};
use fitscope_model::scaling::Scale;
use fitscope_model::spline::{Knots, Spline};
use fitscope_numeric::formula::Formula;
use serde_json::Value;

pub(super) type Read<T> = Result<T, Fault>;

pub fn read(json: &Value) -> Read<Scene> {
    let json = SCENE.upgraded(json)?;
    let root = Field::root(&json);
    let data = dataset(&root.get("data"))?;
    let inputs = data.inputs().to_vec();
    let mut scene = Scene::new(data, model(&root.get("model"), &inputs)?);
    if let Some(truth) = root.optional("truth") {
        truth.only(&["f", "noise"])?;
        scene.truth =
            Some(Truth { f: formula(&truth.get("f"), &inputs)?, noise: truth.or("noise", 0.0, Field::number)? });
    }
    if let Some(pins) = root.optional("pins") {
        limits::at_most("pins", pins.entries()?.len(), MAX_PINS)?;
        scene.pins = pins.list(&|pin| model(pin, &inputs))?;
    }
    scene.generator = root.optional("generator").map(|field| generator(&field, scene.classifies())).transpose()?;
    if let Some(table) = root.optional("table").filter(|_| scene.generator.is_none()) {
        scene.table = super::table::read(&table, &scene.data)?.map(Into::into);
    }
    scene.about = root.or("about", About::default(), about)?;
    scene.resampling = root.or("resampling", ResamplingPlan::default(), resampling)?;
    scene.view = root.or("view", ViewState::default(), view)?;
    scene.inactive = InactiveSettings::read(&root.get("inactive"), &inputs);
    limits::check(&scene)?;
    Ok(scene)
}

fn dataset(data: &Field) -> Read<Dataset> {
    data.object()?;
    let (names, listed) = (data.get("inputs"), data.get("rows").entries()?);
    limits::check_table(listed.len(), names.entries()?.len() + 1)?;
    let inputs = names.list(&Field::text)?;
    if inputs.is_empty() {
        return Err(fault!("read-data-inputs-must"));
    }
    if let Some(index) = (0..inputs.len()).find(|&index| inputs[..index].contains(&inputs[index])) {
        return Err(fault!("read-data-inputs-repeats", index));
    }
    let values = rows(listed, inputs.len() + 1, "data.rows")?;
    let (mut x, mut y) = (Vec::new(), Vec::new());
    for (target, row) in values.chunks_exact(inputs.len() + 1).filter_map(<[f64]>::split_last) {
        x.extend(row);
        y.push(*target);
    }
    let x = Points::new(inputs.len(), x);
    let whole = Dataset::new(inputs, data.or("target", "y".into(), Field::text)?, x, y);
    let Some(test) = data.optional("test") else { return Ok(whole) };
    let positions = test.at_most(limits::MAX_ROWS)?.list(&Field::whole)?;
    if let Some(position) = positions.iter().find(|&&position| position >= whole.len()) {
        return Err(fault!("read-data-test-names", position, count = whole.len()));
    }
    let split = whole.holding_out(&positions);
    if split.test_positions().len() < positions.len() { Err(fault!("read-data-test-names-row")) } else { Ok(split) }
}

fn formula(field: &Field, inputs: &[String]) -> Read<Formula> {
    Formula::parse(&field.text()?, inputs).map_err(|error| Fault::from(error).within(&field.path))
}

pub fn model(model: &Field, inputs: &[String]) -> Read<Model> {
    model.object()?;
    let estimator = methods::read(model.get("kind").growing_choice()?, model, inputs)?;
    Ok(Model { scale: model.or("scale", Scale::None, Field::choice)?, estimator })
}

fn knots(knots: &Field) -> Read<Knots> {
    match knots.value {
        Value::Array(_) => knots.clone().at_most(MAX_FEATURES)?.list(&Field::number).map(Knots::At),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) | Value::Object(_) => {
            let count = knots.whole().or_else(|_| knots.wrong(t!("read-whole-number-or")))?;
            limits::at_most(&knots.path, count, MAX_FEATURES).map(|()| Knots::Count(count))
        }
    }
}

pub fn features(model: &Field, inputs: &[String]) -> Read<Features> {
    let family = model.or("family", Family::Powers, Field::growing_choice)?;
    if let Some(stray) = model.optional("knots").or(model.optional("natural")).filter(|_| family != Family::Spline) {
        return Err(fault!("read-needs-family-spline", path = stray.path));
    }
    if let Some(list) = model.optional("terms") {
        if let Some(other) = ["degree", "family", "features"].into_iter().find_map(|name| model.optional(name)) {
            return Err(fault!("read-give-either-or", first = other.path, second = list.path));
        }
        return list.at_most(MAX_FEATURES)?.list(&|field| super::terms::read(field, inputs)).map(Features::Terms);
    }
    if let Some(list) = model.optional("features") {
        if let Some(other) = model.optional("degree").or(model.optional("family")) {
            return Err(fault!("read-give-either-or", first = other.path, second = list.path));
        }
        return list.at_most(MAX_FEATURES)?.list(&|field| formula(field, inputs)).map(Features::Formulas);
    }
    if family != Family::Spline {
        return Ok(family.of_degree(model.or("degree", 1, Field::whole)?));
    }
    let usual = Spline::default();
    Ok(Features::Spline(Spline {
        degree: model.or("degree", usual.degree, Field::whole)?,
        knots: model.or("knots", usual.knots, knots)?,
        natural: model.or("natural", usual.natural, Field::flag)?,
    }))
}

pub fn kernel(kernel: &Field) -> Read<Kernel> {
    kernel.object()?;
    Ok(match kernel.get("kind").growing_choice()? {
        KernelKind::Linear => kernel.only(&["kind"]).map(|()| Kernel::Linear)?,
        KernelKind::Polynomial => {
            kernel.only(&["kind", "degree", "offset"])?;
            Kernel::Polynomial {
                degree: kernel.get("degree").whole()?,
                offset: kernel.or("offset", 1.0, Field::number)?,
            }
        }
        KernelKind::Gaussian => {
            kernel.only(&["kind", "sigma"])?;
            Kernel::Gaussian { sigma: kernel.get("sigma").number()? }
        }
    })
}

fn generator(generator: &Field, classifies: bool) -> Read<Generator> {
    let shape = if classifies {
        generator.only(&["shape", "n", "seed", "noise"])?;
        Shape::Classes { pattern: generator.get("shape").choice()?, noise: generator.get("noise").number()? }
    } else if generator.get("shape").text()? == "room" {
        generator.only(&["shape", "n", "seed"]).map(|()| Shape::Room)?
    } else if generator.get("shape").text()? == "sparse" {
        generator.only(&["shape", "n", "seed", "inputs", "correlation", "active"])?;
        let (inputs, active) = (generator.get("inputs").whole()?, generator.get("active").whole()?);
        Shape::Sparse(Sparse { inputs, active, correlation: generator.or("correlation", 0.0, Field::number)? })
    } else {
        generator.only(&["shape", "n", "seed", "spacing", "range"])?;
        Shape::Curve {
            curve: generator.get("shape").choice()?,
            spacing: generator.or("spacing", Spacing::Jittered, Field::choice)?,
            range: generator.or("range", (-1.0, 1.0), Field::interval)?,
        }
    };
    Ok(Generator { shape, n: generator.get("n").whole()?, seed: generator.or("seed", 1, Field::whole)? as u32 })
}

fn about(about: &Field) -> Read<About> {
    about.only(&["text", "classes"])?;
    let classes =
        |field: &Field| field.list(&Field::text)?.try_into().map(Some).or_else(|_| field.wrong(t!("read-two-names")));
    Ok(About { text: about.or("text", String::new(), Field::text)?, classes: about.or("classes", None, classes)? })
}

fn resampling(plan: &Field) -> Read<ResamplingPlan> {
    plan.only(&["source", "datasets", "seed", "new_inputs", "noise"])?;
    let usual = ResamplingPlan::default();
    Ok(ResamplingPlan {
        source: plan.or("source", usual.source, Field::choice)?,
        datasets: plan.or("datasets", usual.datasets, Field::whole)?,
        seed: plan.or("seed", usual.seed as usize, Field::whole)? as u32,
        new_inputs: plan.or("new_inputs", usual.new_inputs, Field::flag)?,
        noise: plan.optional("noise").map(|field| field.number()).transpose()?,
    })
}

fn view(view: &Field) -> Read<ViewState> {
    view.object()?;
    let mut state = ViewState::default();
    if let Some(field) = view.optional("frame") {
        let frame = Frame { x: field.get("x").interval()?, y: field.get("y").interval()? };
        if !frame.is_usable() {
            return Err(fault!("read-too-wide-or", path = field.path));
        }
        state.frame = Some(frame);
    }
    state.panels = view.or("panels", Vec::new(), |panels| panels.list(&Field::text))?;
    state.slots = view.optional("slots").map(|field| field.whole()).transpose()?;
    state.brief = view.or("brief", state.brief, brief)?;
    state.enlarged = view.optional("enlarged").map(|field| field.text()).transpose()?;
    for restriction in view.or("restrictions", Vec::new(), |names| names.list(&Field::growing_choice))? {
        state.restrictions.set(restriction, true);
    }
    for (name, value) in view.or("settings", Default::default(), |settings| settings.object().cloned())? {
        // Left unread, it would give away an answer.
        if Restriction::from_key(&name).is_some() {
            return Err(fault!("read-view-settings-no", name));
        }
        state.settings.extend(setting(value).map(|value| (name, value)));
    }
    Ok(state)
}

fn setting(value: Value) -> Option<SettingValue> {
    match value {
        Value::Bool(flag) => Some(SettingValue::Flag(flag)),
        Value::Number(number) => number.as_f64().map(SettingValue::Number),
        Value::String(text) => Some(SettingValue::Text(text)),
        Value::Array(all) => all.iter().map(Value::as_f64).collect::<Option<_>>().map(SettingValue::Numbers),
        Value::Null | Value::Object(_) => None,
    }
}

pub fn brief(brief: &Field) -> Read<Brief> {
    brief.only(&["title", "task", "panels", "controls", "locked", "hide_fit", "own_sample"])?;
    let names = |name: &str| brief.optional(name).map(|field| field.at_most(200)?.list(&Field::text)).transpose();
    // A later release may name controls that this one lacks.
    let controls = |names: Vec<String>| names.iter().filter_map(|name| ControlId::from_key(name)).collect::<Vec<_>>();
    let text = |name: &str| brief.or(name, String::new(), Field::text);
    Ok(Brief {
        title: text("title")?,
        task: text("task")?,
        panels: names("panels")?,
        controls: names("controls")?.map(controls),
        locked: names("locked")?.map(controls).unwrap_or_default(),
        hides_fit: brief.or("hide_fit", false, Field::flag)?,
        own_sample: brief.or("own_sample", false, Field::flag)?,
    })
}
