//! What the fit's sentence says of a regression.

use crate::prelude::*;
use fitscope_analysis::diagnosis::Diagnose;
use fitscope_analysis::resampling::Resampling;
use fitscope_analysis::validation::rounding_floor;
use fitscope_model::LeftOutRoute;
use fitscope_model::limits::MAX_REFITS;
use fitscope_words::t;

/// Built apart from the fit, so that the fit never waits for it. Its sentence then takes the place of the fit's own.
pub const DIAGNOSIS: Tab = Tab::new("diagnosis", "Diagnosis", diagnose);

fn diagnose(context: &Context) -> BuildResult {
    let scene = context.scene;
    if scene.classifies() || scene.data.len() < 3 {
        return Ok(PanelContent::default());
    }
    let sweeps = scene.model.parameters().into_iter().map(|parameter| scene.sweep(parameter, 14)).collect();
    let resampling = scene.resamples_with_truth();
    let is_exact = resampling.is_exact_for(&scene.model);
    let resampling = Resampling { count: if is_exact { 3 } else { 30 }, ..resampling };
    let Some(mut diagnosis) = *context.ask(Diagnose(resampling, sweeps))? else { return Ok(PanelContent::default()) };
    if diagnosis.left_out_after <= rounding_floor(&scene.data) {
        diagnosis.left_out_after = 0.0;
    }
    let mut content = PanelContent::default().claiming([Claim::Diagnosed(diagnosis)]);
    // Under a teacher's locks the cure is left for the student to find.
    if !scene.view.brief.restricts() {
        let advice = Claim::Advised(diagnosis, Some(diagnosis.value) > scene.model.get(diagnosis.parameter));
        content.instruction = advice.sentence();
        content.claims.push(advice);
    }
    Ok(content)
}

/// What follows from the fit's own errors. `left_out` is `None` while it is being computed.
pub fn of_errors(scene: &Scene, residuals: &[f64], left_out: Option<f64>) -> Vec<Claim> {
    let (is_absent, left_out) = (left_out.is_some_and(f64::is_nan), left_out.unwrap_or(f64::NAN));
    let (y, training, floor) = (scene.data.y(), mean_square(residuals), rounding_floor(&scene.data));
    let (level, spread) = (mean(y), deviation(y).powi(2));
    let from_mean = largest(&each(&difference(y, residuals), |fitted| fitted - level));
    let (main, has_ratio) = match training {
        _ if y.len() == 1 => return vec![Claim::OnePoint],
        _ if training <= floor.max(1e-12 * spread) => {
            (Claim::Interpolates { even_left_out: left_out <= floor.max(1e-12 * spread) }, false)
        }
        _ if from_mean <= 0.005 * spread.sqrt() => (Claim::IsTheMean, false),
        _ if training > 1.001 * spread => (Claim::WorseThanTheMean, false),
        _ => (Claim::Explains(1.0 - training / spread), true),
    };
    let ratio = (has_ratio && (left_out / training).is_finite()).then_some(Claim::LeftOutRatio(left_out / training));
    [Some(main), ratio, is_absent.then(|| no_left_out(scene, &scene.model))].into_iter().flatten().collect()
}

pub fn no_left_out(scene: &Scene, model: &Model) -> Claim {
    let is_slow = !model.is_smoother() && scene.data.len() > MAX_REFITS;
    Claim::NoLeftOutError(if is_slow { NoLeftOut::TooManyRefits } else { NoLeftOut::NoPrediction })
}

/// The name of the leave-one-out error, for a plot or a table of several models like this one.
pub fn named_left_out(name: &str, scene: &Scene, model: &Model) -> String {
    let is_approximate = LeftOutRoute::of(model, &scene.data) == LeftOutRoute::Approximate;
    if is_approximate { t!("verdict-approximate", name) } else { name.into() }
}

/// Where the picture shows no fit.
pub fn of_gaps(context: &Context) -> Result<Option<Claim>, NoAnswer> {
    let (model, frame) = (&context.scene.model, context.frame);
    Ok(match context.data_plot {
        DataPlot::Curve => {
            let values = context.ask(Predict(context.along()))?;
            let is_missing = |pair: &[f64]| pair.iter().all(|value| !value.is_finite());
            values.windows(2).any(is_missing).then(|| Claim::CurveStops(Gap::of(model)))
        }
        DataPlot::Map(inputs) => {
            let values = context.surface(model, inputs)?.within(frame.x, frame.y);
            let share = 1.0 - finite(&values).len() as f64 / values.len() as f64;
            (share >= 0.001).then(|| Claim::MapHasGaps(share, Gap::of(model)))
        }
        DataPlot::Groups(_) | DataPlot::None => None,
    })
}
