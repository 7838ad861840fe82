//! A step with its scene set for one seed.

use crate::actions::{perform, set_in_panels};
use crate::{LessonResult, Line, Question, Response, Scope, Step, error_at, own};
use fitscope_choice::Choice;
use fitscope_model::Parameter;
use fitscope_numeric::digits::round_to;
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::stats::position_of_min;
use fitscope_results::{JobRunner, NoAnswer};
use fitscope_scene::control::{Input, Widget};
use fitscope_scene::controls::all_controls;
use fitscope_scene::session::Session;
use fitscope_scene::{Brief, ControlId, InactiveSettings, Scene, format, link, starters};
use fitscope_words::{Fault, fault};

/// An exercise must suit at least a quarter of all seeds, so this many fail together only by a fault.
const MAX_TRIES: u32 = 80;
const MAX_REPEATS: usize = 12;

#[derive(Clone)]
pub struct ExerciseInstance {
    pub step: Step,
    pub seed: u32,
    pub start: Scene,
    /// From `let`.
    pub values: Vec<(String, f64)>,
}

/// An instance without its step, as the worker sends it.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Dealt {
    pub seed: u32,
    pub start: String,
    pub values: Vec<(String, f64)>,
}

struct Builder<'a> {
    runner: &'a JobRunner<'a>,
    scene: Scene,
    values: Vec<(String, f64)>,
    brief: Brief,
    /// From `controls:` and `fixed:`.
    free: Vec<ControlId>,
    fixed: Vec<ControlId>,
    fixes_panels: bool,
    /// `None` once a statement has chosen a seed of its own.
    seed: Option<u32>,
    random: Random,
}

fn names(text: &str) -> Vec<String> {
    text.split(',').map(str::trim).filter(|name| !name.is_empty()).map(Into::into).collect()
}

fn control_ids(line: &Line, names: &[String]) -> LessonResult<Vec<ControlId>> {
    let id =
        |name: &String| ControlId::from_key(name).ok_or_else(|| line.fault(fault!("instance-there-no-control", name)));
    names.iter().map(id).collect()
}

