//! Choosing a parameter by the error on points that the fit has not seen.

use super::error_map;
use super::resampling;
use crate::fit::verdict::{named_left_out, no_left_out};
use crate::prelude::*;
use fitscope_analysis::left_out::SweepLeaveOneOut;
use fitscope_analysis::validation::{Errors, Validate, choices, comparable, rounding_floor};
use fitscope_model::{LeftOutRoute, Sweep};
use fitscope_scene::setting::FOLDS;
use fitscope_words::{fault, label, t};

pub static PANEL: Panel = Panel {
    name: "error",
    title: |_| t!("cross-validation-cross-validation"),
    shows: label!("cross-validation-error-points-were"),
    to_try: label!("cross-validation-drag-marker-where"),
    topic: Topic::Choosing,
    applies: |_| true,
    tabs: |scene| {
        let curves = Tab::new(
            "curves",
            t!("cross-validation-errors"),
            if scene.classifies() { later!(crate::classes::rates::build) } else { later!(curves) },
        )
        .sampling();
        let mut tabs: Vec<Tab> = [curves].into_iter().chain(error_map::tab(scene)).collect();
        // The curve against C has a panel of its own.
        if scene.model.get(Parameter::C).is_some() {
            tabs.reverse();
        }
        tabs
    },
    options: |scene| [sweeps::against(scene), fold_options(scene), error_map::options(scene)].concat(),
};

pub fn fold_options(scene: &Scene) -> Vec<Control> {
    vec![
        Control::setting_count(FOLDS, t!("cross-validation-folds-k"), scene.folds()),
        resampling::redraw(t!("cross-validation-shuffle-folds")),
    ]
}

pub fn validate(context: &Context, sweep: &Sweep, folds: usize) -> Result<Swept<Errors>, NoAnswer> {
    let ask = |sweep: &Sweep| Ok(context.ask(Validate(sweep.clone(), context.scene.scoring(folds)))?.to_vec());
    Swept::ask(context.scene, sweep, &ask)
}

/// A model's leave-one-out error at each step.
pub fn left_out_at(context: &Context, model: &Model, sweep: &Sweep) -> Result<Vec<f64>, NoAnswer> {
    let errors = context.ask_of(SweepLeaveOneOut(sweep.clone()), model)?;
    (*errors).clone().ok_or_else(|| nothing(fault!("words-leave-one-out-not")))
}

/// One of the errors at each step, where it can be compared with that at the others.
pub fn by_criterion(criterion: Criterion, errors: &[Errors]) -> Vec<f64> {
    match criterion {
        Criterion::LeftOut => each(errors, |step| step.shortcut),
        Criterion::Folded(_) => each(errors, |step| step.folded),
        Criterion::Test => each(errors, |step| step.held_out),
        Criterion::TrueTest => comparable(
            &each(errors, |step| step.against_truth),
            &errors.iter().map(|step| step.gaps).collect::<Vec<_>>(),
        ),
    }
}

/// The k-fold error with a band of one standard error, which stops at `floor`.
pub fn folded_marks(scene: &Scene, errors: &Swept<Errors>, floor: f64) -> Vec<Mark> {
    let low = errors.each(|step| (step.folded - step.standard_error).max(floor));
    let high = errors.each(|step| step.folded + step.standard_error);
    let line = errors.line(&errors.each(|step| step.folded), Colour::Fit).width(2.0).with_arrows();
    vec![
        Mark::band(&errors.places, &low, &high, Colour::Fit),
        line.named(&t!("cross-validation-fold", folds = scene.folds())),
    ]
}

/// The errors on the test rows, for a plot that needs no other validation; with no steps if there are no test rows.
pub fn test_errors(context: &Context, sweep: &Sweep) -> Result<Swept<Errors>, NoAnswer> {
    if context.scene.data.test().is_none() {
        return Ok(Swept::new(context.scene, &Sweep { values: Vec::new(), ..*sweep }, Vec::new(), &|_| None));
    }
    validate(context, sweep, 0)
}

/// `None` where no step has a test error.
pub fn test_mark(errors: &Swept<Errors>, colour: Colour) -> Option<Mark> {
    let values = errors.each(|step| step.held_out);
    extent(&values)
        .map(|_| errors.line(&values, colour).width(2.0).with_arrows().named(label!("cross-validation-test-points")))
}

