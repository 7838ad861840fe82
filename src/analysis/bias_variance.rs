//! A regression's squared bias and variance: exact for a linear smoother at fixed inputs, and by resampling.

use super::cost::Cost;
use super::lab::does_not_apply;
use super::resampling::{Population, Resampling, Source};
use super::summary::BATCH;
use super::{Analysis, Answer, Lab, Sweep};
use crate::data::{Dataset, Points, Truth};
use crate::model::{Fit, Model};
use crate::numeric::real::{apply_transposed, column, from_columns};
use crate::numeric::stats::sum_of_squares;
use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

/// At each place. All empty if not available.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Parts {
    /// E f̂(x)
    pub mean: Vec<f64>,
    pub bias_squared: Vec<f64>,
    pub variance: Vec<f64>,
    /// How much each place counts in an average.
    pub weights: Vec<f64>,
}

impl Parts {
    /// Squared bias and variance, averaged over the places where the fit has a value.
    pub fn averages(&self) -> [f64; 2] {
        [&self.bias_squared, &self.variance].map(|values| {
            let known = || values.iter().zip(&self.weights).filter(|(value, _)| value.is_finite());
            known().map(|(value, weight)| value * weight).sum::<f64>() / known().map(|(_, weight)| weight).sum::<f64>()
        })
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Decomposition {
    pub exact: Parts,
    pub resampled: Parts,
}

impl Decomposition {
    pub fn is_exact(&self) -> bool {
        !self.exact.mean.is_empty()
    }

    pub fn best(&self) -> &Parts {
        if self.is_exact() { &self.exact } else { &self.resampled }
    }
}

/// Welford's running mean and sum of squares at each place.
#[derive(Clone)]
struct Tally(Vec<[f64; 3]>);

impl Tally {
    fn add(&mut self, curve: &[f64]) {
        for ([count, mean, squares], &value) in self.0.iter_mut().zip(curve).filter(|(_, value)| value.is_finite()) {
            let step = value - *mean;
            *count += 1.0;
            *mean += step / *count;
            *squares += step * (value - *mean);
        }
    }

    fn parts(&self, truth: &[f64]) -> Parts {
        let mut parts = Parts::default();
        for (&[count, mean, squares], truth) in self.0.iter().zip(truth) {
            let (mean, variance) = if count < 2.0 { (f64::NAN, f64::NAN) } else { (mean, squares / (count - 1.0)) };
            parts.mean.push(mean);
            parts.variance.push(variance);
            // The mean of B fits still varies, by variance/B, and that is no bias.
            parts.bias_squared.push((mean - truth).powi(2) - variance / count);
        }
        parts
    }
}

/// Σℓᵢ(x)f*(xᵢ) and σ²‖ℓ(x)‖² at each place, and the fit to each column of `targets`.
fn smooth(fit: &Fit, at: &Points, truth: &[f64], noise: f64, targets: &DMatrix<f64>) -> Option<(Parts, DMatrix<f64>)> {
    let smoother = fit.smoother()?;
    let weights = smoother.weights(&fit.scaling.apply(at));
    let (mean, curves) = match smoother.basis() {
        Some(basis) => (
            apply_transposed(&weights, &apply_transposed(basis, truth)),
            weights.transpose() * (basis.transpose() * targets),
        ),
        None => (apply_transposed(&weights, truth), weights.transpose() * targets),
    };
    let variance = (0..at.len()).map(|j| noise * noise * sum_of_squares(column(&weights, j))).collect();
    Some((Parts { mean, variance, ..Parts::default() }, curves))
}

/// Decomposes each model's error over the same datasets. `keep` sees every fitted curve, with its model's index.
async fn decompose(
    lab: &Lab,
    population: &Population<'_>,
    moves_inputs: bool,
    models: &[Model],
    keep: &mut dyn FnMut(usize, &[f64]),
) -> Answer<Vec<Decomposition>> {
    let places = population.test_places();
    let truth = population.truth(&places);
    let mut tallies = vec![Tally(vec![[0.0; 3]; places.len()]); models.len()];
    let mut results = vec![Decomposition::default(); models.len()];
    let (mut failure, mut fitted) = (None, false);
    let mut attempt = |model: &Model, data: &Dataset| {
        let fit = lab.fitter.sketch(model, data).map_err(|warning| failure = Some(warning)).ok();
        fitted |= fit.is_some();
        fit
    };
    if !moves_inputs && models.iter().all(Model::is_smoother) {
        let targets = from_columns(lab.data.len(), population.count, &mut |index| population.targets(index));
        for (m, model) in models.iter().enumerate() {
            lab.step(m, models.len()).await;
            let smoothed = attempt(model, &lab.data)
                .and_then(|fit| smooth(&fit, &places, &population.at_rows, population.noise, &targets));
            let Some((mut exact, curves)) = smoothed else { continue };
            exact.bias_squared = exact.mean.iter().zip(&truth).map(|(mean, truth)| (mean - truth).powi(2)).collect();
            results[m].exact = exact;
            for index in 0..population.count {
                tallies[m].add(column(&curves, index));
                keep(m, column(&curves, index));
            }
        }
    } else {
        for index in 0..population.count {
            let data = population.dataset(index);
            for (m, model) in models.iter().enumerate() {
                lab.step(index * models.len() + m, population.count * models.len()).await;
                let curve =
                    attempt(model, &data).map_or_else(|| vec![f64::NAN; places.len()], |fit| fit.predict(&places));
                tallies[m].add(&curve);
                keep(m, &curve);
            }
        }
    }
    if let Some(failure) = failure.filter(|_| !fitted) {
        return Err(failure);
    }
    let weights = population.weights(&places);
    for (result, tally) in results.iter_mut().zip(&tallies) {
        result.resampled = Parts { weights: weights.clone(), ..tally.parts(&truth) };
        result.exact.weights = weights.clone();
    }
    Ok(results)
}

fn resampling_cost(resampling: &Resampling, cost: &Cost, once: f64) -> f64 {
    let stand_in = if matches!(resampling.source, Source::Estimated(_)) { 3000.0 + 200.0 * cost.rows } else { 0.0 };
    stand_in
        + once
            * if resampling.moves_inputs() || !cost.smoother {
                resampling.count as f64
            } else {
                2.0 + 0.02 * resampling.count as f64
            }
}

/// The model's fits to resampled datasets.
#[derive(Serialize, Deserialize)]
pub struct Scatter(pub Resampling);

#[derive(Serialize, Deserialize)]
pub struct Spread {
    pub places: Points,
    pub truth: Vec<f64>,
    pub noise: f64,
    pub curves: Vec<Vec<f64>>,
    /// The first three datasets, if they are small enough to draw.
    pub datasets: Vec<Dataset>,
    pub parts: Decomposition,
}

impl Analysis for Scatter {
    type Output = Spread;

    fn cost(&self, cost: &Cost) -> f64 {
        resampling_cost(&self.0, cost, cost.fit(121)) + 0.06 * cost.rows * self.0.count as f64
    }

    async fn run(self, lab: &Lab) -> Answer<Spread> {
        let population = Population::new(lab, &self.0).await?;
        let mut curves = Vec::new();
        let models = [lab.model.clone()];
        let mut parts =
            decompose(lab, &population, self.0.moves_inputs(), &models, &mut |_, curve| curves.push(curve.to_vec()))
                .await?;
        let places = population.test_places();
        let datasets = (0..3).filter(|_| lab.data.len() <= 300).map(|index| population.dataset(index)).collect();
        Ok(Spread {
            truth: population.truth(&places),
            places,
            noise: population.noise,
            curves,
            datasets,
            parts: parts.remove(0),
        })
    }
}

/// Squared bias and variance, averaged over the places, at each step of a sweep.
#[derive(Serialize, Deserialize)]
pub struct Tradeoff(pub Resampling, pub Sweep);

#[derive(Serialize, Deserialize)]
pub struct Balance {
    /// NaN where there is no exact value.
    pub exact: Vec<[f64; 2]>,
    pub resampled: Vec<[f64; 2]>,
    /// Whether some places were left out because a window was empty there.
    pub partial: Vec<bool>,
    pub noise: f64,
}

impl Balance {
    pub fn is_exact(&self) -> bool {
        self.exact.iter().any(|parts| parts[1].is_finite())
    }

    pub fn best(&self) -> &[[f64; 2]] {
        if self.is_exact() { &self.exact } else { &self.resampled }
    }
}

impl Analysis for Tradeoff {
    type Output = Balance;

    fn cost(&self, cost: &Cost) -> f64 {
        resampling_cost(&self.0, cost, cost.sweep(&self.1, 121)) + 2.0 * (self.0.count * self.1.values.len()) as f64
    }

    async fn run(self, lab: &Lab) -> Answer<Balance> {
        let population = Population::new(lab, &self.0).await?;
        let all =
            decompose(lab, &population, self.0.moves_inputs(), &self.1.models(&lab.model), &mut |_, _| {}).await?;
        Ok(Balance {
            exact: all.iter().map(|parts| parts.exact.averages()).collect(),
            resampled: all.iter().map(|parts| parts.resampled.averages()).collect(),
            partial: all.iter().map(|parts| parts.best().mean.iter().any(|value| !value.is_finite())).collect(),
            noise: population.noise,
        })
    }
}

/// A smoother's exact bias and variance at given places, for the dataset's inputs.
#[derive(Serialize, Deserialize)]
pub struct ExactAt(pub Truth, pub Points);

impl Analysis for ExactAt {
    /// The bias, with its sign, and the variance.
    type Output = [Vec<f64>; 2];

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(self.1.len()) + 0.02 * cost.columns * cost.rows * self.1.len() as f64
    }

    async fn run(self, lab: &Lab) -> Answer<Self::Output> {
        let Self(truth, places) = self;
        let (fit, at_rows) = (lab.fit()?, lab.data.x().map(&|row| truth.f.evaluate(row)));
        let (mut bias, mut variance) = (Vec::new(), Vec::new());
        for batch in places.batches(BATCH) {
            let no_targets = DMatrix::zeros(lab.data.len(), 0);
            let (parts, _) = smooth(&fit, &batch, &at_rows, truth.noise, &no_targets).ok_or_else(does_not_apply)?;
            bias.extend(parts.mean.iter().zip(batch.rows()).map(|(mean, place)| mean - truth.f.evaluate(place)));
            variance.extend(parts.variance);
            lab.step(bias.len(), places.len()).await;
        }
        Ok([bias, variance])
    }
}
