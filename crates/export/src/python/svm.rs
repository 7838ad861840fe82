//! The SVM in scikit-learn.

use super::MethodScript;
use fitscope_model::kernel::Kernel;
use fitscope_model::{Loss, Svm};
use fitscope_numeric::digits::typable;

pub fn script(spec: Svm) -> MethodScript {
    let kernel = match spec.kernel {
        Kernel::Linear => "kernel=\"linear\"".into(),
        Kernel::Polynomial { degree, offset } => {
            format!("kernel=\"poly\", degree={degree}, gamma=1, coef0={}", typable(offset))
        }
        Kernel::Gaussian { sigma } => format!("kernel=\"rbf\", gamma=1 / (2 * {} ** 2)", typable(sigma)),
    };
    let cost = typable(spec.c)
        + if spec.loss == Loss::Mean {
            " / len(y)  # scikit-learn sums the slacks, where this model takes their mean"
        } else {
            ""
        };
    let mapped =
        if spec.degree > 1 { format!("monomials(scaled(Z), {})[:, 1:]", spec.degree) } else { "scaled(Z)".into() };
    let code = format!(
        "\ndef features(Z):\n    return {mapped}\n\nC = {cost}\nsvm = SVC(C=C, {kernel}, tol=1e-8).fit(features(X), y)\n\n\
         def predict(Z):\n    return svm.decision_function(features(Z))\n"
    );
    MethodScript { code, imports: "from sklearn.svm import SVC\n", uses_monomials: spec.degree > 1 }
}
