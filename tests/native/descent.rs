use crate::support::*;
use fitscope_analysis::descent::{Descend, DescentRun};

fn problem() -> (Rows, Scene) {
    let rows = noisy(2, 18, 1);
    let scene = scene(&rows, json!({ "kind": "linear", "degree": 3, "penalty": "ridge", "lambda": 0.05 }));
    (rows, scene)
}

fn run(scene: &Scene, share: f64, iteration: f64) -> Rc<DescentRun> {
    ask(Descend { share, iteration, pair: Some([1, 3]), at: Points::on_line(vec![-0.7, 0.1, 0.6]) }, scene)
}

#[test]
fn the_closed_form_is_the_iteration() {
    let (rows, scene) = problem();
    let columns = powers(&rows, 3);
    for share in [0.1, 0.9, 1.05] {
        let (closed, mut beta) = (run(&scene, share, 37.0), vec![0.0; 4]);
        for step in 0..=37 {
            beta[0] += mean(&residuals(&rows, &columns, &beta));
            let misses = residuals(&rows, &columns, &beta);
            assert_close(&closed.iterates[step], &[beta[1], beta[3]], 1e-10);
            assert_close(
                &[closed.objectives[step]],
                &[dot(&misses, &misses) + 0.05 * dot(&beta[1..], &beta[1..])],
                1e-10,
            );
            for j in 1..4 {
                beta[j] += 2.0 * share * closed.limit * (dot(&columns[j - 1], &misses) - 0.05 * beta[j]);
            }
        }
    }
}

#[test]
fn it_reaches_the_ridge_fit_below_the_limit_and_diverges_above() {
    let (_, scene) = problem();
    let (below, above) = (run(&scene, 0.999, 1e6), run(&scene, 1.001, 1e4));
    assert_close(&below.curve, &predict(&scene, &[-0.7, 0.1, 0.6]), 1e-12);
    assert_close(&[below.objective], &[ask(Summarise, &scene).objective.unwrap()], 1e-12);
    assert!(above.objective > 1e6 * above.objectives[0]);
}

#[test]
fn stopping_early_resembles_ridge() {
    let scene = scene(&noisy(2, 18, 1), json!({ "kind": "linear", "degree": 12 }));
    let early = run(&scene, 0.5, 1000.0);
    let unpenalised = predict(&scene, &[-0.7, 0.1, 0.6]);
    assert!(norm(&difference(&early.curve, &early.like_curve)) < 0.3 * norm(&difference(&early.curve, &unpenalised)));
}
