// The user's own work, across tabs, visits and a full store.
import { App } from './support/app.js';
import { dialog, drop, EXERCISES, fragment, notice, saveWith, stored } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { back } from './support/history.js';
import { leastSquares, regression, ridge, WAVE } from './support/scenes.js';
import { OTHER_PAGE } from './support/site.js';
import { addPoints, earlierWork, fillStorage, missOtherTabs, openEarlier } from './support/storage.js';
import { grid } from './support/textbook.js';

const OWN = regression(ridge(5, 0.25), WAVE, { view: { frame: { x: [-1, 1], y: [-2, 6] } } });
const OTHER = regression(leastSquares(1), [[0, 1], [1, 3], [2, 4]]);
const [, BY_HAND, PREDICT, ORDER] = EXERCISES;

const expectRows = (app, rows) => expect.poll(() => app.rows()).toEqual(rows);

async function openTable(app, text, count) {
  await drop(app.page, { name: 'table.csv', buffer: text });
  await app.click(`Use ${count} rows`);
}

/** Closes the tab, and opens the site in a new one. */
async function restart({ page }, site) {
  const next = await page.context().newPage();
  await page.goto('about:blank');
  await page.close();
  return App.open(next, site);
}

/** Stores copies of the only entry of work, each a second older than the last. */
function copyWork(page, count, changes = {}) {
  return page.evaluate(
    ([copies, changed]) => {
      const work = JSON.parse(Object.entries(localStorage).find(([name]) => name.startsWith('fitscope.work.'))[1]);
      for (let copy = 1; copy <= copies; copy += 1) {
        localStorage[`fitscope.work.copy-${copy}`] = JSON.stringify({ ...work, open: false, saved: work.saved - 1000 * copy, ...changed });
      }
    },
    [count, changes],
  );
}

test.describe('a tab that comes back', () => {
  test('from another site leaves what a second tab added', async ({ app, page, context, site }) => {
    await app.load(OWN);
    const older = await addPoints(app, 1, 0.3);
    await page.evaluate(() => addEventListener('pageshow', (event) => (window.isRestored = event.persisted)));
    await page.goto(site + OTHER_PAGE);
    const second = await App.open(await context.newPage(), site);
    const newer = await addPoints(second, 4);
    expect(newer).toHaveLength(17);
    await second.page.close();

    await back(page);
    await expect.poll(() => page.evaluate(() => window.isRestored)).toBe(true);
    expect(await app.rows()).toEqual(older);
    const own = await addPoints(app, 1, 0.2);
    const next = await restart(app, site);
    expect(await next.rows()).toEqual(own);
    await openEarlier(next, '17 points');
    expect(await next.rows()).toEqual(newer);
  });

  test('through Earlier work finds what a second tab added', async ({ app, page, context, site }) => {
    await app.load(OWN);
    await addPoints(app, 1, 0.3);
    await page.goto(site + fragment(OTHER));
    await expectRows(app, OTHER.data.rows);
    const second = await App.open(await context.newPage(), site);
    await openEarlier(second, '13 points');
    const newer = await addPoints(second, 4);
    await second.page.close();

    await openEarlier(app, '13 points');
    await addPoints(app, 1, 0.2);
    await openEarlier(app, '17 points');
    expect(await app.rows()).toEqual(newer);
  });
});

test('points that a table replaced, and a table that a dataset replaced unseen, are under Earlier work', async ({ app, site }) => {
  await app.press('clear');
  const clicked = await addPoints(app, 7);
  expect(clicked).toHaveLength(7);
  await openTable(app, 'x,y\n1,2\n2,3\n3,5\n', 3);
  await openTable(app, 'a,b,y\n1,2,3\n2,1,5\n3,7,4\n4,4,9\n2,3,1\n', 5);
  const table = await app.scene();
  expect(table.data.inputs).toEqual(['a', 'b']);
  await app.click('Regression');
  await app.click('Data');
  await app.click('Longley’s economy');
  await expect.poll(() => app.rows()).toHaveLength(16);

  const next = await restart(app, site);
  expect(await next.rows()).toHaveLength(16);
  await openEarlier(next, ', 7 points');
  expect(await next.rows()).toEqual(clicked);
  await openEarlier(next, ', 5 points');
  expect(await next.scene()).toEqual(table);
});

