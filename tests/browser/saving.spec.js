import { App } from './support/app.js';
import { dialog, drop, fragment, jsonFile, notice, ownLink, saveWith, stored, unfold } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { leastSquares, regression, ridge, WAVE, withTruth } from './support/scenes.js';
import { fillStorage } from './support/storage.js';
import { grid } from './support/textbook.js';

const OWN = withTruth(ridge(5, 0.25));
const OTHER = regression(leastSquares(1), [[0, 1], [1, 3], [2, 4]]);
const SPOT = [0.3, 0.2];

const expectRows = (app, rows) => expect.poll(() => app.rows()).toEqual(rows);
const isSaved = (page, text) => async () => JSON.stringify(await stored(page)).includes(text);

test('a link carries the whole scene, with a QR code', async ({ app, page, context }) => {
  await app.load({ ...OWN, pins: [leastSquares(2)] });
  await app.click('Share');
  const link = await page.getByLabel('Link to this scene').inputValue();
  await dialog(page).getByText('QR code').first().click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const sent = await app.scene();
  await app.click('Close');
  await app.load(OTHER);

  const other = await App.open(await context.newPage(), link);
  expect(await other.scene()).toEqual(sent);
});

test('an edit survives a reload straight after it, also in a scene from a link', async ({ page, site }) => {
  const app = await App.open(page, site + fragment(OWN));
  await app.fit.plot().click(SPOT);
  const rows = await app.rows();
  expect(rows).toHaveLength(WAVE.length + 1);
  await app.control('degree').getByRole('textbox').evaluate((box) => {
    box.value = '3';
    box.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await app.reload();
  expect(await app.scene()).toMatchObject({ data: { rows }, model: { degree: 3 } });
});

test('20,000 rows survive a reload, even straight after an edit', async ({ app, page }) => {
  const rows = grid(-1, 1, 20_000).map((x) => [Math.sin(1e3 * x), Math.cos(7e3 * x)]);
  await app.load(regression(leastSquares(1), rows, { view: { frame: { x: [-1, 1], y: [-1, 9] } } }));
  const before = JSON.stringify(await app.scene());
  await expect.poll(isSaved(page, 'rows-')).toBe(true);
  await app.reload();
  expect(JSON.stringify(await app.scene()) === before).toBe(true);

  const { x, y, width, height } = await app.fit.plot().canvas.boundingBox();
  await page.evaluate(() => addEventListener('click', () => location.reload()));
  await Promise.all([page.waitForEvent('load'), page.mouse.click(x + SPOT[0] * width, y + SPOT[1] * height)]);
  await App.started(page);
  expect(await page.evaluate(() => window.fitscope.scene().data.rows.length)).toBe(20_001);
});

test('a link leaves earlier work to be undone to, or opened from Share', async ({ app, page, site }) => {
  await app.load(OWN);
  await page.goto('about:blank');
  await App.open(page, site + fragment(OTHER));
  expect(await app.rows()).toEqual(OTHER.data.rows);
  await app.undo();
  expect(await app.rows()).toEqual(WAVE);
  await app.click('Redo');

  await app.reload();
  expect(await app.rows()).toEqual(OTHER.data.rows);
  await app.click('Share');
  await unfold(page, 'Earlier work');
  await dialog(page).locator('.row', { hasText: '12 points' }).getByRole('button', { name: 'Open' }).click();
  await expectRows(app, WAVE);
});

test('Back and Forward go between own work, a link and a lesson', async ({ app, page, site }) => {
  await app.load(OWN);
  await page.goto(site + fragment(OTHER));
  await expectRows(app, OTHER.data.rows);
  await app.settle();
  await app.fit.plot().click(SPOT);
  const edited = await app.rows();
  expect(edited).toHaveLength(4);
  await app.click('Lessons');
  await expect(page.getByRole('heading', { name: 'Lessons' })).toBeVisible();

  await app.click('Glossary');
  await page.goBack();
  await expectRows(app, edited);
  await expect(dialog(page)).toBeHidden();
  await page.goBack();
  await expectRows(app, WAVE);
  await page.goForward();
  await expectRows(app, edited);
  await page.goForward();
  await expect(page.getByRole('heading', { name: 'Lessons' })).toBeVisible();
});

test('two tabs keep their own work', async ({ app, page, context, site }) => {
  await app.load(OWN);
  await expect.poll(isSaved(page, '12 points')).toBe(true);
  const second = await App.open(await context.newPage(), site);
  expect(await second.rows()).toEqual(WAVE);
  await second.load(OTHER);
  await second.reload();
  await app.reload();
  expect(await app.rows()).toEqual(WAVE);
  expect(await second.rows()).toEqual(OTHER.data.rows);
});

test('a link that cannot be opened names the cause, and changes nothing', async ({ app, page, site }) => {
  await app.load(OWN);
  const good = fragment(OTHER);
  for (const [bad, cause] of [
    [good.slice(0, -12), 'cut short'],
    [good.replace('=1.', '=2.'), 'version 2'],
    [fragment({ ...OTHER, version: 3 }), 'version 3'],
    [fragment({ ...OTHER, model: { kind: 'forest' } }), 'model.kind'],
    ['#unheard-of=1', 'newer release'],
  ]) {
    await page.goto(site + bad);
    await expect(notice(page)).toContainText(cause);
    expect(await app.rows()).toEqual(WAVE);
    await app.click('Dismiss');
  }
});

test('a file that cannot be opened names the cause, and changes nothing', async ({ app, page }) => {
  await app.load(OWN);
  for (const [content, cause] of [
    [JSON.stringify(OTHER).slice(0, -9), 'damaged'],
    [{ ...OTHER, version: 99 }, 'version 99'],
    [{ version: 2, kind: 'progress', exercises: [] }, 'version 2'],
  ]) {
    await drop(page, jsonFile('notes.json', content));
    await expect(notice(page)).toContainText(new RegExp(`notes.json.*${cause}`));
    expect(await app.rows()).toEqual(WAVE);
    await app.click('Dismiss');
  }
});

test('text from a link stays text', async ({ page, site }) => {
  const markup = '<img src="data:," class="planted"> & <b class="planted">bold</b>';
  const scene = { ...OTHER, about: { text: markup }, view: { brief: { title: markup, task: markup } } };
  const app = await App.open(page, site + fragment(scene));
  await expect(page.getByText(markup)).toHaveCount(3);
  await expect(page.locator('.planted')).toHaveCount(0);

  const items = [{ scene: OTHER, task: markup, goal: 'degree == 2' }];
  await page.goto(site + fragment({ version: 1, kind: 'assignment', title: markup, items }, 'homework'));
  await page.getByLabel('Your name').fill(markup);
  await app.click('Start');
  await expect(page.locator('.study').getByText(markup)).toHaveCount(3);
  await expect(page.locator('.planted')).toHaveCount(0);
});

test('a scene saves to a file and opens from it', async ({ app, page }) => {
  await app.load(OWN);
  const scene = await app.scene();
  await app.click('Share');
  const file = await saveWith(page, 'Save as a file');
  await app.load(OTHER);
  await page.getByLabel('Open a file…').setInputFiles(file);
  await expect(dialog(page)).toBeHidden();
  expect(await app.scene()).toEqual(scene);
});

test('with storage blocked, the app says so and works on', async ({ page, site }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    ['localStorage', 'sessionStorage', 'indexedDB'].forEach((name) => Object.defineProperty(window, name, { get }));
  });
  const app = await App.open(page, site);
  await app.load(OWN);
  await expect(notice(page)).toContainText('blocks storage');
  expect(await ownLink(app)).toContain('#scene=1.');
  await page.goto(site + fragment(OTHER));
  await expectRows(app, OTHER.data.rows);
  await page.goBack();
  await expectRows(app, WAVE);
  await app.click('Lessons');
  await expect(page.getByRole('link', { name: '1. Least squares' })).toBeVisible();
});

