//! An analysis of a dataset as plain data, and its execution in slices.

use fitscope_analysis::*;
use fitscope_data::Dataset;
use fitscope_model::{Fitter, key_of};
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// An encoded `AnalysisResult`.
type JobFuture = Pin<Box<dyn Future<Output = Vec<u8>>>>;

/// An analysis that can be named in a job.
pub trait Registered: Analysis {
    const NAME: &'static str;
}

macro_rules! register {
    ($($module:ident::$analysis:ident),+ $(,)?) => {
        $(impl Registered for $module::$analysis {
            const NAME: &'static str = stringify!($analysis);
        })+

        fn begin(name: &str, bytes: &[u8], job: JobContext<()>) -> JobFuture {
            match name {
                $(stringify!($analysis) => work::<$module::$analysis>(bytes, job),)+
                _ => unreachable!("jobs are made from registered analyses"),
            }
        }
    };
}

register!(
    bias_variance::ExactAt,
    bias_variance::ResampleFits,
    bias_variance::Tradeoff,
    bootstrap::Bootstrap,
    bootstrap::BootstrapCoefficients,
    correlation::Correlate,
    descent::Descend,
    diagnosis::Diagnose,
    double_descent::FitCoefficients,
    double_descent::SweepCoefficients,
    ensemble::Boundaries,
    ensemble::Vote,
    folds::FitFolds,
    hinge::MinimiseHinge,
    inference::Bound,
    inference::Infer,
    inference::TestAgainst,
    inference::WeighRows,
    learning_curve::TraceLearning,
    left_out::LeaveOneOut,
    left_out::SweepLeaveOneOut,
    roc::TraceRoc,
    inversion::CountDigits,
    inversion::Invert,
    landscape::ProfileObjective,
    matrices::WeighFeatures,
    matrices::FormNormalEquations,
    eigenvalues::Decompose,
    eigenvalues::ExtremeSingularValues,
    match_df::MatchDf,
    path::ComputePath,
    path::UnscalePath,
    partial::VaryInput,
    posterior::DrawPosterior,
    posterior::DrawPrior,
    posterior::PosteriorSpread,
    posterior::SweepEvidence,
    posterior::WeighEvidence,
    primal_dual::SolvePrimalDual,
    probe::Probe,
    subsets::ListSubsets,
    subsets::ScoreSubsets,
    summary::Predict,
    summary::Slice,
    summary::Summarise,
    validation::ScoreModel,
    validation::Validate,
);

fn work<A: Analysis>(bytes: &[u8], JobContext { fitter, data, progress, .. }: JobContext<()>) -> JobFuture {
    let (analysis, subject): (A, A::Subject) =
        postcard::from_bytes(bytes).expect("a request decodes as it was encoded");
    let job = JobContext { fitter, data, subject, progress };
    Box::pin(async move { postcard::to_allocvec(&analysis.run(&job).await).expect("plain data serialises") })
}

/// A job without its rows, which travel to the worker only when they change.
#[derive(Clone, Serialize, Deserialize)]
pub struct JobRequest {
    name: String,
    /// The analysis and its subject.
    bytes: Vec<u8>,
}

#[derive(Clone)]
pub struct Job {
    pub request: JobRequest,
    pub data: Rc<Dataset>,
    /// Equal for equal jobs.
    pub key: u64,
}

impl Job {
    pub fn new<A: Registered>(analysis: &A, subject: &A::Subject, data: &Rc<Dataset>) -> Self {
        Self::encoded(A::NAME, postcard::to_allocvec(&(analysis, subject)).expect("plain data serialises"), data)
    }

    fn encoded(name: &str, bytes: Vec<u8>, data: &Rc<Dataset>) -> Self {
        let request = JobRequest { name: name.into(), bytes };
        Self { key: key_of(&(&request, data.id())), request, data: data.clone() }
    }
}

/// A job under way. Dropping it abandons the job.
pub struct RunningJob {
    work: JobFuture,
    progress: Rc<Cell<f64>>,
}

impl RunningJob {
    pub fn new(request: &JobRequest, data: Rc<Dataset>, fitter: Rc<Fitter>) -> Self {
        let progress = Rc::new(Cell::new(0.0));
        let job = JobContext { fitter, data, subject: (), progress: progress.clone() };
        Self { work: begin(&request.name, &request.bytes, job), progress }
    }

    /// Runs to the next pause, and gives the encoded answer if that was the end.
    pub fn advance(&mut self) -> Option<Vec<u8>> {
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(answer) => Some(answer),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        loop {
            if let Some(answer) = self.advance() {
                return answer;
            }
        }
    }

    pub fn progress(&self) -> f64 {
        self.progress.get()
    }
}
