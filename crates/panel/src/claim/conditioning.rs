//! Claims about how near to singular AᵀA or K is, and what that costs.

use fitscope_numeric::digits::{or_infinity, short};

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
            Self::Number(kappa) => {
                let harm = match kappa.log10() {
                    ..0.5 => "which is small: rounding does little harm".into(),
                    digits @ ..16.0 => format!("so rounding can spoil {digits:.0} of a computer’s 16 digits"),
                    _ => "so rounding can spoil all of a computer’s 16 digits".into(),
                };
                format!("The condition number is κ = {}, {harm}.", short(kappa))
            }
            Self::Singular { zeros } => format!(
                "The matrix is singular: {} zero. Ridge with any λ > 0 makes it invertible.",
                if zeros == 1 { "an eigenvalue is".into() } else { format!("{zeros} eigenvalues are") }
            ),
            Self::WithoutLambda(kappa) => format!("Without λ, κ = {}.", or_infinity(kappa, 3)),
            Self::PastDoublesWithoutLambda => "Without λ, κ is past 10¹⁶.".into(),
            Self::ByDegree { past, singular, most } => match (past, singular) {
                (Some(past), Some(singular)) => {
                    format!(
                        "Without λ, κ passes 10¹⁶ at degree {past}, and from degree {singular} the matrix is singular."
                    )
                }
                (None, Some(singular)) => {
                    format!("Without λ, the matrix is singular from degree {singular}, so κ is infinite there.")
                }
                (Some(past), None) => {
                    format!("Without λ, κ passes 10¹⁶ at degree {past}: from there the inverse can lose every digit.")
                }
                (None, None) => format!("Without λ, κ reaches {} in this range of degrees.", short(most)),
            },
            Self::Digits { up_to, kept } => {
                let [single, double, qr] = kept.map(|kept| match kept {
                    DigitsKept::NoneFrom(degree) => format!("first loses every digit at degree {degree}"),
                    DigitsKept::AtLeast(digits) => format!("keeps {digits} or more"),
                });
                format!(
                    "Among degrees up to {up_to}, the single-precision inverse {single}; the double {double}; QR {qr}."
                )
            }
        }
    }
}
