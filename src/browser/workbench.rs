//! The running workbench: the session, the pages on show, and the frame loop that keeps them in step.

use super::courier::Courier;
use super::now;

use crate::panel::board::{Board, Slot};
use crate::results::backlog::News;

use crate::results::{Desk, Job, Results};
use crate::scene::session::{Gesture, Session};
use crate::scene::{Edit, Scene};

use std::cell::{Cell, RefCell};

/// Microseconds that a report may compute for on the page's own thread.
const REPORT_BUDGET: f64 = 20_000.0;

/// Returns whether it had all the answers that it needs.
pub type Attempt = Box<dyn Fn(&Desk, &Scene) -> bool>;

/// A report or an export under way. Unlike a page, it is never dropped for a newer scene.
struct Request {
    scene: Scene,
    jobs: Vec<Job>,
    attempt: Attempt,
}

pub struct Workbench {
    pub session: Session,
    pub board: Board,
    results: Results,
    courier: Courier,
    requests: Vec<Request>,
    aspect: f64,
    has_changed: bool,
}

/// Is told of every frame, and whether the scene changed.
type Presenter = Box<dyn Fn(&Workbench, bool)>;

thread_local! {
    static WORKBENCH: RefCell<Workbench> = RefCell::new(Workbench {
        session: Session::default(),
        board: Board::default(),
        results: Results::default(),
        courier: Courier::new(hear),
        requests: Vec::new(),
        aspect: 1.2,
        has_changed: true,
    });
    static PRESENTER: RefCell<Option<Presenter>> = const { RefCell::new(None) };
    static FRAME_IS_DUE: Cell<bool> = const { Cell::new(false) };
    static LAST_GESTURE: Cell<Gesture> = const { Cell::new(0) };
}

impl Workbench {
    /// `None` if the slot's page is up to date.
    pub fn progress(&self, slot: &Slot) -> Option<f64> {
        slot.is_busy().then(|| self.courier.progress(slot.jobs()))
    }

    fn dispatch(&mut self) {
        let results = &self.results;
        self.requests.retain_mut(|request| {
            if request.jobs.iter().any(|job| !results.has(job.key)) {
                return true;
            }
            let desk = results.desk(REPORT_BUDGET);
            let is_finished = (request.attempt)(&desk, &request.scene);
            request.jobs = desk.into_missing();
            !is_finished
        });
        let jobs = self.requests.iter().flat_map(|request| &request.jobs).chain(self.board.jobs());
        self.courier.want(&mut jobs.filter(|job| !results.has(job.key)));
    }
}

pub fn start(presenter: Presenter) {
    PRESENTER.set(Some(presenter));
    run_frame();
}

pub fn run_frame() {
    let is_busy = WORKBENCH.with_borrow_mut(|bench| {
        let has_changed = std::mem::take(&mut bench.has_changed);
        if has_changed {
            bench.board.show(bench.session.scene(), bench.aspect);
        }
        bench.board.refresh(&bench.results, now());
        bench.dispatch();
        PRESENTER.with_borrow(|presenter| presenter.iter().for_each(|present| present(bench, has_changed)));
        bench.board.slots.iter().any(Slot::is_busy)
    });
    if is_busy {
        request_frame();
    }
}

fn request_frame() {
    if !FRAME_IS_DUE.replace(true) {
        leptos::prelude::request_animation_frame(|| {
            FRAME_IS_DUE.set(false);
            run_frame();
        });
    }
}

/// Reports are answered from here, since a hidden page gets no frames.
fn hear(news: Option<News>) {
    WORKBENCH.with_borrow_mut(|bench| {
        bench.courier.receive(news, &bench.results);
        bench.dispatch();
    });
}

pub fn read<T>(look: impl FnOnce(&Session) -> T) -> T {
    WORKBENCH.with_borrow(|bench| look(&bench.session))
}

/// The screen follows in the next frame, however many changes come before it.
pub fn change<T>(change: impl FnOnce(&mut Session) -> T) -> T {
    request_frame();
    WORKBENCH.with_borrow_mut(|bench| {
        bench.has_changed = true;
        change(&mut bench.session)
    })
}

pub fn apply(edit: &Edit, gesture: Option<Gesture>) -> Result<(), String> {
    change(|session| session.apply(edit, gesture))
}

pub fn new_gesture() -> Gesture {
    LAST_GESTURE.set(LAST_GESTURE.get().wrapping_add(1));
    LAST_GESTURE.get()
}

/// The width of the fit's plot over its height.
pub fn set_aspect(aspect: f64) {
    let aspect = aspect.clamp(0.1, 10.0);
    if WORKBENCH.with_borrow(|bench| (aspect / bench.aspect - 1.0).abs() > 0.03) {
        WORKBENCH.with_borrow_mut(|bench| bench.aspect = aspect);
        change(|_| {});
    }
}

pub fn request(attempt: Attempt) {
    WORKBENCH.with_borrow_mut(|bench| {
        bench.requests.push(Request { scene: bench.session.scene().clone(), jobs: Vec::new(), attempt });
        bench.dispatch();
    });
}
