//! The smoothing spline on the fit panel.

use super::MethodView;
use crate::prelude::*;
use fitscope_analysis::summary::Summary;
use fitscope_model::SmoothingSpline;
use fitscope_words::t;

impl MethodView for SmoothingSpline {
    fn default_panels(&self) -> [&'static str; 4] {
        ["equivalent-kernel", "error", "bias-variance", "compare"]
    }

    fn fit_builder(&self) -> fn(&Context) -> BuildResult {
        crate::fit::regression::build
    }

    fn formula_of_fit(&self, _: &Scene, _: &Summary, _: usize) -> String {
        t!("smoothing-spline-curve-f-minimises").into()
    }

    fn with_objective(&self, content: PanelContent, summary: &Summary) -> BuildResult {
        let (rss, objective) = (summary.regression()?.rss, summary.objective.unwrap_or(f64::NAN));
        Ok(content.formula(formulas::SMOOTHING_SPLINE, &[rss, (objective - rss).max(0.0), objective]))
    }
}
