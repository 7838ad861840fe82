// The solvers beside their peers, on the same inputs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import * as scenes from '../support/scenes.js';
import { OTHER_PAGE } from '../support/site.js';
import { grid } from '../support/textbook.js';
import { linearRows, logisticRows, median, moons, rounded, wave } from './inputs.js';

/** The first third of the repeats warms up the compilers, and is not counted. */
const REPEATS = 90;
/** A browser optimises a function only once it has done enough work, so a brief job there is repeated for this long. */
const WARM_MS = 1500;
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const sum = (list, term) => list.reduce((total, entry, i) => total + term(entry, i), 0);
const summary = (runs) => ({ took: median(runs.slice(runs.length / 3).map(([took]) => took)), answer: runs.at(-1)[1] });

/** The largest difference in any list, as a share of that list's largest entry. */
function difference(ours, theirs) {
  assert.deepEqual(ours.map((list) => list.length), theirs.map((list) => list.length));
  const size = (list) => list.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return Math.max(...ours.map((list, k) => size(list.map((value, i) => value - theirs[k][i])) / size(list)));
}

class Contest {
  rows = [];

  constructor(page) {
    this.page = page;
  }

  /** In one loop inside the page, as Python's repeats are. `action` runs there, so it can use nothing from here. */
  async #repeat(action, input, repeats = REPEATS) {
    const inPage = await this.page.evaluateHandle(`(${action})`);
    const loop = async ([run, text, count, duration]) => {
      const [runs, end] = [[], performance.now() + duration];
      while (runs.length < count || performance.now() < end) runs.push(await run(JSON.parse(text)));
      return JSON.stringify(runs.map(([took, answer], index) => [took, index === runs.length - 1 ? answer : null]));
    };
    return summary(JSON.parse(await this.page.evaluate(loop, [inPage, JSON.stringify(input), repeats, repeats === REPEATS ? WARM_MS : 0])));
  }

  ours(work, inTurn, values = [], repeats = REPEATS) {
    const run = (input) => JSON.parse(wasm_bindgen.stopwatch(...input));
    return this.#repeat(run, [work, inTurn.map((scene) => JSON.stringify(scene)), values], repeats);
  }

  mlMatrix(job, input) {
    return this.#repeat((given) => window.peers.timed(...given), [job, input]);
  }

  libsvm(input, repeats) {
    return this.#repeat((given) => window.peers.svm(given), input, repeats);
  }

  /** On one thread and on all, and the faster counts. */
  sklearn(job, input, repeats = REPEATS) {
    const run = (threads) => {
      const options = { input: JSON.stringify([job, input, repeats]), env: { ...process.env, ...threads }, maxBuffer: 1e8 };
      return summary(JSON.parse(execFileSync(process.env.PYTHON, [beside('peers.py')], options)));
    };
    return [run({}), run({ OPENBLAS_NUM_THREADS: '1' })].sort((a, b) => a.took - b.took)[0];
  }

  record(work, peer, target, ours, theirs, apart, tolerance = 1e-8) {
    const agrees = apart <= tolerance;
    if (!agrees) process.exitCode = 1;
    this.rows.push({
      Work: work,
      Peer: peer,
      'Ours, ms': rounded(ours.took),
      'Peer, ms': rounded(theirs.took),
      'Times as fast': rounded(theirs.took / ours.took),
      Target: theirs.took / ours.took >= target ? target : `${target}, missed`,
      'Answers differ by': apart.toExponential(0) + (agrees ? '' : ', TOO MUCH'),
    });
  }
}

async function ridgePath(contest) {
  const input = { rows: wave(200), degree: 15, lambdas: grid(-6, 3, 100).map((exponent) => 10 ** exponent) };
  const ours = await contest.ours('path', [scenes.regression(scenes.ridge(15, 1), input.rows)], input.lambdas);
  const [leftOut, , ...path] = ours.answer;
  const [script, native] = [await contest.mlMatrix('ridgePath', input), contest.sklearn('ridgePath', input)];
  const whole = [leftOut, ...path.map((beta) => beta.slice(1))];
  contest.record('Ridge path with leave-one-out', 'ml-matrix', 5, ours, script, difference(whole, script.answer));
  contest.record('Ridge path with leave-one-out', 'RidgeCV', 3, ours, native, difference([leftOut], native.answer));
}

