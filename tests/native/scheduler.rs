use crate::support::*;
use fitscope::panel::board::Board;
use fitscope::results::backlog::{Agenda, Backlog, News};
use fitscope::results::{Job, Results};

/// The page and the worker, with messages that really pass through bytes.
#[derive(Default)]
pub struct Rig {
    pub board: Board,
    results: Results,
    backlog: Backlog,
    held: Vec<u64>,
}

impl Rig {
    /// Returns the size of the agenda in bytes.
    fn frame(&mut self, now: f64) -> usize {
        self.board.refresh(&self.results, now);
        let jobs: Vec<&Job> = self.board.jobs().collect();
        let bytes = postcard::to_allocvec(&Agenda::new(&jobs, &mut self.held)).unwrap();
        self.backlog.accept(postcard::from_bytes(&bytes).unwrap());
        bytes.len()
    }

    fn work(&mut self) {
        while self.backlog.status().is_some() {
            if let Some(News::Done(key, answer)) = self.backlog.advance() {
                self.results.store(key, answer);
            }
        }
    }

    pub fn settle(&mut self, scene: &Scene) {
        self.board.show(scene, 1.2);
        for _ in 0..40 {
            self.frame(0.0);
            if self.board.jobs().next().is_none() {
                return;
            }
            self.work();
        }
        panic!("the pages never settle for {:?}", scene.model);
    }
}

fn slow(lambda: f64) -> Scene {
    scene(&noisy(1, 20_000, 1), json!({ "kind": "linear", "degree": 9, "penalty": "ridge", "lambda": lambda }))
}

#[test]
fn a_slow_fit_keeps_the_old_page_until_the_worker_is_done() {
    let mut rig = Rig::default();
    rig.settle(&slow(1.0));
    let old = rig.board.fit.readings.clone();
    rig.board.show(&slow(1e4), 1.2);
    assert!(rig.frame(0.0) < 50_000, "the rows cross only once");
    assert!(rig.board.slots[0].is_busy() && rig.board.fit.readings == old);
    rig.settle(&slow(1e4));
    assert!(!rig.board.slots[0].is_busy() && rig.board.fit.readings != old);
}

#[test]
fn a_young_job_is_finished_and_an_old_one_abandoned() {
    let mut rig = Rig::default();
    let mut first_key = |lambda: f64, now: f64| {
        rig.board.show(&slow(lambda), 1.2);
        rig.frame(now);
        rig.backlog.status().unwrap().0
    };
    let first = first_key(1.0, 0.0);
    assert_eq!(first_key(2.0, 100.0), first);
    assert_ne!(first_key(3.0, 400.0), first);
}
