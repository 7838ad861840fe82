//! Kernels: inner products of features that need not be written down.

use crate::Parameter;
use crate::features::{Monomial, monomial_count, monomials};
use fitscope_choice::choices;
use fitscope_data::Points;
use fitscope_numeric::lanes::gaussian;
use fitscope_numeric::real::Real;
use fitscope_words::t;
use serde::{Deserialize, Serialize};

choices! {
    KernelKind {
        Linear: "linear", t!("kernel-linear");
        Polynomial: "polynomial", t!("kernel-polynomial");
        Gaussian: "gaussian", t!("kernel-gaussian");
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kernel {
    /// u·v
    Linear,
    /// (u·v + offset)^degree
    Polynomial { degree: usize, offset: f64 },
    /// exp(−‖u − v‖²/(2σ²))
    Gaussian { sigma: f64 },
}

impl Kernel {
    pub fn kind(self) -> KernelKind {
        match self {
            Self::Linear => KernelKind::Linear,
            Self::Polynomial { .. } => KernelKind::Polynomial,
            Self::Gaussian { .. } => KernelKind::Gaussian,
        }
    }

    /// The highest power among its features; 0 for the Gaussian, whose features stay below 1.
    pub fn degree(self) -> usize {
        match self {
            Self::Linear => 1,
            Self::Polynomial { degree, .. } => degree,
            Self::Gaussian { .. } => 0,
        }
    }

    pub fn sigma(self) -> Option<f64> {
        if let Self::Gaussian { sigma } = self { Some(sigma) } else { None }
    }

    /// Does nothing to a kernel that has no such parameter.
    pub fn set(&mut self, parameter: Parameter, value: f64) {
        match (self, parameter) {
            (Self::Polynomial { degree, .. }, Parameter::Degree) => *degree = value as usize,
            (Self::Gaussian { sigma }, Parameter::Sigma) => *sigma = value,
            _ => {}
        }
    }

    pub fn between<T: Real>(self, u: &[f64], v: &[f64]) -> T {
        let inner = || u.iter().zip(v).fold(T::ZERO, |sum, (&a, &b)| sum + T::of(a) * T::of(b));
        match self {
            Self::Linear => inner(),
            Self::Polynomial { degree, offset } => (inner() + T::of(offset)).power(degree),
            Self::Gaussian { sigma } => {
                T::of((-0.5 * u.iter().zip(v).map(|(a, b)| ((a - b) / sigma).powi(2)).sum::<f64>()).exp())
            }
        }
    }

    /// Between each row and one place.
    pub fn column<T: Real>(self, x: &Points, place: &[f64]) -> Vec<T> {
        let Self::Gaussian { sigma } = self else { return x.rows().map(|row| self.between(row, place)).collect() };
        gaussian(x.values(), place, sigma).into_iter().map(T::of).collect()
    }

    /// Monomials φ and weights c with k(u, v) = Σ cⱼφⱼ(u)·cⱼφⱼ(v), if there are at most 500.
    /// The constant comes first, where the kernel has one.
    pub fn explicit_features(self, dimension: usize) -> Option<Vec<(Monomial, f64)>> {
        let (degree, offset) = match self {
            Self::Linear => (1, 0.0),
            Self::Polynomial { degree, offset } => (degree, offset),
            Self::Gaussian { .. } => return None,
        };
        if monomial_count(dimension, degree) > crate::features::MAX_FEATURES {
            return None;
        }
        let factorial = |k: usize| (1..=k).map(|factor| factor as f64).product::<f64>();
        let all = std::iter::once(Monomial::one()).chain(monomials(dimension, degree));
        let weighted = all.filter(|monomial| offset > 0.0 || monomial.degree() == degree).map(|monomial| {
            let spare = degree - monomial.degree();
            let repeats: f64 = monomial.powers().iter().map(|&(_, power)| factorial(power)).product();
            let weight = (factorial(degree) / (factorial(spare) * repeats) * offset.powi(spare as i32)).sqrt();
            (monomial, weight)
        });
        Some(weighted.collect())
    }
}
