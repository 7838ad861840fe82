import AxeBuilder from '@axe-core/playwright';
import { App } from './support/app.js';
import { dialog, EXERCISES } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { leastSquares, local, regression, ridge } from './support/scenes.js';
import { free, prepare, select, write } from './support/prepare.js';

const ROWS = [[1, 1], [5, 2], [9, 1.5]];
const FRAME = { x: [0, 10], y: [0, 10] };
const small = (model) => regression(model, ROWS, { view: { frame: FRAME } });
const isFocused = (locator) => locator.evaluate((element) => element === document.activeElement);

async function tabTo(locator, key = 'Tab') {
  for (let presses = 0; presses < 120 && !(await isFocused(locator)); presses += 1) {
    await locator.page().keyboard.press(key);
  }
  await expect(locator).toBeFocused();
}

async function keys(app, ...all) {
  for (const key of all) await app.shortcut(key);
}

/** Opens every dialog, the list of lessons and two steps, and gathers what `look` finds wrong in each. */
async function survey(app, look) {
  const { page } = app;
  const faults = [];
  const note = async (place, within) => faults.push(...(await look(within)).map((fault) => `${place}: ${fault}`));
  const noteDialog = async (name) => {
    await dialog(page).locator('details').evaluateAll((all) => all.slice(0, 5).forEach((part) => (part.open = true)));
    await note(name, 'dialog');
    await app.click('Close');
  };
  await note('Workbench', 'body');
  for (const name of ['Data', 'Export', 'Share', 'Teach', 'More views', 'New here?']) {
    await app.click(name);
    await noteDialog(name);
  }
  await app.click('New here?');
  await app.click('Glossary');
  await noteDialog('Glossary');
  await prepare(app, 'Link');
  await write(app, { Title: 'Tame it', Text: 'Halve the error.' });
  await free(app, 'lambda');
  await select(app, 'Question', 'Reach a goal on the plot');
  await note('Prepare this scene', 'main');
  await app.click('Back to the workbench');
  await app.teach('Homework');
  await dialog(page).getByText('1. Least squares').waitFor();
  await noteDialog('Homework');
  await app.teach('Present');
  await noteDialog('Present');
  await app.shortcut('?');
  await noteDialog('Shortcuts');

  await app.click('Lessons');
  await note('Lessons', 'body');
  await page.getByRole('link', { name: '1. Least squares' }).click();
  for (const { title, solve } of EXERCISES.slice(2)) {
    await page.getByRole('link', { name: title }).click();
    await solve(app);
    await app.settle();
    await note(title, '.study');
  }
  await app.click('Lessons');
  await app.click('Summary to hand in');
  await noteDialog('Summary');
  return faults;
}

