// Defines <fitscope-figure>, which shows chosen plots and controls of Fitscope in any page. See docs/embedding.md.
// The build bundles this folder as embed.js.
import { Connection } from './connection.js';
import { darkroom } from './darkroom.js';
import { t } from './words.js';

const scriptAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ?? '';
// On a disk, only the single file can start.
const appName = scriptAddress.startsWith('file:') ? 'fitscope.html' : 'index.html';
// A script that was copied into the page, as text or as a data: URL, has nothing beside it.
let home = /^(?!data:|blob:)./.test(scriptAddress) ? new URL(appName, scriptAddress).href : '';

/** A drag is many changes, and needs one picture. */
const QUIET_MS = 300;
/** In pixels, within the margins of A4 and Letter. */
const PAPER_WIDTH = 680;
/** The workbench hides panels if it is much narrower. */
const WORKBENCH_WIDTH = 1100;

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

/** @type {Set<FitscopeFigure>} Those on the page. */
const figures = new Set();

class FitscopeFigure extends HTMLElement {
  static observedAttributes = ['src', 'scene', 'panels', 'controls', 'hidden', 'lang'];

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
    this.#excuse.textContent = hasPicture || printsFrame ? '' : this.#pictureFault || t('embed-not-ready');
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
    const lang = this.closest('[lang]')?.getAttribute('lang') ?? '';
    return app ? `${app}#figure&${new URLSearchParams(this.hasAttribute('workbench') ? { lang } : { ...names, lang })}` : '';
  }

  #start() {
    if (this.#connection) return this.#connection;
    const isWhole = this.hasAttribute('workbench');
    const connection = new Connection(this.#address(), (news) => this.#hear(news));
    connection.frame.title = this.title || t('embed-title');
    connection.frame.allow = 'clipboard-write';
    const height = isWhole ? this.style.height || '680px' : '320px';
    connection.frame.style.cssText = `display: block; width: 100%; max-width: none; height: ${height}; max-height: none; margin: 0; border: 0; border-radius: 6px; opacity: 0`;
    this.#message.textContent = t('embed-loading');
    this.replaceChildren(this.#message, connection.frame);
    this.#connection = connection;
    this.#followColours();
    this.#ready = this.#firstScene()
      .then(async (scene) => this.#load(connection, scene ?? (await connection.call('scene', []))))
      .catch((error) => {
        if (this.#connection === connection) this.#message.textContent = t('embed-not-shown', { reason: error.message });
        throw error;
      });
    this.#ready.catch(() => {});
    return connection;
  }

  async #firstScene() {
    const [file, packed] = [this.getAttribute('src'), this.getAttribute('scene')];
    if (this.#kept || !file) return this.#kept ?? packed?.trim();
    const response = await fetch(file).catch(() => undefined);
    if (!response?.ok) throw new Error(t('embed-not-fetched', { file }));
    // pandoc puts the whole file in the attribute.
    const fault = file.startsWith('data:') ? t('embed-src-not-a-scene') : t('embed-not-a-scene', { file });
    return response.json().catch(() => Promise.reject(new Error(fault)));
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
    this.#picture.alt = this.title || t('embed-title');
    this.#picture.src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    await this.#picture.decode().catch(() => {
      throw new Error(t('embed-picture-refused'));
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
        this.#pictureFault = t('embed-not-printed', { reason: error.message });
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

const defined = /** @type {typeof FitscopeFigure | undefined} */ (customElements.get('fitscope-figure'));
if (defined) defined.offerHome?.(home);
else customElements.define('fitscope-figure', FitscopeFigure);
