//! Homework inside a course's site, which names the student and keeps the score and the answers.

use super::homework_state::HomeworkState;
use super::questions::Questions;
use super::state::show_backdrop;
use crate::browser::lms::{self, LmsMode, LmsVisit};

use crate::lesson::Course;
use crate::lesson::assignment::Assignment;
use crate::lesson::hand_in::HandIn;
use crate::lesson::resume::{Resume, SiteRecord};
use crate::numeric::digits::{round_to, typable};
use crate::store::homework;
use crate::ui::common::signals::{effect, put};
use crate::ui::common::stored::StoredSignal;
use crate::ui::common::widgets::*;
use leptos::prelude::*;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen_futures::spawn_local;

/// A drag or a word is sent once.
const PAUSE: Duration = Duration::from_millis(120);

#[derive(Clone, Copy)]
struct LmsAttempt {
    homework: HomeworkState,
    /// The student's responses as they were last packed.
    resume: StoredValue<Resume, LocalStorage>,
    /// What the site has, as far as this tab knows.
    held: RwSignal<SiteRecord>,
    is_finished: RwSignal<bool>,
    /// What the student must know: an answer that does not fit, or a refusal.
    warning: RwSignal<String>,
}

impl LmsAttempt {
    /// Only a question that has been dealt can have its scene packed.
    fn record(self, work: &HandIn) -> SiteRecord {
        let dealt: Vec<_> = work.answers.iter().map(|answer| self.homework.dealt(&answer.key)).collect();
        let starts: Vec<_> = dealt.iter().map(|instance| instance.as_ref().map(|instance| &instance.start)).collect();
        self.resume.update_value(|resume| *resume = resume.updated(work, &starts));
        self.resume.read_value().record(work, self.held.read_untracked().score, self.is_finished.get_untracked())
    }

    /// Brings back the scenes of the site's copy of the work, and merges it with this browser's.
    async fn restore(self, mut work: HandIn, resume: Resume) {
        for index in 0..work.answers.len() {
            if resume.has_scene(&work.answers[index].key)
                && let Ok(instance) = self.homework.instance(&work, index).await
            {
                resume.restore_scene(&mut work.answers[index], &instance.start);
            }
        }
        if self.homework.is_open() {
            let stored = self.record(&work).stored;
            self.held.update(|held| held.stored = stored);
            self.homework.work.update_quietly(&|own| own.merge(&work));
        }
    }

    /// A tab in which nothing has changed sends nothing, since another may have sent more since it was opened.
    fn send(self) {
        let work = self.homework.work.latest();
        let record = self.record(&work);
        if record == self.held.get_untracked() {
            return;
        }
        let too_large = work.answers.iter().zip(1..).filter(|(answer, _)| record.left_out.contains(&answer.key));
        let too_large = too_large.map(|(_, number)| {
            format!("Your answer to question {number} is too large for the course’s site, which keeps 4,096 characters. Its mark counts, but the answer is kept only in this browser. ")
        });
        match lms::send(record.score, record.is_complete, &record.stored) {
            Some(reason) => self.warning.set(format!(
                "The course’s site did not take your score: {reason}. Your answers are kept in this browser, and are sent when you next open this homework from your course."
            )),
            None => {
                self.warning.set(too_large.collect());
                self.held.set(record);
            }
        }
    }

    async fn send_when_dealt(self) {
        let Some(work) = self.homework.is_open().then(|| self.homework.work.latest()) else { return };
        for index in (0..work.answers.len()).filter(|&index| work.answers[index].has_scene()) {
            // Without it, the mark is still sent.
            drop(self.homework.instance(&work, index).await);
        }
        if self.homework.is_open() {
            self.send();
        }
    }

    fn send_each_change(self) {
        let (homework, changes) = (self.homework, StoredValue::new(0));
        effect(move || {
            homework.work.with(|_| self.is_finished.track());
            changes.update_value(|count| *count += 1);
            let change = changes.get_value();
            let send = move || (changes.try_get_value() == Some(change)).then(|| spawn_local(self.send_when_dealt()));
            set_timeout(move || send().unwrap_or(()), PAUSE);
        });
        Effect::watch(move || homework.index.get(), |&index, _, _| lms::set_place(index), false);
        let closing = window_event_listener_untyped(lms::CLOSING, move |_| {
            homework.judge_dealt();
            homework.work.sync();
            self.send();
        });
        on_cleanup(move || closing.remove());
    }

    fn score_in_words(self) -> String {
        let [earned, most] = self.homework.work.with(HandIn::points);
        let higher = self.held.read().score.filter(|&held| (held - 0.01) * most > 100.0 * earned);
        let kept = higher.map(|held| format!(" The site keeps your earlier score of {}%.", typable(round_to(held, 4))));
        format!("Score: {} of {}.{}", typable(earned), typable(most), kept.unwrap_or_default())
    }

