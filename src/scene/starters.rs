//! The scenes that the workspaces open with.

use super::Scene;
use crate::data::Truth;
use crate::data::classes::Pattern;
use crate::data::generator::{Curve, Generator, Shape, Spacing};
use crate::model::kernel::Kernel;
use crate::model::{Estimator, Linear, Loss, Svm};
use crate::numeric::formula::Formula;

fn generated(generator: Generator, truth: Option<Truth>, estimator: Estimator) -> Scene {
    let data = generator.generate(truth.as_ref()).expect("a starter's function is defined everywhere");
    Scene { truth, generator: Some(generator), ..Scene::new(data, estimator.into()) }
}

/// An overfitted curve that the λ slider tames.
pub fn regression() -> Scene {
    let shape = Shape::Curve { curve: Curve::Sine, spacing: Spacing::Jittered, range: (-1.0, 1.0) };
    let f = Curve::Sine.formula().and_then(|text| Formula::parse(text, &["x".into()]).ok());
    let truth = f.map(|f| Truth { f, noise: 0.3 });
    generated(Generator { shape, n: 15, seed: 1 }, truth, Estimator::Linear(Linear::ridge(12, 1e-9)))
}

pub fn classification() -> Scene {
    let shape = Shape::Classes { pattern: Pattern::Moons, noise: Pattern::Moons.usual_noise() };
    let svm = Svm { kernel: Kernel::Gaussian { sigma: 0.5 }, c: 1000.0, loss: Loss::Mean, degree: 1 };
    generated(Generator { shape, n: 60, seed: 1 }, None, Estimator::Svm(svm))
}
