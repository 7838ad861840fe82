//! Whether a penalty that chooses among features or directions had to break a tie.

use super::{Design, Linear, Target};
use crate::{Code, Warning};
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::qr::{Qr, back_substitute};
use fitscope_numeric::real::*;
use fitscope_words::{Fault, fault};

/// Two numbers this close, for their size, differ by the rounding of the data.
const TIE: f64 = 1e-10;

fn not_unique(cause: Fault) -> Warning {
    Warning::new(Code::NotUnique, cause.followed_by(fault!("ties-fit-one-several")))
}

impl Design {
    /// Column j of A, without the part that a free intercept explains.
    fn centred_column(&self, j: usize) -> &[Dd] {
        &column(&self.compressed, j)[self.free..]
    }

    /// The columns in use, and their factorisation.
    fn active_columns(&self, coefficients: &[Dd]) -> (Vec<usize>, Qr<Dd>) {
        let active: Vec<usize> = (self.free..coefficients.len()).filter(|&j| coefficients[j] != Dd::ZERO).collect();
        let rows = self.compressed.nrows() - self.free;
        let columns = from_columns(rows, active.len(), &mut |k| self.centred_column(active[k]).to_vec());
        let noise: Vec<f64> = active.iter().map(|&j| 16.0 * self.rounding() * self.lengths[j]).collect();
        (active, Qr::new(columns, &noise))
    }

    /// The components of a vector along the active columns' Q, and what is left.
    fn split_by(qr: &Qr<Dd>, vector: &[Dd]) -> (Vec<Dd>, Vec<Dd>) {
        crate::spectrum::project(&qr.q, vector.to_vec())
    }

    /// The lasso is not unique if some column is a mixture of those in use that costs the same ‖β‖₁.
    pub fn lasso_tie(&self, spec: &Linear, coefficients: &[Dd]) -> Option<Warning> {
        if self.has_full_rank() || spec.penalty_weights()[1] > 0.0 || spec.lasso_lambda() == 0.0 {
            return None;
        }
        let (active, qr) = self.active_columns(coefficients);
        let signs: Vec<Dd> = active.iter().map(|&j| Dd::of(coefficients[j].double().signum())).collect();
        let can_stand_in = |j: usize| {
            let (along, rest) = Self::split_by(&qr, self.centred_column(j));
            let cost = dot(&back_substitute(&qr.r, &qr.pivots, &along), &signs).size();
            norm(&rest).double() <= TIE * norm(&along).double() && (cost - 1.0).abs() <= TIE
        };
        let mut unused = (self.free..coefficients.len()).filter(|j| !active.contains(j));
        let is_tied = qr.pivots.len() < active.len() || unused.any(can_stand_in);
        is_tied.then(|| not_unique(fault!("ties-some-features-can")))
    }

    /// A subset is not unique if swapping one of its features for another leaves the same RSS.
    pub(super) fn subset_tie(&self, target: &Target, coefficients: &[Dd]) -> Option<Warning> {
        let (active, qr) = self.active_columns(coefficients);
        let y = &self.compressed_target(target)[self.free..];
        let is_tied = |dropped: &usize| {
            let mut others = coefficients.to_vec();
            others[*dropped] = Dd::ZERO;
            let (_, kept) = self.active_columns(&others);
            let (_, unexplained) = Self::split_by(&kept, y);
            let gain = |j: usize| {
                let (_, own) = Self::split_by(&kept, self.centred_column(j));
                let is_new = norm(&own).double() > TIE * norm(self.centred_column(j)).double();
                if is_new { (dot(&own, &unexplained) / norm(&own)).size() } else { 0.0 }
            };
            let best = gain(*dropped);
            let mut unused = (self.free..coefficients.len()).filter(|j| !active.contains(j));
            best > target.rounding && unused.any(|j| (gain(j) - best).abs() <= TIE * best)
        };
        let is_tied = qr.pivots.len() < active.len() || active.iter().any(is_tied);
        is_tied.then(|| not_unique(fault!("ties-another-subset-size")))
    }

    /// Principal components are not unique if the cut falls among equal singular values, along which y varies.
    pub(super) fn components_tie(&self, target: &Target, size: usize) -> Option<Warning> {
        let (values, along) = (&self.spectrum.singular[self.free..], &target.split.along[self.free..]);
        let (&last_kept, &first_cut) = (values.get(size.checked_sub(1)?)?, values.get(size)?);
        let equals_last = |value: f64| (value - last_kept).abs() <= TIE * last_kept;
        let matters = values.iter().zip(along).any(|(&value, part)| equals_last(value) && part.abs() > target.rounding);
        let cause = fault!("ties-last-component-kept");
        (equals_last(first_cut) && matters).then(|| not_unique(cause))
    }
}
