//! The fit itself: its numbers, and its values at given places.

use crate::loss::{count_wrong, held_out_error};
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::{Dataset, Points};
use fitscope_model::equation::Equations;
use fitscope_model::{Code, Coefficients, Cost, Fit, LeftOutRoute, Margin, MarginSide, Model, Training, Warning};
use fitscope_numeric::as_bytes;
use fitscope_numeric::real::{difference, largest, rounding_of};
use fitscope_numeric::stats::{extent, mean};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Places are taken this many at a time, which bounds memory and the time between pauses.
pub const BATCH: usize = 512;

#[derive(Serialize, Deserialize)]
pub struct Summarise;

/// Each `Option` is there if the method [offers](fitscope_model::Offers) it.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub warnings: Vec<Warning>,
    pub objective: Option<f64>,
    coefficients: Option<Rc<Coefficients>>,
    pub equations: Option<Equations>,
    /// a, or the SVM's α.
    dual: Option<Rc<Vec<f64>>>,
    pub task: TaskSummary,
    /// On the test rows; NaN if there are none, or the fit has no value at one.
    pub test_error: f64,
}

#[derive(Serialize, Deserialize)]
pub enum TaskSummary {
    Regression(Rc<RegressionSummary>),
    Classification(Rc<ClassifierSummary>),
}

#[derive(Serialize, Deserialize)]
pub struct RegressionSummary {
    #[serde(with = "as_bytes")]
    pub residuals: Vec<f64>,
    pub rss: f64,
    pub df: f64,
    /// `None` if it takes [other fits](crate::left_out::LeaveOneOut). NaN where there is none.
    pub loocv: Option<f64>,
    /// Whether that keeps the scaling of all the rows, and would differ if it did not.
    pub is_loocv_approximate: bool,
}

#[derive(Serialize, Deserialize)]
pub struct ClassifierSummary {
    /// yᵢf(xᵢ)
    #[serde(with = "as_bytes")]
    pub margins: Vec<f64>,
    /// How many rows are given the other class.
    pub wrong: usize,
    /// For each row, if the fit has a margin.
    pub sides: Vec<MarginSide>,
    margin: Option<Margin>,
}

impl Summary {
    pub fn regression(&self) -> AnalysisResult<Rc<RegressionSummary>> {
        match &self.task {
            TaskSummary::Regression(regression) => Ok(regression.clone()),
            TaskSummary::Classification(_) => Err(Warning::does_not_apply()),
        }
    }

    pub fn classifier(&self) -> AnalysisResult<Rc<ClassifierSummary>> {
        match &self.task {
            TaskSummary::Regression(_) => Err(Warning::does_not_apply()),
            TaskSummary::Classification(classifier) => Ok(classifier.clone()),
        }
    }

    /// With 0 for each that is only rounding.
    pub fn coefficients(&self) -> AnalysisResult<Coefficients> {
        Ok(self.exact_coefficients()?.without_rounding())
    }

    pub fn exact_coefficients(&self) -> AnalysisResult<Rc<Coefficients>> {
        self.coefficients.clone().ok_or_else(Warning::does_not_apply)
    }

    pub fn dual(&self) -> AnalysisResult<Rc<Vec<f64>>> {
        self.dual.clone().ok_or_else(Warning::does_not_apply)
    }

    pub fn margin(&self) -> AnalysisResult<Margin> {
        self.classifier()?.margin.ok_or_else(Warning::does_not_apply)
    }

    pub fn is_unique(&self) -> bool {
        self.warnings.iter().all(|warning| warning.code != Code::NotUnique)
    }

    /// RSS/n, or the share of points on the wrong side.
    pub fn training_error(&self) -> f64 {
        match &self.task {
            TaskSummary::Regression(regression) => regression.rss / regression.residuals.len() as f64,
            TaskSummary::Classification(classifier) => classifier.wrong as f64 / classifier.margins.len() as f64,
        }
    }
}

