//! The cost model, which decides what may run on the page's thread.

use crate::support::*;
use fitscope_analysis::Analysis;
use fitscope_analysis::correlation::Correlate;
use fitscope_analysis::diagnosis::Diagnose;
use fitscope_analysis::eigenvalues::Decompose;
use fitscope_analysis::left_out::LeaveOneOut;
use fitscope_analysis::validation::{Scoring, Validate};
use fitscope_model::Fitter;
use fitscope_results::{NoAnswer, Results};

fn fit_cost(rows: &Rows, model: &Value) -> f64 {
    let scene = scene(rows, model.clone());
    Fitter::default().cost(&scene.model, &scene.data).fit(0)
}

#[test]
fn cost_grows_with_the_rows_as_each_algorithm_does() {
    let cases = [
        (json!({ "kind": "linear", "degree": 5 }), 1.0),
        (json!({ "kind": "kernel_ridge", "kernel": { "kind": "polynomial", "degree": 2 }, "lambda": 1 }), 1.0),
        (json!({ "kind": "smoothing_spline", "lambda": 1 }), 1.0),
        (json!({ "kind": "local", "h": 0.1 }), 2.0),
        (json!({ "kind": "kernel_ridge", "kernel": { "kind": "gaussian", "sigma": 1e-4 }, "lambda": 1 }), 3.0),
    ];
    for (model, power) in cases {
        let measured = (fit_cost(&noisy(1, 2000, 1), &model) / fit_cost(&noisy(1, 1000, 1), &model)).log2();
        assert!((measured - power).abs() < 0.05, "{measured} for {model}");
    }
    let svm = json!({ "kind": "svm", "c": 1 });
    assert!((2.0..3.0).contains(&(fit_cost(&classes(1, 2000), &svm) / fit_cost(&classes(1, 1000), &svm)).log2()));
}

#[test]
fn a_wider_precision_costs_more() {
    let on = |shift: f64| (0..4).map(|step| vec![shift + f64::from(step), 1.0]).collect();
    let model = json!({ "kind": "linear", "degree": 9 });
    assert!(fit_cost(&on(2000.0), &model) > 50.0 * fit_cost(&on(0.0), &model));
    let [small, huge] = [1.0, 1e9].map(|c| fit_cost(&classes(1, 50), &json!({ "kind": "svm", "c": c })));
    assert_close(&[huge], &[30.0 * small], 1e-12);
}

#[test]
fn leave_one_out_is_charged_only_for_the_refits_that_it_runs() {
    let fits = |rows: &Rows, model: Value| {
        let scene = scene(rows, model);
        let cost = Fitter::default().cost(&scene.model, &scene.data);
        (LeaveOneOut.cost(&cost) / cost.fit(1)).round()
    };
    let lasso = || json!({ "kind": "linear", "degree": 3, "penalty": "lasso", "lambda": 1 });
    assert_eq!([60, 61].map(|count| fits(&noisy(1, count, 1), lasso())), [61.0, 1.0]);
    assert_eq!(fits(&classes(1, 40), json!({ "kind": "svm", "c": 1 })), 1.0);
}

#[test]
fn a_diagnosis_with_no_leave_one_out_error_needs_no_worker() {
    let scene = scene(&noisy(1, 200, 1), json!({ "kind": "linear", "degree": 3, "penalty": "lasso", "lambda": 1 }));
    let diagnose = Diagnose(scene.resamples_with_truth(), vec![scene.sweep(Parameter::Lambda, 14)]);
    assert!(Results::default().runner(1.0).ask(diagnose, &scene.model, &scene.data).unwrap().is_none());
}

#[test]
fn a_runner_stays_within_its_budget_and_charges_nothing_for_a_known_answer() {
    let (results, scene) = (Results::default(), scene(&noisy(1, 50, 1), json!({ "kind": "linear", "degree": 3 })));
    let cost = Fitter::default().cost(&scene.model, &scene.data).fit(0);
    let runner = results.runner(1.5 * cost);
    assert!(runner.ask(Summarise, &scene.model, &scene.data).is_ok());
    let other = scene.model.with(Parameter::Lambda, 1.0);
    assert_eq!(runner.ask(Summarise, &other, &scene.data).err(), Some(NoAnswer::Waiting));
    assert!(runner.ask(Summarise, &scene.model, &scene.data).is_ok());
    assert_eq!(runner.into_missing().len(), 1);
}

#[test]
fn a_job_is_shared_by_the_models_that_agree_in_what_it_depends_on() {
    let model = json!({ "kind": "linear", "degree": 3, "penalty": "ridge", "lambda": 1 });
    let (results, scene) = (Results::default(), scene(&noisy(1, 20, 2), model));
    let sweep = scene.sweep(Parameter::Lambda, 5);
    let missing = |model: &Model, budget: f64| {
        let runner = results.runner(budget);
        let known = [
            runner.ask(Correlate, &(), &scene.data).is_ok(),
            runner.ask(Decompose, &model.matrix().unwrap().0, &scene.data).is_ok(),
            runner.ask(Validate(sweep.clone(), Scoring::default()), model, &scene.data).is_ok(),
            runner.ask(Summarise, model, &scene.data).is_ok(),
        ];
        known.map(|is_known| !is_known)
    };
    assert_eq!(missing(&scene.model, f64::INFINITY), [false; 4]);
    assert_eq!(missing(&scene.model.with(Parameter::Lambda, 7.0), 0.0), [false, false, false, true]);
    assert_eq!(missing(&scene.model.with(Parameter::Degree, 2.0), 0.0), [false, true, true, true]);
}
