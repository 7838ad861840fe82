import { expect, test } from './support/fixtures.js';
import { EACH_MODEL, leastSquares, regression, ridge, slow, truth, TRUTH, WAVE, withTruth } from './support/scenes.js';
import * as textbook from './support/textbook.js';

test('numbers survive a round trip bit for bit', async ({ app }) => {
  const rows = [[-0, 5e-324], [0.1 + 0.2, -1 / 3], [2.2250738585072014e-308, 1e23], [2 ** 53 + 2, Number.MAX_VALUE]];
  const scene = regression(ridge(1, 1 / 7), rows);
  await app.load(scene);
  // These matchers tell −0 from 0.
  expect(await app.rows()).toEqual(rows);
  expect((await app.model()).lambda).toBe(1 / 7);
});

test('what scene() gives loads as the same scene, for every model', async ({ app }) => {
  for (const scene of Object.values(EACH_MODEL)) {
    await app.show('fit', scene, { digits: 5 });
    const saved = await app.scene();
    expect(saved).toMatchObject(scene);
    await app.load(saved);
    expect(await app.scene()).toEqual(saved);
  }
});

test('a load is one step to undo, even into another workspace', async ({ app }) => {
  await app.show('path', EACH_MODEL.ridge);
  const before = await app.scene();
  for (const other of [regression(leastSquares(0), [[1, 2]]), EACH_MODEL.SVM]) {
    await app.load(other);
    await app.undo();
    expect(await app.scene()).toEqual(before);
  }
});

test('the report agrees with the textbook', async ({ app }) => {
  await app.load(withTruth(ridge(2, 0.5)));
  const report = await app.report([[0.4]]);
  const method = textbook.ridgeFit(2, 0.5);
  expect(report.warnings).toEqual([]);
  expect(report.predictions).toBeAbout([method(WAVE)(0.4)], 10);
  expect(report.rss).toBeAbout(textbook.rss(method(WAVE), WAVE), 10);
  expect(report.loocv).toBeAbout(textbook.leaveOneOut(method, WAVE), 10);
  expect(report.eigenvalues).toBeAbout(textbook.eigenvalues(textbook.centredGram(WAVE)), 10);
  expect([report.bias, report.variance]).toBeAbout(textbook.biasAndVariance(method, WAVE, truth, TRUTH.noise, 0.4), 10);
});

test('a report asked for just before another load answers for its own scene', async ({ app }) => {
  const scenes = [slow(0.05), slow(0.5), regression(leastSquares(0), [[0, 7]])];
  const reports = await app.page.evaluate((all) => {
    const ask = (scene) => (window.fitscope.load(scene), window.fitscope.report([[0.3]]));
    return Promise.all(all.map(ask));
  }, scenes);
  const expected = [0.05, 0.5].map((h) => textbook.localFit(h, 0)(scenes[0].data.rows)(0.3));
  expect(reports.map(({ predictions }) => predictions)).toBeAbout([...expected, 7], 10);
});

test('a slow scene is busy until the worker answers, and the page stays usable', async ({ app, page }) => {
  // Holding the worker's mail back makes "slow" last as long as the test needs.
  const release = await page.evaluateHandle(() => {
    const [held, post] = [[], Worker.prototype.postMessage];
    Worker.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    return () => {
      Worker.prototype.postMessage = post;
      held.forEach((send) => send());
    };
  });
  const scene = { ...slow(), view: { enlarged: 'fit' } };
  await page.evaluate((own) => window.fitscope.load(own), scene);
  await expect(app.fit.root).toHaveAttribute('aria-busy', 'true');
  await app.control('h').getByRole('textbox').fill('0.1');
  await page.keyboard.press('Enter');
  expect((await app.model()).h).toBe(0.1);
  await expect(app.fit.root).toHaveAttribute('aria-busy', 'true');

  await release.evaluate((send) => send());
  await app.settle();
  const { rows } = scene.data;
  const fitted = textbook.localFit(0.1, 0)(rows);
  expect(await app.fit.reading('Training error')).toBeAbout(textbook.rss(fitted, rows) / rows.length);
});
