// Runs in the page: the same jobs with ml-matrix and libsvm-js. Each gives its answer, and `timed` its time.
/* global mlMatrix */
const { Matrix, SVD, CholeskyDecomposition, QrDecomposition } = mlMatrix;

function powers(xs, from, to) {
  return new Matrix(xs.map((x) => {
    const row = new Float64Array(to - from + 1);
    for (let k = 0, value = x ** from; k < row.length; k++, value *= x) row[k] = value;
    return row;
  }));
}

const fill = (rows, columns, entry) => {
  const matrix = new Matrix(rows, columns);
  for (let i = 0; i < rows; i++) for (let j = 0; j < columns; j++) matrix.set(i, j, entry(i, j));
  return matrix;
};

const jobs = {
  /** One SVD, and then three matrix products for all λ at once. */
  ridgePath({ rows, degree, lambdas }) {
    const n = rows.length;
    const design = powers(rows.map(([x]) => x), 1, degree).center('column');
    const y = Matrix.columnVector(rows.map((row) => row[1])).center('column');
    const { leftSingularVectors: u, rightSingularVectors: v, diagonal: s } = new SVD(design);
    const along = u.transpose().mmul(y);
    const kept = fill(degree, lambdas.length, (k, j) => s[k] ** 2 / (s[k] ** 2 + lambdas[j]));
    const components = kept.clone().mulColumnVector(along);
    const [fitted, leverage] = [u.mmul(components), Matrix.mul(u, u).mmul(kept)];
    const leftOut = lambdas.map((_, j) => {
      let sum = 0;
      for (let i = 0; i < n; i++) sum += ((y.get(i, 0) - fitted.get(i, j)) / (1 - 1 / n - leverage.get(i, j))) ** 2;
      return sum / n;
    });
    return [leftOut, ...v.mmul(components.divColumnVector(s)).transpose().to2DArray()];
  },

  /** The residuals, which are λ times the dual weights. */
  kernelRidge({ rows, sigma, lambda }) {
    const gram = new Matrix(rows.length, rows.length);
    rows.forEach(([x], i) => {
      for (let j = 0; j <= i; j++) {
        const entry = Math.exp(-0.5 * ((x - rows[j][0]) / sigma) ** 2) + (i === j ? lambda : 0);
        gram.set(i, j, entry).set(j, i, entry);
      }
    });
    return [new CholeskyDecomposition(gram).solve(Matrix.columnVector(rows.map((row) => row[1]))).mul(lambda).to1DArray()];
  },

  /** One QR for each degree solves for all the datasets. */
  tradeOff({ xs, targets, places, truth, degrees }) {
    const y = new Matrix(targets).transpose();
    const average = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const parts = (degree) => {
      const curves = powers(places, 0, degree).mmul(new QrDecomposition(powers(xs, 0, degree)).solve(y));
      const mean = curves.mean('row');
      const variance = curves.variance('row', { mean });
      return [average(mean.map((value, i) => (value - truth[i]) ** 2 - variance[i] / y.columns)), average(variance)];
    };
    return [degrees.flatMap(parts)];
  },
};

window.peers = {
  timed(job, input) {
    const start = performance.now();
    const answer = jobs[job](input);
    return [performance.now() - start, answer];
  },

  /** Reading α back is not timed. */
  async svm({ rows, sigma, c, tolerance }) {
    const Svm = await window.libsvm;
    const svm = new Svm({ kernel: Svm.KERNEL_TYPES.RBF, gamma: 0.5 / sigma ** 2, cost: c, tolerance, quiet: true });
    const [places, labels] = [rows.map((row) => row.slice(0, 2)), rows.map((row) => row[2])];
    const start = performance.now();
    svm.train(places, labels);
    const took = performance.now() - start;
    const weights = svm.serializeModel().split('\nSV\n')[1].trim().split('\n').map(parseFloat);
    const support = svm.getSVIndices().map((row, k) => [row, Math.abs(weights[k])]);
    svm.free();
    return [took, support];
  },
};
