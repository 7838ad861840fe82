import { expect, test } from './support/fixtures.js';
import { gaussianRidge, leastSquares, local, regression, ridge, svm, twoInputs, WAVE } from './support/scenes.js';

const STACKED = [[0.5, 1], [0.5, 2], [0.5, 3]];
const BROKEN = /NaN|\binf\b|Infinity|undefined\b(?! at)|\[object/;

/** A scene, what the fit must say, and the report's warning. */
const AWKWARD = {
  'no points': [regression(ridge(3, 0.1), []), /no points/, ['too_few_points']],
  'no points to classify': [twoInputs(svm(1), []), /no points/, ['too_few_points']],
  'one point': [regression(ridge(3, 0.1), [[1, 2]]), /One point/, []],
  'one point under a window': [regression(local(0.2, 1), [[1, 2]]), /One point/, []],
  'stacked points': [regression(leastSquares(1), STACKED), /singular|unique/, ['not_unique']],
  'stacked points under a kernel': [regression(gaussianRidge(0.3, 0.1), STACKED), /fit/, []],
  'one class': [twoInputs(svm(1), [[0, 0, 1], [1, 1, 1]]), /one class/, ['one_class']],
  'a singular matrix': [regression(leastSquares(5), WAVE.slice(0, 3)), /singular|unique/, ['not_unique']],
  'an empty window': [regression(local(0.02, 0, 'boxcar')), /window holds no point/, ['undefined_region']],
  'log of a negative x': [regression({ kind: 'linear', features: ['log(x)'] }), /log\(x\).*−1/, ['feature_undefined']],
};

for (const [name, [scene, sentence, codes]] of Object.entries(AWKWARD)) {
  test(`${name}: the fit says so, and every panel has something to say`, async ({ app }) => {
    await app.load(scene);
    await expect(app.fit.sentence).toContainText(sentence);
    const { warnings } = await app.report([scene.data.inputs.map(() => 0.17)]);
    expect(warnings.map(({ code }) => code)).toEqual(codes);

    for (const panel of await app.offered()) {
      const sentences = await (await app.enlarge(panel)).sentence.allInnerTexts();
      expect.soft(sentences.join('\n'), panel).toMatch(/^.{15,}(\n.{15,})*$/);
      // A dash stands for a missing number, which suits a table but not a sentence.
      expect.soft(sentences.join('\n'), panel).not.toContain('—');
      expect.soft(await app.root.innerText(), panel).not.toMatch(BROKEN);
    }
    expect(await app.rows()).toEqual(scene.data.rows);
  });
}

test('stacked points are called singular wherever AᵀA is inverted', async ({ app }) => {
  const conditioning = await app.show('conditioning', regression(leastSquares(1), STACKED));
  await expect.soft(conditioning.tab('eigenvalues').sentence).toContainText('singular');
  await expect.soft(conditioning.tab('by-degree').sentence).toContainText('singular');
  await expect((await app.enlarge('inversion')).tab('curves').sentence).toContainText('singular');
});

test('a bad scene is refused by the name of its field, and the work stays', async ({ app }) => {
  const good = regression(ridge(3, 0.1));
  await app.load(good);
  const before = await app.scene();
  for (const [scene, field] of [
    [null, /scene/i],
    [{ ...good, version: 2 }, 'version'],
    [{ ...good, data: undefined }, 'data'],
    [regression({ kind: 'forest' }), 'model.kind'],
    [regression({ kind: 'linear', lamda: 1 }), 'lamda'],
    [regression(ridge(3, -1)), 'model.lambda'],
    [regression(ridge(31, 1)), /model\.degree.*30/],
    [regression(local(0)), 'model.h'],
    [regression({ kind: 'linear', features: ['x +'] }), 'model.features[0]'],
    [regression(good.model, [[0, 1], [1]]), 'data.rows[1]'],
    [regression(good.model, [[0, NaN]]), 'data.rows[0]'],
    [regression(local(1), Array(2001).fill([0, 1])), '2,000'],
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
