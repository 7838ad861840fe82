//! What `assets/boot.js` and the global scope provide.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A worker that runs this same module.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = startWorker)]
    pub fn start_worker() -> web_sys::Worker;

    /// Resolves to a worker that runs the module for workbooks.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = startWorkbookReader)]
    pub fn start_workbook_reader() -> js_sys::Promise;

    /// Resolves to a `Response`.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = fetchAsset)]
    pub fn fetch_asset(path: &str) -> js_sys::Promise;

    /// Milliseconds, in the page or the worker.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}
