//! The table of coefficients, as a textbook prints it.

use super::coefficients::{described, true_coefficients};
use crate::prelude::*;
use fitscope_analysis::inference::{CoefficientTest, Infer, Inference};
use fitscope_model::Coefficients;

/// With the digits that the interval's width gives a meaning to.
pub fn interval([low, high]: [f64; 2], fewest: usize) -> String {
    let [low, high] =
        [low, high].map(|end| significant(end, digits_down_to(end, (high - low) / 100.0).clamp(fewest, 12)));
    format!("{low} to {high}")
}

fn tested(context: &Context, coefficients: &Coefficients, inference: &Inference) -> PanelContent {
    let (names, truth) = (context.coefficient_names(coefficients), true_coefficients(context.scene));
    let letter = if inference.noise.is_some() { "t" } else { "z" };
    let mut table = TextTable::new("", &["Feature", "Estimate", "Std. error", letter, "p"]);
    table.columns.extend(context.is_enlarged.then(|| "95% interval".into()));
    table.columns.extend(truth.as_ref().map(|_| "True".into()));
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
    let assumed = match inference.against_null.residual_df {
        Some(df) => format!(
            "independent normal noise of one size, and use Student’s t with {} of freedom",
            counted(df as usize, "degree")
        ),
        None => "independent rows and many of them. The estimates are log-odds".into(),
    };
    let sentence = format!("The tests assume the right model with {assumed}.");
    let mut measures = inference.measures();
    // Beside the fit, the rows need the room.
    let content = if context.is_enlarged {
        PanelContent::tables(vec![table], sentence)
    } else {
        measures.retain(|(field, ..)| ["r_squared", "residual_sd", "deviance", "bic"].contains(field));
        PanelContent::tables(vec![table], "Enlarge this for the intervals and more measures.".into())
            .explained(&sentence)
    };
    let content = PanelContent { readings: measures.into_iter().map(reading).collect(), ..content };
    let content = content.saying(if coefficients.unscaled.is_some() { "" } else { context.standardising_note() }).explained(
        "Were a coefficient truly 0, with the other features still in the model, an estimate this many standard errors from 0 \
         would come in a share p of samples. So p is not the chance that the coefficient is 0, and says nothing of its size.",
    );
    if inference.noise.is_some() { content.formula(formulas::STANDARD_ERRORS, &[inference.reach]) } else { content }
}

/// “= 0.03”, or “< 10⁻¹⁵”.
pub fn stated_p(p: f64) -> String {
    Some(p_value(p)).filter(|text| text.starts_with('<')).unwrap_or_else(|| format!("= {}", p_value(p)))
}

fn untested(context: &Context, coefficients: &Coefficients, reason: &str) -> PanelContent {
    let truth = true_coefficients(context.scene);
    let all = [
        ("Estimate", coefficients.unscaled.as_deref().unwrap_or_default()),
        (if coefficients.unscaled.is_some() { "Standardised" } else { "Estimate" }, &coefficients.values[..]),
        ("True", truth.as_deref().unwrap_or_default()),
    ];
    let (titles, columns): (Vec<&str>, Vec<&[f64]>) = all.into_iter().filter(|(_, values)| !values.is_empty()).unzip();
    let mut table = TextTable::new("", &[&["Feature"], &titles[..]].concat());
    for (j, name) in context.coefficient_names(coefficients).into_iter().enumerate() {
        let cells = columns.iter().map(|values| significant(values[j], 5));
        table.push(Some(Tag::Coefficient(j)), [name].into_iter().chain(cells).collect());
    }
    described(PanelContent::tables(vec![table], String::new()), context.scene, &coefficients.values, None)
        .saying(reason)
        .saying(if coefficients.unscaled.is_some() { "" } else { context.standardising_note() })
        .instructed(if context.scene.model.has_tests() { "" } else { "Bootstrap shows how far each would move." })
}

pub fn build(context: &Context) -> BuildResult {
    let (summary, inference) = (context.ask(Summarise), context.ask(Infer));
    let coefficients = summary?.coefficients()?;
    let content = match inference {
        Ok(inference) => tested(context, &coefficients, &inference),
        Err(NoAnswer::Failed(reason)) => untested(context, &coefficients, &reason.message),
        Err(NoAnswer::Waiting) => return Err(NoAnswer::Waiting),
    };
    Ok(content.formula(formulas::LINEAR_MODEL, &[]))
}
