//! Training and test error against the number of rows fitted.

use crate::folds::predict_unseen;
use crate::loss::mean_loss;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::classes::Mixture;
use fitscope_data::generator::{Generator, Shape};
use fitscope_data::{Dataset, Points, Truth};
use fitscope_model::{Code, Cost, Model, Warning};
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::stats::{log_grid, mean, quantile};
use fitscope_words::fault;
use serde::{Deserialize, Serialize};

const SIZES: usize = 12;
const NEW_ROWS: usize = 400;

/// With a generator and its truth, each sample is new. Otherwise it is some of the rows, and is tested on the test
/// rows, or else on the others.
#[derive(Serialize, Deserialize)]
pub struct TraceLearning(pub Option<(Generator, Option<Truth>)>, pub u32);

#[derive(Default, Serialize, Deserialize)]
pub struct LearningCurve {
    pub sizes: Vec<f64>,
    /// Medians over the samples, since one wild fit would rule a mean.
    pub training: Vec<f64>,
    pub test: Vec<f64>,
    pub samples: usize,
    /// NaN unless the generator makes classes.
    pub bayes_error: f64,
}

fn samples_for(rows: usize) -> usize {
    (6000 / rows.max(1)).clamp(3, 21) | 1
}

impl TraceLearning {
    fn generated(&self, n: usize, index: usize) -> Option<AnalysisResult<Dataset>> {
        let (generator, truth) = self.0.as_ref()?;
        let seed = self.1.wrapping_mul(1009).wrapping_add(generator.seed).wrapping_add(1 + index as u32);
        Some(
            Generator { n, seed, ..*generator }
                .generate(truth.as_ref())
                .map_err(|reason| Warning::new(Code::NotApplicable, reason)),
        )
    }

    fn bayes_error(&self) -> AnalysisResult<f64> {
        let Some((Generator { shape: Shape::Classes { pattern, noise }, .. }, _)) = self.0 else { return Ok(f64::NAN) };
        let (mixture, places) = (Mixture::of(pattern, noise), self.generated(2000, 100).transpose()?);
        let risk = |place: &[f64]| 0.5 - (mixture.chance_of_positive(place) - 0.5).abs();
        Ok(places.map_or(f64::NAN, |places| mean(&places.x().map(&risk))))
    }
}

impl Analysis for TraceLearning {
    type Subject = Model;
    type Output = LearningCurve;

    fn cost(&self, cost: &Cost) -> f64 {
        20_000.0 + 100.0 * cost.fit(cost.rows as usize + NEW_ROWS)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<LearningCurve> {
        let (data, task) = (&*job.data, job.subject.task());
        job.fit()?;
        let most = match (&self.0, data.test()) {
            (Some(_), _) => data.len().max((8 * data.len()).clamp(100, 400)),
            (None, Some(_)) => data.len(),
            (None, None) => data.len() * 4 / 5,
        };
        if most < 4 {
            return Err(Warning::new(Code::TooFewPoints, fault!("learning-curve-learning-curve-takes")));
        }
        let mut sizes: Vec<f64> =
            log_grid((most as f64 / 200.0).max(3.0), most as f64, SIZES).into_iter().map(f64::round).collect();
        sizes.dedup();
        let mut curve =
            LearningCurve { samples: samples_for(most), bayes_error: self.bayes_error()?, ..LearningCurve::default() };
        let mut errors = vec![[Vec::new(), Vec::new()]; sizes.len()];
        for sample in 0..curve.samples {
            let (order, new) = (
                Random::numbered(self.1, Purpose::Split, sample).permutation(data.len()),
                self.generated(NEW_ROWS, 200 + sample).transpose()?,
            );
            for (step, &size) in sizes.iter().enumerate() {
                job.step(sample * sizes.len() + step, curve.samples * sizes.len()).await;
                let train = self
                    .generated(size as usize, sample)
                    .transpose()?
                    .unwrap_or_else(|| data.select(&order[..size as usize]));
                let others = (new.is_none() && data.test().is_none()).then(|| data.select(&order[most..]));
                let Some(test) = new.as_ref().or(data.test()).or(others.as_ref()) else { continue };
                let places = Points::new(data.dimension(), [train.x().values(), test.x().values()].concat());
                let values = predict_unseen(job, &job.subject, &train, data.x(), &places);
                errors[step][0].push(mean_loss(task, &values[..train.len()], train.y()));
                errors[step][1].push(mean_loss(task, &values[train.len()..], test.y()));
            }
        }
        // A size at which most fits fail has no median.
        let median = |errors: &Vec<f64>| {
            if 2 * errors.iter().filter(|error| error.is_finite()).count() > errors.len() {
                quantile(errors, 0.5)
            } else {
                f64::NAN
            }
        };
        (curve.training, curve.test) = errors.iter().map(|[training, test]| (median(training), median(test))).unzip();
        Ok(LearningCurve { sizes, ..curve })
    }
}
