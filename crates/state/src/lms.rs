//! Homework inside a course's site, which names the student and keeps the score and the answers.

use crate::homework::HomeworkState;
use crate::lessons::Lessons;
use crate::signals::*;
use crate::stored::StoredSignal;
use fitscope_choice::choices;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::resume::{self, Resume, SiteRecord};
use fitscope_numeric::digits::{round_to, typable, with_decimal_mark};
use fitscope_store::homework;
use fitscope_words::{sentences, t};
use std::time::Duration;

pub trait CourseSite: Sync {
    /// Returns why the site refused it, if it did.
    fn send(&self, record: &SiteRecord) -> Option<String>;
    /// Makes a place for each question's mark, unless there is one.
    fn reserve_marks(&self, count: usize);
    /// The question that is open.
    fn set_place(&self, question: usize);
}

choices! {
    LmsMode {
        Credit: "credit", t!("lms-credit");
        Preview: "preview", t!("lms-preview");
        Review: "review", t!("lms-review");
        /// The site answers no more calls.
        Closed: "closed", t!("lms-closed");
    }
}

#[derive(Clone)]
pub struct LmsVisit {
    pub mode: LmsMode,
    /// Where the site keeps the package, which tells two courses in one browser apart.
    pub path: String,
    pub name: String,
    pub id: String,
    pub stored: String,
    pub marks: Vec<String>,
    pub score: Option<f64>,
    pub is_complete: bool,
    /// The question that was last open.
    pub place: Option<usize>,
}

/// A drag or a word is sent once.
const PAUSE: Duration = Duration::from_millis(120);

#[derive(Clone, Copy)]
pub struct LmsAttempt {
    site: &'static dyn CourseSite,
    pub homework: HomeworkState,
    /// The student's responses as they were last packed.
    resume: LocalValue<Resume>,
    /// What the site has, as far as this tab knows.
    held: RwSignal<SiteRecord>,
    pub is_recorded: bool,
    /// Whether the answers that the site had are back.
    pub is_ready: RwSignal<bool>,
    pub is_finished: RwSignal<bool>,
    pub announcement: Option<&'static str>,
    /// What the student must know: an answer that does not fit, or a refusal.
    pub warning: RwSignal<String>,
}

impl LmsVisit {
    pub fn student(&self) -> String {
        format!("{:.200}", if self.name.trim().is_empty() { &self.id } else { &self.name })
    }
}

impl LmsAttempt {
    /// Brings back the earlier answers, and from then on sends each change.
    pub fn open(
        lessons: &'static Lessons,
        site: &'static dyn CourseSite,
        visit: &LmsVisit,
        assignment: &Assignment,
    ) -> Self {
        let (platform, is_recorded) = (lessons.bench.platform, visit.mode == LmsMode::Credit);
        let resume = Resume::read(&visit.stored).ok().filter(|_| visit.mode != LmsMode::Preview);
        let earlier = resume.and_then(|resume| Some((resume.work(assignment, &visit.id)?, resume)));
        let announcement = announcement(visit, earlier.is_none() && !visit.stored.is_empty());
        let name = if is_recorded { visit.student() } else { "A preview".into() };
        let (mut work, resume) =
            earlier.unwrap_or_else(|| (HandIn::new(assignment, &name, &visit.id), Resume::default()));
        if visit.mode != LmsMode::Preview {
            resume::restore_marks(&mut work, &visit.marks);
        }
        let blank = HandIn::new(&work.assignment, &work.student, &work.id);
        let own = if is_recorded {
            let consequence = t!("lms-answers-you-give");
            StoredSignal::new(platform, homework::open_in_course(&visit.path, blank), consequence)
        } else {
            StoredSignal::unstored(platform, blank)
        };
        let held = SiteRecord {
            score: visit.score.filter(|_| is_recorded),
            is_complete: visit.is_complete,
            ..Default::default()
        };
        let attempt = Self {
            site,
            homework: HomeworkState::new(lessons, own, !is_recorded),
            resume: StoredValue::new_local(resume.clone()),
            held: RwSignal::new(held),
            is_recorded,
            is_ready: RwSignal::new(false),
            is_finished: RwSignal::new(visit.is_complete),
            announcement,
            warning: RwSignal::default(),
        };
        let place = visit.place.or(resume.question).filter(|&place| place < assignment.items.len());
        attempt.homework.index.set(place.unwrap_or(0));
        if visit.mode != LmsMode::Closed {
            spawn(attempt.restore(work, resume));
        }
        if is_recorded {
            site.reserve_marks(assignment.items.len());
            attempt.send_each_change();
        }
        attempt
    }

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
            let SiteRecord { stored, marks, .. } = self.record(&work);
            self.held.update(|held| (held.stored, held.marks) = (stored, marks));
            self.homework.work.update_quietly(&|own| own.merge(&work));
            self.is_ready.set(true);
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
        let too_large = too_large.map(|(_, number)| t!("lms-your-answer-question", number));
        match self.site.send(&record) {
            Some(reason) => self.warning.set(t!("lms-courses-site-did", reason)),
            None => {
                self.warning.set(sentences(too_large));
                self.held.set(record);
            }
        }
    }

    async fn send_when_dealt(self) {
        if !self.homework.is_open() {
            return;
        }
        let work = self.homework.work.latest();
        for index in (0..work.answers.len()).filter(|&index| work.answers[index].has_scene()) {
            // Without it, the mark is still sent.
            let _ = self.homework.instance(&work, index).await;
        }
        if self.homework.is_open() {
            self.send();
        }
    }

    fn send_each_change(self) {
        let (homework, changes) = (self.homework, Turns::default());
        effect(move || {
            if !self.is_ready.get() {
                return;
            }
            homework.work.with(|_| self.is_finished.track());
            let turn = changes.next();
            let send = move || {
                if turn.is_newest() {
                    spawn(self.send_when_dealt());
                }
            };
            homework.lessons.bench.platform.clock.after(PAUSE, Box::new(send));
        });
        Effect::watch(move || homework.index.get(), move |&index, _, _| self.site.set_place(index), false);
    }

    /// For the last moment at which the site takes anything.
    pub fn close(self) {
        if self.is_recorded && self.is_ready.get_untracked() {
            self.homework.judge_dealt();
            self.send();
        }
    }

    pub fn toggle_finished(self) {
        self.is_finished.update(|is_finished| *is_finished = !*is_finished);
        spawn(self.homework.judge_all());
    }

    pub fn score_in_words(self) -> String {
        let [earned, most] = self.homework.work.with(HandIn::points);
        let higher = self.held.read().score.filter(|&held| (held - 0.01) * most > 100.0 * earned);
        let kept = higher.map(|held| t!("lms-site-keeps-your", held = with_decimal_mark(&typable(round_to(held, 4)))));
        let [earned, most] = [earned, most].map(|points| with_decimal_mark(&typable(points)));
        sentences([t!("lms-score", earned, most)].into_iter().chain(kept))
    }
}

fn announcement(visit: &LmsVisit, starts_again: bool) -> Option<&'static str> {
    match visit.mode {
        LmsMode::Preview => Some(t!("lms-preview-other-numbers")),
        LmsMode::Review => Some(t!("lms-courses-site-opened")),
        LmsMode::Closed => Some(t!("lms-courses-site-closed")),
        LmsMode::Credit => starts_again.then_some(t!("lms-your-earlier-answers")),
    }
}
