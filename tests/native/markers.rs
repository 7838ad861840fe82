//! A view agrees with the fit: the curve at a marker is the fit's own number, and a named minimum is the least plotted.

use crate::claims::{classifier, near, regression, rounding};
use crate::reference::*;
use crate::shown::*;
use crate::support::*;
use fitscope_analysis::bias_variance::ResampleFits;
use fitscope_analysis::eigenvalues::Decompose;
use fitscope_analysis::left_out::LeaveOneOut;
use fitscope_analysis::posterior::WeighEvidence;
use fitscope_analysis::validation::ScoreModel;
use fitscope_figure::{Figure, Geometry, Mark, Tag, Xy};
use fitscope_model::condition;
use fitscope_panel::DragMode;
use fitscope_scene::{Edit, starters};
use std::collections::BTreeSet;

/// The scene's own value of what a line shows, from no sweep.
fn own_number(scene: &Scene, mark: &Mark) -> Option<f64> {
    let summary = try_ask(Summarise, scene).ok()?;
    let scored = |folds: usize| try_ask(ScoreModel(scene.scoring(folds)), scene).ok();
    let parts =
        || try_ask(ResampleFits(scene.resamples()), scene).ok().map(|fits| (fits.parts.best().averages(), fits.noise));
    let kappa = |has_lambda: bool| {
        let (matrix, lambda) = scene.model.matrix()?;
        Some(condition(&ask_about(Decompose, &matrix, scene).ok()?.values, if has_lambda { lambda } else { 0.0 }))
    };
    match (mark.name.as_str(), mark.tag) {
        (_, Some(Tag::Coefficient(j))) => Some(summary.coefficients().ok()?.values[j]),
        (_, Some(Tag::Row(row))) => Some(summary.dual().ok()?[row]),
        ("training" | "training error", _) => Some(summary.training_error()),
        ("leave-one-out", _) => Some(*ask(LeaveOneOut, scene)),
        ("test points" | "test error", _) => Some(summary.test_error),
        ("true test" | "true test error", _) => Some(scored(0)?.against_truth),
        ("bias²", _) => Some(parts()?.0[0].max(0.0)),
        ("variance", _) => Some(parts()?.0[1]),
        ("sum", _) => parts().map(|([bias, variance], noise)| bias.max(0.0) + variance + noise * noise),
        ("log evidence", _) => Some(try_ask(WeighEvidence, scene).ok()?.log(scene.given_noise()?)),
        ("RSS", _) => Some(summary.regression().ok()?.rss),
        ("‖w‖", _) => Some(summary.margin().ok()?.norm),
        ("AᵀA" | "B-splines", _) => kappa(false),
        ("+ λI", _) => kappa(true),
        (name, _) => Some(scored(name.split_once("-fold")?.0.parse().ok()?)?.folded),
    }
}

fn path_of(mark: &Mark) -> Option<&[Xy]> {
    if let Geometry::Line(path) = &mark.geometry { Some(path) } else { None }
}

/// The name of the line that a claim is about, the setting that it names, and whether it is a maximum.
#[expect(clippy::wildcard_enum_match_arm, reason = "most claims name no extreme")]
fn named_extreme(claim: &Claim) -> Option<(String, f64, bool)> {
    let found = match *claim {
        Claim::LeastExpectedError(_, value) => ("sum".into(), value, false),
        Claim::LeastFoldedError { folds, least: value, .. } | Claim::Minimum(Minimum::Rate { folds, value, .. }) => {
            (format!("{folds}-fold"), value, false)
        }
        Claim::Minimum(Minimum::Folded { folds, value, .. }) => (format!("{folds}-fold error"), value, false),
        Claim::Minimum(Minimum::Error { criterion, value, .. }) => (criterion.name(), value, false),
        Claim::Minimum(Minimum::ExpectedRate { value, .. }) => ("expected test error".into(), value, false),
        Claim::Minimum(Minimum::HighestEvidence { value, .. }) => ("log evidence".into(), value, true),
        _ => return None,
    };
    Some(found)
}

/// Where the parameter's marker stands, if the figure has one.
fn marker(content: &PanelContent, figure: &Figure) -> Option<f64> {
    let plot = content.plots.iter().find(|plot| std::ptr::eq(&plot.figure, figure))?;
    let handle = plot.handles.iter().find(|handle| handle.mode == DragMode::Along && handle.name == figure.x.title)?;
    Some(handle.at[0])
}