test('Earlier work gives sizes, and Delete makes room in a full store', async ({ app, page }) => {
  await app.load(OWN);
  await copyWork(page, 1, { label: 'Bulky', padding: 'x'.repeat(1.5 * 2 ** 20) });
  await fillStorage(page);
  const rows = await addPoints(app, 2);
  await expect(notice(page)).toContainText(/storage is full.*Earlier work/);
  await page.goto(`${page.url()}#lesson=${PREDICT.id}`);
  await PREDICT.solve(app);
  await expect(notice(page)).toContainText(/storage is full.*progress/);

  const bulky = (await earlierWork(app)).filter({ hasText: 'Bulky' });
  await expect(bulky).toContainText('1.5 MB');
  await bulky.getByRole('button', { name: 'Delete' }).dblclick();
  await expect(bulky).toContainText('Deleted');
  await expect(notice(page)).toHaveCount(0);
  await app.reload();
  await expect(page.getByRole('link', { name: /, solved$/ })).toHaveCount(1);
  await app.click('Regression');
  expect(await app.rows()).toEqual(rows);
  await expect((await earlierWork(app)).filter({ hasText: 'Bulky' })).toHaveCount(0);
});

test('a large table can be brought back after Delete, and is freed once the dialog closes', async ({ app, page, site }) => {
  const tables = () => page.evaluate(() => window.withRows?.((store) => store.count()));
  await page.evaluate(() => {
    window.withRows ??= (ask) =>
      new Promise((resolve) => {
        indexedDB.open('fitscope').onsuccess = ({ target: { result: database } }) => {
          ask(database.transaction('rows').objectStore('rows')).onsuccess = ({ target }) => resolve(target.result);
          database.close();
        };
      });
  });
  const rows = grid(-1, 1, 3000).map((x) => [x, Math.sin(7e3 * x)]);
  await app.load(regression(leastSquares(1), rows, { view: { enlarged: 'fit' } }));
  await expect.poll(async () => JSON.stringify(await stored(page))).toContain('rows-');
  await page.goto(site + fragment(OTHER));
  await expectRows(app, OTHER.data.rows);

  const large = (await earlierWork(app)).filter({ hasText: /3,?000 points/ });
  await expect(large).toContainText(/\D[45]\d kB/);
  await large.getByRole('button', { name: 'Delete' }).click();
  await large.getByRole('button', { name: 'Bring it back' }).click();
  await app.click('Close');
  await earlierWork(app);
  expect(await tables()).toBe(1);
  await large.getByRole('button', { name: 'Delete' }).click();
  await app.click('Close');
  await expect.poll(tables).toBe(0);
});

test('the browser is asked to keep the store once there is work in it', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => Boolean((window.asked += 1));
  });
  const asked = () => page.evaluate(() => window.asked);
  const app = await App.open(page, site + fragment(OWN));
  await earlierWork(app);
  await app.click('Close');
  await app.click('Classification');
  await app.click('Regression');
  expect(await asked()).toBe(0);
  await addPoints(app, 2);
  expect(await asked()).toBe(1);

  await page.goto(`${site}#lesson=${PREDICT.id}`);
  await app.reload();
  expect(await asked()).toBe(0);
  await PREDICT.solve(app);
  expect(await asked()).toBe(1);
});

test('Save progress and the summary hold what another tab solved', async ({ page, context, site }) => {
  await missOtherTabs(page);
  const app = await App.open(page, `${site}#lesson=${PREDICT.id}`);
  await PREDICT.solve(app);
  await app.click('Lessons');
  const second = await App.open(await context.newPage(), `${site}#lesson=${BY_HAND.id}`);
  await BY_HAND.solve(second);
  const { exercises } = JSON.parse((await saveWith(page, 'Save progress')).buffer);
  expect(exercises).toMatchObject([PREDICT, BY_HAND].map(({ id }) => ({ id, solved: true })));

  await second.page.getByRole('link', { name: ORDER.title }).click();
  await ORDER.solve(second);
  await second.page.close();
  await app.click('Summary to hand in');
  await expect(dialog(page).getByRole('cell', { name: /^Solved/ })).toHaveCount(3);
});
