//! Rows that no fit sees.

use crate::reference::{mean_square_gap, with_data};
use crate::shown::*;
use crate::support::*;
use fitscope_analysis::folds::FitFolds;
use fitscope_analysis::learning_curve::TraceLearning;
use fitscope_analysis::validation::ScoreModel;
use fitscope_export::Export;
use fitscope_results::Results;
use fitscope_scene::session::Session;
use fitscope_scene::{ControlId, SettingValue};
use fitscope_scene::{Edit, format};
use fitscope_words::Fault;

fn held_out(rows: &Rows, model: Value, test: Value) -> Result<Scene, Fault> {
    let mut json = scene_json(rows, model);
    json["data"]["test"] = test;
    format::read(&json)
}

fn split_opening() -> Scene {
    used(&opening(), &[("test-share", "33")])
}

#[test]
fn a_fit_is_that_of_the_other_rows() {
    let models = [
        json!({ "kind": "linear", "family": "bumps", "degree": 4, "penalty": "ridge", "lambda": 0.1, "scale": "features" }),
        json!({ "kind": "kernel_ridge", "kernel": { "kind": "gaussian", "sigma": 0.5 }, "lambda": 0.1, "center": true, "scale": "inputs" }),
        json!({ "kind": "local", "h": 0.4, "scale": "inputs" }),
    ];
    let mut rows = noisy(1, 14, 1);
    rows[0][0] = 1.5;
    for model in models {
        let (split, alone) =
            (held_out(&rows, model.clone(), json!([13, 0])).unwrap(), scene(&rows[1..13].to_vec(), model));
        let expected = predict(&alone, &[rows[0][0], rows[13][0]]);
        assert_eq!(predict(&split, &[rows[0][0], rows[13][0]]), expected);
        assert_close(
            &[ask(Summarise, &split).test_error],
            &[mean_square_gap(&expected, &[rows[0][1], rows[13][1]])],
            1e-12,
        );
        let [own, other] = [&split, &alone].map(|scene| ask(ScoreModel(scene.scoring(4)), scene));
        assert!(own.folded == other.folded && other.held_out.is_nan());
        assert_close(&[own.held_out], &[ask(Summarise, &split).test_error], 1e-8);
    }
}

#[test]
fn the_rows_keep_their_places_in_a_file() {
    let (rows, model) = (noisy(1, 5, 1), json!({ "kind": "linear" }));
    let written = format::write(&held_out(&rows, model.clone(), json!([3, 1])).unwrap());
    assert_eq!((&written["data"]["rows"], &written["data"]["test"]), (&json!(rows), &json!([1, 3])));
    assert_eq!(
        format::write(&held_out(&rows, model.clone(), json!([])).unwrap()),
        format::write(&scene(&rows, model.clone()))
    );
    for (test, cause) in [(json!([5]), "names row 5"), (json!([1, 1]), "twice"), (json!([0.5]), "data.test[0]")] {
        assert!(held_out(&rows, model.clone(), test).unwrap_err().to_string().contains(cause));
    }
    assert_eq!(
        try_ask(Summarise, &held_out(&rows, model, json!([0, 1, 2, 3, 4])).unwrap()).err(),
        Some(Code::TooFewPoints)
    );
}

#[test]
fn moving_adding_and_removing_a_test_point_leaves_the_fit() {
    let scene = split_opening();
    assert_eq!((scene.data.len(), scene.data.test_positions().len()), (10, 5));
    for (edit, count) in [
        (Edit::put_point(12, vec![0.5], 9.0), 5),
        (Edit::add_test_point(vec![0.5], 9.0), 6),
        (Edit::remove_point(10), 4),
    ] {
        let edited = edit.applied_to(&scene).unwrap();
        assert_eq!(
            (edited.data.x(), edited.data.y(), edited.data.test_positions().len()),
            (scene.data.x(), scene.data.y(), count)
        );
        assert_ne!(ask(Summarise, &edited).test_error, ask(Summarise, &scene).test_error);
    }
    let fewer = Edit::remove_point(0).applied_to(&scene).unwrap();
    assert_eq!((fewer.data.len(), fewer.data.test()), (9, scene.data.test()));
}

#[test]
fn the_split_outlives_a_new_sample_and_is_undone() {
    let scene = split_opening();
    assert_eq!(used(&scene, &[("reseed", "")]).data.test_positions(), scene.data.test_positions());
    assert_eq!(used(&scene, &[("n", "60")]).data.test_positions().len(), 20);
    let (again, more) = (used(&scene, &[("resplit", "")]), used(&scene, &[("test-share", "50")]));
    assert!(
        again.data.test_positions() != scene.data.test_positions()
            && again.data.whole() == scene.data.whole()
            && again.data.len() == 10
    );
    assert!(scene.data.test_positions().iter().all(|row| more.data.test_positions().contains(row)));
    assert_eq!(used(&scene, &[("test-share", "0")]).data, opening().data);

    let mut session = Session::default();
    session.apply(&Edit::new(|scene| scene.hold_out(0.3, fitscope_scene::Sampling::Stratified)), None).unwrap();
    session.undo();
    assert_eq!(session.scene().data, opening().data);
}

#[test]
fn fixed_points_fix_the_split_unless_it_is_offered() {
    let mut scene = split_opening();
    scene.view.brief.locked = vec![ControlId::Points];
    assert!(
        try_control(&scene, "resplit", "").is_err() && Edit::put_point(12, vec![0.5], 9.0).applied_to(&scene).is_err()
    );
    scene.view.brief.controls = Some(vec![ControlId::Resplit, ControlId::N]);
    assert!(try_control(&scene, "resplit", "").is_ok() && try_control(&scene, "n", "31").is_ok());
    assert!(try_control(&scene, "test-share", "10").unwrap_err().to_string().contains("test points are fixed"));
}

