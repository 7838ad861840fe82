//! Best subset against trying every one, principal components against an SVD, and the elastic net's ball.

use crate::reference::{centred, descend, design, targets};
use crate::shown::*;
use crate::support::*;
use fitscope_analysis::shrinkage;
use fitscope_figure::Geometry;
use nalgebra::{DMatrix, DVector};

fn sized(penalty: &str, size: usize) -> Value {
    json!({ "kind": "linear", "penalty": penalty, "size": size })
}

/// Neighbouring inputs are alike, so that adding one feature at a time goes wrong.
fn alike(seed: u32, count: usize, inputs: usize) -> Rows {
    let mut rows = noisy(seed, count, inputs);
    for row in &mut rows {
        row[inputs] += row[1] - row[3];
        (1..inputs).for_each(|j| row[j] = 0.9 * row[j - 1] + 0.3 * row[j]);
    }
    rows
}

fn problem(scene: &Scene) -> (DMatrix<f64>, DVector<f64>) {
    centred(&design(scene).unwrap(), &targets(scene))
}

fn rss_of((a, y): &(DMatrix<f64>, DVector<f64>), columns: &[usize]) -> f64 {
    let q = a.select_columns(columns).qr().q();
    (y - &q * (q.transpose() * y)).norm_squared()
}

fn rss(scene: &Scene) -> f64 {
    ask(Summarise, scene).regression().unwrap().rss
}

#[test]
fn no_subset_of_its_size_has_a_lower_rss() {
    for seed in 0..12 {
        let rows = alike(seed, 12 + seed as usize, 8);
        let problem = problem(&scene(&rows, sized("subset", 0)));
        for size in 1..=8 {
            let all = (0u32..256).filter(|mask| mask.count_ones() as usize == size);
            let columns = all.map(|mask| (0..8).filter(|j| mask >> j & 1 == 1).collect::<Vec<_>>());
            let least = columns.map(|columns| rss_of(&problem, &columns)).fold(f64::INFINITY, f64::min);
            let scene = scene(&rows, sized("subset", size));
            assert_close(&[rss(&scene)], &[least], 1e-9);
            let coefficients = ask(Summarise, &scene).coefficients().unwrap();
            assert_eq!(coefficients.values[1..].iter().filter(|&&value| value != 0.0).count(), size);
        }
    }
}

#[test]
fn past_twenty_features_the_best_one_is_added_each_time() {
    let scene = scene(&alike(1, 60, 22), sized("subset", 4));
    let (problem, mut chosen) = (problem(&scene), Vec::new());
    for _ in 0..4 {
        let with = |j: &usize| rss_of(&problem, &[&chosen[..], &[*j]].concat());
        chosen.push((0..22).filter(|j| !chosen.contains(j)).min_by(|a, b| with(a).total_cmp(&with(b))).unwrap());
    }
    assert_close(&[rss(&scene)], &[rss_of(&problem, &chosen)], 1e-9);
    assert_eq!(ask(Summarise, &scene).warnings[0].code, Code::Greedy);
    assert_says(&content(&scene, "subsets", "chosen"), "forward selection keeps");
}

#[test]
fn the_subset_is_chosen_anew_without_each_point() {
    let (rows, model) = (alike(3, 14, 5), sized("subset", 2));
    let expected = fitscope_numeric::digits::short(refitted_loocv(&rows, &model));
    assert_eq!(fit(&scene(&rows, model)).readings[1], ("Leave-one-out error".into(), expected));
}

#[test]
fn components_keep_the_strongest_singular_directions() {
    let rows = alike(2, 20, 6);
    let (a, y) = problem(&scene(&rows, sized("components", 0)));
    let eigen = (a.transpose() * &a).symmetric_eigen();
    let mut strongest: Vec<usize> = (0..6).collect();
    strongest.sort_by(|&i, &j| eigen.eigenvalues[j].total_cmp(&eigen.eigenvalues[i]));
    for size in [0, 1, 4, 6, 50] {
        let along = |&k: &usize| {
            let direction = eigen.eigenvectors.column(k);
            direction * (&a * direction).dot(&y) / eigen.eigenvalues[k]
        };
        let beta = strongest.iter().take(size).map(along).fold(DVector::zeros(6), |sum, part| sum + part);
        assert_close(
            &ask(Summarise, &scene(&rows, sized("components", size))).coefficients().unwrap().values[1..],
            beta.as_slice(),
            1e-9,
        );
    }
}

#[test]
fn the_three_filters_keep_as_much_and_early_stopping_is_real_descent() {
    let singular = [9.0, 4.0, 1.5, 0.4, 0.1];
    let (ridge, stopped) = (shrinkage::ridge_keeping(&singular, 3.0), shrinkage::early_stopping(&singular, 3.0));
    assert_close(&ridge.factors, &singular.map(|value| value * value / (value * value + ridge.setting)), 1e-12);
    assert_close(&[ridge.factors.iter().sum(), stopped.factors.iter().sum()], &[3.0; 2], 2e-3);
    assert_eq!(shrinkage::components(&singular, 3.0).factors, [1.0, 1.0, 1.0, 0.0, 0.0]);
    let values = DVector::from_column_slice(&singular);
    let reached = descend(&DMatrix::from_diagonal(&values), &values, 0.0, 0.25, stopped.setting as usize);
    assert_close(&stopped.factors, reached.as_slice(), 1e-10);
}

#[test]
fn the_elastic_ball_has_the_solutions_penalty_and_a_contour_only_touches_it() {
    let model = json!({ "kind": "linear", "penalty": "elastic", "lambda": 2, "mix": 0.6 });
    let scene = scene(&noisy(5, 25, 2), model);
    let (beta, (a, y)) = (ask(Summarise, &scene).coefficients().unwrap().values.clone(), problem(&scene));
    let shown = content(&scene, "landscape", "contours");
    let rim = shown.plots[0].figure.marks.iter().find(|mark| mark.name == "rounded diamond").unwrap();
    let Geometry::Line(rim) = &rim.geometry else { panic!("{rim:?}") };
    let penalty = |pair: &[f64]| pair.iter().map(|value| 0.6 * value.abs() + 0.4 * value * value).sum::<f64>();
    for place in rim {
        assert_close(&[penalty(place)], &[penalty(&beta[1..])], 1e-10);
        assert!((&a * DVector::from_column_slice(place) - &y).norm_squared() >= rss(&scene) - 1e-9);
    }
}
