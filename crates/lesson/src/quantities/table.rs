//! Each quantity's name, its meaning, where it applies, and how it is measured.

use super::measures::{Measured, Measurement, NONE, count, entry};
use super::{Measure, Quantity};
use fitscope_analysis::inference::{Infer, WeighRows};
use fitscope_analysis::left_out::LeaveOneOut;
use fitscope_analysis::loss::mean_hinge;
use fitscope_analysis::posterior::WeighEvidence;
use fitscope_analysis::roc::TraceRoc;
use fitscope_model::{Norm, Parameter, Penalty};
use fitscope_numeric::real::largest;
use fitscope_numeric::stats::mean;
use fitscope_scene::Scene;
use fitscope_scene::setting::{COUNT_LAMBDA, STEP_SHARE};
use fitscope_words::{Label, label};

type Text = &'static str;
type Applies = fn(&Scene) -> bool;

const ANY: Applies = |_| true;
const CURVE: Applies = Scene::has_curve;
const CLASSES: Applies = Scene::classifies;
const TESTS: Applies = |scene| scene.model.has_tests();
const SQUARES: Applies = |scene| scene.model.has_tests() && !scene.classifies();
const PROBE: Applies = |scene| scene.has_curve() && scene.model.is_smoother();
const DESCENT: Applies = |scene| scene.view.has_chosen("descent");
const LINE: Applies = |scene| scene.has_curve() && scene.view.has_chosen("likelihood");
const COUNT: Applies = |scene| scene.has_curve() && scene.view.has_chosen("double-descent");

