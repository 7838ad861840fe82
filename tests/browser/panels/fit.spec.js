import { expect, test } from '../support/fixtures.js';
import { numbersIn } from '../support/numbers.js';
import { regression, ridge, svm, twoInputs, WAVE, withTruth } from '../support/scenes.js';
import { coefficients, degreesOfFreedom, leaveOneOut, ridgeFit, rss } from '../support/textbook.js';

/** The equation's coefficients: each term's sign and first number. */
async function coefficientsShown(app) {
  const terms = await app.fit.root.getByRole('group', { name: 'Equation' }).locator('math:has(> mn)').evaluateAll(
    (all) => all.map((term) => (term.textContent.startsWith('−') ? '−' : '') + term.querySelector('mn').textContent),
  );
  return terms.flatMap(numbersIn);
}

test('fit: the readings and the equation are those of ridge', async ({ app }) => {
  await app.load(regression(ridge(3, 0.1)));
  const method = ridgeFit(3, 0.1);
  expect(await app.fit.reading('Training error')).toBeAbout(rss(method(WAVE), WAVE) / WAVE.length);
  expect(await app.fit.reading('Leave-one-out error')).toBeAbout(leaveOneOut(method, WAVE));
  expect(await app.fit.reading('Degrees of freedom')).toBeAbout(degreesOfFreedom(method, WAVE));

  await app.fit.click('Options');
  await app.type('digits', 8);
  expect(await coefficientsShown(app)).toBeAbout(coefficients(WAVE, 3, 0.1), 8);
});

test('fit: the truth is drawn when known, and residuals on request', async ({ app }) => {
  await app.load(regression(ridge(1, 0.1)));
  expect(await app.fit.plot().ink('--truth')).toBe(0);
  await app.load(withTruth(ridge(1, 0.1)));
  expect(await app.fit.plot().ink('--truth')).toBeGreaterThan(200);

  const before = await app.fit.plot().ink('--muted');
  await app.press('residuals');
  await expect(app.fit.legend).toContainText('residuals');
  expect(await app.fit.plot().ink('--muted')).toBeGreaterThan(before + 200);
});

test('fit: a hard margin is as wide as the gap between the classes', async ({ app }) => {
  await app.load(twoInputs(svm(1000), [[0, 0, -1], [3, 4, 1], [-2, -1, -1], [5, 6, 1]]));
  expect(await app.fit.reading('Margin width')).toBe(5);
  expect(await app.fit.reading('Support vectors')).toBe(2);
  expect(await app.fit.reading('Training error')).toBe(0);
  await expect(app.fit.sentence).toContainText('hard margin');
});

test('fit: a long equation is folded, and unfolds to every coefficient', async ({ app }) => {
  await app.load(regression(ridge(9, 0.1)));
  const shown = () => coefficientsShown(app);
  const all = coefficients(WAVE, 9, 0.1);
  expect(await shown()).toBeAbout(all.slice(0, 4));
  await app.fit.click('+ 6 more terms');
  expect(await shown()).toBeAbout(all);
  await app.fit.click('Show fewer');
  expect(await shown()).toHaveLength(4);
});

test('fit: the fold counts the terms that even the unfolded equation leaves out', async ({ app }) => {
  const rows = Array.from({ length: 90 }, (_, row) => [Math.sin(row), Math.cos(1.7 * row), Math.sin(0.3 * row * row)]);
  await app.load(twoInputs(ridge(10, 0.1), rows));
  await app.fit.click('+ 62 more terms');
  await expect(app.fit.root.getByRole('group', { name: 'Equation' })).toContainText('+ 26 more terms');
});

test('fit: an equation with long names folds, so that no term is silently out of sight', async ({ app }) => {
  await app.click('Data');
  await app.click('Longley’s economy');
  const folds = app.fit.root.getByRole('button', { name: /^\+ \d more terms?$/ });
  await expect(folds).toBeInViewport({ ratio: 0.9 });
  const terms = await app.fit.root.locator('math:has(> mn)').all();
  expect(terms.length + numbersIn(await folds.innerText())[0]).toBe((await app.report()).coefficients.length + 1);
  for (const term of terms) await expect(term).toBeInViewport({ ratio: 0.9 });
});
