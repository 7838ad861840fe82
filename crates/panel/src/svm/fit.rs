//! The SVM's decision function, margins and support vectors.

use crate::data_plot::{class_colour, point_radius};
use crate::fit::{cautioned, equation, errors};
use crate::methods;
use crate::prelude::*;
use fitscope_model::MarginSide;
use fitscope_words::{label, t};

pub fn build(context: &Context) -> BuildResult {
    let scene = context.scene;
    let (summary, marks) = (context.ask(Summarise), decision(context));
    let (summary, mut marks) = (summary?, marks?);
    let (classifier, margin) = (summary.classifier()?, summary.margin()?);
    let (support, on, inside) = support_vectors(context, &summary.dual()?, &classifier.sides);
    marks.extend(support);
    let absent = no_boundary(context, &classifier.margins, margin.norm)?;
    let others = scene.data.len() - on - inside;
    // With no support vector on the margin, the others settle b.
    let are_idle = on > 0 && classifier.sides.iter().filter(|&&side| side == MarginSide::Clear).count() == others;
    let standing = match inside {
        0 => AboutMargin::Hard { on },
        _ => AboutMargin::Soft { on, inside, wrong: classifier.wrong, others, are_idle },
    };
    let mut sentences = Vec::new();
    if let DataPlot::Map(inputs) = context.data_plot
        && margin.norm > 0.0
        && is_zero_over_an_area(&context.surface(&scene.model, inputs)?)
    {
        sentences.push(t!("fit-far-from-points"));
    }
    if scene.data.dimension() > 2 {
        sentences.push(t!("fit-shading-holds-other"));
    }
    let mut content = PanelContent::of(crate::data_plot::figure(scene, context.frame, marks))
        .claiming(absent)
        .claiming((margin.norm > 0.0).then_some(Claim::Margin(standing)))
        .saying(&fitscope_words::sentences(sentences));
    content.equations = equation::of_fit(context, &summary);
    content.readings = errors(scene, &summary);
    content.readings.extend([
        (t!("fit-support-vectors").into(), grouped(margin.support_vectors)),
        (t!("fit-margin-width").into(), short(2.0 / margin.norm)),
    ]);
    content.advanced.push((t!("fit-duality-gap").into(), significant(margin.gap, 1)));
    let content = methods::of(&scene.model).with_objective(content, &summary)?.explained(t!("fit-margin-width-w"));
    Ok(cautioned(content, &summary.warnings))
}

/// Why the picture shows no boundary, if it shows none.
fn no_boundary(context: &Context, margins: &[f64], norm: f64) -> Result<Option<Claim>, NoAnswer> {
    if norm == 0.0 {
        return Ok(Some(Claim::FlatClassifier { is_zero: largest(margins) == 0.0 }));
    }
    let scene = context.scene;
    let shown = match context.data_plot {
        DataPlot::Map(inputs) => context.surface(&scene.model, inputs)?.values,
        DataPlot::Curve | DataPlot::Groups(_) | DataPlot::None => context.ask(Predict(context.along()))?.to_vec(),
    };
    let one_sign = |values: &[f64]| [1.0, -1.0].into_iter().find(|sign| values.iter().all(|value| value * sign > 0.0));
    let at_points: Vec<f64> = margins.iter().zip(scene.data.y()).map(|(margin, label)| margin * label).collect();
    Ok(one_sign(&shown).map(|label| match one_sign(&at_points) == Some(label) {
        true => Claim::OneClassPredicted(label),
        false => Claim::BoundaryOutOfView,
    }))
}

/// Whether f is 0 over an area, and not just along a line, as it is beyond the reach of a narrow kernel.
fn is_zero_over_an_area(grid: &Grid) -> bool {
    20 * grid.values.iter().filter(|&&value| value == 0.0).count() > grid.values.len()
}

fn decision(context: &Context) -> Result<Vec<Mark>, NoAnswer> {
    let margin = |mark: Mark| mark.width(1.0).dashed().faint(0.75).named(label!("fit-margin"));
    let DataPlot::Map(inputs) = context.data_plot else {
        let curve = context.curve(&context.scene.model, Colour::Text)?.width(2.0).named("f(x)");
        return Ok(vec![
            margin(Mark::level(1.0, Colour::Text)),
            margin(Mark::level(-1.0, Colour::Text)),
            Mark::level(0.0, Colour::Text),
            curve,
        ]);
    };
    let grid = context.surface(&context.scene.model, inputs)?;
    let is_vague = is_zero_over_an_area(&grid);
    let boundary = grid.map(&|value| if is_vague && value == 0.0 { f64::NAN } else { value }).contour(0.0);
    let shade = Heat::smooth(grid.clone(), Some(Colour::Negative)).shaded(&|value| value / (0.6 + value.abs()));
    Ok(vec![
        Mark::heat(shade, Colour::Positive).faint(0.3).labelled("f(x)"),
        Mark::path(boundary, Colour::Text).width(2.0).named(label!("fit-boundary")),
        margin(Mark::path([grid.contour(1.0), grid.contour(-1.0)].concat(), Colour::Text)),
    ])
}

/// The marks, and how many are on the margin and how many inside it.
fn support_vectors(context: &Context, alphas: &[f64], sides: &[MarginSide]) -> (Vec<Mark>, usize, usize) {
    let (places, labels) = (context.data_plot.places(context.scene), context.scene.data.y());
    let (least, most) = (point_radius(places.len()) + 2.0, largest(alphas));
    let dots = |belongs: &dyn Fn(usize) -> bool| -> Vec<Dot> {
        let dot =
            |row: usize| Dot { at: places[row], radius: least * (1.0 + 2.0 * alphas[row] / most).sqrt(), tag: None };
        (0..places.len()).filter(|&row| alphas[row] > 0.0 && belongs(row)).map(dot).collect()
    };
    let is_inside = |row: usize| sides[row] == MarginSide::Inside;
    let (on, inside) = (dots(&|row| !is_inside(row)), dots(&is_inside));
    let counts = (on.len(), inside.len());
    let mut marks: Vec<Mark> =
        [1.0, -1.0].map(|label| Mark::sized(dots(&|row| labels[row] == label), class_colour(label)).faint(0.22)).into();
    marks.push(Mark::sized(on, Colour::Text).hollow().named(label!("fit-on-margin")));
    marks.push(
        Mark::sized(inside, Colour::Text)
            .shaped(Marker::Square)
            .hollow()
            .width(1.0)
            .faint(0.7)
            .named(label!("fit-inside-or-past")),
    );
    (marks, counts.0, counts.1)
}
