//! A regression's squared bias and variance: exact for a linear smoother at fixed inputs, and by resampling.

use crate::poles::{Pole, find_pole};
use crate::resampling::{Population, Resampling, TruthSource};
use crate::summary::BATCH;
use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::{Dataset, Points, Truth};
use fitscope_model::smoother::QuickSmoother;
use fitscope_model::{Cost, Fit, Model, Sweep, Warning};
use fitscope_numeric::real::{
    add_scaled, apply, apply_transposed, column, column_mut, difference, dot, from_columns, product,
};
use fitscope_numeric::stats::{mean, mean_square, sum_of_squares};
use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

const MAX_WEIGHTS: usize = 2_000_000;

/// At each place. All empty if not available.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct BiasVariance {
    /// E f̂(x)
    pub mean: Vec<f64>,
    pub bias_squared: Vec<f64>,
    pub variance: Vec<f64>,
    /// How much each place counts in an average.
    pub weights: Vec<f64>,
}

impl BiasVariance {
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
    pub exact: BiasVariance,
    pub resampled: BiasVariance,
}

impl Decomposition {
    pub fn is_exact(&self) -> bool {
        !self.exact.mean.is_empty()
    }

    pub fn best(&self) -> &BiasVariance {
        if self.is_exact() { &self.exact } else { &self.resampled }
    }
}

/// Welford's running mean and sum of squares at each place.
#[derive(Clone)]
struct RunningMoments(Vec<[f64; 3]>);

impl RunningMoments {
    fn add(&mut self, curve: &[f64]) {
        for ([count, mean, squares], &value) in self.0.iter_mut().zip(curve).filter(|(_, value)| value.is_finite()) {
            let step = value - *mean;
            *count += 1.0;
            *mean += step / *count;
            *squares += step * (value - *mean);
        }
    }

    fn parts(&self, truth: &[f64]) -> BiasVariance {
        let mut parts = BiasVariance::default();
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

/// A smoother's ℓ(x) at each place, in the coordinates of its basis.
struct Weights<'a> {
    at_places: DMatrix<f64>,
    basis: Option<&'a DMatrix<f64>>,
}

impl<'a> Weights<'a> {
    /// How many places' weights to hold at once. Without a basis, each has one for every row.
    fn batch(fit: &Fit, rows: usize) -> usize {
        let basis = fit.estimate.smoother().and_then(|smoother| smoother.basis());
        (MAX_WEIGHTS / basis.map_or(rows, DMatrix::ncols).max(1)).clamp(1, BATCH)
    }

    fn of(fit: &'a Fit, at: &Points) -> Option<Self> {
        let smoother = fit.estimate.smoother()?;
        Some(Self { at_places: smoother.weights(&fit.scaling.apply(at)), basis: smoother.basis() })
    }

    fn curve(&self, y: &[f64]) -> Vec<f64> {
        let coordinates = self.basis.map(|basis| apply_transposed(basis, y));
        apply_transposed(&self.at_places, coordinates.as_deref().unwrap_or(y))
    }

    /// Σℓᵢ(x)f*(xᵢ) and σ²‖ℓ(x)‖².
    fn exact(&self, truth: &[f64], noise: f64) -> (Vec<f64>, Vec<f64>) {
        let variance = |j: usize| noise * noise * sum_of_squares(column(&self.at_places, j));
        (self.curve(truth), (0..self.at_places.ncols()).map(variance).collect())
    }

    /// The moments of the fits to all the targets. Fits are linear in y, so it follows from the targets' own scatter.
    fn moments(&self, targets: &Targets) -> RunningMoments {
        let (deviations, places) = (&targets.deviations, 0..self.at_places.ncols());
        let squares: Vec<f64> = match self.basis.map(|basis| product(deviations, basis)) {
            Some(along) if along.ncols() < along.nrows() => {
                let size = along.ncols();
                let scatter = from_columns(size, size, &mut |k| apply_transposed(&along, column(&along, k)));
                let form = |weights: &[f64]| dot(weights, &apply_transposed(&scatter, weights));
                places.map(|j| form(column(&self.at_places, j))).collect()
            }
            along => {
                let along = along.as_ref().unwrap_or(deviations);
                places.map(|j| sum_of_squares(&apply(along, column(&self.at_places, j)))).collect()
            }
        };
        let count = deviations.nrows() as f64;
        RunningMoments(
            self.curve(&targets.mean).into_iter().zip(squares).map(|(mean, squares)| [count, mean, squares]).collect(),
        )
    }
}

/// Σℓᵢ(x)f*(xᵢ) and σ²‖ℓ(x)‖², as [`Weights::exact`] gives them.
fn exact_without_weights(smoother: &dyn QuickSmoother, truth: &[f64], noise: f64, at: &Points) -> (Vec<f64>, Vec<f64>) {
    let variances = smoother.squared_lengths(at).iter().map(|length| noise * noise * length).collect();
    (refit_one(smoother, truth, at), variances)
}

fn refit_one(smoother: &dyn QuickSmoother, y: &[f64], at: &Points) -> Vec<f64> {
    smoother.refit(&DMatrix::from_vec(1, y.len(), y.to_vec()), at).remove(0)
}

/// The resampled datasets' targets, when their inputs stay.
struct Targets {
    mean: Vec<f64>,
    /// From the mean, with a row for each dataset.
    deviations: DMatrix<f64>,
}

impl Targets {
    fn of(population: &Population) -> Self {
        let (rows, count) = (population.at_rows.len(), population.count);
        let mut deviations = from_columns(rows, count, &mut |index| population.targets(index)).transpose();
        let mean: Vec<f64> = (0..rows).map(|row| mean(column(&deviations, row))).collect();
        for (row, mean) in mean.iter().enumerate() {
            column_mut(&mut deviations, row).iter_mut().for_each(|target| *target -= mean);
        }
        Self { mean, deviations }
    }

