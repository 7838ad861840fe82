//! Keeps the visible tabs up to date. Cheap jobs run at once; the rest are listed for the worker, and the old tab
//! stays until they are done.

use crate::context::Context;
use crate::fewer_rows::Samples;
use crate::ghosts::Ghosts;
use crate::registry::{Panel, Tab};
use crate::throttle::Throttle;
use crate::{PanelContent, fit};
use fitscope_results::{Job, NoAnswer, Results};
use fitscope_scene::{HIDE_TRUTH, Scene};
use std::rc::Rc;

/// Microseconds of computing that a tab may take from a frame.
const FIT_BUDGET: f64 = 10_000.0;
const SIDE_BUDGET: f64 = 1_500.0;
/// Jobs for a scene this many milliseconds old are finished although there is a newer one. Otherwise a steady drag
/// would cancel every job before it ends.
const PATIENCE: f64 = 250.0;
/// While frames are dropped, a tab whose jobs could not follow the drag leaves the processor to the fit for this long.
const REST: f64 = 1_000.0;
/// A diagnosis of an older scene is shown for this long, so that it does not flicker during a drag.
const DIAGNOSIS_LASTS: f64 = 400.0;
/// While frames are dropped, the words change this often.
const WORDS_LAST: f64 = 250.0;
/// Changes this close together are a drag.
const DRAG_STEP: f64 = 80.0;

/// A scene and its number in the series of changes.
#[derive(Clone)]
struct Snapshot {
    scene: Scene,
    revision: u64,
}

struct Pending {
    snapshot: Snapshot,
    since: f64,
    jobs: Vec<Job>,
    /// Whether the snapshot is on show already, and the jobs only add to it.
    is_refinement: bool,
}

pub struct Slot {
    pub panel: &'static Panel,
    pub tab: Tab,
    is_enlarged: bool,
    pub content: Rc<PanelContent>,
    /// The revision that the tab shows completely.
    complete: Option<u64>,
    pending: Option<Pending>,
    /// Whether it was passed over in the last frame.
    is_waiting_turn: bool,
    resting_until: Option<f64>,
    /// Whether the code of its tab is still on its way.
    lacks_code: bool,
    samples: Samples,
}

/// Words for the fit that take longer than it does.
struct DiagnosisSlot {
    slot: Slot,
    /// Since when it has been out of date, with no newer one.
    outdated_since: Option<f64>,
    is_shown: bool,
    /// The newest revision, and when it and the one before it came.
    changes: (u64, [f64; 2]),
    is_dragged: bool,
}

#[derive(Default)]
pub struct Scheduler {
    /// The fit comes first.
    pub slots: Vec<Slot>,
    diagnosis: DiagnosisSlot,
    /// The fit with the newest points and the other tabs' overlays.
    pub fit: Rc<PanelContent>,
    ghosts: Ghosts,
    newest: Option<Snapshot>,
    aspect: f64,
    throttle: Throttle,
    /// When the words were last shown, and whether this frame holds them back.
    words: (f64, bool),
}

impl Slot {
    fn new(panel: &'static Panel, tab: Tab, is_enlarged: bool) -> Self {
        Self {
            panel,
            tab,
            is_enlarged,
            content: Rc::default(),
            complete: None,
            pending: None,
            is_waiting_turn: false,
            resting_until: None,
            lacks_code: false,
            samples: Samples::default(),
        }
    }

    pub fn jobs(&self) -> &[Job] {
        self.pending.as_ref().map_or(&[], |pending| &pending.jobs)
    }

    pub fn is_busy(&self) -> bool {
        self.needs_worker() || self.is_waiting_turn
    }

    pub fn needs_worker(&self) -> bool {
        self.pending.is_some() || self.resting_until.is_some() || self.lacks_code
    }

