//! Local regression in numpy.

use super::MethodScript;
use fitscope_model::{Local, Window};
use fitscope_numeric::digits::typable;

const ROUNDING: &str = "
def rounding(x, length):
    \"\"\"How far a distance from x can be off. One that equals h but for this is h.\"\"\"
    eps, shift = np.finfo(float).eps, np.linalg.norm(scaled(0 * x))
    of_spacing = min(4 * eps * np.abs(scaled(X)).max(), 1e-9 * length)
    return min(2 * eps * (np.linalg.norm(x) + shift + length) + of_spacing, length / 4)
";

pub fn script(Local { window, h, neighbours, degree }: Local) -> MethodScript {
    let weights = match window {
        Window::Gaussian => "np.exp(-(u ** 2 - u.min() ** 2) / 2)  # relative to the nearest point",
        Window::Boxcar => "1.0 * (u <= 1)",
        Window::Epanechnikov => "np.maximum(1 - u ** 2, 0)",
        Window::Tricube => "np.maximum(1 - u ** 3, 0) ** 3",
    };
    let bandwidth = match neighbours {
        Some(k) => format!(
            "reach = np.sort(distance)[min({k}, len(y)) - 1]\n    farther = distance[distance > reach + 4 * rounding(x, reach)]\n    \
             h = (reach + farther.min()) / 2 if len(farther) else 1.5 * reach or 1  # halfway to the next point"
        ),
        None => format!("h = {}", typable(h)),
    };
    let code = format!(
        "{ROUNDING}\ndef estimate(x):\n    offsets = scaled(X) - x\n    distance = np.linalg.norm(offsets, axis=1)\n    {bandwidth}\n    \
         u = np.where(np.abs(distance - h) <= rounding(x, h), 1, distance / h)\n    w = {weights}\n    \
         for degree in range({degree}, -1, -1):  # the highest degree that the window's points determine\n        \
         B = monomials(offsets / (distance.max() or 1), degree)\n        \
         if w.any() and np.linalg.matrix_rank(B[w > 0]) == B.shape[1]:\n            \
         return np.linalg.lstsq(B * np.sqrt(w)[:, None], y * np.sqrt(w), rcond=None)[0][0]\n    return np.nan\n\n\
         def predict(Z):\n    return np.array([estimate(x) for x in scaled(Z)])\n"
    );
    MethodScript { code, imports: "", uses_monomials: true }
}
