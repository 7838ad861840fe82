//! Nothing changes that the user did not mean to change, and nothing is cut or mislabelled in silence.

use crate::shown::*;
use crate::support::*;
use fitscope_panel::numbers;
use fitscope_scene::controls::all_controls;
use fitscope_scene::data_plot::DataPlot;
use fitscope_scene::starters::classification;
use fitscope_scene::{Edit, HAND_WEIGHTS, format};

fn edited(scene: &Scene, edit: Edit) -> Scene {
    edit.applied_to(scene).unwrap()
}

fn rows_of(data: &fitscope_data::Dataset) -> Rows {
    data.x().rows().zip(data.y()).map(|(x, &y)| [x, &[y]].concat()).collect()
}

#[test]
fn points_stay_when_none_of_the_generated_ones_is_left() {
    let moved = (0..opening().data.len())
        .fold(opening(), |scene, row| edited(&scene, Edit::put_point(row, vec![0.1 * row as f64], 1.0)));
    assert_eq!(used(&moved, &[("noise", "0.31")]).data, moved.data);
    let sampled = rows_of(&used(&moved, &[("reseed", "")]).data);
    assert!(sampled.len() == 2 * moved.data.len() && sampled.ends_with(&rows_of(&moved.data)));
}

#[test]
fn a_point_placed_by_hand_stays_a_test_point_or_a_training_point() {
    let split = used(&opening(), &[("test-share", "20")]);
    let placed =
        edited(&edited(&split, Edit::add_test_point(vec![0.5], 7.0)), Edit::put_point(usize::MAX, vec![0.6], 8.0));
    for n in ["5", "16", "40", "41"] {
        let data = used(&placed, &[("n", n)]).data;
        assert!(
            rows_of(data.test().unwrap()).contains(&vec![0.5, 7.0]) && rows_of(&data).contains(&vec![0.6, 8.0]),
            "{n}"
        );
    }
}

#[test]
fn both_classes_stay_in_view_when_the_method_changes_on_one_input() {
    let logistic = used(&classification(), &[("one-input", ""), ("model", "logistic")]);
    let pinned = edited(&logistic, Edit::frame(Some(DataPlot::Curve.frame(&logistic))));
    let svm = used(&pinned, &[("model", "svm")]);
    assert!(DataPlot::Curve.places(&svm).iter().all(|place| DataPlot::Curve.frame(&svm).contains(place)));
}

#[test]
fn a_round_trip_keeps_every_setting_even_through_a_file() {
    let trips = [
        (
            used(&classification(), &[("kernel", "linear"), ("degree", "3")]),
            vec![("kernel", "gaussian"), ("kernel", "polynomial")],
            ("kernel", "linear"),
        ),
        (
            used(&opening(), &[("model", "local"), ("reach", "neighbours"), ("neighbours", "9")]),
            vec![("reach", "h")],
            ("reach", "neighbours"),
        ),
        (
            used(&opening(), &[("family", "spline"), ("natural", "")]),
            vec![("degree", "2"), ("degree", "1")],
            ("degree", "3"),
        ),
    ];
    for (start, away, back) in trips {
        let saved = read(&format::write(&used(&start, &away)));
        assert_eq!(used(&saved, &[back]).model, start.model);
    }
}

#[test]
fn keep_the_spread_is_offered_only_until_h_is_set_for_the_new_window() {
    let is_offered = |scene: &Scene| all_controls(scene).iter().any(|control| control.name == "match-spread");
    let changed = used(&opening(), &[("model", "local"), ("window", "boxcar")]);
    assert!(is_offered(&changed) && is_offered(&used(&changed, &[("window", "tricube")])));
    assert!(!is_offered(&edited(&changed, Edit::parameter(Parameter::Bandwidth, 0.4))));
    assert!(
        !is_offered(&used(&changed, &[("match-spread", "")]))
            && !is_offered(&used(&changed, &[("window", "gaussian")]))
    );
}

#[test]
fn scaling_keeps_the_boundary_of_a_hand_set_w() {
    let w = [-1.0, 0.5, 0.25, 2.0, -0.3, 1.5];
    let plain = edited(&used(&classification(), &[("scale", "none")]), Edit::setting(HAND_WEIGHTS, w));
    let scaled = used(&plain, &[("scale", "inputs")]);
    let marked_wrong = |scene: &Scene| content(scene, "lift", "by-hand").overlay[1].clone();
    assert_eq!(marked_wrong(&scaled), marked_wrong(&plain));
    assert_close(&used(&scaled, &[("scale", "none")]).hand_weights().unwrap(), &w, 1e-12);
}

#[test]
fn the_column_of_in_numbers_adds_up_to_its_sum() {
    for count in [70, 150] {
        let shown = content(&scene(&noisy(1, count, 1), json!({ "kind": "local", "h": 5 })), "probe", "numbers");
        let cell = |row: &fitscope_panel::Row| row.cells[6].parse::<f64>().unwrap_or(0.0);
        let sum: f64 = shown.tables[0].rows.iter().map(cell).sum();
        assert_says(&shown, &format!("sum, {},", fitscope_numeric::digits::short(sum)));
    }
}

