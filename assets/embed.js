// Defines <fitscope-figure>, which shows chosen plots and controls of Fitscope in any page. See docs/embedding.md.
'use strict';

(() => {
  const scriptAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ?? '';
  // On a disk, only the single file can start.
  const appName = scriptAddress.startsWith('file:') ? 'fitscope.html' : 'index.html';
  // A script that was copied into the page, as text or as a data: URL, has nothing beside it.
  let home = /^(?!data:|blob:)./.test(scriptAddress) ? new URL(appName, scriptAddress).href : '';
  const defined = /** @type {typeof FitscopeFigure | undefined} */ (customElements.get('fitscope-figure'));
  if (defined) return defined.offerHome?.(home);

  const START_LIMIT_MS = 90_000;
  const ANSWER_LIMIT_MS = 3000;
  /** A drag is many changes, and needs one picture. */
  const QUIET_MS = 300;
  const DARKROOM_KEPT_MS = 20_000;
  /** In pixels, within the margins of A4 and Letter. */
  const PAPER_WIDTH = 680;
  /** The workbench hides panels if it is much narrower. */
  const WORKBENCH_WIDTH = 1100;
  const NO_HOME =
    'embed.js was copied into this page, as pandoc’s --embed-resources does, so it cannot find Fitscope. ' +
    'Add data-external="1" to its script tag, or give the figure the address of Fitscope in its site attribute.';
  const NOT_READY = 'This figure was not ready to print. Wait a few seconds, and print again.';

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    img, p { display: none }
    @media print {
      :host { height: auto !important; min-height: 0 !important; break-inside: avoid }
      slot { display: none }
      img[src] { display: block; max-width: 100%; max-height: 100vh; margin: auto; object-fit: contain }
      p:not(:empty) { display: block; font: 14px system-ui }
      /* A frame cannot redraw for the paper, so it keeps its layout and shrinks. */
      slot.printed { display: block; height: calc(var(--height) * var(--scale)); contain: strict }
      slot.printed::slotted(iframe) { width: var(--width) !important; scale: var(--scale); transform-origin: 0 0 }
    }`);

  const pageLoaded = new Promise((resolve) => {
    if (document.readyState === 'complete') resolve(undefined);
    else addEventListener('load', resolve);
  });

  /**
   * A dark page has light text, however it came by it.
   * @param {Element} element
   */
  function isOnDark(element) {
    const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));
    pen.fillStyle = getComputedStyle(element).color;
    pen.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = pen.getImageData(0, 0, 1, 1).data;
    return 0.3 * red + 0.6 * green + 0.1 * blue > 140;
  }

  /** One frame, and the calls that wait for its answers. */
  class Connection {
    frame = document.createElement('iframe');
    /** @type {Map<number, { resolve(value: unknown): void, reject(error: Error): void }>} */
    #calls = new Map();
    #count = 0;
    #closing = new AbortController();
    /** @type {Promise<MessagePort>} */
    #port;

    /**
     * @param {string} address
     * @param {(news: FigureNews) => void} hear
     */
    constructor(address, hear) {
      const { signal } = this.#closing;
      this.#port = new Promise((resolve, reject) => {
        if (!address) return reject(new Error(NO_HOME));
        const app = address.split('#')[0];
        let hasAnswered = false;
        let hasStarted = false;
        /** @param {MessageEvent} event */
        const greet = ({ source, data, ports: [port] }) => {
          if (source !== this.frame.contentWindow) return;
          hasAnswered ||= data === 'fitscope-loading' || data === 'fitscope-figure' || Boolean(data?.fitscopeFault);
          if (data?.fitscopeFault) reject(new Error(data.fitscopeFault));
          if (data !== 'fitscope-figure' || !port) return;
          port.onmessage = (/** @type {MessageEvent<FigureNews>} */ { data: news }) => {
            const call = this.#calls.get(news.id ?? -1);
            this.#calls.delete(news.id ?? -1);
            if (!call) hear(news);
            else if (news.error === undefined) call.resolve(news.value);
            else call.reject(new Error(news.error));
          };
          if (hasStarted) {
            // The frame reloads itself after a crash.
            this.#port = Promise.resolve(port);
            this.#calls.forEach((call) => call.reject(new Error('The figure crashed, and has started again.')));
            this.#calls.clear();
            hear({ restarted: true });
          }
          hasStarted = true;
          resolve(port);
        };
        addEventListener('message', greet, { signal });
        signal.onabort = () => reject(signal.reason);
        // The wait goes on, because an older release says nothing until it has started.
        const doubt = () => hasAnswered || signal.aborted || hear({ doubt: `Fitscope does not answer at ${app}. Check the address and the network.` });
        this.frame.onload = () => setTimeout(doubt, ANSWER_LIMIT_MS);
        setTimeout(() => reject(new Error(`Fitscope did not start from ${app}.`)), START_LIMIT_MS);
      });
      if (address) this.frame.src = address;
    }

    /** @param {FigureRequest} request */
    async send(request) {
      (await this.#port).postMessage(request);
    }

    /**
     * @param {FigureMethod | 'picture'} method
     * @param {unknown[]} values
     * @returns {Promise<unknown>}
     */
    call(method, values) {
      const id = this.#count++;
      return new Promise((resolve, reject) => {
        this.#calls.set(id, { resolve, reject });
        this.send({ id, method, values }).catch(reject);
      });
    }

    close() {
      this.#closing.abort(new DOMException('The figure was restarted or taken off the page.', 'AbortError'));
      this.#calls.forEach(({ reject }) => reject(this.#closing.signal.reason));
      this.frame.remove();
    }
  }

  /**
   * Printing waits for nothing, so the figures' pictures are made beforehand. One unseen frame makes them in turn, so
   * a long page does not keep an app running for each figure.
   */
  class Darkroom {
    #box = document.createElement('div');
    #inside = this.#box.attachShadow({ mode: 'closed' });
    /** @type {Connection | undefined} */
    #connection;
    #address = '';
    /** @type {Promise<unknown>} */
    #queue = pageLoaded;
    /** @type {number | undefined} */
    #closing;

    constructor() {
      this.#box.inert = true;
      // A browser stops a frame that is outside the window, and slows one that is covered or wholly transparent.
      this.#box.style.cssText = 'all: initial; position: fixed; top: 0; left: 0; z-index: 2147483647; width: 1px; height: 1px; contain: strict; opacity: 0.01';
    }

    /**
     * Runs the job after those before it.
     * @param {() => Promise<void>} job
     */
    inTurn(job) {
      const done = this.#queue.then(job);
      this.#queue = done.catch(() => {});
      return done;
    }

    /**
     * @param {string} address
     * @param {unknown} scene
     * @param {{ width: number, height: number }} size
     * @returns {Promise<string>} An SVG image.
     */
    async picture(address, scene, { width, height }) {
      clearTimeout(this.#closing);
      // Without a scene of its own, a figure would get that of the one before.
      if (address !== this.#address || !scene || !this.#box.isConnected) this.#close();
      const connection = (this.#connection ??= this.#open(address));
      connection.frame.style.cssText = `display: block; width: ${width}px; height: ${height}px; border: 0`;
      try {
        await connection.send({ isDark: false });
        await connection.call('load', [scene ?? (await connection.call('scene', []))]);
        const picture = String(await connection.call('picture', []));
        this.#closing = setTimeout(() => this.#close(), DARKROOM_KEPT_MS);
        return picture;
      } catch (error) {
        this.#close();
        throw error;
      }
    }

    /** @param {string} address */
    #open(address) {
      const connection = new Connection(address, () => {});
      this.#address = address;
      this.#inside.append(connection.frame);
      document.documentElement.append(this.#box);
      return connection;
    }

    #close() {
      this.#connection?.close();
      this.#connection = undefined;
      this.#box.remove();
    }
  }

  const darkroom = new Darkroom();
  /** @type {Set<FitscopeFigure>} Those on the page. */
  const figures = new Set();

  class FitscopeFigure extends HTMLElement {
    static observedAttributes = ['src', 'scene', 'panels', 'controls', 'hidden'];

    /**
     * A later copy of this script may know the address that the first has lost.
     * @param {string} address
     */
    static offerHome(address) {
      if (home || !address) return;
      home = address;
      for (const figure of figures) if (!figure.getAttribute('app') && !figure.getAttribute('site')) figure.#restart();
    }

    /** @type {Connection | undefined} */
    #connection;
    /** @type {Promise<unknown>} Settles once the figure has its scene. */
    #ready = Promise.resolve();
    /** @type {unknown} The scene as the reader left it, for when the frame must start again. */
    #kept;
    #isShown = false;
    #message = Object.assign(document.createElement('p'), { role: 'status' });
    #sight = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#start(), { rootMargin: '200px' });
    #scheme = matchMedia('(prefers-color-scheme: dark)');
    #followColours = () => {
      const isDark = isOnDark(this);
      if (this.#connection) this.#connection.frame.style.colorScheme = isDark ? 'dark' : 'light';
      this.#connection?.send({ isDark }).catch(() => {});
    };
    #themes = new MutationObserver(this.#followColours);
    #slot = document.createElement('slot');
    #picture = document.createElement('img');
    /** Printed if there is neither a picture nor a running frame. */
    #excuse = document.createElement('p');
    /** @type {Promise<void> | undefined} Settles once the picture is that of the figure as it stands. */
    #picturing;
    /** @type {number | undefined} */
    #pictureTimer;
    /** Counts the changes, so that a picture which is out of date when it arrives is dropped. */
    #edition = 0;
    #pictureFault = '';

    #beforePrint = () => {
      const frame = this.#isShown ? this.#connection?.frame : undefined;
      const hasPicture = this.#picture.hasAttribute('src');
      const printsFrame = !hasPicture && Boolean(frame?.offsetWidth);
      this.#slot.classList.toggle('printed', printsFrame);
      this.#excuse.textContent = hasPicture || printsFrame ? '' : this.#pictureFault || NOT_READY;
      // Printing passes over a lazy figure without starting it, and the next attempt should work.
      if (!hasPicture) this.printable().catch(() => {});
      // A picture that overflowed its printed slide would be dropped whole.
      const slideEnd = this.closest('.reveal .pdf-page')?.getBoundingClientRect().bottom;
      this.#picture.style.maxHeight = slideEnd === undefined ? '' : `${slideEnd - this.getBoundingClientRect().top - 8}px`;
      if (!frame || !printsFrame) return;
      const { offsetWidth: width, offsetHeight: height } = frame;
      this.#slot.style.cssText = `--width: ${width}px; --height: ${height}px; --scale: ${Math.min(1, PAPER_WIDTH / width)}`;
    };

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: 'open' });
      shadow.adoptedStyleSheets = [sheet];
      shadow.append(this.#slot, this.#picture, this.#excuse);
    }

    connectedCallback() {
      figures.add(this);
      this.#followHidden();
      // The room is kept, so that the page does not jump when the figure starts.
      this.style.minHeight ||= '320px';
      this.#message.style.cssText = 'font: 14px system-ui';
      this.#sight.observe(this);
      this.#scheme.addEventListener('change', this.#followColours);
      for (let parent = this.parentElement; parent; parent = parent.parentElement) this.#themes.observe(parent, { attributes: true });
      addEventListener('beforeprint', this.#beforePrint);
      this.#renewPicture();
    }

    disconnectedCallback() {
      figures.delete(this);
      removeEventListener('beforeprint', this.#beforePrint);
      this.#sight.disconnect();
      this.#themes.disconnect();
      this.#scheme.removeEventListener('change', this.#followColours);
      this.#stop();
      this.#renewPicture();
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      if (name === 'hidden') return this.#followHidden();
      if (name === 'src' || name === 'scene') this.#kept = undefined;
      this.#restart();
    }

    #restart() {
      this.#renewPicture();
      if (!this.#connection) return;
      this.#stop();
      this.#start();
    }

    /** A style of the element's own would beat the `hidden` attribute. */
    #followHidden() {
      if (!this.hidden) this.style.display ||= 'block';
      else if (this.style.display === 'block') this.style.display = '';
    }

    #stop() {
      this.#connection?.close();
      this.#connection = undefined;
      this.#isShown = false;
    }

    /** It is empty if Fitscope cannot be found. */
    #address() {
      const app = this.getAttribute('app') || home || this.getAttribute('site');
      const names = { panels: this.getAttribute('panels') || 'fit', controls: this.getAttribute('controls') ?? '' };
      return app ? `${app}#figure&${this.hasAttribute('workbench') ? '' : new URLSearchParams(names)}` : '';
    }

    #start() {
      if (this.#connection) return this.#connection;
      const isWhole = this.hasAttribute('workbench');
      const connection = new Connection(this.#address(), (news) => this.#hear(news));
      connection.frame.title = this.title || 'Fitscope figure';
      connection.frame.allow = 'clipboard-write';
      const height = isWhole ? this.style.height || '680px' : '320px';
      connection.frame.style.cssText = `display: block; width: 100%; max-width: none; height: ${height}; max-height: none; margin: 0; border: 0; border-radius: 6px; opacity: 0`;
      this.#message.textContent = 'Loading the figure…';
      this.replaceChildren(this.#message, connection.frame);
      this.#connection = connection;
      this.#followColours();
      this.#ready = this.#firstScene()
        .then(async (scene) => this.#load(connection, scene ?? (await connection.call('scene', []))))
        .catch((error) => {
          if (this.#connection === connection) this.#message.textContent = `This figure could not be shown. ${error.message}`;
          throw error;
        });
      this.#ready.catch(() => {});
      return connection;
    }

    async #firstScene() {
      const [file, packed] = [this.getAttribute('src'), this.getAttribute('scene')];
      if (this.#kept || !file) return this.#kept ?? packed?.trim();
      const response = await fetch(file).catch(() => undefined);
      if (!response?.ok) throw new Error(`${file} could not be fetched. A page that is opened from disk must use the scene attribute.`);
      // pandoc puts the whole file in the attribute.
      const name = file.startsWith('data:') ? 'The file in its src attribute' : file;
      return response.json().catch(() => Promise.reject(new Error(`${name} is not a scene file.`)));
    }

    /**
     * @param {Connection} connection
     * @param {unknown} scene
     */
    async #load(connection, scene) {
      await connection.call('load', [scene]);
      this.#kept = await connection.call('scene', []);
      this.#isShown = true;
      // The parser may have added the element's fallback text after the frame.
      for (const child of [...this.childNodes]) if (child !== connection.frame) child.remove();
      this.style.minHeight = '0';
      connection.frame.style.opacity = '';
      this.#recentreSlide();
    }

    /** reveal.js centred the slide before the figure had its height, so the controls could fall off the bottom. */
    #recentreSlide() {
      if (this.closest('.reveal.ready')) Reflect.get(window, 'Reveal')?.layout?.();
    }

    #renewPicture() {
      this.#edition++;
      this.#picturing = undefined;
      this.#pictureFault = '';
      this.#picture.removeAttribute('src');
      clearTimeout(this.#pictureTimer);
      // A notebook's widget, whose app is a blob, may hold too much data to fit it twice.
      const isLazy = this.getAttribute('loading') === 'lazy' || this.getAttribute('app')?.startsWith('blob:');
      if (!this.isConnected || isLazy) return;
      this.#pictureTimer = setTimeout(() => this.printable().catch(() => {}), QUIET_MS);
    }

    #pictureSize() {
      if (this.hasAttribute('workbench')) return { width: WORKBENCH_WIDTH, height: parseFloat(this.style.height) || 680 };
      const own = this.offsetWidth;
      const isInSideColumn = own < Math.min(480, innerWidth / 2);
      // A slide and a side column keep their widths on paper.
      const keepsWidth = own > 0 && (isInSideColumn || this.closest('.reveal'));
      return { width: keepsWidth ? own : PAPER_WIDTH, height: 680 };
    }

    /** @param {number} edition */
    async #makePicture(edition) {
      // The figures that the reader can see come first.
      await Promise.allSettled([...figures].map((figure) => figure.#ready));
      if (edition !== this.#edition) return;
      const scene = await (this.#isShown ? this.#connection?.call('scene', []) : this.#firstScene());
      const picture = await darkroom.picture(this.#address(), scene, this.#pictureSize());
      if (edition !== this.#edition) return;
      this.#picture.alt = this.title || 'Fitscope figure';
      this.#picture.src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
      await this.#picture.decode().catch(() => {
        throw new Error('Its picture was refused. A Content-Security-Policy must allow data: in img-src.');
      });
    }

    /** @param {FigureNews} news */
    #hear({ height, key, changed, restarted, doubt }) {
      if (doubt) this.#message.textContent = doubt;
      if (restarted) this.#followColours();
      if (restarted && this.#kept) this.load(this.#kept).catch(() => {});
      if (height && this.#connection) this.#connection.frame.style.height = `${height}px`;
      if (height) this.#recentreSlide();
      if (key) this.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true, composed: true }));
      if (!changed || !this.#isShown) return;
      this.#connection?.call('scene', []).then((scene) => (this.#kept = scene), () => {});
      this.#renewPicture();
      this.dispatchEvent(new Event('change', { bubbles: true }));
    }

    /**
     * @param {FigureMethod} method
     * @param {unknown[]} values
     */
    async #call(method, ...values) {
      if (!this.isConnected) throw new Error('Put the figure on the page first.');
      const connection = this.#start();
      await this.#ready;
      return connection.call(method, values);
    }

    /** @param {unknown} scene It also mends a figure whose own scene could not be shown. */
    async load(scene) {
      if (!this.isConnected) throw new Error('Put the figure on the page first.');
      const connection = this.#start();
      const earlier = this.#ready;
      const loading = earlier.catch(() => {}).then(() => this.#load(connection, scene));
      this.#ready = loading.catch(() => earlier);
      this.#ready.catch(() => {});
      await loading;
      this.#renewPicture();
    }

    /** Resolves once the figure has its picture for paper. */
    async printable() {
      for (let edition; edition !== this.#edition; ) {
        if (!this.isConnected) throw new Error('Put the figure on the page first.');
        const own = (edition = this.#edition);
        this.#picturing ??= darkroom.inTurn(() => this.#makePicture(own));
        await this.#picturing.catch((error) => {
          if (own !== this.#edition) return;
          // The next call tries again, since the network may be back.
          this.#picturing = undefined;
          this.#picture.removeAttribute('src');
          this.#pictureFault = `This figure could not be printed. ${error.message}`;
          throw error;
        });
      }
    }

    scene() {
      return this.#call('scene');
    }

    /** @param {number[][]} [at] */
    report(at) {
      return this.#call('report', at);
    }

    link() {
      return this.#call('link');
    }

    /**
     * @param {File} file
     * @param {object} [options]
     */
    openTable(file, options) {
      return this.#call('openTable', file, options);
    }
  }

  customElements.define('fitscope-figure', FitscopeFigure);
})();
