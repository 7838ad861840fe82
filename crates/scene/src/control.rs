//! A control as a plain value: what it shows, and the edit that using it makes.

use crate::edit::EditResult;
use crate::slider_scale::SliderScale;
use crate::{ControlId, Edit, Optional, Scene, Setting};
use fitscope_choice::Choice;
use fitscope_numeric::typed::read_typed;
use fitscope_words::{Fault, fault};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    /// With a box for a typed value.
    Slider {
        scale: SliderScale,
        value: f64,
    },
    Number {
        value: f64,
    },
    /// Each option is a key and a label.
    Menu {
        options: Vec<(String, String)>,
        selected: String,
    },
    /// A menu laid out as a row of buttons.
    Segments {
        options: Vec<(String, String)>,
        selected: String,
    },
    /// A box to tick for each name. Its input is the names that are ticked, one to a line.
    Ticks {
        options: Vec<(String, bool)>,
    },
    Toggle {
        on: bool,
    },
    Text {
        value: String,
        lines: usize,
    },
    Button,
}

#[derive(Clone, Debug)]
pub enum Input {
    Number(f64),
    /// What was typed, or the key of an option.
    Text(String),
    Press,
}

type Setter = Rc<dyn Fn(&mut Scene, &Input) -> EditResult>;

#[derive(Clone)]
pub struct Control {
    /// Its `data-control`.
    pub name: String,
    pub label: String,
    pub widget: Widget,
    /// A line beneath it.
    pub note: String,
    pub is_locked: bool,
    /// Whether it could solve an exercise in one press.
    pub is_shortcut: bool,
    /// Whether the second press of a double click is ignored.
    pub acts_once: bool,
    /// Whether a slider has a play button: only where the sweep is a lesson in itself.
    pub plays: bool,
    set: Setter,
}

impl Widget {
    /// The key of a menu's chosen option.
    pub fn selected(&self) -> Option<&str> {
        if let Self::Menu { selected, .. } | Self::Segments { selected, .. } = self { Some(selected) } else { None }
    }
}

impl Input {
    fn number(&self) -> Result<f64, Fault> {
        match self {
            Self::Number(value) => Ok(*value),
            Self::Text(text) => read_typed(text),
            Self::Press => Err(fault!("control-type-number")),
        }
    }

    fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }
}

pub fn options_of<C: Choice>(choices: &[C]) -> Vec<(String, String)> {
    choices.iter().map(|choice| (choice.key().into(), choice.label().into())).collect()
}

/// A control that can be locked goes by its id, and any other by a name.
pub trait ControlName {
    fn name(&self) -> &str;
}

impl ControlName for ControlId {
    fn name(&self) -> &str {
        self.key()
    }
}

impl<T: AsRef<str> + ?Sized> ControlName for &T {
    fn name(&self) -> &str {
        self.as_ref()
    }
}

type Change<T> = Box<dyn Fn(&mut Scene, T) -> EditResult>;

impl Control {
    fn new(name: &str, label: &str, widget: Widget, set: Setter) -> Self {
        Self {
            name: name.into(),
            label: label.into(),
            widget,
            note: String::new(),
            is_locked: false,
            is_shortcut: false,
            acts_once: false,
            plays: false,
            set,
        }
    }

    /// Several of a kind go by their id, a space and more, as `term age` does.
    pub fn id(&self) -> Option<ControlId> {
        ControlId::from_key(self.name.split(' ').next()?)
    }

    /// Ways to use it that change it: each other place of a slider, each other option, or a press.
    pub fn other_inputs(&self) -> Vec<Input> {
        let numbers =
            |all: Vec<f64>, own: f64| all.into_iter().filter(|&other| other != own).map(Input::Number).collect();
        match &self.widget {
            Widget::Slider { scale, value } => numbers(scale.values(), *value),
            Widget::Number { value } => numbers(vec![value - 1.0, value / 2.0, value + 1.0, 2.0 * value], *value),
            Widget::Menu { options, selected } | Widget::Segments { options, selected } => {
                options.iter().filter(|(key, _)| key != selected).map(|(key, _)| Input::Text(key.clone())).collect()
            }
            Widget::Toggle { .. } | Widget::Button => vec![Input::Press],
            Widget::Ticks { options } => options.iter().map(|(name, _)| Input::Text(name.clone())).collect(),
            Widget::Text { .. } => Vec::new(),
        }
    }

    pub fn edit(&self, input: Input) -> Edit {
        let set = self.set.clone();
        Edit::checked(move |scene| set(scene, &input))
    }

    fn numeric(name: &str, label: &str, widget: Widget, scale: SliderScale, set: Change<f64>) -> Self {
        let subject = label.to_owned();
        let checked = move |scene: &mut Scene, input: &Input| {
            let value = input.number()?;
            scale.check(&subject, value)?;
            set(scene, value)
        };
        Self::new(name, label, widget, Rc::new(checked))
    }

    pub fn slider(
        name: impl ControlName,
        label: &str,
        scale: SliderScale,
        value: f64,
        set: impl Fn(&mut Scene, f64) -> EditResult + 'static,
    ) -> Self {
        Self::numeric(name.name(), label, Widget::Slider { scale, value }, scale, Box::new(set))
    }

    /// A box without a slider; `scale` says what may be typed.
    pub fn number(
        name: impl ControlName,
        label: &str,
        scale: SliderScale,
        value: f64,
        set: impl Fn(&mut Scene, f64) -> EditResult + 'static,
    ) -> Self {
        Self::numeric(name.name(), label, Widget::Number { value }, scale, Box::new(set))
    }

