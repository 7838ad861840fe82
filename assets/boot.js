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

  try {
    const [module, source] = await Promise.all([
      fetchAsset(glue.dataset.wasm ?? '').then((response) => response.arrayBuffer()).then(WebAssembly.compile),
      glue.src ? fetchAsset(glue.src).then((response) => response.text()) : glue.text,
    ]);
    // A classic worker from a blob is the one kind that also starts on file://.
    const stub = '\nonmessage = (event) => wasm_bindgen.initSync({ module: event.data });';
    const script = URL.createObjectURL(new Blob([source, stub], { type: 'text/javascript' }));
    window.fitscopeHost = {
      fetchAsset,
      startWorker() {
        const worker = new Worker(script);
        worker.postMessage(module);
        return worker;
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
