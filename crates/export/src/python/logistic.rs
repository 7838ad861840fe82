//! Logistic regression in scikit-learn.

use super::{MethodScript, linear};
use fitscope_model::{Intercept, Linear};
use fitscope_numeric::digits::typable;
use fitscope_scene::Scene;

pub fn script(scene: &Scene, spec: &Linear) -> MethodScript {
    let [l1, l2] = spec.penalty_weights();
    let settings = match (l1 > 0.0, l2 > 0.0) {
        (false, false) => "C=np.inf, solver=\"newton-cholesky\"",
        (false, true) => "C=1 / (2 * l2), solver=\"newton-cholesky\"",
        (true, _) => "C=1 / (l1 + 2 * l2), l1_ratio=l1 / (l1 + 2 * l2), solver=\"saga\", random_state=0, **named",
    };
    let named = if l1 > 0.0 {
        "# Before scikit-learn 1.8, l1_ratio counts only if the penalty is named.\n\
         named = {\"penalty\": \"elasticnet\"} if LogisticRegression().get_params().get(\"penalty\") == \"l2\" else {}\n"
    } else {
        ""
    };
    let is_free = if spec.intercept == Intercept::Free { "True" } else { "False" };
    let shown = if spec.intercept == Intercept::Penalized {
        "beta[0], beta[1:]"
    } else {
        "np.sum(model.intercept_), beta[: A.shape[1]]"
    };
    let code = format!(
        "{}# Σ log(1 + exp(−y f)) + l1‖β‖₁ + l2‖β‖²\n{named}\
         A, l1, l2 = design(X), {}, {}\n\
         padded = lambda A: A if A.shape[1] else np.zeros((len(A), 1))  # scikit-learn wants at least one feature\n\
         model = LogisticRegression({settings}, fit_intercept={is_free}, tol=1e-10, max_iter=100000).fit(padded(A), y)\n\
         beta = model.coef_[0]\n\n\
         def predict(Z):\n    return model.decision_function(padded(design(Z)))  # the log-odds of 1\n\n\
         intercept, coefficients = {shown}\nprint(\"intercept:\", float(intercept))\nprint(\"coefficients:\", coefficients.tolist())",
        linear::design(scene, spec),
        typable(l1),
        typable(l2)
    );
    let uses_monomials = spec.features.polynomial_degree().is_some();
    MethodScript { code, imports: "from sklearn.linear_model import LogisticRegression\n", uses_monomials }
}