async function lassoPath(contest) {
  const rows = wave(200);
  const ours = await contest.ours('path', [scenes.regression(scenes.lasso(15, 1), rows)], [1e-30, 1e6]);
  const theirs = contest.sklearn('lassoPath', { rows, degree: 15 });
  // The knots and the objective at each are compared, since near λ = 0 the peer's coefficients have only 6 digits.
  const objective = (beta, lambda) => {
    const misses = rows.map(([x, y]) => beta.reduce((rest, value, j) => rest - value * x ** (j + 1), y));
    const intercept = sum(misses, (miss) => miss) / rows.length;
    return sum(misses, (miss) => (miss - intercept) ** 2) + lambda * sum(beta, Math.abs);
  };
  // Ours goes from λ = 0 upwards, with an intercept, and has one entry past the last knot.
  const [, knots, ...path] = ours.answer;
  const [peerKnots, ...peerPath] = theirs.answer;
  const apart = difference(
    [knots.slice(0, -1), path.slice(0, -1).map((beta, k) => objective(beta.slice(1), knots[k]))],
    [peerKnots.toReversed(), peerPath.map((beta, k) => objective(beta, peerKnots[k])).toReversed()],
  );
  contest.record(`Lasso path, ${knots.length - 2} knots`, 'lars_path', 3, ours, theirs, apart);
}

function onInputs(rows, model) {
  return { version: 1, data: { inputs: rows[0].slice(1).map((_, j) => `x${j + 1}`), rows }, model };
}

/** enet_path at the loosest tolerance that gives our coefficients to 10⁻⁸. */
async function elasticPath(contest) {
  const [rows, lambdas] = [linearRows(200, 15), grid(-2, 2.5, 100).map((exponent) => 10 ** exponent)];
  const ours = await contest.ours('path', [onInputs(rows, { kind: 'linear', penalty: 'elastic', lambda: 1 })], lambdas);
  const apart = ({ answer }) => difference([ours.answer.slice(2).flatMap((beta) => beta.slice(1))], answer);
  const given = [1e-6, 1e-7, 1e-8, 1e-9, 1e-10, 1e-12].map((tolerance) => ({ rows, lambdas, tolerance }));
  const theirs = contest.sklearn('elasticPath', given.find((input) => apart(contest.sklearn('elasticPath', input, 1)) <= 1e-8) ?? given.at(-1));
  contest.record('Elastic path', 'enet_path', 3, ours, theirs, apart(theirs));
}

async function subsets(contest) {
  const rows = linearRows(200, 19);
  const ours = await contest.ours('subsets', [onInputs(rows, { kind: 'linear', penalty: 'subset', size: 1 })], grid(0, 19, 20).map(Math.round));
  const theirs = contest.sklearn('subsets', { rows }, 1);
  contest.record('Best subsets of 19', 'numpy, every subset', 100, ours, theirs, difference(ours.answer, theirs.answer));
}

/** On evenly spaced x, and with a λ at which the peer keeps its digits. */
async function smoothingSpline(contest) {
  for (const [n, repeats] of [[1000, REPEATS], [10_000, 15], [100_000, 6]]) {
    const input = { rows: wave(n).map(([, y], i) => [i, y]), lambda: 1e4 };
    const ours = await contest.ours('fit', [scenes.regression(scenes.smoothingSpline(input.lambda), input.rows)], [], repeats);
    const theirs = contest.sklearn('smoothingSpline', input, Math.ceil(repeats / 3));
    contest.record(`Smoothing spline, n = ${n}`, 'make_smoothing_spline', 10, ours, theirs, difference([ours.answer[1]], theirs.answer));
  }
}

