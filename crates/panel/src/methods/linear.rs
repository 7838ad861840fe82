//! The linear model on the fit panel.

use super::MethodView;
use crate::prelude::*;
use fitscope_analysis::summary::Summary;
use fitscope_model::{Linear, Penalty};

impl MethodView for Linear {
    fn default_panels(&self) -> [&'static str; 4] {
        match self.penalty {
            Penalty::Subset => ["subsets", "error", "bias-variance", "coefficients"],
            Penalty::Components => ["shrinkage", "error", "bias-variance", "coefficients"],
            Penalty::None | Penalty::Ridge | Penalty::Lasso | Penalty::Elastic => match self.features.spline() {
                Some(_) => ["features", "error", "bias-variance", "conditioning"],
                None => ["path", "conditioning", "bias-variance", "error"],
            },
        }
    }

    fn fit_builder(&self) -> fn(&Context) -> BuildResult {
        crate::fit::regression::build
    }

    fn formula_of_fit(&self, _: &Scene, _: &Summary, _: usize) -> String {
        "β₀ + Σ βⱼ φⱼ(x)".into()
    }

    fn with_objective(&self, content: PanelContent, summary: &Summary) -> BuildResult {
        let (rss, objective) = (summary.regression()?.rss, summary.objective.unwrap_or(f64::NAN));
        let terms = [rss, (objective - rss).max(0.0), objective];
        Ok(match self.penalty {
            Penalty::None => content.formula(formulas::LEAST_SQUARES, &[rss]),
            Penalty::Subset => content.formula(formulas::SUBSET, &[rss, self.size as f64]),
            Penalty::Components => content.formula(formulas::COMPONENTS, &[rss, self.size as f64]),
            Penalty::Ridge => content.formula(formulas::RIDGE, &terms),
            Penalty::Lasso => content.formula(formulas::LASSO, &terms),
            Penalty::Elastic => content.formula(formulas::ELASTIC, &[terms[0], terms[1], terms[2], self.mix]),
        })
    }
}