    fn of_dataset(&self, index: usize) -> Vec<f64> {
        self.deviations.row(index).iter().zip(&self.mean).map(|(deviation, mean)| mean + deviation).collect()
    }
}

/// Decomposes each model's error over the same datasets. Every fitted curve is added to `curves`, if that is given.
async fn decompose(
    job: &JobContext,
    population: &Population<'_>,
    resampling: &Resampling,
    models: &[Model],
    mut curves: Option<&mut Vec<Vec<f64>>>,
) -> AnalysisResult<Vec<Decomposition>> {
    let places = population.test_places();
    let truth = population.truth(&places);
    let mut all_moments = vec![RunningMoments(vec![[0.0; 3]; places.len()]); models.len()];
    let mut results = vec![Decomposition::default(); models.len()];
    let (mut failure, mut fitted) = (None, false);
    let mut attempt = |model: &Model, data: &Dataset| {
        let fit = job.fitter.sketch(model, data).map_err(|warning| failure = Some(warning)).ok();
        fitted |= fit.is_some();
        fit
    };
    if models.iter().all(|model| resampling.is_exact_for(model)) {
        let targets = Targets::of(population);
        for (m, model) in models.iter().enumerate() {
            job.step(m, models.len()).await;
            let Some(fit) = attempt(model, &job.data) else { continue };
            let exact = &mut results[m].exact;
            let mut own_curves = vec![Vec::new(); if curves.is_some() { population.count } else { 0 }];
            if let Some(smoother) = fit.estimate.smoother().and_then(|own| own.without_weights(places.len())) {
                let at = fit.scaling.apply(&places);
                (exact.mean, exact.variance) =
                    exact_without_weights(smoother, &population.at_rows, population.noise, &at);
                let mean_curve = refit_one(smoother, &targets.mean, &at);
                own_curves = smoother.refit(&targets.deviations, &at);
                for curve in &mut own_curves {
                    add_scaled(curve, 1.0, &mean_curve);
                    all_moments[m].add(curve);
                }
            } else {
                let mut moments = Vec::new();
                for batch in places.batches(Weights::batch(&fit, job.data.len())) {
                    let weights = Weights::of(&fit, &batch).ok_or_else(Warning::does_not_apply)?;
                    let (mean, variance) = weights.exact(&population.at_rows, population.noise);
                    exact.mean.extend(mean);
                    exact.variance.extend(variance);
                    moments.extend(weights.moments(&targets).0);
                    for (index, curve) in own_curves.iter_mut().enumerate() {
                        curve.extend(weights.curve(&targets.of_dataset(index)));
                    }
                }
                all_moments[m] = RunningMoments(moments);
            }
            exact.bias_squared = exact.mean.iter().zip(&truth).map(|(mean, truth)| (mean - truth).powi(2)).collect();
            curves.iter_mut().for_each(|curves| curves.append(&mut own_curves));
        }
    } else {
        for index in 0..population.count {
            let data = population.dataset(index);
            for (m, model) in models.iter().enumerate() {
                job.step(index * models.len() + m, population.count * models.len()).await;
                let curve =
                    attempt(model, &data).map_or_else(|| vec![f64::NAN; places.len()], |fit| fit.predict(&places));
                all_moments[m].add(&curve);
                if let Some(curves) = &mut curves {
                    curves.push(curve);
                }
            }
        }
    }
    if let Some(failure) = failure.filter(|_| !fitted) {
        return Err(failure);
    }
    let weights = population.weights(&places);
    for (result, moments) in results.iter_mut().zip(&all_moments) {
        result.resampled = BiasVariance { weights: weights.clone(), ..moments.parts(&truth) };
        result.exact.weights = weights.clone();
    }
    Ok(results)
}

/// The model's squared bias and variance, averaged over the places, and the noise's variance.
pub(crate) async fn expected_errors(
    job: &JobContext,
    resampling: &Resampling,
    model: &Model,
) -> AnalysisResult<([f64; 2], f64)> {
    let population = Population::new(job, resampling).await?;
    let parts = decompose(job, &population, resampling, std::slice::from_ref(model), None).await?;
    Ok((parts[0].best().averages(), population.noise.powi(2)))
}

pub(crate) fn resampling_cost(resampling: &Resampling, cost: &Cost, once: f64) -> f64 {
    let estimated_truth = if resampling.source == TruthSource::Estimated { 3000.0 + 200.0 * cost.rows } else { 0.0 };
    estimated_truth
        + once
            * if resampling.moves_inputs() || !cost.smoother {
                resampling.count as f64
            } else {
                2.0 + 0.02 * resampling.count as f64
            }
}

/// The model's fits to resampled datasets.
#[derive(Serialize, Deserialize)]
pub struct ResampleFits(pub Resampling);

#[derive(Serialize, Deserialize)]
pub struct ResampledFits {
    pub places: Points,
    pub truth: Vec<f64>,
    pub noise: f64,
    pub curves: Vec<Vec<f64>>,
    /// The first three datasets, if they are small enough to draw.
    pub datasets: Vec<Dataset>,
    pub parts: Decomposition,
    /// Whether each place lies in a wide gap between the points, where an estimated truth is only a guess.
    pub is_guessed: Vec<bool>,
    /// The root mean square distance of the scene's own points from the truth.
    pub misfit: f64,
    pub pole: Option<Pole>,
}

impl Analysis for ResampleFits {
    type Subject = Model;
    type Output = ResampledFits;

