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
    plain("train", "Training error", ANY, |on| Ok(on.summary()?.training_error())),
    plain("loocv", "Leave-one-out error", ANY, |on| Ok(*on.ask(LeaveOneOut)?)),
    plain("kfold", "k-fold cross-validation error", ANY, |on| Ok(on.validated(on.scene.folds())?.folded)),
    plain("test", "Expected error on new points, from the true curve", ANY, |on| Ok(on.validated(0)?.against_truth)),
    plain("test_error", "Error on the test points", ANY, |on| Ok(on.summary()?.test_error)),
    plain("rss", "Sum of squared residuals", ANY, |on| Ok(on.summary()?.regression()?.rss)),
    plain("df", "Degrees of freedom", ANY, |on| Ok(on.summary()?.regression()?.df)),
    plain("objective", "What the fit minimises", ANY, |on| Ok(on.summary()?.objective.unwrap_or(NONE))),
    plain("warnings", "Number of warnings", ANY, |on| Ok(on.summary()?.warnings.len() as f64)),
    plain("bias2", "Squared bias", ANY, |on| Ok(on.bias_and_variance()?[0])),
    plain("variance", "Variance", ANY, |on| Ok(on.bias_and_variance()?[1])),
    // The model
    plain("degree", "Degree", ANY, |on| on.parameter(Parameter::Degree)),
    plain("lambda", "λ", ANY, |on| on.parameter(Parameter::Lambda)),
    plain("mix", "The elastic net’s mix", ANY, |on| {
        Ok(on.scene.model.linear_predictor().map_or(NONE, |own| own.mix))
    }),
    plain("size", "Features or components kept", ANY, |on| on.parameter(Parameter::Size)),
    plain("knots", "Number of knots", ANY, |on| on.parameter(Parameter::Knots)),
    numbered("knot", "The first knot’s place. Also knot2, …", ANY, |on, k| entry(&on.knots(), k)),
    plain("h", "Bandwidth h", ANY, |on| on.parameter(Parameter::Bandwidth)),
    plain("neighbours", "Number of neighbours", ANY, |on| on.parameter(Parameter::Neighbours)),
    plain("sigma", "The kernel’s width σ", ANY, |on| on.parameter(Parameter::Sigma)),
    plain("c", "The SVM’s C", ANY, |on| on.parameter(Parameter::C)),
    plain("is_ridge", "1 if the penalty is ridge", ANY, |on| on.has_penalty(Penalty::Ridge)),
    plain("is_lasso", "1 if the penalty is the lasso", ANY, |on| on.has_penalty(Penalty::Lasso)),
    plain("is_elastic", "1 if it is the elastic net", ANY, |on| on.has_penalty(Penalty::Elastic)),
    plain("is_subset", "1 for the best subset", ANY, |on| on.has_penalty(Penalty::Subset)),
    plain("is_components", "1 for principal components", ANY, |on| on.has_penalty(Penalty::Components)),
    plain("is_natural", "1 for a natural spline", CURVE, |on| {
        Ok(on.scene.spline().is_some_and(|own| own.natural).into())
    }),
    // The data
    plain("n", "Number of training points", ANY, |on| Ok(on.scene.data.len() as f64)),
    plain("n_test", "Number of test points", ANY, |on| Ok(on.scene.data.test_positions().len() as f64)),
    plain("noise", "The true noise σ", ANY, |on| Ok(on.scene.truth.as_ref().map_or(NONE, |truth| truth.noise))),
    plain("x_mean", "Mean of the first input", ANY, |on| Ok(mean(&on.input(0)))),
    plain("y_mean", "Mean of the target", ANY, |on| Ok(mean(on.scene.data.y()))),
    plain("x_span", "Range of the first input", ANY, |on| {
        Ok(on.scene.data.x().extent(0).1 - on.scene.data.x().extent(0).0)
    }),
    plain("x_biggest", "Largest size of any input", ANY, |on| Ok(largest(on.scene.data.x().values()))),
    plain("y_biggest", "Largest size of the target", ANY, |on| Ok(largest(on.scene.data.y()))),
    numbered("x", "The first point’s input. Also x2, x3, …", ANY, |on, k| entry(&on.input(0), k)),
    numbered("z", "Its second input. Also z2, z3, …", ANY, |on, k| entry(&on.input(1), k)),
    numbered("y", "Its target. Also y2, y3, …", ANY, |on, k| entry(on.scene.data.y(), k)),
    numbered("residual", "Its residual. Also residual2, …", ANY, |on, k| {
        entry(&on.summary()?.regression()?.residuals, k)
    }),
    plain("moved", "Points moved, added or removed since the start", ANY, |on| on.points_moved()),
    plain("shift", "The farthest that a point has moved", ANY, |on| on.farthest_move()),
    // The fit
    at("f", "The fit at 0, at any other number, or at a name from let", ANY, |on, x| on.fit_at(x)),
    at("truth", "The true curve there", ANY, |on, x| {
        Ok(on.scene.truth.as_ref().map_or(NONE, |own| own.f.evaluate(&[x])))
    }),
    at("fall", "The most that the fit falls, from the smallest x to there", CURVE, |on, x| on.fall(x)),
    numbered_at("weight", "The first point’s weight in the fit there", CURVE, |on, k, x| on.weight(k, x)),
    plain("swing", "Largest size of the fit between the points", CURVE, |on| on.swing()),
    plain("change", "Largest change in the fit since the start", ANY, |on| on.change_in_fit()),
    plain("coefficient0", "The intercept, in your data’s own units", ANY, |on| on.coefficient(0)),
    numbered(
        "coefficient",
        "The first feature’s coefficient, in those units. Also coefficient2, …",
        ANY,
        |on, k| on.coefficient(k),
    ),
    numbered(
        "beta",
        "The same as the penalty sees it, after any standardising. Also beta0, beta2, …",
        ANY,
        |on, k| Ok(on.summary()?.coefficients()?.values.get(k).copied().unwrap_or(NONE)),
    ),
    numbered(
        "standard_error",
        "The first coefficient’s standard error. Also standard_error2, …",
        TESTS,
        |on, k| on.test_of(k, |test| test.standard_error),
    ),
    numbered("p_value", "Its p-value. Also p_value2, …", TESTS, |on, k| on.test_of(k, |test| test.p)),
    plain("r_squared", "R², for least squares", SQUARES, |on| Ok(on.ask(Infer)?.r_squared())),
    plain("bic", "BIC", TESTS, |on| Ok(on.ask(Infer)?.bic)),
    numbered("leverage", "The first point’s leverage. Also leverage2, …", SQUARES, |on, k| {
        entry(&on.ask(WeighRows)?.leverage, k)
    }),
    numbered("cooks", "Its Cook’s distance. Also cooks2, …", SQUARES, |on, k| {
        entry(&on.ask(WeighRows)?.cooks_distance, k)
    }),
    plain("norm", "Length of the vector of penalised coefficients", ANY, |on| on.norm()),
    plain("l1", "Sum of their absolute values", ANY, |on| Ok(Norm::L1.of(&on.penalised()?))),
    plain("biggest", "The largest of them", ANY, |on| on.biggest()),
    plain("zeros", "How many of them are zero", ANY, |on| count(&on.penalised()?, |value| value == 0.0)),
    plain("nonzero", "How many of them are not zero", ANY, |on| count(&on.penalised()?, |value| value != 0.0)),
    numbered("a", "The first point’s dual weight, or its α. Also a2, …", ANY, |on, k| {
        entry(&on.summary()?.dual()?, k)
    }),
    plain("kappa", "Condition number κ", ANY, |on| on.condition()),
    plain("eig_max", "Largest eigenvalue", ANY, |on| entry(&on.eigenvalues()?, 1)),
    plain("eig_min", "Smallest eigenvalue", ANY, |on| Ok(on.eigenvalues()?.last().copied().unwrap_or(NONE))),
    numbered("eig", "The first eigenvalue. Also eig2, …", ANY, |on, k| entry(&on.eigenvalues()?, k)),
    plain("evidence", "Log evidence", ANY, |on| on.log_evidence()),
    plain("best_noise", "The σ with the highest evidence", ANY, |on| Ok(on.ask(WeighEvidence)?.best_noise())),
    plain("assumed_noise", "The σ that the likelihood assumes", CURVE, |on| on.noise()),
    at("sd", "Posterior standard deviation of the curve at 0", CURVE, |on, x| on.posterior_sd(x)),
    // Classifiers
    plain("errors", "Training points in the wrong class", CLASSES, |on| Ok(on.summary()?.classifier()?.wrong as f64)),
    numbered("margin", "The first point’s y·f(x). Also margin2, …", CLASSES, |on, k| {
        entry(&on.summary()?.classifier()?.margins, k)
    }),
    plain("support", "Number of support vectors", CLASSES, |on| on.support_vectors()),
    plain("width", "Width of the margin", CLASSES, |on| Ok(2.0 / on.summary()?.margin()?.norm)),
    plain("hinge", "Mean hinge loss", CLASSES, |on| Ok(mean_hinge(&on.summary()?.classifier()?.margins))),
    plain("log_loss", "Mean log loss", CLASSES, |on| on.log_loss()),
    plain("auc", "Area under the ROC curve", CLASSES, |on| Ok(on.ask(TraceRoc)?.area())),
    plain("threshold", "The ROC view’s threshold", CLASSES, |on| Ok(on.scene.threshold())),
    plain("true_rate", "True positive rate", CLASSES, |on| Ok(on.rates()?[1])),
    plain("false_rate", "False positive rate", CLASSES, |on| Ok(on.rates()?[0])),
    plain("hand_errors", "Points that the w set by hand gets wrong", CLASSES, |on| on.hand_errors()),
    // What is set inside a panel
    plain("probe", "The probe x₀", PROBE, |on| Ok(on.scene.probe())),
    plain("f_probe", "The fit at the probe", PROBE, |on| on.fit_at(on.scene.probe())),
    plain("iteration", "Steps of gradient descent", DESCENT, |on| Ok(on.scene.iteration())),
    plain("step", "Their size, as a share of the stable limit", DESCENT, |on| Ok(on.scene.view.get(STEP_SHARE))),
    plain("limit", "That limit", DESCENT, |on| Ok(on.descent()?.limit)),
    plain("descent", "The objective that they reach", DESCENT, |on| Ok(on.descent()?.objective)),
    plain("trial_rss", "RSS of the landscape’s trial", ANY, |on| on.trial_rss()),
    plain("line_rss", "RSS of the trial line", LINE, |on| Ok(on.trial_line()?[0])),
    plain("log_likelihood", "Its log-likelihood", LINE, |on| Ok(on.trial_line()?[1])),
    plain("count", "Double descent’s number of coefficients", COUNT, |on| Ok(on.scene.coefficient_count())),
    plain("count_train", "The training error with that many", COUNT, |on| Ok(on.count_scores(0.0)?.training)),
    plain("count_test", "The test error with that many", COUNT, |on| Ok(on.count_scores(0.0)?.test)),
    plain("count_norm", "‖β‖ with that many", COUNT, |on| Ok(on.count_scores(0.0)?.length)),
    plain("count_lambda", "Double descent’s ridge λ", COUNT, |on| Ok(on.scene.view.get(COUNT_LAMBDA))),
    plain("count_ridge", "The test error with that λ", COUNT, |on| {
        Ok(on.count_scores(on.scene.view.get(COUNT_LAMBDA))?.test)
    }),
];

const fn plain(name: Text, meaning: Text, applies: Applies, measure: fn(Measured) -> Measurement) -> Quantity {
    Quantity { name, meaning, applies, measure: Measure::Plain(measure) }
}

const fn numbered(
    name: Text,
    meaning: Text,
    applies: Applies,
    measure: fn(Measured, usize) -> Measurement,
) -> Quantity {
    Quantity { name, meaning, applies, measure: Measure::Numbered(measure) }
}

const fn at(name: Text, meaning: Text, applies: Applies, measure: fn(Measured, f64) -> Measurement) -> Quantity {
    Quantity { name, meaning, applies, measure: Measure::At(measure) }
}

const fn numbered_at(
    name: Text,
    meaning: Text,
    applies: Applies,
    measure: fn(Measured, usize, f64) -> Measurement,
) -> Quantity {
    Quantity { name, meaning, applies, measure: Measure::NumberedAt(measure) }
}