impl Builder<'_> {
    fn scope<'a>(&'a self, now: &'a Scene) -> Scope<'a> {
        Scope { runner: self.runner, start: &self.scene, now, values: &self.values }
    }

    fn after(&self, actions: &Line) -> LessonResult<Scene> {
        perform(&self.scene, &self.scope(&self.scene).substituted(actions)?, 1.0)
            .map_err(|reason| actions.fault(reason))
    }

    /// A newly chosen generator comes with a seed of its own, which gives way to the instance's.
    fn reseed(&mut self) -> Result<(), Fault> {
        match (&mut self.scene.generator, self.seed) {
            (Some(generator), Some(seed)) if generator.seed != seed => generator.seed = seed,
            _ => return Ok(()),
        }
        self.scene.regenerate()
    }

    fn value(&mut self, line: &Line) -> LessonResult<f64> {
        let words: Vec<&str> = line.text.split_whitespace().collect();
        let (expression, actions) = line.text.split_once(" with ").unwrap_or((&line.text, ""));
        let scene = self.after(&line.part(actions))?;
        match (&words[..], expression.split_once(' ').zip(expression.rsplit_once(" over "))) {
            (["random", low, high], _) => match (low.parse::<i32>(), high.parse::<i32>()) {
                (Ok(low), Ok(high)) if low <= high => {
                    Ok(f64::from(low) + self.random.below(low.abs_diff(high) as usize + 1) as f64)
                }
                _ => Err(line.fault(fault!("instance-random-takes-two"))),
            },
            (_, Some(((verb @ ("min" | "argmin"), _), (before, name)))) => {
                let parameter =
                    Parameter::from_key(name.trim()).filter(|&parameter| scene.model.get(parameter).is_some());
                let parameter = parameter.ok_or_else(|| line.fault(fault!("instance-model-no-parameter", name)))?;
                let tried: Vec<f64> =
                    scene.sweep(parameter, 53).values.into_iter().map(|value| round_to(value, 2)).collect();
                let score = |&value: &f64| {
                    self.scope(&Scene { model: scene.model.with(parameter, value), ..scene.clone() })
                        .evaluate(&line.part(&before[verb.len()..]))
                };
                let scores = tried.iter().map(score).collect::<Result<Vec<_>, _>>()?;
                Ok(position_of_min(&scores)
                    .map_or(f64::NAN, |best| if verb == "min" { scores[best] } else { tried[best] }))
            }
            _ => self.scope(&scene).evaluate(&line.part(expression)),
        }
    }

    /// Returns whether the seed still suits.
    fn run(&mut self, line: &Line) -> LessonResult<bool> {
        if let Some((name, definition)) = line.text.strip_prefix("let ").and_then(|rest| rest.split_once('=')) {
            let value = self.value(&line.part(definition))?;
            self.values.push((name.trim().into(), value));
            return Ok(true);
        }
        let (keyword, rest) = line.text.split_once(':').unwrap_or((&line.text, ""));
        let rest = line.part(rest);
        match keyword {
            "workspace" => {
                self.scene = match rest.text.as_str() {
                    "regression" => starters::regression(),
                    "classification" => starters::classification(),
                    "many-inputs" => starters::room(),
                    _ => return Err(line.fault(fault!("instance-workspace-regression-classification"))),
                };
                self.reseed().map_err(|reason| line.fault(reason))?;
            }
            "scene" => {
                self.scene = link::unpack(&rest.text)
                    .and_then(|json| format::read(&json))
                    .map_err(|reason| line.fault(fault!("instance-scene-could-not", reason)))?;
                self.scene.leave_task();
                self.seed = None;
            }
            "dataset" => self.scene = crate::datasets::scene(&rest.text).map_err(|reason| line.fault(reason))?,
            "set" => {
                for action in crate::actions::split(&rest.text).map_err(|reason| line.fault(reason))? {
                    let changed = self.after(&line.part(action))?;
                    self.scene = crate::actions::with_plain_split(action, &self.scene, changed);
                    // A kernel or a family that a lesson chooses has its usual settings, whatever came before.
                    self.scene.inactive =
                        InactiveSettings { models: self.scene.inactive.models.clone(), ..Default::default() };
                    self.seed = self.seed.filter(|_| !action.trim().starts_with("seed"));
                    self.reseed().map_err(|reason| line.fault(reason))?;
                }
            }
            "panels" => {
                let panels = names(&rest.text);
                if let Some(name) = panels.iter().find(|name| fitscope_panel::find(name).is_none()) {
                    return Err(line.fault(fault!("instance-there-no-panel", name)));
                }
                self.brief.panels = Some(panels);
            }
            "enlarge" => {
                self.scene.view.enlarged = Some(
                    fitscope_panel::find(&rest.text)
                        .ok_or_else(|| line.fault(fault!("instance-there-no-such")))?
                        .name
                        .into(),
                )
            }
            "controls" => self.free = control_ids(&rest, &names(&rest.text))?,
            "fixed" => {
                let (all, some): (Vec<String>, _) = names(&rest.text).into_iter().partition(|name| name == "panels");
                self.fixed = control_ids(&rest, &some)?;
                self.fixes_panels = !all.is_empty();
            }
            "fit" if rest.text == "hidden" => self.brief.hides_fit = true,
            "rows" => {
                let count = rest.text.parse().ok().filter(|&count| count > 0);
                let count = count.ok_or_else(|| line.fault(fault!("instance-rows-takes-whole")))?;
                self.scene.draw_rows(count, self.random.below(1 << 30) as u32);
            }
            "require" => return self.scope(&self.scene).holds(&rest),
            "claim" if self.scope(&self.scene).holds(&rest)? => {}
            "claim" => return Err(line.fault(fault!("instance-claim-false"))),
            _ => {
                return Err(line.fault(fault!("instance-statement-starts-workspace")));
            }
        }
        Ok(true)
    }
}

