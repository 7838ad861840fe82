import { expect, test } from './support/fixtures.js';
import { leastSquares, regression, svm, twoInputs, WAVE, withTruth } from './support/scenes.js';
import { coefficients, column } from './support/textbook.js';

const ROWS = [[1, 1], [5, 2], [9, 1.5]];
const FRAME = { x: [0, 10], y: [0, 10] };
const LINE = regression(leastSquares(1), ROWS, { view: { frame: FRAME } });
const EMPTY_SPOT = [0.3, 0.3];

const frame = async (app) => (await app.scene()).view?.frame;
const width = ([low, high]) => high - low;

test('a click adds a point under the pointer, and the fit follows', async ({ app }) => {
  await app.load(LINE);
  expect(await app.fit.plot().ink('--text', EMPTY_SPOT)).toBe(0);
  await app.fit.plot().click(EMPTY_SPOT);

  const rows = await app.rows();
  expect(rows).toEqual([...ROWS, [expect.closeTo(2.6, 0), expect.closeTo(6.9, 0)]]);
  expect(await app.fit.plot().ink('--text', EMPTY_SPOT)).toBeGreaterThan(30);
  const { intercept, coefficients: slopes } = await app.report();
  expect([intercept, ...slopes]).toBeAbout(coefficients(rows, 1, 0), 10);
});

test('a drag moves a point, as one step to undo and redo', async ({ app }) => {
  await app.load(LINE);
  await app.fit.plot().click(EMPTY_SPOT);
  const before = await app.rows();
  await app.fit.plot().drag(EMPTY_SPOT, [0.7, 0.5]);
  const after = await app.rows();
  expect(after).toEqual([...ROWS, [expect.closeTo(6.9, 0), expect.closeTo(4.7, 0)]]);

  await app.undo();
  expect(await app.rows()).toEqual(before);
  await app.shortcut('ControlOrMeta+Shift+z');
  expect(await app.rows()).toEqual(after);
  await expect(app.root.getByRole('button', { name: 'Redo' })).toBeDisabled();
});

test('a right-click or the Erase tool removes the point under it, and never adds one', async ({ app }) => {
  await app.load(LINE);
  const plot = app.fit.plot();
  await plot.click(EMPTY_SPOT);
  await plot.click([0.7, 0.3], 'right');
  expect(await app.rows()).toHaveLength(4);
  await plot.click(EMPTY_SPOT, 'right');
  expect(await app.rows()).toEqual(ROWS);

  await app.undo();
  await app.choose('tool', 'erase');
  await plot.click([0.7, 0.3]);
  expect(await app.rows()).toHaveLength(4);
  await plot.click(EMPTY_SPOT);
  expect(await app.rows()).toEqual(ROWS);
});

test('Clear all drops the points and their truth, and Undo and Redo cross it', async ({ app }) => {
  await expect(app.root.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await app.load(withTruth(leastSquares(3)));
  const before = await app.scene();
  await app.press('clear');
  expect(await app.rows()).toEqual([]);
  expect(await app.scene()).not.toHaveProperty('truth');

  await app.click('Undo');
  expect(await app.scene()).toEqual(before);
  await app.click('Redo');
  expect(await app.rows()).toEqual([]);
});

test('dragging the background pans, and Reset zoom comes back', async ({ app }) => {
  await app.load(regression(leastSquares(1), ROWS));
  const framed = await app.fit.plot().picture();
  await app.load(LINE);
  await app.fit.plot().drag(EMPTY_SPOT, [0.5, 0.4]);
  const { x, y } = await frame(app);
  expect([x[0], y[0]]).toEqual([expect.closeTo(-2.2, 0), expect.closeTo(1.1, 0)]);
  expect([width(x), width(y)]).toBeAbout([10, 10], 8);
  expect(await app.rows()).toEqual(ROWS);

  await app.press('fit-to-data');
  expect(await frame(app)).toBeUndefined();
  expect(await app.fit.plot().picture()).toBe(framed);
});

test('the wheel zooms about the pointer', async ({ app }) => {
  await app.load(LINE);
  await app.fit.plot().click(EMPTY_SPOT);
  await app.fit.plot().wheel(EMPTY_SPOT, -200);
  await expect.poll(async () => width((await frame(app)).x)).toBeLessThan(9);
  const { x, y } = await frame(app);
  expect(width(y)).toBeAbout(width(x), 8);
  const [pointX] = (await app.rows()).at(-1);
  expect((pointX - x[0]) / width(x)).toBeCloseTo(pointX / 10, 2);

  await app.fit.plot().wheel(EMPTY_SPOT, 200);
  await expect.poll(async () => width((await frame(app)).x)).toBeCloseTo(10, 6);
});

test('the class picker sets the label of a new point, and Shift gives the other', async ({ app, page }) => {
  await app.load(twoInputs(svm(1), []));
  await app.fit.plot().click([0.3, 0.3]);
  await app.choose('tool', 'add-negative');
  await expect(app.control('tool').getByRole('button', { pressed: true })).toContainText('−1');
  await app.fit.plot().click([0.7, 0.7]);
  await page.keyboard.down('Shift');
  await app.fit.plot().click([0.3, 0.7]);

  const rows = await app.rows();
  expect(column(rows, 2)).toEqual([1, -1, 1]);
  const { predictions } = await app.report(rows.slice(0, 2).map((row) => row.slice(0, 2)));
  expect(await app.fit.reading('Support vectors')).toBeGreaterThanOrEqual(2);
  expect(predictions[0]).toBeGreaterThan(predictions[1]);
});

test('the keyboard adds, chooses, moves and removes points', async ({ app }) => {
  await app.load(LINE);
  const plot = app.fit.plot();
  await plot.press('Enter');
  expect(await app.rows()).toEqual([...ROWS, [5, 5]]);

  await plot.press('n', 'ArrowUp');
  await expect(app.fit.root.locator('[aria-live]')).toContainText('Point 1');
  const [[x, y]] = await app.rows();
  expect(x).toBe(1);
  expect(y).toBeGreaterThan(1);

  await plot.press('Delete');
  expect(await app.rows()).toEqual([...ROWS.slice(1), [5, 5]]);
});

test('the keyboard zooms and pans', async ({ app }) => {
  await app.load(LINE);
  await app.fit.plot().press('+');
  expect((await frame(app)).x).toBeAbout([1, 9], 8);
  await app.fit.plot().press('Alt+ArrowUp');
  const { x, y } = await frame(app);
  expect(x).toBeAbout([1, 9], 8);
  expect(y[0]).toBeGreaterThan(1.1);
});

test('each workspace keeps its own points', async ({ app }) => {
  await app.load(twoInputs(svm(1)));
  await app.fit.plot().click([0.2, 0.2]);
  const classes = await app.rows();
  await app.load(regression(leastSquares(1)));

  await app.click('Classification');
  expect(await app.rows()).toEqual(classes);
  await app.press('clear');
  await app.click('Regression');
  expect(await app.rows()).toEqual(WAVE);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('a tap adds a point', async ({ app }) => {
    await app.load(LINE);
    await app.fit.plot().canvas.tap();
    await expect.poll(() => app.rows()).toHaveLength(4);
  });
});

test('the second press of a double click in a dialog does not reach the plot under it', async ({ app, page }) => {
  await app.click('Data');
  const box = await page.getByRole('dialog').getByRole('button', { name: /Nile/ }).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).tagName, [box.x + box.width / 2, box.y + box.height / 2])).toBe('CANVAS');
  expect(await app.rows()).toHaveLength(100);
});
