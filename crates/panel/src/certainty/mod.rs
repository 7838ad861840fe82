//! How sure is the fit? Bands, the evidence and the likelihood.

mod evidence;
pub mod how_sure_is_the_fit;
pub mod least_squares_as_likelihood;