impl ExerciseInstance {
    /// `None` if the seed does not meet the step's requirements.
    pub fn new(step: &Step, seed: u32, runner: &JobRunner) -> LessonResult<Option<Self>> {
        let whole = Line { number: step.line, text: String::new() };
        let scene = match &step.base {
            Some(json) => format::read_text(json).map_err(|reason| whole.fault(reason))?,
            None => Session::default().scene().clone(),
        };
        let brief = if step.base.is_some() {
            scene.view.brief.clone()
        } else {
            Brief { panels: Some(Vec::new()), controls: Some(Vec::new()), ..Brief::default() }
        };
        // A teacher's own changes to generated points must not be generated away.
        let is_generated = scene.generated().as_ref() == Some(&scene.data);
        let own_seed = (is_generated || step.base.is_none()).then_some(seed);
        let mut builder = Builder {
            runner,
            scene,
            values: Vec::new(),
            brief,
            free: Vec::new(),
            fixed: Vec::new(),
            fixes_panels: false,
            seed: own_seed,
            random: Random::new(seed, Purpose::Lesson),
        };
        builder.reseed().map_err(|reason| whole.fault(reason))?;
        for line in &step.setup {
            if !builder.run(line)? {
                return Ok(None);
            }
            if step.is_own() && builder.scene.data.whole_len() > own::MAX_ROWS {
                return Err(line.fault(own::TOO_MANY_ROWS.into()));
            }
        }
        let Builder { mut scene, values, mut brief, free, fixed, fixes_panels, .. } = builder;
        if step.base.is_none() {
            let in_panels = ControlId::all_with(ControlId::is_in_panel).filter(|id| fixes_panels && !free.contains(id));
            brief.locked = fixed.iter().copied().chain(in_panels).collect();
            brief.controls = Some([free, fixed].concat());
            scene.view.panels = brief.panels.clone().unwrap_or_default();
        } else {
            // Otherwise a student could take a classmate's sample.
            [ControlId::Seed, ControlId::Reseed].into_iter().for_each(|id| brief.lock(id));
        }
        if let Some(Question::Do { solution, also, wrong, .. }) = step.exercise.as_ref().map(|exercise| &exercise.task)
        {
            scene.view.restrictions.no_shortcuts = true;
            let used = [solution].into_iter().chain(also).chain(wrong).flat_map(|actions| set_in_panels(&actions.text));
            if let Some(listed) = &mut brief.controls {
                listed.extend(used);
            }
            // A prepared scene lists what is locked. No goal is meant to be met by scoring the fit in another way.
            let listed = brief.controls.clone().filter(|_| step.base.is_none());
            let is_free = |id: &ControlId| listed.as_ref().map_or(!id.sets_scoring(), |listed| listed.contains(id));
            ControlId::all_with(ControlId::is_in_panel).filter(|id| !is_free(id)).for_each(|id| brief.lock(id));
        }
        scene.view.brief = brief;
        Ok(Some(Self { step: step.clone(), seed, start: scene, values }))
    }

    pub fn into_dealt(self) -> Dealt {
        Dealt { seed: self.seed, start: format::write(&self.start).to_string(), values: self.values }
    }

    pub fn from_dealt(step: Step, Dealt { seed, start, values }: Dealt) -> LessonResult<Self> {
        Ok(Self { start: format::read_text(&start).map_err(|reason| error_at(step.line, reason))?, step, seed, values })
    }

    /// The first instance from `seed` on that can be solved.
    pub fn deal(step: &Step, seed: u32, runner: &JobRunner) -> LessonResult<Self> {
        let mut fault = error_at(step.line, fault!("instance-no-seed-meets"));
        for seed in (0..MAX_TRIES).map(|tries| seed.wrapping_add(tries)) {
            match Self::new(step, seed, runner)
                .and_then(|instance| instance.map(|instance| instance.prove(runner).map(|()| instance)).transpose())
            {
                Ok(Some(instance)) => return Ok(instance),
                Ok(None) => {}
                Err(NoAnswer::Waiting) => return Err(NoAnswer::Waiting),
                Err(newer) => fault = newer,
            }
        }
        Err(fault)
    }

    /// The next instance that asks something else, if there is one within a few seeds.
    pub fn another(&self, runner: &JobRunner) -> LessonResult<Self> {
        let own = self.wording(runner)?;
        let mut next = Self::deal(&self.step, self.seed.wrapping_add(1), runner)?;
        for _ in 0..MAX_REPEATS {
            if next.wording(runner)? != own {
                break;
            }
            next = Self::deal(&self.step, next.seed.wrapping_add(1), runner)?;
        }
        Ok(next)
    }

