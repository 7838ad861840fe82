//! Exports say what they hold.

use crate::shown::built_in;
use crate::support::*;
use fitscope_export::Export;
use fitscope_results::Results;

fn exported(export: Export, scene: &Scene) -> String {
    export.text(&Results::default().runner(f64::INFINITY), scene).unwrap()
}

fn cells(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(Into::into).collect()).collect()
}

#[test]
fn classes_keep_their_names() {
    let penguins = built_in("penguins");
    assert_eq!(cells(&exported(Export::Points, &penguins))[1], ["39.1", "181", "Adélie"]);
    let predictions = cells(&exported(Export::Predictions, &penguins));
    assert_eq!(predictions[0][3], "decision value (above 0 is Chinstrap)");
    assert!(predictions[1..].iter().all(|row| row[5] == if row[3].starts_with('-') { "Adélie" } else { "Chinstrap" }));
    let report: Value = serde_json::from_str(&exported(Export::Report, &penguins)).unwrap();
    assert_eq!(report["classes"], json!(["Adélie", "Chinstrap"]));
    assert!(exported(Export::Python, &penguins).contains("1: \"Chinstrap\""));
}

#[test]
fn standardised_coefficients_say_so_and_have_the_original_units_beside_them() {
    let rows: Rows = (1..=6).map(|x| vec![10.0 * f64::from(x), 3.0 + 20.0 * f64::from(x)]).collect();
    let scene = scene(&rows, json!({ "kind": "linear", "penalty": "ridge", "lambda": 1e-12, "scale": "inputs" }));
    let path = cells(&exported(Export::Path, &scene));
    assert_eq!(
        path[0][2..],
        ["intercept (standardised)", "x₁ (standardised)", "intercept (original units)", "x₁ (original units)"]
    );
    assert_close(&path[1][4..].iter().map(|cell| cell.parse().unwrap()).collect::<Vec<f64>>(), &[3.0, 2.0], 1e-3);

    let report: Value = serde_json::from_str(&exported(Export::Report, &scene)).unwrap();
    assert_eq!(
        [&report["model"]["kind"], &report["features"], &report["standardised"]],
        [&json!("linear"), &json!(["x₁"]), &json!(true)]
    );
    assert_close(&[report["original_units"]["coefficients"][0].as_f64().unwrap()], &[2.0], 1e-9);
}
