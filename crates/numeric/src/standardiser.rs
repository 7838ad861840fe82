//! Standardising columns, in extended precision.

use crate::double_double::Dd;
use crate::landmarks::Landmarks;
use crate::lanes::{Pair, twice};
use crate::real::{Real, binary_scale, largest, norm};
use wide::f64x2;

type DdPair = <Dd as Real>::Pair;

fn is_rounding(centred: &[Dd], size: f64) -> bool {
    largest(centred) <= 2.0 * f64::EPSILON * size
}

/// Subtracting it from any of the values is exact, and sums about it cancel by about as many digits as their
/// count has, at most.
fn origin(&Landmarks { least, greatest, .. }: &Landmarks) -> f64 {
    if (0.5..=2.0).contains(&(greatest / least)) { least } else { 0.0 }
}

/// (x − mean)·factor, for values that are stored by rows.
pub fn standardised(values: &[f64], means: &[Dd], factors: &[Dd]) -> Vec<f64> {
    let constants: Vec<(DdPair, DdPair)> = twice(means).into_iter().zip(twice(factors)).collect();
    let mut all = [values, &[0.0]].concat();
    for two_rows in all.as_chunks_mut::<2>().0.chunks_mut(constants.len()) {
        for (pair, &(mean, factor)) in two_rows.iter_mut().zip(&constants) {
            *pair = ((DdPair::join(pair.map(Dd::of)) - mean) * factor).split().map(Dd::rounded);
        }
    }
    all.truncate(values.len());
    all
}

/// Centres a column and divides it by its standard deviation (divisor n).
#[derive(Clone, Copy, Debug)]
pub struct Standardiser {
    pub mean: Dd,
    /// Zero for a column that is constant, judged relative to its size.
    pub deviation: Dd,
}

impl Standardiser {
    pub fn of(values: &[Dd]) -> Self {
        let count = Dd::of(values.len().max(1) as f64);
        let mean = values.iter().fold(Dd::ZERO, |sum, &value| sum + value) / count;
        let centred: Vec<Dd> = values.iter().map(|&value| value - mean).collect();
        let constant = is_rounding(&centred, largest(values));
        Self { mean, deviation: if constant { Dd::ZERO } else { norm(&centred) / count.root() } }
    }

    /// For each column of values that are stored by rows.
    pub fn of_columns(values: &[f64], columns: &[Landmarks]) -> Vec<Self> {
        let width = columns.len();
        let count = Dd::of((values.len() / width.max(1)) as f64);
        // The scale keeps squares in range.
        let scales: Vec<f64> = columns.iter().map(|column| binary_scale(column.size())).collect();
        let origins: Vec<f64> = columns.iter().map(origin).collect();
        let shrinks: Vec<f64> = scales.iter().map(|scale| 1.0 / scale).collect();
        let constants: Vec<(f64x2, f64x2)> = twice(&origins).into_iter().zip(twice(&shrinks)).collect();
        let mut sums = vec![[DdPair::join([Dd::ZERO; 2]); 2]; width];
        let double_rows = values.chunks_exact(2 * width.max(1));
        // The origins add nothing, so they can stand beside an odd last row.
        let last = [double_rows.remainder(), &origins[..double_rows.remainder().len()]].concat();
        for two_rows in double_rows.chain([&last[..]]) {
            let pairs = two_rows.as_chunks::<2>().0;
            for ((pair, &(origin, shrink)), [plain, squared]) in pairs.iter().zip(&constants).zip(&mut sums) {
                let step = (f64x2::join(*pair) - origin) * shrink;
                (*plain, *squared) = (plain.plus(step), *squared + DdPair::square_of(step));
            }
        }
        let of_column = |j: usize| {
            let mean_of = |power: usize| {
                let [even_rows, odd_rows] = [j, width + j].map(|place| sums[place / 2][power].split()[place % 2]);
                (even_rows + odd_rows) / count
            };
            let (offset, scale) = (mean_of(0), Dd::of(scales[j]));
            let mean = Dd::of(origins[j]) + offset * scale;
            let ends = [columns[j].least, columns[j].greatest];
            let is_constant = is_rounding(&ends.map(|end| Dd::of(end) - mean), columns[j].size());
            Self { mean, deviation: if is_constant { Dd::ZERO } else { (mean_of(1) - offset * offset).root() * scale } }
        };
        (0..width).map(of_column).collect()
    }

    pub fn is_constant(&self) -> bool {
        self.deviation == Dd::ZERO
    }

    /// One over the deviation; zero for a constant column, which becomes zeros.
    pub fn factor(&self) -> Dd {
        if self.is_constant() { Dd::ZERO } else { Dd::ONE / self.deviation }
    }
}
