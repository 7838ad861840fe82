//! Saves one tab's work as it changes.
//!
//! An entry belongs to the tab that made it, and no other tab writes to it. The tab starts a new one before a change
//! that would replace the user's own points, and when its entry turns out to have been changed by someone else.

use crate::entry::{Storage, StoreError, StoredEntry};
use crate::large;
use crate::work::{SavedWork, has_third};
use fitscope_scene::{Scene, ViewState, format};

pub const PREFIX: &str = "work.";
/// More would not fit in localStorage.
const MAX_INLINE_CELLS: usize = 200_000;

/// What changed the work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Edit,
    /// Undo or redo, which keep what they replace.
    History,
    /// A link or a scene file, which can be opened again.
    Link,
    /// A table that the user chose.
    Import,
    /// The page API, which may be called hundreds of times.
    Program,
}

#[derive(Clone)]
struct TabWork {
    stored: StoredEntry,
    work: SavedWork,
    /// In milliseconds since 1970.
    changed_at: f64,
    is_edited: bool,
    /// For each workspace, whether its scene is the user's own doing.
    is_own: [bool; 2],
    is_unsaved: bool,
    /// What the stored entry says about being in use.
    is_open: bool,
}

pub struct Autosave {
    current: TabWork,
    /// Entries that this tab has gone on from. Back finds them here if the storage does not have them.
    left: Vec<TabWork>,
    /// The large tables that are known to be in their own store.
    stored_rows: Vec<String>,
    /// Makes names that no other tab makes.
    new_id: Box<dyn FnMut() -> String>,
}

/// Whether more than zooming, enlarging or choosing a workspace lies between them.
fn is_edit(old: &Scene, new: &Scene) -> bool {
    let view = ViewState { frame: new.view.frame, enlarged: new.view.enlarged.clone(), ..old.view.clone() };
    old.differs_from(new) || view != new.view
}

impl TabWork {
    fn new(id: String, work: SavedWork) -> Self {
        let stored = StoredEntry::new(format!("{PREFIX}{id}"));
        Self { stored, work, changed_at: 0.0, is_edited: false, is_own: [false; 2], is_unsaved: false, is_open: false }
    }
}

impl Autosave {
    pub fn new(work: SavedWork, mut new_id: Box<dyn FnMut() -> String>) -> Self {
        Self { current: TabWork::new(new_id(), work), left: Vec::new(), stored_rows: Vec::new(), new_id }
    }

    /// The name of the entry that this tab writes to.
    pub fn name(&self) -> &str {
        &self.current.stored.name
    }

    pub fn work(&self) -> &SavedWork {
        &self.current.work
    }

    pub fn is_edited(&self) -> bool {
        self.current.is_edited
    }

    fn start_entry(&mut self, work: SavedWork) {
        let entry = TabWork::new((self.new_id)(), work);
        self.left.push(std::mem::replace(&mut self.current, entry));
    }

    pub fn note(&mut self, work: SavedWork, cause: Cause, now: f64) {
        let place = work.current as usize;
        let (old, new) = (&self.current.work.scenes[place], &work.scenes[place]);
        if work == self.current.work && cause != Cause::Link {
            return;
        }
        let is_edited = self.current.work.scenes.iter().zip(&work.scenes).any(|(old, new)| is_edit(old, new));
        // A new kind of target takes a table to the other workspace, in the place of what was there.
        let is_move = cause == Cause::Edit && work.current != self.current.work.current && old.differs_from(new);
        let cause = if is_move { Cause::Import } else { cause };
        let replaces_own = self.current.is_own[place]
            && match cause {
                Cause::Edit => old.loses_points_in(new),
                Cause::Import | Cause::Program => old.differs_from(new),
                Cause::History | Cause::Link => false,
            };
        if replaces_own || cause == Cause::Link {
            if replaces_own && self.current.work.current != work.current {
                // It is then listed by the scene that was replaced, and opens on it.
                (self.current.work.current, self.current.is_unsaved) = (work.current, true);
            }
            self.start_entry(work.clone());
        }
        let entry = &mut self.current;
        entry.is_edited |= is_edited && cause != Cause::Link;
        entry.is_own[place] = match cause {
            Cause::Edit | Cause::History => entry.is_own[place] || is_edited,
            Cause::Import => true,
            Cause::Link | Cause::Program => false,
        };
        (entry.work, entry.changed_at, entry.is_unsaved) = (work, now, true);
    }

    /// Goes on from work that stays where it is. With `now`, that counts as a change, so the next visit opens it.
    pub fn start_from(&mut self, work: SavedWork, now: Option<f64>) {
        self.start_entry(work);
        (self.current.changed_at, self.current.is_unsaved) = (now.unwrap_or(0.0), now.is_some());
    }

