import { withFirefox } from './support/firefox.js';
import { expect, test as base } from './support/fixtures.js';
import { regression, ridge, WAVE } from './support/scenes.js';
import { coefficients } from './support/textbook.js';

const test = base.extend({
  tab: ({}, use, testInfo) => withFirefox(testInfo.outputPath('profile'), use),
});

test('in Firefox, a click adds a point and the slider moves λ', async ({ tab, site }) => {
  const scene = () => tab.evaluate(() => window.fitscope.scene());
  await tab.goto(site);
  await expect.poll(() => tab.evaluate(() => Boolean(window.fitscope))).toBe(true);
  await tab.evaluate(async (own) => {
    await window.fitscope.load(own);
    for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
  }, regression(ridge(3, 1e-6)));

  await tab.click('[data-panel=fit] canvas', [0.3, 0.2]);
  await expect.poll(async () => (await scene()).data.rows).toHaveLength(WAVE.length + 1);
  await tab.click('[data-control=lambda] [type=range]', [0.75, 0.5]);
  await expect.poll(async () => (await scene()).model.lambda).toBeGreaterThan(1e-3);

  const [{ data, model }, fit] = [await scene(), await tab.evaluate(() => window.fitscope.report())];
  expect([fit.intercept, ...fit.coefficients]).toBeAbout(coefficients(data.rows, 3, model.lambda), 8);
  expect(tab.errors).toEqual([]);
});
