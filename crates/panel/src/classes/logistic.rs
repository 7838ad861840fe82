//! Logistic regression's probabilities.

use crate::data_plot::class_name;
use crate::fit::{cautioned, equation, errors};
use crate::methods;
use crate::prelude::*;
use fitscope_model::logistic::log_odds;
use fitscope_model::logistic::{log_loss, probability};
use fitscope_words::{label, t};

const CONTOURS: [f64; 4] = [0.1, 0.25, 0.75, 0.9];

/// The marks, and f wherever they could show a boundary.
fn picture(context: &Context) -> Result<(Vec<Mark>, Vec<f64>), NoAnswer> {
    if let DataPlot::Groups(groups) = context.data_plot {
        let half = Mark::level(0.5, Colour::Muted).dashed().width(1.0);
        return Ok(([vec![half], crate::fit::group_lines(context, groups)?].concat(), Vec::new()));
    }
    let DataPlot::Map(inputs) = context.data_plot else {
        let values = context.ask(Predict(context.along()))?;
        let curve = context
            .trace(&each(&values, |&value| probability(value)), Colour::Fit)
            .width(2.5)
            .named(label!("logistic-probability"));
        return Ok((vec![Mark::level(0.5, Colour::Muted).dashed().width(1.0), curve], values.to_vec()));
    };
    let grid = context.surface(&context.scene.model, inputs)?;
    let shade = Heat {
        ends: ["0".into(), "1".into()],
        ..Heat::smooth(grid.map(&probability), Some(Colour::Negative)).shaded(&|probability| 2.0 * probability - 1.0)
    };
    let contours = CONTOURS.into_iter().flat_map(|level| grid.contour(log_odds(level))).collect();
    let levels = CONTOURS.map(|level| with_decimal_mark(&level.to_string())).join(separator());
    let marks = vec![
        Mark::heat(shade, Colour::Positive)
            .faint(0.38)
            .named(&t!("logistic-probability-of", class_name = class_name(context.scene, 1.0))),
        Mark::path(grid.contour(0.0), Colour::Text).width(2.0).named(&with_decimal_mark("0.5")),
        Mark::path(contours, Colour::Text).width(0.8).dashed().faint(0.5).named(&levels),
    ];
    Ok((marks, grid.values))
}

pub fn build(context: &Context) -> BuildResult {
    let (scene, summary, picture) = (context.scene, context.ask(Summarise), picture(context));
    let (summary, (marks, values)) = (summary?, picture?);
    let margins = &summary.classifier()?.margins;
    let has_boundary = values.iter().any(|&value| value > 0.0) && values.iter().any(|&value| value < 0.0);
    let absent = (!has_boundary && !values.is_empty()).then(|| match summary.coefficients() {
        Ok(own) if largest(&own.values[1..]) == 0.0 => Claim::FlatClassifier { is_zero: own.values[0] == 0.0 },
        Ok(_) | Err(_) => Claim::BoundaryOutOfView,
    });
    let mut content = PanelContent::of(crate::data_plot::figure(scene, context.frame, marks))
        .claiming(absent)
        .claiming([Claim::OwnClassProbability(quantile(&each(margins, |&margin| probability(margin)), 0.5))])
        .saying(if scene.data.dimension() > 2 && !values.is_empty() { t!("logistic-shading-holds-other") } else { "" });
    content.equations = equation::of_fit(context, &summary);
    content.readings = errors(scene, &summary);
    content
        .readings
        .push((t!("logistic-mean-log-loss").into(), short(mean(&each(margins, |&margin| log_loss(margin))))));
    let content =
        methods::of(&scene.model).with_objective(content, &summary)?.explained(t!("logistic-equation-gives-f"));
    Ok(cautioned(content, &summary.warnings))
}