    fn finishing(self) -> AnyView {
        let is_full = Memo::new(move |_| self.homework.work.with(HandIn::has_full_marks));
        let toggle = move || {
            self.is_finished.update(|is_finished| *is_finished = !*is_finished);
            spawn_local(self.homework.judge_all());
        };
        let label =
            Signal::derive(move || if self.is_finished.get() { "Not finished yet" } else { "Finish" }.to_owned());
        let note = move || match (is_full.get(), self.is_finished.get()) {
            (true, _) => "You have full marks, so this homework is complete.",
            (false, true) => "You have finished. Once you leave, the site may take no more answers.",
            (false, false) => {
                "Press Finish when you are done. Some sites show a grade only then, and some take no more answers."
            }
        };
        view! {
            <div class="row">
                {move || (!is_full.get()).then(|| live_button("", label, true, Box::new(toggle)))}
                <p class="note">{note}</p>
            </div>
        }
        .into_any()
    }

    fn view(self, is_recorded: bool) -> AnyView {
        let (homework, is_waiting) = (self.homework, RwSignal::new(lms::is_waiting()));
        let (index, count) = (homework.index, homework.work.latest().answers.len());
        if is_recorded {
            self.send_each_change();
        }
        let delivery = window_event_listener_untyped(lms::DELIVERY, move |_| put(is_waiting, lms::is_waiting()));
        on_cleanup(move || delivery.remove());
        let is_lost = move || {
            homework
                .work
                .with(|work| work.answers[index.get()].is_right && work.answers[index.get()].response.is_none())
        };
        let warning = move || {
            match is_waiting.get() {
            true => "There is no connection, so your latest answers have not reached the course’s site. They are kept in this browser, and are sent when it returns.".into(),
            false => self.warning.get(),
        }
        };
        view! {
            <Questions homework asks_why=false />
            {move || is_lost().then(|| paragraph("note", "Your earlier answer to this question is not here. Its mark stands."))}
            <p class="refusal" role="alert">{warning}</p>
            <div class="row ways">
                <p class="note" role="status">{move || self.score_in_words()}</p>
                {move || (index.get() + 1 < count).then(|| button("", "Next question", move || index.update(|index| *index += 1)))}
            </div>
            {is_recorded.then(|| self.finishing())}
        }
        .into_any()
    }
}

fn announcement(visit: &LmsVisit, starts_again: bool) -> Option<&'static str> {
    match visit.mode {
        LmsMode::Preview => {
            Some("This is a preview, with other numbers than yours. Nothing that you do here is recorded.")
        }
        LmsMode::Review => {
            Some("The course’s site has opened this homework for review. Nothing that you do here is recorded.")
        }
        LmsMode::Closed => Some("The course’s site has closed this visit. Open the homework again from your course."),
        LmsMode::Credit => {
            starts_again.then_some("Your earlier answers are for another homework, so this one starts afresh.")
        }
    }
}

#[component]
pub fn LmsHomework(course: Rc<Course>, assignment: Assignment, visit: LmsVisit) -> AnyView {
    let is_recorded = visit.mode == LmsMode::Credit;
    let resume = Resume::read(&visit.stored).ok().filter(|_| visit.mode != LmsMode::Preview);
    let earlier = resume.and_then(|resume| Some((resume.work(&assignment, &visit.id)?, resume)));
    let notice = announcement(&visit, earlier.is_none() && !visit.stored.is_empty());
    let student = format!("{:.200}", if visit.name.trim().is_empty() { &visit.id } else { &visit.name });
    let name = if is_recorded { &student } else { "A preview" };
    let (work, resume) = earlier.unwrap_or_else(|| (HandIn::new(&assignment, name, &visit.id), Resume::default()));
    let blank = HandIn::new(&work.assignment, &work.student, &work.id);
    let own = match is_recorded {
        true => StoredSignal::new(
            homework::open_in_course(&window().location().pathname().unwrap_or_default(), blank),
            "answers that you give with no connection last only while this page is open.",
        ),
        false => StoredSignal::unstored(blank),
    };
    let attempt = LmsAttempt {
        homework: HomeworkState::new(course, own, !is_recorded),
        resume: StoredValue::new_local(resume.clone()),
        held: RwSignal::new(SiteRecord {
            score: visit.score.filter(|_| is_recorded),
            is_complete: visit.is_complete,
            ..Default::default()
        }),
        is_finished: RwSignal::new(visit.is_complete),
        warning: RwSignal::default(),
    };
    let place = visit.place.or(resume.question).filter(|&place| place < assignment.items.len());
    attempt.homework.index.set(place.unwrap_or(0));
    let is_ready = RwSignal::new(false);
    show_backdrop();
    if visit.mode != LmsMode::Closed {
        spawn_local(async move {
            attempt.restore(work, resume).await;
            is_ready.try_set(true);
        });
    }
    let content = move |is_ready: bool| match is_ready {
        true => attempt.view(is_recorded),
        false => (visit.mode != LmsMode::Closed).then(|| paragraph("note", "Bringing back your answers…")).into_any(),
    };
    view! {
        <div class="row homework-title"><h2>{assignment.title}</h2>{(!student.is_empty()).then(|| paragraph("note", &format!("For {student}")))}</div>
        {notice.map(|text| paragraph("announcement", text))}
        <For each=move || [is_ready.get()] key=|is_ready| *is_ready children=content />
    }
    .into_any()
}
