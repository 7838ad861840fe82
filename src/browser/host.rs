//! What `assets/boot.js` and the global scope provide.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A worker that runs this same module.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = startWorker)]
    pub fn start_worker() -> web_sys::Worker;

    /// Milliseconds, in the page or the worker.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}
