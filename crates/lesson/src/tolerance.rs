//! How near a typed answer must be to the right one.

use fitscope_numeric::digits::round_to;
use fitscope_numeric::real::largest;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tolerance {
    /// A share of the right value.
    Share(f64),
    /// One unit of the last of so many significant digits.
    Digits(i32),
    /// A whole number or a short decimal exactly, and any other fraction to three digits. A fraction may also be
    /// rightly rounded to two.
    Exact,
}

fn has_three_digits(value: f64) -> bool {
    (value - round_to(value, 3)).abs() <= 1e-7 * value.abs()
}

fn is_whole(value: f64) -> bool {
    (value - value.round()).abs() <= 1e-7 * value.abs().max(1.0)
}

impl Tolerance {
    /// An entry that should be zero, or nearly, is held to the size of the others.
    fn room(self, right: f64, largest: f64) -> f64 {
        let size = right.abs().max(0.05 * largest).max(1e-9);
        match self {
            Self::Share(share) => share * size,
            // The margin keeps an answer that is exactly one unit away, and a right value just below a power of ten.
            Self::Digits(digits) => 1.000_001 * 10f64.powi((1.000_001 * size).log10().floor() as i32 + 1 - digits),
            Self::Exact if is_whole(right) || has_three_digits(right) => 1e-6 * size,
            Self::Exact => Self::Digits(3).room(right, largest),
        }
    }

    pub fn accepts(self, given: &[f64], right: &[f64]) -> bool {
        self.misses(given, right).is_empty()
    }

    /// The entries that are too far off.
    pub fn misses(self, given: &[f64], right: &[f64]) -> Vec<usize> {
        let is_near = |entry: usize| {
            let (given, own) = (given[entry], right[entry]);
            let is_rounded = self == Self::Exact && !is_whole(own) && given == round_to(own, 2);
            is_rounded && (given - own).abs() <= 0.02 * own.abs()
                || (given - own).abs() <= self.room(own, largest(right))
        };
        (0..right.len()).filter(|&entry| !is_near(entry)).collect()
    }

    /// Whether rounding could explain the miss: each entry is the right one to fewer digits, or a few units from it.
    pub fn is_nearly(self, given: &[f64], right: &[f64]) -> bool {
        let is_near = |(&given, &own): (&f64, &f64)| {
            let room = match self {
                Self::Share(_) => 4.0 * self.room(own, largest(right)),
                Self::Digits(_) => {
                    (3.0 * self.room(own, largest(right))).min(Self::Share(0.08).room(own, largest(right)))
                }
                Self::Exact => Self::Share(0.02).room(own, largest(right)),
            };
            let is_shortened = (1..=9).any(|digits| given == round_to(own, digits));
            (given - own).abs() <= if is_shortened { room.max(0.08 * own.abs()) } else { room }
        };
        given.iter().zip(right).all(is_near)
    }

    /// For recognising a known mistake, which a student may have rounded.
    pub fn for_mistakes(self) -> Self {
        match self {
            Self::Share(_) => self,
            Self::Digits(_) | Self::Exact => Self::Share(0.02),
        }
    }
}
