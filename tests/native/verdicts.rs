//! Scenes on which a verdict from one ratio would be false.

use crate::reference::*;
use crate::shown::*;
use crate::support::*;
use fitscope_analysis::bias_variance::ResampleFits;
use fitscope_figure::Geometry;
use fitscope_scene::{Edit, starters};

fn p8(model: Value) -> Scene {
    let xs = [-1.066, -0.814, -0.54, -0.24, 0.038, 0.337, 0.615, 0.941];
    let ys = [-0.774, 0.091, 0.436, 0.091, -0.428, -0.601, -0.082, 0.955];
    scene(&xs.iter().zip(ys).map(|(&x, y)| vec![x, y]).collect(), model)
}

fn ridge(degree: usize, lambda: f64) -> Value {
    json!({ "kind": "linear", "degree": degree, "penalty": "ridge", "lambda": lambda })
}

fn exact(f: fn(f64) -> f64, text: &str) -> Scene {
    let rows = linear_grid(-1.0, 0.9, 15).into_iter().map(|x| vec![x, f(x)]).collect();
    let mut json = scene_json(&rows, json!({ "kind": "linear", "degree": 2 }));
    json["truth"] = json!({ "f": text, "noise": 0 });
    read(&json)
}

fn three_points_at_degree_12() -> Scene {
    scene(&noisy(2, 3, 1), json!({ "kind": "linear", "degree": 12 }))
}

fn captions(content: &PanelContent) -> String {
    content.plots.iter().map(|plot| plot.figure.caption.clone()).collect()
}

fn legend(content: &PanelContent) -> Vec<String> {
    content.legend().into_iter().map(|entry| entry.name).collect()
}

#[test]
fn a_fit_is_not_called_overfitted_for_a_gap_alone() {
    assert_omits(&fit(&p8(json!({ "kind": "linear", "degree": 3 }))), "Overfitting");
    assert_omits(&fit(&p8(ridge(19, 1.0))), "Overfitting");
    let overfitted = fit(&opening());
    assert_says(&overfitted, "Overfitting");
    let Claim::Advised(advice, _) = overfitted.claims[1] else { panic!("{:?}", overfitted.claims) };
    assert!(left_out_error(&at(&opening(), advice.parameter, advice.value)) < 0.5 * left_out_error(&opening()));
}

#[test]
fn the_blackboard_calls_no_equal_curves_overfitted() {
    assert!(
        !captions(&content(&exact(|x| 1.0 + 2.0 * x, "1 + 2*x"), "blackboard", "blackboard")).contains("Overfitted")
    );
    let mut stiff = p8(ridge(19, 1.0));
    stiff.set_parameter(Parameter::Degree, 19.0);
    assert!(!captions(&content(&stiff, "blackboard", "blackboard")).contains("Overfitted"));
    let usual = captions(&content(&opening(), "blackboard", "blackboard"));
    assert!(usual.contains("Underfitted") && usual.contains("Overfitted"), "{usual}");
}

#[test]
fn cross_validation_does_not_choose_by_rounding() {
    for (scene, degree) in [(exact(|x| 1.0 + 2.0 * x, "1 + 2*x"), 1.0), (exact(|x| x * x * x - x, "x^3 - x"), 3.0)] {
        let claim = content(&scene, "error", "curves").claims[0].clone();
        assert_eq!(
            claim,
            Claim::LeastFoldedError {
                folds: 5,
                parameter: Parameter::Degree,
                least: degree,
                simplest: degree,
                error: 0.0
            }
        );
    }
}

#[test]
fn the_normal_equations_leave_a_free_intercept_out_of_the_penalty() {
    assert_says(&content(&p8(ridge(3, 10.0)), "matrices", "solution"), "(AᵀA + λD)β̂ = Aᵀy");
    let penalised = used(&p8(ridge(3, 10.0)), &[("intercept", "penalized")]);
    assert_says(&content(&penalised, "matrices", "solution"), "(AᵀA + λI)β̂ = Aᵀy");
}

#[test]
fn the_landscape_judges_by_standard_errors() {
    assert_says(&content(&built_in("longley"), "landscape", "contours"), "160 ± 890");
    assert_says(&content(&built_in("engel"), "landscape", "contours"), "300.7 ± 9 ");
    assert_says(&content(&three_points_at_degree_12(), "landscape", "contours"), "do not determine");
    let names = legend(&content(&at(&opening(), Parameter::Lambda, 1.0), "landscape", "contours"));
    assert!(names.contains(&"lowest point".into()) && !names.contains(&"lowest RSS".into()), "{names:?}");
}

#[test]
fn descent_that_has_converged_is_not_like_ridge() {
    let shown = content(&used(&opening(), &[("degree", "2"), ("penalty", "none")]), "descent", "iterates");
    assert_says(&shown, "has converged");
    assert!(shown.overlay.iter().all(|mark| !mark.name.contains("ridge")));
}

