//! Why a fit is missing or needs care.

use serde::{Deserialize, Serialize};

fitscope_choice::choices! {
    Code {
        TooFewPoints: "too_few_points", "Too few points";
        NotUnique: "not_unique", "Not unique";
        NotConverged: "not_converged", "Not converged";
        Greedy: "greedy", "Forward selection";
        UndefinedRegion: "undefined_region", "Empty window";
        OneClass: "one_class", "One class";
        Separable: "separable", "Separable classes";
        FeatureUndefined: "feature_undefined", "Undefined formula";
        OutOfRange: "out_of_range", "Out of range";
        IllConditioned: "ill_conditioned", "Nearly singular";
        NotApplicable: "not_applicable", "Does not apply";
        Failed: "failed", "Could not be computed";
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Warning {
    pub code: Code,
    pub message: String,
}

impl Warning {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }

    pub fn does_not_apply() -> Self {
        Self::new(Code::NotApplicable, "This view does not apply to this model.")
    }

    pub fn no_points() -> Self {
        Self::new(Code::TooFewPoints, "There are no points yet. Click the plot to add some, or generate data.")
    }

    pub fn one_class() -> Self {
        Self::new(Code::OneClass, "All the training points are in one class. Add a point of the other class.")
    }

    pub fn out_of_range() -> Self {
        Self::new(
            Code::OutOfRange,
            "These numbers grow too large or too small for double precision. \
             Scale the inputs (under Advanced), or lower the degree.",
        )
    }

    pub fn empty_window() -> Self {
        Self::new(
            Code::UndefinedRegion,
            "In places the window holds no point, so the curve has gaps. Widen it, or choose the Gaussian window.",
        )
    }
}
