//! Messages between the page and its workers, as bytes.

use fitscope_words::Language;
use js_sys::{Array, Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub fn encode(message: &impl Serialize) -> Uint8Array {
    Uint8Array::from(&postcard::to_allocvec(message).expect("plain data serialises")[..])
}

pub fn decode<T: DeserializeOwned>(bytes: &JsValue) -> T {
    postcard::from_bytes(&bytes.unchecked_ref::<Uint8Array>().to_vec()).expect("both sides are of one release")
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// In a worker.
pub fn listen(hear: Box<dyn Fn(MessageEvent)>) {
    scope().set_onmessage(Some(Closure::wrap(hear).into_js_value().unchecked_ref()));
}

/// From a worker to its page.
pub fn tell(reply: &impl Serialize) {
    let bytes = encode(reply);
    scope().post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).expect("bytes can be posted");
}

/// The page, and then each worker, is given its catalogue by `assets/host/language.js`.
pub fn adopt_language() {
    if let Some(catalogue) =
        Reflect::get(&js_sys::global(), &"fitscopeCatalogue".into()).ok().and_then(|own| own.as_string())
    {
        Language::adopt(catalogue);
    }
}