fn equations(fit: &Fit, data: &Dataset, task: &TaskSummary) -> Option<Equations> {
    let y = data.y();
    let (fitted, rounding) = match task {
        TaskSummary::Regression(regression) => (difference(y, &regression.residuals), rounding_of(y)),
        TaskSummary::Classification(classifier) => {
            (classifier.margins.iter().zip(y).map(|(margin, label)| margin * label).collect(), 0.0)
        }
    };
    let range = |values: &[f64]| extent(values).map_or(0.0, |(low, high)| high - low);
    // A flat fit has no height to be measured against.
    let height = if range(y) > 0.0 { range(&fitted).max(1e-3 * range(y)) } else { 1e-3 * largest(y) };
    Equations::new(
        fit.estimate.summands(data.x(), &fit.scaling)?,
        &fit.scaling,
        data.x(),
        height.max(f64::MIN_POSITIVE),
        rounding,
    )
}

impl Analysis for Summarise {
    type Subject = Model;
    type Output = Summary;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(cost.test_rows)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Summary> {
        let fit = job.fit()?;
        let estimate = &fit.estimate;
        let task = match estimate.training() {
            Training::Regression(diagnostics) => {
                let (route, is_exact) = (LeftOutRoute::of(&job.subject, &job.data), estimate.ignores_scaling());
                let has_shortcut = !route.needs_other_fits() || is_exact && job.subject.is_smoother();
                TaskSummary::Regression(Rc::new(RegressionSummary {
                    rss: diagnostics.rss(),
                    df: diagnostics.df,
                    loocv: has_shortcut.then(|| diagnostics.loocv()),
                    is_loocv_approximate: route == LeftOutRoute::Approximate && !is_exact,
                    residuals: diagnostics.residuals,
                }))
            }
            Training::Classification(margins) => TaskSummary::Classification(Rc::new(ClassifierSummary {
                wrong: count_wrong(&margins, job.data.y()),
                sides: estimate.sides(),
                margin: estimate.margin(),
                margins,
            })),
        };
        Ok(Summary {
            warnings: fit.warnings.clone(),
            objective: estimate.objective(),
            coefficients: estimate.coefficients(&fit.scaling, &job.data).map(Rc::new),
            equations: equations(&fit, &job.data, &task),
            dual: estimate.dual().map(Rc::new),
            task,
            test_error: held_out_error(&fit, &job.data, job.subject.task()),
        })
    }
}

/// f̂ at each place.
#[derive(Serialize, Deserialize)]
pub struct Predict(pub Points);

impl Analysis for Predict {
    type Subject = Model;
    type Output = Vec<f64>;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.predict(self.0.len())
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Vec<f64>> {
        let (fit, mut values) = (job.fit()?, Vec::new());
        for batch in self.0.batches(BATCH) {
            values.extend(fit.predict(&batch));
            job.step(values.len(), self.0.len()).await;
        }
        Ok(values)
    }
}

/// A grid over two inputs, with the others held at their means.
#[derive(Clone, Serialize, Deserialize)]
pub struct Slice {
    pub inputs: [usize; 2],
    pub xs: Vec<f64>,
    pub ys: Vec<f64>,
}

impl Slice {
    /// The fit on the grid, with x running fastest.
    pub fn values(&self, fit: &Fit, x: &Points) -> Vec<f64> {
        let scaled =
            |input: usize, values: &[f64]| values.iter().map(|&raw| fit.scaling.value(input, raw)).collect::<Vec<_>>();
        let is_whole_plane = x.dimension() == 2 && self.inputs == [0, 1];
        let quick = is_whole_plane.then(|| fit.estimate.predict_grid(&scaled(0, &self.xs), &scaled(1, &self.ys)));
        quick.flatten().unwrap_or_else(|| {
            let means: Vec<f64> = (0..x.dimension()).map(|input| mean(&x.column(input))).collect();
            let mut values = means.repeat(self.xs.len() * self.ys.len());
            for (row, place) in values.chunks_exact_mut(means.len()).zip(Points::grid(&self.xs, &self.ys).rows()) {
                (row[self.inputs[1]], row[self.inputs[0]]) = (place[1], place[0]);
            }
            fit.predict(&Points::new(means.len(), values))
        })
    }
}

impl Analysis for Slice {
    type Subject = Model;
    type Output = Vec<f64>;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.predict(self.xs.len() * self.ys.len() / 2)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Vec<f64>> {
        Ok(self.values(&*job.fit()?, job.data.x()))
    }
}
