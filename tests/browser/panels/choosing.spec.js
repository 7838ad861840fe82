import { expect, test } from '../support/fixtures.js';
import { numbersIn } from '../support/numbers.js';
import { leastSquares, local, regression, ridge, truth, TRUTH, WAVE, withTruth } from '../support/scenes.js';
import * as textbook from '../support/textbook.js';

const { biasAndVariance, column, degreesOfFreedom, grid, leaveOneOut, localFit, mean, ridgeFit, rss } = textbook;

/** Squared bias and variance across the points' range. */
function parts(method) {
  const all = grid(-1, 1, 121).map((x) => biasAndVariance(method, WAVE, truth, TRUTH.noise, x));
  return [column(all, 0).map((bias) => bias ** 2), column(all, 1)];
}
const expectedError = (method) => parts(method).reduce((total, part) => total + mean(part), TRUTH.noise ** 2);

test('bias-variance: the trade-off and the peaks along x are exact, and the marker sets λ', async ({ app }) => {
  const panel = await app.show('bias-variance', withTruth(ridge(3, 0.1)));
  const [bias, variance] = parts(ridgeFit(3, 0.1));
  const sum = (await (await panel.openTab('trade-off')).numbersAfter('bias²')).slice(0, 4);
  expect(sum).toBeAbout([mean(bias), mean(variance), 0.09, expectedError(ridgeFit(3, 0.1))], 2);
  expect(await (await panel.openTab('along-x')).numberAfter('Variance peaks')).toBeAbout(Math.max(...variance), 2);
  expect(await (await panel.openTab('along-x')).numberAfter('Bias² peaks')).toBeAbout(Math.max(...bias), 2);

  await (await panel.openTab('trade-off')).plot().drag([0.5, 0.5], [0.95, 0.5]);
  expect((await app.model()).lambda).toBeGreaterThan(10);
  expect(await (await panel.openTab('trade-off')).numberAfter('bias²')).toBeGreaterThan(sum[0]);
});

test('bias-variance: the fits follow the number of datasets and their seed', async ({ app }) => {
  const panel = await app.show('bias-variance', withTruth(ridge(3, 0.1)));
  const fits = await panel.openTab('fits');
  await panel.type('datasets', 3);
  await expect(fits.legend).toContainText('3 fits');
  const first = await fits.plot().picture();
  await panel.press('redraw');
  expect(await fits.plot().picture()).not.toBe(first);
  await app.undo();
  expect(await fits.plot().picture()).toBe(first);
});

test('bias-variance: hand-placed points get a stand-in truth, or the bootstrap', async ({ app }) => {
  const panel = await app.show('bias-variance', regression(ridge(3, 0.1)));
  const tradeOff = await panel.openTab('trade-off');
  await expect(tradeOff.sentence).toContainText('Estimated');
  await panel.type('stand-in-noise', 2 * TRUTH.noise);
  // Without a known function, each gap between neighbouring points counts the same.
  const variance = (x) => biasAndVariance(ridgeFit(3, 0.1), WAVE, truth, 2 * TRUTH.noise, x)[1];
  const inGap = ([to], i) => mean(grid(0.025, 0.975, 20).map((share) => variance(to + share * (WAVE[i][0] - to))));
  expect(await tradeOff.numberAfter('variance')).toBeAbout(mean(WAVE.slice(1).map(inGap)), 2);

  await panel.choose('truth', 'bootstrap');
  await expect(tradeOff.sentence).toContainText(/Bootstrap.*variance/);
  await expect(tradeOff.legend).not.toContainText('bias');
});

test('error: with a fold for each point, the minimum is that of leave-one-out', async ({ app }) => {
  const panel = await app.show('error', regression(leastSquares(1)));
  await panel.type('folds', WAVE.length);
  const errors = grid(0, 7, 8).map((degree) => leaveOneOut(ridgeFit(degree, 0), WAVE));
  const best = errors.indexOf(Math.min(...errors));
  expect(await (await panel.openTab('curves')).numberAfter('least')).toBeAbout(errors[best]);

  await panel.press('choose-minimum');
  expect((await app.model()).degree).toBe(best);
  await app.type('degree', 9);
  await panel.press('choose-one-se');
  expect((await app.model()).degree).toBeLessThanOrEqual(best);
});

test('error: the map names its best pair, and a click sets degree and λ', async ({ app }) => {
  const map = await app.show('error', regression(ridge(10, 0.001)));
  await map.openTab('map');
  const [least, degree, lambda] = await map.numbersAfter('least');
  // λ is written with two digits.
  expect(least / leaveOneOut(ridgeFit(degree, lambda), WAVE)).toBeCloseTo(1, 1);

  await map.plot().click([0.9, 0.1]);
  const model = await app.model();
  expect(model.degree).toBeGreaterThan(15);
  expect(model.lambda).toBeGreaterThan(1);
});

test('blackboard: it shows three settings over three datasets', async ({ app }) => {
  await app.load(withTruth(leastSquares(1)));
  const panel = await app.enlarge('blackboard');
  await expect(panel.root.locator('canvas')).toHaveCount(9);
  const captions = panel.root.locator('figcaption').filter({ hasText: 'degree' });
  await expect(captions).toHaveText([/Underfitted/, /Good/, /Overfitted/]);

  const degrees = numbersIn((await captions.allInnerTexts()).join(' '));
  expect(degrees).toEqual(degrees.toSorted((a, b) => a - b));
  const errors = degrees.map((degree) => expectedError(ridgeFit(degree, 0)));
  expect(await panel.numbersAfter('Expected errors')).toBeAbout(errors, 2);
  expect(Math.min(...errors)).toBe(errors[1]);
});

test('compare: a pinned fit keeps its row, and another can match its df', async ({ app }) => {
  const panel = await app.show('compare', regression(leastSquares(3)));
  const training = (method) => rss(method(WAVE), WAVE) / WAVE.length;
  const row = (method) => [degreesOfFreedom(method, WAVE), training(method), leaveOneOut(method, WAVE)];
  await panel.press('pin');
  await app.choose('model', 'local');
  await app.type('h', 0.1);
  expect(await app.model()).toMatchObject(local(0.1));
  const scores = (await panel.table()).map((cells) => cells.slice(0, 3));
  expect(scores).toBeAbout([row(localFit(0.1, 0)), row(ridgeFit(3, 0))]);

  await panel.press('match-df-0');
  expect(degreesOfFreedom(localFit((await app.model()).h, 0), WAVE)).toBeCloseTo(4, 2);
  await panel.press('unpin-0');
  expect(await panel.table()).toHaveLength(1);
});
