//! The teacher's marks: a sheet for each assignment, with a row for each file.

use crate::assignment::Assignment;
use crate::identity::{QuestionKey, are_editions, place, stamp};
use fitscope_choice::Choice;
use fitscope_choice::choices;
use fitscope_numeric::digits::round_to;
use fitscope_words::{Label, label, t};
use serde_json::Value;

/// A hand-in file's field for when it was saved.
pub const SAVED: &str = "saved";

/// Words that a marks file holds. It has them in English, and they are shown in the language in use.
#[derive(Clone, Copy)]
pub struct StoredWords {
    pub stored: &'static str,
    shown: Label,
}

pub const IS_SEALED: StoredWords =
    StoredWords { stored: "it is sealed, and needs your copy", shown: label!("marking-sealed-needs-your") };
pub const IS_IN_WORDS: StoredWords =
    StoredWords { stored: "it is in words, for you to mark", shown: label!("marking-words-you-mark") };
pub const IS_FOREIGN: StoredWords = StoredWords {
    stored: "it answers a version that is not in your copy",
    shown: label!("marking-answers-version-not"),
};

/// A row's `copy` is the first of these, or the second and a file's name.
pub const COPY_IN_BROWSER: &str = "your copy in this browser";
pub const COPY_IN_FILE: &str = "the file ";

