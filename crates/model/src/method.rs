//! What every method states about itself. Other layers ask for these facts, and not for the method's kind.

use crate::Similarities;
use crate::features::Features;
use crate::kernel::Kernel;
use crate::scaling::Scale;
use crate::{Cost, Estimate, Estimator, Matrix, Parameter, ParameterRange, Problem, Warning};
use fitscope_data::Dataset;
use fitscope_data::Points;
use fitscope_words::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Regression,
    /// Two classes, labelled 1 and −1.
    Classification,
}

/// What a method's fit has besides its predictions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offers {
    pub coefficients: bool,
    /// Whether f̂(x) = ℓ(x)ᵀy, for weights ℓ that do not depend on y.
    pub smoother: bool,
    /// Whether f is the log-odds of the class +1.
    pub probabilities: bool,
    /// Whether the fit is the mean of a Gaussian posterior.
    pub posterior: bool,
    /// Whether there is a weight for each row.
    pub dual: bool,
    pub path: Option<PathKind>,
    /// Whether it is fitted anew at each place, which is slow and can leave gaps.
    pub fits_pointwise: bool,
}

/// What moves as λ does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    SmoothCoefficients,
    /// Straight between knots, at which a coefficient reaches or leaves zero.
    PiecewiseCoefficients,
    /// With no formula: each λ is solved anew.
    SolvedCoefficients,
    DualWeights,
}

/// A method with its settings.
pub trait Method {
    fn task(&self) -> Task;

    fn offers(&self) -> Offers;

    /// Without its parameters, as in "Gaussian kernel ridge".
    fn description(&self) -> String;

    /// Each parameter that it has, with its value.
    fn values(&self) -> Vec<(Parameter, f64)>;

    /// Those worth sweeping, the main one first. There is at least one.
    fn swept_parameters(&self) -> Vec<Parameter>;

    /// Does nothing for a parameter that it does not have.
    fn set(&mut self, parameter: Parameter, value: f64);

    /// The values that suit this data; `None` for a parameter that it never has.
    fn range(&self, parameter: Parameter, scale: Scale, data: &Dataset) -> Option<ParameterRange>;

    /// For so many inputs.
    fn max_rows(&self, dimension: usize) -> usize;

    /// How many features it writes out, for so many inputs.
    fn feature_count(&self, dimension: usize) -> usize;

    /// Refuses a setting outside its limits. `path` names the model in the message.
    fn check(&self, data: &Dataset, path: &str) -> Result<(), Fault>;

    fn cost(&self, scale: Scale, data: &Dataset) -> Cost;

    fn fit(&self, problem: &Problem) -> Result<Box<dyn Estimate>, Warning>;

    /// The fit's values at these scaled places, if they can be had far sooner than the whole fit.
    fn predict_directly(&self, _problem: &Problem, _at: &Points, _shared: &mut Similarities) -> Option<Vec<f64>> {
        None
    }

    /// Its λ, even while the penalty is switched off.
    fn kept_lambda(&self) -> Option<f64> {
        self.values().into_iter().find(|(own, _)| *own == Parameter::Lambda).map(|(_, value)| value)
    }

    /// The features that the user chooses, for a method that has such.
    fn features(&self) -> Option<&Features> {
        None
    }

    fn features_mut(&mut self) -> Option<&mut Features> {
        None
    }

    fn kernel(&self) -> Option<Kernel> {
        None
    }

    fn kernel_mut(&mut self) -> Option<&mut Kernel> {
        None
    }

    /// The degree of the monomials that x is mapped to before the kernel sees it.
    fn degree_before_kernel(&self) -> usize {
        1
    }

    /// A classifier with these settings on the explicit monomials of the inputs, up to this degree.
    fn on_monomials(&self, _degree: usize) -> Option<Estimator> {
        None
    }

    /// What each coefficient after the intercept multiplies.
    fn feature_names(&self, _inputs: &[String]) -> Vec<String> {
        Vec::new()
    }

    /// The σ that it was given for its posterior, which does not change the fit.
    fn noise(&self) -> Option<f64> {
        None
    }

    /// Does nothing for a method that never has a posterior.
    fn set_noise(&mut self, _noise: Option<f64>) {}

    /// The first coefficient that a penalty acts on, where 0 is the intercept.
    fn first_penalised(&self) -> usize {
        1
    }

    /// The matrix of its linear equations, and what the penalty adds to that matrix's diagonal.
    fn matrix(&self, _scale: Scale) -> Option<(Matrix, f64)> {
        None
    }
}
