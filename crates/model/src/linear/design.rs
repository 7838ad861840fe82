//! The design matrix, factored once for every λ and every y.

use super::basis::{Basis, DesignColumns};
use super::elastic::ElasticStart;
use super::factors::{Factors, can_afford_wide};
use super::lasso::LassoPath;
use super::posterior::RowSpace;
use super::subset::Subsets;
use crate::spectrum::{Spectrum, Split, project};
use crate::{Code, Intercept, Precision, Warning};
use fitscope_data::Points;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::qr::first_unknown;
use fitscope_numeric::real::*;
use fitscope_words::fault;

use fitscope_numeric::wide::Wide;
use nalgebra::DMatrix;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// Below this many operations extended precision is not worth avoiding.
const CHEAP: f64 = 3e7;
/// Modes that miss the rows by more than this are not used.
const MAX_MISS: f64 = 1e-8;
/// Past this, they are found again with more digits if that takes no more than seconds.
const SAFE_MISS: f64 = 1e-13;

pub(super) fn is_cheap(rows: usize, columns: usize) -> bool {
    let (n, p) = (rows as f64, columns as f64);
    n * p * p + 20.0 * n.min(p).powi(2) * p < CHEAP
}

pub(super) fn too_few_digits() -> Warning {
    let message = fault!("design-points-leave-fit");
    Warning::new(Code::NotConverged, message)
}
/// With Q an orthonormal basis of the columns of A, A = Q·`compressed`.
pub struct Design {
    pub basis: Basis,
    /// 1 if the first coefficient is a free intercept, else 0.
    pub free: usize,
    pub spectrum: Spectrum,
    /// Whether doubles lose no more than two or three digits on it.
    pub(super) is_well_conditioned: bool,
    pub compressed: DMatrix<Dd>,
    /// Of the columns of A.
    pub lengths: Vec<f64>,
    /// Of the basis functions' values at the rows.
    pub basis_lengths: Vec<f64>,
    /// Column k holds the coefficients of the function whose values at the rows are mode k.
    pub coefficient_modes: DMatrix<Dd>,
    /// The same, if they were computed in doubles.
    pub(super) plain_coefficient_modes: Option<DMatrix<f64>>,
    /// The same functions over the basis, where evaluating them cancels nothing.
    pub(super) basis_modes: DMatrix<Dd>,
    /// U = Q·`rotation`
    pub(super) rotation: DMatrix<Dd>,
    /// Q, if it was computed in extended precision.
    pub(super) extended_q: Option<DMatrix<Dd>>,
    /// A sweep asks for the same points at every λ.
    pub(super) last_modes: RefCell<Option<(Points, Rc<DMatrix<f64>>)>>,
    /// How far the modes' coefficients miss the modes at the rows, which have length 1. It is 0 at full rank, where the
    /// rows alone fix each function.
    pub(super) miss: f64,
    /// The rows, if they leave the fit open. The posterior may need them factored again, with more digits.
    pub(super) open_rows: Option<Points>,
    pub(super) wide_row_space: OnceCell<Option<RowSpace<Wide>>>,
}

/// A target in the design's coordinates.
pub struct Target {
    /// Uᵀy
    pub along: Vec<Dd>,
    pub split: Split,
    /// The length of the error that the targets carry.
    pub rounding: f64,
    pub(super) lasso_path: OnceCell<LassoPath>,
    pub(super) elastic_start: OnceCell<ElasticStart>,
    pub(super) subsets: OnceCell<Subsets>,
    /// The elastic net's last active columns, and their singular values. Along a path they seldom change.
    pub(super) last_active: RefCell<(Vec<usize>, Vec<f64>)>,
}

impl Design {
    /// In the least precision that is enough.
    pub fn new(columns: &DesignColumns, x: &Points, precision: Precision) -> Result<Self, Warning> {
        let free = usize::from(columns.intercept == Intercept::Free);
        let basis = Basis::new(columns, x)?;
        let plain = match precision {
            Precision::Full if is_cheap(x.len(), basis.size()) => None,
            Precision::Full => Factors::in_doubles(&basis, x, free).filter(|factors| factors.keeps(1e-4)),
            Precision::Sketch => Factors::in_doubles(&basis, x, free).filter(|factors| factors.keeps(1e-8)),
        };
        if let Some(factors) = plain.filter(|factors| factors.miss <= MAX_MISS) {
            return Ok(factors.into_design(basis, x));
        }
        let extended = Factors::<Dd>::new(&basis, x, free).ok_or_else(Warning::out_of_range)?;
        if extended.miss > SAFE_MISS && can_afford_wide(x.len(), basis.size()) {
            return Ok(Factors::<Wide>::new(&basis, x, free).ok_or_else(Warning::out_of_range)?.into_design(basis, x));
        }
        Ok(extended.into_design(basis, x))
    }

    /// Refuses a design whose modes no precision could get right.
    pub fn check_modes(&self) -> Result<(), Warning> {
        if self.miss <= MAX_MISS { Ok(()) } else { Err(too_few_digits()) }
    }

    pub fn is_extended(&self) -> bool {
        self.extended_q.is_some()
    }

    /// The relative error of one operation on the design.
    pub fn rounding(&self) -> f64 {
        if self.is_extended() { Dd::ROUNDING } else { f64::ROUNDING }
    }

