//! Other datasets that could have been seen. Each has its own random stream, so they are the same at every
//! value of a parameter, and asking for more leaves the first ones as they were.

use crate::estimated_truth::{EstimatedTruth, wide_gaps};
use crate::{AnalysisResult, JobContext};
use fitscope_data::classes::Pattern;
use fitscope_data::generator::{Shape, Spacing};
use fitscope_data::{Dataset, Points, Truth};
use fitscope_model::{Code, Model, Warning};
use fitscope_numeric::digits::short;
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::stats::{interpolate, linear_grid, order, pick};
use fitscope_words::{fault, t};
use serde::{Deserialize, Serialize};

const PLACES: usize = 121;
/// Large tables get fewer datasets, to keep this many targets in memory at most.
const MAX_TARGETS: usize = 2_000_000;

fitscope_choice::choices! {
    TruthSource {
        Known: "known", t!("resampling-known-function");
        Estimated: "estimated", t!("resampling-estimated-from-my");
        Bootstrap: "bootstrap", t!("resampling-bootstrap-variance-only");
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Resampling {
    pub source: TruthSource,
    /// For a regression whose source is `Known`.
    pub function: Option<Truth>,
    /// For a classifier whose source is `Known`: the pattern and its noise.
    pub classes: Option<(Pattern, f64)>,
    /// For the source `Estimated`, if the user has set it.
    pub noise: Option<f64>,
    pub count: usize,
    pub seed: u32,
    /// How to draw new inputs, if they are not to stay where they are.
    pub new_inputs: Option<(Spacing, (f64, f64))>,
    /// See [`test_places`].
    pub test_inputs: Option<Shape>,
}

impl Resampling {
    pub fn stream(&self, index: usize) -> Random {
        Random::numbered(self.seed, Purpose::Resample, index)
    }

    /// Whether the model's bias and variance follow from its weights, with no refit.
    pub fn is_exact_for(&self, model: &Model) -> bool {
        model.is_smoother() && !self.moves_inputs()
    }

    pub fn moves_inputs(&self) -> bool {
        self.new_inputs.is_some() || self.source == TruthSource::Bootstrap
    }
}

/// The rows of bootstrap sample `index`.
pub fn bootstrap_rows(seed: u32, index: usize, n: usize) -> Vec<usize> {
    let mut random = Random::numbered(seed, Purpose::Resample, index);
    (0..n).map(|_| random.below(n)).collect()
}

/// Where a regression's error is averaged: at new inputs from the generator of several, evenly over the range of one
/// input, or else at the rows.
pub fn test_places(x: &Points, generator: Option<Shape>) -> Points {
    if let Some(shape) = generator {
        return shape.typical_inputs(2 * PLACES, &mut Random::new(0, Purpose::TestSet));
    }
    if x.dimension() == 1 {
        let (low, high) = x.extent(0);
        return Points::on_line(linear_grid(low, high, PLACES));
    }
    x.select(&(0..x.len()).step_by(x.len().div_ceil(PLACES).max(1)).collect::<Vec<_>>())
}

type TrueFunction<'a> = Box<dyn Fn(&Points) -> Vec<f64> + 'a>;

/// A source of regression datasets.
pub struct Population<'a> {
    data: &'a Dataset,
    resampling: &'a Resampling,
    /// `None` under the bootstrap.
    function: Option<TrueFunction<'a>>,
    /// The truth at the rows; NaN under the bootstrap.
    pub at_rows: Vec<f64>,
    pub noise: f64,
    pub count: usize,
    /// Where an estimated truth is only a guess.
    gaps: Vec<(f64, f64)>,
}

impl<'a> Population<'a> {
    pub async fn new(job: &'a JobContext, resampling: &'a Resampling) -> AnalysisResult<Self> {
        let data = &*job.data;
        if data.is_empty() {
            return Err(Warning::no_points());
        }
        let (function, noise): (Option<TrueFunction>, f64) = match (resampling.source, &resampling.function) {
            (TruthSource::Known, Some(truth)) => {
                (Some(Box::new(|at| at.map(&|row| truth.f.evaluate(row)))), truth.noise)
            }
            (TruthSource::Estimated, _) => {
                let estimate = EstimatedTruth::of(job).await?;
                let noise = resampling.noise.unwrap_or(estimate.noise);
                (Some(Box::new(move |at| estimate.predict(at))), noise)
            }
            (TruthSource::Known, None) | (TruthSource::Bootstrap, _) => (None, f64::NAN),
        };
        let count = resampling.count.min(MAX_TARGETS / data.len());
        let gaps = if resampling.source == TruthSource::Estimated { wide_gaps(data.x()) } else { Vec::new() };
        let mut population = Self { data, resampling, function, at_rows: Vec::new(), noise, count, gaps };
        population.at_rows = population.truth(data.x());
        let undefined = population.at_rows.iter().position(|value| !value.is_finite());
        if let (Some(truth), Some(row)) = (&resampling.function, undefined) {
            let message = fault!(
                "resampling-truth-no-value",
                text = truth.f.text(),
                row = row + 1,
                input = data.inputs()[0],
                value = short(data.x().row(row)[0])
            );
            return Err(Warning::new(Code::FeatureUndefined, message));
        }
        Ok(population)
    }

    pub fn test_places(&self) -> Points {
        test_places(self.data.x(), self.resampling.test_inputs)
    }

    pub fn is_guessed(&self, x: f64) -> bool {
        self.gaps.iter().any(|&(from, to)| from < x && x < to)
    }

    /// A known function counts evenly over the range. Otherwise each gap between neighbouring points counts the same,
    /// so that a long empty stretch, where an estimate is only a guess, cannot rule the average.
    pub fn weights(&self, places: &Points) -> Vec<f64> {
        let (xs, at) = (self.data.x().values(), places.values());
        if self.resampling.source == TruthSource::Known || places.dimension() > 1 || at[0] == at[at.len() - 1] {
            return vec![1.0; places.len()];
        }
        let (sorted, ranks, half) = (pick(xs, &order(xs)), linear_grid(0.0, 1.0, xs.len()), 0.5 * (at[1] - at[0]));
        at.iter().map(|x| interpolate(&sorted, &ranks, x + half) - interpolate(&sorted, &ranks, x - half)).collect()
    }

    pub fn truth(&self, at: &Points) -> Vec<f64> {
        self.function.as_ref().map_or_else(|| vec![f64::NAN; at.len()], |function| function(at))
    }

    fn noisy(&self, truth: &[f64], random: &mut Random) -> Vec<f64> {
        truth.iter().map(|value| value + self.noise * random.normal()).collect()
    }

    /// Dataset `index`'s targets, when the inputs stay.
    pub fn targets(&self, index: usize) -> Vec<f64> {
        self.noisy(&self.at_rows, &mut self.resampling.stream(index))
    }

    pub fn dataset(&self, index: usize) -> Dataset {
        match (&self.function, self.resampling.new_inputs) {
            (None, _) => self.data.select(&bootstrap_rows(self.resampling.seed, index, self.data.len())),
            (_, Some((spacing, range))) => {
                let mut random = self.resampling.stream(index);
                let x = Points::on_line(spacing.draw(self.data.len(), range, &mut random));
                let y = self.noisy(&self.truth(&x), &mut random);
                self.data.with_rows(x, y)
            }
            _ => self.data.with_targets(self.targets(index)),
        }
    }
}
