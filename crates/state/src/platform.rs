//! What the state needs of a browser.

use crate::notices::Notices;
use crate::signals::*;
use fitscope_store::{Storage, StoreError};
use fitscope_words::{Fault, sentences, t};
use futures::channel::oneshot;
use futures::future::LocalBoxFuture;
use std::rc::Rc;
use std::time::Duration;

pub type Callback = Box<dyn FnOnce()>;

pub trait Clock: Sync {
    /// In milliseconds. It never goes back.
    fn now(&self) -> f64;
    /// In milliseconds since 1970.
    fn date(&self) -> f64;
    fn after(&self, delay: Duration, call: Callback);
    fn on_next_frame(&self, call: Callback);
    fn prefers_reduced_motion(&self) -> bool;
}

/// The storage as one tab sees it, with the store for large tables.
pub trait TabStorage: Storage + Sync {
    /// Asks the browser not to clear it by itself. It may put that question to the user.
    fn ask_to_keep(&self);
    /// A name that no other tab makes.
    fn new_entry_id(&self) -> String;
    /// Notes the entry that this tab writes to, for a reload and for Back.
    fn remember_entry(&self, name: &str);
    fn put_rows(&self, key: &str, bytes: &[u8]) -> LocalBoxFuture<'static, Result<(), Fault>>;
    fn get_rows(&self, key: &str) -> LocalBoxFuture<'static, Result<Option<Vec<u8>>, Fault>>;
    /// Drops all other rows.
    fn keep_rows(&self, keys: Vec<String>);
}

pub struct Platform {
    pub clock: &'static dyn Clock,
    pub storage: &'static dyn TabStorage,
    /// Whether the page is in another site's, and so leaves the visitor's own work alone.
    pub is_embedded: bool,
    pub notices: Notices,
    /// For each stored document on the page, what brings it in step with the storage.
    documents: LocalValue<Vec<Rc<dyn Fn()>>>,
}

impl Platform {
    /// It lives as long as the page.
    pub fn new(clock: &'static dyn Clock, storage: &'static dyn TabStorage, is_embedded: bool) -> &'static Self {
        let documents = StoredValue::new_local(Vec::new());
        Box::leak(Box::new(Self { clock, storage, is_embedded, notices: Notices::default(), documents }))
    }

    pub async fn next_frame(&self) {
        let (done, wait) = oneshot::channel();
        self.clock.on_next_frame(Box::new(move || _ = done.send(())));
        let _ = wait.await;
    }

    /// Lets the page draw and take input.
    pub async fn pause(&self) {
        let (done, wait) = oneshot::channel();
        self.clock.after(Duration::ZERO, Box::new(move || _ = done.send(())));
        let _ = wait.await;
    }

    /// Takes in what other tabs have stored, and stores whatever is waiting or did not fit before.
    pub fn sync_documents(&self) {
        for sync in self.documents.get_value() {
            sync();
        }
    }

    /// Until the component that calls this leaves the page, and once more then.
    pub(crate) fn keep_in_step(&'static self, sync: Rc<dyn Fn()>) {
        self.documents.update_value(|all| all.push(sync.clone()));
        let sync = StoredValue::new_local(sync);
        on_cleanup(move || {
            let sync = sync.get_value();
            sync();
            self.documents.update_value(|all| all.retain(|other| !Rc::ptr_eq(other, &sync)));
        });
    }

    /// Follows a sentence about the error.
    pub(crate) fn with_storage_advice(&self, text: String, error: &StoreError) -> String {
        match error {
            StoreError::Full | StoreError::Unreadable(_) if !self.is_embedded => {
                sentences([&text, t!("platform-share-then-earlier")])
            }
            StoreError::Full | StoreError::Unreadable(_) | StoreError::Blocked | StoreError::Conflict => text,
        }
    }
}
