//! The elastic net: from a nearby solution's signs where that works, and otherwise as the lasso on a taller matrix.

use super::lasso::LassoPath;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::qr::first_unknown;
use fitscope_numeric::real::*;
use nalgebra::{Cholesky, DMatrix, DVector};
use std::cell::RefCell;

/// The minimiser of ‖z − Gβ‖² + l1‖β‖₁ + l2‖β‖₂², with exact zeros. If `free` is 1, the first coefficient pays no
/// penalty, and its column of G must be zero below the first row. `None` if the lasso's path hits its bound on steps.
pub fn elastic_net(g: &DMatrix<Dd>, z: &[Dd], free: usize, [l1, l2]: [f64; 2], is_extended: bool) -> Option<Vec<Dd>> {
    let (rows, size) = (g.nrows() - free, g.ncols() - free);
    let added = if l2 > 0.0 { size } else { 0 };
    let problem = from_columns(rows + added, size + 1, &mut |j| {
        let mut entries = if j < size { column(g, j + free) } else { z }[free..].to_vec();
        entries.extend((0..added).map(|k| if k == j { Dd::of(l2).root() } else { Dd::ZERO }));
        entries
    });
    let path = if is_extended {
        LassoPath::down_to(problem, l1)
    } else {
        LassoPath::down_to(convert_matrix::<Dd, f64>(&problem), l1)
    };
    let mut coefficients = path.at(l1)?;
    if free == 1 {
        coefficients.insert(0, first_unknown(g, z[0], &coefficients));
    }
    Some(coefficients)
}

/// How often the signs are mended, and a solution refined, before giving up.
const MAX_ROUNDS: usize = 6;

/// GᵀG and Gᵀz over the penalised columns, and the signs of the last solution.
pub struct ElasticStart {
    gram: DMatrix<Dd>,
    right: Vec<Dd>,
    signs: RefCell<Vec<f64>>,
}

impl ElasticStart {
    pub fn new(g: &DMatrix<Dd>, z: &[Dd]) -> Self {
        let gram = from_columns(g.ncols(), g.ncols(), &mut |j| apply_transposed(g, column(g, j)));
        Self { gram, right: apply_transposed(g, z), signs: RefCell::new(vec![0.0; g.ncols()]) }
    }

    pub fn remember(&self, coefficients: &[Dd]) {
        let sign = |value: &Dd| if *value == Dd::ZERO { 0.0 } else { value.double().signum() };
        self.signs.replace(coefficients.iter().map(sign).collect());
    }

    /// The stationary point with these signs, and Gᵀ(z − Gβ) there. It is solved in doubles and refined in extended
    /// precision; `None` if that does not settle quickly.
    fn with_signs(&self, signs: &[f64], [l1, l2]: [f64; 2]) -> Option<(Vec<Dd>, Vec<Dd>)> {
        let active: Vec<usize> = (0..signs.len()).filter(|&j| signs[j] != 0.0).collect();
        let entry = |i: usize, j: usize| self.gram[(active[i], active[j])].double() + if i == j { l2 } else { 0.0 };
        let factor = Cholesky::new(DMatrix::from_fn(active.len(), active.len(), entry))?;
        let (mut beta, mut pulls) = (vec![Dd::ZERO; signs.len()], self.right.clone());
        for _ in 0..MAX_ROUNDS {
            let excess = |&j: &usize| (pulls[j] - Dd::of(l2) * beta[j] - Dd::of(0.5 * l1 * signs[j])).double();
            let mut step = DVector::from_vec(active.iter().map(excess).collect());
            factor.solve_mut(&mut step);
            for (&j, &change) in active.iter().zip(&step) {
                beta[j] += Dd::of(change);
                add_scaled(&mut pulls, Dd::of(-change), column(&self.gram, j));
            }
            if active.iter().zip(&step).all(|(&j, change)| change.abs() <= 1e-12 * beta[j].size()) {
                return Some((beta, pulls));
            }
        }
        None
    }

    /// The minimiser of ‖z − Gβ‖² + l1‖β‖₁ + l2‖β‖₂² for l2 > 0, if a few changes to the last signs meet its optimality
    /// conditions. It is unique, so it does not depend on those signs.
    pub fn solve(&self, weights: [f64; 2]) -> Option<Vec<Dd>> {
        let mut signs = self.signs.borrow().clone();
        // A smaller l2 would be lost in the rounding of GᵀG.
        let is_safe = (0..signs.len()).all(|j| self.gram[(j, j)].double() < 1e14 * weights[1]);
        for _ in (0..MAX_ROUNDS).filter(|_| is_safe) {
            let (beta, pulls) = self.with_signs(&signs, weights)?;
            let mended = |j: usize| match signs[j] {
                0.0 if pulls[j].size() <= 0.5 * weights[0] => 0.0,
                0.0 => pulls[j].double().signum(),
                sign => {
                    if beta[j].double() * sign > 0.0 {
                        sign
                    } else {
                        0.0
                    }
                }
            };
            let next: Vec<f64> = (0..signs.len()).map(mended).collect();
            if next == signs {
                return Some(beta);
            }
            signs = next;
        }
        None
    }
}
