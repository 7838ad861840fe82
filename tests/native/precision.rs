//! A fit knows its own error: with more features than rows, on inputs of any size, it is right or it is refused.

use crate::claims::one_of;
use crate::shown::*;
use crate::support::*;
use fitscope_analysis::posterior::{DrawPosterior, PosteriorSpread, WeighEvidence};
use fitscope_model::features::monomials;
use fitscope_numeric::real::Real;
use fitscope_numeric::wide::Wide;

/// By elimination. The matrix is positive definite.
fn solve(mut matrix: Vec<Vec<Wide>>, mut right: Vec<Wide>) -> Vec<Wide> {
    for k in 0..right.len() {
        for i in k + 1..right.len() {
            let share = matrix[i][k] / matrix[k][k];
            matrix[i] = matrix[i].iter().zip(&matrix[k]).map(|(&own, &pivot)| own - share * pivot).collect();
            right[i] = right[i] - share * right[k];
        }
    }
    for k in (0..right.len()).rev() {
        right[k] = (right[k] - dot(&matrix[k][k + 1..], &right[k + 1..])) / matrix[k][k];
    }
    right
}

/// The prediction and the posterior deviation, by the dual as it is written, in 260 digits.
fn by_the_dual(scene: &Scene, place: &[f64]) -> [f64; 2] {
    let (data, degree) = (&scene.data, scene.model.get(Parameter::Degree).unwrap() as usize);
    let (lambda, is_kernel) = (Wide::of(scene.model.get(Parameter::Lambda).unwrap()), scene.model.kernel().is_some());
    let (n, terms) = (Wide::of(data.len() as f64), monomials(data.dimension(), degree));
    let average = |values: Vec<Wide>| values.into_iter().fold(Wide::ZERO, |sum, value| sum + value) / n;
    let means: Vec<Wide> =
        terms.iter().map(|term| average(data.x().rows().map(|x| term.evaluate(x)).collect())).collect();
    let centred =
        |x: &[f64]| terms.iter().zip(&means).map(|(term, &mean)| term.evaluate::<Wide>(x) - mean).collect::<Vec<_>>();
    let widened = |x: &[f64]| x.iter().map(|&value| Wide::of(value)).collect::<Vec<_>>();
    let kernel = |u: &[f64], v: &[f64]| match is_kernel {
        true => (dot(&widened(u), &widened(v)) + Wide::ONE).power(degree),
        false => dot(&centred(u), &centred(v)),
    };
    let column = |v: &[f64]| data.x().rows().map(|u| kernel(u, v)).collect::<Vec<_>>();
    let mut gram: Vec<Vec<Wide>> = data.x().rows().map(column).collect();
    (0..data.len()).for_each(|i| gram[i][i] += lambda);
    let (level, of_intercept) =
        if is_kernel { (Wide::ZERO, Wide::ZERO) } else { (average(widened(data.y())), Wide::ONE / n) };
    let weights = solve(gram, column(place));
    let targets: Vec<Wide> = data.y().iter().map(|&y| Wide::of(y) - level).collect();
    let variance = (kernel(place, place) - dot(&weights, &column(place))) / lambda + of_intercept;
    [(level + dot(&weights, &targets)).double(), variance.root().double()]
}

/// Years, money or timestamps, with the highest degree that the dual's 260 digits can check.
fn awkward(seed: u32) -> Scene {
    let mut random = random(seed);
    let (year, money, stamp, small) = ((2010.0, 1.0), (1.5e13, 7e11), (1.7e9, 86400.0), (1e-9, 1e-9));
    let choices: [(&[(f64, f64)], usize); 7] = [
        (&[year], 20),
        (&[money], 7),
        (&[stamp], 9),
        (&[year, money], 5),
        (&[stamp, year], 6),
        (&[year, small], 5),
        (&[year, money, stamp], 3),
    ];
    let (columns, most) = one_of(&mut random, &choices);
    let degree = most - random.below(3).min(most - 2);
    let count = 2 + random.below(monomials(columns.len(), degree).len().min(12) - 1);
    let row = |row: usize| {
        let mut input =
            |&(start, step): &(f64, f64)| start + step * (row as f64 + (4.0 * random.between(0.0, 0.9)).floor() / 4.0);
        let inputs: Vec<f64> = columns.iter().map(&mut input).collect();
        [inputs, vec![9.0 - 0.6 * row as f64 + random.normal()]].concat()
    };
    let rows: Rows = (0..count).map(row).collect();
    let lambda = one_of(&mut random, &[1e-6, 1.0, 1e4]);
    let ridge = json!({ "kind": "linear", "degree": degree, "penalty": "ridge", "lambda": lambda });
    let kernel =
        json!({ "kind": "kernel_ridge", "kernel": { "kind": "polynomial", "degree": degree }, "lambda": lambda });
    scene(&rows, if seed.is_multiple_of(3) { kernel } else { ridge })
}

