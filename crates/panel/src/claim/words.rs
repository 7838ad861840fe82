//! Each claim in words.

use super::*;
use crate::linear::beta;
use crate::sweeps::stated;
use fitscope_choice::Choice;
use fitscope_model::limits::MAX_REFITS;
use fitscope_numeric::digits::{digits_down_to, grouped, percent, short, significant, typable, typeset};
use fitscope_words::{sentences, t};

impl Claim {
    pub fn sentence(&self) -> String {
        match *self {
            Self::OnePoint => t!("words-one-point-says").into(),
            Self::Interpolates { even_left_out: true } => t!("words-fit-passes-through").into(),
            Self::Interpolates { even_left_out: false } => t!("words-fit-passes-through-every").into(),
            Self::IsTheMean => t!("words-every-point-fit").into(),
            Self::WorseThanTheMean => t!("words-fit-further-from").into(),
            Self::Explains(share) if share > 0.999 => t!("words-fit-explains-nearly-all").into(),
            Self::Explains(share) => t!("words-fit-explains-variance", share = percent(share.max(0.0))),
            Self::LeftOutRatio(ratio) => {
                t!("words-error-point-left", is_same = is_near_one(ratio), ratio = significant(ratio, 2))
            }
            Self::Diagnosed(Diagnosis { overfits: true, training, left_out, .. }) => match left_out / training {
                ratio if ratio < 1e9 => {
                    t!("words-overfitting-error-point", is_same = is_near_one(ratio), ratio = significant(ratio, 2))
                }
                _ => t!("words-overfitting-fit-passes").into(),
            },
            Self::Diagnosed(_) => t!("words-underfitting-fit-too").into(),
            Self::Advised(Diagnosis { parameter, value, left_out_after, .. }, is_raised) => {
                let (symbol, parameter) = (parameter.label(), parameter.key());
                let (value, error) = (significant(value, 4), significant(left_out_after, 2));
                match is_raised {
                    true => t!("words-raising-brings", parameter, symbol, value, error),
                    false => t!("words-lowering-brings", parameter, symbol, value, error),
                }
            }
            Self::NoLeftOutError(NoLeftOut::TooManyRefits) => {
                t!("words-leave-one-out", max_refits = MAX_REFITS)
            }
            Self::NoLeftOutError(NoLeftOut::TooSlow) => t!("words-leave-one-out-not").into(),
            Self::NoSumHere(share, gap) => t!("words-setting-there-no", share = percent(share), gap = gap.key()),
            Self::Minimum(ref claim) => claim.sentence(),
            Self::Coefficients(ref claim) => claim.sentence(),
            Self::Shrinkage(claim) => claim.sentence(),
            Self::Conditioning(claim) => claim.sentence(),
            Self::Shape(ref claim) => claim.sentence(),
            Self::Margin(claim) => claim.sentence(),
            Self::NoLeftOutError(NoLeftOut::NoPrediction) => t!("words-there-no-leave").into(),
            Self::MapHasGaps(share, gap) => {
                t!("words-fit-no-value", share = percent(share), gap = gap.key())
            }
            Self::CurveStops(gap) => t!("words-curve-stops-where", gap = gap.key()),
            Self::PlacesLeftOut(gap) => t!("words-places-where-left", gap = gap.key()),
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
                let solves = added.sentence();
                if is_unique { solves } else { sentences([&solves, t!("words-so-do-many")]) }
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
            Self::OwnClassProbability(chance) if chance > 0.999 => t!("words-typical-point-nearly-sure").into(),
            Self::OwnClassProbability(chance) => {
                let chance = significant(chance, if chance > 0.99 { 3 } else { 2 });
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
                let cause = match cause {
                    Undrawn::NoMargin => "flat",
                    Undrawn::MarginOutOfView => "outside",
                    Undrawn::TooMany => "crowded",
                    Undrawn::TooManyInputs => "inputs",
                };
                if count == of {
                    t!("words-no-slacks-drawn", cause, count = grouped(count))
                } else {
                    t!("words-some-slacks-not-drawn", cause, count = grouped(count), total = grouped(of))
                }
            }
        }
    }
}

fn is_near_one(ratio: f64) -> bool {
    (0.95..1.05).contains(&ratio)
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
    fn key(self) -> &'static str {
        match self {
            Self::EmptyWindow => "window",
            Self::UndefinedFormula => "formula",
            Self::Overflow => "overflow",
        }
    }
}

impl Added {
    fn sentence(self) -> String {
        match self {
            Self::Nothing => t!("words-solves", equations = "AᵀAβ̂ = Aᵀy"),
            Self::Identity => t!("words-solves", equations = "(AᵀA + λI)β̂ = Aᵀy"),
            Self::AllButIntercept => t!("words-solves-free-intercept").into(),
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
                share = percent(((1000.0 * error).ceil() / 1000.0).max(0.001))
            ),
            Self::Zigzags => t!("words-each-step-overshoots").into(),
            Self::LikeRidge { steps, lambda } => {
                t!("words-stopping-iteration-acts", steps = short(steps), lambda = significant(lambda, 2))
            }
            Self::UnderWay { steps, left } => {
                t!("words-iteration-gap-least", steps = short(steps), left = significant(100.0 * left, 2))
            }
            Self::AtStableLimit => t!("words-step-exactly-stable").into(),
            Self::PastStableLimit(objective) if objective.is_finite() => {
                t!("words-step-past-stable", objective = short(objective))
            }
            Self::PastStableLimit(_) => t!("words-step-past-stable-overflowed").into(),
        }
    }
}