async function kernelRidge(contest) {
  const input = { rows: wave(500), sigma: 0.2, lambda: 0.01 };
  const ours = await contest.ours('fit', [scenes.regression(scenes.gaussianRidge(input.sigma, input.lambda), input.rows)]);
  const peers = [
    ['ml-matrix', 10, await contest.mlMatrix('kernelRidge', input)],
    ['KernelRidge', 2, contest.sklearn('kernelRidge', input)],
  ];
  for (const [peer, target, theirs] of peers) {
    contest.record('Kernel ridge', peer, target, ours, theirs, difference([ours.answer[1]], theirs.answer));
  }
}

/** Each of scikit-learn's solvers at the loosest tolerance that gives our objective to 10⁻⁸, and the fastest counts. */
async function logistic(contest) {
  const rows = logisticRows(1000, 20);
  const scene = onInputs(rows, { kind: 'logistic', penalty: 'ridge', lambda: 1 });
  const objective = ([intercept, ...beta], lambda) => {
    const loss = (row) => Math.log1p(Math.exp(-row.at(-1) * (intercept + sum(beta, (value, j) => value * row[j]))));
    return sum(rows, loss) + lambda * sum(beta, (value) => value * value);
  };
  const path = grid(-3, 3, 50).map((exponent) => 10 ** exponent);
  for (const [name, work, lambdas, target] of [['Logistic fit', 'fit', [1], 2], ['Logistic path', 'path', path, 3]]) {
    const ours = await contest.ours(work, [scene], lambdas);
    const alongPath = (all) => all.map((beta, k) => objective(beta, lambdas[k]));
    const own = work === 'fit' ? [ours.answer[0][0]] : alongPath(ours.answer.slice(2));
    const apart = ({ answer }) => Math.max(...alongPath(answer).map((value, k) => Math.abs(value / own[k] - 1)));
    const tuned = (solver) => {
      const given = [1e-4, 1e-5, 1e-6, 1e-7].map((tolerance) => ({ rows, lambdas, solver, tolerance }));
      const loosest = given.find((input) => apart(contest.sklearn('logisticPath', input, 1)) <= 1e-8) ?? given.at(-1);
      return { solver, ...contest.sklearn('logisticPath', loosest, work === 'fit' ? REPEATS : 9) };
    };
    const [fastest] = ['lbfgs', 'newton-cholesky', 'newton-cg'].map(tuned).sort((a, b) => a.took - b.took);
    contest.record(name, `LogisticRegression, ${fastest.solver}`, target, ours, fastest, apart(fastest));
  }
}

/** The dual objective and the relative duality gap of libsvm's α, with the best b for it. */
function objectives({ rows, sigma, c }, support) {
  const kernel = (u, v) => Math.exp(-0.5 * ((u[0] - v[0]) ** 2 + (u[1] - v[1]) ** 2) / sigma ** 2);
  const scores = rows.map((row) => sum(support, ([j, alpha]) => alpha * rows[j][2] * kernel(row, rows[j])));
  const half = 0.5 * sum(support, ([j, alpha]) => alpha * rows[j][2] * scores[j]);
  const hinge = (b) => sum(rows, (row, i) => Math.max(0, 1 - row[2] * (scores[i] + b)));
  const primal = half + c * Math.min(...support.map(([j]) => hinge(rows[j][2] - scores[j])));
  const dual = sum(support, ([, alpha]) => alpha) - half;
  return { dual, gap: (primal - dual) / primal };
}

/** libsvm at the loosest tolerance that gives a gap of 10⁻⁶, or else within twice the least gap that it can reach. */
async function tunedLibsvm(contest, input) {
  const tries = [];
  for (const tolerance of [1e-3, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8]) {
    tries.push({ tolerance, ...objectives(input, (await contest.libsvm({ ...input, tolerance }, 1)).answer) });
  }
  const wanted = Math.max(1e-6, 2 * Math.min(...tries.map(({ gap }) => gap)));
  const best = tries.find(({ gap }) => gap <= wanted);
  return { ...best, ...(await contest.libsvm({ ...input, tolerance: best.tolerance })) };
}

