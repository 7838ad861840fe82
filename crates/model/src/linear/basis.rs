//! A well-conditioned basis B of the design matrix’s columns: A = B·M, with M triangular and known exactly.
//!
//! Raw powers of calendar years agree in their first dozens of digits, so no precision can factor A itself.
//! Newton polynomials on Leja-ordered data points span the same space, are computed without cancellation, and
//! vanish exactly once the distinct points run out, which makes the rank independent of units.

use super::newton_basis::{BLOCK, NewtonBasis, newton_columns};
use crate::equation::{Function, Summand};
use crate::features::{Feature, Monomial, change_of_basis, expand_powers, monomial_count};
use crate::spline::SplineBasis;
use crate::{Intercept, Warning};
use fitscope_data::Points;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::formula::Formula;
use fitscope_numeric::real::{
    Real, add_scaled, apply_transposed, binary_scale, column, column_mut, from_columns, largest, norm, rescale,
    trailing, zeros,
};
use fitscope_numeric::standardiser::Standardiser;
use nalgebra::DMatrix;
use serde::Serialize;
use std::rc::Rc;

/// The columns of A: the ones, unless there is no intercept, and then the features.
#[derive(Clone, Serialize)]
pub struct DesignColumns {
    pub features: Vec<Feature>,
    pub intercept: Intercept,
    pub standardise: bool,
    /// A multiplier for each column; empty for none.
    pub weights: Vec<f64>,
}

fn as_monomials(features: &[Feature]) -> Option<Vec<Monomial>> {
    features
        .iter()
        .map(|feature| if let Feature::Monomial(monomial) = feature { Some(monomial.clone()) } else { None })
        .collect()
}

/// How far the formula moves for each share by which its inputs do. The rounding of 9πx can leave sin 9πx with no true
/// digit. The lesser side counts, so that a step is not taken for a slope.
fn sensitivity(formula: &Formula, x: &[f64]) -> f64 {
    const SHARE: f64 = 1e-9;
    let value = formula.evaluate(x);
    let moved =
        |factor: f64| (formula.evaluate(&x.iter().map(|input| factor * input).collect::<Vec<_>>()) - value).abs();
    Some(moved(1.0 + SHARE).min(moved(1.0 - SHARE)) / SHARE).filter(|slope| slope.is_finite()).unwrap_or(0.0)
}

pub struct Basis {
    /// With the constant first, whether or not A has it.
    functions: Vec<Feature>,
    /// If there are Newton bases, a monomial stands for its product of Newton polynomials.
    newton_bases: Vec<NewtonBasis>,
    /// Each function has its `centre` taken off, and is then multiplied by its `shrink`.
    centre: Vec<Dd>,
    shrink: Vec<f64>,
    /// 1 if A has no column of ones, else 0.
    pub(super) skipped: usize,
    weights: Vec<f64>,
    /// M, which turns coefficients of the features into those of this basis.
    pub transform: DMatrix<Dd>,
    /// For each feature, if features are standardised.
    pub standardisers: Vec<Standardiser>,
    /// Whether the rows' own rounding cannot fake or hide a dependence between columns.
    pub exact: bool,
}

impl Basis {
    pub fn new(columns: &DesignColumns, x: &Points) -> Result<Self, Warning> {
        // Each feature's standardiser and size, from one pass over the rows. A power's size waits until it is needed.
        let measure = |feature: &Feature| match feature {
            Feature::Monomial(_) if !columns.standardise => (None, None),
            Feature::Monomial(own) if own.degree() == 1 => (Some(x.standardisers()[own.powers()[0].0]), None),
            Feature::Monomial(own) => {
                (Some(Standardiser::of(&x.rows().map(|row| own.evaluate(row)).collect::<Vec<Dd>>())), None)
            }
            Feature::Formula(_) | Feature::BSpline(..) => {
                let values = Points::on_line(x.map(&|row| feature.evaluate(row)));
                (columns.standardise.then(|| values.standardisers()[0]), Some(largest(values.values())))
            }
        };
        let (standardisers, sizes): (Vec<_>, Vec<_>) = columns.features.iter().map(measure).unzip();
        let standardisers = standardisers.into_iter().flatten().collect();
        let functions = [&[Feature::Monomial(Monomial::one())], &columns.features[..]].concat();
        let monomials = as_monomials(&functions);
        let size = functions.len();
        let mut basis = Self {
            functions,
            newton_bases: Vec::new(),
            centre: vec![Dd::ZERO; size],
            shrink: vec![1.0; size],
            skipped: usize::from(columns.intercept == Intercept::None),
            weights: columns.weights.clone(),
            transform: zeros(0, 0),
            exact: monomials.is_some() && x.dimension() == 1,
            standardisers,
        };
        // Newton polynomials need every lower monomial to be present, and none to be wiped out as constant.
        let degree = monomials.iter().flatten().map(Monomial::degree).max().unwrap_or(0);
        let is_complete = |own: &Vec<Monomial>| {
            monomial_count(x.dimension(), degree) == size - 1
                && own[1..] == crate::features::monomials(x.dimension(), degree)
        };
        if monomials.as_ref().is_some_and(is_complete) && !basis.standardisers.iter().any(Standardiser::is_constant) {
            basis.use_newton(degree, x);
        } else {
            basis.use_features(x, &sizes);
        }
        basis.transform = basis.transform_in();
        let in_range = basis.transform.iter().chain(&basis.centre).all(|entry| entry.size() < 1e290);
        if in_range { Ok(basis) } else { Err(Warning::out_of_range()) }
    }