    /// Whether least squares has one solution only.
    pub fn has_full_rank(&self) -> bool {
        self.spectrum.singular.len() == self.basis.size()
    }

    /// Of the A that the penalty acts on, largest first, with a zero for each dependent column.
    pub fn singular_values(&self) -> Vec<f64> {
        let mut values = self.spectrum.singular[self.free..].to_vec();
        values.resize(self.basis.size() - self.free, 0.0);
        values
    }

    pub fn target(&self, y: &[f64]) -> Target {
        let (mut along, rest): (Vec<Dd>, _) = match &self.extended_q {
            Some(q) => {
                let (along, rest) = project(q, convert(y));
                (apply_transposed(&self.rotation, &along), convert(&rest))
            }
            None => {
                let (along, rest) = project(&self.spectrum.u, y.to_vec());
                (convert(&along), rest)
            }
        };
        // A constant y, or a symmetry, leaves components that are only rounding. A path would magnify them.
        let noise = 16.0 * self.rounding() * norm(y);
        along
            .iter_mut()
            .filter(|component| component.size() <= noise && noise.is_finite())
            .for_each(|component| *component = Dd::ZERO);
        Target {
            split: Split { along: convert(&along), rest },
            along,
            rounding: rounding_of(y) + noise,
            lasso_path: OnceCell::new(),
            elastic_start: OnceCell::new(),
            subsets: OnceCell::new(),
            last_active: RefCell::default(),
        }
    }

    /// Whether extended precision would change only the last digits of anything. It would change more in a fit that is
    /// nearly exact, or at a row that is far from all the others.
    pub(super) fn suffices_for(&self, target: &Target) -> bool {
        self.is_well_conditioned
            && norm(&target.split.rest) > 1e-3 * norm(&target.split.along)
            && self.spectrum.one_minus_leverage.iter().all(|&left| left > 1e-2)
    }

    /// Qᵀy, which `compressed`·β approximates.
    pub fn compressed_target(&self, target: &Target) -> Vec<Dd> {
        apply(&self.rotation, &target.along)
    }

    /// The components of A·β along the modes.
    pub fn components_of(&self, coefficients: &[Dd]) -> Vec<Dd> {
        apply_transposed(&self.rotation, &apply(&self.compressed, coefficients))
    }

    /// The coefficients of the function with these components. Modes found in doubles gain nothing from a wider sum.
    pub fn coefficients_of(&self, components: &[Dd]) -> Vec<Dd> {
        match &self.plain_coefficient_modes {
            Some(modes) => convert(&apply(modes, &convert(components))),
            None => apply(&self.coefficient_modes, components),
        }
    }

    /// UᵀA
    pub fn columns_along_modes(&self) -> DMatrix<Dd> {
        product(&self.rotation.transpose(), &self.compressed)
    }

    /// The free intercept that goes with the other coefficients.
    pub fn best_intercept(&self, compressed_target: Dd, others: &[Dd]) -> Dd {
        first_unknown(&self.compressed, compressed_target, others)
    }

    /// The right singular vector of mode k, with the free intercept that keeps its function centred.
    pub fn direction(&self, k: usize) -> Vec<Dd> {
        let mut direction = column(&self.coefficient_modes, k).to_vec();
        let length = norm(&direction[self.free..]);
        rescale(&mut direction, Dd::ONE / length);
        direction
    }

    /// The function with these components, over the basis.
    pub fn function_of_components(&self, components: &[Dd]) -> Vec<Dd> {
        apply(&self.basis_modes, components)
    }

    /// The function with these coefficients, over the basis.
    pub fn function_of_coefficients(&self, coefficients: &[Dd]) -> Vec<Dd> {
        apply(&self.basis.transform, coefficients)
    }

    pub fn evaluate(&self, function: &[Dd], at: &Points) -> Vec<f64> {
        if self.is_extended() {
            at.map(&|row| dot(&self.basis.at(row), function).double())
        } else {
            let function: Vec<f64> = convert(function);
            at.map(&|row| dot(&self.basis.at(row), &function))
        }
    }

    /// Every mode's function, a column for each point.
    pub fn modes(&self, at: &Points) -> Rc<DMatrix<f64>> {
        let mut last = self.last_modes.borrow_mut();
        if let Some((_, modes)) = last.as_ref().filter(|(points, _)| points == at) {
            return modes.clone();
        }
        let modes = Rc::new(if self.is_extended() { self.modes_in::<Dd>(at) } else { self.modes_in::<f64>(at) });
        *last = Some((at.clone(), modes.clone()));
        modes
    }

    fn modes_in<T: Real>(&self, at: &Points) -> DMatrix<f64> {
        let modes: DMatrix<T> = convert_matrix(&self.basis_modes);
        from_columns(modes.ncols(), at.len(), &mut |i| convert(&apply_transposed(&modes, &self.basis.at(at.row(i)))))
    }

    /// The coordinates of ridge's ℓ(x) along the modes.
    pub fn weights(&self, at: &Points, lambda: f64) -> DMatrix<f64> {
        let (modes, kept) = (self.modes(at), self.spectrum.kept(lambda));
        from_columns(kept.len(), at.len(), &mut |i| column(&modes, i).iter().zip(&kept).map(|(m, d)| m * d).collect())
    }
}