choices! {
    Grade {
        Right: "right", t!("marks-right");
        Wrong: "wrong", t!("marks-wrong");
        Unanswered: "unanswered", t!("marks-no-answer");
        /// The fault is Fitscope's, or the assignment's, and not the student's.
        Unchecked: "unchecked", t!("marks-not-checked");
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MarkedAnswer {
    pub key: QuestionKey,
    pub mark: Grade,
    /// What was typed, or why it was not checked.
    pub detail: String,
    /// Whether it was given to another version of the question than the one that it was marked against.
    pub is_carried: bool,
    pub why: String,
    /// What the teacher gave in the place of what the mark earns.
    pub points: Option<f64>,
    pub why_points: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MarkedHandIn {
    pub student: String,
    pub id: String,
    pub file: Submission,
    /// Which of the teacher's copies it was marked against, in English; empty for the file's own.
    pub copy: String,
    /// In no order. A question may have one for each of its versions.
    pub answers: Vec<MarkedAnswer>,
    /// Whether a question that it answers has been corrected since it was marked.
    pub is_outdated: bool,
}

/// The file that a hand-in came in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Submission {
    /// With its folder, if it was in a zip.
    pub name: String,
    /// When it was last changed, as `2026-03-01 14:05`.
    pub time: String,
    /// Equal only for the same file opened twice.
    pub key: String,
}

impl Submission {
    /// A file says when it was saved, to the millisecond, which tells two students' files apart. For one that does not,
    /// its own time does.
    pub fn new(name: String, time: String, json: &Value) -> Self {
        let moment = if json[SAVED].is_null() { &time } else { "" };
        Self { key: stamp(&format!("{name}\n{moment}\n{json}")), name, time }
    }
}

/// What a question counts for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worth {
    pub points: f64,
    /// Whether a right answer to another version earns them.
    pub keeps_marks: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SheetQuestion {
    pub key: QuestionKey,
    /// As the assignment has it, and as the teacher has since set it here.
    pub stated: Worth,
    pub worth: Worth,
    /// The most for an explanation.
    pub why_points: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarkSheet {
    /// Its own, since an assignment whose questions have all been replaced starts another sheet.
    pub key: String,
    pub assignment: String,
    pub title: String,
    pub questions: Vec<SheetQuestion>,
    /// In the order of the students' names.
    pub rows: Vec<MarkedHandIn>,
}

/// What one student has for one question.
#[derive(Clone, Debug, PartialEq)]
pub struct Credit {
    /// The answer that counts.
    pub answer: MarkedAnswer,
    pub is_other_version: bool,
    /// By its mark alone, and with any override.
    pub earned: f64,
    pub points: f64,
    pub why_points: f64,
}

impl Credit {
    pub fn in_words(&self) -> String {
        let mark = match self.is_other_version {
            true => t!("marks-another-version", mark = self.answer.mark.key()),
            false if self.answer.is_carried && self.answer.mark == Grade::Right => t!("marks-right-since").into(),
            false => self.answer.mark.label().into(),
        };
        match self.answer.shown_detail() {
            "" => mark,
            detail => t!("marks-with-detail", mark, detail),
        }
    }

    /// The same in every language.
    pub fn for_file(&self) -> String {
        let MarkedAnswer { mark, detail, .. } = &self.answer;
        let mark = match mark {
            Grade::Right => "right",
            Grade::Wrong => "wrong",
            Grade::Unanswered => "no answer",
            Grade::Unchecked => "not checked",
        };
        let version = if self.is_other_version { ", for another version" } else { "" };
        format!("{mark}{version}{}{detail}", if detail.is_empty() { "" } else { ": " })
    }
}

impl MarkedHandIn {
    /// A sentence; `None` if it was marked against the file's own copy.
    pub fn copy_in_words(&self) -> Option<String> {
        match (self.copy.as_str(), self.copy.strip_prefix(COPY_IN_FILE)) {
            ("", _) => None,
            (COPY_IN_BROWSER, _) => Some(t!("marks-copy-in-browser").into()),
            (_, Some(name)) => Some(t!("marks-copy-in-file", name)),
            (other, None) => Some(other.into()),
        }
    }

    pub fn is_same_file(&self, other: &Self) -> bool {
        (&self.file.key, &self.student) == (&other.file.key, &other.student)
    }

    fn places(&self, questions: &[SheetQuestion]) -> Vec<Option<usize>> {
        let keys: Vec<&QuestionKey> = self.answers.iter().map(|answer| &answer.key).collect();
        place(&keys, &questions.iter().map(|question| &question.key).collect::<Vec<_>>())
    }

    /// One for each question.
    pub fn credits(&self, questions: &[SheetQuestion]) -> Vec<Credit> {
        let places = self.places(questions);
        let credit = |(index, question): (usize, &SheetQuestion)| {
            let own =
                || self.answers.iter().zip(&places).filter(|(_, own)| **own == Some(index)).map(|(answer, _)| answer);
            let is_present = |answer: &MarkedAnswer| answer.key.is_same_version(&question.key);
            let earns = |answer: &MarkedAnswer| {
                answer.mark == Grade::Right && (is_present(answer) || question.worth.keeps_marks)
            };
            let best = own().max_by_key(|answer| {
                (earns(answer), answer.mark == Grade::Right, answer.mark != Grade::Unanswered, is_present(answer))
            });
            let mut answer = best.cloned().unwrap_or_else(|| MarkedAnswer::blank(&question.key));
            if answer.why.is_empty() {
                answer.why = own().map(|other| other.why.clone()).find(|why| !why.is_empty()).unwrap_or_default();
            }
            answer.points = own().find_map(|other| other.points);
            let earned = if earns(&answer) { question.worth.points } else { 0.0 };
            Credit {
                earned,
                is_other_version: !is_present(&answer) && answer.mark != Grade::Unanswered,
                points: answer.points.unwrap_or(earned).min(question.worth.points),
                why_points: own().map(|other| other.why_points).fold(0.0, f64::max).min(question.why_points),
                answer,
            }
        };
        questions.iter().enumerate().map(credit).collect()
    }

    /// Changes what the teacher has given for a question.
    pub fn adjust(&mut self, questions: &[SheetQuestion], index: usize, change: &dyn Fn(&mut MarkedAnswer)) {
        if !self.places(questions).contains(&Some(index)) {
            self.answers.push(MarkedAnswer::blank(&questions[index].key));
        }
        let places = self.places(questions);
        self.answers
            .iter_mut()
            .zip(places)
            .filter(|(_, own)| *own == Some(index))
            .for_each(|(answer, _)| change(answer));
    }
}

impl MarkedAnswer {
    fn shown_detail(&self) -> &str {
        let is_it = |reason: &StoredWords| self.mark == Grade::Unchecked && reason.stored == self.detail;
        [IS_SEALED, IS_IN_WORDS, IS_FOREIGN].into_iter().find(is_it).map_or(&self.detail, |reason| reason.shown.text())
    }

    fn blank(key: &QuestionKey) -> Self {
        let (detail, is_carried, why, points, why_points) = Default::default();
        Self { key: key.clone(), mark: Grade::Unanswered, detail, is_carried, why, points, why_points }
    }
}

pub fn total(credits: &[Credit]) -> f64 {
    round_to(credits.iter().fold(0.0, |sum, credit| sum + credit.points + credit.why_points), 12)
}

pub fn right_count(credits: &[Credit]) -> usize {
    credits.iter().filter(|credit| credit.answer.mark == Grade::Right).count()
}

impl MarkSheet {
    pub fn most(&self) -> f64 {
        round_to(self.questions.iter().fold(0.0, |sum, question| sum + question.worth.points + question.why_points), 12)
    }

    /// Whether a wrong answer may be right by a correction that it has not been marked against.
    pub fn awaits_marking(&self, row: &MarkedHandIn) -> bool {
        let may_be_right = |credit: &Credit| {
            credit.is_other_version && credit.answer.mark == Grade::Wrong && credit.answer.points.is_none()
        };
        row.is_outdated && row.credits(&self.questions).iter().any(may_be_right)
    }

    /// `None` while an answer that counts has not been checked, or given points.
    pub fn total_of(&self, row: &MarkedHandIn) -> Option<f64> {
        let credits = row.credits(&self.questions);
        let is_open = |(credit, question): (&Credit, &SheetQuestion)| {
            credit.answer.mark == Grade::Unchecked && credit.answer.points.is_none() && question.worth.points > 0.0
        };
        let is_settled = !self.awaits_marking(row) && !credits.iter().zip(&self.questions).any(is_open);
        is_settled.then(|| total(&credits))
    }

    pub(crate) fn keys(&self) -> Vec<&QuestionKey> {
        self.questions.iter().map(|question| &question.key).collect()
    }

    fn is_of(&self, copy: &Assignment) -> bool {
        self.assignment == copy.id && are_editions(&copy.id, &copy.keys(), &self.keys())
    }

    /// A teacher's copy says which questions count. A file's own copy can only add to them, while no row has been
    /// marked against a teacher's.
    fn follow(&mut self, copy: &Assignment, is_teachers: bool) {
        let places = place(&copy.keys(), &self.keys());
        let questions = copy.items.iter().zip(&places).map(|(item, place)| {
            let stated = Worth { points: item.points, keeps_marks: item.keeps_marks };
            let old = place.map(|index| &self.questions[index]);
            // What the teacher set here holds until the assignment itself says something new.
            let kept = |is_same: fn(Worth, Worth) -> bool| {
                old.filter(|old| is_same(old.stated, stated) || old.key.stamp.is_empty())
                    .map_or(stated, |old| old.worth)
            };
            let worth = Worth {
                points: kept(|old, new| old.points == new.points).points,
                keeps_marks: kept(|old, new| old.keeps_marks == new.keeps_marks).keeps_marks,
            };
            SheetQuestion { key: item.key.clone(), stated, worth, why_points: old.map_or(0.0, |old| old.why_points) }
        });
        let questions: Vec<SheetQuestion> = questions.collect();
        if is_teachers {
            let is_corrected =
                |old: &QuestionKey, new: &QuestionKey| !old.stamp.is_empty() && !old.is_same_version(new);
            let corrected = questions
                .iter()
                .zip(&places)
                .filter_map(|(new, place)| place.filter(|&index| is_corrected(&self.questions[index].key, &new.key)));
            for index in corrected {
                for row in &mut self.rows {
                    row.is_outdated |= row.credits(&self.questions)[index].answer.mark != Grade::Unanswered;
                }
            }
            (self.title, self.questions) = (copy.title.clone(), questions);
        } else if self.rows.iter().all(|row| row.copy.is_empty()) {
            self.questions
                .extend(questions.into_iter().zip(places).filter(|(_, place)| place.is_none()).map(|(new, _)| new));
        }
    }

    pub fn insert(&mut self, row: MarkedHandIn) {
        self.rows.retain(|old| !old.is_same_file(&row));
        let name = row.student.to_lowercase();
        self.rows.insert(self.rows.partition_point(|other| other.student.to_lowercase() <= name), row);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks(pub Vec<MarkSheet>);

impl Marks {
    pub fn sheet(&self, key: &str) -> Option<&MarkSheet> {
        self.0.iter().find(|sheet| sheet.key == key)
    }

    /// The same file, opened again, takes its old row's place and keeps what the teacher gave.
    pub fn add(&mut self, mut row: MarkedHandIn, copy: &Assignment) {
        let index = self.0.iter().position(|sheet| sheet.is_of(copy)).unwrap_or_else(|| {
            let key = stamp(&format!("{} {:?}", copy.id, copy.keys()));
            self.0.push(MarkSheet {
                key,
                assignment: copy.id.clone(),
                title: copy.title.clone(),
                ..Default::default()
            });
            self.0.len() - 1
        });
        self.0[index].follow(copy, !row.copy.is_empty());
        let questions = self.0[index].questions.clone();
        let old = self.0[index].rows.iter().find(|old| old.is_same_file(&row)).map(|old| old.credits(&questions));
        for (index, old) in old.into_iter().flatten().enumerate() {
            row.adjust(&questions, index, &|answer| {
                (answer.points, answer.why_points) = (old.answer.points, old.why_points)
            });
        }
        self.0.iter_mut().for_each(|sheet| sheet.rows.retain(|old| !old.is_same_file(&row)));
        self.0[index].insert(row);
        self.0.retain(|sheet| !sheet.rows.is_empty());
    }

    /// After the teacher has corrected the assignment.
    pub fn follow(&mut self, copy: &Assignment) {
        self.0.iter_mut().filter(|sheet| sheet.is_of(copy)).for_each(|sheet| sheet.follow(copy, true));
    }

    /// Takes in marks that were saved or removed. A row that is here already stays as it is.
    pub fn join(&mut self, other: &Self) {
        for theirs in &other.0 {
            match self.0.iter_mut().find(|own| own.key == theirs.key) {
                Some(own) => {
                    let is_new = |row: &&MarkedHandIn| own.rows.iter().all(|old| !old.is_same_file(row));
                    theirs
                        .rows
                        .iter()
                        .filter(is_new)
                        .cloned()
                        .collect::<Vec<_>>()
                        .into_iter()
                        .for_each(|row| own.insert(row));
                }
                None => self.0.push(theirs.clone()),
            }
        }
    }
}
