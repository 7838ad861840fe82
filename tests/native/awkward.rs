//! Scenes on which no good fit can be had.

use crate::shown::*;
use crate::support::*;
use fitscope_figure::{Emphasis, Layout, Primitive, compose};
use fitscope_results::Results;
use fitscope_results::report::report;

/// All that is written in a tab, but for its sentence.
fn words(content: &PanelContent) -> Vec<String> {
    let cells = content.tables.iter().flat_map(|table| &table.rows).flat_map(|row| row.cells.clone());
    let mut words: Vec<String> = content.readings.iter().map(|(_, value)| value.clone()).chain(cells).collect();
    for plot in &content.plots {
        let layout = Layout::new(&plot.figure, [500.0, 300.0], 11.0);
        for shape in compose(&plot.figure, &[], &layout, &Emphasis::default()) {
            if let Primitive::Text { text, .. } = shape {
                words.push(text);
            }
        }
    }
    words
}

#[test]
fn the_fit_names_the_trouble_and_every_panel_has_something_to_say() {
    let stacked = vec![vec![0.5, 1.0], vec![0.5, 2.0], vec![0.5, 3.0]];
    let ridge = json!({ "kind": "linear", "degree": 3, "penalty": "ridge", "lambda": 0.1 });
    let kernel = json!({ "kind": "kernel_ridge", "kernel": { "kind": "gaussian", "sigma": 0.3 }, "lambda": 0.1 });
    let svm = json!({ "kind": "svm", "c": 1 });
    let no_classes = json!({ "version": 1, "data": { "inputs": ["a", "b"], "rows": [] }, "model": svm });
    let wave: Rows = linear_grid(-1.0, 1.0, 12).into_iter().map(|x| vec![x, (3.0 * x).sin()]).collect();
    let cases = [
        (scene(&Vec::new(), ridge.clone()), "no points", Some("too_few_points")),
        (read(&no_classes), "no points", Some("too_few_points")),
        (scene(&vec![vec![1.0, 2.0]], ridge), "One point", None),
        (scene(&vec![vec![1.0, 2.0]], json!({ "kind": "local", "h": 0.2, "degree": 1 })), "One point", None),
        (scene(&stacked, json!({ "kind": "linear", "degree": 1 })), "singular", Some("not_unique")),
        (scene(&stacked, kernel), "fit", None),
        (scene(&vec![vec![0.0, 0.0, 1.0], vec![1.0; 3]], svm), "one class", Some("one_class")),
        (scene(&wave[..3].to_vec(), json!({ "kind": "linear", "degree": 5 })), "singular", Some("not_unique")),
        (
            scene(&wave, json!({ "kind": "local", "h": 0.02, "window": "boxcar" })),
            "window holds no point",
            Some("undefined_region"),
        ),
        (scene(&wave, json!({ "kind": "linear", "features": ["log(x)"] })), "log(x)", Some("feature_undefined")),
    ];
    for (scene, trouble, code) in cases {
        assert_says(&fit(&scene), trouble);
        let at = Points::new(scene.data.dimension(), vec![0.17; scene.data.dimension()]);
        let report = report(&Results::default().runner(f64::INFINITY), &scene, &at).unwrap();
        let codes: Vec<_> =
            report["warnings"].as_array().unwrap().iter().map(|warning| warning["code"].as_str()).collect();
        assert_eq!(codes, Vec::from_iter(code.map(Some)), "{trouble}");
        for panel in Panel::offered(&scene) {
            for (tab, content) in tabs(&scene, panel.name) {
                let (place, sentence) = (format!("{trouble}: {} {tab}", panel.name), content.caption());
                // A dash stands for a missing number, which suits a table but not a sentence.
                assert!(sentence.len() >= 15 && !sentence.contains('—'), "{place}: {sentence}");
                for text in words(&content).into_iter().chain([sentence]) {
                    let is_broken = |word: &str| ["NaN", "inf", "Infinity"].contains(&word);
                    assert!(
                        !text.split(|character: char| !character.is_ascii_alphabetic()).any(is_broken),
                        "{place}: {text}"
                    );
                }
            }
        }
    }
}
