//! The linear model's solution.

use super::elastic::ElasticStart;
use super::lasso::LassoPath;
use super::subset::{MAX_SEARCHED, Subsets};
use super::{Design, Linear, Norm, Penalty, Target, elastic_net};
use crate::equation::Summands;
use crate::posterior::GaussianPosterior;
use crate::scaling::Scaling;
use crate::smoother::{Diagnostics, Smoother};
use crate::spectrum::{Spectrum, kept};
use crate::{Code, Coefficients, Estimate, Training, Warning};
use fitscope_data::{Dataset, Points};
use fitscope_numeric::digits::grouped;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::qr::Qr;
use fitscope_numeric::real::*;
use fitscope_numeric::svd::Svd;
use fitscope_words::{Fault, fault};
use nalgebra::DMatrix;
use std::cell::OnceCell;
use std::rc::Rc;

/// The minimiser of RSS + λ(mix‖β‖₁ + (1 − mix)‖β‖₂²), which is ridge at mix 0 and the lasso at 1.
/// Where least squares has many, the one of least ‖β‖₂. With a size, the minimiser of RSS over at most so many
/// features, or within so many right singular vectors of A.
pub struct LinearFit {
    pub spec: Linear,
    pub design: Rc<Design>,
    pub target: Rc<Target>,
    /// One for each column of A, so the intercept comes first if there is one.
    pub coefficients: Vec<Dd>,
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

    /// The penalised coefficients; `None` if the lasso's path hits its bound on steps.
    fn elastic_coefficients(&self, target: &Target, weights: [f64; 2]) -> Option<Vec<Dd>> {
        let z = || self.compressed_target(target);
        let start = target
            .elastic_start
            .get_or_init(|| ElasticStart::new(&trailing(&self.compressed, self.free), &z()[self.free..]));
        let afresh =
            || Some(elastic_net(&self.compressed, &z(), self.free, weights, self.is_extended())?.split_off(self.free));
        start.solve(weights).or_else(afresh).inspect(|coefficients| start.remember(coefficients))
    }

    fn sparse_coefficients(&self, target: &Target, spec: &Linear) -> Result<Vec<Dd>, Warning> {
        let rest = match spec.penalty {
            Penalty::Subset => {
                let Subsets { best, is_blurred } = self.subsets(target);
                if *is_blurred && spec.size > 1 {
                    return Err(unsolved(spec, fault!("fit-features-too-alike")));
                }
                Some(self.restricted(target, &best[spec.size.min(best.len() - 1)]))
            }
            Penalty::None | Penalty::Ridge | Penalty::Lasso | Penalty::Elastic | Penalty::Components => {
                match spec.penalty_weights() {
                    [l1, 0.0] => self.lasso_path(target).at(l1),
                    weights => self.elastic_coefficients(target, weights),
                }
            }
        };
        let rest = rest.ok_or_else(|| unsolved(spec, fault!("fit-lasso-path-ran")))?;
        let coefficients: Vec<Dd> =
            (self.free == 1).then(|| self.best_intercept(target.along[0], &rest)).into_iter().chain(rest).collect();
        self.check_sum(target, spec, &coefficients, &self.lengths)?;
        Ok(coefficients)
    }

    /// Refuses a sum of columns of these lengths if its rounding error would show in the fitted values.
    fn check_sum(&self, target: &Target, spec: &Linear, factors: &[Dd], lengths: &[f64]) -> Result<(), Warning> {
        let terms: f64 = factors.iter().zip(lengths).map(|(factor, length)| factor.size() * length).sum();
        if self.rounding() * terms > 1e-9 * norm(&target.split.along) {
            return Err(unsolved(spec, fault!("fit-terms-so-large-rounding")));
        }
        Ok(())
    }

    /// Ridge's degrees of freedom, on the features whose coefficients are not zero.
    fn df_of_active(&self, target: &Target, coefficients: &[Dd], lambda: f64) -> f64 {
        let active: Vec<usize> = (self.free..coefficients.len()).filter(|&j| coefficients[j] != Dd::ZERO).collect();
        let (known, values) = &mut *target.last_active.borrow_mut();
        if *known != active {
            let columns: DMatrix<f64> = from_columns(self.compressed.nrows() - self.free, active.len(), &mut |k| {
                convert(&column(&self.compressed, active[k])[self.free..])
            });
            *values = Svd::new(&Qr::of_exact(columns).r).map(|svd| svd.values).unwrap_or_default();
            *known = active;
        }
        values.iter().filter(|&&value| value > 0.0).fold(self.free as f64, |df, &value| df + kept(value, lambda))
    }

    /// Ridge's fitted values along the modes.
    pub fn shrunk(&self, target: &Target, lambda: f64) -> Vec<Dd> {
        let modes = target.along.iter().zip(&self.spectrum.singular);
        modes.map(|(&along, &singular)| along * Dd::of(kept(singular, lambda))).collect()
    }
}

