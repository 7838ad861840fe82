//! The running workbench: the session, the panels on show, and the frames that keep them in step.

use crate::autosave::Saver;
use crate::jobs::{Attempt, Jobs};
use crate::notices::Concern;
use crate::platform::Platform;
use crate::signals::*;
use crate::tabs::VisibleTabs;
use fitscope_lesson::LessonResult;
use fitscope_panel::Panel;
use fitscope_panel::scheduler::Slot;
use fitscope_results::queue::WorkerReply;
use fitscope_results::{JobRunner, NoAnswer, WorkerPort};
use fitscope_scene::data_plot::DataPlot;
use fitscope_scene::session::{Gesture, Session};
use fitscope_scene::{Edit, Scene};
use fitscope_store::autosave::Cause;
use fitscope_store::work::SavedWork;
use fitscope_words::{Fault, Label};
use futures::channel::oneshot;
use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

/// Is given each reply of a worker, or `None` if it crashed or could not load.
pub type OnReply = Rc<dyn Fn(Option<WorkerReply>)>;
/// Is told of each change that the user makes to an entered scene, as it is made, with the scene before and after it.
pub type SceneListener = Rc<dyn Fn(&Scene, &Scene)>;

/// While a lesson or a deck has the screen.
struct Entered {
    own_session: Session,
    listener: Option<SceneListener>,
}

#[derive(Default)]
struct Frames {
    /// The first frame waits until the saved work is back.
    is_started: bool,
    is_due: bool,
    is_tick_due: bool,
    has_changes: bool,
    has_told_fault: bool,
    /// The width of the fit's plot over its height.
    aspect: f64,
    /// When the last change was shown, and whether it was an edit that came alone.
    changed_at: f64,
    has_jumped: bool,
}

/// Changes that are closer together than so many milliseconds are a drag.
const JUMP_GAP: f64 = 250.0;

pub struct Workbench {
    pub platform: &'static Platform,
    pub saver: Saver,
    pub visible: VisibleTabs,
    /// Changes when the scene is replaced rather than edited.
    pub epoch: Memo<u32>,
    /// Its readers are woken in the next frame, however many changes come before it.
    session: LocalSignal<Session>,
    entered: LocalValue<Option<Entered>>,
    jobs: LocalValue<Jobs>,
    frames: StoredValue<Frames>,
    last_gesture: StoredValue<Gesture>,
}

