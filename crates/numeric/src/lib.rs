//! Factorisations, extra precision, seeded random numbers and typed formulas.

pub mod as_bytes;
pub mod cholesky;
pub mod digits;
pub mod double_double;
pub mod formula;
pub mod interpolation;
pub mod landmarks;
pub mod lanes;
pub mod qr;
pub mod random;
pub mod real;
pub mod spline_filter;
pub mod standardiser;
pub mod stats;
mod strips;
pub mod svd;
pub mod tails;
pub mod tall;
pub mod tridiagonal;
pub mod typed;
pub mod wide;
pub mod work;
