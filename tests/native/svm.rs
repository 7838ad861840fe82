use crate::support::*;
use fitscope_analysis::ensemble::Vote;
use fitscope_analysis::hinge::MinimiseHinge;
use fitscope_analysis::resampling::{Resampling, TruthSource};
use fitscope_analysis::validation::{ScoreModel, Scoring};
use fitscope_data::classes::Pattern;
use fitscope_model::Sweep;

fn kernels() -> [Value; 3] {
    [
        json!({ "kind": "linear" }),
        json!({ "kind": "polynomial", "degree": 3, "offset": 1 }),
        json!({ "kind": "gaussian", "sigma": 0.5 }),
    ]
}

/// The Karush–Kuhn–Tucker conditions, with f rebuilt from α.
fn assert_optimal(scene: &Scene, summary: &Summary, bound: f64) {
    let (x, y, alpha) = (scene.data.x(), scene.data.y(), &summary.dual().unwrap());
    let signed: Vec<f64> = alpha.iter().zip(y).map(|(alpha, y)| alpha * y).collect();
    let size: f64 = alpha.iter().sum();
    assert!(summary.warnings.is_empty() && signed.iter().sum::<f64>().abs() <= 1e-12 * size);
    let expanded = x.map(&|place| dot(&x.map(&|row| scene.model.kernel().unwrap().between(row, place)), &signed));
    let values = predict(scene, x.values());
    let (biases, room) = (difference(&values, &expanded), 1e-6 + 1e-13 * size);
    for i in 0..y.len() {
        assert!((biases[i] - biases[0]).abs() <= room);
        assert!((0.0..=bound * (1.0 + 1e-12)).contains(&alpha[i]));
        assert!(alpha[i] == 0.0 || y[i] * values[i] <= 1.0 + 1e-5, "{:?}", scene.model);
        assert!(alpha[i] >= bound * (1.0 - 1e-9) || y[i] * values[i] >= 1.0 - 1e-5, "{:?}", scene.model);
    }
}

#[test]
fn solutions_are_optimal_for_every_c() {
    for (kernel, seed) in kernels().into_iter().cycle().zip(0..84) {
        let (mut rows, c) = (classes(seed, 4 + seed as usize % 37), 10f64.powi(seed as i32 % 14 - 4));
        if seed % 2 == 0 {
            rows.extend([rows[0].clone(), vec![rows[1][0], rows[1][1], -rows[1][2]]]);
        }
        let scene = scene(&rows, json!({ "kind": "svm", "kernel": kernel, "c": c }));
        assert_optimal(&scene, &ask(Summarise, &scene), c);
    }
}

#[test]
fn two_points_are_split_halfway() {
    let rows = vec![vec![2000.0, 0.0, -1.0], vec![2002.0, 0.0, 1.0]];
    assert_close(
        &ask(Summarise, &scene(&rows, json!({ "kind": "svm", "c": 1e9 }))).coefficients().unwrap().values,
        &[-2001.0, 1.0, 0.0],
        1e-12,
    );
    // With both points inside the margin b may lie in an interval, whose midpoint is taken.
    assert_close(&predict(&scene(&rows, json!({ "kind": "svm", "c": 0.01 })), &[2001.0, 0.0]), &[0.0], 1e-9);
}

#[test]
fn mean_loss_is_summed_loss_with_c_over_n() {
    let rows = classes(1, 25);
    let [mean, sum] = [("mean", 50), ("sum", 2)]
        .map(|(loss, c)| ask(Summarise, &scene(&rows, json!({ "kind": "svm", "c": c, "loss": loss }))));
    assert_close(&mean.coefficients().unwrap().values, &sum.coefficients().unwrap().values, 1e-12);
}

