//! What `assets/host` and the global scope provide.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A worker that runs this same module.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = startWorker, catch)]
    pub fn start_worker() -> Result<web_sys::Worker, JsValue>;

    /// Resolves to a worker that runs the module `workbook` or `authoring`.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = startModule)]
    pub fn start_module(name: &str) -> js_sys::Promise;

    /// Resolves once that part of this module can be called, in the page and in any worker that starts later.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = fetchPart)]
    pub fn fetch_part(name: &str) -> js_sys::Promise;

    /// Resolves to the text of the whole app as one page.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = singleFile)]
    pub fn single_file() -> js_sys::Promise;

    /// The JSON that this page was saved with. It is given once, and not after a reload.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = takeDocument)]
    pub fn take_document() -> Option<String>;

    /// Where links should point; `None` in a single file that has not been told.
    #[wasm_bindgen(js_namespace = fitscopeHost)]
    pub fn site() -> Option<String>;

    /// In a `<fitscope-figure>`: the `panels` or the `controls` that it names.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = figureNames)]
    pub fn figure_names(kind: &str) -> Option<Vec<String>>;

    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = sceneChanged)]
    pub fn scene_changed();

    /// Resolves to a `Response`.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = fetchAsset)]
    pub fn fetch_asset(path: &str) -> js_sys::Promise;

    /// Whether the page is in a frame, or was asked to behave as if it were.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = isEmbedded)]
    pub fn is_embedded() -> bool;

    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = isFramed)]
    pub fn is_framed() -> bool;

    /// What the frame's sandbox is known to forbid: `storage` or `downloads`.
    #[wasm_bindgen(js_namespace = fitscopeHost)]
    pub fn forbidden() -> Vec<String>;

    /// Asks the browser not to clear this site's storage by itself.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = persistStorage)]
    pub fn persist_storage();

    /// For when the user leaves it, which the page hears of in no other way.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = onFullScreenLeft)]
    pub fn on_full_screen_left(callback: &JsValue);

    /// How many crashes in a row led to this load of the page.
    #[wasm_bindgen(js_namespace = fitscopeHost)]
    pub fn crashes() -> u32;

    #[wasm_bindgen(js_namespace = fitscopeHost)]
    pub fn started();

    /// Stores the site's files.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = workOffline)]
    pub fn work_offline();

    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = fillScreen)]
    pub fn fill_screen(is_on: bool);

    /// The speaker's window. Returns whether the browser allowed it.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = openNotes)]
    pub fn open_notes() -> bool;

    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = showNotes)]
    pub fn show_notes(html: &str);

    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = closeNotes)]
    pub fn close_notes();

    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = getRows)]
    pub fn get_rows(key: &str) -> js_sys::Promise;

    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = putRows)]
    pub fn put_rows(key: &str, bytes: &js_sys::Uint8Array) -> js_sys::Promise;

    /// Drops all other rows.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = keepRows)]
    pub fn keep_rows(keys: Vec<String>);

    /// The tag of the language in use.
    #[wasm_bindgen(js_namespace = fitscopeHost)]
    pub fn language() -> String;

    #[wasm_bindgen(js_namespace = fitscopeHost)]
    pub fn languages() -> Vec<String>;

    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = languageName)]
    pub fn language_name(tag: &str) -> String;

    /// Reloads the page.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = chooseLanguage)]
    pub fn choose_language(tag: &str);

    /// Milliseconds, in the page or the worker.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

pub fn is_right_to_left() -> bool {
    leptos::prelude::document().dir() == "rtl"
}

/// The arrow key that does the same in a row that runs from left to right.
pub fn unmirrored(key: String) -> String {
    match key.as_str() {
        "ArrowLeft" if is_right_to_left() => "ArrowRight".into(),
        "ArrowRight" if is_right_to_left() => "ArrowLeft".into(),
        _ => key,
    }
}
