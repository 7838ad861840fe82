// Large scenes and long sessions: how long input can wait, and how memory grows.
import assert from 'node:assert/strict';
import { seeded } from '../support/numbers.js';
import * as scenes from '../support/scenes.js';
import { drag, gaussianSvm, sceneOf } from './frames.js';
import { rounded } from './inputs.js';

const LARGE = [
  ['Ridge, degree 9', scenes.ridge(9, 1e-3), 'lambda', [2000, 10_000, 100_000]],
  ['Lasso, degree 9', scenes.lasso(9, 0.1), 'lambda', [2000, 100_000]],
  ['Kernel ridge', scenes.gaussianRidge(0.2, 0.1), 'sigma', [2000]],
  ['Local line', scenes.local(0.15, 1), 'h', [2000]],
  ['Gaussian SVM', gaussianSvm, 'c', [2000]],
];

/** WebAssembly's memory never shrinks, so this is also its peak. */
async function megabytes(page) {
  /* global wasm_bindgen */
  const workers = page.workers();
  const sizes = [page, ...workers].map((scope) => scope.evaluate(() => wasm_bindgen.initSync().memory.buffer.byteLength));
  try {
    return Math.round((await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1e6);
  } catch (error) {
    if (workers.every((worker) => page.workers().includes(worker))) throw error;
    // The app replaced a worker that was stuck on an outdated job. The new one is measured once it has fitted.
    await page.locator('[data-panel=fit][aria-busy=false]').waitFor();
    return megabytes(page);
  }
}

/** Runs in the page. */
async function timeToFit(text) {
  const [scene, start] = [JSON.parse(text), performance.now()];
  window.fitscope.load(scene);
  do await new Promise(requestAnimationFrame);
  while (document.querySelector('[data-panel=fit]').ariaBusy === 'true');
  return performance.now() - start;
}

async function large({ page }, name, model, control, n) {
  const took = await page.evaluate(timeToFit, JSON.stringify(sceneOf(model, n)));
  const { gap } = await page.evaluate(drag, [control, 3000]);
  const memory = await megabytes(page);
  return { Model: name, Rows: n, 'First fit, ms': rounded(took), 'Longest frame in a drag, ms': rounded(gap), 'Memory, MB': memory };
}

/** From choosing the file to its fit, without the time that the preview is on show. */
async function imported(app, rows, columns) {
  const [{ page }, random] = [app, seeded(rows)];
  const line = (cell) => Array.from({ length: columns }, cell).join();
  const text = [line((_, j) => `c${j}`), ...Array.from({ length: rows }, () => line(() => random().toFixed(5)))].join('\n');
  await app.click('Data');
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'large.csv'));
    window.dropIt = () => document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, text);
  const { read, fitted, gap } = await page.evaluate(async () => {
    const seen = { gap: 0 };
    const until = async (isDone) => {
      const start = performance.now();
      do {
        const before = performance.now();
        await new Promise(requestAnimationFrame);
        seen.gap = Math.max(seen.gap, performance.now() - before);
      } while (!isDone());
      return performance.now() - start;
    };
    const button = () => [...document.querySelectorAll('dialog button')].find((own) => /^Use .* rows/.test(own.textContent));
    window.dropIt();
    seen.read = await until(button);
    setTimeout(() => button().click());
    seen.fitted = await until(() => !document.querySelector('dialog[open]'));
    // The fit is marked busy only in the frame after the dialog closes.
    seen.fitted += await until(() => !document.querySelector('[data-panel=fit][aria-busy=true]'));
    await until(() => !document.querySelector('[aria-busy=true]'));
    return seen;
  });
  const times = { 'Read, ms': rounded(read), 'First fit, ms': rounded(fitted), 'Longest frame, ms': rounded(gap) };
  return { CSV: `${rows} × ${columns}`, ...times, 'Memory, MB': await megabytes(page) };
}

/** Runs in the page. Each edit moves the next point with a key, and every other one waits for a frame. */
async function edit(count) {
  const canvas = document.querySelector('[data-panel=fit] canvas');
  const press = (key) => canvas.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
  for (let done = 0; done < count; done++) {
    ['n', done % 6 < 3 ? 'ArrowUp' : 'ArrowDown'].forEach(press);
    if (done % 2) await new Promise(requestAnimationFrame);
  }
}

async function longSession(app) {
  await app.load(sceneOf(scenes.ridge(9, 1e-3), 200));
  const [row, session] = [{ Edits: 'Memory, MB' }, await app.page.context().newCDPSession(app.page)];
  const heap = { Edits: 'JavaScript heap, MB' };
  for (let done = 2000; done <= 10_000; done += 2000) {
    const before = await app.rows();
    await app.page.evaluate(edit, 2000);
    assert.notDeepEqual(await app.rows(), before, 'the keys moved no point');
    await app.settle();
    await session.send('HeapProfiler.collectGarbage');
    row[` ${done}`] = await megabytes(app.page);
    heap[` ${done}`] = rounded((await session.send('Runtime.getHeapUsage')).usedSize / 1e6);
  }
  return [row, heap];
}

export async function load(withApp) {
  const rows = [];
  for (const [name, model, control, sizes] of LARGE) {
    for (const n of sizes) rows.push(await withApp((app) => large(app, name, model, control, n)));
  }
  const tables = [];
  for (const shape of [[10_000, 2], [100_000, 2], [10_000, 20], [100_000, 20]]) {
    tables.push(await withApp((app) => imported(app, ...shape)));
  }
  return [rows, tables, await withApp(longSession)];
}
