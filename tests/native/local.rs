use crate::support::*;
use fitscope_analysis::probe::Probe;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::{Real, add_scaled, difference, largest};

const WINDOWS: [&str; 4] = ["gaussian", "boxcar", "epanechnikov", "tricube"];

fn model(window: &str, h: f64, degree: usize) -> Value {
    json!({ "kind": "local", "window": window, "h": h, "degree": degree })
}

#[test]
fn a_local_polynomial_reproduces_polynomials_and_their_derivatives() {
    for (window, degree) in WINDOWS.into_iter().flat_map(|window| (0..=3).map(move |degree| (window, degree))) {
        let about_probe = &[0.5, -2.0, 3.0, 1.5][..=degree];
        let value = |x: f64| about_probe.iter().rev().fold(0.0, |sum, coefficient| sum * (x - 0.3) + coefficient);
        let rows: Rows = noisy(degree as u32, 40, 1).iter().map(|row| vec![row[0], value(row[0])]).collect();
        let scene = scene(&rows, model(window, 0.6, degree));
        assert_close(&predict(&scene, &[-1.0, 0.0, 0.95]), &[-1.0, 0.0, 0.95].map(value), 1e-10);
        let probed = ask(Probe(vec![0.3]), &scene);
        assert_close(&probed.local.as_ref().unwrap().polynomial, about_probe, 1e-10);
        assert_close(&[probed.equivalent_kernel.iter().sum()], &[1.0], 1e-12);
    }
}

#[test]
fn degree_zero_is_the_weighted_average() {
    let heights: [fn(f64) -> f64; 4] = [
        |u| (-0.5 * u * u).exp(),
        |u| f64::from(u <= 1.0),
        |u| (1.0 - u * u).max(0.0),
        |u| (1.0 - u.powi(3)).max(0.0).powi(3),
    ];
    let rows = noisy(3, 30, 2);
    for (window, height) in WINDOWS.into_iter().zip(heights) {
        let weights: Vec<f64> = rows.iter().map(|row| height((row[0] - 0.1).hypot(row[1] + 0.2) / 0.7)).collect();
        let scene = scene(&rows, model(window, 0.7, 0));
        assert_close(
            &predict(&scene, &[0.1, -0.2]),
            &[dot(&weights, scene.data.y()) / weights.iter().sum::<f64>()],
            1e-13,
        );
    }
}

#[test]
fn a_very_large_h_gives_the_global_polynomial() {
    let rows = noisy(4, 20, 1);
    for degree in 0..=3 {
        let global = predict(&scene(&rows, json!({ "kind": "linear", "degree": degree })), &[-0.9, 0.5]);
        assert_close(&predict(&scene(&rows, model("gaussian", 1e7, degree)), &[-0.9, 0.5]), &global, 1e-10);
    }
}

#[test]
fn leave_one_out_matches_refits() {
    for seed in 0..16 {
        let rows = noisy(seed, 14, 1);
        let mut model = model(WINDOWS[seed as usize % 4], 0.9, seed as usize / 4);
        if seed % 3 == 0 {
            model["neighbours"] = 6.into();
        }
        assert_close(
            &[ask(Summarise, &scene(&rows, model.clone())).regression().unwrap().loocv.unwrap()],
            &[refitted_loocv(&rows, &model)],
            1e-8,
        );
    }
}

#[test]
fn k_neighbours_in_a_boxcar_are_averaged() {
    let rows: Rows = [0.0, 1.0, 3.0, 7.0, 15.0].iter().map(|&x| vec![x, x * x]).collect();
    let scene = scene(&rows, json!({ "kind": "local", "window": "boxcar", "neighbours": 3 }));
    assert_close(&predict(&scene, &[0.2, 12.0]), &[10.0 / 3.0, 283.0 / 3.0], 1e-14);
}

