//! Exercises and homework under way.

use crate::homework::{degree_task, unnamed};
use crate::page::*;
use crate::support::*;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::marks::Submission;
use fitscope_lesson::progress::Progress;
use fitscope_lesson::resume::SiteRecord;
use fitscope_lesson::{ExerciseInstance, Response};
use fitscope_state::exercise::{EarlierAnswer, ExerciseEvent, ExerciseSetup, ExerciseState, Mode};
use fitscope_state::homework::HomeworkState;
use fitscope_state::lms::{CourseSite, LmsAttempt, LmsMode, LmsVisit};
use fitscope_state::marking::Marking;
use fitscope_state::signals::*;
use fitscope_state::step_record::StepRecord;
use fitscope_state::stored::StoredSignal;
use fitscope_store::autosave::Cause;
use fitscope_store::{Drafts, Stored};
use std::sync::Mutex;

fn verdict(state: ExerciseState) -> String {
    state
        .verdict
        .get_untracked()
        .map_or_else(String::new, |own| if own.is_right { "right".into() } else { own.feedback })
}

fn step(page: Page, id: &'static str) -> (ExerciseState, StepRecord) {
    let progress = StoredSignal::new(page.bench.platform, Stored::new("progress", Progress::default()), "");
    let record = StepRecord { progress, id: id.into() };
    let step = finish(page.lessons.fetch("")).unwrap().exercise(id).unwrap().clone();
    let instance = Rc::new(finish(page.lessons.deal(step, 1, false)).unwrap());
    let (own, dealt) = (record.clone(), instance.clone());
    let report = Rc::new(move |event: ExerciseEvent| own.take(&event, &dealt));
    let earlier = record.earlier(&instance);
    let setup = ExerciseSetup { instance, mode: Mode::Lesson { again: Rc::new(|| ()) }, report };
    (ExerciseState::open(page.bench, setup, earlier), record)
}

fn two_tasks() -> Assignment {
    unnamed(&[degree_task(1, "A line"), degree_task(2, "A parabola")])
}

fn question(page: Page, homework: HomeworkState, index: usize) -> ExerciseState {
    let work = homework.work.latest();
    let key = work.answers[index].key.clone();
    let instance: ExerciseInstance = finish(async move { homework.shown_instance(&work, index).await }).unwrap();
    let report = Rc::new(move |event| _ = homework.record(&key, event));
    let earlier: EarlierAnswer = homework.earlier(index);
    ExerciseState::open(page.bench, ExerciseSetup { instance: instance.into(), mode: Mode::Homework, report }, earlier)
}

fn begin(page: Page, student: &str) -> HomeworkState {
    HomeworkState::with_file(page.lessons, &HandIn::new(&two_tasks(), student, ""))
}

#[test]
fn the_worked_solution_does_not_solve_a_task_and_the_student_still_can() {
    let page = Page::open();
    let (state, record) = step(page, "least-squares/turn");
    state.show_solution();
    wait(5000.0);
    let solved = page.bench.snapshot();
    assert_ne!(solved.data, state.instance().start.data);
    assert!(verdict(state).contains("This is the worked solution") && !record.is_solved());

    state.start_again();
    page.bench.change(Cause::Edit, |session| session.show(solved));
    wait(1000.0);
    assert!(verdict(state) == "right" && record.is_solved());
    let page = page.reload();
    let (state, record) = step(page, "least-squares/turn");
    wait(100.0);
    assert!(verdict(state) == "right" && record.is_solved());
}

#[test]
fn an_empty_answer_is_no_try() {
    let (state, record) = step(Page::open(), "least-squares/by-hand");
    let tries = || record.progress.latest().of(&record.id).tries;
    for text in ["", "  "] {
        finish(state.check(Response::Text(text.into())));
        assert!(verdict(state).contains("Type an answer first.") && tries() == 0);
    }
    finish(state.check(Response::Text("40; 50".into())));
    assert!(verdict(state).contains("Not quite") && tries() == 1);
    state.answer(Response::Text("40; 5".into()));
    assert_eq!(verdict(state), "");
}

