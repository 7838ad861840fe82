//! An assignment, and the edits that a teacher makes to it.

use crate::identity::{QuestionKey, are_editions};
use crate::item::{Item, ItemContent, Seal};
use fitscope_scene::format::Field;
use fitscope_scene::format::versions::ASSIGNMENT;
use fitscope_words::{Fault, fault};
use serde_json::Value;

pub const MAX_ITEMS: usize = 100;
/// Past this, the oldest are forgotten.
pub const MAX_REPLACED: usize = 300;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assignment {
    /// Made once and kept through every edit. An assignment that was given none has its title.
    pub id: String,
    pub title: String,
    pub items: Vec<Item>,
    /// Earlier versions of questions, and removed ones, so that answers to them can still be marked. Oldest first.
    pub replaced: Vec<Item>,
    /// Counts the edits to its questions, so that of two copies the newer is known.
    pub edition: usize,
}

impl Assignment {
    pub fn keys(&self) -> Vec<&QuestionKey> {
        self.items.iter().map(|item| &item.key).collect()
    }

    pub fn is_edition_of(&self, other: &Self) -> bool {
        self.id == other.id && are_editions(&self.id, &self.keys(), &other.keys())
    }

    pub fn is_sealed(&self) -> bool {
        self.items.iter().any(|item| item.seal != Seal::Open)
    }

    /// Whether it holds what is needed to mark an answer.
    pub fn can_mark(&self) -> bool {
        self.items.iter().all(|item| !matches!(item.seal, Seal::Dealt(_)))
    }

    /// The version of a question that this key names.
    pub fn version(&self, key: &QuestionKey) -> Option<&Item> {
        self.items.iter().chain(&self.replaced).find(|item| item.key.names(key))
    }

    /// Other than by sealing it.
    pub fn has_changed(&self, item: &Item) -> bool {
        self.replaced.iter().any(|old| old.key.id == item.key.id && old.seal == item.seal)
    }

    /// Keeps a version that is no longer asked.
    pub fn remember(&mut self, old: &Item) {
        if self.version(&old.key).is_none() {
            self.replaced.push(old.clone());
            self.replaced.drain(..self.replaced.len().saturating_sub(MAX_REPLACED));
        }
    }

    /// Changes the question with this id, and keeps its earlier version if its substance changes.
    pub fn change(&mut self, id: &str, change: &dyn Fn(&mut Item)) {
        let Some(item) = self.items.iter_mut().find(|item| item.key.id == id) else { return };
        let (old, mut new) = (item.clone(), item.clone());
        change(&mut new);
        new.revision += usize::from(!old.content.option_places(&new.content).is_sorted());
        *item = new.stamped();
        self.edition = self.edition.saturating_add(1);
        let key = item.key.clone();
        self.replaced.retain(|other| other.key != key);
        self.remember(&old);
    }

    /// Brings a question up to date, brings back one that was removed, or adds one. `new_id` makes an id.
    pub fn put(&mut self, content: &ItemContent, new_id: &dyn Fn() -> String) {
        let is_it = |item: &&Item| item.content.is_edition_of(content);
        let is_removed = |old: &&Item| self.items.iter().all(|item| item.key.id != old.key.id);
        let seal = self.items.first().map(|item| item.seal.clone()).unwrap_or_default();
        let id = match (self.items.iter().find(is_it), self.replaced.iter().filter(is_removed).rfind(is_it)) {
            (Some(item), _) => item.key.id.clone(),
            (None, removed) => {
                let item = removed
                    .cloned()
                    .unwrap_or_else(|| Item { seal: seal.clone(), ..Item::new(&new_id(), content.clone()) }.stamped());
                if self.items.is_empty() && self.replaced.is_empty() {
                    self.id = new_id();
                }
                self.items.push(item.clone());
                item.key.id
            }
        };
        self.change(&id, &|item| (item.content, item.seal) = (content.clone(), seal.clone()));
    }

    pub fn remove(&mut self, id: &str) {
        for old in self.items.extract_if(.., |item| item.key.id == id).collect::<Vec<_>>() {
            self.edition = self.edition.saturating_add(1);
            self.remember(&old);
        }
    }

    /// Takes a removal back.
    pub fn restore(&mut self, index: usize, item: &Item) {
        if self.items.iter().all(|own| own.key.id != item.key.id) {
            self.edition = self.edition.saturating_add(1);
            self.replaced.retain(|old| old.key != item.key);
            self.items.insert(index.min(self.items.len()), item.clone());
        }
    }

    /// An assignment that is sealed again gets its old secret, so that its questions are the same as before.
    pub fn set_sealed(&mut self, is_sealed: bool, new_secret: &dyn Fn() -> String) {
        let mut seals = self.items.iter().chain(&self.replaced).map(|item| item.seal.clone());
        let secret = seals.find(|seal| matches!(seal, Seal::Secret(_))).unwrap_or_else(|| Seal::Secret(new_secret()));
        let seal = if is_sealed { secret } else { Seal::Open };
        for id in self.items.iter().map(|item| item.key.id.clone()).collect::<Vec<_>>() {
            self.change(&id, &|item| item.seal = seal.clone());
        }
    }

    /// With these items in the place of its own, and none of the earlier versions.
    pub fn issued(&self, items: Vec<Item>) -> Self {
        Self { id: self.id.clone(), title: self.title.clone(), items, ..Self::default() }
    }

    pub fn write(&self) -> Value {
        let list = |items: &[Item]| items.iter().map(Item::write).collect::<Value>();
        ASSIGNMENT.document(vec![
            ("id", self.id.as_str().into()),
            ("title", self.title.as_str().into()),
            ("edition", (self.edition > 0).then_some(self.edition).into()),
            ("items", list(&self.items)),
            ("replaced", (!self.replaced.is_empty()).then(|| list(&self.replaced)).into()),
        ])
    }

    pub fn read(json: &Value) -> Result<Self, Fault> {
        let json = ASSIGNMENT.upgraded(json)?;
        Some(Self::read_draft(&Field::root(&json))?)
            .filter(|own| !own.items.is_empty())
            .ok_or(fault!("assignment-assignment-no-items"))
    }

    /// It may have no items yet.
    pub fn read_draft(root: &Field) -> Result<Self, Fault> {
        let list = |field: Field, most: usize| {
            let position = std::cell::Cell::new(0);
            field.at_most(most)?.list(&|item| Item::read(item, position.replace(position.get() + 1)))
        };
        let (title, items) = (root.or("title", String::new(), Field::text)?, list(root.get("items"), MAX_ITEMS)?);
        let is_repeated = |index: &usize| items[..*index].iter().any(|other| other.key.id == items[*index].key.id);
        if let Some(index) = (0..items.len()).find(is_repeated) {
            return Err(fault!("assignment-two-items-id", id = items[index].key.id));
        }
        let replaced =
            root.optional("replaced").map(|field| list(field, MAX_REPLACED)).transpose()?.unwrap_or_default();
        let (id, edition) = (root.or("id", title.clone(), Field::text)?, root.or("edition", 0, Field::whole)?);
        Ok(Self { id, title, items, replaced, edition })
    }
}
