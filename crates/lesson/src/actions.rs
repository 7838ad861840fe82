//! What a student can do, written down: `degree = 3; move 2 = 0.5 1`. Lessons set scenes and give solutions with it.

use fitscope_choice::Choice;
use fitscope_data::Points;
use fitscope_numeric::typed::read_typed;
use fitscope_scene::control::{Input, Widget};
use fitscope_scene::controls::all_controls;
use fitscope_scene::slider_scale::SliderScale;
use fitscope_scene::{ControlId, Edit, Frame, Restriction, Sampling, Scene, SettingValue};
use fitscope_words::{Fault, fault};

fn numbers(text: &str) -> Result<Vec<f64>, Fault> {
    text.split_whitespace().map(read_typed).collect()
}

fn row(scene: &Scene, text: &str) -> Result<(Vec<f64>, f64), Fault> {
    let mut inputs = numbers(text)?;
    let target = inputs.pop().filter(|_| inputs.len() == scene.data.dimension());
    Ok((inputs, target.ok_or_else(|| fault!("actions-not-point-give", text = text.trim()))?))
}

fn index(scene: &Scene, number: &str) -> Result<usize, Fault> {
    let index = number.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.filter(|&index| index < scene.data.whole_len()).ok_or_else(|| fault!("actions-there-no-point", number))
}

/// A slider goes only `share` of the way, which lets a change be watched.
fn action(scene: &Scene, name: &str, value: &str, share: f64) -> Result<Edit, Fault> {
    Ok(match name.split_once(' ').unwrap_or((name, "")) {
        ("add", "") => row(scene, value).map(|(inputs, target)| Edit::put_point(usize::MAX, inputs, target))?,
        ("remove", "") => Edit::remove_point(index(scene, value)?),
        ("move", number) => {
            let (index, (inputs, target)) = (index(scene, number)?, row(scene, value)?);
            let between = |old: f64, new: f64| if share < 1.0 { old + share * (new - old) } else { new };
            let (old_inputs, old_target) = scene.data.row(index).unwrap_or_default();
            let inputs = old_inputs.iter().zip(inputs).map(|(&old, new)| between(old, new)).collect();
            Edit::put_point(index, inputs, if scene.classifies() { target } else { between(old_target, target) })
        }
        ("points", "") => {
            let rows = value.split(',').map(|text| row(scene, text)).collect::<Result<Vec<_>, _>>()?;
            Edit::new(move |scene| {
                scene.clear_points();
                let x =
                    Points::new(scene.data.dimension(), rows.iter().flat_map(|(inputs, _)| inputs).copied().collect());
                scene.data = scene.data.with_rows(x, rows.iter().map(|(_, target)| *target).collect()).into();
            })
        }
        ("frame", "") => match numbers(value)?[..] {
            [left, right, bottom, top] => Edit::frame(Some(Frame { x: (left, right), y: (bottom, top) })),
            _ => return Err(fault!("actions-frame-four-numbers")),
        },
        ("pin", "") => Edit::new(|scene| scene.pins.push(scene.model.clone())),
        ("view", setting) => {
            let value = match numbers(value).as_deref() {
                Ok([number]) => SettingValue::Number(*number),
                Ok(several) => SettingValue::Numbers(several.into()),
                Err(_) => value.parse().map_or_else(|_| SettingValue::Text(value.into()), SettingValue::Flag),
            };
            let setting = setting.to_owned();
            Edit::new(move |scene| match Restriction::from_key(&setting) {
                Some(restriction) => scene.view.restrictions.set(restriction, value == SettingValue::Flag(true)),
                None => {
                    scene.view.settings.insert(setting.clone(), value.clone());
                }
            })
        }
        _ => control(scene, name, value, share)?,
    })
}

fn control(scene: &Scene, name: &str, value: &str, share: f64) -> Result<Edit, Fault> {
    let all = all_controls(scene);
    let Some(control) = all.iter().find(|control| control.name == name) else {
        let names: Vec<&str> = all.iter().map(|control| control.name.as_str()).collect();
        return Err(fault!("actions-there-no-control", name, names = names.join(", ")));
    };
    Ok(match &control.widget {
        Widget::Toggle { .. } if !["true", "false", ""].contains(&value) => {
            return Err(fault!("actions-one-true-false", name));
        }
        Widget::Toggle { on } if value == on.to_string() => Edit::new(|_| {}),
        Widget::Toggle { .. } | Widget::Button => control.edit(Input::Press),
        Widget::Slider { scale, value: old, .. } if share < 1.0 => {
            let values = scale.values();
            let [from, to] = [*old, read_typed(value)?].map(|value| SliderScale::position(&values, value) as f64);
            control.edit(Input::Number(values[(from + share * (to - from)).round() as usize]))
        }
        Widget::Menu { options, .. } | Widget::Segments { options, .. }
            if options.iter().all(|(key, _)| key != value) =>
        {
            return Err(fault!(
                "actions-one",
                name,
                keys = options.iter().map(|(key, _)| key.as_str()).collect::<Vec<_>>().join(", ")
            ));
        }
        Widget::Slider { .. }
        | Widget::Number { .. }
        | Widget::Menu { .. }
        | Widget::Segments { .. }
        | Widget::Ticks { .. }
        | Widget::Text { .. } => control.edit(Input::Text(value.replace('&', "\n"))),
    })
}

const MAX_ACTIONS: usize = 40;

pub fn split(actions: &str) -> Result<Vec<&str>, Fault> {
    let each: Vec<&str> = actions.split(';').filter(|text| !text.trim().is_empty()).collect();
    if each.len() > MAX_ACTIONS {
        Err(fault!("actions-line-limited-actions", max_actions = MAX_ACTIONS))
    } else {
        Ok(each)
    }
}

/// Whatever the scene locks cannot be changed this way either.
pub fn perform(scene: &Scene, actions: &str, share: f64) -> Result<Scene, Fault> {
    split(actions)?.into_iter().try_fold(scene.clone(), |scene, text| {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        action(&scene, name.trim(), value.trim(), share)?.applied_to(&scene)
    })
}

/// The controls inside panels that these actions set.
pub fn set_in_panels(actions: &str) -> impl Iterator<Item = ControlId> {
    let names = actions.split(';').filter_map(|action| action.split('=').next()?.trim().strip_prefix("view "));
    names.filter_map(|name| ControlId::from_key(name.trim())).filter(|id| id.is_in_panel())
}

/// A step starts with test rows drawn without regard to class, so that it deals the same points in every release.
pub fn with_plain_split(action: &str, before: &Scene, after: Scene) -> Scene {
    let mut plain = before.clone();
    match ControlId::from_key(action.split('=').next().unwrap_or_default().trim()) {
        Some(ControlId::TestShare) => plain.hold_out(after.test_share(), Sampling::Plain),
        Some(ControlId::Resplit) => plain.split_again(Sampling::Plain),
        _ => return after,
    }
    plain
}
