//! The leave-one-out error: that of fits which never saw their row, in their scaling either.

use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Dataset;
use fitscope_data::Points;
use fitscope_model::scaling::Scale;
use fitscope_model::{Cost, Fit, Fitter, INTERPOLATION_NODES, LeftOutRoute, Model, Parameter, Precision, Sweep};
use fitscope_numeric::interpolation::Chebyshev;
use fitscope_numeric::stats::{deviation, extent, mean, mean_square};
use serde::{Deserialize, Serialize};

/// Microseconds. A curve that takes longer is not drawn.
const MAX_TIME: f64 = 2e7;
/// Rows more standard deviations than this from the mean move the scaling too far to be interpolated.
const MAX_REACH: f64 = 3.0;
/// Half the nodes must give a residual to within this share. All of them then give about twice the digits.
const HALF_ACCURACY: f64 = 1e-6;

/// Of the model as it is; NaN where it has none.
#[derive(Serialize, Deserialize)]
pub struct LeaveOneOut;

/// At each step of a sweep; `None` if that would take too long.
#[derive(Serialize, Deserialize)]
pub struct SweepLeaveOneOut(pub Sweep);

/// Each row's yᵢ − f̂₋ᵢ(xᵢ), as far as it is known. Where one fit settles them all, only their root mean square.
type Residuals = Vec<Option<f64>>;

/// Fits models to one dataset in turn. Where they differ only in λ, each starts from the last.
struct Series<'a> {
    fitter: &'a Fitter,
    data: &'a Dataset,
    reference: &'a Points,
    varies_lambda: bool,
    last: Option<Fit>,
}

impl Series<'_> {
    fn fit(&mut self, model: &Model) -> Option<&Fit> {
        let lambda = model.get(Parameter::Lambda).filter(|_| self.varies_lambda);
        let quick = self.last.take().zip(lambda).and_then(|(fit, lambda)| fit.with_lambda(lambda));
        // A Gaussian kernel's single fit is sooner had from the Cholesky factor that full precision uses.
        let is_direct = !self.varies_lambda && model.get(Parameter::Sigma).is_some();
        let precision = if is_direct { Precision::Full } else { Precision::Sketch };
        self.last = quick.unwrap_or_else(|| self.fitter.fit_with(model, self.data, self.reference, precision)).ok();
        self.last.as_ref()
    }
}

fn finite_or_unknown(residuals: Vec<f64>) -> Residuals {
    residuals.into_iter().map(|residual| residual.is_finite().then_some(residual)).collect()
}

/// What the fit to all the rows can tell.
fn from_whole_fit(fit: &Fit, route: LeftOutRoute, data: &Dataset) -> Residuals {
    if route == LeftOutRoute::None {
        return vec![Some(f64::NAN)];
    }
    if !route.needs_other_fits() || fit.estimate.ignores_scaling() {
        let shortcut = fit.diagnose().map(|diagnostics| diagnostics.left_out).filter(|all| all.len() == data.len());
        if let Some(residuals) = shortcut {
            return vec![Some(mean_square(&residuals).sqrt())];
        }
    }
    let rescaled =
        fit.estimate.smoother().and_then(|_| fit.estimate.left_out_rescaled(&fit.scaling.apply(data.x()), data.y()));
    rescaled.map_or_else(|| vec![None; data.len()], finite_or_unknown)
}

/// One input, scaled as it would be without a row at `x`.
fn scaled_without(data: &Dataset, x: f64) -> Dataset {
    let (xs, n) = (data.x().values(), data.len() as f64);
    let (centre, spread) = (mean(xs), deviation(xs));
    let offset = (x - centre) / spread;
    let own_spread = ((n - offset * offset * n / (n - 1.0)) / (n - 1.0)).sqrt();
    let scaled = |x: &f64| ((x - centre) / spread + offset / (n - 1.0)) / own_spread;
    data.with_rows(Points::on_line(xs.iter().map(scaled).collect()), data.y().to_vec())
}

