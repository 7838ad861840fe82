//! The precisions that the solvers run in, and the vector operations they share.

use crate::double_double::{Dd, DoubleDouble};
use crate::lanes::Pair;
use nalgebra::DMatrix;
use std::fmt::Debug;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};
use wide::f64x2;

pub trait Real:
    Copy
    + Debug
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + AddAssign
    + SubAssign
    + 'static
{
    type Pair: Pair<Self>;

    const ZERO: Self;
    const ONE: Self;
    /// The relative error of one operation.
    const ROUNDING: f64;
    /// The time of one operation, in operations on doubles.
    const COST: f64;

    fn of(value: f64) -> Self;
    fn of_extended(value: Dd) -> Self;
    fn double(self) -> f64;
    fn extended(self) -> Dd;
    fn root(self) -> Self;

    fn doubles(matrix: DMatrix<Self>) -> DMatrix<f64> {
        convert_matrix(&matrix)
    }

    fn size(self) -> f64 {
        self.double().abs()
    }

    fn power(self, exponent: usize) -> Self {
        (0..exponent).fold(Self::ONE, |product, _| product * self)
    }
}

impl Real for f64 {
    type Pair = f64x2;

    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const ROUNDING: f64 = f64::EPSILON;
    const COST: f64 = 1.0;

    fn of(value: f64) -> Self {
        value
    }
    fn of_extended(value: Dd) -> Self {
        value.rounded()
    }
    fn double(self) -> f64 {
        self
    }
    fn extended(self) -> Dd {
        Dd::new(self)
    }
    fn root(self) -> Self {
        self.sqrt()
    }
    fn doubles(matrix: DMatrix<f64>) -> DMatrix<f64> {
        matrix
    }
}

impl Real for Dd {
    type Pair = DoubleDouble<f64x2>;

    const ZERO: Self = Dd::new(0.0);
    const ONE: Self = Dd::new(1.0);
    const ROUNDING: f64 = f64::EPSILON * f64::EPSILON;
    const COST: f64 = 10.0;

    fn of(value: f64) -> Self {
        Dd::new(value)
    }
    fn of_extended(value: Dd) -> Self {
        value
    }
    fn double(self) -> f64 {
        self.rounded()
    }
    fn extended(self) -> Dd {
        self
    }
    fn root(self) -> Self {
        self.square_root()
    }
}

pub fn dot<T: Real>(left: &[T], right: &[T]) -> T {
    let length = left.len().min(right.len());
    let ((left, left_tail), (right, right_tail)) = (left[..length].as_chunks::<4>(), right[..length].as_chunks::<4>());
    // Two running sums let consecutive additions overlap.
    let (mut first, mut second) = (T::Pair::join([T::ZERO; 2]), T::Pair::join([T::ZERO; 2]));
    for (a, b) in left.iter().zip(right) {
        first = first + T::Pair::join([a[0], a[1]]) * T::Pair::join([b[0], b[1]]);
        second = second + T::Pair::join([a[2], a[3]]) * T::Pair::join([b[2], b[3]]);
    }
    let [even, odd] = (first + second).split();
    left_tail.iter().zip(right_tail).fold(even + odd, |sum, (&a, &b)| sum + a * b)
}

/// `target += factor · source`
pub fn add_scaled<T: Real>(target: &mut [T], factor: T, source: &[T]) {
    let length = target.len().min(source.len());
    let ((target, target_tail), (source, source_tail)) =
        (target[..length].as_chunks_mut::<4>(), source[..length].as_chunks::<4>());
    let factors = T::Pair::join([factor; 2]);
    for (a, b) in target.iter_mut().zip(source) {
        let first = (T::Pair::join([a[0], a[1]]) + factors * T::Pair::join([b[0], b[1]])).split();
        let second = (T::Pair::join([a[2], a[3]]) + factors * T::Pair::join([b[2], b[3]])).split();
        *a = [first[0], first[1], second[0], second[1]];
    }
    for (entry, &value) in target_tail.iter_mut().zip(source_tail) {
        *entry += factor * value;
    }
}

pub fn rescale<T: Real>(values: &mut [T], factor: T) {
    for value in values {
        *value = *value * factor;
    }
}

pub fn largest<T: Real>(values: &[T]) -> f64 {
    crate::work::count(values.len());
    values.iter().fold(0.0, |most, value| if value.size() > most { value.size() } else { most })
}

/// A power of two near `size`, so that dividing by it is exact; 1 for a size of zero.
pub fn binary_scale(size: f64) -> f64 {
    if size.is_normal() { f64::from_bits(size.to_bits() & (0x7ff << 52)) } else { 1.0 }
}

