// A fault is named truly, and ends. Faults of the host and the network are in hosting.spec.js and offline.spec.js.
import { App } from './support/app.js';
import { beginHomework, dialog, drop, fragment, jsonFile, notice, saveWith, verdict } from './support/classroom.js';
import { expect, test as base } from './support/fixtures.js';
import { gaussianRidge, leastSquares, regression, ridge, slow, truth } from './support/scenes.js';
import { siteCopy } from './support/site.js';
import { grid, localFit } from './support/textbook.js';
import { addTask, form, prepare } from './support/prepare.js';

const test = base.extend({ copy: siteCopy });

/** Lists the page's workers in `window.workers`, and lets `window.workerFault` spoil them. */
function watchWorkers() {
  window.workers = [];
  // With one core the pool has one worker, so each new one is a replacement.
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });
  const script = (text) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  window.Worker = class extends Worker {
    constructor(address) {
      super(window.workerFault === 'start' ? script('throw new Error("No start")') : address);
      window.workers.push(this);
    }

    postMessage(message) {
      if (window.workerFault === 'hold' && !message.module) (window.held ??= []).push(() => super.postMessage(message));
      else super.postMessage(message);
    }
  };
}

async function openWatched(page, address, fault) {
  await page.addInitScript(watchWorkers);
  await page.addInitScript((own) => (window.workerFault = own), fault);
  return App.open(page, address);
}

const setFault = (page, fault) => page.evaluate((own) => (window.workerFault = own), fault);
const workerCount = (page) => page.evaluate(() => window.workers.length);
const onlyFit = (scene) => ({ ...scene, view: { enlarged: 'fit' } });
const wave = (count) => grid(-1, 1, count).map((x, i) => [x, truth(x) + 0.3 * Math.sin(i * i)]);

async function expectRightReport(app) {
  const { data, model } = await app.scene();
  const { predictions, warnings } = await app.report([[0.3]]);
  expect(warnings).toEqual([]);
  expect(predictions).toBeAbout([localFit(model.h, 0)(data.rows)(0.3)], 10);
}

test.describe('a worker', () => {
  test('that a policy forbids is tried three times and named, and the page works without it', async ({ page, copy, watchdog }) => {
    watchdog.allow(/Content.Security.Policy/);
    copy.headers['content-security-policy'] = "worker-src 'none'";
    const app = await openWatched(page, copy.address);
    await expect(notice(page)).toContainText(/could not start its background worker.*security policy/);
    await app.load(slow());
    await expect(app.fit.sentence).toContainText('could not start its background worker');
    expect((await app.report()).warnings).toMatchObject([{ code: 'failed' }]);
    await expect(app.root).not.toContainText('memory');
    await app.load(regression(leastSquares(2)));
    expect(await app.fit.reading('Degrees of freedom')).toBe(3);
    expect(await workerCount(page)).toBe(3);

    await app.click('Try again');
    await expect.poll(() => workerCount(page)).toBe(6);
    await expect(notice(page)).toContainText('could not start its background worker');

    await drop(page, jsonFile('table.csv', 'x,y\n1,2\n2,5\n'));
    await expect(dialog(page)).toContainText('could not start the background worker that reads tables');
  });

  test('that could not start can be tried again, and its notice goes', async ({ page, site }) => {
    const app = await openWatched(page, site, 'start');
    await app.load(onlyFit(slow()));
    await expect(app.fit.sentence).toContainText('could not start its background worker');
    await setFault(page, null);
    await app.click('Try again');
    await expect(notice(page)).toHaveCount(0);
    expect(await app.fit.reading('Training error')).toBeGreaterThan(0);
    await expectRightReport(app);
  });

  test('that crashes once is replaced, and one that dies in silence too', async ({ page, site }) => {
    const app = await openWatched(page, site);
    await app.load(onlyFit(slow()));
    await page.workers().at(-1).evaluate(() => {
      self.onmessage = () => {
        throw new Error('Crash');
      };
    });
    await app.type('h', 0.1);
    await expectRightReport(app);
    expect(await workerCount(page)).toBe(2);

    await page.evaluate(() => window.workers.at(-1).terminate());
    await page.evaluate((scene) => window.fitscope.load(scene), onlyFit(slow(0.2)));
    await expectRightReport(app);
    await app.settle();
    expect(await app.fit.reading('Training error')).toBeGreaterThan(0);
    expect(await workerCount(page)).toBe(3);
    await expect(notice(page)).toHaveCount(0);
  });

  test('that a job keeps crashing fails that job, but not for good', async ({ page, site }) => {
    const app = await openWatched(page, site);
    await page.evaluate(() => {
      // Each worker crashes as soon as it says that it has begun.
      const crash = (event) => {
        if (window.workerFault === 'job') queueMicrotask(() => event.target.dispatchEvent(new ErrorEvent('error')));
      };
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        // Added with the first job, it comes after the page's own listener.
        if (!message.module) this.addEventListener('message', crash);
        postMessage.call(this, message);
      };
    });
    await setFault(page, 'job');
    await app.load(onlyFit(slow()));
    await expect(app.fit.sentence).toContainText('crashed twice');
    expect(await workerCount(page)).toBeLessThan(10);

    await setFault(page, null);
    await expectRightReport(app);
    await app.press('residuals');
    expect(await app.fit.reading('Training error')).toBeGreaterThan(0);
  });
});

