//! The smoothing spline's solution.

use crate::smoother::{Diagnostics, QuickSmoother, Smoother};
use crate::{Code, Estimate, Training, Warning};
use fitscope_data::Points;
use fitscope_numeric::real::{binary_scale, column, from_columns, largest};
use fitscope_numeric::spline_filter::{AtPoint, SplineFilter};
use fitscope_numeric::stats::{mean, order, pick, sum_of_squares};
use fitscope_words::fault;
use nalgebra::DMatrix;
use std::rc::Rc;

/// Of span³/λ. Past this, points a 10³⁰th of the span apart are already interpolated, and squares would overflow.
const MAX_INVERSE_LAMBDA: f64 = 1e100;

/// Up to this many weights, computing them all takes a few hundredths of a second.
const FEW_WEIGHTS: usize = 200_000;
/// The change in the points' weight over which a derivative is taken.
const NUDGE: f64 = 1.0 / 1024.0;

/// The points by rising x, with targets of about size 1 about their mean.
pub struct SortedPoints {
    rows: Vec<usize>,
    xs: Vec<f64>,
    ys: Vec<f64>,
    level: f64,
    height: f64,
    /// Of x; 1 if there is none.
    span: f64,
}

impl SortedPoints {
    /// For at least one point.
    pub fn new(xs: &[f64], y: &[f64]) -> Self {
        let rows = order(xs);
        let (xs, level) = (pick(xs, &rows), mean(y));
        let mut ys: Vec<f64> = rows.iter().map(|&row| y[row] - level).collect();
        let (height, span) = (binary_scale(largest(&ys)), xs[xs.len() - 1] - xs[0]);
        ys.iter_mut().for_each(|y| *y /= height);
        Self { rows, xs, ys, level, height, span: if span > 0.0 { span } else { 1.0 } }
    }

    fn filter(&self, inverse_lambda: f64) -> SplineFilter<'_> {
        SplineFilter { xs: &self.xs, unit: self.span, inverse_lambda }
    }
}

/// The minimiser of RSS + λ∫f″²: a cubic spline with a knot at every x, and straight beyond them.
pub struct SmoothingFit {
    points: Rc<SortedPoints>,
    inverse_lambda: f64,
    /// In the order and the units of `points`, with slopes per span.
    solution: Vec<AtPoint>,
}

impl SmoothingFit {
    pub fn new(points: Rc<SortedPoints>, lambda: f64) -> Self {
        let inverse_lambda = (points.span / lambda.cbrt()).powi(3).min(MAX_INVERSE_LAMBDA);
        let solution = points.filter(inverse_lambda).at_points(|i| (1.0, points.ys[i]));
        Self { points, inverse_lambda, solution }
    }

    pub fn df(&self) -> f64 {
        self.solution.iter().map(|at| at.leverage).sum()
    }

    fn filter(&self) -> SplineFilter<'_> {
        self.points.filter(self.inverse_lambda)
    }

    fn has_one_x(&self) -> bool {
        self.points.xs.first() == self.points.xs.last()
    }

    /// The cubic with the right value and slope at the points on both sides.
    fn value(&self, x: f64) -> f64 {
        let SortedPoints { xs, span, .. } = &*self.points;
        let next = xs.partition_point(|&other| other <= x);
        if next == 0 || next == xs.len() {
            let end = next.saturating_sub(1);
            return self.solution[end].value + self.solution[end].slope * (x - xs[end]) / span;
        }
        let (from, to, gap) = (self.solution[next - 1], self.solution[next], xs[next] - xs[next - 1]);
        let (along, rise) = ((x - xs[next - 1]) / gap, to.value - from.value);
        let [start, end] = [from.slope, to.slope].map(|slope| slope * gap / span - rise);
        from.value + along * (rise + (1.0 - along) * ((1.0 - along) * start - along * end))
    }

    /// The weights are symmetric in the two places, so ℓᵢ(x) is the fit at xᵢ to a unit impulse at x.
    fn equivalent_kernel(&self, x: f64) -> Vec<f64> {
        let SortedPoints { rows, xs, .. } = &*self.points;
        let mut weights = vec![1.0 / xs.len() as f64; xs.len()];
        if !self.has_one_x() {
            let own = xs.partition_point(|&other| other <= x);
            let point = |i: usize| if i == own { (0.0, 1.0) } else { (1.0, 0.0) };
            let with_place = [&xs[..own], &[x], &xs[own..]].concat();
            let mut answers = SplineFilter { xs: &with_place, ..self.filter() }.at_points(point);
            answers.remove(own);
            rows.iter().zip(answers).for_each(|(&row, answer)| weights[row] = answer.value);
        }
        weights
    }
}

