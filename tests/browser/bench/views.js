// How long each tab of each view takes to show and to settle, for each method, at 200 rows, at 2,000 and at its limit.
// `ONLY=pattern` keeps the cases whose "model, rows × inputs, view/tab" matches.
import * as scenes from '../support/scenes.js';
import { linearRows, logisticRows, moons, rounded, wave } from './inputs.js';

const PATIENCE_MS = 60_000;
const SLOWEST = 15;
const seconds = (ms) => (ms < PATIENCE_MS ? rounded(ms / 1000) : `over ${PATIENCE_MS / 1000}`);
const gaussianSvm = { ...scenes.svm(10), kernel: { kind: 'gaussian', sigma: 2 } };

/** Each with its rows, and the most that it takes. */
const METHODS = [
  ['Ridge', scenes.ridge(9, 1e-3), wave, 100_000],
  ['Ridge', scenes.ridge(1, 1), (n) => linearRows(n, 8), 100_000],
  ['Lasso', scenes.lasso(9, 0.1), wave, 100_000],
  ['Regression spline', scenes.spline(3, 6), wave, 100_000],
  ['Smoothing spline', scenes.smoothingSpline(0.1), wave, 100_000],
  ['Kernel ridge', scenes.gaussianRidge(2, 0.1), (n) => linearRows(n, 8), 2000],
  ['Local line', scenes.local(0.15, 1), wave, 20_000],
  ['Logistic lasso', { kind: 'logistic', degree: 12, penalty: 'lasso', lambda: 1e-6 }, moons, 100_000],
  ['SVM', gaussianSvm, (n) => logisticRows(n, 8), 2000],
];

function sceneOf(model, rows) {
  const inputs = rows[0].slice(1).map((_, j) => `x${j + 1}`);
  return { version: 1, data: { inputs, target: 'y', rows }, model };
}

/** Each view with each of its tabs, as a small scene offers them. */
async function pagesOf(app, scene) {
  const pages = [];
  await app.load(scene);
  for (const name of await app.offered()) {
    const { root } = await app.show(name, scene);
    const tabs = await root.locator('[data-tab]').evaluateAll((all) => all.map((tab) => tab.dataset.tab));
    pages.push(...(tabs.length ? tabs : ['']).map((tab) => [name, tab]));
  }
  return pages;
}

/** Runs in the page. */
async function timeToSettle([text, name, tab, patience]) {
  const scene = JSON.parse(text);
  const start = performance.now();
  await window.fitscope.load({ ...scene, view: { enlarged: name } });
  document.querySelector(`[data-panel="${name}"] [data-tab="${tab}"]`)?.click();
  let first;
  for (let calm = 0; calm < 2 && performance.now() - start < patience; calm = document.querySelector('[aria-busy=true]') ? 0 : calm + 1) {
    await new Promise(requestAnimationFrame);
    const sentence = document.querySelector(`[data-panel="${name}"] .sentence`)?.textContent;
    const isShown = sentence ? !sentence.startsWith('Working it out') : document.querySelector(`[data-panel="${name}"] table`);
    if (isShown) first ??= performance.now() - start;
  }
  const last = performance.now() - start;
  return { first: first ?? last, last };
}

export async function views(withApp) {
  const [wanted, times] = [new RegExp(process.env.ONLY ?? ''), []];
  for (const [method, model, rowsOf, limit] of METHODS) {
    const pages = await withApp((app) => pagesOf(app, sceneOf(model, rowsOf(20))));
    for (const n of new Set([200, 2000, limit])) {
      const scene = sceneOf(model, rowsOf(n));
      for (const [name, tab] of pages) {
        const label = `${method}, ${n} × ${scene.data.inputs.length}, ${name}/${tab}`;
        if (!wanted.test(label)) continue;
        const time = await withApp(async (app) => {
          // A panel that is on show already would pass its old picture for the first.
          await app.show(name === 'points' ? 'residuals' : 'points', scenes.regression(scenes.ridge(1, 1)));
          return app.page.evaluate(timeToSettle, [JSON.stringify(scene), name, tab, PATIENCE_MS]);
        });
        console.error(`${label}: ${seconds(time.first)} s, ${seconds(time.last)} s`);
        times.push({ label, ...time });
      }
    }
  }
  const over = (name, limit) => times.filter((time) => time[name] > limit).length;
  const slowest = times.toSorted((a, b) => b.last - a.last).slice(0, SLOWEST);
  return [
    [{ Cases: times.length, 'First picture after 1 s': over('first', 1000), 'Settled after 10 s': over('last', 10_000) }],
    slowest.map(({ label, first, last }) => ({ Case: label, 'First picture, s': seconds(first), 'Settled, s': seconds(last) })),
  ];
}
