//! A classifier's errors at every threshold.

use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_model::{Code, Cost, Model, Warning};
use fitscope_numeric::stats::order;
use fitscope_words::fault;
use serde::{Deserialize, Serialize};

/// On the test rows if there are some, and otherwise on the rows that were fitted.
#[derive(Serialize, Deserialize)]
pub struct TraceRoc;

#[derive(Serialize, Deserialize)]
pub struct Roc {
    /// The different values of f, falling.
    pub scores: Vec<f64>,
    /// How many of class −1 and of class +1 have one of the first k scores, from k = 0.
    pub counts: Vec<[usize; 2]>,
}

impl Roc {
    /// The sizes of the classes −1 and +1.
    pub fn totals(&self) -> [usize; 2] {
        self.counts[self.counts.len() - 1]
    }

    /// How many of each class have f above the threshold, and so are called +1.
    pub fn called_positive(&self, threshold: f64) -> [usize; 2] {
        self.counts[self.scores.partition_point(|&score| score > threshold)]
    }

    /// The false and the true positive rate.
    pub fn rates(&self, counts: [usize; 2]) -> [f64; 2] {
        [0, 1].map(|class| counts[class] as f64 / self.totals()[class] as f64)
    }

    /// The share of pairs, one of each class, that f puts in the right order. A tie counts half.
    pub fn area(&self) -> f64 {
        let strip = |pair: &[[usize; 2]]| (pair[1][0] - pair[0][0]) as f64 * (pair[1][1] + pair[0][1]) as f64;
        0.5 * self.counts.windows(2).map(strip).sum::<f64>() / (self.totals()[0] as f64 * self.totals()[1] as f64)
    }
}

impl Analysis for TraceRoc {
    type Subject = Model;
    type Output = Roc;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.predict(cost.rows as usize + cost.test_rows) + 0.3 * cost.rows
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Roc> {
        let rows = job.data.test().unwrap_or(&job.data);
        let values = job.fit()?.predict(rows.x());
        if values.iter().any(|value| !value.is_finite()) {
            return Err(Warning::new(Code::FeatureUndefined, fault!("roc-fit-no-value")));
        }
        let mut roc = Roc { scores: Vec::new(), counts: vec![[0; 2]] };
        for row in order(&values).into_iter().rev() {
            if roc.scores.last() != Some(&values[row]) {
                roc.scores.push(values[row]);
                roc.counts.push(roc.totals());
            }
            roc.counts[roc.scores.len()][usize::from(rows.y()[row] > 0.0)] += 1;
        }
        Ok(roc)
    }
}
