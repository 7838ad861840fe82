//! One step of Newton's method on the log loss. It works along the design's orthonormal modes, where the
//! features' own conditioning plays no part.

use super::active_set;
use crate::linear::{Design, elastic_net};
use crate::{Norm, Precision};
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::lanes;
use fitscope_numeric::real::*;
use fitscope_numeric::tall;
use nalgebra::{Cholesky, DMatrix, DVector, Dyn};

/// With no more columns than this, each step of the lasso follows its whole path in extended precision.
pub const SMALL: usize = 30;

/// 1/(1 + exp(−f)).
pub fn probability(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn log_odds(probability: f64) -> f64 {
    (probability / (1.0 - probability)).ln()
}

/// log(1 + exp(−margin)), without overflow.
pub fn log_loss(margin: f64) -> f64 {
    (-margin).max(0.0) + (-margin.abs()).exp().ln_1p()
}

pub struct Iterate {
    /// Of f at the rows, along the modes.
    pub components: Vec<f64>,
    /// The coefficients, under a penalty that makes zeros.
    pub sparse: Option<Vec<Dd>>,
    pub margins: Vec<f64>,
    /// exp(−|margin|), which the loss and both its derivatives are made from.
    decays: Vec<f64>,
    pub objective: f64,
    penalty: f64,
}

impl Iterate {
    /// How fast each row's loss falls as its margin grows.
    pub fn pulls(&self) -> Vec<f64> {
        let pull = |(&margin, &decay): (&f64, &f64)| if margin > 0.0 { decay } else { 1.0 } / (1.0 + decay);
        self.margins.iter().zip(&self.decays).map(pull).collect()
    }

    pub fn curvatures(&self) -> Vec<f64> {
        self.decays.iter().map(|decay| decay / ((1.0 + decay) * (1.0 + decay))).collect()
    }
}

/// Where a full step leads, and the fall in the objective that its first-order model promises.
pub struct NewtonStep {
    components: Vec<f64>,
    sparse: Option<Vec<Dd>>,
    pub promise: f64,
}

pub struct Newton<'a> {
    pub design: &'a Design,
    pub labels: &'a [f64],
    /// Of ‖β‖₁ and ‖β‖₂².
    pub weights: [f64; 2],
    /// Ridge's penalty is Σ stiffnessₖ·componentₖ².
    stiffness: Vec<f64>,
    /// UᵀA, under a penalty that makes zeros.
    pub columns: Option<DMatrix<Dd>>,
}

/// Lᵀ·`right`, for a lower triangle L.
fn transposed_times<T: Real>(lower: &DMatrix<T>, right: &DMatrix<T>) -> DMatrix<T> {
    DMatrix::from_fn(lower.ncols(), right.ncols(), |i, j| dot(&column(lower, i)[i..], &column(right, j)[i..]))
}

impl<'a> Newton<'a> {
    pub fn new(design: &'a Design, labels: &'a [f64], weights: [f64; 2]) -> Self {
        let stiffness =
            design.spectrum.singular.iter().map(|value| (weights[1].sqrt() / value).powi(2).min(1e300)).collect();
        Self { design, labels, weights, stiffness, columns: (weights[0] > 0.0).then(|| design.columns_along_modes()) }
    }

    fn penalty(&self, components: &[f64], sparse: Option<&Vec<Dd>>) -> f64 {
        match sparse.map(|coefficients| convert(&coefficients[self.design.free..])) {
            Some(penalised) => {
                Norm::L1.penalty(self.weights[0], &penalised) + Norm::L2.penalty(self.weights[1], &penalised)
            }
            None => components
                .iter()
                .zip(&self.stiffness)
                .map(|(component, stiffness)| stiffness * component * component)
                .sum(),
        }
    }

    pub fn at(&self, components: Vec<f64>, sparse: Option<Vec<Dd>>) -> Iterate {
        let mut margins = apply(&self.design.spectrum.u, &components);
        margins.iter_mut().zip(self.labels).for_each(|(margin, label)| *margin *= label);
        let mut decays: Vec<f64> = margins.iter().map(|margin| -margin.abs()).collect();
        lanes::exponentiate(&mut decays);
        let wrong_side: f64 = margins.iter().map(|margin| (-margin).max(0.0)).sum();
        // One logarithm serves many rows: Π(1 + eᵢ) − 1 is built up without cancellation.
        let softening: f64 = decays
            .chunks(256)
            .map(|block| block.iter().fold(0.0, |excess: f64, decay| excess + decay + excess * decay).ln_1p())
            .sum();
        let penalty = self.penalty(&components, sparse.as_ref());
        Iterate { components, sparse, margins, decays, objective: wrong_side + softening + penalty, penalty }
    }

    /// Of the loss alone.
    fn gradient(&self, mut pulls: Vec<f64>) -> DVector<f64> {
        lanes::multiply(&mut pulls, self.labels);
        -DVector::from_vec(apply_transposed(&self.design.spectrum.u, &pulls))
    }

    /// The lower triangle of the Hessian of a loss that has these curvatures at the rows.
    pub fn hessian_with(&self, curvatures: Vec<f64>) -> DMatrix<f64> {
        let u = &self.design.spectrum.u;
        let roots: Vec<f64> = curvatures.into_iter().map(f64::sqrt).collect();
        tall::gram(roots.len(), u.ncols(), &|j, rows, own| {
            own.copy_from_slice(&column(u, j)[rows.clone()]);
            lanes::multiply(own, &roots[rows]);
        })
    }

