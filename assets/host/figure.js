// The frame's end of a <fitscope-figure>. assets/embed is the other end.
import { t } from './words.js';

export const figureOptions = window.parent !== window && /^#figure\b/.test(location.hash) ? new URLSearchParams(location.hash.slice(1)) : undefined;
/** @type {MessagePort | undefined} */
let parentPort;

/** @type {Pick<Window['fitscopeHost'], 'figureNames' | 'sceneChanged'>} */
export const figure = {
  figureNames(kind) {
    // Having a list of panels is what shuts off the visitor's storage, so the whole workbench has one too.
    const names = figureOptions?.get(kind) ?? (figureOptions && kind === 'panels' ? '' : undefined);
    return names?.split(/[\s,]+/).filter(Boolean);
  },
  sceneChanged: () => parentPort?.postMessage({ changed: true }),
};

/** @type {MediaList[]} The style sheets' conditions for dark colours. */
const darkConditions = [];

/**
 * The page that holds the figure decides, whatever the visitor's system prefers.
 * @param {boolean} isDark
 */
function useColours(isDark) {
  for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
    if (rule instanceof CSSMediaRule && rule.conditionText.includes('prefers-color-scheme')) darkConditions.push(rule.media);
  }
  darkConditions.forEach((condition) => (condition.mediaText = isDark ? 'all' : 'not all'));
  document.documentElement.style.colorScheme = isDark ? 'dark' : 'light';
  // The plots read their colours again on this event.
  dispatchEvent(new Event('resize'));
}

/** A clicker must turn the slide after the mouse has used a control. One reached by Tab keeps its arrows. */
function passSlideKeys() {
  let isByPointer = false;
  addEventListener('pointerdown', () => (isByPointer = true), true);
  /** @param {KeyboardEvent} event */
  const pass = (event) => {
    const { key, code, keyCode, shiftKey } = event;
    const target = /** @type {Element} */ (event.target);
    if (key === 'Tab') isByPointer = false;
    const isIdle = target === document.body;
    const isFree = isIdle || (isByPointer && !target.matches('input[type=text], textarea'));
    const isSlideKey = /^Page(Up|Down)$/.test(key) || (isFree && /^(Arrow.*| )$/.test(key));
    if (!isSlideKey || event.ctrlKey || event.metaKey || event.altKey) return;
    // With no control in use, the key may still scroll the page.
    if (!isIdle) event.preventDefault();
    event.stopPropagation();
    parentPort?.postMessage({ key: { key, code, keyCode, shiftKey } });
  };
  addEventListener('keydown', pass, true);
}

/** The screen follows a scene on the next frame, and a resized plot can ask for one more round. */
async function plotsDrawn() {
  // Frames are counted, and not seconds, because a hidden tab has none.
  for (let calm = 0, frames = 0; calm < 4; frames++) {
    if (frames > 7200) throw new Error(t('host-plots-too-slow'));
    await new Promise(requestAnimationFrame);
    calm = document.querySelector('[aria-busy="true"]') ? 0 : calm + 1;
  }
}

