//! Datasets and the generators that make them.

pub mod archive;
pub mod classes;
mod dataset;
pub mod generator;
mod points;

pub use dataset::{Dataset, Truth};
pub use points::{Points, fingerprint};
pub mod sparse;
pub mod table;
