//! Each claim in words.

use super::*;
use crate::linear::beta;
use crate::sweeps::stated;
use fitscope_model::limits::MAX_REFITS;
use fitscope_numeric::digits::{counted, digits_down_to, grouped, percent, short, significant, typable, typeset};

impl Claim {
    pub fn sentence(&self) -> String {
        match *self {
            Self::OnePoint => "One point says nothing about shape, and leaves none to test on. Add a few more.".into(),
            Self::Interpolates { even_left_out: true } => {
                "The fit passes through every training point, even when it is left out.".into()
            }
            Self::Interpolates { even_left_out: false } => {
                "The fit passes through every training point, so its training error says nothing about new points.".into()
            }
            Self::IsTheMean => "At every point, the fit gives the mean of y.".into(),
            Self::WorseThanTheMean => "This fit is further from the points than the mean of y is.".into(),
            Self::Explains(share) => {
                let share = if share > 0.999 { "over 99.9%".into() } else { percent(share.max(0.0)) };
                format!("The fit explains {share} of the variance of these points.")
            }
            Self::LeftOutRatio(ratio) => {
                format!("The error on a point left out is {} the training error.", times(ratio))
            }
            Self::Diagnosed(Diagnosis { overfits: true, training, left_out, .. }) => match left_out / training {
                ratio if ratio < 1e9 => {
                    format!("Overfitting: the error on a point left out is {} the training error.", times(ratio))
                }
                _ => "Overfitting: the fit passes through every training point, but misses one that is left out.".into(),
            },
            Self::Diagnosed(_) => "Underfitting: the fit is too stiff to follow these points.".into(),
            Self::Advised(Diagnosis { parameter, value, left_out_after, .. }, is_raised) => format!(
                "{} {} to {} brings the leave-one-out error down to {}.",
                if is_raised { "Raising" } else { "Lowering" },
                parameter.as_object(),
                significant(value, 4),
                significant(left_out_after, 2)
            ),
            Self::NoLeftOutError(NoLeftOut::TooManyRefits) => {
                format!(
                    "Leave-one-out takes a refit for each point here, so it is given only up to {MAX_REFITS} points."
                )
            }
            Self::NoLeftOutError(NoLeftOut::TooSlow) => {
                "Leave-one-out is not drawn: a refit for each point at each setting would take too long here.".into()
            }
            Self::NoSumHere(share, gap) => format!(
                "At this setting there is no sum: the fit has no value at {} of the places, where {}.",
                percent(share),
                gap.cause()
            ),
            Self::Minimum(ref claim) => claim.sentence(),
            Self::Coefficients(ref claim) => claim.sentence(),
            Self::Shrinkage(claim) => claim.sentence(),
            Self::Conditioning(claim) => claim.sentence(),
            Self::Shape(ref claim) => claim.sentence(),
            Self::Margin(claim) => claim.sentence(),
            Self::NoLeftOutError(NoLeftOut::NoPrediction) => {
                "There is no leave-one-out error: without some point, the fit has no value there.".into()
            }
            Self::MapHasGaps(share, gap) => {
                format!("The fit has no value on {} of the map, where {}.", percent(share), gap.cause())
            }
            Self::CurveStops(gap) => format!("The curve stops where {}.", gap.cause()),
            Self::PlacesLeftOut(gap) => format!("Places where {} are left out.", gap.cause()),
            Self::HasPole(Pole { ref feature, x }) => format!(
                "The feature {feature:.40} has a pole at {}, among the points. A fit that uses it grows without limit there, so its error has no average over x.",
                typeset(&typable(x))
            ),
            Self::PointsLeaveTruth { misfit, noise } => format!(
                "Your points lie about {} from this truth, whose noise is {}, so it does not describe them. The options can estimate one that does.",
                significant(misfit, 2),
                significant(noise, 2)
            ),
            Self::Failures { underfitted, overfitted, .. } => {
                failures(underfitted.is_some(), overfitted.is_some()).into()
            }
            Self::LeastExpectedError(parameter, value) => {
                format!("The sum is least near {}.", stated(parameter, value))
            }
            Self::LeastFoldedError { folds, error: 0.0, .. } => {
                format!("At ● the {folds}-fold error is zero, apart from rounding. That is the simplest fit to get there.")
            }
            Self::LeastFoldedError { folds, error, .. } => format!(
                "The {folds}-fold error is least at ●: {}. The simplest fit within one standard error of that is at ◇.",
                short(error)
            ),
            Self::Solves { added, is_unique } => {
                let others = if is_unique {
                    ""
                } else {
                    " So do many other β, as AᵀA is singular; this one is the shortest, not counting a free β₀."
                };
                format!("β̂ solves {}.{others}", added.equations())
            }
            Self::StandardErrors(both) => {
                let [first, second] = both.map(|(j, value, error)| {
                    let digits = digits_down_to(value, error / 10.0).clamp(2, 6);
                    format!("{} = {} ± {}", beta(j), significant(value, digits), significant(error, 2))
                });
                format!("Least squares gives {first} and {second} (one standard error).")
            }
            Self::Undetermined([j, k]) => {
                format!(
                    "The points alone do not determine the pair {} and {}: many values fit equally well.",
                    beta(j),
                    beta(k)
                )
            }
            Self::Elongation(ratio) if ratio > 5.0 => {
                format!("The contours make a valley, {} times as long as wide.", significant(ratio, 2))
            }
            Self::Elongation(ratio) if ratio < 1.05 => "The contours are round.".into(),
            Self::Elongation(ratio) => format!("The contours are {} times as long as wide.", significant(ratio, 2)),
            Self::Singular(Some(degree)) => format!("From degree {degree}, AᵀA is singular and has no inverse."),
            Self::Singular(None) => {
                "Without λ, many fits match the points equally well, and the one with the smallest coefficients is taken, not counting a free β₀.".into()
            }
            Self::NoSingleMle => "Many β fit these points equally well, so the likelihood has no single peak.".into(),
            Self::Blank { factor, is_elsewhere: true } => format!("The {factor} lies outside this window."),
            Self::Blank { factor, is_elsewhere: false } => format!("The {factor} is too narrow to see at this scale."),
            Self::Descent(progress) => progress.sentence(),
            Self::OwnClassProbability(chance) => {
                let chance = if chance > 0.999 {
                    "over 0.999".into()
                } else {
                    significant(chance, if chance > 0.99 { 3 } else { 2 })
                };
                format!("For a typical point (the median), the fit gives its true class a probability of {chance}.")
            }
            Self::FlatClassifier { is_zero: false } => "Here w = 0, so f is constant and there is no boundary.".into(),
            Self::FlatClassifier { is_zero: true } => {
                "Here f = 0 everywhere, so there is no boundary. Every point is called −1."
                    .into()
            }
            Self::OneClassPredicted(label) => format!(
                "There is no boundary in view: every point is called {}, since at this C its errors cost less than a larger w.",
                if label > 0.0 { "+1" } else { "−1" }
            ),
            Self::RocArea(area) => {
                format!("The area under the curve is {}.", if area < 1.0 { short(area.min(0.999)) } else { "1".into() })
            }
            Self::Catches { true_rate, false_rate } => format!(
                "This threshold finds {} of class +1, and wrongly predicts +1 for {} of class −1.",
                percent(true_rate),
                percent(false_rate)
            ),
            Self::BoundaryOutOfView => "The boundary does not cross this view.".into(),
            Self::StraightBoundary(Some(share)) => {
                format!("A straight boundary gets {} of the points wrong.", percent(share))
            }
            Self::StraightBoundary(None) => "On the plain inputs it finds no line here: its w is 0.".into(),
            Self::AnotherModel => "This is not the fit, but the same method on the quadratic features.".into(),
            Self::SlacksNotDrawn { count, of, cause } => {
                let which = if count == of {
                    counted(count, "slack")
                } else {
                    format!("{} of {}", grouped(count), counted(of, "slack"))
                };
                let cause = match cause {
                    Undrawn::NoMargin => "as w = 0 leaves no margin",
                    Undrawn::MarginOutOfView => "as the margin is out of view",
                    Undrawn::TooMany => "to keep the plot clear",
                    Undrawn::TooManyInputs => "as the map shows only two inputs",
                };
                format!("Not drawn, {cause}: {which}.")
            }
        }
    }
}