    /// M in any precision.
    pub fn transform_in<T: Real>(&self) -> DMatrix<T> {
        let mut transform = zeros(self.functions.len(), self.functions.len());
        match as_monomials(&self.functions).filter(|_| !self.newton_bases.is_empty()) {
            Some(monomials) => {
                let expand = |NewtonBasis { steps, .. }: &NewtonBasis| {
                    expand_powers(steps.len(), &|k| (T::of(steps[k].0), T::of(steps[k].1)))
                };
                transform = change_of_basis(&monomials, &self.newton_bases.iter().map(expand).collect::<Vec<_>>());
            }
            None => (0..)
                .zip(&self.shrink)
                .for_each(|(j, &shrink)| transform[(j, j)] = T::of(if shrink > 0.0 { 1.0 / shrink } else { 1.0 })),
        }
        for (j, standardiser) in (1..).zip(&self.standardisers) {
            transform[(0, j)] = T::ZERO;
            if !standardiser.is_constant() {
                rescale(column_mut(&mut transform, j), T::of_extended(standardiser.factor()));
            }
        }
        transform = trailing(&transform, self.skipped);
        for (j, &weight) in self.weights.iter().enumerate() {
            rescale(column_mut(&mut transform, j), T::of(weight));
        }
        transform
    }

    /// The highest power, if the columns are all the monomials up to it.
    pub fn degree(&self) -> Option<usize> {
        self.newton_bases.first().map(|newton| newton.steps.len())
    }

    fn use_newton(&mut self, degree: usize, x: &Points) {
        // A first node at 0 makes every polynomial vanish there, as features without an intercept do.
        let through_origin = self.skipped == 1 && self.standardisers.is_empty();
        self.newton_bases = NewtonBasis::of_each_input(x, degree, through_origin);
        if degree == 1 {
            for ((centre, newton), own) in self.centre[1..].iter_mut().zip(&self.newton_bases).zip(&self.standardisers)
            {
                let (node, scale) = newton.steps[0];
                *centre = (own.mean - Dd::of(node)) * Dd::of(1.0 / scale);
            }
        } else if !self.standardisers.is_empty() {
            let (mut sums, count) = (vec![Dd::ZERO; self.size()], Dd::of(x.len() as f64));
            for rows in x.batches(BLOCK).filter_map(|batch| self.newton_columns::<Dd>(&batch)) {
                add_scaled(&mut sums, Dd::ONE, &apply_transposed(&rows, &[Dd::ONE; BLOCK]));
            }
            let means = sums[1 - self.skipped..].iter().map(|&sum| sum / count);
            self.centre[1..].iter_mut().zip(means).for_each(|(centre, mean)| *centre = mean);
        }
    }

    /// `sizes` are those of the features that are known already.
    fn use_features(&mut self, x: &Points, sizes: &[Option<f64>]) {
        for (j, function) in self.functions.iter().enumerate() {
            let known = j.checked_sub(1).and_then(|feature| sizes[feature]);
            let scale = binary_scale(known.unwrap_or_else(|| largest(&x.map(&|row| function.evaluate(row)))));
            let standardiser = j.checked_sub(1).and_then(|feature| self.standardisers.get(feature));

            self.centre[j] = standardiser.map_or(Dd::ZERO, |standardiser| standardiser.mean);
            self.shrink[j] = if standardiser.is_some_and(Standardiser::is_constant) { 0.0 } else { 1.0 / scale };
        }
    }

