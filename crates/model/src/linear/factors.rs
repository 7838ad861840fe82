//! The factorisations behind a design, in one precision.

use super::Design;
use super::basis::Basis;
use crate::spectrum::{Spectrum, one_minus_leverage};
use fitscope_data::Points;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::qr::{Qr, back_substitute};
use fitscope_numeric::real::*;
use fitscope_numeric::svd::Svd;
use fitscope_numeric::tall;
use nalgebra::DMatrix;
use std::cell::{OnceCell, RefCell};

/// An operation in the widest precision takes about a microsecond.
const MAX_WIDE_OPERATIONS: f64 = 1.2e7;

pub fn can_afford_wide(rows: usize, columns: usize) -> bool {
    let (n, p) = (rows as f64, columns as f64);
    let rank = n.min(p);
    2.0 * n * p * rank + rank * p * p + 20.0 * rank * rank * (p + rank) <= MAX_WIDE_OPERATIONS
}

pub struct Factors<T> {
    /// Of B. Where R came from BᵀB, Q is never formed, and B stands in its place.
    qr: Qr<T>,
    is_from_gram: bool,
    pub compressed: DMatrix<T>,
    pub svd: Svd<T>,
    free: usize,
    rotation: DMatrix<T>,
    coefficient_modes: DMatrix<T>,
    basis_modes: DMatrix<T>,
    /// See [`Design::miss`].
    pub miss: f64,
}

impl Factors<f64> {
    pub fn in_doubles(basis: &Basis, x: &Points, free: usize) -> Option<Self> {
        let (matrix, noise) = basis.matrix(x)?;
        match tall::triangle(&matrix, &noise) {
            Some(r) => {
                let factors = Self::of(Qr { q: matrix, r, pivots: (0..noise.len()).collect() }, basis, free)?;
                Some(Self { is_from_gram: true, ..factors })
            }
            None => Self::of(Qr::new(matrix, &noise), basis, free),
        }
    }
}

impl<T: Real> Factors<T> {
    pub fn new(basis: &Basis, x: &Points, free: usize) -> Option<Self> {
        let (matrix, noise) = basis.matrix(x)?;
        Self::of(Qr::new(matrix, &noise), basis, free)
    }

    fn of(qr: Qr<T>, basis: &Basis, free: usize) -> Option<Self> {
        let transform = basis.transform_in();
        let compressed = product(&qr.r, &transform);
        // The ones come first in Q, so the rest of the triangle describes the centred features.
        let svd = Svd::new(&trailing(&compressed, free))?;
        let (rotation, coefficient_modes) = modes(&compressed, &svd, free);
        let (basis_modes, miss) = over_basis(&qr, &transform, &rotation, &coefficient_modes);
        Some(Self { qr, is_from_gram: false, compressed, svd, free, rotation, coefficient_modes, basis_modes, miss })
    }

    /// Whether A is far enough from singular, as it stands or with columns of one length, for this precision.
    pub fn keeps(&self, margin: f64) -> bool {
        let values = &self.svd.values;
        let as_it_stands = values.first().zip(values.last()).is_none_or(|(a, b)| b.double() > margin * a.double());
        let own_share = |j: usize| self.compressed[(j, j)].size() / norm(column(&self.compressed, j)).double();
        as_it_stands
            || self.compressed.is_square() && (0..self.compressed.ncols()).all(|j| own_share(j) > margin.sqrt())
    }

