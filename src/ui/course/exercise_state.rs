//! One exercise under way: what the student has done, and the verdict on it.

use crate::browser::{now, workbench};
use crate::lesson::{ExerciseInstance, LessonResult, Prose, Question, Response, Verdict};
use crate::results::{JobRunner, NoAnswer};
use crate::scene::Scene;
use crate::ui::common::signals::{LocalSignal, put};
use crate::ui::common::widgets::{matches_media, scroll_into_view};
use leptos::prelude::*;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen_futures::spawn_local;

/// A goal counts once it has held this long, so that sweeping through it does not.
const SETTLE: Duration = Duration::from_millis(600);
const PLAY_MS: f64 = 1800.0;

pub enum ExerciseEvent {
    /// Sent as soon as the answer changes, before it is judged. `None` if it has been taken back.
    Answered(Option<Response>),
    /// With whether it was right.
    Judged(Response, bool),
    Hinted(usize),
    SawSolution,
}

#[derive(Clone)]
pub enum Mode {
    Lesson {
        /// Goes to another seed.
        again: Rc<dyn Fn()>,
    },
    /// There is no solution to see, and a prediction is made once.
    Homework,
}

/// From an earlier visit. An exercise may have been solved with an answer that was not kept.
#[derive(Clone, Default)]
pub struct EarlierAnswer {
    pub response: Option<Response>,
    pub is_solved: bool,
}

pub struct ExerciseSetup {
    pub instance: Rc<ExerciseInstance>,
    pub mode: Mode,
    pub report: Rc<dyn Fn(ExerciseEvent)>,
}

#[derive(Clone, Copy)]
pub struct ExerciseState {
    pub setup: StoredValue<Rc<ExerciseSetup>, LocalStorage>,
    /// The prose and then the hints, with the numbers of the current scene.
    pub texts: RwSignal<Vec<String>>,
    /// On the answer as it stands now.
    pub verdict: RwSignal<Option<Verdict>>,
    pub is_solved: RwSignal<bool>,
    pub hints: RwSignal<usize>,
    pub shows_solution: RwSignal<bool>,
    /// How much of the explanation shows: `why`, and then lines of the derivation.
    pub unfolded: RwSignal<usize>,
    /// The student's latest scene that met the goal, which the explanation speaks of.
    pub solved_scene: LocalSignal<Option<Scene>>,
    /// Whether the scene is the worked solution's doing.
    is_demonstrating: StoredValue<bool>,
    /// Counts changes of the scene.
    changes: StoredValue<u32>,
    /// Counts changes of any other answer.
    answers: StoredValue<u32>,
}

impl ExerciseState {
    pub fn new(setup: ExerciseSetup) -> Self {
        let (texts, verdict, is_solved, hints, shows_solution, unfolded, is_demonstrating, changes, answers) =
            Default::default();
        let (setup, solved_scene) = (StoredValue::new_local(Rc::new(setup)), RwSignal::new_local(None));
        Self {
            setup,
            texts,
            verdict,
            is_solved,
            hints,
            shows_solution,
            unfolded,
            solved_scene,
            is_demonstrating,
            changes,
            answers,
        }
    }

    pub fn instance(self) -> Rc<ExerciseInstance> {
        self.setup.get_value().instance.clone()
    }

    pub fn is_homework(self) -> bool {
        matches!(self.setup.get_value().mode, Mode::Homework)
    }

    pub fn report(self, event: ExerciseEvent) {
        self.setup.try_get_value().into_iter().zip([event]).for_each(|(setup, event)| (setup.report)(event));
    }

    /// Records the answer. Any verdict was on the one before it.
    pub fn answer(self, response: Response) {
        self.answers.update_value(|count| *count += 1);
        put(self.verdict, None);
        self.report(ExerciseEvent::Answered(Some(response).filter(|response| self.instance().is_attempted(response))));
    }

    /// With the numbers of this scene, or else of the author's solution. It is empty while the worker finds them.
    pub fn filled(self, prose: &Prose, scene: Option<&Scene>) -> Signal<String> {
        if prose.slots.is_empty() {
            return prose.html.clone().into();
        }
        let (instance, prose, scene, html) =
            (self.instance(), prose.clone(), scene.cloned(), RwSignal::new(String::new()));
        let fill = move |runner: &JobRunner| match &scene {
            Some(scene) => instance.scope(runner, scene).html(&prose),
            None => instance.scope(runner, &instance.solved_scene(runner)?).html(&prose),
        };
        spawn_local(async move {
            html.try_set(workbench::answer(fill).await.unwrap_or_else(|fault| Prose::plain(&fault.reason()).html));
        });
        html.into()
    }

