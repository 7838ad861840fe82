import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFile, readdir, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { App } from './support/app.js';
import { EXERCISES, verdict } from './support/classroom.js';
import { expect, test as base } from './support/fixtures.js';
import { slow } from './support/scenes.js';
import { DIST, siteCopy } from './support/site.js';
import { workbook } from './support/workbook.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const [, POLICY] = /^Content-Security-Policy: (.*)$/m.exec(await readFile(join(ROOT, 'docs/hosting.md'), 'utf8'));
const LOGIN = '\n<!DOCTYPE html><title>Campus Wi-Fi</title><p>Log in to go on.</p>';
const [MODULE, GLUE] = [/^fitscope-app-.*\.wasm$/, /^fitscope-app-.*\.js$/];

const test = base.extend({ copy: siteCopy });
const notice = (page) => page.locator('#host-notice');
const sha256 = (content, encoding) => createHash('sha256').update(content).digest(encoding);

test.describe('a file that arrives wrong', () => {
  const logIn = (file) => writeFile(file, LOGIN);
  const faults = [
    ['a login page for the module', MODULE, logIn, 'A web page arrived in place of fitscope-app'],
    ['a login page for the script', GLUE, logIn, 'A web page arrived in place of fitscope-app'],
    ['other text for the module', MODULE, (file) => writeFile(file, 'Blocked'), 'is not a WebAssembly file'],
    ['a part of the module', MODULE, (file) => truncate(file, 500_000), 'cut short'],
    ['a part of the script', GLUE, (file) => truncate(file, 5000), 'cut short'],
    ['no module', MODULE, rm, 'could not be fetched (404)'],
  ];
  for (const [title, pattern, spoil, cause] of faults) {
    test(`is named, and can be tried again: ${title}`, async ({ page, copy, watchdog }) => {
      watchdog.allow(/^Page error: (?!.*Error: )|SyntaxError|404/);
      // Hosts let browsers keep files with a hash in their name, and a wrong one is kept as well.
      copy.headers['cache-control'] = 'max-age=86400';
      const name = (await readdir(copy.folder)).find((own) => pattern.test(own));
      await spoil(join(copy.folder, name));
      await page.goto(copy.address);
      await expect(notice(page)).toContainText(cause);
      await copyFile(join(DIST, name), join(copy.folder, name));
      await page.getByRole('button', { name: 'Try again' }).click();
      await App.started(page);
    });
  }

  test('is named when it is fetched late, and is fetched anew next time', async ({ page, copy }) => {
    copy.headers['cache-control'] = 'max-age=86400';
    const app = await App.open(page, copy.address);
    const reader = () => window.fitscopeHost.startModule('workbook').then((worker) => worker.terminate());
    const asset = (name) => window.fitscopeHost.fetchAsset(name).then(() => {});
    for (const [name, use] of [['datasets/nile.csv', asset], ['workbook_bg.wasm', reader], ['workbook.js', asset]]) {
      await logIn(join(copy.folder, name));
      await expect(page.evaluate(use, name)).rejects.toThrow(`A web page arrived in place of ${name.split('/').pop()}`);
      await copyFile(join(DIST, name), join(copy.folder, name));
      await page.evaluate(use, name);
    }
    await logIn(join(copy.folder, 'lessons.bin'));
    await app.click('Lessons');
    await expect(page.getByText('A web page arrived in place of lessons.bin')).toBeVisible();
  });
});

