//! Least squares, ridge and the lasso.

mod basis;
mod design;
mod lasso;

pub use basis::Columns;
pub use design::{Design, Precision, Target, outgrows_extended};

use super::features::{Monomial, change_of_basis, expand_powers, monomials};
use super::scaling::Scaling;
use super::smoother::{Diagnosis, Smoother};
use super::spectrum::Spectrum;
use super::{Code, Intercept, Linear, Penalty, Warning};
use crate::data::Points;
use crate::numeric::double_double::Dd;
use crate::numeric::real::*;
use lasso::LassoPath;
use nalgebra::DMatrix;
use std::cell::OnceCell;
use std::rc::Rc;

/// The minimiser of RSS, RSS + λ‖β‖₂² or RSS + λ‖β‖₁. Where least squares has many, the one of least ‖β‖₂.
pub struct LinearFit {
    pub spec: Linear,
    pub design: Rc<Design>,
    pub target: Rc<Target>,
    /// One for each column of A, so the intercept comes first if there is one.
    pub coefficients: Vec<Dd>,
    /// The fitted values along the modes.
    components: Vec<f64>,
    /// Over the design's basis. A path needs none.
    function: OnceCell<Vec<Dd>>,
}

impl Design {
    pub fn lasso_path<'a>(&self, target: &'a Target) -> &'a LassoPath {
        target.lasso_path.get_or_init(|| {
            let (rank, size) = self.compressed.shape();
            let entries = [self.compressed.as_slice(), &self.compressed_target(target)].concat();
            let problem = trailing(&DMatrix::from_vec(rank, size + 1, entries), self.free);
            if self.is_extended() {
                LassoPath::new(problem)
            } else {
                LassoPath::new(convert_matrix::<Dd, f64>(&problem))
            }
        })
    }

    /// Ridge's fitted values along the modes.
    pub fn shrunk(&self, target: &Target, lambda: f64) -> Vec<Dd> {
        target.along.iter().zip(self.spectrum.kept(lambda)).map(|(&along, kept)| along * Dd::of(kept)).collect()
    }
}

impl LinearFit {
    pub fn new(spec: &Linear, design: Rc<Design>, target: Rc<Target>) -> Result<Self, Warning> {
        let fit = match spec.penalty {
            Penalty::Lasso if spec.lambda > 0.0 => Self::lasso(spec, design, target)?,
            _ => Self::ridge(spec, design, target),
        };
        let is_finite = fit.coefficients.iter().all(|value| value.size().is_finite());
        is_finite.then_some(fit).ok_or_else(Warning::out_of_range)
    }

    fn ridge(spec: &Linear, design: Rc<Design>, target: Rc<Target>) -> Self {
        let components = design.shrunk(&target, spec.ridge_lambda());
        Self {
            spec: spec.clone(),
            coefficients: apply(&design.coefficient_modes, &components),
            function: OnceCell::new(),
            components: convert(&components),
            design,
            target,
        }
    }

    fn lasso(spec: &Linear, design: Rc<Design>, target: Rc<Target>) -> Result<Self, Warning> {
        let unsolved = |cause: &str| {
            Warning::new(
                Code::NotConverged,
                format!("{cause} Raise λ, lower the degree or scale the inputs (under Advanced)."),
            )
        };
        let mut coefficients = design
            .lasso_path(&target)
            .at(spec.lambda)
            .ok_or_else(|| unsolved("The lasso path hit its bound on steps before it reached this λ."))?;
        if design.free == 1 {
            coefficients.insert(0, design.best_intercept(design.compressed_target(&target)[0], &coefficients));
        }
        let terms = coefficients.iter().enumerate().map(|(j, value)| value.size() * design.lengths[j]);
        let rounding = if design.is_extended() { Dd::ROUNDING } else { f64::ROUNDING };
        if rounding * terms.sum::<f64>() > 1e-9 * norm(&target.split.along) {
            return Err(unsolved("The lasso's terms cancel beyond the digits that are kept."));
        }
        Ok(Self {
            spec: spec.clone(),
            components: convert(&design.components_of(&coefficients)),
            function: OnceCell::new(),
            coefficients,
            design,
            target,
        })
    }

