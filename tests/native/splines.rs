//! Regression splines against truncated powers, and the smoothing spline against its penalty matrix.

use crate::shown::*;
use crate::support::*;
use fitscope_analysis::probe::Probe;
use fitscope_figure::Layout;
use fitscope_panel::keys::{Cursor, Modifiers};
use fitscope_panel::pointer::{PointerOptions, Press};
use fitscope_scene::{ControlId, SettingValue};
use nalgebra::{DMatrix, DVector};

const AT: [f64; 6] = [-1.6, -0.7, -0.2, 0.1, 0.8, 1.5];

fn spline(degree: usize, knots: Value) -> Value {
    json!({ "kind": "linear", "family": "spline", "degree": degree, "knots": knots })
}

fn smoothing(lambda: f64) -> Value {
    json!({ "kind": "smoothing_spline", "lambda": lambda })
}

/// Least squares on the features, at [`AT`].
fn by_features(rows: &Rows, features: &dyn Fn(f64) -> Vec<f64>) -> Vec<f64> {
    let a = DMatrix::from_fn(rows.len(), features(0.0).len(), |i, j| features(rows[i][0])[j]);
    let (y, qr) = (DVector::from_fn(rows.len(), |i, _| rows[i][1]), a.qr());
    let beta = qr.r().solve_upper_triangular(&(qr.q().transpose() * y)).unwrap();
    AT.iter().map(|&x| dot(&features(x), beta.as_slice())).collect()
}

#[test]
fn a_spline_is_a_polynomial_with_a_truncated_power_at_each_knot() {
    let (rows, knots) = (noisy(1, 40, 1), [-0.5, -0.2, 0.4]);
    for degree in 0..=3 {
        let truncated = |x: f64, knot: f64| if x >= knot { (x - knot).powi(degree) } else { 0.0 };
        let features = |x: f64| (0..=degree).map(|k| x.powi(k)).chain(knots.map(|knot| truncated(x, knot))).collect();
        for (scale, intercept) in [("none", "free"), ("inputs", "none"), ("features", "penalized")] {
            let mut model = spline(degree as usize, json!(knots));
            (model["scale"], model["intercept"]) = (json!(scale), json!(intercept));
            assert_close(&predict(&scene(&rows, model), &AT), &by_features(&rows, &features), 1e-9);
        }
    }
}

#[test]
fn a_natural_spline_is_straight_beyond_the_points() {
    let mut model = spline(3, json!([-0.4, 0.3]));
    model["natural"] = json!(true);
    let (rows, scene) = (noisy(2, 30, 1), scene(&noisy(2, 30, 1), model));
    let (low, high) = scene.data.x().extent(0);
    let bend = |x: f64, knot: f64| ((x - knot).max(0.0).powi(3) - (x - high).max(0.0).powi(3)) / (high - knot);
    let features = |x: f64| vec![1.0, x, bend(x, low) - bend(x, 0.3), bend(x, -0.4) - bend(x, 0.3)];
    assert_close(&predict(&scene, &AT), &by_features(&rows, &features), 1e-9);
}

#[test]
fn a_spline_keeps_its_curve_as_typed_formulas() {
    for (degree, natural, count) in [(1, false, 4), (3, false, 6), (3, true, 4)] {
        let mut model = spline(degree, json!(3));
        model["natural"] = json!(natural);
        let before = scene(&noisy(2, 30, 1), model);
        let typed = used(&before, &[("family", "formulas")]);
        assert_eq!((typed.spline(), typed.model.method().feature_count(1)), (None, count));
        assert_close(&predict(&typed, &AT), &predict(&before, &AT), 1e-4);
    }
}

#[test]
fn a_number_of_knots_stands_at_quantiles_of_the_rows_that_are_fitted() {
    let rows: Rows = [0.0, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 900.0].map(|x: f64| vec![x, x.sin()]).into();
    let mut json = scene_json(&rows, spline(1, json!(3)));
    json["data"]["test"] = json!([9]);
    let by_hand = scene(&rows[..9].to_vec(), spline(1, json!([2, 8, 32])));
    assert_close(&predict(&read(&json), &[1.5, 20.0, 99.0]), &predict(&by_hand, &[1.5, 20.0, 99.0]), 1e-12);
}

