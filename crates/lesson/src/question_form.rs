//! A question as menus and boxes, and the expression that they stand for.

use crate::quantities::{self, Quantity};
use fitscope_numeric::digits::typable;
use fitscope_results::JobRunner;
use fitscope_scene::Scene;
use fitscope_words::{Label, label, t};

/// Each sign with its words.
pub const COMPARISONS: [(&str, Label); 5] = [
    ("<", label!("question-form-under")),
    ("<=", label!("question-form-at-most")),
    ("==", label!("question-form-exactly")),
    (">=", label!("question-form-at-least")),
    (">", label!("question-form-over")),
];
/// Stands for the prediction at any x.
pub const PREDICTION: &str = "f(x)";
const MAX_COEFFICIENTS: usize = 20;

/// Gives a quantity's label from its feature's name.
type Describe = fn(String) -> String;

/// A goal that compares one quantity with a number, or with a multiple of its starting value.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub quantity: String,
    pub sign: String,
    pub value: f64,
    pub is_relative: bool,
}

impl Comparison {
    /// `None` for a goal that only a formula can state.
    pub fn read(goal: &str) -> Option<Self> {
        let [quantity, sign, value] = goal.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let factor = value.strip_suffix(quantity).and_then(|rest| rest.strip_suffix("*start."));
        COMPARISONS.iter().find(|(own, _)| *own == sign)?;
        let value = factor.unwrap_or(value).parse().ok().filter(|value: &f64| value.is_finite())?;
        Some(Self { quantity: quantity.into(), sign: sign.into(), value, is_relative: factor.is_some() })
    }

    pub fn write(&self) -> String {
        let unit = if self.is_relative { format!("*start.{}", self.quantity) } else { String::new() };
        format!("{} {} {}{unit}", self.quantity, self.sign, typable(self.value))
    }
}

/// The x of a prediction such as `f(0.5)`.
pub fn place_of(quantity: &str) -> Option<f64> {
    quantity.strip_prefix("f(")?.strip_suffix(')')?.parse().ok()
}

pub fn prediction_at(x: f64) -> String {
    format!("f({})", typable(x))
}

/// The quantities that have a value in this scene, each as its name and its label. `None` while jobs are missing.
pub fn offered(runner: &JobRunner, scene: &Scene) -> Option<Vec<(String, String)>> {
    let present: Vec<&Quantity> =
        quantities::present_values(runner, scene)?.into_iter().map(|(quantity, _)| quantity).collect();
    let has = |name: &str| present.iter().any(|quantity| quantity.name == name);
    let mut offered = Vec::new();
    if scene.has_curve() {
        offered
            .push((PREDICTION.into(), t!("question-form-prediction", target = format!("{:.30}", scene.data.target()))));
    }
    let plain = present.iter().filter(|quantity| quantity.example() == quantity.name);
    offered.extend(plain.map(|quantity| (quantity.name.into(), quantity.meaning.into())));
    let features = scene.model.method().feature_names(scene.data.inputs());
    let kinds: [(&str, Describe); 3] = [
        ("coefficient", |feature| t!("question-form-coefficient", feature)),
        ("standard_error", |feature| t!("question-form-standard-error", feature)),
        ("p_value", |feature| t!("question-form-p-value", feature)),
    ];
    for (name, describe) in kinds.into_iter().filter(|(name, _)| has(name)) {
        let of = |(feature, number): (&String, usize)| (format!("{name}{number}"), describe(format!("{feature:.30}")));
        offered.extend(features.iter().take(MAX_COEFFICIENTS).zip(1..).map(of));
    }
    Some(offered)
}
