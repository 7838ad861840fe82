//! Every page of every panel, on ordinary and awkward scenes.

use crate::scenes::wander;
use crate::scheduler::TestBench;
use crate::support::*;
use fitscope_figure::{Emphasis, Layout, Primitive, compose, is_finite};
use fitscope_numeric::digits::{percent, short};
use fitscope_numeric::stats::mean_square;
use fitscope_panel::pointer::{PointerOptions, Press};
use fitscope_panel::{Note, PANELS, Panel, PanelContent, numbers};
use fitscope_scene::ControlId;
use fitscope_scene::control::{Input, Widget};
use fitscope_scene::session::Session;

fn assert_presentable(content: &PanelContent, scene: &Scene, name: &str) {
    let mut words = vec![content.caption()];
    words.extend(content.readings.iter().map(|(_, value)| value.clone()));
    words.extend(content.equations.iter().flatten().map(|term| term.text.clone()));
    words.extend(content.tables.iter().flat_map(|table| &table.rows).flat_map(|row| row.cells.clone()));
    words.extend(content.help.iter().map(|(Note::Text(text) | Note::Math(text))| text.clone()));
    words.extend(content.controls.iter().flat_map(|control| [control.label.clone(), control.note.clone()]));
    let context = format!("{name} for {:?} on {:?}", scene.model, scene.data);
    for plot in &content.plots {
        let layout = Layout::new(&plot.figure, [420.0, 200.0], 11.0);
        words.extend(numbers::of(&plot.figure).into_iter().flat_map(|table| table.rows).flat_map(|row| row.cells));
        words.push(fitscope_panel::spoken::shapes(&plot.figure));
        words.extend(content.legend().into_iter().map(|key| key.name));
        for primitive in compose(&plot.figure, &[], &layout, &Emphasis::default()) {
            match primitive {
                Primitive::Stroke(path, _) | Primitive::Fill(path, _) => {
                    assert!(path.iter().all(is_finite), "{context}")
                }
                Primitive::Disc(at, radius, _) => assert!(is_finite(&at) && radius.is_finite(), "{context}"),
                Primitive::Text { text, .. } | Primitive::Title(_, text) => words.push(text),
                Primitive::Raster(_) => {}
            }
        }
        let dragged = Press::new(plot, &layout, [200.0, 90.0], PointerOptions::default())
            .and_then(|mut press| press.moved([260.0, 50.0]));
        dragged.into_iter().for_each(|edit| assert_eq!(edit.applied_to(scene).err(), None, "{context}"));
    }
    for control in &content.controls {
        if let Widget::Slider { scale, value, .. } = control.widget {
            assert!(value.is_finite() && (2..5000).contains(&scale.values().len()), "{} of {context}", control.name);
            match control.edit(Input::Number(scale.values()[1])).applied_to(scene) {
                Ok(changed) => assert!(
                    changed != *scene || value == scale.values()[1],
                    "{} does nothing in {context}",
                    control.name
                ),
                // A noise and a prior that are far enough apart give a λ past what a double holds.
                Err(reason) => {
                    assert!(
                        reason.to_string().starts_with("model.lambda"),
                        "{reason} from {} in {context}",
                        control.name
                    )
                }
            }
        }
    }
    assert!(!content.sentence.is_empty(), "no sentence in {context}");
    for text in words {
        let has_infinity = text.split(|letter: char| !letter.is_alphabetic()).any(|word| word == "inf");
        assert!(!text.contains("NaN") && !has_infinity && !text.contains('@'), "“{text}” in {context}");
    }
}