    /// What the student is asked: the text, and the points where they matter.
    pub fn wording(&self, runner: &JobRunner) -> LessonResult<(String, u64)> {
        let prose = self.scope(runner, &self.start).html(&self.step.prose)?;
        Ok(match self.task() {
            Some(Question::Order { .. } | Question::Explain) => (prose, 0),
            // New points under the same words are the same question, unless the answer is read off them.
            Some(Question::Typed { variables, .. }) if !self.step.prose.slots.is_empty() || !variables.is_empty() => {
                (prose, 0)
            }
            Some(Question::Typed { .. } | Question::Do { .. } | Question::Predict { .. }) | None => {
                (prose, self.start.data.id())
            }
        })
    }

    pub fn scope<'a>(&'a self, runner: &'a JobRunner<'a>, now: &'a Scene) -> Scope<'a> {
        Scope { runner, start: &self.start, now, values: &self.values }
    }

    pub fn task(&self) -> Option<&Question> {
        self.step.exercise.as_ref().map(|exercise| &exercise.task)
    }

    pub fn is_sealed(&self) -> bool {
        self.step.exercise.as_ref().is_some_and(|exercise| exercise.is_sealed)
    }

    /// The same question, with no hints and no verdict.
    pub fn sealed(mut self) -> Self {
        self.step.exercise = self.step.exercise.map(|exercise| crate::Exercise::sealed(exercise.task));
        self
    }

    /// Whether the student has done more than look at the starting scene.
    pub fn is_attempted(&self, response: &Response) -> bool {
        match response {
            Response::Scene(scene) => !scene.is_same_answer(&self.start),
            Response::Text(text) => !text.trim().is_empty(),
            Response::Choice(_) => true,
            Response::Order(order) => !order.is_empty(),
        }
    }

    /// The starting scene after `share` of the actions.
    pub fn after(&self, runner: &JobRunner, actions: &Line, share: f64) -> LessonResult<Scene> {
        let (mut scene, actions_text) = (self.start.clone(), self.scope(runner, &self.start).substituted(actions)?);
        // What happens after a prediction is the lesson's doing, not the student's.
        if matches!(self.task(), Some(Question::Predict { .. })) {
            scene.view.brief = Brief::default();
        }
        scene = perform(&scene, &actions_text, share).map_err(|reason| actions.fault(reason))?;
        scene.view.brief = self.start.view.brief.clone();
        Ok(scene)
    }

    /// In which order choices, or the lines of a proof, are shown. Never the right order for a proof.
    pub fn shuffled(&self, count: usize) -> Vec<usize> {
        let salt = self.step.id.bytes().map(usize::from).sum();
        let mut order = Random::numbered(self.seed, Purpose::Shuffle, salt).permutation(count);
        match self.task() {
            // Only the teacher's copy knows which order to avoid, and has put the lines in another.
            Some(Question::Order { .. }) if self.is_sealed() && self.step.is_own() => order.sort_unstable(),
            Some(Question::Order { .. }) if order.is_sorted() => order.reverse(),
            Some(_) | None => {}
        }
        order
    }

    /// Whether everything that the step names is there to be shown.
    pub fn check_names(&self, runner: &JobRunner) -> LessonResult<()> {
        let line = Line { number: self.step.line, text: String::new() };
        let mut scenes = vec![self.start.clone()];
        if let Some(Question::Do { solution: actions, .. } | Question::Predict { then: actions, .. }) = self.task() {
            scenes.push(self.after(runner, actions, 1.0)?);
        }
        let brief = &self.start.view.brief;
        // A menu may bring a control into view.
        for menu in all_controls(&self.start).iter().filter(|control| control.id().is_some_and(|id| brief.frees(id))) {
            if let Widget::Menu { options, .. } | Widget::Segments { options, .. } = &menu.widget {
                scenes.extend(
                    options.iter().flat_map(|(key, _)| menu.edit(Input::Text(key.clone())).applied_to(&self.start)),
                );
            }
        }
        let exists = |id: ControlId| {
            id == ControlId::Points
                || id.is_in_panel()
                || scenes.iter().flat_map(all_controls).any(|control| control.id() == Some(id))
        };
        let applies = |name: &str| fitscope_panel::find(name).is_some_and(|panel| scenes.iter().any(panel.applies));
        let control = brief.controls.iter().flatten().find(|&&id| !exists(id)).map(|id| id.key());
        let missing = control.or(brief.panels.iter().flatten().map(String::as_str).find(|name| !applies(name)));
        missing.map_or(Ok(()), |name| Err(line.fault(fault!("instance-does-not-apply", name))))
    }
}
