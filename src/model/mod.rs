//! Features, kernels and estimators.

pub mod features;
mod fit;
mod gram;
pub mod kernel;
pub mod kernel_ridge;
pub mod linear;
pub mod local;
mod memo;
pub mod scaling;
pub mod smoother;
mod spec;
mod spectrum;
pub mod svm;
mod warning;

pub use fit::{Estimate, Fit, Fitter};
pub use memo::{Memo, key_of};
pub use spec::*;
pub use warning::{Code, Warning};
