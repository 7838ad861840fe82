//! Panels on the support vector machine.

pub mod against_c;
pub mod c_and_lambda;
pub mod fit;
pub mod two_losses;

use crate::prelude::*;
use fitscope_model::Svm;
use fitscope_words::fault;

fn applies(scene: &Scene) -> bool {
    scene.model.svm().is_some()
}

fn spec(scene: &Scene) -> Result<Svm, NoAnswer> {
    scene.model.svm().ok_or_else(|| nothing(fault!("svm-only-svm-c")))
}
