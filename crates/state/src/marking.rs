//! Checks returned files, one at a time, and keeps their marks.

use crate::lessons::Lessons;
use crate::signals::*;
use crate::stored::StoredSignal;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::marking::{PendingMark, Review};
use fitscope_lesson::marks::{COPY_IN_BROWSER, COPY_IN_FILE, Grade, MarkSheet, MarkedHandIn, Marks, Submission};
use fitscope_parts::from_part;
use fitscope_scene::format::versions::MARKS;
use fitscope_store::{Drafts, Stored};
use fitscope_words::t;

/// The table is drawn again after this many files. Painting a long one takes longer than the marking.
const BATCH: usize = 500;
/// The page gets a turn this often. A turn after every answer would take longer than the marking.
const SLICE_MS: f64 = 30.0;
/// Of the files that stay open in one visit.
const MAX_OPENED_BYTES: usize = 32 << 20;

#[derive(Clone, Copy)]
pub struct Marking {
    lessons: &'static Lessons,
    drafts: StoredSignal<Drafts>,
    pub marks: StoredSignal<Marks>,
    pub status: RwSignal<String>,
    /// The files opened in this visit. A class's scenes would not fit the browser's storage.
    pub opened: LocalSignal<Vec<(Submission, HandIn)>>,
    opened_bytes: StoredValue<usize>,
    paused_at: StoredValue<f64>,
    /// The teacher's copies that were opened in this visit, each with its file's name.
    copies: LocalValue<Vec<(String, Assignment)>>,
    /// Rows that are not in the table yet, each with the copy that it was marked against.
    batch: LocalValue<Vec<(MarkedHandIn, Assignment)>>,
}

impl Marking {
    pub fn new(lessons: &'static Lessons, drafts: StoredSignal<Drafts>) -> Self {
        let consequence = t!("marking-marks-last-only");
        let marking = Self {
            lessons,
            drafts,
            marks: StoredSignal::new(lessons.bench.platform, Stored::new(MARKS.kind, Marks::default()), consequence),
            status: RwSignal::default(),
            opened: RwSignal::new_local(Vec::new()),
            opened_bytes: StoredValue::default(),
            paused_at: StoredValue::default(),
            copies: StoredValue::new_local(Vec::new()),
            batch: StoredValue::new_local(Vec::new()),
        };
        let copy = move || drafts.with(|drafts| drafts.assignment.clone());
        let follow = move |copy: &Assignment, before: Option<&Assignment>, _: Option<()>| {
            // Without the tools the correction is another tab's, which follows it.
            let start = from_part!(tools, fn(Marking, Assignment), |marking, copy| spawn(marking.follow(copy)));
            if let Some(start) = start.filter(|_| before.is_some_and(|before| before != copy && before.id == copy.id)) {
                start(marking, copy.clone());
            }
        };
        Effect::watch(copy, follow, false);
        marking
    }

    /// After the teacher has corrected the assignment. The files that are open are marked again.
    async fn follow(self, copy: Assignment) {
        while self.is_busy() {
            self.lessons.bench.platform.next_frame().await;
        }
        self.marks.update_quietly(&|marks| marks.follow(&copy));
        self.mark_again(&|row, _| row.is_outdated).await;
        self.finish();
    }

    /// Of the open files that have a row in the table.
    async fn mark_again(self, is_wanted: &dyn Fn(&MarkedHandIn, &HandIn) -> bool) {
        let marks = self.marks.latest();
        let rows = || marks.0.iter().flat_map(|sheet| &sheet.rows);
        for (file, work) in self.opened.get_untracked() {
            if rows().any(|row| row.file.key == file.key && is_wanted(row, &work)) {
                self.mark(file, &work).await;
            }
        }
    }

    async fn grade(self, pending: PendingMark) -> (Grade, String) {
        if let Some(grade) = pending.grade_unjudged() {
            return grade;
        }
        let bench = self.lessons.bench;
        if bench.platform.clock.now() - self.paused_at.get_value() > SLICE_MS {
            bench.platform.pause().await;
            self.paused_at.set_value(bench.platform.clock.now());
        }
        match self.lessons.question(&pending.item, pending.seed).await {
            Ok(instance) => bench.eventually(move |runner| pending.grade(&instance, runner)).await,
            Err(fault) => (Grade::Unchecked, fault.reason().to_string()),
        }
    }

    pub fn join(self, other: &Marks) {
        self.marks.update(&|marks| marks.join(other));
    }

    pub fn is_busy(self) -> bool {
        !self.status.read_untracked().is_empty()
    }

    /// The teacher's, with where it is, or else the file's own. Of two that are as new, an opened file comes first.
    fn copy_to_mark_by(self, work: &HandIn) -> (String, Assignment) {
        let find = |drafts: &Drafts| {
            let files = self.copies.read_value();
            let opened = files.iter().rev().map(|(name, copy)| (format!("{COPY_IN_FILE}{name:.60}"), copy));
            let stored = drafts.copies().map(|copy| (COPY_IN_BROWSER.into(), copy));
            work.teachers_copy(opened.chain(stored))
        };
        untrack(|| self.drafts.with(find)).unwrap_or_else(|| (String::new(), work.assignment.clone()))
    }

    pub fn review(self, work: &HandIn, sheet: &MarkSheet, row: &MarkedHandIn) -> Review {
        work.review(&self.copy_to_mark_by(work).1, sheet, row)
    }

    async fn mark(self, file: Submission, work: &HandIn) {
        if self.lessons.load("", None).await.is_none() {
            return;
        }
        self.status.set(t!("marking-checking-answers", student = format!("{:.60}", work.student)));
        let (source, copy) = self.copy_to_mark_by(work);
        let mut answers = Vec::new();
        for pending in work.pending_marks(&copy) {
            answers.push(pending.marked(self.grade(pending.clone()).await));
        }
        self.batch.update_value(|batch| batch.push((MarkedHandIn::new(work, file, source, answers), copy)));
        if self.batch.read_value().len() >= BATCH || self.opened_bytes.get_value() > MAX_OPENED_BYTES {
            self.show_batch();
        }
    }

    /// `bytes` is the size of its file.
    pub async fn take(self, file: Submission, work: HandIn, bytes: usize) {
        self.opened_bytes.update_value(|sum| *sum = sum.saturating_add(bytes));
        self.mark(file.clone(), &work).await;
        if self.opened_bytes.get_value() <= MAX_OPENED_BYTES {
            self.opened.update_untracked(|opened| opened.push((file, work)));
        }
    }

    /// Marks the open files of this assignment again, against this copy.
    pub async fn take_copy(self, name: String, copy: Assignment) {
        let drafts = self.drafts;
        if !drafts.latest().copies().any(|own| own.is_edition_of(&copy)) {
            drafts.update(&|drafts| match drafts.assignment.items.is_empty() {
                true => drafts.assignment = copy.clone(),
                false => drafts.kept.push(copy.clone()),
            });
        }
        self.copies.update_value(|copies| copies.push((name, copy.clone())));
        self.mark_again(&|_, work| copy.is_edition_of(&work.assignment)).await;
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