/// In the order of the list that authors see.
pub static QUANTITIES: &[Quantity] = &[
    plain("train", label!("quantity-train"), ANY, |on| Ok(on.summary()?.training_error())),
    plain("loocv", label!("quantity-loocv"), ANY, |on| Ok(*on.ask(LeaveOneOut)?)),
    plain("kfold", label!("quantity-kfold"), ANY, |on| Ok(on.validated(on.scene.folds())?.folded)),
    plain("test", label!("quantity-test"), ANY, |on| Ok(on.validated(0)?.against_truth)),
    plain("test_error", label!("quantity-test-error"), ANY, |on| Ok(on.summary()?.test_error)),
    plain("rss", label!("quantity-rss"), ANY, |on| Ok(on.summary()?.regression()?.rss)),
    plain("df", label!("quantity-df"), ANY, |on| Ok(on.summary()?.regression()?.df)),
    plain("objective", label!("quantity-objective"), ANY, |on| Ok(on.summary()?.objective.unwrap_or(NONE))),
    plain("warnings", label!("quantity-warnings"), ANY, |on| Ok(on.summary()?.warnings.len() as f64)),
    plain("bias2", label!("quantity-bias2"), ANY, |on| Ok(on.bias_and_variance()?[0])),
    plain("variance", label!("quantity-variance"), ANY, |on| Ok(on.bias_and_variance()?[1])),
    // The model
    plain("degree", label!("quantity-degree"), ANY, |on| on.parameter(Parameter::Degree)),
    plain("lambda", label!("quantity-lambda"), ANY, |on| on.parameter(Parameter::Lambda)),
    plain("mix", label!("quantity-mix"), ANY, |on| Ok(on.scene.model.linear_predictor().map_or(NONE, |own| own.mix))),
    plain("size", label!("quantity-size"), ANY, |on| on.parameter(Parameter::Size)),
    plain("knots", label!("quantity-knots"), ANY, |on| on.parameter(Parameter::Knots)),
    numbered("knot", label!("quantity-knot"), ANY, |on, k| entry(&on.knots(), k)),
    plain("h", label!("quantity-h"), ANY, |on| on.parameter(Parameter::Bandwidth)),
    plain("neighbours", label!("quantity-neighbours"), ANY, |on| on.parameter(Parameter::Neighbours)),
    plain("sigma", label!("quantity-sigma"), ANY, |on| on.parameter(Parameter::Sigma)),
    plain("c", label!("quantity-c"), ANY, |on| on.parameter(Parameter::C)),
    plain("is_ridge", label!("quantity-is-ridge"), ANY, |on| on.has_penalty(Penalty::Ridge)),
    plain("is_lasso", label!("quantity-is-lasso"), ANY, |on| on.has_penalty(Penalty::Lasso)),
    plain("is_elastic", label!("quantity-is-elastic"), ANY, |on| on.has_penalty(Penalty::Elastic)),
    plain("is_subset", label!("quantity-is-subset"), ANY, |on| on.has_penalty(Penalty::Subset)),
    plain("is_components", label!("quantity-is-components"), ANY, |on| on.has_penalty(Penalty::Components)),
    plain("is_natural", label!("quantity-is-natural"), CURVE, |on| {
        Ok(on.scene.spline().is_some_and(|own| own.natural).into())
    }),
    // The data
    plain("n", label!("quantity-n"), ANY, |on| Ok(on.scene.data.len() as f64)),
    plain("n_test", label!("quantity-n-test"), ANY, |on| Ok(on.scene.data.test_positions().len() as f64)),
    plain("noise", label!("quantity-noise"), ANY, |on| Ok(on.scene.truth.as_ref().map_or(NONE, |truth| truth.noise))),
    plain("x_mean", label!("quantity-x-mean"), ANY, |on| Ok(mean(&on.input(0)))),
    plain("y_mean", label!("quantity-y-mean"), ANY, |on| Ok(mean(on.scene.data.y()))),
    plain("x_span", label!("quantity-x-span"), ANY, |on| {
        Ok(on.scene.data.x().extent(0).1 - on.scene.data.x().extent(0).0)
    }),
    plain("x_biggest", label!("quantity-x-biggest"), ANY, |on| Ok(largest(on.scene.data.x().values()))),
    plain("y_biggest", label!("quantity-y-biggest"), ANY, |on| Ok(largest(on.scene.data.y()))),
    numbered("x", label!("quantity-x"), ANY, |on, k| entry(&on.input(0), k)),
    numbered("z", label!("quantity-z"), ANY, |on, k| entry(&on.input(1), k)),
    numbered("y", label!("quantity-y"), ANY, |on, k| entry(on.scene.data.y(), k)),
    numbered("residual", label!("quantity-residual"), ANY, |on, k| entry(&on.summary()?.regression()?.residuals, k)),
    plain("moved", label!("quantity-moved"), ANY, |on| on.points_moved()),
    plain("shift", label!("quantity-shift"), ANY, |on| on.farthest_move()),
    // The fit
    at("f", label!("quantity-f"), ANY, |on, x| on.fit_at(x)),
    at("truth", label!("quantity-truth"), ANY, |on, x| {
        Ok(on.scene.truth.as_ref().map_or(NONE, |own| own.f.evaluate(&[x])))
    }),
    at("fall", label!("quantity-fall"), CURVE, |on, x| on.fall(x)),
    numbered_at("weight", label!("quantity-weight"), CURVE, |on, k, x| on.weight(k, x)),
    plain("swing", label!("quantity-swing"), CURVE, |on| on.swing()),
    plain("change", label!("quantity-change"), ANY, |on| on.change_in_fit()),
    plain("coefficient0", label!("quantity-coefficient0"), ANY, |on| on.coefficient(0)),
    numbered("coefficient", label!("quantity-coefficient"), ANY, |on, k| on.coefficient(k)),
    numbered("beta", label!("quantity-beta"), ANY, |on, k| {
        Ok(on.summary()?.coefficients()?.values.get(k).copied().unwrap_or(NONE))
    }),
    numbered("standard_error", label!("quantity-standard-error"), TESTS, |on, k| {
        on.test_of(k, |test| test.standard_error)
    }),
    numbered("p_value", label!("quantity-p-value"), TESTS, |on, k| on.test_of(k, |test| test.p)),
    plain("r_squared", label!("quantity-r-squared"), SQUARES, |on| Ok(on.ask(Infer)?.r_squared())),
    plain("bic", label!("quantity-bic"), TESTS, |on| Ok(on.ask(Infer)?.bic)),
    numbered("leverage", label!("quantity-leverage"), SQUARES, |on, k| entry(&on.ask(WeighRows)?.leverage, k)),
    numbered("cooks", label!("quantity-cooks"), SQUARES, |on, k| entry(&on.ask(WeighRows)?.cooks_distance, k)),
    plain("norm", label!("quantity-norm"), ANY, |on| on.norm()),
    plain("l1", label!("quantity-l1"), ANY, |on| Ok(Norm::L1.of(&on.penalised()?))),
    plain("biggest", label!("quantity-biggest"), ANY, |on| on.biggest()),
    plain("zeros", label!("quantity-zeros"), ANY, |on| count(&on.penalised()?, |value| value == 0.0)),
    plain("nonzero", label!("quantity-nonzero"), ANY, |on| count(&on.penalised()?, |value| value != 0.0)),
    numbered("a", label!("quantity-a"), ANY, |on, k| entry(&on.summary()?.dual()?, k)),
    plain("kappa", label!("quantity-kappa"), ANY, |on| on.condition()),
    plain("eig_max", label!("quantity-eig-max"), ANY, |on| entry(&on.eigenvalues()?, 1)),
    plain("eig_min", label!("quantity-eig-min"), ANY, |on| Ok(on.eigenvalues()?.last().copied().unwrap_or(NONE))),
    numbered("eig", label!("quantity-eig"), ANY, |on, k| entry(&on.eigenvalues()?, k)),
    plain("evidence", label!("quantity-evidence"), ANY, |on| on.log_evidence()),
    plain("best_noise", label!("quantity-best-noise"), ANY, |on| Ok(on.ask(WeighEvidence)?.best_noise())),
    plain("assumed_noise", label!("quantity-assumed-noise"), CURVE, |on| on.noise()),
    at("sd", label!("quantity-sd"), CURVE, |on, x| on.posterior_sd(x)),
    // Classifiers
    plain("errors", label!("quantity-errors"), CLASSES, |on| Ok(on.summary()?.classifier()?.wrong as f64)),
    numbered("margin", label!("quantity-margin"), CLASSES, |on, k| entry(&on.summary()?.classifier()?.margins, k)),
    plain("support", label!("quantity-support"), CLASSES, |on| on.support_vectors()),
    plain("width", label!("quantity-width"), CLASSES, |on| Ok(2.0 / on.summary()?.margin()?.norm)),
    plain("hinge", label!("quantity-hinge"), CLASSES, |on| Ok(mean_hinge(&on.summary()?.classifier()?.margins))),
    plain("log_loss", label!("quantity-log-loss"), CLASSES, |on| on.log_loss()),
    plain("auc", label!("quantity-auc"), CLASSES, |on| Ok(on.ask(TraceRoc)?.area())),
    plain("threshold", label!("quantity-threshold"), CLASSES, |on| Ok(on.scene.threshold())),
    plain("true_rate", label!("quantity-true-rate"), CLASSES, |on| Ok(on.rates()?[1])),
    plain("false_rate", label!("quantity-false-rate"), CLASSES, |on| Ok(on.rates()?[0])),
    plain("hand_errors", label!("quantity-hand-errors"), CLASSES, |on| on.hand_errors()),
    // What is set inside a panel
    plain("probe", label!("quantity-probe"), PROBE, |on| Ok(on.scene.probe())),
    plain("f_probe", label!("quantity-f-probe"), PROBE, |on| on.fit_at(on.scene.probe())),
    plain("iteration", label!("quantity-iteration"), DESCENT, |on| Ok(on.scene.iteration())),
    plain("step", label!("quantity-step"), DESCENT, |on| Ok(on.scene.view.get(STEP_SHARE))),
    plain("limit", label!("quantity-limit"), DESCENT, |on| Ok(on.descent()?.limit)),
    plain("descent", label!("quantity-descent"), DESCENT, |on| Ok(on.descent()?.objective)),
    plain("trial_rss", label!("quantity-trial-rss"), ANY, |on| on.trial_rss()),
    plain("line_rss", label!("quantity-line-rss"), LINE, |on| Ok(on.trial_line()?[0])),
    plain("log_likelihood", label!("quantity-log-likelihood"), LINE, |on| Ok(on.trial_line()?[1])),
    plain("count", label!("quantity-count"), COUNT, |on| Ok(on.scene.coefficient_count())),
    plain("count_train", label!("quantity-count-train"), COUNT, |on| Ok(on.count_scores(0.0)?.training)),
    plain("count_test", label!("quantity-count-test"), COUNT, |on| Ok(on.count_scores(0.0)?.test)),
    plain("count_norm", label!("quantity-count-norm"), COUNT, |on| Ok(on.count_scores(0.0)?.length)),
    plain("count_lambda", label!("quantity-count-lambda"), COUNT, |on| Ok(on.scene.view.get(COUNT_LAMBDA))),
    plain("count_ridge", label!("quantity-count-ridge"), COUNT, |on| {
        Ok(on.count_scores(on.scene.view.get(COUNT_LAMBDA))?.test)
    }),
];

const fn plain(name: Text, meaning: Label, applies: Applies, measure: fn(Measured) -> Measurement) -> Quantity {
    Quantity { name, meaning, applies, measure: Measure::Plain(measure) }
}

const fn numbered(
    name: Text,
    meaning: Label,
    applies: Applies,
    measure: fn(Measured, usize) -> Measurement,
) -> Quantity {
    Quantity { name, meaning, applies, measure: Measure::Numbered(measure) }
}

const fn at(name: Text, meaning: Label, applies: Applies, measure: fn(Measured, f64) -> Measurement) -> Quantity {
    Quantity { name, meaning, applies, measure: Measure::At(measure) }
}

const fn numbered_at(
    name: Text,
    meaning: Label,
    applies: Applies,
    measure: fn(Measured, usize, f64) -> Measurement,
) -> Quantity {
    Quantity { name, meaning, applies, measure: Measure::NumberedAt(measure) }
}
