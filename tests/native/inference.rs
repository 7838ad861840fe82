//! Standard errors and intervals, against the answers of statsmodels 0.15.0 and scipy.

use crate::shown::*;
use crate::support::*;
use fitscope_analysis::inference::Infer;

#[test]
fn longleys_standard_errors_are_those_of_statsmodels_under_any_scaling() {
    let expected = [890420.3932, 84.9149258, 0.03349100799, 0.4883996851, 0.2142741639, 0.2260732004, 455.4785041];
    for scale in ["none", "inputs", "features"] {
        let scene = used(&built_in("longley"), &[("penalty", "none"), ("scale", scale)]);
        ask(Infer, &scene)
            .standard_errors
            .iter()
            .zip(expected)
            .for_each(|(&error, expected)| assert_close(&[error], &[expected], 1e-7));
        let table = content(&scene, "coefficients", "table");
        let interval: Vec<f64> =
            table.tables[0].rows[6].cells.last().unwrap().split(" to ").map(|end| end.parse().unwrap()).collect();
        assert_close(&interval, &[798.7875041, 2859.515425], 2e-4);
    }
}

#[test]
fn the_intervals_use_students_t() {
    for (residual_df, t) in [
        (1, 12.7062047362),
        (2, 4.30265272975),
        (3, 3.18244630528),
        (9, 2.2621571628),
        (30, 2.0422724563),
        (250, 1.96949839342),
        (5000, 1.96043855171),
    ] {
        assert_close(&[ask(Infer, &scene(&noisy(1, residual_df + 2, 1), json!({ "kind": "linear" }))).t], &[t], 1e-7);
    }
}

#[test]
fn a_fit_without_them_says_why() {
    assert_says(&content(&opening(), "coefficients", "table"), "A penalty biases the coefficients");
    assert_says(
        &content(&scene(&noisy(1, 2, 1), json!({ "kind": "linear" })), "coefficients", "table"),
        "more points than coefficients",
    );
}
