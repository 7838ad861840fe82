// The page as a student meets it. Every action returns once the screen has caught up.
import { numbersIn } from './numbers.js';

/** The screen follows an edit on the next frame, and a resized plot can ask for one more round. */
function settle(page) {
  return page.evaluate(async () => {
    for (let calm = 0; calm < 3; calm = document.querySelector('[aria-busy="true"]') ? 0 : calm + 1) {
      await new Promise(requestAnimationFrame);
    }
  });
}

/** A canvas. Places on it are shares of its width and height, from the top left. */
class Plot {
  constructor(canvas) {
    this.canvas = canvas;
    this.page = canvas.page();
  }

  async #moveTo([across, down], steps = 1) {
    const { x, y, width, height } = await this.canvas.boundingBox();
    await this.page.mouse.move(Math.round(x + across * width), Math.round(y + down * height), { steps });
  }

  async #act(place, action) {
    await this.canvas.scrollIntoViewIfNeeded();
    await this.#moveTo(place);
    await action(this.page.mouse);
    await settle(this.page);
  }

  hover(place) {
    return this.#act(place, () => {});
  }

  click(place, button = 'left') {
    return this.#act(place, (mouse) => mouse.down({ button }).then(() => mouse.up({ button })));
  }

  drag(from, to) {
    return this.#act(from, async (mouse) => {
      await mouse.down();
      await this.#moveTo(to, 4);
      await mouse.up();
    });
  }

  wheel(place, pixels) {
    return this.#act(place, (mouse) => mouse.wheel(0, pixels));
  }

  async press(...keys) {
    for (const key of keys) {
      await this.canvas.press(key);
      await settle(this.page);
    }
  }

  /** A digest of the pixels, to tell whether two pictures are the same. */
  picture() {
    return this.canvas.evaluate(async (canvas) => {
      const digest = await crypto.subtle.digest('SHA-1', new TextEncoder().encode(canvas.toDataURL()));
      return new Uint8Array(digest).join('.');
    });
  }

  /** How many pixels have the colour of a CSS property such as `--fit`; with `near`, within 4 pixels of that place. */
  ink(property, near) {
    return this.canvas.evaluate(
      (canvas, [name, place]) => {
        const hex = getComputedStyle(canvas).getPropertyValue(name).trim();
        const colour = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
        const { width, height } = canvas;
        const area = place ? [place[0] * width - 4, place[1] * height - 4, 9, 9] : [0, 0, width, height];
        // Reading a canvas often would move it to another renderer, so a copy is read.
        const copy = new OffscreenCanvas(width, height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(...area);
        let count = 0;
        for (let at = 0; at < data.length; at += 4) {
          count += data[at + 3] > 100 && colour.every((level, channel) => Math.abs(data[at + channel] - level) < 8);
        }
        return count;
      },
      [property, near],
    );
  }
}

/** A part of the page: all of it, or a panel. */
class Region {
  constructor(root) {
    this.root = root;
    this.page = root.page();
    this.sentence = root.locator('.sentence');
    this.legend = root.locator('.legend');
  }

  settle() {
    return settle(this.page);
  }

  control(name) {
    return this.root.locator(`[data-control="${name}"]`);
  }

  plot(index = 0) {
    return new Plot(this.root.locator('canvas').nth(index));
  }

  async openTab(name) {
    await this.root.locator(`[data-tab="${name}"]`).click();
    await this.settle();
    return this;
  }

  async openHelp() {
    if (!(await this.root.locator('.help').count())) await this.click('Formula and help');
  }

  /** A control, with the panel's options unfolded if it is among them. */
  async reach(name) {
    const folded = this.root.getByRole('button', { name: 'Options', expanded: false });
    if (!(await this.control(name).count()) && (await folded.count()) === 1) await folded.click();
    return this.control(name);
  }

  async type(name, value) {
    const box = (await this.reach(name)).getByRole('textbox');
    await box.fill(String(value));
    await box.blur();
    await this.settle();
  }

  /** Presses a button, or flips a checkbox. */
  async press(name) {
    await (await this.reach(name)).locator('button, input').click();
    await this.settle();
  }

  /** Picks from a menu or a row of buttons. */
  async choose(name, key) {
    const widget = (await this.reach(name)).locator(`select, button[value="${key}"]`);
    if (await this.control(name).locator(`button[value="${key}"][hidden]`).count()) await this.control(name).getByText('More').click();
    await ((await widget.evaluate((element) => element.matches('select'))) ? widget.selectOption(key) : widget.click());
    await this.settle();
  }

