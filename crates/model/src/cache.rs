//! Remembers recent results by a key, within a budget.

use serde::Serialize;
use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

const MAX_ENTRIES: usize = 300;
/// One fit needs this many at once: a design, its target and the fit itself.
const MIN_ENTRIES: usize = 3;
const MAX_BYTES: usize = 48 << 20;

pub fn key_of(description: &impl Serialize) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(&postcard::to_allocvec(description).expect("plain data serialises"));
    hasher.finish()
}

struct CacheEntry {
    key: u64,
    bytes: usize,
    value: Rc<dyn Any>,
}

/// Forgets the least recently used first.
#[derive(Default)]
pub struct Cache(RefCell<VecDeque<CacheEntry>>);

impl Cache {
    fn find(&self, key: u64) -> Option<Rc<dyn Any>> {
        let mut entries = self.0.borrow_mut();
        let position = entries.iter().rposition(|entry| entry.key == key)?;
        let entry = entries.remove(position)?;
        let value = entry.value.clone();
        entries.push_back(entry);
        Some(value)
    }

    pub fn get<T: 'static>(&self, key: u64) -> Option<Rc<T>> {
        self.find(key)?.downcast().ok()
    }

    pub fn insert(&self, key: u64, bytes: usize, value: Rc<dyn Any>) {
        let mut entries = self.0.borrow_mut();
        let mut total = bytes + entries.iter().map(|entry| entry.bytes).sum::<usize>();
        while (entries.len() >= MAX_ENTRIES || total > MAX_BYTES && entries.len() >= MIN_ENTRIES)
            && let Some(oldest) = entries.pop_front()
        {
            total -= oldest.bytes;
        }
        entries.push_back(CacheEntry { key, bytes, value });
    }

    pub fn remove(&self, key: u64) {
        self.0.borrow_mut().retain(|entry| entry.key != key);
    }

    pub fn get_or<T: 'static, E>(
        &self,
        key: u64,
        bytes: usize,
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<Rc<T>, E> {
        if let Some(known) = self.get(key) {
            return Ok(known);
        }
        let value = Rc::new(make()?);
        self.insert(key, bytes, value.clone());
        Ok(value)
    }
}
