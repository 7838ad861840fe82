//! A classifier's error rates against a parameter.

use crate::overfitting::cross_validation;
use crate::prelude::*;
use fitscope_analysis::validation::choices;
use fitscope_model::Sweep;
use fitscope_words::{label, t};

pub fn against(context: &Context, sweep: &Sweep) -> BuildResult {
    let (scene, folds) = (context.scene, context.scene.folds());
    let errors = cross_validation::validate(context, sweep, folds)?;
    let mut marks = cross_validation::folded_marks(scene, &errors, 0.0);
    marks.push(errors.line(&errors.each(|step| step.training), Colour::Text).dotted().named(label!("rates-training")));
    marks.extend(cross_validation::test_mark(&errors, Colour::Bias));
    let heights = errors.each(|step| step.training.max(step.folded + step.standard_error).max(step.held_out));
    let y = Axis::percent(t!("rates-error-rate"), (0.0, largest(&finite(&errors.on_grid(&heights))).max(0.05)))
        .padded(0.03, 0.2);
    let content = PanelContent::of(sweeps::plot(scene, sweep, y, marks));
    let Some((best, _)) = choices(sweep.parameter, &errors.steps, 1e-12) else {
        return Ok(content.saying(t!("rates-no-fold-could")));
    };
    let (step, parameter, value) = (errors.steps[best], sweep.parameter, errors.settings[best]);
    Ok(content.claiming([Claim::Minimum(Minimum::Rate {
        folds,
        parameter,
        value,
        error: step.folded,
        training: step.training,
    })]))
}

pub fn build(context: &Context) -> BuildResult {
    Ok(against(context, &context.scene.sweep(context.scene.swept_parameter(), 25))?
        .explained(t!("rates-each-fold-share")))
}
