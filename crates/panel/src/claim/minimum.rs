//! Claims that a plotted error is least at some setting.

use crate::sweeps::stated;
use fitscope_figure::Mark;
use fitscope_model::Parameter;
use fitscope_numeric::digits::{percent, short, significant};
use fitscope_words::{Label, label, t};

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
    fn label(self) -> Label {
        match self {
            Self::LeftOut => label!("minimum-leave-one-out"),
            Self::Folded(_) => label!("error-map-k-fold"),
            Self::Test => label!("minimum-test-error"),
            Self::TrueTest => label!("minimum-true-test-error"),
        }
    }

    pub fn name(self) -> String {
        if let Self::Folded(folds) = self { t!("minimum-fold-error", folds) } else { self.label().into() }
    }

    pub fn naming(self, curve: Mark) -> Mark {
        Mark { name: self.name(), ..curve.named(self.label()) }
    }
}

impl Minimum {
    pub(super) fn sentence(&self) -> String {
        match *self {
            Self::Error { criterion, parameter, value, error, training } => t!(
                "minimum-range-lowest-near",
                name = criterion.name(),
                parameter = stated(parameter, value),
                error = significant(error, 2),
                training = significant(training, 2)
            ),
            Self::Rate { folds, parameter, value, error, training } => t!(
                "minimum-fold-error-least",
                folds,
                error = percent(error),
                parameter = stated(parameter, value),
                training = percent(training)
            ),
            Self::Folded { folds, parameter, value } => {
                t!("minimum-fold-error-least-near", folds, parameter = stated(parameter, value))
            }
            Self::Cell { criterion, settings, error, is_rate } => {
                let [first, second] = settings.map(|(parameter, value)| stated(parameter, value));
                let error = if is_rate { percent(error) } else { short(error) };
                t!("minimum-least-cell", name = criterion.name(), error, first, second)
            }
            Self::ExpectedRate { parameter, value, error, disagreement } => t!(
                "minimum-expected-test-error",
                error = percent(error),
                parameter = stated(parameter, value),
                disagreement = percent(disagreement)
            ),
            Self::HighestEvidence { parameter, value } => {
                t!("minimum-range-evidence-highest", parameter = stated(parameter, value))
            }
        }
    }
}