    pub fn size(&self) -> usize {
        self.functions.len() - self.skipped
    }

    /// Function j, where there are no Newton bases.
    fn feature_at<T: Real>(&self, j: usize, x: &[f64]) -> T {
        (self.functions[j].evaluate::<T>(x) - T::of_extended(self.centre[j])) * T::of(self.shrink[j])
    }

    /// The row of B for any point.
    pub fn at<T: Real>(&self, x: &[f64]) -> Vec<T> {
        let stride = self.newton_bases.first().map_or(0, |newton| newton.steps.len());
        let mut rungs = Vec::with_capacity(stride * x.len());
        for (newton, &input) in self.newton_bases.iter().zip(x) {
            let mut value = T::ONE;
            for &(node, scale) in &newton.steps {
                value = value * (T::of(input) - T::of(node)) * T::of(1.0 / scale);
                rungs.push(value);
            }
        }
        let value = |j: usize| match &self.functions[j] {
            Feature::Monomial(monomial) if !self.newton_bases.is_empty() => {
                let factors = monomial.powers().iter().map(|&(input, power)| rungs[input * stride + power - 1]);
                factors.reduce(|product, factor| product * factor).unwrap_or(T::ONE) - T::of_extended(self.centre[j])
            }
            Feature::Monomial(_) | Feature::Formula(_) | Feature::BSpline(..) => self.feature_at(j, x),
        };
        (self.skipped..self.functions.len()).map(value).collect()
    }

    /// The features that are products of powers, and the constant, with their positions. `None` if there is a formula.
    pub fn monomials(&self) -> Option<(Vec<usize>, Vec<Monomial>)> {
        let is_formula = |function: &Feature| matches!(function, Feature::Formula(_));
        let own = |(j, function): (usize, &Feature)| Some((j, as_monomials(std::slice::from_ref(function))?.pop()?));
        (!self.functions.iter().any(is_formula)).then(|| self.functions.iter().enumerate().filter_map(own).unzip())
    }

    /// β₀ and β for the features as they were before standardising.
    pub fn unstandardised(&self, coefficients: &[Dd]) -> Vec<Dd> {
        let mut weights = coefficients.to_vec();
        for (j, standardiser) in (1..).zip(&self.standardisers) {
            weights[j] = weights[j] * standardiser.factor();
            let shift = weights[j] * standardiser.mean;
            weights[0] -= shift;
        }
        weights
    }

    /// About how large the constant and each feature are before any scaling. Standardised features know that; powers of
    /// scaled inputs are taken at this place.
    pub fn unscaled_sizes(&self, corner: &[f64]) -> Vec<f64> {
        if self.standardisers.is_empty() {
            let size =
                |own: &Feature| if let Feature::BSpline(..) = own { 1.0 } else { own.evaluate::<f64>(corner).abs() };
            return self.functions.iter().map(size).collect();
        }
        let size = |standardiser: &Standardiser| standardiser.mean.size().hypot(standardiser.deviation.size());
        [1.0].into_iter().chain(self.standardisers.iter().map(size)).collect()
    }

    /// The sum of the features, with β₀ first among the `coefficients`.
    pub fn summands_by_feature(&self, coefficients: &[Dd]) -> Vec<Summand> {
        let (weights, mut summands) = (self.unstandardised(coefficients), Vec::new());
        let mut splines: Vec<(Rc<SplineBasis>, Vec<_>)> = Vec::new();
        for (j, (feature, &weight)) in self.functions.iter().zip(&weights).enumerate() {
            let (function, bound) = match feature {
                Feature::Monomial(monomial) => (monomial.into(), None),
                Feature::Formula(formula) => (Function::Formula(formula.clone()), Some(self.shrink[j])),
                Feature::BSpline(basis, first) if splines.last().is_none_or(|(last, _)| !Rc::ptr_eq(last, basis)) => {
                    splines.push((basis.clone(), vec![(*first, weight)]));
                    continue;
                }
                Feature::BSpline(_, number) => {
                    splines.iter_mut().rev().take(1).for_each(|(_, own)| own.push((*number, weight)));
                    continue;
                }
            };
            let size =
                bound.filter(|&shrink| shrink > 0.0).map_or(f64::INFINITY, |shrink| 2.0 * weight.size() / shrink);
            summands.push(Summand { weight, function, size });
        }
        // Each spline's own constant takes in those before it.
        for (basis, weights) in splines {
            let mut own = basis.summands(summands[0].weight, &weights);
            summands[0] = own.remove(0);
            summands.extend(own);
        }
        summands
    }

