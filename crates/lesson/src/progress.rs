//! What a student has done, as it is stored and saved to a file.

use fitscope_numeric::digits::grouped;
use fitscope_scene::format::{Field, object, versions::PROGRESS};
use fitscope_words::{Fault, t};
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExerciseRecord {
    pub is_solved: bool,
    /// Answers checked, hints opened, and whether the solution was seen, each until it was first solved.
    pub tries: usize,
    pub hints: usize,
    pub saw_solution: bool,
}

/// The student's own answer, right or half typed.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptAnswer {
    pub seed: u32,
    pub is_right: bool,
    /// As [`crate::changes::stored`] makes it.
    pub stored: Value,
}

/// By the exercise's id, which for a user's own lesson ends in `@` and its stamp. Records of exercises that this release
/// does not have are kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    records: Vec<(String, ExerciseRecord)>,
    answers: BTreeMap<String, KeptAnswer>,
}

impl ExerciseRecord {
    pub fn in_words(self) -> String {
        let state = match self {
            Self { is_solved: true, saw_solution: true, .. } => t!("progress-solved-after-seeing"),
            Self { is_solved: true, .. } => t!("progress-solved"),
            _ if self == Self::default() => return t!("progress-not-tried").into(),
            _ => t!("progress-not-solved-yet"),
        };
        let mut state = state.to_owned();
        if self.tries > 0 {
            state = t!("progress-with-answers", state, count = grouped(self.tries));
        }
        if self.hints > 0 {
            state = t!("progress-with-hints", state, count = grouped(self.hints));
        }
        state
    }
}

impl Progress {
    pub fn of(&self, id: &str) -> ExerciseRecord {
        let find = |id: &str| self.records.iter().find(|(own, _)| own == id).map(|(_, record)| *record);
        find(id).or_else(|| find(id.split_once('@')?.0)).unwrap_or_default()
    }

    pub fn solved(&self) -> usize {
        self.records.iter().filter(|(_, record)| record.is_solved).count()
    }

    pub fn last_tried(&self) -> Option<&str> {
        self.records.last().map(|(id, _)| id.as_str())
    }

    pub fn answer(&self, id: &str) -> Option<&KeptAnswer> {
        self.answers.get(id)
    }

    /// A right answer gives way only to another, or to one with other numbers.
    pub fn keep(&mut self, id: &str, answer: KeptAnswer) {
        if self.answer(id).is_none_or(|old| answer.is_right >= old.is_right || answer.seed != old.seed) {
            self.answers.insert(id.into(), answer);
        }
    }

    /// A solved exercise stays as it was first solved.
    pub fn note(&mut self, id: &str, change: impl FnOnce(&mut ExerciseRecord)) {
        let mut record = self.of(id);
        if !record.is_solved {
            change(&mut record);
            self.records.retain(|(own, _)| own != id);
            self.records.push((id.into(), record));
        }
    }

    /// Nothing that either has achieved is lost.
    pub fn merge(&mut self, other: &Self) {
        for (id, theirs) in &other.answers {
            if self.answer(id).is_none_or(|own| theirs.is_right && !own.is_right) {
                self.answers.insert(id.clone(), theirs.clone());
            }
        }
        for (id, theirs) in &other.records {
            self.note(id, |own| {
                let joined = ExerciseRecord {
                    is_solved: false,
                    tries: own.tries.max(theirs.tries),
                    hints: own.hints.max(theirs.hints),
                    saw_solution: own.saw_solution || theirs.saw_solution,
                };
                *own = if theirs.is_solved { *theirs } else { joined };
            });
        }
    }

    pub fn write(&self) -> Value {
        let entry = |(id, record): &(String, ExerciseRecord)| {
            let ExerciseRecord { is_solved, tries, hints, saw_solution } = *record;
            object(vec![
                ("id", id.as_str().into()),
                ("solved", is_solved.into()),
                ("tries", tries.into()),
                ("hints", hints.into()),
                ("saw_solution", saw_solution.into()),
            ])
        };
        let answer = |(id, KeptAnswer { seed, is_right, stored }): (&String, &KeptAnswer)| {
            object(vec![
                ("id", id.as_str().into()),
                ("seed", (*seed).into()),
                ("solved", (*is_right).into()),
                ("answer", stored.clone()),
            ])
        };
        let answers = (!self.answers.is_empty()).then(|| self.answers.iter().map(answer).collect::<Value>());
        PROGRESS.document(vec![("exercises", self.records.iter().map(entry).collect()), ("answers", answers.into())])
    }

    pub fn read(json: &Value) -> Result<Self, Fault> {
        let entry = |field: &Field| {
            let (is_solved, saw_solution) =
                (field.get("solved").flag()?, field.or("saw_solution", false, Field::flag)?);
            Ok((
                field.get("id").text()?,
                ExerciseRecord {
                    is_solved,
                    tries: field.or("tries", 0, Field::whole)?,
                    hints: field.or("hints", 0, Field::whole)?,
                    saw_solution,
                },
            ))
        };
        let answer = |field: &Field| {
            let (seed, is_right) = (field.get("seed").whole()? as u32, field.get("solved").flag()?);
            Ok((field.get("id").text()?, KeptAnswer { seed, is_right, stored: field.value["answer"].clone() }))
        };
        let json = PROGRESS.upgraded(json)?;
        let root = Field::root(&json);
        let answers = root.optional("answers").map(|field| field.at_most(5000)?.list(&answer)).transpose()?;
        Ok(Self {
            records: root.get("exercises").at_most(5000)?.list(&entry)?,
            answers: answers.into_iter().flatten().collect(),
        })
    }
}
