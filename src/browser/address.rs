//! The page's address and history.

use fitscope_scene::link;
use fitscope_words::Fault;
use js_sys::Array;
use leptos::prelude::window;
use serde_json::Value;
use wasm_bindgen::JsCast;

/// Without the fragment.
pub fn home() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}

/// `kind` is `scene`, `homework` or `own-lesson`.
pub fn link_to(kind: &str, json: &Value) -> Result<String, Fault> {
    Ok(format!("{}#{kind}={}", home(), link::pack(json)?))
}

/// The fragment's name and value, as in `#lesson=ridge/tame`. Anything from an `&` on is a flag.
pub fn fragment() -> (String, String) {
    let hash = window().location().hash().unwrap_or_default();
    let first = hash.trim_start_matches('#').split('&').next().unwrap_or_default();
    let (name, value) = first.split_once('=').unwrap_or((first, ""));
    (name.into(), value.into())
}

/// What a place in the history holds besides its address: this tab's entry of saved work, and the JSON of an
/// assignment or a deck that was opened from a file.
pub fn state() -> (Option<String>, Option<String>) {
    let state = window().history().and_then(|history| history.state()).unwrap_or_default();
    match state.dyn_ref::<Array>() {
        Some(both) => (both.get(0).as_string(), both.get(1).as_string()),
        None => (state.as_string(), None),
    }
}

fn record(entry: Option<String>, document: Option<String>, fragment: Option<&str>, is_new_place: bool) {
    let (address, state) = (fragment.map(|fragment| home() + fragment), Array::of2(&entry.into(), &document.into()));
    // A sandboxed frame may have no history, and then only Back is lost.
    let _ = window().history().and_then(|history| match is_new_place {
        true => history.push_state_with_url(&state, "", address.as_deref()),
        false => history.replace_state_with_url(&state, "", address.as_deref()),
    });
}

/// Goes to a new place, with the same saved work. `fragment` is given with its `#`.
pub fn push(fragment: &str, document: Option<String>) {
    record(state().0, document, Some(fragment), true);
}

/// Leaves this place with no fragment and no document.
pub fn clear() {
    record(state().0, None, Some(""), false);
}

/// Has this place hold a document, so that a reload comes back to it.
pub fn hold(document: String) {
    record(state().0, Some(document), None, false);
}

/// Gives this place another link of the same page.
pub fn replace(link: &str) {
    record(state().0, None, link.find('#').map(|start| &link[start..]), false);
}

pub fn set_entry(name: &str) {
    let (entry, document) = state();
    if entry.as_deref() != Some(name) {
        record(Some(name.into()), document, None, false);
    }
}

/// The address of this page outside any frame.
pub fn unembedded() -> String {
    window().location().href().unwrap_or_default().trim_end_matches("&embed").into()
}
