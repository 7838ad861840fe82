//! The SVM's dual, by an active-set method.
//!
//! With aᵢ = yᵢαᵢ it minimises ½aᵀKa − yᵀa subject to Σaᵢ = 0 and 0 ≤ yᵢaᵢ ≤ bound. The free variables are kept
//! optimal among themselves by a Cholesky factor, so a step goes straight to a bound or a minimum and the number
//! of steps does not grow with C, as it does for SMO.

use super::columns::KernelColumns;
use fitscope_numeric::cholesky::GrowingCholesky;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::{Real, add_scaled, convert, dot, largest};

/// The most rounding, in decision values, that a solution may carry.
const MAX_NOISE: f64 = 1e-8;
/// A bound on multiplications, some tens of seconds' worth.
const MAX_WORK: f64 = 4e10;

pub struct DualSolution {
    pub signed: Vec<Dd>,
    pub bias: Dd,
    /// yᵢf(xᵢ)
    pub margins: Vec<f64>,
    pub squared_norm: f64,
    /// How far a margin may be from its exact value.
    pub tolerance: f64,
    /// The rounding in a decision value. A margin within it of zero is given as zero.
    pub noise: f64,
}

/// `None` if rounding in this precision would swamp the answer. At the bound on steps it returns the feasible
/// point reached, and the duality gap shows that. `start` is any feasible a.
pub fn solve<T: Real>(kernel: &KernelColumns<T>, labels: &[f64], bound: f64, start: Vec<T>) -> Option<DualSolution> {
    solve_exactly(kernel, labels, bound, start).map(|(solution, _)| solution)
}

/// The same, with a in the solver's own precision.
pub fn solve_exactly<T: Real>(
    kernel: &KernelColumns<T>,
    labels: &[f64],
    bound: f64,
    start: Vec<T>,
) -> Option<(DualSolution, Vec<T>)> {
    let n = labels.len();
    let mut solver = ActiveSetSolver {
        kernel,
        labels,
        bound,
        lift: T::of(if kernel.tallest > 0.0 { kernel.tallest } else { 1.0 }),
        signed: start,
        gradient: Vec::new(),
        free: Vec::new(),
        factor: GrowingCholesky::empty(),
        work: 0.0,
    };
    solver.recompute_gradient();
    for i in 0..n {
        if solver.signed[i] != T::ZERO && solver.signed[i].size() < bound {
            solver.enter(i, solver.gradient[i] + solver.bias());
        }
    }
    let (mut polished, mut tolerance) = (false, 0.0);
    for _ in 0..1000 + 60 * n {
        let noise = T::ROUNDING * kernel.tallest * solver.signed.iter().map(|a| a.size()).sum::<f64>();
        if noise.is_nan() || noise > MAX_NOISE {
            return None;
        }
        tolerance = 1e-11 + 4.0 * noise;
        match solver.worst_violation(tolerance) {
            _ if solver.work * T::COST > MAX_WORK => break,
            Some((entering, violation)) => {
                solver.enter(entering, violation);
                polished = false;
            }
            None if polished => break,
            None => {
                solver.polish();
                polished = true;
            }
        }
    }
    Some((solver.finish(tolerance, polished), solver.signed))
}

struct ActiveSetSolver<'a, T> {
    kernel: &'a KernelColumns<T>,
    labels: &'a [f64],
    bound: f64,
    /// Added to every entry of K. That changes nothing while Σa = 0, and makes the free block definite.
    lift: T,
    signed: Vec<T>,
    /// Ka − y
    gradient: Vec<T>,
    free: Vec<usize>,
    factor: GrowingCholesky<T>,
    work: f64,
}

