// The ways in: "New here?", and the lessons' home page.
import { App } from './support/app.js';
import { dialog, EXERCISES, verdict } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { numbersIn } from './support/numbers.js';
import { regression, ridge, WAVE } from './support/scenes.js';
import { column, sum } from './support/textbook.js';

const [TURN, BY_HAND, PREDICT] = EXERCISES;
const lessons = (page) => page.locator('.lessons li');
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

for (const [title, panel, control, value] of [
  ['Watch a curve overfit', 'train-test', 'degree', 9],
  ['Tame it with λ', 'error', 'lambda', 10],
  ['Separate two classes', 'against-c', 'c', 0.01],
]) {
  test(`“${title}” opens a task with one view, and its control moves the fit`, async ({ app, page }) => {
    await app.click('New here?');
    await app.card(title);
    await expect(dialog(page)).toBeHidden();
    await expect(page.locator('.brief')).toContainText(title);
    expect(await app.shown()).toEqual(['fit', panel]);
    const before = await app.fit.plot().picture();
    await app.type(control, value);
    expect((await app.model())[control]).toBe(value);
    expect(await app.fit.plot().picture()).not.toBe(before);

    await app.click('Close this task');
    await expect(page.locator('.brief')).toHaveCount(0);
    expect(await app.shown()).toHaveLength(4);
  });
}

test('after a starting point, Undo brings back the visitor’s work', async ({ app }) => {
  await app.load(regression(ridge(4, 0.5)));
  await app.click('New here?');
  await app.card('Watch a curve overfit');
  expect(await app.rows()).not.toEqual(WAVE);
  await app.undo();
  expect(await app.scene()).toMatchObject({ data: { rows: WAVE }, model: ridge(4, 0.5) });
});

test('“New here?” also leads to a table and to the lessons', async ({ app, page }) => {
  await app.click('New here?');
  await app.card('Open your own table');
  await app.click('The flow of the Nile');
  await expect.poll(() => app.rows()).toHaveLength(100);

  await app.click('New here?');
  await app.click('Follow the lessons');
  await expect(heading(page, 'Lessons')).toBeVisible();
  await expect(dialog(page)).toBeHidden();
});

test('the lessons’ home shows the progress, and Continue goes back to the last step', async ({ page, site }) => {
  const app = await App.open(page, `${site}#lessons`);
  await expect(lessons(page)).toHaveCount(23);
  const counts = (await lessons(page).locator('.row').allInnerTexts()).map(numbersIn);
  expect([sum(column(counts, 0)), sum(column(counts, 1))]).toEqual([0, 116]);
  await app.click('Start');
  await expect(heading(page, 'A line through points')).toBeVisible();
  await page.getByRole('link', { name: PREDICT.title }).click();
  await PREDICT.solve(app);
  await page.getByRole('link', { name: BY_HAND.title }).click();

  await app.click('Lessons');
  await app.reload();
  await expect(lessons(page).first()).toContainText('1 of 5 solved');
  await expect(lessons(page).first().locator('progress')).toHaveJSProperty('position', 0.2);
  await app.click('Continue');
  await expect(heading(page, BY_HAND.title)).toBeVisible();

  // Each lesson keeps its own place too.
  await app.click('Lessons');
  await lessons(page).nth(1).getByRole('link').click();
  await app.click('Lessons');
  await lessons(page).first().getByRole('link').click();
  await expect(heading(page, BY_HAND.title)).toBeVisible();
});

// Once solved, the first line falls, and the second has a point that was lifted off it.
const IS_SOLVED = [
  [TURN, ({ coefficients }) => coefficients[0] < 0],
  [PREDICT, ({ rss }) => rss > 2],
];

for (const [{ id, title, solve }, isSolved] of IS_SOLVED) {
  test(`“${title}” reopens solved, with its explanation, and that is no second answer`, async ({ page, site }) => {
    const app = await App.open(page, `${site}#lesson=${id}`);
    await solve(app);
    await expect(page.getByRole('link', { name: `${title}, solved` })).toBeVisible();
    await app.reload();
    await expect(verdict(page)).toContainText('Right');
    await expect(heading(page, 'Why')).toBeVisible();
    await expect.poll(async () => isSolved(await app.report())).toBe(true);

    await app.click('Lessons');
    await app.click('Summary to hand in');
    await expect(dialog(page).getByRole('cell', { name: /^Solved/ })).toHaveText('Solved, 1 answer');
  });
}

test('a solved task reopens with the student’s own plot', async ({ page, site }) => {
  const app = await App.open(page, `${site}#lesson=${TURN.id}`);
  await TURN.solve(app);
  await expect(verdict(page)).toContainText('Right');
  const own = await app.rows();
  await app.reload();
  await expect.poll(() => app.rows()).toEqual(own);
});

test('a link to an unknown lesson says so, and shows the list', async ({ page, site }) => {
  await App.open(page, `${site}#lesson=astrology`);
  await expect(page.getByText('names a lesson that is not here')).toBeVisible();
  await expect(lessons(page).first()).toBeVisible();
});
