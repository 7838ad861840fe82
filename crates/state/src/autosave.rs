//! When a tab's work is saved, and how it comes back.

use crate::notices::Concern;
use crate::platform::Platform;
use crate::signals::*;
use fitscope_scene::session::Session;
use fitscope_scene::{Scene, format};
use fitscope_store::autosave::{Autosave, Cause};
use fitscope_store::large::{self, PARTS};
use fitscope_store::work::SavedWork;
use fitscope_store::{StoreError, listing};
use fitscope_words::{Fault, fault, sentences, t};
use std::time::Duration;

const DELAY: Duration = Duration::from_millis(400);

/// It shares no value with the workbench, so that it can still save after a crash in there.
#[derive(Clone, Copy)]
pub struct Saver {
    platform: &'static Platform,
    autosave: LocalValue<Autosave>,
    is_due: StoredValue<bool>,
    is_failing: StoredValue<bool>,
    is_storing_rows: StoredValue<bool>,
}

impl Saver {
    pub fn new(platform: &'static Platform) -> Self {
        let autosave = Autosave::new(SavedWork::of(&Session::default()), Box::new(|| platform.storage.new_entry_id()));
        Self {
            platform,
            autosave: StoredValue::new_local(autosave),
            is_due: StoredValue::default(),
            is_failing: StoredValue::default(),
            is_storing_rows: StoredValue::default(),
        }
    }

    pub fn with<T>(self, act: impl FnOnce(&mut Autosave) -> T) -> T {
        act(&mut self.autosave.write_value())
    }

    /// The entry that this tab writes to.
    pub fn name(self) -> String {
        self.autosave.read_value().name().into()
    }

    /// Tells of the first failure, and takes that back at the first success after it.
    fn report(self, error: Option<StoreError>) {
        if self.is_failing.get_value() == error.is_some() {
            return;
        }
        self.is_failing.set_value(error.is_some());
        let Some(error) = error else { return self.platform.notices.clear(Concern::Autosave) };
        let text = sentences([&error.to_string(), t!("autosave-not-saved")]);
        self.platform.notices.tell(Concern::Autosave, self.platform.with_storage_advice(text, &error));
    }

    pub fn note(self, work: SavedWork, cause: Cause) {
        let Platform { clock, storage, is_embedded, .. } = self.platform;
        let old_entry = self.name();
        self.with(|autosave| autosave.note(work, cause, clock.date()));
        if self.autosave.read_value().is_edited() && !is_embedded {
            storage.ask_to_keep();
        }
        // A whole new scene does not wait, since a large one takes a moment to store.
        if self.name() != old_entry || cause != Cause::Edit {
            self.save(true);
        } else if !self.is_due.get_value() {
            self.is_due.set_value(true);
            clock.after(DELAY, Box::new(move || self.save_if_due()));
        }
    }

    pub fn save_if_due(self) {
        if self.is_due.get_value() {
            self.save(true);
        }
    }

    /// `is_open` is false when the page is about to go.
    pub fn save(self, is_open: bool) {
        self.is_due.set_value(false);
        if self.platform.is_embedded {
            return;
        }
        let saved = self.with(|autosave| autosave.save(self.platform.storage, is_open));
        self.platform.storage.remember_entry(&self.name());
        match saved {
            Ok(Some(_)) if self.is_storing_rows.get_value() => {}
            Ok(Some(scene)) => {
                self.is_storing_rows.set_value(true);
                spawn(self.store_rows(scene));
            }
            Ok(None) => self.report(None),
            Err(error) => self.report(Some(error)),
        }
    }

    async fn store_rows(self, scene: Scene) {
        for part in PARTS {
            let Some((key, _)) = part.of(&scene).filter(|(key, _)| !self.autosave.read_value().has_stored(key)) else {
                continue;
            };
            let stored = self.platform.storage.put_rows(&key, &part.bytes(&scene));
            if stored.await.is_err() {
                self.is_storing_rows.set_value(false);
                return self.report(Some(StoreError::Full));
            }
            self.with(|autosave| autosave.rows_are_stored(key));
        }
        self.is_storing_rows.set_value(false);
        self.save(true);
    }

    /// An entry's text, and the work that it holds.
    pub async fn read(self, name: &str, shows_third: bool) -> Result<(String, SavedWork), Fault> {
        let storage = self.platform.storage;
        let text = storage.get(name).map_err(|error| Fault::from(&error))?.ok_or(fault!("autosave-been-deleted"))?;
        let mut json = format::parse(&text)?;
        for scene in json.get_mut("scenes").and_then(|scenes| scenes.as_array_mut()).into_iter().flatten() {
            for part in PARTS {
                let Some(key) = part.key_in(scene).map(String::from) else { continue };
                part.put_back(scene, &storage.get_rows(&key).await?.ok_or(fault!("autosave-rows-gone"))?)?;
                self.with(|autosave| autosave.rows_are_stored(key));
            }
        }
        Ok((text, SavedWork::read(&json, shows_third)?))
    }

    /// Drops old work that was only looked at, and the tables that no work needs.
    pub fn tidy(self) {
        let storage = self.platform.storage;
        if self.platform.is_embedded {
            return;
        }
        listing::drop_unedited(storage, &listing::list(storage), &self.name());
        if let Some(mut needed) = listing::needed_rows(&listing::list(storage)) {
            needed.extend(self.autosave.read_value().work().scenes.iter().flat_map(large::keys));
            storage.keep_rows(needed);
        }
    }
}
