import { App } from './support/app.js';
import { dialog, notice, saveWith } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { leastSquares, regression, ridge, WAVE } from './support/scenes.js';
import { addSlide } from './support/prepare.js';

const bar = (page) => page.locator('.slide-bar');

for (const title of ['Regularization', 'Regularized and nonlinear regression']) {
  test(`the deck “${title}” steps to its end, and gives the work back`, async ({ app, page }) => {
    await app.load(regression(ridge(4, 0.5)));
    const own = await app.scene();
    await app.teach('Present');
    await app.click(title);
    const count = Number((await bar(page).getByText(/^1 \/ \d+$/).innerText()).split('/')[1]);
    expect(count).toBeGreaterThanOrEqual(8);
    const [speaker] = await Promise.all([page.waitForEvent('popup'), app.shortcut('s')]);
    for (let slide = 2; slide <= count; slide += 1) {
      await app.shortcut(['ArrowRight', 'PageDown'][slide % 2]);
      await expect(bar(page)).toContainText(`${slide} / ${count}`);
      await expect(speaker.locator('h1')).toContainText(`${slide} / ${count}`);
      const notes = speaker.locator('section p').first();
      await expect(notes).toHaveText(/^[^<{$@]{20,}$/, { useInnerText: true });
      await expect(page.locator('body')).not.toContainText(await notes.innerText());
      expect((await page.locator('main canvas:visible').first().boundingBox()).height, `slide ${slide}`).toBeGreaterThan(150);
    }
    for (const [key, slide] of [['PageDown', count], ['ArrowLeft', count - 1], ['PageUp', count - 2]]) {
      await app.shortcut(key);
      await expect(bar(page)).toContainText(`${slide} / ${count}`);
    }
    await expect(notice(page)).toHaveCount(0);
    await app.shortcut('Escape');
    await expect(bar(page)).toBeHidden();
    expect(await app.scene()).toEqual(own);
  });
}

test('a lecturer’s own deck is kept, saved and opened', async ({ app, page }) => {
  for (const degree of [1, 3]) {
    await app.load(regression(leastSquares(degree)));
    await addSlide(app, { Title: `Degree ${degree}`, Text: '$\\beta_0 + \\beta_1 x$', 'Speaker’s notes': `Count ${degree + 1} coefficients.` }, 'points');
  }
  await app.reload();
  await app.teach('Present');
  await page.getByRole('button', { name: 'Move earlier' }).last().click();
  await expect(dialog(page)).toContainText('1. Degree 3');
  const file = await saveWith(page, 'Save it as a file');
  await page.getByRole('button', { name: 'Remove' }).first().click();
  await expect(dialog(page)).not.toContainText('Degree 3');

  await page.getByLabel('Open a deck…').setInputFiles(file);
  await expect(bar(page).getByRole('heading')).toHaveText('Degree 3');
  await app.settle();
  // A clicker's arrows still turn the slide after the mouse has been used.
  await app.fit.plot().click([0.3, 0.2]);
  await app.shortcut('ArrowRight');
  expect(await app.scene()).toMatchObject({ data: { rows: WAVE }, model: { degree: 1 } });
  await expect(page.locator('.slide math')).toBeVisible();
  const [speaker] = await Promise.all([page.waitForEvent('popup'), app.click('Notes')]);
  await expect(speaker.getByText('Count 2 coefficients.')).toBeVisible();
  await speaker.keyboard.press('ArrowLeft');
  await expect(bar(page).getByRole('heading')).toHaveText('Degree 3');
  await expect(speaker.locator('aside')).toContainText('Next: Degree 1');
});

test('presenting one scene enlarges the type', async ({ app, page }) => {
  const size = () => app.fit.sentence.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
  const usual = await size();
  await app.teach('Present');
  await app.click('Present this scene');
  expect(await size()).toBeGreaterThan(1.2 * usual);
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await app.click('End');
  expect(await size()).toBe(usual);
});

test('? lists the shortcuts', async ({ app, page }) => {
  await app.shortcut('?');
  await expect(page.getByRole('dialog', { name: 'Shortcuts' })).toContainText('previous or next slide');
  await app.shortcut('Escape');
  await expect(dialog(page)).toBeHidden();
});

test('the arrows turn the slide after the mouse has used a checkbox or a menu', async ({ app, page }) => {
  await app.teach('Present');
  await app.click('Regularization');
  await app.shortcut('w');
  await app.press('residuals');
  const menu = app.control('shape').locator('select');
  await menu.focus();
  await menu.selectOption('cubic');
  await app.shortcut('ArrowRight');
  await expect(bar(page)).toContainText('2 / ');
  await expect(app.control('shape')).toHaveCount(0);
});

test('a lesson is shown as slides with a wide column, and a reload keeps the place', async ({ page, site }) => {
  const app = await App.open(page, `${site}#lesson=ridge`);
  await app.click('Present it');
  await app.shortcut('ArrowRight');
  await app.reload();
  await expect(bar(page)).toContainText('2 / ');
  const characters = await page.locator('.slide .prose').first().evaluate((own) => (2 * own.clientWidth) / parseFloat(getComputedStyle(own).fontSize));
  expect(characters).toBeGreaterThan(45);
});
