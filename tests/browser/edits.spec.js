// Nothing changes that the user did not mean to change. Touch has a file of its own.
import { dialog } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { gaussianRidge, leastSquares, local, regression, ridge, RING, svm, twoInputs, WAVE } from './support/scenes.js';
import { form, free, setGoal, write } from './support/prepare.js';

const box = (app, name) => app.control(name).getByRole('textbox');
const features = async (app) => (await app.model()).features;
const TYPED = regression({ kind: 'linear', features: ['x'] });

async function typeAtEnd(app, ...keys) {
  await box(app, 'features').click();
  await app.page.keyboard.press('ControlOrMeta+End');
  for (const text of keys) await app.page.keyboard.type(text);
  await app.settle();
}

test('a point placed on generated data outlives Noise, n and New sample, and is counted', async ({ app }) => {
  const { n } = (await app.scene()).generator;
  await app.fit.plot().click([0.2, 0.1]);
  const before = await app.rows();
  await expect(app.control('n')).toContainText(`${n + 1} points`);

  await app.control('noise').getByRole('slider').press('ArrowRight');
  expect(await app.rows()).not.toEqual(before);
  await app.press('reseed');
  await app.type('n', 30);
  expect(await app.rows()).toHaveLength(31);
  expect(await app.rows()).toContainEqual(before.at(-1));
  await expect(app.control('n')).toContainText('31 points');
});

test.describe('typed formulas', () => {
  test('apply on Enter, and the click that leaves their box adds no point', async ({ app, page }) => {
    await app.load(TYPED);
    await typeAtEnd(app, '\nx^2\n');
    expect(await features(app)).toEqual(['x', 'x^2']);
    await expect(box(app, 'features')).toBeFocused();
    await page.keyboard.type('sin(x)');
    await expect(box(app, 'features')).toHaveValue('x\nx^2\nsin(x)');

    await app.fit.plot().click([0.3, 0.1]);
    expect(await features(app)).toEqual(['x', 'x^2', 'sin(x)']);
    expect(await app.rows()).toEqual(WAVE);
    await app.fit.plot().click([0.3, 0.1]);
    expect(await app.rows()).toHaveLength(WAVE.length + 1);
  });

  test('keep the caret when Enter is pressed between two lines', async ({ app, page }) => {
    await app.load(regression({ kind: 'linear', features: ['x', 'x^3'] }));
    await box(app, 'features').press('ControlOrMeta+Home');
    await page.keyboard.press('End');
    await page.keyboard.type('\nx^2\n');
    await app.settle();
    await page.keyboard.type('abs(x)');
    await box(app, 'features').blur();
    expect(await features(app)).toEqual(['x', 'x^2', 'abs(x)', 'x^3']);
  });

  test('take a “+” button straight after typing, with or without Enter', async ({ app }) => {
    await app.load(TYPED);
    await typeAtEnd(app, '\nx^2\n');
    await app.press('add-sin');
    await expect(box(app, 'features')).toHaveValue('x\nx^2\nsin(x)');
    await typeAtEnd(app, '\nx^3');
    await app.press('add-exp');
    await expect(box(app, 'features')).toHaveValue('x\nx^2\nsin(x)\nx^3\nexp(x)');
    expect(await features(app)).toHaveLength(5);
  });

  test('outlive Powers and back, and a “+” button, even with a typo', async ({ app }) => {
    await app.load(TYPED);
    const leaveAndReturn = async () => {
      await app.control('family').locator('select').focus();
      await app.choose('family', 'powers');
      await app.choose('family', 'formulas');
    };
    await typeAtEnd(app, '\nabs(x)');
    await leaveAndReturn();
    await expect(box(app, 'features')).toHaveValue('x\nabs(x)');

    await typeAtEnd(app, '\ncoss(x)');
    await app.press('add-sin');
    await expect(box(app, 'features')).toHaveValue('x\nabs(x)\ncoss(x)\nsin(x)');
    await expect(app.control('features').getByRole('alert')).toContainText(/Feature 3.*coss/);
    await leaveAndReturn();
    await expect(box(app, 'features')).toHaveValue('x\nabs(x)\ncoss(x)\nsin(x)');
    await expect(app.control('features').getByRole('alert')).toContainText(/Feature 3.*coss/);

    await app.type('features', 'x\nabs(x)\ncos(x)\nsin(x)');
    expect(await features(app)).toEqual(['x', 'abs(x)', 'cos(x)', 'sin(x)']);
    await expect(app.control('features').getByRole('alert')).toHaveCount(0);
  });

  test('give way to Undo, also while their box has the focus', async ({ app }) => {
    await app.load(TYPED);
    await typeAtEnd(app, '\nx^2\n');
    await app.click('Undo');
    expect(await features(app)).toEqual(['x']);
    await expect(box(app, 'features')).toHaveValue('x');
    await box(app, 'features').press('ControlOrMeta+Shift+z');
    await expect(box(app, 'features')).toHaveValue('x\nx^2');
  });
});

test('a number applies on Enter, or with a click on the plot that adds no point', async ({ app, page }) => {
  await app.load(regression(ridge(3, 0.1)));
  await box(app, 'lambda').fill('1/4');
  await app.shortcut('Enter');
  await expect(box(app, 'lambda')).toHaveValue('0.25');
  await app.undo();
  await expect(box(app, 'lambda')).toHaveValue('0.1');

  await box(app, 'degree').selectText();
  await page.keyboard.type('5');
  await app.fit.plot().click([0.3, 0.1]);
  expect(await app.scene()).toMatchObject({ data: { rows: WAVE }, model: ridge(5, 0.1) });
});

