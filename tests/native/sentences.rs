//! What panels say on scenes where a careless sentence would be false.

use crate::shown::*;
use crate::support::*;

/// Eight points within a circle and eight outside it, far from the origin.
fn ring_on_years() -> Rows {
    let point = |index: i32| {
        let (radius, label) = if index % 2 == 0 { (4.0, 1.0) } else { (10.0, -1.0) };
        let (sin, cos) = (0.4 * f64::from(index)).sin_cos();
        vec![2000.0 + radius * cos, 50.0 + radius * sin, label]
    };
    (0..16).map(point).collect()
}

#[test]
fn the_lift_keeps_the_scenes_scaling() {
    let scene = scene(&ring_on_years(), json!({ "kind": "svm", "c": 1, "scale": "inputs" }));
    assert_says(&content(&scene, "lift", "lift"), "a flat plane gets 0% wrong");
    assert_says(&content(&scene, "lift", "by-hand"), "gets 0 of 16 points wrong");
}

#[test]
fn w_is_written_with_enough_digits_to_classify_as_it_does() {
    let scene = scene(&ring_on_years(), json!({ "kind": "svm", "c": 1e9 }));
    assert_says(&content(&scene, "lift", "by-hand"), "gets 0 of 16 points wrong");
}

#[test]
fn a_place_among_calendar_years_keeps_its_year() {
    let rows = (0..12).map(|month| vec![1996.0 + f64::from(month) / 4.0, f64::from(month % 3)]).collect();
    let mut json = scene_json(&rows, json!({ "kind": "linear", "degree": 1 }));
    json["truth"] = json!({ "f": "exp(-40*(x - 1997.2)^2)", "noise": 0.1 });
    assert_says(&content(&read(&json), "bias-variance", "along-x"), "near x = 1997.");
}

#[test]
fn rounding_is_not_shown_as_a_term_or_an_error() {
    let rows: Rows = (0..5).map(|step| vec![0.1 * f64::from(step), 1.0 + 0.2 * f64::from(step)]).collect();
    for scale in ["none", "inputs", "features"] {
        let content = fit(&scene(&rows, json!({ "kind": "linear", "degree": 2, "scale": scale })));
        assert_eq!(equation(&content), "f̂(x) = 1 + 2x₁");
        assert_eq!(content.equations.len(), 1);
        assert_eq!(content.readings[0].1, "0");
    }
    let shrunk = fit(&scene(&rows, json!({ "kind": "linear", "degree": 1, "penalty": "ridge", "lambda": 1e30 })));
    assert_eq!(equation(&shrunk), "f̂(x) = 1.4 + 2×10⁻³¹x₁");
}

#[test]
fn a_constant_fit_is_told_to_raise_its_degree() {
    let mut json =
        scene_json(&noisy(1, 20, 1), json!({ "kind": "linear", "degree": 0, "penalty": "ridge", "lambda": 1 }));
    json["truth"] = json!({ "f": "sin(3*x) + x/2", "noise": 0.3 });
    assert_says(&fit(&read(&json)), "Raising the degree to ");
}

#[test]
fn slacks_without_a_stroke_are_counted() {
    let model = json!({ "kind": "svm", "c": 1e-3, "kernel": { "kind": "gaussian", "sigma": 1 } });
    let scene = scene(&classes(1, 10), model);
    assert_says(&content(&scene, "loss", "loss"), "10 slacks");
    assert_says(&fit(&scene), "Every point is a support vector.");
}

#[test]
fn windows_follow_the_number_of_neighbours() {
    let rows: Rows = linear_grid(-1.0, 1.0, 20).into_iter().map(|x| vec![x, x.sin()]).collect();
    let scene = scene(&rows, json!({ "kind": "local", "h": 0.01, "neighbours": 10 }));
    assert_says(&content(&scene, "windows", "shape"), "h = 0.5, about as wide as 10 nearest");
}

#[test]
fn one_point_is_compared_as_it_is_fitted() {
    let scene = scene(&vec![vec![1.0, 2.0]], json!({ "kind": "linear", "degree": 0 }));
    assert_eq!(content(&scene, "compare", "compare").tables[0].rows[0].cells[1..3], ["1", "0"]);
}