test('with storage full, the app says so and works on', async ({ app, page }) => {
  await fillStorage(page);
  await app.load(OWN);
  await expect(notice(page)).toContainText('full');
  await app.fit.plot().click(SPOT);
  expect(await app.rows()).toHaveLength(WAVE.length + 1);
});

test('what cannot be read in storage is reported and never overwritten', async ({ app, page }) => {
  const unreadable = {
    'fitscope.work.cut': '{"version":1,"scen',
    'fitscope.work.newer': '{"version":2,"kind":"work"}',
    'fitscope.progress': '{"version":1,"exerc',
  };
  await page.evaluate((entries) => Object.assign(localStorage, entries), unreadable);
  await app.reload();
  await expect(notice(page)).toContainText('earlier work could not be opened');
  await app.load(OWN);
  await page.goto(`${page.url()}#lesson=least-squares/middle-point`);
  await page.getByRole('button', { name: 'Rise a little, with the same slope' }).click();
  await expect(notice(page)).toContainText('Your progress lasts only while');
  await app.reload();
  expect(await stored(page)).toMatchObject(unreadable);
  await app.click('Regression');
  await expectRows(app, WAVE);
});

test.describe('a crash', () => {
  const throwSoon = () => {
    setTimeout(() => {
      throw new WebAssembly.RuntimeError('staged crash');
    });
  };

  test.beforeEach(({ watchdog }) => watchdog.allow('staged crash'));

  test('brings the work back, and a second one the points under a plain model', async ({ app, page }) => {
    await app.load(OWN);
    await page.evaluate(throwSoon);
    await expect(notice(page)).toContainText('Your work is as you left it');
    expect(await app.scene()).toMatchObject({ data: { rows: WAVE }, model: { degree: 5 } });
    await page.evaluate(throwSoon);
    await expect(notice(page)).toContainText('plain model');
    expect(await app.scene()).toMatchObject({ data: { rows: WAVE }, model: { degree: 1 } });
  });

  test('at every start ends in a message, not a loop', async ({ app, page }) => {
    await app.load(OWN);
    await page.addInitScript(`(function wait() { window.fitscope ? (${throwSoon})() : setTimeout(wait, 10); })()`);
    let loads = 0;
    page.on('domcontentloaded', () => (loads += 1));
    await page.evaluate(throwSoon);
    await expect(page.getByText('keeps crashing')).toBeVisible();
    expect(loads).toBe(3);
    expect(JSON.stringify(await stored(page))).toContain('sin(pi*x)');
  });
});
