// <fitscope-figure> in other people's pages, and the examples that use it.
import { execFile } from 'node:child_process';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { deflateSync } from 'node:zlib';
import { App } from './support/app.js';
import { test as base, expect } from './support/fixtures.js';
import { leastSquares, regression, ridge, WAVE } from './support/scenes.js';
import { DIST, OTHER_PAGE, serve } from './support/site.js';
import { free, prepare } from './support/prepare.js';

const SCENE = regression(ridge(9, 0.01));
const PACKED = `1.${deflateSync(JSON.stringify(SCENE)).toString('base64url')}`;
const tag = (attributes = '') => `<fitscope-figure scene="${PACKED}" ${attributes}></fitscope-figure>`;

const test = base.extend({
  /** Opens a page with this body, on another origin or from disk. */
  async host({ page, site, watchdog }, use, testInfo) {
    const folder = testInfo.outputPath('host');
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, 'index.html'), '');
    await writeFile(join(folder, 'ridge.json'), JSON.stringify(SCENE));
    const { address, close } = await serve(folder);
    watchdog.allow(`Request to ${address}`);
    await use(async (body, { isOnDisk = false, script = `<script src="${site}embed.js"></script>` } = {}) => {
      const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
      await writeFile(join(folder, 'index.html'), `${head}${script}<body style="margin: 0">${body}`);
      await page.goto(isOnDisk ? pathToFileURL(join(folder, 'index.html')).href : address);
      return page.locator('fitscope-figure');
    });
    await close();
  },
});

const frameOf = async (figure) => (await figure.locator('iframe').elementHandle()).contentFrame();
const call = (figure, method, ...values) => figure.evaluate((element, [name, given]) => element[name](...given), [method, values]);
const named = (frame, kind) => frame.locator(`[data-${kind}]:visible`).evaluateAll((all, key) => all.map((part) => part.dataset[key]), kind);

/** The figure's frame, once it has drawn its scene. */
async function drawn(figure) {
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.locator('iframe')).toHaveCSS('opacity', '1');
  const frame = await frameOf(figure);
  await App.started(frame);
  return frame;
}

async function dragSlider(frame, name, share) {
  const { x, y, width, height } = await frame.locator(`[data-control="${name}"] input[type=range]`).boundingBox();
  const { mouse } = frame.page();
  await mouse.move(x + width / 2, y + height / 2);
  await mouse.down();
  await mouse.move(x + width * share, y + height / 2, { steps: 3 });
  await mouse.up();
}

async function typeInto(frame, name, value) {
  const box = frame.locator(`[data-control="${name}"]`).getByRole('textbox');
  await box.fill(String(value));
  await box.blur();
}

const run = async (program, ...options) => (await promisify(execFile)(program, options)).stdout;

/** The body of a self-contained page, as Quarto and R Markdown make one. */
async function throughPandoc(markdown) {
  const file = test.info().outputPath('notes.md');
  await writeFile(file, markdown);
  await writeFile(test.info().outputPath('ridge.json'), JSON.stringify(SCENE));
  return run('pandoc', '--embed-resources', '--resource-path', test.info().outputDir, file);
}

/** The text on paper, and the size in pixels of each plot. Nothing can wait between the call and the printing. */
async function printed(page) {
  const path = test.info().outputPath('printed.pdf');
  await page.pdf({ path, format: 'A4' });
  const images = await run('pdfimages', '-list', path);
  const plots = [...images.matchAll(/ image +(\d+) +(\d+)/g)].map((match) => match.slice(1).map(Number));
  return { text: await run('pdftotext', path, '-'), plots: plots.filter((size) => Math.min(...size) > 100) };
}

/** What is wrong with the frame's size: content that does not fit, or room to spare. */
function misfits(frame) {
  return frame.evaluate(() => {
    const parts = [...document.querySelectorAll('[data-panel], [data-control], canvas, .sentence')].filter((part) => part.checkVisibility());
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const isOut = ({ left, right, top, bottom }) => Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
    const faults = parts.filter((_, i) => isOut(boxes[i])).map((part) => `Cut off: ${part.cloneNode().outerHTML}`);
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('It scrolls');
    if (innerHeight - Math.max(...boxes.map((box) => box.bottom)) > 30) faults.push('Room to spare');
    return faults;
  });
}

