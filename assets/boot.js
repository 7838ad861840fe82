// Starts the WebAssembly module in the page and in its workers, and gives it the few services that are simpler here.
'use strict';

addEventListener('DOMContentLoaded', async () => {
  const glue = /** @type {HTMLScriptElement} */ (document.getElementById('glue'));
  const isEmbedded = window.parent !== window || location.hash.endsWith('&embed');

  /**
   * Every file is fetched here, so that the single-file build can answer from inside the page.
   * @param {string} address
   */
  async function fetchAsset(address) {
    const embedded = document.querySelector(`script[data-asset="${address.replace('./', '')}"]`);
    const response = await fetch(embedded?.textContent ?? address);
    if (!response.ok) throw new Error(`${address} could not be fetched (${response.status})`);
    return response;
  }
  /** @param {string} address */
  const compile = async (address) => WebAssembly.compile(await (await fetchAsset(address)).arrayBuffer());
  /** @param {string} address */
  const read = async (address) => (await fetchAsset(address)).text();

  /**
   * A classic worker from a blob is the one kind that also starts on file://.
   * @param {WebAssembly.Module} module
   * @param {string} source The module's glue.
   */
  function workerStarter(module, source) {
    const stub = '\nonmessage = (event) => wasm_bindgen.initSync({ module: event.data });';
    const script = URL.createObjectURL(new Blob([source, stub], { type: 'text/javascript' }));
    return () => {
      const worker = new Worker(script);
      worker.postMessage(module);
      return worker;
    };
  }

  /**
   * Runs one transaction on the store for tables too large for localStorage.
   * @param {(store: IDBObjectStore) => IDBRequest} ask
   * @returns {Promise<unknown>}
   */
  const withRows = (ask) =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open('fitscope');
      opening.onupgradeneeded = () => opening.result.createObjectStore('rows');
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        const transaction = opening.result.transaction('rows', 'readwrite');
        const request = ask(transaction.objectStore('rows'));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
        opening.result.close();
      };
    });

  /** @param {string[]} wanted */
  const keepRows = (wanted) =>
    withRows((store) => {
      const listing = store.getAllKeys();
      listing.onsuccess = () => listing.result.filter((key) => !wanted.includes(String(key))).forEach((key) => store.delete(key));
      return listing;
    }).catch(() => {});

  /**
   * A message that needs nothing of the app.
   * @param {string} text
   * @param {string} label
   * @param {() => void} [press]
   */
  function announce(text, label = '', press) {
    const notice = Object.assign(document.createElement('div'), { className: 'notice', role: 'alert' });
    notice.append(Object.assign(document.createElement('p'), { textContent: text }));
    if (press) {
      notice.append(Object.assign(document.createElement('button'), { textContent: label, onclick: press }));
      notice.append(Object.assign(document.createElement('button'), { textContent: 'Later', onclick: () => notice.remove() }));
    }
    document.getElementById('loading')?.remove();
    document.body.append(notice);
  }

  // The count of crashes in a row rides in the window's name, which outlives a reload and needs no storage.
  const crashes = Number(/^fitscope-crashes-(\d)$/.exec(window.name)?.[1] ?? 0);
  if (crashes) window.name = '';
  let hasCrashed = false;
  /** @param {unknown} error */
  function recover(error) {
    if (hasCrashed || !(error instanceof WebAssembly.RuntimeError)) return;
    hasCrashed = true;
    const count = performance.now() < 20_000 ? Math.min(crashes + 1, 4) : 1;
    const restart = () => {
      window.name = `fitscope-crashes-${count}`;
      if (count > 1) history.replaceState(history.state, '', location.href.split('#')[0]);
      location.reload();
    };
    if (count < 4) restart();
    else announce('Fitscope keeps crashing in this browser. Your saved work has not been touched.', 'Try again', restart);
  }
  addEventListener('error', (event) => recover(event.error));
  addEventListener('unhandledrejection', (event) => recover(event.reason));

  /** A new release waits until it is asked for, and then every tab changes over at once, so that none mixes two. */
  async function workOffline() {
    if (isEmbedded || !document.querySelector('link[rel=manifest]')) return;
    const workers = navigator.serviceWorker;
    const registration = await workers.register('offline.js');
    let isControlled = Boolean(workers.controller);
    workers.addEventListener('controllerchange', () => (isControlled ? location.reload() : (isControlled = true)));
    const offer = () => {
      if (!registration.waiting || !registration.active) return;
      announce('A new release of Fitscope is ready. Your work is kept.', 'Reload', () => registration.waiting?.postMessage('take over'));
    };
    const watch = () => registration.installing?.addEventListener('statechange', offer);
    registration.addEventListener('updatefound', watch);
    watch();
    offer();
  }

  try {
    const [module, source] = await Promise.all([compile(glue.dataset.wasm ?? ''), glue.src ? read(glue.src) : glue.text]);
    /** @type {(() => Worker) | undefined} */
    let startWorkbookReader;
    window.fitscopeHost = {
      fetchAsset,
      keepRows,
      isEmbedded: () => isEmbedded,
      crashes: () => crashes,
      getRows: (key) => withRows((store) => store.get(key)),
      putRows: (key, cells) => withRows((store) => store.put(cells, key)),
      // Where service workers or the full screen are not allowed, the app does without them.
      started: () => workOffline().catch(() => {}),
      fillScreen: (isOn) => (isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {}),
      startWorker: workerStarter(module, source),
      async startWorkbookReader() {
        startWorkbookReader ??= workerStarter(await compile('workbook_bg.wasm'), await read('workbook.js'));
        return startWorkbookReader();
      },
    };
    await wasm_bindgen({ module_or_path: module });
  } catch (error) {
    const isUnsupported = typeof WebAssembly === 'undefined' || error instanceof WebAssembly.CompileError;
    announce(
      isUnsupported
        ? 'This browser cannot run Fitscope, which needs WebAssembly with SIMD. Use a current Chrome, Edge, Firefox or Safari.'
        : `Fitscope could not start: ${error}. Check the connection and reload.`,
    );
  }
});
