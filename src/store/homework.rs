//! Where a student's answers are kept: one entry for each student and assignment, whatever its edition.

use super::entry::parse;
use super::{Storage, Stored};
use crate::lesson::hand_in::{HandIn, plain};
use crate::lesson::identity::stamp;
use crate::lesson::item::Item;

pub const PREFIX: &str = "homework.";

/// `blank` names the assignment and the student.
pub fn open(storage: &dyn Storage, blank: HandIn) -> Stored<HandIn> {
    let own = format!("{PREFIX}{}/{}/{}", stamp(&blank.assignment.id), plain(&blank.id), plain(&blank.student));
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