#[test]
fn knots_that_the_points_cannot_support_are_explained() {
    let rows: Rows = linear_grid(0.0, 9.0, 10).into_iter().map(|x| vec![x, x.sin()]).collect();
    assert_says(&fit(&scene(&rows, spline(3, json!([4, 12])))), "No point lies to the right of the knot at 12");
    assert_says(
        &fit(&scene(&rows, spline(1, json!([4.2, 4.5, 4.8])))),
        "Between 4.2 and 4.8, one B-spline rests on no point",
    );
    assert!(!fit(&scene(&rows, spline(1, json!([4.2, 4.8])))).is_caution);
}

fn knots(scene: &Scene) -> Vec<f64> {
    scene.spline().unwrap().places(scene.data.x().values())
}

#[test]
fn knots_are_dragged_added_and_removed_by_pointer_and_by_keyboard() {
    let mut scene = scene(&noisy(1, 30, 1), spline(3, json!([-0.3, 0.4])));
    scene.view.settings.insert("tool".into(), SettingValue::Text("add-knot".into()));
    let plot = &fit(&scene).plots[0];
    let layout = Layout::new(&plot.figure, [600.0, 400.0], 11.0);
    let first = layout.pixel(plot.handles[0].at);
    let press = |at, erase| Press::new(plot, &layout, at, PointerOptions { erase, ..Default::default() }).unwrap();
    let after = |edit: Option<fitscope_scene::Edit>| knots(&edit.unwrap().applied_to(&scene).unwrap());

    assert_close(&after(press(first, false).moved(layout.pixel([0.1, 0.0]))), &[0.1, 0.4], 0.02);
    let pushed = after(press(first, false).moved(layout.pixel([0.9, 0.0])));
    assert!(pushed[0] > 0.39 && pushed[0] < pushed[1], "{pushed:?}");
    assert_eq!(after(press(first, true).released()), [0.4]);
    let top = [layout.pixel([0.7, 0.0])[0], layout.area.top + 1.0];
    assert_close(&after(press(top, false).released()), &[-0.3, 0.4, 0.7], 0.02);

    let mut cursor = Cursor::default();
    let mut key = |key: &str| cursor.press(key, Modifiers::default(), plot, &layout).unwrap();
    key("n");
    assert!(after(key("ArrowLeft"))[0] < -0.3);
    assert_eq!(after(key("Delete")), [0.4]);
    assert_eq!(after(key("Enter")).len(), 3);
}

#[test]
fn locked_knots_have_no_handles_and_free_ones_outlast_locked_points() {
    let mut scene = scene(&noisy(1, 30, 1), spline(3, json!(2)));
    scene.view.brief.controls = Some(vec![ControlId::Knots]);
    assert_eq!(fit(&scene).plots[0].handles.len(), 2);
    scene.view.brief.controls = Some(vec![ControlId::Lambda]);
    assert!(fit(&scene).plots[0].handles.is_empty());
    assert!(fitscope_scene::Edit::knots(&[0.1, 0.2]).applied_to(&scene).is_err());
}

/// (I + λQR⁻¹Qᵀ)⁻¹, from the second differences of a natural cubic spline at rising x.
fn hat_matrix(xs: &[f64], lambda: f64) -> DMatrix<f64> {
    let (n, gap) = (xs.len(), |i: usize| xs[i + 1] - xs[i]);
    let (mut q, mut r) = (DMatrix::zeros(n, n - 2), DMatrix::zeros(n - 2, n - 2));
    for j in 0..n - 2 {
        (q[(j, j)], q[(j + 1, j)], q[(j + 2, j)]) = (1.0 / gap(j), -1.0 / gap(j) - 1.0 / gap(j + 1), 1.0 / gap(j + 1));
        r[(j, j)] = (gap(j) + gap(j + 1)) / 3.0;
        if j > 0 {
            (r[(j, j - 1)], r[(j - 1, j)]) = (gap(j) / 6.0, gap(j) / 6.0);
        }
    }
    (DMatrix::identity(n, n) + lambda * &q * r.try_inverse().unwrap() * q.transpose()).try_inverse().unwrap()
}

fn spread_out(count: usize) -> Rows {
    let mut random = random(4);
    (0..count).map(|i| vec![i as f64 + random.between(0.0, 0.6), random.normal()]).collect()
}