    /// Shows the scene, and for a task on the plot records each change to it as the answer.
    pub fn enter(self, mut scene: Scene) {
        let instance = self.instance();
        if matches!(instance.task(), Some(Question::Predict { .. })) {
            (scene.view.brief.controls, scene.view.restrictions.frozen) = (Some(Vec::new()), true);
        }
        let is_task = matches!(instance.task(), Some(Question::Do { .. }));
        let record = move |old: &Scene, scene: &Scene| {
            // The exercise may be gone from the page by now.
            if !old.is_same_answer(scene) && self.is_demonstrating.try_set_value(false).is_none() {
                let response = Response::Scene(scene.clone().into());
                self.report(ExerciseEvent::Answered(Some(response).filter(|response| instance.is_attempted(response))));
            }
        };
        self.is_demonstrating.set_value(false);
        workbench::enter(scene, is_task.then(|| Rc::new(record) as workbench::SceneListener));
    }

    /// Shows the exercise as the student left it.
    pub fn reopen(self, EarlierAnswer { response, is_solved }: EarlierAnswer) {
        let instance = self.instance();
        let is_task = matches!(instance.task(), Some(Question::Do { .. }));
        let scene =
            if let Some(Response::Scene(scene)) = &response { Some(instance.start.imposed_on(scene)) } else { None };
        self.enter(scene.clone().unwrap_or_else(|| instance.start.clone()));
        self.is_solved.set(is_solved);
        // The explanation of a task speaks of the student's own plot, so it needs that.
        self.unfolded.set(usize::from(is_solved && (scene.is_some() || !is_task)));
        self.solved_scene.set(scene.filter(|_| is_solved));
        match response {
            Some(Response::Scene(_)) => {}
            Some(Response::Text(_) | Response::Order(_)) if !is_solved && !self.is_homework() => {}
            Some(response) => self.recall(response),
            None if is_solved && !is_task && !self.is_homework() => {
                self.shows_solution.set(true);
                self.verdict.set(Some(Verdict { is_right: true, ..Verdict::remark("You solved this earlier.") }));
                self.is_demonstrating.set_value(true);
                self.play_from(f64::NEG_INFINITY);
            }
            None => {}
        }
    }

    pub fn start_again(self) {
        self.report(ExerciseEvent::Answered(None));
        self.is_solved.set(false);
        self.enter(self.instance().start.clone());
    }

    fn conclude(self, response: Response, verdict: Verdict) {
        if !verdict.is_unjudged {
            self.report(ExerciseEvent::Judged(response, verdict.is_right));
        }
        if verdict.is_right {
            put(self.is_solved, true);
            put(self.unfolded, self.unfolded.get_untracked().max(1));
        }
        self.verdict.set(Some(verdict));
    }

    /// For an answer that is not a scene. `None` if it has been changed, or the exercise closed, in the meantime.
    async fn judged(self, response: Response) -> Option<Verdict> {
        let (instance, turn) = (self.setup.try_get_value()?.instance.clone(), self.answers.get_value());
        let mut verdict = workbench::answer(move |runner| instance.judge(runner, &response)).await;
        if let Ok(Verdict { is_right: false, is_unjudged: false, feedback }) = &mut verdict {
            feedback.insert_str(0, "<p><b>✗ Not quite.</b></p>");
        }
        (self.answers.try_get_value()? == turn)
            .then(|| verdict.unwrap_or_else(|fault| Verdict::remark(&fault.reason())))
    }

    /// Shows the verdict on an answer from an earlier visit.
    fn recall(self, response: Response) {
        if matches!(response, Response::Choice(_)) {
            self.is_demonstrating.set_value(true);
            self.play_from(f64::NEG_INFINITY);
        }
        spawn_local(async move {
            if let Some(verdict) = self.judged(response).await {
                self.verdict.set(Some(verdict));
            }
        });
    }

    pub fn check(self, response: &Response) {
        let (response, is_attempted) = (response.clone(), self.instance().is_attempted(response));
        spawn_local(async move {
            if !is_attempted {
                self.verdict.try_set(Some(Verdict::remark("Type an answer first.")));
            } else if let Some(verdict) = self.judged(response.clone()).await {
                self.conclude(response, verdict);
            }
            request_animation_frame(|| {
                document().query_selector(".verdict").ok().flatten().iter().for_each(scroll_into_view)
            });
        });
    }

