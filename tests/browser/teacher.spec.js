import { App } from './support/app.js';
import { dialog, stored } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { leastSquares, regression, ridge, WAVE, withTruth } from './support/scenes.js';

const SCENE = withTruth(ridge(7, 0.01));

async function openTeachersLink(app) {
  await app.load(SCENE);
  await app.teach('A teacher’s link');
  return dialog(app.page);
}

test('a teacher’s link hides and locks what was chosen', async ({ app, page, context }) => {
  const form = await openTeachersLink(app);
  await form.getByLabel('Title', { exact: true }).fill('Tame it');
  await form.getByLabel('Task', { exact: true }).fill('Change only λ.');
  const ticked = form.getByRole('checkbox', { checked: true });
  await ticked.last().click();
  await ticked.last().click();
  await expect(ticked).toHaveCount(1);
  await form.getByRole('combobox', { name: 'The points' }).selectOption('Sees only');
  await form.getByRole('combobox', { name: /^Degree/ }).selectOption('Sees only');
  await form.getByRole('combobox', { name: 'Penalty', exact: true }).selectOption('Hidden');

  const student = await App.open(await context.newPage(), await page.getByLabel('Link for students').inputValue());
  await expect(student.root.locator('.brief')).toContainText(/Tame it.*Change only λ/);
  await expect(student.root.locator('[data-panel]')).toHaveCount(2);
  await expect(student.control('views')).toHaveCount(0);
  await expect(student.control('penalty')).toHaveCount(0);
  await expect(student.control('degree').getByRole('slider')).toBeDisabled();
  await student.fit.plot().click([0.3, 0.2]);
  await student.type('lambda', 2);
  await student.reload();
  expect(await student.scene()).toMatchObject({ data: { rows: WAVE }, model: { lambda: 2, degree: 7 } });
  await expect(student.control('degree').getByRole('slider')).toBeDisabled();
});

test('the snippet works at 480 px, without chrome, and leaves saved work alone', async ({ app, page, site }) => {
  await openTeachersLink(app);
  const snippet = await page.getByLabel('To embed in a page').inputValue();
  await app.load(regression(leastSquares(1), [[0, 1], [1, 3]]));
  const body = `<!doctype html><link rel="icon" href="data:,"><div style="width: 480px">${snippet}</div>`;
  await page.route(`${site}course.html`, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${site}course.html`);
  const before = await stored(page);
  expect(JSON.stringify(before)).toContain('2 points');

  const frame = page.frames()[1];
  const embedded = await App.started(frame);
  const rows = () => frame.evaluate(() => window.fitscope.scene().data.rows);
  expect(await rows()).toEqual(WAVE);
  await expect(embedded.root.getByRole('button', { name: /^(Share|Lessons|Teach|Menu|New here\?)$/ })).toHaveCount(0);
  expect(await frame.evaluate(() => [innerWidth, document.documentElement.scrollWidth])).toEqual([480, 480]);
  await embedded.fit.plot().click([0.3, 0.2]);
  await expect.poll(rows).toHaveLength(WAVE.length + 1);
  await page.reload();
  expect(await stored(page)).toEqual(before);
});

test('the example page drives its frame through the page API', async ({ page, site }) => {
  await page.goto(`${site}examples/frame.html`);
  const check = page.getByRole('button', { name: 'Check' });
  await check.click();
  await expect(page.locator('output')).toContainText('Not yet');
  const embedded = await App.started(page.frames()[1]);
  await embedded.type('degree', 3);
  await embedded.type('lambda', 0.001);
  await check.click();
  await expect(page.locator('output')).toContainText('Right');
});
