//! A classifier's w as set by hand, on the quadratic features of two inputs after any scaling of those.

use super::{HAND_WEIGHTS, Scene};
use crate::model::features::{Monomial, change_of_basis, expand_powers, monomials};
use crate::model::scaling::{Scale, Scaling};
use crate::numeric::double_double::Dd;
use crate::numeric::real::{Real, apply, convert};

/// 1, x₁, x₂, x₁², x₁x₂ and x₂².
pub fn features() -> Vec<Monomial> {
    [vec![Monomial::one()], monomials(2, 2)].concat()
}

impl Scene {
    pub fn hand_weights(&self) -> Option<Vec<f64>> {
        self.view.get(HAND_WEIGHTS).filter(|_| self.data.dimension() == 2).map(Vec::from)
    }

    /// If scaling was switched since `before`, rewrites w so that it is the same function of the inputs.
    pub(super) fn keep_hand_boundary(&mut self, before: &Self) {
        let is_scaled = |scene: &Self| scene.model.scale == Scale::Inputs;
        if is_scaled(self) == is_scaled(before) {
            return;
        }
        let Some(w) = self.hand_weights().filter(|w| before.hand_weights().as_ref() == Some(w)) else { return };
        let scaling = Scaling::new(Scale::Inputs, self.data.x());
        let old_input_in_new = |input: usize| {
            let (mean, factor) = scaling.of_input(input);
            let deviation = if factor == Dd::ZERO { Dd::ZERO } else { Dd::ONE / factor };
            let step = if is_scaled(self) { (mean, deviation) } else { (-mean * factor, factor) };
            expand_powers(2, &|_| step)
        };
        let rewritten: Vec<f64> =
            convert(&apply(&change_of_basis(&features(), &[0, 1].map(old_input_in_new)), &convert(&w)));
        self.view.set(HAND_WEIGHTS, std::array::from_fn(|j| rewritten[j]));
    }
}