    /// Refreshes the live numbers, and judges a task on the plot. Only the newest change is worked on.
    pub fn follow_scene(self) {
        let change = self.changes.get_value() + 1;
        self.changes.set_value(change);
        let (instance, is_newest) = (self.instance(), move || self.changes.try_get_value() == Some(change));
        workbench::request(Box::new(move |runner, scene| {
            if !is_newest() {
                return true;
            }
            let hints = instance.step.exercise.iter().flat_map(|exercise| &exercise.hints);
            let all = [&instance.step.prose].into_iter().chain(hints);
            let texts: LessonResult<Vec<String>> = all.map(|prose| instance.scope(runner, scene).html(prose)).collect();
            let is_task = matches!(instance.task(), Some(Question::Do { .. }));
            let verdict = is_task.then(|| instance.judge(runner, &Response::Scene(scene.clone().into()))).transpose();
            match (texts, verdict) {
                (Err(NoAnswer::Waiting), _) | (_, Err(NoAnswer::Waiting)) => {
                    // Praise for the scene before must not stand beside this one.
                    if is_task
                        && self
                            .verdict
                            .with_untracked(|verdict| verdict.as_ref().is_some_and(|verdict| verdict.is_right))
                    {
                        put(self.verdict, Some(Verdict::remark("Working it out…")));
                    }
                    return false;
                }
                (Err(fault), _) | (_, Err(fault)) => put(self.verdict, Some(Verdict::remark(&fault.reason()))),
                (Ok(texts), Ok(verdict)) => {
                    put(self.texts, texts);
                    verdict
                        .into_iter()
                        .for_each(|verdict| self.show_verdict(verdict, scene.clone(), Box::new(is_newest)));
                }
            }
            true
        }));
    }

    fn show_verdict(self, verdict: Verdict, scene: Scene, is_newest: Box<dyn Fn() -> bool>) {
        let is_solved = self.is_solved.get_untracked();
        let shown = match verdict.is_right {
            _ if self.is_demonstrating.get_value() => {
                Verdict::remark("This is the worked solution. Press Start again to do it yourself.")
            }
            true if !is_solved => Verdict::remark("Hold it there…"),
            false if is_solved && self.is_homework() => {
                Verdict::remark("The plot no longer meets the goal. You keep your mark.")
            }
            false if is_solved && scene.is_same_answer(&self.instance().start) => {
                Verdict::remark("You solved this earlier.")
            }
            false if is_solved => Verdict::remark("You have solved this. The plot no longer meets the goal."),
            true | false => verdict.clone(),
        };
        put(self.verdict, Some(shown));
        if verdict.is_right && !self.is_demonstrating.get_value() {
            let settle = move || {
                if is_newest() {
                    self.solved_scene.set(Some(scene.clone()));
                    self.conclude(Response::Scene(scene.into()), verdict);
                }
            };
            set_timeout(settle, if is_solved { Duration::ZERO } else { SETTLE });
        }
    }

    pub fn show_solution(self) {
        self.report(ExerciseEvent::SawSolution);
        self.shows_solution.set(true);
        self.solved_scene.set(None);
        put(self.unfolded, self.unfolded.get_untracked().max(1));
        self.play();
    }

    /// Plays the actions that solve the step, or that follow a prediction.
    pub fn play(self) {
        self.is_demonstrating.set_value(true);
        self.play_from(now());
    }

    fn play_from(self, start: f64) {
        let instance = self.instance();
        let Some(Question::Do { solution: actions, .. } | Question::Predict { then: actions, .. }) =
            instance.task().filter(|_| !instance.is_sealed()).cloned()
        else {
            return;
        };
        let is_calm = matches_media("(prefers-reduced-motion: reduce)");
        spawn_local(async move {
            let mut share = 0.0;
            while share < 1.0 {
                share = if is_calm { 1.0 } else { ((now() - start) / PLAY_MS).min(1.0) };
                let (instance, actions) = (instance.clone(), actions.clone());
                let scene = workbench::answer(move |runner| instance.after(runner, &actions, share)).await;
                if self.is_demonstrating.try_get_value() != Some(true) {
                    return;
                }
                scene.into_iter().for_each(workbench::demonstrate);
                workbench::next_frame().await;
            }
        });
    }
}