/// Returns the names of the panels that drew something.
fn show_all(scene: &Scene) -> Vec<&'static str> {
    let (mut bench, mut scene, mut drawn) = (TestBench::default(), scene.clone(), Vec::new());
    scene.resampling.datasets = 3;
    if scene.data.len() > 5 && scene.data.len().is_multiple_of(2) {
        scene.hold_out(0.25, fitscope_scene::Sampling::Stratified);
    }
    let mut show = |edit: fitscope_scene::Edit| {
        let shown = edit.applied_to(&scene).unwrap();
        bench.settle(&shown);
        assert_presentable(&bench.scheduler.fit, &shown, "fit");
        bench.scheduler.slots[1..].iter().for_each(|slot| assert_presentable(&slot.content, &shown, slot.tab.name));
        bench.scheduler.slots.iter().any(|slot| slot.content.is_caution)
    };
    for panel in Panel::offered(&scene) {
        let edits = (panel.tabs)(&scene)
            .into_iter()
            .map(|tab| Panel::enlarge(Some(panel.name)).then(panel.choose_tab(tab.name)));
        let cautions = edits.map(&mut show).filter(|&is_caution| is_caution).count();
        drawn.extend((cautions == 0).then_some(panel.name));
    }
    show(Panel::enlarge(None));
    assert_reads_its_training_error(&bench.scheduler.fit, &scene);
    drawn
}

/// The fit panel gives the error of the predictions at the rows, or else the reason why there is no fit.
fn assert_reads_its_training_error(fit: &PanelContent, scene: &Scene) {
    let Ok(values) = try_ask(Predict(scene.data.x().clone()), scene) else {
        return assert!(fit.is_caution && fit.readings.is_empty(), "{:?}", scene.model);
    };
    let (y, shown) = (scene.data.y(), &fit.readings[0].1);
    if scene.classifies() {
        // A decision value within rounding of zero may be counted either way.
        let wrong = |limit: f64| values.iter().zip(y).filter(|(value, label)| *value * *label <= limit).count();
        assert!((wrong(-1e-9)..=wrong(1e-9)).any(|count| *shown == percent(count as f64 / y.len() as f64)), "{shown}");
    } else {
        let error = mean_square(&difference(y, &values));
        let is_clear = error.is_normal() && error.sqrt() > 1e-6 * largest(y);
        assert!(
            !is_clear || [1.0 - 1e-6, 1.0 + 1e-6].iter().any(|near| *shown == short(near * error)),
            "{shown} for {error}"
        );
    }
}

/// A panel may give a reason in place of a picture, but most must draw.
fn assert_most_draw(scenes: Vec<Scene>) {
    let has_fit = |scene: &&Scene| try_ask(Summarise, scene).is_ok();
    let drawn: Vec<usize> = scenes.iter().map(|scene| show_all(scene).len()).collect();
    let offered: usize = scenes.iter().filter(has_fit).map(|scene| Panel::offered(scene).len()).sum();
    assert!(2 * scenes.iter().filter(has_fit).count() > scenes.len());
    assert!(2 * drawn.iter().sum::<usize>() > offered, "{drawn:?} of {offered}");
}

pub fn regressions() -> Vec<Value> {
    vec![
        json!({ "kind": "linear", "degree": 0, "intercept": "none" }),
        json!({ "kind": "linear", "degree": 1 }),
        json!({ "kind": "linear", "degree": 4, "penalty": "ridge", "lambda": 0.01, "intercept": "penalized" }),
        json!({ "kind": "linear", "degree": 3, "penalty": "lasso", "lambda": 0.1, "scale": "features" }),
        json!({ "kind": "linear", "features": ["x1", "2*x1", "1/x1"], "penalty": "ridge", "lambda": 1e300 }),
        json!({ "kind": "linear", "degree": 3, "penalty": "elastic", "lambda": 0.1 }),
        json!({ "kind": "kernel_ridge", "kernel": { "kind": "polynomial", "degree": 3 }, "lambda": 0.1 }),
        json!({ "kind": "kernel_ridge", "kernel": { "kind": "gaussian", "sigma": 1e-200 }, "lambda": 1e-9, "center": true }),
        json!({ "kind": "local", "h": 0.3, "degree": 1 }),
        json!({ "kind": "linear", "degree": 3, "penalty": "subset", "size": 2 }),
        json!({ "kind": "linear", "degree": 2, "penalty": "components", "size": 9, "intercept": "penalized" }),
        json!({ "kind": "local", "h": 1e-9, "degree": 3, "window": "boxcar", "scale": "inputs" }),
    ]
}

