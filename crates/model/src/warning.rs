//! Why a fit is missing or needs care.

use fitscope_words::{Fault, fault, t};
use serde::{Deserialize, Serialize};

fitscope_choice::choices! {
    Code {
        TooFewPoints: "too_few_points", t!("warning-too-few-points");
        NotUnique: "not_unique", t!("warning-not-unique");
        NotConverged: "not_converged", t!("warning-not-converged");
        Greedy: "greedy", t!("warning-forward-selection");
        UndefinedRegion: "undefined_region", t!("warning-empty-window");
        OneClass: "one_class", t!("warning-one-class");
        Separable: "separable", t!("warning-separable-classes");
        FeatureUndefined: "feature_undefined", t!("warning-undefined-formula");
        OutOfRange: "out_of_range", t!("warning-out-range");
        IllConditioned: "ill_conditioned", t!("warning-nearly-singular");
        NotApplicable: "not_applicable", t!("warning-does-not-apply");
        Failed: "failed", t!("warning-could-not-computed");
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Warning {
    pub code: Code,
    pub message: Fault,
}

impl Warning {
    pub fn new(code: Code, message: Fault) -> Self {
        Self { code, message }
    }

    pub fn does_not_apply() -> Self {
        Self::new(Code::NotApplicable, fault!("warning-view-does-not"))
    }

    pub fn no_points() -> Self {
        Self::new(Code::TooFewPoints, fault!("warning-there-no-points"))
    }

    pub fn one_class() -> Self {
        Self::new(Code::OneClass, fault!("warning-all-training-points"))
    }

    pub fn out_of_range() -> Self {
        Self::new(Code::OutOfRange, fault!("warning-these-numbers-grow"))
    }

    pub fn empty_window() -> Self {
        Self::new(Code::UndefinedRegion, fault!("warning-places-window-holds"))
    }
}

impl From<Warning> for Fault {
    fn from(warning: Warning) -> Self {
        warning.message
    }
}
