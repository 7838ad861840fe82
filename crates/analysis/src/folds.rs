//! Holding rows out, and cross-validation of one model, fold by fold.

use crate::loss::mean_loss;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::{Dataset, Points};
use fitscope_model::{Code, Cost, Model, Similarities, Task, Warning};
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::stats::pick;
use fitscope_words::fault;
use serde::{Deserialize, Serialize};

/// Rows to train on, and places to predict at, for one model or for each of a sweep.
pub struct Holdout<'a> {
    train: &'a Dataset,
    /// See [`fitscope_model::Problem::reference`].
    reference: &'a Points,
    at: &'a Points,
    shared: Similarities,
}

impl<'a> Holdout<'a> {
    pub fn new(train: &'a Dataset, reference: &'a Points, at: &'a Points) -> Self {
        Self { train, reference, at, shared: Similarities::default() }
    }

    /// A classifier that has seen one class names that class.
    pub fn predict(&mut self, job: &JobContext, model: &Model) -> Vec<f64> {
        match job.fitter.predict(model, self.train, self.reference, self.at, &mut self.shared) {
            Ok(values) => values,
            Err(warning) => {
                vec![if warning.code == Code::OneClass { self.train.y()[0] } else { f64::NAN }; self.at.len()]
            }
        }
    }
}

pub fn predict_unseen(job: &JobContext, model: &Model, train: &Dataset, reference: &Points, at: &Points) -> Vec<f64> {
    Holdout::new(train, reference, at).predict(job, model)
}

pub fn too_few_to_hold_out() -> Warning {
    Warning::new(Code::TooFewPoints, fault!("folds-holding-point-out"))
}

/// For each fold in turn, the rows that it holds out and the others.
pub fn deal_folds(
    data: &Dataset,
    task: Task,
    folds: usize,
    seed: u32,
) -> impl Iterator<Item = (Vec<usize>, Vec<usize>)> {
    let mut dealt = Random::new(seed, Purpose::Shuffle).permutation(data.len());
    if task == Task::Classification {
        // Each fold gets its share of each class; otherwise a small C just predicts the training fold's majority.
        dealt = [1.0, -1.0]
            .iter()
            .flat_map(|&label| dealt.iter().copied().filter(move |&row| data.y()[row] == label))
            .collect();
    }
    let mut fold_of = vec![0; data.len()];
    dealt.into_iter().enumerate().for_each(|(turn, row)| fold_of[row] = turn % folds);
    (0..folds).map(move |fold| (0..fold_of.len()).partition(|&row| fold_of[row] == fold))
}

#[derive(Serialize, Deserialize)]
pub struct FitFolds {
    pub folds: usize,
    pub seed: u32,
    /// Where each fold's fit is wanted, for drawing it.
    pub at: Points,
}

#[derive(Serialize, Deserialize)]
pub struct Fold {
    /// The rows that its fit does not see, and its predictions for them.
    pub rows: Vec<usize>,
    pub predictions: Vec<f64>,
    pub error: f64,
    pub values: Vec<f64>,
}

impl Analysis for FitFolds {
    type Subject = Model;
    type Output = Vec<Fold>;

    fn cost(&self, cost: &Cost) -> f64 {
        self.folds as f64 * cost.fit(self.at.len()) + cost.rows * cost.point
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Vec<Fold>> {
        let (data, task, count) = (&job.data, job.subject.task(), self.folds.min(job.data.len()));
        if count < 2 {
            return Err(too_few_to_hold_out());
        }
        job.fit()?;
        let mut folds = Vec::new();
        for (fold, (rows, others)) in deal_folds(data, task, count, self.seed).enumerate() {
            job.step(fold, count).await;
            let places = Points::new(data.dimension(), [data.x().select(&rows).values(), self.at.values()].concat());
            let mut predictions = predict_unseen(job, &job.subject, &data.select(&others), data.x(), &places);
            let values = predictions.split_off(rows.len());
            let error = mean_loss(task, &predictions, &pick(data.y(), &rows));
            folds.push(Fold { rows, predictions, error, values });
        }
        Ok(folds)
    }
}
