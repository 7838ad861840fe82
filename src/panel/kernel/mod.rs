//! Panels on kernels, windows and the weights that points get.

pub mod dual;
pub mod equivalent;
pub mod gram;
mod map_probe;
pub mod primal_dual;
pub mod probe;
pub mod windows;
