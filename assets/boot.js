// Starts the WebAssembly module in the page and in its workers, and lends it the services in assets/host.
/* global completeLater, isFirstVisit, secondPart */
/* global announce, compileModule, crashes, fetchAsset, fetchFile, figure, forbidden, fullScreen, lms, rowStore, serveFigure, singleFile, workOffline */
'use strict';

addEventListener('DOMContentLoaded', async () => {
  const glue = /** @type {HTMLScriptElement} */ (document.getElementById('glue'));
  const wasm = glue.dataset.wasm ?? '';
  /** The development server and the single file have the module whole. */
  const rest = glue.dataset.rest ?? '';
  const isFramed = window.parent !== window;
  const isEmbedded = isFramed || location.hash.endsWith('&embed');

  /** Why no module could run here, whatever the network brings. */
  async function obstacle() {
    if (location.protocol === 'data:' && glue.hasAttribute('src')) {
      return 'Fitscope was copied into this page without its scene, as pandoc’s --embed-resources does. Add data-external="1" to its iframe tag.';
    }
    // (module (func (param externref) (result v128) (i8x16.splat (i32.const 0))))
    const probe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11);
    if (typeof WebAssembly === 'undefined' || !WebAssembly.validate(probe)) {
      return 'This browser cannot run Fitscope, which needs WebAssembly with SIMD. Use a current Chrome, Edge, Firefox or Safari.';
    }
    // A policy forbids compiling, but not validating.
    return WebAssembly.compile(probe).then(
      () => '',
      () => "Fitscope could not start, because this site’s Content-Security-Policy forbids WebAssembly. Ask whoever runs the site to allow 'wasm-unsafe-eval'.",
    );
  }

  /**
   * A classic worker from a blob is the one kind that also starts on file://.
   * @param {WebAssembly.Module} module
   * @param {string} source The module's glue.
   */
  function workerStarter(module, source) {
    const address = JSON.stringify(rest && new URL(rest, location.href).href);
    const script = URL.createObjectURL(new Blob([source, `\n(${startInWorker})(${address});`], { type: 'text/javascript' }));
    return () => {
      const worker = new Worker(script);
      worker.postMessage(module);
      return worker;
    };
  }

  /**
   * Runs in a worker, after the glue. It is sent the module, and later any second part. Other messages pass through.
   * @param {string} address Of the second part.
   */
  function startInWorker(address) {
    let isStarted = false;
    if (typeof secondPart !== 'undefined') secondPart.address = address;
    addEventListener('message', (event) => {
      if (!(event.data instanceof WebAssembly.Module)) return;
      event.stopImmediatePropagation();
      if (isStarted) return secondPart.add(event.data);
      isStarted = true;
      return wasm_bindgen.initSync({ module: event.data });
    });
  }

  /**
   * Workers get the second part as soon as the page has it.
   * @param {() => Worker} startWorker
   */
  function withSecondPart(startWorker) {
    /** @type {Worker[]} */
    const waiting = [];
    /** @type {WebAssembly.Module | undefined} */
    let second;
    secondPart.address = rest;
    secondPart.onArrival = (module) => {
      second = module;
      waiting.splice(0).forEach((worker) => worker.postMessage(second));
    };
    return () => {
      const worker = startWorker();
      if (second) worker.postMessage(second);
      else waiting.push(worker);
      return worker;
    };
  }

  /** It stays until the live plots under it are drawn, or the visitor acts. Meanwhile no selector can find it. */
  async function removeFirstPicture() {
    const picture = document.getElementById('first-picture');
    if (!picture) return;
    const cover = document.body.appendChild(document.createElement('div'));
    cover.attachShadow({ mode: 'closed' }).append(...[...document.querySelectorAll('style')].map((style) => style.cloneNode(true)), picture);
    ['pointerdown', 'keydown'].forEach((name) => addEventListener(name, () => cover.remove(), { once: true, capture: true }));
    const end = performance.now() + 2000;
    do await new Promise(requestAnimationFrame);
    while (!secondPart.isIn && document.querySelector('[aria-busy="true"]') && performance.now() < end);
    requestAnimationFrame(() => cover.remove());
  }

  async function start() {
    const bar = document.querySelector('progress');
    const sizes = (glue.dataset.bytes ?? '').split(' ').map(Number);
    const total = (sizes[0] ?? 0) + (isFirstVisit ? 0 : (sizes[1] ?? 0));
    const fetchCounted = (/** @type {string} */ address) => fetchFile(address, (bytes) => bar && total && (bar.value += bytes / total));
    const [module, second, source] = await Promise.all([
      compileModule(wasm, fetchCounted),
      rest && !isFirstVisit ? compileModule(rest, fetchCounted) : undefined,
      glue.src ? fetchFile(glue.src).then((response) => response.text()) : glue.text,
    ]);
    if (typeof wasm_bindgen === 'undefined') throw new Error('Its script was cut short or blocked on its way here');
    /** @type {Record<string, () => Worker>} */
    const starters = {};
    /** @type {Promise<boolean> | undefined} */
    let persisting;
    const persist = async () => (await navigator.storage?.persist?.()) ?? false;
    window.fitscopeHost = {
      ...rowStore,
      ...fullScreen,
      ...singleFile,
      ...lms,
      ...figure,
      fetchAsset,
      forbidden,
      isFramed: () => isFramed,
      isEmbedded: () => isEmbedded,
      crashes: () => crashes,
      persistStorage: () => (persisting ??= persist().catch(() => false)),
      // Where service workers are not allowed, the app does without them.
      async started() {
        removeFirstPicture();
        if (isEmbedded) return serveFigure();
        if (rest && !secondPart.isIn) await completeLater();
        return workOffline().catch(() => {});
      },
      startWorker: rest ? withSecondPart(workerStarter(module, source)) : workerStarter(module, source),
      async startModule(name) {
        starters[name] ??= workerStarter(await compileModule(`${name}_bg.wasm`, fetchAsset), await (await fetchAsset(`${name}.js`)).text());
        return starters[name]();
      },
    };
    // The glue adds it between making the first part and starting it.
    if (second) secondPart.early = second;
    await wasm_bindgen({ module_or_path: module });
  }

  /** A reload alone would take a wrong file from the browser's cache again. */
  async function tryAgain() {
    const refresh = async (/** @type {string} */ address) => (await fetch(address, { cache: 'reload' })).arrayBuffer();
    if (glue.src) await Promise.allSettled([wasm, rest, glue.src].filter(Boolean).map(refresh));
    location.reload();
  }

  const reason = await obstacle();
  if (reason) return announce(reason);
  await start().catch((error) => announce(`Fitscope could not start. ${error?.message ?? error}.`, { 'Try again': tryAgain }));
});
