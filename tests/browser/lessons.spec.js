import { App } from './support/app.js';
import { dialog, EXERCISES, heightsAsked, saveWith, typeAnswer, verdict } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { regression, ridge } from './support/scenes.js';

const [, BY_HAND, PREDICT] = EXERCISES;
const firstLesson = (page) => page.locator('.lessons li').first();

test('one exercise of each kind is completed, and the progress is found after a reload', async ({ app, page }) => {
  await app.load(regression(ridge(4, 0.5)));
  const own = await app.scene();
  await app.click('Lessons');
  await expect(page.locator('.lessons li')).toHaveCount(14);
  await firstLesson(page).getByRole('link').click();
  const kinds = new Set();
  for (const { title, solve } of EXERCISES) {
    await page.getByRole('link', { name: title }).click();
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await app.settle();
    await expect(verdict(page)).not.toContainText('Right');
    kinds.add(await page.locator('.kind').innerText());
    await solve(app);
    await expect(verdict(page)).toContainText('Right');
  }
  expect(kinds.size).toBe(4);

  await app.reload();
  await expect(page.getByRole('link', { name: /, solved$/ })).toHaveCount(4);
  await app.click('Lessons');
  await expect(firstLesson(page)).toContainText('4 of 5 solved');
  await app.click('Summary to hand in');
  await expect(dialog(page).getByRole('cell', { name: 'Solved, 1 answer' })).toHaveCount(4);
  await expect(dialog(page)).toContainText('not tamper-proof');
  await app.click('Close');
  await app.click('Regression');
  expect(await app.scene()).toEqual(own);
});

test('a mistake is explained, hints come in stages, and another one has other numbers', async ({ page, site }) => {
  const app = await App.open(page, `${site}#lesson=${BY_HAND.id}`);
  const [p, q, r] = await heightsAsked(page);
  await typeAnswer(page, `${p + q + r}; ${q + 2 * r}`);
  await expect(verdict(page)).toContainText('the right-hand side');
  await app.click('Hint');
  await expect(page.locator('.hint')).toHaveCount(1);
  await app.click('Another hint');
  await expect(page.locator('.hint')).toHaveCount(2);
  await app.click('Worked solution');
  await expect(page.getByText('Subtract the first from the second')).toBeVisible();

  await app.click('Another one');
  expect(await heightsAsked(page)).not.toEqual([p, q, r]);
  await expect(page.locator('.hint')).toHaveCount(0);
  await expect(page.getByLabel('Your answer')).toHaveValue('');
  await BY_HAND.solve(app);
  await expect(verdict(page)).toContainText('Right');
});

test('progress travels as a file', async ({ page, site }) => {
  const app = await App.open(page, `${site}#lesson=${PREDICT.id}`);
  await PREDICT.solve(app);
  await app.click('Lessons');
  const file = await saveWith(page, 'Save progress');
  await page.evaluate(() => localStorage.clear());
  await app.reload();
  await expect(firstLesson(page)).toContainText('0 of 5 solved');
  await page.getByLabel('Open progress…').setInputFiles(file);
  await expect(firstLesson(page)).toContainText('1 of 5 solved');
});

test('lessons and the maths font are fetched only when a lesson is opened', async ({ page, site }) => {
  const late = [];
  page.on('request', (request) => late.push(...(request.url().match(/lessons\.bin|math\.woff2/) ?? [])));
  const app = await App.open(page, site);
  await page.evaluate(() => document.fonts.ready);
  expect(late).toEqual([]);
  await app.click('Lessons');
  await firstLesson(page).getByRole('link').click();
  await expect.poll(() => late).toEqual(['lessons.bin', 'math.woff2']);
});