/// Under a fixed scaling, the shortcut gives every row's residual at once. It is taken at a few scalings, and each row's
/// is interpolated to that row's own scaling.
async fn interpolate(job: &JobContext, models: &[Model], varies_lambda: bool, all: &mut [Residuals]) {
    let xs = job.data.x().values();
    let (centre, reach) = (mean(xs), MAX_REACH * deviation(xs));
    let Some((low, high)) = extent(xs).filter(|_| reach > 0.0) else { return };
    let (low, high) = (low.max(centre - reach), high.min(centre + reach));
    let [Some(fine), Some(coarse)] =
        [INTERPOLATION_NODES, INTERPOLATION_NODES.div_ceil(2)].map(|count| Chebyshev::new(low, high, count))
    else {
        return;
    };
    let nodes = &fine.nodes;
    // For each model, each row and each node.
    let mut at_nodes: Vec<Vec<Vec<[f64; 1]>>> = vec![vec![Vec::new(); xs.len()]; models.len()];
    for (done, &node) in nodes.iter().enumerate() {
        let (fitter, data) = (Fitter::default(), scaled_without(&job.data, node));
        let mut series = Series { fitter: &fitter, data: &data, reference: data.x(), varies_lambda, last: None };
        for (m, model) in models.iter().enumerate().filter(|(m, _)| all[*m].contains(&None)) {
            job.step(done, nodes.len()).await;
            let diagnostics = series.fit(&Model { scale: Scale::None, ..model.clone() }).and_then(Fit::diagnose);
            let residuals = diagnostics.map_or_else(|| vec![f64::NAN; xs.len()], |diagnostics| diagnostics.left_out);
            at_nodes[m].iter_mut().zip(residuals).for_each(|(row, residual)| row.push([residual]));
        }
    }
    for (residuals, at_nodes) in all.iter_mut().zip(&at_nodes).filter(|(residuals, _)| residuals.contains(&None)) {
        let typical = mean_square(&at_nodes.iter().map(|row| row[nodes.len() / 2][0]).collect::<Vec<_>>()).sqrt();
        for ((residual, values), &x) in residuals.iter_mut().zip(at_nodes).zip(xs) {
            let every_other: Vec<[f64; 1]> = values.iter().copied().step_by(2).collect();
            let ([value], [rough]) = (fine.at(values, x), coarse.at(&every_other, x));
            if (low..=high).contains(&x) && (value - rough).abs() <= HALF_ACCURACY * (value.abs() + typical) {
                *residual = Some(value);
            }
        }
    }
}

/// Fills in the residuals that are still unknown, each from a fit to the other rows.
async fn refit(job: &JobContext, models: &[Model], varies_lambda: bool, all: &mut [Residuals]) {
    let data = &*job.data;
    for row in 0..data.len() {
        let is_unknown = |residuals: &Residuals| residuals.get(row) == Some(&None);
        if !all.iter().any(is_unknown) {
            continue;
        }
        // No other job can use a fold's factorisations, so they stay out of the shared cache.
        let (fitter, others) = (Fitter::default(), (0..data.len()).filter(|&other| other != row).collect::<Vec<_>>());
        let (train, place) = (data.select(&others), data.x().select(&[row]));
        let mut series = Series { fitter: &fitter, data: &train, reference: data.x(), varies_lambda, last: None };
        for (model, residuals) in models.iter().zip(all.iter_mut()).filter(|(_, residuals)| is_unknown(residuals)) {
            job.step(row, data.len()).await;
            residuals[row] = Some(series.fit(model).map_or(f64::NAN, |fit| data.y()[row] - fit.predict(&place)[0]));
        }
    }
}

/// Each model's error. They all have the job's method and scaling.
pub(crate) async fn of_models(job: &JobContext, models: &[Model], varies_lambda: bool) -> Vec<f64> {
    let (data, route) = (&*job.data, LeftOutRoute::of(&job.subject, &job.data));
    let mut series = Series { fitter: &job.fitter, data, reference: data.x(), varies_lambda, last: None };
    let mut all = Vec::new();
    for model in models {
        job.step(all.len(), models.len()).await;
        all.push(series.fit(model).map_or_else(|| vec![Some(f64::NAN)], |fit| from_whole_fit(fit, route, data)));
    }
    if route == LeftOutRoute::Interpolated && all.iter().any(|residuals| residuals.contains(&None)) {
        interpolate(job, models, varies_lambda, &mut all).await;
    }
    if route.needs_other_fits() {
        refit(job, models, varies_lambda, &mut all).await;
    }
    all.into_iter().map(|residuals| mean_square(&residuals.into_iter().flatten().collect::<Vec<_>>())).collect()
}

impl Analysis for LeaveOneOut {
    type Subject = Model;
    type Output = f64;

    fn cost(&self, cost: &Cost) -> f64 {
        (1.0 + cost.refits) * cost.fit(1)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<f64> {
        Ok(of_models(job, std::slice::from_ref(&job.subject), false).await[0])
    }
}

impl SweepLeaveOneOut {
    fn time(&self, cost: &Cost) -> f64 {
        (1.0 + cost.refits) * cost.sweep(&self.0, 1)
    }

    fn is_too_slow(&self, cost: &Cost) -> bool {
        cost.refits > 0.0 && self.time(cost) > MAX_TIME
    }
}

impl Analysis for SweepLeaveOneOut {
    type Subject = Model;
    type Output = Option<Vec<f64>>;

    fn without_swept(&self, model: &Model) -> Model {
        self.0.last_model(model)
    }

    fn cost(&self, cost: &Cost) -> f64 {
        if self.is_too_slow(cost) { 0.0 } else { self.time(cost) }
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Self::Output> {
        if self.is_too_slow(&job.fitter.cost(&job.subject, &job.data)) {
            return Ok(None);
        }
        let varies_lambda = self.0.parameter == Parameter::Lambda && self.0.values.len() > 1;
        Ok(Some(of_models(job, &self.0.models(&job.subject), varies_lambda).await))
    }
}
