import { App } from './support/app.js';
import { dialog, EXERCISES, heightsAsked, saveWith, typeAnswer, verdict } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { regression, ridge } from './support/scenes.js';

const [, BY_HAND, PREDICT, ORDER] = EXERCISES;
const firstLesson = (page) => page.locator('.lessons li').first();
const solved = (page) => page.getByRole('link', { name: /, solved$/ });

test('one exercise of each kind is completed, and the progress is found after a reload', async ({ app, page }) => {
  await app.load(regression(ridge(4, 0.5)));
  const own = await app.scene();
  await app.click('Lessons');
  await expect(page.locator('.lessons li')).toHaveCount(23);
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
  await expect(solved(page)).toHaveCount(4);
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

test('Tab follows the lines of a proof as they are seen, before and after some are chosen', async ({ page, site }) => {
  const app = await App.open(page, `${site}#lesson=${ORDER.id}`);
  const lines = page.locator('button.line');
  await expect(lines).toHaveCount(4);
  const expectTabToGoDown = async () => {
    const tops = await lines.evaluateAll((all) => all.map((line) => line.getBoundingClientRect().top));
    const downwards = [...tops.keys()].sort((a, b) => tops[a] - tops[b]);
    await lines.nth(downwards[0]).focus();
    for (const index of downwards) {
      await expect(lines.nth(index)).toBeFocused();
      await page.keyboard.press('Tab');
    }
  };
  await expectTabToGoDown();
  for (const place of [0, 1]) {
    const text = await lines.last().locator('.prose').textContent();
    await lines.last().focus();
    await app.shortcut('Enter');
    await expect(lines.nth(place).locator('.prose')).toHaveText(text);
    await expect(lines.nth(place)).toBeFocused();
    await expectTabToGoDown();
  }
});

test('after “Show why” the focus is on the explanation, or on the button that goes on with it', async ({ page, site }) => {
  const app = await App.open(page, `${site}#lesson=least-squares/residuals`);
  const showWhy = async () => {
    await page.getByRole('button', { name: 'Show why' }).focus();
    await app.shortcut('Enter');
  };
  await showWhy();
  await expect(page.locator('.explanation')).toContainText('Squaring stops residuals');
  await expect(page.locator('.explanation')).toBeFocused();

  await page.getByRole('link', { name: 'The normal equations' }).click();
  await showWhy();
  await expect(page.getByRole('button', { name: 'Derive it' })).toBeFocused();
});

test('Enter submits a feature, and a typed answer', async ({ page, site }) => {
  const app = await App.open(page, `${site}#lesson=overfitting/one-feature`);
  const box = app.control('features').getByRole('textbox');
  await expect(box).toHaveValue('x');
  const [wave] = (await app.scene()).truth.f.match(/sin\(.*?\)/);
  await box.selectText();
  await page.keyboard.type(`${wave}\n`);
  await expect(verdict(page)).toContainText('Right');
  await expect(box).toBeFocused();

  await page.goto(`${site}#lesson=${BY_HAND.id}`);
  await page.getByLabel('Your answer').fill('40; 50');
  await app.shortcut('Enter');
  await expect(verdict(page)).toContainText('Not quite');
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

test('a link to a lesson fetches no other, until the next is opened', async ({ page, site }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/(?<=lessons\/)[\w-]+(?=\.bin)/) ?? [])));
  const app = await App.open(page, `${site}#lesson=ridge/tame-kappa`);
  await page.getByRole('navigation', { name: 'Steps' }).getByRole('link').last().click();
  expect(fetched).toEqual(['ridge']);
  await app.click('Next lesson');
  await expect(page.locator('.study')).toContainText('› 7.');
  expect(fetched).toHaveLength(2);
});

test('lessons are fetched only when they are opened', async ({ page, site }) => {
  const late = [];
  page.on('request', (request) => late.push(...(request.url().match(/lessons\.bin/) ?? [])));
  const app = await App.open(page, site);
  expect(late).toEqual([]);
  await app.click('Lessons');
  await firstLesson(page).getByRole('link').click();
  await expect.poll(() => late).toEqual(['lessons.bin']);
});
