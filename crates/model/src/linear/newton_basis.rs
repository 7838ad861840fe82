//! Newton polynomials on Leja-ordered data points.

use crate::features::Monomial;
use fitscope_data::Points;
use fitscope_numeric::landmarks::Landmarks;
use fitscope_numeric::real::{Real, binary_scale, largest, rescale, zeros};
use fitscope_numeric::stats::position_of_max;
use nalgebra::DMatrix;

/// Rows are taken this many at a time, so that they stay in the cache while each input is read.
pub const BLOCK: usize = 1024;

/// One input's Newton polynomials: N₀ = 1 and Nₖ₊₁ = Nₖ·(x − nodeₖ)/scaleₖ.
pub struct NewtonBasis {
    pub steps: Vec<(f64, f64)>,
    /// The rounding of the data, in units of N₁.
    pub blur: f64,
}

impl NewtonBasis {
    pub fn of_each_input(x: &Points, degree: usize, through_origin: bool) -> Vec<Self> {
        let of_input = |(input, own): (usize, Landmarks)| {
            let node = if through_origin { 0.0 } else { own.nearest_zero };
            let farthest = largest(&[own.least - node, own.greatest - node]);
            let scale = binary_scale(if farthest > 0.0 { farthest } else { node.abs() });
            let mut basis = Self { steps: vec![(node, scale)], blur: f64::EPSILON * own.size() / scale };
            if degree > 1 {
                basis.extend(&x.column(input), degree);
            }
            basis.steps.truncate(degree);
            basis
        };
        x.landmarks().iter().copied().enumerate().map(of_input).collect()
    }

    /// Each new node is the row at which the last polynomial is largest.
    fn extend(&mut self, xs: &[f64], degree: usize) {
        let (first_node, first_scale) = self.steps[0];
        let mut sizes: Vec<f64> = xs.iter().map(|x| (x - first_node).abs()).collect();
        while let Some(&(_, scale)) = self.steps.last().filter(|_| self.steps.len() < degree) {
            rescale(&mut sizes, 1.0 / scale);
            // Once the points run out, the rest is a series about the first node, where a least-norm fit is tamest.
            let node = position_of_max(&sizes).filter(|&row| sizes[row] > 0.0).map_or(first_node, |row| xs[row]);
            sizes.iter_mut().zip(xs).for_each(|(size, x)| *size *= (x - node).abs());
            let tallest = largest(&sizes);
            self.steps.push((node, if tallest > 0.0 { binary_scale(tallest) } else { first_scale }));
        }
    }
}

/// A column for each monomial, with Nₖ in the place of a kth power. Each monomial must come after its factors.
pub fn newton_columns<T: Real>(bases: &[NewtonBasis], monomials: &[Monomial], x: &Points) -> DMatrix<T> {
    let (rows, dimension) = (x.len(), x.dimension());
    let mut matrix = zeros::<T>(rows, monomials.len());
    // For each input, the columns of its N₁, N₂ and so on.
    let mut powers = vec![Vec::new(); dimension];
    for (j, monomial) in monomials.iter().enumerate() {
        if let &[(input, _)] = monomial.powers() {
            powers[input].push(j);
        }
    }
    for (start, block) in (0..).step_by(BLOCK).zip(x.values().chunks(BLOCK * dimension)) {
        let count = block.len() / dimension;
        for (j, monomial) in monomials.iter().enumerate() {
            let (earlier, rest) = matrix.as_mut_slice().split_at_mut(j * rows);
            let own = &mut rest[start..][..count];
            let multiply = |own: &mut [T], input: usize, power: usize| {
                let factors = &earlier[powers[input][power - 1] * rows + start..];
                own.iter_mut().zip(factors).for_each(|(value, &factor)| *value = *value * factor);
            };
            if let &[(input, power)] = monomial.powers() {
                let (node, scale) = bases[input].steps[power - 1];
                let (node, shrink) = (T::of(node), T::of(1.0 / scale));
                for (i, value) in own.iter_mut().enumerate() {
                    *value = (T::of(block[i * dimension + input]) - node) * shrink;
                }
                if power > 1 {
                    multiply(own, input, power - 1);
                }
            } else {
                own.fill(T::ONE);
                monomial.powers().iter().for_each(|&(input, power)| multiply(own, input, power));
            }
        }
    }
    matrix
}
