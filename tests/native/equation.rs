//! The equation is the curve, and a formula means what it says.

use crate::shown::*;
use crate::support::*;
use fitscope_export::equation as copied;
use fitscope_numeric::formula::{Formula, Notation};
use fitscope_numeric::stats::extent;
use fitscope_results::Results;

fn copy(scene: &Scene, notation: Notation) -> String {
    copied::text(&Results::default().runner(f64::INFINITY), scene, notation).unwrap()
}

fn shown(scene: &Scene) -> String {
    equation(&fit(scene)).split_once(" = ").unwrap().1.into()
}

/// The sum of the terms, each read by the parser of typed formulas, whose length is limited.
fn evaluate(terms: &[String], scene: &Scene) -> Vec<f64> {
    let parse =
        |text: &String| Formula::parse(text, scene.data.inputs()).unwrap_or_else(|error| panic!("{error:?} in {text}"));
    let terms: Vec<Formula> = terms.iter().map(parse).collect();
    scene.data.x().map(&|row| terms.iter().map(|term| term.evaluate(row)).sum())
}

fn outer_terms(text: &str) -> Vec<String> {
    let (mut terms, mut depth) = (vec![String::new()], 0);
    for word in text.split(' ') {
        terms.extend((depth == 0 && ["+", "-"].contains(&word)).then(String::new));
        depth += word.matches('(').count() as i32 - word.matches(')').count() as i32;
        *terms.last_mut().unwrap() += &format!("{word} ");
    }
    terms
}

#[track_caller]
fn assert_is_the_curve(scene: &Scene) {
    let fitted = predict(scene, scene.data.x().values());
    let (low, high) = extent(&fitted).unwrap();
    let miss = |terms: &[String]| largest(&difference(&evaluate(terms, scene), &fitted)) / (high - low);
    let exact = copy(scene, Notation::Ascii);
    assert!(
        exact.is_ascii() && miss(&outer_terms(&exact)) < 1e-6,
        "{} for {:?}: {exact}",
        miss(&outer_terms(&exact)),
        scene.model
    );
    let on_screen: Vec<String> =
        fit(scene).equations[0][1..].iter().map(|term| term.text.replace('\u{2009}', "*")).collect();
    assert!(miss(&on_screen) < 0.01, "{} for {:?}: {on_screen:?}", miss(&on_screen), scene.model);
}

fn moved(rows: Rows, start: f64, span: f64) -> Rows {
    let inputs = rows[0].len() - 1;
    rows.into_iter()
        .map(|row| {
            row.iter().enumerate().map(|(j, &value)| if j < inputs { start + span * value } else { value }).collect()
        })
        .collect()
}

#[test]
fn the_equation_gives_the_fit_wherever_the_inputs_lie() {
    for (seed, (start, span)) in (1..).zip([(0.0, 1.0), (0.5, 0.5), (2020.0, 6.0), (1.7e9, 3600.0), (-3e-4, 1e-5)]) {
        for (inputs, degree, count) in [
            (1, 1, 12),
            (1, 3, 12),
            (1, 9, 12),
            (1, if (0.1..100.0).contains(&span) { 24 } else { 14 }, 26),
            (2, 3, 30),
        ] {
            for scale in ["none", "inputs", "features"] {
                let rows = moved(noisy(seed, count, inputs), start, span);
                assert_is_the_curve(&scene(&rows, json!({ "kind": "linear", "degree": degree, "scale": scale })));
            }
        }
        let rows = moved(noisy(seed, 20, 1), start, span);
        for (penalty, intercept) in [("ridge", "free"), ("lasso", "free"), ("ridge", "none"), ("lasso", "penalized")] {
            let model = json!({ "kind": "linear", "degree": 5, "penalty": penalty, "lambda": 0.05, "intercept": intercept, "scale": "inputs" });
            assert_is_the_curve(&scene(&rows, model));
        }
        let typed = json!({ "kind": "linear", "features": ["x1^2", "sin(2*x1)", "-x1^3", "x1 > 0.1", "1/(x1 + 5)"], "scale": "inputs" });
        assert_is_the_curve(&scene(&rows, typed));
        assert_is_the_curve(&scene(
            &moved(classes(seed, 20), start, span),
            json!({ "kind": "svm", "c": 1, "degree": 2, "scale": "inputs" }),
        ));
    }
}

#[test]
fn years_are_written_about_a_centre() {
    let scene = used(&open("year,y\n2020,1\n2021,2.3\n2022,3.5\n2023,4.7\n"), &[("penalty", "none")]);
    assert_eq!(shown(&scene).replace("2.87", "2.88"), "2.88 + 1.23(year − 2021.5)");
    assert!(copy(&scene, Notation::Latex).ends_with(" + 1.23\\,\\left(\\text{year} - 2021.5\\right)"));
    assert!(
        copy(&scene, Notation::Spreadsheet).starts_with("=-2483.57")
            && copy(&scene, Notation::Spreadsheet).ends_with("*A2")
    );
}