async function svm(contest) {
  for (const [n, c] of [[200, 1], [200, 1000], [1000, 1], [1000, 1000]]) {
    const [sigma, rows] = [0.5, moons(n)];
    const scene = (own) => scenes.twoInputs({ ...scenes.svm(c), kernel: { kind: 'gaussian', sigma } }, own);
    // A point on the margin moves, so that the solution must change.
    const { answer: support } = await contest.libsvm({ rows, sigma, c, tolerance: 1e-3 }, 1);
    const [mover] = support.find(([, alpha]) => alpha < 0.999 * c);
    const moved = rows.with(mover, [rows[mover][0] + 0.03, rows[mover][1] + 0.03, rows[mover][2]]);
    for (const [start, target, inTurn] of [['from cold', 2, [rows]], ['after a move', 5, [rows, moved]]]) {
      const ours = await contest.ours('fit', inTurn.map(scene));
      const theirs = await tunedLibsvm(contest, { rows: inTurn.at(-1), sigma, c });
      const [objective, gap] = ours.answer[0];
      assert.ok(gap <= theirs.gap, 'our gap is the wider');
      const [work, peer] = [`SVM, n = ${n}, C = ${c}, ${start}`, `libsvm-js, gap ${theirs.gap.toExponential(0)}`];
      contest.record(work, peer, target, ours, theirs, Math.abs(theirs.dual / objective - 1), 1e-6);
    }
  }
}

async function tradeOff(contest) {
  const [rows, degrees] = [wave(50), grid(0, 15, 16).map(Math.round)];
  const scene = scenes.regression(scenes.leastSquares(1), rows, { truth: scenes.TRUTH, resampling: { datasets: 200 } });
  const xs = rows.map(([x]) => x);
  const { answer: noise } = await contest.ours('noise', [scene]);
  const targets = noise.map((draws) => draws.map((draw, i) => scenes.truth(xs[i]) + scenes.TRUTH.noise * draw));
  const places = grid(xs[0], xs.at(-1), 121);
  const ours = await contest.ours('trade-off', [scene], degrees);
  const theirs = await contest.mlMatrix('tradeOff', { xs, targets, places, truth: places.map(scenes.truth), degrees });
  contest.record('Bias–variance sweep', 'ml-matrix', 5, ours, theirs, difference(ours.answer, theirs.answer));
}

async function textbookSummary(contest) {
  for (const [count, inputs, repeats] of [[1000, 10, REPEATS], [100_000, 19, 6]]) {
    const rows = linearRows(count, inputs);
    // As a table opens: with its features standardised.
    const ours = await contest.ours('summary', [onInputs(rows, { kind: 'linear', scale: 'features' })], [], repeats);
    const theirs = contest.sklearn('summary', { rows }, repeats);
    contest.record(`Summary with diagnostics, ${count} × ${inputs}`, 'statsmodels', 2, ours, theirs, difference(ours.answer, theirs.answer));
  }
}

const RACES = [textbookSummary, ridgePath, lassoPath, elasticPath, subsets, smoothingSpline, kernelRidge, logistic, svm, tradeOff];

export function solvers(withApp) {
  return withApp(async ({ page }) => {
    // The app's own module has the same global name, so the stopwatch gets an empty page.
    await page.goto(new URL(OTHER_PAGE, page.url()).href);
    const stopwatch = '../../../target/stopwatch/fitscope_stopwatch';
    await page.route('**/stopwatch.wasm', (route) => route.fulfill({ path: beside(`${stopwatch}_bg.wasm`) }));
    await page.addScriptTag({ path: beside(`${stopwatch}.js`) });
    /* global wasm_bindgen */
    await page.evaluate(() => wasm_bindgen({ module_or_path: 'stopwatch.wasm' }).then(() => {}));
    const libsvm = 'node_modules/libsvm-js/dist/browser/wasm/libsvm';
    await page.route('**/libsvm.wasm', (route) => route.fulfill({ path: beside(`${libsvm}.wasm`) }));
    for (const script of ['node_modules/ml-matrix/matrix.umd.js', `${libsvm}.js`, 'peers.js']) {
      await page.addScriptTag({ path: beside(script) });
    }
    const contest = new Contest(page);
    for (const race of RACES.filter(({ name }) => name.match(process.env.ONLY ?? ''))) await race(contest);
    return [contest.rows];
  });
}
