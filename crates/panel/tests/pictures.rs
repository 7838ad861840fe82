//! An SVG snapshot of every panel. `SNAPSHOTS=overwrite cargo test --test pictures` writes them anew; look at what changed.

use fitscope_figure::{Emphasis, Layout, Primitive, Theme, Xy, compose, svg};
use fitscope_panel::{Context, PANELS, Panel, PanelContent, Tab, fit};
use fitscope_results::Results;
use fitscope_scene::{Scene, format};
use serde_json::{Value, json};
use std::path::Path;

const SIZE: Xy = [360.0, 240.0];

fn scene(inputs: usize, model: Value) -> Scene {
    let classifies = model["kind"] == "svm" || model["kind"] == "logistic";
    let row = |index: i32| {
        // Fractions only, since platforms' sines differ in the last digit.
        let scatter = |stride: i32| f64::from(index * stride % 11) / 5.0 - 1.0;
        let x = f64::from(index) / 5.0 - 1.0;
        let y = 2.0 * x * (1.0 - x * x) + 0.2 * scatter(7) + if inputs > 1 { 0.5 * scatter(4) } else { 0.0 };
        [&[x, scatter(4)][..inputs], &[if classifies { (y + 0.5 * scatter(3) + 0.01).signum() } else { y }]].concat()
    };
    let (names, rows) = (&["x1", "x2"][..inputs], (0..11).map(row).collect::<Vec<_>>());
    let json = json!({ "version": 2, "data": { "inputs": names, "rows": rows }, "model": model, "resampling": { "datasets": 5 } });
    format::read(&json).unwrap()
}

/// A panel is drawn for the first of these that it applies to.
fn scenes() -> [Scene; 7] {
    let gaussian = json!({ "kind": "gaussian", "sigma": 0.4 });
    [
        scene(1, json!({ "kind": "linear", "degree": 3, "penalty": "ridge", "lambda": 0.1 })),
        scene(1, json!({ "kind": "kernel_ridge", "kernel": gaussian, "lambda": 0.1 })),
        scene(1, json!({ "kind": "local", "h": 0.3, "degree": 1 })),
        scene(2, json!({ "kind": "linear", "degree": 2, "penalty": "subset", "size": 2 })),
        scene(2, json!({ "kind": "linear", "degree": 1, "penalty": "lasso", "lambda": 0.5 })),
        scene(2, json!({ "kind": "svm", "c": 2 })),
        scene(1, json!({ "kind": "kernel_ridge", "kernel": { "kind": "polynomial", "degree": 2 }, "lambda": 0.1 })),
    ]
}

/// The light colours.
fn theme() -> Theme {
    let tokens = include_str!("../../../style/tokens.css");
    let value = |name: &str| Some(tokens.split_once(&format!("{name}:"))?.1.split_once(';')?.0.into());
    let mut theme = Theme::read(&|name| value(name).unwrap_or_default());
    theme.font = "sans-serif".into();
    theme
}

fn content(scene: &Scene, tab: Tab) -> PanelContent {
    let results = Results::default();
    let built = (tab.build)(&Context::new(scene, &results.runner(f64::INFINITY), SIZE[0] / SIZE[1], false));
    built.unwrap_or_else(|fault| panic!("{}: {fault:?}", tab.name))
}

/// One row for each tab, with its plots side by side. A tab of tables has their cells.
fn picture(panel: &Panel, scene: &Scene) -> String {
    let (theme, tabs) = (theme(), (panel.tabs)(scene));
    let (mut shapes, mut columns) = (Vec::new(), 1);
    for (row, &tab) in tabs.iter().enumerate() {
        let (content, top) = (content(scene, tab), SIZE[1] * row as f64);
        for (column, plot) in content.plots.iter().enumerate() {
            let layout = Layout::new(&plot.figure, SIZE, theme.text_size);
            let own = compose(&plot.figure, &[], &layout, &Emphasis::default());
            shapes.extend(own.into_iter().map(|shape| shape.shifted([SIZE[0] * column as f64, top])));
        }
        let lines = content.tables.iter().flat_map(|table| &table.rows).filter(|_| content.plots.is_empty());
        for (index, line) in lines.take(15).enumerate() {
            let at = [4.0, top + 15.0 * (index + 1) as f64];
            let (align, colour) = (fitscope_figure::Align::Start, fitscope_figure::Colour::Text);
            shapes.push(Primitive::Text { at, text: line.cells.join(" | "), align, colour, upwards: false });
        }
        columns = columns.max(content.plots.len());
    }
    assert!(!shapes.is_empty(), "{} draws nothing", panel.name);
    svg(&shapes, [SIZE[0] * columns as f64, SIZE[1] * tabs.len() as f64], &theme, theme.text_size)
}

#[test]
fn every_panel_looks_as_it_did() {
    let scenes = scenes();
    for panel in PANELS.iter().copied().chain([&fit::PANEL]) {
        let scene = scenes.iter().find(|scene| (panel.applies)(scene));
        let scene = scene.unwrap_or_else(|| panic!("add a scene that {} applies to", panel.name));
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/{}.svg", panel.name));
        snapbox::assert_data_eq!(picture(panel, scene), snapbox::Data::read_from(&file, None).raw());
    }
}
