// Needs Python with numpy and scikit-learn: the interpreter named in PYTHON, or else python3.
// Each fit is also run by the one named in OLDER_PYTHON, which has scikit-learn 1.6.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from './support/fixtures.js';
import { numbersIn } from './support/numbers.js';
import {
  gaussianRidge, lasso, leastSquares, local, logistic, MIXED, regression, ridge, sized, smoothingSpline, spline, svm,
  twoInputs, WAVE,
} from './support/scenes.js';
import { column, largest } from './support/textbook.js';

/** Importing scikit-learn is the slow part, so one interpreter runs many scripts, each with its own names. */
const RUNNER = `
import contextlib, io, json, sys
def run(script):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(script, {})
    return printed.getvalue()
json.dump([run(script) for script in json.load(sys.stdin.buffer)], sys.stdout)
`;

// Off centre and not of unit size, so that a wrong scaling or intercept shows.
const CURVE = WAVE.map(([x, y]) => [1.5 * x + 2, y + 3]);
const SURFACE = MIXED.map(([u, v, label]) => [u + 1, 2 * v, u * v + label]);
// Neighbours lie exactly 0.1 apart, but for rounding.
const EVEN = [[0.1, 1], [0.2, 2], [0.3, 3], [0.4, 10], [0.5, 5]];
const onCurve = (model) => regression(model, CURVE);
const onSurface = (model) => twoInputs(model, SURFACE);

/** The models, once for each value of a field. */
const vary = (models, field, values) =>
  models.flatMap((model) => values.map((value) => ({ ...model, [field]: value })));

const PENALTIES = [leastSquares(3), ridge(3, 0.5), lasso(3, 0.5), { ...lasso(3, 0.5), penalty: 'elastic', mix: 0.3 }];
const KERNELS = [{ kind: 'linear' }, { kind: 'polynomial', degree: 3, offset: 0.5 }, { kind: 'gaussian', sigma: 0.8 }];
const WINDOWS = ['gaussian', 'boxcar', 'epanechnikov', 'tricube'];
const FORMULAS = [
  ['sin(pi*x)', '1/x', '-x^2', 'log(x) + ln(x) + e', '2^-x'],
  ['max(x, 2) - min(x, 1)', 'round(x) + floor(x) + ceil(x)', 'sign(x - 2)*sqrt(abs(x - 2))', 'atan(x) + acos(x/4)', '1'],
];

