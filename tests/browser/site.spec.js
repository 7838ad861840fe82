import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { App } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { slow } from './support/scenes.js';
import { DIST } from './support/site.js';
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
