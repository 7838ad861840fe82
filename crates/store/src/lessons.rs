//! Where a teacher's drafts of lessons are kept, each in an entry of its own.

use crate::entry::parse;
use crate::{Storage, Stored};
use fitscope_lesson::own::LessonText;

const PREFIX: &str = "lesson.";

pub fn open(id: &str) -> Stored<LessonText> {
    Stored::new(&format!("{PREFIX}{id}"), LessonText::default())
}

/// Each with its id. An id is the time at which the draft was begun, and the newest comes first.
pub fn list(storage: &dyn Storage) -> Vec<(String, LessonText)> {
    let draft = |name: String| {
        Some((name.strip_prefix(PREFIX)?.to_owned(), LessonText::read(&parse(&storage.get(&name).ok()??).ok()?).ok()?))
    };
    let mut drafts: Vec<_> = storage.names().into_iter().filter_map(draft).collect();
    drafts.sort_by(|one, other| other.0.cmp(&one.0));
    drafts
}
