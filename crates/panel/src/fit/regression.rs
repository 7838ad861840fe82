//! A regression's curve or surface, and its errors.

use super::{cautioned, equation, errors, verdict};
use crate::overfitting::double_descent;
use crate::prelude::*;
use fitscope_analysis::left_out::LeaveOneOut;
use fitscope_model::Code;
use fitscope_model::limits::MAX_RESCALED;
use fitscope_words::{label, t};

pub const RESIDUALS: Setting<bool> = Setting::flag("residuals");

const MAX_STEMS: usize = 2000;

pub fn build(context: &Context) -> BuildResult {
    let scene = context.scene;
    let (summary, figure) = (context.ask(Summarise), figure(context));
    let (summary, figure) = (summary?, figure?);
    let regression = summary.regression()?;
    let left_out = regression.loocv.or_else(|| context.ask(LeaveOneOut).ok().map(|error| *error));
    let claims = verdict::of_errors(scene, &regression.residuals, left_out);
    let left_out = left_out.unwrap_or(f64::NAN);
    let mut content = match verdict::of_gaps(context)? {
        // How well the fit does at the points says little when so much of it is missing.
        Some(gaps @ Claim::MapHasGaps(0.2.., _)) => {
            PanelContent { is_caution: true, ..PanelContent::of(figure) }.claiming([gaps])
        }
        gaps => PanelContent::of(figure).claiming(claims).claiming(gaps),
    };
    content.equations = equation::of_fit(context, &summary);
    content.summary = Some(summary.clone());
    let name = if regression.is_loocv_approximate {
        t!("regression-leave-one-out")
    } else {
        t!("regression-leave-one-out-error")
    };
    let shown = significant(beyond_rounding(scene, left_out), error_digits(scene));
    let readings = [(name, shown), (t!("regression-degrees-freedom"), short(regression.df))];
    content.readings = errors(scene, &summary);
    content.readings.extend(readings.map(|(name, value)| (name.into(), value)));
    let mut content = crate::methods::of(&scene.model).with_objective(content, &summary)?;
    if regression.is_loocv_approximate {
        content = content.explained(&t!("regression-over-points-leave", max_rescaled = MAX_RESCALED));
    }
    let mut warnings = summary.warnings.clone();
    // Beside double descent, a fit that is not unique is the subject and no fault.
    warnings.retain(|warning| warning.code != Code::NotUnique || !double_descent::PANEL.is_shown(scene));
    Ok(cautioned(explained(content, summary.training_error(), left_out), &warnings))
}

fn figure(context: &Context) -> Result<Figure, NoAnswer> {
    let scene = context.scene;
    let marks = match context.data_plot {
        DataPlot::Curve => curve(context)?,
        DataPlot::Map(inputs) => surface(context, inputs)?,
        DataPlot::Groups(groups) => [residuals(context)?, super::group_lines(context, groups)?].concat(),
        DataPlot::None => return crate::table::predicted::figure(context),
    };
    Ok(crate::data_plot::figure(scene, context.frame, marks))
}

fn curve(context: &Context) -> Result<Vec<Mark>, NoAnswer> {
    let (scene, mut marks) = (context.scene, Vec::new());
    let fit = context.curve(&scene.model, Colour::Fit)?.width(2.5).named(label!("regression-fit"));
    if let Some(truth) = &scene.truth {
        let values = context.along().map(&|x| truth.f.evaluate(x));
        marks.push(known_truth(Mark::path(without_poles(&context.xs(), &values), Colour::Truth).dashed()));
    }
    marks.extend(residuals(context)?);
    marks.push(fit);
    Ok(marks)
}

fn residuals(context: &Context) -> Result<Vec<Mark>, NoAnswer> {
    let (scene, ys) = (context.scene, context.scene.data.y());
    if !scene.view.get(RESIDUALS) {
        return Ok(Vec::new());
    }
    let xs = each(&context.data_plot.places(scene), |place| place[0]);
    let fitted = difference(ys, &context.ask(Summarise)?.regression()?.residuals);
    let mut stems =
        Mark::stems(&xs[..xs.len().min(MAX_STEMS)], ys, &fitted, Colour::Muted).named(label!("regression-residuals"));
    if xs.len() > MAX_STEMS {
        stems.name = t!("regression-first-residuals", max_stems = grouped(MAX_STEMS));
    }
    Ok(vec![stems.width(1.25)])
}

/// Shaded by the distance from the mean target, with contours.
fn surface(context: &Context, inputs: [usize; 2]) -> Result<Vec<Mark>, NoAnswer> {
    let (scene, grid) = (context.scene, context.surface(&context.scene.model, inputs)?);
    let (low, high) = extent(scene.data.y()).unwrap_or((0.0, 1.0));
    let (middle, reach) = (0.5 * (low + high), if high > low { 0.5 * (high - low) } else { 1.0 });
    let ends = [middle - reach, middle + reach].map(short);
    let heat =
        Heat { ends, ..Heat::smooth(grid.clone(), Some(Colour::Positive)).shaded(&|value| (value - middle) / reach) };
    let mut marks = vec![Mark::heat(heat, Colour::Negative).faint(0.6).named(scene.data.target())];
    let step = round_to(reach / 3.0, 1);
    let name = t!("regression-contours-apart", step = short(step));
    for level in (-5..=5).map(|k| ((middle / step).round() + f64::from(k)) * step) {
        marks.push(Mark::path(grid.contour(level), Colour::Text).width(0.75).faint(0.45).named(&name));
    }
    if scene.data.len() <= 40 {
        let lift = 0.035 * (context.frame.y.1 - context.frame.y.0);
        let points = context.data_plot.places(scene).into_iter().zip(scene.data.y());
        marks.extend(
            points.map(|([x, y], &value)| {
                Mark::new(Geometry::Callout([x, y + lift]), Colour::Text).labelled(&short(value))
            }),
        );
    }
    Ok(marks)
}

fn explained(content: PanelContent, training: f64, left_out: f64) -> PanelContent {
    content.formula(formulas::ERRORS, &[training, left_out]).explained(t!("regression-add-click-add"))
}
