//! Kernel ridge on the fit panel.

use super::MethodView;
use crate::prelude::*;
use fitscope_analysis::summary::Summary;
use fitscope_model::KernelRidge;
use fitscope_words::t;

impl MethodView for KernelRidge {
    fn default_panels(&self) -> [&'static str; 4] {
        ["path", "conditioning", "bias-variance", "error"]
    }

    fn fit_builder(&self) -> fn(&Context) -> BuildResult {
        crate::fit::regression::build
    }

    fn formula_of_fit(&self, scene: &Scene, _: &Summary, digits: usize) -> String {
        match self.center {
            true => {
                t!("kernel-ridge-k-x-x", mean = significant(mean(scene.data.y()), digits))
            }
            false => t!("kernel-ridge-k-x-x-k").into(),
        }
    }

    fn with_objective(&self, content: PanelContent, _: &Summary) -> BuildResult {
        Ok(content.formula(formulas::KERNEL_RIDGE, &[self.lambda]))
    }
}