    pub fn into_design(self, basis: Basis, x: &Points) -> Design {
        let is_well_conditioned = self.is_from_gram && self.keeps(1e-2);
        let Self { qr, is_from_gram, compressed, svd, free, rotation, coefficient_modes, basis_modes, miss } = self;
        let (rank, size) = compressed.shape();
        let noise = 1e3 * if basis.exact { T::ROUNDING } else { f64::EPSILON };
        let turned = |mut columns: DMatrix<f64>| {
            tall::multiply_in_place(&mut columns, &convert_matrix(if is_from_gram { &basis_modes } else { &rotation }));
            columns
        };
        let (one_minus_leverage, u, extended_q) = if T::ROUNDING == f64::EPSILON {
            let u = turned(T::doubles(qr.q));
            (one_minus_leverage(&u, &u, noise), u, None)
        } else {
            // Leave-one-out at a far point rests on tiny entries, which only the widest product keeps.
            let u =
                if T::COST > Dd::COST { T::doubles(product(&qr.q, &rotation)) } else { turned(convert_matrix(&qr.q)) };
            (one_minus_leverage(&u, &qr.q, noise), u, Some(convert_matrix(&qr.q)))
        };
        let singular = std::iter::repeat_n(f64::INFINITY, free).chain(convert(&svd.values)).collect();
        Design {
            basis,
            free,
            spectrum: Spectrum { u, singular, one_minus_leverage },
            is_well_conditioned,
            lengths: (0..size).map(|j| norm(column(&compressed, j)).double()).collect(),
            basis_lengths: (0..size).map(|j| norm(column(&qr.r, j)).double()).collect(),
            compressed: convert_matrix(&compressed),
            coefficient_modes: convert_matrix(&coefficient_modes),
            plain_coefficient_modes: (T::ROUNDING == f64::EPSILON).then(|| convert_matrix(&coefficient_modes)),
            basis_modes: convert_matrix(&basis_modes),
            rotation: convert_matrix(&rotation),
            extended_q,
            last_modes: RefCell::new(None),
            miss,
            open_rows: (rank < size).then(|| x.clone()),
            wide_row_space: OnceCell::new(),
        }
    }
}

/// The modes in the coordinates of Q, and their coefficients.
fn modes<T: Real>(compressed: &DMatrix<T>, svd: &Svd<T>, free: usize) -> (DMatrix<T>, DMatrix<T>) {
    let (rank, size) = compressed.shape();
    let (mut rotation, mut coefficient_modes) = (zeros::<T>(rank, rank), zeros::<T>(size, rank));
    for (k, &value) in svd.values.iter().enumerate() {
        column_mut(&mut rotation, k + free)[free..].copy_from_slice(column(&svd.u, k));
        add_scaled(&mut column_mut(&mut coefficient_modes, k + free)[free..], T::ONE / value, column(&svd.v, k));
    }
    if free == 1 {
        rotation[(0, 0)] = T::ONE;
        let means: Vec<T> = (0..size).map(|j| compressed[(0, j)]).collect();
        for k in 0..rank {
            coefficient_modes[(0, k)] = (rotation[(0, k)] - dot(&means, column(&coefficient_modes, k))) / means[0];
        }
    }
    (rotation, coefficient_modes)
}

/// The modes' functions over the basis, and how far their coefficients miss the rows.
///
/// The values at the rows fix the independent basis functions. Only the others come from the coefficients, whose terms
/// can cancel by many digits. The miss shows what that has left.
fn over_basis<T: Real>(
    qr: &Qr<T>,
    transform: &DMatrix<T>,
    rotation: &DMatrix<T>,
    coefficient_modes: &DMatrix<T>,
) -> (DMatrix<T>, f64) {
    let (rank, size) = qr.r.shape();
    let mut worst: f64 = 0.0;
    let functions = from_columns(size, rank, &mut |k| {
        let mut function = vec![T::ZERO; size];
        let unexplained = |function: &[T]| difference(column(rotation, k), &apply(&qr.r, function));
        if rank < size {
            function = apply(transform, column(coefficient_modes, k));
            let miss = norm(&unexplained(&function)).double();
            worst = worst.max(if miss.is_nan() { f64::INFINITY } else { miss });
        }
        qr.pivots.iter().for_each(|&j| function[j] = T::ZERO);
        for (&j, value) in qr.pivots.iter().zip(back_substitute(&qr.r, &qr.pivots, &unexplained(&function))) {
            function[j] = value;
        }
        function
    });
    (functions, worst)
}
