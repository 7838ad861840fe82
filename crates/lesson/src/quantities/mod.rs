//! The numbers that a goal can name.

mod measures;
mod table;

use fitscope_results::{JobRunner, NoAnswer};
use fitscope_scene::Scene;
use fitscope_words::Label;
use measures::{Measured, Measurement};
pub use table::QUANTITIES;

pub struct Quantity {
    pub name: &'static str,
    pub meaning: Label,
    /// Whether it is offered to the author of a goal for this scene. Any goal may still name it.
    pub applies: fn(&Scene) -> bool,
    measure: Measure,
}

#[derive(Clone, Copy)]
enum Measure {
    /// `loocv`
    Plain(fn(Measured) -> Measurement),
    /// `beta3`
    Numbered(fn(Measured, usize) -> Measurement),
    /// `f(0.5)`
    At(fn(Measured, f64) -> Measurement),
    /// `weight3(0.5)`
    NumberedAt(fn(Measured, usize, f64) -> Measurement),
}

/// A quantity as a goal writes it. What its measure does not take is 0.
#[derive(Clone, Copy)]
pub struct Mention {
    measure: Measure,
    number: usize,
    place: f64,
}

impl Quantity {
    /// As a goal would write it.
    pub fn example(&self) -> String {
        let ending = match self.measure {
            Measure::Plain(_) => "",
            Measure::Numbered(_) => "1",
            Measure::At(_) => "(0)",
            Measure::NumberedAt(_) => "1(0)",
        };
        format!("{}{ending}", self.name)
    }

    fn mention(&self, name: &str, place: Option<f64>) -> Option<Mention> {
        let (number, place) = match (self.measure, name.strip_prefix(self.name)?, place) {
            (Measure::Plain(_), "", None) => (0, 0.0),
            (Measure::Numbered(_), digits, None) => (digits.parse().ok()?, 0.0),
            (Measure::At(_), "", Some(place)) => (0, place),
            (Measure::NumberedAt(_), digits, Some(place)) => (digits.parse().ok()?, place),
            _ => return None,
        };
        Some(Mention { measure: self.measure, number, place })
    }
}

impl Mention {
    pub fn parse(word: &str) -> Option<Self> {
        let (name, place) = match word.strip_suffix(')').and_then(|call| call.split_once('(')) {
            Some((name, argument)) => (name, Some(argument.trim().parse().ok()?)),
            None => (word, None),
        };
        QUANTITIES.iter().find_map(|quantity| quantity.mention(name, place))
    }

    /// NaN or a warning where it has no value.
    pub fn measure(self, runner: &JobRunner, scene: &Scene, start: &Scene) -> Measurement {
        let measured = Measured { runner, scene, start };
        match self.measure {
            Measure::Plain(measure) => measure(measured),
            Measure::Numbered(measure) => measure(measured, self.number),
            Measure::At(measure) => measure(measured, self.place),
            Measure::NumberedAt(measure) => measure(measured, self.number, self.place),
        }
    }
}

/// Those that apply to the scene and have a value in it. `None` while jobs are missing.
pub fn present_values(runner: &JobRunner, scene: &Scene) -> Option<Vec<(&'static Quantity, f64)>> {
    let (mut values, mut is_waiting) = (Vec::new(), false);
    // All are asked for, so that the worker gets them together.
    for quantity in QUANTITIES.iter().filter(|quantity| (quantity.applies)(scene)) {
        match (Mention { measure: quantity.measure, number: 1, place: 0.0 }).measure(runner, scene, scene) {
            Ok(value) if !value.is_nan() => values.push((quantity, value)),
            Err(NoAnswer::Waiting) => is_waiting = true,
            Ok(_) | Err(NoAnswer::Failed(_)) => {}
        }
    }
    (!is_waiting).then_some(values)
}
