//! The best subset of each size.

use super::{Design, Target};
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::qr::{Qr, back_substitute};
use fitscope_numeric::real::*;
use fitscope_numeric::stats::{order, position_of_max};
use nalgebra::DMatrix;

/// With more features, the subsets are those of forward selection.
pub const MAX_SEARCHED: usize = 20;

/// For each size k from 0, the columns that minimise RSS among all sets of at most k. A free intercept is in none, and
/// always in the fit.
pub struct Subsets {
    pub best: Vec<Vec<usize>>,
    /// Whether the columns are so alike that some were taken for dependent although they are not.
    pub is_blurred: bool,
}

/// What is left of some columns, and last of y, once the chosen ones are taken out.
struct Remainder<T> {
    matrix: DMatrix<T>,
    columns: Vec<usize>,
    /// The part of RSS that lies outside the matrix.
    outside: f64,
}

impl<T: Real> Remainder<T> {
    fn target(&self) -> &[T] {
        column(&self.matrix, self.columns.len())
    }

    fn rss(&self) -> f64 {
        self.outside + dot(self.target(), self.target()).double()
    }

    /// How far each column would lower RSS; NaN for one that is only rounding.
    fn gains(&self, noise: &[f64]) -> Vec<f64> {
        let gain = |(k, &j): (usize, &usize)| {
            let own = column(&self.matrix, k);
            let squares = dot(own, own).double();
            if squares > noise[j].powi(2) { dot(own, self.target()).double().powi(2) / squares } else { f64::NAN }
        };
        self.columns.iter().enumerate().map(gain).collect()
    }

    /// The `kept` columns once column k is chosen, within the first `rows` rows.
    fn after(&self, k: usize, kept: &[usize], rows: usize) -> Self {
        let chosen = &column(&self.matrix, k)[..rows];
        let (squares, mut entries) = (dot(chosen, chosen), Vec::with_capacity(rows * (kept.len() + 1)));
        for &other in kept.iter().chain([&self.columns.len()]) {
            let (start, own) = (entries.len(), &column(&self.matrix, other)[..rows]);
            entries.extend_from_slice(own);
            add_scaled(&mut entries[start..], -dot(chosen, own) / squares, chosen);
        }
        Self {
            matrix: DMatrix::from_vec(rows, kept.len() + 1, entries),
            columns: kept.iter().map(|&other| self.columns[other]).collect(),
            outside: self.outside + dot(&self.target()[rows..], &self.target()[rows..]).double(),
        }
    }

    /// These columns, reflected into row echelon form, with how many rows each leading group of them takes.
    fn triangulated(&self, kept: &[usize], noise: &[f64]) -> (Self, Vec<usize>) {
        let height = self.matrix.nrows();
        let mut entries = Vec::with_capacity(height * (kept.len() + 1));
        kept.iter().chain([&self.columns.len()]).for_each(|&k| entries.extend_from_slice(column(&self.matrix, k)));
        let (mut ranks, mut rank) = (vec![0], 0);
        for (position, &k) in kept.iter().enumerate() {
            let (own, later) = entries[position * height..].split_at_mut(height);
            let normal = &mut own[rank..];
            let length = dot(normal, normal).root();
            let is_new = length.double() > noise[self.columns[k]];
            let lead = if is_new && normal[0] < T::ZERO { length } else { -length };
            if is_new {
                normal[0] -= lead;
                let factor = T::ONE / (lead * normal[0]);
                for other in later.chunks_exact_mut(height) {
                    let share = factor * dot(normal, &other[rank..]);
                    add_scaled(&mut other[rank..], share, normal);
                }
            }
            normal.fill(T::ZERO);
            if is_new {
                (own[rank], rank) = (lead, rank + 1);
            }
            ranks.push(rank);
        }
        let columns = kept.iter().map(|&k| self.columns[k]).collect();
        (Self { matrix: DMatrix::from_vec(height, kept.len() + 1, entries), columns, outside: self.outside }, ranks)
    }
}

struct SubsetSearch {
    /// The length of each column's error.
    noise: Vec<f64>,
    /// A smaller fall in RSS is rounding.
    floor: f64,
    chosen: Vec<usize>,
    /// RSS and the columns, for each size.
    best: Vec<(f64, Vec<usize>)>,
}

impl SubsetSearch {
    fn beats(&self, rss: f64, size: usize) -> bool {
        self.best.get(size).is_some_and(|(least, _)| rss < least * (1.0 - 1e-12) - self.floor)
    }

    fn offer(&mut self, rss: f64, more: &[usize]) {
        let size = self.chosen.len() + more.len();
        if self.beats(rss, size) {
            let entry = (rss, [&self.chosen, more].concat());
            let tolerance = 1e-12 * rss + self.floor;
            self.best[size..]
                .iter_mut()
                .filter(|(least, _)| rss <= least + tolerance)
                .for_each(|old| *old = entry.clone());
        }
    }

