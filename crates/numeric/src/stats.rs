//! Summaries of a list of numbers, and evenly spaced lists.

use crate::real::{Real, convert};
use crate::standardiser::Standardiser;

/// NaN for an empty list.
pub fn mean(values: &[f64]) -> f64 {
    crate::work::count(values.len());
    let Some(&origin) = values.first().filter(|first| first.is_finite()) else { return f64::NAN };
    origin + values.iter().map(|value| value - origin).sum::<f64>() / values.len() as f64
}

/// The mean of the finite entries; NaN if there are none.
pub fn finite_mean(values: &[f64]) -> f64 {
    mean(&finite(values))
}

pub fn finite(values: &[f64]) -> Vec<f64> {
    crate::work::count(values.len());
    values.iter().copied().filter(|value| value.is_finite()).collect()
}

pub fn sum_of_squares(values: &[f64]) -> f64 {
    crate::work::count(values.len());
    crate::real::dot(values, values)
}

pub fn mean_square(values: &[f64]) -> f64 {
    sum_of_squares(values) / values.len() as f64
}

/// The standard deviation with divisor n.
pub fn deviation(values: &[f64]) -> f64 {
    crate::work::count(values.len());
    Standardiser::of(&convert(values)).deviation.double()
}

/// The least and the greatest finite entry.
pub fn extent(values: &[f64]) -> Option<(f64, f64)> {
    crate::work::count(values.len());
    // In WebAssembly `min` and `max` are calls, since they must pass over NaN.
    let widen = |(low, high): (f64, f64), &value: &f64| {
        (if value < low { value } else { low }, if value > high { value } else { high })
    };
    let bounds = values.iter().filter(|value| value.is_finite()).fold((f64::INFINITY, f64::NEG_INFINITY), widen);
    (bounds.0 <= bounds.1).then_some(bounds)
}

/// The first of the greatest finite entries.
pub fn position_of_max(values: &[f64]) -> Option<usize> {
    crate::work::count(values.len());
    let (_, most) = extent(values)?;
    values.iter().position(|&value| value == most)
}

/// The first of the least finite entries.
pub fn position_of_min(values: &[f64]) -> Option<usize> {
    let (least, _) = extent(values)?;
    values.iter().position(|&value| value == least)
}

/// The indices that sort the values upwards; ties keep their order.
pub fn order(values: &[f64]) -> Vec<usize> {
    crate::work::count(values.len());
    let mut indices: Vec<usize> = (0..values.len()).collect();
    indices.sort_unstable_by(|&a, &b| values[a].total_cmp(&values[b]).then(a.cmp(&b)));
    indices
}

pub fn pick<T: Clone>(values: &[T], indices: &[usize]) -> Vec<T> {
    indices.iter().map(|&index| values[index].clone()).collect()
}

/// The finite entry below which about `share` of them lie; NaN if there are none.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    let values = finite(values);
    let rank = (share * (values.len() as f64 - 1.0)).round() as usize;
    order(&values).get(rank).map_or(f64::NAN, |&index| values[index])
}

/// `count` evenly spaced values that start and end exactly at the bounds.
pub fn linear_grid(low: f64, high: f64, count: usize) -> Vec<f64> {
    let last = count.max(2) - 1;
    (0..count).map(|i| if i == last { high } else { low + (high - low) * (i as f64 / last as f64) }).collect()
}

pub fn log_grid(low: f64, high: f64, count: usize) -> Vec<f64> {
    linear_grid(low.log10(), high.log10(), count).into_iter().map(|exponent| 10f64.powf(exponent)).collect()
}

/// The piecewise-linear function through `(xs, ys)`, for rising `xs`, held constant beyond its ends.
pub fn interpolate(xs: &[f64], ys: &[f64], x: f64) -> f64 {
    match xs.partition_point(|&knot| knot < x) {
        0 => ys.first().copied().unwrap_or(f64::NAN),
        after if after == xs.len() => ys[after - 1],
        after => ys[after - 1] + (ys[after] - ys[after - 1]) * (x - xs[after - 1]) / (xs[after] - xs[after - 1]),
    }
}

pub fn decade_above(value: f64) -> f64 {
    10f64.powi(value.log10().ceil() as i32)
}

pub fn decade_below(value: f64) -> f64 {
    10f64.powi(value.log10().floor() as i32)
}

/// Narrows 10⁻³⁰⁰ to 10³⁰⁰ down to the two values between which `is_too_low` stops holding.
pub fn bisect_decades(halvings: usize, is_too_low: &dyn Fn(f64) -> bool) -> (f64, f64) {
    let (mut low, mut high) = (-300.0, 300.0);
    for _ in 0..halvings {
        let middle = 0.5 * (low + high);
        *(if is_too_low(10f64.powf(middle)) { &mut low } else { &mut high }) = middle;
    }
    (10f64.powf(low), 10f64.powf(high))
}
