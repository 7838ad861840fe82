//! Tests between the fit and its pins.

use crate::{JobRunner, NoAnswer, optional};
use fitscope_analysis::inference::{NestedTest, TestAgainst};
use fitscope_model::Model;
use fitscope_scene::Scene;

/// The pins' names.
pub const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

/// The name of the current fit.
pub const NOW: &str = "Now";

/// Those with no penalty, by name, with the fewest coefficients first.
pub fn tested_models(scene: &Scene) -> Vec<(&'static str, &Model)> {
    let mut all: Vec<_> = LETTERS.into_iter().zip(&scene.pins).chain([(NOW, &scene.model)]).collect();
    all.retain(|(_, model)| model.has_tests());
    let size = |model: &Model| {
        model.linear_predictor().map(|own| (own.features.count(scene.data.dimension()), own.has_intercept()))
    };
    all.sort_by_key(|(_, model)| size(model));
    all
}

/// Each against the largest one that it contains, with the names of both.
pub fn nested_tests(runner: &JobRunner, scene: &Scene) -> Result<Vec<([&'static str; 2], NestedTest)>, NoAnswer> {
    let (all, mut tests) = (tested_models(scene), Vec::new());
    for (place, (name, larger)) in all.iter().enumerate() {
        for (other, smaller) in all[..place].iter().rev() {
            if let Some(test) = optional(runner.ask(TestAgainst((*smaller).clone()), larger, &scene.data))? {
                tests.push(([*name, *other], *test));
                break;
            }
        }
    }
    Ok(tests)
}
