//! What is computed about a model and a dataset: paths, conditioning, cross-validation, bias and variance, descent.

pub mod bias_variance;
pub mod bootstrap;
mod context;
pub mod correlation;
mod covariance;
pub mod descent;
pub mod diagnosis;
pub mod double_descent;
pub mod eigenvalues;
pub mod ensemble;
pub mod estimated_truth;
pub mod folds;
pub mod hinge;
pub mod inference;
pub mod inversion;
pub mod landscape;
pub mod learning_curve;
pub mod left_out;
pub mod loss;
pub mod match_df;
pub mod matrices;
pub mod partial;
pub mod path;
pub mod poles;
pub mod posterior;
pub mod primal_dual;
pub mod probe;
pub mod resampling;
pub mod roc;
pub mod shrinkage;
pub mod subsets;
pub mod summary;
pub mod validation;

pub use context::{Analysis, AnalysisResult, JobContext, Subject};
