//! Underfitted, good and overfitted, over the same three datasets.

use super::bias_and_variance;
use super::resampling;
use crate::prelude::*;
use fitscope_analysis::bias_variance::{ResampleFits, Tradeoff};
use fitscope_analysis::resampling::{Resampling, TruthSource};
use fitscope_analysis::validation::{rounding_floor, simplest_within};
use fitscope_words::{fault, label, t};

pub static PANEL: Panel = Panel {
    name: "blackboard",
    title: |_| t!("underfit-good-overfit-underfit-good-overfit"),
    shows: label!("underfit-good-overfit-model-too-stiff"),
    to_try: label!("underfit-good-overfit-look-where-three"),
    topic: Topic::Choosing,
    applies: Scene::has_curve,
    tabs: |_| vec![Tab::new("blackboard", t!("underfit-good-overfit-three-fits"), later!(build)).sampling()],
    options: |scene| {
        [sweeps::against(scene), vec![resampling::redraw(t!("underfit-good-overfit-three-other-datasets"))]].concat()
    },
};

/// From the best step towards one end, the first whose error is plainly worse; or else the worst on that side.
fn plainly_worse(totals: &[f64], best: usize, side: &[usize], factor: f64) -> usize {
    let worst = position_of_max(&pick(totals, side)).map_or(best, |position| side[position]);
    side.iter()
        .copied()
        .filter(|&step| totals[step] > totals[best])
        .find(|&step| totals[step] >= (factor * totals[best]).min(0.75 * totals[worst] + 0.25 * totals[best]))
        .unwrap_or(worst)
}

fn build(context: &Context) -> BuildResult {
    let scene = context.scene;
    let resampling = scene.resamples_with_truth();
    let sweep = scene.sweep(scene.swept_parameter(), bias_and_variance::STEPS);
    let tradeoff = context.ask_of(Tradeoff(resampling.clone(), sweep.clone()), &scene.model)?;
    if let Some(pole) = &tradeoff.pole {
        return Ok(PanelContent::caution("").claiming([Claim::HasPole(pole.clone())]));
    }
    let parts = &bias_and_variance::comparable_parts(&tradeoff.steps, |step| step.best);
    let floor = rounding_floor(&scene.data);
    let [.., totals] = bias_and_variance::curves(parts, tradeoff.noise);
    let totals = each(&totals, |&total| if total <= floor { 0.0 } else { total });
    let best = simplest_within(sweep.parameter, &totals, floor)
        .ok_or_else(|| nothing(fault!("underfit-good-overfit-every-setting-fit")))?;
    let (mut simpler, mut freer): (Vec<usize>, Vec<usize>) =
        ((best + 1..totals.len()).collect(), (0..best).rev().collect());
    if sweep.parameter.adds_flexibility() {
        std::mem::swap(&mut simpler, &mut freer);
    }
    let steps = [plainly_worse(&totals, best, &simpler, 2.2), best, plainly_worse(&totals, best, &freer, 3.0)];
    let values = steps.map(|step| sweep.values[step]);
    let spreads = values.map(|value| {
        context.ask_of(
            ResampleFits(Resampling { count: 3, ..resampling.clone() }),
            &scene.model.with(sweep.parameter, value),
        )
    });
    let spreads = spreads.into_iter().collect::<Result<Vec<_>, _>>()?;

    let rows: &[&[usize]] = if context.is_enlarged { &[&[0], &[1], &[2]] } else { &[&[0, 1, 2]] };
    // A side fails if its own part of the error, bias² or variance, is the larger one and has made the difference.
    let fails = |column: usize, part: usize| {
        let (own, excess) = (parts[steps[column]], totals[steps[column]] - totals[best]);
        let is_to_blame = own[part] > own[1 - part] && own[part] - parts[best][part] > 0.5 * excess;
        (excess > 0.2 * totals[best] + floor && is_to_blame).then_some(values[column])
    };
    let (underfitted, overfitted) = (fails(0, 0), fails(2, 1));
    let beside =
        |column: usize, name: &'static str| if steps[column] == best { t!("underfit-good-overfit-same") } else { name };
    let names = [
        if underfitted.is_some() {
            t!("underfit-good-overfit-underfitted")
        } else {
            beside(0, t!("underfit-good-overfit-stiffer"))
        },
        if underfitted.and(overfitted).is_some() {
            t!("underfit-good-overfit-good")
        } else {
            t!("underfit-good-overfit-best")
        },
        if overfitted.is_some() {
            t!("underfit-good-overfit-overfitted")
        } else {
            beside(2, t!("underfit-good-overfit-more-flexible"))
        },
    ];
    let mut content = PanelContent { columns: 3, ..PanelContent::default() };
    for (row, datasets) in rows.iter().enumerate() {
        for (column, spread) in spreads.iter().enumerate() {
            let xs = spread.places.values();
            let mut marks = vec![resampling::named_truth(
                Mark::line(xs, &spread.truth, Colour::Truth).dashed().width(1.4),
                &resampling,
            )];
            for &index in *datasets {
                let colour = if context.is_enlarged { Colour::Fit } else { Colour::Series(2 * index + 1) };
                marks.extend(
                    spread
                        .curves
                        .get(index)
                        .map(|curve| Mark::line(xs, curve, colour).named(label!("underfit-good-overfit-fit"))),
                );
                let data = spread.datasets.get(index).filter(|_| context.is_enlarged);
                marks.extend(data.map(|data| Mark::dots(&pairs(data.x().values(), data.y()), 2.3, Colour::Text)));
            }
            let mut figure = crate::data_plot::figure(scene, context.frame, marks);
            if context.is_enlarged {
                (figure.x.title, figure.y.title) = (
                    String::new(),
                    if column == 0 { t!("underfit-good-overfit-dataset", row = row + 1) } else { " ".into() },
                );
            } else {
                (figure.x, figure.y) = (Axis::hidden(context.frame.x), Axis::hidden(context.frame.y));
            }
            if row == 0 {
                let setting = sweeps::stated(sweep.parameter, values[column]);
                figure.caption = t!("underfit-good-overfit-caption", verdict = names[column], setting);
            }
            content.plots.push(figure.into());
        }
    }
    let [left, middle, right] = steps.map(|step| significant(totals[step], 2));
    let errors = if resampling.source == TruthSource::Known {
        t!("underfit-good-overfit-expected", left, middle, right)
    } else {
        t!("underfit-good-overfit-estimated", left, middle, right)
    };
    Ok(content
        .claiming([Claim::Failures { parameter: sweep.parameter, best: values[1], underfitted, overfitted }])
        .saying(&errors)
        .claiming(resampling::mismatch(&resampling, &spreads[1], &scene.data))
        .explained(t!("underfit-good-overfit-middle-setting-least")))
}
