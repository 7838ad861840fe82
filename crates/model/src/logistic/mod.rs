//! Logistic regression: the linear model's features and penalties, under the log loss.

mod active_set;
mod barrier;
mod fit;
mod newton;
mod solve;

pub use fit::LogisticFit;
use fitscope_words::{Fault, fault, t};
pub use newton::{log_loss, log_odds, probability};

use crate::features::Features;
use crate::linear::{design_cost, factor_features};
use crate::scaling::Scale;
use crate::*;
use fitscope_choice::Choice;
use fitscope_data::Dataset;
use serde::{Deserialize, Serialize};

/// The settings of the log-odds f.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Logistic(pub Linear);

impl Model {
    /// The features, penalty and intercept of a linear or logistic model.
    pub fn linear_predictor(&self) -> Option<&Linear> {
        if let Estimator::Logistic(Logistic(linear)) = &self.estimator { Some(linear) } else { self.linear() }
    }
}

impl Logistic {
    pub fn starting() -> Self {
        Self(Linear::ridge(1, 0.01))
    }
}

impl Method for Logistic {
    fn task(&self) -> Task {
        Task::Classification
    }

    fn offers(&self) -> Offers {
        Offers {
            smoother: false,
            posterior: false,
            probabilities: true,
            path: Some(PathKind::SolvedCoefficients),
            ..self.0.offers()
        }
    }

    fn description(&self) -> String {
        match self.0.penalty.has_lambda() {
            true => self.0.described_as(&t!("logistic-logistic", penalty = self.0.penalty.key())),
            false => self.0.described_as(t!("logistic-unpenalised")),
        }
    }

    fn values(&self) -> Vec<(Parameter, f64)> {
        self.0.values()
    }

    fn kept_lambda(&self) -> Option<f64> {
        self.0.kept_lambda()
    }

    fn swept_parameters(&self) -> Vec<Parameter> {
        self.0.swept_parameters()
    }

    fn set(&mut self, parameter: Parameter, value: f64) {
        self.0.set(parameter, value);
    }

    fn range(&self, parameter: Parameter, scale: Scale, data: &Dataset) -> Option<ParameterRange> {
        let range = self.0.range(parameter, scale, data)?;
        // Below this λ, separable points only stretch the weights further.
        Some(if parameter == Parameter::Lambda {
            ParameterRange { sweep: (range.sweep.0.max(1e-6).min(1e-4 * range.sweep.1), range.sweep.1), ..range }
        } else {
            range
        })
    }

    fn max_rows(&self, dimension: usize) -> usize {
        self.0.max_rows(dimension)
    }

    fn feature_count(&self, dimension: usize) -> usize {
        self.0.feature_count(dimension)
    }

    fn check(&self, data: &Dataset, path: &str) -> Result<(), Fault> {
        if self.0.penalty.has_size() {
            return Err(fault!("logistic-penalty-must-one", path));
        }
        self.0.check(data, path)
    }

    fn cost(&self, _: Scale, data: &Dataset) -> Cost {
        let cost = design_cost(1 + self.feature_count(data.dimension()), data);
        let (n, p) = (cost.rows, cost.columns);
        let inner = if self.0.is_quadratic() { 0.001 } else { 0.15 } * p.powi(3);
        Cost { solve: cost.solve + 8.0 * (n * (0.25 + 0.0006 * p * p) + inner), ..cost }
    }

    fn fit(&self, problem: &Problem) -> Result<Box<dyn Estimate>, Warning> {
        let y = problem.data.y();
        if y.iter().all(|&label| label == y[0]) {
            return Err(Warning::one_class());
        }
        // Newton's method runs in doubles, so more digits in the design would be lost.
        let sketch = problem.with_precision(Precision::Sketch);
        let (_, design) = factor_features(&self.0.features, self.0.intercept, &sketch)?;
        let key =
            key_of(&("logistic start", &self.0.features, self.0.intercept, problem.scale, problem.data.dimension()));
        let start = problem
            .cache
            .get_or(key, 16 * design.basis.size(), || Ok::<_, Warning>(fit::LastCoefficients::default()))?;
        Ok(Box::new(fit::LogisticFit::new(&self.0, design, y.into(), start)?.checked_at(&problem.x)?))
    }

    fn features(&self) -> Option<&Features> {
        self.0.features()
    }

    fn features_mut(&mut self) -> Option<&mut Features> {
        self.0.features_mut()
    }

    fn on_monomials(&self, degree: usize) -> Option<Estimator> {
        Some(Estimator::Logistic(Self(Linear { features: Features::Powers(degree), ..self.0.clone() })))
    }

    fn feature_names(&self, inputs: &[String]) -> Vec<String> {
        self.0.feature_names(inputs)
    }

    fn noise(&self) -> Option<f64> {
        self.0.noise
    }

    fn first_penalised(&self) -> usize {
        self.0.first_penalised()
    }
}