impl<T: Real> ActiveSetSolver<'_, T> {
    /// The bound that variable i meets when it rises or falls.
    fn limit(&self, i: usize, rising: bool) -> T {
        T::of(if (self.labels[i] > 0.0) == rising { self.labels[i] * self.bound } else { 0.0 })
    }

    fn bias(&self) -> T {
        self.free.first().map_or_else(|| self.midpoint_bias(), |&i| -self.gradient[i])
    }

    /// The variable that most wants to move, and the slope of the objective along it.
    fn worst_violation(&self, tolerance: f64) -> Option<(usize, T)> {
        let bias = self.bias();
        let (mut worst, mut size) = (None, tolerance);
        for (i, ((&gradient, &signed), &label)) in self.gradient.iter().zip(&self.signed).zip(self.labels).enumerate() {
            let slope = gradient + bias;
            // By αᵢ, which most rows want to lower and cannot, so that the processor can foresee the branch.
            let can_move =
                if label * slope.double() < 0.0 { signed != T::of(label * self.bound) } else { signed != T::ZERO };
            if can_move && slope.size() > size && !self.free.contains(&i) {
                (worst, size) = (Some((i, slope)), slope.size());
            }
        }
        worst
    }

    fn lifted_column(&self, j: usize) -> Vec<T> {
        let column = self.kernel.get(j);
        self.free.iter().map(|&i| column[i] + self.lift).collect()
    }

    /// The change d of the free variables and μ of the bias with K·d + μ = −`push` and Σd = `total`.
    fn response(&self, push: &[T], total: T) -> (Vec<T>, T) {
        let (ones, mut change) = (self.factor.forward(&vec![T::ONE; push.len()]), self.factor.forward(push));
        let shift = -(total + dot(&ones, &change)) / dot(&ones, &ones);
        add_scaled(&mut change, shift, &ones);
        (self.factor.backward(change).into_iter().map(|value| -value).collect(), shift)
    }

    fn advance(&mut self, i: usize, value: T) {
        add_scaled(&mut self.gradient, value - self.signed[i], self.kernel.get(i));
        self.signed[i] = value;
    }

    /// Moves one variable downhill until it is optimal or at its bound, releasing free ones that reach theirs.
    fn enter(&mut self, entering: usize, slope: T) {
        let rising = slope < T::ZERO;
        let sign = T::of(if rising { 1.0 } else { -1.0 });
        let mut descent = -sign * slope;
        let own = self.kernel.get(entering)[entering] + self.lift;
        while !self.free.is_empty() {
            self.work += (self.free.len() * (self.labels.len() + 2 * self.free.len())) as f64;
            let column = self.lifted_column(entering);
            let (direction, shift) = self.response(&column, -T::ONE);
            let curvature = own + dot(&column, &direction) + shift;

            let own_room = sign * (self.limit(entering, rising) - self.signed[entering]);
            let settles = curvature * own_room > descent;
            let mut length = if settles { descent / curvature } else { own_room };
            let mut blocker = None;
            for (k, &i) in self.free.iter().enumerate() {
                let rate = sign * direction[k];
                let room = self.limit(i, rate > T::ZERO) - self.signed[i];
                if rate.size() > 64.0 * T::ROUNDING && room / rate < length {
                    length = if room / rate > T::ZERO { room / rate } else { T::ZERO };
                    blocker = Some((k, rate > T::ZERO));
                }
            }

            for (k, &rate) in direction.iter().enumerate() {
                let i = self.free[k];
                let blocked = blocker.filter(|&(position, _)| position == k).map(|(_, up)| self.limit(i, up));
                self.advance(i, blocked.unwrap_or(self.signed[i] + length * sign * rate));
            }
            if blocker.is_none() && !settles {
                return self.advance(entering, self.limit(entering, rising));
            }
            self.advance(entering, self.signed[entering] + sign * length);
            let Some((position, _)) = blocker else { break };
            descent -= curvature * length;
            self.free.remove(position);
            self.factor.remove(position);
        }
        if self.factor.push(&self.lifted_column(entering), own) {
            self.free.push(entering);
        }
    }

    fn recompute_gradient(&mut self) {
        self.gradient = self.labels.iter().map(|&label| T::of(-label)).collect();
        for (i, &value) in self.signed.iter().enumerate().filter(|(_, value)| **value != T::ZERO) {
            add_scaled(&mut self.gradient, value, self.kernel.get(i));
            self.work += self.labels.len() as f64;
        }
    }

    /// Removes the rounding that the steps have gathered, with one Newton step on the free variables.
    fn polish(&mut self) {
        self.recompute_gradient();
        let Some(&first) = self.free.first() else { return };
        let push: Vec<T> = self.free.iter().map(|&i| self.gradient[i] - self.gradient[first]).collect();
        let excess = self.signed.iter().fold(T::ZERO, |sum, &value| sum + value);
        let targets: Vec<T> =
            self.response(&push, -excess).0.iter().zip(&self.free).map(|(&d, &i)| self.signed[i] + d).collect();
        if targets
            .iter()
            .zip(&self.free)
            .all(|(&value, &i)| self.limit(i, false) <= value && value <= self.limit(i, true))
        {
            for (k, value) in targets.into_iter().enumerate() {
                self.advance(self.free[k], value);
            }
        }
    }

    /// The middle of the interval of biases that the optimality conditions allow.
    fn midpoint_bias(&self) -> T {
        let extreme = |rising: bool| {
            let movable = (0..self.labels.len()).filter(|&i| self.signed[i] != self.limit(i, rising));
            movable.map(|i| -self.gradient[i]).reduce(|best, bias| if (bias > best) == rising { bias } else { best })
        };
        extreme(true).zip(extreme(false)).map_or(T::ZERO, |(least, most)| (least + most) * T::of(0.5))
    }

    fn finish(&mut self, tolerance: f64, is_polished: bool) -> DualSolution {
        // A variable that is a rounding error away from its bound would pin the bias to one end of its interval.
        let slip = 256.0 * T::ROUNDING * largest(&self.signed);
        let mut is_stale = !is_polished;
        for i in 0..self.labels.len() {
            for limit in [self.limit(i, true), self.limit(i, false)] {
                if self.signed[i] != limit && (self.signed[i] - limit).size() <= slip {
                    (self.signed[i], is_stale) = (limit, true);
                }
            }
        }
        if is_stale {
            self.recompute_gradient();
        }
        let bias = self.midpoint_bias();
        let scores: Vec<T> =
            self.gradient.iter().zip(self.labels).map(|(&g, &label)| g + T::of(label) + bias).collect();
        let total: f64 = self.signed.iter().map(|a| a.size()).sum();
        let noise = 8.0 * T::ROUNDING * (1.0 + self.kernel.tallest * total);
        let margin = |(score, label): (&T, &f64)| if score.size() <= noise { 0.0 } else { score.double() * label };
        let is_constant = scores.iter().all(|&score| (score - scores[0]).size() <= noise);
        DualSolution {
            margins: scores.iter().zip(self.labels).map(margin).collect(),
            squared_norm: if is_constant { 0.0 } else { dot(&self.signed, &scores).double().max(0.0) },
            noise,
            signed: convert(&self.signed),
            bias: bias.extended(),
            tolerance,
        }
    }
}
