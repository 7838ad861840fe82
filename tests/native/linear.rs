use crate::support::*;
use fitscope_analysis::eigenvalues::Decompose;
use fitscope_analysis::inversion::Invert;
use fitscope_analysis::landscape::ProfileObjective;
use fitscope_analysis::posterior::PosteriorSpread;
use fitscope_analysis::validation::{Scoring, Validate, choices};
use fitscope_model::Sweep;
use fitscope_numeric::qr::Qr;
use fitscope_numeric::svd::Svd;
use nalgebra::{DMatrix, DVector};

fn ridge(degree: i32, lambda: f64, intercept: &str) -> Value {
    json!({ "kind": "linear", "degree": degree, "penalty": "ridge", "lambda": lambda, "intercept": intercept })
}

#[test]
fn ridge_has_zero_gradient() {
    for seed in 0..60 {
        let (rows, degree) = (noisy(seed, 4 + seed as usize % 20, 1), 1 + seed as i32 % 7);
        let (lambda, intercept) = (10f64.powi(1 - seed as i32 % 5), ["free", "penalized", "none"][seed as usize % 3]);
        let beta = &ask(Summarise, &scene(&rows, ridge(degree, lambda, intercept))).coefficients().unwrap().values;
        let columns = powers(&rows, degree);
        let misses = residuals(&rows, &columns, beta);
        let pulls: Vec<f64> = columns.iter().map(|column| dot(column, &misses) / lambda).collect();
        assert_close(&pulls, &beta[1..], 1e-9);
        match intercept {
            "free" => assert!(misses.iter().sum::<f64>().abs() < 1e-11),
            "penalized" => assert_close(&[misses.iter().sum::<f64>() / lambda], &beta[..1], 1e-7),
            _ => assert_eq!(beta[0], 0.0),
        }
    }
}

#[test]
fn a_free_intercept_makes_the_origin_irrelevant() {
    for seed in 0..20 {
        // On a grid of 2⁻¹⁰, so that the shifts are exact.
        let rows: Rows = noisy(seed, 14, 1)
            .iter()
            .map(|row| row.iter().map(|value| (value * 1024.0).round() / 1024.0).collect())
            .collect();
        let moved = |dx: f64, dy: f64| rows.iter().map(|row| vec![row[0] + dx, row[1] + dy]).collect::<Rows>();
        for (model, dx) in
            [(ridge(6, 0.1, "free"), 0.0), (ridge(1, 0.1, "free"), 2000.0), (ridge(6, 0.0, "free"), 2000.0)]
        {
            let before = predict(&scene(&rows, model.clone()), &[-0.5, 0.25]);
            let after = predict(&scene(&moved(dx, 1000.0), model), &[dx - 0.5, dx + 0.25]);
            assert_close(&[after[0] - 1000.0, after[1] - 1000.0], &before, 1e-9);
        }
    }
}

#[test]
fn leave_one_out_matches_refits() {
    for seed in 0..24 {
        let rows = noisy(seed, 9, 1 + seed as usize % 2);
        // Degree 9 has more coefficients than points, so it checks the least-norm fit too.
        let model = ridge(
            [2, 4, 9][seed as usize % 3],
            [0.0, 1e-3][seed as usize / 12],
            ["free", "penalized", "none"][seed as usize / 4 % 3],
        );
        assert_close(
            &[ask(Summarise, &scene(&rows, model.clone())).regression().unwrap().loocv.unwrap()],
            &[refitted_loocv(&rows, &model)],
            1e-7,
        );
    }
}

#[test]
fn collinear_columns_have_the_right_singular_values() {
    let matrix = DMatrix::from_fn(14, 2, |_, column| [1.0, 7.0][column]);
    let values = Svd::new(&Qr::<f64>::of_exact(matrix).r).unwrap().values;
    assert_close(&[largest(&values), values.iter().sum()], &[700f64.sqrt(); 2], 1e-14);

    let stacked: Rows = (0..14).map(|row| vec![7.0, f64::from(row)]).collect();
    let scene = scene(&stacked, ridge(1, 0.0, "penalized"));
    let summary = ask(Summarise, &scene);
    let singular = ask_about(Decompose, &scene.model.matrix().unwrap().0, &scene);
    assert_close(&singular.unwrap().values, &[700f64.sqrt(), 0.0], 1e-14);
    assert_eq!(summary.warnings[0].code, Code::NotUnique);
    assert_close(&summary.coefficients().unwrap().values, &[6.5 / 50.0, 45.5 / 50.0], 1e-14);
}

#[test]
fn a_singular_fit_is_the_limit_of_ridge() {
    for seed in 0..10 {
        let rows = noisy(seed, 4, 1);
        let [exact, near] = [0.0, 1e-18].map(|lambda| ask(Summarise, &scene(&rows, ridge(7, lambda, "free"))));
        assert_close(&exact.coefficients().unwrap().values, &near.coefficients().unwrap().values, 1e-8);
        assert!(exact.warnings[0].code == Code::NotUnique && near.warnings.is_empty());
    }
}

