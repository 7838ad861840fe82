//! Standard errors and intervals, against the answers of statsmodels 0.15.0 and scipy.

use crate::columns::birds;
use crate::shown::*;
use crate::support::*;
use fitscope_analysis::inference::{Bound, Infer, TestAgainst, WeighRows};
use fitscope_numeric::digits::{digits_apart, significant};
use fitscope_numeric::tails::{chi_squared_tail, f_tail, normal_quantile, two_tails};
use fitscope_scene::{Edit, format};

#[test]
fn longleys_standard_errors_are_those_of_statsmodels_under_any_scaling() {
    let expected = [890420.3932, 84.9149258, 0.03349100799, 0.4883996851, 0.2142741639, 0.2260732004, 455.4785041];
    for scale in ["none", "inputs", "features"] {
        let scene = used(&built_in("longley"), &[("penalty", "none"), ("scale", scale)]);
        ask(Infer, &scene)
            .coefficients
            .iter()
            .zip(expected)
            .for_each(|(test, expected)| assert_close(&[test.standard_error], &[expected], 1e-7));
        let table = content(&scene, "coefficients", "table");
        let interval: Vec<f64> =
            table.tables[0].rows[6].cells.last().unwrap().split(" to ").map(|end| end.parse().unwrap()).collect();
        assert_close(&interval, &[798.7875041, 2859.515425], 2e-4);
    }
}

#[test]
fn the_intervals_use_students_t() {
    for (residual_df, t) in [
        (1, 12.7062047362),
        (2, 4.30265272975),
        (3, 3.18244630528),
        (9, 2.2621571628),
        (30, 2.0422724563),
        (250, 1.96949839342),
        (5000, 1.96043855171),
        (99_000, 1.95998794726),
    ] {
        assert_close(
            &[ask(Infer, &scene(&noisy(1, residual_df + 2, 1), json!({ "kind": "linear" }))).reach],
            &[t],
            1e-7,
        );
    }
}

#[test]
fn a_fit_without_them_says_why() {
    assert_says(&content(&opening(), "coefficients", "table"), "no p-values: a penalty pulls");
    assert_says(
        &content(&scene(&noisy(1, 2, 1), json!({ "kind": "linear" })), "coefficients", "table"),
        "more points than coefficients",
    );
}

#[test]
fn tail_areas_are_those_of_scipy() {
    let cases = [
        (two_tails(0.001, Some(99000.0)), 9.992021175870e-01),
        (two_tails(1.7, Some(99000.0)), 8.913406666008e-02),
        (two_tails(1.8, Some(99000.0)), 7.186368139841e-02),
        (two_tails(2.5, Some(3.0)), 8.770664700807e-02),
        (two_tails(30.0, Some(200.0)), 5.724161208828e-76),
        (two_tails(9.0, Some(99000.0)), 2.295798263059e-19),
        (f_tail(1.0, [499.0, 99000.0]), 4.916443937248e-01),
        (f_tail(1.05, [400.0, 99000.0]), 2.365210483556e-01),
        (f_tail(3.8, [1.0, 2995.0]), 5.134580283033e-02),
        (f_tail(570.0, [3.0, 196.0]), 1.642340721204e-96),
        (chi_squared_tail(0.3, 1.0), 5.838824207704e-01),
        (chi_squared_tail(700.0, 3.0), 2.099130853420e-151),
        (chi_squared_tail(480.0, 499.0), 7.217571321329e-01),
        (two_tails(22.0, None), 2.879784870290e-107),
        (normal_quantile(5e-6), -4.417173413469e+00),
    ];
    cases.into_iter().for_each(|(ours, expected)| assert_close(&[ours / expected], &[1.0], 1e-7));
}

fn with_terms(terms: Value, more: Value) -> Scene {
    let mut model = json!({ "kind": "linear", "terms": terms });
    model.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    birds(json!({ "target": "mass", "inputs": ["wing", "fat", "species"], "model": model }))
}