#[test]
fn standardised_values_do_not_carry_the_data_s_units() {
    for scale in ["inputs", "features"] {
        let engel = used(&built_in("engel"), &[("scale", scale)]);
        let columns = content(&engel, "matrices", "design").tables[0].columns.clone();
        assert_eq!(columns[2], "z(income)");
        assert!(!format!("{:?}", content(&engel, "coefficients", "sizes").plots[0].figure).contains("francs"));
    }
}

#[test]
fn a_band_is_in_its_table_of_numbers() {
    let table = numbers::of(&content(&opening(), "uncertainty", "band").plots[0].figure).remove(0);
    let column = |name: &str| -> Vec<f64> {
        let place = table.columns.iter().position(|own| own == name).unwrap();
        table
            .rows
            .iter()
            .map(|row| fitscope_numeric::typed::read_typed(&row.cells[place].replace(',', "")).unwrap())
            .collect()
    };
    assert_eq!(table.rows.len(), 21);
    let ordered = ["95% for the curve, lower edge", "fit", "95% for a new point, upper edge"].map(column);
    assert!((0..21).all(|row| ordered.iter().map(|values| values[row]).is_sorted()));
}

#[test]
fn a_new_point_s_default_value_lies_among_the_targets() {
    let rows = (0..5).map(|k| vec![f64::from(k), f64::from(k % 2), 2021.0 + f64::from(k)]).collect();
    let tools = fit(&scene(&rows, json!({ "kind": "linear" }))).controls.clone();
    assert_eq!(
        tools.iter().find(|control| control.name == "reading").unwrap().widget,
        fitscope_scene::control::Widget::Number { value: 2023.0 }
    );
}

#[test]
fn a_two_valued_target_keeps_its_values_under_a_regression() {
    let (text, model) = ("x,y\n1,0\n2,0\n3,1\n4,1\n", json!({ "kind": "linear" }));
    assert_eq!(try_open(text, json!({ "model": model })).unwrap().0.data.y(), [0.0, 0.0, 1.0, 1.0]);
    assert!(try_open(text, json!({ "model": model, "positive": 1 })).unwrap().1.contains("as 1 and"));
    assert_eq!(try_open(text, json!({ "model": { "kind": "logistic" } })).unwrap().0.data.y(), [-1.0, -1.0, 1.0, 1.0]);
}

/// Whether a text has a number between 10⁻⁴⁰ and 10⁻¹⁴.
fn has_rounding_noise(text: &str) -> bool {
    (14..40).any(|power| text.contains(&format!("×10{}", fitscope_numeric::digits::superscript(-power))))
}

#[test]
fn rounding_noise_is_not_printed_as_a_value() {
    let treated = [(0.0, 1.0), (0.0, -1.0), (0.0, 1.0), (0.0, -1.0), (1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
        .map(|(x, y)| vec![x, y]);
    let curve = |f: fn(f64) -> f64| (-4..=4).map(|k| 0.3 * f64::from(k)).map(|x| vec![x, f(x)]).collect::<Rows>();
    let (line, parabola) = (curve(|x| 0.7 * x), curve(|x| 0.1 + x * x));
    let mut scenes = vec![
        scene(&treated.into(), json!({ "kind": "logistic" })),
        scene(&line, json!({ "kind": "local", "h": 1, "degree": 2 })),
    ];
    for scale in ["none", "inputs", "features"] {
        scenes.extend(
            [&line, &parabola].map(|rows| scene(rows, json!({ "kind": "linear", "degree": 3, "scale": scale }))),
        );
        scenes.push(scene(
            &parabola,
            json!({ "kind": "linear", "degree": 3, "penalty": "ridge", "lambda": 0.5, "scale": scale }),
        ));
        scenes.push(scene(
            &line,
            json!({ "kind": "linear", "degree": 3, "penalty": "lasso", "lambda": 0.5, "scale": scale }),
        ));
    }
    let mut faults = Vec::new();
    for scene in scenes {
        // Two of these are about rounding itself, and the third reaches a λ whose true errors are as small.
        let panels = Panel::offered(&scene)
            .into_iter()
            .filter(|panel| !["inversion", "primal-dual", "error"].contains(&panel.name));
        for (tab, shown) in panels.flat_map(|panel| tabs(&scene, panel.name)).chain([("fit", fit(&scene))]) {
            let cells = shown.tables.iter().flat_map(|table| &table.rows).flat_map(|row| row.cells.clone());
            let terms = shown.equations.iter().flatten().map(|term| term.text.clone());
            let texts = cells
                .chain(terms)
                .chain(shown.readings.iter().map(|(_, value)| value.clone()))
                .chain([shown.sentence.clone()]);
            faults.extend(texts.filter(|text| has_rounding_noise(text)).take(1).map(|text| format!("{tab}: {text}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
