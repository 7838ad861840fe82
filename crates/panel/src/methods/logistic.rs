//! Logistic regression on the fit panel.

use super::MethodView;
use crate::prelude::*;
use fitscope_analysis::summary::Summary;
use fitscope_model::Logistic;
use fitscope_model::logistic::log_loss;

impl MethodView for Logistic {
    fn default_panels(&self) -> [&'static str; 4] {
        ["loss", "path", "roc", "error"]
    }

    fn fit_builder(&self) -> fn(&Context) -> BuildResult {
        crate::classes::logistic::build
    }

    fn formula_of_fit(&self, scene: &Scene, summary: &Summary, digits: usize) -> String {
        self.0.formula_of_fit(scene, summary, digits)
    }

    fn with_objective(&self, content: PanelContent, summary: &Summary) -> BuildResult {
        let loss: f64 = summary.classifier()?.margins.iter().map(|&margin| log_loss(margin)).sum();
        let objective = summary.objective.unwrap_or(f64::NAN);
        let penalty = if self.0.strength() > 0.0 { (objective - loss).max(0.0) } else { 0.0 };
        Ok(content.formula(formulas::LOGISTIC, &[loss, penalty, objective]))
    }
}
