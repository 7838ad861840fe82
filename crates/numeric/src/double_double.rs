//! Numbers held as the sum of two doubles, good for about 31 digits.
//!
//! Products use Dekker's split because WebAssembly has no fused multiply-add.

use crate::lanes::Pair;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};
use wide::f64x2;

pub type Dd = DoubleDouble<f64>;

/// Its parts are doubles, or pairs of them for two numbers at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct DoubleDouble<P> {
    hi: P,
    lo: P,
}

pub trait Component:
    Copy + From<f64> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Neg<Output = Self>
{
}
impl Component for f64 {}
impl Component for f64x2 {}

#[inline(always)]
fn renormalise<P: Component>(large: P, small: P) -> DoubleDouble<P> {
    let hi = large + small;
    DoubleDouble { hi, lo: small - (hi - large) }
}

#[inline(always)]
fn halves<P: Component>(value: P) -> (P, P) {
    let spread = P::from(134_217_729.0) * value;
    let upper = spread - (spread - value);
    (upper, value - upper)
}

impl<P: Component> DoubleDouble<P> {
    /// Exactly.
    #[inline(always)]
    pub(crate) fn square_of(value: P) -> Self {
        let (hi, (upper, lower)) = (value * value, halves(value));
        Self { hi, lo: ((upper * upper - hi) + (upper + upper) * lower) + lower * lower }
    }

    #[inline(always)]
    pub(crate) fn plus(self, value: P) -> Self {
        let sum = self.hi + value;
        let taken = sum - self.hi;
        renormalise(sum, (self.hi - (sum - taken)) + (value - taken) + self.lo)
    }
}

impl Pair<Dd> for DoubleDouble<f64x2> {
    #[inline(always)]
    fn join([a, b]: [Dd; 2]) -> Self {
        Self { hi: f64x2::from_array([a.hi, b.hi]), lo: f64x2::from_array([a.lo, b.lo]) }
    }

    #[inline(always)]
    fn split(self) -> [Dd; 2] {
        let (hi, lo) = (self.hi.to_array(), self.lo.to_array());
        [Dd { hi: hi[0], lo: lo[0] }, Dd { hi: hi[1], lo: lo[1] }]
    }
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

impl<P: Component> Add for DoubleDouble<P> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let sum = self.hi + other.hi;
        let taken = sum - self.hi;
        let lost = (self.hi - (sum - taken)) + (other.hi - taken);
        renormalise(sum, lost + (self.lo + other.lo))
    }
}

impl<P: Component> Neg for DoubleDouble<P> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self { hi: -self.hi, lo: -self.lo }
    }
}

impl<P: Component> Sub for DoubleDouble<P> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl<P: Component> Mul for DoubleDouble<P> {
    type Output = Self;
    #[inline(always)]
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