#[test]
fn a_singular_fit_with_a_tiny_input_goes_through_the_points_or_is_refused() {
    let mut refused = Vec::new();
    for (seed, power) in (0..6).flat_map(|seed| [0, 10, 20, 30, 50, 100].map(|power| (seed, power))) {
        let mut rows = noisy(seed, 8, 2);
        rows.iter_mut().for_each(|row| row[1] /= 10f64.powi(power));
        let scene = scene(&rows, ridge(3, 0.0, "free"));
        match try_ask(Summarise, &scene) {
            Ok(_) => rows.iter().for_each(|row| assert!((predict(&scene, &row[..2])[0] - row[2]).abs() < 1e-8)),
            Err(code) => refused.push((power, code)),
        }
    }
    assert!(refused.iter().all(|&(power, code)| power > 10 && code == Code::NotConverged), "{refused:?}");
}

#[test]
fn an_exact_polynomial_far_from_the_origin_keeps_its_digits() {
    // (x − 2021)⁴ has whole coefficients, and whole values that doubles hold exactly.
    let rows: Rows = (2018..=2024).map(|year| vec![f64::from(year), f64::from(year - 2021).powi(4)]).collect();
    let summary = ask(Summarise, &scene(&rows, ridge(4, 0.0, "free")));
    for ((got, choose), power) in
        summary.coefficients().unwrap().values.iter().zip([1.0, 4.0, 6.0, 4.0, 1.0]).zip((0..=4).rev())
    {
        assert_close(&[*got], &[choose * (-2021f64).powi(power)], 1e-13);
    }
    assert!(summary.warnings.is_empty());
}

#[test]
fn the_posterior_peaks_at_the_ridge_fit() {
    for (seed, count) in [(1, 12), (2, 3)] {
        let (rows, sigma, tau) = (noisy(seed, count, 1), 0.3, 2.0);
        let design = DMatrix::from_fn(count, 5, |i, j| rows[i][0].powi(j as i32));
        let covariance = (design.transpose() * &design / (sigma * sigma) + DMatrix::identity(5, 5) / (tau * tau))
            .try_inverse()
            .unwrap();
        let peak = &covariance * design.transpose() * DVector::from_fn(count, |i, _| rows[i][1]) / (sigma * sigma);
        let scene = scene(&rows, ridge(4, (sigma / tau) * (sigma / tau), "penalized"));
        assert_close(&ask(Summarise, &scene).coefficients().unwrap().values, peak.as_slice(), 1e-10);

        let features = DVector::from_fn(5, |j, _| 0.8f64.powi(j as i32));
        assert_close(&predict(&scene, &[0.8]), &[features.dot(&peak)], 1e-10);
        let spread = sigma * ask(PosteriorSpread(Points::on_line(vec![0.8])), &scene)[0];
        assert_close(&[spread], &[features.dot(&(&covariance * &features)).sqrt()], 1e-9);
    }
}

#[test]
fn the_laplace_posterior_peaks_at_the_lasso_fit() {
    let (rows, sigma, width, mut random) = (noisy(3, 15, 1), 0.3, 0.5, random(9));
    let model = json!({ "kind": "linear", "degree": 5, "penalty": "lasso", "lambda": 2.0 * sigma * sigma / width });
    let (fit, columns) =
        (ask(Summarise, &scene(&rows, model)).coefficients().unwrap().values.clone(), powers(&rows, 5));
    let log_posterior = |beta: &[f64]| {
        -0.5 * (norm(&residuals(&rows, &columns, beta)) / sigma).powi(2)
            - beta[1..].iter().map(|value| value.abs() / width).sum::<f64>()
    };
    for trial in 0..2000 {
        let mut other = fit.clone();
        other[trial % 6] += 1e-3 * random.normal();
        other[random.below(6)] += 1e-3 * random.normal();
        assert!(log_posterior(&other) <= log_posterior(&fit) + 1e-13);
    }
}

#[test]
fn the_landscape_is_rss_with_the_others_at_their_best() {
    let (rows, tried) = (noisy(4, 20, 1), [0.7, -1.3]);
    let whole = scene(&rows, ridge(4, 0.0, "free"));
    let landscape = ask(ProfileObjective { pair: [1, 3], trial: Some((tried, Points::on_line(vec![]))) }, &whole);
    let rest: Rows =
        rows.iter().map(|row| vec![row[0], row[1] - tried[0] * row[0] - tried[1] * row[0].powi(3)]).collect();
    let profiled = ask(Summarise, &scene(&rest, json!({ "kind": "linear", "features": ["x^2", "x^4"] })))
        .regression()
        .unwrap()
        .rss;
    assert_close(
        &[
            ask(Summarise, &whole).regression().unwrap().rss + landscape.quadratic.rise(tried),
            norm(&landscape.trial_residuals).powi(2),
        ],
        &[profiled; 2],
        1e-10,
    );
}