    fn cost(&self, cost: &Cost) -> f64 {
        resampling_cost(&self.0, cost, cost.fit(121)) + 0.06 * cost.rows * self.0.count as f64
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<ResampledFits> {
        let population = Population::new(job, &self.0).await?;
        let mut curves = Vec::new();
        let models = [job.subject.clone()];
        let mut parts = decompose(job, &population, &self.0, &models, Some(&mut curves)).await?;
        let places = population.test_places();
        let datasets = (0..3).filter(|_| job.data.len() <= 300).map(|index| population.dataset(index)).collect();
        Ok(ResampledFits {
            truth: population.truth(&places),
            is_guessed: places.rows().map(|place| population.is_guessed(place[0])).collect(),
            misfit: mean_square(&difference(job.data.y(), &population.at_rows)).sqrt(),
            pole: find_pole(&job.subject, &job.data),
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
pub struct TradeoffCurves {
    pub steps: Vec<TradeoffStep>,
    pub noise: f64,
    pub pole: Option<Pole>,
}

/// Squared bias and variance, averaged over the places.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TradeoffStep {
    /// Exact if it can be.
    pub best: [f64; 2],
    pub resampled: [f64; 2],
    pub is_exact: bool,
    /// How many places were left out because the fit has no value there.
    pub gaps: usize,
}

impl Decomposition {
    pub fn as_step(&self) -> TradeoffStep {
        TradeoffStep {
            best: self.best().averages(),
            resampled: self.resampled.averages(),
            is_exact: self.is_exact(),
            gaps: self.best().mean.iter().filter(|value| !value.is_finite()).count(),
        }
    }
}

impl Analysis for Tradeoff {
    type Subject = Model;
    type Output = TradeoffCurves;

    fn without_swept(&self, model: &Model) -> Model {
        self.1.last_model(model)
    }

    fn cost(&self, cost: &Cost) -> f64 {
        resampling_cost(&self.0, cost, cost.sweep(&self.1, 121)) + 2.0 * (self.0.count * self.1.values.len()) as f64
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<TradeoffCurves> {
        let population = Population::new(job, &self.0).await?;
        let all = decompose(job, &population, &self.0, &self.1.models(&job.subject), None).await?;
        Ok(TradeoffCurves {
            steps: all.iter().map(Decomposition::as_step).collect(),
            noise: population.noise,
            pole: find_pole(&job.subject, &job.data),
        })
    }
}

/// A smoother's exact bias and variance at given places, for the dataset's inputs.
#[derive(Serialize, Deserialize)]
pub struct ExactAt(pub Truth, pub Points);

impl Analysis for ExactAt {
    type Subject = Model;
    /// The bias, with its sign, and the variance.
    type Output = [Vec<f64>; 2];

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(self.1.len()) + 0.02 * cost.columns * cost.rows * self.1.len() as f64
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        let Self(truth, places) = self;
        let (fit, at_rows) = (job.fit()?, job.data.x().map(&|row| truth.f.evaluate(row)));
        let (mut bias, mut variance) = (Vec::new(), Vec::new());
        let quick = fit.estimate.smoother().and_then(|own| own.without_weights(places.len()));
        for batch in places.batches(quick.map_or(Weights::batch(&fit, job.data.len()), |_| places.len())) {
            let (mean, spread) = match quick {
                Some(smoother) => exact_without_weights(smoother, &at_rows, truth.noise, &fit.scaling.apply(&batch)),
                None => Weights::of(&fit, &batch).ok_or_else(Warning::does_not_apply)?.exact(&at_rows, truth.noise),
            };
            bias.extend(mean.iter().zip(batch.rows()).map(|(mean, place)| mean - truth.f.evaluate(place)));
            variance.extend(spread);
            job.step(bias.len(), places.len()).await;
        }
        Ok([bias, variance])
    }
}
