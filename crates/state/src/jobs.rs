//! All the computing that is under way: the panels', and that for reports, exports and goals.

use fitscope_panel::scheduler::Scheduler;
use fitscope_results::{Job, JobRunner, Results, WorkerPool, WorkerPort};
use fitscope_scene::Scene;

/// Microseconds that a request may compute for on the page's own thread.
const REQUEST_BUDGET: f64 = 20_000.0;

/// Returns whether it had all the answers that it needs.
pub type Attempt = Box<dyn FnMut(&JobRunner, &Scene) -> bool>;

/// Unlike a panel's jobs, it is never dropped for a newer scene.
struct Request {
    scene: Scene,
    jobs: Vec<Job>,
    attempt: Attempt,
}

pub struct Jobs {
    pub scheduler: Scheduler,
    pub results: Results,
    pub pool: WorkerPool<Box<dyn WorkerPort>>,
    requests: Vec<Request>,
}

impl Jobs {
    pub fn new(ports: Vec<Box<dyn WorkerPort>>) -> Self {
        Self {
            scheduler: Scheduler::default(),
            results: Results::default(),
            pool: WorkerPool::new(ports),
            requests: Vec::new(),
        }
    }

    pub fn request(&mut self, scene: Scene, attempt: Attempt) {
        if self.requests.is_empty() {
            self.results.forget_failures();
        }
        self.requests.push(Request { scene, jobs: Vec::new(), attempt });
    }

    /// Answers the requests that can be answered, and tells the workers what is still wanted.
    pub fn dispatch(&mut self, now: f64) {
        let results = &self.results;
        self.requests.retain_mut(|request| {
            if request.jobs.iter().any(|job| !results.has(job.key)) {
                return true;
            }
            let runner = results.runner(REQUEST_BUDGET);
            let is_finished = (request.attempt)(&runner, &request.scene);
            request.jobs = runner.into_missing();
            !is_finished
        });
        let mut groups: Vec<Vec<&Job>> = self.scheduler.jobs().map(|jobs| jobs.iter().collect()).collect();
        // A request is mostly about the fit, which the first worker holds.
        groups[0].splice(..0, self.requests.iter().flat_map(|request| &request.jobs));
        // During a drag the browser needs the other cores to paint.
        self.pool.want(groups, !self.scheduler.is_dragged(), results, now);
    }

    pub fn is_waiting(&self) -> bool {
        self.pool.is_waiting() || !self.requests.is_empty()
    }
}
