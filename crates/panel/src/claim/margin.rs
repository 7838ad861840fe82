//! Claims about a classifier's margin, and the points that hold it.

use fitscope_numeric::digits::{counted, grouped, percent, short, significant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AboutMargin {
    /// No point has slack, and so many support vectors are on the margin.
    Hard {
        on: usize,
    },
    /// The support vectors on the margin and inside it, the errors, and the other points, which are idle if a small move
    /// of any changes nothing.
    Soft {
        on: usize,
        inside: usize,
        wrong: usize,
        others: usize,
        are_idle: bool,
    },
    /// From ‖w‖.
    Width(f64),
    SupportVectors {
        count: usize,
        of: usize,
    },
    /// How near hinge plus penalty comes to the SVM's w and b. There is no distance if b is not unique.
    TwoRoutes {
        lambda: f64,
        w: f64,
        b: Option<f64>,
    },
    /// How many points each loss gives a weight, and on how many the two agree.
    TwoLosses {
        of: usize,
        ridge: usize,
        svm: usize,
        agreed: usize,
    },
    /// The share that a plane among the quadratic features gets wrong; `None` if its w is 0.
    Lifted {
        wrong: Option<f64>,
        is_own: bool,
    },
}

impl AboutMargin {
    pub(super) fn sentence(self) -> String {
        match self {
            Self::Hard { on } => format!(
                "A hard margin: no point is inside it, so a larger C changes nothing. It rests on {}.",
                counted(on, "point")
            ),
            Self::Soft { on, inside, wrong, others, are_idle } => format!(
                "{} on the margin and {} inside it or past it, {} of them on the wrong side. {}",
                counted(on, "point"),
                grouped(inside),
                grouped(wrong),
                match others {
                    0 => "Every point is a support vector.".into(),
                    _ if are_idle => format!("The other {} could move a little without effect.", grouped(others)),
                    1 => "The other one is not a support vector.".into(),
                    _ => format!("The other {} are not support vectors.", grouped(others)),
                }
            ),
            Self::Width(0.0) => "Here w = 0, so there is no boundary and no margin.".into(),
            Self::Width(norm) => format!(
                "Here ‖w‖ = {}, so the margin is {} wide in the space of the features.",
                short(norm),
                short(2.0 / norm)
            ),
            Self::SupportVectors { count, of } => {
                let others = if count < of {
                    " Removing any other point leaves w as it is, at the same bound on α."
                } else {
                    ""
                };
                format!("Support vectors: {} of {}.{others}", grouped(count), counted(of, "point"))
            }
            Self::TwoRoutes { lambda, w, b } => format!(
                "Minimising hinge + (λ/2)‖w‖² directly, with λ = {}, comes within {} of the SVM's w{}",
                short(lambda),
                significant(w, 1),
                match b {
                    Some(b) => format!(" and {} of its b.", significant(b, 1)),
                    None => ". Here b can lie anywhere in an interval, and both are in it.".into(),
                }
            ),
            Self::TwoLosses { of, ridge, svm, agreed } => format!(
                "Of {}, ridge gives a weight to {} and the SVM to {}. They agree on the class of {}.",
                counted(of, "point"),
                grouped(ridge),
                grouped(svm),
                grouped(agreed)
            ),
            Self::Lifted { wrong: None, .. } => "After the lift w is 0, so there is no plane.".into(),
            Self::Lifted { wrong: Some(wrong), is_own } => {
                format!(
                    "After the lift, {} plane gets {} wrong.",
                    if is_own { "your" } else { "a flat" },
                    percent(wrong)
                )
            }
        }
    }
}
