//! The textbook's summary as CSV: one table below another, with an empty row between them.

use crate::sheets::{self, numbers, text_cell};
use fitscope_analysis::bootstrap::{BootstrapCoefficients, standard_error};
use fitscope_analysis::inference::{Infer, WeighRows};
use fitscope_analysis::subsets::ScoreSubsets;
use fitscope_analysis::summary::Summarise;
use fitscope_model::Parameter;
use fitscope_model::scaling::Scale;
use fitscope_results::nested::nested_tests;
use fitscope_results::{JobRunner, NoAnswer, optional};
use fitscope_scene::Scene;

type Rows = Vec<Vec<String>>;

fn row(name: &str, values: &[f64]) -> Vec<String> {
    [vec![text_cell(name)], numbers(values)].concat()
}

/// Empty if there are no rows.
fn table(headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Rows {
    let all: Rows = [headings.iter().map(|&heading| heading.into()).collect()].into_iter().chain(rows).collect();
    if all.len() > 1 { all } else { Vec::new() }
}

pub fn sheet(runner: &JobRunner, scene: &Scene) -> Result<String, NoAnswer> {
    let (model, data) = (&scene.model, &scene.data);
    let coefficients = runner.ask(Summarise, model, data)?.exact_coefficients()?;
    let names = [vec!["intercept".into()], model.method().feature_names(data.inputs())].concat();
    let is_scaled = coefficients.unscaled.is_none() && model.scale != Scale::None;
    let (estimate, mut tables) = (if is_scaled { "estimate (standardised)" } else { "estimate" }, Vec::new());
    if let Some(inference) = optional(runner.ask(Infer, model, data))? {
        let headings = [
            "feature",
            estimate,
            "standard error",
            if scene.classifies() { "z" } else { "t" },
            "p",
            "95% from",
            "95% to",
        ];
        let rows = inference.coefficients.iter().map(|own| {
            row(
                &names[own.number],
                &[own.estimate, own.standard_error, own.statistic, own.p, own.interval[0], own.interval[1]],
            )
        });
        let measures = inference.measures().into_iter().map(|(_, name, value)| row(name, &[value]));
        tables.extend([table(&headings, rows), table(&["measure", "value"], measures)]);
    } else {
        let drawn = optional(runner.ask(BootstrapCoefficients(scene.resampling.seed), model, data))?;
        let error = |j: usize| drawn.as_ref().map_or(f64::NAN, |drawn| standard_error(&drawn.values[j]));
        let values = coefficients.unscaled.as_ref().unwrap_or(&coefficients.values);
        let rows = names.iter().enumerate().map(|(j, name)| row(name, &[values[j], error(j)]));
        tables.push(table(&["feature", estimate, "bootstrap standard error"], rows));
    }
    let tests = nested_tests(runner, scene)?.into_iter();
    let tests = tests.map(|(pair, test)| {
        row(&pair.join(" against "), &[test.statistic, test.df, test.residual_df.unwrap_or(f64::NAN), test.p])
    });
    tables.push(table(
        &["nested fits", if scene.classifies() { "chi-squared" } else { "F" }, "df", "residual df", "p"],
        tests,
    ));
    if model.linear_predictor().is_some_and(|linear| linear.penalty.chooses_features()) {
        let sweep = scene.sweep(Parameter::Size, 0);
        let scores = runner.ask(ScoreSubsets(sweep.clone()), model, data)?;
        let rows = sweep
            .values
            .iter()
            .zip(scores.iter())
            .map(|(&size, own)| numbers(&[size, own.cp, own.bic, own.adjusted_r_squared]));
        tables.push(table(&["size", "Cp", "BIC", "adjusted R²"], rows));
    }
    if let Some(own) = optional(runner.ask(WeighRows, model, data))? {
        let rows = (0..data.len())
            .map(|i| row(&(i + 1).to_string(), &[own.leverage[i], own.studentised[i], own.cooks_distance[i]]));
        tables.push(table(&["training point", "leverage", "studentised residual", "Cook’s distance"], rows));
    }
    tables.retain(|table| !table.is_empty());
    let mut rows = tables.join(&vec![String::new(); 2]).into_iter();
    Ok(sheets::sheet(&rows.next().unwrap_or_default(), &mut rows))
}
