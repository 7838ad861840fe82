//! The evidence against a parameter, beside cross-validation.

use crate::noise;
use crate::overfitting::cross_validation;
use crate::prelude::*;
use fitscope_analysis::posterior::{SweepEvidence, WeighEvidence};
use fitscope_analysis::validation::{choices, rounding_floor};
use fitscope_model::posterior::Evidence;
use fitscope_words::{fault, label, t};

use fitscope_scene::noise::ACCEPTED;

/// Past this far below its peak, the log evidence runs off the plot.
const DEPTH: f64 = 40.0;

pub fn build(context: &Context) -> BuildResult {
    let (scene, folds) = (context.scene, context.scene.folds());
    let (sweep, given) = (scene.sweep(scene.swept_parameter(), 40), scene.given_noise());
    let all = Swept::ask(scene, &sweep, &|sweep| Ok(context.ask(SweepEvidence(sweep.clone()))?.to_vec()));
    let errors = cross_validation::validate(context, &sweep, folds);
    let (now, all, mut errors, floor) = (context.ask(WeighEvidence)?, all?, errors?, rounding_floor(&scene.data));
    let log = |evidence: Evidence| evidence.log(given.unwrap_or(evidence.best_noise().max(floor.sqrt())));
    let logs = all.each(|step| step.map_or(f64::NAN, log));
    let (Some((low, high)), Some(best)) = (extent(&all.on_grid(&logs)), all.least(&each(&logs, |log| -log), 1e-9))
    else {
        return Err(nothing(fault!("evidence-evidence-too-small")));
    };
    let marks = vec![
        all.line(&logs, Colour::Penalty).width(2.0).named(label!("evidence-log-evidence")),
        Mark::dots(&[[all.places[best], logs[best]]], 3.5, Colour::Penalty),
    ];
    let y = Axis::linear(t!("evidence-log-evidence"), (low.max(high - DEPTH).min(high - 1.0), high)).padded(0.03, 0.2);
    let parameter = sweep.parameter;
    let mut content = PanelContent::of(sweeps::plot(scene, &sweep, y, marks))
        .claiming([Claim::Minimum(Minimum::HighestEvidence { parameter, value: all.settings[best] })]);

    if let Some((least, _)) = choices(parameter, &errors.steps, floor) {
        errors.steps.iter_mut().for_each(|step| *step = step.at_least(floor));
        let (folded, held_out) = (errors.each(|step| step.folded), errors.each(|step| step.held_out));
        let (low, high) = positive_extent(&[errors.on_grid(&folded), errors.on_grid(&held_out)].concat());
        let mut marks = vec![
            errors.line(&folded, Colour::Fit).width(2.0).with_arrows().named(&Criterion::Folded(folds).name()),
            Mark::dots(&[[errors.places[least], folded[least]]], 3.5, Colour::Fit),
        ];
        marks.extend(cross_validation::test_mark(&errors, Colour::Bias));
        let top = high.min(100.0 * positive_extent(&errors.on_grid(&folded)).0);
        content.plots.push(sweeps::plot(
            scene,
            &sweep,
            Axis::log(t!("evidence-squared-error"), (low, top)).padded(0.05, 0.2),
            marks,
        ));
        content =
            content.claiming([Claim::Minimum(Minimum::Folded { folds, parameter, value: errors.settings[least] })]);
    }

    let choose = Edit::parameter(parameter, all.settings[best]);
    let mut controls = vec![
        noise::slider(scene, noise::assumed(context)?, noise::set),
        Control::button("choose-evidence", &t!("evidence-highest-evidence", best = all.stated(best)), choose)
            .shortcut(),
    ];
    let best_noise = round_to(now.best_noise(), 2);
    if given.is_some_and(|given| given != best_noise)
        && best_noise > floor.sqrt().max(ACCEPTED.0)
        && best_noise < ACCEPTED.1
        && !scene.view.brief.locks(ControlId::AssumedNoise)
    {
        let set = Edit::new(move |scene| noise::set(scene, best_noise));
        controls.push(
            Control::button("choose-noise", &t!("evidence-best-noise", best_noise = short(best_noise)), set).shortcut(),
        );
    }
    Ok(content
        .with_controls(controls)
        .explained(t!("evidence-evidence-probability-density"))
        .formula(formulas::EVIDENCE, &[log(*now)]))
}
