import { expect, test } from '../support/fixtures.js';
import { MIXED, RING, svm, twoInputs } from '../support/scenes.js';
import { mean } from '../support/textbook.js';

async function margins(app) {
  const { predictions } = await app.report(MIXED.map((row) => row.slice(0, 2)));
  return predictions.map((value, i) => value * MIXED[i][2]);
}

test('loss: the mean hinge bounds the training error, and slacks show on the fit', async ({ app }) => {
  const panel = await app.show('loss', twoInputs(svm(1)));
  const all = await margins(app);
  expect(await panel.numberAfter('Training error')).toBeAbout(mean(all.map((margin) => Number(margin <= 0))));
  expect(await panel.numberAfter('mean hinge')).toBeAbout(mean(all.map((margin) => Math.max(0, 1 - margin))));

  expect(await app.fit.plot().ink('--penalty')).toBeGreaterThan(50);
  await panel.press('hide-slacks');
  expect(await app.fit.plot().ink('--penalty')).toBe(0);
});

test('against-c: a smaller C widens the margin and takes more support vectors', async ({ app }) => {
  const panel = await app.show('against-c', twoInputs(svm(10)));
  const read = async () => {
    const { coefficients, dual } = await app.report();
    const [width, count] = [2 / Math.hypot(...coefficients), dual.filter((alpha) => alpha > 0).length];
    expect(await (await panel.openTab('margin')).numberAfter('margin is')).toBeAbout(width);
    expect(await (await panel.openTab('support')).numberAfter('Support vectors')).toBe(count);
    return { width, count };
  };
  const before = await read();
  await (await panel.openTab('errors')).plot().drag([0.5, 0.5], [0.2, 0.5]);
  expect((await app.model()).c).toBeLessThan(0.1);
  const after = await read();
  expect(after.width).toBeGreaterThan(before.width);
  expect(after.count).toBeGreaterThan(before.count);

  // Each class has one point deep inside the other, which no line gets right.
  await panel.type('folds', MIXED.length);
  expect(await (await panel.openTab('errors')).numberAfter('least')).toBeAbout(200 / MIXED.length);
});

test('bias-variance: a classifier gets boundaries and error rates, and no sum', async ({ app }) => {
  const panel = await app.show('bias-variance', { ...twoInputs(svm(1)), resampling: { datasets: 5 } });
  const rates = await panel.openTab('trade-off');
  await app.choose('shape', 'blobs');
  expect(await rates.numberAfter('least')).toBeLessThan(5);
  await expect(rates.legend).toContainText('Bayes');
  await expect(rates.legend).not.toContainText('sum');
  // No line does much better than chance on XOR.
  await app.choose('shape', 'xor');
  expect(await rates.numberAfter('least')).toBeGreaterThan(24);

  const boundaries = await panel.openTab('fits');
  const few = await boundaries.plot().picture();
  await panel.type('datasets', 8);
  await expect(boundaries.legend).toContainText('8 boundaries');
  expect(await boundaries.plot().picture()).not.toBe(few);
});

test('lift: a plane separates the ring, and the view turns', async ({ app }) => {
  const panel = await app.show('lift', twoInputs(svm(100), RING));
  const lift = await panel.openTab('lift');
  expect(await lift.numberAfter('A straight boundary')).toBeGreaterThanOrEqual(25);
  expect(await lift.numberAfter('plane')).toBe(0);

  const [flat, raised] = [await lift.plot(0).picture(), await lift.plot(1).picture()];
  await lift.plot(1).drag([0.4, 0.5], [0.6, 0.6]);
  expect(await lift.plot(1).picture()).not.toBe(raised);
  expect(await lift.plot(0).picture()).toBe(flat);

  await panel.press('use-map');
  expect((await app.model()).degree).toBe(2);
  expect(await app.fit.reading('Training error')).toBe(0);
});

test('lift: a w set by hand has its errors counted', async ({ app }) => {
  const panel = await app.show('lift', twoInputs(svm(100), RING));
  await panel.openTab('by-hand');
  const w = [0.3, 1, 0, -1, 0, -1];
  for (const [j, value] of w.entries()) await panel.type(`w${j}`, value);
  const wrong = RING.filter(([u, v, label]) => label * (0.3 + u - u * u - v * v) <= 0).length;
  expect(wrong).toBeGreaterThan(0);
  expect(await (await panel.openTab('by-hand')).numberAfter('Your w')).toBe(wrong);
  await expect(app.fit.legend).toContainText('your boundary');

  await panel.press('reset-w');
  expect(await (await panel.openTab('by-hand')).numberAfter('This w')).toBe(0);
});

test('c-and-lambda: hinge plus penalty reaches the SVM’s w and b, under either loss', async ({ app }) => {
  const panel = await app.show('c-and-lambda', twoInputs(svm(2)));
  const n = MIXED.length;
  await app.root.locator('.sidebar').getByText('Advanced', { exact: true }).first().click();
  for (const [loss, lambda] of [['sum', 1 / (2 * n)], ['mean', 1 / 2]]) {
    await app.choose('loss', loss);
    expect(await (await panel.openTab('routes')).numberAfter('λ =')).toBeAbout(lambda);
    expect(await (await panel.openTab('routes')).numberAfter('within')).toBeLessThan(1e-5);
    expect(await (await panel.openTab('numbers')).table(0)).toBeAbout([1 / (n * lambda), 1 / lambda, lambda], 5);

    const { intercept, coefficients: w } = await app.report();
    const objective = (lambda / 2) * Math.hypot(...w) ** 2 + mean((await margins(app)).map((m) => Math.max(0, 1 - m)));
    const expected = [intercept, Math.hypot(...w), ...w, objective];
    expect(await (await panel.openTab('numbers')).table(1)).toBeAbout(expected.map((value) => [value, value]), 4);
  }
});
