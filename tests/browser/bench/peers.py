"""The same jobs with scikit-learn, statsmodels and scipy. Reads [job, input, repeats], and writes times and answers."""

import json
import sys
import time
from collections.abc import Callable
from itertools import combinations

import numpy as np
import sklearn
from numpy.typing import NDArray
from scipy.interpolate import make_smoothing_spline
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression, RidgeCV, enet_path, lars_path
from statsmodels.regression.linear_model import OLS

Array = NDArray[np.float64]
# lars_path stops at an absolute level of 1e-7, so the targets are scaled up for it to reach the path's end.
STRETCH = 2.0**40


def powers(x: Array, degree: int) -> Array:
    return np.vander(x, degree + 1, increasing=True)[:, 1:]


def ridge_path(x: Array, y: Array, given: dict) -> list[Array]:
    ridge = RidgeCV(alphas=given["lambdas"], gcv_mode="svd", store_cv_results=True)
    return [ridge.fit(powers(x, given["degree"]), y).cv_results_.mean(axis=0)]


def lasso_path(x: Array, y: Array, given: dict) -> list[Array]:
    """The knots, and then the coefficients at each."""
    design = powers(x, given["degree"])
    levels, _, path = lars_path(design - design.mean(axis=0), STRETCH * (y - y.mean()), method="lasso")
    return [2 * len(y) * levels / STRETCH, *(path.T / STRETCH)]


def elastic_path(x: Array, y: Array, given: dict) -> list[Array]:
    """The coefficients at each lambda in turn, at a mix of one half."""
    alphas = 0.75 * np.array(given["lambdas"][::-1]) / len(y)
    centred = np.asfortranarray(x - x.mean(axis=0))
    path = enet_path(centred, y - y.mean(), l1_ratio=1 / 3, alphas=alphas, tol=given["tolerance"], max_iter=100000)[1]
    return [path.T[::-1].ravel()]


def subsets(x: Array, y: Array, _: dict) -> list[Array]:
    """The least RSS of each size, from one Gram matrix and a batch of solves."""
    centred, target = x - x.mean(axis=0), y - y.mean()
    gram, right, least = centred.T @ centred, centred.T @ target, [target @ target]
    for size in range(1, x.shape[1] + 1):
        chosen = np.array(list(combinations(range(x.shape[1]), size)))
        beta = np.linalg.solve(gram[chosen[:, :, None], chosen[:, None, :]], right[chosen][:, :, None])[:, :, 0]
        least.append(least[0] - np.sum(beta * right[chosen], axis=1).max())
    return [np.array(least)]


def smoothing_spline(x: Array, y: Array, given: dict) -> list[Array]:
    """The residuals."""
    return [y - make_smoothing_spline(x, y, lam=given["lambda"])(x)]


def kernel_ridge(x: Array, y: Array, given: dict) -> list[Array]:
    """The residuals, which are lambda times the dual weights."""
    ridge = KernelRidge(alpha=given["lambda"], kernel="rbf", gamma=0.5 / given["sigma"] ** 2)
    return [given["lambda"] * ridge.fit(x[:, None], y).dual_coef_]


def logistic_path(x: Array, y: Array, given: dict) -> list[Array]:
    """The intercept and coefficients at each lambda, each fit starting from the last."""
    model = LogisticRegression(solver=given["solver"], tol=given["tolerance"], max_iter=10000, warm_start=True)
    path = []
    for penalty in given["lambdas"]:
        model.C = 0.5 / penalty
        model.fit(x, y)
        path.append(np.append(model.intercept_, model.coef_))
    return path


def summary(x: Array, y: Array, _: dict) -> list[Array]:
    """Its own externally studentised residuals refit for each row, so it is spared that by the usual identity."""
    fit = OLS(y, np.column_stack([np.ones(len(y)), x])).fit()
    influence, df = fit.get_influence(), fit.df_resid
    inner = influence.resid_studentized_internal
    # R counts the noise as a parameter too.
    measures = [fit.rsquared, fit.rsquared_adj, fit.scale**0.5, fit.fvalue, fit.aic + 2, fit.bic + np.log(len(y))]
    cooks = inner**2 / (fit.df_model + 1) * influence.hat_matrix_diag / (1 - influence.hat_matrix_diag)
    by_row = [influence.hat_matrix_diag, inner * np.sqrt((df - 1) / (df - inner**2)), cooks]
    return [fit.bse, fit.pvalues, *np.array(measures)[:, None], *by_row]


JOBS: dict[str, Callable[[Array, Array, dict], list[Array]]] = {
    "ridgePath": ridge_path,
    "lassoPath": lasso_path,
    "elasticPath": elastic_path,
    "subsets": subsets,
    "summary": summary,
    "smoothingSpline": smoothing_spline,
    "kernelRidge": kernel_ridge,
    "logisticPath": logistic_path,
}


def main() -> None:
    job, given, repeats = json.load(sys.stdin)
    rows = np.array(given["rows"])
    x, y = np.ascontiguousarray(rows[:, :-1].squeeze()), rows[:, -1]
    sklearn.set_config(assume_finite=True, skip_parameter_validation=True)
    runs = []
    for _ in range(repeats):
        start = time.perf_counter()
        answer = JOBS[job](x, y, given)
        runs.append([1000 * (time.perf_counter() - start), [part.tolist() for part in answer]])
    json.dump(runs, sys.stdout)


main()
