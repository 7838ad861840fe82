//! The browser's localStorage, and IndexedDB for large tables. Either may be blocked or full.

use super::files::settled;
use super::{address, host};
use fitscope_state::platform::TabStorage;
use fitscope_store::{Storage, StoreError};
use fitscope_words::Fault;
use futures::future::LocalBoxFuture;
use js_sys::Uint8Array;
use leptos::prelude::window;

const PREFIX: &str = "fitscope.";

pub struct BrowserStorage;

fn store() -> Result<web_sys::Storage, StoreError> {
    // A figure answers another site's page, so it must not see what the visitor has saved.
    window()
        .local_storage()
        .ok()
        .flatten()
        .filter(|_| host::figure_names("panels").is_none())
        .ok_or(StoreError::Blocked)
}

impl Storage for BrowserStorage {
    fn get(&self, name: &str) -> Result<Option<String>, StoreError> {
        store()?.get_item(&format!("{PREFIX}{name}")).map_err(|_| StoreError::Blocked)
    }

    fn set(&self, name: &str, text: &str) -> Result<(), StoreError> {
        store()?.set_item(&format!("{PREFIX}{name}"), text).map_err(|_| StoreError::Full)
    }

    fn remove(&self, name: &str) {
        if let Ok(store) = store() {
            let _ = store.remove_item(&format!("{PREFIX}{name}"));
        }
    }

    fn names(&self) -> Vec<String> {
        let Ok(store) = store() else { return Vec::new() };
        let name = |index| Some(store.key(index).ok()??.strip_prefix(PREFIX)?.into());
        (0..store.length().unwrap_or(0)).filter_map(name).collect()
    }
}

impl TabStorage for BrowserStorage {
    fn ask_to_keep(&self) {
        host::persist_storage();
    }

    fn new_entry_id(&self) -> String {
        format!("{:x}-{:x}", js_sys::Date::now() as u64, (js_sys::Math::random() * 1e9) as u32)
    }

    fn remember_entry(&self, name: &str) {
        address::set_entry(name);
    }

    fn put_rows(&self, key: &str, bytes: &[u8]) -> LocalBoxFuture<'static, Result<(), Fault>> {
        let stored = host::put_rows(key, &Uint8Array::from(bytes));
        Box::pin(async { settled(stored).await.map(drop) })
    }

    fn get_rows(&self, key: &str) -> LocalBoxFuture<'static, Result<Option<Vec<u8>>, Fault>> {
        let found = host::get_rows(key);
        Box::pin(async {
            settled(found).await.map(|bytes| bytes.is_object().then(|| Uint8Array::new(&bytes).to_vec()))
        })
    }

    fn keep_rows(&self, keys: Vec<String>) {
        host::keep_rows(keys);
    }
}
