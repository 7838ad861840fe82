//! The numbers that set a model's complexity, and the values that suit a dataset.

use crate::Model;
use crate::limits::MAX_DEGREE;
use crate::scaling::{Scale, Scaling};
use fitscope_choice::choices;
use fitscope_data::Dataset;
use fitscope_numeric::digits::round_to;
use fitscope_numeric::real::{largest, norm};
use fitscope_numeric::stats::{decade_above, decade_below, deviation};
use fitscope_words::t;
use serde::{Deserialize, Serialize};

choices! {
    /// The key is the name of its control.
    Parameter {
        Degree: "degree", t!("parameter-degree");
        Lambda: "lambda", "λ";
        Bandwidth: "h", "h";
        Neighbours: "neighbours", "k";
        Sigma: "sigma", t!("parameter-width");
        C: "c", "C";
        Knots: "knots", t!("parameter-knots");
        Size: "size", t!("parameter-size");
    }
}

impl Parameter {
    pub fn is_whole(self) -> bool {
        match self {
            Self::Degree | Self::Neighbours | Self::Knots | Self::Size => true,
            Self::Lambda | Self::Bandwidth | Self::Sigma | Self::C => false,
        }
    }

    /// Whether it is spaced by ratios, on a slider and on an axis.
    pub fn is_logarithmic(self) -> bool {
        match self {
            Self::Degree | Self::Knots | Self::Size => false,
            Self::Lambda | Self::Bandwidth | Self::Neighbours | Self::Sigma | Self::C => true,
        }
    }

    /// Whether a larger value gives a more flexible fit.
    pub fn adds_flexibility(self) -> bool {
        match self {
            Self::Degree | Self::C | Self::Knots | Self::Size => true,
            Self::Lambda | Self::Bandwidth | Self::Neighbours | Self::Sigma => false,
        }
    }

    /// Whether one factorisation serves all its values.
    pub fn shares_factorisation(self) -> bool {
        match self {
            Self::Lambda | Self::C | Self::Size => true,
            Self::Degree | Self::Bandwidth | Self::Neighbours | Self::Sigma | Self::Knots => false,
        }
    }

    /// The symbol with words, since σ and "degree" each mean several things.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Degree => t!("parameter-degree"),
            Self::Lambda => t!("parameter-penalty"),
            Self::Bandwidth => t!("parameter-bandwidth-h"),
            Self::Neighbours => t!("parameter-neighbours-k"),
            Self::Sigma => t!("parameter-kernel-width"),
            Self::C => t!("parameter-cost-c"),
            Self::Knots => t!("parameter-number-knots"),
            Self::Size => t!("parameter-size"),
        }
    }
}

/// The values that one parameter runs through.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sweep {
    pub parameter: Parameter,
    pub values: Vec<f64>,
}

impl Sweep {
    pub fn models(&self, model: &Model) -> Vec<Model> {
        self.values.iter().map(|&value| model.with(self.parameter, value)).collect()
    }

    /// Its steps in the order to fit them in. An iterative solver starts from its last solution, and a weak penalty is
    /// a poor place to start. Picking by it twice gives the first order back.
    pub fn fitting_order(&self) -> Vec<usize> {
        let steps = 0..self.values.len();
        if self.parameter == Parameter::Lambda { steps.rev().collect() } else { steps.collect() }
    }

    /// The last model of the sweep, which is the same wherever the swept parameter stands now. Knots that were placed
    /// by hand are one of its steps, so a model that has them stays as it is.
    pub fn last_model(&self, model: &Model) -> Model {
        if model.method().features().is_some_and(|features| features.sweeps_own_knots(self.parameter)) {
            return model.clone();
        }
        model.with(self.parameter, self.values.last().copied().unwrap_or(1.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ParameterRange {
    pub slider: (f64, f64),
    /// Where the parameter matters.
    pub sweep: (f64, f64),
    /// What may be typed, if that is not what the slider's kind implies.
    pub typed: Option<(f64, f64)>,
    /// Whether a logarithmic slider also has a position for 0.
    pub has_zero: bool,
}

/// How far the inputs reach as the model sees them, to one digit so that it rarely changes.
pub fn input_span(scale: Scale, data: &Dataset) -> f64 {
    let scaling = Scaling::new(scale, data.x());
    let span = |input: usize| {
        let (low, high) = data.x().extent(input);
        (high - low) * scaling.factor(input)
    };
    let spans: Vec<f64> = (0..data.dimension()).map(span).collect();
    Some(round_to(norm(&spans), 1)).filter(|span| (1e-200..1e200).contains(span)).unwrap_or(2.0)
}

/// A kernel width that gives a reasonable fit on most data.
pub fn usual_width(scale: Scale, data: &Dataset) -> f64 {
    round_to(input_span(scale, data) / if data.dimension() == 1 { 8.0 } else { 6.0 }, 2)
}

impl ParameterRange {
    pub fn between(low: f64, high: f64) -> Self {
        Self { slider: (low, high), sweep: (low, high), typed: None, has_zero: false }
    }

    pub fn degrees_from(least: usize) -> Self {
        Self::between(least as f64, MAX_DEGREE as f64)
    }

    /// For a bandwidth or a kernel width.
    pub fn of_width(scale: Scale, data: &Dataset) -> Self {
        let span = input_span(scale, data);
        Self { sweep: (span / 200.0, span * 2.5), ..Self::between(span / 400.0, span * 25.0) }
    }

    /// From a λ that does nothing to one that flattens the fit: 10⁻¹⁰ to 10³ for data of ordinary size.
    /// `degree` is the highest power among the features. A 1-norm's λ grows with y, and a 2-norm's does not.
    pub fn of_lambda(degree: usize, grows_with_target: bool, scale: Scale, data: &Dataset) -> Self {
        let reach = if scale == Scale::Inputs { 1.7 } else { largest(data.x().values()) };
        let feature = if reach > 1.5 { reach.powi(degree as i32) } else { 1.0 };
        let partner = if grows_with_target { deviation(data.y()).max(1.0) } else { feature };
        let high = decade_above((10.0 * data.len() as f64 * feature * partner).clamp(1e3, 1e200));
        let has_tiny_features = degree > 0 && reach > 0.0 && reach < 0.1;
        let small = if has_tiny_features { decade_below((reach * reach).max(1e-200)) } else { 1.0 };
        Self::between(1e-10 * small, high)
    }
}
