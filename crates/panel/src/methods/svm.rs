//! The SVM on the fit panel.

use super::MethodView;
use crate::prelude::*;
use fitscope_analysis::loss::mean_hinge;
use fitscope_analysis::summary::Summary;
use fitscope_model::{Loss, Svm};
use fitscope_words::t;

impl MethodView for Svm {
    fn default_panels(&self) -> [&'static str; 4] {
        ["loss", "against-c", "bias-variance", "gram"]
    }

    fn fit_builder(&self) -> fn(&Context) -> BuildResult {
        crate::svm::fit::build
    }

    fn formula_of_fit(&self, _: &Scene, summary: &Summary, _: usize) -> String {
        let count = summary.margin().map_or(0, |margin| margin.support_vectors);
        t!("svm-y-k-x", count = grouped(count))
    }

    fn with_objective(&self, content: PanelContent, summary: &Summary) -> BuildResult {
        let formula = match self.loss {
            Loss::Mean => formulas::SVM_MEAN,
            Loss::Sum => formulas::SVM_SUM,
        };
        let margins = &summary.classifier()?.margins;
        let slack = mean_hinge(margins) * margins.len() as f64;
        Ok(content.formula(formula, &[summary.margin()?.norm.powi(2), slack, summary.objective.unwrap_or(f64::NAN)]))
    }
}
