// The picture in the HTML, which shows while the module is on its way.
import { App } from './support/app.js';
import { fragment } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { regression, ridge } from './support/scenes.js';
import { delay } from './support/site.js';

for (const viewport of [{ width: 1366, height: 768 }, { width: 1920, height: 1080 }, { width: 390, height: 664 }]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: viewport.width < 500, isMobile: viewport.width < 500 });

    test('the picture in the HTML shows the points about where the live fit will', async ({ page, site }) => {
      const release = await delay(page, '**/*.wasm');
      await page.goto(site, { waitUntil: 'domcontentloaded' });
      const picture = page.locator('#first-picture .fit .surface:visible');
      const points = picture.locator('circle[fill="#000002"]:visible');
      await expect(points).toHaveCount(15);
      await expect(points.first()).toHaveCSS('fill', 'rgb(34, 37, 42)');
      const drawn = await picture.boundingBox();

      release();
      const app = await App.started(page);
      const live = await app.fit.plot().canvas.boundingBox();
      expect([live.x, live.width]).toEqual([drawn.x, drawn.width]);
      expect(Math.abs(live.y - drawn.y)).toBeLessThan(30);
      await expect(page.locator('#first-picture')).toHaveCount(0);
    });
  });
}

test('a link shows progress, and not the opening scene', async ({ page, site }) => {
  await page.addInitScript(() => (WebAssembly.instantiate = () => new Promise(() => {})));
  await page.goto(site + fragment(regression(ridge(3, 1))), { waitUntil: 'domcontentloaded' });
  await expect.poll(() => page.locator('#loading progress').evaluate((bar) => bar.value)).toBeGreaterThan(0.2);
  await expect(page.locator('#first-picture')).toHaveCount(0);
});

test('in another language the picture has no words, while it covers the live plots too', async ({ page, site }) => {
  await page.addInitScript(() => {
    const { attachShadow } = Element.prototype;
    Element.prototype.attachShadow = function (options) {
      const root = attachShadow.call(this, options);
      queueMicrotask(() => (window.wordsShown = [...root.querySelectorAll('h2, text, .sentence')].map((own) => getComputedStyle(own).visibility)));
      return root;
    };
  });
  await page.goto(`${site}?lang=zh`);
  await expect.poll(() => page.evaluate(() => [...new Set(window.wordsShown)])).toEqual(['hidden']);
});
