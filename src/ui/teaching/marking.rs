//! Checks returned files, one at a time, and keeps their marks.

use crate::browser::{files, lessons, workbench};
use crate::lesson::Course;
use crate::lesson::assignment::Assignment;
use crate::lesson::hand_in::HandIn;
use crate::lesson::marking::PendingMark;
use crate::lesson::marks::{Grade, MarkedHandIn, Marks, Submission};
use crate::scene::format::versions::MARKS;
use crate::store::{Drafts, Stored};
use crate::ui::common::signals::LocalSignal;
use crate::ui::common::stored::StoredSignal;
use crate::ui::course::state::CourseState;
use leptos::prelude::*;
use std::rc::Rc;

/// The table is drawn again after this many files.
const BATCH: usize = 25;
/// Of the files that stay open in one visit.
const MOST_OPENED_BYTES: usize = 32 << 20;

#[derive(Clone, Copy)]
pub struct Marking {
    pub(super) marks: StoredSignal<Marks>,
    pub(super) status: RwSignal<String>,
    /// The files opened in this visit. A class's scenes would not fit the browser's storage.
    pub(super) opened: LocalSignal<Vec<(Submission, HandIn)>>,
    opened_bytes: StoredValue<usize>,
    /// The teacher's copies that were opened in this visit, each with its file's name.
    copies: StoredValue<Vec<(String, Assignment)>, LocalStorage>,
    /// Rows that are not in the table yet, each with the copy that it was marked against.
    batch: StoredValue<Vec<(MarkedHandIn, Assignment)>, LocalStorage>,
}

impl Default for Marking {
    fn default() -> Self {
        let marks = StoredSignal::new(
            Stored::new(MARKS.kind, Marks::default()),
            "the marks last only while this page is open. Save them as CSV.",
        );
        let (status, opened_bytes) = Default::default();
        let (copies, batch) = (StoredValue::new_local(Vec::new()), StoredValue::new_local(Vec::new()));
        Self { marks, status, opened: RwSignal::new_local(Vec::new()), opened_bytes, copies, batch }
    }
}

async fn grade(pending: PendingMark, course: Rc<Course>) -> (Grade, String) {
    if pending.answer.response.is_none() {
        return (Grade::Unanswered, String::new());
    }
    // The page gets its turn between answers.
    files::pause().await;
    match lessons::question(&pending.item, pending.seed, course).await {
        Ok(instance) => workbench::eventually(move |runner| pending.grade(&instance, runner)).await,
        Err(fault) => (Grade::Unchecked, fault.reason()),
    }
}

impl Marking {
    pub fn join(self, other: &Marks) {
        self.marks.update(&|marks| marks.join(other));
    }

    pub fn is_busy(self) -> bool {
        !self.status.read_untracked().is_empty()
    }

    /// Of two that are as new, a file that was opened comes before what this browser has.
    fn teachers_copy(self, work: &HandIn) -> Option<(String, Assignment)> {
        let find = |drafts: &Drafts| {
            let files = self.copies.read_value();
            let opened = files.iter().rev().map(|(name, copy)| (format!("the file {name:.60}"), copy));
            let stored = drafts.copies().map(|copy| ("your copy in this browser".into(), copy));
            work.teachers_copy(opened.chain(stored))
        };
        untrack(|| expect_context::<StoredSignal<Drafts>>().with(find))
    }

    async fn mark(self, file: Submission, work: &HandIn) {
        let Some(course) = expect_context::<CourseState>().load(None).await else { return };
        self.status.set(format!("Checking the answers of {:.60}…", work.student));
        let (source, copy) = self.teachers_copy(work).unwrap_or_else(|| (String::new(), work.assignment.clone()));
        let mut answers = Vec::new();
        for pending in work.pending_marks(&copy) {
            answers.push(pending.marked(grade(pending.clone(), course.clone()).await));
        }
        self.batch.update_value(|batch| batch.push((MarkedHandIn::new(work, file, source, answers), copy)));
        if self.batch.read_value().len() >= BATCH || self.opened_bytes.get_value() > MOST_OPENED_BYTES {
            self.show_batch();
        }
    }

    /// `bytes` is the size of its file.
    pub async fn take(self, file: Submission, work: HandIn, bytes: usize) {
        self.opened_bytes.update_value(|sum| *sum = sum.saturating_add(bytes));
        self.mark(file.clone(), &work).await;
        if self.opened_bytes.get_value() <= MOST_OPENED_BYTES {
            self.opened.update_untracked(|opened| opened.push((file, work)));
        }
    }

    /// Marks the open files of this assignment again, against this copy.
    pub async fn take_copy(self, name: String, copy: Assignment) {
        let drafts: StoredSignal<Drafts> = expect_context();
        if !drafts.latest().copies().any(|own| own.is_edition_of(&copy)) {
            drafts.update(&|drafts| match drafts.assignment.items.is_empty() {
                true => drafts.assignment = copy.clone(),
                false => drafts.kept.push(copy.clone()),
            });
        }
        self.copies.update_value(|copies| copies.push((name, copy.clone())));
        let marks = self.marks.latest();
        let has_row =
            |file: &Submission| marks.0.iter().flat_map(|sheet| &sheet.rows).any(|row| row.file.key == file.key);
        for (file, work) in self.opened.get_untracked() {
            if has_row(&file) && copy.is_edition_of(&work.assignment) {
                self.mark(file, &work).await;
            }
        }
    }

    fn show_batch(self) {
        let batch = self.batch.try_update_value(std::mem::take).unwrap_or_default();
        if !batch.is_empty() {
            self.marks.update(&|marks| batch.iter().for_each(|(row, copy)| marks.add(row.clone(), copy)));
            self.opened.notify();
        }
    }

    pub fn finish(self) {
        self.show_batch();
        self.status.set(String::new());
    }
}
