import { App } from './support/app.js';
import { dialog, fragment } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { EACH_MODEL, regression, ridge, WAVE } from './support/scenes.js';

const cards = (page) => page.locator('[data-view]:visible');
const card = (page, name) => page.locator(`[data-view="${name}"]`);
const search = (page) => dialog(page).getByLabel('Search');

/** Runs in the page. An empty canvas has one colour. */
function colours(canvas) {
  return new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
}

test('every view has a card with a painted picture, and looking changes nothing', async ({ app, page }) => {
  const before = await app.scene();
  await app.click('More views');
  await expect(cards(page)).toHaveCount(12);
  await app.unfoldGallery();
  await expect(cards(page)).toHaveCount(40);
  for (const own of await cards(page).all()) {
    await expect.poll(() => own.locator('canvas').evaluate(colours), await own.getAttribute('data-view')).toBeGreaterThan(5);
  }
  await app.shortcut('Escape');
  await expect(dialog(page)).toBeHidden();
  expect(await app.scene()).toEqual(before);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('a search keeps the cards that have all its words, and Enter opens the first', async ({ app, page }) => {
  await app.click('More views');
  await expect(search(page)).toBeFocused();
  await search(page).fill('zebra');
  await expect(cards(page)).toHaveCount(0);
  await expect(dialog(page)).toContainText('No view has those words');
  await app.shortcut('Enter');
  await expect(dialog(page)).toBeVisible();

  for (const [word, name] of [['lambda', 'path'], ['svm', 'against-c']]) {
    await search(page).fill(word);
    await expect(card(page, name)).toBeVisible();
  }

  await search(page).fill('Downhill  STEP');
  await expect(cards(page)).toHaveCount(1);
  await expect(dialog(page)).not.toContainText('No view has those words');
  await app.shortcut('Enter');
  await expect(dialog(page)).toBeHidden();
  expect(await app.shown()).toEqual(['fit', 'descent']);
});

test('the arrows go from card to card, and the focus comes back', async ({ app, page }) => {
  await app.control('views').focus();
  await app.shortcut('Enter');
  for (const [key, index] of [['ArrowDown', 0], ['ArrowLeft', 0], ['ArrowRight', 1], ['ArrowRight', 2], ['ArrowLeft', 1]]) {
    await app.shortcut(key);
    await expect(cards(page).nth(index)).toBeFocused();
  }
  await app.shortcut('ArrowDown');
  const [above, below] = [await cards(page).nth(1).boundingBox(), await page.locator(':focus').boundingBox()];
  expect(below.x).toBe(above.x);
  expect(below.y).toBeGreaterThan(above.y);
  await app.shortcut('ArrowUp');
  const name = await cards(page).nth(1).getAttribute('data-view');
  await app.shortcut('Enter');
  expect(await app.shown()).toEqual(['fit', name]);
  await expect(app.control('views')).toBeFocused();
});

test('a view of another method says so, switches to it on the same points, and is one step to undo', async ({ app, page }) => {
  await app.load(regression(ridge(3, 0.1)));
  const before = await app.scene();
  await app.click('More views');
  await app.unfoldGallery();
  await expect(card(page, 'path')).not.toContainText('Switches to');
  await expect(card(page, 'probe')).toContainText(/Switches to: local/i);
  await app.pick('probe');
  expect(await app.shown()).toEqual(['fit', 'probe']);
  expect(await app.scene()).toMatchObject({ data: { rows: WAVE }, model: { kind: 'local' } });
  await app.undo();
  expect(await app.model()).toEqual(before.model);
  expect(await app.shown()).not.toContain('probe');
});

test('a view of another method takes the place of a panel that the method does not have', async ({ app }) => {
  for (const name of ['windows', 'probe']) {
    await app.load(EACH_MODEL.ridge);
    await app.replace('conditioning', name);
    expect(await app.model()).toMatchObject({ kind: 'local' });
    expect.soft((await app.shown())[2]).toBe(name);
  }
});

test('a view of another workspace opens that workspace, and the work stays in its own', async ({ app, page }) => {
  await app.load(regression(ridge(3, 0.1)));
  const before = await app.scene();
  await app.click('More views');
  await app.unfoldGallery();
  await expect(card(page, 'against-c')).toContainText('Opens Classification');
  await app.pick('against-c');
  expect(await app.shown()).toEqual(['fit', 'against-c']);
  await app.click('Regression');
  expect(await app.scene()).toEqual(before);
});

test('a chosen view stays through a change of method, and one that does not apply comes back', async ({ app }) => {
  await app.load(EACH_MODEL.ridge);
  await app.replace('path', 'train-test');
  await app.replace('conditioning', 'matrices');
  for (const method of ['local', 'kernel_ridge']) {
    await app.choose('model', method);
    expect((await app.shown())[1]).toBe('train-test');
  }
  await app.choose('model', 'linear');
  expect(await app.shown()).toEqual(['fit', 'train-test', 'matrices', 'bias-variance']);
});

test('no card leads round a teacher’s lock', async ({ page, site }) => {
  const app = await App.open(page, site + fragment({ ...EACH_MODEL.ridge, view: { brief: { locked: ['model'] } } }));
  await app.click('More views');
  await app.unfoldGallery();
  await expect(card(page, 'matrices')).toBeVisible();
  for (const name of ['probe', 'gram', 'against-c']) await expect(card(page, name)).toHaveCount(0);
});
