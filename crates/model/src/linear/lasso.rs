//! The exact lasso path.

use fitscope_numeric::double_double::Dd;
use fitscope_numeric::qr::{Rotation, back_substitute, forward_substitute};
use fitscope_numeric::real::{Real, column, convert, dot, norm};
use nalgebra::DMatrix;

/// Between two knots every coefficient is linear in λ.
pub struct Knot {
    pub lambda: Dd,
    pub coefficients: Vec<Dd>,
}

/// The minimisers of ‖z − Gβ‖² + λ‖β‖₁ for every λ, from the largest knot down to the last, which is at 0
/// unless the bound on steps was hit.
pub struct LassoPath {
    pub knots: Vec<Knot>,
}

impl LassoPath {
    /// `matrix` is G with z as one more column.
    ///
    /// Features enter and leave one at a time. At a tie the lowest index goes first and the others are judged
    /// again, by steps of length zero; this is Murty's rule, which cannot cycle. A feature in the span of the
    /// active ones never has to enter, so duplicates and p > n need nothing more.
    pub fn new<T: Real>(matrix: DMatrix<T>) -> Self {
        Self::down_to(matrix, 0.0)
    }

    /// The same, as far as the first knot below `lambda`.
    pub fn down_to<T: Real>(matrix: DMatrix<T>, lambda: f64) -> Self {
        let features = matrix.ncols() - 1;
        let lengths = (0..=features).map(|j| norm(column(&matrix, j)).double()).collect();
        let mut walk = PathSolver { matrix, lengths, active: Vec::new(), signs: Vec::new() };
        let mut knots: Vec<Knot> = Vec::new();
        let mut level: Option<T> = None;
        for _ in 0..2000 + 40 * features {
            let segment = walk.segment();
            let event = walk.next_event(&segment, level);
            let reached = event.as_ref().map_or(T::ZERO, |event| event.level);
            if level.is_none_or(|level| reached < level) {
                let mut coefficients = vec![T::ZERO; features];
                for (k, &j) in walk.active.iter().enumerate() {
                    let (start, shift) = (segment.unpenalised[k], reached * segment.slope[k]);
                    let cancelled = (start - shift).size() <= tie::<T>() * start.size();
                    coefficients[j] = if cancelled { T::ZERO } else { start - shift };
                }
                knots.push(Knot { lambda: (reached + reached).extended(), coefficients: convert(&coefficients) });
            }
            let Some(event) = event.filter(|_| 2.0 * reached.double() >= lambda) else { break };
            level = Some(reached);
            match walk.active.iter().position(|&j| j == event.feature) {
                Some(position) => walk.leave(position),
                None => walk.enter(event.feature, event.sign),
            }
        }
        Self { knots }
    }

    /// `None` below the last knot.
    pub fn at(&self, lambda: f64) -> Option<Vec<Dd>> {
        // A knot rounded to a double still means that knot, with its exact zeros.
        let rounded = self.knots.iter().find(|knot| knot.lambda.double() == lambda);
        let lambda = rounded.map_or(Dd::of(lambda), |knot| knot.lambda);
        let below = self.knots.iter().position(|knot| knot.lambda <= lambda)?;
        let lower = &self.knots[below];
        let Some(upper) = below.checked_sub(1).map(|above| &self.knots[above]) else {
            return Some(lower.coefficients.clone());
        };
        let share = (lambda - lower.lambda) / (upper.lambda - lower.lambda);
        Some(lower.coefficients.iter().zip(&upper.coefficients).map(|(&a, &b)| a + share * (b - a)).collect())
    }
}

/// Two numbers this close, relative to their size, differ only by rounding.
fn tie<T: Real>() -> f64 {
    T::ROUNDING.powf(0.65)
}

/// The matrix is kept rotated so that the active columns form a triangle. Levels are λ/2.
struct PathSolver<T> {
    matrix: DMatrix<T>,
    lengths: Vec<f64>,
    active: Vec<usize>,
    signs: Vec<T>,
}

/// The active coefficients are `unpenalised` − level·`slope`.
struct Segment<T> {
    unpenalised: Vec<T>,
    slope: Vec<T>,
    /// How the residual grows with the level.
    drift: Vec<T>,
}

struct Event<T> {
    level: T,
    feature: usize,
    sign: T,
}

impl<T: Real> PathSolver<T> {
    fn target(&self) -> &[T] {
        column(&self.matrix, self.matrix.ncols() - 1)
    }

    fn segment(&self) -> Segment<T> {
        let drift = forward_substitute(&self.matrix, &self.active, &self.signs);
        let solve = |right| back_substitute(&self.matrix, &self.active, right);
        Segment { unpenalised: solve(self.target()), slope: solve(&drift), drift }
    }

    /// The highest level at which a condition fails, among those that fail on the way to zero.
    fn next_event(&self, segment: &Segment<T>, current: Option<T>) -> Option<Event<T>> {
        let (size, features) = (self.active.len(), self.matrix.ncols() - 1);
        let noise = 64.0 * T::ROUNDING * self.lengths[features];
        let misfit = norm(&self.target()[size..]).double();
        let mut next: Option<Event<T>> = None;
        for feature in 0..features {
            let (level, sign) = match self.active.iter().position(|&j| j == feature) {
                Some(k) => {
                    let crosses = (segment.unpenalised[k] * self.signs[k]).double() * self.lengths[feature] < -noise;
                    let rises = segment.slope[k] * self.signs[k] < T::ZERO;
                    if !crosses {
                        continue;
                    }
                    (rises.then(|| segment.unpenalised[k] / segment.slope[k]), self.signs[k])
                }
                None if size == self.matrix.nrows() => continue,
                None => {
                    let (inside, outside) = column(&self.matrix, feature).split_at(size);
                    let pull = dot(outside, &self.target()[size..]);
                    let blur = 64.0 * T::ROUNDING * self.lengths[feature] * misfit;
                    if pull.size() <= blur + noise * norm(outside).double() {
                        continue;
                    }
                    let sign = T::of(pull.double().signum());
                    let room = T::ONE - sign * dot(inside, &segment.drift);
                    ((room > T::ZERO).then(|| sign * pull / room), sign)
                }
            };
            let now =
                current.filter(|&current| level.is_none_or(|level| level >= current - current * T::of(tie::<T>())));
            if let Some(level) = now {
                return Some(Event { level, feature, sign });
            }
            if let Some(level) = level.filter(|&level| next.as_ref().is_none_or(|next| level > next.level)) {
                next = Some(Event { level, feature, sign });
            }
        }
        next
    }

    /// Clears `feature`'s entry in row `lower` into row `upper`.
    fn rotate(&mut self, feature: usize, upper: usize, lower: usize) {
        if self.matrix[(lower, feature)] == T::ZERO {
            return;
        }
        let rotation = Rotation::zeroing(self.matrix[(upper, feature)], self.matrix[(lower, feature)]);
        let rows = self.matrix.nrows();
        for entries in self.matrix.as_mut_slice().chunks_exact_mut(rows) {
            (entries[upper], entries[lower]) = rotation.turn(entries[upper], entries[lower]);
        }
        self.matrix[(lower, feature)] = T::ZERO;
    }

    fn enter(&mut self, feature: usize, sign: T) {
        for row in (self.active.len() + 1..self.matrix.nrows()).rev() {
            self.rotate(feature, row - 1, row);
        }
        self.active.push(feature);
        self.signs.push(sign);
    }

    fn leave(&mut self, position: usize) {
        self.active.remove(position);
        self.signs.remove(position);
        for k in position..self.active.len() {
            self.rotate(self.active[k], k, k + 1);
        }
    }
}
