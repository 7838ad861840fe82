//! A student's homework under way, in a file or in a course's site: the work, and each question as it was dealt.

use crate::browser::{lessons, workbench};
use crate::lesson::hand_in::{Answer, HandIn};
use crate::lesson::identity::QuestionKey;
use crate::lesson::marks::Grade;
use crate::lesson::{Course, ExerciseInstance, LessonResult, Question, Response};
use crate::ui::common::stored::StoredSignal;
use leptos::prelude::*;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct HomeworkState {
    pub work: StoredSignal<HandIn>,
    /// The question that is open.
    pub index: RwSignal<usize>,
    /// Where nothing is recorded, a prediction must not be found out for later.
    hides_predictions: bool,
    course: StoredValue<Rc<Course>, LocalStorage>,
    instances: StoredValue<Vec<(QuestionKey, Rc<ExerciseInstance>)>, LocalStorage>,
    /// The answers that have been judged in this visit, each with its time.
    judged: StoredValue<Vec<(QuestionKey, f64)>>,
}

impl HomeworkState {
    pub fn new(course: Rc<Course>, work: StoredSignal<HandIn>, hides_predictions: bool) -> Self {
        let (course, instances) = (StoredValue::new_local(course), StoredValue::new_local(Vec::new()));
        Self { work, index: RwSignal::new(0), hides_predictions, course, instances, judged: StoredValue::default() }
    }

    pub fn is_open(self) -> bool {
        !self.index.is_disposed()
    }

    pub fn answer(self, index: usize) -> Answer {
        untrack(|| self.work.with(|work| work.answers[index].clone()))
    }

    pub fn dealt(self, key: &QuestionKey) -> Option<Rc<ExerciseInstance>> {
        self.instances.try_with_value(|all| all.iter().find(|(own, _)| own == key).map(|(_, dealt)| dealt.clone()))?
    }

    /// `work` is this homework, or a copy of it that is about to be merged in.
    pub async fn instance(self, work: &HandIn, index: usize) -> LessonResult<Rc<ExerciseInstance>> {
        let (item, answer) = (&work.assignment.items[index], &work.answers[index]);
        if let Some(known) = self.dealt(&answer.key) {
            return Ok(known);
        }
        let course = self.course.try_get_value().unwrap_or_default();
        let mut instance = lessons::question(item, work.seed(&answer.key), course).await?;
        if self.hides_predictions && answer.is_blank() && matches!(instance.task(), Some(Question::Predict { .. })) {
            instance = instance.sealed();
        }
        let instance = Rc::new(instance);
        self.instances.try_update_value(|all| all.push((answer.key.clone(), instance.clone())));
        Ok(instance)
    }

    /// `key` is the question's as it was dealt.
    pub fn respond(self, key: &QuestionKey, response: Option<Response>, is_right: bool) {
        self.work.update(&|work| work.respond(key, response.clone(), is_right, js_sys::Date::now()));
    }

    /// Those that have not been found right, and may not have been judged: the page closed or the student went on first.
    fn unjudged(self, work: &HandIn) -> Vec<(usize, Answer)> {
        let is_new = |answer: &Answer| !self.judged.read_value().contains(&(answer.key.clone(), answer.answered));
        let is_open = |answer: &Answer| !answer.is_right && answer.response.is_some() && is_new(answer);
        let all = work.answers.iter().enumerate().filter(|(_, answer)| is_open(answer));
        all.map(|(index, answer)| (index, answer.clone())).collect()
    }

    fn note(self, answer: Answer, grade: Grade) {
        if grade != Grade::Unchecked {
            self.judged.try_update_value(|all| all.push((answer.key.clone(), answer.answered)));
        }
        if grade == Grade::Right {
            self.respond(&answer.key, answer.response, true);
        }
    }

    pub async fn judge_all(self) {
        let Some(work) = self.is_open().then(|| self.work.latest()).filter(|work| work.assignment.can_mark()) else {
            return;
        };
        for (index, answer) in self.unjudged(&work) {
            let (Ok(instance), Some(response)) = (self.instance(&work, index).await, answer.response.clone()) else {
                continue;
            };
            let (grade, _) = workbench::eventually(move |runner| instance.mark(runner, &response)).await;
            self.note(answer, grade);
        }
    }

    /// The numbers of the questions whose typed answers cannot be read.
    pub async fn unreadable(self) -> Vec<String> {
        let (work, mut numbers) = (self.work.latest(), Vec::new());
        for (index, answer) in work.answers.iter().enumerate() {
            if let Some(Response::Text(text)) = &answer.response
                && self.instance(&work, index).await.is_ok_and(|instance| !instance.can_read(text))
            {
                numbers.push((index + 1).to_string());
            }
        }
        numbers
    }

    /// Judges at once, for a page that is closing.
    pub fn judge_dealt(self) {
        for (_, answer) in self.unjudged(&self.work.latest()) {
            let (Some(instance), Some(response)) = (self.dealt(&answer.key), &answer.response) else { continue };
            if let Some((grade, _)) = workbench::compute(&|runner| instance.mark(runner, response)) {
                self.note(answer, grade);
            }
        }
    }
}
