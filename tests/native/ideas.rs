//! Panels that each show one idea: double descent, partial effects, the origin, likelihood, and two losses.

use crate::shown::*;
use crate::support::*;
use fitscope_analysis::double_descent::{FitCoefficients, SweepCoefficients};
use fitscope_figure::Geometry;
use fitscope_numeric::digits::short;
use fitscope_numeric::formula::Formula;
use nalgebra::{DMatrix, DVector};

#[test]
fn the_error_peaks_at_as_many_coefficients_as_points_and_ridge_removes_the_peak() {
    let scene = opening();
    let [plain, ridge] = [0.0, 0.1]
        .map(|lambda| ask_about(SweepCoefficients { truth: scene.truth.clone(), lambda }, &(), &scene).unwrap());
    let (peak, last) = (scene.data.len() - 1, plain.scores.len() - 1);
    assert_eq!(plain.counts[peak], plain.threshold as f64);
    for other in [plain.scores[3], plain.scores[last], ridge.scores[peak]] {
        assert!(plain.scores[peak].test > 5.0 * other.test);
    }
    assert!(plain.scores[peak..].iter().all(|step| step.training < 1e-18));
    assert!(plain.scores[peak..].is_sorted_by(|a, b| a.length >= b.length));
}

#[test]
fn past_the_peak_the_fit_is_the_interpolant_of_least_norm() {
    let rows: Rows = [-1.0, -0.6, -0.1, 0.3, 1.0].map(|x: f64| vec![x, (5.0 * x).cos()]).into();
    let scene = scene(&rows, json!({ "kind": "linear" }));
    let feature =
        |k: usize, x: f64| Formula::parse(&format!("legendre({k}, x)"), &["x".into()]).unwrap().evaluate(&[x]);
    let kernel = |u: f64, v: f64| (1..40).map(|k| feature(k, u) * feature(k, v) / k as f64).sum::<f64>();
    // A free intercept borders the kernel matrix with ones.
    let system =
        DMatrix::from_fn(6, 6, |i, j| if i < 5 && j < 5 { kernel(rows[i][0], rows[j][0]) } else { f64::from(i != j) });
    let weights = system.lu().solve(&DVector::from_fn(6, |i, _| rows.get(i).map_or(0.0, |row| row[1]))).unwrap();
    let expected = weights[5] + (0..5).map(|i| weights[i] * kernel(rows[i][0], 0.6)).sum::<f64>();
    let sweep = SweepCoefficients { truth: None, lambda: 0.0 };
    assert_close(
        &ask_about(FitCoefficients { sweep, count: 40, at: Points::on_line(vec![0.6]) }, &(), &scene).unwrap().1,
        &[expected],
        1e-9,
    );
}

#[test]
fn beside_double_descent_more_coefficients_than_points_is_no_fault() {
    let scene = scene(&noisy(1, 6, 1), json!({ "kind": "linear", "degree": 20 }));
    let mut bench = crate::scheduler::TestBench::default();
    bench.settle(&Panel::enlarge(Some("double-descent")).applied_to(&scene).unwrap());
    assert!(fit(&scene).is_caution && !bench.scheduler.fit.is_caution);
}

#[test]
fn only_a_model_without_interactions_is_called_additive() {
    let rows: Rows =
        noisy(1, 30, 2).into_iter().map(|row| vec![row[0], row[1], row[0] * row[1] + 3.0 * row[0]]).collect();
    let additive = scene(&rows, json!({ "kind": "linear", "features": ["x1", "x2", "x2^2"] }));
    let (shown, (low, high)) = (content(&additive, "partial", "effects"), additive.data.x().extent(0));
    assert_says(&shown, "additive");
    assert_says(&shown, &short((high - low) * ask(Summarise, &additive).coefficients().unwrap().values[1]));
    assert_says(
        &content(&scene(&rows, json!({ "kind": "linear", "degree": 2 })), "partial", "effects"),
        "depends on the other inputs",
    );
}

#[test]
fn a_free_intercept_follows_a_shift_and_a_penalised_one_lags() {
    let mut json =
        scene_json(&noisy(1, 10, 1), json!({ "kind": "linear", "degree": 0, "penalty": "ridge", "lambda": 30 }));
    json["view"] = json!({ "settings": { "origin-shift": 8 } });
    // The penalised mean is n/(n + λ) of the plain one.
    assert_says(&content(&read(&json), "origin", "shift"), "moves by 8 on average, and with a penalised one by 2.");
}

#[test]
fn the_trial_lines_log_likelihood_is_the_sum_of_its_log_densities() {
    let rows = noisy(1, 9, 1);
    let mut json = scene_json(&rows, json!({ "kind": "linear" }));
    json["view"] = json!({ "settings": { "trial-line": [0.3, -0.8], "likelihood-sigma": 0.5 } });
    let density =
        |row: &Vec<f64>| (-2.0 * (row[1] - 0.3 + 0.8 * row[0]).powi(2)).exp() / (0.5 * std::f64::consts::TAU.sqrt());
    let shown = content(&read(&json), "likelihood", "line");
    assert_says(&shown, &format!("log-likelihood {}.", short(rows.iter().map(density).product::<f64>().ln())));
    assert_says(&shown, &format!("any line, {},", short(ask(Summarise, &read(&json)).regression().unwrap().rss)));
}

#[test]
fn ridge_weighs_every_point_and_the_svm_only_its_support_vectors() {
    let kernel = json!({ "kind": "gaussian", "sigma": 0.8 });
    let svm = scene(&classes(1, 30), json!({ "kind": "svm", "c": 5, "kernel": kernel }));
    let (shown, support) =
        (content(&svm, "two-losses", "weights"), ask(Summarise, &svm).margin().unwrap().support_vectors);
    assert!(support < 30);
    assert_says(&shown, &format!("ridge gives a weight to 30 and the SVM to {support}."));
    let ridge =
        scene(&classes(1, 30), json!({ "kind": "kernel_ridge", "kernel": kernel, "lambda": 0.1, "center": true }));
    let Geometry::Dots(dots, _) = &shown.plots[0].figure.marks[2].geometry else { panic!("no dots") };
    assert_close(&[dots[0].at[1]], &ask(Summarise, &ridge).dual().unwrap()[..1], 1e-9);
}
