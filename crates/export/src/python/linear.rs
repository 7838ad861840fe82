//! The linear model in numpy, and the lasso in scikit-learn.

use super::{MethodScript, list, spline};
use fitscope_data::Points;
use fitscope_model::features::Feature;
use fitscope_model::linear::MAX_SEARCHED;
use fitscope_model::scaling::{Scale, Scaling};
use fitscope_model::{Intercept, Linear, Method, Penalty};
use fitscope_numeric::digits::typable;
use fitscope_scene::Scene;
use std::rc::Rc;

const SUBSET: &str = "
lengths = np.linalg.norm(B, axis=0) + 1e-300

def restricted(columns):
    \"\"\"Least squares on these columns, with a zero for each other one.\"\"\"
    columns, beta = list(columns), np.zeros(B.shape[1])
    if columns:
        beta[columns] = np.linalg.lstsq(B[:, columns] / lengths[columns], z, rcond=None)[0] / lengths[columns]
    return beta

rss = lambda columns: np.sum((z - B @ restricted(columns)) ** 2)
if B.shape[1] <= most_searched:
    best = min(combinations(range(B.shape[1]), size), key=rss)
else:  # forward selection
    best = []
    for _ in range(size):
        best = min((best + [j] for j in range(B.shape[1]) if j not in best), key=rss)
