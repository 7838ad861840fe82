//! An estimate of the unknown truth: a Gaussian process fitted to the points, whatever model is being studied.

use crate::{AnalysisResult, JobContext};
use fitscope_data::{Dataset, Points};
use fitscope_model::kernel::Kernel;
use fitscope_model::kernel_ridge::KernelRidgeFit;
use fitscope_model::scaling::Scale;
use fitscope_model::{Code, Estimator, Fit, KernelRidge, Model, Warning, key_of};
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::real::dot;
use fitscope_numeric::stats::{
    deviation, interpolate, log_grid, order, pick, position_of_max, position_of_min, quantile,
};
use fitscope_words::fault;
use std::rc::Rc;

/// Below this many points the noise level is little more than a guess.
pub const FEW_POINTS: usize = 15;
const MAX_ROWS: usize = 250;

pub struct EstimatedTruth {
    fit: Fit,
    pub noise: f64,
    /// The two ends of each wide gap, and the values there.
    bridges: Vec<([f64; 2], Vec<f64>)>,
}

/// For one input, the stretches without a point that are over six times the usual spacing and a tenth of the range.
pub fn wide_gaps(x: &Points) -> Vec<(f64, f64)> {
    if x.dimension() > 1 {
        return Vec::new();
    }
    let mut sorted = pick(x.values(), &order(x.values()));
    sorted.dedup();
    let steps: Vec<f64> = sorted.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let least = (6.0 * quantile(&steps, 0.49)).max(0.1 * steps.iter().sum::<f64>());
    sorted.windows(2).filter(|pair| pair[1] - pair[0] > least).map(|pair| (pair[0], pair[1])).collect()
}

impl EstimatedTruth {
    /// Straight across a wide gap, where the process would swing with nothing to hold it.
    pub fn predict(&self, at: &Points) -> Vec<f64> {
        let bridged = |(place, value): (&[f64], f64)| {
            let bridge = self.bridges.iter().find(|([from, to], _)| (*from..*to).contains(&place[0]));
            bridge.map_or(value, |(ends, values)| interpolate(ends, values, place[0]))
        };
        at.rows().zip(self.fit.predict(at)).map(bridged).collect()
    }

    /// Picks the kernel width and the noise-to-signal ratio of highest marginal likelihood.
    pub async fn of(job: &JobContext) -> AnalysisResult<Rc<Self>> {
        let key = key_of(&("estimated truth", job.data.id()));
        if let Some(known) = job.fitter.cache.get(key) {
            return Ok(known);
        }
        if job.data.len() < 3 {
            return Err(Warning::new(Code::TooFewPoints, fault!("estimated-truth-estimating-truth-takes")));
        }
        let data = thinned(&job.data);
        let spread = deviation(data.y());
        // With few points the likelihood often prefers no noise at all, and overfitting would look free.
        let floor = spread * if data.len() < FEW_POINTS { 0.15 } else { 0.02 };
        let reach = (data.dimension() as f64).sqrt();
        let mut best: Option<(f64, Self)> = None;
        for sigma in log_grid(0.12 * reach, 6.0 * reach, 10) {
            job.step(0, 1).await;
            for lambda in log_grid(1e-5, 30.0, 16) {
                let spec = KernelRidge { kernel: Kernel::Gaussian { sigma }, lambda, center: true, noise: None };
                let fit = job
                    .fitter
                    .sketch(&Model { scale: Scale::Inputs, estimator: Estimator::KernelRidge(spec) }, &data)?;
                let ridge = fit.solution::<KernelRidgeFit>()?;
                let centred: Vec<f64> = data.y().iter().map(|y| y - ridge.level).collect();
                let (n, misfit) = (data.len() as f64, dot(&centred, &ridge.dual).max(0.0));
                let signal = (misfit / n).max(floor * floor / lambda).max(f64::MIN_POSITIVE);
                let log_determinant: f64 =
                    ridge.factored.singular_values().values.iter().map(|value| (value * value + lambda).ln()).sum();
                let deviance = misfit / signal + n * signal.ln() + log_determinant;
                if best.as_ref().is_none_or(|(least, _)| deviance < *least) {
                    let noise = if spread > 0.0 { (signal * lambda).sqrt() } else { 0.0 };
                    best = Some((deviance, Self { fit, noise, bridges: Vec::new() }));
                }
            }
        }
        let (_, mut best) = best.filter(|(_, best)| best.noise.is_finite()).ok_or_else(Warning::out_of_range)?;
        let bridge = |(from, to): (f64, f64)| ([from, to], best.fit.predict(&Points::on_line(vec![from, to])));
        best.bridges = wide_gaps(data.x()).into_iter().map(bridge).collect();
        let estimated_truth = Rc::new(best);
        job.fitter.cache.insert(key, 8 * data.len().pow(2), estimated_truth.clone());
        Ok(estimated_truth)
    }
}

fn thinned(data: &Dataset) -> Dataset {
    if data.len() <= MAX_ROWS {
        return data.clone();
    }
    // Beyond its outermost rows the process would fall back to the mean.
    let xs = data.x().column(0);
    let ends: Vec<usize> = [position_of_min(&xs), position_of_max(&xs)].into_iter().flatten().collect();
    let others = Random::new(0, Purpose::Shuffle).permutation(data.len()).into_iter().filter(|row| !ends.contains(row));
    data.select(&ends.iter().copied().chain(others).take(MAX_ROWS).collect::<Vec<_>>())
}
