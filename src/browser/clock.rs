//! The browser's time.

use super::{host, matches_media};
use fitscope_state::platform::{Callback, Clock};
use leptos::prelude::{request_animation_frame, set_timeout};
use std::time::Duration;
use wasm_bindgen::JsValue;

pub struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> f64 {
        host::now()
    }

    fn date(&self) -> f64 {
        js_sys::Date::now()
    }

    fn after(&self, delay: Duration, call: Callback) {
        set_timeout(call, delay);
    }

    fn on_next_frame(&self, call: Callback) {
        request_animation_frame(call);
    }

    fn prefers_reduced_motion(&self) -> bool {
        matches_media("(prefers-reduced-motion: reduce)")
    }
}

/// The page's language, with the digits that the rest of the page has. `None` for English.
fn date_locale() -> Option<String> {
    let language = host::language();
    (language != "en").then(|| format!("{language}-u-nu-latn"))
}

pub fn today() -> String {
    let date = js_sys::Date::new_0();
    match date_locale() {
        Some(locale) => date.to_locale_date_string(&locale, &JsValue::UNDEFINED).into(),
        None => date.to_date_string().into(),
    }
}

/// For milliseconds since 1970.
pub fn date_and_time(at: f64) -> String {
    let locale = date_locale().unwrap_or("en-GB".into());
    js_sys::Date::new(&at.into()).to_locale_string(&locale, &JsValue::UNDEFINED).into()
}
