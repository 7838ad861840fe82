//! Files to take away: pictures, tables, the report and a Python script.

pub mod equation;
pub mod page;
pub mod picture;
pub mod python;
pub mod sheets;
mod summary;

use fitscope_choice::choices;
use fitscope_results::report::report;
use fitscope_results::{JobRunner, NoAnswer};
use fitscope_scene::Scene;
use fitscope_words::{in_english, t};

choices! {
    /// The key is the file's name.
    Export {
        Points: "points.csv", t!("export-points");
        Predictions: "predictions.csv", t!("export-predictions");
        Summary: "summary.csv", t!("export-summary");
        Path: "path.csv", t!("export-path");
        Report: "report.json", t!("export-report");
        Python: "fit.py", t!("export-python");
    }
}

impl Export {
    pub fn applies(self, scene: &Scene) -> bool {
        match self {
            Self::Path => scene.model.offers().path.is_some(),
            Self::Summary => scene.model.linear_predictor().is_some(),
            Self::Points | Self::Predictions | Self::Report | Self::Python => true,
        }
    }

    pub fn text(self, runner: &JobRunner, scene: &Scene) -> Result<String, NoAnswer> {
        // A refusal is for the screen, so it is asked for again in the language in use.
        in_english(|| self.write(runner, scene)).or_else(|fault| match fault {
            NoAnswer::Waiting => Err(fault),
            NoAnswer::Failed(_) => self.write(runner, scene),
        })
    }

    fn write(self, runner: &JobRunner, scene: &Scene) -> Result<String, NoAnswer> {
        match self {
            Self::Points => Ok(sheets::points(scene)),
            Self::Predictions => sheets::predictions(runner, scene),
            Self::Summary => summary::sheet(runner, scene),
            Self::Path => sheets::path(runner, scene),
            Self::Report => {
                report(runner, scene, scene.data.whole().x()).map(|report| report.to_string()).ok_or(NoAnswer::Waiting)
            }
            Self::Python => python::script(runner, scene),
        }
    }
}