    pub fn predict(&self, at: &Points) -> Vec<f64> {
        let function = self.function.get_or_init(|| match self.spec.penalty {
            Penalty::Lasso if self.spec.lambda > 0.0 => self.design.function_of_coefficients(&self.coefficients),
            _ => self.design.function_of_components(&self.design.shrunk(&self.target, self.spec.ridge_lambda())),
        });
        self.design.evaluate(function, at)
    }

    /// β₀, which is 0 without an intercept, and then β.
    pub fn intercept_and_coefficients(&self) -> Vec<f64> {
        convert(&self.with_intercept())
    }

    fn with_intercept(&self) -> Vec<Dd> {
        let missing = usize::from(self.spec.intercept == Intercept::None);
        [&vec![Dd::ZERO; missing][..], &self.coefficients].concat()
    }

    /// The same function over the raw features; for scaled inputs, only if the features are powers.
    pub fn in_original_units(&self, scaling: &Scaling, dimension: usize) -> Option<Vec<f64>> {
        let mut coefficients = self.with_intercept();
        if !self.design.basis.standardisers.is_empty() {
            for (j, standardiser) in (1..).zip(&self.design.basis.standardisers) {
                let raw = coefficients[j] * standardiser.factor();
                coefficients[j] = raw;
                coefficients[0] -= raw * standardiser.mean;
            }
            return Some(convert(&coefficients));
        }
        let degree = self.spec.features.polynomial_degree()?;
        let expand = |input: usize| {
            let (mean, factor) = scaling.of_input(input);
            expand_powers(degree, &|_| (-mean * factor, factor))
        };
        let all = [vec![Monomial::one()], monomials(dimension, degree)].concat();
        Some(convert(&apply(&change_of_basis(&all, &(0..dimension).map(expand).collect::<Vec<_>>()), &coefficients)))
    }

    /// The coefficients that the penalty acts on.
    pub fn penalised(&self) -> Vec<f64> {
        convert(&self.coefficients[self.design.free..])
    }

    pub fn df(&self) -> f64 {
        if self.spec.penalty != Penalty::Lasso {
            return self.design.spectrum.df(self.spec.ridge_lambda());
        }
        (self.penalised().iter().filter(|&&value| value != 0.0).count() + self.design.free) as f64
    }

    pub fn rss(&self) -> f64 {
        Spectrum::rss(&self.target.split, &self.components)
    }

    pub fn objective(&self) -> f64 {
        let penalised = self.penalised();
        self.rss()
            + match self.spec.penalty {
                Penalty::None => 0.0,
                Penalty::Ridge => (self.spec.lambda.sqrt() * norm(&penalised)).powi(2),
                Penalty::Lasso => self.spec.lambda * penalised.iter().map(|value| value.abs()).sum::<f64>(),
            }
    }
}

impl Smoother for LinearFit {
    fn weights(&self, at: &Points) -> DMatrix<f64> {
        self.design.weights(at, self.spec.ridge_lambda())
    }

    fn basis(&self) -> Option<&DMatrix<f64>> {
        Some(&self.design.spectrum.u)
    }

    fn diagnose(&self) -> Diagnosis {
        let (spectrum, split) = (&self.design.spectrum, &self.target.split);
        if self.spec.penalty != Penalty::Lasso {
            return spectrum.diagnose(split, self.spec.ridge_lambda());
        }
        let mut residuals = apply(&spectrum.u, &difference(&split.along, &self.components));
        add_scaled(&mut residuals, 1.0, &split.rest);
        Diagnosis { residuals, left_out: Vec::new(), df: self.df() }
    }
}

/// κ = (s²max + λ)/(s²min + λ) from falling singular values; NaN if there are none.
pub fn condition(singular_values: &[f64], lambda: f64) -> f64 {
    let lifted = |value: Option<&f64>| value.map_or(f64::NAN, |value| value.hypot(lambda.sqrt()));
    (lifted(singular_values.first()) / lifted(singular_values.last())).powi(2)
}
