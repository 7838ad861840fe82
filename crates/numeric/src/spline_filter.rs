//! The smoothing spline by two sweeps over the sorted points, one from each end.
//!
//! Given the spline's value f and slope s at a place, the least that the points on one side can add to the objective is
//! a quadratic in (f, s). Each sweep carries that quadratic from point to point. Its curvatures and their determinant
//! are updated by sums of positive terms, and nothing is divided by a gap, so tied and nearly tied x lose no digits.

use crate::stats::order;
use std::ops::{Add, Div, Mul, Sub};
use wide::f64x8;

/// One target, or several side by side. The curvatures are the same for all, and most of a sweep's time goes on those.
trait Y:
    Copy + Default + Add<Output = Self> + Sub<Output = Self> + Mul<f64, Output = Self> + Div<f64, Output = Self>
{
}

impl Y for f64 {}
impl Y for f64x8 {}

/// a·f² − 2c·fs + d·s² − 2b·(f, s), with s measured in the direction of the sweep.
#[derive(Clone, Copy, Default)]
struct SideCost<T> {
    a: f64,
    c: f64,
    d: f64,
    /// ad − c²
    determinant: f64,
    b: [T; 2],
    /// The minimiser times the determinant, which has a value even where there is no single minimiser.
    g: [T; 2],
}

impl<T: Y> SideCost<T> {
    /// Adds weight·f² − 2·weighted_y·f.
    #[inline(always)]
    fn with_point(self, (weight, weighted_y): (f64, T)) -> Self {
        let Self { a, c, d, determinant, b, g } = self;
        Self {
            a: a + weight,
            determinant: determinant + weight * d,
            b: [b[0] + weighted_y, b[1]],
            g: [g[0] + weighted_y * d, g[1] + weighted_y * c + b[1] * weight],
            ..self
        }
    }

    /// The same a gap h further on, where bending in between costs ∫f″²/`inverse_lambda`.
    #[inline(always)]
    fn moved(self, h: f64, inverse_lambda: f64) -> Self {
        let Self { a, c, d, determinant, b, g } = self;
        let [first, second, third] =
            [inverse_lambda * h, inverse_lambda * h * h / 2.0, inverse_lambda * h * h * h / 3.0];
        let share = 1.0 / (1.0 + first * (d + h * (c + h * a / 3.0)) + first * third * determinant / 4.0);
        let g = [g[0] + g[1] * h, g[1]];
        Self {
            a: share * (a + determinant * first),
            c: share * (c + h * a + determinant * second),
            d: share * (d + h * (2.0 * c + h * a) + determinant * third),
            determinant: share * determinant,
            b: [
                (b[0] + g[0] * first - g[1] * second) * share,
                (b[1] - b[0] * h - g[0] * second + g[1] * third) * share,
            ],
            g: [g[0] * share, g[1] * share],
        }
    }

    /// Both sides together, in the direction of `self`.
    fn joined(self, other: Self) -> Self {
        let (left, right) = (self, other);
        Self {
            a: left.a + right.a,
            c: left.c - right.c,
            d: left.d + right.d,
            determinant: left.determinant
                + right.determinant
                + left.a * right.d
                + right.a * left.d
                + 2.0 * left.c * right.c,
            b: [left.b[0] + right.b[0], left.b[1] - right.b[1]],
            g: [
                left.g[0] + right.g[0] + right.b[0] * left.d - right.b[1] * left.c + left.b[0] * right.d
                    - left.b[1] * right.c,
                left.g[1] - right.g[1] + right.b[0] * left.c - right.b[1] * left.a - left.b[0] * right.c
                    + left.b[1] * right.a,
            ],
        }
    }

    /// The best value and slope. If the points share one x, the line through their mean is taken to be level.
    fn minimiser(self) -> [T; 2] {
        match self.determinant > 0.0 {
            true => [self.g[0] / self.determinant, self.g[1] / self.determinant],
            false => [self.b[0] / self.a, T::default()],
        }
    }

