//! What λ does, in any method that has one: to the coefficients, and to the eigenvalues.

pub mod conditioning;
pub mod path;