    fn forward<T: Real>(&mut self, mut left: Remainder<T>) {
        while let Some(k) = position_of_max(&left.gains(&self.noise)) {
            self.chosen.push(left.columns[k]);
            let others: Vec<usize> = (0..left.columns.len()).filter(|&other| other != k).collect();
            left = left.after(k, &others, left.matrix.nrows());
            self.offer(left.rss(), &[]);
        }
    }

    /// Branch and bound. Each branch chooses one more column, and keeps only those that look less useful than it. No
    /// subset of them can do better than all of them together.
    fn branch<T: Real>(&mut self, left: &Remainder<T>) {
        let gains = left.gains(&self.noise);
        let mut rising = order(&gains);
        rising.retain(|&k| !gains[k].is_nan());
        let Some(&top) = rising.last() else { return };
        // The subtraction only screens: near a perfect fit it has no digits.
        if self.beats(left.rss() * (1.0 - 1e-13) - gains[top], self.chosen.len() + 1) {
            self.offer(left.after(top, &[], left.matrix.nrows()).rss(), &[left.columns[top]]);
        }
        if rising.len() == 1 {
            return;
        }
        let (sorted, ranks) = left.triangulated(&rising, &self.noise);
        let earlier: Vec<usize> = (0..rising.len()).collect();
        for k in earlier[1..].iter().copied().rev() {
            let unexplained = &sorted.target()[ranks[k + 1]..];
            if !self.beats(sorted.outside + dot(unexplained, unexplained).double(), self.chosen.len() + 2) {
                break;
            }
            self.chosen.push(sorted.columns[k]);
            self.branch(&sorted.after(k, &earlier[..k], ranks[k + 1]));
            self.chosen.pop();
        }
    }

    fn run<T: Real>(mut self, matrix: DMatrix<T>) -> Vec<Vec<usize>> {
        let all = Remainder { columns: (0..matrix.ncols() - 1).collect(), matrix, outside: 0.0 };
        self.best = vec![(all.rss(), Vec::new()); all.columns.len() + 1];
        if all.columns.len() <= MAX_SEARCHED {
            self.branch(&all)
        } else {
            self.forward(all)
        }
        self.best.into_iter().map(|(_, columns)| columns).collect()
    }
}

impl Design {
    /// Column j of A, or past the last, y; without the part that a free intercept explains.
    fn centred(&self, target: &Target, j: usize) -> Vec<Dd> {
        let whole =
            if j < self.basis.size() { column(&self.compressed, j).to_vec() } else { self.compressed_target(target) };
        whole[self.free..].to_vec()
    }

    pub fn subsets<'a>(&self, target: &'a Target) -> &'a Subsets {
        target.subsets.get_or_init(|| {
            let (rows, count) = (self.compressed.nrows() - self.free, self.basis.size() - self.free);
            let mut lengths = Vec::new();
            let matrix = from_columns(rows, count + 1, &mut |k| {
                let mut own = self.centred(target, k + self.free);
                lengths.push(Some(norm(&own).double()).filter(|length| length.is_normal()).unwrap_or(1.0));
                rescale(&mut own, Dd::ONE / Dd::of(lengths[k]));
                own
            });
            // Powers of one input are exact. Other features carry the rounding of their values before centring.
            let error = |k: usize| match self.basis.exact && self.is_extended() {
                true => 1e4 * Dd::ROUNDING,
                false => 64.0 * f64::EPSILON * (self.lengths[k + self.free] / lengths[k]).max(1.0),
            };
            let noise: Vec<f64> = (0..count).map(error).collect();
            let qr = Qr::new(matrix.columns(0, count).into_owned(), &noise);
            let is_tame = qr.pivots.iter().enumerate().all(|(k, &j)| qr.r[(k, j)].double() > 1e-3);
            let size = norm(&target.split.along).hypot(norm(&target.split.rest)) / lengths[count];
            let search = |least_noise: f64| SubsetSearch {
                noise: noise.iter().map(|noise| noise.max(least_noise)).collect(),
                floor: (64.0 * f64::EPSILON * size).powi(2),
                chosen: Vec::new(),
                best: Vec::new(),
            };
            let best =
                if is_tame { search(1e-11).run(convert_matrix::<Dd, f64>(&matrix)) } else { search(0.0).run(matrix) };
            let shifted = |columns: Vec<usize>| columns.into_iter().map(|k| k + self.free).collect();
            Subsets { best: best.into_iter().map(shifted).collect(), is_blurred: qr.pivots.len() < rows }
        })
    }

    /// Least squares on these columns, with a zero for each other one. A free intercept is left out.
    pub(super) fn restricted(&self, target: &Target, columns: &[usize]) -> Vec<Dd> {
        let rows = self.compressed.nrows() - self.free;
        let qr = Qr::of_exact(from_columns(rows, columns.len(), &mut |k| self.centred(target, columns[k])));
        let along = apply_transposed(&qr.q, &self.centred(target, self.basis.size()));
        let mut coefficients = vec![Dd::ZERO; self.basis.size() - self.free];
        for (&k, value) in qr.pivots.iter().zip(back_substitute(&qr.r, &qr.pivots, &along)) {
            coefficients[columns[k] - self.free] = value;
        }
        coefficients
    }
}
