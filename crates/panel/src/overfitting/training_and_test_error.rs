//! The first plot of any course: training and test error against the model's flexibility.

use super::cross_validation;
use crate::prelude::*;
use fitscope_analysis::validation::rounding_floor;

pub static PANEL: Panel = Panel {
    name: "train-test",
    title: |_| "Training and test error",
    shows: "The error on your own points, and on new ones, as the model becomes more or less flexible.",
    to_try: "Drag the marker, and find where the two errors go different ways.",
    topic: Topic::Choosing,
    applies: |scene| !scene.classifies(),
    tabs: |_| vec![Tab::new("errors", "Errors", build)],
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
    let best = errors.least(&test, floor).ok_or_else(|| nothing("No setting gives every test point a prediction."))?;
    let marks = vec![
        errors.line(&training, Colour::Fit).width(2.25).with_arrows().named("training error"),
        errors.line(&test, Colour::Bias).dashed().width(2.25).with_arrows().named(&criterion.name()),
        Mark::dots(&[[errors.places[best], test[best]]], 4.0, Colour::Bias),
    ];
    let (least, most) = extent(&errors.on_grid(&test)).unwrap_or((test[best], test[best]));
    let top = largest(&finite(&errors.on_grid(&training))).max(most.min(4.0 * least));
    let y = Axis::linear("mean squared error", (0.0, if top > floor { top } else { 1.0 })).padded(0.02, 0.25);
    let [error, training] = [test[best], training[best]].map(|error| if error > floor { error } else { 0.0 });
    let least = Minimum::Error { criterion, parameter, value: errors.settings[best], error, training };
    Ok(PanelContent::of(sweeps::plot(scene, &sweep, y, marks)).claiming([Claim::Minimum(least)]).explained(
        "A flexible model can follow the noise in its own points, so their error makes it look better than it is. The other curve is the error on your test \
         points if you have some, or else against the true curve if that is known, or else by cross-validation. The other settings stay as they are.",
    ))
}
