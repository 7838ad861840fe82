//! Products of a matrix with many rows. They work on a few rows at a time, and keep their sums in registers.

use crate::lanes::Pair;
use crate::real::{add_scaled, apply_transposed, column, dot, zeros};
use nalgebra::{Cholesky, DMatrix};
use std::ops::Range;
use wide::bytemuck::cast;
use wide::f64x2;

/// Rows: few enough to stay in the cache, and enough for the processor to fetch ahead.
const BLOCK: usize = 504;
/// The most that the columns' variance inflation factors may add up to. Rounding grows by about this much.
const MAX_INFLATION: f64 = 1e3;

/// Writes the given rows of one column.
type FillColumn<'a> = dyn Fn(usize, Range<usize>, &mut [f64]) + 'a;

/// The lower triangle of CᵀC, where `fill` gives C.
pub fn gram(rows: usize, columns: usize, fill: &FillColumn) -> DMatrix<f64> {
    let padded = columns.next_multiple_of(3);
    let (mut sums, mut block) = (zeros::<f64>(padded, padded), vec![[0.0; BLOCK]; padded]);
    for start in (0..rows).step_by(BLOCK) {
        let count = BLOCK.min(rows - start);
        for (j, own) in block[..columns].iter_mut().enumerate() {
            fill(j, start..start + count, &mut own[..count]);
            own[count..count.next_multiple_of(2)].fill(0.0);
        }
        let (triples, _) = block.as_chunks::<3>();
        for (j, right) in triples.iter().enumerate() {
            for (i, left) in triples.iter().enumerate().skip(j) {
                for (k, dots) in nine_dots(left, right, count).iter().enumerate() {
                    let own = &mut sums.as_mut_slice()[(3 * j + k) * padded + 3 * i..][..3];
                    own.iter_mut().zip(dots).for_each(|(sum, halves)| *sum += halves.reduce_add());
                }
            }
        }
    }
    DMatrix::from_fn(columns, columns, |i, j| if i >= j { sums[(i, j)] } else { 0.0 })
}

/// For each column of `right`, its dot products with those of `left`, each in two halves.
#[inline(never)]
fn nine_dots(left: &[[f64; BLOCK]; 3], right: &[[f64; BLOCK]; 3], count: usize) -> [[f64x2; 3]; 3] {
    let mut sums = [[f64x2::ZERO; 3]; 3];
    for i in 0..count.div_ceil(2).min(BLOCK / 2) {
        let pair = |own: &[f64; BLOCK]| f64x2::join(own.as_chunks().0[i]);
        let values = [pair(&left[0]), pair(&left[1]), pair(&left[2])];
        add_three(&mut sums[0], values, pair(&right[0]));
        add_three(&mut sums[1], values, pair(&right[1]));
        add_three(&mut sums[2], values, pair(&right[2]));
    }
    sums
}

#[inline(always)]
fn add_three(sums: &mut [f64x2; 3], values: [f64x2; 3], factor: f64x2) {
    sums[0] += values[0] * factor;
    sums[1] += values[1] * factor;
    sums[2] += values[2] * factor;
}

/// Replaces `tall` with `tall · square`.
pub fn multiply_in_place(tall: &mut DMatrix<f64>, square: &DMatrix<f64>) {
    let (rows, size) = tall.shape();
    let entry = |k: usize, j: usize| f64x2::splat(if j < size { square[(k, j)] } else { 0.0 });
    let three_columns = |j: usize| (0..size).map(|k| [entry(k, j), entry(k, j + 1), entry(k, j + 2)]).collect();
    let factors: Vec<Vec<[f64x2; 3]>> = (0..size).step_by(3).map(three_columns).collect();
    let mut columns: Vec<&mut [[f64; 6]]> =
        tall.as_mut_slice().chunks_mut(rows.max(1)).map(|own| own.as_chunks_mut().0).collect();
    let mut block = vec![[f64x2::ZERO; 3]; size * BLOCK.min(rows) / 6];
    for start in (0..rows / 6).step_by(BLOCK / 6) {
        let groups = start..(start + BLOCK / 6).min(rows / 6);
        for (k, own) in columns.iter().enumerate() {
            own[groups.clone()].iter().enumerate().for_each(|(i, &six)| block[i * size + k] = cast(six));
        }
        for (factors, targets) in factors.iter().zip(columns.chunks_mut(3)) {
            for (group, six_rows) in groups.clone().zip(block.chunks_exact(size)) {
                let mut sums = [[f64x2::ZERO; 3]; 3];
                for (&values, factors) in six_rows.iter().zip(factors) {
                    sums.iter_mut().zip(factors).for_each(|(sums, &factor)| add_three(sums, values, factor));
                }
                targets.iter_mut().zip(sums).for_each(|(own, sums)| own[group] = cast(sums));
            }
        }
    }
    for i in rows - rows % 6..rows {
        let row = apply_transposed(square, &(0..size).map(|k| tall[(i, k)]).collect::<Vec<_>>());
        (0..size).zip(row).for_each(|(j, value)| tall[(i, j)] = value);
    }
}

/// The R of `matrix = Q·R`, from MᵀM. That is several times as fast as [`crate::qr::Qr`], but squares the condition
/// number, so it is `None` unless the columns are far from dependent. `noise` is the length of each one's error.
pub fn triangle(matrix: &DMatrix<f64>, noise: &[f64]) -> Option<DMatrix<f64>> {
    let (rows, size) = matrix.shape();
    if size == 0 || rows < 4 * size {
        return None;
    }
    // The first column is usually the ones. Taking it out of the others centres them, and roughly is enough.
    let (first, head) = (column(matrix, 0), &column(matrix, 0)[..rows.min(BLOCK)]);
    let mut means = apply_transposed(matrix, head);
    let squares = std::mem::take(&mut means[0]);
    means.iter_mut().for_each(|mean| *mean /= squares);
    let centred = gram(rows, size, &|j, rows, own| {
        own.copy_from_slice(&column(matrix, j)[rows.clone()]);
        add_scaled(own, -means[j], &first[rows]);
    });
    let lengths: Vec<f64> = (0..size).map(|j| centred[(j, j)].sqrt()).collect();
    let is_clear = |j: usize| lengths[j] > (MAX_INFLATION * (noise[j] + means[j].abs() * noise[0])).max(1e-100);
    if !(0..size).all(is_clear) {
        return None;
    }
    let mut r = Cholesky::new(centred)?.unpack().transpose();
    let pivots: Vec<usize> = (0..size).collect();
    let inflation = |j: usize| {
        let mut scaled_unit = vec![0.0; size];
        scaled_unit[j] = lengths[j];
        let row_of_inverse = crate::qr::forward_substitute(&r, &pivots, &scaled_unit);
        dot(&row_of_inverse, &row_of_inverse)
    };
    let is_safe = (0..size).map(inflation).sum::<f64>() <= MAX_INFLATION;
    (1..size).for_each(|j| r[(0, j)] += means[j] * r[(0, 0)]);
    is_safe.then_some(r)
}
