//! Numbers held as the sum of two doubles, good for about 31 digits.
//!
//! Products use Dekker's split because WebAssembly has no fused multiply-add.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Dd {
    hi: f64,
    lo: f64,
}

#[inline(always)]
fn renormalise(large: f64, small: f64) -> Dd {
    let hi = large + small;
    Dd { hi, lo: small - (hi - large) }
}

#[inline(always)]
fn halves(value: f64) -> (f64, f64) {
    let spread = 134_217_729.0 * value;
    let upper = spread - (spread - value);
    (upper, value - upper)
}

impl Dd {
    pub const fn new(value: f64) -> Self {
        Self { hi: value, lo: 0.0 }
    }

    pub const fn rounded(self) -> f64 {
        self.hi
    }

    pub fn square_root(self) -> Self {
        let root = Self::new(self.hi.sqrt());
        if self.hi <= 0.0 {
            return root;
        }
        renormalise(root.hi, (self - root * root).hi / (2.0 * root.hi))
    }
}

impl Add for Dd {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let sum = self.hi + other.hi;
        let taken = sum - self.hi;
        let lost = (self.hi - (sum - taken)) + (other.hi - taken);
        renormalise(sum, lost + (self.lo + other.lo))
    }
}

impl Neg for Dd {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self { hi: -self.hi, lo: -self.lo }
    }
}

impl Sub for Dd {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Dd {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        let product = self.hi * other.hi;
        let ((a, b), (c, d)) = (halves(self.hi), halves(other.hi));
        let lost = ((a * c - product) + a * d + b * c) + b * d;
        renormalise(product, lost + (self.hi * other.lo + self.lo * other.hi))
    }
}

impl Div for Dd {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        let first = self.hi / other.hi;
        let rest = self - other * Self::new(first);
        let second = rest.hi / other.hi;
        let third = (rest - other * Self::new(second)).hi / other.hi;
        renormalise(first, second) + Self::new(third)
    }
}

impl AddAssign for Dd {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Dd {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