test('a click that leaves a cell of the table adds no point', async ({ app, page }) => {
  await app.load(regression(leastSquares(1), WAVE, { view: { panels: ['points'] } }));
  await page.getByLabel('y, point 1', { exact: true }).fill('0.5');
  await app.fit.plot().click([0.3, 0.1]);
  expect(await app.rows()).toEqual([[-1, 0.5], ...WAVE.slice(1)]);
});

test('another kernel and back keeps σ, across a reload too', async ({ app }) => {
  await app.load(regression(gaussianRidge(0.123, 0.1)));
  await app.choose('kernel', 'polynomial');
  await app.reload();
  await app.choose('kernel', 'gaussian');
  await expect(box(app, 'sigma')).toHaveValue('0.123');
});

test('a double click pins once and unpins once, and Compare fits stays through each method', async ({ app }) => {
  await app.load(regression(leastSquares(3)));
  const panel = await app.replace((await app.shown())[1], 'compare');
  const pins = async () => (await app.scene()).pins.map(({ kind }) => kind);
  for (const method of ['local', 'kernel_ridge']) {
    await panel.control('pin').getByRole('button').dblclick({ delay: 60 });
    await app.settle();
    await expect(panel.root.getByRole('alert')).toHaveCount(0);
    await app.choose('model', method);
    await expect(panel.root).toBeVisible();
    await expect(app.fit.legend.getByText('A', { exact: true })).toBeVisible();
  }
  expect(await pins()).toEqual(['linear', 'local']);
  await panel.control('unpin-0').getByRole('button').dblclick({ delay: 60 });
  expect(await pins()).toEqual(['local']);
});

test('a double click adds one task, and removes one', async ({ app, page }) => {
  await app.teach('Homework');
  await app.click('Write my own question');
  await free(app, 'degree');
  for (const count of [1, 2]) {
    await setGoal(app, `degree == ${count}`);
    await write(app, { Text: `Task ${count}` });
    await page.getByRole('button', { name: 'Add as a new question' }).dblclick({ delay: 60 });
    await expect(form(page)).toContainText(`It is question ${count}`);
  }
  await app.click('Add as a new question');
  await expect(form(page)).toContainText('Question 2 asks this already');
  await app.click('Open the homework');
  await page.getByRole('button', { name: 'Remove' }).first().dblclick({ delay: 60 });
  await expect(dialog(page)).toContainText('1. Task 2');
  await expect(dialog(page)).toContainText('1 question');
});

test('Undo takes back the prior’s σ and a hand-set w, and w goes with its data', async ({ app }) => {
  const priors = await app.show('priors', regression(ridge(3, 0.01)));
  const shown = () => Promise.all(['likelihood-sigma', 'prior-width', 'lambda'].map((name) => box(app, name).inputValue()));
  const before = await shown();
  await priors.type('likelihood-sigma', 0.9);
  await app.undo();
  expect(await shown()).toEqual(before);

  const lift = await app.show('lift', twoInputs(svm(1), RING));
  await lift.openTab('by-hand');
  await lift.type('w0', 5);
  await expect(app.fit.legend).toContainText('your boundary');
  await app.undo();
  expect(await app.rows()).toEqual(RING);
  await expect(app.fit.legend).not.toContainText('your boundary');
  await lift.type('w0', 5);
  await app.choose('shape', 'moons');
  await expect(app.fit.legend).not.toContainText('your boundary');
});

test('Erase is off after a restart', async ({ app }) => {
  await app.load(regression(leastSquares(1)));
  await app.choose('tool', 'erase');
  await app.reload();
  await app.fit.plot().click([0.3, 0.1]);
  expect(await app.rows()).toHaveLength(WAVE.length + 1);
});

test('a probe typed outside the axes is refused, and stays where it was', async ({ app }) => {
  await app.load(regression(local(0.2)));
  const panel = app.panel('probe');
  await panel.type('probe', 0.5);
  const sentence = await panel.sentence.innerText();
  await panel.type('probe', 7);
  await expect(panel.control('probe').getByRole('alert')).toContainText('Probe x₀');
  await expect(panel.sentence).toHaveText(sentence);
});

test('shortcuts follow the letter on a Latin layout, and the key’s place on any other', async ({ app, page, context }) => {
  const session = await context.newCDPSession(page);
  const [CTRL, SHIFT] = [2, 8];
  const press = async (key, code, modifiers = 0) => {
    for (const type of ['rawKeyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
    await app.settle();
  };
  await app.load(regression(leastSquares(1)));
  await app.type('degree', 2);
  const layouts = { Russian: ['я', 'KeyZ'], Greek: ['ζ', 'KeyZ'], Hebrew: ['ז', 'KeyZ'], German: ['z', 'KeyY'], French: ['z', 'KeyW'] };
  for (const [layout, [key, code]] of Object.entries(layouts)) {
    await press(key, code, CTRL);
    expect((await app.model()).degree, layout).toBe(1);
    await press(key.toUpperCase(), code, CTRL | SHIFT);
    expect((await app.model()).degree, layout).toBe(2);
  }
  await app.fit.plot().canvas.focus();
  await press('т', 'KeyN');
  await expect(app.fit.root.locator('[aria-live]')).toContainText('Point 1');
});
