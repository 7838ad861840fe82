//! The table of coefficients, as a textbook prints it.

use super::coefficients::{described, true_coefficients};
use crate::prelude::*;
use fitscope_analysis::inference::{CoefficientTest, Infer, Inference};
use fitscope_model::Coefficients;
use fitscope_model::features::Features;
use fitscope_model::terms::Term;
use fitscope_words::t;

/// With the digits that the interval's width gives a meaning to.
pub fn interval([low, high]: [f64; 2], fewest: usize) -> String {
    let [low, high] =
        [low, high].map(|end| significant(end, digits_down_to(end, (high - low) / 100.0).clamp(fewest, 12)));
    t!("summary-to", low, high)
}

fn tested(context: &Context, coefficients: &Coefficients, inference: &Inference) -> PanelContent {
    let (names, truth) = (context.coefficient_names(coefficients), true_coefficients(context.scene));
    let letter = if inference.noise.is_some() { "t" } else { "z" };
    let mut table =
        TextTable::new("", &[t!("summary-feature"), t!("summary-estimate"), t!("summary-std-error"), letter, "p"]);
    table.columns.extend(context.is_enlarged.then(|| t!("partial-effects-interval").into()));
    table.columns.extend(truth.as_ref().map(|_| t!("summary-true").into()));
    for &CoefficientTest { number, estimate, standard_error, statistic, p, interval: ends } in &inference.coefficients {
        let estimate = significant(estimate, digits_down_to(estimate, standard_error / 10.0).clamp(4, 10));
        let mut cells = vec![names[number].clone(), estimate, short(standard_error), short(statistic), p_value(p)];
        cells.extend(
            context
                .is_enlarged
                .then(|| interval(ends, 3))
                .into_iter()
                .chain(truth.as_ref().map(|truth| short(truth[number]))),
        );
        table.push(Some(Tag::Coefficient(number)), cells);
    }
    let reading = |(field, name, value): (&str, &str, f64)| match field {
        "f_statistic" if value.is_finite() => {
            (name.into(), format!("{} (p {})", significant(value, 4), stated_p(inference.against_null.p)))
        }
        // Only differences in these mean anything.
        "aic" | "bic" | "deviance" | "null_deviance" => (name.into(), position(value, 0.1)),
        _ => (name.into(), significant(value, 4)),
    };
    let sentence = match inference.against_null.residual_df {
        Some(df) => t!("summary-independent-normal-noise", df = grouped(df as usize)),
        None => t!("summary-independent-rows-many").into(),
    };
    let mut measures = inference.measures();
    // Beside the fit, the rows need the room.
    let content = if context.is_enlarged {
        PanelContent::tables(vec![table], sentence)
    } else {
        measures.retain(|(field, ..)| ["r_squared", "residual_sd", "deviance", "bic"].contains(field));
        PanelContent::tables(vec![table], t!("summary-enlarge-intervals-more").into()).explained(&sentence)
    };
    let content = PanelContent { readings: measures.into_iter().map(reading).collect(), ..content };
    let content = content
        .saying(if coefficients.unscaled.is_some() { "" } else { context.standardising_note() })
        .explained(t!("summary-were-coefficient-truly"));
    if inference.noise.is_some() { content.formula(formulas::STANDARD_ERRORS, &[inference.reach]) } else { content }
}

/// “= 0.03”, or “< 10⁻¹⁵”.
pub fn stated_p(p: f64) -> String {
    Some(p_value(p)).filter(|text| text.starts_with('<')).unwrap_or_else(|| format!("= {}", p_value(p)))
}

fn untested(context: &Context, coefficients: &Coefficients, reason: &str) -> PanelContent {
    let truth = true_coefficients(context.scene);
    let all = [
        (t!("summary-estimate"), coefficients.unscaled.as_deref().unwrap_or_default()),
        (
            if coefficients.unscaled.is_some() { t!("summary-standardised") } else { t!("summary-estimate") },
            &coefficients.values[..],
        ),
        (t!("summary-true"), truth.as_deref().unwrap_or_default()),
    ];
    let (titles, columns): (Vec<&str>, Vec<&[f64]>) = all.into_iter().filter(|(_, values)| !values.is_empty()).unzip();
    let mut table = TextTable::new("", &[&[t!("summary-feature")], &titles[..]].concat());
    for (j, name) in context.coefficient_names(coefficients).into_iter().enumerate() {
        let cells = columns.iter().map(|values| significant(values[j], 5));
        table.push(Some(Tag::Coefficient(j)), [name].into_iter().chain(cells).collect());
    }
    described(PanelContent::tables(vec![table], String::new()), context.scene, &coefficients.values, None)
        .saying(reason)
        .saying(if coefficients.unscaled.is_some() { "" } else { context.standardising_note() })
        .instructed(if context.scene.model.has_tests() { "" } else { t!("summary-bootstrap-shows-how") })
}

pub fn build(context: &Context) -> BuildResult {
    let (summary, inference) = (context.ask(Summarise), context.ask(Infer));
    let coefficients = summary?.coefficients()?;
    let content = match inference {
        Ok(inference) => tested(context, &coefficients, &inference),
        Err(NoAnswer::Failed(reason)) => untested(context, &coefficients, &reason.message.to_string()),
        Err(NoAnswer::Waiting) => return Err(NoAnswer::Waiting),
    };
    let terms = context.scene.model.method().features().and_then(Features::terms).unwrap_or_default();
    let content = match (terms.iter().any(|term| matches!(term, Term::Spline(..))), context.is_enlarged) {
        (true, true) => content.saying(t!("summary-spline-basis")),
        (true, false) => content.explained(t!("summary-spline-basis")),
        (false, _) => content,
    };
    Ok(content.formula(formulas::LINEAR_MODEL, &[]))
}
