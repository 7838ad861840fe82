//! Where answers are asked for: from the cache, computed at once if cheap, or else left for the worker.

use crate::{Job, Registered, RunningJob};
use fitscope_analysis::{AnalysisResult, Subject};
use fitscope_data::Dataset;
use fitscope_model::{Cache, Fitter, Warning};
use fitscope_words::{Fault, fault};
use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

/// Why an answer is not to be had.
#[derive(Clone, Debug, PartialEq)]
pub enum NoAnswer<E = Warning> {
    /// For the worker.
    Waiting,
    Failed(E),
}

impl<E> From<E> for NoAnswer<E> {
    fn from(error: E) -> Self {
        Self::Failed(error)
    }
}

impl<E: Into<Fault>> NoAnswer<E> {
    pub fn reason(self) -> Fault {
        match self {
            Self::Waiting => fault!("runner-still-being-worked"),
            Self::Failed(error) => error.into(),
        }
    }
}

struct CachedAnswer {
    encoded: RefCell<Vec<u8>>,
    decoded: OnceCell<AnalysisResult<Rc<dyn Any>>>,
}

#[derive(Default)]
pub struct Results {
    answers: Cache,
    fitter: Rc<Fitter>,
    /// The jobs that could not be run.
    failed: RefCell<Vec<u64>>,
}

impl Results {
    pub fn store(&self, key: u64, encoded: Vec<u8>) {
        self.answers.insert(
            key,
            encoded.len(),
            Rc::new(CachedAnswer { encoded: RefCell::new(encoded), decoded: OnceCell::new() }),
        );
    }

    /// Settles a job that cannot be run, so that it is not asked for again and again.
    pub fn store_failure(&self, key: u64, warning: Warning) {
        self.failed.borrow_mut().push(key);
        self.answers.insert(
            key,
            0,
            Rc::new(CachedAnswer { encoded: RefCell::default(), decoded: OnceCell::from(Err(warning)) }),
        );
    }

    /// Such jobs are tried again when they are next asked for.
    pub fn forget_failures(&self) {
        self.failed.take().into_iter().for_each(|key| self.answers.remove(key));
    }

    pub fn has(&self, key: u64) -> bool {
        self.answers.get::<CachedAnswer>(key).is_some()
    }

    /// A runner that computes for up to `budget` microseconds itself.
    pub fn runner(&self, budget: f64) -> JobRunner<'_> {
        JobRunner { results: self, budget: Cell::new(budget), missing: RefCell::default(), owed: Cell::new(0.0) }
    }
}

pub struct JobRunner<'a> {
    results: &'a Results,
    budget: Cell<f64>,
    missing: RefCell<Vec<Job>>,
    /// What those would take.
    owed: Cell<f64>,
}

type Decode = fn(&[u8]) -> AnalysisResult<Rc<dyn Any>>;

impl JobRunner<'_> {
    pub fn ask<A: Registered>(
        &self,
        analysis: A,
        subject: &A::Subject,
        data: &Rc<Dataset>,
    ) -> Result<Rc<A::Output>, NoAnswer> {
        let decode: Decode = |encoded| {
            let answer: AnalysisResult<A::Output> =
                postcard::from_bytes(encoded).expect("an answer decodes as it was encoded");
            answer.map(|output| Rc::new(output) as Rc<dyn Any>)
        };
        let subject = analysis.without_swept(subject);
        let cost = || analysis.cost(&subject.unit_costs(&self.results.fitter, data));
        let answer = self.answer(Job::new(&analysis, &subject, data), &cost, decode)?;
        Ok(answer.downcast().expect("a job's key covers its kind"))
    }

    fn answer(&self, job: Job, cost: &dyn Fn() -> f64, decode: Decode) -> Result<Rc<dyn Any>, NoAnswer> {
        if !self.results.has(job.key) {
            let cost = cost();
            if cost > self.budget.get() {
                let mut missing = self.missing.borrow_mut();
                if missing.iter().all(|other| other.key != job.key) {
                    self.owed.set(self.owed.get() + cost);
                    missing.push(job);
                }
                return Err(NoAnswer::Waiting);
            }
            self.budget.set(self.budget.get() - cost);
            self.results.store(job.key, RunningJob::new(&job.request, job.data, self.results.fitter.clone()).finish());
        }
        let stored = self.results.answers.get::<CachedAnswer>(job.key).ok_or(NoAnswer::Waiting)?;
        stored.decoded.get_or_init(|| decode(&stored.encoded.take())).clone().map_err(NoAnswer::Failed)
    }

    /// The jobs that were too slow to run here.
    pub fn into_missing(self) -> Vec<Job> {
        self.missing.into_inner()
    }
}

/// About how many microseconds the jobs take that an attempt asks for first, with nothing at hand.
pub fn price(attempt: &dyn Fn(&JobRunner)) -> f64 {
    let nothing = Results::default();
    let runner = nothing.runner(-1.0);
    attempt(&runner);
    runner.owed.get()
}

/// `None` in the place of a failure, for an answer that one can do without.
pub fn optional<T>(answer: Result<T, NoAnswer>) -> Result<Option<T>, NoAnswer> {
    match answer {
        Err(NoAnswer::Waiting) => Err(NoAnswer::Waiting),
        known => Ok(known.ok()),
    }
}
