//! Claims about a fit's coefficients, and about what a penalty keeps.

use crate::linear::beta;
use fitscope_numeric::digits::{first_few, grouped, short, significant};
use fitscope_words::t;

#[derive(Clone, Debug, PartialEq)]
pub enum AboutCoefficients {
    /// Among the last `of`.
    Zeros {
        count: usize,
        of: usize,
    },
    AllZero(AllZero),
    /// ‖β‖, over the penalised ones.
    Length(f64),
    /// Of the penalised ones, with its feature's name if its number would say little.
    Largest {
        number: usize,
        value: f64,
        name: Option<String>,
    },
    DualWeights {
        largest: f64,
        df: f64,
    },
    /// How many are zero, and of how many, among the true zeros and among the others; and ‖β̂ − β‖.
    Recovery {
        idle: [usize; 2],
        active: [usize; 2],
        error: f64,
    },
    /// The largest term βⱼφⱼ(x) across the points, beside the largest value of the sum.
    Cancelling {
        number: usize,
        reach: f64,
        sum: f64,
    },
    /// Each kept feature's number and name.
    Subset {
        kept: Vec<(usize, String)>,
        is_greedy: bool,
        is_unique: bool,
    },
}

/// When every penalised coefficient is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AllZero {
    PastLastKnot,
    AtThisLambda,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AboutShrinkage {
    AllKept,
    AllDropped,
    /// Ridge's factors sum to `total`, which these components and steps of descent come nearest to.
    Matched {
        lambda: f64,
        total: f64,
        components: usize,
        steps: f64,
    },
}

impl AboutCoefficients {
    pub(super) fn sentence(&self) -> String {
        match *self {
            Self::Zeros { count, of } => {
                t!("coefficients-exactly-zero", count, total = grouped(of))
            }
            Self::AllZero(AllZero::PastLastKnot) => t!("coefficients-past-last-knot").into(),
            Self::AllZero(AllZero::AtThisLambda) => t!("coefficients-every-penalised-coefficient").into(),
            Self::AllZero(AllZero::Always) => t!("coefficients-every-penalised-coefficient-zero").into(),
            Self::Length(length) => t!("coefficients-together-coefficients-size", length = short(length)),
            Self::Largest { number, value, name: None } => {
                t!("coefficients-largest", number = beta(number), value = short(value))
            }
            Self::Largest { value, name: Some(ref name), .. } => {
                t!("coefficients-largest-belongs", value = short(value), name = format!("{name:.60}"))
            }
            Self::DualWeights { largest, df } => {
                t!("coefficients-largest-weight-size", largest = short(largest), df = short(df))
            }
            Self::Recovery { idle: [found, idle], active: [lost, active], error } => {
                t!("coefficients-exactly-zero-true", found, idle, lost, active, error = significant(error, 2))
            }
            Self::Cancelling { number, reach, sum } => cancelling(number, reach, sum),
            Self::Subset { ref kept, is_greedy, is_unique } => {
                let names: Vec<String> = kept.iter().map(|(_, name)| format!("{name:.24}")).collect();
                match first_few(&names, 6, ", ") {
                    _ if kept.is_empty() => t!("coefficients-size-no-feature").into(),
                    list if is_greedy => t!("coefficients-size-forward-selection", list),
                    list if is_unique => t!("coefficients-size-best-subset", list),
                    list => t!("coefficients-size-several-subsets", list),
                }
            }
        }
    }
}

fn cancelling(number: usize, reach: f64, sum: f64) -> String {
    let (name, ratio, is_zero) = (beta(number), reach / sum, reach == 0.0);
    let (reach, sum) = (short(reach), short(sum));
    match ratio {
        _ if is_zero => t!("coefficients-every-term-so").into(),
        f64::INFINITY => t!("coefficients-yet-sum-terms", name, reach),
        _ if ratio > 5.0 => t!("coefficients-yet-sum-stays", name, reach, sum, ratio = significant(ratio, 2)),
        _ if ratio > 1.5 => t!("coefficients-sum-only-terms", name, reach, sum),
        _ => t!("coefficients-sum-so-there", name, reach, sum),
    }
}

impl AboutShrinkage {
    pub(super) fn sentence(self) -> String {
        match self {
            Self::AllKept => t!("coefficients-every-direction-kept").into(),
            Self::AllDropped => t!("coefficients-every-direction-dropped").into(),
            Self::Matched { lambda, total, components, steps } => t!(
                "coefficients-ridge-factors-sum",
                lambda = significant(lambda, 2),
                total = short(total),
                components = grouped(components),
                steps = significant(steps, 2),
            ),
        }
    }
}
