//! A panel's setting: its name in a file, its type, its default and its range.

use crate::ControlId;
use fitscope_choice::Choice;

#[derive(Clone, Debug, PartialEq)]
pub enum SettingValue {
    Flag(bool),
    Number(f64),
    Numbers(Vec<f64>),
    Text(String),
}

impl SettingValue {
    pub fn of(choice: impl Choice) -> Self {
        Self::Text(choice.key().into())
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as f64)
    }

    fn number(&self, (low, high): (f64, f64)) -> Option<f64> {
        let Self::Number(number) = *self else { return None };
        (low..=high).contains(&number).then_some(number)
    }
}

/// As a lesson's statement gives it.
impl std::fmt::Display for SettingValue {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        use fitscope_numeric::digits::typable;
        match self {
            Self::Flag(flag) => write!(out, "{flag}"),
            Self::Number(number) => write!(out, "{}", typable(*number)),
            Self::Numbers(all) => write!(out, "{}", all.iter().copied().map(typable).collect::<Vec<_>>().join(" ")),
            Self::Text(text) => write!(out, "{text}"),
        }
    }
}

pub const ANY: (f64, f64) = (f64::MIN, f64::MAX);

/// It is set to a `T` and read as a `D`. A stored value of another type, or outside the range, stands for the default.
#[derive(Clone, Copy)]
pub struct Setting<T, D = T> {
    pub name: &'static str,
    pub default: D,
    pub range: (f64, f64),
    pub(crate) read: fn(&SettingValue, (f64, f64)) -> Option<T>,
    pub(crate) write: fn(T) -> SettingValue,
}

/// One whose default depends on the scene.
pub type Optional<T> = Setting<T, Option<T>>;

impl Setting<bool> {
    pub const fn flag(name: &'static str) -> Self {
        let read = |value: &SettingValue, _| Some(*value == SettingValue::Flag(true));
        Self { name, default: false, range: ANY, read, write: SettingValue::Flag }
    }
}

impl<D> Setting<f64, D> {
    pub const fn number(name: &'static str, default: D, range: (f64, f64)) -> Self {
        Self { name, default, range, read: SettingValue::number, write: SettingValue::Number }
    }
}

impl<D> Setting<usize, D> {
    pub const fn whole(name: &'static str, default: D, (least, most): (usize, usize)) -> Self {
        let read = |value: &SettingValue, range| value.number(range).map(|number| number as usize);
        Self { name, default, range: (least as f64, most as f64), read, write: SettingValue::count }
    }
}

impl Optional<usize> {
    /// A position in a list.
    pub const fn index(name: &'static str) -> Self {
        Self::whole(name, None, (0, usize::MAX))
    }
}

impl<const N: usize, D> Setting<[f64; N], D> {
    pub const fn numbers(name: &'static str, default: D) -> Self {
        let read = |value: &SettingValue, _| {
            let SettingValue::Numbers(all) = value else { return None };
            all[..].try_into().ok()
        };
        Self { name, default, range: ANY, read, write: |all| SettingValue::Numbers(all.into()) }
    }
}

impl Optional<Vec<f64>> {
    pub const fn list(name: &'static str) -> Self {
        let read =
            |value: &SettingValue, _| if let SettingValue::Numbers(all) = value { Some(all.clone()) } else { None };
        Self { name, default: None, range: ANY, read, write: SettingValue::Numbers }
    }
}

impl<C: Choice> Optional<C> {
    pub const fn choice(name: &'static str) -> Self {
        let read = |value: &SettingValue, _| {
            let SettingValue::Text(key) = value else { return None };
            C::from_key(key)
        };
        Self { name, default: None, range: ANY, read, write: SettingValue::of }
    }
}

/// A setting that a goal can read. It is part of an answer, and a lock on its control keeps it.
#[derive(Clone, Copy)]
pub struct AnswerSetting {
    pub name: &'static str,
    pub control: ControlId,
    /// With the model. The rest of the view stays as it is.
    pub is_undone: bool,
}

macro_rules! answer_settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $setting:expr, locked by $control:ident, undone $is_undone:literal;)+) => {
        $($(#[$doc])* pub const $name: $type = $setting;)+

        pub const ANSWER_SETTINGS: &[AnswerSetting] =
            &[$(AnswerSetting { name: $name.name, control: ControlId::$control, is_undone: $is_undone }),+];
    };
}

answer_settings! {
    /// The probability above which a point is called +1.
    THRESHOLD: Setting<f64> = Setting::number("threshold", 0.5, (1e-12, 1.0 - 1e-12)), locked by Threshold, undone true;
    /// The same, on a value of f that is no probability.
    SCORE_THRESHOLD: Setting<f64> = Setting::number("score-threshold", 0.0, ANY), locked by ScoreThreshold, undone true;
    /// The noise that the likelihood assumes. It is tied to λ through the prior.
    LIKELIHOOD_NOISE: Optional<f64> =
        Setting::number("likelihood-sigma", None, (1e-120, 1e120)), locked by AssumedNoise, undone true;
    /// A classifier's w, as set by hand.
    HAND_WEIGHTS: Optional<[f64; 6]> = Setting::numbers("lift-weights", None), locked by HandWeights, undone true;
    /// The intercept and the slope of the line whose likelihood is shown.
    TRIAL_LINE: Optional<[f64; 2]> = Setting::numbers("trial-line", None), locked by TrialLine, undone true;
    /// The numbers of two coefficients, and then their trial values.
    TRIAL: Optional<[f64; 4]> = Setting::numbers("trial", None), locked by Trial, undone false;
    PROBE: Optional<f64> = Setting::number("probe", None, ANY), locked by Probe, undone false;
    ITERATION: Setting<f64> =
        Setting::number("iteration", 10.0, (0.0, fitscope_analysis::descent::MAX_ITERATIONS)), locked by Iteration, undone false;
    /// Gradient descent's step, as a share of the stable limit.
    STEP_SHARE: Setting<f64> = Setting::number("step-size", 0.8, (1e-6, 10.0)), locked by StepSize, undone false;
    /// Double descent's number of coefficients, and its λ.
    COUNT: Optional<f64> = Setting::number("coefficient-count", None, (1.0, f64::MAX)), locked by Count, undone false;
    COUNT_LAMBDA: Setting<f64> = Setting::number("count-lambda", 0.1, (1e-8, 100.0)), locked by CountLambda, undone false;
    FOLDS: Setting<usize> = Setting::whole("folds", 5, (2, 20)), locked by Folds, undone false;
}

/// What a click on the fit does. It is not kept when a scene is opened.
pub const TOOL_SETTING: &str = "tool";
/// Whether the true curve is left out of the pictures.
/// The inputs of the row under the fit, while that is on show.
pub const PREDICT_AT: Optional<Vec<f64>> = Setting::list("predict-at");

pub const HIDE_TRUTH: Setting<bool> = Setting::flag("hide-truth");
