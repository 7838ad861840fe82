//! Coefficients of a design's columns, in the forms that users read.

use super::{Design, Linear};
use crate::Coefficients;
use crate::equation::Summands;
use crate::features::{Monomial, change_of_basis, expand_powers};
use crate::scaling::Scaling;
use crate::spectrum::kept;
use fitscope_data::Points;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::*;

type Unscaling<'a> = Box<dyn Fn(&[Dd]) -> Vec<f64> + 'a>;

impl Design {
    /// β₀, which is 0 without an intercept, and then β.
    pub fn with_intercept(&self, coefficients: &[Dd]) -> Vec<Dd> {
        [&vec![Dd::ZERO; self.basis.skipped][..], coefficients].concat()
    }

    /// Turns β₀ and β into those of the same function over the raw features. For scaled inputs there are such only if
    /// each power and product comes with the lower ones.
    pub fn unscaling(&self, spec: &Linear, scaling: &Scaling, dimension: usize) -> Option<Unscaling<'_>> {
        if !self.basis.standardisers.is_empty() {
            return Some(Box::new(|coefficients| convert(&self.basis.unstandardised(coefficients))));
        }
        let is_polynomial = spec.features.polynomial_degree().is_some();
        let (places, all) = self.basis.monomials().filter(|_| is_polynomial || spec.features.terms().is_some())?;
        let is_whole =
            |(j, own): (usize, &Monomial)| !all[..j].contains(own) && own.divisors().all(|part| all.contains(&part));
        if !scaling.changes_inputs() || !is_polynomial && !all.iter().enumerate().all(is_whole) {
            return None;
        }
        let degree = all.iter().map(Monomial::degree).max().unwrap_or(0);
        let expand = |input: usize| {
            let (mean, factor) = scaling.of_input(input);
            expand_powers(degree, &|_| (-mean * factor, factor))
        };
        let change = change_of_basis(&all, &(0..dimension).map(expand).collect::<Vec<_>>());
        Some(Box::new(move |coefficients| {
            let raw = apply(&change, &places.iter().map(|&j| coefficients[j]).collect::<Vec<_>>());
            // B-splines are the same on scaled inputs.
            let mut values: Vec<f64> = convert(coefficients);
            places.iter().zip(raw).for_each(|(&j, value)| values[j] = value.double());
            values
        }))
    }

    pub fn describe(&self, spec: &Linear, coefficients: &[Dd], scaling: &Scaling, dimension: usize) -> Coefficients {
        let all = self.with_intercept(coefficients);
        Coefficients {
            values: convert(&all),
            unscaled: self.unscaling(spec, scaling, dimension).map(|unscaled| unscaled(&all)),
            ..Coefficients::default()
        }
    }

    /// How large a term can be and still be only rounding, given that of the fitted values. Ridge shrinks a column's
    /// rounding with the rest of it. Among many equally good fits, the shortest has terms that are truly tiny.
    fn rounding_in_term(&self, spec: &Linear, j: usize, rounding: f64) -> f64 {
        match spec.penalty_weights() {
            _ if j < self.free => rounding,
            [0.0, 0.0] if !self.has_full_rank() => 0.0,
            [_, l2] => rounding * kept(self.lengths[j], l2),
        }
    }

    /// The same for a term in the data's own units, which can draw on any column.
    pub fn rounding_in_terms(&self, spec: &Linear, rounding: f64) -> f64 {
        (0..self.lengths.len()).map(|j| self.rounding_in_term(spec, j, rounding)).fold(rounding, f64::min)
    }

    /// With 0 for each coefficient whose term is only rounding.
    pub fn without_rounding(&self, spec: &Linear, coefficients: &[Dd], rounding: f64) -> Vec<Dd> {
        let shown = |(j, &value): (usize, &Dd)| {
            let is_rounding = value.size() * self.lengths[j] <= self.rounding_in_term(spec, j, rounding);
            if is_rounding { Dd::ZERO } else { value }
        };
        coefficients.iter().enumerate().map(shown).collect()
    }

    /// As [`Self::describe`], and with those that are only rounding marked. `x` is not scaled.
    pub fn describe_rounded(
        &self,
        spec: &Linear,
        coefficients: &[Dd],
        scaling: &Scaling,
        x: &Points,
        rounding: f64,
    ) -> Coefficients {
        let described = self.describe(spec, coefficients, scaling, x.dimension());
        let shown = self.with_intercept(&self.without_rounding(spec, coefficients, rounding));
        let own = (0..shown.len()).filter(|&j| shown[j] == Dd::ZERO).collect();
        let mut unscaled = Vec::new();
        if let Some(values) = &described.unscaled {
            // No feature is larger than at the corner of the rows' box, if it is a power.
            let corner: Vec<f64> = x.landmarks().iter().map(|own| own.size()).collect();
            let limit = self.rounding_in_terms(spec, rounding) / (x.len() as f64).sqrt();
            let sizes = self.basis.unscaled_sizes(&corner);
            unscaled.extend((0..values.len()).filter(|&j| values[j].abs() * sizes[j] <= limit));
        }
        Coefficients { negligible: [own, unscaled], ..described }
    }

    /// `all` starts with β₀, and `function` is the same fit over the basis.
    pub fn summands(&self, all: &[Dd], function: &[Dd], rounding: f64) -> Summands {
        let (by_feature, lengths) =
            (self.basis.summands_by_feature(all), [&vec![0.0; self.basis.skipped][..], &self.lengths].concat());
        Summands {
            by_basis: self.basis.summands_by_basis(function).unwrap_or_else(|| by_feature.clone()),
            by_feature,
            sizes: all.iter().zip(lengths).map(|(value, length)| value.size() * length).collect(),
            rounding,
        }
    }
}
