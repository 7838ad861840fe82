//! A student's work in the 4,096 characters that SCORM 1.2 keeps.

use crate::assignment::Assignment;
use crate::changes;
use crate::hand_in::{Answer, HandIn};
use crate::identity::{QuestionKey, are_editions, stamp};
use fitscope_numeric::digits::round_to_resolution;
use fitscope_scene::format::{Field, versions::RESUME};
use fitscope_scene::{Scene, link};
use fitscope_words::Fault;
use serde_json::{Value, json};

/// One is left for the space that has a course's site send the text again.
pub const MAX_CHARACTERS: usize = 4095;
/// In the place of a response that did not fit.
const LEFT_OUT: Value = Value::Bool(false);

fn has_response(stored: &Value) -> bool {
    !stored.is_null() && *stored != LEFT_OUT
}

/// Names a right answer to this version of a question.
fn mark_of(key: &QuestionKey) -> String {
    format!("right-{}-{}", stamp(&key.id), key.stamp)
}

/// For each question its mark, or nothing. A site keeps these apart, so a tab that was left open cannot overwrite
/// another computer's, as it does the stored text.
pub fn marks(work: &HandIn) -> Vec<String> {
    work.answers.iter().map(|answer| if answer.is_right { mark_of(&answer.key) } else { String::new() }).collect()
}

/// Gives back the marks that the stored text has lost.
pub fn restore_marks(work: &mut HandIn, marks: &[String]) {
    let lost = work.answers.iter().filter(|answer| !answer.is_right && marks.contains(&mark_of(&answer.key)));
    let restored: Vec<Answer> = lost.map(|answer| Answer { is_right: true, ..Answer::blank(&answer.key) }).collect();
    work.take_answers(restored.iter());
}

/// What a course's site holds for a student.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SiteRecord {
    /// In per cent. A student who has only looked has none yet, which is not the same as 0.
    pub score: Option<f64>,
    pub is_complete: bool,
    pub stored: String,
    /// See [`marks`].
    pub marks: Vec<String>,
    /// The questions whose responses did not fit.
    pub left_out: Vec<QuestionKey>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Resume {
    /// The student's numbers follow from these two, so they are kept even if the title or the name changes.
    pub assignment: Option<String>,
    pub student: String,
    /// The one that was open, where an earlier release stored that here.
    pub question: Option<usize>,
    /// Each without its response, and what [`changes::stored`] made of that.
    answers: Vec<(Answer, Value)>,
}

impl Resume {
    /// `starts` has each item's starting scene, if it has been dealt. A response that has not changed is not packed again.
    pub fn updated(&self, work: &HandIn, starts: &[Option<&Scene>]) -> Self {
        let entry = |(index, answer): (usize, &Answer)| {
            let is_same = |(old, stored): &&(Answer, Value)| {
                let is_as_old = old.answered.max(1.0) == answer.answered.max(1.0);
                old.key.matches(&answer.key) && is_as_old && has_response(stored)
            };
            let old = self.answers.iter().find(is_same).map(|(_, stored)| stored.clone());
            let new = || changes::stored(answer.response.as_ref()?, starts.get(index).copied().flatten());
            let bare = Answer { is_right: answer.is_right, answered: answer.answered, ..Answer::blank(&answer.key) };
            (bare, old.or_else(new).unwrap_or(if answer.response.is_some() { LEFT_OUT } else { Value::Null }))
        };
        let mut answers: Vec<(Answer, Value)> = work.all_answers().enumerate().map(entry).collect();
        answers.retain(|(answer, stored)| !answer.is_blank() || !stored.is_null() || answer.key.is_positional());
        Self { assignment: Some(work.assignment.id.clone()), student: work.student.clone(), question: None, answers }
    }

