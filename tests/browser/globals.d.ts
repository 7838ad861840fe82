/** Defined by the script that wasm-bindgen generates. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

interface Window {
  /** What the boot script lends to the Rust code. */
  fitscopeHost: {
    fetchAsset(address: string): Promise<Response>;
    keepRows(wanted: string[]): Promise<unknown>;
    isEmbedded(): boolean;
    crashes(): number;
    getRows(key: string): Promise<unknown>;
    putRows(key: string, cells: Float64Array): Promise<unknown>;
    started(): Promise<void>;
    fillScreen(isOn: boolean): Promise<void> | undefined;
    startWorker(): Worker;
    startWorkbookReader(): Promise<Worker>;
  };

  /** The part of the page API that the example page uses. It is there once the app has started. */
  fitscope?: {
    load(scene: object): Promise<void>;
    report(at?: number[][]): Promise<{ loocv: number }>;
  };
}
