//! A classifier's w as set by hand, on the quadratic features of two inputs after any scaling of those.

use crate::{HAND_WEIGHTS, Scene};
use fitscope_data::Dataset;
use fitscope_model::features::{Monomial, change_of_basis, expand_powers, monomials};
use fitscope_model::scaling::{Scale, Scaling};
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::{Real, apply, convert};

/// 1, x₁, x₂, x₁², x₁x₂ and x₂².
pub fn features() -> Vec<Monomial> {
    [vec![Monomial::one()], monomials(2, 2)].concat()
}

/// w·Φ at places in the data's own units.
pub struct Score<'a> {
    w: &'a [f64],
    scaling: Scaling,
}

impl<'a> Score<'a> {
    pub fn new(scene: &Scene, w: &'a [f64]) -> Self {
        Self { w, scaling: Scaling::new(scene.model.scale, scene.data.x()) }
    }

    pub fn linear(&self, [x, y]: [f64; 2]) -> f64 {
        self.w[0] + self.w[1] * self.scaling.value(0, x) + self.w[2] * self.scaling.value(1, y)
    }

    pub fn quadratic(&self, [x, y]: [f64; 2]) -> f64 {
        let (x, y) = (self.scaling.value(0, x), self.scaling.value(1, y));
        self.w[3] * x * x + self.w[4] * x * y + self.w[5] * y * y
    }

    pub fn at(&self, place: [f64; 2]) -> f64 {
        self.linear(place) + self.quadratic(place)
    }

    /// y·w·Φ for each training point.
    pub fn margins(&self, data: &Dataset) -> Vec<f64> {
        data.x().rows().zip(data.y()).map(|(at, label)| label * self.at([at[0], at[1]])).collect()
    }
}

impl Scene {
    pub fn hand_weights(&self) -> Option<Vec<f64>> {
        self.view.get(HAND_WEIGHTS).filter(|_| self.data.dimension() == 2).map(Vec::from)
    }

    /// If scaling was switched since `before`, rewrites w so that it is the same function of the inputs.
    pub(crate) fn keep_hand_boundary(&mut self, before: &Self) {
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
