//! Logistic regression and the elastic net, against their optimality conditions.

use crate::reference::design;
use crate::shown::*;
use crate::support::*;
use fitscope_analysis::path::ComputePath;
use fitscope_model::Fitter;

/// `slopes` is the derivative of each row's loss with respect to f. Each coefficient's gradient must balance the
/// penalty's, and lie within λ·mix where the coefficient is zero.
#[track_caller]
fn assert_optimal(rows: &Rows, model: &Value, beta: &[f64], slopes: impl Fn(f64, f64) -> f64) {
    let a =
        design(&scene(rows, json!({ "kind": "linear", "degree": model["degree"], "scale": model["scale"] }))).unwrap();
    let f = &a * nalgebra::DVector::from_column_slice(beta);
    let slopes: Vec<f64> = f.iter().zip(rows).map(|(&f, row)| slopes(f, row[row.len() - 1])).collect();
    let lambda = if model["penalty"] == "none" { 0.0 } else { model["lambda"].as_f64().unwrap() };
    let mix = match model["penalty"].as_str().unwrap() {
        "lasso" => 1.0,
        "elastic" => model["mix"].as_f64().unwrap(),
        _ => 0.0,
    };
    for (j, &value) in beta.iter().enumerate() {
        let lambda = if j == 0 && model["intercept"] == "free" { 0.0 } else { lambda };
        let gradient = dot(a.column(j).as_slice(), &slopes) + 2.0 * lambda * (1.0 - mix) * value;
        let excess =
            if value == 0.0 { gradient.abs() - lambda * mix } else { (gradient + lambda * mix * value.signum()).abs() };
        let is_absent = j == 0 && model["intercept"] == "none";
        assert!(
            is_absent && value == 0.0 || excess <= 1e-6 * a.column(j).norm() * norm(&slopes),
            "β{j} is off by {excess} in {model}"
        );
    }
}

fn settings(kind: &str, seed: u32) -> (usize, Value) {
    let mut random = random(seed);
    let (inputs, degree) = [(1, 1), (1, 4), (1, 9), (2, 1), (12, 1)][random.below(5)];
    let model = json!({
        "kind": kind,
        "degree": degree,
        "penalty": (["none", "ridge", "lasso", "elastic"][if kind == "linear" { 3 } else { random.below(4) }]),
        "lambda": 10f64.powf(random.between(-7.0, 2.0)),
        "mix": ([0.0, 0.2, 0.9, 1.0][random.below(4)]),
        "intercept": (["free", "free", "penalized", "none"][random.below(4)]),
        "scale": (["none", "inputs", "features"][random.below(3)]),
    });
    (inputs, model)
}

fn labelled(seed: u32, count: usize, inputs: usize) -> Rows {
    let mut rows = noisy(seed, count, inputs);
    rows.iter_mut()
        .enumerate()
        .for_each(|(row, cells)| cells[inputs] = [1.0, -1.0].get(row).copied().unwrap_or(cells[inputs].signum()));
    rows
}

fn log_loss_slope(f: f64, label: f64) -> f64 {
    -label / (1.0 + (label * f).exp())
}

#[test]
fn logistic_regression_meets_its_optimality_conditions() {
    let mut solved = 0;
    for seed in 0..300 {
        let (inputs, model) = settings("logistic", seed);
        let rows = labelled(seed, [6, 30, 120][seed as usize % 3], inputs);
        let summary = ask(Summarise, &scene(&rows, model.clone()));
        match summary.warnings.first().map(|warning| warning.code) {
            Some(Code::Separable) => assert_eq!(model["penalty"], "none"),
            None | Some(Code::NotUnique) => {
                assert_optimal(&rows, &model, &summary.coefficients().unwrap().values, log_loss_slope);
                solved += 1;
            }
            Some(other) => panic!("{other:?} for seed {seed}, {model}"),
        }
    }
    assert!(solved > 220);
}

#[test]
fn the_elastic_net_meets_its_optimality_conditions() {
    for seed in 0..100 {
        let (inputs, model) = settings("linear", seed);
        let rows = noisy(seed, [11, 40][seed as usize % 2], inputs);
        let beta = ask(Summarise, &scene(&rows, model.clone())).coefficients().unwrap().values.clone();
        assert_optimal(&rows, &model, &beta, |f, y| 2.0 * (f - y));
    }
}

