//! Each claim in words.

use super::*;
use crate::linear::beta;
use crate::sweeps::stated;
use fitscope_model::limits::MAX_REFITS;
use fitscope_numeric::digits::{counted, digits_down_to, grouped, percent, short, significant, typable, typeset};
use fitscope_words::t;

impl Claim {
    pub fn sentence(&self) -> String {
        match *self {
            Self::OnePoint => t!("words-one-point-says").into(),
            Self::Interpolates { even_left_out: true } => t!("words-fit-passes-through").into(),
            Self::Interpolates { even_left_out: false } => t!("words-fit-passes-through-every").into(),
            Self::IsTheMean => t!("words-every-point-fit").into(),
            Self::WorseThanTheMean => t!("words-fit-further-from").into(),
            Self::Explains(share) => {
                let share = if share > 0.999 { t!("words-over").into() } else { percent(share.max(0.0)) };
                t!("words-fit-explains-variance", share)
            }
            Self::LeftOutRatio(ratio) => {
                t!("words-error-point-left", ratio = times(ratio))
            }
            Self::Diagnosed(Diagnosis { overfits: true, training, left_out, .. }) => match left_out / training {
                ratio if ratio < 1e9 => {
                    t!("words-overfitting-error-point", ratio = times(ratio))
                }
                _ => t!("words-overfitting-fit-passes").into(),
            },
            Self::Diagnosed(_) => t!("words-underfitting-fit-too").into(),
            Self::Advised(Diagnosis { parameter, value, left_out_after, .. }, is_raised) => t!(
                "words-brings-leave-one",
                is_raised = if is_raised { t!("words-raising") } else { t!("words-lowering") },
                as_object = parameter.as_object(),
                value = significant(value, 4),
                left_out_after = significant(left_out_after, 2)
            ),
            Self::NoLeftOutError(NoLeftOut::TooManyRefits) => {
                t!("words-leave-one-out", max_refits = MAX_REFITS)
            }
            Self::NoLeftOutError(NoLeftOut::TooSlow) => t!("words-leave-one-out-not").into(),
            Self::NoSumHere(share, gap) => t!("words-setting-there-no", share = percent(share), cause = gap.cause()),
            Self::Minimum(ref claim) => claim.sentence(),
            Self::Coefficients(ref claim) => claim.sentence(),
            Self::Shrinkage(claim) => claim.sentence(),
            Self::Conditioning(claim) => claim.sentence(),
            Self::Shape(ref claim) => claim.sentence(),
            Self::Margin(claim) => claim.sentence(),
            Self::NoLeftOutError(NoLeftOut::NoPrediction) => t!("words-there-no-leave").into(),
            Self::MapHasGaps(share, gap) => {
                t!("words-fit-no-value", share = percent(share), cause = gap.cause())
            }
            Self::CurveStops(gap) => t!("words-curve-stops-where", cause = gap.cause()),
            Self::PlacesLeftOut(gap) => t!("words-places-where-left", cause = gap.cause()),
            Self::HasPole(Pole { ref feature, x }) => {
                t!("words-feature-pole-among", feature = format!("{feature:.40}"), x = typeset(&typable(x)))
            }
            Self::PointsLeaveTruth { misfit, noise } => {
                t!("words-your-points-lie", misfit = significant(misfit, 2), noise = significant(noise, 2))
            }
            Self::Failures { underfitted, overfitted, .. } => {
                failures(underfitted.is_some(), overfitted.is_some()).into()
            }
            Self::LeastExpectedError(parameter, value) => {
                t!("words-sum-least-near", parameter = stated(parameter, value))
            }
            Self::LeastFoldedError { folds, error: 0.0, .. } => {
                t!("words-fold-error-zero", folds)
            }
            Self::LeastFoldedError { folds, error, .. } => t!("words-fold-error-least", folds, error = short(error)),
            Self::Solves { added, is_unique } => {
                let others = if is_unique { "" } else { t!("words-so-do-many") };
                t!("words-solves", equations = added.equations(), others)
            }
            Self::StandardErrors(both) => {
                let [first, second] = both.map(|(j, value, error)| {
                    let digits = digits_down_to(value, error / 10.0).clamp(2, 6);
                    format!("{} = {} ± {}", beta(j), significant(value, digits), significant(error, 2))
                });
                t!("words-least-squares-gives", first, second)
            }
            Self::Undetermined([j, k]) => {
                t!("words-points-alone-do", j = beta(j), k = beta(k))
            }
            Self::Elongation(ratio) if ratio > 5.0 => {
                t!("words-contours-make-valley", ratio = significant(ratio, 2))
            }
            Self::Elongation(ratio) if ratio < 1.05 => t!("words-contours-round").into(),
            Self::Elongation(ratio) => t!("words-contours-times-long", ratio = significant(ratio, 2)),
            Self::Singular(Some(degree)) => t!("words-from-degree-singular", degree),
            Self::Singular(None) => t!("words-without-many-fits").into(),
            Self::NoSingleMle => t!("words-many-fit-these").into(),
            Self::Blank { factor, is_elsewhere: true } => t!("words-lies-outside-window", factor),
            Self::Blank { factor, is_elsewhere: false } => t!("words-too-narrow-see", factor),
            Self::Descent(progress) => progress.sentence(),
            Self::OwnClassProbability(chance) => {
                let chance = if chance > 0.999 {
                    t!("words-over-2").into()
                } else {
                    significant(chance, if chance > 0.99 { 3 } else { 2 })
                };
                t!("words-typical-point-median", chance)
            }
            Self::FlatClassifier { is_zero: false } => t!("words-here-w-so").into(),
            Self::FlatClassifier { is_zero: true } => t!("words-here-f-everywhere").into(),
            Self::OneClassPredicted(label) => {
                t!("words-there-no-boundary", value = if label > 0.0 { "+1" } else { "−1" })
            }
            Self::RocArea(area) => {
                t!("words-area-under-curve", area = if area < 1.0 { short(area.min(0.999)) } else { "1".into() })
            }
            Self::Catches { true_rate, false_rate } => {
                t!("words-threshold-finds-class", true_rate = percent(true_rate), false_rate = percent(false_rate))
            }
            Self::BoundaryOutOfView => t!("words-boundary-does-not").into(),
            Self::StraightBoundary(Some(share)) => {
                t!("words-straight-boundary-gets", share = percent(share))
            }
            Self::StraightBoundary(None) => t!("words-plain-inputs-finds").into(),
            Self::AnotherModel => t!("words-not-fit-but").into(),
            Self::SlacksNotDrawn { count, of, cause } => {
                let which = if count == of {
                    counted(count, "slack")
                } else {
                    t!("words-of", count = grouped(count), slacks = counted(of, "slack"))
                };
                let cause = match cause {
                    Undrawn::NoMargin => t!("words-w-leaves-no"),
                    Undrawn::MarginOutOfView => t!("words-margin-out-view"),
                    Undrawn::TooMany => t!("words-keep-plot-clear"),
                    Undrawn::TooManyInputs => t!("words-map-shows-only"),
                };
                t!("words-not-drawn", cause, which)
            }
        }
    }
}

