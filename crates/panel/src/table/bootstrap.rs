//! One coefficient over bootstrap samples, for a fit that has no standard errors by formula.

use crate::overfitting::resampling;
use crate::prelude::*;
use fitscope_analysis::bootstrap::{BootstrapCoefficients, standard_error};
use fitscope_words::{label, t};

const COEFFICIENT: Optional<usize> = Setting::index("bootstrap-coefficient");
const BINS: usize = 24;

pub fn build(context: &Context) -> BuildResult {
    let (scene, drawn) = (context.scene, context.ask(BootstrapCoefficients(context.scene.resampling.seed)));
    let (coefficients, drawn) = (context.ask(Summarise)?.coefficients()?, drawn?);
    let names = context.coefficient_names(&coefficients);
    let number = scene.view.get(COEFFICIENT).unwrap_or(1).min(names.len() - 1);
    let (values, fitted) =
        (&drawn.values[number], coefficients.unscaled.as_ref().unwrap_or(&coefficients.values)[number]);
    let x = Axis::linear(
        &t!("bootstrap-coefficient", feature = names[number]),
        extent(&[&values[..], &[fitted]].concat()).unwrap_or((0.0, 1.0)),
    );
    let mut counts = [0.0; BINS];
    values.iter().for_each(|&value| counts[((x.share(value) * BINS as f64) as usize).min(BINS - 1)] += 1.0);
    let bar = |bin: usize| {
        let [left, right] = [0.06, 0.94].map(|side| x.value((bin as f64 + side) / BINS as f64));
        [[left, 0.0], [right, 0.0], [right, counts[bin]], [left, counts[bin]], BREAK]
    };
    let marks = vec![
        Mark::area((0..BINS).flat_map(bar).collect(), Colour::Variance)
            .faint(0.55)
            .named(label!("bootstrap-bootstrap-fits")),
        Mark::upright(fitted, Colour::Fit).width(2.0).named(label!("bootstrap-fit")),
    ];
    let zeros = values.iter().filter(|&&value| value == 0.0).count();
    let (count, error) = (grouped(values.len()), short(standard_error(values)));
    let sentence = match zeros {
        0 => t!("bootstrap-over-standard-error", count, error),
        _ => t!("bootstrap-exactly-zero", count, error, share = percent(zeros as f64 / values.len() as f64)),
    };
    let figure = Figure::new(
        x.clone().padded(0.03, 0.03),
        Axis::whole(t!("bootstrap-fits-axis"), (0.0, largest(&counts))).padded(0.0, 0.08),
        marks,
    );
    let controls = vec![
        Control::setting_index(COEFFICIENT, t!("bootstrap-menu"), &names, 0, number),
        resampling::redraw(t!("bootstrap-draw-again")),
    ];
    Ok(PanelContent::plot(figure, sentence).with_controls(controls).explained(t!("bootstrap-model-fitted-again")))
}
