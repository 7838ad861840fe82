//! A student's homework under way, in a file or in a course's site: the work, and each question as it was dealt.

use crate::exercise::{EarlierAnswer, ExerciseEvent};
use crate::lessons::Lessons;
use crate::notices::Concern;
use crate::signals::*;
use crate::stored::StoredSignal;
use fitscope_lesson::hand_in::{Answer, HandIn};
use fitscope_lesson::identity::QuestionKey;
use fitscope_lesson::marks::Grade;
use fitscope_lesson::{ExerciseInstance, LessonResult, Question, Response};
use fitscope_words::t;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct HomeworkState {
    pub work: StoredSignal<HandIn>,
    /// The question that is open.
    pub index: RwSignal<usize>,
    /// Where nothing is recorded, a prediction must not be found out for later.
    hides_predictions: bool,
    pub(crate) lessons: &'static Lessons,
    instances: LocalValue<Vec<(QuestionKey, Rc<ExerciseInstance>)>>,
    /// The answers that have been judged in this visit, each with its time.
    judged: StoredValue<Vec<(QuestionKey, f64)>>,
}

impl HomeworkState {
    pub(crate) fn new(lessons: &'static Lessons, work: StoredSignal<HandIn>, hides_predictions: bool) -> Self {
        let instances = StoredValue::new_local(Vec::new());
        Self { work, index: RwSignal::new(0), hides_predictions, lessons, instances, judged: StoredValue::default() }
    }

    /// The student's stored answers, merged with those that came in a file or a link. Any that give way are set aside.
    pub fn with_file(lessons: &'static Lessons, opened: &HandIn) -> Self {
        let platform = lessons.bench.platform;
        let blank = HandIn::new(&opened.assignment, &opened.student, &opened.id);
        let consequence = t!("homework-your-answers-last");
        let work = StoredSignal::new(platform, fitscope_store::homework::open(platform.storage, blank), consequence);
        let own = work.latest();
        let mut merged = own.clone();
        merged.merge(opened);
        if own.answers.iter().any(|old| merged.has_replaced(old)) && work.set_aside().is_ok() {
            let text = t!("homework-browser-had-other");
            platform.notices.tell(Concern::Storage, text);
        }
        if merged != own {
            work.update(&|work| work.merge(opened));
        }
        Self::new(lessons, work, false)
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
        let mut instance = self.lessons.question(item, work.seed(&answer.key)).await?;
        if self.hides_predictions && answer.is_blank() && matches!(instance.task(), Some(Question::Predict { .. })) {
            instance = instance.sealed();
        }
        let instance = Rc::new(instance);
        self.instances.try_update_value(|all| all.push((answer.key.clone(), instance.clone())));
        Ok(instance)
    }

    /// As it is shown, with its text typeset.
    pub async fn shown_instance(self, work: &HandIn, index: usize) -> LessonResult<ExerciseInstance> {
        let instance = self.instance(work, index).await?;
        self.lessons.with_text(&instance, &work.assignment.items[index]).await
    }

    pub fn earlier(self, index: usize) -> EarlierAnswer {
        let answer = self.answer(index);
        EarlierAnswer { response: answer.response, is_solved: answer.is_right }
    }

    fn date(self) -> f64 {
        self.lessons.bench.platform.clock.date()
    }

    fn respond(self, key: &QuestionKey, response: Option<Response>, is_right: bool) {
        self.work.update(&|work| work.respond(key, response.clone(), is_right, self.date()));
    }

    /// `key` is the question's as it was dealt. Returns whether the event was an answer.
    pub fn record(self, key: &QuestionKey, event: ExerciseEvent) -> bool {
        match event {
            ExerciseEvent::Answered(response) => self.respond(key, response, false),
            ExerciseEvent::Judged(response, true) => self.respond(key, Some(response), true),
            ExerciseEvent::Judged(..) | ExerciseEvent::Hinted(_) | ExerciseEvent::SawSolution => return false,
        }
        true
    }

    pub fn explain(self, index: usize, why: &str) {
        self.work.update(&|work| work.answers[index].explain(why, self.date()));
    }

    /// For each question that was changed after it was answered, until it is answered again.
    pub fn change_notes(self) -> Vec<String> {
        self.work.with(|work| {
            let (earlier, earned) = (work.earlier_by_item(), work.earned());
            let is_changed = |&index: &usize| work.answers[index].response.is_none() && !earlier[index].is_empty();
            let note = |index: usize| match earned[index] {
                true => t!("homework-changed-mark-stands", number = index + 1),
                false => t!("homework-changed-answer-again", number = index + 1),
            };
            (0..work.answers.len()).filter(is_changed).map(note).collect()
        })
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
        if !self.is_open() {
            return;
        }
        let work = self.work.latest();
        if !work.assignment.can_mark() {
            return;
        }
        for (index, answer) in self.unjudged(&work) {
            let (Ok(instance), Some(response)) = (self.instance(&work, index).await, answer.response.clone()) else {
                continue;
            };
            let (grade, _) = self.lessons.bench.eventually(move |runner| instance.mark(runner, &response)).await;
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
            if let Some((grade, _)) = self.lessons.bench.compute(&|runner| instance.mark(runner, response)) {
                self.note(answer, grade);
            }
        }
    }
}
