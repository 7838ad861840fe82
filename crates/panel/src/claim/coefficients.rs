//! Claims about a fit's coefficients, and about what a penalty keeps.

use crate::linear::beta;
use fitscope_numeric::digits::{counted, first_few, short, significant};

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
            Self::Zeros { count, of } => format!("Exactly zero: {count} of {}.", counted(of, "coefficient")),
            Self::AllZero(AllZero::PastLastKnot) => {
                "λ is past the last knot: every penalised coefficient is exactly zero.".into()
            }
            Self::AllZero(AllZero::AtThisLambda) => "At this λ, every penalised coefficient is exactly zero.".into(),
            Self::AllZero(AllZero::Always) => {
                "Every penalised coefficient is zero, at every λ: the features explain nothing of y.".into()
            }
            Self::Length(length) => format!("Together the coefficients have size ‖β‖ = {}.", short(length)),
            Self::Largest { number, value, name: None } => {
                format!("The largest is {} = {}.", beta(number), short(value))
            }
            Self::Largest { value, name: Some(ref name), .. } => {
                format!("The largest, {}, belongs to {name:.60}.", short(value))
            }
            Self::DualWeights { largest, df } => format!(
                "The largest weight has size {}, and the fit has {} degrees of freedom. Each weight is its point's residual over λ.",
                short(largest),
                short(df)
            ),
            Self::Recovery { idle: [found, idle], active: [lost, active], error } => format!(
                "Exactly zero: {found} of the {idle} true zeros, and {lost} of the {active} that matter. The error in β has length {}.",
                significant(error, 2)
            ),
            Self::Cancelling { number, reach, sum } => cancelling(number, reach, sum),
            Self::Subset { ref kept, is_greedy, is_unique } => {
                let names: Vec<String> = kept.iter().map(|(_, name)| format!("{name:.24}")).collect();
                match first_few(&names, 6, ", ") {
                    _ if kept.is_empty() => "At this size no feature is kept.".into(),
                    list if is_greedy => format!("At this size forward selection keeps {list}."),
                    list if is_unique => format!("At this size the best subset is {list}."),
                    list => format!("At this size several subsets are equally good. One is {list}."),
                }
            }
        }
    }
}

fn cancelling(number: usize, reach: f64, sum: f64) -> String {
    let term = format!("The term of {} reaches {}", beta(number), short(reach));
    match reach / sum {
        _ if reach == 0.0 => "Every term is 0, and so is the fit.".into(),
        f64::INFINITY => format!("{term}, yet the sum is 0: the terms cancel."),
        ratio if ratio > 5.0 => format!(
            "{term}, yet the sum stays within {}: the terms cancel, by a factor of {}.",
            short(sum),
            significant(ratio, 2)
        ),
        ratio if ratio > 1.5 => format!("{term} and the sum only {}: the terms partly cancel.", short(sum)),
        _ => format!("{term} and the sum {}, so there is little cancelling.", short(sum)),
    }
}

impl AboutShrinkage {
    pub(super) fn sentence(self) -> String {
        match self {
            Self::AllKept => "Every direction is kept whole or nearly so, as in least squares.".into(),
            Self::AllDropped => "Every direction is dropped or nearly so.".into(),
            Self::Matched { lambda, total, components, steps } => format!(
                "Ridge at λ = {} has factors that sum to {}. Nearest to that are {}, and descent stopped after {} {}.",
                significant(lambda, 2),
                short(total),
                counted(components, "component"),
                significant(steps, 2),
                if steps == 1.0 { "step" } else { "steps" }
            ),
        }
    }
}
