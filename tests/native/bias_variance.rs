use crate::support::*;
use fitscope_analysis::bias_variance::{ExactAt, ResampleFits, Tradeoff};
use fitscope_analysis::resampling::{Resampling, TruthSource};
use fitscope_scene::session::Session;

fn with_truth(model: Value) -> Scene {
    let rows: Rows = linear_grid(-1.0, 1.0, 15).into_iter().map(|x| vec![x, 0.0]).collect();
    let mut json = scene_json(&rows, model);
    json["truth"] = json!({ "f": "sin(pi*x)", "noise": 0.3 });
    read(&json)
}

#[test]
fn resampling_converges_to_the_exact_values() {
    let models = [
        json!({ "kind": "linear", "degree": 7, "penalty": "ridge", "lambda": 0.3 }),
        json!({ "kind": "kernel_ridge", "kernel": { "kind": "gaussian", "sigma": 0.4 }, "lambda": 1, "center": true }),
        json!({ "kind": "local", "h": 0.3, "degree": 1 }),
    ];
    for scene in models.map(with_truth) {
        let parts = &ask(ResampleFits(Resampling { count: 4000, ..scene.resamples() }), &scene).parts;
        for (resampled, exact) in parts.resampled.averages().into_iter().zip(parts.exact.averages()) {
            assert_close(&[resampled], &[exact], 0.05);
        }
    }
}

#[test]
fn real_refits_converge_to_the_exact_values_too() {
    // The lasso is always refitted, and at a tiny λ it is least squares.
    let [refitted, exact] = ["lasso", "ridge"]
        .map(|penalty| with_truth(json!({ "kind": "linear", "degree": 2, "penalty": penalty, "lambda": 1e-9 })));
    let [refitted, exact] =
        [refitted, exact].map(|scene| ask(ResampleFits(Resampling { count: 1500, ..scene.resamples() }), &scene));
    assert!(!refitted.parts.is_exact());
    for (resampled, exact) in refitted.parts.resampled.averages().into_iter().zip(exact.parts.exact.averages()) {
        assert_close(&[resampled], &[exact], 0.08);
    }
}

#[test]
fn the_mean_of_n_points_has_variance_sigma_squared_over_n() {
    let scene = with_truth(json!({ "kind": "linear", "degree": 0 }));
    let [bias, variance] = &*ask(ExactAt(scene.truth.clone().unwrap(), Points::on_line(vec![0.5])), &scene);
    assert_close(&[bias[0], variance[0]], &[-1.0, 0.09 / 15.0], 1e-14);
}

#[test]
fn three_datasets_show_no_bias_where_there_is_none() {
    let scene = with_truth(json!({ "kind": "linear", "degree": 9 }));
    let parts: Vec<[f64; 2]> = (0..300)
        .map(|seed| {
            ask(ResampleFits(Resampling { count: 3, seed, ..scene.resamples() }), &scene).parts.resampled.averages()
        })
        .collect();
    let [bias, variance] = [0, 1].map(|part| mean(&parts.iter().map(|both| both[part]).collect::<Vec<_>>()));
    assert!(bias.abs() < 0.05 * variance, "{bias} against {variance}");
}

#[test]
fn the_stand_in_finds_the_noise_and_has_a_floor() {
    let estimated = |rows: &Rows| {
        let scene = scene(rows, json!({ "kind": "linear" }));
        assert_eq!((scene.resamples().source, scene.resamples().noise), (TruthSource::Estimated, None));
        ask(ResampleFits(scene.resamples()), &scene).noise
    };
    assert!((estimated(&noisy(1, 120, 1)) - 0.3).abs() < 0.05);
    assert!(estimated(&(0..6).map(|x| vec![f64::from(x), f64::from(x * x)]).collect()) > 1.0);
}

#[test]
fn the_first_scene_is_an_overfit_that_lambda_tames() {
    let scene = Session::default().scene().clone();
    let truth = scene.truth.clone().unwrap();
    let error = |lambda: f64| {
        let (xs, mut scene) = (linear_grid(-1.0, 1.0, 201), scene.clone());
        scene.set_parameter(Parameter::Lambda, lambda);
        norm(&difference(&predict(&scene, &xs), &xs.iter().map(|&x| truth.f.evaluate(&[x])).collect::<Vec<_>>()))
            .powi(2)
    };
    assert!(error(1e-9) > 13.0 * error(0.01));
    let tradeoff = ask(Tradeoff(scene.resamples(), scene.sweep(Parameter::Lambda, 14)), &scene);
    assert!(
        tradeoff.steps.windows(2).all(|pair| pair[1].is_exact && pair[1].best[1] < pair[0].best[1]),
        "variance falls as λ grows"
    );
}

#[test]
fn a_long_empty_stretch_does_not_rule_an_estimated_average() {
    let mut rows = noisy(1, 60, 1);
    rows.push(vec![30.0, 0.0]);
    let scene = scene(&rows, json!({ "kind": "linear", "degree": 3 }));
    let parts = &ask(ResampleFits(scene.resamples()), &scene).parts.exact;
    assert_close(&[parts.weights[9..].iter().sum::<f64>()], &[1.0 / 60.0], 0.05);
    assert!(parts.averages()[1] < 0.1 * mean(&parts.variance));
}

#[test]
fn the_test_error_of_a_linear_fit_to_sparse_data_is_its_expected_error() {
    let mut json =
        scene_json(&noisy(1, 30, 3), json!({ "kind": "linear", "degree": 1, "penalty": "ridge", "lambda": 20 }));
    json["truth"] = json!({ "f": "3*x1", "noise": 0.5 });
    json["generator"] = json!({ "shape": "sparse", "n": 30, "inputs": 3, "active": 1, "correlation": 0.6 });
    let scene = read(&json);
    let mut miss = ask(Summarise, &scene).coefficients().unwrap().values.clone();
    miss[1] -= 3.0;
    let pairs = (1..4).flat_map(|i| (1..4).map(move |j| (i, j)));
    let spread: f64 = pairs.map(|(i, j): (usize, usize)| miss[i] * miss[j] * 0.6f64.powi(i.abs_diff(j) as i32)).sum();
    let errors = ask(fitscope_analysis::validation::ScoreModel(scene.scoring(0)), &scene);
    assert_close(&[errors.against_truth], &[miss[0].powi(2) + spread + 0.25], 1e-12);
}
