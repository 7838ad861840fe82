// A restless student: thousands of seeded actions, in every workspace.
import { expect, test } from './support/fixtures.js';
import { seeded } from './support/numbers.js';

const ACTIONS = 1000;

/** Runs in the page. Each action takes four random numbers. It returns the faults that it saw, and the views that it opened. */
async function fidget(draws) {
  const pick = (all, share) => all[Math.floor(share * all.length)];
  const usable = (selector) => [...document.querySelectorAll(selector)].filter((element) => !element.disabled);
  const fire = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));
  const point = (canvas, type, across, down, more) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const place = { clientX: x + across * width, clientY: y + down * height };
    canvas.dispatchEvent(new (type === 'wheel' ? WheelEvent : PointerEvent)(type, { ...place, ...more, bubbles: true }));
  };
  const drag = (canvas, across, down, length, more) => {
    point(canvas, 'pointerdown', across, down, more);
    point(canvas, 'pointermove', across + length, down - length, more);
    point(canvas, 'pointerup', across + length, down - length, more);
  };
  const enter = (element, value) => {
    element.value = value;
    ['input', 'change'].forEach((type) => fire(element, type));
  };
  const TYPED = ['0', '1', '3', '12', '-1', '0,5', '1e-150', '1e150', '1/0', '', 'x^2', '1/x', 'log(x)', 'sin(', '<b>'];
  const KEYS = ['n', 'p', 'Enter', 'Delete', 'Escape', 'ArrowUp', 'ArrowLeft', 'ArrowRight', '+', '-'];
  const actions = [
    ['[data-panel=fit] canvas', (canvas, a, b) => drag(canvas, a, b, 0, { shiftKey: a < b })],
    ['[data-panel=fit] canvas', (canvas, a, b) => point(canvas, 'wheel', a, b, { deltaY: 600 * (a - b) })],
    ['canvas', (canvas, a, b) => drag(canvas, a, b, 0.3 * (a - b))],
    ['canvas', (canvas, a, b) => point(canvas, 'pointermove', a, b)],
    ['canvas', (canvas, a) => canvas.dispatchEvent(new KeyboardEvent('keydown', { key: pick(KEYS, a), bubbles: true }))],
    ['input[type=range]', (slider, a) => enter(slider, Number(slider.min) + a * (slider.max - slider.min))],
    ['main input[type=text], main textarea', (box, a) => enter(box, pick(TYPED, a))],
    ['select', (menu, a) => enter(menu, pick(menu.options, a).value)],
    ['main button, main input[type=checkbox], main summary', (button) => button.click()],
    ['main button, .history button, nav .tab:not(:last-of-type)', (button) => button.click()],
    ['[data-control=views], .chooser button', (button) => button.click()],
  ];
  const [faults, views] = [new Set(), new Set()];
  /** Nothing else can be reached while the gallery is open. Views that have not had a turn go first. */
  const chooseView = async (share) => {
    const cards = usable('[data-view]');
    const fresh = cards.filter((card) => !views.has(card.dataset.view));
    const card = pick(fresh.length > 0 ? fresh : cards, share);
    const { view } = card.dataset;
    card.click();
    for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
    if (document.querySelector(`[data-panel=${view}]`)) views.add(view);
    else faults.add(`Choosing ${view} did not show it`);
  };
  for (const [kind, target, a, b] of draws) {
    const [selector, act] = pick(actions, kind);
    const element = pick(usable(selector), target);
    if (element) act(element, a, b);
    await new Promise(requestAnimationFrame);
    if (document.querySelector('.gallery')) await chooseView(a);
    faults.add(/.*(NaN|\binf\b|crashed).*/.exec(document.body.innerText)?.[0]);
  }
  return { faults: [...faults].filter(Boolean), views: [...views] };
}

/** Runs in the page. Presses Undo or Redo until it is disabled, and lists the scene before each press and after the last. */
async function travel(label) {
  const [button, scenes] = [document.querySelector(`.history [aria-label=${label}]`), []];
  for (;;) {
    await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
    scenes.push(JSON.stringify({ ...window.fitscope.scene(), view: undefined }));
    if (button.disabled) return scenes;
    button.click();
  }
}

for (const [seed, workspace] of ['Regression', 'Classification'].entries()) {
  test(`${ACTIONS} random actions from ${workspace} break nothing, and can be undone and redone`, async ({ app, page }) => {
    test.setTimeout(400_000);
    const random = seeded(seed + Number(process.env.FUZZ_SEED ?? 0));
    const eachWorkspace = async () => {
      const scenes = [];
      for (const name of ['Regression', 'Classification']) {
        await page.getByRole('button', { name, exact: true }).dispatchEvent('click');
        scenes.push({ ...(await app.scene()), view: undefined });
      }
      return scenes;
    };
    const first = await eachWorkspace();
    await app.click(workspace);
    await app.click('More views');
    const gallery = await page.locator('[data-view]').evaluateAll((all) => all.map((card) => card.dataset.view));
    await app.click('Close');
    const draws = Array.from({ length: ACTIONS }, () => [random(), random(), random(), random()]);
    const { faults, views } = await page.evaluate(fidget, draws);
    expect(faults).toEqual([]);
    expect(gallery.filter((name) => !views.includes(name))).toEqual([]);
    await page.evaluate(travel, 'Redo');
    const last = await eachWorkspace();

    const back = await page.evaluate(travel, 'Undo');
    expect(await eachWorkspace()).toEqual(first);
    const forth = await page.evaluate(travel, 'Redo');
    expect(await eachWorkspace()).toEqual(last);
    expect(back.length).toBeGreaterThan(ACTIONS / 10);
    expect(forth).toHaveLength(back.length);
    expect((await page.evaluate(travel, 'Undo')).slice(1)).toEqual(back.slice(1));
  });
}
