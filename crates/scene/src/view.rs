//! How a scene is looked at: axes, panels and their settings.

use crate::setting::{ANSWER_SETTINGS, AnswerSetting, Setting, SettingValue, TOOL_SETTING};
use fitscope_choice::choices;
use fitscope_words::t;
use std::collections::BTreeMap;

/// The ranges of the fit's two axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub x: (f64, f64),
    pub y: (f64, f64),
}

impl Frame {
    pub fn contains(&self, [x, y]: &[f64; 2]) -> bool {
        (self.x.0..=self.x.1).contains(x) && (self.y.0..=self.y.1).contains(y)
    }

    /// Whether doubles can still tell its pixels apart.
    pub fn is_usable(&self) -> bool {
        [self.x, self.y].iter().all(|&(low, high)| {
            let size = low.abs().max(high.abs());
            size < 1e300 && high - low > (1e-12 * size).max(1e-290)
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ViewState {
    /// `None` to frame the data.
    pub frame: Option<Frame>,
    /// The panel in each slot; empty for the model's own three.
    pub panels: Vec<String>,
    /// How many panels stand beside the fit, if fewer than three.
    pub slots: Option<usize>,
    pub enlarged: Option<String>,
    pub brief: crate::Brief,
    pub restrictions: Restrictions,
    /// Panels' own settings, by name.
    pub settings: BTreeMap<String, SettingValue>,
}

/// What a lesson's step holds back from the student, besides its brief.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Restrictions {
    /// No button solves the exercise in one press.
    pub no_shortcuts: bool,
    /// The fit's equation and errors would give the answer away.
    pub hide_numbers: bool,
    /// Nothing in a panel can be moved, so that a prediction cannot be tried out first.
    pub frozen: bool,
}

choices! {
    /// The key is its name in a file's `view.restrictions`, and in a lesson.
    Restriction {
        NoShortcuts: "no-shortcuts", t!("view-no-shortcuts");
        HideNumbers: "hide-numbers", t!("view-hide-numbers");
        Frozen: "frozen", t!("view-frozen");
    }
}

impl Restrictions {
    pub fn has(self, restriction: Restriction) -> bool {
        match restriction {
            Restriction::NoShortcuts => self.no_shortcuts,
            Restriction::HideNumbers => self.hide_numbers,
            Restriction::Frozen => self.frozen,
        }
    }

    pub fn set(&mut self, restriction: Restriction, is_on: bool) {
        match restriction {
            Restriction::NoShortcuts => self.no_shortcuts = is_on,
            Restriction::HideNumbers => self.hide_numbers = is_on,
            Restriction::Frozen => self.frozen = is_on,
        }
    }
}

impl ViewState {
    pub(crate) fn take_settings(&mut self, other: &Self, is_taken: &dyn Fn(&AnswerSetting) -> bool) {
        for setting in ANSWER_SETTINGS.iter().filter(|setting| is_taken(setting)) {
            match other.settings.get(setting.name) {
                Some(value) => self.settings.insert(setting.name.into(), value.clone()),
                None => self.settings.remove(setting.name),
            };
        }
    }

    /// This view, with the settings that are undone taken from `other`.
    pub fn with_undone_from(&self, other: &Self) -> Self {
        let mut view = self.clone();
        view.take_settings(other, &|setting| setting.is_undone);
        view
    }

    /// This view, with the settings that a goal can read taken from `other`.
    pub fn with_answer_from(&self, other: &Self) -> Self {
        let mut view = self.clone();
        view.take_settings(other, &|_| true);
        view
    }

    pub fn get<T, D: From<T>>(&self, setting: Setting<T, D>) -> D {
        let stored = self.settings.get(setting.name).and_then(|value| (setting.read)(value, setting.range));
        stored.map_or(setting.default, D::from)
    }

    pub fn set<T, D>(&mut self, setting: Setting<T, D>, value: T) {
        self.settings.insert(setting.name.into(), (setting.write)(value));
    }

    pub fn unset<T, D>(&mut self, setting: Setting<T, D>) {
        self.settings.remove(setting.name);
    }

    /// Whether the user or a lesson has asked for this panel.
    pub fn has_chosen(&self, panel: &str) -> bool {
        self.panels.iter().chain(&self.enlarged).any(|name| name == panel)
    }

    pub fn forget_tool(&mut self) {
        self.settings.remove(TOOL_SETTING);
    }
}
