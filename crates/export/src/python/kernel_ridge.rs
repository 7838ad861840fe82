//! Kernel ridge in numpy.

use super::MethodScript;
use fitscope_model::KernelRidge;
use fitscope_model::kernel::Kernel;
use fitscope_numeric::digits::typable;

const POSTERIOR: &str = "
G = kernel(scaled(X), scaled(X)) + lam * np.eye(len(y))

def posterior_sd(Z):
    k = kernel(scaled(X), scaled(Z))
    left = np.diag(kernel(scaled(Z), scaled(Z))) - np.sum(k * np.linalg.solve(G, k), axis=0)
    return noise * np.sqrt(np.maximum(left, 0) / lam)

misfit, log_determinant = lam * (y - level) @ a, np.linalg.slogdet(G / lam)[1]
print(\"posterior_sd:\", posterior_sd(X).tolist())
print(\"log_evidence:\", float(-(len(y) * np.log(2 * np.pi * noise ** 2) + log_determinant + misfit / noise ** 2) / 2))";

pub fn script(KernelRidge { kernel, lambda, center, noise }: KernelRidge) -> MethodScript {
    let formula = match kernel {
        Kernel::Linear => "U @ V.T".into(),
        Kernel::Polynomial { degree, offset } => format!("(U @ V.T + {}) ** {degree}", typable(offset)),
        Kernel::Gaussian { sigma } => {
            format!("np.exp(-((U[:, None] - V) ** 2).sum(axis=2) / (2 * {} ** 2))", typable(sigma))
        }
    };
    let code = format!(
        "\ndef kernel(U, V):\n    return {formula}\n\nlam, level = {}, {}\n\
         a = np.linalg.solve(kernel(scaled(X), scaled(X)) + lam * np.eye(len(y)), y - level)\n\n\
         def predict(Z):\n    return level + kernel(scaled(Z), scaled(X)) @ a\n\nprint(\"dual:\", a.tolist())",
        typable(lambda),
        if center { "y.mean()" } else { "0" }
    );
    let posterior = noise.map(|noise| format!("\n\nnoise = {}{POSTERIOR}", typable(noise)));
    MethodScript { code: code + &posterior.unwrap_or_default(), ..MethodScript::default() }
}
