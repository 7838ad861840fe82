//! A numpy or scikit-learn script that reproduces the fit.

mod bootstrap;
mod kernel_ridge;
mod linear;
mod local;
mod logistic;
mod spline;
mod summary;
mod svm;

use fitscope_analysis::eigenvalues::Decompose;
use fitscope_analysis::summary::{Predict, Summarise, Summary};
use fitscope_data::Dataset;
use fitscope_model::scaling::Scale;
use fitscope_model::{Estimator, Model, condition};
use fitscope_numeric::digits::typable;
use fitscope_results::{JobRunner, NoAnswer};
use fitscope_scene::Scene;

/// One method's part of the script. It defines `predict(Z)`, from `X`, `y` and `scaled`.
#[derive(Default)]
struct MethodScript {
    code: String,
    imports: &'static str,
    uses_monomials: bool,
}

const STANDARDISE: &str = "
def standardiser(M):
    \"\"\"Divides by the deviation with divisor n; a constant column becomes zeros.\"\"\"
    varies = np.ptp(M, axis=0) > 5e-16 * np.abs(M).max(axis=0)
    return lambda Z: (Z - M.mean(axis=0)) / np.where(varies, M.std(axis=0), np.inf)
";

const MONOMIALS: &str = "
def monomials(Z, degree):
    \"\"\"The columns 1, x1, x2, x1², x1·x2, x2², …\"\"\"
    factors = (c for d in range(degree + 1) for c in combinations_with_replacement(range(Z.shape[1]), d))
    return np.column_stack([Z[:, list(c)].prod(axis=1) for c in factors])
";

const CHECKED_ROWS: usize = 100;

const COMPARISON: &str = "  # Fitscope's predictions
miss = np.abs(predict(rows) - expected).max() / (max(np.ptp(expected), np.ptp(y)) or np.abs(y).max() or 1)
if not miss <= 1e-3:
    print(f\"Warning: this script does not reproduce Fitscope's fit. Its predictions are off by up to {miss:.1%} of their range.\")
";

/// Past this condition number of the features, a miss is put down to rounding.
const ILL_CONDITIONED: f64 = 1e10;

/// Why the script may miss, as far as Fitscope can tell.
fn cause_of_miss(runner: &JobRunner, scene: &Scene, summary: &Summary) -> Result<&'static str, NoAnswer> {
    let model = &scene.model;
    let as_regression = model.linear_predictor().map(|linear| model.with_estimator(Estimator::Linear(linear.clone())));
    let kappa = match as_regression.as_ref().unwrap_or(model).matrix() {
        Some((matrix, lambda)) => condition(&runner.ask(Decompose, &matrix, &scene.data)?.values, lambda),
        None => 1.0,
    };
    Ok(if !summary.is_unique() {
        "Several fits are equally good here, and the script may have found another."
    } else if kappa > ILL_CONDITIONED {
        "Doubles hold too few digits for an ill-conditioned problem. Standardising the inputs often helps."
    } else {
        "Its solver has stopped short of the minimum. Standardising the inputs often helps."
    })
}

