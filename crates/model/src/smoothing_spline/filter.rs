//! The smoothing spline by two sweeps over the sorted points, one from each end.
//!
//! Given the spline's value f and slope s at a place, the least that the points on one side can add to the objective is
//! a quadratic in (f, s). Each sweep carries that quadratic from point to point. Its curvatures and their determinant
//! are updated by sums of positive terms, and nothing is divided by a gap, so tied and nearly tied x lose no digits.

/// a·f² − 2c·fs + d·s² − 2b·(f, s), with s measured in the direction of the sweep.
#[derive(Clone, Copy, Default)]
struct SideCost {
    a: f64,
    c: f64,
    d: f64,
    /// ad − c²
    determinant: f64,
    b: [f64; 2],
    /// The minimiser times the determinant, which has a value even where there is no single minimiser.
    g: [f64; 2],
}

impl SideCost {
    /// Adds weight·f² − 2·weighted_y·f.
    fn with_point(self, weight: f64, weighted_y: f64) -> Self {
        let Self { a, c, d, determinant, b, g } = self;
        Self {
            a: a + weight,
            determinant: determinant + weight * d,
            b: [b[0] + weighted_y, b[1]],
            g: [g[0] + d * weighted_y, g[1] + c * weighted_y + weight * b[1]],
            ..self
        }
    }

    /// The same a gap h further on, where bending in between costs ∫f″²/`inverse_lambda`.
    fn moved(self, h: f64, inverse_lambda: f64) -> Self {
        let Self { a, c, d, determinant, b, g } = self;
        let [first, second, third] =
            [inverse_lambda * h, inverse_lambda * h * h / 2.0, inverse_lambda * h * h * h / 3.0];
        let share = 1.0 / (1.0 + first * (d + h * (c + h * a / 3.0)) + first * third * determinant / 4.0);
        let g = [g[0] + h * g[1], g[1]];
        Self {
            a: share * (a + determinant * first),
            c: share * (c + h * a + determinant * second),
            d: share * (d + h * (2.0 * c + h * a) + determinant * third),
            determinant: share * determinant,
            b: [
                share * (b[0] + first * g[0] - second * g[1]),
                share * (b[1] - h * b[0] - second * g[0] + third * g[1]),
            ],
            g: g.map(|part| share * part),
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
                left.g[0] + right.g[0] + left.d * right.b[0] - left.c * right.b[1] + right.d * left.b[0]
                    - right.c * left.b[1],
                left.g[1] - right.g[1] + left.c * right.b[0] - left.a * right.b[1] - right.c * left.b[0]
                    + right.a * left.b[1],
            ],
        }
    }

    /// The best value and slope. If the points share one x, the line through their mean is taken to be level.
    fn minimiser(self) -> [f64; 2] {
        if self.determinant > 0.0 { self.g.map(|part| part / self.determinant) } else { [self.b[0] / self.a, 0.0] }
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

/// Minimises Σ (weightᵢ·f(xᵢ)² − 2·weighted_yᵢ·f(xᵢ)) + ∫f″²/`inverse_lambda`, for rising x in units of `unit`.
/// `point(i)` gives the weight and the weighted target, which are 1 and yᵢ for an ordinary point.
pub fn smooth(xs: &[f64], unit: f64, inverse_lambda: f64, point: impl Fn(usize) -> (f64, f64)) -> Vec<AtPoint> {
    let past = |side: SideCost, i: usize, next: Option<usize>| {
        let (weight, weighted_y) = point(i);
        side.with_point(weight, weighted_y)
            .moved(next.map_or(0.0, |next| (xs[next] - xs[i]).abs() / unit), inverse_lambda)
    };
    let (mut lefts, mut side) = (Vec::with_capacity(xs.len()), SideCost::default());
    for i in 0..xs.len() {
        lefts.push(side);
        side = past(side, i, Some(i + 1).filter(|&next| next < xs.len()));
    }
    let (mut results, mut right) = (vec![AtPoint::default(); xs.len()], SideCost::default());
    for (i, left) in lefts.into_iter().enumerate().rev() {
        let (others, (weight, weighted_y)) = (left.joined(right), point(i));
        let all = others.with_point(weight, weighted_y);
        let [value, slope] = all.minimiser();
        let leverage = if all.determinant > 0.0 { all.d / all.determinant } else { 1.0 / all.a };
        results[i] = AtPoint { value, slope, left_out: others.minimiser()[0], leverage };
        right = past(right, i, i.checked_sub(1));
    }
    results
}
