//! The weighted least-squares fit at each place.

use super::orthogonal::{self, EquivalentKernel};
use super::rotations::{CANCELLED, LocalProblem};
use super::{Local, Window};
use crate::features::{Monomial, monomial_count, monomials};
use crate::limits::MAX_KERNEL_ROWS;
use crate::smoother::{Diagnostics, Smoother};
use crate::{Estimate, Precision, Problem, Training, Warning};
use fitscope_data::Points;
use fitscope_numeric::interpolation::{ValuePair, smooth_values};
use fitscope_numeric::real::{binary_scale, difference, dot, from_columns, largest, norm};
use fitscope_numeric::stats::{order, pick};
use nalgebra::DMatrix;
use std::collections::BTreeMap;

/// A point e⁷⁰ times lighter than the one before it matters only if the heavier ones leave the fit open, and then
/// its exact weight does not. Capping the drop there keeps Gaussian weights from underflowing.
const NEGLIGIBLE: f64 = 70.0;
const LIGHTEST: f64 = -600.0;

/// Up to this many rows, interpolation saves nothing.
const FEW_ROWS: usize = 100;

/// At each x, minimises Σ K(‖xᵢ − x‖/h)·(yᵢ − q(xᵢ − x))² over polynomials q, and gives q(0).
pub struct LocalFit {
    pub spec: Local,
    x: Points,
    y: Vec<f64>,
    /// The rows by their first input.
    sorted: Vec<usize>,
    /// Their x and y in that order, for a Gaussian window of fixed width on one input.
    rising: Option<[Vec<f64>; 2]>,
    terms: Vec<Monomial>,
    /// A length near the spread of the data, so that powers stay in range.
    unit: f64,
    /// The size of a step whose cancellation would leave as much as the inputs' own rounding. That rounding can lift
    /// points off a line, but with one input it cannot make equal points differ.
    blur: f64,
    /// Whether many values may be interpolated from a few, which leaves some fourteen digits.
    interpolates: bool,
    /// How far scaling has moved the origin, and how far from it the farthest row lies. Rounding grows with both.
    shift: f64,
    farthest: f64,
}

impl LocalFit {
    pub fn new(spec: Local, problem: &Problem) -> Self {
        let (x, y, precision) = (problem.x.clone(), problem.data.y(), problem.precision);
        let origin: Vec<f64> = (0..x.dimension()).map(|input| problem.scaling.value(input, 0.0)).collect();
        let (shift, farthest) = (norm(&origin), largest(x.values()));
        let spreads: Vec<f64> = (0..x.dimension()).map(|input| x.extent(input)).map(|(low, high)| high - low).collect();
        let terms = [vec![Monomial::one()], monomials(x.dimension(), spec.degree)].concat();
        let unit = binary_scale(norm(&spreads));
        let rounding =
            |input: usize| if spreads[input] > 0.0 { 4.0 * f64::EPSILON * largest(&x.column(input)) } else { 0.0 };
        let blur = if spreads.len() > 1 {
            (0..spreads.len()).map(rounding).fold(0.0, f64::max) / unit / CANCELLED
        } else {
            0.0
        };
        let sorted = order(&x.column(0));
        let rising = (x.dimension() == 1 && spec.window == Window::Gaussian && spec.neighbours.is_none())
            .then(|| [pick(x.values(), &sorted), pick(y, &sorted)]);
        let interpolates = (precision == Precision::Sketch || y.len() > MAX_KERNEL_ROWS) && rising.is_some();
        Self { interpolates, shift, farthest, spec, sorted, rising, terms, unit, blur, x, y: y.to_vec() }
    }

    /// How far a distance of about `length` from a place can be off through the rounding of its terms. Evenly spaced
    /// points near 0 carry the rounding of the ends that they were counted from.
    fn rounding(&self, place: &[f64], length: f64) -> f64 {
        let of_terms = 2.0 * f64::EPSILON * (norm(place) + self.shift + length);
        let of_spacing = (4.0 * f64::EPSILON * self.farthest).min(1e-9 * length);
        (of_terms + of_spacing).min(0.25 * length)
    }