test.describe('a Content-Security-Policy', () => {
  test.use({ serviceWorkers: 'allow' });

  /** Whatever a policy blocks is a console error, which fails the test. */
  async function useMainPaths(app) {
    const { page } = app;
    await app.load(slow());
    expect((await app.report([[0.5]])).predictions[0]).toBeCloseTo(1, 1);
    expect(page.workers()).not.toHaveLength(0);

    await app.click('Data');
    const buffer = Buffer.from(workbook({ Sheet: [['x', 'y'], [1, 2], [2, 5], [3, 4]] }));
    await page.getByRole('dialog').getByLabel('Open a file…').setInputFiles({ name: 'a.xlsx', mimeType: 'application/octet-stream', buffer });
    await app.click('Use 3 rows');
    await expect.poll(() => app.rows()).toEqual([[1, 2], [2, 5], [3, 4]]);

    await app.click('Export');
    for (const name of ['PNG', 'SVG']) {
      const saving = page.waitForEvent('download');
      await page.getByRole('dialog').getByRole('button', { name }).last().click();
      expect(await (await saving).failure()).toBeNull();
    }
    await app.click('Close');

    await app.click('Lessons');
    await page.getByRole('link', { name: '1. Least squares' }).click();
    await page.getByRole('link', { name: EXERCISES[1].title }).click();
    await page.getByLabel('Your answer').waitFor();
    await EXERCISES[1].solve(app);
    await expect(verdict(page)).toContainText('Right');
    expect(await page.evaluate(async () => (await document.fonts.load('1em "Fitscope Math"')).length)).toBe(1);
  }

  test('as documented lets everything work, and holds offline too', async ({ page, context, copy }) => {
    copy.headers['content-security-policy'] = POLICY;
    await useMainPaths(await App.open(page, copy.address));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await context.newCDPSession(page);
    expect((await session.send('Page.getAppManifest')).data).toContain('Fitscope');

    await copy.stop();
    expect((await page.goto(copy.address)).headers()['content-security-policy']).toBe(POLICY);
    await useMainPaths(await App.started(page));
  });

  test('may name the inline scripts by their hashes', async ({ page, copy }) => {
    const scripts = (await readFile(join(DIST, 'index.html'), 'utf8')).matchAll(/<script id="host">(.*?)<\/script>/gs);
    const hashes = [...scripts].map(([, script]) => `'sha256-${sha256(script, 'base64')}'`).join(' ');
    copy.headers['content-security-policy'] = POLICY.replace(/(script-src[^;]*)'unsafe-inline'/, `$1${hashes}`);
    expect(copy.headers['content-security-policy']).toContain('sha256-');
    await useMainPaths(await App.open(page, copy.address));
  });

  test('that forbids WebAssembly is named', async ({ page, copy, watchdog }) => {
    watchdog.allow(/Content.Security.Policy/);
    copy.headers['content-security-policy'] = POLICY.replace("'wasm-unsafe-eval'", '');
    await page.goto(copy.address);
    await expect(notice(page)).toContainText('Content-Security-Policy forbids WebAssembly');
  });
});

test.describe('a frame', () => {
  const OWN = 'allow-scripts allow-same-origin';
  const frames = [
    ['the same origin', null, []],
    ['the same origin', OWN, ['downloads']],
    ['the same origin', `${OWN} allow-downloads`, []],
    ['the same origin', 'allow-scripts', ['storage']],
    ['another origin', null, []],
    ['another origin', OWN, []],
  ];
  for (const [origin, sandbox, expected] of frames) {
    const attribute = sandbox ? `sandbox="${sandbox}"` : 'no-sandbox';
    const source = (site, copy) => (origin === 'another origin' ? site : copy.address);

    test(`from ${origin} with ${attribute} knows what is forbidden`, async ({ page, site, copy, watchdog }) => {
      // Playwright's block on service workers reads a property that a sandbox forbids.
      watchdog.allow('serviceWorker');
      copy.headers['access-control-allow-origin'] = '*';
      const frame = `<iframe src="${source(site, copy)}" ${attribute} width="1200" height="700"></iframe>`;
      await writeFile(join(copy.folder, 'course.html'), `<link rel="icon" href="data:,">${frame}`);
      await page.goto(`${copy.address}course.html`);
      const [, inner] = page.frames();
      await App.started(inner);
      const facts = await inner.evaluate(async () => {
        const host = window.fitscopeHost;
        await host.persistStorage();
        return [host.isFramed(), host.forbidden()];
      });
      expect(facts).toEqual([true, expected]);
    });
  }

  test('is not what a page with &embed is in', async ({ page, site }) => {
    await App.open(page, `${site}#lesson=ridge/shift&embed`);
    const facts = await page.evaluate(() => ['isEmbedded', 'isFramed', 'forbidden'].map((name) => window.fitscopeHost[name]()));
    expect(facts).toEqual([true, false, []]);
  });
});

test.describe('on Windows', () => {
  test('a checkout has the same bytes', () => {
    for (const path of ['scripts/build', 'assets/datasets/nile.csv', 'assets/fonts/math.woff2', 'tests/fixtures/v1/scene.json']) {
      const read = (form) => execFileSync('git', ['-c', 'core.autocrlf=true', 'cat-file', form, `HEAD:${path}`], { cwd: ROOT });
      expect(read('--filters').equals(read('blob')), path).toBe(true);
    }
  });
});
