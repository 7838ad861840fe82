// The main paths in Firefox and WebKit.
import { writeFile } from 'node:fs/promises';
import { test as base } from '@playwright/test';
import { fragment } from './support/classroom.js';
import { withFirefox } from './support/firefox.js';
import { expect as baseExpect } from './support/fixtures.js';
import { numbersIn } from './support/numbers.js';
import { local, regression, ridge, truth, WAVE } from './support/scenes.js';
import { serve } from './support/site.js';
import { PATIENCE_MS, withWatchedSite } from './support/tab.js';
import { coefficients, grid, localFit } from './support/textbook.js';
import { WHY_NO_WEBKIT, withWebKit } from './support/webkit.js';

const expect = baseExpect.configure({ timeout: PATIENCE_MS });
const PLOT = '[data-panel=fit] canvas';
const LARGE = grid(-1, 1, 2000).map((x, i) => [x, truth(x) + 0.3 * Math.sin(i * i)]);

// The shared fixtures would start Chromium too.
const test = base.extend({
  engine: ['', { option: true }],
  site: async ({}, use) => {
    const { address, close } = await serve();
    await withWatchedSite(address, use).finally(close);
  },
  tab: ({ engine, viewport }, use, testInfo) =>
    ({ Firefox: withFirefox, WebKit: withWebKit })[engine](testInfo.outputPath('profile'), viewport, async (tab) => {
      await use(tab);
      if (testInfo.status !== 'passed') await writeFile(testInfo.outputPath('failed.png'), await tab.screenshot());
      expect(await tab.evaluate(() => window.watched?.faults)).toEqual([]);
    }),
});

const scene = (tab) => tab.evaluate(() => window.fitscope.scene());
async function expectRightFit(tab) {
  const [{ data, model }, fit] = [await scene(tab), await tab.evaluate(() => window.fitscope.report())];
  expect([fit.intercept, ...fit.coefficients]).toBeAbout(coefficients(data.rows, model.degree, model.lambda), 8);
}

async function expectWorkerToFit(tab) {
  const replies = () => tab.evaluate(() => window.watched.replies);
  const before = await replies();
  await tab.evaluate((own) => window.fitscope.load(own), regression(local(0.05, 1), LARGE, { view: { enlarged: 'fit' } }));
  await tab.settle();
  const { predictions, warnings } = await tab.evaluate(() => window.fitscope.report([[0.3]]));
  expect(warnings).toEqual([]);
  expect(predictions).toBeAbout([localFit(0.05, 1)(LARGE)(0.3)], 8);
  await expect.poll(replies).toBeGreaterThan(before);
}

for (const engine of ['Firefox', 'WebKit']) {
  test.describe(`in ${engine}`, () => {
    test.describe.configure({ timeout: 5 * PATIENCE_MS });
    test.use({ engine });
    // eslint-disable-next-line playwright/no-skipped-test -- Not every system can have WebKitGTK.
    test.skip(engine === 'WebKit' && Boolean(WHY_NO_WEBKIT), WHY_NO_WEBKIT);

    test('points and a slider work', async ({ tab, site }) => {
      await tab.open(site.address);
      for (const act of [
        () => tab.click(PLOT, [0.3, 0.2]),
        () => tab.drag(PLOT, [0.3, 0.2], [0.7, 0.8]),
        () => tab.drag('[data-control=lambda] [type=range]', [0.5, 0.5], [0.75, 0.5]),
      ]) {
        const before = await tab.text('[data-panel=fit] dl');
        await act();
        await expect.poll(() => tab.text('[data-panel=fit] dl')).not.toBe(before);
      }
      

      const { data, model } = await scene(tab);
      expect(data.rows).toHaveLength(16);
      expect(data.rows.at(-1).map(Math.sign)).toEqual([1, -1]);
      expect(model.lambda).toBeGreaterThan(1e-3);
      await expectRightFit(tab);
    });

        test('the worker fits a large table', async ({ tab, site }) => {
      await tab.open(site.address);
      await expectWorkerToFit(tab);
      expect((await scene(tab)).data.rows).toHaveLength(LARGE.length);
    });

    test('a link opens over the page, and in a new one', async ({ tab, site }) => {
      await tab.open(site.address);
      await tab.evaluate((hash) => (location.hash = hash), fragment(regression(local(0.2, 1))));
      await expect.poll(() => tab.text('[data-control=h]')).not.toBe('');
      expect(await tab.evaluate(() => window.watched.faults)).toEqual([]);

await tab.open(`${site.address}index.html${fragment(regression(ridge(3, 0.01)))}`);
      expect(await scene(tab)).toMatchObject({ data: { rows: WAVE }, model: { degree: 3, lambda: 0.01 } });
      await expectRightFit(tab);
    });

    test('a lesson is opened, and an exercise solved', async ({ tab, site }) => {
      await tab.open(site.address);
      await tab.press('Lessons');
      await tab.click('.lessons li a');
      await tab.click('a[href$="/by-hand"]');
      await expect.poll(() => tab.text('[data-step]')).toContain('Fit a line to three points');
      const [, p, , q, , r] = numbersIn((await tab.text('[data-step] math[display=block]')).replace(/[(),]/g, ' '));
      await tab.type('[data-step] input', `${5 * p + 2 * q - r}/6; ${r - p}/2`);
      await tab.press('Check');
      await expect.poll(() => tab.text('.verdict')).toContain('Right');
    });

    test('a CSV file is opened', async ({ tab, site }, testInfo) => {
      const file = testInfo.outputPath('doses.csv');
      await writeFile(file, ['dose,effect', ...WAVE].join('\r\n'));
      await tab.open(site.address);
      await tab.press('Data');
      await tab.setFile('dialog [type=file]', file);
      await tab.press(`Use ${WAVE.length} rows`);
      await expect.poll(async () => (await scene(tab)).data).toEqual({ inputs: ['dose'], target: 'effect', rows: WAVE });
    });
  });
}