#[test]
fn the_elastic_net_is_ridge_at_one_end_and_the_lasso_at_the_other() {
    for (mix, penalty) in [(0, "ridge"), (1, "lasso")] {
        let [own, other] = ["elastic", penalty].map(|penalty| {
            ask(
                Summarise,
                &scene(
                    &noisy(1, 20, 1),
                    json!({ "kind": "linear", "degree": 6, "penalty": penalty, "lambda": 0.1, "mix": mix }),
                ),
            )
        });
        assert_close(&own.coefficients().unwrap().values, &other.coefficients().unwrap().values, 1e-12);
        assert_close(&[own.regression().unwrap().df], &[other.regression().unwrap().df], 1e-9);
    }
}

#[test]
fn a_warm_start_ends_where_a_cold_one_does() {
    for penalty in ["ridge", "lasso"] {
        let start =
            scene(&labelled(4, 60, 2), json!({ "kind": "logistic", "degree": 3, "penalty": penalty, "lambda": 1 }));
        let path = ask(ComputePath(start.sweep(Parameter::Lambda, 12)), &start);
        for (&lambda, warm) in path.lambdas.iter().zip(&path.coefficients) {
            let cold = Fitter::default().fit(&start.model.with(Parameter::Lambda, lambda), &start.data).unwrap();
            assert_close(warm, &cold.estimate.path_point().unwrap().0, 1e-6);
        }
        assert_eq!(path.lambdas.len(), 12);
    }
}

#[test]
fn with_no_features_the_probability_is_the_share_of_the_class() {
    let rows = [1.0, 1.0, 1.0, -1.0].iter().zip(0..).map(|(&label, x)| vec![f64::from(x), label]).collect();
    assert_close(&predict(&scene(&rows, json!({ "kind": "logistic", "degree": 0 })), &[7.0]), &[3f64.ln()], 1e-12);
}

#[test]
fn separable_points_have_no_minimum_until_there_is_a_penalty() {
    let line = |labels: &[(f64, f64)]| labels.iter().map(|&(x, label)| vec![x, label]).collect::<Rows>();
    let apart = scene(&line(&[(0.0, -1.0), (1.0, -1.0), (1.001, 1.0), (5.0, 1.0)]), json!({ "kind": "logistic" }));
    assert_eq!(
        (ask(Summarise, &apart).warnings[0].code, ask(Summarise, &apart).training_error()),
        (Code::Separable, 0.0)
    );
    assert_says(&fit(&apart), "grow without end");
    for lambda in ["1e-3", "1e-12", "1e-100"] {
        assert!(
            ask(Summarise, &used(&apart, &[("penalty", "ridge"), ("lambda", lambda)])).warnings.is_empty(),
            "{lambda}"
        );
    }
    let touching = line(&[(0.0, -1.0), (1.0, -1.0), (1.0, 1.0), (1.0, 1.0), (5.0, 1.0)]);
    assert_says(&fit(&scene(&touching, json!({ "kind": "logistic" }))), "except for points that lie on it");
    let overlapping = line(&[(0.0, -1.0), (1.001, -1.0), (1.0, 1.0), (5.0, 1.0)]);
    assert!(ask(Summarise, &scene(&overlapping, json!({ "kind": "logistic" }))).warnings.is_empty());
}

#[test]
fn the_threshold_moves_the_confusion_matrix_and_the_boundary() {
    let rows = [-1.0, -1.0, 1.0, -1.0, 1.0, 1.0].iter().zip(0..).map(|(&label, x)| vec![f64::from(x), label]).collect();
    let mut scene = scene(&rows, json!({ "kind": "logistic" }));
    assert_eq!(content(&scene, "roc", "curve").claims[0], Claim::RocArea(8.0 / 9.0));
    let counts = |scene: &Scene| {
        content(scene, "roc", "confusion").tables[0].rows.iter().map(|row| row.cells[1..].join(" ")).collect::<Vec<_>>()
    };
    assert_eq!(counts(&scene), ["2 1", "1 2"]);
    let to_all_positives = (content(&scene, "roc", "curve").plots[0].handles[0].drag)([0.3, 1.0]);
    scene = to_all_positives.applied_to(&scene).unwrap();
    assert_eq!(counts(&scene), ["3 0", "1 2"]);
    let fitscope_figure::Geometry::Line(boundary) = &content(&scene, "roc", "curve").overlay[0].geometry else {
        panic!("no boundary")
    };
    assert!((1.0..2.0).contains(&boundary[0][0]));
}

