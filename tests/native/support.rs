//! Seeded data, and short ways to ask questions.

pub use fitscope_analysis::summary::{Predict, Summarise, Summary};
pub use fitscope_data::Points;
pub use fitscope_model::{Code, Model, Parameter};
pub use fitscope_numeric::random::Random;
pub use fitscope_numeric::real::{difference, dot, largest, norm};
pub use fitscope_numeric::stats::{linear_grid, mean};
pub use fitscope_scene::Scene;
pub use serde_json::{Value, json};
pub use std::rc::Rc;

use fitscope_numeric::random::Purpose;
use fitscope_results::{NoAnswer, Registered, Results};
use fitscope_scene::control::Input;
use fitscope_scene::controls::all_controls;
use fitscope_words::Fault;

pub type Rows = Vec<Vec<f64>>;

pub fn random(seed: u32) -> Random {
    Random::new(seed, Purpose::Noise)
}

/// Inputs on [−1, 1] and a noisy smooth target.
pub fn noisy(seed: u32, count: usize, inputs: usize) -> Rows {
    let mut random = random(seed);
    let row = |_| {
        let mut row: Vec<f64> = (0..inputs).map(|_| random.between(-1.0, 1.0)).collect();
        row.push((3.0 * row[0]).sin() + 0.5 * row[inputs - 1] + 0.3 * random.normal());
        row
    };
    (0..count).map(row).collect()
}

/// Two overlapping classes, both present.
pub fn classes(seed: u32, count: usize) -> Rows {
    let mut random = random(seed);
    let row = |index: usize| {
        let label = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        vec![0.4 * label + 0.5 * random.normal(), 0.5 * random.normal(), label]
    };
    (0..count).map(row).collect()
}

pub fn scene_json(rows: &Rows, model: Value) -> Value {
    let inputs: Vec<String> = (1..rows.first().map_or(2, Vec::len)).map(|input| format!("x{input}")).collect();
    json!({ "version": 1, "data": { "inputs": inputs, "target": "y", "rows": rows }, "model": model })
}

pub fn read(json: &Value) -> Scene {
    fitscope_scene::format::read(json).unwrap_or_else(|reason| panic!("{reason}"))
}

pub fn scene(rows: &Rows, model: Value) -> Scene {
    read(&scene_json(rows, model))
}

pub fn try_ask<A: Registered<Subject = Model>>(analysis: A, scene: &Scene) -> Result<Rc<A::Output>, Code> {
    ask_about(analysis, &scene.model, scene)
}

pub fn ask_about<A: Registered>(analysis: A, subject: &A::Subject, scene: &Scene) -> Result<Rc<A::Output>, Code> {
    Results::default().runner(f64::INFINITY).ask(analysis, subject, &scene.data).map_err(|error| match error {
        NoAnswer::Failed(warning) => warning.code,
        NoAnswer::Waiting => panic!("a runner without a budget never waits"),
    })
}

#[track_caller]
pub fn ask<A: Registered<Subject = Model>>(analysis: A, scene: &Scene) -> Rc<A::Output> {
    try_ask(analysis, scene).unwrap_or_else(|code| panic!("{code:?} for {:?}", scene.model))
}

pub fn predict(scene: &Scene, at: &[f64]) -> Vec<f64> {
    ask(Predict(Points::new(scene.data.dimension(), at.to_vec())), scene).to_vec()
}

/// Within `tolerance` of the largest expected entry.
#[track_caller]
pub fn assert_close(got: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(got.len(), expected.len());
    let room = tolerance * largest(expected).max(1e-3);
    assert!(got.iter().zip(expected).all(|(a, b)| (a - b).abs() <= room), "got {got:?}, expected {expected:?}");
}

/// Leave-one-out error by really leaving each row out.
pub fn refitted_loocv(rows: &Rows, model: &Value) -> f64 {
    let miss = |out: usize| {
        let rest: Rows = [&rows[..out], &rows[out + 1..]].concat();
        let (target, inputs) = rows[out].split_last().unwrap();
        (target - predict(&scene(&rest, model.clone()), inputs)[0]).powi(2)
    };
    mean(&(0..rows.len()).map(miss).collect::<Vec<_>>())
}

/// The columns x, x², …, for one input.
pub fn powers(rows: &Rows, degree: i32) -> Vec<Vec<f64>> {
    (1..=degree).map(|power| rows.iter().map(|row| row[0].powi(power)).collect()).collect()
}

/// y − β₀ − Aβ, from the reported coefficients alone.
pub fn residuals(rows: &Rows, columns: &[Vec<f64>], coefficients: &[f64]) -> Vec<f64> {
    let fitted = |i: usize| {
        coefficients[0] + columns.iter().zip(&coefficients[1..]).map(|(column, beta)| column[i] * beta).sum::<f64>()
    };
    rows.iter().enumerate().map(|(i, row)| row[row.len() - 1] - fitted(i)).collect()
}

/// Uses a sidebar control by name, with the value as a user would type or choose it.
pub fn try_control(scene: &Scene, name: &str, value: &str) -> Result<Scene, Fault> {
    let control = all_controls(scene).into_iter().find(|control| control.name == name);
    let input = if value.is_empty() { Input::Press } else { Input::Text(value.into()) };
    control.unwrap_or_else(|| panic!("no control {name}")).edit(input).applied_to(scene)
}

#[track_caller]
pub fn used(scene: &Scene, steps: &[(&str, &str)]) -> Scene {
    steps.iter().fold(scene.clone(), |scene, (name, value)| try_control(&scene, name, value).unwrap())
}

/// The scene of a first visit.
pub fn opening() -> Scene {
    fitscope_scene::session::Session::default().scene().clone()
}