    /// The marks, and the responses that need no scene. `None` if it is another assignment's.
    pub fn work(&self, assignment: &Assignment, id: &str) -> Option<HandIn> {
        let keys: Vec<&QuestionKey> = self.answers.iter().map(|(answer, _)| &answer.key).collect();
        let own = self.assignment.clone().unwrap_or_else(|| assignment.id.clone());
        if own != assignment.id && !are_editions("", &keys, &assignment.keys()) {
            return None;
        }
        let mut work = HandIn::new(&Assignment { id: own, ..assignment.clone() }, &self.student, id);
        let answer = |(answer, stored): &(Answer, Value)| Answer {
            response: changes::restored(stored, None),
            // An answer of unknown time must not pass for a blank.
            answered: if stored.is_null() { answer.answered } else { answer.answered.max(1.0) },
            ..answer.clone()
        };
        work.take_answers(self.answers.iter().map(answer).collect::<Vec<_>>().iter());
        Some(work)
    }

    fn stored(&self, key: &QuestionKey) -> Option<&Value> {
        self.answers.iter().find(|(own, _)| own.key.matches(key)).map(|(_, stored)| stored)
    }

    pub fn has_scene(&self, key: &QuestionKey) -> bool {
        self.stored(key).is_some_and(Value::is_object)
    }

    pub fn restore_scene(&self, answer: &mut Answer, start: &Scene) {
        answer.response = self.stored(&answer.key).and_then(|stored| changes::restored(stored, Some(start)));
    }

    fn packed(&self) -> Option<String> {
        let entry = |(answer, stored): &(Answer, Value)| {
            json!([answer.key.id, answer.key.stamp, answer.is_right, answer.answered as u64, stored])
        };
        let fields = vec![
            ("assignment", self.assignment.clone().into()),
            ("student", self.student.as_str().into()),
            ("answers", self.answers.iter().map(entry).collect()),
        ];
        link::pack(&RESUME.document(fields)).ok().filter(|text| text.len() <= MAX_CHARACTERS)
    }

    /// The text for `cmi.suspend_data`, and the questions whose responses did not fit. Marks are the last to go.
    fn write(&self) -> (String, Vec<QuestionKey>) {
        let (mut fitting, mut left_out) = (self.clone(), Vec::new());
        loop {
            if let Some(text) = fitting.packed() {
                return (text, left_out);
            }
            let answers = &mut fitting.answers;
            let responses = answers.iter_mut().filter(|(_, stored)| has_response(stored));
            if let Some((answer, stored)) = responses.max_by_key(|(_, stored)| stored.to_string().len()) {
                (*stored, answer.answered) = (LEFT_OUT, 0.0);
                left_out.push(answer.key.clone());
            } else if let Some(least) = (0..answers.len()).rev().min_by_key(|&index| answers[index].0.is_right) {
                answers.remove(least);
            } else {
                return (String::new(), left_out);
            }
        }
    }

    /// The score is never below `held`. Moodle takes no answer after `is_complete`, so that waits for full marks or for
    /// the student's word.
    pub fn record(&self, work: &HandIn, held: Option<f64>, is_finished: bool) -> SiteRecord {
        let ([earned, most], (stored, left_out)) = (work.points(), self.write());
        let own = if most > 0.0 { round_to_resolution(100.0 * earned / most, 0.01) } else { 0.0 };
        let is_begun = is_finished || work.all_answers().any(|answer| !answer.is_blank());
        let score = is_begun.then_some(own).into_iter().chain(held).reduce(f64::max);
        SiteRecord { score, is_complete: is_finished || work.has_full_marks(), stored, marks: marks(work), left_out }
    }

    pub fn read(text: &str) -> Result<Self, Fault> {
        let json = RESUME.upgraded(&link::unpack(text.trim())?)?.into_owned();
        let root = Field::root(&json);
        let answer = |field: &Field| {
            let text = |index: usize| Field::root(&field.value[index]).text();
            let (is_right, answered) = (field.value[2] == true, field.value[3].as_f64().unwrap_or(0.0));
            let key = QuestionKey { id: text(0)?, stamp: text(1)? };
            Ok((Answer { is_right, answered, ..Answer::blank(&key) }, field.value[4].clone()))
        };
        Ok(Self {
            assignment: root.optional("assignment").map(|id| id.text()).transpose()?,
            student: root.get("student").text()?,
            question: root.get("question").whole().ok(),
            answers: root.get("answers").list(&answer)?,
        })
    }
}