  /** Clicks a button by its accessible name. On a narrow screen, it opens the menu for a button that is in it. */
  async click(name) {
    const button = this.root.getByRole('button', { name, exact: true });
    const menu = this.root.locator(':scope > header:not(.open)', { has: this.page.getByText(name, { exact: true }) }).locator('.menu');
    if ((await menu.isVisible()) && !(await button.isVisible())) await menu.click();
    await button.click();
    await this.settle();
  }

  /** The numbers that follow a phrase in the sentence. */
  async numbersAfter(phrase) {
    const text = await this.sentence.innerText();
    if (!text.includes(phrase)) throw new Error(`"${phrase}" is not in the sentence: ${text}`);
    return numbersIn(text.slice(text.indexOf(phrase) + phrase.length));
  }

  async numberAfter(phrase) {
    return (await this.numbersAfter(phrase))[0];
  }

  /** One of the headline numbers under the fit. */
  async reading(name) {
    return numbersIn(await this.root.locator('dt', { hasText: new RegExp(`^${name}$`) }).locator('+ dd').innerText())[0];
  }

  /** A table's rows as numbers, without their headings. */
  async table(index = 0) {
    const rows = await this.root
      .locator('tbody')
      .nth(index)
      .evaluate((body) => [...body.rows].map((row) => [...row.querySelectorAll('td')].map((cell) => cell.textContent)));
    return rows.map((cells) => cells.map((cell) => numbersIn(cell)[0]));
  }
}

export class App extends Region {
  static async open(page, address) {
    await page.goto(address);
    return App.started(page);
  }

  /** Waits for the app in a page or a frame that is already on its way. */
  static async started(page) {
    await page.waitForFunction(() => window.fitscope);
    await settle(page);
    return new App(page.locator('body'));
  }

  async reload() {
    await this.page.reload();
    await App.started(this.page);
  }

  fit = this.panel('fit');

  panel(name) {
    return new Region(this.root.locator(`[data-panel="${name}"]`));
  }

  async load(scene) {
    await this.page.evaluate((own) => window.fitscope.load(own), scene);
    await this.settle();
  }

  /** Loads a scene with one panel enlarged, and returns that panel. */
  async show(name, scene, settings = {}) {
    await this.load({ ...scene, view: { ...scene.view, enlarged: name, settings } });
    return this.panel(name);
  }

  scene() {
    return this.page.evaluate(() => window.fitscope.scene());
  }

  async rows() {
    return (await this.scene()).data.rows;
  }

  async model() {
    return (await this.scene()).model;
  }

  report(at) {
    return this.page.evaluate((rows) => window.fitscope.report(rows), at);
  }

  /** Clicks a card of the open dialog by its title. */
  async card(title) {
    await this.root.locator('dialog .card', { has: this.page.getByText(title, { exact: true }) }).click();
    await this.settle();
  }

  /** Opens one of the teacher's tools. */
  async teach(tool) {
    await this.click('Teach');
    await this.card(tool);
  }

  /** The names of the panels that apply to the current scene. */
  async offered() {
    await this.click('More views');
    await this.unfoldGallery();
    const cards = this.root.locator('[data-view]:not(.elsewhere)');
    const names = await cards.evaluateAll((all) => all.map((card) => card.dataset.view));
    await this.click('Close');
    if (names.length === 0) throw new Error('The gallery has no view for this scene.');
    return names;
  }

  async unfoldGallery() {
    const more = this.root.locator('.gallery').getByRole('button', { name: 'More', exact: true });
    if (await more.count()) await more.click();
  }

  /** Chooses from the open gallery. */
  async pick(name) {
    await this.root.locator('.gallery').waitFor();
    if (!(await this.root.locator(`[data-view="${name}"]`).count())) await this.unfoldGallery();
    await this.root.locator(`[data-view="${name}"]`).click();
    await this.settle();
    return this.panel(name);
  }

  async enlarge(name) {
    await this.control('views').click();
    return this.pick(name);
  }

  /** Shows a panel in the place of `old`. */
  async replace(old, name) {
    await this.panel(old).click('Show another view here');
    return this.pick(name);
  }

  /** The names of the panels on the page. */
  shown() {
    return this.root.locator('[data-panel]').evaluateAll((all) => all.map((panel) => panel.dataset.panel));
  }

  async shortcut(keys) {
    await this.page.keyboard.press(keys);
    await this.settle();
  }

  undo() {
    return this.shortcut('ControlOrMeta+z');
  }
}