#[test]
fn hinge_plus_penalty_at_one_over_c_has_the_same_solution() {
    for (kernel, seed) in kernels().into_iter().cycle().zip(0..9) {
        let c = [30.0, 300.0, 1e4][seed as usize / 3];
        let scene = scene(&classes(seed, 31), json!({ "kind": "svm", "kernel": kernel, "c": c, "loss": "mean" }));
        let iterates = ask(MinimiseHinge, &scene);
        assert!(!iterates.hit_bound && iterates.steps[0][1] > 0.1);
        assert_close(&iterates.reached, &iterates.target, 1e-5);
        assert_close(&[c * iterates.steps.last().unwrap()[0]], &[ask(Summarise, &scene).objective.unwrap()], 1e-6);
    }
}

#[test]
fn one_class_has_no_boundary_but_one_class_in_a_fold_is_scored() {
    let mut rows: Rows = (0..6).map(|x| vec![f64::from(x), 0.0, 1.0]).collect();
    assert_eq!(try_ask(Summarise, &scene(&rows, json!({ "kind": "svm", "c": 100 }))).err(), Some(Code::OneClass));
    rows.push(vec![20.0, 0.0, -1.0]);
    let validate = ScoreModel(Scoring { folds: 7, seed: 1, truth: None });
    assert_close(&[ask(validate, &scene(&rows, json!({ "kind": "svm", "c": 100 }))).folded], &[1.0 / 7.0], 1e-14);
}

#[test]
fn the_bayes_error_of_two_blobs_is_a_normal_tail() {
    // The centres are ±(0.3, 0.2), so at this noise each is one deviation from the boundary.
    let resampling = Resampling {
        source: TruthSource::Known,
        function: None,
        classes: Some((Pattern::Overlapping, 0.3f64.hypot(0.2))),
        noise: None,
        count: 10,
        seed: 1,
        new_inputs: None,
        test_inputs: None,
    };
    let sweep = Sweep { parameter: Parameter::C, values: vec![1.0] };
    let votes = ask(Vote(resampling, sweep), &scene(&classes(1, 100), json!({ "kind": "svm", "c": 1 })));
    assert!(
        [votes.bayes_error, votes.steps[0].majority_error, votes.steps[0].test_error]
            .iter()
            .all(|rate| (rate - 0.1587).abs() < 0.03)
    );
    assert!((0.001..0.1).contains(&votes.steps[0].disagreement));
}

#[test]
fn a_polynomial_kernel_near_2000_is_solved_or_refused_but_never_wrong() {
    let rows: Rows = classes(3, 12).iter().map(|row| vec![2000.0 + row[0], row[1], row[2]]).collect();
    let model =
        |degree: usize, c: f64| json!({ "kind": "svm", "c": c, "kernel": { "kind": "polynomial", "degree": degree } });
    let solved = scene(&rows, model(2, 1.0));
    let (summary, y) = (ask(Summarise, &solved), solved.data.y());
    let (alphas, values) = (summary.dual().unwrap(), predict(&solved, solved.data.x().values()));
    assert!(summary.warnings.is_empty() && dot(&alphas, y).abs() < 1e-12);
    let mut slack = 0.0;
    for ((&alpha, value), label) in alphas.iter().zip(values).zip(y) {
        let margin = value * label;
        assert!(
            (0.0..=1.0).contains(&alpha)
                && (alpha == 0.0 || margin < 1.0 + 1e-6)
                && (alpha == 1.0 || margin > 1.0 - 1e-6)
        );
        slack += (1.0 - margin).max(0.0);
    }
    // Primal plus dual is Σξ + Σα, whatever ‖w‖ is, and at the optimum they are equal.
    assert_close(&[2.0 * summary.objective.unwrap()], &[slack + alphas.iter().sum::<f64>()], 1e-6);
}

