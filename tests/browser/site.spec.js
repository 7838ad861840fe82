import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { App } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { collectGarbage } from './support/garbage.js';
import { back } from './support/history.js';
import { slow } from './support/scenes.js';
import { DIST, OTHER_PAGE } from './support/site.js';
import { localFit } from './support/textbook.js';

/** Uses every kind of file that the app has: the module, the worker and the font for formulas. */
async function exercise(page, address) {
  const app = await App.open(page, address);
  expect(await app.fit.plot().ink('--fit')).toBeGreaterThan(200);

  await app.fit.click('Formula and help');
  await expect(app.fit.root.locator('math').first()).toBeVisible();
  expect(await page.evaluate(async () => (await document.fonts.load('1em "Fitscope Math"')).length)).toBe(1);

  const scene = slow();
  await page.evaluate((own) => window.fitscope.load(own), scene);
  const { predictions } = await app.report([[0.3]]);
  expect(predictions).toBeAbout([localFit(scene.model.h, 0)(scene.data.rows)(0.3)], 10);
  expect(page.workers()).not.toHaveLength(0);
}

test('the site runs from a sub-path', async ({ page, site }) => {
  const statuses = new Set();
  page.on('response', (response) => statuses.add(response.status()));
  await exercise(page, site);
  expect([...statuses]).toEqual([200]);
});

test('the single file runs alone from disk, and asks for nothing', async ({ page }, testInfo) => {
  const file = testInfo.outputPath('fitscope.html');
  await copyFile(join(DIST, 'fitscope.html'), file);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await exercise(page, pathToFileURL(file).href);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([pathToFileURL(file).href]);
});

test('a browser without WebAssembly is told what it lacks', async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site);
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly');
});

test('a browser without SIMD is told what it lacks', async ({ page, site }) => {
  const PREFIX_OF_SIMD = 0xfd;
  await page.addInitScript((prefix) => (WebAssembly.validate = (bytes) => !bytes.includes(prefix)), PREFIX_OF_SIMD);
  await page.goto(site);
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly with SIMD');
});

test('Back restores the page from the back/forward cache, after the worker and the store were used', async ({ app, page, site }) => {
  await app.load(slow());
  await app.report([[0.3]]);
  await page.evaluate(async () => {
    await window.fitscopeHost.putRows('table', Uint8Array.of(1));
    addEventListener('pageshow', (event) => (window.isRestored = event.persisted));
  });
  await page.goto(site + OTHER_PAGE);
  await back(page);
  await expect.poll(() => page.evaluate(() => window.isRestored)).toBe(true);
  expect((await app.report([[0.5]])).predictions[0]).toBeCloseTo(1, 1);
  await app.click('Data');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('what was collected is finalized once, and not what lives on or was unregistered', async ({ app, page }) => {
  await app.settle();
  await page.evaluate(() => {
    window.finalized = [];
    window.registry = new FinalizationRegistry((name) => window.finalized.push(name));
    const [collected, unregistered] = [{}, {}];
    Object.entries({ document, unregistered, collected }).forEach(([name, target]) => window.registry.register(target, name, target));
    window.registry.unregister(unregistered);
  });
  await collectGarbage(page);
  await collectGarbage(page);
  expect(await page.evaluate(() => window.finalized)).toEqual(['collected']);
});

test('lasting storage is asked for once, and a refusal is no error', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.askings = 0;
    navigator.storage.persist = () => Promise.reject(new Error(`Refusal ${++window.askings}`));
  });
  await App.open(page, site);
  const ask = () => page.evaluate(() => window.fitscopeHost.persistStorage());
  expect([await ask(), await ask(), await page.evaluate(() => window.askings)]).toEqual([false, false, 1]);
});

test('leaving the full screen is reported, unless the app asked for it', async ({ app, page }) => {
  await page.evaluate(() => {
    window.leavings = 0;
    window.fitscopeHost.onFullScreenLeft(() => window.leavings++);
  });
  const leavingsAfter = async (leave) => {
    await page.evaluate(() => window.fitscopeHost.fillScreen(true));
    await page.evaluate(leave);
    await app.settle();
    return page.evaluate(() => window.leavings);
  };
  expect(await leavingsAfter(() => window.fitscopeHost.fillScreen(false))).toBe(0);
  expect(await leavingsAfter(() => document.exitFullscreen())).toBe(1);
});
