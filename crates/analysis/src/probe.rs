//! How a smoother arrives at its value at one place.

use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Points;
use fitscope_model::local::LocalFit;
use fitscope_model::{Cost, Model, Warning, Window};
use fitscope_numeric::real::{difference, dot, largest, norm};
use serde::{Deserialize, Serialize};

/// The place x₀.
#[derive(Serialize, Deserialize)]
pub struct Probe(pub Vec<f64>);

#[derive(Serialize, Deserialize)]
pub struct ProbeResult {
    /// ℓ(x₀); NaN if the window is empty.
    pub equivalent_kernel: Vec<f64>,
    pub value: f64,
    /// For local regression, unless the window is empty.
    pub local: Option<LocalView>,
}

/// In the units of the first input.
#[derive(Serialize, Deserialize)]
pub struct LocalView {
    pub bandwidth: f64,
    /// K(‖xᵢ − x₀‖/h) for each row.
    pub weights: Vec<f64>,
    /// The same over the largest of them, which has a value even where they are all too small for a double.
    pub relative_weights: Vec<f64>,
    /// The coefficients of 1, (x − x₀), (x − x₀)², …, for one input.
    pub polynomial: Vec<f64>,
}

impl Analysis for Probe {
    type Subject = Model;
    type Output = ProbeResult;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(4)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<ProbeResult> {
        let fit = job.fit()?;
        let equivalent_kernel = fit.equivalent_kernel(&self.0).ok_or_else(Warning::does_not_apply)?;
        let (place, factor) = (fit.scaling.apply(&Points::new(self.0.len(), self.0)), fit.scaling.factor(0));
        let local = fit.solution::<LocalFit>().ok().and_then(|local| {
            let problem = local.problem(place.values(), None)?;
            let reach = |row: &[f64]| {
                local.in_bandwidths(place.values(), norm(&difference(row, place.values())), problem.bandwidth)
            };
            let reaches = fit.scaling.apply(job.data.x()).map(&reach);
            let (window, nearest) = (local.spec.window, reaches[problem.members[0].0]);
            let relative = |&reach: &f64| match window == Window::Gaussian {
                true if reach > nearest => (-0.5 * (reach - nearest) * (reach + nearest)).exp(),
                true => 1.0,
                false => window.height(reach) / window.height(nearest),
            };
            let weights = reaches.iter().map(|&reach| window.height(reach)).collect();
            let relative_weights = reaches.iter().map(relative).collect();
            let polynomial = if place.dimension() == 1 { local.polynomial(&problem) } else { Vec::new() };
            // A term that stays within the targets' rounding across the window's points is 0.
            let span = problem.members.iter().map(|&(row, _)| reaches[row] * problem.bandwidth).fold(0.0, f64::max);
            let rounding = 64.0 * f64::EPSILON * largest(job.data.y());
            let term = |(value, power): (&f64, i32)| {
                if value.abs() * span.powi(power) <= rounding { 0.0 } else { value * factor.powi(power) }
            };
            let polynomial = polynomial.iter().zip(0..).map(term).collect();
            Some(LocalView { bandwidth: problem.bandwidth / factor, weights, relative_weights, polynomial })
        });
        Ok(ProbeResult { value: dot(&equivalent_kernel, job.data.y()), equivalent_kernel, local })
    }
}
