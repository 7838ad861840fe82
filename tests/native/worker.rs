//! The page's side of a worker that crashes, dies or cannot start.

use crate::support::*;
use fitscope_results::queue::{JobList, JobQueue, WorkerReply};
use fitscope_results::{NoAnswer, Results, WorkerClient, WorkerPort};

#[derive(Default)]
struct FakeWorker {
    queue: JobQueue,
    starts: usize,
    cannot_start: bool,
}

impl WorkerPort for FakeWorker {
    fn restart(&mut self) -> bool {
        (self.queue, self.starts) = (JobQueue::default(), self.starts + 1);
        !self.cannot_start
    }

    fn post(&mut self, jobs: JobList) {
        self.queue.accept(jobs);
    }
}

struct PageSide {
    client: WorkerClient<FakeWorker>,
    results: Results,
    scene: Scene,
}

impl PageSide {
    fn new(worker: FakeWorker) -> Self {
        let scene = scene(&noisy(1, 9, 1), json!({ "kind": "linear" }));
        Self { client: WorkerClient::new(worker), results: Results::default(), scene }
    }

    /// The answer so far, after telling the worker what is missing.
    fn ask(&mut self) -> Result<(), NoAnswer> {
        let runner = self.results.runner(-1.0);
        let answer = runner.ask(Summarise, &self.scene.model, &self.scene.data).map(drop);
        self.client.want(&mut runner.into_missing().iter(), &self.results, 0.0);
        answer
    }

    fn failure(&mut self) -> String {
        self.ask().ok();
        let Err(NoAnswer::Failed(warning)) = self.ask() else { panic!("the job has not failed") };
        warning.message.to_string()
    }

    fn crash_in_the_job(&mut self) {
        assert_eq!(self.ask(), Err(NoAnswer::Waiting));
        let (key, share) = self.client.port.queue.status().unwrap();
        self.client.receive(WorkerReply::Progress(key, share), &self.results, 0.0);
        self.client.crashed(&self.results);
    }

    fn assert_is_answered(&mut self) {
        assert_eq!(self.ask(), Err(NoAnswer::Waiting));
        while self.client.port.queue.status().is_some() {
            let reply = self.client.port.queue.advance();
            reply.into_iter().for_each(|reply| self.client.receive(reply, &self.results, 0.0));
        }
        assert_eq!(self.ask(), Ok(()));
    }
}

#[test]
fn one_crash_is_mended_without_a_word() {
    let mut page = PageSide::new(FakeWorker::default());
    page.crash_in_the_job();
    page.assert_is_answered();
    assert_eq!(page.client.port.starts, 2);
}

#[test]
fn a_job_that_crashes_twice_fails_but_not_for_good() {
    let mut page = PageSide::new(FakeWorker::default());
    page.crash_in_the_job();
    page.crash_in_the_job();
    assert!(page.failure().contains("crashed twice"));
    page.results.forget_failures();
    page.assert_is_answered();
}

#[test]
fn a_worker_that_cannot_load_is_tried_three_times_and_named_truly() {
    for cannot_start in [false, true] {
        let mut page = PageSide::new(FakeWorker { cannot_start, ..FakeWorker::default() });
        (0..100).for_each(|_| page.client.crashed(&page.results));
        assert_eq!(page.client.port.starts, 3);
        assert!(page.failure().contains("could not start its background worker"));
        page.client.port.cannot_start = false;
        page.client.try_again();
        page.results.forget_failures();
        page.assert_is_answered();
    }
}

#[test]
fn a_worker_that_died_while_idle_is_replaced() {
    let mut page = PageSide::new(FakeWorker::default());
    page.client.receive(WorkerReply::Idle, &page.results, 0.0);
    (0..100).for_each(|_| page.client.tick(&page.results));
    assert_eq!((page.ask(), page.client.port.starts), (Err(NoAnswer::Waiting), 1));
    (0..3).for_each(|_| page.client.tick(&page.results));
    assert_eq!(page.client.port.starts, 2);
    page.assert_is_answered();
}
