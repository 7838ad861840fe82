//! Jobs, their cache and the report, shared by the panels and the page API.

mod client;
mod job;
pub mod likelihood;
pub mod nested;
pub mod noise;
mod pool;
pub mod queue;
pub mod report;
mod runner;

pub use client::{WorkerClient, WorkerPort};
pub use job::{Job, JobRequest, Registered, RunningJob};
pub use pool::WorkerPool;
pub use runner::{JobRunner, NoAnswer, Results, optional, price};
