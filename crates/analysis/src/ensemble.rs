//! A classifier over resampled datasets. Its errors do not split into parts that add up, so it is judged by a vote.

use crate::folds::Holdout;
use crate::resampling::{Resampling, TruthSource, bootstrap_rows};
use crate::summary::Slice;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Dataset;
use fitscope_data::classes::Mixture;
use fitscope_model::{Code, Cost, Model, Sweep, predicted_class};
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::stats::finite_mean;
use serde::{Deserialize, Serialize};

const TEST_POINTS: usize = 1000;

/// `None` under the bootstrap. Fails as the fit does if there are not two classes.
fn population(job: &JobContext, resampling: &Resampling) -> AnalysisResult<Option<Mixture>> {
    if let Err(warning) = job.fit()
        && matches!(warning.code, Code::TooFewPoints | Code::OneClass | Code::OutOfRange)
    {
        return Err(warning);
    }
    Ok(match (resampling.source, resampling.classes) {
        (TruthSource::Known, Some((pattern, noise))) => Some(Mixture::of(pattern, noise)),
        (TruthSource::Bootstrap, _) => None,
        (TruthSource::Known | TruthSource::Estimated, _) => Some(Mixture::around(&job.data)),
    })
}

fn dataset(job: &JobContext, resampling: &Resampling, mixture: Option<&Mixture>, index: usize) -> Dataset {
    match mixture {
        Some(mixture) => mixture.sample(job.data.len(), &mut resampling.stream(index)),
        None => job.data.select(&bootstrap_rows(resampling.seed, index, job.data.len())),
    }
}

/// The decision values on a grid, for each dataset that has a boundary.
#[derive(Serialize, Deserialize)]
pub struct Boundaries(pub Resampling, pub Slice);

impl Analysis for Boundaries {
    type Subject = Model;
    type Output = Vec<Vec<f64>>;

    fn cost(&self, cost: &Cost) -> f64 {
        self.0.count as f64 * self.1.cost(cost)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let (mixture, mut grids) = (population(job, &self.0)?, Vec::new());
        for index in 0..self.0.count {
            job.step(index, self.0.count).await;
            let fit = job.fitter.sketch(&job.subject, &dataset(job, &self.0, mixture.as_ref(), index));
            grids.extend(fit.map(|fit| self.1.values(&fit, job.data.x())));
        }
        Ok(grids)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Vote(pub Resampling, pub Sweep);

/// Rates at each step of the sweep. Under the bootstrap a row judges only the fits that did not see it.
#[derive(Default, Serialize, Deserialize)]
pub struct Votes {
    pub steps: Vec<VoteStep>,
    /// NaN unless a generator made the classes.
    pub bayes_error: f64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct VoteStep {
    pub test_error: f64,
    pub majority_error: f64,
    /// How often one fit differs from the majority.
    pub disagreement: f64,
}

impl Analysis for Vote {
    type Subject = Model;
    type Output = Votes;

    fn without_swept(&self, model: &Model) -> Model {
        self.1.last_model(model)
    }

    fn cost(&self, cost: &Cost) -> f64 {
        self.0.count as f64 * cost.sweep(&self.1, TEST_POINTS) + 5000.0
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Votes> {
        let Self(resampling, sweep) = self;
        let (mixture, models) = (population(job, &resampling)?, sweep.models(&job.subject));
        let mut random = Random::new(resampling.seed, Purpose::TestSet);
        let test =
            mixture.as_ref().map_or_else(|| (*job.data).clone(), |mixture| mixture.sample(TEST_POINTS, &mut random));
        // For each model and test point: the fits that are right, and those that are wrong.
        let mut counts = vec![vec![[0.0; 2]; test.len()]; models.len()];
        for index in 0..resampling.count {
            let train = dataset(job, &resampling, mixture.as_ref(), index);
            let mut holdout = Holdout::new(&train, train.x(), test.x());
            let mut unseen = vec![true; test.len()];
            if mixture.is_none() {
                bootstrap_rows(resampling.seed, index, test.len()).into_iter().for_each(|row| unseen[row] = false);
            }
            for (done, m) in sweep.fitting_order().into_iter().enumerate() {
                job.step(index * models.len() + done, resampling.count * models.len()).await;
                let scores = holdout.predict(job, &models[m]);
                for row in (0..test.len()).filter(|&row| unseen[row] && !scores[row].is_nan()) {
                    counts[m][row][usize::from(predicted_class(scores[row]) != test.y()[row])] += 1.0;
                }
            }
        }
        // Where the chance of each test point's label is known, an error counts by that chance. Labels as they were
        // drawn could let a rule beat the Bayes rule by luck.
        let known = mixture.filter(|_| resampling.classes.is_some());
        let chance = |(place, &label): (&[f64], &f64)| {
            known.as_ref().map_or(1.0, |mixture| 0.5 + label * (mixture.chance_of_positive(place) - 0.5))
        };
        let chances: Vec<f64> = test.x().rows().zip(test.y()).map(chance).collect();
        let average = |rows: &[[f64; 2]], of: &dyn Fn(f64, f64) -> f64| {
            let judged = |([right, wrong], &chance): (&[f64; 2], &f64)| {
                if right + wrong > 0.0 { of(wrong / (right + wrong), chance) } else { f64::NAN }
            };
            finite_mean(&rows.iter().zip(&chances).map(judged).collect::<Vec<_>>())
        };
        let error = |wrong: f64, chance: f64| wrong * chance + (1.0 - wrong) * (1.0 - chance);
        let risks: Vec<f64> = chances.iter().map(|chance| chance.min(1.0 - chance)).collect();
        let step = |rows: &Vec<[f64; 2]>| VoteStep {
            test_error: average(rows, &error),
            majority_error: average(rows, &|wrong, chance| {
                error(if wrong == 0.5 { 0.5 } else { wrong.round() }, chance)
            }),
            disagreement: average(rows, &|wrong, _| wrong.min(1.0 - wrong)),
        };
        Ok(Votes {
            steps: counts.iter().map(step).collect(),
            bayes_error: if known.is_some() { finite_mean(&risks) } else { f64::NAN },
        })
    }
}
