//! Panels on kernels and the weights that points get.

pub mod dual;
pub mod equivalent;
pub mod gram;
pub mod primal_dual;