test('on another origin, it shows only the named panels and controls', async ({ host }) => {
  const figure = await host('<fitscope-figure src="ridge.json" panels="fit path" controls="lambda"></fitscope-figure>');
  const frame = await drawn(figure);
  expect(await named(frame, 'panel')).toEqual(['fit', 'path']);
  expect(await named(frame, 'control')).toEqual(['lambda']);
  expect((await call(figure, 'scene')).model).toMatchObject(SCENE.model);

  await figure.evaluate((element) => element.setAttribute('panels', 'coefficients'));
  expect(await named(await drawn(figure), 'panel')).toEqual(['coefficients']);
});

test('from disk, it shows the fit and no control by default', async ({ host }) => {
  const figure = await host(tag(), { isOnDisk: true });
  const frame = await drawn(figure);
  expect(await named(frame, 'panel')).toEqual(['fit']);
  expect(await named(frame, 'control')).toEqual([]);
  expect((await call(figure, 'scene')).data.rows).toEqual(WAVE);
});

test('it frames the whole workbench from a blob of the single file', async ({ host, page }) => {
  const figure = await host('');
  await page.evaluate((text) => {
    const app = URL.createObjectURL(new Blob([text], { type: 'text/html' }));
    document.body.innerHTML = `<fitscope-figure workbench app="${app}" style="height: 600px"></fitscope-figure>`;
  }, await readFile(join(DIST, 'fitscope.html'), 'utf8'));
  const frame = await drawn(figure);
  expect(await named(frame, 'control')).toEqual(expect.arrayContaining(['model', 'degree', 'views']));
  expect(await frame.evaluate(() => innerHeight)).toBe(600);
});

test('the points can be edited only if they are named', async ({ host }) => {
  const figures = await host(tag() + tag('controls="points"'));
  const counts = [];
  for (const figure of await figures.all()) {
    const frame = await drawn(figure);
    await frame.locator('canvas').first().click({ position: { x: 300, y: 30 } });
    await App.started(frame);
    counts.push((await call(figure, 'scene')).data.rows.length);
  }
  expect(counts).toEqual([WAVE.length, WAVE.length + 1]);
});

for (const panels of ['fit', 'fit path', 'fit path error', 'fit path error bias-variance', 'path error coefficients']) {
  test(`it sets its own height for “${panels}”`, async ({ host, page }) => {
    await page.setViewportSize({ width: 900, height: 700 });
    const figure = await host(tag(`panels="${panels}" controls="degree lambda"`));
    const frame = await drawn(figure);
    for (const width of [900, 360, 900]) {
      await page.setViewportSize({ width, height: 700 });
      await expect.poll(() => frame.evaluate(() => innerWidth)).toBe(width);
      await expect.poll(() => misfits(frame)).toEqual([]);
      expect((await figure.boundingBox()).height).toBe(await frame.evaluate(() => innerHeight));
      expect(await named(frame, 'panel')).toEqual(panels.split(' '));
    }
  });
}