test.describe('large scenes', () => {
  /** Lets the worker have what was held back from it. */
  const release = (page) =>
    page.evaluate(() => {
      window.workerFault = null;
      window.held.splice(0).forEach((send) => send());
    });

  // With the worker's mail held back, an answer that appears was computed on the page's own thread.
  test('a task on 2,000 rows of kernel ridge is set, judged and marked by the worker', async ({ page, site }) => {
    test.slow();
    // A wide kernel has so low a rank that the page may fit it itself.
    const scene = { ...regression(gaussianRidge(0.03, 1e4), wave(2000)), view: { brief: { panels: [] } } };
    const assignment = { version: 1, kind: 'assignment', title: 'Large', items: [{ scene, task: 'Fit it.', goal: 'train < 0.5*start.train' }] };
    const app = await openWatched(page, site + fragment(assignment, 'homework'));
    await setFault(page, 'hold');
    await page.getByLabel('Your name').fill('Student A');
    await page.getByRole('button', { name: 'Start' }).click();
    await page.waitForFunction(() => window.held?.length);
    await page.getByLabel('why is that so').fill('Less penalty.');
    await expect(app.root).toContainText(/Setting up this question|Working it out/);
    await release(page);
    await expect(verdict(page)).toContainText('Not there yet', { timeout: 60_000 });
    await app.settle();

    await setFault(page, 'hold');
    await app.control('lambda').getByRole('textbox').fill('1');
    await page.keyboard.press('Enter');
    await page.waitForFunction(() => window.held.length);
    const file = await saveWith(page, 'Save the file to hand in');
    expect(JSON.parse(file.buffer).answers[0].scene.model.lambda).toBe(1);
    await expect(verdict(page)).not.toContainText(/Right|Hold it there/);

    await App.open(page, site);
    await setFault(page, 'hold');
    await drop(page, file);
    await page.waitForFunction(() => window.held?.length);
    await dialog(page).getByLabel('Title', { exact: true }).fill('Week 2');
    await expect(dialog(page)).toContainText('Checking the answers of Student A');
    await release(page);
    await expect(dialog(page).locator('[aria-label=Marks] tbody')).toContainText(/Student A.*right/, { timeout: 120_000 });
  });

  test('an answer that could not be computed is not marked wrong', async ({ page, site }) => {
    const [scene, answer] = [onlyFit(slow(2)), onlyFit(slow(0.05))];
    const assignment = { version: 1, kind: 'assignment', title: 'Large', items: [{ scene, task: 'Fit it.', goal: 'train < 0.5*start.train' }] };
    const file = jsonFile('a.json', { version: 1, kind: 'hand-in', assignment, student: 'Student A', answers: [{ why: '', scene: answer }] });
    const app = await openWatched(page, site + fragment(assignment, 'homework'), 'start');
    await beginHomework(app, 'Student A');
    await expect(app.root.locator('.sidebar')).toContainText('could not start its background worker');

    await drop(page, file);
    await expect(dialog(page)).toContainText('Some answers could not be checked');
    await expect(dialog(page).locator('[aria-label=Marks] tbody')).not.toContainText('wrong');
    await setFault(page, null);
    await app.click('Try again');
    await drop(page, file);
    await expect(dialog(page).locator('[aria-label=Marks] tbody tr')).toHaveText([/Student A.*right/]);
  });

  test('Likelihood and prior opens enlarged on 100,000 rows, and again after a reload', async ({ app, page }) => {
    await page.evaluate((scene) => {
      const rows = Array.from({ length: 100_000 }, (_, i) => [i / 50_000 - 1, Math.sin(i / 16_000) + 0.3 * Math.sin(i * i)]);
      window.fitscope.load({ ...scene, data: { ...scene.data, rows }, view: { enlarged: 'priors' } });
    }, regression(ridge(3, 0.01)));
    const sentence = app.panel('priors').sentence;
    await app.settle();
    await expect(sentence).toContainText('MLE');
    await app.reload();
    await expect(sentence).toContainText('MLE');
    await expect(app.control('sample')).toBeVisible();
  });
});

