//! Claims about a classifier's margin, and the points that hold it.

use fitscope_numeric::digits::{grouped, percent, short, significant};
use fitscope_words::{sentences, t};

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
            Self::Hard { on } => t!("margin-hard-margin-no", count = grouped(on)),
            Self::Soft { on, inside, wrong, others, are_idle } => {
                let support =
                    t!("margin-margin-inside-or", on = grouped(on), inside = grouped(inside), wrong = grouped(wrong));
                let rest = match others {
                    0 => t!("margin-every-point-support").into(),
                    _ if are_idle => t!("margin-other-could-move", others = grouped(others)),
                    _ => t!("margin-other-not-support", others = grouped(others)),
                };
                sentences([support, rest])
            }
            Self::Width(0.0) => t!("margin-here-w-so").into(),
            Self::Width(norm) => t!("margin-here-w-so-margin", norm = short(norm), width = short(2.0 / norm)),
            Self::SupportVectors { count, of } => {
                let support = t!("margin-support-vectors", count = grouped(count), total = grouped(of));
                if count < of { sentences([&support, t!("margin-removing-any-other")]) } else { support }
            }
            Self::TwoRoutes { lambda, w, b } => {
                let (lambda, w) = (short(lambda), significant(w, 1));
                match b {
                    Some(b) => t!("margin-two-routes", lambda, w, b = significant(b, 1)),
                    None => t!("margin-two-routes-free-b", lambda, w),
                }
            }
            Self::TwoLosses { of, ridge, svm, agreed } => t!(
                "margin-ridge-gives-weight",
                total = grouped(of),
                ridge = grouped(ridge),
                svm = grouped(svm),
                agreed = grouped(agreed)
            ),
            Self::Lifted { wrong: None, .. } => t!("margin-after-lift-w").into(),
            Self::Lifted { wrong: Some(wrong), is_own } => {
                t!("margin-after-lift-plane", is_own, wrong = percent(wrong))
            }
        }
    }
}
