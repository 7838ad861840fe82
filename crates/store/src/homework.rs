//! Where a student's answers are kept: one entry for each student and assignment, whatever its edition.

use crate::entry::parse;
use crate::{Storage, Stored};
use fitscope_lesson::hand_in::{HandIn, plain};
use fitscope_lesson::identity::stamp;
use fitscope_lesson::item::Item;

pub const PREFIX: &str = "homework.";

fn entry_name(assignment: &str, blank: &HandIn) -> String {
    format!("{PREFIX}{}/{}/{}", stamp(assignment), plain(&blank.id), plain(&blank.student))
}

/// For a package at `path` on a course's site. Two of its packages with no ids may share a title, and must not share marks.
pub fn open_in_course(path: &str, blank: HandIn) -> Stored<HandIn> {
    let has_ids = blank.assignment.keys().iter().all(|key| !key.is_positional());
    let place = format!("{} in {}", blank.assignment.id, if has_ids { "a course" } else { path });
    Stored::new(&entry_name(&place, &blank), blank)
}

/// `blank` names the assignment and the student.
pub fn open(storage: &dyn Storage, blank: HandIn) -> Stored<HandIn> {
    let own = entry_name(&blank.assignment.id, &blank);
    let read = |name: String| HandIn::read(&parse(&storage.get(&name).ok()??).ok()?).ok();
    let others = storage.names().into_iter().filter(|name| name.starts_with(PREFIX) && *name != own);
    let mut editions: Vec<HandIn> = others.filter_map(read).filter(|work| work.is_same_work(&blank)).collect();
    // Entries of an earlier release have no times. The one that is most like this edition is taken to be the newest.
    let is_asked = |item: &&Item| blank.assignment.items.iter().any(|own| own.content == item.content);
    editions.sort_by_key(|work| work.assignment.items.iter().filter(is_asked).count());
    let mut start = blank.clone();
    editions.iter().for_each(|work| start.merge(work));
    Stored::new(&own, start)
}
