//! One exercise under way: what the student has done, and the verdict on it.

use crate::signals::*;
use crate::workbench::{SceneListener, Workbench};
use fitscope_lesson::{ExerciseInstance, LessonResult, Prose, Question, Response, Verdict};
use fitscope_results::{JobRunner, NoAnswer};
use fitscope_scene::Scene;
use fitscope_words::t;
use std::rc::Rc;
use std::time::Duration;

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
    bench: &'static Workbench,
    pub setup: LocalValue<Rc<ExerciseSetup>>,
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
    scene_changes: Turns,
    /// Of an answer that is not a scene.
    answer_changes: Turns,
}

impl ExerciseState {
    /// Shows the exercise as the student left it, and follows the scene from then on.
    pub fn open(bench: &'static Workbench, setup: ExerciseSetup, earlier: EarlierAnswer) -> Self {
        let state = Self {
            bench,
            setup: StoredValue::new_local(Rc::new(setup)),
            texts: RwSignal::default(),
            verdict: RwSignal::default(),
            is_solved: RwSignal::new(earlier.is_solved),
            hints: RwSignal::default(),
            shows_solution: RwSignal::default(),
            unfolded: RwSignal::default(),
            solved_scene: RwSignal::new_local(None),
            is_demonstrating: StoredValue::default(),
            scene_changes: Turns::default(),
            answer_changes: Turns::default(),
        };
        state.reopen(earlier);
        Effect::watch(move || bench.track(), move |(), _, _| state.follow_scene(), true);
        state
    }

    pub fn instance(self) -> Rc<ExerciseInstance> {
        self.setup.get_value().instance.clone()
    }

    pub fn is_homework(self) -> bool {
        matches!(self.setup.get_value().mode, Mode::Homework)
    }

    fn is_on_plot(self) -> bool {
        matches!(self.instance().task(), Some(Question::Do { .. }))
    }

    fn report(self, event: ExerciseEvent) {
        if let Some(setup) = self.setup.try_get_value() {
            (setup.report)(event);
        }
    }

    fn report_answer(self, response: Response) {
        let is_attempted = self.instance().is_attempted(&response);
        self.report(ExerciseEvent::Answered(is_attempted.then_some(response)));
    }

    pub fn show_hint(self) {
        self.hints.update(|count| *count += 1);
        self.report(ExerciseEvent::Hinted(self.hints.get_untracked()));
    }

    /// Records the answer. Any verdict was on the one before it.
    pub fn answer(self, response: Response) {
        self.answer_changes.next();
        put(self.verdict, None);
        self.report_answer(response);
    }

    /// With the numbers of this scene, or else of the author's solution. It is empty while the worker finds them.
    pub fn filled(self, prose: &Prose, scene: Option<&Scene>) -> Signal<String> {
        if prose.slots.is_empty() {
            return prose.html.clone().into();
        }
        let (instance, prose, scene) = (self.instance(), prose.clone(), scene.cloned());
        let html = RwSignal::new(String::new());
        let fill = move |runner: &JobRunner| match &scene {
            Some(scene) => instance.scope(runner, scene).html(&prose),
            None => instance.scope(runner, &instance.solved_scene(runner)?).html(&prose),
        };
        spawn(async move {
            html.try_set(
                self.bench.answer(fill).await.unwrap_or_else(|fault| Prose::plain(&fault.reason().to_string()).html),
            );
        });
        html.into()
    }

    /// Shows the scene, and for a task on the plot records each change to it as the answer.
    fn enter(self, mut scene: Scene) {
        if matches!(self.instance().task(), Some(Question::Predict { is_prediction: true, .. })) {
            scene.view.brief.controls = Some(Vec::new());
            scene.view.restrictions.frozen = true;
        }
        let record = move |old: &Scene, scene: &Scene| {
            // The exercise may be gone from the page by now.
            if !self.setup.is_disposed() && !old.is_same_answer(scene) {
                self.is_demonstrating.set_value(false);
                self.report_answer(Response::Scene(scene.clone().into()));
            }
        };
        self.is_demonstrating.set_value(false);
        self.bench.enter(scene, self.is_on_plot().then(|| Rc::new(record) as SceneListener));
    }