    /// distance/h. A distance that equals h but for rounding is h.
    pub fn in_bandwidths(&self, place: &[f64], distance: f64, h: f64) -> f64 {
        let is_at_edge = distance > 0.5 * h && (distance - h).abs() <= self.rounding(place, h);
        if is_at_edge { 1.0 } else { distance / h }
    }

    /// Over the sorted rows. `None` where only rotations will do.
    fn quick_kernel(&self, place: &[f64]) -> Option<EquivalentKernel> {
        orthogonal::equivalent_kernel(&self.rising.as_ref()?[0], place[0], self.spec.h, self.spec.degree)
    }

    fn quick_value_and_leverage(&self, place: &[f64]) -> Option<ValuePair> {
        let kernel = self.quick_kernel(place)?;
        Some([dot(&kernel.weights, &self.rising.as_ref()?[1][kernel.rows]), kernel.leverage])
    }

    /// Each row and its distance, nearest first.
    fn by_distance<'a>(
        &'a self,
        place: &[f64],
        left_out: Option<usize>,
    ) -> Box<dyn Iterator<Item = (usize, f64)> + 'a> {
        let is_kept = move |&(row, _): &(usize, f64)| Some(row) != left_out;
        let &[place] = place else {
            let distances = self.x.map(&|row| norm(&difference(row, place)));
            return Box::new(order(&distances).into_iter().map(move |row| (row, distances[row])).filter(is_kept));
        };
        // With one input they are found as they are needed, so a narrow window costs no more than its members.
        let xs = self.x.values();
        let mut right = self.sorted.partition_point(|&row| xs[row] < place);
        let mut left = right;
        let next = move || {
            let go_left =
                left > 0 && (right == xs.len() || place - xs[self.sorted[left - 1]] < xs[self.sorted[right]] - place);
            let row = *self.sorted.get(if go_left { left - 1 } else { right })?;
            (left, right) = if go_left { (left - 1, right) } else { (left, right + 1) };
            Some((row, (xs[row] - place).abs()))
        };
        Box::new(std::iter::from_fn(next).filter(is_kept))
    }

    /// Halfway from the k-th nearest point to the next farther one, so that k have weight. The rows that were looked at go
    /// to `seen`.
    fn reach_of(
        &self,
        k: usize,
        place: &[f64],
        nearest: &mut dyn Iterator<Item = (usize, f64)>,
        seen: &mut Vec<(usize, f64)>,
    ) -> f64 {
        seen.extend((&mut *nearest).take(k.max(1)));
        let reach = seen.last().map_or(0.0, |&(_, distance)| distance);
        for (row, distance) in nearest {
            seen.push((row, distance));
            if distance > reach + 4.0 * self.rounding(place, reach) {
                return 0.5 * (reach + distance);
            }
        }
        if reach > 0.0 { 1.5 * reach } else { self.unit }
    }

    /// `None` if the window is empty.
    pub fn problem(&self, place: &[f64], left_out: Option<usize>) -> Option<LocalProblem> {
        let (mut farther, mut seen) = (self.by_distance(place, left_out), Vec::new());
        let h = self.spec.neighbours.map_or(self.spec.h, |k| self.reach_of(k, place, &mut farther, &mut seen));
        let mut nearest = seen.into_iter().chain(farther).peekable();
        let &(first, mut previous) = nearest.peek()?;
        let (origin, count, room) = (self.x.row(first), self.terms.len(), self.y.len().min(256));
        let mut problem = LocalProblem {
            bandwidth: h,
            members: Vec::with_capacity(room),
            degree: 0,
            offset: place.iter().zip(origin).map(|(x, origin)| (x - origin) / self.unit).collect(),
            triangle: vec![0.0; count * count],
            pivots: vec![0.0; count],
            rotations: Vec::with_capacity(room * count),
        };
        let (mut row, mut sizes, mut step) = (vec![1.0; count], vec![1.0; count], place.to_vec());
        let (mut log_weight, mut log_floor, mut determined) = (0.0, LIGHTEST, 0);
        for (member, distance) in nearest {
            if distance > previous {
                log_weight -= (0.5 * ((distance - previous) / h) * ((distance + previous) / h)).min(NEGLIGIBLE);
                previous = distance;
            }
            let weight = match self.spec.window {
                Window::Gaussian if log_weight > log_floor => log_weight.exp(),
                Window::Gaussian => 0.0,
                window @ (Window::Boxcar | Window::Epanechnikov | Window::Tricube) => {
                    window.height(self.in_bandwidths(place, distance, h))
                }
            };
            if weight <= 0.0 {
                break;
            }
            for ((step, x), origin) in step.iter_mut().zip(self.x.row(member)).zip(origin) {
                *step = (x - origin) / self.unit;
            }
            for k in 1..count {
                row[k] = self.terms[k].evaluate(&step);
                sizes[k] = row[k].abs();
                if self.blur > 0.0 {
                    sizes[k] += self.blur * largest(&step).powi(self.terms[k].degree() as i32 - 1);
                }
            }
            problem.members.push((member, weight));
            if problem.include(&mut row, &mut sizes, weight) {
                determined += 1;
                if determined == count {
                    log_floor = (log_weight - NEGLIGIBLE).max(LIGHTEST);
                }
            }
        }
        let open = problem.pivots.iter().position(|&pivot| pivot == 0.0);
        problem.degree = open.map_or(Some(self.spec.degree), |k| self.terms[k].degree().checked_sub(1))?;
        Some(problem)
    }

    /// ℓ at the problem's place, for each member.
    fn shares(&self, problem: &LocalProblem) -> Vec<f64> {
        let used = 1 + monomial_count(self.x.dimension(), problem.degree);
        problem.shares(self.terms[..used].iter().map(|term| term.evaluate(&problem.offset)).collect())
    }

    fn combine(&self, problem: &LocalProblem, shares: &[f64]) -> f64 {
        problem.members.iter().zip(shares).map(|(&(row, _), share)| share * self.y[row]).sum()
    }

    /// The coefficients of q, for one input; j! times the j-th estimates the j-th derivative.
    pub fn polynomial(&self, problem: &LocalProblem) -> Vec<f64> {
        let coefficient = |j: usize| {
            let choose = |k: usize| (0..j).map(|i| (k - i) as f64 / (i + 1) as f64).product::<f64>();
            let term = |k: usize| if k < j { 0.0 } else { choose(k) * problem.offset[0].powi((k - j) as i32) };
            self.combine(problem, &problem.shares((0..=problem.degree).map(term).collect())) / self.unit.powi(j as i32)
        };
        (0..=problem.degree).map(coefficient).collect()
    }

    fn value(&self, place: &[f64], left_out: Option<usize>) -> f64 {
        self.problem(place, left_out).map_or(f64::NAN, |problem| self.combine(&problem, &self.shares(&problem)))
    }

    /// The fit at one place, and the weight that a row there has in it. Both are smooth in the place, for a Gaussian window.
    fn value_and_leverage(&self, x: f64) -> ValuePair {
        if let Some(both) = self.quick_value_and_leverage(&[x]) {
            return both;
        }
        let Some(problem) = self.problem(&[x], None).filter(|problem| problem.degree == self.spec.degree) else {
            return [f64::NAN; 2];
        };
        let solved = problem.solved(self.terms.iter().map(|term| term.evaluate(&problem.offset)).collect());
        let form: f64 = solved.iter().zip(&problem.pivots).map(|(entry, pivot)| entry * entry / pivot).sum();
        // The members' weights are relative to the nearest one's.
        let leverage = form / self.spec.window.height(problem.offset[0] * self.unit / self.spec.h);
        [self.combine(&problem, &self.shares(&problem)), leverage]
    }

    /// Those at each place; NaN where they are left to rotations. Interpolation makes the cost grow as n, and not as
    /// its square.
    fn by_shortcuts(&self, places: &Points) -> Vec<ValuePair> {
        if !self.interpolates || self.y.len() <= FEW_ROWS {
            return places.rows().map(|place| self.quick_value_and_leverage(place).unwrap_or([f64::NAN; 2])).collect();
        }
        let (mut all, rising) = (vec![[f64::NAN; 2]; places.len()], order(places.values()));
        let values = smooth_values(&pick(places.values(), &rising), 3.0 * self.spec.h, largest(&self.y), &|x| {
            self.value_and_leverage(x)
        });
        rising.into_iter().zip(values).for_each(|(index, values)| all[index] = values);
        all
    }

    /// Whether some window between the outermost points is empty, for one input.
    pub fn has_gaps(&self) -> bool {
        let fixed_and_compact = self.spec.window != Window::Gaussian && self.spec.neighbours.is_none();
        let is_empty = |pair: &[usize]| {
            let (left, right) = (self.x.row(pair[0]), self.x.row(pair[1]));
            self.spec.window.height(self.in_bandwidths(left, 0.5 * (right[0] - left[0]), self.spec.h)) <= 0.0
        };
        fixed_and_compact && self.x.dimension() == 1 && self.sorted.windows(2).any(is_empty)
    }

    /// ℓ(x) over all rows.
    fn equivalent_kernel(&self, place: &[f64]) -> Vec<f64> {
        let mut weights = vec![0.0; self.y.len()];
        if let Some(kernel) = self.quick_kernel(place) {
            self.sorted[kernel.rows].iter().zip(kernel.weights).for_each(|(&row, weight)| weights[row] = weight);
            return weights;
        }
        let Some(problem) = self.problem(place, None) else { return vec![f64::NAN; self.y.len()] };
        for (&(row, _), share) in problem.members.iter().zip(self.shares(&problem)) {
            weights[row] = share;
        }
        weights
    }
}

