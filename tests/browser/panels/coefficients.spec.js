import { expect, test } from '../support/fixtures.js';
import { lasso, regression, ridge, WAVE } from '../support/scenes.js';
import * as textbook from '../support/textbook.js';

const { centredGram, coefficients, degreesOfFreedom, eigenvalues, largest, polynomial, ridgeFit, rss } = textbook;

test('path: dragging the marker sets λ, as one step, against log λ or df', async ({ app }) => {
  const panel = await app.show('path', regression(ridge(5, 1e-4)));
  await panel.plot().drag([0.5, 0.5], [0.8, 0.5]);
  const { lambda } = await app.model();
  expect(lambda).toBeGreaterThan(0.1);
  expect(await panel.numberAfter('‖β‖')).toBeAbout(Math.hypot(...coefficients(WAVE, 5, lambda).slice(1)));
  await app.undo();
  expect((await app.model()).lambda).toBe(1e-4);

  // The axis runs from 0 to 6.
  await panel.choose('path-axis', 'df');
  await panel.plot().click([0.53, 0.5]);
  expect(degreesOfFreedom(ridgeFit(5, (await app.model()).lambda), WAVE)).toBeCloseTo(3, 0);
});

test('path: the lasso has true zeros, and only zeros past its last knot', async ({ app }) => {
  const panel = await app.show('path', regression(lasso(6, 0.3)));
  const zeros = (await app.report()).coefficients.filter((value) => value === 0).length;
  expect(zeros).toBeGreaterThan(0);
  expect(await panel.numberAfter('Exactly zero')).toBe(zeros);
  await expect(panel.legend).toContainText('knots');

  await panel.plot().click([0.92, 0.5]);
  expect(largest((await app.report()).coefficients)).toBe(0);
  await expect(panel.sentence).toContainText('last knot');
});

test('features: large terms cancel until λ shrinks them', async ({ app }) => {
  const panel = await app.show('features', regression(ridge(8, 0)));
  // On [−1, 1] every power peaks at 1, so a term peaks at its coefficient.
  expect(await panel.numberAfter('reaches')).toBeAbout(largest(coefficients(WAVE, 8, 0)));
  await expect(panel.sentence).toContainText('terms cancel');
  await app.type('lambda', 1);
  expect(await panel.numberAfter('reaches')).toBeAbout(largest(coefficients(WAVE, 8, 1)));
  await expect(panel.sentence).toContainText('partly cancel');
  await app.type('degree', 1);
  await expect(panel.sentence).toContainText('little cancelling');
});

test('landscape: a trial β gets its RSS, and its curve on the fit', async ({ app }) => {
  const panel = await app.show('landscape', regression(ridge(2, 0.5)));
  const [steep, gentle] = eigenvalues(centredGram(WAVE));
  expect(await panel.numberAfter('contours are')).toBeAbout(Math.sqrt(steep / gentle), 2);
  await expect(panel.legend).toContainText('L2 disc');

  await panel.plot().drag([0.5, 0.5], [0.65, 0.35]);
  const slopes = (await app.scene()).view.settings.trial.slice(2);
  const [intercept] = coefficients(WAVE.map(([x, y]) => [x, y - polynomial([0, ...slopes])(x)]), 0, 0);
  expect(await panel.numberAfter('RSS =')).toBeAbout(rss(polynomial([intercept, ...slopes]), WAVE));
  expect(await app.fit.plot().ink('--trial')).toBeGreaterThan(100);

  await panel.press('clear-trial');
  expect(await app.fit.plot().ink('--trial')).toBe(0);
  await app.choose('penalty', 'lasso');
  await expect(panel.legend).toContainText('L1 diamond');
});

test('priors: σ and τ set λ, and each tab follows', async ({ app }) => {
  const panel = await app.show('priors', regression(ridge(3, 0.01)));
  const spread = () => app.fit.plot().picture();
  const band = await spread();
  await panel.type('likelihood-sigma', 0.4);
  await panel.type('prior-width', 2);
  expect((await app.model()).lambda).toBeAbout(0.04, 10);

  const pair = (lambda) => [1, 3].map((j) => coefficients(WAVE, 3, lambda)[j]);
  expect(await (await panel.openTab('product')).numbersAfter('MLE')).toBeAbout([pair(0), pair(0.04)]);
  const within = WAVE.filter(([x, y]) => Math.abs(y - ridgeFit(3, 0.04)(WAVE)(x)) <= 0.4).length;
  expect(await (await panel.openTab('noise')).numberAfter('Here')).toBeAbout((100 * within) / WAVE.length);
  expect(await (await panel.openTab('prior')).numberAfter('τ =')).toBe(2);
  await panel.openTab('posterior');
  await expect(app.fit.legend).toContainText('credible band');

  // Other draws change the sampled curves, but not the band on the fit.
  const [narrower, drawn] = [await spread(), await (await panel.openTab('posterior')).plot().picture()];
  expect(narrower).not.toBe(band);
  await panel.press('redraw');
  expect(await (await panel.openTab('posterior')).plot().picture()).not.toBe(drawn);
  expect(await spread()).toBe(narrower);
});

test('priors: a Laplace prior gives the lasso λ = 2σ²/t', async ({ app }) => {
  const panel = await app.show('priors', regression(lasso(3, 0.01)));
  await panel.type('likelihood-sigma', 0.5);
  await panel.type('prior-width', 4);
  expect((await app.model()).lambda).toBe(0.125);
  const [first, , third] = (await app.report()).coefficients;
  expect(await (await panel.openTab('product')).numbersAfter('MAP')).toBeAbout([first, third]);
});