    /// `set` is given the position of the chosen option.
    pub fn menu(
        name: impl ControlName,
        label: &str,
        options: Vec<(String, String)>,
        selected: &str,
        set: Change<usize>,
    ) -> Self {
        let keys: Vec<String> = options.iter().map(|(key, _)| key.clone()).collect();
        let choose = move |scene: &mut Scene, input: &Input| {
            set(scene, keys.iter().position(|key| key == input.text()).ok_or(fault!("control-not-one-options"))?)
        };
        Self::new(name.name(), label, Widget::Menu { options, selected: selected.into() }, Rc::new(choose))
    }

    pub fn choice<C: Choice>(
        name: impl ControlName,
        label: &str,
        choices: &[C],
        selected: C,
        set: impl Fn(&mut Scene, C) -> EditResult + 'static,
    ) -> Self {
        let listed = choices.to_vec();
        Self::menu(
            name,
            label,
            options_of(choices),
            selected.key(),
            Box::new(move |scene, index| set(scene, listed[index])),
        )
    }

    /// `set` is given the positions of the ticked options.
    pub fn ticks(name: impl ControlName, label: &str, options: Vec<(String, bool)>, set: Change<Vec<usize>>) -> Self {
        let names: Vec<String> = options.iter().map(|(name, _)| name.clone()).collect();
        let choose = move |scene: &mut Scene, input: &Input| {
            let position = |line: &str| names.iter().position(|name| name.trim() == line.trim());
            set(
                scene,
                input.text().lines().map(position).collect::<Option<_>>().ok_or(fault!("control-not-one-options"))?,
            )
        };
        Self::new(name.name(), label, Widget::Ticks { options }, Rc::new(choose))
    }

    pub fn toggle(name: impl ControlName, label: &str, on: bool, flip: Edit) -> Self {
        Self { widget: Widget::Toggle { on }, ..Self::button(name, label, flip) }
    }

    pub fn text(
        name: impl ControlName,
        label: &str,
        value: String,
        lines: usize,
        set: impl Fn(&mut Scene, &str) -> EditResult + 'static,
    ) -> Self {
        Self::new(
            name.name(),
            label,
            Widget::Text { value, lines },
            Rc::new(move |scene, input| set(scene, input.text())),
        )
    }

    pub fn button(name: impl ControlName, label: &str, edit: Edit) -> Self {
        Self::new(name.name(), label, Widget::Button, Rc::new(move |scene, _| edit.run(scene)))
    }

    pub fn setting_slider<D: Copy + 'static>(
        setting: Setting<f64, D>,
        label: &str,
        scale: SliderScale,
        value: f64,
    ) -> Self {
        Self::slider(setting.name, label, scale, value, always(move |scene, value| scene.view.set(setting, value)))
    }

    /// Over the setting's whole range.
    pub fn setting_count(setting: Setting<usize>, label: &str, value: usize) -> Self {
        let scale = SliderScale::whole(setting.range.0 as usize, setting.range.1 as usize);
        let set = always(move |scene, value: f64| scene.view.set(setting, value as usize));
        Self::slider(setting.name, label, scale, value as f64, set)
    }

    pub fn setting_toggle(setting: Setting<bool>, label: &str, scene: &Scene) -> Self {
        let flip = Edit::new(move |scene| scene.view.set(setting, !scene.view.get(setting)));
        Self::toggle(setting.name, label, scene.view.get(setting), flip)
    }

    pub fn setting_choice<C: Choice>(setting: Optional<C>, label: &str, choices: &[C], selected: C) -> Self {
        Self::choice(
            setting.name,
            label,
            choices,
            selected,
            always(move |scene, choice| scene.view.set(setting, choice)),
        )
    }

    /// A menu of `labels` whose setting is the position, counted from `first`.
    pub fn setting_index(
        setting: Optional<usize>,
        label: &str,
        labels: &[String],
        first: usize,
        selected: usize,
    ) -> Self {
        let options =
            labels.iter().enumerate().skip(first).map(|(index, label)| (index.to_string(), label.clone())).collect();
        let set = always(move |scene, index: usize| scene.view.set(setting, first + index));
        Self::menu(setting.name, label, options, &selected.to_string(), Box::new(set))
    }

    pub fn segmented(mut self) -> Self {
        if let Widget::Menu { options, selected } = self.widget {
            self.widget = Widget::Segments { options, selected };
        }
        self
    }

    pub fn preceded_by(self, edit: Edit) -> Self {
        let second = self.set.clone();
        let both = move |scene: &mut Scene, input: &Input| edit.run(scene).and_then(|()| second(scene, input));
        Self { set: Rc::new(both), ..self }
    }

    pub fn followed_by(self, edit: Edit) -> Self {
        let first = self.set.clone();
        let both = move |scene: &mut Scene, input: &Input| first(scene, input).and_then(|()| edit.run(scene));
        Self { set: Rc::new(both), ..self }
    }

    pub fn once(self) -> Self {
        Self { acts_once: true, ..self }
    }

    pub fn playable(self) -> Self {
        Self { plays: true, ..self }
    }

    pub fn shortcut(self) -> Self {
        Self { is_shortcut: true, ..self }
    }

    pub fn noted(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

/// Adapts a change that cannot be refused.
pub fn always<T>(change: impl Fn(&mut Scene, T)) -> impl Fn(&mut Scene, T) -> EditResult {
    move |scene, value| {
        change(scene, value);
        Ok(())
    }
}
