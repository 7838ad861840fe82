//! The B-splines of a spline, laid over the range of the inputs.

use super::{MAX_SPLINE_DEGREE, Spline};
use crate::equation::{Function, Summand};
use fitscope_data::Points;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::formula::Formula;
use fitscope_numeric::real::Real;
use fitscope_numeric::stats::extent;
use serde::{Deserialize, Serialize};

/// The functions are numbered from 0 and sum to 1. A knot that divides no points has none, so the last may be zero.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct SplineBasis {
    pub input: usize,
    pub degree: usize,
    pub natural: bool,
    /// The usable knots, between the least and the greatest input, each of which stands degree + 1 times.
    pub knots: Vec<f64>,
}

impl SplineBasis {
    pub fn new(spline: &Spline, x: &Points, input: usize) -> Self {
        let xs = &x.column(input);
        let (low, high) = extent(xs).unwrap_or((0.0, 1.0));
        let mut inner = spline.places(xs);
        // A step may start at the last point; any higher power is still zero there.
        inner.retain(|&knot| low < knot && (knot < high || knot == high && spline.degree == 0));
        inner.dedup();
        let high = if low < high { high } else { low + low.abs().max(1.0) };
        let ends = [low, high].map(|end| vec![end; spline.degree + 1]);
        Self { input, degree: spline.degree, natural: spline.natural, knots: [&ends[0][..], &inner, &ends[1]].concat() }
    }

    /// Of the B-splines, before a natural spline folds the outer two into their neighbours.
    fn plain_count(&self) -> usize {
        self.knots.len() - self.degree - 1
    }

    /// How many functions are not zero.
    pub fn count(&self) -> usize {
        self.plain_count() - if self.natural { 2 } else { 0 }
    }

    pub fn ends(&self) -> (f64, f64) {
        (self.knots[0], self.knots[self.knots.len() - 1])
    }

    /// Between the ends, function j is zero outside this.
    pub(super) fn support(&self, j: usize) -> (f64, f64) {
        let j = j + usize::from(self.natural);
        (self.knots[j], self.knots[j + self.degree + 1])
    }

    /// Function j's coefficient on B-spline i. No curvature at an end fixes the outermost from the next two.
    fn share(&self, j: usize, i: usize) -> f64 {
        let (t, last) = (&self.knots, self.plain_count() - 1);
        let own = |i: usize| f64::from(i == j + usize::from(self.natural));
        let beyond = |near: usize, far: usize, ratio: f64| own(near) + ratio * (own(near) - own(far));
        match i {
            0 if self.natural => beyond(1, 2, (t[4] - t[0]) / (t[5] - t[0])),
            _ if self.natural && i == last => {
                beyond(last - 1, last - 2, (t[last + 1] - t[last]) / (t[last + 1] - t[last - 1]))
            }
            _ => own(i),
        }
    }

    /// Function j at x, by de Boor's algorithm. The end pieces go on beyond the inputs, or else their tangents do.
    pub fn value(&self, j: usize, x: f64) -> f64 {
        let (t, degree, last) = (&self.knots, self.degree, self.plain_count() - 1);
        let (low, high) = self.ends();
        let inside = x.clamp(low, high);
        if j >= self.count() || inside < self.support(j).0 || inside > self.support(j).1 {
            return 0.0;
        }
        if self.natural && x != inside {
            let (end, next, gap) = if x < low { (0, 1, t[4] - low) } else { (last, last - 1, high - t[last]) };
            return self.share(j, end) + 3.0 * (self.share(j, end) - self.share(j, next)) * (x - inside).abs() / gap;
        }
        let first = t[degree + 1..=last].partition_point(|&knot| knot <= x);
        let mut values = [0.0; MAX_SPLINE_DEGREE + 1];
        (0..=degree).for_each(|k| values[k] = self.share(j, first + k));
        for round in 1..=degree {
            for k in (round..=degree).rev() {
                let (from, to) = (t[first + k], t[first + k + 1 + degree - round]);
                values[k] = (to - x) / (to - from) * values[k - 1] + (x - from) / (to - from) * values[k];
            }
        }
        values[degree]
    }

    /// `constant` + Σ weightⱼ·functionⱼ, as a polynomial and a truncated power for each knot.
    pub fn summands(&self, constant: Dd, weights: &[(usize, Dd)]) -> Vec<Summand> {
        let (t, degree, (low, high)) = (&self.knots, self.degree, self.ends());
        let used = || weights.iter().filter(|(j, _)| *j < self.count());
        let on = |i: usize| used().fold(constant, |sum, &(j, weight)| sum + weight * Dd::of(self.share(j, i)));
        // In turn, these are the B-spline coefficients of each derivative over its factorial.
        let mut slopes: Vec<Dd> = (0..self.plain_count()).map(on).collect();
        let mut summands = Vec::new();
        let mut add = |weight: Dd, function: Function, from: f64, power: usize| {
            summands.push(Summand { weight, function, size: weight.size() * (high - from).powi(power as i32) });
        };
        for power in 0..=degree {
            if power > 0 {
                let factor = Dd::of((degree + 1 - power) as f64) / Dd::of(power as f64);
                let step = |i: usize| Dd::of(t[i + degree + 1]) - Dd::of(t[i + power]);
                slopes = (0..slopes.len() - 1).map(|i| factor * (slopes[i + 1] - slopes[i]) / step(i)).collect();
            }
            if !self.natural || power < 2 {
                add(slopes[0], Function::Product(vec![(self.input, low); power]), low, power);
            }
        }
        let outside = if self.natural { &[Dd::ZERO][..] } else { &[] };
        let knots = &t[degree + 1 - outside.len()..];
        for (pair, &knot) in [outside, &slopes, outside].concat().windows(2).zip(knots) {
            add(pair[1] - pair[0], Function::Formula(Formula::truncated_power(self.input, knot, degree)), knot, degree);
        }
        summands
    }
}