/// Names go in only as string literals, with everything but plain ASCII escaped.
fn literal(text: &str) -> String {
    let escaped = |character: char| match character {
        ' '..='~' if !matches!(character, '"' | '\\') => character.to_string(),
        '\0'..='\u{ffff}' => format!("\\u{:04x}", u32::from(character)),
        _ => format!("\\U{:08x}", u32::from(character)),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

fn rows_of(data: &Dataset) -> String {
    let row = |(inputs, target): (&[f64], &f64)| {
        format!("    {},\n", list(inputs.iter().chain([target]).map(|&value| typable(value))))
    };
    data.x().rows().zip(data.y()).map(row).collect()
}

/// What the script says besides its own results: which class is which, what its coefficients refer to, and whether
/// it has reproduced the fit.
fn closing(runner: &JobRunner, scene: &Scene) -> Result<String, NoAnswer> {
    let data = &scene.data;
    let stride = data.len().div_ceil(CHECKED_ROWS).max(1);
    let checked = data.x().select(&(0..data.len()).step_by(stride).collect::<Vec<_>>());
    let (summary, predictions) =
        match (runner.ask(Summarise, &scene.model, data), runner.ask(Predict(checked), &scene.model, data)) {
            (Ok(summary), Ok(predictions)) => (summary, predictions),
            (Err(NoAnswer::Failed(warning)), _) | (_, Err(NoAnswer::Failed(warning))) => {
                return Ok(format!(
                    "print(\"Warning: Fitscope has no fit to compare with.\", {})\n",
                    literal(&warning.message.to_string())
                ));
            }
            _ => return Err(NoAnswer::Waiting),
        };
    let numbers = |values: &[f64]| {
        list(values.iter().map(|&value| if value.is_finite() { typable(value) } else { "np.nan".into() }))
    };
    let mut code = String::new();
    if let Some(test) = data.test() {
        let loss = if scene.classifies() {
            "np.where(predict(test[:, :-1]) > 0, 1, -1) != test[:, -1]"
        } else {
            "(predict(test[:, :-1]) - test[:, -1]) ** 2"
        };
        code += &format!(
            "\ntest = np.array([\n{}], dtype=float)\nprint(\"test error:\", float(np.mean({loss})))\n",
            rows_of(test)
        );
    }
    if let Some([negative, positive]) = scene.about.classes.as_ref().filter(|_| scene.classifies()) {
        code += &format!("print(\"classes:\", ascii({{-1: {}, 1: {}}}))\n", literal(negative), literal(positive));
    }
    for used in scene.table.iter().flat_map(|table| table.used()) {
        let note = used.encoding.note(&used.column.name);
        code.extend(note.map(|note| format!("print(ascii({}))\n", literal(&note.replace(['“', '”'], "\"")))));
    }
    if scene.model.method().features().is_some_and(|features| features.scale_in_force(scene.model.scale) != Scale::None)
    {
        let what = if scene.model.scale == Scale::Inputs { "inputs" } else { "features" };
        code += &format!("print(\"The coefficients above are for standardised {what}.\")\n");
        if let Some(unscaled) = &summary.exact_coefficients()?.unscaled {
            code += &format!("print(\"Fitscope's in original units, the intercept first:\", {})\n", numbers(unscaled));
        }
    }
    let (expected, cause) = (numbers(&predictions), literal(cause_of_miss(runner, scene, &summary)?));
    Ok(format!("{code}\nexpected, rows = np.array({expected}), X[::{stride}]{COMPARISON}    print({cause})\n"))
}

pub fn script(runner: &JobRunner, scene: &Scene) -> Result<String, NoAnswer> {
    let (data, closing) = (&scene.data, closing(runner, scene)? + &summary::script(runner, scene)?);
    let names = list(data.inputs().iter().map(String::as_str).chain([data.target()]).map(literal));
    let rows = rows_of(data);
    let inputs = if scene.model.scale == Scale::Inputs {
        "scaled = standardiser(X)"
    } else {
        "scaled = np.asarray  # the inputs stay as they are"
    };
    let MethodScript { code: body, imports, uses_monomials } = match &scene.model.estimator {
        Estimator::Linear(spec) => linear::script(scene, spec),
        Estimator::KernelRidge(spec) => kernel_ridge::script(*spec),
        Estimator::Local(spec) => local::script(*spec),
        Estimator::SmoothingSpline(spec) => spline::smoothing(*spec),
        Estimator::Logistic(spec) => logistic::script(scene, &spec.0),
        Estimator::Svm(spec) => svm::script(*spec),
    };
    let closing = closing + &bootstrap::script(runner, scene, inputs, &body)?;
    let when = |is_used: bool, text: &'static str| if is_used { text } else { "" };
    let pinned = || scene.pins.iter().filter(|pin| pin.has_tests() && scene.model.has_tests());
    let has_powers = |pin: &Model| pin.method().features().is_some_and(|own| own.polynomial_degree().is_some());
    let uses_monomials = uses_monomials || pinned().any(has_powers);
    let is_scaled = pinned().chain([&scene.model]).any(|model| model.scale != Scale::None);
    let imports = [
        when(uses_monomials, "from itertools import combinations_with_replacement\n"),
        "import numpy as np\n",
        imports,
    ];
    let helpers = when(is_scaled, STANDARDISE).to_owned() + when(uses_monomials, MONOMIALS);
    Ok(format!(
        "# The fit from Fitscope. This runs in doubles, so it keeps fewer digits where AᵀA or K is ill-conditioned.\n{}\n\
         names = {names}\ndata = np.array([\n{rows}], dtype=float).reshape(-1, len(names))\nX, y = data[:, :-1], data[:, -1]\n\
         {helpers}\n{inputs}\n{body}\nprint(\"predictions:\", predict(X).tolist())\n{closing}",
        imports.concat()
    ))
}