#[test]
fn with_more_features_than_rows_a_fit_is_right_or_refused() {
    let count = std::env::var("FUZZ_SCENES").map_or(60, |count| count.parse().unwrap());
    let mut refused = 0;
    for seed in 0..count {
        let scene = awkward(seed);
        let (first, last) = (scene.data.x().row(0), scene.data.x().row(1));
        let between: Vec<f64> = first.iter().zip(last).map(|(a, b)| 0.5 * (a + b)).collect();
        for place in [last, &between] {
            let at = Points::new(place.len(), place.to_vec());
            let (Ok(value), Ok(spread)) = (try_ask(Predict(at.clone()), &scene), try_ask(PosteriorSpread(at), &scene))
            else {
                refused += 1;
                continue;
            };
            let [mean, deviation] = by_the_dual(&scene, place);
            let is_right =
                (value[0] - mean).abs() <= 1e-6 * mean.abs().max(1.0) && (spread[0] / deviation - 1.0).abs() <= 1e-6;
            assert!(is_right, "seed {seed}: {value:?} ± {spread:?} for {mean} ± {deviation}");
        }
    }
    assert!(refused * 10 <= count, "{refused} were refused");
}

fn unemployment(with_money: bool) -> Rows {
    let money = [15.0, 15.71, 16.44, 17.12, 17.82, 18.54, 19.21, 19.9, 20.61, 21.34]
        .map(|trillions| (trillions * 100.0_f64).round() * 1e10);
    let rates = [9.6, 8.9, 8.1, 7.4, 6.2, 5.3, 4.9, 4.4, 3.9, 3.7];
    let row = |k: usize| {
        [Some(2010.0 + k as f64), with_money.then_some(money[k]), Some(rates[k])].into_iter().flatten().collect()
    };
    (0..10).map(row).collect()
}

#[test]
fn the_band_on_years_is_within_the_noise_at_the_rows() {
    let scene = scene(&unemployment(false), json!({ "kind": "linear", "degree": 12, "penalty": "ridge", "lambda": 1 }));
    let rows = scene.data.x().clone();
    assert!(ask(PosteriorSpread(rows.clone()), &scene).iter().all(|&spread| spread <= 1.0));
    assert!(largest(&ask(DrawPosterior { seed: 1, at: rows }, &scene).concat()) < 5.0);
    assert_close(&[0.3 * ask(PosteriorSpread(Points::on_line(vec![2013.5])), &scene)[0]], &[0.2095960118944005], 1e-9);
}

#[test]
fn years_and_money_give_the_right_value_between_rows() {
    let scene = scene(&unemployment(true), json!({ "kind": "linear", "degree": 4, "penalty": "ridge", "lambda": 1 }));
    assert_close(&predict(&scene, &[2013.5, 1.747e13]), &[6.786796905087596], 1e-9);
}

#[test]
fn a_fit_too_large_for_more_digits_says_so() {
    let row =
        |(k, row): (usize, &Vec<f64>)| vec![2000.0 + k as f64, 1e13 * (2.0 + row[0]), 1e9 * (2.0 + row[1]), row[2]];
    let rows = noisy(1, 100, 2).iter().enumerate().map(row).collect();
    let scene = scene(&rows, json!({ "kind": "linear", "degree": 7, "penalty": "ridge", "lambda": 1 }));
    assert_eq!(try_ask(Summarise, &scene).err(), Some(Code::NotConverged));
}

#[test]
fn the_evidence_of_a_fit_that_can_interpolate_has_a_finite_peak() {
    let scene = Scene {
        data: scene(&noisy(4, 8, 1), json!({ "kind": "linear" })).data,
        truth: None,
        generator: None,
        ..opening()
    };
    let at_best_noise = |lambda: f64| {
        let evidence = ask(WeighEvidence, &crate::reference::at(&scene, Parameter::Lambda, lambda));
        evidence.log(evidence.best_noise())
    };
    assert!((at_best_noise(1e-20) - at_best_noise(1e-30)).abs() < 1e-3);
    assert_omits(&content(&scene, "uncertainty", "evidence"), "highest near λ = 10⁻¹⁰");
}
