//! The page's address and history.

use crate::scene::link;
use leptos::prelude::window;
use serde_json::Value;
use wasm_bindgen::JsValue;

/// Without the fragment.
fn home() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}

/// `kind` is `scene` or `homework`.
pub fn link_to(kind: &str, json: &Value) -> Result<String, String> {
    Ok(format!("{}#{kind}={}", home(), link::pack(json)?))
}

/// The fragment's name and value, as in `#lesson=ridge/tame`. Anything from an `&` on is a flag.
pub fn fragment() -> (String, String) {
    let hash = window().location().hash().unwrap_or_default();
    let first = hash.trim_start_matches('#').split('&').next().unwrap_or_default();
    let (name, value) = first.split_once('=').unwrap_or((first, ""));
    (name.into(), value.into())
}

/// The saved work that this place in the history belongs to.
pub fn remembered_entry() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// `fragment` is given with its `#`; `None` keeps the present one.
pub fn record(entry: &str, fragment: Option<&str>, is_new_place: bool) {
    let (address, state) = (fragment.map(|fragment| home() + fragment), JsValue::from(entry));
    // A sandboxed frame may have no history, and then only Back is lost.
    let _ = window().history().and_then(|history| match is_new_place {
        true => history.push_state_with_url(&state, "", address.as_deref()),
        false => history.replace_state_with_url(&state, "", address.as_deref()),
    });
}
