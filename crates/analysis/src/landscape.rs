//! The criterion over two coefficients, with the others at their best.
//!
//! The others keep their own penalty, which is what makes a contour touch the disc or diamond at the solution.
//! Under a 1-norm they also keep their zeros and signs, so the surface is the quadratic piece around the solution.

use crate::{Analysis, AnalysisResult, JobContext};
use fitscope_data::Points;
use fitscope_model::linear::LinearFit;
use fitscope_model::{Cost, Intercept, Model, Warning};
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::qr::{Qr, back_substitute, forward_substitute};
use fitscope_numeric::real::*;
use serde::{Deserialize, Serialize};

/// Σ `curvatures[k]`·(`axes[k]`·(b − `centre`))²: the criterion's rise above its least value.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Quadratic {
    pub centre: [f64; 2],
    /// Across the valley, then along it.
    pub axes: [[f64; 2]; 2],
    pub curvatures: [f64; 2],
}

impl Quadratic {
    /// The quadratic bᵀHb − 2·pullᵀb, for H = `[h₁₁, h₁₂, h₂₂]`. A level valley is centred nearest the origin.
    fn new([a, b, d]: [Dd; 3], determinant: Dd, pull: [Dd; 2]) -> Self {
        let half_gap = (a - d) * Dd::of(0.5);
        let reach = norm(&[half_gap, b]);
        let steep = (a + d) * Dd::of(0.5) + reach;
        let mut across = if half_gap < Dd::ZERO { [b, reach - half_gap] } else { [reach + half_gap, b] };
        if reach == Dd::ZERO {
            across = [Dd::ONE, Dd::ZERO];
        }
        let unit = Dd::ONE / norm(&across);
        rescale(&mut across, unit);
        let axes = [across, [-across[1], across[0]]];
        let curvatures = [steep, if steep > Dd::ZERO { determinant / steep } else { Dd::ZERO }];
        let mut centre = [Dd::ZERO; 2];
        for (axis, curvature) in axes.iter().zip(curvatures).filter(|(_, curvature)| *curvature > Dd::ZERO) {
            add_scaled(&mut centre, dot(axis, &pull) / curvature, axis);
        }
        Self {
            centre: centre.map(Dd::double),
            axes: axes.map(|axis| axis.map(Dd::double)),
            curvatures: curvatures.map(Dd::double),
        }
    }

    /// The coordinates of a point across and along the valley.
    pub fn coordinates(&self, point: [f64; 2]) -> [f64; 2] {
        self.axes.map(|axis| dot(&axis, &difference(&point, &self.centre)))
    }

    pub fn rise(&self, point: [f64; 2]) -> f64 {
        self.coordinates(point).iter().zip(self.curvatures).map(|(offset, curvature)| curvature * offset * offset).sum()
    }

    /// The diagonal of H⁻¹. For RSS, these times σ² are the two coefficients' variances.
    pub fn inverse_diagonal(&self) -> [f64; 2] {
        [0, 1].map(|j| (0..2).map(|k| self.axes[k][j].powi(2) / self.curvatures[k]).sum())
    }

    /// How many times longer than wide a contour is.
    pub fn elongation(&self) -> f64 {
        (self.curvatures[0] / self.curvatures[1]).sqrt()
    }
}

/// Coefficients are numbered as on the screen, with 0 for β₀.
#[derive(Serialize, Deserialize)]
pub struct ProfileObjective {
    pub pair: [usize; 2],
    /// Values to try for the pair, and where to draw the resulting curve.
    pub trial: Option<([f64; 2], Points)>,
}

#[derive(Serialize, Deserialize)]
pub struct Landscape {
    /// Without the pair's own penalty.
    pub quadratic: Quadratic,
    /// With the pair's ridge penalty too.
    pub ridge_quadratic: Quadratic,
    pub solution: [f64; 2],
    /// Which of the pair the penalty acts on.
    pub penalised: [bool; 2],
    pub trial_curve: Vec<f64>,
    pub trial_residuals: Vec<f64>,
}

/// The triangle of [others, pair, y], with a row √λ for each penalised other.
struct Profile {
    qr: Qr<Dd>,
    others: Vec<usize>,
    /// How many of the others are independent; the rows after theirs describe the pair alone.
    rank: usize,
    /// The lasso's pull on the others, in the triangle's coordinates.
    tilt: Vec<Dd>,
}