/// These take one input.
pub fn splines() -> Vec<Value> {
    vec![
        json!({ "kind": "linear", "family": "spline", "knots": 2, "natural": true, "scale": "inputs" }),
        json!({ "kind": "linear", "family": "spline", "degree": 0, "knots": [-0.2, 7], "intercept": "none", "penalty": "ridge", "lambda": 0.1 }),
        json!({ "kind": "smoothing_spline", "lambda": 0.01 }),
    ]
}

pub fn classifiers() -> Vec<Value> {
    vec![
        json!({ "kind": "logistic" }),
        json!({ "kind": "logistic", "degree": 2, "penalty": "elastic", "lambda": 0.1, "scale": "features" }),
        json!({ "kind": "svm", "c": 1e-4 }),
        json!({ "kind": "svm", "c": 1e9, "kernel": { "kind": "polynomial", "degree": 2 } }),
        json!({ "kind": "svm", "c": 100, "loss": "mean", "kernel": { "kind": "gaussian", "sigma": 0.5 } }),
    ]
}

fn awkward(rows: &Rows, scales_target: bool) -> Vec<Rows> {
    let last = rows[0].len() - 1;
    let changed = |change: &dyn Fn(f64) -> f64, target: &dyn Fn(f64) -> f64| -> Rows {
        let cell = |(column, &value): (usize, &f64)| {
            if column < last {
                change(value)
            } else if scales_target {
                target(value)
            } else {
                value
            }
        };
        rows.iter().map(|row| row.iter().enumerate().map(cell).collect()).collect()
    };
    vec![
        rows[..1].to_vec(),
        rows[..2].to_vec(),
        changed(&|_| 7.0, &|y| y),
        changed(&|x| x.round(), &|_| 0.0),
        changed(&|x| 2000.0 + x, &|y| y + 1e9),
        changed(&|x| x * 1e150, &|y| y * 1e-150),
        changed(&|x| x * 1e-150, &|y| y * 1e150),
        changed(&|x| x * 1e307, &|y| y * 1e307),
    ]
}

#[test]
fn every_panel_draws_for_some_ordinary_scene() {
    let regressions =
        regressions().into_iter().flat_map(|model| [1, 2].map(|inputs| scene(&noisy(1, 12, inputs), model.clone())));
    let all: Vec<Scene> =
        regressions.chain(classifiers().into_iter().map(|model| scene(&classes(1, 12), model))).collect();
    let drawn: Vec<&str> = all.iter().flat_map(show_all).collect();
    PANELS.iter().for_each(|panel| assert!(drawn.contains(&panel.name), "{}", panel.name));
}

#[test]
fn awkward_regressions_are_presentable() {
    let tables = [awkward(&noisy(2, 6, 1), true), vec![Vec::new(), noisy(3, 6, 2), noisy(3, 5, 3)]].concat();
    assert_most_draw(
        regressions().iter().flat_map(|model| tables.iter().map(|rows| scene(rows, model.clone()))).collect(),
    );
}

#[test]
fn awkward_splines_are_presentable() {
    let tables = [awkward(&noisy(2, 6, 1), true), vec![Vec::new(), noisy(1, 12, 1)]].concat();
    assert_most_draw(splines().iter().flat_map(|model| tables.iter().map(|rows| scene(rows, model.clone()))).collect());
}

