//! Two numbers in one SIMD register. Generic loops are compiled in crates that favour size, where none is vectorised.

use std::ops::{Add, Mul, Sub};
use wide::{f64x2, f64x4};

pub trait Pair<T>: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    fn join(parts: [T; 2]) -> Self;
    fn split(self) -> [T; 2];
}

impl Pair<f64> for f64x2 {
    #[inline(always)]
    fn join(parts: [f64; 2]) -> Self {
        Self::from_array(parts)
    }

    #[inline(always)]
    fn split(self) -> [f64; 2] {
        self.to_array()
    }
}

/// For numbers that fit no register.
#[derive(Clone, Copy)]
pub struct Couple<T>([T; 2]);

macro_rules! one_by_one {
    ($($operation:ident::$method:ident),+) => {
        $(impl<T: Copy + $operation<Output = T>> $operation for Couple<T> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        })+
    };
}

one_by_one!(Add::add, Sub::sub, Mul::mul);

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>> Pair<T> for Couple<T> {
    fn join(parts: [T; 2]) -> Self {
        Self(parts)
    }

    fn split(self) -> [T; 2] {
        self.0
    }
}

/// A row's worth of numbers, laid out like two rows that are read a pair at a time.
pub(crate) fn twice<T: Copy, P: Pair<T>>(row: &[T]) -> Vec<P> {
    (0..row.len()).map(|k| P::join([row[2 * k % row.len()], row[(2 * k + 1) % row.len()]])).collect()
}

/// For each row i of a matrix stored by columns, Σₖ aₖ·Mᵢₖ and Σₖ bₖ·Mᵢₖ², where `weights[k]` is [aₖ, bₖ].
pub fn weighted_sums(entries: &[f64], rows: usize, weights: &[[f64; 2]]) -> [Vec<f64>; 2] {
    let (mut plain, mut squared) = (vec![0.0; rows], vec![0.0; rows]);
    if rows == 0 {
        return [plain, squared];
    }
    // Four columns at a time, so that the sums are read and written a quarter as often.
    for (columns, weights) in entries.chunks(4 * rows).zip(weights.chunks(4)) {
        // A short last group repeats a column, with no weight.
        let [first, second, third, fourth] = [0, 1, 2, 3].map(|k| {
            let (pairs, _) = columns[k.min(weights.len() - 1) * rows..][..rows].as_chunks::<2>();
            (pairs, weights.get(k).copied().unwrap_or_default().map(f64x2::splat))
        });
        let sums = plain.as_chunks_mut::<2>().0.iter_mut().zip(squared.as_chunks_mut::<2>().0);
        for (i, (plain, squared)) in sums.enumerate() {
            let (p, q) = (f64x2::join(first.0[i]), f64x2::join(second.0[i]));
            let (r, s) = (f64x2::join(third.0[i]), f64x2::join(fourth.0[i]));
            let (a, b, c, d) = (&first.1, &second.1, &third.1, &fourth.1);
            *plain = (f64x2::join(*plain) + a[0] * p + b[0] * q + c[0] * r + d[0] * s).split();
            *squared = (f64x2::join(*squared) + a[1] * p * p + b[1] * q * q + c[1] * r * r + d[1] * s * s).split();
        }
    }
    if rows % 2 == 1 {
        for (column, [a, b]) in entries.chunks(rows).zip(weights) {
            plain[rows - 1] += a * column[rows - 1];
            squared[rows - 1] += b * column[rows - 1] * column[rows - 1];
        }
    }
    [plain, squared]
}

/// Entry by entry, for two lists of one length.
pub fn multiply(values: &mut [f64], factors: &[f64]) {
    let ((pairs, tail), (factors, last)) = (values.as_chunks_mut::<2>(), factors.as_chunks::<2>());
    pairs.iter_mut().zip(factors).for_each(|(pair, &own)| *pair = (f64x2::join(*pair) * f64x2::join(own)).split());
    tail.iter_mut().zip(last).for_each(|(value, factor)| *value *= factor);
}

/// Replaces each value with its exponential.
pub fn exponentiate(values: &mut [f64]) {
    let (fours, tail) = values.as_chunks_mut::<4>();
    for four in fours {
        *four = f64x4::from_array(*four).exp().to_array();
    }
    // By the same routine, so that a kernel matrix is exactly symmetric.
    for value in tail {
        *value = f64x4::splat(*value).exp().to_array()[0];
    }
}

/// exp(−‖row − `place`‖² / 2σ²), for values that are stored by rows.
pub fn gaussian(values: &[f64], place: &[f64], sigma: f64) -> Vec<f64> {
    let (width, count) = (place.len(), values.len() / place.len());
    let mut exponents = vec![0.0; count.next_multiple_of(2)];
    for (input, &centre) in place.iter().enumerate() {
        for (pair, rows) in exponents.as_chunks_mut::<2>().0.iter_mut().zip(values.chunks(2 * width)) {
            let distance = (f64x2::join([rows[input], rows[rows.len() - width + input]]) - centre) / sigma;
            *pair = (f64x2::join(*pair) - 0.5 * distance * distance).split();
        }
    }
    exponents.truncate(count);
    exponentiate(&mut exponents);
    exponents
}
