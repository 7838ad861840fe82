//! The posterior and the evidence against dense Gaussian algebra, and the bootstrap against its own theory.

use crate::shown::*;
use crate::support::*;
use fitscope_analysis::bootstrap::Bootstrap;
use fitscope_analysis::posterior::{DrawPosterior, PosteriorSpread, WeighEvidence};
use fitscope_figure::Geometry;
use fitscope_numeric::stats::{deviation, mean_square};
use fitscope_scene::control::{Control, Input, Widget};
use nalgebra::{DMatrix, DVector};

const AT: [f64; 3] = [-1.4, 0.1, 0.7];
const LAMBDA: f64 = 0.3;

type Covariance = fn(f64, f64) -> f64;

/// Each model with the kernel of its prior.
fn priors() -> Vec<(Value, Covariance)> {
    let kernel = |kernel: Value| json!({ "kind": "kernel_ridge", "kernel": kernel, "lambda": LAMBDA });
    vec![
        (kernel(json!({ "kind": "gaussian", "sigma": 0.5 })), |u, v| (-2.0 * (u - v) * (u - v)).exp()),
        (kernel(json!({ "kind": "polynomial", "degree": 3 })), |u, v| (u * v + 1.0).powi(3)),
        (
            json!({ "kind": "linear", "degree": 8, "penalty": "ridge", "lambda": LAMBDA, "intercept": "penalized" }),
            |u, v| (0..=8).map(|k| (u * v).powi(k)).sum(),
        ),
    ]
}

#[test]
fn the_spread_and_the_evidence_are_those_of_a_gaussian_process() {
    for (count, (model, kernel)) in
        [3, 14].into_iter().flat_map(|count| priors().into_iter().map(move |prior| (count, prior)))
    {
        let scene = scene(&noisy(1, count, 1), model);
        let (xs, y) = (scene.data.x().values(), DVector::from_column_slice(scene.data.y()));
        let covariance = DMatrix::from_fn(count, count, |i, j| kernel(xs[i], xs[j]) / LAMBDA + f64::from(i == j));
        let inverse = covariance.clone().try_inverse().unwrap();
        let spread = AT.map(|x| {
            let cross = DVector::from_fn(count, |i, _| kernel(xs[i], x) / LAMBDA);
            (kernel(x, x) / LAMBDA - cross.dot(&(&inverse * &cross))).sqrt()
        });
        assert_close(&ask(PosteriorSpread(Points::on_line(AT.into())), &scene), &spread, 1e-9);
        let log = |noise: f64| {
            let scaled = noise * noise * std::f64::consts::TAU * &covariance;
            -0.5 * (scaled.determinant().ln() + y.dot(&(&inverse * &y)) / (noise * noise))
        };
        let evidence = ask(WeighEvidence, &scene);
        assert_close(&[evidence.log(0.4)], &[log(0.4)], 1e-10);
        assert!([0.99, 1.01].iter().all(|share| log(share * evidence.best_noise()) < log(evidence.best_noise())));
    }
}

#[test]
fn drawn_curves_have_the_posteriors_spread() {
    for (model, _) in priors() {
        let (scene, at) = (scene(&noisy(1, 5, 1), model), Points::on_line(AT.into()));
        let drawn: Rows =
            (0..120).flat_map(|seed| ask(DrawPosterior { seed, at: at.clone() }, &scene).to_vec()).collect();
        for (place, expected) in ask(PosteriorSpread(at), &scene).iter().enumerate() {
            let values: Vec<f64> = drawn.iter().map(|curve| curve[place]).collect();
            assert_close(&[mean_square(&values).sqrt()], &[*expected], 0.08);
        }
    }
}