    /// A row far from the boundary has next to no curvature, so the lasso's step would throw it across. It gets at
    /// least `guard` over its margin squared.
    pub fn hessian(&self, now: &Iterate, guard: f64) -> DMatrix<f64> {
        // At f = 0 every row has the curvature ¼, and the modes are orthonormal.
        if now.components.iter().all(|&component| component == 0.0) {
            return DMatrix::from_diagonal_element(now.components.len(), now.components.len(), 0.25);
        }
        let mut curvatures = now.curvatures();
        if guard > 0.0 {
            for (curvature, margin) in curvatures.iter_mut().zip(&now.margins) {
                *curvature = curvature.max(guard / (16.0 + margin * margin));
            }
        }
        self.hessian_with(curvatures)
    }

    /// With ridge's curvature, unless the inner problem handles the penalty. Where points far from the boundary leave
    /// a direction with no curvature, the least damping that gives it some is added.
    pub fn factor(&self, hessian: &DMatrix<f64>) -> Option<Cholesky<f64, Dyn>> {
        let scale = largest(hessian.as_slice()).max(1e-300);
        [0.0, 1e-14, 1e-10, 1e-5].into_iter().find_map(|damping| {
            let mut matrix = hessian.clone();
            for (k, stiffness) in self.stiffness.iter().enumerate() {
                matrix[(k, k)] += damping * scale + if self.columns.is_some() { 0.0 } else { 2.0 * stiffness };
            }
            Cholesky::new(matrix)
        })
    }

    /// For a loss with these `pulls` and this factor of its Hessian. A sketch tries doubles on any design.
    pub fn step(
        &self,
        now: &Iterate,
        pulls: Vec<f64>,
        factor: &Cholesky<f64, Dyn>,
        precision: Precision,
    ) -> Option<NewtonStep> {
        let mut gradient = self.gradient(pulls);
        let Some(columns) = &self.columns else {
            gradient
                .iter_mut()
                .zip(&self.stiffness)
                .zip(&now.components)
                .for_each(|((slope, stiffness), component)| *slope += 2.0 * stiffness * component);
            let change = factor.solve(&gradient);
            return Some(NewtonStep {
                components: difference(&now.components, change.as_slice()),
                sparse: None,
                promise: change.dot(&gradient),
            });
        };
        // With H = LLᵀ, twice the quadratic model is ‖Lᵀ(z − z₀) + L⁻¹g‖² and a constant.
        let (lower, here) = (factor.l(), DVector::from_column_slice(&now.components));
        let target = lower.tr_mul(&here) - lower.solve_lower_triangular(&gradient)?;
        let (free, weights) = (self.design.free, self.weights.map(|weight| 2.0 * weight));
        let is_small = columns.ncols() <= SMALL;
        let (is_extended, start) = (is_small || self.design.is_extended(), now.sparse.as_ref().filter(|_| !is_small));
        let in_doubles = start.filter(|_| !is_extended || precision == Precision::Sketch).and_then(|start| {
            let matrix = transposed_times(&lower, &convert_matrix(columns));
            active_set::descend(&matrix, target.as_slice(), free, weights, convert(start))
        });
        let coefficients = in_doubles.map(|found| convert(&found)).or_else(|| {
            let (matrix, target) = (transposed_times(&convert_matrix(&lower), columns), convert(target.as_slice()));
            let from_here = start.and_then(|start| active_set::descend(&matrix, &target, free, weights, start.clone()));
            from_here.or_else(|| elastic_net(&matrix, &target, free, weights, is_extended))
        })?;
        let components = convert(&apply(columns, &coefficients));
        let promise = dot(gradient.as_slice(), &difference(&now.components, &components)) + now.penalty
            - self.penalty(&components, Some(&coefficients));
        Some(NewtonStep { components, sparse: Some(coefficients), promise })
    }

    pub fn along(&self, now: &Iterate, step: &NewtonStep, share: f64) -> Iterate {
        fn between<T: Real>(from: &[T], to: &[T], share: f64) -> Vec<T> {
            let moved = |(&from, &to): (&T, &T)| if share == 1.0 { to } else { from + T::of(share) * (to - from) };
            from.iter().zip(to).map(moved).collect()
        }
        let sparse = now.sparse.as_ref().zip(step.sparse.as_ref()).map(|(from, to)| between(from, to, share));
        self.at(between(&now.components, &step.components, share), sparse)
    }

    /// Halves a step that is too long. Far out on the loss's tail a step gains only one in margin, so with a penalty to
    /// stop it, one that does well is doubled.
    pub fn search(&self, now: &Iterate, step: &NewtonStep) -> Option<Iterate> {
        let mut shares = (0..60).map(|halvings| 0.5f64.powi(halvings));
        let falls = |share: f64| {
            Some((share, self.along(now, step, share)))
                .filter(|(_, next)| next.objective < now.objective - 1e-4 * share * step.promise)
        };
        let (mut share, mut best) = shares.find_map(falls)?;
        while share >= 1.0
            && self.weights != [0.0; 2]
            && now.objective - best.objective > 0.6 * step.promise
            && share < 1e3
        {
            share *= 2.0;
            let Some(further) = Some(self.along(now, step, share)).filter(|further| further.objective < best.objective)
            else {
                break;
            };
            best = further;
        }
        Some(best)
    }
}
