import { createHash } from 'node:crypto';
import { appendFile, copyFile, cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { App } from './support/app.js';
import { EXERCISES, verdict } from './support/classroom.js';
import { expect, test as base } from './support/fixtures.js';
import { regression, ridge, slow } from './support/scenes.js';
import { DIST, serve } from './support/site.js';

const MARK = '/* older release */';

const test = base.extend({
  /** A copy of the site on a server of its own, which a test may change or stop. */
  copy: async ({ watchdog }, use, testInfo) => {
    const folder = testInfo.outputPath('site');
    await cp(DIST, folder, { recursive: true });
    const { address, close } = await serve(folder);
    watchdog.allow(`Request to ${address}`);
    let closing;
    const stop = () => (closing ??= close());
    await use({ folder, address, stop });
    await stop();
  },
});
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
  await writeFile(page, (await readFile(page, 'utf8')).replace(release, 'older-release'));
  for (const name of names) {
    await appendFile(join(folder, name), name === 'index.html' ? `<!-- ${MARK} -->` : MARK);
    const digest = createHash('sha256').update(await readFile(join(folder, name))).digest('hex');
    script = script.replace(new RegExp(`('${name}': ')\\w+`), `$1${digest}`);
  }
  await writeFile(worker, script.replace(release, 'older-release'));
  return names;
}

/** Whether the running page is the older one, and then each of the files as the page would get them. */
function ages(page, names) {
  return page.evaluate(
    async ([files, mark]) => [
      document.querySelector('link[rel=manifest]').dataset.release === 'older-release',
      ...(await Promise.all(files.map(async (file) => (await (await fetch(file)).text()).includes(mark)))),
    ],
    [names, MARK],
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

test('a new release replaces an older one all at once, in every tab', async ({ page, context, copy }) => {
  const names = await makeOlder(copy.folder);
  const app = await visit(page, copy.address);
  await app.load(regression(ridge(4, 0.5)));
  const own = await app.scene();
  const other = await visit(await context.newPage(), copy.address);

  // An upload that is only half done is not taken.
  for (const name of ['offline.js', 'index.html']) await copyFile(join(DIST, name), join(copy.folder, name));
  expect(await update(page)).toBe('redundant');
  expect(await ages(page, names)).toEqual([true, true, true, true]);

  await cp(DIST, copy.folder, { recursive: true });
  expect(await update(page)).toBe('installed');
  await expect(page.getByText('A new release')).toHaveCount(1);
  await app.reload();
  expect(await ages(page, names)).toEqual([true, true, true, true]);

  const reloads = [page, other.page].map((tab) => tab.waitForEvent('load'));
  await page.getByRole('button', { name: 'Reload' }).click();
  await Promise.all(reloads);
  for (const tab of [page, other.page]) {
    await App.started(tab);
    expect(await ages(tab, names)).toEqual([false, false, false, false]);
  }
  expect(await app.scene()).toEqual(own);
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.not.stringContaining('older')]);
});

test('the single file holds the datasets and the lessons', async ({ page }, testInfo) => {
  const file = testInfo.outputPath('fitscope.html');
  await copyFile(join(DIST, 'fitscope.html'), file);
  const app = await App.open(page, pathToFileURL(file).href);
  await expectDatasetsAndLessons(app);
  await app.reload();
  await expect(page.getByRole('link', { name: /, solved$/ })).toHaveCount(1);
});