impl Workbench {
    /// It lives as long as the page.
    pub fn new(
        platform: &'static Platform,
        workers: usize,
        connect: fn(OnReply) -> Box<dyn WorkerPort>,
    ) -> &'static Self {
        let receiver = Rc::new(OnceCell::<&Self>::new());
        let port = |worker: usize| {
            let receiver = receiver.clone();
            connect(Rc::new(move |reply| receiver.get().expect("a worker answers later").receive(worker, reply)))
        };
        let session = RwSignal::new_local(Session::default());
        let bench = Box::leak(Box::new(Self {
            platform,
            saver: Saver::new(platform),
            visible: VisibleTabs::default(),
            epoch: Memo::new(move |_| session.with(Session::epoch)),
            session,
            entered: StoredValue::new_local(None),
            jobs: StoredValue::new_local(Jobs::new((0..workers).map(port).collect())),
            frames: StoredValue::new(Frames { has_changes: true, aspect: 1.2, ..Frames::default() }),
            last_gesture: StoredValue::default(),
        }));
        receiver.get_or_init(|| bench)
    }

    /// It tracks.
    pub fn session<T>(&self, look: impl FnOnce(&Session) -> T) -> T {
        self.session.with(look)
    }

    /// It tracks.
    pub fn scene<T>(&self, look: impl FnOnce(&Scene) -> T) -> T {
        self.session(|session| look(session.scene()))
    }

    /// Wakes the caller in each frame that shows a change.
    pub fn track(&self) {
        self.session.track();
    }

    /// A copy of the scene. It does not track.
    pub fn snapshot(&self) -> Scene {
        self.session.read_untracked().scene().clone()
    }

    /// The user's own scene, even while a lesson has the screen.
    pub fn own_scene(&self) -> Scene {
        self.entered
            .read_value()
            .as_ref()
            .map_or_else(|| self.snapshot(), |entered| entered.own_session.scene().clone())
    }

    /// A change that the user makes. It is saved, or else told to the listener of an entered scene.
    pub fn change<T>(&'static self, cause: Cause, change: impl FnOnce(&mut Session) -> T) -> T {
        let before = self.snapshot();
        let outcome = change(&mut self.session.write_untracked());
        self.changed(cause, &before);
        outcome
    }

    fn changed(&'static self, cause: Cause, before: &Scene) {
        self.redraw();
        let listener = self.entered.read_value().as_ref().map(|entered| entered.listener.clone());
        match listener {
            None => self.saver.note(self.session.with_untracked(SavedWork::of), cause),
            Some(Some(listener)) => listener(before, &self.snapshot()),
            Some(None) => {}
        }
    }

    pub fn try_apply(&'static self, edit: &Edit, gesture: Option<Gesture>) -> Result<(), Fault> {
        self.change(Cause::Edit, |session| session.apply(edit, gesture))
    }

    /// For edits that have no place of their own to be refused in.
    pub fn apply(&'static self, edit: &Edit, gesture: Option<Gesture>) {
        match self.try_apply(edit, gesture) {
            Ok(()) => self.platform.notices.clear(Concern::Edit),
            Err(reason) => self.platform.notices.tell(Concern::Edit, reason),
        }
    }

    pub fn new_gesture(&self) -> Gesture {
        self.last_gesture.update_value(|last| *last = last.wrapping_add(1));
        self.last_gesture.get_value()
    }

    pub fn cancel(&'static self, gesture: Gesture) {
        self.change(Cause::History, |session| session.cancel(gesture));
    }

    /// The view is not undone, but it must not be left looking at nothing.
    pub fn undo_or_redo(&'static self, step: fn(&mut Session)) {
        self.change(Cause::History, |session| {
            let rows = session.scene().data.id();
            step(session);
            let (scene, plot) = (session.scene(), DataPlot::of(session.scene()));
            let frame = plot.frame(scene);
            let hidden = || plot.places(scene).iter().filter(|place| !frame.contains(place)).count();
            if scene.data.id() != rows && 2 * hidden() > scene.data.len() {
                let _ = session.apply(&Edit::frame(None), None);
            }
        });
    }

    /// As one step of undo. Undo must not lead out of a class activity, nor in another site's page out of a link's
    /// scene or a task.
    pub fn load(&'static self, scene: Scene, cause: Cause) {
        let is_link = cause == Cause::Link;
        let is_activity = is_link && scene.view.brief.own_sample;
        let is_start = is_activity || self.platform.is_embedded && (is_link || scene.is_task());
        self.change(cause, |session| {
            session.load(scene);
            if is_start {
                session.forget_history();
            }
        });
    }

    /// Shows a scene with a history of its own. The user's work waits, untouched, until [`Self::leave`].
    pub fn enter(&'static self, scene: Scene, listener: Option<SceneListener>) {
        let mut session = self.session.with_untracked(SavedWork::of).session();
        session.show(scene);
        let old = self.session.write_untracked().replace(session);
        self.entered.write_value().get_or_insert(Entered { own_session: old, listener: None }).listener = listener;
        self.redraw();
    }

    /// A change to an entered scene that is the lesson's doing, and not the student's.
    pub fn demonstrate(&'static self, scene: Scene) {
        if self.entered.read_value().is_some() {
            self.session.write_untracked().show(scene);
            self.redraw();
        }
    }

    pub fn leave(&'static self) {
        let entered = self.entered.write_value().take();
        if let Some(entered) = entered {
            self.replace_own(entered.own_session);
        }
    }

    pub fn replace_own(&'static self, own: Session) {
        self.entered.set_value(None);
        self.session.write_untracked().replace(own);
        self.redraw();
    }

    pub fn set_aspect(&'static self, aspect: f64) {
        let aspect = aspect.clamp(0.1, 10.0);
        if (aspect / self.frames.read_value().aspect - 1.0).abs() > 0.03 {
            self.frames.write_value().aspect = aspect;
            self.redraw();
        }
    }

    pub fn start(&'static self) {
        self.frames.write_value().is_started = true;
        self.run_frame();
    }

    pub fn run_frame(&'static self) {
        let has_changes = std::mem::take(&mut self.frames.write_value().has_changes);
        if has_changes {
            self.show_changes();
        }
        self.jobs.update_value(|jobs| jobs.scheduler.refresh(&jobs.results, self.platform.clock.now()));
        self.dispatch();
        let jobs = self.jobs.read_value();
        self.visible.follow(&jobs.scheduler, &|slot| jobs.pool.progress(slot.jobs()));
        self.tell_of_fault(jobs.pool.workers[0].fault());
        if jobs.scheduler.slots.iter().any(Slot::is_busy)
            || jobs.scheduler.is_diagnosing()
            || !jobs.scheduler.shows_words()
        {
            self.request_frame();
        }
    }

    fn show_changes(&self) {
        let (scene, old_epoch) = (self.snapshot(), self.epoch.get_untracked());
        self.jobs.write_value().scheduler.show(&scene, self.frames.read_value().aspect);
        put(self.visible.enlarged, Panel::enlarged(&scene).map(|panel| panel.name));
        self.session.notify();
        let (is_replaced, now) = (self.epoch.get_untracked() != old_epoch, self.platform.clock.now());
        if is_replaced {
            self.platform.notices.clear(Concern::Edit);
        }
        let mut frames = self.frames.write_value();
        frames.has_jumped = !is_replaced && now - frames.changed_at > JUMP_GAP;
        frames.changed_at = now;
    }

    /// Whether the last change was a single edit, and no part of a drag.
    pub fn has_jumped(&self) -> bool {
        self.frames.read_value().has_jumped
    }

    fn tell_of_fault(&'static self, fault: Option<Label>) {
        let has_told = std::mem::replace(&mut self.frames.write_value().has_told_fault, fault.is_some());
        if let Some(fault) = fault.filter(|_| !has_told) {
            let retry = move || {
                self.jobs.write_value().pool.workers[0].try_again();
                self.redraw();
            };
            self.platform.notices.offer_retry(Concern::Worker, fault.into(), Rc::new(retry));
        }
    }

    pub fn redraw(&'static self) {
        self.frames.write_value().has_changes = true;
        self.jobs.read_value().results.forget_failures();
        self.request_frame();
    }

    fn request_frame(&'static self) {
        if self.frames.read_value().is_due {
            return;
        }
        self.frames.write_value().is_due = true;
        self.platform.clock.on_next_frame(Box::new(move || {
            self.frames.write_value().is_due = false;
            if self.frames.with_value(|frames| frames.is_started) {
                self.run_frame();
            }
        }));
    }

    fn dispatch(&'static self) {
        self.jobs.write_value().dispatch(self.platform.clock.now());
        if !self.jobs.read_value().is_waiting() || self.frames.read_value().is_tick_due {
            return;
        }
        self.frames.write_value().is_tick_due = true;
        let tick = move || {
            self.frames.write_value().is_tick_due = false;
            self.jobs.update_value(|jobs| jobs.pool.workers.iter_mut().for_each(|worker| worker.tick(&jobs.results)));
            self.dispatch();
        };
        self.platform.clock.after(Duration::from_secs(1), Box::new(tick));
    }

    /// Requests are answered from here, since a hidden page gets no frames.
    fn receive(&'static self, worker: usize, reply: Option<WorkerReply>) {
        match reply {
            Some(reply) => {
                self.jobs.update_value(|jobs| {
                    jobs.pool.workers[worker].receive(reply, &jobs.results, self.platform.clock.now())
                });
            }
            None => {
                self.jobs.update_value(|jobs| jobs.pool.workers[worker].crashed(&jobs.results));
                self.request_frame();
            }
        }
        self.dispatch();
    }

    /// Makes the attempt on the scene as it is now, and again whenever the worker has done the jobs that it lacked.
    pub fn request(&'static self, attempt: Attempt) {
        self.jobs.write_value().request(self.snapshot(), attempt);
        self.dispatch();
    }

    /// The attempt's answer, once the worker has done the jobs that it needs.
    pub async fn eventually<T: 'static>(&'static self, attempt: impl Fn(&JobRunner) -> Option<T> + 'static) -> T {
        let (sender, receiver) = oneshot::channel();
        let mut sender = Some(sender);
        self.request(Box::new(move |runner, _| {
            let Some(answer) = attempt(runner) else { return false };
            if let Some(sender) = sender.take() {
                let _ = sender.send(answer);
            }
            true
        }));
        receiver.await.expect("a request stays until it is answered")
    }

    /// The same, for an attempt that says when it is waiting.
    pub async fn answer<T: 'static>(
        &'static self,
        attempt: impl Fn(&JobRunner) -> LessonResult<T> + 'static,
    ) -> LessonResult<T> {
        self.eventually(move |runner| {
            Some(attempt(runner)).filter(|outcome| !matches!(outcome, Err(NoAnswer::Waiting)))
        })
        .await
    }

    /// For the built-in lessons' own scenes, which are known to be small: nothing is left for the worker.
    pub fn compute<T>(&self, work: &dyn Fn(&JobRunner) -> T) -> T {
        work(&self.jobs.read_value().results.runner(f64::INFINITY))
    }
}