#[test]
fn awkward_classifications_are_presentable() {
    let of_width = |inputs: usize| {
        noisy(4, 8, inputs).into_iter().map(|row| [&row[..inputs], &[row[inputs].signum()]].concat()).collect()
    };
    let tables = [awkward(&classes(2, 6), false), vec![Vec::new(), of_width(1), of_width(3)]].concat();
    assert_most_draw(
        classifiers().iter().flat_map(|model| tables.iter().map(|rows| scene(rows, model.clone()))).collect(),
    );
}

#[test]
fn whatever_the_controls_make_is_presentable() {
    let (mut session, mut random) = (Session::default(), random(5));
    for step in 0..200 {
        wander(&mut session, &mut random);
        if step % 5 == 0 && session.scene().data.len() <= 30 {
            show_all(session.scene());
        }
    }
}

/// Values from 10⁻¹⁵⁰ to 10¹⁵⁰, with repeated and collinear points, under any model at any setting.
fn random_scene(random: &mut Random) -> Value {
    fn one_of(all: Value, random: &mut Random) -> Value {
        all[random.below(all.as_array().unwrap().len())].clone()
    }
    fn size(random: &mut Random) -> f64 {
        10f64.powf(random.between(-1.0, 1.0) * [1.0, 1.0, 12.0, 150.0][random.below(4)])
    }
    let (inputs, classifies) = ([1, 1, 2, 3][random.below(4)], random.below(4) == 0);
    let mut rows = noisy(random.below(1000) as u32, 1 + random.below(9), inputs);
    for column in 0..=inputs {
        let (manner, factor, shift) = (random.below(6), size(random), size(random) * (random.below(3) as f64 - 1.0));
        for row in &mut rows {
            row[column] = match manner {
                _ if classifies && column == inputs => row[column].signum(),
                0 => factor * row[column].round(),
                1 if column > 0 => -2.0 * row[0],
                2 => shift + factor * row[column],
                3 => size(random) * row[column],
                _ => factor * row[column],
            };
        }
    }
    rows.extend_from_within(..random.below(3).min(rows.len()));
    let kernel = json!([
        { "kind": "linear" },
        { "kind": "gaussian", "sigma": size(random) },
        { "kind": "polynomial", "degree": 1 + random.below(4), "offset": one_of(json!([0, 1, size(random)]), random) },
    ]);
    let mut model = match random.below(4) {
        0 | 1 if classifies => json!({
            "kind": "logistic",
            "degree": random.below(4),
            "penalty": one_of(json!(["none", "ridge", "lasso", "elastic"]), random),
            "lambda": size(random),
            "intercept": one_of(json!(["free", "penalized", "none"]), random),
        }),
        _ if classifies => json!({ "kind": "svm", "kernel": one_of(kernel, random), "c": size(random) }),
        0 => {
            json!({ "kind": "kernel_ridge", "kernel": one_of(kernel, random), "lambda": size(random), "center": random.below(2) == 0 })
        }
        1 => {
            json!({ "kind": "local", "h": size(random), "degree": random.below(4), "window": one_of(json!(["gaussian", "boxcar", "tricube"]), random) })
        }
        _ => json!({
            "kind": "linear",
            "degree": random.below(if inputs == 1 { 12 } else { 3 }),
            "penalty": one_of(json!(["none", "ridge", "lasso", "elastic"]), random),
            "lambda": size(random),
            "intercept": one_of(json!(["free", "penalized", "none"]), random),
        }),
    };
    match (model["kind"].as_str(), random.below(5)) {
        (Some("linear"), 0) => {
            (model["penalty"], model["size"]) =
                (one_of(json!(["subset", "components"]), random), json!(random.below(5)))
        }
        (Some("linear" | "logistic"), 1) if inputs == 1 => {
            (model["family"], model["degree"]) = (json!("spline"), json!(random.below(4)));
            model["knots"] = one_of(json!([0, 1, 6, [rows[0][0]], [-size(random), size(random)]]), random);
        }
        (Some("linear" | "kernel_ridge"), 2) => model["noise"] = json!(size(random)),
        (Some("local"), 0..3) if inputs == 1 => model = json!({ "kind": "smoothing_spline", "lambda": size(random) }),
        _ => {}
    }
    model["scale"] = one_of(json!(["none", "none", "inputs"]), random);
    scene_json(&rows, model)
}

