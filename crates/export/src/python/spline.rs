//! B-splines and the smoothing spline in scipy.

use super::{MethodScript, list};
use fitscope_model::SmoothingSpline;
use fitscope_model::spline::SplineBasis;
use fitscope_numeric::digits::typable;

const STEPS: &str = "columns = np.eye(len(knots) - 1)[np.searchsorted(knots[1:-1], x, side=\"right\")]";

const PLAIN: &str = "from scipy.interpolate import BSpline
    columns = BSpline(knots, np.eye(len(knots) - degree - 1), degree)(x)";

const NATURAL: &str = "from scipy.interpolate import BSpline
    B, inside = BSpline(knots, np.eye(len(knots) - 4), 3), np.clip(x, knots[0], knots[-1])
    first, last = B(knots[0], 2), B(knots[-1], 2)  # no curvature at an end fixes the outermost coefficient
    folded = np.vstack([-first[1:-1] / first[0], np.eye(len(knots) - 6), -last[1:-1] / last[-1]])
    columns = (B(inside) + B(inside, 1) * (x - inside)[:, None]) @ folded";

/// The columns from `first` to `size` of these B-splines of `Z`, and the definition of what they call.
pub fn columns(basis: &SplineBasis, first: usize, size: usize) -> (String, String) {
    let (name, columns) = match basis.degree {
        0 => ("steps", STEPS),
        _ if basis.natural => ("natural_splines", NATURAL),
        _ => ("b_splines", PLAIN),
    };
    let knots = list(basis.knots.iter().copied().map(typable));
    let definition = format!(
        "\ndef {name}(x, knots, degree, size):\n    {columns}\n    \
         return np.pad(columns, ((0, 0), (0, size - columns.shape[1])))  # a knot outside the points has a column of zeros\n"
    );
    (format!("{name}(Z[:, {}], {knots}, {}, {size})[:, {first}:]", basis.input, basis.degree), definition)
}

const SMOOTHING: &str = "
# RSS + λ∫f″², as scipy's make_smoothing_spline, which takes no tied x and loses digits on nearly tied ones.
# The unknowns are f, f′, λf″ and λf‴ just right of each x, on inputs that span 1.
knots, which, counts = np.unique(scaled(X)[:, 0], return_inverse=True, return_counts=True)
m, span = len(knots), np.ptp(knots) or 1
h, give = np.diff(knots) / span, span ** 3 / lam
step, here, after = (lambda k: sparse.diags(h ** k, shape=(m - 1, m))), sparse.eye(m - 1, m), sparse.eye(m - 1, m, 1)
first, last = sparse.eye(1, m), sparse.eye(1, m, m - 1)
system = sparse.bmat([
    [sparse.diags(1.0 * counts), None, None, sparse.eye(m) - sparse.eye(m, k=-1)],  # λf‴ jumps by the residuals
    [here - after, step(1), give * step(2) / 2, give * step(3) / 6],  # f, f′ and f″ are continuous
    [None, here - after, give * step(1), give * step(2) / 2],
    [None, None, here - after, step(1)],
    [None, None, sparse.vstack([first, last]), None],  # it is straight beyond the ends
    [None, None, None, last],
], format=\"csc\") if m > 1 else sparse.eye(4, format=\"csc\") * len(y)
f, slope, bend, twist = spsolve(system, np.pad(np.bincount(which, y), (0, 3 * m))).reshape(4, m)

def predict(Z):
    x = scaled(Z)[:, 0]
    i = np.maximum(np.searchsorted(knots, x, side=\"right\") - 1, 0)
    d = (x - knots[i]) / span
    return f[i] + slope[i] * d + give * np.maximum(d, 0) ** 2 * (bend[i] / 2 + twist[i] * d / 6)
";

pub fn smoothing(spec: SmoothingSpline) -> MethodScript {
    MethodScript {
        code: format!("\nlam = {}{SMOOTHING}", typable(spec.lambda)),
        imports: "from scipy import sparse\nfrom scipy.sparse.linalg import spsolve\n",
        uses_monomials: false,
    }
}
