//! The page's side of the worker: tells it what is wanted, and replaces it if it is stuck, has crashed or is gone.

use crate::queue::{JobList, WorkerReply};
use crate::{Job, Results};
use fitscope_model::{Code, Warning};
use fitscope_words::{Label, fault, label};

/// A terminated worker may burn on for a while, so one is ended only after this long on work that nobody wants.
const PATIENCE_MS: f64 = 1000.0;
/// How many workers in a row may fail before their first reply.
const MAX_STARTS: usize = 3;
/// How many seconds of silence mean that a worker is gone: when new, when idle, and in the middle of a job.
const SILENCE: [usize; 3] = [15, 3, 180];

/// A way to the worker.
pub trait WorkerPort {
    /// Ends the worker, if there is one, and starts another. False if none could be started.
    fn restart(&mut self) -> bool;

    fn post(&mut self, jobs: JobList);
}

impl WorkerPort for Box<dyn WorkerPort> {
    fn restart(&mut self) -> bool {
        self.as_mut().restart()
    }

    fn post(&mut self, jobs: JobList) {
        self.as_mut().post(jobs);
    }
}

pub struct WorkerClient<P> {
    pub port: P,
    wanted: Vec<u64>,
    /// Those that it has worked on.
    begun: Vec<u64>,
    /// The ids of the datasets that the worker has.
    held: Vec<u64>,
    /// The job under way, how far it is, and when that was heard.
    running: Option<(u64, f64, f64)>,
    has_replied: bool,
    failed_starts: usize,
    silent_seconds: usize,
    /// The job that was running at the last crash.
    suspect: Option<u64>,
}

impl<P: WorkerPort> WorkerClient<P> {
    pub fn new(port: P) -> Self {
        let mut client = Self {
            port,
            wanted: Vec::new(),
            begun: Vec::new(),
            held: Vec::new(),
            running: None,
            has_replied: false,
            failed_starts: 0,
            silent_seconds: 0,
            suspect: None,
        };
        client.restart();
        client
    }

    fn restart(&mut self) {
        self.wanted.clear();
        self.begun.clear();
        self.held.clear();
        self.running = None;
        self.has_replied = false;
        self.silent_seconds = 0;
        while self.fault().is_none() && !self.port.restart() {
            self.failed_starts += 1;
        }
    }

    /// Why there is no worker, once it has been given up on.
    pub fn fault(&self) -> Option<Label> {
        (self.failed_starts >= MAX_STARTS).then_some(label!("client-unavailable"))
    }

    pub fn try_again(&mut self) {
        self.failed_starts = 0;
        self.restart();
    }

    pub fn is_waiting(&self) -> bool {
        !self.wanted.is_empty()
    }

    pub(crate) fn has_replied(&self) -> bool {
        self.has_replied
    }

    pub(crate) fn has_begun(&self, key: u64) -> bool {
        self.wanted.first() == Some(&key) || self.begun.contains(&key)
    }

    /// Without a worker, each job fails at once. `now` is in milliseconds.
    pub fn want(&mut self, jobs: &[&Job], results: &Results, now: f64) {
        let keys: Vec<u64> = jobs.iter().map(|job| job.key).collect();
        self.begun.retain(|key| keys.contains(key));
        let is_stuck = |(key, _, heard): (u64, f64, f64)| !keys.contains(&key) && now - heard > PATIENCE_MS;
        if !keys.is_empty() && self.running.is_some_and(is_stuck) {
            self.restart();
        }
        if let Some(fault) = self.fault() {
            keys.into_iter().for_each(|key| results.store_failure(key, Warning::new(Code::Failed, fault.into())));
        } else if keys != self.wanted {
            self.port.post(JobList::new(jobs, &mut self.held));
            self.wanted = keys;
        }
    }

    pub fn receive(&mut self, reply: WorkerReply, results: &Results, now: f64) {
        (self.has_replied, self.failed_starts, self.silent_seconds) = (true, 0, 0);
        self.running = match reply {
            WorkerReply::Progress(key, share) => {
                self.begun.extend((!self.begun.contains(&key)).then_some(key));
                Some((key, share, now))
            }
            WorkerReply::Idle => None,
            WorkerReply::Done(key, answer) => {
                results.store(key, answer);
                self.wanted.retain(|&other| other != key);
                None
            }
        };
    }

    /// A job fails only if it crashes the next worker too. The caller then says again what it wants.
    pub fn crashed(&mut self, results: &Results) {
        let job = self.running.map(|(key, ..)| key).or(self.wanted.first().copied()).filter(|_| self.has_replied);
        match job {
            Some(key) if self.suspect.take() == job => {
                results.store_failure(key, Warning::new(Code::Failed, fault!("client-crashed")))
            }
            Some(_) => self.suspect = job,
            None => self.failed_starts += usize::from(!self.has_replied),
        }
        self.restart();
    }

    /// To be called each second while [`Self::is_waiting`], since a worker can die without an event. Ticks are counted,
    /// and not time, so that a page that was frozen does not blame the worker.
    pub fn tick(&mut self, results: &Results) {
        self.silent_seconds = if self.is_waiting() { self.silent_seconds + 1 } else { 0 };
        let state = usize::from(self.has_replied) + usize::from(self.running.is_some());
        if self.silent_seconds >= SILENCE[state] {
            self.crashed(results);
        }
    }

    /// From 0 to 1.
    pub fn progress(&self, jobs: &[Job]) -> f64 {
        let own = self.running.filter(|(key, ..)| jobs.iter().any(|job| job.key == *key));
        own.map_or(0.0, |(_, share, _)| share / jobs.len() as f64)
    }
}