    /// Goes on in an entry that this tab wrote before a reload or a link. `text` is the entry as stored, and `work`
    /// what it holds.
    pub fn resume(&mut self, name: &str, text: &str, work: SavedWork) {
        let json = crate::entry::parse(text).unwrap_or_default();
        self.start_entry(work);
        self.left.retain(|entry| entry.stored.name != name || entry.is_unsaved);
        // If it is marked as open, this tab is a duplicate of the one that has it, or has crashed.
        // One with a third scene would lose it.
        if json["open"] == false && !has_third(&json) {
            let entry = &mut self.current;
            (entry.stored, entry.is_edited) = (StoredEntry::new(name.into()), json["edited"] == true);
            entry.stored.see(Some(text));
            (entry.changed_at, entry.is_own) = (json["saved"].as_f64().unwrap_or(0.0), [entry.is_edited; 2]);
        }
    }

    /// Goes back to an entry that this tab left, if what it remembers is all there is. Otherwise returns false.
    pub fn resume_remembered(&mut self, storage: &dyn Storage, name: &str) -> bool {
        let stored = storage.get(name).ok().flatten();
        let is_newest =
            |entry: &TabWork| entry.is_unsaved || stored.is_none() || entry.stored.has_seen(stored.as_deref());
        let Some(index) = self.left.iter().rposition(|entry| entry.stored.name == name && is_newest(entry)) else {
            return false;
        };
        std::mem::swap(&mut self.current, &mut self.left[index]);
        true
    }

    pub fn has_stored(&self, key: &String) -> bool {
        self.stored_rows.contains(key)
    }

    pub fn rows_are_stored(&mut self, key: String) {
        self.stored_rows.push(key);
    }

    /// Saves all that it can. Large tables go first, so that no entry points at nothing: it returns one that is still
    /// to be stored, after which it must be called again. `is_open` is false when the page is about to go.
    pub fn save(&mut self, storage: &dyn Storage, is_open: bool) -> Result<Option<Scene>, StoreError> {
        let (mut waiting, mut outcome) = (None, Ok(()));
        for (entry, is_open) in self.left.iter_mut().map(|entry| (entry, false)).chain([(&mut self.current, is_open)]) {
            let mut saved = save_entry(entry, storage, is_open, &self.stored_rows);
            if matches!(saved, Err(StoreError::Conflict)) {
                self.stored_rows.clear();
                (entry.stored, entry.is_unsaved) = (StoredEntry::new(format!("{PREFIX}{}", (self.new_id)())), true);
                saved = save_entry(entry, storage, is_open, &self.stored_rows);
            }
            match saved {
                Ok(scene) => waiting = waiting.or(scene),
                Err(error) => outcome = Err(error),
            }
        }
        // Another tab may drop any table that no entry points at.
        let in_use: Vec<String> = self
            .left
            .iter()
            .filter(|entry| entry.is_unsaved)
            .chain([&self.current])
            .flat_map(|entry| &entry.work.scenes)
            .flat_map(large::keys)
            .collect();
        self.stored_rows.retain(|key| in_use.contains(key));
        outcome.map(|()| waiting)
    }
}

fn save_entry(
    entry: &mut TabWork,
    storage: &dyn Storage,
    is_open: bool,
    stored_rows: &[String],
) -> Result<Option<Scene>, StoreError> {
    if !entry.is_unsaved && (!entry.stored.exists() || !entry.is_open && !is_open) {
        return Ok(None);
    }
    if !entry.is_unsaved {
        let stored = storage.get(&entry.stored.name)?;
        // What the user has deleted comes back only with the next change.
        if stored.is_none() || entry.is_open == is_open && entry.stored.has_seen(stored.as_deref()) {
            return Ok(None);
        }
    }
    let mut json = entry.work.write(entry.changed_at, is_open);
    json["edited"] = entry.is_edited.into();
    let is_unstored = |scene: &&Scene| large::keys(scene).iter().any(|key| !stored_rows.contains(key));
    let unstored: Vec<&Scene> = entry.work.scenes.iter().filter(is_unstored).collect();
    // A closing page may not live to see the large store answer.
    let fits_inline = !is_open && unstored.iter().map(|&scene| large::cells(scene)).sum::<usize>() <= MAX_INLINE_CELLS;
    let waiting = unstored.first().map(|&scene| scene.clone());
    if waiting.is_some() && !fits_inline {
        return Ok(waiting);
    }
    for scene in unstored {
        json["scenes"][scene.workspace() as usize] = format::write_whole(scene);
    }
    match entry.stored.write(storage, &json) {
        Err(StoreError::Full) if waiting.is_some() => return Ok(waiting),
        written => written?,
    }
    (entry.is_unsaved, entry.is_open) = (waiting.is_some(), is_open);
    Ok(waiting)
}
