import { App } from './support/app.js';
import { stored } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { leastSquares, regression, ridge, WAVE, withTruth } from './support/scenes.js';
import { fix, form, free, linkForStudents, prepare, write } from './support/prepare.js';

const SCENE = withTruth(ridge(7, 0.01));

test('a link hides and locks all but what was picked, and can be edited again', async ({ app, page, context }) => {
  await app.load(SCENE);
  await prepare(app, 'Link');
  await write(app, { Title: 'Tame it', Text: 'Change only $\\lambda$.' });
  for (const name of ['conditioning', 'bias-variance']) await app.panel(name).click('Close this view');
  await free(app, 'lambda');
  await fix(app, 'degree');
  // What is tried in the preview is not where students start.
  await app.type('lambda', 5);
  const link = await linkForStudents(app);
  await write(app, { Title: 'Another' });
  await form(page).getByText('Edit a link or a figure').click();
  await write(app, { 'Paste it here': link });
  await app.click('Open');
  expect(await linkForStudents(app)).toBe(link);

  const student = await App.open(await context.newPage(), link);
  expect(await student.model()).toMatchObject({ lambda: 0.01 });
  await expect(student.root.locator('.brief math')).toHaveText('λ');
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
  await app.load(SCENE);
  await prepare(app, 'Link');
  await free(app, 'points');
  const snippet = await page.getByLabel('To embed in a page').inputValue();
  await app.click('Back to the workbench');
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
