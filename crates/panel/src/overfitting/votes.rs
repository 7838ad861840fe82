//! Bias and variance for a classifier.

use super::cross_validation;
use super::resampling;
use crate::prelude::*;
use fitscope_analysis::ensemble::{Boundaries, Vote};
use fitscope_model::Sweep;
use fitscope_words::{fault, label, sentences, t};

fn explained(content: PanelContent, scene: &Scene) -> PanelContent {
    content.explained(t!("votes-classifier-bias-variance")).explained(resampling::described(scene))
}

pub fn trade_off(context: &Context) -> BuildResult {
    let (scene, sweep) = (context.scene, context.scene.sweep(context.scene.swept_parameter(), 13));
    let held_out = cross_validation::test_errors(context, &sweep);
    let ask = |sweep: &Sweep| context.ask(Vote(scene.resamples(), sweep.clone()));
    let votes = Swept::ask(scene, &sweep, &|sweep| Ok(ask(sweep)?.steps.clone()));
    let (votes, held_out, bayes_error) = (votes?, held_out?, ask(&sweep)?.bayes_error);
    let errors = votes.each(|step| step.test_error);
    let line = |values: &[f64], colour: Colour| votes.line(values, colour).with_arrows();
    let mut marks = vec![
        line(&errors, Colour::Text).width(2.25).named(label!("votes-expected-test-error")),
        line(&votes.each(|step| step.majority_error), Colour::Bias).dashed().named(label!("votes-error-majority")),
        line(&votes.each(|step| step.disagreement), Colour::Variance).named(label!("votes-disagreement")),
    ];
    marks.extend(
        bayes_error
            .is_finite()
            .then(|| Mark::level(bayes_error, Colour::Muted).dotted().width(1.25).named(label!("votes-bayes"))),
    );
    marks.extend(cross_validation::test_mark(&held_out, Colour::Trial));
    let (least, most) = extent(&votes.on_grid(&errors)).unwrap_or((0.0, 1.0));
    let on_test_rows = extent(&held_out.on_grid(&held_out.each(|step| step.held_out)));
    let top = most.min(4.0 * least).max(on_test_rows.map_or(0.0, |(least, most)| most.min(2.0 * least)));
    let y = Axis::percent(t!("votes-rate"), (0.0, top.max(0.02))).padded(0.02, 0.18);
    let least = votes.least(&errors, 0.0).map(|step| Minimum::ExpectedRate {
        parameter: sweep.parameter,
        value: votes.settings[step],
        error: errors[step],
        disagreement: votes.steps[step].disagreement,
    });
    let content = PanelContent::plot(sweeps::plot(scene, &sweep, y, marks), resampling::stated(scene));
    let content = explained(content.claiming(least.map(Claim::Minimum)).saying(resampling::caveat(scene)), scene);
    Ok(if held_out.steps.is_empty() { content } else { content.explained(resampling::ONE_FIT.text()) })
}

pub fn boundaries(context: &Context) -> BuildResult {
    let (scene, DataPlot::Map(inputs)) = (context.scene, context.data_plot) else {
        return Err(nothing(fault!("votes-boundaries-need-two")));
    };
    let slice = context.slice(inputs, 1.6, 2600.0);
    let grids = context.ask(Boundaries(scene.resamples(), slice.clone()))?;
    let opacity = (2.0 / (grids.len() as f64).sqrt()).min(1.0);
    let boundary = |values: Vec<f64>| Grid::new(&slice.xs, &slice.ys, values).contour(0.0);
    let name = t!("votes-boundaries", count = grids.len());
    let mut marks: Vec<Mark> = grids
        .iter()
        .map(|grid| Mark::path(boundary(grid.clone()), Colour::Variance).width(1.0).faint(opacity).named(&name))
        .collect();
    let vote =
        (0..slice.xs.len() * slice.ys.len()).map(|cell| quantile(&each(&grids, |grid| grid[cell]), 0.5)).collect();
    marks.push(Mark::path(boundary(vote), Colour::Bias).width(2.25).named(label!("votes-majority-vote")));
    let each_line = t!("votes-each-line-boundary");
    let shown = match grids.iter().filter(|grid| boundary(grid.to_vec()).is_empty()).count() {
        0 => each_line.into(),
        absent if absent == grids.len() => t!("votes-no-datasets-fit").into(),
        absent => sentences([each_line, &t!("votes-none-view", absent, count = grids.len())]),
    };
    let content = PanelContent::plot(context.among_points(marks), resampling::stated(scene));
    Ok(explained(content.saying(&shown).saying(resampling::caveat(scene)), scene))
}
