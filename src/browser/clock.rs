//! The browser's time.

use super::{host, matches_media};
use fitscope_state::platform::{Callback, Clock};
use fitscope_words::t;
use leptos::prelude::{request_animation_frame, set_timeout};
use std::time::Duration;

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
        matches_media(t!("clock-prefers-reduced-motion"))
    }
}