#[test]
fn only_a_compact_window_can_be_empty() {
    let rows = vec![vec![0.0, 1.0], vec![10.0, 3.0]];
    assert_close(&predict(&scene(&rows, model("gaussian", 1e-3, 0)), &[4.0, 6.0]), &[1.0, 3.0], 1e-14);
    let compact = scene(&rows, model("tricube", 1.0, 2));
    assert!(predict(&compact, &[4.0])[0].is_nan());
    assert_eq!((predict(&compact, &[0.5])[0], ask(Summarise, &compact).warnings[0].code), (1.0, Code::UndefinedRegion));
}

#[test]
fn points_on_a_line_settle_no_plane_wherever_they_are() {
    let rows = |offset: f64| {
        (0..7).map(|step| vec![offset + f64::from(step) / 10.0, f64::from(step) / 10.0, f64::from(step % 3)]).collect()
    };
    let [average, plane] =
        [0, 1].map(|degree| predict(&scene(&rows(20180.0), model("gaussian", 0.5, degree)), &[20180.25, 0.4]));
    assert_close(&plane, &average, 1e-12);
}

#[test]
fn a_sweep_on_many_rows_gives_the_fits_own_errors() {
    let fitter = fitscope_model::Fitter::default();
    for (degree, h, shift) in [(0, 0.02, 0.0), (1, 0.1, 0.0), (1, 3.0, 1e9), (2, 0.3, 2000.0), (3, 0.05, 0.0)] {
        let mut rows: Rows = noisy(7, 600, 1).iter().map(|row| vec![row[0] + shift, row[1]]).collect();
        // A gap, tied rows and a row far out.
        rows.retain(|row| (row[0] - shift - 0.3).abs() > 0.15);
        rows.extend((0..60).map(|copy| vec![shift - 0.5, f64::from(copy % 3)]).chain([vec![shift + 2.0, 1.0]]));
        let scene = scene(&rows, model("gaussian", h, degree));
        let [exact, swept] =
            [fitter.fit(&scene.model, &scene.data), fitter.sketch(&scene.model, &scene.data)].map(Result::unwrap);
        assert_close(&swept.predict(scene.data.x()), &exact.predict(scene.data.x()), 1e-12);
        let [exact, swept] = [exact, swept].map(|fit| fit.diagnose().unwrap());
        assert_close(&swept.left_out, &exact.left_out, 1e-11);
        assert_close(&[swept.df], &[exact.df], 1e-11);
    }
}

/// By the normal equations about x in double-double, with Gaussian elimination.
fn in_extended_precision(rows: &Rows, x: f64, h: f64, degree: usize) -> f64 {
    let entry = |j: usize, k: usize| {
        rows.iter().fold(Dd::ZERO, |sum, row| {
            let step = (Dd::of(row[0]) - Dd::of(x)) / Dd::of(h);
            let other = if k > degree { Dd::of(row[1]) } else { step.power(k) };
            sum + Dd::of((-0.5 * step.double().powi(2)).exp()) * step.power(j) * other
        })
    };
    let mut equations: Vec<Vec<Dd>> = (0..=degree).map(|j| (0..=degree + 1).map(|k| entry(j, k)).collect()).collect();
    while let [others @ .., last] = &mut equations[..]
        && !others.is_empty()
    {
        let k = others.len();
        others.iter_mut().for_each(|other| {
            let factor = -other[k] / last[k];
            add_scaled(other, factor, last);
        });
        equations.pop();
    }
    (equations[0][degree + 1] / equations[0][0]).double()
}

#[test]
fn a_gaussian_window_keeps_fourteen_digits_inside_the_points_and_at_their_ends() {
    let places = [-1.0, -0.93, -0.4, 0.0, 0.55, 0.99];
    for (seed, count) in [(1, 40), (2, 300), (3, 2000)] {
        let rows = noisy(seed, count, 1);
        for (degree, h) in (0..=3).flat_map(|degree| [0.1, 0.4, 30.0].map(|h| (degree, h))) {
            let exact = places.map(|x| in_extended_precision(&rows, x, h, degree));
            let got = predict(&scene(&rows, model("gaussian", h, degree)), &places);
            let worst = largest(&difference(&got, &exact));
            assert!(worst < 1e-14, "{worst} for degree {degree}, h = {h} and {count} rows");
        }
    }
}
