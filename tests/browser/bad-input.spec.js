import { expect, test } from './support/fixtures.js';
import { leastSquares, local, regression, ridge, svm, twoInputs, WAVE } from './support/scenes.js';

const STACKED = [[0.5, 1], [0.5, 2], [0.5, 3]];

test('with no points, the fit says so and the work stays', async ({ app }) => {
  await app.load(regression(ridge(3, 0.1), []));
  await expect(app.fit.sentence).toContainText('no points');
  await expect(app.root).not.toContainText(/NaN|Infinity|undefined|\[object/);
  expect(await app.rows()).toEqual([]);
});

test('stacked points are called singular wherever AᵀA is inverted', async ({ app }) => {
  const conditioning = await app.show('conditioning', regression(leastSquares(1), STACKED));
  await expect.soft(conditioning.sentence).toContainText('singular');
  await expect.soft((await conditioning.openTab('by-degree')).sentence).toContainText('singular');
  await expect((await app.enlarge('inversion')).sentence).toContainText('singular');
});

test('a bad scene is refused by the name of its field, and the work stays', async ({ app }) => {
  const good = regression(ridge(3, 0.1));
  await app.load(good);
  const before = await app.scene();
  for (const [scene, field] of [
    [null, /scene/i],
    [{ ...good, version: 99 }, 'version'],
    [{ ...good, data: undefined }, 'data'],
    [regression({ kind: 'forest' }), 'model.kind'],
    [regression({ kind: 'linear', lamda: 1 }), 'lamda'],
    [regression(ridge(3, -1)), 'model.lambda'],
    [regression(ridge(31, 1)), /model\.degree.*30/],
    [regression(local(0)), 'model.h'],
    [regression({ kind: 'linear', features: ['x +'] }), 'model.features[0]'],
    [regression(good.model, [[0, 1], [1]]), 'data.rows[1]'],
    [regression(good.model, [[0, NaN]]), 'data.rows[0]'],
    [regression(local(1), Array(20001).fill([0, 1])), '20,000'],
    [twoInputs(svm(1), [[0, 0, 2]]), 'data.rows[0]'],
  ]) {
    await expect(app.load(scene)).rejects.toThrow(field);
    expect(await app.scene()).toEqual(before);
  }
  await expect(app.report([[1, 2]])).rejects.toThrow('at[0]');

  // A refusal is no step, so one undo goes back past the good scene.
  await app.undo();
  expect(await app.rows()).not.toEqual(WAVE);
});