#[test]
fn the_bands_on_the_fit_are_those_of_the_curve_and_of_a_new_point() {
    let mut model = priors().remove(0).0;
    model["noise"] = json!(0.2);
    let scene = scene(&noisy(1, 9, 1), model);
    let shown = content(&scene, "uncertainty", "band");
    assert_says(&shown, "Gaussian process");
    for (mark, own) in shown.overlay.iter().zip([1.0, 0.0]) {
        let Geometry::Area(outline) = &mark.geometry else { panic!("{mark:?}") };
        let [x, low] = outline[40];
        let spread = ask(PosteriorSpread(Points::on_line(vec![x])), &scene)[0];
        assert_close(&[predict(&scene, &[x])[0] - low], &[1.96 * 0.2 * spread.hypot(own)], 1e-4);
    }
}

#[test]
fn the_button_goes_to_the_highest_evidence() {
    let scene = used(&opening(), &[("lambda", "10")]);
    let button = content(&scene, "uncertainty", "evidence")
        .controls
        .iter()
        .find(|control| control.name == "choose-evidence")
        .cloned();
    let chosen = button.unwrap().edit(Input::Press).applied_to(&scene).unwrap();
    let noise = scene.truth.as_ref().unwrap().noise;
    let at = |factor: f64| {
        let lambda = factor * chosen.model.get(Parameter::Lambda).unwrap();
        ask(WeighEvidence, &crate::reference::at(&scene, Parameter::Lambda, lambda)).log(noise)
    };
    assert!([1e-4, 0.2, 5.0, 1e4].into_iter().all(|factor| at(factor) < at(1.0)));
}

#[test]
fn the_bootstrap_band_of_a_mean_is_about_two_standard_errors() {
    let scene = scene(&noisy(1, 100, 1), json!({ "kind": "linear", "degree": 0 }));
    let band = ask(Bootstrap { seed: 1, at: Points::on_line(vec![0.0]) }, &scene);
    assert_close(&[band.edges[1][0] - band.edges[0][0]], &[2.0 * 1.96 * deviation(scene.data.y()) / 10.0], 0.2);
    let lasso = crate::support::scene(
        &noisy(1, 100, 1),
        json!({ "kind": "linear", "degree": 1, "penalty": "lasso", "lambda": 1 }),
    );
    assert_says(&content(&lasso, "uncertainty", "band"), "201 bootstrap fits");
}

#[test]
fn with_no_noise_given_every_panel_assumes_the_one_with_the_highest_evidence() {
    let scene = scene(&noisy(3, 30, 1), json!({ "kind": "linear", "degree": 3, "penalty": "ridge", "lambda": LAMBDA }));
    let best = fitscope_numeric::digits::round_to(ask(WeighEvidence, &scene).best_noise(), 2);
    for (panel, tab) in [("uncertainty", "band"), ("priors", "product"), ("priors", "posterior")] {
        let slider = control(&scene, panel, tab, "likelihood-sigma");
        assert!(matches!(slider.widget, Widget::Slider { value, .. } if value == best), "{panel} {tab}");
    }
    let width = control(&scene, "priors", "product", "prior-width");
    let narrowed = width.edit(Input::Number(best / 3.0)).applied_to(&scene).unwrap();
    assert_eq!((narrowed.given_noise(), narrowed.model.get(Parameter::Lambda)), (Some(best), Some(9.0)));
}

#[test]
fn the_priors_sliders_keep_an_edit_made_since_they_were_drawn() {
    let [sigma, tau] = ["likelihood-sigma", "prior-width"].map(|name| control(&opening(), "priors", "product", name));
    let moved =
        |scene: Scene, (slider, value): (&Control, f64)| slider.edit(Input::Number(value)).applied_to(&scene).unwrap();
    for steps in [[(&sigma, 0.6), (&tau, 0.2)], [(&tau, 0.2), (&sigma, 0.6)]] {
        let scene = steps.into_iter().fold(opening(), moved);
        assert_eq!(scene.given_noise(), Some(0.6));
        assert_close(&[scene.model.get(Parameter::Lambda).unwrap()], &[9.0], 1e-3);
    }
}
