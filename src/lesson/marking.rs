//! Decides what each answer in a hand-in is judged against.

use super::assignment::Assignment;
use super::hand_in::{Answer, HandIn};
use super::item::Item;
use super::marks::{Grade, MarkedAnswer, MarkedHandIn, Submission};
use super::{ExerciseInstance, Response};
use crate::results::{JobRunner, NoAnswer};

/// The table of a whole class must fit the browser's storage.
const MOST_WHY_CHARACTERS: usize = 2000;

/// One answer that the teacher's page must judge.
#[derive(Clone)]
pub struct PendingMark {
    pub answer: Answer,
    pub item: Item,
    pub seed: u32,
    /// Whether it answers a version that the teacher's copy lacks, and so is judged against the present one.
    is_foreign: bool,
}

impl ExerciseInstance {
    /// The mark and its detail; `None` while jobs are missing.
    pub fn mark(&self, runner: &JobRunner, response: &Response) -> Option<(Grade, String)> {
        if !self.is_attempted(response) {
            return Some((Grade::Unanswered, String::new()));
        }
        if self.is_sealed() {
            return Some((Grade::Unchecked, "it is sealed, and needs your copy".into()));
        }
        Some(match (self.judge(runner, response), response) {
            (Err(NoAnswer::Waiting), _) => return None,
            (Err(NoAnswer::Failed(error)), _) => (Grade::Unchecked, error.message),
            (Ok(verdict), _) if verdict.is_right => (Grade::Right, String::new()),
            (Ok(_), Response::Text(text)) => (Grade::Wrong, format!("{text:.40}")),
            (Ok(_), _) => (Grade::Wrong, String::new()),
        })
    }
}

impl PendingMark {
    /// `None` while jobs are missing.
    pub fn grade(&self, instance: &ExerciseInstance, runner: &JobRunner) -> Option<(Grade, String)> {
        let Some(response) = &self.answer.response else { return Some((Grade::Unanswered, String::new())) };
        instance.mark(runner, &self.item.unsealed(instance, response))
    }

    pub fn marked(&self, (mut mark, mut detail): (Grade, String)) -> MarkedAnswer {
        if self.is_foreign && mark == Grade::Wrong {
            (mark, detail) = (Grade::Unchecked, "it answers a version that is not in your copy".into());
        }
        let key = if self.is_foreign { &self.item.key } else { &self.answer.key };
        let why = format!("{:.MOST_WHY_CHARACTERS$}", self.answer.why);
        MarkedAnswer { key: key.clone(), mark, detail, why, points: None, why_points: 0.0 }
    }
}

impl MarkedHandIn {
    pub fn new(work: &HandIn, file: Submission, copy: String, answers: Vec<MarkedAnswer>) -> Self {
        Self { student: format!("{:.200}", work.student), id: format!("{:.200}", work.id), file, copy, answers }
    }
}

impl HandIn {
    /// The first of these that can mark it, which also knows the versions that the others have.
    pub fn teachers_copy<'a>(
        &self,
        copies: impl Iterator<Item = (String, &'a Assignment)>,
    ) -> Option<(String, Assignment)> {
        let mut copies = copies.filter(|(_, copy)| copy.can_mark() && copy.is_edition_of(&self.assignment));
        let (name, mut first) = copies.next().map(|(name, copy)| (name, copy.clone()))?;
        copies
            .flat_map(|(_, copy)| copy.replaced.iter().chain(&copy.items))
            .for_each(|version| first.remember(version));
        Some((name, first))
    }
    /// Against `copy`, which is the teacher's or else the file's own. Each version of a question gets one try.
    pub fn pending_marks(&self, copy: &Assignment) -> Vec<PendingMark> {
        let mut work = Self::new(copy, &self.student, &self.id);
        work.take_answers(self.all_answers());
        let pending = |answer: &Answer, item: &Item, is_foreign: bool| PendingMark {
            seed: work.seed(&answer.key),
            answer: answer.clone(),
            item: item.clone(),
            is_foreign,
        };
        let mut all = Vec::new();
        for ((item, answer), earlier) in copy.items.iter().zip(&work.answers).zip(work.earlier_by_item()) {
            let foreign = earlier.iter().find(|old| answer.is_blank() && copy.version(&old.key).is_none());
            all.push(pending(foreign.unwrap_or(&answer), item, foreign.is_some()));
            for (index, old) in earlier.iter().enumerate() {
                let is_first = earlier[..index].iter().all(|newer| newer.key.stamp != old.key.stamp);
                all.extend(copy.version(&old.key).filter(|_| is_first).map(|version| pending(old, version, false)));
            }
        }
        all
    }
}
