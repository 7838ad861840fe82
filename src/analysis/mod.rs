//! What is computed about a model and a dataset: paths, conditioning, cross-validation, bias and variance, descent.

pub mod bias_variance;
pub mod cost;
pub mod descent;
pub mod ensemble;
pub mod hinge;
pub mod inversion;
mod lab;
pub mod landscape;
pub mod matrices;
pub mod path;
pub mod posterior;
pub mod primal_dual;
pub mod probe;
pub mod resampling;
pub mod stand_in;
pub mod summary;
pub mod validation;

pub use lab::{Analysis, Answer, Lab, Sweep};
pub mod correlation;
