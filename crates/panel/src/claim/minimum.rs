//! Claims that a plotted error is least at some setting.

use crate::sweeps::stated;
use fitscope_model::Parameter;
use fitscope_numeric::digits::{percent, short, significant};

/// An error on points that the fit has not seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Criterion {
    LeftOut,
    /// With the number of folds.
    Folded(usize),
    /// On the test rows.
    Test,
    /// Against the true function.
    TrueTest,
}

/// Each names the simplest setting among those that are equally good.
#[derive(Clone, Debug, PartialEq)]
pub enum Minimum {
    /// With the training error there.
    Error {
        criterion: Criterion,
        parameter: Parameter,
        value: f64,
        error: f64,
        training: f64,
    },
    /// A classifier's k-fold error rate, with its training error rate there.
    Rate {
        folds: usize,
        parameter: Parameter,
        value: f64,
        error: f64,
        training: f64,
    },
    Folded {
        folds: usize,
        parameter: Parameter,
        value: f64,
    },
    /// Over two parameters.
    Cell {
        criterion: Criterion,
        settings: [(Parameter, f64); 2],
        error: f64,
        is_rate: bool,
    },
    /// A classifier's expected test error, and how often one fit differs from the majority there.
    ExpectedRate {
        parameter: Parameter,
        value: f64,
        error: f64,
        disagreement: f64,
    },
    HighestEvidence {
        parameter: Parameter,
        value: f64,
    },
}

impl Criterion {
    pub fn name(self) -> String {
        match self {
            Self::LeftOut => "leave-one-out error".into(),
            Self::Folded(folds) => format!("{folds}-fold error"),
            Self::Test => "test error".into(),
            Self::TrueTest => "true test error".into(),
        }
    }
}

impl Minimum {
    pub(super) fn sentence(&self) -> String {
        match *self {
            Self::Error { criterion, parameter, value, error, training } => format!(
                "In this range the {} is lowest near {}, where it is {}. The training error there is {}.",
                criterion.name(),
                stated(parameter, value),
                significant(error, 2),
                significant(training, 2)
            ),
            Self::Rate { folds, parameter, value, error, training } => format!(
                "The {folds}-fold error is least, {}, near {}, where the training error is {}.",
                percent(error),
                stated(parameter, value),
                percent(training)
            ),
            Self::Folded { folds, parameter, value } => {
                format!("The {folds}-fold error is least near {}.", stated(parameter, value))
            }
            Self::Cell { criterion, settings, error, is_rate } => {
                let [first, second] = settings.map(|(parameter, value)| stated(parameter, value));
                let error = if is_rate { percent(error) } else { short(error) };
                format!("The {} is least, {error}, in the cell at {first} and {second}.", criterion.name())
            }
            Self::ExpectedRate { parameter, value, error, disagreement } => format!(
                "The expected test error is least, {}, near {}, where a fit disagrees with the majority of the fits on {} of points.",
                percent(error),
                stated(parameter, value),
                percent(disagreement)
            ),
            Self::HighestEvidence { parameter, value } => {
                format!("In this range the evidence is highest near {}.", stated(parameter, value))
            }
        }
    }
}