    /// Shows as much of the snapshot as can be had, and returns the jobs that are missing and whether it is shown.
    fn attempt(&mut self, snapshot: &Snapshot, results: &Results, aspect: f64, now: f64) -> (Vec<Job>, bool) {
        let (tab, is_enlarged) = (self.tab, self.is_enlarged);
        let build = |scene: &Scene| {
            let runner = results.runner(if tab.name == fit::PANEL.name { FIT_BUDGET } else { SIDE_BUDGET });
            ((tab.build)(&Context::new(scene, &runner, aspect, is_enlarged)), runner.into_missing())
        };
        let (built, missing) = self.samples.attempt(tab, &snapshot.scene, now, &build);
        let is_shown = built.is_ok();
        self.lacks_code = matches!(built, Err(NoAnswer::Waiting)) && missing.is_empty();
        match built {
            Ok(content) => {
                self.content =
                    Rc::new(content.restricted(&snapshot.scene).with_truth(!snapshot.scene.view.get(HIDE_TRUTH)))
            }
            Err(NoAnswer::Failed(warning)) => {
                self.content = Rc::new(PanelContent::caution(&warning.message.to_string()))
            }
            Err(NoAnswer::Waiting) => {}
        }
        self.complete = missing.is_empty().then_some(snapshot.revision);
        (missing, is_shown)
    }

    fn refresh(&mut self, newest: &Snapshot, results: &Results, aspect: f64, now: f64, may_rest: bool) {
        self.resting_until = self.resting_until.filter(|&end| may_rest && now < end);
        if let Some(mut pending) = self.pending.take() {
            if pending.jobs.iter().all(|job| results.has(job.key)) {
                (pending.jobs, pending.is_refinement) = self.attempt(&pending.snapshot, results, aspect, now);
            }
            pending.jobs.retain(|job| !results.has(job.key));
            let is_patient = !pending.is_refinement && now - pending.since < PATIENCE;
            let is_wanted = pending.snapshot.revision == newest.revision || is_patient;
            if is_wanted && !pending.jobs.is_empty() {
                self.pending = Some(pending);
                return;
            }
            self.resting_until = (may_rest && !pending.is_refinement && !pending.jobs.is_empty()).then_some(now + REST);
        }
        if self.complete != Some(newest.revision) && self.resting_until.is_none() {
            let (jobs, is_refinement) = self.attempt(newest, results, aspect, now);
            self.pending =
                (!jobs.is_empty()).then(|| Pending { snapshot: newest.clone(), since: now, jobs, is_refinement });
        }
    }
}

impl Default for DiagnosisSlot {
    fn default() -> Self {
        let (slot, changes) =
            (Slot::new(&fit::PANEL, fit::verdict::DIAGNOSIS, false), (u64::MAX, [f64::NEG_INFINITY; 2]));
        Self { slot, outdated_since: None, is_shown: false, changes, is_dragged: false }
    }
}

impl DiagnosisSlot {
    /// Returns whether the fit's words have changed.
    fn refresh(&mut self, newest: &Snapshot, results: &Results, aspect: f64, now: f64, may_rest: bool) -> bool {
        if self.changes.0 != newest.revision {
            self.changes = (newest.revision, [now, self.changes.1[0]]);
        }
        let [last, before_last] = self.changes.1;
        self.is_dragged = (now - last).max(last - before_last) < DRAG_STEP;
        let old = self.slot.content.clone();
        self.slot.refresh(newest, results, aspect, now, may_rest);
        let is_new = !Rc::ptr_eq(&old, &self.slot.content);
        self.outdated_since = self.slot.is_busy().then(|| self.outdated_since.filter(|_| !is_new).unwrap_or(now));
        let is_shown = self.outdated_since.is_none_or(|since| now - since < DIAGNOSIS_LASTS);
        let has_changed = is_new || is_shown != self.is_shown;
        self.is_shown = is_shown;
        has_changed
    }
}

impl Scheduler {
    /// Notes a changed scene, or a changed `aspect` of the fit. Nothing is computed yet.
    pub fn show(&mut self, scene: &Scene, aspect: f64) {
        let old = self.newest.take();
        if let (Some(old), Some(fit)) = (&old, self.slots.first()) {
            self.ghosts.follow(&old.scene, scene, (fit.complete == Some(old.revision)).then_some(&fit.content));
        }
        // Marks from another kind of plot would mislead, even for a moment.
        let kind = |scene: &Scene| (scene.workspace(), scene.data.inputs().to_vec(), scene.data.target().to_owned());
        let mut slots = std::mem::take(&mut self.slots);
        slots.retain(|_| old.as_ref().is_some_and(|old| kind(&old.scene) == kind(scene)));
        if slots.is_empty() {
            self.diagnosis = DiagnosisSlot::default();
        }
        for (panel, tab, is_enlarged) in visible(scene) {
            let same = slots.iter().position(|slot| {
                (slot.panel.name, slot.tab.name, slot.is_enlarged) == (panel.name, tab.name, is_enlarged)
            });
            let fresh = || Slot::new(panel, tab, is_enlarged);
            self.slots.push(Slot { tab, ..same.map_or_else(fresh, |index| slots.swap_remove(index)) });
        }
        self.newest = Some(Snapshot { scene: scene.clone(), revision: old.map_or(0, |old| old.revision + 1) });
        self.aspect = aspect;
        self.fit = Rc::default();
    }