#[test]
fn terms_have_their_brackets() {
    let text = "x,sex,y\n1,f,1\n2,m,5\n3,f,3\n4,m,7\n5,f,5.5\n6,m,9\n";
    assert!(shown(&open(text)).ends_with("(sex = m)"));
    let squared = shown(&used(&open(text), &[("degree", "2"), ("scale", "none")]));
    assert!(squared.ends_with("(sex = m)²") && squared.contains("x·(sex = m)"), "{squared}");
    assert!(shown(&scene(&noisy(1, 9, 1), json!({ "kind": "linear", "features": ["x1 > 0"] }))).ends_with("(x1 > 0)"));
    assert!(copy(&open(text), Notation::Ascii).ends_with("*x2"));
    assert_eq!(copied::key(&open(text), Notation::Ascii), "In it, x2 is sex = m.");
}

#[test]
fn formulas_are_written_so_that_every_language_reads_them_alike() {
    let cases = [
        ("-x^2", "(-(x^2))", "(-(A2^2))"),
        ("2^x^2", "2^(x^2)", "2^(A2^2)"),
        ("x⁻¹", "x^(-1)", "A2^(-1)"),
        ("1/(2x)", "1/(2*x)", "1/(2*A2)"),
        ("ln(x - (1 - x))", "log(x - (1 - x))", "LN(A2 - (1 - A2))"),
        ("x ≠ 1 and x < 2", "((x != 1) and (x < 2))", "IF(AND(IF(A2 <> 1, 1, 0), IF(A2 < 2, 1, 0)), 1, 0)"),
        ("legendre(3, x)", "legendre(3, x)", "(2.5*A2^2 - 1.5)*A2"),
    ];
    for (typed, ascii, spreadsheet) in cases {
        let formula = Formula::parse(typed, &["x".into()]).unwrap();
        assert_eq!(formula.as_factor(Notation::Ascii, &["x".into()]), ascii);
        assert_eq!(formula.as_factor(Notation::Spreadsheet, &["A2".into()]), spreadsheet);
    }
}

#[test]
fn a_name_stays_text_in_latex() {
    assert!(
        copy(&open("a}\\input{b,y%\n1,2\n2,5\n4,6\n"), Notation::Latex)
            .contains("\\text{a\\}\\textbackslash{}input\\{b}")
    );
}

#[test]
fn a_constant_target_gives_a_constant() {
    let scene = open("day,y\n2024-01-01,3.3\n2024-01-02,3.3\n2024-01-05,3.3\n2024-01-09,3.3\n");
    assert_eq!(shown(&scene), "3.3");
    let path = content(&scene, "path", "path");
    assert_says(&path, "zero, at every λ");
    let slopes = ask(fitscope_analysis::path::ComputePath(scene.sweep(Parameter::Lambda, 20)), &scene);
    assert!(slopes.coefficients.iter().all(|coefficients| coefficients[1] == 0.0));
}

#[test]
fn a_typed_formula_is_in_the_users_own_units() {
    let doses = open("dose,y\n1,2\n2,3.4\n4,4.8\n8,6.2\n16,7.5\n");
    let typed = used(&doses, &[("family", "formulas")]);
    assert!(typed.rescaling_since(&doses).is_some_and(|remark| remark.contains("your own units")));
    assert!(ask(Summarise, &used(&typed, &[("add-log", "")])).training_error() < 1e-3);

    let falling = open("t,y\n1,5\n2,20\n3,45\n4,80\n5,125\n");
    assert_eq!(shown(&used(&falling, &[("penalty", "none"), ("family", "formulas"), ("features", "t^2")])), "5t²");

    let line = used(&open("x,y\n1,2\n2,4\n3,6\n4,8.2\n"), &[("penalty", "none")]);
    let through_origin = used(&line, &[("intercept", "none")]);
    assert!(shown(&through_origin) == "2.03x" && through_origin.rescaling_since(&line).is_some());
    assert_eq!(used(&line, &[("scale", "none")]).rescaling_since(&line), None);
}

#[test]
fn a_saved_scene_keeps_its_scaling() {
    let rows = (1..=5).map(|t| vec![f64::from(t), f64::from(5 * t * t)]).collect();
    let saved = scene(&rows, json!({ "kind": "linear", "features": ["x1^2"], "scale": "inputs" }));
    assert_close(&ask(Summarise, &saved).coefficients().unwrap().values, &[45.0, 10.0], 1e-12);
}