test.describe('with the keyboard alone', () => {
  test('points are added, moved and removed, and λ is changed', async ({ app }) => {
    await app.load(small(ridge(1, 1)));
    const spoken = app.fit.root.locator('[aria-live]');
    await tabTo(app.fit.plot().canvas);
    await keys(app, 'Shift+ArrowUp', 'ArrowLeft', 'Enter');
    const [x, y] = (await app.rows())[3];
    expect([x < 5, y > 5]).toEqual([true, true]);
    await keys(app, 'p');
    await expect(spoken).toContainText('Point 4 at');
    await keys(app, 'Shift+ArrowRight');
    expect((await app.rows())[3][0]).toBeGreaterThan(x);
    await keys(app, 'Delete');
    expect(await app.rows()).toEqual(ROWS);
    await keys(app, '+');
    expect((await app.scene()).view.frame.x[1]).toBeLessThan(10);

    const slider = app.control('lambda').getByRole('slider');
    await tabTo(slider);
    await keys(app, 'ArrowRight');
    const { lambda } = await app.model();
    expect(lambda).toBeGreaterThan(1);
    expect(Number(await slider.getAttribute('aria-valuetext'))).toBeAbout(lambda, 4);
  });

  test('the probe is chosen and moved', async ({ app }) => {
    await app.load(small(local(2)));
    const spoken = app.fit.root.locator('[aria-live]');
    await tabTo(app.fit.plot().canvas);
    await keys(app, 'n');
    const before = await spoken.textContent();
    expect(before).toMatch(/^(?!Point).+ at /);
    await keys(app, 'Shift+ArrowRight');
    await expect(spoken).not.toHaveText(before);
    expect(await app.rows()).toEqual(ROWS);
  });

  test('a dialog gives the focus back', async ({ app, page }) => {
    const share = page.getByRole('button', { name: 'Share' });
    await tabTo(share);
    await keys(app, 'Enter');
    await tabTo(page.getByLabel('Link to this scene'));
    await keys(app, 'Escape');
    await expect(share).toBeFocused();
  });

  test('a lesson keeps the focus through hints and a derivation', async ({ page, site }) => {
    const app = await App.open(page, `${site}#lesson=${EXERCISES[2].id}`);
    const button = (name) => page.getByRole('button', { name, exact: true });
    await tabTo(button('Hint'));
    await keys(app, 'Enter');
    await expect(button('Another hint')).toBeFocused();
    await tabTo(button('Rise a little, with the same slope'), 'Shift+Tab');
    await keys(app, 'Enter');
    await tabTo(button('Derive it'));
    await keys(app, 'Enter', 'Enter');
    await expect(page.locator('.derived')).toHaveCount(2);
    await expect(button('Next line')).toBeFocused();
    await tabTo(button('Worked solution'), 'Shift+Tab');
    await keys(app, 'Enter');
    await expect(button('Another one')).not.toBeFocused();
  });
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('a tap adds, a drag moves without scrolling, a pinch zooms, and Erase removes', async ({ app, page, context }) => {
    await app.load(small(leastSquares(1)));
    const { canvas } = app.fit.plot();
    await canvas.scrollIntoViewIfNeeded();
    const session = await context.newCDPSession(page);
    /** Each finger goes from one place on the plot to another. */
    const swipe = async (...fingers) => {
      const box = await canvas.boundingBox();
      const at = (share) =>
        fingers.map(([from, to], id) => {
          const [across, down] = from.map((start, axis) => start + share * (to[axis] - start));
          return { id, x: box.x + across * box.width, y: box.y + down * box.height };
        });
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
      for (const share of [0.25, 0.5, 0.75, 1]) {
        await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
      }
      // The fingers rest before they lift. After a flick, Chromium would spend the next tap on stopping it.
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: Date.now() / 1000 + 0.1 });
      await app.settle();
    };
    const tap = (place) => swipe([place, place]);
    const [low, high] = [[0.4, 0.5], [0.4, 0.2]];

    await tap(low);
    const added = await app.rows();
    expect(added).toHaveLength(4);
    const scrolled = await page.evaluate(() => scrollY);
    await swipe([low, high]);
    expect((await app.rows())[3][1]).toBeGreaterThan(added[3][1] + 2);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);

    await page.getByRole('button', { name: 'Erase' }).tap();
    await expect(page.getByRole('button', { name: 'Erase' })).toHaveAttribute('aria-pressed', 'true');
    await tap(high);
    expect(await app.rows()).toEqual(ROWS);

    await swipe([[0.45, 0.4], [0.35, 0.4]], [[0.65, 0.4], [0.75, 0.4]]);
    const [left, right] = (await app.scene()).view.frame.x;
    expect(right - left).toBeCloseTo(5, 0);
    expect(await app.rows()).toEqual(ROWS);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in dialogs and lessons, in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const look = async (within) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(within).withTags(tags).analyze();
      return violations.map(({ id, nodes }) => `${id} at ${nodes.length}, first ${nodes[0].html.slice(0, 120)}`);
    };
    expect(await survey(app, look)).toEqual([]);
  });
}

for (const [width, height] of [[360, 640], [640, 360]]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ hasTouch: true, viewport: { width, height }, contextOptions: { reducedMotion: 'reduce' } });

    test('nothing scrolls sideways', async ({ app, page }) => {
      const look = () =>
        page.locator('html, dialog[open], .study').evaluateAll((all) =>
          all.filter((part) => part.scrollWidth > part.clientWidth).map((part) => `${part.tagName} is ${part.scrollWidth} wide`),
        );
      expect(await survey(app, look)).toEqual([]);
    });
  });
}

test('a plot gives its numbers as a table', async ({ app }) => {
  await app.load(small(leastSquares(0)));
  await app.fit.click('Formula and help');
  await app.fit.click('The plot’s numbers');
  const [curve, points] = [await app.fit.table(0), await app.fit.table(1)];
  expect(points.map((row) => row.slice(0, 2))).toEqual(ROWS);
  expect(curve.filter(([y]) => y === 1.5).length).toBeGreaterThan(10);
});
