//! Documents that tabs share.

use crate::support::*;
use fitscope_lesson::Response;
use fitscope_lesson::deck::Deck;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::item::ItemContent;
use fitscope_lesson::prepared::Prepared;
use fitscope_lesson::progress::Progress;
use fitscope_store::{Document, Storage, StoreError, Stored, homework, listing};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct MemoryStorage {
    entries: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
}

impl Storage for MemoryStorage {
    fn get(&self, name: &str) -> Result<Option<String>, StoreError> {
        Ok(self.entries.borrow().get(name).cloned())
    }

    fn set(&self, name: &str, text: &str) -> Result<(), StoreError> {
        if self.is_full.get() {
            return Err(StoreError::Full);
        }
        self.entries.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) {
        self.entries.borrow_mut().remove(name);
    }

    fn names(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}

fn opened<D: Document>(storage: &MemoryStorage, empty: D) -> Stored<D> {
    let mut stored = Stored::new("shared", empty);
    stored.sync(storage).unwrap();
    stored
}

fn blank(ids: &[&str], student: &str) -> HandIn {
    let contents: Vec<ItemContent> = ids.iter().map(|&id| ItemContent::Exercise(id.into())).collect();
    HandIn::new(&crate::homework::unnamed(&contents), student, "")
}

fn typed(text: &str) -> Option<Response> {
    Some(Response::Text(text.into()))
}

#[test]
fn progress_holds_what_either_tab_solved() {
    let storage = MemoryStorage::default();
    let mut tabs = [0, 1].map(|_| opened(&storage, Progress::default()));
    for (tab, id) in tabs.iter_mut().zip(["a/1", "b/2"]) {
        tab.value.note(id, |record| record.is_solved = true);
        assert_eq!(tab.sync(&storage), Ok(false));
    }
    let stored = opened(&storage, Progress::default()).value;
    assert!(stored.of("a/1").is_solved && stored.of("b/2").is_solved);
}

#[test]
fn each_tab_removes_the_slide_that_it_meant() {
    let storage = MemoryStorage::default();
    let slide = |title: &str| Prepared { title: title.into(), ..Prepared::of(opening()) };
    let mut first = opened(&storage, Deck::default());
    first.value.slides = ["a", "b", "c", "d"].map(slide).into();
    first.sync(&storage).unwrap();
    let mut second = opened(&storage, Deck::default());
    first.value.slides.remove(0);
    first.value.slides.push(slide("e"));
    first.sync(&storage).unwrap();
    second.value.slides.remove(1);
    second.sync(&storage).unwrap();
    assert_eq!(opened(&storage, Deck::default()).value.slides, ["c", "d", "e"].map(slide));
}

#[test]
fn two_tabs_merge_by_question_and_a_right_answer_outranks_a_newer_one() {
    let (storage, empty) = (MemoryStorage::default(), blank(&["a/1", "a/2", "a/3"], "Student A"));
    let [mut first, mut second] = [0, 1].map(|_| opened(&storage, empty.clone()));
    for (index, text, is_right) in [(0, "1", false), (1, "2", true), (2, "3", false)] {
        first.value.respond(&empty.answers[index].key, typed(text), is_right, 10.0);
    }
    first.value.answers[0].explain("So.", 10.0);
    (0..2).for_each(|index| second.value.respond(&empty.answers[index].key, typed("9"), false, 20.0));
    assert_eq!([first.sync(&storage), second.sync(&storage), first.sync(&storage)], [Ok(false), Ok(true), Ok(false)]);
    let copy = listing::list(&storage).into_iter().find(|listed| listed.name != "shared").unwrap();
    assert!(storage.get(&copy.name).unwrap().unwrap().contains("\"text\":\"1\""), "the answer that gave way is lost");
    let responses: Vec<_> = second.value.answers.iter().map(|answer| answer.response.clone()).collect();
    assert_eq!((responses, &*second.value.answers[0].why), (vec![typed("9"), typed("2"), typed("3")], "So."));
    assert_eq!(first.value, second.value);
}

#[test]
fn tabs_with_two_editions_do_not_write_in_turn() {
    let storage = MemoryStorage::default();
    let mut tabs = [&["a/1", "a/2"][..], &["a/2", "a/3"]].map(|ids| homework::open(&storage, blank(ids, "Student A")));
    for tab in &mut tabs {
        tab.value.answers.iter_mut().for_each(|answer| answer.response = typed(&answer.key.stamp));
        tab.sync(&storage).unwrap();
    }
    tabs.iter_mut().for_each(|tab| assert_eq!(tab.sync(&storage), Ok(false)));
    storage.is_full.set(true);
    tabs.iter_mut().for_each(|tab| assert_eq!(tab.sync(&storage), Ok(false)));
}

#[test]
fn two_packages_of_one_title_share_no_marks() {
    let storage = MemoryStorage::default();
    let mut first = homework::open_in_course("/1", blank(&["a/1"], "Student A"));
    first.value.answers[0].is_right = true;
    first.sync(&storage).unwrap();
    for (path, points) in [("/2", 0.0), ("/1", 1.0)] {
        let mut other = homework::open_in_course(path, blank(&["a/2"], "Student A"));
        other.sync(&storage).unwrap();
        assert_eq!(other.value.points(), [points, 1.0]);
    }
}

#[test]
fn students_who_share_a_computer_and_a_name_are_told_apart_by_id() {
    let storage = MemoryStorage::default();
    let open = |id: &str| {
        let mut stored = homework::open(&storage, HandIn { id: id.into(), ..blank(&["a/1"], "Student A") });
        stored.sync(&storage).unwrap();
        stored
    };
    for id in ["", "ab12"] {
        let mut stored = open(id);
        assert_eq!(stored.value.answers[0].response, None);
        stored.value.answers[0].response = typed(&format!("by {id}"));
        stored.sync(&storage).unwrap();
    }
    assert_eq!(open("AB12").value.answers[0].response, typed("by ab12"));
}

#[test]
fn of_an_earlier_releases_entries_the_newest_edition_counts_whatever_their_order() {
    for names in [["homework.1.student a", "homework.2.student a"], ["homework.2.student a", "homework.1.student a"]] {
        let storage = MemoryStorage::default();
        for (name, (second, text)) in names.into_iter().zip([("a/2", "old"), ("a/3", "new")]) {
            let assignment = json!({ "kind": "assignment", "version": 1, "title": "Week 1", "items": [{ "exercise": "a/1" }, { "exercise": second }] });
            let answers = json!([{ "text": text, "why": text }, { "why": "" }]);
            let entry = json!({ "kind": "hand-in", "version": 1, "assignment": assignment, "student": "Student A", "answers": answers });
            storage.set(name, &entry.to_string()).unwrap();
        }
        let mut stored = homework::open(&storage, blank(&["a/1", "a/3", "a/4"], "Student A"));
        stored.sync(&storage).unwrap();
        assert_eq!((&stored.value.answers[0].response, &*stored.value.answers[0].why), (&typed("new"), "new"));
        assert_eq!(listing::list(&storage).len(), 2, "reading them wrote something");
    }
}

#[test]
fn an_unreadable_document_is_never_written_over() {
    for text in ["{\"version\":", r#"{"version":99,"kind":"progress"}"#] {
        let storage = MemoryStorage::default();
        storage.set("shared", text).unwrap();
        let mut stored = Stored::new("shared", Progress::default());
        stored.value.note("a/1", |record| record.tries = 1);
        assert!(matches!(stored.sync(&storage), Err(StoreError::Unreadable(_))));
        assert_eq!(storage.get("shared"), Ok(Some(text.into())));
    }
}

#[test]
fn a_corrected_assignment_and_another_student_leave_the_answers_alone() {
    let storage = MemoryStorage::default();
    let open = |ids: &[&str], student: &str| {
        let mut stored = homework::open(&storage, blank(ids, student));
        stored.sync(&storage).unwrap();
        stored
    };
    let mut first = open(&["a/1", "a/2"], "Student A");
    (first.value.answers[0].response, first.value.answers[1].response) = (typed("1"), typed("2"));
    first.sync(&storage).unwrap();
    let corrected = open(&["a/1", "a/3"], "Student A").value;
    assert_eq!([&corrected.answers[0].response, &corrected.answers[1].response], [&typed("1"), &None]);
    assert_eq!(open(&["a/1", "a/2"], "Student B").value, blank(&["a/1", "a/2"], "Student B"));
    assert_eq!(open(&["a/1", "a/2"], "Student A").value.answers, first.value.answers);
}

#[test]
fn a_list_edited_in_two_tabs_keeps_every_addition_and_every_removal() {
    for seed in 0..30 {
        let (storage, mut random) = (MemoryStorage::default(), random(seed));
        let mut tabs = [0, 1].map(|_| opened(&storage, Deck::default()));
        let mut expected: Vec<String> = Vec::new();
        for step in 0..12 {
            let tab = &mut tabs[random.below(2)];
            let slides = &mut tab.value.slides;
            if slides.is_empty() || random.below(3) > 0 {
                let scene = scene(&noisy(1, 1, 1), json!({ "kind": "linear" }));
                slides.push(Prepared { title: format!("{step:02}"), ..Prepared::of(scene) });
                expected.push(format!("{step:02}"));
            } else {
                let removed = slides.remove(random.below(slides.len()));
                expected.retain(|title| *title != removed.title);
            }
            tab.sync(&storage).unwrap();
        }
        let slides = opened(&storage, Deck::default()).value.slides;
        let mut titles: Vec<String> = slides.into_iter().map(|slide| slide.title).collect();
        titles.sort();
        assert_eq!(titles, expected, "seed {seed}");
    }
}
