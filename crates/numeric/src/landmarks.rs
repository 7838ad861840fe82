//! The values that mark out each column of a table.

use crate::lanes::{Pair, twice};
use wide::f64x2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landmarks {
    pub least: f64,
    pub greatest: f64,
    pub nearest_zero: f64,
}

impl Landmarks {
    /// Of values that are stored by rows; empty if there are none.
    pub fn of_columns(values: &[f64], width: usize) -> Vec<Self> {
        let Some(first) = values.get(..width).filter(|_| width > 0) else { return Vec::new() };
        let mut found: Vec<[f64x2; 3]> = twice(first).into_iter().map(|pair| [pair; 3]).collect();
        let double_rows = values.chunks_exact(2 * width);
        let last = double_rows.remainder().repeat(2);
        for two_rows in double_rows.chain([&last[..]]) {
            for (&pair, [least, greatest, nearest_zero]) in two_rows.as_chunks::<2>().0.iter().zip(&mut found) {
                let pair = f64x2::join(pair);
                (*least, *greatest) = (least.fast_min(pair), greatest.fast_max(pair));
                *nearest_zero = pair.abs().simd_lt(nearest_zero.abs()).select(pair, *nearest_zero);
            }
        }
        let of_column = |j: usize| {
            let [even, odd] = [j, width + j].map(|place| found[place / 2].map(|pair| pair.split()[place % 2]));
            let nearest_zero = if odd[2].abs() < even[2].abs() { odd[2] } else { even[2] };
            Self { least: even[0].min(odd[0]), greatest: even[1].max(odd[1]), nearest_zero }
        };
        (0..width).map(of_column).collect()
    }

    /// The largest absolute value.
    pub fn size(&self) -> f64 {
        self.least.abs().max(self.greatest.abs())
    }
}