fn times(ratio: f64) -> String {
    if (0.95..1.05).contains(&ratio) {
        t!("words-about-same").into()
    } else {
        t!("words-times", ratio = significant(ratio, 2))
    }
}

fn failures(underfits: bool, overfits: bool) -> &'static str {
    match (underfits, overfits) {
        (true, true) => {
            t!("words-underfitted-curves-agree")
        }
        (true, false) => {
            t!("words-underfitted-curves-agree-but")
        }
        (false, true) => {
            t!("words-overfitted-curves-each")
        }
        (false, false) => t!("words-parameter-alone-shows"),
    }
}

impl Gap {
    fn cause(self) -> &'static str {
        match self {
            Self::EmptyWindow => t!("words-window-holds-no"),
            Self::UndefinedFormula => t!("words-formula-no-value"),
            Self::Overflow => t!("words-numbers-become-too"),
        }
    }
}

impl Added {
    fn equations(self) -> &'static str {
        match self {
            Self::Nothing => "AᵀAβ̂ = Aᵀy",
            Self::Identity => "(AᵀA + λI)β̂ = Aᵀy",
            Self::AllButIntercept => t!("words-d-y-where"),
        }
    }
}

impl DescentState {
    fn sentence(self) -> String {
        match self {
            Self::AtStart => t!("words-descent-starts").into(),
            Self::NothingToDo => t!("words-already-minimum-these").into(),
            Self::Converged { steps, error } => t!(
                "words-iteration-descent-converged",
                steps = short(steps),
                ceil = percent(((1000.0 * error).ceil() / 1000.0).max(0.001))
            ),
            Self::Zigzags => t!("words-each-step-overshoots").into(),
            Self::LikeRidge { steps, lambda } => {
                t!("words-stopping-iteration-acts", steps = short(steps), lambda = significant(lambda, 2))
            }
            Self::UnderWay { steps, left } => {
                t!("words-iteration-gap-least", steps = short(steps), left = significant(100.0 * left, 2))
            }
            Self::AtStableLimit => t!("words-step-exactly-stable").into(),
            Self::PastStableLimit(objective) => {
                let reached = if objective.is_finite() {
                    t!("words-is", objective = short(objective))
                } else {
                    t!("words-overflowed").into()
                };
                t!("words-step-past-stable", reached)
            }
        }
    }
}
