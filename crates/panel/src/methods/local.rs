//! Local regression on the fit panel.

use super::MethodView;
use crate::prelude::*;
use fitscope_analysis::summary::Summary;
use fitscope_model::Local;
use fitscope_words::t;

impl MethodView for Local {
    fn default_panels(&self) -> [&'static str; 4] {
        ["probe", "error", "bias-variance", "compare"]
    }

    fn fit_builder(&self) -> fn(&Context) -> BuildResult {
        crate::fit::regression::build
    }

    fn formula_of_fit(&self, _: &Scene, _: &Summary, _: usize) -> String {
        match self.degree {
            0 => t!("local-w-y-w").into(),
            _ => t!("local-q-where-polynomial").into(),
        }
    }

    fn with_objective(&self, content: PanelContent, _: &Summary) -> BuildResult {
        Ok(content.formula(formulas::LOCAL, &[]))
    }
}