impl LinearFit {
    pub fn new(spec: &Linear, design: Rc<Design>, target: Rc<Target>) -> Result<Self, Warning> {
        let coefficients = if Self::is_sparse(spec) {
            design.sparse_coefficients(&target, spec)?
        } else {
            design.check_modes()?;
            design.coefficients_of(&Self::filtered(spec, &design, &target))
        };
        let fit = Self { spec: spec.clone(), design, target, coefficients, function: OnceCell::new() };
        if !fit.coefficients.iter().all(|value| value.size().is_finite()) {
            return Err(Warning::out_of_range());
        }
        // The dependent basis functions take their factors from the coefficients, whose sizes can be far apart.
        if !Self::is_sparse(spec) && !fit.design.has_full_rank() && fit.design.is_extended() {
            fit.design.check_sum(&fit.target, spec, fit.function(), &fit.design.basis_lengths)?;
        }
        Ok(fit)
    }

    /// A sparse fit can lean on a column that the factorisation took for rounding, where one input's values are dozens of
    /// digits apart. Its function then misses its own fitted values.
    pub fn checked_at(self, rows: &Points) -> Result<Self, Warning> {
        if Self::is_sparse(&self.spec) && !self.design.has_full_rank() && self.design.is_extended() {
            let fitted = apply(&self.design.spectrum.u, &convert(&self.components()));
            if norm(&difference(&self.predict(rows), &fitted)) > 1e-7 * norm(&self.target.split.along) {
                return Err(unsolved(&self.spec, fault!("fit-terms-so-large-rounding")));
            }
        }
        Ok(self)
    }

    fn is_sparse(spec: &Linear) -> bool {
        match spec.penalty {
            Penalty::None | Penalty::Ridge | Penalty::Components => false,
            Penalty::Lasso | Penalty::Elastic => spec.lasso_lambda() > 0.0,
            Penalty::Subset => true,
        }
    }

    /// The fitted values along the modes, for a penalty that treats each mode by itself.
    fn filtered(spec: &Linear, design: &Design, target: &Target) -> Vec<Dd> {
        let mut components = design.shrunk(target, spec.penalty_weights()[1]);
        let kept = match spec.penalty {
            Penalty::Components => spec.size.saturating_add(design.free),
            Penalty::None | Penalty::Ridge | Penalty::Lasso | Penalty::Elastic | Penalty::Subset => components.len(),
        };
        components.iter_mut().skip(kept).for_each(|cut| *cut = Dd::ZERO);
        components
    }

    /// The fitted values along the modes.
    fn components(&self) -> Vec<Dd> {
        match Self::is_sparse(&self.spec) {
            true => self.design.components_of(&self.coefficients),
            false => Self::filtered(&self.spec, &self.design, &self.target),
        }
    }

    fn function(&self) -> &[Dd] {
        self.function.get_or_init(|| match Self::is_sparse(&self.spec) {
            true => self.design.function_of_coefficients(&self.coefficients),
            false => self.design.function_of_components(&self.components()),
        })
    }

    /// β₀, which is 0 without an intercept, and then β.
    pub fn intercept_and_coefficients(&self) -> Vec<f64> {
        convert(&self.design.with_intercept(&self.coefficients))
    }

    /// The coefficients that the penalty acts on.
    pub fn penalised(&self) -> Vec<f64> {
        convert(&self.coefficients[self.design.free..])
    }

    pub fn df(&self) -> f64 {
        let design = &self.design;
        match self.spec.penalty {
            Penalty::None | Penalty::Ridge => design.spectrum.df(self.spec.ridge_lambda()),
            Penalty::Lasso | Penalty::Subset => {
                let used = self.penalised().iter().filter(|&&value| value != 0.0).count() + design.free;
                used.min(design.spectrum.singular.len()) as f64
            }
            Penalty::Elastic if self.spec.is_least_squares() => design.spectrum.df(0.0),
            Penalty::Elastic => design.df_of_active(&self.target, &self.coefficients, self.spec.penalty_weights()[1]),
            Penalty::Components => {
                self.spec.size.saturating_add(design.free).min(design.spectrum.singular.len()) as f64
            }
        }
    }

    pub fn rss(&self) -> f64 {
        Spectrum::rss(&self.target.split, &convert(&self.components()))
    }

    /// RSS plus the penalty.
    pub fn least_objective(&self) -> f64 {
        self.rss() + self.spec.penalty_on(&self.penalised())
    }

    /// The coefficients, with 0 for each that is only rounding.
    pub fn without_rounding(&self) -> Vec<Dd> {
        self.design.without_rounding(&self.spec, &self.coefficients, self.target.rounding)
    }
}

impl Estimate for LinearFit {
    fn predict(&self, at: &Points) -> Vec<f64> {
        self.design.evaluate(self.function(), at)
    }

    fn training(&self) -> Training {
        let (spectrum, split) = (&self.design.spectrum, &self.target.split);
        if self.spec.is_quadratic() {
            return Training::Regression(spectrum.diagnose(split, self.spec.ridge_lambda()));
        }
        let mut residuals = apply(&spectrum.u, &difference(&split.along, &convert(&self.components())));
        add_scaled(&mut residuals, 1.0, &split.rest);
        Training::Regression(Diagnostics { residuals, left_out: Vec::new(), df: self.df() })
    }

