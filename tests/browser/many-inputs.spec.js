import { expect, test } from './support/fixtures.js';
import { leastSquares, MIXED, twoInputs } from './support/scenes.js';
import { bell, column, dot, largest, mean, sum } from './support/textbook.js';

function correlation(u, v) {
  const [a, b] = [u, v].map((values) => values.map((value) => value - mean(values)));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

test.describe('the room', () => {
  test.beforeEach(({ app }) => app.choose('shape', 'room'));

  test('a reading is placed with the chosen value, and keeps it when moved', async ({ app }) => {
    const before = await app.rows();
    await app.type('reading', 35);
    await app.fit.plot().click([0.35, 0.12]);
    const [east, north, value] = (await app.rows()).at(-1);
    expect(await app.rows()).toEqual([...before, [east, north, 35]]);
    const [warmed] = (await app.report([[east, north]])).predictions;
    expect(warmed).toBeGreaterThan(largest(column(before, 2)));

    await app.fit.plot().drag([0.35, 0.12], [0.6, 0.85]);
    const moved = await app.rows();
    expect(moved).toEqual([...before, [expect.any(Number), expect.any(Number), value]]);
    expect(moved.at(-1)[0]).toBeGreaterThan(east + 1);
    expect(moved.at(-1)[1]).toBeLessThan(north - 3);
  });

  test('the probe can be dragged, and reads the weighted average there', async ({ app }) => {
    const [probe, rows, { h }] = [app.panel('probe'), await app.rows(), await app.model()];
    const start = await probe.numbersAfter('At');
    await app.fit.plot().drag([0.55, 0.465], [0.35, 0.35]);
    const [east, north, estimate] = await probe.numbersAfter('At');
    expect(east).toBeLessThan(start[0] - 1);
    expect(await app.rows()).toEqual(rows);
    const weights = rows.map(([u, v]) => bell(Math.hypot(u - east, v - north), h));
    expect(Math.abs(estimate - dot(weights, column(rows, 2)) / sum(weights))).toBeLessThan(0.1);
  });
});

test.describe('the sparse generator', () => {
  test.beforeEach(async ({ app }) => {
    await app.choose('shape', 'room');
    await app.choose('shape', 'sparse');
  });

  test('the lasso finds true zeros with more inputs than points, and ridge finds none', async ({ app }) => {
    const sizes = (await app.enlarge('coefficients'));
    await app.type('inputs', 60);
    const { data } = await app.scene();
    expect([data.rows.length, data.inputs.length]).toEqual([40, 60]);
    const { coefficients } = await app.report();
    const [active, idle] = [true, false].map((matters) => coefficients.filter((_, j) => (j % 15 === 0) === matters));
    const zeros = idle.filter((value) => value === 0).length;
    expect(active.map(Math.sign)).toEqual([1, -1, 1, -1]);
    expect(zeros).toBeGreaterThan(45);
    await expect(sizes.sentence).toContainText(`${zeros} of the 56 true zeros, and 0 of the 4 that matter`);

    await app.choose('penalty', 'ridge');
    await expect(sizes.sentence).toContainText('Exactly zero: 0 of the 56 true zeros');
  });

  test('ridge shares the weight between twins, as the table of coefficients shows', async ({ app }) => {
    const table = await (await app.enlarge('coefficients')).openTab('table');
    await app.choose('penalty', 'ridge');
    for (const [name, value] of Object.entries({ inputs: 2, active: 1, correlation: 1, lambda: 0.1 })) {
      await app.type(name, value);
    }
    const { intercept, coefficients } = await app.report();
    expect(coefficients).toEqual([expect.closeTo(1.5, 0), expect.closeTo(coefficients[0], 9)]);
    const shown = await table.table();
    expect(column(shown, 0)).toBeAbout([intercept, ...coefficients], 5);
    expect(shown.map((row) => row.at(-1))).toEqual([0, 3, 0]);
  });

  test('the correlation map names the most alike inputs, and follows the dial', async ({ app }) => {
    const map = await app.enlarge('correlation');
    await app.type('inputs', 3);
    await app.type('n', 400);
    for (const dial of [0.9, -0.6]) {
      await app.type('correlation', dial);
      const rows = await app.rows();
      const neighbours = [0, 1].map((j) => correlation(column(rows, j), column(rows, j + 1)));
      const j = neighbours.map(Math.abs).indexOf(largest(neighbours));
      expect(neighbours[j]).toBeCloseTo(dial, 0.7);
      await expect(map.sentence).toContainText(['x₁ and x₂', 'x₂ and x₃'][j]);
      expect(await map.numberAfter('correlation of')).toBeAbout(neighbours[j]);
    }
  });
});

test('predicted against observed gives the typical residual', async ({ app }) => {
  const panel = await app.show('predicted', twoInputs(leastSquares(2), MIXED));
  const { rss } = await app.report();
  expect(await panel.numberAfter('root mean square is')).toBeAbout(Math.sqrt(rss / MIXED.length));
  expect(await panel.plot().ink('--fit')).toBeGreaterThan(0);
});
