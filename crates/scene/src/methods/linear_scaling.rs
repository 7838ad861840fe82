//! Scaling shifts the inputs, which changes what a typed formula or a missing intercept means. When the user asks for
//! one of those, the scaling gives way.

use crate::ControlId;
use crate::Scene;
use fitscope_model::scaling::Scale;
use fitscope_model::{Intercept, Penalty};
use fitscope_words::t;

impl Scene {
    fn lacks_intercept(&self) -> bool {
        self.model.linear_predictor().is_some_and(|linear| linear.intercept == Intercept::None)
    }

    /// A penalty still needs features of one size.
    pub(crate) fn keep_meaning_of_formulas(&mut self) {
        if self.model.scale == Scale::Inputs && self.frees(ControlId::Scale) {
            let is_penalised = self.model.linear_predictor().is_some_and(|linear| linear.penalty != Penalty::None);
            self.model.scale = if is_penalised && !self.lacks_intercept() { Scale::Features } else { Scale::None };
        }
    }

    pub(crate) fn keep_meaning_of_intercept(&mut self) {
        if self.lacks_intercept() && self.frees(ControlId::Scale) {
            self.model.scale = Scale::None;
        }
    }

    /// What to tell the user, if the edit that made this scene out of `before` moved the scaling by itself.
    pub fn rescaling_since(&self, before: &Self) -> Option<&'static str> {
        let (old, new) = (before.model.linear_predictor()?, self.model.linear_predictor()?);
        match self.model.scale {
            scale
                if scale == before.model.scale
                    || self.data != before.data
                    || self.model.kind() != before.model.kind() =>
            {
                None
            }
            _ if old.intercept != new.intercept => Some(t!("linear-scaling-scaling-now-off")),
            // With the lower terms in, these fit the same whatever the scaling.
            _ if old.features == new.features || new.features.terms().is_some() => None,
            Scale::Features => Some(t!("linear-scaling-formulas-use-your")),
            Scale::None | Scale::Inputs => Some(t!("linear-scaling-scaling-now-off-so")),
        }
    }
}
