// Starts the WebAssembly module in the page and in its workers, and lends it the services of this folder. The build
// bundles them into the page.
import './finalizers.js';
import './second-click.js';
import { crashes } from './crashes.js';
import { figure, serveFigure } from './figure.js';
import { compileModule, fetchAsset, fetchFile } from './files.js';
import { removeFirstPicture } from './first-picture.js';
import { fullScreen } from './full-screen.js';
import { fetchCatalogue, languages, showLanguage } from './language.js';
import { notes } from './notes.js';
import { announce } from './notice.js';
import { fetchPart, joined } from './parts.js';
import { workOffline } from './releases.js';
import { rowStore } from './rows.js';
import { forbidden } from './sandbox.js';
import { lms } from './scorm.js';
import { singleFile } from './single-file.js';
import { t } from './words.js';

showLanguage();

addEventListener('DOMContentLoaded', async () => {
  const glue = /** @type {HTMLScriptElement} */ (document.getElementById('glue'));
  const wasm = glue.dataset.wasm ?? '';
  const isFramed = window.parent !== window;
  const isEmbedded = isFramed || location.hash.endsWith('&embed');

  /** Why no module could run here, whatever the network brings. */
  async function obstacle() {
    if (location.protocol === 'data:' && glue.hasAttribute('src')) {
      return t('host-copied-without-scene');
    }
    // (module (func (param externref) (result v128) (i8x16.splat (i32.const 0))))
    const probe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11);
    if (typeof WebAssembly === 'undefined' || !WebAssembly.validate(probe)) {
      return t('host-old-browser');
    }
    // A policy forbids compiling, but not validating.
    return WebAssembly.compile(probe).then(
      () => '',
      () => t('host-policy-forbids'),
    );
  }

  /**
   * A classic worker from a blob is the one kind that also starts on file://.
   * @param {WebAssembly.Module} module
   * @param {string} source The module's glue.
   * @param {() => WorkerParts} [parts]
   */
  function workerStarter(module, source, parts) {
    const script = URL.createObjectURL(new Blob([source, `\n(${startInWorker})();`], { type: 'text/javascript' }));
    return () => {
      const worker = new Worker(script);
      worker.postMessage({ module, parts: parts?.(), catalogue: self.fitscopeCatalogue });
      return worker;
    };
  }

  /** Runs in a worker, after the glue. Its first message has the module, its parts and the language. */
  function startInWorker() {
    const begin = (/** @type {MessageEvent<{ module: WebAssembly.Module, parts?: WorkerParts, catalogue?: string }>} */ event) => {
      event.stopImmediatePropagation();
      self.fitscopeCatalogue = event.data.catalogue;
      const shared = wasm_bindgen.initSync({ module: event.data.module });
      event.data.parts?.modules.forEach((part) => new WebAssembly.Instance(part, { __wasm_split: shared }));
      event.data.parts?.names.forEach((name) => wasm_bindgen.arrived.add(name));
    };
    addEventListener('message', begin, { once: true });
  }

  async function start() {
    const [bar, total] = [document.querySelector('progress'), Number(glue.dataset.bytes)];
    const count = (/** @type {number} */ bytes) => bar && total && (bar.value += bytes / total);
    const [module, source, catalogue] = await Promise.all([
      compileModule(wasm, () => fetchFile(wasm, { count })),
      glue.src ? fetchFile(glue.src).then((response) => response.text()) : glue.text,
      fetchCatalogue(),
    ]);
    self.fitscopeCatalogue = catalogue;
    if (typeof wasm_bindgen === 'undefined') throw new Error(t('host-script-cut-short'));
    /** @type {Record<string, () => Worker>} */
    const starters = {};
    /** @type {Promise<boolean> | undefined} */
    let persisting;
    const persist = async () => (await navigator.storage?.persist?.()) ?? false;
    window.fitscopeHost = {
      ...rowStore,
      ...fullScreen,
      ...notes,
      ...singleFile,
      ...lms,
      ...figure,
      ...languages,
      fetchAsset,
      forbidden,
      isFramed: () => isFramed,
      isEmbedded: () => isEmbedded,
      crashes: () => crashes,
      persistStorage: () => (persisting ??= persist().catch(() => false)),
      started() {
        removeFirstPicture();
        if (isEmbedded) serveFigure();
      },
      // Where service workers are not allowed, the app does without them.
      workOffline: () => workOffline().catch(() => {}),
      fetchPart,
      startWorker: workerStarter(module, source, () => ({ modules: joined, names: [...wasm_bindgen.arrived] })),
      async startModule(name) {
        starters[name] ??= workerStarter(await compileModule(`${name}_bg.wasm`, fetchAsset), await (await fetchAsset(`${name}.js`)).text());
        return starters[name]();
      },
    };
    await wasm_bindgen.init({ module_or_path: module });
  }

  /** A reload alone would take a wrong file from the browser's cache again. */
  async function tryAgain() {
    const refresh = async (/** @type {string} */ address) => (await fetch(address, { cache: 'reload' })).arrayBuffer();
    if (glue.src) await Promise.allSettled([wasm, glue.src].map(refresh));
    location.reload();
  }

  const reason = await obstacle();
  if (reason) return announce(reason);
  await start().catch((error) => announce(t('host-could-not-start', { reason: error?.message ?? error }), { [t('host-try-again')]: tryAgain }));
});