#[test]
fn a_polynomial_kernel_on_years_is_solved_through_its_features() {
    let rows: Rows =
        classes(3, 24).iter().map(|row| vec![2000.0 + 20.0 * row[0], 1990.0 + 10.0 * row[1], row[2]]).collect();
    for (degree, c) in [(2, 1e9), (3, 1e3), (4, 1.0), (5, 10.0)] {
        let scene = scene(
            &rows,
            json!({ "kind": "svm", "c": c, "loss": "sum", "kernel": { "kind": "polynomial", "degree": degree, "offset": 1 } }),
        );
        let (summary, y) = (ask(Summarise, &scene), scene.data.y());
        let (alphas, mut slack) = (summary.dual().unwrap(), 0.0);
        assert!(summary.warnings.is_empty() && dot(&alphas, y).abs() <= 1e-12 * alphas.iter().sum::<f64>());
        for ((&alpha, value), label) in alphas.iter().zip(predict(&scene, scene.data.x().values())).zip(y) {
            let margin = value * label;
            assert!(
                (0.0..=c).contains(&alpha)
                    && (alpha == 0.0 || margin < 1.0 + 1e-6)
                    && (alpha == c || margin > 1.0 - 1e-6),
                "degree {degree}: α = {alpha} at a margin of {margin}"
            );
            slack += if alpha == c { 1.0 - margin } else { 0.0 };
        }
        assert_close(&[2.0 * summary.objective.unwrap() / (c * slack + alphas.iter().sum::<f64>())], &[1.0], 1e-5);
    }
}

#[test]
fn warm_starts_reach_the_optimum_as_points_and_c_move() {
    for (kernel, seed) in kernels().into_iter().zip(0..) {
        let (mut rows, mut c, mut random) = (classes(seed, 110), 1.0, random(seed));
        let results = fitscope_results::Results::default();
        for step in 0..40 {
            match step % 4 {
                0 => c = 10f64.powf(random.between(-3.0, 6.0)),
                1 => rows[0][0] += random.normal(),
                2 => rows[random.below(110)][1] += 0.1 * random.normal(),
                _ => rows[109] = [&rows[random.below(100)][..2], &rows[109][2..]].concat(),
            }
            let scene = scene(&rows, json!({ "kind": "svm", "kernel": kernel, "c": c }));
            let warm = results.runner(f64::INFINITY).ask(Summarise, &scene.model, &scene.data).unwrap();
            assert_optimal(&scene, &warm, c);
        }
    }
}

#[test]
fn the_two_routes_agree_under_a_polynomial_kernel_far_from_the_origin() {
    for (shift, degree) in [(2000.0, 2), (200.0, 3), (50.0, 3)] {
        let rows = classes(3, 30).into_iter().map(|row| vec![shift + 3.0 * row[0], shift + 3.0 * row[1], row[2]]);
        let model =
            json!({ "kind": "svm", "kernel": { "kind": "polynomial", "degree": degree }, "c": 30, "loss": "mean" });
        let scene = scene(&rows.collect(), model);
        let (iterates, summary) = (ask(MinimiseHinge, &scene), ask(Summarise, &scene));
        assert_close(
            &[norm(&iterates.target[1..]), norm(&iterates.reached[1..])],
            &[summary.margin().unwrap().norm; 2],
            1e-4,
        );
        let objectives = [iterates.target_objective, iterates.steps.last().unwrap()[0]];
        assert_close(&objectives, &[summary.objective.unwrap() / 30.0; 2], 1e-5);
    }
}

#[test]
fn a_line_through_xor_has_exactly_no_weights_at_any_c() {
    let rows =
        [[1.1, 0.7], [-1.1, -0.7], [1.1, -0.7], [-1.1, 0.7]].map(|[x, y]: [f64; 2]| vec![x, y, (x * y).signum()]);
    for c in [1e-4, 0.03, 0.7, 13.0, 1e3, 1e9] {
        let summary = ask(Summarise, &scene(&rows.to_vec(), json!({ "kind": "svm", "c": c })));
        assert_eq!(
            (&summary.coefficients().unwrap().values[..], summary.margin().unwrap().norm, summary.training_error()),
            (&[0.0; 3][..], 0.0, 0.5)
        );
    }
}
