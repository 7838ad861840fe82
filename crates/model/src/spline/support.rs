//! Why the points do not settle a spline.

use super::{Spline, SplineBasis};
use fitscope_numeric::digits::{grouped, position, round_to_resolution};
use fitscope_numeric::stats::{extent, order, pick};
use fitscope_words::{Fault, fault};

impl SplineBasis {
    /// The shortest run of functions that are not zero at as many of the rising, different `xs` as there are functions
    /// (Schoenberg and Whitney's condition): its first, its last, and the number of those xs.
    fn starved_run(&self, xs: &[f64]) -> Option<(usize, usize, usize)> {
        let reached = |j: usize| {
            let (from, to) = self.support(j);
            let start = xs.partition_point(|&x| x < from || x == from && self.value(j, x) == 0.0);
            (start, xs.partition_point(|&x| x < to || x == to && self.value(j, x) != 0.0))
        };
        let reaches: Vec<(usize, usize)> = (0..self.count()).map(reached).collect();
        let runs = (0..self.count()).flat_map(|extra| (extra..self.count()).map(move |last| (last - extra, last)));
        let counted = runs.map(|(first, last)| (first, last, reaches[last].1.saturating_sub(reaches[first].0)));
        counted.into_iter().find(|&(first, last, points)| points <= last - first)
    }
}

impl Spline {
    /// For a fit to `xs` that is not unique; `None` if no knot is to blame.
    pub fn unsupported_knots(&self, xs: &[f64]) -> Option<Fault> {
        let (basis, places, (low, high)) =
            (SplineBasis::new(self, &fitscope_data::Points::on_line(xs.into()), 0), self.places(xs), extent(xs)?);
        let step = if low < high { (high - low) / 500.0 } else { 1e-6 * low.abs().max(1.0) };
        let shown = |x: f64| position(round_to_resolution(x, step), step);
        let usable = &basis.knots[self.degree + 1..basis.knots.len() - self.degree - 1];
        if let Some(&knot) = places.iter().find(|knot| !usable.contains(knot)) {
            let side = if knot <= low { "left" } else { "right" };
            return Some(fault!("support-no-point-lies", side, knot = shown(knot)));
        }
        if let Some(pair) = places.windows(2).find(|pair| pair[0] == pair[1]) {
            return Some(fault!("support-so-many-points", x = shown(pair[0])));
        }
        let mut distinct = pick(xs, &order(xs));
        distinct.dedup();
        let (first, last, points) = basis.starved_run(&distinct).filter(|_| !places.is_empty())?;
        Some(fault!(
            "support-between-so-many",
            from = shown(basis.support(first).0),
            to = shown(basis.support(last).1),
            splines = last - first + 1,
            values = grouped(points)
        ))
    }
}