#[test]
fn a_fit_that_is_not_unique_has_no_inverse_and_no_mle() {
    let scene = three_points_at_degree_12();
    assert_says(&content(&scene, "inversion", "digits"), "From degree 3, AᵀA is singular");
    let product = content(&scene, "priors", "product");
    assert_says(&product, "no single peak");
    assert!(!legend(&product).contains(&"MLE".into()));
}

#[test]
fn an_estimated_truth_is_tame_where_there_are_no_points() {
    let scene = built_in("engel");
    let spread = ask(ResampleFits(scene.resamples()), &scene);
    let across_gap: Vec<f64> =
        spread.places.values().iter().zip(&spread.truth).filter(|(x, _)| **x > 2900.0).map(|(_, &f)| f).collect();
    assert!(across_gap.len() > 20 && across_gap.iter().all(|f| (1400.0..2100.0).contains(f)), "{across_gap:?}");
    let [bias, _] = spread.parts.best().averages();
    assert!(bias < 0.05 * variance_of_y(&scene), "{bias}");
    for (_, tab) in tabs(&scene, "bias-variance") {
        assert_says(&tab, "Estimated truth");
    }
    assert!(legend(&content(&scene, "blackboard", "blackboard")).contains(&"estimated truth".into()));
}

#[test]
fn points_by_hand_end_what_was_known_of_the_classes() {
    let blobs = used(&starters::classification(), &[("shape", "blobs"), ("n", "6")]);
    assert_says(&content(&blobs, "bias-variance", "trade-off"), "Known truth");
    let add =
        |scene: Scene, row: Vec<f64>| Edit::put_point(usize::MAX, row[..2].into(), row[2]).applied_to(&scene).unwrap();
    assert_says(
        &content(&classes(1, 16).into_iter().fold(blobs, add), "bias-variance", "trade-off"),
        "Estimated truth",
    );
}

#[test]
fn a_pole_is_named() {
    let scene = p8(json!({ "kind": "linear", "features": ["x1", "1/x1"] }));
    for (panel, tab) in [("bias-variance", "trade-off"), ("blackboard", "blackboard")] {
        assert_says(&content(&scene, panel, tab), "1/x1 has a pole at 0,");
    }
}

#[test]
fn a_wide_window_is_the_mean_and_a_narrow_one_leaves_gaps() {
    assert_says(&fit(&p8(json!({ "kind": "local", "window": "boxcar", "h": 5, "degree": 0 }))), "gives the mean of y");
    let room = fit(&used(&starters::room(), &[("window", "boxcar"), ("h", "0.3")]));
    assert!(
        room.is_caution && matches!(room.claims[..], [Claim::MapHasGaps(0.5.., Gap::EmptyWindow)]),
        "{}",
        room.caption()
    );
}

#[test]
fn the_feature_map_says_when_it_is_another_model_or_flat() {
    assert_says(
        &content(&used(&starters::classification(), &[("shape", "ring")]), "lift", "lift"),
        "This is not the fit",
    );
    let corners = vec![vec![1.0, 1.0, 1.0], vec![-1.0, -1.0, 1.0], vec![1.0, -1.0, -1.0], vec![-1.0, 1.0, -1.0]];
    let lift = content(&scene(&corners, json!({ "kind": "svm", "c": 1 })), "lift", "lift");
    assert_says(&lift, "finds no line here");
    assert_omits(&lift, "100%");
}

#[test]
fn every_slack_is_drawn_or_counted() {
    let loss = content(&scene(&classes(1, 600), json!({ "kind": "svm", "c": 1e-5 })), "loss", "loss");
    assert_says(&loss, ": 600 slacks");
}

#[test]
fn no_test_error_is_below_the_bayes_error() {
    let mut scene =
        used(&starters::classification(), &[("shape", "blobs"), ("noise", "1"), ("n", "600"), ("kernel", "linear")]);
    scene.resampling.datasets = 3;
    let marks = content(&scene, "bias-variance", "trade-off").plots[0].figure.marks.clone();
    let named = |word: &str| &marks.iter().find(|mark| mark.name.contains(word)).unwrap().geometry;
    let (Geometry::Level(bayes), Geometry::Line(test)) = (named("Bayes"), named("test")) else { panic!("{marks:?}") };
    assert!(*bayes > 0.05 && test.iter().all(|[_, error]| error >= bayes), "{bayes} and {test:?}");
}

#[test]
fn the_probe_prints_the_weights_of_its_formula() {
    let mut json =
        scene_json(&vec![vec![0.0, 1.0], vec![1.0, 2.0]], json!({ "kind": "local", "h": 0.03, "degree": 0 }));
    json["view"] = json!({ "settings": { "probe": 0.34 } });
    let weight = (-0.5 * (0.34f64 / 0.03).powi(2)).exp();
    assert_eq!(
        content(&read(&json), "probe", "numbers").tables[0].rows[0].cells[3],
        fitscope_numeric::digits::significant(weight, 4)
    );

    let nile = content(&built_in("nile"), "probe", "numbers");
    assert_says(&nile, "is 4.33 in units of year");
    let [distance, weight] = [2, 3].map(|column| nile.tables[0].rows[5].cells[column].parse::<f64>().unwrap());
    assert_close(&[weight], &[(-0.5 * distance * distance).exp()], 1e-3);
}

