//! A stored document as a signal. It follows other tabs, and is saved as it changes.

use crate::notices::Concern;
use crate::platform::Platform;
use crate::signals::*;
use fitscope_store::{Document, Drafts, StoreError, Stored};
use fitscope_words::{Label, label, sentences};
use std::rc::Rc;
use std::time::Duration;

/// Changes that come faster than this are saved together.
const PAUSE_MS: u64 = 400;

const CONFLICT: Label = label!("stored-conflict");

struct SyncState<D> {
    stored: Stored<D>,
    /// Finishes the sentence "Storage is full, so …". `None` for a document that is not kept in this browser.
    consequence: Option<&'static str>,
    /// When a change was last saved at once; `None` until the document is first used.
    saved_at: Option<f64>,
    is_due: bool,
    is_failing: bool,
}

pub struct StoredSignal<D: 'static> {
    platform: &'static Platform,
    value: LocalSignal<D>,
    state: LocalValue<SyncState<D>>,
}

impl<D> Copy for StoredSignal<D> {}

impl<D> Clone for StoredSignal<D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: Document> StoredSignal<D> {
    /// The storage is not read until the document is used. `consequence` finishes "Storage is full, so …".
    pub fn new(platform: &'static Platform, stored: Stored<D>, consequence: &'static str) -> Self {
        let value = RwSignal::new_local(stored.value.clone());
        let state =
            SyncState { stored, consequence: Some(consequence), saved_at: None, is_due: false, is_failing: false };
        let signal = Self { platform, value, state: StoredValue::new_local(state) };
        platform.keep_in_step(Rc::new(move || {
            if signal.is_used() {
                signal.sync();
            }
        }));
        signal
    }

    /// For a document that is kept somewhere else than in this browser.
    pub fn unstored(platform: &'static Platform, value: D) -> Self {
        let signal = Self::new(platform, Stored::new("", value), "");
        signal.state.write_value().consequence = None;
        signal
    }

    fn is_used(self) -> bool {
        self.state.try_with_value(|state| state.saved_at.is_some()) == Some(true)
    }

    /// Takes in what other tabs have stored, and stores what is due.
    pub fn sync(self) {
        let Some(mut state) = self.state.try_write_value() else { return };
        let has_changes = std::mem::take(&mut state.is_due);
        state.saved_at.get_or_insert(f64::NEG_INFINITY);
        let Some(consequence) = state.consequence else { return };
        let outcome = state.stored.sync(self.platform.storage);
        if self.value.try_with_untracked(|value| *value != state.stored.value) == Some(true) {
            self.value.set(state.stored.value.clone());
        }
        let notices = self.platform.notices;
        match outcome {
            Ok(true) => notices.tell(Concern::Storage, CONFLICT),
            Ok(false) if state.is_failing => {
                state.is_failing = false;
                notices.clear(Concern::Storage);
            }
            Err(error) if has_changes && !state.is_failing => {
                state.is_failing = true;
                let text = sentences([&error.to_string(), consequence]);
                notices.tell(Concern::Storage, self.platform.with_storage_advice(text, &error));
            }
            Ok(false) | Err(_) => {}
        }
    }

    /// With what other tabs have added. It does not track.
    pub fn latest(self) -> D {
        self.sync();
        self.value.get_untracked()
    }

    pub fn with<T>(self, look: impl FnOnce(&D) -> T) -> T {
        if !self.is_used() {
            self.sync();
        }
        self.value.with(look)
    }

    pub fn update(self, change: &dyn Fn(&mut D)) {
        self.platform.storage.ask_to_keep();
        self.update_quietly(change);
    }

    /// For what is not worth asking the browser to keep.
    pub fn update_quietly(self, change: &dyn Fn(&mut D)) {
        if !self.is_used() {
            self.sync();
        }
        let Some(mut state) = self.state.try_write_value() else { return };
        change(&mut state.stored.value);
        self.value.set(state.stored.value.clone());
        let clock = self.platform.clock;
        let was_due = std::mem::replace(&mut state.is_due, true);
        if state.saved_at.is_none_or(|saved_at| clock.now() - saved_at >= PAUSE_MS as f64) {
            state.saved_at = Some(clock.now());
            drop(state);
            self.sync();
        } else if !was_due {
            clock.after(Duration::from_millis(PAUSE_MS), Box::new(move || self.sync()));
        }
    }

    /// Keeps the present version under Earlier work.
    pub fn set_aside(self) -> Result<(), StoreError> {
        self.sync();
        self.state.with_value(|state| state.stored.set_aside(self.platform.storage, &state.stored.value))
    }
}

impl StoredSignal<Drafts> {
    pub fn text(self, name: &str) -> String {
        untrack(|| self.with(|drafts| drafts.text(name)))
    }

    pub fn set_text(self, name: &str, text: &str) {
        self.update(&|drafts| drafts.set_text(name, text));
    }
}
