//! A polynomial kernel's SVM through its features, for inputs so far from the origin that K itself has too few digits.

use super::columns::KernelColumns;
use super::dual::{self, DualSolution};
use crate::features::Monomial;
use crate::kernel::Kernel;
use fitscope_data::Points;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::{Real, apply, apply_transposed, centre_columns, dot, from_columns};

/// More would take minutes in the widest precision.
pub const MAX_FEATURES: usize = 70;

/// The decision function as a sum of monomials, with the constant first.
pub struct Polynomial(Vec<(Monomial, Dd)>);

impl Polynomial {
    pub fn at(&self, x: &[f64]) -> f64 {
        self.0.iter().fold(Dd::ZERO, |sum, (monomial, weight)| sum + *weight * monomial.evaluate(x)).double()
    }

    pub fn constant(&self) -> Dd {
        self.0[0].1
    }
}

/// Minimises the same dual as [`dual::solve`]. The features are centred, which only moves b, and takes the part that
/// all rows share out of K.
pub fn solve<T: Real>(kernel: Kernel, x: &Points, labels: &[f64], bound: f64) -> Option<(DualSolution, Polynomial)> {
    let mut weighted = kernel.explicit_features(x.dimension()).filter(|all| all.len() <= MAX_FEATURES)?;
    weighted.retain(|(monomial, _)| monomial.degree() > 0);
    let feature = |(monomial, weight): &(Monomial, f64)| {
        x.rows().map(|row| monomial.evaluate::<T>(row) * T::of(*weight)).collect()
    };
    let mut features = from_columns(x.len(), weighted.len(), &mut |j| feature(&weighted[j]));
    let centre = centre_columns(&mut features);
    let (solution, signed) =
        dual::solve_exactly(&KernelColumns::of_features(features.transpose()), labels, bound, vec![T::ZERO; x.len()])?;
    let w = apply_transposed(&features, &signed);
    let terms =
        weighted.into_iter().zip(&w).map(|((monomial, weight), &entry)| (monomial, (entry * T::of(weight)).extended()));
    let constant = (T::of_extended(solution.bias) - dot(&w, &centre)).extended();
    let polynomial = Polynomial([(Monomial::one(), constant)].into_iter().chain(terms).collect());
    // Its terms cancel, so it is used only if it gives back the solution's values.
    let agrees = |(row, value): (&[f64], T)| {
        let value = (value + T::of_extended(solution.bias)).double();
        (polynomial.at(row) - value).abs() <= 1e-8 * value.abs().max(1.0)
    };
    x.rows().zip(apply(&features, &w)).all(agrees).then_some((solution, polynomial))
}
