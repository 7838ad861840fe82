//! The scenes that the workspaces open with.

use crate::Scene;
use fitscope_data::classes::Pattern;
use fitscope_data::generator::{Curve, Generator, Shape, Spacing};
use fitscope_data::sparse::Sparse;
use fitscope_data::{Dataset, Points, Truth};
use fitscope_model::kernel::Kernel;
use fitscope_model::{Estimator, Linear, Local, Loss, Penalty, Svm, Window};
use fitscope_numeric::formula::Formula;

fn generated(generator: Generator, truth: Option<Truth>, estimator: Estimator) -> Scene {
    let dimension = if matches!(generator.shape, Shape::Curve { .. }) { 1 } else { 2 };
    let empty = Dataset::unnamed(Points::new(dimension, Vec::new()), Vec::new());
    let mut scene = Scene { truth, generator: Some(generator), ..Scene::new(empty, estimator.into()) };
    scene.regenerate().expect("a starter's function is defined everywhere");
    scene
}

pub fn room() -> Scene {
    let local = Local { window: Window::Gaussian, h: 0.7, neighbours: None, degree: 0 };
    generated(Generator { shape: Shape::Room, n: 24, seed: 1 }, None, Estimator::Local(local))
}

pub fn sparse() -> Scene {
    let shape = Shape::Sparse(Sparse { inputs: 20, correlation: 0.5, active: 4 });
    let lasso = Linear { penalty: Penalty::Lasso, ..Linear::ridge(1, 16.0) };
    let mut scene = generated(Generator { shape, n: 40, seed: 1 }, None, Estimator::Linear(lasso));
    scene.view.panels = ["path", "coefficients", "bias-variance"].map(Into::into).into();
    scene
}

/// An overfitted curve that the λ slider tames.
pub fn regression() -> Scene {
    let shape = Shape::Curve { curve: Curve::Sine, spacing: Spacing::Jittered, range: (-1.0, 1.0) };
    let f = Curve::Sine.formula().and_then(|text| Formula::parse(text, &["x".into()]).ok());
    let truth = f.map(|f| Truth { f, noise: 0.3 });
    generated(Generator { shape, n: 15, seed: 7 }, truth, Estimator::Linear(Linear::ridge(12, 1e-9)))
}

pub fn classification() -> Scene {
    let shape = Shape::Classes { pattern: Pattern::Moons, noise: Pattern::Moons.usual_noise() };
    let svm = Svm { kernel: Kernel::Gaussian { sigma: 0.5 }, c: 1000.0, loss: Loss::Mean, degree: 1 };
    generated(Generator { shape, n: 60, seed: 1 }, None, Estimator::Svm(svm))
}
