//! Verdicts. A panel derives a claim from the numbers that prove it, and only then puts it in words, so that a test can
//! check the claim by another route. A sentence that only quotes numbers needs none.

mod coefficients;
mod conditioning;
mod margin;
mod minimum;
mod shape;
mod words;

pub use coefficients::{AboutCoefficients, AboutShrinkage, AllZero};
pub use conditioning::{Conditioning, DigitsKept};
pub use margin::AboutMargin;
pub use minimum::{Criterion, Minimum};
pub use shape::{AboutShape, Part};

use fitscope_analysis::diagnosis::Diagnosis;
use fitscope_analysis::poles::Pole;
use fitscope_model::Parameter;
use fitscope_model::features::Features;

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    OnePoint,
    /// Every residual is rounding. The flag says that this holds for a point left out too.
    Interpolates {
        even_left_out: bool,
    },
    /// Every fitted value is the mean of y.
    IsTheMean,
    WorseThanTheMean,
    /// 1 − RSS/TSS.
    Explains(f64),
    /// The leave-one-out error over the training error.
    LeftOutRatio(f64),
    Diagnosed(Diagnosis),
    /// That the diagnosis's change lowers the leave-one-out error; with whether it raises the parameter.
    Advised(Diagnosis, bool),
    NoLeftOutError(NoLeftOut),
    /// The share of the map where the fit has no value.
    MapHasGaps(f64, Gap),
    CurveStops(Gap),
    PlacesLeftOut(Gap),
    /// The fit has no value at this share of the places, so its error cannot be set beside that of other settings.
    NoSumHere(f64, Gap),
    HasPole(Pole),
    /// The scene's points lie this far from its known truth, which its noise cannot explain.
    PointsLeaveTruth {
        misfit: f64,
        noise: f64,
    },

    /// The blackboard's outer settings, each if it fails for the reason that its side stands for.
    Failures {
        parameter: Parameter,
        best: f64,
        underfitted: Option<f64>,
        overfitted: Option<f64>,
    },
    /// The simplest setting whose expected test error is least, to within rounding.
    LeastExpectedError(Parameter, f64),
    /// The same for k-fold error, with the simplest setting within one standard error. An error of 0 is rounding.
    LeastFoldedError {
        folds: usize,
        parameter: Parameter,
        least: f64,
        simplest: f64,
        error: f64,
    },

    Minimum(Minimum),
    Coefficients(AboutCoefficients),
    Shrinkage(AboutShrinkage),
    Conditioning(Conditioning),
    Shape(AboutShape),
    Margin(AboutMargin),

    /// What β̂ solves.
    Solves {
        added: Added,
        is_unique: bool,
    },
    /// Two coefficients by least squares: each one's number, value and standard error.
    StandardErrors([(usize, f64, f64); 2]),
    /// Least squares has equally good fits that differ in these coefficients.
    Undetermined([usize; 2]),
    /// How many times longer than wide the contours are.
    Elongation(f64),
    /// AᵀA is singular: at this degree and above, or as the model stands.
    Singular(Option<usize>),
    NoSingleMle,
    /// One of likelihood, prior and posterior has nothing to show.
    Blank {
        factor: &'static str,
        is_elsewhere: bool,
    },
    Descent(DescentState),

    /// The median, over the rows, of the probability that the fit gives a row's own class.
    OwnClassProbability(f64),
    /// A classifier's w is 0. The flag says that its intercept is too.
    FlatClassifier {
        is_zero: bool,
    },
    /// Every point, and every place in view, is given this label.
    OneClassPredicted(f64),
    BoundaryOutOfView,
    /// These two are of the test rows, if there are some.
    RocArea(f64),
    Catches {
        true_rate: f64,
        false_rate: f64,
    },
    /// The share of points that the method gets wrong on the plain inputs; `None` if its w is 0.
    StraightBoundary(Option<f64>),
    /// The feature map's classifier is not the scene's model.
    AnotherModel,
    SlacksNotDrawn {
        count: usize,
        of: usize,
        cause: Undrawn,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoLeftOut {
    TooManyRefits,
    /// A refit for each row at each step of a sweep would take too long.
    TooSlow,
    /// Without some point, the fit has no value there.
    NoPrediction,
}

/// Why a fit has no value somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    EmptyWindow,
    UndefinedFormula,
    Overflow,
}

/// What the penalty adds to AᵀA.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    Nothing,
    Identity,
    AllButIntercept,
}

/// Where gradient descent stands after so many steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DescentState {
    AtStart,
    /// β = 0 is the minimum.
    NothingToDo,
    /// ‖β − β̂‖/‖β̂‖ is this small.
    Converged {
        steps: f64,
        error: f64,
    },
    Zigzags,
    /// The fitted values are much nearer to ridge's at this λ than to the solution's.
    LikeRidge {
        steps: f64,
        lambda: f64,
    },
    /// The share of the starting gap to the minimum that is left.
    UnderWay {
        steps: f64,
        left: f64,
    },
    AtStableLimit,
    /// With the objective.
    PastStableLimit(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undrawn {
    NoMargin,
    MarginOutOfView,
    TooMany,
    TooManyInputs,
}

impl Gap {
    pub fn of(model: &fitscope_model::Model) -> Self {
        match model.method().features() {
            _ if model.offers().fits_pointwise => Self::EmptyWindow,
            Some(Features::Formulas(_)) => Self::UndefinedFormula,
            Some(_) | None => Self::Overflow,
        }
    }
}