#[test]
fn a_goal_that_is_only_swept_through_does_not_count() {
    let page = Page::open();
    let homework = begin(page, "A");
    let state = question(page, homework, 0);
    page.set("degree", "1");
    wait(300.0);
    assert!(verdict(state).contains("Hold it there"));
    page.set("degree", "0");
    wait(1000.0);
    assert_eq!(homework.work.latest().earned(), [false, false]);
    page.set("degree", "1");
    wait(1000.0);
    assert_eq!(homework.work.latest().earned(), [true, false]);
    page.set("degree", "3");
    wait(1000.0);
    assert!(verdict(state).contains("You keep your mark") && homework.work.latest().earned()[0]);
}

#[test]
fn an_answer_given_as_the_page_closes_is_judged_at_the_next_visit_and_for_that_student_only() {
    let page = Page::open();
    question(page, begin(page, "A"), 1);
    page.set("degree", "2");
    let page = page.reload();
    let homework = begin(page, "A");
    finish(homework.judge_all());
    assert_eq!(homework.work.latest().earned(), [false, true]);
    assert!(begin(page, "B").work.latest().answers.iter().all(|answer| answer.response.is_none()));
}

#[test]
fn a_hand_in_is_marked_and_a_question_that_was_only_looked_at_has_no_answer() {
    let page = Page::open();
    let homework = begin(page, "A");
    question(page, homework, 0);
    page.set("degree", "1");
    let work = homework.work.latest();
    let drafts = StoredSignal::new(page.bench.platform, Stored::new("drafts", Drafts::default()), "");
    let marking = Marking::new(page.lessons, drafts);
    finish(marking.take(Submission::new("a.json".into(), String::new(), &work.write()), work, 0));
    marking.finish();
    let sheet = &marking.marks.latest().0[0];
    let marks: Vec<_> = sheet.rows[0].credits(&sheet.questions).iter().map(|credit| credit.answer.mark).collect();
    assert_eq!(marks, [fitscope_lesson::marks::Grade::Right, fitscope_lesson::marks::Grade::Unanswered]);
}

#[derive(Default)]
struct Site(Mutex<Vec<(Option<f64>, String)>>);

impl CourseSite for Site {
    fn send(&self, record: &SiteRecord) -> Option<String> {
        self.0.lock().unwrap().push((record.score, record.stored.clone()));
        None
    }

    fn reserve_marks(&self, _: usize) {}

    fn set_place(&self, _: usize) {}
}

fn visit(page: Page, site: &'static Site, mode: LmsMode) -> LmsAttempt {
    let (score, stored) = site.0.lock().unwrap().last().cloned().unwrap_or_default();
    let (name, id, path) = ("A".into(), "1".into(), "/course".into());
    let visit = LmsVisit { mode, path, name, id, stored, marks: Vec::new(), score, is_complete: false, place: None };
    let attempt = LmsAttempt::open(page.lessons, site, &visit, &two_tasks());
    wait(50.0);
    attempt
}

#[test]
fn a_course_site_gets_a_drag_once_and_a_last_answer_as_the_page_closes() {
    let (page, site): (_, &Site) = (Page::open(), Box::leak(Box::default()));
    let scores = || site.0.lock().unwrap().iter().map(|(score, _)| *score).collect::<Vec<_>>();
    let attempt = visit(page, site, LmsMode::Credit);
    question(page, attempt.homework, 0);
    wait(500.0);
    assert_eq!(scores(), []);
    for degree in ["5", "4", "3"] {
        page.set("degree", degree);
        wait(32.0);
    }
    wait(500.0);
    assert_eq!(scores(), [Some(0.0)]);
    page.set("degree", "1");
    attempt.close();
    assert_eq!(scores(), [Some(0.0), Some(50.0)]);

    // Another computer has only what the site gives back.
    page.close();
    let storage = &browser().storage;
    fitscope_store::Storage::names(storage).iter().for_each(|name| fitscope_store::Storage::remove(storage, name));
    let page = Page::open();
    question(page, visit(page, site, LmsMode::Credit).homework, 0);
    assert_eq!(page.bench.snapshot().model.get(Parameter::Degree), Some(1.0));
}

#[test]
fn a_preview_and_a_review_record_nothing() {
    for mode in [LmsMode::Preview, LmsMode::Review] {
        let (page, site): (_, &Site) = (Page::open(), Box::leak(Box::default()));
        let attempt = visit(page, site, mode);
        let state = question(page, attempt.homework, 0);
        page.set("degree", "1");
        wait(1000.0);
        attempt.close();
        assert!(verdict(state) == "right" && site.0.lock().unwrap().is_empty());
    }
}