impl Profile {
    fn new(fit: &LinearFit, pair: [usize; 2]) -> Self {
        let (design, lambda) = (&fit.design, fit.spec.lasso_lambda());
        let lasso = lambda > 0.0;
        let (rows, size) = design.compressed.shape();
        let in_use = |j: &usize| !(pair.contains(j) || lasso && *j >= design.free && fit.coefficients[*j] == Dd::ZERO);
        let others: Vec<usize> = (0..size).filter(in_use).collect();
        let order = [&others[..], &pair].concat();
        let qr = Qr::of_exact(from_columns(rows + others.len(), order.len() + 1, &mut |k| {
            let mut entries = order
                .get(k)
                .map_or_else(|| design.compressed_target(&fit.target), |&j| column(&design.compressed, j).to_vec());
            entries.resize(rows + others.len(), Dd::ZERO);
            if others.get(k).is_some_and(|&j| j >= design.free) {
                entries[rows + k] = Dd::of(fit.spec.penalty_weights()[1]).root();
            }
            entries
        }));
        let rank = qr.pivots.partition_point(|&k| k < others.len());
        let pull = |&k: &usize| {
            let j = others[k];
            Dd::of(if lasso && j >= design.free { 0.5 * lambda * fit.coefficients[j].double().signum() } else { 0.0 })
        };
        let tilt =
            forward_substitute(&qr.r, &qr.pivots[..rank], &qr.pivots[..rank].iter().map(pull).collect::<Vec<_>>());
        Self { qr, others, rank, tilt }
    }

    /// Column 0 and 1 are the pair, and 2 is y; split into the others' rows and the rest.
    fn part(&self, index: usize) -> (&[Dd], &[Dd]) {
        column(&self.qr.r, self.others.len() + index).split_at(self.rank)
    }

    fn quadratic(&self, added: [f64; 2]) -> Quadratic {
        let inner = |i: usize, j: usize| dot(self.part(i).1, self.part(j).1);
        let entry = |j: usize, row: usize| self.part(j).1.get(row).copied().unwrap_or(Dd::ZERO);
        let added = added.map(Dd::of);
        let determinant = (entry(0, 0) * entry(1, 1)).power(2)
            + added[0] * inner(1, 1)
            + added[1] * inner(0, 0)
            + added[0] * added[1];
        let pull = [0, 1].map(|j| inner(j, 2) + dot(self.part(j).0, &self.tilt));
        Quadratic::new([inner(0, 0) + added[0], inner(0, 1), inner(1, 1) + added[1]], determinant, pull)
    }

    /// All coefficients, with the pair at `values`.
    fn complete(&self, size: usize, pair: [usize; 2], values: [f64; 2]) -> Vec<Dd> {
        let mut coefficients = vec![Dd::ZERO; size];
        let mut rest = difference(self.part(2).0, &self.tilt);
        for k in 0..2 {
            coefficients[pair[k]] = Dd::of(values[k]);
            add_scaled(&mut rest, Dd::of(-values[k]), self.part(k).0);
        }
        let pivots = &self.qr.pivots[..self.rank];
        for (&k, value) in pivots.iter().zip(back_substitute(&self.qr.r, pivots, &rest)) {
            coefficients[self.others[k]] = value;
        }
        coefficients
    }
}

/// The columns of A that belong to coefficients numbered as on the screen.
pub fn columns_of(fit: &LinearFit, pair: [usize; 2]) -> AnalysisResult<[usize; 2]> {
    let columns = pair.map(|j| j.wrapping_sub(usize::from(fit.spec.intercept == Intercept::None)));
    if pair[0] != pair[1] && columns.iter().all(|&j| j < fit.coefficients.len()) {
        Ok(columns)
    } else {
        Err(Warning::does_not_apply())
    }
}

impl Analysis for ProfileObjective {
    type Subject = Model;
    type Output = Landscape;

    fn cost(&self, cost: &Cost) -> f64 {
        cost.fit(300) + 0.03 * cost.columns.powi(3)
    }

    async fn run(self, job: &JobContext) -> AnalysisResult<Landscape> {
        let whole = job.fit()?;
        let fit = whole.solution::<LinearFit>()?;
        let pair = columns_of(fit, self.pair)?;
        let (profile, penalised) = (Profile::new(fit, pair), pair.map(|j| j >= fit.design.free));
        let mut landscape = Landscape {
            quadratic: profile.quadratic([0.0; 2]),
            ridge_quadratic: profile
                .quadratic(penalised.map(|penalised| if penalised { fit.spec.ridge_lambda() } else { 0.0 })),
            solution: pair.map(|j| fit.without_rounding()[j].double()),
            penalised,
            trial_curve: Vec::new(),
            trial_residuals: Vec::new(),
        };
        if let Some((values, at)) = self.trial {
            let function = fit.design.function_of_coefficients(&profile.complete(fit.coefficients.len(), pair, values));
            let evaluate = |at: &Points| fit.design.evaluate(&function, &whole.scaling.apply(at));
            landscape.trial_curve = evaluate(&at);
            landscape.trial_residuals = difference(job.data.y(), &evaluate(job.data.x()));
        }
        let bowls = [landscape.quadratic, landscape.ridge_quadratic];
        let finite = bowls.iter().all(|quadratic| quadratic.rise(landscape.solution).is_finite());
        if finite { Ok(landscape) } else { Err(fitscope_model::Warning::out_of_range()) }
    }
}
