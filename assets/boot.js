// Compiles the WebAssembly module once, and starts it in the page and, on request, in a worker.
'use strict';

addEventListener('DOMContentLoaded', async () => {
  const glue = /** @type {HTMLScriptElement} */ (document.getElementById('glue'));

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

  try {
    const [module, source] = await Promise.all([compile(glue.dataset.wasm ?? ''), glue.src ? read(glue.src) : glue.text]);
    /** @type {(() => Worker) | undefined} */
    let startWorkbookReader;
    window.fitscopeHost = {
      fetchAsset,
      startWorker: workerStarter(module, source),
      async startWorkbookReader() {
        startWorkbookReader ??= workerStarter(await compile('workbook_bg.wasm'), await read('workbook.js'));
        return startWorkbookReader();
      },
    };
    await wasm_bindgen({ module_or_path: module });
  } catch (error) {
    const isUnsupported = typeof WebAssembly === 'undefined' || error instanceof WebAssembly.CompileError;
    const notice = document.getElementById('loading') ?? document.body.appendChild(document.createElement('p'));
    notice.setAttribute('role', 'alert');
    notice.textContent = isUnsupported
      ? 'This browser cannot run Fitscope, which needs WebAssembly with SIMD. Use a current Chrome, Edge, Firefox or Safari.'
      : `Fitscope could not start: ${error}. Check the connection and reload.`;
  }
});