#[test]
fn each_rows_influence_is_what_leaving_it_out_shows() {
    let scene = scene(&noisy(3, 14, 2), json!({ "kind": "linear", "degree": 2, "scale": "inputs" }));
    let (rows, noise, x) = (ask(WeighRows, &scene), ask(Infer, &scene).noise.unwrap(), scene.data.x());
    for row in 0..14 {
        let without = Edit::remove_point(row).applied_to(&scene).unwrap();
        let moved = difference(&predict(&scene, x.values()), &predict(&without, x.values()));
        assert_close(&[rows.cooks_distance[row]], &[dot(&moved, &moved) / 6.0 / noise.powi(2)], 1e-9);
        let [low, high] = ask(Bound(x.select(&[row])), &without).new_point[0];
        let error = 0.5 * (high - low) / ask(Infer, &without).reach;
        assert_close(&[rows.studentised[row]], &[(scene.data.y()[row] - 0.5 * (low + high)) / error], 1e-9);
    }
    assert_close(&[rows.leverage.iter().sum()], &[6.0], 1e-12);
}

#[test]
fn terms_are_the_same_model_under_any_scaling_and_as_formulas() {
    let terms = json!([{ "input": "wing", "knots": 2 }, { "input": "fat", "degree": 2 }, { "input": "species" }, { "product": ["fat", "species"] }]);
    let plain = with_terms(terms.clone(), json!({}));
    let (at, errors) = (plain.data.x().values(), |scene: &Scene| {
        ask(Infer, scene).coefficients.iter().map(|own| own.standard_error).collect::<Vec<_>>()
    });
    assert_eq!((errors(&plain).len(), &read(&format::write_whole(&plain))), (10, &plain));
    for scale in ["inputs", "features"] {
        let scaled = with_terms(terms.clone(), json!({ "scale": scale }));
        assert_close(&errors(&scaled), &errors(&plain), 1e-9);
        let equation = ask(Summarise, &scaled)
            .equations
            .as_ref()
            .unwrap()
            .exact
            .written(fitscope_numeric::formula::Notation::Ascii, plain.data.inputs());
        let formula = fitscope_numeric::formula::Formula::parse(&equation, plain.data.inputs()).unwrap();
        assert_close(&plain.data.x().map(&|row| formula.evaluate(row)), &predict(&plain, at), 1e-7);
    }
    assert_close(&predict(&used(&plain, &[("family", "formulas")]), at), &predict(&plain, at), 1e-5);
}

#[test]
fn menus_give_each_group_its_own_line() {
    let start = birds(json!({ "target": "mass", "inputs": ["species", "wing"] }));
    let scene = used(&start, &[("family", "terms"), ("product by", "wing")]);
    let robins: Rows =
        scene.data.x().rows().zip(scene.data.y()).filter(|(x, _)| x[0] == 1.0).map(|(x, &y)| vec![x[2], y]).collect();
    let alone = crate::support::scene(&robins, json!({ "kind": "linear" }));
    assert_close(&predict(&scene, &[1.0, 0.0, 90.0]), &predict(&alone, &[90.0]), 1e-12);
    let sum = used(&start, &[("family", "formulas"), ("features", "wing + (species = tit) + wing*(1 + wing)")]);
    assert_eq!(
        format::write(&used(&sum, &[("split-sum", "")]))["model"]["features"],
        json!(["wing", "(species = tit)", "wing*(1 + wing)"])
    );
}

#[test]
fn a_test_of_one_more_coefficient_is_its_t_test() {
    let model = |degree| json!({ "kind": "linear", "degree": degree });
    let [smaller, larger] = [2, 3].map(|degree| scene(&noisy(2, 30, 1), model(degree)));
    let (test, last) = (ask(TestAgainst(smaller.model.clone()), &larger), ask(Infer, &larger).coefficients[3]);
    assert_close(&[test.statistic, test.p], &[last.statistic.powi(2), last.p], 1e-9);
    let other = scene(&noisy(2, 30, 1), json!({ "kind": "linear", "features": ["exp(x)"] }));
    assert!(try_ask(TestAgainst(other.model), &larger).is_err());
    let compared = content(&Scene { pins: vec![smaller.model], ..larger }, "compare", "compare");
    assert_eq!(compared.tables[1].rows[0].cells[..3], ["Now against A", &significant(test.statistic, 4), "1 and 26"]);
}

