//! The first plot of any course: training and test error against the model's flexibility.

use super::cross_validation;
use crate::prelude::*;
use fitscope_analysis::validation::rounding_floor;
use fitscope_words::{fault, label, t};

pub static PANEL: Panel = Panel {
    name: "train-test",
    title: |_| t!("training-and-test-error-training-test-error"),
    shows: label!("training-and-test-error-error-your-own"),
    to_try: label!("training-and-test-error-drag-marker-find"),
    topic: Topic::Choosing,
    applies: |scene| !scene.classifies(),
    tabs: |_| vec![Tab::new("errors", t!("cross-validation-errors"), later!(build)).sampling()],
    options: |_| Vec::new(),
};

fn build(context: &Context) -> BuildResult {
    let (scene, parameters) = (context.scene, context.scene.model.parameters());
    let parameter = parameters.iter().copied().find(|parameter| parameter.adds_flexibility()).unwrap_or(parameters[0]);
    let (criterion, folds) = match (scene.data.test(), &scene.truth) {
        (Some(_), _) => (Criterion::Test, 0),
        (None, Some(_)) if !scene.tests_at_rows() => (Criterion::TrueTest, 0),
        (None, _) => (Criterion::Folded(scene.folds()), scene.folds()),
    };
    let (sweep, floor) = (scene.sweep(parameter, 40), rounding_floor(&scene.data));
    let errors = cross_validation::validate(context, &sweep, folds)?;
    let (training, test) =
        (errors.each(|step| step.training), cross_validation::by_criterion(criterion, &errors.steps));
    let best = errors.least(&test, floor).ok_or_else(|| nothing(fault!("training-and-test-error-no-setting-gives")))?;
    let marks = vec![
        errors
            .line(&training, Colour::Fit)
            .width(2.25)
            .with_arrows()
            .named(label!("training-and-test-error-training-error")),
        criterion.naming(errors.line(&test, Colour::Bias).dashed().width(2.25).with_arrows()),
        Mark::dots(&[[errors.places[best], test[best]]], 4.0, Colour::Bias),
    ];
    let (least, most) = extent(&errors.on_grid(&test)).unwrap_or((test[best], test[best]));
    let top = largest(&finite(&errors.on_grid(&training))).max(most.min(4.0 * least));
    let y = Axis::linear(t!("training-and-test-error-mean-squared-error"), (0.0, if top > floor { top } else { 1.0 }))
        .padded(0.02, 0.25);
    let [error, training] = [test[best], training[best]].map(|error| if error > floor { error } else { 0.0 });
    let least = Minimum::Error { criterion, parameter, value: errors.settings[best], error, training };
    Ok(PanelContent::of(sweeps::plot(scene, &sweep, y, marks))
        .claiming([Claim::Minimum(least)])
        .explained(t!("training-and-test-error-flexible-model-can")))
}