/// Returns the panels that marked a parameter.
fn check(scene: &Scene, faults: &mut Vec<String>) -> BTreeSet<&'static str> {
    let mut marked = BTreeSet::new();
    for panel in Panel::offered(scene) {
        for (tab, content) in tabs(scene, panel.name) {
            let mut fault = |what: String| faults.push(format!("{}/{tab}: {what}, for {:?}", panel.name, scene.model));
            for figure in content.plots.iter().map(|plot| &plot.figure) {
                let Some(at) = marker(&content, figure) else { continue };
                marked.insert(panel.name);
                let height = |path: &[Xy], x: f64| path.iter().find(|place| place[0] == x).map(|place| place[1]);
                for (mark, path) in figure.marks.iter().filter_map(|mark| Some((mark, path_of(mark)?))) {
                    // The three bases are other models.
                    let Some(own) = own_number(scene, mark).filter(|own| own.is_finite() && tab != "bases") else {
                        continue;
                    };
                    let size =
                        largest(&path.iter().map(|place| place[1]).filter(|y| y.is_finite()).collect::<Vec<_>>());
                    let is_left_out = content.claims.iter().any(|claim| matches!(claim, Claim::NoSumHere(..)))
                        || mark.name.starts_with("true test");
                    let room = if mark.tag.is_some() { 1e-9 * size } else { scene.data.len() as f64 * rounding(scene) };
                    match height(path, at) {
                        Some(drawn)
                            if near(drawn, own, 1e-5)
                                || (drawn - own).abs() <= room
                                || drawn.is_nan() && is_left_out => {}
                        drawn => fault(format!("“{}” reads {drawn:?} at {at}, where the fit has {own}", mark.name)),
                    }
                }
                for (name, value, is_highest) in content.claims.iter().filter_map(named_extreme) {
                    let Some(path) = figure.marks.iter().find(|mark| mark.name == name).and_then(path_of) else {
                        continue;
                    };
                    let (sign, place) =
                        (if is_highest { -1.0 } else { 1.0 }, if value == 0.0 { path[0][0] } else { value });
                    let named = height(path, place).unwrap_or(f64::NAN);
                    let room = if is_highest { 1e-9 } else { rounding(scene) };
                    if named.is_nan() || path.iter().any(|other| sign * other[1] < sign * named - room) {
                        fault(format!("“{name}” is not at its best at {value}"));
                    }
                }
            }
        }
    }
    marked
}

fn special_scenes() -> Vec<Scene> {
    let spline = used(&opening(), &[("family", "spline")]);
    let dragged = Edit::knots(&[-0.9, -0.8, 0.85]).applied_to(&spline).unwrap();
    let mut held_out = used(&opening(), &[("lambda", "0.0123")]);
    held_out.hold_out(0.27, fitscope_scene::Sampling::Stratified);
    vec![
        used(&dragged, &[("penalty", "none")]),
        Edit::setting(fitscope_scene::edit::SWEPT_PARAMETER, Parameter::Knots).applied_to(&dragged).unwrap(),
        used(&starters::room(), &[("window", "boxcar"), ("h", "0.4")]),
        used(&opening(), &[("lambda", "0")]),
        used(&opening(), &[("penalty", "subset"), ("size", "7"), ("degree", "4")]),
        used(&opening(), &[("penalty", "elastic"), ("degree", "4"), ("lambda", "0.0371")]),
        used(&built_in("nile"), &[("model", "linear"), ("lambda", "3.3")]),
        held_out,
    ]
}

#[test]
fn the_curve_at_a_marker_is_the_fit_s_own_and_a_named_minimum_is_the_least_plotted() {
    let count = std::env::var("FUZZ_SCENES").map_or(16, |count| count.parse().unwrap());
    let scenes = special_scenes().into_iter().chain((100..100 + count).map(regression)).chain([3, 16].map(classifier));
    let (mut faults, mut marked) = (Vec::new(), BTreeSet::new());
    for mut scene in scenes {
        scene.resampling.datasets = 3;
        marked.extend(check(&scene, &mut faults));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    let expected = [
        "against-c",
        "bias-variance",
        "conditioning",
        "descent",
        "error",
        "inversion",
        "path",
        "subsets",
        "train-test",
        "uncertainty",
    ];
    assert_eq!(marked, expected.into());
}

#[test]
fn a_size_past_the_number_of_features_is_labelled_as_that_number() {
    let scene = used(&opening(), &[("penalty", "subset"), ("size", "7"), ("degree", "4")]);
    assert!(content(&scene, "subsets", "rss").plots[0].figure.marks.iter().any(|mark| mark.label == "size 4"));
}

#[test]
fn advice_never_leads_to_a_singular_fit() {
    let mut advised = 0;
    for seed in 0..40 {
        let rows: Rows = noisy(seed, 8, 1).into_iter().map(|row| vec![row[0], (4.0 * row[0]).sin()]).collect();
        let scene = scene(&rows, json!({ "kind": "linear", "degree": 1 }));
        for claim in &fit(&scene).claims {
            if let Claim::Advised(advice, _) = claim {
                advised += 1;
                assert!(ask(Summarise, &at(&scene, advice.parameter, advice.value)).is_unique(), "seed {seed}");
            }
        }
    }
    assert!(advised > 10);
}