test('a notice goes when a good link or file opens', async ({ page, site }) => {
  const scene = regression(leastSquares(4));
  const goodOpenings = [
    () => page.goto(site + fragment(scene)),
    () => drop(page, jsonFile('good.json', scene)),
    () => page.getByRole('button', { name: 'Lessons' }).click(),
  ];
  await App.open(page, `${site}#scene=1.broken`);
  for (const open of goodOpenings) {
    await expect(notice(page)).toContainText('could not be opened');
    await open();
    await expect(notice(page)).toHaveCount(0);
    await drop(page, jsonFile('bad.json', '{'));
  }
  await notice(page).getByRole('button', { name: 'Dismiss' }).click();
  await expect(notice(page)).toHaveCount(0);
});

test('leaving the full screen ends a deck, and gives the work back', async ({ app, page }) => {
  const own = await app.scene();
  const isFull = () => page.evaluate(() => Boolean(document.fullscreenElement));
  // The second round shows that the first left nothing behind.
  for (let round = 0; round < 2; round += 1) {
    await app.teach('Present');
    await dialog(page).getByRole('button', { name: 'Regularization', exact: true }).click();
    await expect.poll(isFull).toBe(true);
    await app.shortcut('PageDown');
    await expect(page.locator('.slide-bar')).toBeVisible();
    // A browser keeps this Escape to itself, and the page learns only that the full screen has gone.
    await page.evaluate(() => document.exitFullscreen());
    await expect(page.locator('.slide-bar')).toBeHidden();
    expect(await app.scene()).toEqual(own);
  }
  await app.reload();
  await expect(page.locator('.slide-bar')).toBeHidden();
});

test('each link over 2,000 characters says that mail programs may cut it', async ({ app, page }) => {
  const warnings = dialog(page).getByText('mail programs may cut it');
  await app.click('Share');
  expect((await page.getByLabel('Link to this scene').inputValue()).length).toBeLessThan(2000);
  await expect(warnings).toHaveCount(0);
  await app.click('Close');

  await app.load(regression(leastSquares(3), wave(150)));
  await app.click('Share');
  const { length } = await page.getByLabel('Link to this scene').inputValue();
  await expect(warnings.first()).toContainText(`${length.toLocaleString('en')} characters`);
  await app.click('Close');
  await prepare(app, 'Link');
  await expect(form(page).getByText('mail programs may cut it')).toHaveCount(1);
  await app.click('Back to the workbench');

  await app.teach('Homework');
  await addTask(app, { task: 'Make it a line.', goal: 'degree == 1' });
  await expect(warnings).toHaveCount(1);
});

test('a canvas that the browser has emptied is drawn again', async ({ app }) => {
  await app.show('fit', regression(leastSquares(2)));
  const plot = app.fit.plot();
  const before = await plot.picture();
  await plot.canvas.evaluate((canvas) => canvas.getContext('2d').reset());
  expect(await plot.picture()).not.toBe(before);
  await plot.canvas.dispatchEvent('contextrestored');
  await expect.poll(() => plot.picture()).toBe(before);
});
