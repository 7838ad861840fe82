import { App } from './support/app.js';
import { drop, fragment, jsonFile, notice, ownLink } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { leastSquares, regression, ridge, WAVE, withTruth } from './support/scenes.js';
import { free, linkForStudents, prepare } from './support/prepare.js';

const task = (locked, scene = withTruth(ridge(7, 0.01))) => ({ ...scene, view: { brief: { title: 'Tame it', locked } } });
const button = (app, name) => app.root.getByRole('button', { name, exact: true });
const leave = (app) => button(app, 'Leave this task');

/** Opens a course page with the address in a frame. */
async function framed(page, site, address) {
  const body = `<!doctype html><link rel="icon" href="data:,"><iframe src="${address}" width="1300" height="720"></iframe>`;
  await page.route(`${site}course.html`, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${site}course.html`);
  const [, frame] = page.frames();
  return { frame, app: await App.started(frame), scene: () => frame.evaluate(() => window.fitscope.scene()) };
}

test('neither Undo nor a dropped file leads out of an embedded task', async ({ page, site }) => {
  const given = task(['degree', 'points']);
  const { app, frame, scene } = await framed(page, site, `${site}${fragment(given)}&embed`);
  await expect(button(app, 'Undo')).toBeDisabled();
  await expect(leave(app)).toHaveCount(0);

  await app.type('lambda', 2);
  await app.fit.plot().press('ControlOrMeta+z', 'ControlOrMeta+z');
  await expect.poll(scene).toMatchObject(given);
  await expect(button(app, 'Undo')).toBeDisabled();

  await drop(frame, jsonFile('free.json', regression(leastSquares(1))));
  await expect(notice(frame)).toContainText('No other scene can take the place of this task');
  expect(await scene()).toMatchObject(given);
  await expect(app.control('degree').getByRole('slider')).toBeDisabled();
});

test('a task that a course page loads into its frame cannot be undone either', async ({ page, site }) => {
  const { app, frame } = await framed(page, site, site);
  await frame.evaluate((scene) => window.fitscope.load(scene), task(['degree']));
  await expect(app.control('degree').getByRole('slider')).toBeDisabled();
  await expect(button(app, 'Undo')).toBeDisabled();
});

test('a locked degree and λ hold through menus, and a marker that would move them is refused', async ({ app, page }) => {
  await app.load(task(['degree', 'lambda']));
  await app.choose('family', 'formulas');
  await app.choose('family', 'powers');
  await expect(app.control('family').locator('select')).toHaveValue('powers');
  expect(await app.model()).toMatchObject(ridge(7, 0.01));

  await app.choose('model', 'kernel_ridge');
  expect(await app.model()).toMatchObject({ kind: 'kernel_ridge', lambda: 0.01 });
  await expect(app.control('lambda').getByRole('textbox')).toBeDisabled();
  await app.choose('model', 'local');
  await app.choose('model', 'linear');
  expect(await app.model()).toMatchObject(ridge(7, 0.01));

  const path = app.panel('path').plot();
  await path.drag([0.5, 0.5], [0.9, 0.5]);
  await path.press('ArrowRight');
  expect(await app.model()).toMatchObject(ridge(7, 0.01));
  await expect(notice(page)).toContainText('“Penalty λ” is fixed here');
  await app.fit.plot().click([0.3, 0.2]);
  await expect(notice(page)).toHaveCount(0);
});

test('typed formulas are no way around a locked degree', async ({ app, page }) => {
  await app.load(task(['degree']));
  await app.choose('family', 'formulas');
  await expect(page.getByText('“Degree” is fixed here')).toBeVisible();
  await expect(app.control('family').locator('select')).toHaveValue('powers');
  expect(await app.model()).toMatchObject(ridge(7, 0.01));
});

test('locked points hold against the mouse, the keys, Clear all and a dropped table', async ({ app, page }) => {
  await app.load(task(['points']));
  await expect(button(app, 'Clear all')).toBeDisabled();
  await expect(app.control('shape').locator('select')).toBeDisabled();
  await expect(button(app, 'Data')).toHaveCount(0);
  await app.fit.plot().click([0.3, 0.2]);
  await app.fit.plot().press('Enter', 'n', 'ArrowUp', 'Delete');
  expect(await app.rows()).toEqual(WAVE);

  const table = await app.enlarge('points');
  await expect(table.root.locator('tbody').locator('input:enabled, button:enabled')).toHaveCount(0);

  await drop(page, jsonFile('other.csv', 'x,y\n1,2\n2,5\n3,4\n'));
  await app.click('Use 3 rows');
  await expect(notice(page)).toContainText('The points are fixed in this task');
  // An open dialog covers the page, so a click shows that the notice is on top.
  await notice(page).getByRole('button', { name: 'Dismiss' }).click();
  expect(await app.rows()).toEqual(WAVE);
});

test('a free menu brings the controls of its other options, and New sample can be freed beside fixed points', async ({ app, page }) => {
  await prepare(app, 'Link');
  await free(app, 'reseed', 'model');
  await page.goto(await linkForStudents(app));
  await expect(leave(app)).toBeVisible();
  await expect(app.control('seed')).toHaveCount(0);

  const rows = await app.rows();
  await app.press('reseed');
  expect(await app.rows()).not.toEqual(rows);
  await app.choose('model', 'local');
  await app.type('h', 0.4);
  expect((await app.model()).h).toBe(0.4);
  await app.choose('model', 'kernel_ridge');
  await app.type('sigma', 0.7);
  expect((await app.model()).kernel.sigma).toBe(0.7);
  await expect(page.getByRole('alert').filter({ hasText: /./ })).toHaveCount(0);
});

test('“Leave this task” lifts all that a lesson’s link brought, for good', async ({ page, context, site }) => {
  const lesson = await App.open(page, `${site}#lesson=least-squares/middle-point`);
  await expect(button(lesson, 'Stay with the other six points')).toBeVisible();
  const app = await App.open(await context.newPage(), await ownLink(lesson));
  const { data, view } = await app.scene();
  expect(view).toMatchObject({ brief: { controls: [] }, restrictions: expect.arrayContaining(['frozen']) });
  await expect(app.control('degree')).toHaveCount(0);

  await app.click('Leave this task');
  await app.reload();
  await expect(leave(app)).toHaveCount(0);
  expect(JSON.stringify((await app.scene()).view ?? {})).not.toMatch(/brief|frozen|no-shortcuts|hide-numbers/);
  await app.type('degree', 2);
  await app.fit.plot().click([0.3, 0.1]);
  expect(await app.rows()).toHaveLength(data.rows.length + 1);
  expect(await app.fit.reading('Degrees of freedom')).toBe(3);
  expect(await app.offered()).toContain('compare');
});

test('after “Leave this task”, Undo takes back edits and does not bring the locks back', async ({ page, site }) => {
  const app = await App.open(page, site + fragment(task(['degree'])));
  await app.type('lambda', 2);
  await app.click('Leave this task');
  await app.type('degree', 3);
  await app.undo();
  await app.undo();
  expect(await app.model()).toMatchObject(ridge(7, 0.01));
  await expect(app.control('degree').getByRole('slider')).toBeEnabled();
});
