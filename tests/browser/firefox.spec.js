import { firefox } from '@playwright/test';
import { App } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { regression, ridge, WAVE } from './support/scenes.js';
import { coefficients } from './support/textbook.js';

test('in Firefox, a click adds a point and the slider moves λ', async ({ site }) => {
  // This channel drives an unmodified Firefox over WebDriver BiDi, in a fresh profile.
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: process.env.FIREFOX || undefined,
    args: [],
    // Without names or a proxy, Firefox's own services cannot call home.
    firefoxUserPrefs: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const app = await App.open(page, site);
    await app.load(regression(ridge(3, 0.01)));
    await app.fit.plot().click([0.3, 0.2]);
    await app.control('lambda').getByRole('slider').press('PageUp');
    await app.settle();

    const [rows, { lambda }, fit] = [await app.rows(), await app.model(), await app.report()];
    expect(rows).toHaveLength(WAVE.length + 1);
    expect(lambda).toBeGreaterThan(0.01);
    expect([fit.intercept, ...fit.coefficients]).toBeAbout(coefficients(rows, 3, lambda), 8);
    expect(await app.fit.plot().ink('--fit')).toBeGreaterThan(200);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
