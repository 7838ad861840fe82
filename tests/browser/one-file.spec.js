import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { App } from './support/app.js';
import { beginHomework, dialog, EXERCISES, ownLink, saveWith, unfold, verdict } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { LESSON, writeLesson } from './support/own-lesson.js';
import { leastSquares, regression, ridge } from './support/scenes.js';
import { DIST } from './support/site.js';
import { addSlide, prepare } from './support/prepare.js';

const [, , PREDICT] = EXERCISES;

/** Saves the page, and opens it from disk with no network and nothing stored. */
async function saveAndOpen({ page }, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 60_000 }),
    page.getByRole('button', { name: 'Save as one HTML file' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe(name);
  const path = test.info().outputPath(name);
  await download.saveAs(path);
  await page.evaluate(() => localStorage.clear());
  await page.context().setOffline(true);
  await App.open(page, pathToFileURL(path).href);
}

test('a scene opens from disk, keeps changes over a reload, and links to the site that it came from', async ({ app, site }) => {
  await app.load(regression(ridge(4, 0.5), undefined, { about: { text: '</script><!-- is only text' } }));
  const { data, model, about } = await app.scene();
  await app.click('Share');
  await saveAndOpen(app, 'fitscope-scene.html');
  expect(await app.scene()).toMatchObject({ data, model, about });
  expect((await ownLink(app)).split('#')[0]).toBe(site);
  await app.type('degree', 2);
  await app.reload();
  expect(await app.model()).toEqual({ ...model, degree: 2 });
});

test('a lesson opens from disk, and is solved', async ({ app, page }) => {
  await writeLesson(app, LESSON);
  await page.getByText('Save or share this lesson').click();
  await saveAndOpen(app, 'dose-and-effect.html');
  await expect(page.locator('[data-step]')).toContainText('Bend it');
  await app.type('degree', 2);
  await expect(verdict(page)).toContainText('Right.');
  await app.reload();
  await expect(page.locator('.study')).toContainText('1 of 1 solved');
});

test('a deck opens from disk at its first slide', async ({ app, page }) => {
  for (const degree of [1, 3]) {
    await app.load(regression(leastSquares(degree)));
    await addSlide(app, { Title: `Degree ${degree}` });
  }
  await app.teach('Present');
  await saveAndOpen(app, 'fitscope-deck.html');
  await expect(page.locator('.slide-bar')).toContainText('1 / 2');
  expect((await app.model()).degree).toBe(1);
  await app.shortcut('ArrowRight');
  await expect(page.locator('.slide-bar')).toContainText('Degree 3');
  expect((await app.model()).degree).toBe(3);
});

test('an assignment opens from disk, and gives a file to hand in', async ({ app, page }) => {
  await app.teach('Homework');
  await dialog(page).getByLabel('Title', { exact: true }).fill('Week 3');
  await unfold(page, '1. Least squares');
  await dialog(page).getByLabel(PREDICT.title).check();
  await saveAndOpen(app, 'week-3.html');
  await beginHomework(app, 'Student A');
  await PREDICT.solve(app);
  await expect(verdict(page)).toContainText('Right.');
  expect(JSON.parse((await saveWith(page, 'Save the file to hand in')).buffer)).toMatchObject({
    assignment: { title: 'Week 3', items: [{ exercise: PREDICT.id }] },
    student: 'Student A',
    answers: [{ choice: 0 }],
  });
});

test('the single file asks once for the site’s address, and passes it on to a page that it saves', async ({ page, site }) => {
  const app = await App.open(page, pathToFileURL(join(DIST, 'fitscope.html')).href);
  const [address, link] = [page.getByLabel('The site’s address'), page.getByLabel('Link to this scene')];
  await app.load(regression(ridge(4, 0.5)));
  await app.click('Share');
  await expect(link).toBeHidden();
  await address.first().fill('my site');
  await address.first().press('Enter');
  await expect(dialog(page)).toContainText('Type the whole address');
  await address.first().fill(`${site}#lessons`);
  await address.first().press('Enter');
  expect((await link.inputValue()).split('#scene=')[0]).toBe(site);

  await app.reload();
  await prepare(app, 'Link');
  expect((await page.getByLabel('Link for students').inputValue()).split('#scene=')[0]).toBe(site);
  await expect(address).toHaveCount(0);
  await saveAndOpen(app, 'fitscope-page.html');
  const made = await ownLink(app);
  await page.context().setOffline(false);
  await App.open(page, made);
  expect([page.url(), await app.model()]).toMatchObject([site, { degree: 4, lambda: 0.5 }]);
});