/// The Euclidean length, safe from overflow and underflow in the squares.
pub fn norm<T: Real>(values: &[T]) -> T {
    let squares = dot(values, values);
    if (1e-200..1e200).contains(&squares.double()) {
        return squares.root();
    }
    let scale = binary_scale(largest(values));
    let shrink = T::of(1.0 / scale);
    values.iter().fold(T::ZERO, |sum, &value| sum + (value * shrink).power(2)).root() * T::of(scale)
}

pub fn convert<A: Real, B: Real>(values: &[A]) -> Vec<B> {
    values.iter().map(|value| B::of_extended(value.extended())).collect()
}

pub fn convert_matrix<A: Real, B: Real>(matrix: &DMatrix<A>) -> DMatrix<B> {
    matrix.map(|entry| B::of_extended(entry.extended()))
}

pub fn zeros<T: Real>(rows: usize, columns: usize) -> DMatrix<T> {
    DMatrix::from_vec(rows, columns, vec![T::ZERO; rows * columns])
}

pub fn column<T: Real>(matrix: &DMatrix<T>, index: usize) -> &[T] {
    &matrix.as_slice()[index * matrix.nrows()..][..matrix.nrows()]
}

pub fn column_mut<T: Real>(matrix: &mut DMatrix<T>, index: usize) -> &mut [T] {
    let rows = matrix.nrows();
    &mut matrix.as_mut_slice()[index * rows..][..rows]
}

/// The matrix without its first `skipped` rows and columns.
pub fn trailing<T: Real>(matrix: &DMatrix<T>, skipped: usize) -> DMatrix<T> {
    matrix.view_range(skipped.., skipped..).into_owned()
}

/// `matrix · vector`
pub fn apply<T: Real>(matrix: &DMatrix<T>, vector: &[T]) -> Vec<T> {
    let mut image = vec![T::ZERO; matrix.nrows()];
    let mut terms = (0..vector.len()).filter(|&j| vector[j] != T::ZERO).map(|j| (vector[j], column(matrix, j)));
    while let Some(first) = terms.next() {
        match terms.next() {
            Some(second) => add_two_scaled(&mut image, first, second),
            None => add_scaled(&mut image, first.0, first.1),
        }
    }
    image
}

/// [`add_scaled`] twice, in one pass over the target.
pub fn add_two_scaled<T: Real>(target: &mut [T], (a, first): (T, &[T]), (b, second): (T, &[T])) {
    let (pairs, tail) = target.as_chunks_mut::<2>();
    let (both_a, both_b) = (T::Pair::join([a; 2]), T::Pair::join([b; 2]));
    for ((pair, &x), &y) in pairs.iter_mut().zip(first.as_chunks::<2>().0).zip(second.as_chunks::<2>().0) {
        *pair = (T::Pair::join(*pair) + both_a * T::Pair::join(x) + both_b * T::Pair::join(y)).split();
    }
    if let [last] = tail {
        *last = *last + a * first[first.len() - 1] + b * second[second.len() - 1];
    }
}

/// `matrixᵀ · vector`
pub fn apply_transposed<T: Real>(matrix: &DMatrix<T>, vector: &[T]) -> Vec<T> {
    (0..matrix.ncols()).map(|j| dot(column(matrix, j), vector)).collect()
}

pub fn product<T: Real>(left: &DMatrix<T>, right: &DMatrix<T>) -> DMatrix<T> {
    from_columns(left.nrows(), right.ncols(), &mut |j| apply(left, column(right, j)))
}

pub fn from_columns<T: Real>(rows: usize, columns: usize, make: &mut dyn FnMut(usize) -> Vec<T>) -> DMatrix<T> {
    let mut entries = Vec::with_capacity(rows * columns);
    for j in 0..columns {
        entries.extend(make(j));
    }
    DMatrix::from_vec(rows, columns, entries)
}

pub fn difference<T: Real>(left: &[T], right: &[T]) -> Vec<T> {
    left.iter().zip(right).map(|(&a, &b)| a - b).collect()
}

/// Takes each column's mean off it, and returns the means.
pub fn centre_columns<T: Real>(matrix: &mut DMatrix<T>) -> Vec<T> {
    let means = apply_transposed(matrix, &vec![T::ONE / T::of(matrix.nrows() as f64); matrix.nrows()]);
    for (j, &mean) in means.iter().enumerate() {
        column_mut(matrix, j).iter_mut().for_each(|value| *value -= mean);
    }
    means
}

/// A bound on the length of the error that a few roundings of each value leave.
pub fn rounding_of(values: &[f64]) -> f64 {
    4.0 * f64::EPSILON * norm(values)
}