/** The page's styles as they apply in this frame, so that a picture keeps its layout at any size. */
function fixedStyles() {
  /** @type {(whole: string, condition: string) => string} */
  const decided = (_, condition) => {
    const holds = !condition.includes('prefers-color-scheme') && matchMedia(condition).matches;
    return `@media ${holds ? 'all' : 'not all'} {`;
  };
  /** @type {(whole: string, share: string, side: string) => string} */
  const inPixels = (_, share, side) => `${(Number(share) * (side === 'w' ? innerWidth : innerHeight)) / 100}px`;
  // The rules' own cssText would lose some shorthands that use variables.
  const text = [...document.querySelectorAll('style')].map((style) => style.textContent).join('');
  return text.replace(/@media([^{]*)\{/g, decided).replace(/\b([\d.]+)d?v([wh])(?=[\s,;)])/g, inPixels);
}

/** A copy of the page in which the controls' values are markup. */
function stillBody() {
  const copy = /** @type {HTMLElement} */ (document.body.cloneNode(true));
  const changing = 'input, option, textarea';
  const twins = copy.querySelectorAll(changing);
  document.body.querySelectorAll(changing).forEach((part, index) => {
    const twin = /** @type {HTMLElement} */ (twins[index]);
    if (part instanceof HTMLInputElement) twin.setAttribute('value', part.value);
    if (part instanceof HTMLInputElement) twin.toggleAttribute('checked', part.checked);
    if (part instanceof HTMLOptionElement) twin.toggleAttribute('selected', part.selected);
    if (part instanceof HTMLTextAreaElement) twin.textContent = part.value;
  });
  copy.querySelectorAll('script, noscript, .invitation').forEach((part) => part.remove());
  return copy;
}

/** @param {HTMLCanvasElement} canvas */
function stillPlot(canvas) {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  return width ? `<image x="${x}" y="${y}" width="${width}" height="${height}" href="${canvas.toDataURL()}"/>` : '';
}

/** Firefox draws no slider's track of its own in an image. */
const PAPER_STYLES = `
  :root { --paper: #ffffff; print-color-adjust: exact }
  dfn { border: 0 }
  ::-moz-range-track { height: 4px; background: var(--edge) }`;

/** The page as an SVG image for paper. It changes how the page is drawn, so only an unseen frame is asked for it. */
async function picture() {
  // About 300 dots an inch.
  window.devicePixelRatio = 3;
  document.documentElement.style.setProperty('--paper', '#ffffff');
  dispatchEvent(new Event('resize'));
  await plotsDrawn();

  const { width, height } = document.body.getBoundingClientRect();
  const size = `width="${width}" height="${Math.ceil(height)}"`;
  const svg = (/** @type {string} */ content) => `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${Math.ceil(height)}">${content}</svg>`;
  const body = stillBody();
  body.append(Object.assign(document.createElement('style'), { textContent: fixedStyles() + PAPER_STYLES }));
  // A column's name may hold characters that XML forbids.
  const markup = new XMLSerializer().serializeToString(body).replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '');
  const page = svg(`<foreignObject ${size}>${markup}</foreignObject>`);
  const plots = [...document.querySelectorAll('canvas')].map(stillPlot).join('');
  // WebKit shrinks a foreignObject only if it is an image of its own, and then leaves out any images inside it.
  return svg(`<image ${size} href="data:image/svg+xml,${encodeURIComponent(page)}"/>${plots}`);
}

/** @param {MessageEvent<FigureRequest>} event */
async function answerParent({ data }) {
  if ('isDark' in data) return useColours(data.isDark);
  try {
    if (data.method === 'picture') return parentPort?.postMessage({ id: data.id, value: await picture() });
    const method = ['load', 'scene', 'report', 'link', 'openTable'].includes(data.method) && window.fitscope?.[data.method];
    if (!method) throw new Error(`A figure has no method ${data.method}.`);
    parentPort?.postMessage({ id: data.id, value: await method(...data.values) });
  } catch (error) {
    parentPort?.postMessage({ id: data.id, error: error instanceof Error ? error.message : String(error) });
  }
}

// The frame is hidden until it has its scene, so the page must give the reason why it could not start.
if (figureOptions) {
  window.parent.postMessage('fitscope-loading', '*');
  new MutationObserver(() => {
    const fault = document.querySelector('#host-notice p')?.textContent;
    if (fault && !parentPort) window.parent.postMessage({ fitscopeFault: fault }, '*');
  }).observe(document.body, { childList: true });
}

/**
 * A browser gives a frame from another site no animation frames and no sizes while it is out of view, so it would
 * print without plots. Timers stand in for both meanwhile.
 */
function drawUnseen() {
  const { requestAnimationFrame: request, ResizeObserver: Observer } = window;
  let isInView = false;
  new IntersectionObserver((entries) => (isInView = Boolean(entries.at(-1)?.isIntersecting))).observe(document.documentElement);
  const isUnseen = () => !isInView && !document.hidden;

  window.requestAnimationFrame = (callback) => {
    /** @param {number} time */
    const run = (time) => {
      clearInterval(timer);
      cancelAnimationFrame(frame);
      callback(time);
    };
    const timer = setInterval(() => isUnseen() && run(performance.now()), 100);
    const frame = request(run);
    return frame;
  };

  window.ResizeObserver = class extends Observer {
    #timer;

    /** @param {ResizeObserverCallback} callback */
    constructor(callback) {
      super(callback);
      this.#timer = setInterval(() => isUnseen() && callback([], this), 500);
    }

    disconnect() {
      super.disconnect();
      clearInterval(this.#timer);
    }
  };
}

// A figure has a picture for paper, but a plain frame has only itself.
if (window.parent !== window && location.hash.endsWith('&embed')) drawUnseen();

/** Only the page that holds the frame is given the port, so no other window is answered. */
export function serveFigure() {
  if (!figureOptions) return;
  const { port1, port2 } = new MessageChannel();
  parentPort = port1;
  parentPort.onmessage = answerParent;
  window.parent.postMessage('fitscope-figure', '*', [port2]);
  if (!figureOptions.has('panels')) return;
  passSlideKeys();
  new ResizeObserver(() => parentPort?.postMessage({ height: Math.ceil(document.body.getBoundingClientRect().height) })).observe(document.body);
}