    fn check(&self) -> Result<Option<Warning>, Warning> {
        let (design, size) = (&self.design, self.spec.size);
        let (count, rank) = (design.basis.size() - design.free, design.spectrum.singular.len() - design.free);
        Ok(match self.spec.penalty {
            Penalty::Subset if count > MAX_SEARCHED => {
                Some(Warning::new(Code::Greedy, fault!("fit-over-features-there", max_searched = MAX_SEARCHED)))
            }
            Penalty::Subset => (rank < count && size >= rank && rank > 0).then(|| {
                let message = fault!("fit-points-can-tell", count = grouped(rank));
                Warning::new(Code::NotUnique, message)
            }),
            Penalty::Components => (rank < count && size > rank).then(|| not_unique(design)),
            Penalty::None | Penalty::Ridge | Penalty::Lasso | Penalty::Elastic => {
                (self.spec.is_least_squares() && rank < count).then(|| not_unique(design))
            }
        })
    }

    fn tie(&self) -> Option<Warning> {
        match self.spec.penalty {
            Penalty::None | Penalty::Ridge => None,
            Penalty::Lasso | Penalty::Elastic => self.design.lasso_tie(&self.spec, &self.coefficients),
            Penalty::Subset => self.design.subset_tie(&self.target, &self.coefficients),
            Penalty::Components => self.design.components_tie(&self.target, self.spec.size),
        }
    }

    fn ignores_scaling(&self) -> bool {
        let (spec, design) = (&self.spec, &self.design);
        let keeps_span = spec.features.polynomial_degree().is_some() || !design.basis.standardisers.is_empty();
        let is_unique = design.has_full_rank() && !design.spectrum.one_minus_leverage.contains(&0.0);
        spec.is_least_squares() && spec.has_intercept() && keeps_span && is_unique
    }

    fn left_out_rescaled(&self, x: &Points, y: &[f64]) -> Option<Vec<f64>> {
        super::rescaled::left_out(self, x, y)
    }

    fn objective(&self) -> Option<f64> {
        Some(self.least_objective())
    }

    fn coefficients(&self, scaling: &Scaling, data: &Dataset) -> Option<Coefficients> {
        Some(self.design.describe_rounded(&self.spec, &self.coefficients, scaling, data.x(), self.target.rounding))
    }

    fn summands(&self, _: &Points, _: &Scaling) -> Option<Summands> {
        let rounding = self.design.rounding_in_terms(&self.spec, self.target.rounding);
        Some(self.design.summands(&self.design.with_intercept(&self.without_rounding()), self.function(), rounding))
    }

    fn smoother(&self) -> Option<&dyn Smoother> {
        self.spec.is_quadratic().then_some(self)
    }

    fn posterior(&self) -> Option<&dyn GaussianPosterior> {
        (self.spec.ridge_lambda() > 0.0).then_some(self)
    }

    fn path_point(&self) -> Option<(Vec<f64>, f64)> {
        Some((self.intercept_and_coefficients(), self.df()))
    }

    fn has_accurate_path(&self) -> bool {
        let values = self.design.singular_values();
        self.spec.is_quadratic()
            && values.first().zip(values.last()).is_some_and(|(largest, least)| 1e6 * least > *largest)
    }

    fn path_knots(&self) -> Vec<f64> {
        match self.spec.penalty.norm() {
            Some(Norm::L2) | None => Vec::new(),
            Some(Norm::L1) => {
                let knots = &self.design.lasso_path(&self.target).knots;
                knots.iter().map(|knot| knot.lambda.double()).filter(|&lambda| lambda > 0.0).collect()
            }
        }
    }

    fn with_lambda(&self, lambda: f64) -> Option<Result<Box<dyn Estimate>, Warning>> {
        (self.spec.penalty.has_lambda() && lambda > 0.0).then(|| {
            let other = Self::new(&Linear { lambda, ..self.spec.clone() }, self.design.clone(), self.target.clone())?;
            Ok(Box::new(other) as Box<dyn Estimate>)
        })
    }
}

impl Smoother for LinearFit {
    fn weights(&self, at: &Points) -> DMatrix<f64> {
        self.design.weights(at, self.spec.ridge_lambda())
    }

    fn basis(&self) -> Option<&DMatrix<f64>> {
        Some(&self.design.spectrum.u)
    }
}

fn unsolved(spec: &Linear, cause: Fault) -> Warning {
    let advice = if spec.penalty.has_lambda() { fault!("fit-raise-lower-degree") } else { fault!("fit-lower-degree") };
    Warning::new(Code::NotConverged, cause.followed_by(advice))
}

pub fn not_unique(design: &Design) -> Warning {
    let message = fault!(
        "fit-singular-points-determine",
        rank = design.spectrum.singular.len(),
        count = grouped(design.basis.size())
    );
    Warning::new(Code::NotUnique, message)
}
