import { expect, test } from '../support/fixtures.js';
import { leastSquares, regression, ridge, WAVE } from '../support/scenes.js';
import { centredGram, coefficients, column, eigenvalues, normalEquations, powers } from '../support/textbook.js';

const [MOST, LEAST] = eigenvalues(centredGram(WAVE));

test('conditioning: κ is the ratio of the eigenvalues, and its two markers set λ and the degree', async ({ app }) => {
  const spectrum = await app.show('conditioning', regression(ridge(2, 0.5)));
  expect(await spectrum.numberAfter('κ =')).toBeAbout((MOST + 0.5) / (LEAST + 0.5));
  expect(await spectrum.numberAfter('Without λ')).toBeAbout(MOST / LEAST);

  await spectrum.plot().drag([0.5, 0.5], [0.5, 0.1]);
  const { lambda } = await app.model();
  expect(lambda).toBeGreaterThan(1);
  expect(await spectrum.numberAfter('κ =')).toBeAbout((MOST + lambda) / (LEAST + lambda));

  const byDegree = await spectrum.openTab('by-degree');
  // n points settle n coefficients, which is degree n − 1.
  expect(await byDegree.numberAfter('from degree')).toBe(WAVE.length);
  await byDegree.plot().click([0.99, 0.5]);
  expect((await app.model()).degree).toBe(20);
});

test('matrices: A, AᵀA + λI, Aᵀy and β̂ match a hand calculation', async ({ app }) => {
  const panel = await app.show('matrices', regression(ridge(2, 0.5)));
  const [gram, right] = normalEquations(WAVE, 2, 0.5);
  expect(await (await panel.openTab('design')).table()).toBeAbout(WAVE.map(([x]) => powers(x, 2)), 6);
  expect(await (await panel.openTab('gram')).table()).toBeAbout(gram, 6);
  const solution = await (await panel.openTab('solution')).table();
  expect([column(solution, 1), column(solution, 2)]).toBeAbout([right, coefficients(WAVE, 2, 0.5)], 6);

  await app.type('degree', 8);
  await expect((await panel.openTab('gram')).plot().canvas).toBeVisible();
  await panel.press('matrix-numbers');
  expect(await (await panel.openTab('gram')).table()).toBeAbout(normalEquations(WAVE, 8, 0.5)[0], 6);
});

test('descent: it steps, stops early like ridge, and diverges past the stable limit', async ({ app }) => {
  const panel = await app.show('descent', regression(ridge(2, 0)));
  await panel.type('step-size', 0.1);
  await panel.press('restart');
  await panel.press('step');
  await panel.press('step');
  // λ = 1/(2 · step · k), with a step of 0.1/s²max and k = 2.
  expect(await (await panel.openTab('iterates')).numberAfter('λ ≈')).toBeAbout(MOST / 0.4, 2);
  expect(await (await panel.openTab('objective')).numberAfter('κ =')).toBeAbout(MOST / LEAST);
  await expect(app.fit.legend).toContainText('descent');

  // Two long steps end nearer the solution than that ridge fit.
  await panel.type('step-size', 0.5);
  await expect((await panel.openTab('iterates')).sentence).toContainText(/iteration 2.*of the gap/);

  await (await panel.openTab('objective')).plot().click([0.9, 0.5]);
  expect(await (await panel.openTab('iterates')).numberAfter('iteration')).toBeGreaterThan(10);
  await panel.type('step-size', 1.1);
  await expect((await panel.openTab('objective')).sentence).toContainText('past the stable limit');
  expect(await (await panel.openTab('objective')).numberAfter('objective')).toBeGreaterThan(100 * (await app.report()).objective);
});

test('inversion: single precision fails first, then the inverse, and QR last', async ({ app }) => {
  const shifted = WAVE.map(([x, y]) => [x + 2, y]);
  const panel = await app.show('inversion', regression(leastSquares(6), shifted));
  const [single, double, qr] = await (await panel.openTab('curves')).numbersAfter('digits');
  expect(single).toBeLessThan(1);
  expect(double).toBeGreaterThan(single);
  expect(qr).toBeGreaterThan(double + 2);

  const [singleFails, doubleFails] = await (await panel.openTab('digits')).numbersAfter('inverse');
  expect(singleFails).toBeLessThanOrEqual(6);
  expect(doubleFails).toBeGreaterThan(6);
});

test('inversion: λ steadies a nudged fit, and better features lower κ', async ({ app }) => {
  const panel = await app.show('inversion', regression(ridge(9, 0.1)));
  const [without, held] = await (await panel.openTab('nudge')).numbersAfter('moves β');
  expect(without).toBeGreaterThan(10 * held);
  await panel.press('nudge');
  expect(await (await panel.openTab('nudge')).numbersAfter('moves β')).not.toEqual([without, held, 0.1]);
  expect(await app.rows()).toEqual(WAVE);

  const years = WAVE.map(([x, y]) => [2000 + 10 * x, y]);
  await app.show('inversion', regression(leastSquares(1), years));
  const [raw, scaled, legendre] = await (await panel.openTab('bases')).numbersAfter('κ is');
  const [most, least] = eigenvalues(normalEquations(years, 1, 0)[0]);
  expect([raw, scaled]).toBeAbout([most / least, 1], 2);
  expect(legendre).toBeLessThan(3);
});
