//! Locks compare the scene before and after a change, so that no marker, button or key is a way around one.

use super::control::{Control, Input, Widget};
use super::controls::{CONTROL_NAMES, all_controls};
use super::{Brief, POINTS, Scene, panel_locks};

/// Using the second of each pair changes the first, so that change is no way around a lock on the first.
const FOLLOWERS: [(&str, &str); 3] = [("seed", "reseed"), ("shape", "clear"), ("active", "inputs")];
/// The same, where a lock by name keeps the value.
const WEAK_FOLLOWERS: [(&str, &str); 7] = [
    ("noise", "shape"),
    ("n", "shape"),
    ("function", "shape"),
    ("lambda", "df"),
    ("knots", "knot-places"),
    ("knot-places", "knots"),
    ("natural", "degree"),
];
const SPLITTERS: [&str; 2] = ["test-share", "resplit"];

fn has_same_value(one: &Control, other: &Control) -> bool {
    match (&one.widget, &other.widget) {
        (Widget::Slider { value: a, .. }, Widget::Slider { value: b, .. }) => a == b,
        (one, other) => one.selected().map_or(one == other, |selected| Some(selected) == other.selected()),
    }
}

fn refusal(label: &str) -> String {
    format!("“{label}” is fixed here.")
}

impl Scene {
    /// Whether the control can be used. One that can only replace fixed points cannot.
    pub fn frees(&self, name: &str) -> bool {
        // A brief that lists its controls may offer the split of fixed points.
        let replaces_points = ["clear", "sample", "one-input"].contains(&name)
            || SPLITTERS.contains(&name) && self.view.brief.controls.is_none()
            || name == "shape" && self.generator.is_none();
        let sets_locked_lambda = name == "df" && self.view.brief.locks("lambda");
        self.view.brief.frees(name) && !sets_locked_lambda && (!replaces_points || self.view.brief.frees(POINTS))
    }

    pub fn may_change(&self, name: &str) -> bool {
        let follows = |pairs: &[(&str, &str)]| pairs.iter().any(|&(own, leader)| own == name && self.frees(leader));
        self.frees(name) || follows(&FOLLOWERS) || follows(&WEAK_FOLLOWERS) && !self.view.brief.locks(name)
    }

    /// Whether the points are what a change to the generator makes of these.
    fn is_redrawn_as(&self, changed: &Self) -> bool {
        let is_changed =
            self.generator.is_some() && (changed.generator, &changed.truth) != (self.generator, &self.truth);
        let whole = changed.data.whole();
        let seed = changed.generator.map(|generator| generator.seed);
        let is_result =
            |fresh| *whole == fresh || self.with_own_points(&fresh, seed).is_some_and(|kept| kept.whole() == whole);
        is_changed && changed.generated().is_some_and(is_result)
    }

    /// Whether this scene's locks allow it to become `changed`, in any number of steps.
    pub fn permits(&self, changed: &Self) -> Result<(), String> {
        if !self.view.brief.restricts() {
            return Ok(());
        }
        if let Some(label) = panel_locks::broken(self, changed) {
            return Err(refusal(label));
        }
        if changed.data != self.data {
            let is_resplit = changed.data.whole() == self.data.whole();
            if !is_resplit && !self.view.brief.frees(POINTS) && !self.is_redrawn_as(changed) {
                return Err("The points are fixed here.".into());
            }
            let keeps_size = changed.data.len() == self.data.len();
            if is_resplit && !(self.frees("test-share") || self.frees("resplit") && keeps_size) {
                return Err("The test points are fixed here.".into());
            }
        }
        // Each method has a degree and a kernel of its own, so those are compared with that method's as it was left.
        let kind = changed.model.kind();
        let left = [&self.model].into_iter().chain(&self.inactive.models).find(|model| model.kind() == kind);
        let before = match left {
            Some(model) if kind != self.model.kind() => all_controls(&Self { model: model.clone(), ..self.clone() }),
            Some(_) | None => all_controls(self),
        };
        let is_comparable = |name: &str| match name {
            "lambda" | "scale" if kind != self.model.kind() => false,
            "degree" => left.is_some(),
            _ => true,
        };
        for new in all_controls(changed).iter().filter(|new| !self.may_change(&new.name)) {
            let old = before.iter().find(|old| old.name == new.name && is_comparable(&old.name));
            let is_changed = match new.name.as_str() {
                "model" => kind != self.model.kind(),
                // The share follows the points, which are judged above.
                "test-share" => false,
                // It follows the points too, so only λ can break its lock.
                "df" => {
                    self.view.brief.locks("df")
                        && old.is_some()
                        && kind == self.model.kind()
                        && self.lambda() != changed.lambda()
                }
                "scale" => changed.model.scale != self.model.scale,
                "lambda" if kind != self.model.kind() && self.view.brief.locks("lambda") => {
                    self.lambda().is_some_and(|lambda| Some(lambda) != changed.model.method().kept_lambda())
                }
                _ => old.is_some_and(|old| !has_same_value(old, new)),
            };
            if is_changed {
                return Err(refusal(&new.label));
            }
        }
        Ok(())
    }

    /// The same for one edit. A fixed control that the edit brings into view must also have the value that the
    /// menus alone would give it.
    pub(super) fn permits_edit(&self, changed: &Self) -> Result<(), String> {
        self.permits(changed)?;
        if self.generator.is_none() && changed.generator.is_some() {
            // Its settings went with the old generator, so a locked one would come back with another value.
            let before = all_controls(self);
            let is_back =
                |new: &Control| self.view.brief.locks(&new.name) && before.iter().all(|old| old.name != new.name);
            if let Some(control) =
                all_controls(changed).into_iter().filter(|new| new.widget != Widget::Button).find(is_back)
            {
                return Err(refusal(&control.label));
            }
        }
        if !self.view.brief.restricts() || self.model == changed.model {
            return Ok(());
        }
        let (before, after) = (all_controls(self), all_controls(changed));
        let is_new =
            |control: &&Control| !self.may_change(&control.name) && before.iter().all(|old| old.name != control.name);
        let appeared: Vec<&Control> = after.iter().filter(is_new).collect();
        if appeared.is_empty() || self.data != changed.data {
            return Ok(());
        }
        let mut by_menus = self.clone();
        for (control, old) in
            after.iter().filter_map(|new| Some((new, before.iter().find(|old| old.name == new.name)?)))
        {
            if let Some(choice) = control.widget.selected().filter(|&choice| Some(choice) != old.widget.selected()) {
                old.edit(Input::Text(choice.into())).run(&mut by_menus)?;
                break;
            }
        }
        let expected = all_controls(&by_menus);
        let differs = |new: &&Control| expected.iter().any(|own| own.name == new.name && !has_same_value(own, new));
        appeared.into_iter().find(differs).map_or(Ok(()), |control| Err(refusal(&control.label)))
    }

    /// Locks the points and all that makes them, and leaves the model free.
    pub fn lock_data(&mut self) {
        let names = CONTROL_NAMES
            .iter()
            .skip_while(|&&name| name != "shape")
            .chain([&POINTS])
            .filter(|&&name| name != "hide-truth");
        let unlocked: Vec<String> =
            names.filter(|name| !self.view.brief.locks(name)).map(|&name| name.into()).collect();
        self.view.brief.locked.extend(unlocked);
    }

    /// Lifts all that a teacher or a lesson has set.
    pub fn leave_task(&mut self) {
        (self.view.brief, self.view.restrictions, self.view.slots) = Default::default();
    }

    pub fn is_task(&self) -> bool {
        self.view.brief != Brief::default() || self.view.restrictions != Default::default()
    }
}
