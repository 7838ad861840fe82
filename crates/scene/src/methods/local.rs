//! Local regression in a file, and its controls.

use super::prelude::*;
use fitscope_model::limits::MAX_LOCAL_ROWS;
use fitscope_model::{Local, Window};
use fitscope_numeric::digits::{round_to, short};
use fitscope_words::{Fault, t};
/// The window that the current h was set for, if that was another.
fn tuned_window(scene: &Scene) -> Option<Window> {
    let (local, (window, h)) = (scene.model.local()?, scene.inactive.tuned?);
    (h == local.h && window != local.window).then_some(window)
}

pub fn read(model: &Field) -> Result<Local, Fault> {
    model.only(&["kind", "scale", "window", "h", "neighbours", "degree"])?;
    let neighbours = model.optional("neighbours").map(|field| field.whole()).transpose()?;
    Ok(Local {
        window: model.or("window", Window::Gaussian, Field::growing_choice)?,
        h: if neighbours.is_some() { model.or("h", 1.0, Field::number) } else { model.get("h").number() }?,
        neighbours,
        degree: model.or("degree", 0, Field::whole)?,
    })
}

fn change(scene: &mut Scene, change: impl FnOnce(&mut Local)) {
    if let Estimator::Local(method) = &mut scene.model.estimator {
        change(method);
    }
}

impl MethodSettings for Local {
    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("window", self.window.key().into()),
            ("h", self.h.into()),
            ("neighbours", self.neighbours.into()),
            ("degree", self.degree.into()),
        ]
    }

    fn values(&self) -> ControlValues {
        let (reach, size) = match self.neighbours {
            Some(count) => (ControlId::Neighbours, SettingValue::count(count)),
            None => (ControlId::Bandwidth, SettingValue::Number(self.h)),
        };
        vec![
            (ControlId::Window, SettingValue::of(self.window)),
            (ControlId::Reach, SettingValue::of(reach)),
            (reach, size),
            (ControlId::Degree, SettingValue::count(self.degree)),
        ]
    }

    fn add_controls(&self, scene: &Scene, section: &mut Section) {
        let set_window = always(|scene, window| {
            let tuned = tuned_window(scene);
            scene.inactive.tuned = scene.model.local().map(|local| (tuned.unwrap_or(local.window), local.h));
            change(scene, |local| local.window = window);
        });
        section.main.push(Control::choice(ControlId::Window, t!("local-window"), Window::ALL, self.window, set_window));
        if let Some(tuned) = tuned_window(scene).filter(|_| self.neighbours.is_none()) {
            let h = round_to(self.h * self.window.equivalent_h() / tuned.equivalent_h(), 3);
            let edit = Edit::parameter(Parameter::Bandwidth, h);
            section.main.push(Control::button(
                ControlId::MatchSpread,
                &t!("local-keep-spread-set", h = short(h)),
                edit,
            ));
        }
        let options =
            vec![("h".into(), t!("local-fixed-h").into()), ("neighbours".into(), t!("local-k-nearest").into())];
        let set_reach = always(|scene, index| {
            let last = scene.model.local().and_then(|local| local.neighbours).or(scene.inactive.neighbours);
            let k = last.filter(|k| (1..=MAX_LOCAL_ROWS).contains(k)).unwrap_or((scene.data.len() / 4).max(2));
            scene.inactive.neighbours = last.filter(|_| index == 0);
            change(scene, |local| local.neighbours = (index == 1).then_some(k));
        });
        let reach = scene.model.parameters()[0];
        section.main.push(
            Control::menu(ControlId::Reach, t!("local-size"), options, reach.key(), Box::new(set_reach)).segmented(),
        );
        section.main.push(match self.neighbours {
            Some(_) => parameter_slider(scene, reach, t!("local-neighbours-k")),
            None => parameter_slider(scene, reach, t!("local-bandwidth-h")),
        });
        let name = [
            t!("local-nadaraya-watson-local"),
            t!("local-local-line"),
            t!("local-local-parabola"),
            t!("local-local-cubic"),
        ][self.degree];
        section.main.push(parameter_slider(scene, Parameter::Degree, t!("local-local-degree")).noted(name));
    }
}