#[test]
fn a_contour_touches_the_disc_at_the_ridge_solution() {
    let landscape =
        ask(ProfileObjective { pair: [1, 3], trial: None }, &scene(&noisy(4, 20, 1), ridge(6, 0.05, "free")));
    let ([x, y], step) = (landscape.solution, 1e-5);
    let slope = |dx: f64, dy: f64| {
        (landscape.quadratic.rise([x + dx, y + dy]) - landscape.quadratic.rise([x - dx, y - dy])) / (2.0 * step)
    };
    assert_close(&[slope(step, 0.0), slope(0.0, step)], &[-0.1 * x, -0.1 * y], 1e-6);
}

#[test]
fn the_inverse_loses_about_twice_the_digits_of_qr() {
    let rows: Rows = noisy(5, 30, 1).iter().map(|row| vec![0.5 + 0.5 * row[0], row[1]]).collect();
    let [single, double, qr] =
        ask(Invert(Points::on_line(vec![])), &scene(&rows, ridge(8, 0.0, "free"))).each_ref().map(|attempt| attempt.1);
    assert!(single < 1.0 && (3.0..7.5).contains(&double) && qr > 9.5, "{single} {double} {qr}");
}

#[test]
fn with_a_fold_for_each_row_k_fold_is_leave_one_out() {
    let sweep = Sweep { parameter: Parameter::Degree, values: linear_grid(0.0, 7.0, 8) };
    let errors = ask(
        Validate(sweep.clone(), Scoring { folds: 16, seed: 3, truth: None }),
        &scene(&noisy(6, 16, 1), ridge(1, 1e-4, "free")),
    );
    errors.iter().for_each(|step| assert_close(&[step.folded], &[step.shortcut], 1e-6));
    let (least, simplest) = choices(sweep.parameter, &errors, 0.0).unwrap();
    let bar = errors[least].folded + errors[least].standard_error;
    assert!(errors.iter().all(|step| step.folded >= errors[least].folded));
    assert!(errors[simplest].folded <= bar && errors[..simplest].iter().all(|step| step.folded > bar));
}

#[test]
fn an_undefined_feature_is_named_with_its_point() {
    let scene = scene(&vec![vec![1.0, 0.0], vec![-2.0, 1.0]], json!({ "kind": "linear", "features": ["x", "log(x)"] }));
    let warning = fitscope_model::Fitter::default().fit(&scene.model, &scene.data).err().unwrap();
    assert!(
        warning.code == Code::FeatureUndefined
            && warning.message.to_string().contains("log(x)")
            && warning.message.to_string().contains("point 2")
    );
}

#[test]
fn an_open_polynomial_on_large_inputs_matches_answers_worked_at_a_thousand_digits() {
    let heights = [1.2, 0.7, 1.9, 2.4, 1.1, 3.0, 2.2, 0.4, 1.5, 2.8, 2.0, 1.0];
    let years: Rows = heights.iter().zip(2010..).map(|(&y, year)| vec![f64::from(year), y]).collect();
    for (degree, value) in [(12, 10.854614), (15, 10.817627)] {
        assert_close(&predict(&scene(&years, ridge(degree, 0.0, "free")), &[2010.5]), &[value], 1e-7);
    }
    let decades = vec![vec![1000.0, 1.0], vec![1.0, 1.0], vec![10.0, 0.0], vec![100.0, 2.0]];
    assert_close(&predict(&scene(&decades, ridge(20, 1.0, "free")), &[5.0]), &[0.999996], 1e-6);
}

#[test]
fn typed_powers_are_as_exact_as_ready_made_ones() {
    let rows: Rows = noisy(1, 7, 1).iter().zip(2018..).map(|(row, year)| vec![f64::from(year), row[1]]).collect();
    let expected = predict(&scene(&rows, ridge(5, 0.0, "free")), &[2018.5]);
    for features in [["x", "x^2", "x*x^2", "x^4", "x^5"], ["x^5", "x^4", "x^3", "x²", "x"]] {
        assert_close(
            &predict(&scene(&rows, json!({ "kind": "linear", "features": features })), &[2018.5]),
            &expected,
            1e-9,
        );
    }
}

#[test]
fn wide_numbers_keep_hundreds_of_digits() {
    use fitscope_numeric::real::Real;
    use fitscope_numeric::wide::Wide;
    for value in [2.0, 3e-200, 7e150] {
        let (wide, tiny) = (Wide::of(value), Wide::of(1e-100 * value));
        assert!(
            ((wide.root().power(2) - wide) / wide).size() < 1e-260
                && (wide / Wide::of(3.0) * Wide::of(3.0) / wide - Wide::ONE).size() < 1e-260
        );
        assert_eq!((wide + tiny - wide).double(), 1e-100 * value);
        assert!(-wide < -tiny && -tiny < Wide::ZERO && Wide::ZERO < tiny && tiny < wide);
    }
}
