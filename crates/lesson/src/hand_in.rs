//! A student's work: one record for each question. Two copies of it merge question by question.

use crate::Response;
use crate::assignment::{Assignment, MAX_ITEMS, MAX_REPLACED};
use crate::identity::{QuestionKey, place, stable_hash};
use fitscope_numeric::digits::round_to;
use fitscope_scene::format::versions::HAND_IN;
use fitscope_scene::format::{self, Field, object};
use fitscope_words::{Fault, fault};
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// Of the question as it was dealt.
    pub key: QuestionKey,
    pub response: Option<Response>,
    /// As the student's own page found it. A teacher's page judges the response again.
    pub is_right: bool,
    pub why: String,
    /// When the response and the explanation last changed, in milliseconds since 1970, or 0 if that is not known.
    pub answered: f64,
    pub explained: f64,
}

impl Answer {
    pub fn blank(key: &QuestionKey) -> Self {
        Self { key: key.clone(), ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::blank(&self.key)
    }

    pub fn has_scene(&self) -> bool {
        matches!(self.response, Some(Response::Scene(_)))
    }

    /// A right answer gives way only to another right one.
    fn respond(&mut self, response: Option<Response>, is_right: bool, now: f64) {
        if is_right >= self.is_right && (&response, is_right) != (&self.response, self.is_right) {
            // Another computer's clock may be ahead.
            self.answered = now.max(self.answered + 1.0);
            (self.response, self.is_right) = (response, is_right);
        }
    }

    pub fn explain(&mut self, why: &str, now: f64) {
        (self.why, self.explained) = (why.into(), now.max(self.explained + 1.0));
    }

    /// Of two copies, the one that ranks higher is kept.
    fn rank(&self) -> impl PartialOrd + use<> {
        let has_response = self.response.is_some();
        (self.is_right, self.is_right && has_response, self.answered, has_response)
    }

    fn merge(&mut self, other: &Self) {
        if other.rank() >= self.rank() {
            (self.response, self.is_right, self.answered) = (other.response.clone(), other.is_right, other.answered);
        }
        if (other.explained, !other.why.is_empty()) >= (self.explained, !self.why.is_empty()) {
            (self.why, self.explained) = (other.why.clone(), other.explained);
        }
    }

    fn write(&self) -> Value {
        let response = match &self.response {
            Some(Response::Scene(scene)) => ("scene", format::write(scene)),
            Some(Response::Text(text)) => ("text", text.as_str().into()),
            Some(Response::Choice(choice)) => ("choice", (*choice).into()),
            Some(Response::Order(order)) => ("order", order[..].into()),
            None => ("text", Value::Null),
        };
        let time = |time: f64| (time > 0.0).then_some(time).into();
        object(vec![
            ("question", self.key.id.as_str().into()),
            ("stamp", self.key.stamp.as_str().into()),
            response,
            ("solved", self.is_right.then_some(true).into()),
            ("why", self.why.as_str().into()),
            ("answered", time(self.answered)),
            ("explained", time(self.explained)),
        ])
    }

    fn read(field: &Field) -> Result<Self, Fault> {
        let text = |name: &str| field.or(name, String::new(), Field::text);
        let response = (field.optional("scene").map(|scene| scene.scene().map(|scene| Response::Scene(scene.into()))))
            .or(field.optional("text").map(|text| text.text().map(Response::Text)))
            .or(field.optional("choice").map(|choice| choice.whole().map(Response::Choice)))
            .or(field.optional("order").map(|order| order.list(&Field::whole).map(Response::Order)));
        Ok(Self {
            key: QuestionKey { id: text("question")?, stamp: text("stamp")? },
            response: response.transpose()?,
            is_right: field.or("solved", false, Field::flag)?,
            why: text("why")?,
            answered: field.or("answered", 0.0, Field::number)?,
            explained: field.or("explained", 0.0, Field::number)?,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandIn {
    pub assignment: Assignment,
    pub student: String,
    /// The student's ID, which may be empty.
    pub id: String,
    /// One for each item.
    pub answers: Vec<Answer>,
    /// To other versions of the questions, and to those that are no longer asked.
    pub earlier: Vec<Answer>,
}

/// The same however it is spaced or capitalised.
pub fn plain(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl HandIn {
    pub fn new(assignment: &Assignment, student: &str, id: &str) -> Self {
        Self {
            answers: assignment.keys().into_iter().map(Answer::blank).collect(),
            assignment: assignment.issued(assignment.items.clone()),
            student: student.trim().into(),
            id: id.trim().into(),
            earlier: Vec::new(),
        }
    }

    /// The student's own numbers for a question. They follow from the name, so a file cannot choose easier ones.
    pub fn seed(&self, key: &QuestionKey) -> u32 {
        stable_hash(&format!("{} {} {}", key.id, plain(&self.student), self.assignment.id)) % 1_000_000
    }

    pub fn respond(&mut self, key: &QuestionKey, response: Option<Response>, is_right: bool, now: f64) {
        let mut answer =
            self.all_answers().find(|answer| answer.key == *key).cloned().unwrap_or_else(|| Answer::blank(key));
        answer.respond(response, is_right, now);
        match self.answers.iter_mut().find(|own| own.key == *key) {
            Some(own) => *own = answer,
            None => self.take_answers([&answer].into_iter()),
        }
    }

    pub fn all_answers(&self) -> impl Iterator<Item = &Answer> {
        self.answers.iter().chain(&self.earlier)
    }

    /// Whether it has another response or explanation in the place of this one's.
    pub fn has_replaced(&self, old: &Answer) -> bool {
        let differs = |new: &Answer| {
            old.response.is_some() && old.response != new.response || !old.why.is_empty() && old.why != new.why
        };
        self.all_answers().find(|new| new.key == old.key).is_some_and(differs)
    }

    /// Whether both are one student's work on one assignment, in any edition.
    pub fn is_same_work(&self, other: &Self) -> bool {
        let owner = |work: &Self| (plain(&work.student), plain(&work.id));
        self.assignment.id == other.assignment.id && owner(self) == owner(other)
    }

    /// Merges these in, each with the question that it belongs to. Where two rank alike, the new one is kept.
    pub fn take_answers<'a>(&mut self, answers: impl Iterator<Item = &'a Answer>) {
        let mut pool: Vec<Answer> = self.all_answers().cloned().collect();
        for mut answer in answers.cloned() {
            if let Some(item) =
                self.assignment.items.iter().find(|item| item.key.id == answer.key.id && answer.key.stamp.is_empty())
            {
                answer.key = item.key.clone();
            }
            match pool.iter_mut().find(|own| own.key == answer.key) {
                Some(own) => own.merge(&answer),
                None => pool.push(answer),
            }
        }
        pool.sort_by(|one, other| one.key.cmp(&other.key));
        let questions = self.assignment.keys();
        let places = place(&pool.iter().map(|answer| &answer.key).collect::<Vec<_>>(), &questions);
        for (index, &question) in questions.iter().enumerate() {
            let own =
                pool.iter().zip(&places).filter(|(answer, own)| **own == Some(index) && answer.key.names(question));
            let rank = |answer: &Answer| (answer.rank(), !answer.why.is_empty(), answer.key == *question);
            let best =
                own.map(|(answer, _)| answer).reduce(|best, next| if rank(next) > rank(best) { next } else { best });
            self.answers[index] =
                best.filter(|best| !best.is_blank()).cloned().unwrap_or_else(|| Answer::blank(question));
        }
        // A blank record of a question with no id shows that it has moved, and is no other one changed.
        let is_kept = |answer: &Answer| !answer.is_blank() || answer.key.is_positional();
        pool.retain(|answer| is_kept(answer) && self.answers.iter().all(|own| own.key != answer.key));
        self.earlier = pool;
    }

    /// Takes in another copy, which may be of another edition.
    pub fn merge(&mut self, other: &Self) {
        self.take_answers(other.all_answers());
        for answer in self.earlier.iter().filter(|answer| answer.response.is_some()) {
            other.assignment.version(&answer.key).into_iter().for_each(|old| self.assignment.remember(old));
        }
        self.assignment.replaced.sort_by(|one, other| one.key.cmp(&other.key));
    }

    /// For each item, the answers to its other versions, the newest first.
    pub fn earlier_by_item(&self) -> Vec<Vec<&Answer>> {
        let questions = self.assignment.keys();
        let keys: Vec<&QuestionKey> = self.all_answers().map(|answer| &answer.key).collect();
        let mut by_item = vec![Vec::<&Answer>::new(); questions.len()];
        for (answer, place) in self.all_answers().zip(place(&keys, &questions)) {
            let index = place.filter(|&index| !answer.is_blank() && !answer.key.is_same_version(questions[index]));
            index.into_iter().for_each(|index| by_item[index].push(answer));
        }
        by_item.iter_mut().for_each(|answers| answers.sort_by(|one, other| other.answered.total_cmp(&one.answered)));
        by_item
    }

    /// Whether each item has its points.
    pub fn earned(&self) -> Vec<bool> {
        let each = self.assignment.items.iter().zip(&self.answers).zip(self.earlier_by_item());
        each.map(|((item, answer), earlier)| {
            answer.is_right || item.keeps_marks && earlier.iter().any(|old| old.is_right)
        })
        .collect()
    }

    /// The points earned, and the most that could be.
    pub fn points(&self) -> [f64; 2] {
        let earned = self.earned();
        [false, true].map(|of_all| {
            let counted = self.assignment.items.iter().zip(&earned).filter(|(_, is_earned)| of_all || **is_earned);
            round_to(counted.fold(0.0, |sum, (item, _)| sum + item.points), 12)
        })
    }

    pub fn has_full_marks(&self) -> bool {
        let [earned, most] = self.points();
        earned == most && self.earned().contains(&true)
    }

    pub fn write(&self) -> Value {
        let list = |answers: &[Answer]| answers.iter().map(Answer::write).collect::<Value>();
        HAND_IN.document(vec![
            ("assignment", self.assignment.write()),
            ("student", self.student.as_str().into()),
            ("id", (!self.id.is_empty()).then_some(self.id.as_str()).into()),
            ("answers", list(&self.answers)),
            ("earlier", (!self.earlier.is_empty()).then(|| list(&self.earlier)).into()),
        ])
    }

    pub fn read(json: &Value) -> Result<Self, Fault> {
        let json = HAND_IN.upgraded(json)?;
        let (root, assignment) = (Field::root(&json), Assignment::read(&json["assignment"])?);
        let mut answers = root.get("answers").at_most(MAX_ITEMS)?.list(&Answer::read)?;
        if answers.len() != assignment.items.len() {
            return Err(fault!("hand-in-answers-must-one"));
        }
        for (answer, item) in
            answers.iter_mut().zip(&assignment.items).filter(|(answer, item)| !answer.key.names(&item.key))
        {
            answer.key = item.key.clone();
        }
        let earlier = root.optional("earlier").map(|field| field.at_most(10 * MAX_REPLACED)?.list(&Answer::read));
        Ok(Self {
            assignment,
            student: root.get("student").text()?,
            id: root.or("id", String::new(), Field::text)?,
            answers,
            earlier: earlier.transpose()?.unwrap_or_default(),
        })
    }
}