#[test]
fn an_svm_can_be_pinned_beside_it() {
    let svm = fitscope_scene::starters::classification();
    let scene = Scene { pins: vec![svm.model.clone()], ..used(&svm, &[("model", "logistic")]) };
    let compare = content(&read(&fitscope_scene::format::write(&scene)), "compare", "compare");
    assert!(
        compare.tables[0].rows[0].cells[0].starts_with("Now: Logistic")
            && compare.tables[0].rows[1].cells[0].starts_with("A: SVM")
    );
    assert_eq!(compare.overlay.len(), 1);
}

#[test]
fn under_a_sigmoid_the_height_of_a_click_gives_the_class() {
    let scene = used(&fitscope_scene::starters::classification(), &[("model", "logistic"), ("one-input", "")]);
    let put = fit(&scene).plots[0].editor.clone().unwrap().put.unwrap();
    for (height, label) in [(0.9, 1.0), (0.2, -1.0)] {
        assert_eq!(
            put(usize::MAX, [0.3, height], false).applied_to(&scene).unwrap().data.row(60),
            Some((&[0.3][..], label))
        );
    }
    assert_eq!(used(&scene, &[("shape", "ring")]).data.dimension(), 2);
}

/// Past 30 features each Newton step starts from the last one's coefficients.
#[test]
fn a_sparse_fit_of_many_features_meets_its_optimality_conditions() {
    let rows = labelled(5, 120, 40);
    for (penalty, intercept) in [("lasso", "free"), ("lasso", "none"), ("elastic", "penalized")] {
        for lambda in [1.0, 1e-2, 1e-5] {
            let model = json!({ "kind": "logistic", "degree": 1, "penalty": penalty, "lambda": lambda, "mix": 0.9, "intercept": intercept, "scale": "none" });
            let (scene, fitter) = (scene(&rows, model.clone()), Fitter::default());
            let fit = fitter.fit(&scene.model, &scene.data).unwrap();
            let beta = fit.estimate.coefficients(&fit.scaling, &scene.data).unwrap().values;
            assert!(fit.warnings.is_empty(), "{model}");
            assert_optimal(&rows, &model, &beta, log_loss_slope);
        }
    }
}

#[track_caller]
fn assert_converges_on_powers(rows: &Rows, degree: i32, penalty: &str, lambda: f64) {
    let mut model = json!({ "kind": "logistic", "degree": degree, "penalty": penalty, "lambda": lambda, "intercept": "free", "scale": "none" });
    let scene = scene(rows, model.clone());
    let fit = Fitter::default().fit(&scene.model, &scene.data).unwrap();
    assert_eq!(fit.warnings, []);
    let beta = fit.estimate.coefficients(&fit.scaling, &scene.data).unwrap().values;
    let expanded = |row: &Vec<f64>| {
        let powers = (1..=degree).flat_map(|degree| (0..=degree).map(move |second| [degree - second, second]));
        powers.map(|[first, second]| row[0].powi(first) * row[1].powi(second)).chain([row[2]]).collect()
    };
    model["degree"] = 1.into();
    assert_optimal(&rows.iter().map(expanded).collect(), &model, &beta, log_loss_slope);
}

/// Doubles are not enough for these powers, and the classes can be told apart.
#[test]
fn a_weak_lasso_on_high_powers_converges_from_cold() {
    for seed in 1..4 {
        let stretched = |row: &Vec<f64>| vec![2.0 * row[0], row[1], row[2]];
        assert_converges_on_powers(&labelled(seed, 150, 2).iter().map(stretched).collect(), 10, "lasso", 1e-4);
    }
}

/// Most rows end far from the boundary, and Newton's own steps would need over 300.
#[test]
fn a_weak_penalty_converges_on_classes_that_overlap() {
    for (count, degree, penalty, lambda) in [(1500, 16, "ridge", 1e-9), (250, 14, "lasso", 1e-7)] {
        let mut random = random(3);
        let on_moon = |label: f64| {
            let (sine, cosine) = random.between(0.0, std::f64::consts::PI).sin_cos();
            let centre = [label * (cosine - 0.5), label * (sine - 0.25)];
            [&centre.map(|value| value + 0.25 * random.normal())[..], &[label]].concat()
        };
        let rows = [1.0, -1.0].into_iter().cycle().take(count).map(on_moon).collect();
        assert_converges_on_powers(&rows, degree, penalty, lambda);
    }
}