#[test]
fn different_fits_have_different_labels() {
    let kernel = used(&opening(), &[("model", "kernel_ridge"), ("kernel", "polynomial")]);
    for change in [("offset", "0"), ("center", "false")] {
        let pinned = used(&kernel, &[("offset", "1"), ("center", "true")]);
        let scene = Scene { pins: vec![pinned.model.clone()], ..used(&pinned, &[change]) };
        let rows = &content(&scene, "compare", "compare").tables[0].rows;
        assert_ne!(rows[0].cells[0].strip_prefix("Now: "), rows[1].cells[0].strip_prefix("A: "));
    }
}

#[test]
fn what_is_absent_has_a_reason() {
    assert_says(&fit(&scene(&classes(1, 21), json!({ "kind": "svm", "c": 1e-4 }))), "no boundary in view");
    let lasso = scene(&noisy(1, 61, 1), json!({ "kind": "linear", "degree": 3, "penalty": "lasso", "lambda": 0.1 }));
    assert_says(&fit(&lasso), "only up to 60 points");
    assert_says(&content(&scene(&noisy(1, 500, 1), ridge(1, 1e6)), "priors", "product"), "The likelihood lies outside");
    let mut local = p8(json!({ "kind": "local", "window": "boxcar", "h": 0.3, "degree": 0 }));
    local.view.frame = Some(fitscope_scene::Frame { x: (-2.0, 2.0), y: (-1.0, 1.0) });
    assert_says(&fit(&local), "The curve stops where the window holds no point");
}

#[test]
fn waves_that_coincide_at_the_points_are_one_feature() {
    for (count, waves) in [("20", "19"), ("21", "19"), ("12", "11")] {
        let scene = used(
            &opening(),
            &[("n", count), ("spacing", "even"), ("penalty", "none"), ("family", "fourier"), ("degree", waves)],
        );
        let summary = ask(Summarise, &scene);
        assert!(!summary.is_unique() && largest(&summary.coefficients().unwrap().values) < 100.0, "{count} points");
    }
}

#[test]
fn a_thin_likelihood_is_not_said_to_be_elsewhere() {
    let scene = used(&built_in("longley"), &[("scale", "none"), ("penalty", "none")]);
    assert_omits(&content(&scene, "priors", "product"), "outside");
}

#[test]
fn a_solution_of_zero_has_no_digits_to_lose() {
    let scene = used(&opening(), &[("spacing", "even"), ("noise", "0"), ("penalty", "none")]);
    assert_omits(&content(&scene, "inversion", "digits"), "at degree 0");
}

#[test]
fn errors_at_the_rows_own_inputs_say_so() {
    assert_says(&content(&built_in("longley"), "bias-variance", "trade-off"), "at these rows’ inputs");
}

#[test]
fn a_flat_classifier_has_no_margin_to_be_out_of_view() {
    let corners = vec![vec![1.0, 1.0, 1.0], vec![-1.0, -1.0, 1.0], vec![1.0, -1.0, -1.0], vec![-1.0, 1.0, -1.0]];
    assert_says(&content(&scene(&corners, json!({ "kind": "svm", "c": 100 })), "loss", "loss"), "leaves no margin");
}

#[test]
fn a_flat_svm_ranks_no_point_above_another() {
    let rows = [0.1, 0.7, 1.3].iter().flat_map(|&x| [vec![x, 0.3 * x, 1.0], vec![x, 0.3 * x, -1.0]]).collect();
    let scene = scene(&rows, json!({ "kind": "svm", "c": 3, "kernel": { "kind": "gaussian", "sigma": 0.7 } }));
    assert_eq!(content(&scene, "roc", "curve").claims[0], Claim::RocArea(0.5));
}

#[test]
fn no_boundary_is_drawn_beyond_the_reach_of_a_narrow_kernel() {
    let rows = vec![vec![-1.0, -1.0, 1.0], vec![1.0, 1.0, -1.0], vec![1.0, -1.0, 1.0], vec![-1.0, 1.0, -1.0]];
    let shown = fit(&scene(&rows, json!({ "kind": "svm", "c": 10, "kernel": { "kind": "gaussian", "sigma": 0.02 } })));
    assert_says(&shown, "0 to within rounding");
}

#[test]
fn points_that_settle_b_are_not_said_to_be_without_effect() {
    let rows = vec![vec![-0.1, -1.0], vec![0.1, 1.0], vec![-3.0, -1.0], vec![4.0, 1.0]];
    let shown = fit(&scene(&rows, json!({ "kind": "svm", "c": 3 })));
    assert_says(&shown, "0 points on the margin");
    assert_omits(&shown, "without effect");
}

#[test]
fn no_fit_has_more_degrees_of_freedom_than_points() {
    for penalty in ["lasso", "elastic"] {
        let scene = scene(&noisy(2, 3, 1), json!({ "kind": "linear", "degree": 5, "penalty": penalty, "lambda": 0 }));
        assert_eq!(ask(Summarise, &scene).regression().unwrap().df, 3.0);
    }
}
