// The parts of the module that arrive after the opening screen.
import { copyFile, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { App } from './support/app.js';
import { dialog, drop, fragment } from './support/classroom.js';
import { expect, test as base } from './support/fixtures.js';
import { EACH_MODEL, regression, ridge } from './support/scenes.js';
import { delay, DIST, siteCopy } from './support/site.js';

const test = base.extend({ copy: siteCopy });
const PARTS = '**/part-*.wasm';
const TABLE = { name: 'heights.csv', mimeType: 'text/csv', buffer: Buffer.from('age,height\n1,70\n2,85\n3,95\n') };

test('the opening screen is whole and live without any of them', async ({ page, site }) => {
  await delay(page, PARTS);
  const app = await App.open(page, site);
  await expect(page.locator('[data-panel] canvas')).toHaveCount(4);
  const before = await app.rows();
  await app.fit.plot().click([0.7, 0.2]);
  expect(await app.rows()).toHaveLength(before.length + 1);
  await page.keyboard.press('Control+z');
  await expect.poll(() => app.rows()).toEqual(before);
});

test('every method is fitted without them, and its views wait for theirs', async ({ page, site }) => {
  const release = await delay(page, PARTS);
  const app = await App.open(page, site);
  for (const scene of Object.values(EACH_MODEL)) {
    await page.evaluate((own) => window.fitscope.load(own), { ...scene, view: { enlarged: 'error' } });
    await expect(app.fit.root).toHaveAttribute('aria-busy', 'false');
    await expect(app.fit.root.locator('dd').first()).toHaveText(/\d/);
    await expect(app.panel('error').root).toHaveAttribute('aria-busy', 'true');
  }
  release();
  await expect(app.panel('error').root).toHaveAttribute('aria-busy', 'false');
  await expect(app.panel('error').root.locator('canvas')).toBeVisible();
});

test('a dialog, a dropped file and a call of the page API wait for the tools', async ({ page, site }) => {
  const release = await delay(page, PARTS);
  const app = await App.open(page, site);
  const read = page.evaluate(() => window.fitscope.readTable(new File(['x,y\n1,2\n3,5\n'], 'small.csv')));
  await page.getByRole('button', { name: 'Data', exact: true }).click();
  await expect(dialog(page)).toContainText('Loading…');
  await drop(page, TABLE);
  release();
  expect((await read).columns.map(({ values }) => values)).toEqual([[1, 3], [2, 5]]);
  await expect(dialog(page)).toContainText('height');
  await app.settle();
});

test('a link to a lesson needs neither the tools nor the other views', async ({ page, site }) => {
  await page.route(PARTS, async (route) => {
    const { course } = JSON.parse(await page.locator('#glue').getAttribute('data-parts'));
    if (course.some((name) => route.request().url().endsWith(name))) await route.continue();
  });
  await page.goto(`${site}#lesson=ridge/tame-kappa`);
  await expect(page.getByRole('heading', { name: 'Lower κ' })).toBeVisible();
  await expect(page.locator('[data-control=lambda] [type=range]')).toBeEnabled();
});

test('one that cannot be fetched is named, the work stays, and it can be tried again', async ({ page, site, watchdog }) => {
  watchdog.allow(/ERR_FAILED/);
  await page.route(PARTS, (route) => route.abort());
  const scene = regression(ridge(3, 0.5));
  const app = await App.open(page, site + fragment(scene));
  await expect(page.getByText(/A part of Fitscope could not be loaded\. part-\w+\.wasm could not be fetched/)).toBeVisible();
  await page.getByRole('button', { name: 'Teach' }).click();
  await expect(dialog(page).getByRole('button', { name: 'Try again' })).toBeVisible();
  await page.unroute(PARTS);
  await dialog(page).getByRole('button', { name: 'Try again' }).click();
  await expect(dialog(page)).toContainText('Prepare this scene');
  expect(await app.rows()).toEqual(scene.data.rows);
});

test('when a dialog fetches what had failed, the notice goes and a waiting view is drawn', async ({ page, site, watchdog }) => {
  watchdog.allow(/ERR_FAILED/);
  await page.route(PARTS, (route) => route.abort());
  await page.goto(site + fragment({ ...regression(ridge(3, 0.5)), view: { enlarged: 'error' } }));
  const notice = page.getByText('A part of Fitscope could not be loaded.');
  await expect(notice).toBeVisible();
  await page.unroute(PARTS);
  await page.getByRole('button', { name: 'Teach' }).click();
  await expect(dialog(page)).toContainText('Prepare this scene');
  await expect(notice).toHaveCount(0);
  await expect(page.locator('[data-panel=error]')).toHaveAttribute('aria-busy', 'false');
});

test('a new release between two of them offers Reload', async ({ page, copy, watchdog }) => {
  watchdog.allow(/404/);
  const release = await delay(page, PARTS);
  await App.open(page, copy.address);
  const index = join(copy.folder, 'index.html');
  await writeFile(index, (await readFile(index, 'utf8')).replace(/data-release="\w+"/, 'data-release="newer"'));
  await Promise.all((await readdir(copy.folder)).filter((name) => name.startsWith('part-')).map((name) => rm(join(copy.folder, name))));
  release();
  await expect(page.locator('#host-notice').getByRole('button', { name: 'Reload' })).toBeVisible();
});

test('a login page in the place of one is not taken from the cache again', async ({ page, copy }) => {
  copy.headers['cache-control'] = 'max-age=86400';
  const parts = (await readdir(copy.folder)).filter((name) => name.startsWith('part-'));
  await Promise.all(parts.map((name) => writeFile(join(copy.folder, name), '<!doctype html><p>Log in')));
  await App.open(page, copy.address);
  await expect(page.getByText('A web page arrived in place of part-')).toBeVisible();
  await Promise.all(parts.map((name) => copyFile(join(DIST, name), join(copy.folder, name))));
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByRole('button', { name: 'Teach' }).click();
  await expect(dialog(page)).toContainText('Prepare this scene');
});
