import { App } from './support/app.js';
import { dialog } from './support/classroom.js';
import { PHONE } from './support/fingers.js';
import { expect, test } from './support/fixtures.js';

const MEANING = 'The error on the points that were used for the fit';
const LESSON = /#lesson=least-squares\/residuals$/;

const term = (app) => app.fit.sentence.locator('dfn', { hasText: 'training error' });
const definition = (page) => page.locator('.definition');
const lit = (page) => page.locator('[data-lit]');
const bold = (page, name) => page.locator('.prose strong', { hasText: new RegExp(`^${name}$`) }).first();
const lessonLink = (root) => root.getByRole('link', { name: 'Go to the lesson' });

async function expectLesson(page) {
  await expect(page.getByRole('heading', { name: 'A line through points' })).toBeVisible();
  await expect(page).toHaveURL(LESSON);
  await expect(definition(page)).toHaveCount(0);
}

test('pointing at a term defines it, and the pointer can cross to its lesson', async ({ app, page }) => {
  await term(app).hover();
  await expect(definition(page)).toContainText(MEANING);
  await expect(definition(page)).toBeInViewport({ ratio: 1 });
  await page.getByRole('heading', { name: 'Fitscope' }).hover();
  await expect(definition(page)).toHaveCount(0);

  await term(app).hover();
  await lessonLink(page).click();
  await expectLesson(page);
});

test('the keyboard finds a panel’s words, its controls’ and its formulas’ in its help', async ({ app, page }) => {
  await expect(page.locator('dfn[tabindex]')).toHaveCount(0);
  await app.fit.click('Formula and help');
  await app.fit.root.getByText('Words in this view').press('Enter');
  for (const words of [MEANING, 'penalty λ:', 'noise:']) await expect(app.fit.root.locator('.help details')).toContainText(words);
  await lessonLink(app.fit.root.locator('.help p', { hasText: MEANING })).press('Enter');
  await expectLesson(page);
});

test('Escape closes a definition before the enlarged view', async ({ app, page }) => {
  const panel = await app.enlarge('train-test');
  await panel.sentence.locator('dfn').first().hover();
  await expect(definition(page)).toBeVisible();
  await app.shortcut('Escape');
  await expect(definition(page)).toHaveCount(0);
  expect(await app.shown()).toEqual(['fit', 'train-test']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap defines a term', async ({ app, page }) => {
    await term(app).tap();
    await expect(definition(page)).toContainText(MEANING);
    await expect(definition(page)).toBeInViewport({ ratio: 1 });
    await lessonLink(page).tap();
    await expectLesson(page);
  });
});

test('the glossary is searched, names first, and leads to a lesson', async ({ app, page }) => {
  await app.click('New here?');
  await app.click('Glossary');
  const [entries, search] = [dialog(page).locator('p:has(b)'), dialog(page).getByLabel('Search')];
  expect(await entries.count()).toBeGreaterThan(100);
  await expect(search).toBeFocused();
  await search.fill('zebra');
  await expect(entries).toHaveCount(0);
  await expect(dialog(page)).toContainText('No entry has that word');

  await search.fill('Training Error');
  await expect(entries.first()).toContainText(`training error: ${MEANING}`);
  await lessonLink(entries.first()).click();
  await expect(dialog(page)).toBeHidden();
  await expectLesson(page);
});

test('pointing at a bold name in a lesson lights up the control or panel that it names', async ({ page, site }) => {
  const app = await App.open(page, `${site}#lesson=overfitting`);
  await bold(page, 'Degree').hover();
  await expect(lit(page)).toHaveAttribute('data-control', 'degree');
  await expect(app.control('degree')).toHaveCSS('outline-style', 'solid');
  await bold(page, 'The matrices').hover();
  await expect(lit(page)).toHaveAttribute('data-panel', 'matrices');
  await page.getByRole('heading', { name: 'Fitscope' }).hover();
  await expect(lit(page)).toHaveCount(0);
});

test('“One good feature” calls its box by the name that it has', async ({ page, site }) => {
  await App.open(page, `${site}#lesson=overfitting/one-feature`);
  await bold(page, 'Training error').hover();
  await expect(lit(page)).toHaveText([/^Training error/]);
  await page.locator('.prose p', { hasText: 'replace it with' }).locator('strong').hover();
  await expect(lit(page)).toHaveAttribute('data-control', 'features', { timeout: 3000 });
});

test('a letter of a formula has a definition', async ({ app, page }) => {
  await app.panel('path').root.getByRole('button', { name: /help/i }).click();
  await page.locator('.help .math mi', { hasText: /^A$/ }).first().hover();
  await expect(definition(page)).toContainText('design matrix');
});