impl Estimate for SmoothingFit {
    fn predict(&self, at: &Points) -> Vec<f64> {
        at.map(&|place| self.points.level + self.points.height * self.value(place[0]))
    }

    fn training(&self) -> Training {
        let SortedPoints { rows, ys, height, .. } = &*self.points;
        let (mut residuals, mut left_out) = (vec![0.0; rows.len()], vec![0.0; rows.len()]);
        for ((&row, y), at) in rows.iter().zip(ys).zip(&self.solution) {
            (residuals[row], left_out[row]) = (height * (y - at.value), height * (y - at.left_out));
        }
        Training::Regression(Diagnostics { residuals, left_out, df: self.df() })
    }

    fn check(&self) -> Result<Option<Warning>, Warning> {
        if !self.solution.iter().all(|at| at.value.is_finite() && at.slope.is_finite()) {
            return Err(Warning::out_of_range());
        }
        let message = fault!("fit-points-share-one");
        Ok(self.has_one_x().then(|| Warning::new(Code::NotUnique, message)))
    }

    /// At the minimum of such a quadratic it is yᵀ(y − f̂).
    fn objective(&self) -> Option<f64> {
        let products = self.points.ys.iter().zip(&self.solution).map(|(y, at)| y * (y - at.value));
        Some(self.points.height.powi(2) * products.sum::<f64>().max(0.0))
    }

    fn smoother(&self) -> Option<&dyn Smoother> {
        Some(self)
    }

    fn with_lambda(&self, lambda: f64) -> Option<Result<Box<dyn Estimate>, Warning>> {
        Some(Ok(Box::new(Self::new(self.points.clone(), lambda))))
    }
}

impl Smoother for SmoothingFit {
    fn weights(&self, at: &Points) -> DMatrix<f64> {
        from_columns(self.solution.len(), at.len(), &mut |j| self.equivalent_kernel(at.row(j)[0]))
    }

    fn without_weights(&self, places: usize) -> Option<&dyn QuickSmoother> {
        (places > 10 && places * self.solution.len() > FEW_WEIGHTS && !self.has_one_x()).then_some(self)
    }
}

impl QuickSmoother for SmoothingFit {
    fn refit(&self, targets: &DMatrix<f64>, at: &Points) -> Vec<Vec<f64>> {
        let (level, height) = (mean(targets.as_slice()), binary_scale(largest(targets.as_slice())));
        let (count, mut curves) = (targets.nrows(), Vec::new());
        for first in (0..count).step_by(8) {
            let lanes = first..count.min(first + 8);
            let mut ys = vec![[0.0; 8]; targets.ncols()];
            for (own, &row) in ys.iter_mut().zip(&self.points.rows) {
                own.iter_mut()
                    .zip(&column(targets, row)[lanes.clone()])
                    .for_each(|(own, y)| *own = (y - level) / height);
            }
            let values = self.filter().values(at.values(), &ys);
            let curve = |lane: usize| values.iter().map(|own| level + height * own[lane]).collect();
            curves.extend((0..lanes.len()).map(curve));
        }
        curves
    }

    /// If every point has the weight w, a place of no weight has the leverage h(w) = bᵀ(wBᵀB + λΩ)⁻¹b, and
    /// ‖ℓ(x)‖² = −h′(1). One sweep gives h at all the places.
    fn squared_lengths(&self, at: &Points) -> Vec<f64> {
        let leverages = |nudges: f64| self.filter().leverages(at.values(), 1.0 + nudges * NUDGE);
        let [far_below, below, above, far_above] = [-2.0, -1.0, 1.0, 2.0].map(leverages);
        let length = |j: usize| {
            let slope = (8.0 * (below[j] - above[j]) - (far_below[j] - far_above[j])) / (12.0 * NUDGE);
            // In a gap under a tiny λ, h is far larger than its changes, which rounding would swamp.
            if below[j] < 1000.0 * slope { slope } else { sum_of_squares(&self.equivalent_kernel(at.values()[j])) }
        };
        (0..at.len()).map(length).collect()
    }
}