#[test]
fn the_smoothing_spline_solves_its_normal_equations() {
    for lambda in [1e-3, 1.0, 300.0] {
        let (rows, scene) = (spread_out(12), scene(&spread_out(12), smoothing(lambda)));
        let xs = scene.data.x().values();
        let hat = hat_matrix(xs, lambda);
        assert_close(&predict(&scene, xs), (&hat * DVector::from_column_slice(scene.data.y())).as_slice(), 1e-10);
        assert_close(&ask(Probe(vec![xs[4]]), &scene).equivalent_kernel, hat.column(4).as_slice(), 1e-10);
        let regression = ask(Summarise, &scene).regression().unwrap();
        assert_close(&[regression.df], &[hat.trace()], 1e-10);
        assert_close(&[regression.loocv.unwrap()], &[refitted_loocv(&rows, &smoothing(lambda))], 1e-9);
        let beyond = predict(&scene, &[13.0, 20.0, 27.0]);
        assert_close(&[beyond[1]], &[0.5 * (beyond[0] + beyond[2])], 1e-12);
    }
}

#[test]
fn nearly_tied_x_give_the_fit_of_tied_ones() {
    let twins = |gap: f64| spread_out(8).into_iter().flat_map(|row| [vec![row[0] + gap, 1.0 - row[1]], row]).collect();
    let at = [-1.0, 2.2, 5.5];
    let tied = predict(&scene(&twins(0.0), smoothing(0.5)), &at);
    // Each pair's mean is one half.
    assert_close(&tied, &[0.5; 3], 1e-14);
    for gap in [1e-14, 1e-12, 1e-10] {
        assert_close(&predict(&scene(&twins(gap), smoothing(0.5)), &at), &tied, 30.0 * gap);
    }
}

#[test]
fn degrees_of_freedom_set_lambda() {
    let scene = scene(&spread_out(12), smoothing(1.0));
    assert_close(&[ask(Summarise, &used(&scene, &[("df", "6.5")])).regression().unwrap().df], &[6.5], 1e-3);
    assert!(try_control(&scene, "df", "13").unwrap_err().to_string().contains("at most 12"));
}

#[test]
fn b_splines_are_far_better_conditioned_than_powers() {
    let shown = content(&scene(&noisy(1, 80, 1), spline(3, json!(8))), "conditioning", "beside-powers");
    let line = |name: &str| {
        let mark = shown.plots[0].figure.marks.iter().find(|mark| mark.name.contains(name)).unwrap();
        let fitscope_figure::Geometry::Line(places) = &mark.geometry else { panic!("{mark:?}") };
        places[8][1]
    };
    let powers = scene(&noisy(1, 80, 1), json!({ "kind": "linear", "degree": 11 }));
    let (a, _) = crate::reference::centred(&crate::reference::design(&powers).unwrap(), &DVector::zeros(80));
    let singular = a.singular_values();
    assert_close(&[line("powers")], &[(singular.max() / singular.min()).powi(2)], 1e-4);
    assert!(1e4 * line("B-splines") < line("powers"));
}

#[test]
fn a_long_tables_bias_and_variance_are_those_of_its_weights() {
    let rows = noisy(3, 6000, 1);
    // In no order, with one twice and one on a point.
    let at = Points::on_line([linear_grid(1.2, -1.2, 40), vec![0.3, rows[7][0], 0.3]].concat());
    for lambda in [1e-14, 1e-6, 0.1, 1e6] {
        let scene = scene(&rows, smoothing(lambda));
        let fit = fitscope_model::Fitter::default().fit(&scene.model, &scene.data).unwrap();
        let quick = fit.estimate.smoother().unwrap().without_weights(at.len()).unwrap();
        let targets = DMatrix::from_fn(11, rows.len(), |k, i| (k as f64 * rows[i][0] / 10.0).exp());
        let (curves, lengths) = (quick.refit(&targets, &at), quick.squared_lengths(&at));
        for (j, (place, length)) in at.rows().zip(lengths).enumerate() {
            let weights = fit.equivalent_kernel(place).unwrap();
            let values: Vec<f64> = curves.iter().map(|curve| curve[j]).collect();
            assert_close(&values, (&targets * DVector::from_column_slice(&weights)).as_slice(), 1e-9);
            assert_close(&[length / dot(&weights, &weights)], &[1.0], 1e-8);
        }
    }
}
