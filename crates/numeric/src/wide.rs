//! Floating-point numbers of about 260 digits, for the few small problems that 31 digits cannot hold.
//!
//! The solvers need a number that is `Copy`, which the arbitrary-precision crates do not offer.

use crate::double_double::Dd;
use crate::real::Real;
use bnum::cast::As;
use std::cmp::Ordering;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

type Mantissa = bnum::BUintD32<28>;

const BITS: i32 = Mantissa::BITS as i32;
/// Each of Newton's steps doubles the 50 bits that a double starts with.
const NEWTON_STEPS: usize = 5;

/// ±`mantissa`·2^`exponent`. The mantissa's top bit is set unless it is zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wide {
    negative: bool,
    exponent: i32,
    mantissa: Mantissa,
}

impl Wide {
    fn normalised(negative: bool, exponent: i32, mantissa: Mantissa) -> Self {
        let spare = mantissa.leading_zeros();
        mantissa.checked_shl(spare).map_or(Self::ZERO, |mantissa| Self {
            negative,
            exponent: exponent - spare as i32,
            mantissa,
        })
    }

    fn scaled(self, power: i32) -> Self {
        Self::normalised(self.negative, self.exponent.saturating_add(power), self.mantissa)
    }

    fn reciprocal(self) -> Self {
        let power = self.exponent + BITS;
        let guess = Self::of(1.0 / self.scaled(-power).double()).scaled(-power);
        (0..NEWTON_STEPS).fold(guess, |guess, _| guess + guess * (Self::ONE - self * guess))
    }
}

impl Real for Wide {
    type Pair = crate::lanes::Couple<Self>;

    const ZERO: Self = Self { negative: false, exponent: i32::MIN / 4, mantissa: Mantissa::ZERO };
    const ONE: Self = Self { negative: false, exponent: 1 - BITS, mantissa: Mantissa::ONE.shl(Mantissa::BITS - 1) };
    const ROUNDING: f64 = 1e-250;
    const COST: f64 = 1000.0;

    /// What is not finite becomes zero, so callers check their inputs first.
    fn of(value: f64) -> Self {
        let (fraction, power) = libm::frexp(if value.is_finite() { value.abs() } else { 0.0 });
        Self::normalised(value < 0.0, power - 53, (libm::ldexp(fraction, 53) as u64).as_())
    }

    fn of_extended(value: Dd) -> Self {
        Self::of(value.double()) + Self::of((value - Dd::of(value.double())).double())
    }

    fn double(self) -> f64 {
        let [.., low, high] = self.mantissa.digits().map(f64::from);
        libm::ldexp(libm::ldexp(high, 32) + low, self.exponent + BITS - 64) * if self.negative { -1.0 } else { 1.0 }
    }

    fn extended(self) -> Dd {
        Dd::of(self.double()) + Dd::of((self - Self::of(self.double())).double())
    }

    fn root(self) -> Self {
        let half = (self.exponent + BITS) / 2;
        let guess = Self::of(1.0 / self.scaled(-2 * half).double().sqrt()).scaled(-half);
        self * (0..NEWTON_STEPS).fold(guess, |guess, _| guess + (guess * (Self::ONE - self * guess * guess)).scaled(-1))
    }
}

impl Add for Wide {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let is_larger = (self.exponent, self.mantissa) >= (other.exponent, other.mantissa);
        let (large, small) = if is_larger { (self, other) } else { (other, self) };
        // Both drop their last bit, to leave room for a carry.
        let Some(aligned) = small.mantissa.checked_shr(large.exponent.abs_diff(small.exponent) + 1) else {
            return large;
        };
        let half = large.mantissa >> 1u32;
        Self::normalised(
            large.negative,
            large.exponent + 1,
            if large.negative == small.negative { half + aligned } else { half - aligned },
        )
    }
}

impl Mul for Wide {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        if self.mantissa.is_zero() || other.mantissa.is_zero() {
            return Self::ZERO;
        }
        Self::normalised(
            self.negative != other.negative,
            self.exponent + other.exponent + BITS,
            self.mantissa.widening_mul(other.mantissa).1,
        )
    }
}

impl Neg for Wide {
    type Output = Self;
    fn neg(self) -> Self {
        Self { negative: !self.negative && !self.mantissa.is_zero(), ..self }
    }
}

impl Sub for Wide {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Div for Wide {
    type Output = Self;
    #[expect(clippy::suspicious_arithmetic_impl, reason = "division is by the reciprocal")]
    fn div(self, other: Self) -> Self {
        self * other.reciprocal()
    }
}

impl AddAssign for Wide {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Wide {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl PartialOrd for Wide {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let by_size = (self.exponent, self.mantissa).cmp(&(other.exponent, other.mantissa));
        Some(other.negative.cmp(&self.negative).then(if self.negative { by_size.reverse() } else { by_size }))
    }
}
