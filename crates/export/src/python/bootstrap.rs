//! The bootstrap of the coefficients, on the same resamples as Fitscope's.

use super::linear;
use fitscope_analysis::bootstrap::BootstrapCoefficients;
use fitscope_analysis::resampling::bootstrap_rows;
use fitscope_analysis::summary::Summarise;
use fitscope_model::scaling::Scale;
use fitscope_results::{JobRunner, NoAnswer, optional};
use fitscope_scene::{Scene, SettingValue};

const OF_STANDARDISED_FEATURES: &str = "varies = standardised(features(X)).any(axis=0)
slopes = coefficients / np.where(varies, features(X).std(axis=0), np.inf)
return np.append(intercept - slopes @ features(X).mean(axis=0), slopes)";

const OF_STANDARDISED_INPUTS: &str =
    "# The fit is a sum of the raw columns too, so its values at enough places give their weights.
Z = X.min(axis=0) + np.where(np.ptp(X, axis=0) > 0, np.ptp(X, axis=0), 1) * places
raw = np.column_stack([np.ones(len(Z)), raw_columns(Z)])
lengths = np.linalg.norm(raw, axis=0)
return np.linalg.lstsq(raw / lengths, predict(Z), rcond=None)[0] / lengths";

const LOOP: &str = "
with contextlib.redirect_stdout(io.StringIO()):
    drawn = [np.repeat(np.arange(len(y)), [int(times, 36) for times in counts]) for counts in resamples]
    refits = [refit(X[rows], y[rows]) for rows in drawn]
print(\"Bootstrap standard errors, the intercept first:\", np.std(refits, axis=0, ddof=1).tolist())
";

/// How often each row was drawn, as one digit in base 36.
fn counts(seed: u32, resample: usize, rows: usize) -> String {
    let mut times = vec![0; rows];
    bootstrap_rows(seed, resample, rows).into_iter().for_each(|row| times[row] += 1);
    times.into_iter().filter_map(|times| char::from_digit(times, 36)).collect()
}

/// Empty unless the Bootstrap tab is chosen, since the script refits some two hundred times. `scaling` defines `scaled`, and
/// `fit` is the method's part.
pub fn script(runner: &JobRunner, scene: &Scene, scaling: &str, fit: &str) -> Result<String, NoAnswer> {
    let (model, data, seed) = (&scene.model, &scene.data, scene.resampling.seed);
    let is_chosen = scene.view.settings.get("coefficients-tab") == Some(&SettingValue::Text("bootstrap".into()));
    let Some(spec) = model.linear_predictor().filter(|_| is_chosen && !model.has_tests()) else {
        return Ok(String::new());
    };
    let Some(drawn) = optional(runner.ask(BootstrapCoefficients(seed), model, data))? else { return Ok(String::new()) };
    let is_unscaled = runner.ask(Summarise, model, data)?.exact_coefficients()?.unscaled.is_some();
    let (before, result) = match (is_unscaled, model.scale) {
        (true, Scale::Features) => (String::new(), OF_STANDARDISED_FEATURES),
        (true, Scale::Inputs | Scale::None) => {
            let places = "places = np.random.default_rng(0).random((50 * (1 + len(coefficients)), X.shape[1]))\n";
            (linear::features("raw_columns", spec, data.x()) + places, OF_STANDARDISED_INPUTS)
        }
        (false, _) => (String::new(), "return np.append(intercept, coefficients)"),
    };
    // A family of features stays where the whole table has put it.
    let scaling = if spec.features.is_laid_over_inputs() { "" } else { scaling };
    let body: String = [scaling, fit, result].join("\n").lines().map(|line| format!("    {line}\n")).collect();
    let resamples: String =
        drawn.resamples.iter().map(|&own| format!("    \"{}\",\n", counts(seed, own, data.len()))).collect();
    Ok(format!(
        "\n# The bootstrap. A resample has a digit for each row: how often it was drawn.\nimport contextlib, io\n\
         resamples = [\n{resamples}]\n{before}\ndef refit(X, y):\n{body}{LOOP}"
    ))
}
