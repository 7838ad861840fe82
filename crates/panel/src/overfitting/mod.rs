//! Is it overfitting? Errors on points that the fit has not seen, and bias and variance.

pub mod bias_and_variance;
pub mod compare_fits;
pub mod cross_validation;
pub mod double_descent;
mod error_map;
pub mod fold_by_fold;
pub mod learning_curve;
pub mod resampling;
pub mod training_and_test_error;
pub mod underfit_good_overfit;
mod votes;
