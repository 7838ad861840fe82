//! The textbook's summary in numpy and scipy.

use super::{linear, literal};
use fitscope_analysis::inference::Infer;
use fitscope_analysis::summary::Summarise;
use fitscope_model::Model;
use fitscope_model::scaling::{Scale, Scaling};
use fitscope_results::nested::{NOW, nested_tests, tested_models};
use fitscope_results::{JobRunner, NoAnswer, optional};
use fitscope_scene::Scene;

const LEAST_SQUARES: &str = "
def solved(A):
    \"\"\"The coefficients, RSS, and a factor of (AᵀA)⁻¹.\"\"\"
    Q, R = np.linalg.qr(A)
    return np.linalg.solve(R, Q.T @ y), np.sum((y - Q @ (Q.T @ y)) ** 2), np.linalg.inv(R)

def nested(larger, smaller):
    more, df = larger.shape[1] - smaller.shape[1], len(y) - larger.shape[1]
    F = (solved(smaller)[1] / solved(larger)[1] - 1) * df / more
    return [float(F), float(stats.f.sf(F, more, df))]
";

const LOGISTIC: &str = "
def solved(A):
    \"\"\"The coefficients, the deviance, and a factor of (AᵀWA)⁻¹, by Newton's method.\"\"\"
    (Q, R), c = np.linalg.qr(A), np.zeros(A.shape[1])
    for _ in range(50):
        wrong = special.expit(-y * (Q @ c))
        hessian = Q.T * (wrong * (1 - wrong)) @ Q
        c += np.linalg.solve(hessian, Q.T @ (y * wrong))
    return np.linalg.solve(R, c), 2 * np.sum(np.logaddexp(0, -y * (Q @ c))), np.linalg.inv(np.linalg.cholesky(hessian).T @ R)

def nested(larger, smaller):
    fall = solved(smaller)[1] - solved(larger)[1]
    return [float(fall), float(stats.chi2.sf(fall, larger.shape[1] - smaller.shape[1]))]
";

const OF_LEAST_SQUARES: &str = "noise, total, leverage = np.sqrt(misfit / (n - p)), np.sum((y - ones * y.mean()) ** 2), np.sum((A @ root) ** 2, axis=1)
errors, law, deviance, count = noise * np.linalg.norm(root, axis=1), stats.t(n - p), n * np.log(2 * np.pi * np.e * misfit / n), p + 1
fitted, reach = A @ estimates, law.ppf(0.975) * noise
with np.errstate(all=\"ignore\"):
    share = (y - fitted) ** 2 / (1 - leverage) / misfit
    own = {
        \"r_squared\": 1 - misfit / total,
        \"adjusted_r_squared\": 1 - noise ** 2 * (n - ones) / total,
        \"residual_sd\": noise,
        \"f_statistic\": (total - misfit) / (p - ones) / noise ** 2,
        \"leverage\": leverage,
        \"studentised\": np.sign(y - fitted) * np.sqrt((n - p - 1) * share / (1 - share)),
        \"cooks_distance\": share * (n - p) / p * leverage / (1 - leverage),
        \"mean_interval\": fitted[:, None] + np.outer(np.sqrt(leverage), [-reach, reach]),
        \"new_point_interval\": fitted[:, None] + np.outer(np.sqrt(1 + leverage), [-reach, reach]),
    }
";

const OF_LOGISTIC: &str = "errors, law, deviance, count = np.linalg.norm(root, axis=1), stats.norm, misfit, p
own = {\"deviance\": misfit, \"null_deviance\": solved(np.ones((n, 1)))[1] if ones else 2 * n * np.log(2)}
";

const PRINTED: &str = "tests = {\"standard_errors\": errors, \"statistics\": estimates / errors, \"p_values\": 2 * law.sf(np.abs(estimates / errors))}
for name, value in {**tests, \"aic\": deviance + 2 * count, \"bic\": deviance + np.log(n) * count, **own}.items():
    print(name + \":\", np.asarray(value).tolist())
";

/// Puts the model's columns, with the ones, in `designs[name]`. They are in the data's own units where the fit's are.
fn design(runner: &JobRunner, scene: &Scene, name: &str, model: &Model) -> Result<String, NoAnswer> {
    let (x, Some(spec)) = (scene.data.x(), model.linear_predictor()) else { return Ok(String::new()) };
    let is_raw =
        spec.has_intercept() && runner.ask(Summarise, model, &scene.data)?.exact_coefficients()?.unscaled.is_some();
    let scale = if is_raw { Scale::None } else { spec.features.scale_in_force(model.scale) };
    let columns = match scale {
        Scale::None => "columns(X)",
        Scale::Inputs => "columns(standardiser(X)(X))",
        Scale::Features => "standardiser(columns(X))(columns(X))",
    };
    let (features, ones) =
        (linear::features("columns", spec, &Scaling::new(scale, x).apply(x)), u8::from(spec.has_intercept()));
    Ok(format!("{features}designs[{}] = np.column_stack([np.ones((len(y), {ones})), {columns}])\n", literal(name)))
}

/// Empty unless the fit has standard errors, and some noise.
pub fn script(runner: &JobRunner, scene: &Scene) -> Result<String, NoAnswer> {
    let inference =
        scene.model.has_tests().then(|| optional(runner.ask(Infer, &scene.model, &scene.data))).transpose()?;
    let Some(inference) = inference.flatten().filter(|own| own.misfit > 0.0 && !own.coefficients.is_empty()) else {
        return Ok(String::new());
    };
    let (solver, own) = if scene.classifies() { (LOGISTIC, OF_LOGISTIC) } else { (LEAST_SQUARES, OF_LEAST_SQUARES) };
    let (tests, mut code) = (nested_tests(runner, scene)?, String::new());
    for (name, model) in tested_models(scene) {
        if name == NOW || tests.iter().any(|(pair, _)| pair.contains(&name)) {
            code += &design(runner, scene, name, model)?;
        }
    }
    let ones = u8::from(inference.coefficients[0].number == 0);
    code += &format!(
        "A, ones = designs[{}], {ones}\n(n, p), (estimates, misfit, root) = A.shape, solved(A)\n{own}{PRINTED}",
        literal(NOW)
    );
    for ([larger, smaller], _) in tests {
        code +=
            &format!("print(\"{larger} against {smaller}:\", nested(designs[\"{larger}\"], designs[\"{smaller}\"]))\n");
    }
    Ok(format!(
        "\n# The summary, under the names of Fitscope's report.\nfrom scipy import special, stats\ndesigns = {{}}\n{solver}{code}"
    ))
}
