// The textbook formulas, written the plain way, as a second opinion on the app's numbers.
// A method takes rows [x, y] and returns the fitted function.

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const dot = (u, v) => sum(u.map((value, i) => value * v[i]));
export const largest = (values) => Math.max(...values.map(Math.abs));
export const grid = (low, high, length) => Array.from({ length }, (_, i) => low + ((high - low) * i) / (length - 1));
export const powers = (x, degree) => Array.from({ length: degree + 1 }, (_, j) => x ** j);
export const column = (rows, j) => rows.map((row) => row[j]);

/** Gauss–Jordan without pivoting, which is enough for positive definite matrices. */
export function solve(matrix, right) {
  let rows = matrix.map((row, i) => [...row, right[i]]);
  for (const k of matrix.keys()) {
    const pivot = rows[k].map((value) => value / rows[k][k]);
    rows = rows.map((row, i) => (i === k ? pivot : row.map((value, j) => value - row[k] * pivot[j])));
  }
  return column(rows, right.length);
}

/** AᵀWA + λI and AᵀWy for a polynomial whose intercept is not penalised. */
export function normalEquations(rows, degree, lambda, weight = () => 1) {
  const moment = (term) => sum(rows.map(([x, y]) => weight(x) * term(x, y)));
  const orders = [...Array(degree + 1).keys()];
  return [
    orders.map((j) => orders.map((k) => moment((x) => x ** (j + k)) + (j === k && j > 0 ? lambda : 0))),
    orders.map((j) => moment((x, y) => x ** j * y)),
  ];
}

/** β₀, β₁, … */
export const coefficients = (rows, degree, lambda) => solve(...normalEquations(rows, degree, lambda));
export const polynomial = (beta) => (x) => dot(beta, powers(x, beta.length - 1));
export const ridgeFit = (degree, lambda) => (rows) => polynomial(coefficients(rows, degree, lambda));

export const bell = (distance, width) => Math.exp(-0.5 * (distance / width) ** 2);

/** The local polynomial's coefficients in x − x₀, under a Gaussian window. */
export function localCoefficients(rows, h, degree, x0) {
  return solve(...normalEquations(rows.map(([x, y]) => [x - x0, y]), degree, 0, (offset) => bell(offset, h)));
}
export const localFit = (h, degree) => (rows) => (x) => localCoefficients(rows, h, degree, x)[0];

/** (K + λI)⁻¹y */
export function dualWeights(rows, kernel, lambda) {
  return solve(rows.map(([u], i) => rows.map(([v], j) => kernel(u, v) + (i === j ? lambda : 0))), column(rows, 1));
}

export const rss = (f, rows) => sum(rows.map(([x, y]) => (y - f(x)) ** 2));
export const leaveOneOut = (method, rows) => mean(rows.map((row, i) => rss(method(rows.toSpliced(i, 1)), [row])));

/** ℓ(x): the fit to each unit vector. */
export const weightsAt = (method, rows, x) => rows.map((_, i) => method(rows.map(([u], j) => [u, Number(i === j)]))(x));
export const degreesOfFreedom = (method, rows) => sum(rows.map(([x], i) => weightsAt(method, rows, x)[i]));

export function biasAndVariance(method, rows, truth, noise, x) {
  const weights = weightsAt(method, rows, x);
  return [dot(weights, column(rows, 0).map(truth)) - truth(x), noise ** 2 * dot(weights, weights)];
}

/** AᵀA for the centred features x and x². */
export function centredGram(rows) {
  const features = [1, 2].map((j) => rows.map(([x]) => x ** j)).map((all) => all.map((value) => value - mean(all)));
  return features.map((u) => features.map((v) => dot(u, v)));
}

/** Of a symmetric 2 × 2 matrix, largest first. */
export const eigenvalues = ([[a, b], [, d]]) => [1, -1].map((sign) => (a + d) / 2 + sign * Math.hypot((a - d) / 2, b));
