//! The browser's storage. It may be blocked, full or damaged, and an embedded page leaves it alone.

use super::host;
use leptos::prelude::window;
use serde_json::Value;
use web_sys::Storage;

const PREFIX: &str = "fitscope.";

fn store() -> Result<Option<Storage>, String> {
    if host::is_embedded() {
        return Ok(None);
    }
    window().local_storage().ok().flatten().map(Some).ok_or_else(|| "This browser blocks storage".into())
}

pub fn get(name: &str) -> Result<Option<Value>, String> {
    let text = store()?.and_then(|store| store.get_item(&format!("{PREFIX}{name}")).ok().flatten());
    text.map(|text| serde_json::from_str(&text).map_err(|_| "What this browser has stored is damaged".into()))
        .transpose()
}

pub fn set(name: &str, value: &Value) -> Result<(), String> {
    let Some(store) = store()? else { return Ok(()) };
    store
        .set_item(&format!("{PREFIX}{name}"), &value.to_string())
        .map_err(|_| "This browser’s storage is full or blocked".into())
}

pub fn remove(name: &str) {
    if let Ok(Some(store)) = store() {
        let _ = store.remove_item(&format!("{PREFIX}{name}"));
    }
}

pub fn names() -> Vec<String> {
    let Ok(Some(store)) = store() else { return Vec::new() };
    (0..store.length().unwrap_or(0))
        .filter_map(|index| Some(store.key(index).ok()??.strip_prefix(PREFIX)?.into()))
        .collect()
}

/// Reads a document. One that is there but cannot be read is an error, and must then not be written over.
pub fn document<T: Default>(name: &str, read: fn(&Value) -> Result<T, String>) -> Result<T, String> {
    let unreadable =
        |reason: String| format!("What this browser has stored cannot be read ({})", reason.trim_end_matches('.'));
    get(name)?.map_or_else(|| Ok(T::default()), |json| read(&json).map_err(unreadable))
}
