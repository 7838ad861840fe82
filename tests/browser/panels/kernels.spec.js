import { expect, test } from '../support/fixtures.js';
import { numbersIn } from '../support/numbers.js';
import { gaussianRidge, local, regression, ridge, truth, TRUTH, WAVE, withTruth } from '../support/scenes.js';
import * as textbook from '../support/textbook.js';

const { bell, biasAndVariance, column, dot, localFit, sum } = textbook;
const gaussian = (sigma) => (u, v) => bell(u - v, sigma);

test('probe: the local line at x₀ is the weighted least-squares one', async ({ app }) => {
  const panel = await app.show('probe', regression(local(0.25, 1)));
  await (await panel.openTab('window')).plot().drag([0.4, 0.5], [0.7, 0.5]);
  const x0 = (await app.scene()).view.settings.probe;
  expect(x0).toBeGreaterThan(0.2);

  const line = textbook.localCoefficients(WAVE, 0.25, 1, x0);
  expect((await (await panel.openTab('window')).numbersAfter('f̂(x₀)')).slice(0, 2)).toBeAbout(line);
  await expect(app.fit.legend).toContainText('local line');

  const table = await (await panel.openTab('numbers')).table();
  const offsets = WAVE.map(([x]) => x - x0).sort((a, b) => Math.abs(a) - Math.abs(b));
  expect(column(table, 0)).toBeAbout(offsets, 4);
  expect(column(table, 1)).toBeAbout(offsets.map((offset) => Math.abs(offset) / 0.25), 4);
  expect(column(table, 4)).toBeAbout(offsets.map(textbook.polynomial(line)), 4);
  expect(column(table, 2).map((weight) => weight / table[0][2])).toEqual(
    offsets.map((offset) => expect.closeTo(bell(offset, 0.25) / bell(offsets[0], 0.25), 2)),
  );
});

test('probe: an empty window is explained', async ({ app }) => {
  const panel = await app.show('probe', regression(local(0.05, 0, 'boxcar')));
  await panel.type('probe', 0.17);
  await expect((await panel.openTab('window')).sentence).toContainText('holds no point');
  await panel.type('probe', 0.3);
  expect(await (await panel.openTab('window')).numberAfter('f̂(x₀)')).toBeAbout(WAVE[7][1]);
});

test('windows: h matters more than shape, a line helps at the ends, and a large h is global', async ({ app }) => {
  const panel = await app.show('windows', withTruth(local(0.15)));
  const [narrow, wide] = [0.15, 0.3].map((h) => localFit(h, 0)(WAVE));
  const byWidth = Math.sqrt(textbook.mean(textbook.grid(-1, 1, 121).map((x) => (narrow(x) - wide(x)) ** 2)));
  expect(await (await panel.openTab('shape')).numberAfter('Doubling h')).toBeAbout(byWidth, 2);
  expect(await (await panel.openTab('shape')).numberAfter('at most')).toBeLessThan(byWidth);

  const bias = (degree) => [-1, 1].map((x) => biasAndVariance(localFit(0.15, degree), WAVE, truth, TRUTH.noise, x)[0]);
  expect(await (await panel.openTab('edges')).numbersAfter('ends')).toBeAbout([bias(0), bias(1)], 2);

  await expect((await panel.openTab('wide')).sentence).toContainText('global average');
  expect(await (await panel.openTab('wide')).numberAfter('differ by')).toBeLessThan(1e-4);
});

test('equivalent-kernel: the weights give the fit and its variance', async ({ app }) => {
  const panel = await app.show('equivalent-kernel', regression(ridge(4, 0.1)));
  await panel.plot().click([0.75, 0.5]);
  const weights = textbook.weightsAt(textbook.ridgeFit(4, 0.1), WAVE, (await app.scene()).view.settings.probe);
  expect(await panel.numbersAfter('f̂(x₀)')).toBeAbout([dot(weights, column(WAVE, 1)), 1, dot(weights, weights)]);
});

test('dual: the weights are (K + λI)⁻¹y, here and on the path', async ({ app }) => {
  const panel = await app.show('dual', regression(gaussianRidge(0.3, 0.1)));
  const largest = (lambda) => textbook.largest(textbook.dualWeights(WAVE, gaussian(0.3), lambda));
  expect(await panel.numberAfter('largest weight')).toBeAbout(largest(0.1));
  await expect(app.fit.legend).toContainText('aᵢ > 0');

  const path = await app.enlarge('path');
  await path.plot().click([0.8, 0.5]);
  const { lambda } = await app.model();
  expect(lambda).toBeGreaterThan(0.1);
  expect(await path.numberAfter('largest weight')).toBeAbout(largest(lambda));
});

test('gram: a narrow kernel leaves the diagonal, and a cell points at its rows on the fit', async ({ app }) => {
  const panel = await app.show('gram', regression(gaussianRidge(100, 0.1)));
  const full = await panel.plot().ink('--positive');
  await app.type('sigma', 0.01);
  expect(full / (await panel.plot().ink('--positive'))).toBeCloseTo(WAVE.length, 0);

  const plain = await app.fit.plot().picture();
  await panel.plot().hover([0.3, 0.7]);
  expect(await app.fit.plot().picture()).not.toBe(plain);
});

test('gram: a cell shows its value while it is pointed at', async ({ app, page }) => {
  const panel = await app.show('gram', regression(gaussianRidge(0.5, 0.1)));
  const [value, seen] = [page.locator('.tooltip'), new Set()];
  for (const place of [[0.4, 0.7], [0.6, 0.2], [0.5, 0.45]]) {
    await panel.plot().hover(place);
    await expect(value).toBeVisible();
    const [i, j, entry] = numbersIn(await value.innerText());
    expect(entry).toBeAbout(gaussian(0.5)(WAVE[i - 1][0], WAVE[j - 1][0]));
    seen.add(entry);
  }
  expect(seen.size).toBe(3);
  await page.mouse.move(0, 0);
  await expect(value).toBeHidden();
});

test('primal-dual: both systems give one fit, one objective and one β', async ({ app }) => {
  const kernel = { kind: 'polynomial', degree: 3, offset: 1 };
  const panel = await app.show('primal-dual', regression({ kind: 'kernel_ridge', kernel, lambda: 0.2 }));
  await expect((await panel.openTab('fits')).legend).toContainText(/4 × 4.*12 × 12/);
  expect(await (await panel.openTab('fits')).numberAfter('difference')).toBeLessThan(1e-10);

  // The minimum is λ·yᵀa, and the multipliers are −2λa.
  const weights = textbook.dualWeights(WAVE, (u, v) => (u * v + 1) ** 3, 0.2);
  const minimum = 0.2 * dot(weights, column(WAVE, 1));
  expect(await (await panel.openTab('objectives')).numbersAfter('minimum')).toBeAbout([minimum, minimum], 8);
  expect(await (await panel.openTab('unknowns')).table(1)).toBeAbout(weights.map((weight) => -0.4 * weight), 6);
  const beta = [1, 3, 3, 1].map((binomial, j) => Math.sqrt(binomial) * sum(WAVE.map(([x], i) => weights[i] * x ** j)));
  expect(await (await panel.openTab('unknowns')).table(0)).toBeAbout(beta.map((value) => [value, value]), 6);

  await app.choose('kernel', 'gaussian');
  await expect((await panel.openTab('fits')).sentence).toContainText('infinitely many features');
});
