//! Standardising columns, in extended precision.

use crate::double_double::Dd;
use crate::lanes::Pair;
use crate::real::{Real, binary_scale, largest, norm};
use wide::f64x2;

type DdPair = <Dd as Real>::Pair;

/// A row's worth of numbers, laid out like two rows that are read a pair at a time.
fn twice<T: Real>(row: &[T]) -> Vec<T::Pair> {
    (0..row.len()).map(|k| T::Pair::join([row[2 * k % row.len()], row[(2 * k + 1) % row.len()]])).collect()
}

fn is_rounding(centred: &[Dd], size: f64) -> bool {
    largest(centred) <= 2.0 * f64::EPSILON * size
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

    /// For each column of values that are stored by rows, given the least and the greatest of each.
    pub fn of_columns(values: &[f64], extents: &[[f64; 2]]) -> Vec<Self> {
        let (width, count) = (extents.len(), Dd::of((values.len() / extents.len().max(1)) as f64));
        // Sums about one of the values cancel by no more digits than the count has. The scale keeps squares in range.
        let scales: Vec<f64> = extents.iter().map(|extent| binary_scale(largest(extent))).collect();
        let shrinks = twice(&scales.iter().map(|scale| 1.0 / scale).collect::<Vec<_>>());
        let origins = twice(&(0..width).map(|j| Dd::of(values[j] / scales[j])).collect::<Vec<_>>());
        let mut sums = vec![[DdPair::join([Dd::ZERO; 2]); 2]; width];
        let mut take_in = |two_rows: &[f64]| {
            for (((pair, &shrink), &origin), [plain, squared]) in
                two_rows.as_chunks::<2>().0.iter().zip(&shrinks).zip(&origins).zip(&mut sums)
            {
                let step = DdPair::join((f64x2::join(*pair) * shrink).split().map(Dd::of)) - origin;
                (*plain, *squared) = (*plain + step, *squared + step * step);
            }
        };
        let double_rows = values.chunks_exact(2 * width.max(1));
        // The first row adds nothing, so it can stand beside an odd last one.
        take_in(&[double_rows.remainder(), &values[..double_rows.remainder().len()]].concat());
        double_rows.for_each(take_in);
        let of_column = |j: usize| {
            let mean_of = |power: usize| {
                let [even_rows, odd_rows] = [j, width + j].map(|place| sums[place / 2][power].split()[place % 2]);
                (even_rows + odd_rows) / count
            };
            let (offset, scale) = (mean_of(0), Dd::of(scales[j]));
            let mean = (Dd::of(values[j] / scales[j]) + offset) * scale;
            let is_constant = is_rounding(&extents[j].map(|end| Dd::of(end) - mean), largest(&extents[j]));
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