    /// What the best value gains from one more unit of weighted target at this place.
    fn leverage(self) -> f64 {
        if self.determinant > 0.0 { self.d / self.determinant } else { 1.0 / self.a }
    }
}

/// The spline at one of the points.
#[derive(Clone, Copy, Default)]
pub struct AtPoint {
    pub value: f64,
    pub slope: f64,
    /// The value of the spline that is fitted without this point.
    pub left_out: f64,
    /// The weight of the point's own y in the value.
    pub leverage: f64,
}

/// The problem of minimising Σ (weightᵢ·f(xᵢ)² − 2·weighted_yᵢ·f(xᵢ)) + ∫f″²/`inverse_lambda`, for rising x in units of
/// `unit`. `point(i)` gives the weight and the weighted target, which are 1 and yᵢ for an ordinary point.
#[derive(Clone, Copy)]
pub struct SplineFilter<'a> {
    pub xs: &'a [f64],
    pub unit: f64,
    pub inverse_lambda: f64,
}

impl SplineFilter<'_> {
    /// What `side` at point i becomes with that point, and then at `to`.
    #[inline(always)]
    fn past<T: Y>(self, side: SideCost<T>, i: usize, point: (f64, T), to: f64) -> SideCost<T> {
        side.with_point(point).moved((to - self.xs[i]).abs() / self.unit, self.inverse_lambda)
    }

    pub fn at_points(self, point: impl Fn(usize) -> (f64, f64)) -> Vec<AtPoint> {
        let (xs, last) = (self.xs, self.xs.len() - 1);
        let (mut lefts, mut side) = (Vec::with_capacity(xs.len()), SideCost::default());
        for i in 0..xs.len() {
            lefts.push(side);
            side = self.past(side, i, point(i), xs[last.min(i + 1)]);
        }
        let (mut results, mut right) = (vec![AtPoint::default(); xs.len()], SideCost::default());
        for (i, left) in lefts.into_iter().enumerate().rev() {
            let others = left.joined(right);
            let all = others.with_point(point(i));
            let [value, slope] = all.minimiser();
            results[i] = AtPoint { value, slope, left_out: others.minimiser()[0], leverage: all.leverage() };
            right = self.past(right, i, point(i), xs[i.saturating_sub(1)]);
        }
        results
    }

    /// The values at each place of eight splines, each through its own targets.
    pub fn values(self, places: &[f64], ys: &[[f64; 8]]) -> Vec<[f64; 8]> {
        let costs = self.at_places(places, |i| (1.0, f64x8::from_array(ys[i])));
        costs.into_iter().map(|cost| cost.minimiser()[0].to_array()).collect()
    }

    /// At each place, if every point has this weight.
    pub fn leverages(self, places: &[f64], weight: f64) -> Vec<f64> {
        self.at_places(places, |_| (weight, 0.0)).into_iter().map(SideCost::leverage).collect()
    }

    fn at_places<T: Y>(self, places: &[f64], point: impl Fn(usize) -> (f64, T)) -> Vec<SideCost<T>> {
        let (xs, rising) = (self.xs, order(places));
        let mut sides = vec![[SideCost::default(); 2]; places.len()];
        for (direction, is_leftwards) in [false, true].into_iter().enumerate() {
            let nth = |n: usize, count: usize| if is_leftwards { count - 1 - n } else { n };
            let (mut side, mut passed) = (SideCost::default(), 0);
            for j in (0..places.len()).map(|n| rising[nth(n, places.len())]) {
                let left_count = xs.partition_point(|&x| x <= places[j]);
                let count = if is_leftwards { xs.len() - left_count } else { left_count };
                let Some(last) = count.checked_sub(1) else { continue };
                for n in passed..last {
                    let i = nth(n, xs.len());
                    side = self.past(side, i, point(i), xs[nth(n + 1, xs.len())]);
                }
                passed = last;
                let i = nth(last, xs.len());
                sides[j][direction] = self.past(side, i, point(i), places[j]);
            }
        }
        sides.into_iter().map(|[left, right]| left.joined(right)).collect()
    }
}