#[test]
fn random_extreme_scenes_are_presentable() {
    let count = std::env::var("FUZZ_SCENES").map_or(60, |text| text.parse().unwrap());
    let fails = |json: &Value| std::panic::catch_unwind(|| show_all(&read(json))).is_err();
    let failed: Vec<String> =
        (0..count).map(|seed| random_scene(&mut random(seed))).filter(fails).map(|json| json.to_string()).collect();
    assert!(failed.is_empty(), "{}", failed.join("\n"));
}

#[test]
fn a_classifier_on_inputs_of_far_apart_sizes_reads_its_own_errors_or_is_refused() {
    let logistic = json!({ "kind": "logistic", "degree": 2, "intercept": "none", "penalty": "none" });
    let svm = json!({ "kind": "svm", "c": 1e-11, "kernel": { "kind": "polynomial", "degree": 1, "offset": 0 } });
    for seed in 0..40 {
        let (mut rows, mut random) = (classes(seed, 9), random(seed));
        rows.iter_mut().for_each(|row| row[1] *= 10f64.powf(random.between(-30.0, 60.0)));
        for scene in [&logistic, &svm].map(|model| scene(&rows, model.clone())) {
            assert_reads_its_training_error(&crate::shown::fit(&scene), &scene);
        }
    }
}

#[test]
fn a_heat_map_lists_its_values_and_not_its_shades() {
    let rows = vec![vec![1.0, 0.0], vec![2.0, 1.0], vec![3.0, 0.0]];
    let model = json!({ "kind": "kernel_ridge", "kernel": { "kind": "linear" }, "lambda": 1 });
    let mut bench = TestBench::default();
    bench.settle(&Panel::enlarge(Some("gram")).applied_to(&scene(&rows, model)).unwrap());
    let table = numbers::of(&bench.scheduler.slots[1].content.plots[0].figure).remove(0);
    assert_eq!(table.rows.len(), 9);
    for row in table.rows {
        let [i, j] = [1, 2].map(|cell| row.cells[cell].parse::<usize>().unwrap());
        assert_eq!(row.cells[0], format!("k(xᵢ, xⱼ) = {}", i * j));
    }
}

#[test]
fn a_lasso_whose_lengths_overflow_is_presentable() {
    let rows = vec![
        vec![-1.48754262628665e-106, 127891557710.62982, -4.2884283690386816e119],
        vec![-3.3356230064079843e-106, -94865967123.30453, -4.2884283690386816e119],
        vec![3.292552016835207e-107, -4423667088.866469, 0.0],
    ];
    let model = json!({ "kind": "linear", "degree": 0, "intercept": "none", "penalty": "lasso", "lambda": 1e-7 });
    assert!(show_all(&scene(&rows, model)).contains(&"points"));
}

#[test]
fn a_row_is_added_among_the_others_and_not_to_a_locked_table() {
    let years = |first: f64| (0..4).map(|step| vec![first + f64::from(step), 1.0]).collect();
    for first in [2021.0, 100_001.0, 0.0] {
        let scene = scene(&years(first), json!({ "kind": "linear" }));
        let add =
            crate::shown::control(&scene, "points", "rows", "add-row").edit(fitscope_scene::control::Input::Press);
        let added = add.applied_to(&scene).unwrap().data.x().row(4)[0];
        assert!((first..=first + 3.0).contains(&added), "{added}");
    }
    let mut locked = opening();
    locked.view.brief.locked = vec![ControlId::Points];
    let content = crate::shown::content(&locked, "points", "rows");
    assert!(content.controls.is_empty() && !content.caption().contains("Type"));
}
