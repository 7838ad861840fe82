//! Jobs, their cache and the report, shared by the panels and the page API.

pub mod backlog;
mod desk;
mod job;
pub mod report;

pub use desk::{Desk, Halt, Results};
pub use job::{Job, Order, Registered, Running};