#[test]
fn a_column_gives_the_split_and_an_export_gives_it_back() {
    let scene = split_opening();
    let text = Export::Points.text(&Results::default().runner(f64::INFINITY), &scene).unwrap();
    assert_eq!(try_open(&text, json!({ "test": { "column": "split", "value": "test" } })).unwrap().0.data, scene.data);
    assert!(
        try_open(&text, json!({ "test": { "column": "split", "value": "F" } }))
            .unwrap_err()
            .to_string()
            .contains("has the value “F”")
    );
}

#[test]
fn the_test_error_stands_beside_the_training_error_and_on_its_curves() {
    let has = |content: &PanelContent, name: &str| content.legend().iter().any(|entry| entry.name == name);
    let classes = used(&fitscope_scene::starters::classification(), &[("test-share", "25")]);
    for (scene, panel, tab) in [
        (split_opening(), "error", "curves"),
        (split_opening(), "bias-variance", "trade-off"),
        (split_opening(), "uncertainty", "evidence"),
        (used(&classes, &[("model", "logistic")]), "error", "curves"),
        (used(&classes, &[("model", "logistic")]), "bias-variance", "trade-off"),
        (classes, "against-c", "errors"),
    ] {
        assert_eq!(fit(&scene).readings[1].0, "Test error");
        assert!(has(&content(&scene, panel, tab), "test points"));
    }
    assert!(has(&content(&used(&split_opening(), &[("penalty", "subset")]), "subsets", "rss"), "n × test error"));
    assert!(!has(&content(&opening(), "bias-variance", "trade-off"), "test points"));
    let hidden = used(&opening(), &[("hide-truth", "")]);
    assert!(
        has(&fit(&opening()), "truth")
            && !has(&fit(&hidden), "truth")
            && !has(&content(&hidden, "bias-variance", "fits"), "truth")
    );
}

#[test]
fn a_classifiers_map_names_its_least_test_error() {
    let (rows, test) = (classes(3, 40), (28..40).collect::<Vec<usize>>());
    let mut scene =
        held_out(&rows, json!({ "kind": "logistic", "degree": 2, "penalty": "ridge", "lambda": 1 }), json!(test))
            .unwrap();
    scene.view.settings.insert("map-error".into(), SettingValue::Text("test-points".into()));
    let (mut fewest, unseen) = (test.len(), scene.data.test().unwrap());
    for model in scene.sweep(Parameter::Degree, 16).models(&scene.model) {
        for model in scene.sweep(Parameter::Lambda, 27).models(&model) {
            let Ok(fit) = fitscope_model::Fitter::default().sketch(&model, &scene.data) else { continue };
            let wrong = fit.predict(unseen.x()).iter().zip(unseen.y()).filter(|(f, y)| *f * *y <= 0.0).count();
            fewest = fewest.min(wrong);
        }
    }
    let least = fitscope_numeric::digits::percent(fewest as f64 / test.len() as f64);
    assert_says(&content(&scene, "error", "map"), &format!("test error is least, {least}, in the cell at degree"));
}

#[test]
fn the_folds_build_the_k_fold_error() {
    let scene = used(&split_opening(), &[("degree", "3")]);
    let folds = ask(FitFolds { folds: 4, seed: 1, at: Points::on_line(vec![0.1]) }, &scene);
    let total: f64 = folds.iter().map(|fold| fold.error * fold.rows.len() as f64).sum();
    assert_close(&[total / 10.0], &[ask(ScoreModel(scene.scoring(4)), &scene).folded], 1e-10);
    let rest: Vec<usize> = (0..10).filter(|row| !folds[2].rows.contains(row)).collect();
    assert_close(&folds[2].values, &predict(&with_data(&scene, scene.data.select(&rest)), &[0.1]), 1e-8);
}

#[test]
fn a_learning_curve_closes_on_the_noise() {
    let scene = used(&opening(), &[("shape", "line"), ("degree", "1"), ("penalty", "none"), ("n", "50")]);
    let curve = ask(TraceLearning(Some((scene.generator.unwrap(), scene.truth.clone())), 1), &scene);
    assert!(curve.training[0] < 0.6 * 0.09 && curve.test[0] > 1.2 * 0.09);
    assert!(content(&scene, "learning-curve", "curve").caption().contains("The noise is 0.09."));
    assert_close(&[curve.training[11], curve.test[11]], &[0.09, 0.09], 0.1);
    let own = ask(TraceLearning(None, 1), &split_opening());
    assert_close(&[own.test[own.test.len() - 1]], &[ask(Summarise, &split_opening()).test_error], 1e-6);
}

#[test]
fn the_learning_curve_keeps_a_known_noise_without_a_generator() {
    let mut scene = opening();
    scene.generator = None;
    assert_says(&content(&scene, "learning-curve", "curve"), "The noise is 0.09.");
}

#[test]
fn double_descent_is_judged_on_the_test_points_where_there_are_some() {
    let mut scene = split_opening();
    let caption = content(&scene, "double-descent", "errors").caption();
    assert!(caption.starts_with("The error on the test points is"), "{caption}");
    scene.truth = None;
    assert_eq!(content(&scene, "double-descent", "errors").caption(), caption);
}

#[test]
fn the_confusion_matrix_says_how_it_counts_points_on_the_boundary() {
    let logistic = used(&fitscope_scene::starters::classification(), &[("model", "logistic"), ("degree", "1")]);
    assert_omits(&content(&logistic, "roc", "confusion"), "on the boundary");
    let flat = used(&logistic, &[("penalty", "lasso"), ("lambda", "100")]);
    assert_says(&content(&flat, "roc", "confusion"), "30 of 60 training points wrong. A point exactly on the boundary");
}
