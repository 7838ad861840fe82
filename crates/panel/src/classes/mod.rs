//! Panels on any classifier, and logistic regression's fit.

pub mod lift;
pub mod logistic;
pub mod loss;
pub mod rates;
pub mod threshold;
