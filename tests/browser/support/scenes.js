// Fixed points, so that no test depends on the app's random numbers.
import { grid } from './textbook.js';

const NOISE = [0.21, -0.33, 0.08, 0.37, -0.19, -0.05, 0.29, -0.41, 0.12, -0.23, 0.35, -0.14];

export const TRUTH = { f: 'sin(pi*x)', noise: 0.3 };
export const truth = (x) => Math.sin(Math.PI * x);

/** A noisy sine on [−1, 1], unevenly spaced. */
export const WAVE = [-1, -0.85, -0.6, -0.45, -0.3, -0.1, 0.05, 0.3, 0.5, 0.6, 0.8, 1].map((x, i) => [
  x,
  truth(x) + NOISE[i],
]);

/** Two classes that overlap, so that no line separates them. */
export const MIXED = [
  [[1, 1], [1.6, 0.3], [0.4, 1.5], [2, 1.4], [0.9, -0.2], [-0.7, -0.9], [1.3, 2.1]],
  [[-1, -1.2], [-1.7, -0.2], [-0.3, -1.6], [-2, -1.5], [-0.6, 0.3], [0.8, 0.7], [-1.2, -2]],
].flatMap((places, index) => places.map((at) => [...at, [1, -1][index]]));

const circle = (radius, label) =>
  grid(0.2, 5.7, 8).map((angle) => [radius * Math.cos(angle), radius * Math.sin(angle), label]);

/** Class +1 at radius 0.5, inside class −1 at radius 1.5. */
export const RING = [...circle(0.5, 1), ...circle(1.5, -1)];

export const ridge = (degree, lambda) => ({ kind: 'linear', degree, penalty: 'ridge', lambda });
export const lasso = (degree, lambda) => ({ kind: 'linear', degree, penalty: 'lasso', lambda });
export const leastSquares = (degree) => ({ kind: 'linear', degree });
export const gaussianRidge = (sigma, lambda) => ({ kind: 'kernel_ridge', kernel: { kind: 'gaussian', sigma }, lambda });
export const local = (h, degree = 0, window = 'gaussian') => ({ kind: 'local', h, degree, window });
export const spline = (degree, knots) => ({ kind: 'linear', family: 'spline', degree, knots });
export const smoothingSpline = (lambda) => ({ kind: 'smoothing_spline', lambda });
export const sized = (penalty, degree, size) => ({ kind: 'linear', degree, penalty, size });
export const logistic = (degree, lambda) => ({ ...ridge(degree, lambda), kind: 'logistic' });
export const svm = (c) => ({ kind: 'svm', c });

export function regression(model, rows = WAVE, more = {}) {
  return { version: 2, data: { inputs: ['x'], target: 'y', rows }, model, ...more };
}

export const withTruth = (model) => regression(model, WAVE, { truth: TRUTH });

export function twoInputs(model, rows = MIXED, more = {}) {
  return { version: 2, data: { inputs: ['x1', 'x2'], target: 'y', rows }, model, ...more };
}

/** Between them, these are offered every panel. */
export const EACH_MODEL = {
  ridge: withTruth(ridge(7, 0.01)),
  'kernel ridge': withTruth(gaussianRidge(0.3, 0.1)),
  'local regression': withTruth(local(0.2, 1)),
  SVM: twoInputs(svm(1)),
  'best subset': twoInputs(sized('subset', 2, 2)),
};

/** Enough rows that the fit is too slow for the page's own thread. */
export function slow(h = 0.05) {
  return regression(local(h), grid(-1, 1, 1200).map((x, i) => [x, truth(x) + NOISE[i % NOISE.length]]));
}
