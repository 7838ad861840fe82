//! What every analysis is given, and what it must offer.

use fitscope_data::Dataset;
use fitscope_model::{Cost, Fit, Fitter, Matrix, Model, Warning};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::Cell;
use std::rc::Rc;
use std::task::Poll;

pub type AnalysisResult<T> = Result<T, Warning>;

/// A question about a dataset. It is plain data, so it can be cached and sent to the worker.
pub trait Analysis: Serialize + DeserializeOwned + 'static {
    /// All that the answer depends on besides the rows: a `Model`, a `Matrix`, or `()`.
    type Subject: Subject;
    type Output: Serialize + DeserializeOwned + 'static;

    /// A sweep overrides one parameter. It fixes that here, so that moving the parameter asks nothing new.
    fn without_swept(&self, subject: &Self::Subject) -> Self::Subject {
        subject.clone()
    }

    /// A rough running time in microseconds.
    fn cost(&self, cost: &Cost) -> f64;

    /// Awaits only [`JobContext::step`], where it can be paused or dropped.
    fn run(self, job: &JobContext<Self::Subject>) -> impl Future<Output = AnalysisResult<Self::Output>>;
}

pub trait Subject: Clone + Serialize + DeserializeOwned + 'static {
    fn unit_costs(&self, fitter: &Fitter, data: &Dataset) -> Cost;
}

impl Subject for Model {
    fn unit_costs(&self, fitter: &Fitter, data: &Dataset) -> Cost {
        fitter.cost(self, data)
    }
}

impl Subject for Matrix {
    fn unit_costs(&self, _: &Fitter, data: &Dataset) -> Cost {
        self.cost(data)
    }
}

impl Subject for () {
    fn unit_costs(&self, _: &Fitter, data: &Dataset) -> Cost {
        Cost::of_table(data)
    }
}

pub struct JobContext<S = Model> {
    pub fitter: Rc<Fitter>,
    pub data: Rc<Dataset>,
    pub subject: S,
    /// From 0 to 1.
    pub progress: Rc<Cell<f64>>,
}

impl JobContext {
    /// The model on the data, at full precision.
    pub fn fit(&self) -> AnalysisResult<Rc<Fit>> {
        self.fitter.cached_fit(&self.subject, &self.data)
    }
}

impl<S> JobContext<S> {
    /// Reports progress and hands control back once.
    pub fn step(&self, done: usize, total: usize) -> impl Future<Output = ()> {
        self.progress.set(done as f64 / total.max(1) as f64);
        let mut paused = false;
        std::future::poll_fn(
            move |_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending },
        )
    }
}