impl Smoother for LocalFit {
    fn weights(&self, at: &Points) -> DMatrix<f64> {
        from_columns(self.y.len(), at.len(), &mut |j| self.equivalent_kernel(at.row(j)))
    }
}

impl Estimate for LocalFit {
    fn predict(&self, at: &Points) -> Vec<f64> {
        at.rows()
            .zip(self.by_shortcuts(at))
            .map(|(place, [value, _])| if value.is_nan() { self.value(place, None) } else { value })
            .collect()
    }

    fn check(&self) -> Result<Option<Warning>, Warning> {
        Ok(self.has_gaps().then(Warning::empty_window))
    }

    fn ignores_scaling(&self) -> bool {
        self.spec.neighbours.is_some() && self.x.dimension() == 1
    }

    fn smoother(&self) -> Option<&dyn Smoother> {
        Some(self)
    }

    /// A row is really left out where that could lower the degree or move a neighbour window.
    fn training(&self) -> Training {
        let mut diagnostics = Diagnostics { residuals: Vec::new(), left_out: Vec::new(), df: 0.0 };
        // Rows at one place share their fit, and real tables have many such.
        let mut by_place: BTreeMap<Vec<u64>, ValuePair> = BTreeMap::new();
        for (i, ((place, y), known)) in self.x.rows().zip(&self.y).zip(self.by_shortcuts(&self.x)).enumerate() {
            let direct = |problem: LocalProblem| {
                let shares = self.shares(&problem);
                [
                    self.combine(&problem, &shares),
                    problem.members.iter().position(|&(row, _)| row == i).map_or(0.0, |own| shares[own]),
                ]
            };
            let solve = || self.problem(place, None).map_or(known, direct);
            let [value, leverage] = match known[0].is_nan() {
                true => *by_place.entry(place.iter().map(|x| x.to_bits()).collect()).or_insert_with(solve),
                false => known,
            };
            let residual = y - value;
            let shortcut_holds = self.spec.neighbours.is_none() && leverage < 0.9;
            diagnostics.df += leverage;
            diagnostics.residuals.push(residual);
            diagnostics.left_out.push(if shortcut_holds {
                residual / (1.0 - leverage)
            } else {
                y - self.value(place, Some(i))
            });
        }
        Training::Regression(diagnostics)
    }
}
