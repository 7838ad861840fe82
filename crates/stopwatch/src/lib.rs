//! Times the app's own jobs for `scripts/bench`. It is a module of its own, and no part of the site.

use fitscope_analysis::bias_variance::Tradeoff;
use fitscope_analysis::inference::{Infer, WeighRows};
use fitscope_analysis::left_out::SweepLeaveOneOut;
use fitscope_analysis::path::ComputePath;
use fitscope_analysis::subsets::ListSubsets;
use fitscope_analysis::summary::Summarise;
use fitscope_model::Parameter;
use fitscope_model::Sweep;
use fitscope_results::{JobRunner, NoAnswer, Results};
use fitscope_scene::{Scene, format};
use serde_json::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The milliseconds that the work took, and its answer as lists of numbers.
fn timed(work: &str, runner: &JobRunner, scene: &Scene, values: Vec<f64>) -> Result<(f64, Vec<Vec<f64>>), NoAnswer> {
    let (model, data, start) = (&scene.model, &scene.data, now());
    let sweep = Sweep { parameter: if work == "trade-off" { Parameter::Degree } else { Parameter::Lambda }, values };
    Ok(match work {
        "path" => {
            let path = runner.ask(ComputePath(sweep.clone()), model, data)?;
            let left_out =
                if model.is_smoother() { runner.ask(SweepLeaveOneOut(sweep), model, data)? } else { None.into() };
            let (took, left_out) = (now() - start, (*left_out).clone().unwrap_or_default());
            (took, [vec![left_out, path.lambdas.clone()], path.coefficients.clone()].concat())
        }
        "trade-off" => {
            let tradeoff = runner.ask(Tradeoff(scene.resamples(), sweep), model, data)?;
            (now() - start, vec![tradeoff.steps.iter().flat_map(|step| step.resampled).collect()])
        }
        "subsets" => {
            let steps = runner.ask(ListSubsets(Sweep { parameter: Parameter::Size, ..sweep }), model, data)?;
            (now() - start, vec![steps.iter().map(|(rss, _)| *rss).collect()])
        }
        "summary" => {
            let (inference, rows) = (runner.ask(Infer, model, data)?, runner.ask(WeighRows, model, data)?);
            let (took, tests) = (now() - start, &inference.coefficients);
            let measures = inference.measures().into_iter().map(|(_, _, value)| vec![value]);
            let columns =
                [tests.iter().map(|test| test.standard_error).collect(), tests.iter().map(|test| test.p).collect()];
            let by_row = [&rows.leverage, &rows.studentised, &rows.cooks_distance].map(Vec::clone);
            (took, columns.into_iter().chain(measures).chain(by_row).collect())
        }
        "noise" => {
            let plan = scene.resamples();
            let draws = (0..plan.count).map(|index| plan.stream(index));
            (0.0, draws.map(|mut random| data.y().iter().map(|_| random.normal()).collect()).collect())
        }
        _ => {
            let summary = runner.ask(Summarise, model, data)?;
            let (took, gap) = (now() - start, summary.margin().map_or(f64::NAN, |margin| margin.gap));
            let residuals = summary.regression().map(|regression| regression.residuals.clone()).unwrap_or_default();
            (took, vec![vec![summary.objective.unwrap_or(f64::NAN), gap], residuals])
        }
    })
}

/// Does the work on each scene in turn, from empty caches, and reports on the last. Both are JSON.
/// `values` are those of a sweep.
#[wasm_bindgen]
pub fn stopwatch(work: &str, scenes: Vec<String>, values: &[f64]) -> Result<String, String> {
    let (results, mut report) = (Results::default(), Value::Null);
    for scene in scenes {
        let scene = format::read_text(&scene).map_err(|fault| fault.to_string())?;
        let outcome = timed(work, &results.runner(f64::INFINITY), &scene, values.to_vec());
        let (took, answer) = outcome.map_err(|_| "The job failed.")?;
        report = vec![Value::from(took), answer.into()].into();
    }
    Ok(report.to_string())
}