beta = restricted(best)
n, p = len(y), size + free
if n > B.shape[1] + free and rss(range(B.shape[1])) > 0:
    print(\"Cp:\", float(rss(best) / rss(range(B.shape[1])) * (n - B.shape[1] - free) - n + 2 * p))
    print(\"BIC:\", float(n * np.log(2 * np.pi * np.e * rss(best) / n) + (p + 1) * np.log(n)))
    print(\"Adjusted R squared:\", float(1 - rss(best) / (n - p) * (n - ones) / np.sum((y - ones * y.mean()) ** 2)))";

const COMPONENTS: &str = "
U, s, Vt = np.linalg.svd(B, full_matrices=False)
kept = min(size, np.sum(s > 1e-15 * len(y) * s.max(initial=0)))
beta = Vt[:kept].T @ (U[:, :kept].T @ z / s[:kept])";

const POSTERIOR: &str = "
R = np.linalg.qr(stacked, mode=\"r\")  # RᵀR = AᵀA + λI

def posterior_sd(Z):
    return noise * np.sqrt(np.sum(np.linalg.solve(R.T, (design(Z) - A_mean).T) ** 2, axis=0) + free / len(y))

misfit, log_determinant = np.sum((z - B @ beta) ** 2) + lam * beta @ beta, np.sum(np.log(np.diag(R) ** 2 / lam))
print(\"posterior_sd:\", posterior_sd(X).tolist())
print(\"log_evidence:\", float(-((len(y) - free) * np.log(2 * np.pi * noise ** 2) + log_determinant + misfit / noise ** 2) / 2))";

/// Defines the function `name`, which gives the features of inputs such as `x`.
pub fn features(name: &str, spec: &Linear, x: &Points) -> String {
    if let Some(degree) = spec.features.polynomial_degree() {
        return format!("\ndef {name}(Z):\n    return monomials(Z, {degree})[:, 1:]\n\n");
    }
    let (all, mut helper, mut columns) = (spec.features.resolve(x, spec.has_intercept()), String::new(), String::new());
    let is_one_spline = |a: &Feature, b: &Feature| matches!((a, b), (Feature::BSpline(a, _), Feature::BSpline(b, _)) if Rc::ptr_eq(a, b));
    for run in all.chunk_by(is_one_spline) {
        let power = |(input, power): &(usize, usize)| format!("Z[:, {input}] ** {power}");
        let written = match &run[0] {
            Feature::Formula(formula) => format!("np.broadcast_to({}, len(Z))", formula.in_numpy("Z")),
            Feature::Monomial(monomial) => monomial.powers().iter().map(power).collect::<Vec<_>>().join(" * "),
            Feature::BSpline(basis, first) => {
                let (call, definition) = spline::columns(basis, *first, first + run.len());
                helper = definition;
                call
            }
        };
        columns += &format!("        {written},\n");
    }
    let body = if all.is_empty() { "Z[:, :0]".into() } else { format!("np.column_stack([\n{columns}    ])") };
    format!("{helper}\ndef {name}(Z):\n    return {body}\n\n")
}

/// Defines `design(Z)`, which has a column of ones only if the intercept is penalised.
pub fn design(scene: &Scene, spec: &Linear) -> String {
    let (x, scaling) = (scene.data.x(), Scaling::new(spec.features.scale_in_force(scene.model.scale), scene.data.x()));
    let (mut code, mut design) = if spec.features.spline().is_some() {
        (features("features", spec, x), "features(Z)".to_owned())
    } else if spec.features.has_b_splines() && scaling.changes_inputs() {
        // Knots are in the data's own units, so that they stay where they are under a resample's scaling.
        let is_spline = |feature: Feature| u8::from(matches!(feature, Feature::BSpline(..))).to_string();
        let mask = list(spec.features.resolve(x, spec.has_intercept()).into_iter().map(is_spline));
        (features("features", spec, x), format!("np.where({mask}, features(Z), features(scaled(Z)))"))
    } else {
        (features("features", spec, &scaling.apply(x)), "features(scaled(Z))".to_owned())
    };
    if scene.model.scale == Scale::Features {
        code += "standardised = standardiser(features(X))\n";
        design = format!("standardised({design})");
    }
    if spec.intercept == Intercept::Penalized {
        design = format!("np.column_stack([np.ones(len(Z)), {design}])");
    }
    format!("{code}def design(Z):\n    return {design}\n\n")
}

pub fn script(scene: &Scene, spec: &Linear) -> MethodScript {
    let means = if spec.intercept == Intercept::Free {
        "A.mean(axis=0), y.mean()  # a free intercept is not penalised"
    } else {
        "0, 0"
    };
    let ([_, l2], is_lasso) = (spec.penalty_weights(), spec.lasso_lambda() > 0.0 && spec.penalised_count(1) > 0);
    let problem = match is_lasso && l2 > 0.0 {
        true => format!(
            "# The elastic net is the lasso, with a row √(λ(1 − mix)) for each coefficient.\n\
             B = np.vstack([A - A_mean, np.sqrt({}) * np.eye(A.shape[1])])\nz = np.append(y - y_mean, np.zeros(A.shape[1]))",
            typable(l2)
        ),
        false => "B, z = A - A_mean, y - y_mean".into(),
    };
    let by_penalty = match is_lasso {
        true => {
            "# RSS + λ‖β‖₁ is scikit-learn's objective with alpha = λ/(2n). It compares alphas to within 1e-7, so y is\n\
             # magnified to make this one large.\n\
             gain = 2 * len(z) / lam * 1e3\n\
             lasso = LassoLars(alpha=gain * lam / (2 * len(z)), fit_intercept=False, max_iter=100000)\n\
             beta = np.ravel(lasso.fit(B, gain * z).coef_) / gain\n\
             # LARS goes astray where features tie, so coordinate descent finishes from its answer.\n\
             finish = Lasso(alpha=lam / (2 * len(z)), fit_intercept=False, warm_start=True, tol=1e-12, max_iter=10000)\n\
             finish.coef_ = beta\n\
             beta = np.ravel(finish.fit(B, z).coef_)"
        }
        false => {
            "# RSS + λ‖β‖², as Ridge(alpha=λ): least squares with a row √λ for each coefficient.\n\
             stacked = np.vstack([B, np.sqrt(lam) * np.eye(A.shape[1])])\n\
             lengths = np.linalg.norm(stacked, axis=0) + 1e-300\n\
             if np.linalg.matrix_rank(np.pad(stacked / lengths, 1)) < A.shape[1]:\n    \
             lengths = 1  # many fits are equally good, and only unscaled columns give the one of least norm\n\
             beta = np.linalg.lstsq(stacked / lengths, np.append(z, np.zeros(A.shape[1])), rcond=None)[0] / lengths"
        }
    };
    let solve = match spec.penalty {
        Penalty::Subset => {
            let [free, ones] = [spec.intercept == Intercept::Free, spec.has_intercept()].map(u8::from);
            format!(
                "size, most_searched, free, ones = min({}, B.shape[1]), {MAX_SEARCHED}, {free}, {ones}{SUBSET}",
                spec.size
            )
        }
        Penalty::Components => format!("size = {}{COMPONENTS}", spec.size),
        Penalty::None | Penalty::Ridge | Penalty::Lasso | Penalty::Elastic => by_penalty.into(),
    };
    let free = usize::from(spec.intercept == Intercept::Free);
    let posterior = spec.noise.filter(|_| spec.offers().posterior).map(|noise| {
        format!("\n\nnoise, free = {}, {free}  # a free intercept takes one dimension of y{POSTERIOR}", typable(noise))
    });
    let shown = if spec.intercept == Intercept::Penalized {
        "beta[0], beta[1:]"
    } else {
        "y_mean - np.sum(A_mean * beta), beta"
    };
    let code = format!(
        "{}A, lam = design(X), {}\nA_mean, y_mean = {means}\n{problem}\n{solve}\n\n\
         def predict(Z):\n    return y_mean + (design(Z) - A_mean) @ beta\n\n\
         intercept, coefficients = {shown}\nprint(\"intercept:\", float(intercept))\nprint(\"coefficients:\", coefficients.tolist())",
        design(scene, spec),
        typable(if is_lasso { spec.lasso_lambda() } else { spec.strength() })
    );
    let imports = match is_lasso {
        true => "from sklearn.linear_model import Lasso, LassoLars\n",
        false if spec.penalty == Penalty::Subset => "from itertools import combinations\n",
        false => "",
    };
    MethodScript {
        code: code + &posterior.unwrap_or_default(),
        imports,
        uses_monomials: spec.features.polynomial_degree().is_some(),
    }
}