const GROUPS = {
  'each penalty, intercept, scaling and kind of feature': [
    ...vary(PENALTIES, 'intercept', ['free', 'penalized', 'none']),
    ...vary([lasso(3, 1)], 'lambda', [0, 1e6]),
    lasso(0, 1),
    ...vary([...PENALTIES, { ...ridge(2, 1), intercept: 'penalized' }], 'scale', ['inputs', 'features']),
    ...vary(vary([ridge(4, 0.1)], 'family', ['legendre', 'fourier', 'bumps']), 'scale', ['none', 'inputs']),
    ...vary([{ kind: 'linear', penalty: 'ridge', lambda: 0.1 }], 'features', FORMULAS),
  ].map(onCurve),
  'kernel ridge and local regression': [
    ...vary([gaussianRidge(1, 0.1)], 'kernel', KERNELS),
    { ...gaussianRidge(0.5, 0.1), center: true, scale: 'inputs' },
    ...WINDOWS.map((window, degree) => local(1.4, degree, window)),
    ...vary([{ ...local(1, 1), neighbours: 5 }], 'window', WINDOWS),
    { ...local(1, 0, 'boxcar'), neighbours: 99 },
    { ...local(0.3, 2, 'boxcar'), scale: 'inputs' },
  ].map(onCurve).concat(['boxcar', 'epanechnikov'].map((window) => regression(local(0.1, 1, window), EVEN))),
  splines: [
    ...vary([spline(3, [1.4, 2.45])], 'degree', [0, 1, 2, 3]),
    ...vary(vary([{ ...spline(3, 2), natural: true }], 'intercept', ['free', 'none']), 'scale', ['inputs', 'features']),
    { ...spline(2, [2, 9]), penalty: 'ridge', lambda: 0.1 },
    ...vary(vary([smoothingSpline(1)], 'lambda', [1e-4, 0.1, 100]), 'scale', ['none', 'inputs']),
  ]
    .map(onCurve)
    .concat(regression(smoothingSpline(0.1), [...CURVE, [CURVE[3][0], 1], [CURVE[5][0] + 1e-11, 4]])),
  'subsets, components and the posterior': [
    ...vary([sized('subset', 5, 3), sized('components', 5, 3)], 'intercept', ['free', 'penalized', 'none']),
    ...vary([sized('subset', 3, 0), sized('components', 3, 0)], 'size', [0, 9]),
    ...vary([{ ...ridge(4, 0.2), noise: 0.3 }], 'intercept', ['free', 'penalized', 'none']),
    ...vary([{ ...gaussianRidge(0.8, 0.1), noise: 0.3 }], 'center', [false, true]),
  ]
    .map(onCurve)
    .concat(onSurface(sized('subset', 6, 3))),
  'fits to two inputs': [
    { ...ridge(2, 0.5), scale: 'features' },
    lasso(2, 2),
    { kind: 'linear', features: ['x1*x2', 'exp(-x2^2)'] },
    { ...gaussianRidge(1, 0.1), scale: 'inputs' },
    local(1.5, 1),
    { ...local(1, 0, 'tricube'), neighbours: 4, scale: 'inputs' },
  ].map(onSurface),
  'the lasso on inputs that tie': [
    twoInputs(lasso(1, 0.01), [[0, 0, 0], [1, 0, 1], [0, 1, 1], [1, 1, 2]]),
    twoInputs(lasso(2, 0.01), [0, 1, 2, 3].flatMap((a) => [0, 1, 2, 3].map((b) => [a, b, a * a + b * b]))),
  ],
  'logistic regression': [
    ...vary(vary([logistic(1, 0.5)], 'penalty', ['none', 'ridge', 'lasso', 'elastic']), 'intercept', ['free', 'penalized']),
    { ...logistic(3, 0.1), scale: 'features' },
    logistic(0, 1),
  ]
    .map((model) => twoInputs(model))
    .concat(regression({ ...logistic(2, 0.5), ...spline(2, 1), kind: 'logistic' }, MIXED.map(([x, , label]) => [x, label]))),
  'terms, with their summary': [
    onSurface({ kind: 'linear', terms: [{ input: 'x1', degree: 2 }, { input: 'x2', knots: 1 }, { product: ['x1', 'x2'] }], scale: 'features' }),
    onSurface({ kind: 'linear', terms: [{ input: 'x1' }, { product: ['x1', 'x2'] }], penalty: 'lasso', lambda: 0.3 }),
    twoInputs({ kind: 'logistic', terms: [{ input: 'x1' }, { input: 'x2', degree: 2 }] }),
  ],
  'fits with test rows': [onCurve({ ...ridge(3, 0.5), scale: 'features' }), twoInputs(logistic(2, 1))].map((scene) => ({
    ...scene,
    data: { ...scene.data, test: [0, 4, 7] },
  })),
  'the SVM': [
    ...vary(vary([svm(3)], 'kernel', KERNELS), 'loss', ['sum', 'mean']),
    { ...svm(0.5), degree: 2 },
    { ...svm(0.5), degree: 3, scale: 'inputs' },
  ].map((model) => twoInputs(model)),
};

/** libsvm keeps its kernel in single precision. */
const TOLERANCES = { svm: 1e-3 };

/** A script holds these rows only, and predicts at them. */
const trainingRows = ({ rows, test: held = [] }) => rows.filter((_, i) => !held.includes(i));

/** With the dialog open. */
async function script(app, button = 'Python script') {
  const saving = app.page.waitForEvent('download');
  await app.click(button);
  // Chromium drops downloads that come more than ten to a second.
  await setTimeout(100);
  return readFile(await (await saving).path(), 'utf8');
}

/** What each script prints: its `results` by name, and its other lines as `remarks`. */
function run(scripts, python = process.env.PYTHON) {
  const output = execFileSync(python || 'python3', ['-c', RUNNER], { input: JSON.stringify(scripts) });
  const entry = (line) => line.split(': ').map((part, i) => (i ? JSON.parse(part) : part));
  const isResult = (line) => /^[a-z_]+: /.test(line);
  return JSON.parse(output).map((printed) => {
    const lines = printed.trim().split('\n');
    return { results: Object.fromEntries(lines.filter(isResult).map(entry)), remarks: lines.filter((line) => !isResult(line)) };
  });
}