fn times(ratio: f64) -> String {
    if (0.95..1.05).contains(&ratio) { "about the same as".into() } else { format!("{} times", significant(ratio, 2)) }
}

fn failures(underfits: bool, overfits: bool) -> &'static str {
    match (underfits, overfits) {
        (true, true) => {
            "The underfitted curves agree, but miss the truth (bias). The overfitted ones each follow their own noise (variance)."
        }
        (true, false) => {
            "The underfitted curves agree, but miss the truth (bias). This parameter alone shows no clear overfitting here."
        }
        (false, true) => {
            "The overfitted curves each follow their own noise (variance). This parameter alone shows no clear underfitting here."
        }
        (false, false) => "This parameter alone shows no clear underfitting or overfitting here.",
    }
}

impl Gap {
    fn cause(self) -> &'static str {
        match self {
            Self::EmptyWindow => "the window holds no point",
            Self::UndefinedFormula => "a formula has no value",
            Self::Overflow => "the numbers become too large",
        }
    }
}

impl Added {
    fn equations(self) -> &'static str {
        match self {
            Self::Nothing => "AᵀAβ̂ = Aᵀy",
            Self::Identity => "(AᵀA + λI)β̂ = Aᵀy",
            Self::AllButIntercept => "(AᵀA + λD)β̂ = Aᵀy, where D is I with a 0 for the free intercept",
        }
    }
}

impl DescentState {
    fn sentence(self) -> String {
        match self {
            Self::AtStart => "Descent starts at β = 0.".into(),
            Self::NothingToDo => "β = 0 is already the minimum for these points, so descent has nothing to do.".into(),
            Self::Converged { steps, error } => format!(
                "By iteration {}, descent has converged: β is within {} of β̂.",
                short(steps),
                percent(((1000.0 * error).ceil() / 1000.0).max(0.001))
            ),
            Self::Zigzags => "Each step overshoots in the steepest direction, so the path zigzags.".into(),
            Self::LikeRidge { steps, lambda } => {
                format!("Stopping at iteration {} acts like ridge with λ ≈ {}.", short(steps), significant(lambda, 2))
            }
            Self::UnderWay { steps, left } => {
                format!(
                    "At iteration {}, {}% of the gap to the least objective is left.",
                    short(steps),
                    significant(100.0 * left, 2)
                )
            }
            Self::AtStableLimit => {
                "The step is exactly at the stable limit, so descent bounces between the valley's walls for ever."
                    .into()
            }
            Self::PastStableLimit(objective) => {
                let reached =
                    if objective.is_finite() { format!("is {}", short(objective)) } else { "has overflowed".into() };
                format!(
                    "The step is past the stable limit, so each one overshoots further. The objective {reached}. Lower the step."
                )
            }
        }
    }
}
