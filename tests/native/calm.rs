//! What keeps the screen calm: names on curves, tooltips, ghosts, closed views, and searches.

use crate::scheduler::TestBench;
use crate::shown::*;
use crate::support::*;
use fitscope_figure::{Axis, Colour, Emphasis, Figure, Layout, Mark, Primitive, Rect, compose, text_width};
use fitscope_panel::pointer::navigate;
use fitscope_panel::tooltip::Tooltip;
use fitscope_panel::{Plot, gallery, glossary, search, spoken, typeset};
use fitscope_scene::{Edit, starters};

fn layout(figure: &Figure) -> Layout {
    Layout::new(figure, [426.0, 170.0], 11.0)
}

fn texts(figure: &Figure) -> Vec<(String, [f64; 2], bool)> {
    let text = |shape| {
        let Primitive::Text { at, text, upwards, .. } = shape else { return None };
        Some((text, at, upwards))
    };
    compose(figure, &[], &layout(figure), &Emphasis::default()).into_iter().filter_map(text).collect()
}

fn sine() -> Figure {
    let xs = linear_grid(0.0, std::f64::consts::TAU, 201);
    let curve = Mark::line(&xs, &xs.iter().map(|x| x.sin()).collect::<Vec<_>>(), Colour::Fit).named("fit");
    Figure::new(Axis::linear("x", (0.0, std::f64::consts::TAU)), Axis::linear("y", (-1.0, 1.0)), vec![curve])
}

#[test]
fn each_curve_of_the_trade_off_is_named_on_the_plot_and_no_name_covers_another() {
    let content = content(&opening(), "bias-variance", "trade-off");
    let (figure, mut legend) = (&content.plots[0].figure, content.legend());
    legend.retain(|entry| entry.is_on_plot);
    assert!(legend.iter().map(|entry| &entry.name).eq(["bias²", "variance", "sum", "noise"]));
    let written = texts(figure);
    let around = |name: &String| {
        let ([x, y], half) = (written.iter().find(|own| own.0 == *name).unwrap().1, 5.5 * text_width(name));
        Rect { left: x - half, right: x + half, top: y - 5.0, bottom: y + 5.0 }
    };
    let boxes: Vec<Rect> = legend.iter().map(|entry| around(&entry.name)).collect();
    assert!(boxes.iter().all(|own| boxes.iter().filter(|other| other.overlaps(*own)).count() == 1));
}

#[test]
fn a_long_title_is_wrapped_within_the_picture() {
    let title = "median value of owner-occupied homes in thousands of dollars";
    let figure = Figure::new(Axis::linear("x", (0.0, 1.0)), Axis::linear(title, (0.0, 1.0)), Vec::new());
    let lines: Vec<_> = texts(&figure).into_iter().filter(|text| text.2).collect();
    assert_eq!(lines.iter().map(|line| line.0.as_str()).collect::<Vec<_>>().join(" "), title);
    assert!(lines.iter().all(|(text, [_, y], _)| (y - 85.0).abs() + 5.5 * text_width(text) <= 85.01));
}

#[test]
fn a_point_gives_its_values_and_residual_and_a_curve_its_height() {
    let rows = vec![vec![0.0, 0.0], vec![1.0, 3.0], vec![2.0, 0.0]];
    let mut scene = scene(&rows, json!({ "kind": "linear", "degree": 0 }));
    let read = |scene: &Scene, place| {
        let content = fit(scene);
        let (plot, layout) = (&content.plots[0], layout(&content.plots[0].figure));
        Tooltip::new(plot, &layout, layout.pixel(place), scene, content.summary.as_deref()).unwrap().spoken()
    };
    assert_eq!(read(&scene, [1.0, 3.0]), "Point 2, x₁ 1, y 3, residual 2");
    assert!(read(&scene, [0.5, 2.0]).ends_with(", fit 1"));
    scene.view.restrictions.hide_numbers = true;
    assert!(!read(&scene, [1.0, 3.0]).contains("residual") && !read(&scene, [0.5, 2.0]).contains("fit"));
}

#[test]
fn a_curve_is_read_as_it_is_drawn_on_logarithmic_axes() {
    let line = Mark::line(&[1.0, 100.0], &[1.0, 1e4], Colour::Fit).named("error");
    let plot = Plot::from(Figure::new(Axis::log("λ", (1.0, 100.0)), Axis::log("", (1.0, 1e4)), vec![line]));
    let layout = layout(&plot.figure);
    let tooltip = Tooltip::new(&plot, &layout, layout.pixel([10.0, 5.0]), &opening(), None).unwrap();
    assert_eq!(tooltip.spoken(), "λ = 10, error 100");
}

#[test]
fn a_curve_is_described_and_played_by_its_shape() {
    let figure = sine();
    let words = spoken::shapes(&figure);
    assert!(words.contains("rises to 1 at x = 1.57, then falls to −1 at x = 4.71, then rises"), "{words}");
    let pitches: Vec<f64> = spoken::pitches(&figure, &figure.curves()[0]).into_iter().flatten().collect();
    assert_close(&[pitches[0], pitches[50], pitches[149]], &[440.0, 880.0, 220.0], 1e-3);
}

