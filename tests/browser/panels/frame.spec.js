import { expect, test } from '../support/fixtures.js';
import { EACH_MODEL } from '../support/scenes.js';

test('ridge opens with four panels, and every model has the fit and bias–variance', async ({ app }) => {
  await app.load(EACH_MODEL.ridge);
  expect(await app.shown()).toEqual(['fit', 'path', 'conditioning', 'bias-variance']);
  for (const scene of Object.values(EACH_MODEL)) {
    await app.load(scene);
    expect(await app.shown()).toEqual(expect.arrayContaining(['fit', 'bias-variance']));
  }
});

test('a slot can show another panel, and a panel another tab', async ({ app }) => {
  await app.load(EACH_MODEL.ridge);
  await app.replace('path', 'matrices');
  expect(await app.shown()).toEqual(['fit', 'matrices', 'conditioning', 'bias-variance']);

  const { root } = app.panel('matrices');
  await root.locator('[data-tab="solution"]').click();
  await expect(root.locator('[data-tab="solution"]')).toHaveAttribute('aria-pressed', 'true');
  await expect(root.locator('[data-page]')).toHaveAttribute('data-page', 'solution');
});

test('an enlarged panel shows one tab, until Escape', async ({ app }) => {
  await app.load(EACH_MODEL.ridge);
  await app.panel('bias-variance').click('Enlarge');
  expect(await app.shown()).toEqual(['fit', 'bias-variance']);
  await expect(app.root.locator('[data-page]')).toHaveCount(1);
  await app.shortcut('Escape');
  expect(await app.shown()).toHaveLength(4);
});
