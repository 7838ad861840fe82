//! The worker's side of the scheduler, and the messages between the two sides.

use crate::{Job, JobRequest, RunningJob};
use fitscope_data::Dataset;
use fitscope_model::Fitter;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// All that is wanted now, most urgent first. A job that is no longer listed is abandoned.
#[derive(Serialize, Deserialize)]
pub struct JobList {
    /// Each with its key and the id of its dataset.
    requests: Vec<(u64, u64, JobRequest)>,
    /// Only those that the worker does not hold.
    datasets: Vec<Rc<Dataset>>,
}

#[derive(Serialize, Deserialize)]
pub enum WorkerReply {
    Progress(u64, f64),
    Done(u64, Vec<u8>),
    Idle,
}

impl JobList {
    /// `held` lists the ids of the worker's datasets, and is brought up to date.
    pub fn new(jobs: &[&Job], held: &mut Vec<u64>) -> Self {
        let mut datasets = Vec::new();
        held.retain(|&id| jobs.is_empty() || jobs.iter().any(|job| job.data.id() == id));
        for job in jobs {
            if !held.contains(&job.data.id()) {
                held.push(job.data.id());
                datasets.push(job.data.clone());
            }
        }
        Self { requests: jobs.iter().map(|job| (job.key, job.data.id(), job.request.clone())).collect(), datasets }
    }
}

#[derive(Default)]
pub struct JobQueue {
    fitter: Rc<Fitter>,
    datasets: Vec<Rc<Dataset>>,
    queue: Vec<(u64, RunningJob)>,
}

impl JobQueue {
    pub fn accept(&mut self, JobList { requests, datasets }: JobList) {
        self.datasets.retain(|data| requests.is_empty() || requests.iter().any(|(_, id, _)| *id == data.id()));
        self.datasets.extend(datasets);
        let mut old = std::mem::take(&mut self.queue);
        for (key, id, request) in requests {
            let data =
                self.datasets.iter().find(|data| data.id() == id).expect("a job list brings the rows that it needs");
            let begun = old.iter().position(|(other, _)| *other == key).map(|index| old.swap_remove(index));
            self.queue
                .push(begun.unwrap_or_else(|| (key, RunningJob::new(&request, data.clone(), self.fitter.clone()))));
        }
    }

    /// How far the most urgent job is.
    pub fn status(&self) -> Option<(u64, f64)> {
        self.queue.first().map(|(key, running)| (*key, running.progress()))
    }

    /// Runs the most urgent job to its next pause.
    pub fn advance(&mut self) -> Option<WorkerReply> {
        let answer = self.queue.first_mut()?.1.advance()?;
        Some(WorkerReply::Done(self.queue.remove(0).0, answer))
    }
}
