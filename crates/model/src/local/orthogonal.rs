//! A Gaussian window on one input, by polynomials that are orthogonal under its weights. Where that is well conditioned
//! it is as accurate as rotations, and several times as fast.

use fitscope_numeric::lanes::{exponentiate, multiply};
use fitscope_numeric::real::{add_scaled, dot};
use std::ops::Range;

/// In bandwidths: how far the nearest point may be, and where a weight is e⁷⁰ times less than that point's.
const NEAR: f64 = 3.0;
const REACH: f64 = 12.25;
/// A polynomial must keep this share of its squared length when it is made orthogonal to the ones before.
const LEAST_KEPT: f64 = 0.05;

/// ℓ(x), which is negligible outside `rows`.
pub struct EquivalentKernel {
    pub rows: Range<usize>,
    pub weights: Vec<f64>,
    /// The weight that a row at x has.
    pub leverage: f64,
}

fn times(values: &[f64], factors: &[f64]) -> Vec<f64> {
    let mut products = values.to_vec();
    multiply(&mut products, factors);
    products
}

/// Of the polynomial q that minimises Σ exp(−(xᵢ − x)²/2h²)·(yᵢ − q(xᵢ))², for rising `xs`: q(x) = Σ ℓᵢyᵢ.
/// `None` where digits would be lost.
pub fn equivalent_kernel(xs: &[f64], x: f64, h: f64, degree: usize) -> Option<EquivalentKernel> {
    let within = |reach: f64| {
        xs.partition_point(|&own| (own - x) / h < -reach)..xs.partition_point(|&own| (own - x) / h <= reach)
    };
    let rows = (!within(NEAR).is_empty()).then(|| within(REACH))?;
    let steps: Vec<f64> = xs[rows.clone()].iter().map(|own| (own - x) / h).collect();
    let mut window: Vec<f64> = steps.iter().map(|step| -0.5 * step * step).collect();
    exponentiate(&mut window);

    let mut kernel = EquivalentKernel { rows, weights: vec![0.0; steps.len()], leverage: 0.0 };
    // Each polynomial's values, the same times the window, its value at x and its squared length.
    let mut basis: Vec<(Vec<f64>, Vec<f64>, f64, f64)> = Vec::with_capacity(degree + 1);
    for _ in 0..=degree {
        let (mut values, mut at_x) =
            basis.last().map_or_else(|| (vec![1.0; steps.len()], 1.0), |(last, ..)| (times(last, &steps), 0.0));
        let mut removed = 0.0;
        for (other, weighted, other_at_x, squares) in &basis {
            let along = dot(&values, weighted) / squares;
            add_scaled(&mut values, -along, other);
            at_x -= along * other_at_x;
            removed += along * along * squares;
        }
        let weighted = times(&values, &window);
        let squares = dot(&values, &weighted);
        // Under a huge h, the squares of the steps underflow.
        if squares <= LEAST_KEPT * (squares + removed) || squares < 1e-200 {
            return None;
        }
        add_scaled(&mut kernel.weights, at_x / squares, &weighted);
        kernel.leverage += at_x * at_x / squares;
        basis.push((values, weighted, at_x, squares));
    }
    Some(kernel)
}
