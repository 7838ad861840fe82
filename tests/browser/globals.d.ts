/** Defined by the script that wasm-bindgen generates. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

interface Window {
  /** What the boot script lends to the Rust code. */
  fitscopeHost: {
    fetchAsset(address: string): Promise<Response>;
    startWorker(): Worker;
  };
}