#[test]
fn two_groups_log_odds_have_the_textbook_error() {
    let cells = [([0.0, 1.0], 3), ([0.0, -1.0], 7), ([1.0, 1.0], 8), ([1.0, -1.0], 4)];
    let rows: Rows = cells.iter().flat_map(|(row, count)| vec![row.to_vec(); *count]).collect();
    let slope = ask(Infer, &scene(&rows, json!({ "kind": "logistic" }))).coefficients[1];
    let woolf = cells.iter().map(|(_, count)| 1.0 / *count as f64).sum::<f64>().sqrt();
    assert_close(&[slope.estimate, slope.standard_error], &[(56.0f64 / 12.0).ln(), woolf], 1e-9);
}

#[test]
fn the_row_under_the_fit_predicts_for_a_group() {
    let mut scene = birds(json!({ "target": "mass", "inputs": ["species", "wing"] }));
    for (name, value) in [("predict", ""), ("predict species", "tit"), ("predict wing", "98")] {
        let shown = fit(&scene);
        let control = shown.controls.iter().chain(&shown.new_inputs).find(|own| own.name == name).unwrap();
        scene = control.edit(fitscope_scene::control::Input::Text(value.into())).applied_to(&scene).unwrap();
    }
    let predicted = &fit(&scene).predicted;
    assert_eq!((&predicted[0].1, predicted.len()), (&significant(predict(&scene, &[0.0, 1.0, 98.0])[0], 4), 3));
}

#[test]
fn a_chosen_point_is_left_out_and_brought_back() {
    let scene =
        Edit::choose_point(Some(5)).applied_to(&birds(json!({ "target": "mass", "inputs": ["wing"] }))).unwrap();
    let press = |scene: &Scene| {
        scene.chosen_point_control().unwrap().edit(fitscope_scene::control::Input::Press).applied_to(scene).unwrap()
    };
    let without = press(&scene);
    assert_eq!(without.data.y(), scene.data.without(5).y());
    assert!(content(&without, "residuals", "leverage").plots[0].readout.starts_with("Secret 5:"));
    assert_eq!(press(&without), scene);
}

#[test]
fn libraries_values_are_shown_and_taken() {
    let on = |model: Value, rows: &Rows| used(&scene(rows, model), &[("libraries", "")]);
    let lambda = |scene: &Scene, name, value| used(scene, &[(name, value)]).model.get(Parameter::Lambda).unwrap();
    let lasso = on(json!({ "kind": "linear", "penalty": "lasso", "lambda": 1 }), &noisy(1, 263, 2));
    assert_eq!([lambda(&lasso, "sklearn", "2.1"), lambda(&lasso, "glmnet", "2.1")], [1104.6; 2]);
    let logistic = on(json!({ "kind": "logistic", "penalty": "ridge", "lambda": 1 }), &classes(1, 40));
    assert_eq!([lambda(&logistic, "sklearn", "4"), lambda(&logistic, "glmnet", "0.1")], [0.125, 2.0]);
}

#[test]
fn numbers_have_the_digits_to_tell_them_apart() {
    assert_eq!([94_120.0, -1_234_567.0, 9412.0].map(|value| significant(value, 3)), ["94,100", "−1,230,000", "9410"]);
    assert_eq!([digits_apart(&[1592.56, 1590.53, 1590.11], 3), digits_apart(&[2.0, 2.0 + 1e-13, f64::NAN], 3)], [4, 3]);
}

#[test]
fn a_tables_input_becomes_a_spline_in_one_choice() {
    let lines = built_in("penguin-mass");
    let name = "term flipper";
    assert_eq!(used(&lines, &[(name, "spline-3")]), used(&lines, &[("family", "terms"), (name, "spline-3")]));
    let mut locked = lines;
    locked.view.brief.lock(fitscope_scene::ControlId::Degree);
    assert!(fitscope_scene::controls::all_controls(&locked).iter().all(|control| control.name != name));
}
