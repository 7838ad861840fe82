//! Decides what each answer in a hand-in is judged against.

use crate::assignment::Assignment;
use crate::hand_in::{Answer, HandIn};
use crate::identity::place;
use crate::item::Item;
use crate::marks::{
    Credit, Grade, IS_FOREIGN, IS_IN_WORDS, IS_SEALED, MarkSheet, MarkedAnswer, MarkedHandIn, Submission,
};
use crate::{ExerciseInstance, Response};
use fitscope_results::{JobRunner, NoAnswer};
use std::cmp::Reverse;

/// The table of a whole class must fit the browser's storage.
const MAX_WHY_CHARACTERS: usize = 2000;

/// One answer that the teacher's page must judge.
#[derive(Clone)]
pub struct PendingMark {
    /// With the key of `item`'s version, and a response to the teacher's copy of that.
    pub answer: Answer,
    pub item: Item,
    pub seed: u32,
    /// Whether it answers a version that the teacher's copy lacks, and so may be right for that.
    is_foreign: bool,
    is_carried: bool,
}

#[derive(Clone)]
pub struct ReviewedAnswer {
    pub pending: PendingMark,
    pub credit: Credit,
}

/// A hand-in, with the marks that the table has, each beside the version of the question that it is for.
pub struct Review {
    pub title: String,
    pub student: String,
    pub answers: Vec<ReviewedAnswer>,
}

impl ExerciseInstance {
    /// The mark and its detail; `None` while jobs are missing.
    pub fn mark(&self, runner: &JobRunner, response: &Response) -> Option<(Grade, String)> {
        if !self.is_attempted(response) {
            return Some((Grade::Unanswered, String::new()));
        }
        if self.is_sealed() {
            return Some((Grade::Unchecked, IS_SEALED.stored.into()));
        }
        Some(match (self.judge(runner, response), response) {
            (Err(NoAnswer::Waiting), _) => return None,
            (Err(NoAnswer::Failed(error)), _) => (Grade::Unchecked, error.message.to_string()),
            (Ok(verdict), _) if verdict.is_right => (Grade::Right, String::new()),
            (Ok(_), Response::Text(text)) => (Grade::Wrong, format!("{text:.40}")),
            (Ok(_), _) => (Grade::Wrong, String::new()),
        })
    }
}

impl PendingMark {
    /// For an answer that there is no need to judge, or no way.
    pub fn grade_unjudged(&self) -> Option<(Grade, String)> {
        if self.item.content.is_in_words() && !self.answer.why.trim().is_empty() {
            return Some((Grade::Unchecked, IS_IN_WORDS.stored.into()));
        }
        self.answer.response.is_none().then(|| (Grade::Unanswered, String::new()))
    }

    /// `None` while jobs are missing.
    pub fn grade(&self, instance: &ExerciseInstance, runner: &JobRunner) -> Option<(Grade, String)> {
        self.grade_unjudged().or_else(|| instance.mark(runner, self.answer.response.as_ref()?))
    }

    pub fn marked(&self, (mut mark, mut detail): (Grade, String)) -> MarkedAnswer {
        if self.is_foreign && mark == Grade::Wrong {
            (mark, detail) = (Grade::Unchecked, IS_FOREIGN.stored.into());
        }

        let why = format!("{:.MAX_WHY_CHARACTERS$}", self.answer.why);
        MarkedAnswer {
            key: self.answer.key.clone(),
            mark,
            detail,
            is_carried: self.is_carried,
            why,
            points: None,
            why_points: 0.0,
        }
    }
}

impl MarkedHandIn {
    pub fn new(work: &HandIn, file: Submission, copy: String, answers: Vec<MarkedAnswer>) -> Self {
        let [student, id] = [&work.student, &work.id].map(|text| format!("{text:.200}"));
        Self { student, id, file, copy, answers, is_outdated: false }
    }
}

impl HandIn {
    /// The newest of these that can mark it, or else the first. It also knows the versions that the others have.
    pub fn teachers_copy<'a>(
        &self,
        copies: impl Iterator<Item = (String, &'a Assignment)>,
    ) -> Option<(String, Assignment)> {
        let mut copies: Vec<_> =
            copies.filter(|(_, copy)| copy.can_mark() && copy.is_edition_of(&self.assignment)).collect();
        copies.sort_by_key(|(_, copy)| Reverse(copy.edition));
        let (name, mut newest) = copies.first().map(|(name, copy)| (name.clone(), (*copy).clone()))?;
        let versions = copies.iter().flat_map(|(_, copy)| copy.replaced.iter().chain(&copy.items));
        versions.for_each(|version| newest.remember(version));
        Some((name, newest))
    }

    fn pending(&self, answer: &Answer, item: &Item, copy: &Assignment) -> PendingMark {
        let answered = copy.version(&answer.key);
        let response = answer.response.as_ref().map(|response| answered.unwrap_or(item).response_to(item, response));
        let key = if answer.key.names(&item.key) { &answer.key } else { &item.key };
        PendingMark {
            answer: Answer { key: key.clone(), response, ..answer.clone() },
            item: item.clone(),
            seed: self.seed(&answer.key),
            is_foreign: answered.is_none(),
            is_carried: answer.response.is_some() && !answer.key.names(&item.key),
        }
    }

    /// Against `copy`, which is the teacher's or else the file's own. Each version of a question gets one try.
    pub fn pending_marks(&self, copy: &Assignment) -> Vec<PendingMark> {
        let mut work = Self::new(copy, &self.student, &self.id);
        work.take_answers(self.all_answers());
        let mut all = Vec::new();
        for ((item, answer), earlier) in copy.items.iter().zip(&work.answers).zip(work.earlier_by_item()) {
            // The correction may have been of the answer key, and then the student's old answer is the right one.
            let carried = earlier.into_iter().find(|old| answer.response.is_none() && old.response.is_some());
            all.push(work.pending(carried.unwrap_or(answer), item, copy));
        }
        // Removed questions too, since they may be brought back.
        work.earlier.sort_by(|one, other| other.answered.total_cmp(&one.answered));
        for old in work.earlier.iter().filter(|old| !old.is_blank()) {
            let is_new = all.iter().all(|own| !own.item.key.names(&old.key));
            all.extend(copy.version(&old.key).filter(|_| is_new).map(|version| work.pending(old, version, copy)));
        }
        all
    }

    pub fn review(&self, copy: &Assignment, sheet: &MarkSheet, row: &MarkedHandIn) -> Review {
        let credits = row.credits(&sheet.questions);
        let places = place(&copy.keys(), &sheet.keys());
        let all = self.pending_marks(copy);
        let reviewed = |(present, place): (&PendingMark, Option<usize>)| {
            let credit = credits[place?].clone();
            let marked = all.iter().find(|own| own.answer.key == credit.answer.key);
            Some(ReviewedAnswer { pending: marked.unwrap_or(present).clone(), credit })
        };
        let answers = all.iter().zip(places).filter_map(reviewed).collect();
        Review { title: copy.title.clone(), student: self.student.clone(), answers }
    }
}
