//! Leave-one-out and k-fold errors are those of fits that never saw the held-out rows, in their scaling either.

use crate::reference::*;
use crate::shown::*;
use crate::support::*;
use fitscope_analysis::left_out::{LeaveOneOut, SweepLeaveOneOut};
use fitscope_analysis::validation::ScoreModel;
use fitscope_results::{Results, report::report};

fn reported(scene: &Scene) -> Value {
    report(&Results::default().runner(f64::INFINITY), scene, &Points::new(scene.data.dimension(), Vec::new())).unwrap()
}

/// Skewed and far from the origin, so that a row moves the scaling.
fn skewed(seed: u32, count: usize, inputs: usize) -> Rows {
    let stretch = |mut row: Vec<f64>| {
        row[..inputs].iter_mut().for_each(|x| *x = 50.0 + (3.0 * *x).exp());
        row
    };
    let mut rows: Rows = noisy(seed, count, inputs).into_iter().map(stretch).collect();
    rows[0][0] = 110.0;
    rows
}

fn scaled_models(inputs: usize) -> Vec<Value> {
    let ridge = |degree: usize, scale: &str| json!({ "kind": "linear", "degree": degree, "penalty": "ridge", "lambda": 0.7, "scale": scale });
    let kernel = |kernel: Value| json!({ "kind": "kernel_ridge", "kernel": kernel, "lambda": 0.1, "center": true, "scale": "inputs" });
    let mut models = vec![
        ridge(1, "inputs"),
        ridge(1, "features"),
        ridge(3, "inputs"),
        ridge(3, "features"),
        json!({ "kind": "linear", "degree": 2, "scale": "inputs" }),
        json!({ "kind": "linear", "degree": 2, "scale": "inputs", "intercept": "none" }),
        json!({ "kind": "linear", "features": ["x1", "abs(x1)", "sin(2*x1)"], "scale": "inputs" }),
        kernel(json!({ "kind": "gaussian", "sigma": 0.4 })),
        kernel(json!({ "kind": "polynomial", "degree": 3 })),
        json!({ "kind": "local", "h": 2, "degree": 1, "scale": "inputs" }),
        json!({ "kind": "local", "neighbours": 5, "window": "tricube", "scale": "inputs" }),
    ];
    if inputs == 1 {
        models.extend([ridge(9, "inputs"), json!({ "kind": "smoothing_spline", "lambda": 0.01, "scale": "inputs" })]);
    }
    models
}

#[test]
fn a_distant_row_does_not_scale_its_own_fold() {
    let rows = [1.0, 2.0, 3.0, 4.0, 5.0, 40.0].map(|x| vec![x, x]).into();
    let scene = scene(&rows, json!({ "kind": "linear", "penalty": "ridge", "lambda": 1, "scale": "inputs" }));
    assert_close(&[reported(&scene)["loocv"].as_f64().unwrap()], &[7.672222222222222], 1e-12);
    assert_eq!(fit(&scene).readings[1], ("Leave-one-out error".into(), "7.67".into()));
}

#[test]
fn every_route_agrees_with_real_refits() {
    for (seed, (count, inputs)) in (0..).zip([(9, 1), (45, 1), (150, 1), (14, 2), (50, 3)]) {
        for model in scaled_models(inputs) {
            let scene = scene(&skewed(seed, count, inputs), model.clone());
            let got = [
                reported(&scene)["loocv"].as_f64().unwrap(),
                *ask(LeaveOneOut, &scene),
                ask(ScoreModel(scene.scoring(4)), &scene).folded,
            ];
            let expected = [left_out_error(&scene), left_out_error(&scene), folded_error(&scene, 4)];
            let agrees = got.iter().zip(expected).all(|(got, expected)| (got / expected - 1.0).abs() < 1e-7);
            assert!(agrees, "{got:?} for {expected:?}: {count} rows, {model}");
        }
    }
}

#[test]
fn a_column_that_only_one_row_uses_is_constant_in_that_row_s_fold() {
    let mut rows = noisy(3, 20, 3);
    (0..20).for_each(|row| rows[row][1] = f64::from(row == 7));
    let scene = scene(&rows, json!({ "kind": "linear", "penalty": "ridge", "lambda": 1, "scale": "features" }));
    assert_close(&[*ask(LeaveOneOut, &scene)], &[left_out_error(&scene)], 1e-9);
}

#[test]
fn a_sweep_agrees_with_its_steps() {
    let engel = built_in("engel");
    for parameter in [Parameter::Lambda, Parameter::Degree] {
        let sweep = engel.sweep(parameter, 8);
        let errors = (*ask(SweepLeaveOneOut(sweep.clone()), &engel)).clone().unwrap();
        for step in [1, 5] {
            assert_close(&[errors[step]], &[left_out_error(&at(&engel, parameter, sweep.values[step]))], 1e-7);
        }
    }
}

#[test]
fn a_family_is_the_same_in_every_fold() {
    let [plain, scaled] = ["none", "inputs"].map(|scale| {
        let model = json!({ "kind": "linear", "family": "spline", "penalty": "ridge", "lambda": 0.5, "scale": scale });
        *ask(LeaveOneOut, &scene(&skewed(1, 20, 1), model))
    });
    assert_close(&[scaled], &[plain], 1e-9);
}

#[test]
fn above_300_rows_it_is_called_approximate_where_scaling_matters() {
    for (count, penalty, is_approximate) in [(300, "ridge", false), (301, "ridge", true), (301, "none", false)] {
        let scene =
            scene(&noisy(1, count, 1), json!({ "kind": "linear", "penalty": penalty, "lambda": 1, "scale": "inputs" }));
        assert_eq!(fit(&scene).readings[1].0.contains("approximate"), is_approximate);
        assert_eq!(reported(&scene)["loocv_is_approximate"] == true, is_approximate);
    }
}

#[test]
fn an_exported_report_predicts_test_rows_too() {
    let mut scene = opening();
    scene.hold_out(0.3, fitscope_scene::Sampling::Stratified);
    let text = fitscope_export::Export::Report.text(&Results::default().runner(f64::INFINITY), &scene).unwrap();
    let report: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(report["predictions"], json!(predict(&scene, scene.data.whole().x().values())));
}