    /// The function with these weights over the Newton polynomials, if the basis is made of those.
    pub fn summands_by_basis(&self, weights: &[Dd]) -> Option<Vec<Summand>> {
        let monomials = as_monomials(&self.functions).filter(|_| !self.newton_bases.is_empty())?;
        let weights = [&vec![Dd::ZERO; self.skipped][..], weights].concat();
        let summand = |(monomial, &weight): (&Monomial, &Dd)| {
            let steps = monomial.powers().iter().flat_map(|&(input, power)| {
                self.newton_bases[input].steps[..power].iter().map(move |&step| (input, step))
            });
            Summand {
                weight: steps.clone().fold(weight, |weight, (_, (_, scale))| weight * Dd::of(1.0 / scale)),
                function: Function::Product(steps.map(|(input, (node, _))| (input, node)).collect()),
                // Each input's polynomials are scaled to stay under 2 at the rows.
                size: weight.size() * 2f64.powi(monomial.powers().len() as i32),
            }
        };
        let mut summands: Vec<Summand> = monomials.iter().zip(&weights).map(summand).collect();
        summands[0].weight -= fitscope_numeric::real::dot(&weights, &self.centre);
        summands[0].size = f64::INFINITY;
        Some(summands)
    }

    /// The row of A for any point, before any weights.
    pub fn features_at<T: Real>(&self, x: &[f64]) -> Vec<T> {
        let mut row: Vec<T> = self.functions.iter().map(|function| function.evaluate(x)).collect();
        for (value, standardiser) in row[1..].iter_mut().zip(&self.standardisers) {
            *value = (*value - T::of_extended(standardiser.mean)) * T::of_extended(standardiser.factor());
        }
        row.split_off(self.skipped)
    }

    /// The row of A for any point.
    pub fn weighted_features_at<T: Real>(&self, x: &[f64]) -> Vec<T> {
        let mut row = self.features_at::<T>(x);
        row.iter_mut().zip(&self.weights).for_each(|(value, &weight)| *value = *value * T::of(weight));
        row
    }

    /// B as [`Self::at`] gives it, if it is made of Newton polynomials. Whole columns are several times as fast as rows.
    fn newton_columns<T: Real>(&self, x: &Points) -> Option<DMatrix<T>> {
        let monomials = as_monomials(&self.functions).filter(|_| !self.newton_bases.is_empty())?;
        let mut matrix = newton_columns::<T>(&self.newton_bases, &monomials[self.skipped..], x);
        for (j, &centre) in self.centre[self.skipped..].iter().enumerate().filter(|(_, centre)| **centre != Dd::ZERO) {
            column_mut(&mut matrix, j).iter_mut().for_each(|value| *value -= T::of_extended(centre));
        }
        Some(matrix)
    }

    /// B, and the length of the error in each of its columns. `None` if its entries are out of range.
    pub fn matrix<T: Real>(&self, x: &Points) -> Option<(DMatrix<T>, Vec<f64>)> {
        let matrix = self.newton_columns::<T>(x).unwrap_or_else(|| {
            let mut own = |j: usize| x.rows().map(|row| self.feature_at(j + self.skipped, row)).collect();
            from_columns(x.len(), self.size(), &mut own)
        });
        let lengths: Vec<f64> = (0..self.size()).map(|j| norm(column(&matrix, j)).double()).collect();
        let root_n = (x.len() as f64).sqrt();
        let noise = |j: usize| {
            let index = j + self.skipped;
            let length = lengths[j] + root_n * self.centre[index].size() * self.shrink[index];
            let from_data = match &self.functions[index] {
                _ if self.exact => 0.0,
                Feature::Monomial(monomial) if !self.newton_bases.is_empty() => {
                    root_n
                        * monomial
                            .powers()
                            .iter()
                            .map(|&(input, power)| power as f64 * self.newton_bases[input].blur)
                            .sum::<f64>()
                }
                Feature::Monomial(_) => 2.0 * f64::EPSILON * length,
                Feature::BSpline(..) => 16.0 * f64::EPSILON * length,
                Feature::Formula(formula) => {
                    2.0 * f64::EPSILON * (length + self.shrink[index] * norm(&x.map(&|row| sensitivity(formula, row))))
                }
            };
            from_data + 16.0 * T::ROUNDING * length
        };
        lengths.iter().all(|&length| length < 1e290).then(|| (matrix, (0..self.size()).map(noise).collect()))
    }
}
