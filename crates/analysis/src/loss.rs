//! How far predictions are from what was observed, or from the truth.

use fitscope_data::{Dataset, Points, Truth};
use fitscope_model::{Fit, Task, predicted_class};
use fitscope_numeric::stats::{finite_mean, mean};

/// Whether a row with this margin yf(x) is given the other class.
pub fn is_wrong(margin: f64, label: f64) -> bool {
    predicted_class(margin * label) != label
}

pub fn count_wrong(margins: &[f64], labels: &[f64]) -> usize {
    margins.iter().zip(labels).filter(|(margin, label)| is_wrong(**margin, **label)).count()
}

pub fn error_rate(margins: &[f64], labels: &[f64]) -> f64 {
    count_wrong(margins, labels) as f64 / margins.len() as f64
}

/// The squared error of one prediction, or for a classifier 1 if it is wrong.
fn loss(task: Task, predicted: f64, observed: f64) -> f64 {
    if task == Task::Classification && !predicted.is_nan() {
        f64::from(predicted_class(predicted) != observed)
    } else {
        (predicted - observed).powi(2)
    }
}

pub fn losses(task: Task, predicted: &[f64], observed: &[f64]) -> Vec<f64> {
    predicted.iter().zip(observed).map(|(&predicted, &observed)| loss(task, predicted, observed)).collect()
}

pub fn mean_loss(task: Task, predicted: &[f64], observed: &[f64]) -> f64 {
    mean(&losses(task, predicted, observed))
}

pub fn held_out_error(fit: &Fit, data: &Dataset, task: Task) -> f64 {
    data.test().map_or(f64::NAN, |test| mean_loss(task, &fit.predict(test.x()), test.y()))
}

pub fn mean_hinge(margins: &[f64]) -> f64 {
    mean(&margins.iter().map(|margin| (1.0 - margin).max(0.0)).collect::<Vec<_>>())
}

/// The mean of (f̂ − f*)² over the places, plus σ², and how many places are left out because the fit has no value there.
pub fn true_error(fit: &Fit, truth: &Truth, places: &Points) -> (f64, usize) {
    let misses: Vec<f64> =
        fit.predict(places).iter().zip(places.rows()).map(|(fit, x)| (fit - truth.f.evaluate(x)).powi(2)).collect();
    (finite_mean(&misses) + truth.noise.powi(2), misses.iter().filter(|miss| !miss.is_finite()).count())
}