    /// `now` is in milliseconds.
    pub fn refresh(&mut self, results: &Results, now: f64) {
        let Some(newest) = &self.newest else { return };
        let before: Vec<Rc<PanelContent>> = self.slots.iter().map(|slot| slot.content.clone()).collect();
        let turn = self.throttle.turn(newest.revision, now, self.slots.len() - 1);
        let holds_words = turn.is_some() && now - self.words.0 < WORDS_LAST;
        self.words = (if holds_words { self.words.0 } else { now }, holds_words);
        for (index, slot) in self.slots.iter_mut().enumerate() {
            let is_on_fit = index == 0 || !slot.content.overlay_handles.is_empty();
            slot.is_waiting_turn = turn.is_some_and(|turn| turn != index) && !is_on_fit;
            if !slot.is_waiting_turn {
                slot.refresh(newest, results, self.aspect, now, turn.is_some() && !is_on_fit);
            }
        }
        let shows_on_fit = |(index, (slot, old)): (usize, (&Slot, &Rc<PanelContent>))| {
            !Rc::ptr_eq(&slot.content, old)
                && (index == 0 || !slot.content.overlay.is_empty() || !old.overlay.is_empty())
        };
        let is_rediagnosed = self.diagnosis.refresh(newest, results, self.aspect, now, turn.is_some());
        if is_rediagnosed || self.fit.plots.is_empty() || self.slots.iter().zip(&before).enumerate().any(shows_on_fit) {
            let ghosts = self.ghosts.content();
            let others: Vec<&PanelContent> =
                [&ghosts].into_iter().chain(self.slots[1..].iter().map(|slot| &*slot.content)).collect();
            let diagnosis = self.diagnosis.is_shown.then_some(&*self.diagnosis.slot.content);
            self.fit = Rc::new(fit::assemble(&newest.scene, &self.slots[0].content, diagnosis, &others));
        }
    }

    pub fn is_dragged(&self) -> bool {
        self.diagnosis.is_dragged
    }

    /// If not, another frame is due.
    pub fn shows_words(&self) -> bool {
        !self.words.1
    }

    /// Whether the fit's sentence may still change.
    pub fn is_diagnosing(&self) -> bool {
        self.diagnosis.slot.is_busy()
    }

    /// The same, but not during a drag, when it is the picture that counts.
    pub fn awaits_diagnosis(&self) -> bool {
        self.is_diagnosing() && !self.diagnosis.is_dragged
    }

    /// What the workers should do for each panel, the fit first. A side panel is refined only once a drag pauses.
    pub fn jobs(&self) -> impl Iterator<Item = &[Job]> {
        let can_wait = |slot: &Slot| {
            let is_refinement = slot.pending.as_ref().is_some_and(|pending| pending.is_refinement);
            is_refinement && self.diagnosis.is_dragged && slot.panel.name != fit::PANEL.name
        };
        self.slots.iter().chain([&self.diagnosis.slot]).filter(move |slot| !can_wait(slot)).map(Slot::jobs)
    }
}

/// The fit and the other panels, each with its open tab and whether it is enlarged.
fn visible(scene: &Scene) -> Vec<(&'static Panel, Tab, bool)> {
    let is_enlarged = Panel::enlarged(scene).is_some();
    let others = Panel::shown(scene).into_iter().filter(|panel| panel.name != fit::PANEL.name);
    let panels = [(&fit::PANEL, false)].into_iter().chain(others.map(|panel| (panel, is_enlarged)));
    panels.map(|(panel, is_enlarged)| (panel, panel.current_tab(scene), is_enlarged)).collect()
}