    fn reopen(self, EarlierAnswer { response, is_solved }: EarlierAnswer) {
        let (instance, is_task) = (self.instance(), self.is_on_plot());
        let scene =
            if let Some(Response::Scene(scene)) = &response { Some(instance.start.imposed_on(scene)) } else { None };
        self.enter(scene.clone().unwrap_or_else(|| instance.start.clone()));

        // The explanation of a task speaks of the student's own plot, so it needs that.
        self.unfolded.set(usize::from(is_solved && (scene.is_some() || !is_task)));
        self.solved_scene.set(scene.filter(|_| is_solved));
        match response {
            Some(Response::Scene(_)) => {}
            Some(Response::Text(_) | Response::Order(_)) if !is_solved && !self.is_homework() => {}
            Some(response) => self.recall(response),
            None if is_solved && !is_task && !self.is_homework() => {
                self.shows_solution.set(true);
                self.verdict
                    .set(Some(Verdict { is_right: true, ..Verdict::remark(t!("exercise-you-solved-earlier")) }));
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
        let (instance, turn) = (self.setup.try_get_value()?.instance.clone(), self.answer_changes.current());
        let mut verdict = self.bench.answer(move |runner| instance.judge(runner, &response)).await;
        if let Ok(Verdict { is_right: false, is_unjudged: false, feedback }) = &mut verdict {
            feedback.insert_str(0, &format!("<p><b>✗ {}</b></p>", t!("exercise-not-quite")));
        }
        turn.is_newest().then(|| verdict.unwrap_or_else(|fault| Verdict::remark(&fault.reason().to_string())))
    }

    /// Shows the verdict on an answer from an earlier visit.
    fn recall(self, response: Response) {
        if matches!(response, Response::Choice(_)) {
            self.play_from(f64::NEG_INFINITY);
        }
        spawn(async move {
            if let Some(verdict) = self.judged(response).await {
                self.verdict.set(Some(verdict));
            }
        });
    }

    pub async fn check(self, response: Response) {
        let Some(setup) = self.setup.try_get_value() else { return };
        if !setup.instance.is_attempted(&response) {
            self.verdict.set(Some(Verdict::remark(t!("exercise-type-answer-first"))));
        } else if let Some(verdict) = self.judged(response.clone()).await {
            self.conclude(response, verdict);
        }
    }

    /// Refreshes the live numbers, and judges a task on the plot. Only the newest change is worked on.
    fn follow_scene(self) {
        let turn = self.scene_changes.next();
        self.bench.request(Box::new(move |runner, scene| !turn.is_newest() || self.try_following(runner, scene)));
    }

    /// Returns whether it had all the answers that it needs.
    fn try_following(self, runner: &JobRunner, scene: &Scene) -> bool {
        let instance = self.instance();
        let hints = instance.step.exercise.iter().flat_map(|exercise| &exercise.hints);
        let all = [&instance.step.prose].into_iter().chain(hints);
        let texts: LessonResult<Vec<String>> = all.map(|prose| instance.scope(runner, scene).html(prose)).collect();
        let verdict = self.is_on_plot().then(|| instance.judge(runner, &Response::Scene(scene.clone().into())));
        match (texts, verdict.transpose()) {
            (Err(NoAnswer::Waiting), _) | (_, Err(NoAnswer::Waiting)) => {
                // Praise for the scene before must not stand beside this one.
                let is_praised = self.verdict.read_untracked().as_ref().is_some_and(|verdict| verdict.is_right);
                if is_praised && self.is_on_plot() {
                    put(self.verdict, Some(Verdict::remark(t!("exercise-working-out"))));
                }
                return false;
            }
            (Err(fault), _) | (_, Err(fault)) => put(self.verdict, Some(Verdict::remark(&fault.reason().to_string()))),
            (Ok(texts), Ok(verdict)) => {
                put(self.texts, texts);
                if let Some(verdict) = verdict {
                    self.show_verdict(verdict, scene.clone());
                }
            }
        }
        true
    }

    fn show_verdict(self, verdict: Verdict, scene: Scene) {
        let turn = self.scene_changes.current();
        let is_solved = self.is_solved.get_untracked();
        let shown = match verdict.is_right {
            _ if self.is_demonstrating.get_value() => Verdict::remark(t!("exercise-worked-solution-press")),
            true if !is_solved => Verdict::remark(t!("exercise-hold-there")),
            false if is_solved && self.is_homework() => Verdict::remark(t!("exercise-plot-no-longer")),
            false if is_solved && scene.is_same_answer(&self.instance().start) => {
                Verdict::remark(t!("exercise-you-solved-earlier"))
            }
            false if is_solved => Verdict::remark(t!("exercise-you-solved-plot")),
            true | false => verdict.clone(),
        };
        put(self.verdict, Some(shown));
        if verdict.is_right && !self.is_demonstrating.get_value() {
            let settle = move || {
                if turn.is_newest() {
                    self.solved_scene.set(Some(scene.clone()));
                    self.conclude(Response::Scene(scene.into()), verdict);
                }
            };
            self.bench.platform.clock.after(if is_solved { Duration::ZERO } else { SETTLE }, Box::new(settle));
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
        self.play_from(self.bench.platform.clock.now());
    }

    fn play_from(self, start: f64) {
        self.is_demonstrating.set_value(true);
        let instance = self.instance();
        let Some(Question::Do { solution: actions, .. } | Question::Predict { then: actions, is_prediction: true, .. }) =
            instance.task().filter(|_| !instance.is_sealed()).cloned()
        else {
            return;
        };
        let clock = self.bench.platform.clock;
        let is_calm = clock.prefers_reduced_motion();
        spawn(async move {
            let mut share = 0.0;
            while share < 1.0 {
                share = if is_calm { 1.0 } else { ((clock.now() - start) / PLAY_MS).min(1.0) };
                let (instance, actions) = (instance.clone(), actions.clone());
                let scene = self.bench.answer(move |runner| instance.after(runner, &actions, share)).await;
                if self.is_demonstrating.try_get_value() != Some(true) {
                    return;
                }
                if let Ok(scene) = scene {
                    self.bench.demonstrate(scene);
                }
                self.bench.platform.next_frame().await;
            }
        });
    }
}
