//! Panels on the support vector machine.

pub mod against_c;
pub mod c_and_lambda;
pub mod lift;
pub mod loss;
