//! A document that all tabs share: progress, a deck, a hand-in, marks or drafts.

use crate::entry::{Storage, StoreError, StoredEntry, parse};
use crate::merge::Merge;
use fitscope_lesson::deck::Deck;
use fitscope_lesson::hand_in::{Answer, HandIn};
use fitscope_lesson::identity::stamp;
use fitscope_lesson::marks::{MarkSheet, MarkedHandIn, Marks};
use fitscope_lesson::own::LessonText;
use fitscope_lesson::progress::Progress;
use fitscope_words::Fault;
use serde_json::Value;

/// Starts the name of a copy that was set aside.
pub const COPY_PREFIX: &str = "copy.";

pub trait Document: Clone + PartialEq + 'static {
    fn read(json: &Value) -> Result<Self, Fault>;

    fn write(&self) -> Value;

    /// Takes in what another tab has changed since `base`.
    fn merge(&mut self, base: &Self, theirs: &Self, merge: &mut Merge);
}

pub struct Stored<D> {
    entry: StoredEntry,
    /// The document before anything was stored.
    empty: D,
    /// As last read or written.
    base: D,
    pub value: D,
}

impl<D: Document> Stored<D> {
    pub fn new(name: &str, empty: D) -> Self {
        Self { entry: StoredEntry::new(name.into()), base: empty.clone(), value: empty.clone(), empty }
    }

    /// Takes in what other tabs have stored, and stores what this one has changed. Where both changed the same part,
    /// this tab's version stays and the other is set aside as a copy; it returns whether that happened.
    pub fn sync(&mut self, storage: &dyn Storage) -> Result<bool, StoreError> {
        let (text, mut merge) = (storage.get(&self.entry.name)?, Merge::default());
        if !self.entry.has_seen(text.as_deref()) {
            let read = |text: &str| D::read(&parse(text)?).map_err(StoreError::Unreadable);
            let theirs = text.as_deref().map_or_else(|| Ok(self.empty.clone()), read)?;
            let mut joined = self.value.clone();
            joined.merge(&self.base, &theirs, &mut merge);
            if merge.has_conflict {
                self.set_aside(storage, &theirs)?;
            }
            // As this tab would hold it, or two tabs with different editions of an assignment would write in turn for ever.
            self.base = self.empty.clone();
            self.base.merge(&self.empty, &theirs, &mut Merge::default());
            self.value = joined;
            self.entry.see(text.as_deref());
        }
        if self.value != self.base {
            self.entry.write(storage, &self.value.write())?;
            self.base = self.value.clone();
        }
        Ok(merge.has_conflict)
    }

    /// Keeps a version under Earlier work. Its name follows from its content, so it can replace only its equal.
    pub fn set_aside(&self, storage: &dyn Storage, version: &D) -> Result<(), StoreError> {
        let text = version.write().to_string();
        storage.set(&format!("{COPY_PREFIX}{}.{}", stamp(&text), self.entry.name), &text)
    }
}

impl Document for Progress {
    fn read(json: &Value) -> Result<Self, Fault> {
        Self::read(json)
    }

    fn write(&self) -> Value {
        self.write()
    }

    fn merge(&mut self, base: &Self, theirs: &Self, _: &mut Merge) {
        if self == base { *self = theirs.clone() } else { self.merge(theirs) }
    }
}

impl Document for Deck {
    fn read(json: &Value) -> Result<Self, Fault> {
        Self::read(json)
    }

    fn write(&self) -> Value {
        self.write()
    }

    fn merge(&mut self, base: &Self, theirs: &Self, merge: &mut Merge) {
        merge.value(&base.title, &mut self.title, &theirs.title);
        merge.list(&base.slides, &mut self.slides, &theirs.slides);
    }
}

impl Document for HandIn {
    fn read(json: &Value) -> Result<Self, Fault> {
        Self::read(json)
    }

    fn write(&self) -> Value {
        self.write()
    }

    fn merge(&mut self, base: &Self, theirs: &Self, merge: &mut Merge) {
        self.merge(theirs);
        let is_new = |answer: &&Answer| base.all_answers().all(|old| old != *answer);
        merge.has_conflict |= theirs.answers.iter().filter(is_new).any(|answer| self.has_replaced(answer));
    }
}

impl Document for LessonText {
    fn read(json: &Value) -> Result<Self, Fault> {
        Self::read(json)
    }

    fn write(&self) -> Value {
        self.write()
    }

    fn merge(&mut self, base: &Self, theirs: &Self, merge: &mut Merge) {
        merge.value(base, self, theirs);
    }
}

impl Document for Marks {
    fn read(json: &Value) -> Result<Self, Fault> {
        Self::read(json)
    }

    fn write(&self) -> Value {
        self.write()
    }

    fn merge(&mut self, base: &Self, theirs: &Self, merge: &mut Merge) {
        let join = |merge: &mut Merge, base: Option<&MarkSheet>, ours: &mut MarkSheet, theirs: &MarkSheet| {
            merge.entry(base.map(|base| &base.title), &mut ours.title, &theirs.title);
            merge.entry(base.map(|base| &base.questions), &mut ours.questions, &theirs.questions);
            let before = base.map_or(&[][..], |base| &base.rows);
            let file = |row: &MarkedHandIn| format!("{} {}", row.file.key, row.student);
            merge.keyed(before, &mut ours.rows, &theirs.rows, file, Merge::entry);
        };
        merge.keyed(&base.0, &mut self.0, &theirs.0, |sheet| sheet.key.clone(), join);
    }
}
