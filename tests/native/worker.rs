//! The page's side of a worker that crashes, dies or cannot start.

use crate::support::*;
use fitscope_results::queue::{JobList, JobQueue, WorkerReply};
use fitscope_results::{Job, NoAnswer, Results, WorkerClient, WorkerPool, WorkerPort};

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
        self.client.want(&runner.into_missing().iter().collect::<Vec<_>>(), &self.results, 0.0);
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

/// Two workers, of which the first has been heard from, and a job for each of four panels.
fn pool_and_jobs(second: FakeWorker) -> (WorkerPool<FakeWorker>, Vec<Job>) {
    let mut pool = WorkerPool::new(vec![FakeWorker::default(), second]);
    pool.workers[0].receive(WorkerReply::Idle, &Results::default(), 0.0);
    let scenes = (1..=4).map(|degree| scene(&noisy(1, 9, 1), json!({ "kind": "linear", "degree": degree })));
    (pool, scenes.map(|scene| Job::new(&Summarise, &scene.model, &scene.data)).collect())
}

fn next_keys(pool: &mut WorkerPool<FakeWorker>, jobs: &[Job], results: &Results) -> Vec<Option<u64>> {
    pool.want(jobs.iter().map(|job| vec![job]).collect(), true, results, 0.0);
    pool.workers.iter().map(|worker| worker.port.queue.status().map(|(key, _)| key)).collect()
}

fn finish_next(worker: &mut WorkerClient<FakeWorker>, results: &Results) {
    let done = std::iter::repeat_with(|| worker.port.queue.advance()).flatten().next().unwrap();
    worker.receive(done, results, 0.0);
}

#[test]
fn a_second_worker_starts_when_it_is_needed_and_takes_over_what_waits() {
    let ((mut pool, jobs), results) = (pool_and_jobs(FakeWorker::default()), Results::default());
    let key = |index: usize| Some(jobs[index].key);
    assert_eq!(next_keys(&mut pool, &jobs[..1], &results), [key(0)]);
    assert_eq!(next_keys(&mut pool, &jobs, &results), [key(0), key(1)]);
    for next in [3, 2] {
        finish_next(&mut pool.workers[1], &results);
        assert_eq!(next_keys(&mut pool, &jobs, &results), [key(0), key(next)]);
    }
}

#[test]
fn a_second_worker_that_cannot_start_costs_no_answer() {
    let (mut pool, jobs) = pool_and_jobs(FakeWorker { cannot_start: true, ..FakeWorker::default() });
    let results = Results::default();
    for job in &jobs {
        assert_eq!(next_keys(&mut pool, &jobs, &results), [Some(job.key), None]);
        finish_next(&mut pool.workers[0], &results);
    }
}
