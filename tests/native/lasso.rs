use crate::support::*;
use fitscope_analysis::path::ComputePath;
use fitscope_model::Sweep;
use fitscope_numeric::stats::log_grid;

/// At every λ of the path and between them: |2Aⱼᵀr| ≤ λ, with equality and βⱼ's sign where βⱼ ≠ 0.
fn assert_optimal_throughout(rows: &Rows, columns: &[Vec<f64>], mut model: Value) {
    model["penalty"] = "lasso".into();
    let scene = scene(rows, model);
    let path = ask(ComputePath(Sweep { parameter: Parameter::Lambda, values: log_grid(1e-4, 1e3, 15) }), &scene);
    assert_eq!(path.lambdas.len(), 15 + path.knots.iter().filter(|knot| (1e-4..=1e3).contains(*knot)).count());
    let middle = |step: usize| {
        let beta =
            path.coefficients[step].iter().zip(&path.coefficients[step + 1]).map(|(a, b)| 0.5 * (a + b)).collect();
        (0.5 * (path.lambdas[step] + path.lambdas[step + 1]), beta)
    };
    let listed = path.lambdas.iter().copied().zip(path.coefficients.iter().cloned());
    for (lambda, beta) in listed.chain((0..path.lambdas.len() - 1).map(middle)) {
        let misses = residuals(rows, columns, &beta);
        let room = 1e-11 * (1.0 + largest(&beta));
        assert!(misses.iter().sum::<f64>().abs() < room);
        for (column, value) in columns.iter().zip(&beta[1..]) {
            let pull = 2.0 * dot(column, &misses);
            assert!(pull.abs() <= lambda + room, "λ = {lambda}: {pull} for {rows:?}");
            assert!(
                value.abs() < room || (pull - lambda * value.signum()).abs() <= room,
                "λ = {lambda}: {pull} for {rows:?}"
            );
        }
    }
    assert!(path.coefficients.last().unwrap()[1..].iter().all(|&value| value == 0.0));
}

fn input_columns(rows: &Rows) -> Vec<Vec<f64>> {
    (0..rows[0].len() - 1).map(|input| rows.iter().map(|row| row[input]).collect()).collect()
}

#[test]
fn paths_on_random_polynomials_are_optimal() {
    for seed in 0..40 {
        let (rows, degree) = (noisy(seed, 3 + seed as usize % 15, 1), 1 + seed as i32 % 10);
        assert_optimal_throughout(&rows, &powers(&rows, degree), json!({ "kind": "linear", "degree": degree }));
    }
}

#[test]
fn paths_with_more_features_than_points_are_optimal() {
    for seed in 0..20 {
        let rows = noisy(seed, 6, 15);
        assert_optimal_throughout(&rows, &input_columns(&rows), json!({ "kind": "linear" }));
    }
}

#[test]
fn paths_with_ties_and_duplicates_are_optimal() {
    for seed in 0..300 {
        // Few small whole numbers tie all the time.
        let mut random = random(seed);
        let (count, inputs) = (2 + random.below(6), 2 + random.below(7));
        let mut rows: Rows = (0..count).map(|_| (0..=inputs).map(|_| random.below(3) as f64 - 1.0).collect()).collect();
        rows.iter_mut().for_each(|row| row.splice(0..0, [row[0], -row[1]]).for_each(drop));
        assert_optimal_throughout(&rows, &input_columns(&rows), json!({ "kind": "linear" }));
    }
}

#[test]
fn paths_on_symmetric_points_are_optimal() {
    let shapes: [fn(f64) -> f64; 3] = [f64::abs, |x| x * x * x, f64::signum];
    for (shape, count) in shapes.into_iter().flat_map(|shape| (2..8).map(move |count| (shape, count))) {
        let rows: Rows = linear_grid(-1.0, 1.0, count).into_iter().map(|x| vec![x, shape(x)]).collect();
        assert_optimal_throughout(&rows, &powers(&rows, 8), json!({ "kind": "linear", "degree": 8 }));
    }
}

#[test]
fn orthogonal_features_are_soft_thresholded() {
    let rows = vec![vec![1.0, 1.0, 4.0], vec![1.0, -1.0, 2.0], vec![-1.0, 1.0, -2.0], vec![-1.0, -1.0, -4.0]];
    let summary = ask(Summarise, &scene(&rows, json!({ "kind": "linear", "penalty": "lasso", "lambda": 12 })));
    // Least squares gives (3, 1), and λ/(2n) = 1.5 comes off each.
    assert_close(&summary.coefficients().unwrap().values, &[0.0, 1.5, 0.0], 1e-15);
    assert_eq!((summary.coefficients().unwrap().values[2], summary.regression().unwrap().df), (0.0, 2.0));
}