#[test]
fn an_eased_figure_goes_from_the_old_to_the_new() {
    let (old, mut new) = (sine(), sine());
    assert!(!new.eases_from(&old));
    new.y = Axis::linear("y", (-3.0, 3.0));
    assert!(new.eases_from(&old));
    assert_eq!([0.0, 0.5, 1.0].map(|share| new.eased_from(&old, share).y.range().1), [1.0, 2.0, 3.0]);
}

#[test]
fn new_samples_leave_ghosts_until_the_model_changes() {
    let (mut bench, mut scene) = (TestBench::default(), opening());
    let mut lines = |scene: &Scene, name: &str| {
        bench.settle(scene);
        let marks = bench.scheduler.fit.plots[0].figure.marks.iter().filter(|mark| mark.name == name);
        marks.map(|mark| format!("{:?}", mark.geometry)).collect::<Vec<_>>()
    };
    let mut fits = Vec::new();
    for _ in 0..7 {
        fits.splice(..0, lines(&scene, "fit"));
        scene = used(&scene, &[("reseed", "")]);
    }
    assert_eq!(lines(&scene, "fits to earlier samples"), fits[..5]);
    assert!(lines(&used(&scene, &[("lambda", "1")]), "fits to earlier samples").is_empty());
}

#[test]
fn a_closed_view_stays_closed_and_another_can_take_a_slot() {
    let names = |scene: &Scene| Panel::shown(scene).iter().map(|panel| panel.name).collect::<Vec<_>>();
    let panel = |name: &str| fitscope_panel::find(name).unwrap();
    let fewer = panel("path").close().applied_to(&opening()).unwrap();
    assert_eq!(names(&fewer), ["conditioning", "bias-variance"]);
    let full = Panel::enlarge(Some("error")).then(panel("error").keep_beside()).applied_to(&fewer).unwrap();
    assert_eq!(names(&full), ["conditioning", "bias-variance", "error"]);
    assert_eq!(
        names(&panel("path").keep_beside().applied_to(&full).unwrap()),
        ["conditioning", "bias-variance", "path"]
    );
}

#[test]
fn reset_zoom_waits_for_a_zoom() {
    let is_offered = |edit: Edit| {
        let content = fit(&edit.applied_to(&opening()).unwrap());
        !content.controls.iter().find(|control| control.name == "fit-to-data").unwrap().is_locked
    };
    let plot = fit(&opening()).plots[0].clone();
    let (layout, middle) = (layout(&plot.figure), [220.0, 70.0]);
    assert!(!is_offered(plot.editor.unwrap().add(&layout, middle, false).unwrap()));
    assert!(is_offered(navigate(&layout, middle, middle, [0.9; 2])));
    assert!(!is_offered(navigate(&layout, middle, middle, [0.9; 2]).then(Edit::frame(None))));
}

#[test]
fn the_standardised_equation_is_in_coefficients() {
    let scene = scene(&noisy(1, 20, 1), json!({ "kind": "linear", "degree": 1, "scale": "features" }));
    assert!(!equation(&fit(&scene)).contains('z'));
    assert!(equation(&content(&scene, "coefficients", "sizes")).ends_with("z(x₁)"));
}

#[test]
fn an_equation_is_set_with_real_powers_and_its_names_stay_text() {
    let set = typeset::mathml("2×10⁻³¹\u{2009}x₁² <b>");
    assert!(set.contains("<msup><mn>10</mn><mn>−31</mn></msup>"), "{set}");
    assert!(set.contains("<msup><msub><mi>x</mi><mn>1</mn></msub><mn>2</mn></msup>") && !set.contains("<b>"), "{set}");
}

#[test]
fn a_search_puts_titles_first_and_knows_the_books_words() {
    let cards = gallery::cards(&opening(), &[starters::classification()]);
    assert_eq!(cards.iter().filter_map(gallery::Card::weekly).count(), 12);
    for (query, name) in
        [("ROC", "roc"), ("spline", "features"), ("outlier", "residuals"), ("standard errors", "coefficients")]
    {
        assert_eq!(cards[search::best_first(cards.iter().map(|card| card.rank(query)))[0]].panel.name, name, "{query}");
    }
    let entries = [
        ("Residuals", "residual"),
        ("Knots", "knot"),
        ("cross validation", "cross-validation"),
        ("bias-variance", "bias–variance trade-off"),
        ("R2", "R²"),
        ("regularize", "penalty"),
    ];
    for (query, title) in entries {
        assert_eq!(glossary::ENTRIES[glossary::found(query)[0]].names[0], title);
    }
}

#[test]
fn a_term_is_underlined_once_and_never_within_a_number() {
    let mut seen = Vec::new();
    let first = glossary::marked_sentence("The variance is 1.4×10⁻¹¹.", &mut seen);
    assert!(first.matches("<dfn").count() == 1 && first.contains("1.4×10⁻¹¹"), "{first}");
    assert!(!glossary::marked_sentence("So the variance is small.", &mut seen).contains("<dfn"));
}
