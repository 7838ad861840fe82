import AxeBuilder from '@axe-core/playwright';
import { App } from './support/app.js';
import { verdict } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { EACH_MODEL, ridge, twoInputs } from './support/scenes.js';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const PHONE = { width: 390, height: 844 };

async function violations(page, within = 'html') {
  // The page has no frames, so axe need not open a second page to join their results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const found = await axe.include(within).withTags(WCAG_22_AA).analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map((at) => `${id}: ${at.target}\n${at.failureSummary}`));
}

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** Enlarges each panel once, with the first model that it applies to. */
async function* everyPanel(app) {
  const seen = new Set();
  for (const scene of Object.values(EACH_MODEL)) {
    await app.load(scene);
    for (const name of (await app.offered()).filter((own) => !seen.has(own))) {
      seen.add(name);
      const panel = await app.enlarge(name);
      const tabs = await panel.root.locator('[data-tab]').evaluateAll((all) => all.map((tab) => tab.dataset.tab));
      yield [name, panel];
      for (const tab of tabs.slice(1)) yield [`${name}, ${tab}`, await panel.openTab(tab)];
    }
  }
}

for (const colorScheme of ['light', 'dark']) {
  test(`the opening views meet WCAG 2.2 AA in the ${colorScheme} scheme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
    await app.click('Classification');
    expect(await violations(page)).toEqual([]);
  });
}

test('every panel meets WCAG 2.2 AA, enlarged and with its help open', async ({ app, page }) => {
  test.slow();
  for await (const [name, panel] of everyPanel(app)) {
    await panel.openHelp();
    expect.soft(await violations(page, '.others'), name).toEqual([]);
  }
  expect(await violations(page)).toEqual([]);
});

test('the plots repaint when the colour scheme changes', async ({ app, page }) => {
  await app.load(EACH_MODEL.ridge);
  const plots = ['fit', 'path', 'conditioning', 'bias-variance'].map((name) => app.panel(name).plot());
  const background = () => app.root.evaluate((body) => getComputedStyle(body).backgroundColor);
  const [light, paper] = [await Promise.all(plots.map((plot) => plot.picture())), await background()];
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(paper);
  for (const [index, plot] of plots.entries()) await expect.poll(() => plot.picture()).not.toBe(light[index]);
  expect(await app.fit.plot().ink('--fit')).toBeGreaterThan(200);
});

test('markup in a name stays text', async ({ app, page }) => {
  const name = '<img src=x onerror=document.title=1>';
  const scene = twoInputs(ridge(1, 0.1));
  await app.load({ ...scene, data: { ...scene.data, inputs: [name, 'x2'], target: '<img src=y>' } });
  await app.fit.click('Formula and help');
  await expect(app.fit.root.getByRole('group', { name: 'Equation' })).toContainText('<img src=x');
  for (const panel of await app.offered()) {
    await (await app.enlarge(panel)).click('Formula and help');
    await expect(page.locator('img'), panel).toHaveCount(0);
  }
  await app.type('lambda', '<img src=z>');
  await expect(app.control('lambda').getByRole('alert')).toContainText('<img src=z>');
  await expect(page).toHaveTitle(/Fitscope/);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('no model scrolls sideways, and the fit stays in sight', async ({ app, page }) => {
    expect(await violations(page)).toEqual([]);
    for (const [name, scene] of Object.entries(EACH_MODEL)) {
      await app.load(scene);
      expect(await overflow(page), name).toBe(0);
      await app.panel('bias-variance').sentence.scrollIntoViewIfNeeded();
      await expect(app.fit.plot().canvas).toBeInViewport({ ratio: 0.99 });
    }
  });

  test('no enlarged panel scrolls sideways or is cut off', async ({ app, page }) => {
    test.slow();
    for await (const [name, panel] of everyPanel(app)) {
      expect.soft(await overflow(page), name).toBe(0);
      expect.soft(await panel.root.evaluate((own) => own.scrollWidth - own.clientWidth), name).toBeLessThanOrEqual(0);
    }
  });
});

test.describe('on a phone with its browser’s bars showing', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  /** Wholly on the screen, and with nothing over its middle. */
  async function expectInSight(...parts) {
    for (const part of parts) {
      await expect.soft(part).toBeInViewport({ ratio: 0.99, timeout: 3000 });
      const isOnTop = await part.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      expect.soft(isOnTop, `${part} is not covered`).toBe(true);
    }
  }

  test('the fit, its slider and one diagnostic are in sight together', async ({ app, page }) => {
    for (const workspace of ['Regression', 'Classification']) {
      await test.step(workspace, async () => {
        await app.click(workspace);
        expect(await page.evaluate(() => scrollY)).toBe(0);
        await expect(app.fit.root.getByRole('slider')).not.toHaveCount(0);
        await expectInSight(app.fit.plot().canvas, ...(await app.fit.root.getByRole('slider').all()), page.locator('.others canvas').first());
      });
    }
  });

  test('the pager brings each panel into sight', async ({ app, page }) => {
    for (const name of (await app.shown()).slice(1).reverse()) {
      const { root } = app.panel(name);
      const tab = page.locator('.pager').getByRole('button', { name: await root.getAttribute('aria-label'), exact: true });
      await tab.tap();
      await expect(root.locator('canvas').first()).toBeInViewport({ ratio: 0.99 });
      await expect(tab).toHaveAttribute('aria-pressed', 'true');
    }
  });

  test('in a lesson, the plot, the control and the feedback are in sight together', async ({ page, site }) => {
    const app = await App.open(page, `${site}#lesson=overfitting/one-feature`);
    await app.type('features', 'x^2');
    await expect(verdict(page)).toHaveText(/.{20}/);
    await expectInSight(app.fit.plot().canvas, app.control('features').getByRole('textbox'), verdict(page).locator('.prose'));
  });

  // iOS zooms in on a box with smaller type.
  test('text boxes and menus have 16px type', async ({ app, page, site }) => {
    const expectLargeType = async (place) => {
      const boxes = page.locator('input[type=text], textarea, select');
      await expect(boxes.first()).toBeAttached();
      const small = await boxes.evaluateAll((all) =>
        all.filter((box) => parseFloat(getComputedStyle(box).fontSize) < 16).map((box) => box.outerHTML.slice(0, 100)),
      );
      expect.soft(small, place).toEqual([]);
    };
    await app.choose('family', 'formulas');
    await app.enlarge('points');
    await expectLargeType('Workbench');
    for (const name of ['More views', 'Data', 'Share']) {
      await app.click(name);
      await expectLargeType(name);
      await app.click('Close');
    }
    await page.goto(`${site}#lesson=least-squares/by-hand`);
    await page.getByLabel('Your answer').waitFor();
    await expectLargeType('Lesson');
  });
});
