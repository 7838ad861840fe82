//! Claims about how near to singular AᵀA or K is, and what that costs.

use fitscope_numeric::digits::{or_infinity, short};
use fitscope_words::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Conditioning {
    /// κ, with λ.
    Number(f64),
    Singular {
        zeros: usize,
    },
    WithoutLambda(f64),
    PastDoublesWithoutLambda,
    /// Without λ: the first degree at which κ passes 10¹⁶ and is finite, the first at which it is not, and its largest value.
    ByDegree {
        past: Option<usize>,
        singular: Option<usize>,
        most: f64,
    },
    /// By the inverse in single and in double precision, and by QR.
    Digits {
        up_to: usize,
        kept: [DigitsKept; 3],
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitsKept {
    /// The first degree that leaves no digit.
    NoneFrom(usize),
    AtLeast(usize),
}

impl Conditioning {
    pub(super) fn sentence(self) -> String {
        match self {
            Self::Number(kappa) => match kappa.log10() {
                ..0.5 => t!("conditioning-small", kappa = short(kappa)),
                digits @ ..16.0 => {
                    t!("conditioning-spoils-some", kappa = short(kappa), digits = format!("{digits:.0}"))
                }
                _ => t!("conditioning-spoils-all", kappa = short(kappa)),
            },
            Self::Singular { zeros } => t!("conditioning-matrix-singular-zero", zeros),
            Self::WithoutLambda(kappa) => t!("conditioning-without", kappa = or_infinity(kappa, 3)),
            Self::PastDoublesWithoutLambda => t!("conditioning-without-past").into(),
            Self::ByDegree { past, singular, most } => match (past, singular) {
                (Some(past), Some(singular)) => {
                    t!("conditioning-without-passes-degree", past, singular)
                }
                (None, Some(singular)) => {
                    t!("conditioning-without-matrix-singular", singular)
                }
                (Some(past), None) => {
                    t!("conditioning-without-passes-degree-from", past)
                }
                (None, None) => t!("conditioning-without-reaches-range", most = short(most)),
            },
            Self::Digits { up_to, kept } => {
                let [single, double, qr] =
                    [("single", kept[0]), ("double", kept[1]), ("qr", kept[2])].map(|(route, kept)| match kept {
                        DigitsKept::NoneFrom(degree) => t!("conditioning-first-loses-every", route, degree),
                        DigitsKept::AtLeast(digits) => t!("conditioning-keeps-or-more", route, digits),
                    });
                t!("conditioning-among-degrees-up", up_to, single, double, qr)
            }
        }
    }
}