/// The line of the leave-one-out error, or why there is none. The plot does not wait for one that takes refits.
fn left_out_line(context: &Context, sweep: &Sweep, floor: f64) -> Result<(Vec<Xy>, Option<Claim>), NoAnswer> {
    let (scene, route) = (context.scene, LeftOutRoute::of(&context.scene.model, &context.scene.data));
    Ok(match Swept::ask(scene, sweep, &|sweep| left_out_at(context, &scene.model, sweep)) {
        Ok(errors) => {
            let absent = finite(&errors.steps).is_empty().then(|| no_left_out(scene, &scene.model));
            (pairs(&errors.places, &errors.each(|&error| if error < floor { floor } else { error })), absent)
        }
        Err(NoAnswer::Waiting) if route.needs_other_fits() => (Vec::new(), None),
        Err(NoAnswer::Waiting) => return Err(NoAnswer::Waiting),
        Err(NoAnswer::Failed(_)) => (Vec::new(), Some(Claim::NoLeftOutError(NoLeftOut::TooSlow))),
    })
}

fn curves(context: &Context) -> BuildResult {
    let (scene, sweep) = (context.scene, context.scene.sweep(context.scene.swept_parameter(), 40));
    // What is below the floor is rounding, and would be drawn as a shape that means nothing.
    let floor = rounding_floor(&scene.data);
    let (errors, left_out) = (validate(context, &sweep, scene.folds()), left_out_line(context, &sweep, floor));
    let (mut errors, (left_out, absent)) = (errors?, left_out?);
    let chosen = choices(sweep.parameter, &errors.steps, floor);
    errors.steps.iter_mut().for_each(|step| *step = step.at_least(floor));
    let (training, test) = (errors.each(|step| step.training), by_criterion(Criterion::TrueTest, &errors.steps));
    let unseen = [
        errors.each(|step| step.folded),
        errors.each(|step| step.folded + step.standard_error),
        errors.each(|step| step.held_out),
        test.clone(),
    ];
    let on_grid = left_out.iter().filter(|[place, _]| sweep.values.contains(place)).map(|[_, error]| *error).collect();
    let (best, worst) = positive_extent(&[unseen.map(|values| errors.on_grid(&values)).concat(), on_grid].concat());
    let (low, high) = positive_extent(&errors.on_grid(&training));
    let range = (low.max(best / 10.0).min(best), worst.min(100.0 * best).max(high));
    let y = Axis::log(t!("bias-and-variance-squared-error"), range).padded(0.05, 0.14);
    let line = |values: &[f64], colour: Colour| errors.line(values, colour).width(1.5).with_arrows();
    let left_out_name = named_left_out(t!("cross-validation-leave-one-out"), scene, &scene.model);
    let left_out = Mark::path(left_out, Colour::Trial).width(1.5).with_arrows();
    let mut marks = vec![
        line(&training, Colour::Muted).dotted().named(label!("cross-validation-training")),
        Mark { name: left_out_name, ..left_out.named(label!("cross-validation-leave-one-out")) },
    ];
    marks.extend(folded_marks(scene, &errors, y.range().0));
    marks.push(line(&test, Colour::Truth).dashed().named(resampling::test_curve_name(scene)));
    marks.extend(test_mark(&errors, Colour::Bias));

    let mut controls = Vec::new();
    let mut claims = Vec::new();
    if let Some((least, simplest)) = chosen {
        let value = |step: usize| errors.settings[step];
        // Enlarged, the buttons stand under the map, which names a minimum of its own.
        let is_enlarged = scene.view.enlarged.as_deref() == Some(PANEL.name);
        let minimum = if is_enlarged {
            t!("cross-validation-fold-minimum", folds = scene.folds())
        } else {
            t!("cross-validation-minimum").into()
        };
        for (step, name, label, shape) in [
            (least, "choose-minimum", minimum.as_str(), Marker::Circle),
            (simplest, "choose-one-se", t!("cross-validation-one-se-rule"), Marker::Diamond),
        ] {
            let mark =
                |radius: f64| Mark::dots(&[[errors.places[step], errors.steps[step].folded]], radius, Colour::Fit);
            // Both show where they are the same step.
            marks.push(if shape == Marker::Circle { mark(3.2) } else { mark(5.5).shaped(shape).hollow() });
            let label = t!("cross-validation-choice", rule = label, setting = errors.stated(step));
            controls.push(Control::button(name, &label, Edit::parameter(sweep.parameter, value(step))).shortcut());
        }
        let error = Some(errors.steps[least].folded).filter(|&error| error > floor).unwrap_or(0.0);
        let (folds, parameter) = (scene.folds(), sweep.parameter);
        claims.push(Claim::LeastFoldedError {
            folds,
            parameter,
            least: value(least),
            simplest: value(simplest),
            error,
        });
        claims.extend(absent);
    }
    let sentence = if claims.is_empty() { t!("cross-validation-no-setting-gives") } else { "" };
    let content = PanelContent::plot(sweeps::plot(scene, &sweep, y, marks), sentence.into())
        .claiming(claims)
        .with_controls(controls);
    Ok(content.formula(formulas::FOLDS, &[scene.folds() as f64]).explained(t!("cross-validation-band-one-standard")))
}
