//! One entry of the storage, and the revision of it that this tab has seen.

use fitscope_model::key_of;
use fitscope_words::{Fault, fault};
use serde_json::Value;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum StoreError {
    Blocked,
    Full,
    /// With the reason. Such an entry is never written over.
    Unreadable(Fault),
    /// Another tab has changed the entry.
    Conflict,
}

/// localStorage, or a substitute in tests.
pub trait Storage {
    fn get(&self, name: &str) -> Result<Option<String>, StoreError>;
    fn set(&self, name: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&self, name: &str);
    fn names(&self) -> Vec<String>;
}

#[derive(Clone, Debug)]
pub struct StoredEntry {
    pub name: String,
    /// A hash of the entry's text, so that it also tells of writes by older releases. `None` if there was no entry.
    seen: Option<u64>,
}

impl From<&StoreError> for Fault {
    fn from(error: &StoreError) -> Self {
        match error {
            StoreError::Blocked => fault!("entry-blocked"),
            StoreError::Full => fault!("entry-full"),
            StoreError::Unreadable(reason) => {
                fault!("entry-unreadable", reason)
            }
            StoreError::Conflict => fault!("entry-conflict"),
        }
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Fault::from(self).fmt(out)
    }
}

pub fn parse(text: &str) -> Result<Value, StoreError> {
    serde_json::from_str(text).map_err(|_| StoreError::Unreadable(fault!("entry-damaged")))
}

impl StoredEntry {
    pub fn new(name: String) -> Self {
        Self { name, seen: None }
    }

    pub fn exists(&self) -> bool {
        self.seen.is_some()
    }

    pub fn has_seen(&self, text: Option<&str>) -> bool {
        self.seen == text.map(|text| key_of(&text))
    }

    /// To be called once the text has been taken in.
    pub fn see(&mut self, text: Option<&str>) {
        self.seen = text.map(|text| key_of(&text));
    }

    /// The only way in which an entry is replaced.
    pub fn write(&mut self, storage: &dyn Storage, json: &Value) -> Result<(), StoreError> {
        if !self.has_seen(storage.get(&self.name)?.as_deref()) {
            return Err(StoreError::Conflict);
        }
        let text = json.to_string();
        storage.set(&self.name, &text)?;
        self.see(Some(&text));
        Ok(())
    }
}