test('it follows the page’s light or dark, and not the system’s', async ({ host, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const frame = await drawn(await host(`<style>.night { background: #111; color: #eee }</style>${tag()}`));
  const plot = new App(frame.locator('body')).fit.plot();
  await expect(frame.locator('body')).toHaveCSS('background-color', 'rgb(253, 252, 249)');
  expect(await plot.ink('--fit')).toBeGreaterThan(100);

  await page.emulateMedia({ colorScheme: 'light' });
  await page.evaluate(() => document.documentElement.classList.add('night'));
  await expect(frame.locator('body')).toHaveCSS('background-color', 'rgb(23, 25, 29)');
  await expect.poll(() => plot.ink('--fit')).toBeGreaterThan(100);
});

test('a lazy one fetches nothing until it is scrolled into view', async ({ host, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const figure = await host(`${tag()}<div style="height: 4000px"></div><fitscope-figure src="ridge.json" loading="lazy"></fitscope-figure>`);
  await drawn(figure.first());
  await call(figure.first(), 'printable');
  await expect(figure.last().locator('iframe')).toHaveCount(0);
  expect(fetched.join()).not.toContain('ridge.json');
  expect(await named(await drawn(figure.last()), 'panel')).toEqual(['fit']);
});

test('change follows an edit, which survives a move in the page', async ({ host, page }) => {
  const listen = '<script>seen = []; addEventListener("change", async ({ target }) => seen.push((await target.scene()).model.lambda))</script>';
  const figure = await host(listen + tag('controls="lambda"'));
  const frame = await drawn(figure);
  await typeInto(frame, 'lambda', 2);
  await expect.poll(() => page.evaluate('seen')).toEqual([2]);
  await call(figure, 'load', regression(ridge(3, 5)));
  await expect.poll(() => page.evaluate('seen')).toEqual([2, 5]);
  await typeInto(frame, 'lambda', 7);
  await expect.poll(() => page.evaluate('seen')).toEqual([2, 5, 7]);

  await figure.evaluate((element) => document.body.prepend(element));
  expect((await call(figure, 'scene')).model.lambda).toBe(7);
});

test('the methods wait for a figure that has not started', async ({ host, page, site }) => {
  const figure = await host(`<div style="height: 4000px"></div>${tag()}`);
  await call(figure, 'load', regression(leastSquares(1), [[0, 1], [1, 3], [2, 5]]));
  expect((await call(figure, 'report', [[10]])).predictions).toBeAbout([21], 9);

  const { notes } = await figure.evaluate((element) => element.openTable(new File(['a,b\n1,2\n2,\n3,5\n4,4\n'], 'own.csv'), { target: 'a' }));
  expect(notes.join()).toMatch(/Left out 1 row/);
  const { data } = await call(figure, 'scene');
  expect(data).toMatchObject({ target: 'a', rows: [[2, 1], [5, 3], [4, 4]] });

  const link = await call(figure, 'link');
  expect(link.startsWith(site)).toBe(true);
  const app = await App.open(page, link);
  expect(await app.rows()).toEqual(data.rows);
  await expect(app.control('degree')).toBeVisible();
});

test('a refusal names its cause and keeps the scene', async ({ host, page }) => {
  const figure = await host(tag());
  await expect(call(figure, 'load', regression(ridge(3, -1)))).rejects.toThrow(/lambda/);
  await expect(call(figure, 'load', '1.broken')).rejects.toThrow(/could not be opened/);
  await expect(call(figure, 'report', [[1, 2, 3]])).rejects.toThrow(/\bat\b/);
  await expect(call(figure, 'openTable', 'a,b')).rejects.toThrow(/File/);
  await expect(figure.evaluate((element) => element.openTable(new File(['a,b\n1,2'], 'own.csv'), { target: 'height' }))).rejects.toThrow(/height/);
  expect((await call(figure, 'scene')).model).toMatchObject(SCENE.model);
  await expect(page.evaluate(() => document.createElement('fitscope-figure').scene())).rejects.toThrow(/on the page first/);
});

test('a figure that cannot be shown says why, and load mends it', async ({ host, watchdog }) => {
  watchdog.allow(/404.*lost\.json/);
  const figures = await host(`<fitscope-figure src="lost.json"></fitscope-figure>${tag('panels="fit nonsense"')}`);
  await expect(figures.getByRole('status')).toHaveText([/lost\.json could not be fetched/, /no panel “nonsense”/]);
  await expect(call(figures.first(), 'report')).rejects.toThrow(/lost\.json/);
  await call(figures.first(), 'load', SCENE);
  expect(await named(await drawn(figures.first()), 'panel')).toEqual(['fit']);
  await expect(figures.first().getByRole('status')).toHaveCount(0);
});

test('a frame that cannot start gives its reason', async ({ host, page, watchdog }) => {
  watchdog.allow(/404.*\.wasm/);
  await page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
  const figure = await host(tag());
  await expect(figure.getByRole('status')).toHaveText(/wasm could not be fetched \(404\)/);
});

test('another window is not answered, and cannot pose as the frame', async ({ host, page, site }) => {
  const figure = await host(`<iframe name="other" src="${site}${OTHER_PAGE}"></iframe><div style="height: 4000px"></div>${tag()}`);
  const other = page.frame('other');
  await other.evaluate((scene) => {
    window.heard = [];
    window.onmessage = ({ data }) => window.heard.push(data);
    window.send = (target, message) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = window.onmessage;
      target?.postMessage(message, '*', [port2]);
    };
    window.pester = () => {
      window.send(parent, 'fitscope-figure');
      if (parent.length < 2) return;
      window.send(parent[1], { id: 0, method: 'load', values: [scene] });
      window.send(parent[1], { id: 1, method: 'scene', values: [] });
    };
    setInterval(window.pester, 20);
  }, regression(leastSquares(1)));
  const frame = await drawn(figure);
  await other.evaluate(() => window.pester());
  await App.started(frame);
  expect((await call(figure, 'scene')).model).toMatchObject(SCENE.model);
  expect(await other.evaluate(() => window.heard)).toEqual([]);
});

for (const kind of ['controls="lambda"', 'workbench']) {
  test(`the visitor’s saved work is neither read nor changed, with ${kind}`, async ({ app, host, page, site, context }) => {
    await app.load(regression(leastSquares(2), [[0, 1], [1, 987654], [2, 3]]));
    await app.type('degree', 1);
    const stored = (where) => where.evaluate(() => JSON.stringify({ ...localStorage }));
    await expect.poll(() => stored(page)).toContain('987654');
    await page.goto(site + OTHER_PAGE);
    const before = await stored(page);
    await context.addInitScript(() => {
      const { getItem } = Storage.prototype;
      window.read = [];
      Storage.prototype.getItem = function (key) {
        if (this === localStorage) window.read.push(key);
        return getItem.call(this, key);
      };
    });

    // The two origins differ only in their ports, so the browser does not keep the frame's storage apart.
    const figure = await host(`<fitscope-figure ${kind}></fitscope-figure>`);
    const frame = await drawn(figure);
    expect(JSON.stringify(await call(figure, 'scene'))).not.toContain('987654');
    await call(figure, 'load', SCENE);
    await typeInto(frame, 'lambda', 3);
    await App.started(frame);
    expect(await frame.evaluate(() => window.read)).toEqual([]);
    expect(await stored(frame)).toBe(before);
  });
}

test('the snippet that Share writes works when pasted, even through pandoc', async ({ app, host, page, site }) => {
  await app.load(SCENE);
  await app.click('Share');
  await app.click('Put it in a page or on a slide');
  for (const name of ['conditioning', 'bias-variance']) await app.panel(name).click('Close this view');
  await free(app, 'lambda');
  const snippet = await page.getByLabel('HTML for your page').inputValue();
  expect(snippet).toContain(`site="${site}"`);
  const figure = await host(await throughPandoc(snippet), { script: '' });
  const frame = await drawn(figure);
  expect(await named(frame, 'panel')).toEqual(['fit', 'path']);
  expect(await named(frame, 'control')).toContain('lambda');
  expect(await call(figure, 'scene')).toMatchObject(SCENE);
});

test('the frame that a teacher copies survives pandoc, and prints without having been seen', async ({ app, host, page }) => {
  await app.load(SCENE);
  await prepare(app, 'Link');
  const snippet = await page.getByLabel('To embed in a page').inputValue();
  await host(`<div style="height: 4000px"></div>${await throughPandoc(snippet)}`, { script: '' });
  const frame = page.frames()[1];
  await App.started(frame);
  expect(await frame.evaluate(() => window.fitscope.scene().model)).toMatchObject(SCENE.model);
  const plot = new App(frame.locator('body')).fit.plot();
  await expect(async () => expect(await plot.ink('--fit')).toBeGreaterThan(100)).toPass({ timeout: 15_000 });
});

test('a script that was copied into the page says so at once, and works once it is told of the site', async ({ host, page, site }) => {
  const body = `<fitscope-figure src="ridge.json"></fitscope-figure><fitscope-figure src="ridge.json" site="${site}"></fitscope-figure>`;
  const inlined = await throughPandoc(`<script src="${site}embed.js"></script>\n${body}`);
  // Older versions of pandoc write this form.
  const asData = `<script src="data:text/javascript;base64,${await readFile(join(DIST, 'embed.js'), 'base64')}"></script>${body}`;
  for (const html of [inlined, asData]) {
    const figures = await host(html, { script: '' });
    await expect(figures.first().getByRole('status')).toHaveText(/--embed-resources.*data-external="1"/);
    expect((await call(figures.last(), 'scene')).model).toMatchObject(SCENE.model);
  }
  await page.addScriptTag({ url: `${site}embed.js` });
  await drawn(page.locator('fitscope-figure').first());
});

test('a wrong app address is named within seconds', async ({ host, site }) => {
  const figure = await host(tag(`app="${site}${OTHER_PAGE}"`));
  await expect(figure.getByRole('status')).toHaveText(/does not answer at .*other\.html/);
});

test('a dark page prints every figure, seen or not, in light colours and as the reader left it', async ({ host, page }) => {
  const night = '<style>body { background: #111; color: #eee }</style>';
  const far = tag('panels="fit path"').repeat(5) + tag('panels="fit error"');
  const figures = await host(`${night}${tag('controls="lambda"')}<div style="height: 2000px"></div>${far}`);
  const pictures = page.locator('fitscope-figure img[src]');
  await expect(pictures).toHaveCount(7, { timeout: 60_000 });
  const before = await pictures.first().getAttribute('src');
  await typeInto(await drawn(figures.first()), 'lambda', 4.25);
  await expect.poll(async () => (await pictures.first().getAttribute('src')) === before).toBe(false);
  await call(figures.first(), 'printable');

  const { text, plots } = await printed(page);
  expect(plots).toHaveLength(13);
  expect(text).toContain('4.25');
  expect(text).not.toMatch(/Loading|Working|ready/);
  await expect(figures.locator('iframe')).toHaveCount(1);
  await page.emulateMedia({ media: 'print' });
  await expect(figures.locator('iframe')).toBeHidden();
  const darkShare = await pictures.last().evaluate((picture) => {
    const pen = new OffscreenCanvas(50, 50).getContext('2d');
    pen.drawImage(picture, 0, 0, 50, 50);
    const reds = pen.getImageData(0, 0, 50, 50).data.filter((_, index) => index % 4 === 0);
    return reds.filter((red) => red < 128).length / reds.length;
  });
  expect(darkShare).toBeLessThan(0.2);
});

test('without a picture, a figure prints its frame or says what to do', async ({ host, page }) => {
  const figures = await host(`${tag('loading="lazy"')}<div style="height: 2000px"></div>${tag('loading="lazy"')}`);
  await drawn(figures.first());
  const { text, plots } = await printed(page);
  expect(plots).toHaveLength(1);
  expect(text).toContain('print again');
  await expect(figures.locator('img[src]')).toHaveCount(2);
});

test.describe('the examples', () => {
  const slide = (page) => page.evaluate(() => window.Reveal.getIndices().h);
  const current = (page) => page.locator('section.present fitscope-figure');

  test('every slide fits in 900 × 480', async ({ page, site }) => {
    await page.setViewportSize({ width: 900, height: 480 });
    await page.goto(`${site}examples/slides.html`);
    await expect(page.locator('.reveal.ready fitscope-figure')).toHaveCount(5);
    for (let index = 1; index <= 5; index++) {
      await page.keyboard.press('PageDown');
      const frame = await drawn(current(page));
      await expect.poll(() => misfits(frame)).toEqual([]);
      expect((await named(frame, 'panel')).join(' ')).toBe(await current(page).getAttribute('panels'));
      expect(await page.locator('section.present').evaluate((section) => section.offsetTop + section.scrollHeight)).toBeLessThanOrEqual(480);
      await expect(current(page)).toBeInViewport({ ratio: 0.999 });
    }
  });

  test('a clicker turns the slide after a slider was dragged', async ({ page, site }) => {
    await page.goto(`${site}examples/slides.html#/3`);
    const figure = page.locator('section').nth(3).locator('fitscope-figure');
    for (const [key, step, share] of [['PageDown', 1, 0.8], ['ArrowRight', 1, 0.3], ['ArrowLeft', -1, 0.7], ['PageUp', -1, 0.2]]) {
      const frame = await drawn(figure);
      const before = (await call(figure, 'scene')).model.lambda;
      await dragSlider(frame, 'lambda', share);
      await App.started(frame);
      const dragged = (await call(figure, 'scene')).model.lambda;
      expect(dragged).not.toBe(before);
      await page.keyboard.press(key);
      await expect.poll(() => slide(page)).toBe(3 + step);
      // The next press must work too, though the frame that had the focus has gone from view.
      await page.keyboard.press(step > 0 ? 'PageUp' : 'PageDown');
      await expect.poll(() => slide(page)).toBe(3);
      expect((await call(figure, 'scene')).model.lambda).toBe(dragged);
    }
  });

  test('a clicker goes on to the end, after the slide with the focus is put away', async ({ page, site }) => {
    await page.goto(`${site}examples/slides.html#/1`);
    await dragSlider(await drawn(current(page)), 'degree', 0.3);
    for (let index = 2; index <= 6; index++) {
      await page.keyboard.press('PageDown');
      await expect.poll(() => slide(page)).toBe(index);
    }
  });

  test('a slider that is reached by Tab keeps its arrows', async ({ page, site }) => {
    await page.goto(`${site}examples/slides.html#/1`);
    const frame = await drawn(current(page));
    await frame.getByRole('slider').focus();
    await page.keyboard.press('ArrowRight');
    await expect.poll(async () => (await call(current(page), 'scene')).model.degree).toBe(2);
    expect(await slide(page)).toBe(1);
  });

  test('the deck works from a disk, beside the single file', async ({ page }, testInfo) => {
    for (const name of ['examples', 'embed.js', 'fitscope.html']) await cp(join(DIST, name), testInfo.outputPath(name), { recursive: true });
    await page.goto(`${pathToFileURL(testInfo.outputPath('examples/slides.html'))}#/5`);
    expect(await named(await drawn(current(page)), 'panel')).toEqual(['fit', 'error']);
  });

  test('the course page shows its figures and checks its exercise', async ({ page, site }) => {
    await page.goto(`${site}examples/course.html`);
    await expect(page.locator('fitscope-figure')).toHaveCount(4);
    for (const figure of await page.locator('fitscope-figure').all()) {
      const frame = await drawn(figure);
      await expect.poll(() => misfits(frame)).toEqual([]);
    }
    const frame = await frameOf(page.locator('#exercise'));
    await typeInto(frame, 'lambda', 1);
    await expect(page.locator('#verdict')).toHaveText(/^Not yet.* 0\.270/);
    await typeInto(frame, 'lambda', 0.01);
    await expect(page.locator('#verdict')).toHaveText(/^That is right/);
  });
});

test('the hidden attribute hides a figure', async ({ host }) => {
  const figure = await host(tag('hidden'));
  await expect(figure).toHaveCSS('display', 'none');
  await figure.evaluate((element) => (element.hidden = false));
  await drawn(figure);
  await figure.evaluate((element) => (element.hidden = true));
  await expect(figure).toBeHidden();
});

test('a figure that crashes, even twice, comes back as a figure with its scene', async ({ host, watchdog }) => {
  watchdog.allow('staged crash');
  const figure = await host(tag());
  const frame = await drawn(figure);
  for (const count of [1, 2]) {
    await frame.evaluate(() => void setTimeout(() => reportError(new WebAssembly.RuntimeError('staged crash'))));
    await frame.waitForFunction((wanted) => window.fitscopeHost?.crashes() === wanted && window.fitscope?.scene().model.lambda === 0.01, count);
    expect((await call(figure, 'scene')).data.rows).toEqual(SCENE.data.rows);
    expect(frame.url()).toContain('#figure');
  }
});
