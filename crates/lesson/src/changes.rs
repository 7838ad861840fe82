//! A response in little room. A scene is stored as its changes from the start.

use crate::Response;
use fitscope_scene::Scene;
use fitscope_scene::format::{self, Field, object};
use serde_json::{Value, json};

/// Each change is `[pointer, value]`, or for a list `[pointer, start, count removed, entries put there]`.
fn differences(old: &Value, new: &Value, pointer: &str, changes: &mut Vec<Value>) {
    match (old, new) {
        _ if old == new => {}
        (Value::Object(old), Value::Object(new))
            if old.keys().eq(new.keys()) && !old.keys().any(|key| key.contains(['/', '~'])) =>
        {
            old.iter().for_each(|(key, value)| differences(value, &new[key], &format!("{pointer}/{key}"), changes));
        }
        (Value::Array(old), Value::Array(new)) if old.len() > 4 => {
            let (mut from, mut to) = (0, 0);
            while from < old.len() || to < new.len() {
                // The nearest place where the lists agree again, as they do after a few points were moved or removed.
                let skips = (0..16).flat_map(|both| (0..=both).map(move |removed| (removed, both - removed)));
                let agrees = |&(removed, added): &(usize, usize)| {
                    old.get(from + removed).is_some_and(|entry| new.get(to + added) == Some(entry))
                };
                let (removed, added) = skips.into_iter().find(agrees).unwrap_or((old.len() - from, new.len() - to));
                if removed + added > 0 {
                    changes.push(json!([pointer, to, removed, new[to..to + added]]));
                }
                (from, to) = (from + removed + 1, to + added + 1);
            }
        }
        _ => changes.push(json!([pointer, new])),
    }
}

fn apply(json: &mut Value, change: &Value) -> Option<()> {
    let target = json.pointer_mut(change[0].as_str()?)?;
    let Some(added) = change[3].as_array() else {
        *target = change[1].clone();
        return Some(());
    };
    let (list, start, removed) = (target.as_array_mut()?, change[1].as_u64()? as usize, change[2].as_u64()? as usize);
    let end = start.checked_add(removed).filter(|&end| end <= list.len())?;
    list.splice(start..end, added.iter().cloned());
    Some(())
}

/// The scene with the start's view, except for the settings that a goal can read.
fn answer_in(scene: &Scene, start: &Scene) -> Scene {
    let view = start.view.with_answer_from(&scene.view);
    Scene { view, inactive: start.inactive.clone(), ..scene.clone() }
}

/// Every field that either has, so that one which is absent counts as a change of that field alone.
fn with_all_fields(scene: &Scene) -> Value {
    let mut json = format::write(scene);
    for name in ["table", "about", "truth", "generator", "pins", "resampling", "view"] {
        json[name] = json[name].take();
    }
    json["data"]["test"] = json["data"]["test"].take();
    json["view"]["settings"] = json["view"]["settings"].take();
    json
}

fn scene_changes(scene: &Scene, start: &Scene, is_generated: bool) -> Value {
    let (mut changes, mut answer) = (Vec::new(), answer_in(scene, start));
    if is_generated {
        answer.data = start.data.clone();
    }
    differences(&with_all_fields(start), &with_all_fields(&answer), "", &mut changes);
    object(vec![("changes", changes.into()), ("generate", is_generated.then_some(true).into())])
}

/// `None` for a scene whose start is not at hand.
pub fn stored(response: &Response, start: Option<&Scene>) -> Option<Value> {
    Some(match response {
        Response::Text(text) => text.as_str().into(),
        Response::Choice(choice) => (*choice).into(),
        Response::Order(order) => order[..].into(),
        Response::Scene(scene) => {
            // Points that the generator can make again take no room.
            let short = scene_changes(scene, start?, true);
            let comes_back =
                || matches!(restored(&short, start), Some(Response::Scene(back)) if back.data == scene.data);
            if scene.data != start?.data && comes_back() { short } else { scene_changes(scene, start?, false) }
        }
    })
}

pub fn restored(stored: &Value, start: Option<&Scene>) -> Option<Response> {
    let field = Field::root(stored);
    let Some(changes) = stored["changes"].as_array() else {
        return (field.text().map(Response::Text).or(field.whole().map(Response::Choice)))
            .or(field.list(&Field::whole).map(Response::Order))
            .ok();
    };
    let start = start?;
    let mut json = with_all_fields(start);
    changes.iter().try_for_each(|change| apply(&mut json, change))?;
    // Changes name no version, and those of the first may hold a whole view.
    json["version"] = 1.into();
    let mut scene = answer_in(&format::read(&json).ok()?, start);
    if stored["generate"] == true {
        scene.regenerate().ok()?;
    }
    Some(Response::Scene(scene.into()))
}
