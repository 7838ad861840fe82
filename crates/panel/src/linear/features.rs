//! Each weighted feature βⱼφⱼ(x), and their sum.

use super::beta;
use crate::prelude::*;
use fitscope_analysis::matrices::WeighFeatures;
use fitscope_data::Points;
use fitscope_model::features::Features;
use fitscope_words::{label, t};

pub static PANEL: Panel = Panel {
    name: "features",
    title: |_| t!("features-weighted-features"),
    shows: label!("features-simple-curves-added"),
    to_try: label!("features-lower-watch-large"),
    topic: Topic::Coefficients,
    applies: |scene| scene.has_curve() && !scene.coefficient_numbers().is_empty(),
    tabs: |_| vec![Tab::new("terms", t!("features-terms"), later!(build))],
    options: |_| Vec::new(),
};

fn build(context: &Context) -> BuildResult {
    let scene = context.scene;
    let (low, high) = Some(scene.data.x().extent(0)).filter(|(low, high)| low < high).unwrap_or(context.frame.x);
    let xs = linear_grid(low, high, 161);
    let at = Points::on_line(xs.clone());
    let (terms, sum) = (context.ask(WeighFeatures(at.clone())), context.ask(Predict(at)));
    let (terms, sum, names) = (terms?, sum?, context.column_names());
    let mut marks = Vec::new();
    let has_bumps = matches!(scene.model.method().features(), Some(Features::Bumps(_) | Features::Spline(_)));
    let lift = 0.05 * largest(&finite(&terms.concat()));
    for (j, term) in
        scene.coefficient_numbers().zip(terms.iter()).filter(|(_, term)| term.iter().any(|&value| value != 0.0))
    {
        let colour = Colour::of_coefficient(j);
        let curve = Mark::path(without_poles(&xs, term), colour).width(1.2).tagged(Tag::Coefficient(j));
        let has_short_name = j > 0 && names[j].chars().count() <= 5 && !has_bumps;
        let label = if has_short_name { format!("{} {}", beta(j), names[j]) } else { beta(j) };
        // A term that starts near zero, as most bumps do, is told apart only at its peak.
        match position_of_max(&each(term, |value| value.abs())).filter(|&peak| term[0].abs() < 0.5 * term[peak].abs()) {
            Some(peak) => marks.extend([
                curve,
                Mark::new(Geometry::Callout([xs[peak], term[peak] + lift.copysign(term[peak])]), colour)
                    .labelled(&label),
            ]),
            None => marks.push(curve.labelled(&label)),
        }
    }
    marks.push(Mark::path(without_poles(&xs, &sum), Colour::Fit).width(3.0).named(label!("features-their-sum-fit")));

    let peaks = each(&terms, |term| largest(&finite(term)));
    let (top, size) = (position_of_max(&peaks).unwrap_or(0), largest(&finite(&sum)));
    let claim =
        AboutCoefficients::Cancelling { number: scene.coefficient_numbers().start + top, reach: peaks[top], sum: size };
    let x = crate::data_plot::axis(context.scene, 0, (low, high))
        .of_input()
        .padded(if context.is_enlarged { 0.12 } else { 0.22 }, 0.01);
    let y = Axis::linear("βⱼφⱼ(x)", with_zero(&[terms.concat(), sum.to_vec()].concat())).padded(0.08, 0.08);
    Ok(PanelContent::of(Figure::new(x, y, marks))
        .claiming([Claim::Coefficients(claim)])
        .formula(formulas::LINEAR_MODEL, &[])
        .explained(t!("features-features-look-alike")))
}