test('the script reproduces the bootstrap standard errors', async ({ app }) => {
  const terms = [{ input: 'x1', degree: 2 }, { input: 'x2', knots: 1 }];
  const scenes = [
    ...vary([ridge(3, 0.5), lasso(2, 0.5)], 'scale', ['none', 'inputs', 'features']).map(onCurve),
    onCurve({ ...ridge(3, 0.1), family: 'legendre', scale: 'inputs' }),
    onCurve(sized('subset', 3, 2)),
    ...vary([{ kind: 'linear', terms, penalty: 'ridge', lambda: 0.3 }], 'scale', ['inputs', 'features']).map(onSurface),
    twoInputs({ ...logistic(1, 0.5), scale: 'features' }),
  ];
  const [scripts, exported] = [[], []];
  await app.click('Export');
  for (const scene of scenes) {
    await app.page.evaluate((own) => window.fitscope.load(own), { ...scene, view: { settings: { 'coefficients-tab': 'bootstrap' } } });
    scripts.push(await script(app));
    const sheet = await script(app, 'Summary (CSV)');
    exported.push(sheet.split(/\r?\n,\r?\n/)[0].trim().split('\n').slice(1).map((line) => Number(line.split(',').at(-1))));
  }
  for (const [i, { remarks }] of run(scripts).entries()) {
    const own = JSON.parse(remarks.at(-1).split(': ')[1]);
    expect(own).toHaveLength(exported[i].length);
    expect.soft(largest(own.map((value, j) => value - exported[i][j])), JSON.stringify(scenes[i].model)).toBeLessThan(1e-6 * largest(own));
  }
});

for (const [name, scenes] of Object.entries(GROUPS)) {
  test(`the script reproduces ${name}`, async ({ app }) => {
    const [scripts, reports] = [[], []];
    await app.show('points', scenes[0]);
    await app.click('Export');
    for (const scene of scenes) {
      await app.show('points', scene);
      scripts.push(await script(app));
      reports.push(await app.report(trainingRows(scene.data).map((row) => row.slice(0, -1))));
    }
    const runs = [process.env.PYTHON, process.env.OLDER_PYTHON].flatMap((python) => [...run(scripts, python).entries()]);
    for (const [i, { results, remarks }] of runs) {
      const { model, data } = scenes[i];
      const tolerance = TOLERANCES[model.kind] ?? 1e-7;
      expect.soft(remarks.join('\n'), JSON.stringify(model)).not.toContain('Warning');
      expect(results.predictions).toHaveLength(trainingRows(data).length);
      for (const [field, values] of Object.entries(results)) {
        const [own, expected] = [[values].flat(2), [reports[i][field]].flat(2)];
        const miss = largest([0, ...expected.map((value, j) => value - own[j])]);
        expect.soft(miss, `${field} of ${JSON.stringify(model)}`).toBeLessThan(tolerance * largest([1, ...expected]));
      }
    }
  });
}

test('the script warns that it misses an unscaled lasso on the Nile, and not once the years are scaled', async ({ app }) => {
  await app.click('Data');
  await app.click('The flow of the Nile');
  await expect.poll(() => app.rows()).toHaveLength(100);
  const { data } = await app.scene();
  const [scripts, fits] = [[], []];
  await app.click('Export');
  for (const scale of ['none', 'inputs']) {
    await app.show('points', { version: 1, data, model: { ...lasso(5, 1), scale } });
    scripts.push(await script(app));
    fits.push((await app.report(data.rows.map(([year]) => [year]))).predictions);
  }
  const [unscaled, scaled] = run(scripts);
  const flows = column(data.rows, 1);
  const miss = ({ results }, fit) =>
    largest(fit.map((value, i) => value - results.predictions[i])) / (Math.max(...flows) - Math.min(...flows));

  expect(miss(unscaled, fits[0])).toBeGreaterThan(1e-3);
  expect(unscaled.remarks[0]).toMatch(/^Warning: this script does not reproduce Fitscope's fit/);
  expect(numbersIn(unscaled.remarks[0])).toEqual([expect.closeTo(100 * miss(unscaled, fits[0]), 0)]);
  expect(miss(scaled, fits[1])).toBeLessThan(1e-7);
  expect(scaled.remarks).toEqual([
    'The coefficients above are for standardised inputs.',
    expect.stringContaining('in original units'),
  ]);
});

test('a column name stays text in the script', async ({ app }) => {
  const names = ['a"]\nprint(0)  # \\', "θ 🌡 '''"];
  await app.show('points', { ...onCurve(leastSquares(1)), data: { inputs: [names[0]], target: names[1], rows: CURVE } });
  await app.click('Export');
  const [{ results }] = run([`${await script(app)}import json\nprint("names:", json.dumps(names))`]);
  expect(Object.keys(results)).toEqual(expect.arrayContaining(['intercept', 'coefficients', 'predictions', 'p_values', 'names']));
  expect(results.names).toEqual(names);
});

test('“Copy as Python” puts the same script on the clipboard', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.show('points', onCurve(lasso(3, 0.5)));
  await app.click('Export');
  const saved = await script(app);
  await app.click('Copy as Python');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(/copied/i);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(saved);
});
