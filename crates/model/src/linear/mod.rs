//! The linear model: least squares, ridge, the lasso, the elastic net, best subset and principal components.

mod basis;
mod coefficients;
mod design;
mod elastic;
mod factor;
mod factors;
mod fit;
mod lasso;
mod newton_basis;
mod penalty;
mod posterior;
mod rescaled;
mod subset;
mod ties;

pub use basis::DesignColumns;
pub use design::{Design, Target};
pub use elastic::elastic_net;
pub use factor::{design_cost, factor_columns, factor_features};
pub use fit::{LinearFit, not_unique};
use fitscope_words::{Fault, fault, listed, t};
pub use penalty::{Norm, Penalty};
pub use subset::MAX_SEARCHED;

use crate::features::{Family, Features, MAX_FEATURES};
use crate::limits::{MAX_DEGREE, not_negative, within};
use crate::scaling::Scale;
use crate::spline::MAX_SPLINE_DEGREE;
use crate::terms::Term;
use crate::*;
use fitscope_choice::Choice;
use fitscope_choice::choices;
use fitscope_data::Dataset;
use fitscope_data::table::MAX_ROWS;
use fitscope_numeric::digits::{first_few, grouped};
use serde::{Deserialize, Serialize};

choices! {
    Intercept {
        Free: "free", t!("linear-free-not-penalised");
        Penalized: "penalized", t!("linear-penalised");
        None: "none", t!("linear-none");
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Linear {
    pub features: Features,
    pub penalty: Penalty,
    /// Kept, but without effect, while there is no penalty.
    pub lambda: f64,
    /// The elastic net's share of ‖β‖₁.
    pub mix: f64,
    /// How many features or components are kept, under a penalty that counts them.
    pub size: usize,
    pub intercept: Intercept,
    /// The σ of ridge's posterior.
    pub noise: Option<f64>,
}

pub const USUAL_MIX: f64 = 0.5;
pub const USUAL_SIZE: usize = 3;
/// A slider or a sweep goes to this many knots, and a sweep to twice as many features kept.
const MANY: usize = 20;

impl Model {
    /// Whether it is least squares or logistic regression, with no penalty in force.
    pub fn has_tests(&self) -> bool {
        self.linear_predictor().is_some_and(Linear::is_least_squares)
    }

    pub fn linear(&self) -> Option<&Linear> {
        if let Estimator::Linear(linear) = &self.estimator { Some(linear) } else { None }
    }
}

impl From<Linear> for Model {
    fn from(linear: Linear) -> Self {
        Estimator::Linear(linear).into()
    }
}

impl Linear {
    pub fn ridge(degree: usize, lambda: f64) -> Self {
        let features = Features::Powers(degree);
        Self {
            features,
            penalty: Penalty::Ridge,
            lambda,
            mix: USUAL_MIX,
            size: USUAL_SIZE,
            intercept: Intercept::Free,
            noise: None,
        }
    }

    pub fn least_squares(degree: usize) -> Self {
        Self { penalty: Penalty::None, ..Self::ridge(degree, 0.01) }
    }

    pub fn starting(data: &Dataset) -> Self {
        Self::ridge(if data.dimension() == 1 { 9 } else { 1 }, 0.01)
    }

    pub fn is_ridge(&self) -> bool {
        self.penalty.has_lambda() && self.is_quadratic()
    }

    /// Whether the minimiser solves linear equations.
    pub fn is_quadratic(&self) -> bool {
        self.penalty.norm().is_some_and(Norm::is_quadratic)
    }

    pub fn is_least_squares(&self) -> bool {
        self.strength() == 0.0 && !self.penalty.has_size()
    }

    pub fn has_intercept(&self) -> bool {
        self.intercept != Intercept::None
    }

    /// How many coefficients the penalty acts on.
    pub fn penalised_count(&self, dimension: usize) -> usize {
        self.feature_count(dimension).saturating_add(usize::from(self.intercept == Intercept::Penalized))
    }

    /// The λ in force.
    pub fn strength(&self) -> f64 {
        if self.penalty.has_lambda() { self.lambda } else { 0.0 }
    }

    /// What multiplies ‖β‖₁, and what multiplies ‖β‖₂².
    pub fn penalty_weights(&self) -> [f64; 2] {
        let mix = match self.penalty.norm() {
            Some(Norm::L2) => 0.0,
            Some(Norm::L1) => 1.0,
            None => self.mix,
        };
        [mix, 1.0 - mix].map(|share| share * self.strength())
    }

    /// The penalty on these coefficients.
    pub fn penalty_on(&self, penalised: &[f64]) -> f64 {
        let terms = [Norm::L1, Norm::L2].into_iter().zip(self.penalty_weights()).filter(|(_, weight)| *weight > 0.0);
        terms.fold(0.0, |sum, (norm, weight)| sum + norm.penalty(weight, penalised))
    }

    /// What is added to the eigenvalues of AᵀA, in the normal equations.
    pub fn ridge_lambda(&self) -> f64 {
        if self.is_quadratic() { self.strength() } else { 0.0 }
    }

    /// What multiplies ‖β‖₁.
    pub fn lasso_lambda(&self) -> f64 {
        self.penalty_weights()[0]
    }

    /// The name, with the features unless they are powers.
    pub(crate) fn described_as(&self, name: &str) -> String {
        match &self.features {
            Features::Powers(_) => name.into(),
            Features::Legendre(_) | Features::Fourier(_) | Features::Bumps(_) => {
                listed([name, self.features.family().map_or("", Family::label)])
            }
            Features::Spline(spline) => listed([name, spline.name()]),
            Features::Terms(terms) => {
                listed([name, &first_few(&terms.iter().map(Term::label).collect::<Vec<_>>(), 5, " + ")])
            }
            Features::Formulas(formulas) => t!("linear-with-formulas", name, count = grouped(formulas.len())),
        }
    }

    fn lambda_range(&self, scale: Scale, data: &Dataset) -> ParameterRange {
        let degree = self.features.polynomial_degree().filter(|_| scale != Scale::Features).unwrap_or(0);
        let mut range = ParameterRange::of_lambda(degree, !self.is_quadratic(), scale, data);
        // Plain inputs are not ill-conditioned as powers are, so nothing happens at a tiny λ.
        if data.dimension() > 2 && self.features.polynomial_degree() == Some(1) && range.sweep.0 == 1e-10 {
            range.sweep.0 = 1e-4;
        }
        ParameterRange { has_zero: true, ..range }
    }
}

impl Method for Linear {
    fn task(&self) -> Task {
        Task::Regression
    }

    fn offers(&self) -> Offers {
        let path = match self.penalty.norm() {
            Some(Norm::L2) => PathKind::SmoothCoefficients,
            Some(Norm::L1) => PathKind::PiecewiseCoefficients,
            None => PathKind::SolvedCoefficients,
        };
        Offers {
            coefficients: true,
            smoother: self.is_quadratic(),
            probabilities: false,
            posterior: self.ridge_lambda() > 0.0,
            dual: false,
            path: (!self.penalty.has_size()).then_some(path),
            fits_pointwise: false,
        }
    }

    fn description(&self) -> String {
        self.described_as(self.penalty.method_name())
    }

    fn values(&self) -> Vec<(Parameter, f64)> {
        let own = match self.penalty.has_size() {
            true => (Parameter::Size, self.size as f64),
            false => (Parameter::Lambda, self.strength()),
        };
        let degree = self.features.degree().map(|degree| (Parameter::Degree, degree as f64));
        let knots = self.features.spline().map(|spline| (Parameter::Knots, spline.knot_count() as f64));
        [own].into_iter().chain(degree).chain(knots).collect()
    }

    fn kept_lambda(&self) -> Option<f64> {
        Some(self.lambda)
    }

    fn swept_parameters(&self) -> Vec<Parameter> {
        let of_features = match self.features {
            Features::Powers(_) | Features::Legendre(_) | Features::Fourier(_) | Features::Bumps(_) => {
                Some(Parameter::Degree)
            }
            Features::Spline(_) => Some(Parameter::Knots),
            Features::Formulas(_) | Features::Terms(_) => None,
        };
        match of_features {
            _ if self.penalty.has_size() => vec![Parameter::Size],
            Some(own) if !self.penalty.has_lambda() => vec![own],
            Some(_) | None => [Parameter::Lambda].into_iter().chain(of_features).collect(),
        }
    }

    /// Setting λ on least squares turns it into ridge.
    fn set(&mut self, parameter: Parameter, value: f64) {
        if parameter == Parameter::Size {
            self.size = value as usize;
        } else if parameter != Parameter::Lambda {
            self.features.set(parameter, value as usize);
        } else if !self.penalty.has_size() {
            self.lambda = value;
            if !self.penalty.has_lambda() {
                self.penalty = Penalty::Ridge;
            }
        }
    }

    fn range(&self, parameter: Parameter, scale: Scale, data: &Dataset) -> Option<ParameterRange> {
        let up_to = |slider: usize, sweep: usize| ParameterRange {
            sweep: (0.0, sweep as f64),
            typed: Some((0.0, MAX_FEATURES as f64)),
            ..ParameterRange::between(0.0, slider as f64)
        };
        Some(match parameter {
            Parameter::Lambda => self.lambda_range(scale, data),
            Parameter::Degree if self.features.spline().is_some() => {
                ParameterRange::between(0.0, MAX_SPLINE_DEGREE as f64)
            }
            Parameter::Degree => ParameterRange::degrees_from(0),
            Parameter::Knots => {
                let current = self.features.spline().map_or(0, |spline| spline.knot_count());
                up_to(MANY, data.len().clamp(5, MANY).max(current.next_multiple_of(5)))
            }
            Parameter::Size => {
                let count = self.penalised_count(data.dimension()).max(1);
                up_to(count, count.min(self.size.clamp(1, count).next_multiple_of(2 * MANY)))
            }
            Parameter::Bandwidth | Parameter::Neighbours | Parameter::Sigma | Parameter::C => return None,
        })
    }

    fn max_rows(&self, _: usize) -> usize {
        MAX_ROWS
    }

    fn feature_count(&self, dimension: usize) -> usize {
        self.features.count(dimension) + usize::from(self.features.spline().is_some() && !self.has_intercept())
    }

    fn feature_names(&self, inputs: &[String]) -> Vec<String> {
        self.features.names(inputs, self.has_intercept())
    }

    fn noise(&self) -> Option<f64> {
        self.noise
    }

    fn set_noise(&mut self, noise: Option<f64>) {
        self.noise = noise;
    }

    fn check(&self, data: &Dataset, path: &str) -> Result<(), Fault> {
        not_negative(&format!("{path}.lambda"), self.lambda)?;
        if !(0.0..=1.0).contains(&self.mix) {
            return Err(fault!("linear-mix-must-from", path));
        }
        match &self.features {
            Features::Powers(degree)
            | Features::Legendre(degree)
            | Features::Fourier(degree)
            | Features::Bumps(degree) => within(&format!("{path}.degree"), *degree, (0, MAX_DEGREE))?,
            Features::Spline(spline) => spline.check(path)?,
            Features::Terms(terms) => {
                terms.iter().zip(0..).try_for_each(|(term, index)| term.check(&format!("{path}.terms[{index}]")))?
            }
            Features::Formulas(_) => {}
        }
        let takes_many = self.features.family().is_none_or(Family::takes_many_inputs);
        if !takes_many && data.dimension() > 1 {
            return Err(fault!("linear-family-needs-exactly", path));
        }
        Ok(())
    }

    fn cost(&self, _: Scale, data: &Dataset) -> Cost {
        let cost = design_cost(1 + self.features.count(data.dimension()), data);
        let (p, path) = (cost.columns, 0.25 * cost.rows.min(cost.columns).powi(2) * cost.columns);
        match self.penalty {
            Penalty::None | Penalty::Ridge | Penalty::Components => cost,
            Penalty::Lasso => Cost { factor: cost.factor + path, ..cost },
            Penalty::Elastic => Cost { solve: cost.solve + 0.5 * p.powi(3), ..cost },
            Penalty::Subset => {
                // With nearly as many features as rows, the bounds cut off little.
                let growth: f64 = if 2.0 * p > cost.rows { 1.9 } else { 1.6 };
                let search = if p <= 1.0 + MAX_SEARCHED as f64 { 4.0 * growth.powf(p) } else { 0.0 };
                Cost { factor: cost.factor + path + search, solve: cost.solve + 0.02 * p.powi(3), ..cost }
            }
        }
    }

    fn fit(&self, problem: &Problem) -> Result<Box<dyn Estimate>, Warning> {
        let (design, target) = factor::factor_with_target(self, problem)?;
        Ok(Box::new(LinearFit::new(self, design, target)?.checked_at(&problem.x)?))
    }

    fn features(&self) -> Option<&Features> {
        Some(&self.features)
    }

    fn features_mut(&mut self) -> Option<&mut Features> {
        Some(&mut self.features)
    }

    fn first_penalised(&self) -> usize {
        usize::from(self.intercept != Intercept::Penalized)
    }

    fn matrix(&self, scale: Scale) -> Option<(Matrix, f64)> {
        Some((
            Matrix::Design {
                scale: self.features.scale_in_force(scale),
                features: self.features.clone(),
                intercept: self.intercept,
            },
            self.ridge_lambda(),
        ))
    }
}
