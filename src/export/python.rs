//! A numpy or scikit-learn script that reproduces the fit.

use crate::model::features::Feature;
use crate::model::kernel::Kernel;
use crate::model::scaling::{Scale, Scaling};
use crate::model::{Estimator, Intercept, KernelRidge, Linear, Local, Penalty, Svm, Window};
use crate::numeric::digits::typable;
use crate::scene::Scene;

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

/// Names go in only as string literals, with everything but plain ASCII escaped.
fn literal(text: &str) -> String {
    let escaped = |sign: char| match sign {
        ' '..='~' if !matches!(sign, '"' | '\\') => sign.to_string(),
        '\0'..='\u{ffff}' => format!("\\u{:04x}", u32::from(sign)),
        _ => format!("\\U{:08x}", u32::from(sign)),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

pub fn script(scene: &Scene) -> String {
    let data = &scene.data;
    let names = list(data.inputs().iter().map(String::as_str).chain([data.target()]).map(literal));
    let row = |(inputs, target): (&[f64], &f64)| {
        format!("    {},\n", list(inputs.iter().chain([target]).map(|&value| typable(value))))
    };
    let rows: String = data.x().rows().zip(data.y()).map(row).collect();
    let inputs = if scene.model.scale == Scale::Inputs {
        "scaled = standardiser(X)"
    } else {
        "scaled = np.asarray  # the inputs stay as they are"
    };
    let body = match &scene.model.estimator {
        Estimator::Linear(spec) => linear(scene, spec),
        Estimator::KernelRidge(spec) => kernel_ridge(*spec),
        Estimator::Local(spec) => local(*spec),
        Estimator::Svm(spec) => svm(*spec),
    };
    let used =
        |needle: &str, text: &'static str| if body.contains(needle) || inputs.contains(needle) { text } else { "" };
    let imports = [
        used("monomials(", "from itertools import combinations_with_replacement\n"),
        "import numpy as np\n",
        used("LassoLars(", "from sklearn.linear_model import Lasso, LassoLars\n"),
        used("SVC(", "from sklearn.svm import SVC\n"),
    ];
    let helpers = used("standardiser(", STANDARDISE).to_owned() + used("monomials(", MONOMIALS);
    format!(
        "# The fit from Fitscope. This runs in doubles, so it keeps fewer digits where AᵀA or K is ill-conditioned.\n{}\n\
         names = {names}\ndata = np.array([\n{rows}], dtype=float).reshape(-1, len(names))\nX, y = data[:, :-1], data[:, -1]\n\
         {helpers}\n{inputs}\n{body}\nprint(\"predictions:\", predict(X).tolist())\n",
        imports.concat()
    )
}

fn linear(scene: &Scene, spec: &Linear) -> String {
    let columns = match spec.features.polynomial_degree() {
        Some(degree) => format!("monomials(Z, {degree})[:, 1:]"),
        None if spec.features.count(1) == 0 => "Z[:, :0]".into(),
        None => {
            let written = |feature: Feature| match feature {
                Feature::Formula(formula) => formula.in_numpy("Z"),
                Feature::Monomial(monomial) => monomial
                    .powers()
                    .iter()
                    .map(|(input, power)| format!("Z[:, {input}] ** {power}"))
                    .collect::<Vec<_>>()
                    .join(" * "),
            };
            let features =
                spec.features.resolve(&Scaling::new(scene.model.scale, scene.data.x()).apply(scene.data.x()));
            format!(
                "np.column_stack([np.broadcast_to(column, len(Z)) for column in (\n{}    )])",
                features.into_iter().map(|feature| format!("        {},\n", written(feature))).collect::<String>()
            )
        }
    };
    let mut code = format!("\ndef features(Z):\n    return {columns}\n\n");
    let mut design = "features(scaled(Z))".to_owned();
    if scene.model.scale == Scale::Features {
        code += "standardised = standardiser(features(X))\n";
        design = format!("standardised({design})");
    }
    if spec.intercept == Intercept::Penalized {
        design = format!("np.column_stack([np.ones(len(Z)), {design}])");
    }
    let means = if spec.intercept == Intercept::Free {
        "A.mean(axis=0), y.mean()  # a free intercept is not penalised"
    } else {
        "0, 0"
    };
    let solve = match spec.penalty {
        Penalty::Lasso if spec.lambda > 0.0 && spec.features.count(1) > 0 => {
            "# RSS + λ‖β‖₁ is scikit-learn's objective with alpha = λ/(2n). It compares alphas to within 1e-7, so y is\n\
             # magnified to make this one large.\n\
             gain = 2 * len(y) / lam * 1e3\n\
             lasso = LassoLars(alpha=gain * lam / (2 * len(y)), fit_intercept=False, max_iter=100000)\n\
             beta = np.ravel(lasso.fit(A - A_mean, gain * (y - y_mean)).coef_) / gain\n\
             # LARS goes astray where features tie, so coordinate descent finishes from its answer.\n\
             finish = Lasso(alpha=lam / (2 * len(y)), fit_intercept=False, warm_start=True, tol=1e-12, max_iter=10000)\n\
             finish.coef_ = beta\n\
             beta = np.ravel(finish.fit(A - A_mean, y - y_mean).coef_)"
        }
        _ => {
            "# RSS + λ‖β‖², as Ridge(alpha=λ): least squares with a row √λ for each coefficient.\n\
             stacked = np.vstack([A - A_mean, np.sqrt(lam) * np.eye(A.shape[1])])\n\
             lengths = np.linalg.norm(stacked, axis=0) + 1e-300\n\
             if np.linalg.matrix_rank(np.pad(stacked / lengths, 1)) < A.shape[1]:\n    \
             lengths = 1  # many fits are equally good, and only unscaled columns give the one of least norm\n\
             beta = np.linalg.lstsq(stacked / lengths, np.append(y - y_mean, np.zeros(A.shape[1])), rcond=None)[0] / lengths"
        }
    };
    let shown = if spec.intercept == Intercept::Penalized {
        "beta[0], beta[1:]"
    } else {
        "y_mean - np.sum(A_mean * beta), beta"
    };
    format!(
        "{code}def design(Z):\n    return {design}\n\nA, lam = design(X), {}\nA_mean, y_mean = {means}\n{solve}\n\n\
         def predict(Z):\n    return y_mean + (design(Z) - A_mean) @ beta\n\n\
         intercept, coefficients = {shown}\nprint(\"intercept:\", float(intercept))\nprint(\"coefficients:\", coefficients.tolist())",
        typable(spec.strength())
    )
}

fn kernel_ridge(KernelRidge { kernel, lambda, center }: KernelRidge) -> String {
    let formula = match kernel {
        Kernel::Linear => "U @ V.T".into(),
        Kernel::Polynomial { degree, offset } => format!("(U @ V.T + {}) ** {degree}", typable(offset)),
        Kernel::Gaussian { sigma } => {
            format!("np.exp(-((U[:, None] - V) ** 2).sum(axis=2) / (2 * {} ** 2))", typable(sigma))
        }
    };
    format!(
        "\ndef kernel(U, V):\n    return {formula}\n\nlam, level = {}, {}\n\
         a = np.linalg.solve(kernel(scaled(X), scaled(X)) + lam * np.eye(len(y)), y - level)\n\n\
         def predict(Z):\n    return level + kernel(scaled(Z), scaled(X)) @ a\n\nprint(\"dual:\", a.tolist())",
        typable(lambda),
        if center { "y.mean()" } else { "0" }
    )
}

fn local(Local { window, h, neighbours, degree }: Local) -> String {
    let weights = match window {
        Window::Gaussian => "np.exp(-(u ** 2 - u.min() ** 2) / 2)  # relative to the nearest point",
        Window::Boxcar => "1.0 * (u <= 1)",
        Window::Epanechnikov => "np.maximum(1 - u ** 2, 0)",
        Window::Tricube => "np.maximum(1 - u ** 3, 0) ** 3",
    };
    let bandwidth = match neighbours {
        Some(k) => format!(
            "reach = np.sort(distance)[min({k}, len(y)) - 1]\n    farther = distance[distance > reach * (1 + 1e-12)]\n    \
             h = (reach + farther.min()) / 2 if len(farther) else 1.5 * reach or 1  # halfway to the next point"
        ),
        None => format!("h = {}", typable(h)),
    };
    format!(
        "\ndef estimate(x):\n    offsets = scaled(X) - x\n    distance = np.linalg.norm(offsets, axis=1)\n    {bandwidth}\n    \
         u = distance / h\n    w = {weights}\n    \
         for degree in range({degree}, -1, -1):  # the highest degree that the window's points determine\n        \
         B = monomials(offsets / (distance.max() or 1), degree)\n        \
         if w.any() and np.linalg.matrix_rank(B[w > 0]) == B.shape[1]:\n            \
         return np.linalg.lstsq(B * np.sqrt(w)[:, None], y * np.sqrt(w), rcond=None)[0][0]\n    return np.nan\n\n\
         def predict(Z):\n    return np.array([estimate(x) for x in scaled(Z)])\n"
    )
}

fn svm(spec: Svm) -> String {
    let kernel = match spec.kernel {
        Kernel::Linear => "kernel=\"linear\"".into(),
        Kernel::Polynomial { degree, offset } => {
            format!("kernel=\"poly\", degree={degree}, gamma=1, coef0={}", typable(offset))
        }
        Kernel::Gaussian { sigma } => format!("kernel=\"rbf\", gamma=1 / (2 * {} ** 2)", typable(sigma)),
    };
    let cost = typable(spec.c)
        + if spec.loss == crate::model::Loss::Mean {
            " / len(y)  # scikit-learn sums the slacks, where this model takes their mean"
        } else {
            ""
        };
    let mapped =
        if spec.degree > 1 { format!("monomials(scaled(Z), {})[:, 1:]", spec.degree) } else { "scaled(Z)".into() };
    format!(
        "\ndef features(Z):\n    return {mapped}\n\nC = {cost}\nsvm = SVC(C=C, {kernel}, tol=1e-8).fit(features(X), y)\n\n\
         def predict(Z):\n    return svm.decision_function(features(Z))\n"
    )
}
