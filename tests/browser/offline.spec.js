import { createHash } from 'node:crypto';
import { appendFile, copyFile, cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { App } from './support/app.js';
import { EXERCISES, verdict } from './support/classroom.js';
import { expect, test as base } from './support/fixtures.js';
import { back } from './support/history.js';
import { regression, ridge, slow } from './support/scenes.js';
import { DIST, OTHER_PAGE, siteCopy } from './support/site.js';

const MARK = '/* older release */';

const test = base.extend({ copy: siteCopy });
test.use({ serviceWorkers: 'allow' });

async function visit(page, address) {
  const app = await App.open(page, address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return app;
}

async function expectDatasetsAndLessons(app) {
  const { page } = app;
  await app.click('Data');
  await app.click('The flow of the Nile');
  await expect.poll(() => app.rows()).toHaveLength(100);
  await app.click('Lessons');
  await page.getByRole('link', { name: '1. Least squares' }).click();
  await page.getByRole('link', { name: EXERCISES[1].title }).click();
  await page.getByLabel('Your answer').waitFor();
  await EXERCISES[1].solve(app);
  await expect(verdict(page)).toContainText('Right');
  expect(await page.evaluate(async () => (await document.fonts.load('1em "Fitscope Math"')).length)).toBe(1);
}

/** Marks the page, the glue and a file that is fetched late, as one consistent release. Returns their names. */
async function makeOlder(folder) {
  const glue = (await readdir(folder)).find((name) => /^fitscope-app-.*\.js$/.test(name));
  const names = ['index.html', glue, 'workbook.js'];
  const [worker, page] = ['offline.js', 'index.html'].map((name) => join(folder, name));
  let script = await readFile(worker, 'utf8');
  const release = /const RELEASE = '(\w+)'/.exec(script)[1];
  await writeFile(page, (await readFile(page, 'utf8')).replaceAll(release, 'older-release'));
  for (const name of names) {
    await appendFile(join(folder, name), name === 'index.html' ? `<!-- ${MARK} -->` : MARK);
    const digest = createHash('sha256').update(await readFile(join(folder, name))).digest('hex');
    script = script.replace(new RegExp(`("${name}": ")\\w+`), `$1${digest}`);
  }
  await writeFile(worker, script.replace(release, 'older-release'));
  return names;
}

/** Whether the running page is the older one, and then each of the other files as the page would get them. */
function ages(page, names) {
  return page.evaluate(
    async ([files, mark]) => [
      document.querySelector('link[rel=manifest]').dataset.release === 'older-release',
      ...(await Promise.all(files.map(async (file) => (await (await window.fitscopeHost.fetchAsset(file)).text()).includes(mark)))),
    ],
    [names.filter((name) => name !== 'index.html'), MARK],
  );
}

/** Looks for a new release now, and returns the state in which its installation ends. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing') await new Promise((done) => worker.addEventListener('statechange', done));
    return worker?.state ?? 'redundant';
  });
}

const notice = (page) => page.locator('#host-notice');
const storedCount = (page) =>
  page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length);
const forgetAll = (page) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const forget = (page, pattern) =>
  page.evaluate(async (own) => {
    const cache = await caches.open((await caches.keys())[0]);
    await Promise.all((await cache.keys()).filter(({ url }) => url.match(own)).map((request) => cache.delete(request)));
  }, pattern);

async function pressReload(page) {
  const loaded = page.waitForEvent('load');
  await notice(page).getByRole('button', { name: 'Reload' }).click();
  await loaded;
  await App.started(page);
}

test('after one visit, everything works with no network', async ({ page, context, copy }) => {
  await visit(page, copy.address);
  await page.close();
  await copy.stop();
  await context.setOffline(true);

  const app = await App.open(await context.newPage(), copy.address);
  await app.load(slow());
  expect((await app.report([[0.5]])).predictions[0]).toBeCloseTo(1, 1);
  await expectDatasetsAndLessons(app);
  const manifest = await app.page.evaluate(async () => (await fetch(document.querySelector('link[rel=manifest]').href)).json());
  const statuses = (icons) => Promise.all(icons.map(async ({ src }) => (await fetch(src)).status));
  expect(new Set(await app.page.evaluate(statuses, manifest.icons))).toEqual(new Set([200]));
});

test('a new release is taken whole, and only by the tab that asks for it', async ({ page, context, copy }) => {
  const names = await makeOlder(copy.folder);
  const app = await visit(page, copy.address);
  await app.load(regression(ridge(4, 0.5)));
  const own = await app.scene();
  const other = await visit(await context.newPage(), copy.address);

  // An upload that is only half done is not taken.
  for (const name of ['offline.js', 'index.html']) await copyFile(join(DIST, name), join(copy.folder, name));
  expect(await update(page)).toBe('redundant');
  const told = async () => String(await Promise.all([page, other.page].map((tab) => notice(tab).allInnerTexts())));
  await expect.poll(told).toContain('could not be fetched');
  expect(await ages(page, names)).toEqual([true, true, true]);

  await cp(DIST, copy.folder, { recursive: true });
  expect(await update(page)).toBe('installed');
  await expect(page.getByText('A new release of Fitscope is ready')).toHaveCount(1);
  await app.reload();
  expect(await ages(page, names)).toEqual([true, true, true]);

  await notice(other.page).getByRole('button', { name: 'Later' }).click();
  await pressReload(page);
  expect(await ages(page, names)).toEqual([false, false, false]);
  expect(await app.scene()).toEqual(own);

  await expect(notice(other.page)).toContainText('is ready');
  expect(await ages(other.page, names)).toEqual([true, true, true]);
  await expectDatasetsAndLessons(other);
  await pressReload(other.page);
  expect(await ages(other.page, names)).toEqual([false, false, false]);

  await other.page.close();
  await app.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.not.stringContaining('older')]);
});

test('a tab with no stored files refuses those of a newer release, and offers a reload', async ({ page, copy }) => {
  const names = await makeOlder(copy.folder);
  await visit(page, copy.address);
  await cp(DIST, copy.folder, { recursive: true });
  await forgetAll(page);
  await expect(page.evaluate(() => window.fitscopeHost.fetchAsset('workbook.js'))).rejects.toThrow('belongs to a new release');
  await pressReload(page);
  expect(await ages(page, names)).toEqual([false, false, false]);
});

test('a stored page whose module is gone gives way to the release on the host', async ({ page, copy }) => {
  const names = await makeOlder(copy.folder);
  const app = await visit(page, copy.address);
  // The host changes first, or the service worker could fetch the older files again.
  await cp(DIST, copy.folder, { recursive: true });
  await forget(page, 'fitscope-app');
  await app.reload();
  expect(await ages(page, names)).toEqual([false, false, false]);
  await expect.poll(async () => (await app.reload(), page.evaluate(() => caches.keys()))).toEqual([expect.not.stringContaining('older')]);
  await expect(notice(page)).toHaveCount(0);
});

test('files that the app does not need may be changed or missing', async ({ page, copy }) => {
  await appendFile(join(copy.folder, 'manifest.webmanifest'), '<p>Added by the host</p>');
  for (const name of ['icon-512.png', 'datasets/CREDITS.txt']) await rm(join(copy.folder, name));
  const app = await visit(page, copy.address);
  await copy.stop();
  await app.reload();
  await expectDatasetsAndLessons(app);
  await expect(notice(page)).toHaveCount(0);
});

for (const [name, spoil] of [['workbook.js', (file) => appendFile(file, ' ')], ['lessons.bin', rm], ['offline.js', rm]]) {
  test(`a wrong ${name} is told of once, and offline use begins when it is right`, async ({ page, copy, watchdog }) => {
    watchdog.allow('404');
    await spoil(join(copy.folder, name));
    const app = await App.open(page, copy.address);
    await expect(notice(page)).toContainText(`not ready for use without a network, because ${name}`);
    await notice(page).getByRole('button', { name: 'Close' }).click();
    await expect(notice(page)).toHaveCount(0);

    await app.reload();
    await page.evaluate(async () => {
      const worker = (await navigator.serviceWorker.register('offline.js').catch(() => {}))?.installing;
      while (worker?.state === 'installing') await new Promise((done) => worker.addEventListener('statechange', done));
    });
    await app.settle();
    await expect(notice(page)).toHaveCount(0);

    await cp(DIST, copy.folder, { recursive: true });
    await visit(page, copy.address);
  });
}

for (const [how, clear] of [['cleared', forgetAll], ['partly cleared', (page) => forget(page, 'lessons|nile')]]) {
  test(`a ${how} cache is filled again`, async ({ page, copy }) => {
    const app = await visit(page, copy.address);
    const whole = await storedCount(page);
    await clear(page);
    await app.reload();
    await expect.poll(() => storedCount(page)).toBe(whole);
    await copy.stop();
    await app.reload();
    await expectDatasetsAndLessons(app);
  });
}

test('Back restores a page that the service worker has answered', async ({ page, copy }) => {
  await (await visit(page, copy.address)).reload();
  await page.evaluate(() => addEventListener('pageshow', (event) => (window.isRestored = event.persisted)));
  await page.goto(copy.address + OTHER_PAGE);
  // The two pages share a heap, so this also collects the app's closures while it is away.
  await page.requestGC();
  await back(page);
  await expect.poll(() => page.evaluate(() => window.isRestored)).toBe(true);
});

test('the single file holds the datasets and the lessons', async ({ page }, testInfo) => {
  const file = testInfo.outputPath('fitscope.html');
  await copyFile(join(DIST, 'fitscope.html'), file);
  const app = await App.open(page, pathToFileURL(file).href);
  await expectDatasetsAndLessons(app);
  await app.reload();
  await expect(page.getByRole('link', { name: /, solved$/ })).toHaveCount(1);
});
