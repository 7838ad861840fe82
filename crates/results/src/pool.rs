//! Spreads jobs over workers. Each has its own factorisations, so the jobs of one panel stay together.

use crate::{Job, Results, WorkerClient, WorkerPort};

/// Each worker would hold the rows and their factors again, so a larger table stays with the first.
const MAX_SPREAD_CELLS: usize = 400_000;

pub struct WorkerPool<P> {
    /// The first does the most urgent work. The others only help it, and are done without if they cannot start.
    pub workers: Vec<WorkerClient<P>>,
    /// For workers that have not been needed yet, in the order in which they will be.
    unstarted: std::vec::IntoIter<P>,
}

impl<P: WorkerPort> WorkerPool<P> {
    pub fn new(ports: Vec<P>) -> Self {
        let mut unstarted = ports.into_iter();
        Self { workers: unstarted.by_ref().take(1).map(WorkerClient::new).collect(), unstarted }
    }

    /// The groups come most urgent first. The first, which holds the fit, always goes to the first worker.
    pub fn want(&mut self, mut groups: Vec<Vec<&Job>>, may_spread: bool, results: &Results, now: f64) {
        let mut seen = Vec::new();
        for group in &mut groups {
            group.retain(|job| {
                let is_new = !results.has(job.key) && !seen.contains(&job.key);
                seen.push(job.key);
                is_new
            });
        }
        let spreads = may_spread && groups.iter().flatten().all(|job| job.data.cells() <= MAX_SPREAD_CELLS);
        let count = groups.iter().filter(|group| !group.is_empty()).count();
        if spreads && count > self.workers.len() && self.workers[0].has_replied() {
            self.workers.extend(self.unstarted.next().map(WorkerClient::new));
        }
        let places = self.places(&groups, if spreads { self.workers.len() } else { 1 });
        for (index, worker) in self.workers.iter_mut().enumerate() {
            let own = groups.iter().zip(&places).filter(|(_, place)| **place == Some(index));
            worker.want(&own.flat_map(|(group, _)| group).copied().collect::<Vec<_>>(), results, now);
        }
    }

    /// Each group's worker. Begun work stays where it is, and the rest goes to whichever of the first `count` has
    /// least.
    fn places(&self, groups: &[Vec<&Job>], count: usize) -> Vec<Option<usize>> {
        let begun_by = |job: &&Job| self.workers.iter().position(|worker| worker.has_begun(job.key));
        let fixed = |(index, group): (usize, &Vec<&Job>)| match index {
            0 => group.first().map(|_| 0),
            _ => group.iter().find_map(begun_by),
        };
        let mut places: Vec<Option<usize>> = groups.iter().enumerate().map(fixed).collect();
        for index in 0..groups.len() {
            if places[index].is_none() && !groups[index].is_empty() {
                let ready = (0..count).filter(|&worker| worker == 0 || self.workers[worker].fault().is_none());
                places[index] = ready.min_by_key(|&worker| places.iter().filter(|&&own| own == Some(worker)).count());
            }
        }
        places
    }

    pub fn is_waiting(&self) -> bool {
        self.workers.iter().any(WorkerClient::is_waiting)
    }

    /// From 0 to 1.
    pub fn progress(&self, jobs: &[Job]) -> f64 {
        self.workers.iter().map(|worker| worker.progress(jobs)).sum()
    }
}
