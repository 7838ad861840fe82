// What Firefox and WebKit share: a tab that is worked by real input, and a site that reports what happens in it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';

export const PATIENCE_MS = 60_000;

/** Asks until the answer is truthy, and returns it. */
export async function until(what, ask) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Timed out waiting for ${what}.`);
}

/** Places are shares of an element's width and height. Every action returns once the screen has caught up. */
export class Tab {
  #driver;

  /** A driver has `goto(url)`, `run(expression)`, `perform(inputSource)`, `setFile(selector, path)` and `screenshot()`. */
  constructor(driver) {
    this.#driver = driver;
  }

  async evaluate(action, argument = null) {
    return JSON.parse(await this.#driver.run(`(async () => JSON.stringify((await (${action})(${JSON.stringify(argument)})) ?? null))()`));
  }

  async open(url) {
    await this.#driver.goto(url);
    await until('the app to start', () => this.evaluate(() => Boolean(window.fitscope) && !document.getElementById('first-picture')));
    await this.settle();
  }

  settle() {
    return until('the page to settle', () =>
      this.evaluate(async () => {
        for (let frame = 0; frame < 3; frame += 1) {
          await new Promise(requestAnimationFrame);
          if (document.querySelector('[aria-busy="true"]')) return false;
        }
        return true;
      }),
    );
  }

  text(selector) {
    return this.evaluate((own) => document.querySelector(own)?.textContent ?? '', selector);
  }

  async screenshot() {
    return Buffer.from(await this.#driver.screenshot(), 'base64');
  }

  /** Presses the mouse at the first place and lets go at the last, on the first visible match that holds `text`. */
  async #stroke(selector, text, places) {
    const find = ([own, words]) => {
      const element = [...document.querySelectorAll(own)].find((one) => one.checkVisibility() && one.textContent.includes(words));
      element?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      return element?.getBoundingClientRect();
    };
    const box = await until(`${selector} ${text}`, () => this.evaluate(find, [selector, text]));
    const [first, ...others] = places.map(([across, down]) => ({
      type: 'pointerMove',
      x: Math.round(box.x + across * box.width),
      y: Math.round(box.y + down * box.height),
    }));
    const actions = [first, { type: 'pointerDown', button: 0 }, ...others, { type: 'pointerUp', button: 0 }];
    await this.#driver.perform({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions });
    await this.settle();
  }

  click(selector, place = [0.5, 0.5]) {
    return this.#stroke(selector, '', [place]);
  }

  /** Clicks a button or a link by a part of its text. */
  press(text) {
    return this.#stroke('button, a', text, [[0.5, 0.5]]);
  }

  drag(selector, from, to) {
    return this.#stroke(selector, '', [from, from.map((share, axis) => (share + to[axis]) / 2), to]);
  }

  async type(selector, text) {
    await this.click(selector);
    const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    await this.#driver.perform({ type: 'key', id: 'keyboard', actions });
    await this.settle();
  }

  async setFile(selector, path) {
    await until(selector, () => this.evaluate((own) => Boolean(document.querySelector(own)), selector));
    await this.#driver.setFile(selector, path);
  }
}

/** Runs in the page before the app, since classic WebDriver has no console. */
function watch() {
  
  const watched = (window.watched = { faults: [], replies: 0 });
  addEventListener('error', (event) => watched.faults.push(event.message));
  addEventListener('unhandledrejection', (event) => watched.faults.push(String(event.reason)));
  console.error = (...parts) => watched.faults.push(parts.join(' '));
  // As in Chromium: caching the whole site would slow every test.
  delete Navigator.prototype.serviceWorker;

  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener('message', () => (watched.replies += 1));
      this.addEventListener('error', (event) => watched.faults.push(`Worker: ${event.message}`));
    }

    };
}

/** Lends `use` the site with `watch` in its page. */
export async function withWatchedSite(site, use) {
  
  const server = createServer(async ({ url }, response) => {
    const headers = (type) => ({ 'content-type': type ?? 'text/plain', 'cache-control': 'no-store' });
    if (url.endsWith('/watch.js')) return response.writeHead(200, headers('text/javascript')).end(`(${watch})();`);
    
    const answer = await fetch(new URL(site).origin + url);
    const [type, bytes] = [answer.headers.get('content-type'), Buffer.from(await answer.arrayBuffer())];
    const body = type === 'text/html' ? String(bytes).replace('<script', '<script src="watch.js"></script><script') : bytes;
    return response.writeHead(answer.status, headers(type)).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = Object.assign(new URL(site), { port: server.address().port }).href;
  try {
    await use({ address });
  } finally {
    server.closeAllConnections();
    await once(server.close(), 'close');
  }
}
