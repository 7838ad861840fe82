// Tooltips, toolbars, closed views, easing, sound, and where the focus and the student's place go.
import { App } from './support/app.js';
import { notice, saveWith } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { gaussianRidge, leastSquares, regression } from './support/scenes.js';

const ROWS = [[1, 1], [5, 4], [9, 1]];
const tooltip = (page) => page.locator('.tooltip');

test('the keyboard reads a point on any plot, and the pointer reads the curves', async ({ app, page }) => {
  const residuals = await app.show('residuals', regression(leastSquares(0), ROWS));
  await residuals.plot().press('n', 'n');
  await expect(tooltip(page)).toContainText(/Point 2.*x5.*y4.*residual2/);
  await expect(residuals.root.locator('[aria-live]')).toContainText('Point 2, x 5, y 4');
  await residuals.plot().canvas.blur();
  await app.fit.plot().hover([0.4, 0.2]);
  await expect(tooltip(page)).toContainText('fit2');
});

test('a highlight goes with the view that was pointed at', async ({ app }) => {
  await app.load(regression(gaussianRidge(1, 0.1), ROWS));
  await (await app.enlarge('gram')).plot().hover([0.6, 0.5]);
  await expect(app.panel('gram').root.locator('.tooltip')).toBeVisible();
  await app.shortcut('Escape');
  const after = await app.fit.plot().picture();
  await app.fit.plot().hover([0.5, 0.5]);
  await app.page.mouse.move(0, 0);
  await app.settle();
  expect(await app.fit.plot().picture()).toBe(after);
});

test('a view is closed from the keyboard, and the others take its room', async ({ app }) => {
  const height = async () => (await app.panel('conditioning').plot().canvas.boundingBox()).height;
  const before = await height();
  await app.panel('path').root.getByRole('button', { name: 'Formula and help' }).focus();
  await app.shortcut('ArrowLeft');
  await app.shortcut('ArrowLeft');
  await app.shortcut('Enter');
  expect(await app.shown()).toEqual(['fit', 'conditioning', 'bias-variance']);
  expect(await height()).toBeGreaterThan(1.5 * before);
  await (await app.enlarge('error')).click('Keep beside the fit');
  expect(await app.shown()).toEqual(['fit', 'conditioning', 'bias-variance', 'error']);
});

for (const [reducedMotion, isEased] of [['no-preference', true], ['reduce', false]]) {
  test(`a jump is ${isEased ? '' : 'not '}eased with the preference ${reducedMotion}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 5000);
    await app.control('penalty').locator('[value=lasso]').dispatchEvent('click');
    await page.clock.runFor(1000);
    await app.control('reseed').locator('button').dispatchEvent('click');
    const pictures = new Set();
    await page.clock.runFor(20);
    for (let frame = 0; frame < 6; frame += 1) {
      await page.clock.runFor(20);
      pictures.add(await app.fit.plot().picture());
    }
    expect(pictures.size > 3).toBe(isEased);
  });
}

test('T plays the fit as pitch, and its shape is described', async ({ app, page }) => {
  await app.load(regression(leastSquares(2), ROWS));
  await page.evaluate(() => {
    const { linearRampToValueAtTime: ramp } = AudioParam.prototype;
    window.pitches = [];
    AudioParam.prototype.linearRampToValueAtTime = function (value, time) {
      if (value > 100) window.pitches.push(value);
      return ramp.call(this, value, time);
    };
  });
  await app.fit.plot().press('t');
  const pitches = await page.evaluate(() => window.pitches);
  expect(Math.abs(pitches.indexOf(Math.max(...pitches)) - pitches.length / 2)).toBeLessThan(2);
  await expect(app.fit.plot().canvas).toHaveAccessibleDescription(/rises to 4 at x = 5, then falls/);
});

test('a step has its slider under its text, and Another one keeps the focus in the step', async ({ page, site }) => {
  const app = await App.open(page, `${site}#lesson=ridge/tame-kappa`);
  await expect(page.locator('[data-step] > .prose + .step-controls [data-control=lambda]')).toBeVisible();
  await app.click('Another one');
  await expect(page.locator('[data-step] > h2')).toBeFocused();
});

test('a progress file says what it holds, and brings back the student’s place', async ({ page, site, browser }) => {
  const app = await App.open(page, `${site}#lesson=ridge/shift`);
  const title = await page.locator('[data-step] > h2').innerText();
  await app.click('Lessons');
  const file = await saveWith(page, 'Save progress');
  const other = await App.open(await browser.newPage({ serviceWorkers: 'block' }), `${site}#lessons`);
  await other.page.getByLabel('Open progress…').setInputFiles(file);
  await expect(notice(other.page)).toContainText('holds 0 solved exercises');
  await other.click('Continue');
  await expect(other.page.locator('[data-step] > h2')).toHaveText(title);
  await other.page.close();
});
