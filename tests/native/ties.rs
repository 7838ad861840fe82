//! Rounding decides nothing: not who is in a window, which fit is reported, or which side a point is on.

use crate::shown::*;
use crate::support::*;

fn warnings(rows: &Rows, model: Value) -> Vec<Code> {
    ask(Summarise, &scene(rows, model)).warnings.iter().map(|warning| warning.code).collect()
}

fn df(scene: &Scene) -> f64 {
    ask(Summarise, scene).regression().unwrap().df
}

#[test]
fn a_distance_that_is_h_but_for_rounding_is_h() {
    for start in [0.0, -0.3, 2010.0, 1.7e9] {
        let xs = [1.0, 2.0, 3.0, 4.0, 5.0].map(|step| (10.0 * start + step) / 10.0);
        let rows: Rows = xs.iter().zip([1.0, 2.0, 3.0, 10.0, 5.0]).map(|(&x, y)| vec![x, y]).collect();
        let local = |model: Value| predict(&scene(&rows, model), &xs);
        assert_close(
            &local(json!({ "kind": "local", "window": "boxcar", "h": 0.1 })),
            &[1.5, 2.0, 5.0, 6.0, 7.5],
            1e-12,
        );
        assert_close(
            &local(json!({ "kind": "local", "window": "boxcar", "neighbours": 2 }))[1..4],
            &[2.0, 5.0, 6.0],
            1e-12,
        );
        let parabolic = scene(&rows, json!({ "kind": "local", "window": "epanechnikov", "h": 0.1, "degree": 1 }));
        let probed = ask(fitscope_analysis::probe::Probe(vec![xs[2]]), &parabolic);
        let view = probed.local.as_ref().unwrap();
        assert_eq!((&view.weights[..], &view.polynomial[..]), (&[0.0, 0.0, 1.0, 0.0, 0.0][..], &[3.0][..]));
        assert_eq!(warnings(&rows, json!({ "kind": "local", "window": "boxcar", "h": 0.05 })), []);
    }
    let even = linear_grid(-1.0, 1.0, 21).into_iter().map(|x| vec![x, x]).collect();
    assert_close(&[df(&scene(&even, json!({ "kind": "local", "window": "boxcar", "h": 0.1 })))], &[22.0 / 3.0], 1e-12);
}

fn factorial(slopes: [f64; 3]) -> Rows {
    let row = |bits: usize| {
        let levels = [0, 1, 2].map(|input| if bits >> input & 1 == 1 { 0.3 } else { 0.1 });
        [&levels[..], &[dot(&levels, &slopes) + f64::from(bits == 7)]].concat()
    };
    (0..8).map(row).collect()
}

#[test]
fn a_cut_among_equal_components_or_subsets_is_not_unique() {
    let sized = |penalty: &str, size: usize| json!({ "kind": "linear", "penalty": penalty, "size": size });
    let (distinct, twins) = (factorial([9.0, 2.0, 1.0]), factorial([9.0, 2.0, 2.0]));
    assert_eq!(
        [0, 1, 2, 3].map(|size| !warnings(&distinct, sized("components", size)).is_empty()),
        [false, true, true, false]
    );
    assert_eq!(warnings(&distinct, sized("components", 1)), [Code::NotUnique]);
    assert_eq!([1, 2, 3].map(|size| !warnings(&twins, sized("subset", size)).is_empty()), [false, true, false]);
    assert_eq!(warnings(&distinct, sized("subset", 2)), []);
}

#[test]
fn a_lasso_on_a_mirrored_input_is_not_unique_unless_it_uses_neither() {
    for (kind, rows) in [("logistic", classes(1, 30)), ("linear", noisy(1, 30, 2))] {
        let lasso = |lambda: f64| json!({ "kind": kind, "penalty": "lasso", "lambda": lambda });
        let beside = |factor: f64| rows.iter().map(|row| vec![row[0], factor * row[0], row[2]]).collect();
        assert_eq!(warnings(&beside(-1.0), lasso(0.1)), [Code::NotUnique]);
        assert_eq!(warnings(&beside(-1.0), lasso(1e3)), []);
        assert_eq!(warnings(&beside(2.0), lasso(0.1)), []);
    }
    assert_eq!(warnings(&noisy(2, 6, 12), json!({ "kind": "linear", "penalty": "lasso", "lambda": 1e-4 })), []);
}

#[test]
fn opposite_labels_that_are_merely_close_are_not_separable() {
    let with_gap = |gap: f64| {
        let rows = vec![
            vec![0.0, -1.0],
            vec![0.2, -1.0],
            vec![0.5, 1.0],
            vec![0.5 + gap, -1.0],
            vec![0.7, 1.0],
            vec![1.0, 1.0],
        ];
        warnings(&rows, json!({ "kind": "logistic" }))
    };
    assert_eq!([1e-4, 2.6e-8, 1e-10].map(with_gap), [[], [], []]);
    assert_eq!([0.0, -2.6e-8].map(with_gap), [[Code::Separable], [Code::Separable]]);
}

#[test]
fn points_on_the_margin_are_read_from_alpha() {
    let penguins = used(&built_in("penguins"), &[("c", "1e-4")]);
    let bound = penguins.model.svm().unwrap().bound(penguins.data.len());
    let free = ask(Summarise, &penguins).dual().unwrap().iter().filter(|&&alpha| 0.0 < alpha && alpha < bound).count();
    assert!(free < 5);
    assert!(
        fit(&penguins)
            .claims
            .iter()
            .any(|claim| matches!(claim, Claim::Margin(AboutMargin::Soft { on, .. }) if *on == free))
    );
}

#[test]
fn a_point_on_the_boundary_is_called_negative_everywhere() {
    for count in [6, 20, 34] {
        let scene = scene(&classes(1, count), json!({ "kind": "logistic", "penalty": "lasso", "lambda": 100 }));
        assert_eq!(fit(&scene).readings[0].1, "50%");
        assert_says(&content(&scene, "roc", "confusion"), &format!("gets {} of {count}", count / 2));
        assert_eq!(predict(&scene, &[0.3, 0.4]), [0.0]);
    }
}
