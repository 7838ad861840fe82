//! Kernel ridge as a Gaussian process, for σ = 1.

use super::{Factored, KernelRidgeFit, gram};
use crate::Warning;
use crate::posterior::{Evidence, GaussianPosterior};
use fitscope_data::Points;
use fitscope_numeric::random::Random;
use fitscope_numeric::real::{apply, apply_transposed, column, dot, from_columns};
use fitscope_numeric::tridiagonal::Tridiagonal;

impl KernelRidgeFit {
    /// (K + λI)⁻¹ times a column of the kernel.
    fn solved(&self, similarities: &[f64]) -> Vec<f64> {
        self.solve(similarities.into())
    }
}

impl GaussianPosterior for KernelRidgeFit {
    fn deviation(&self, at: &Points) -> Result<Vec<f64>, Warning> {
        let (kernel, lambda) = (self.spec.kernel, self.spec.lambda);
        if let Factored::Features(design) = &self.factored {
            return design.posterior_deviation(at, lambda);
        }
        Ok(at.map(&|place| {
            let similarities = kernel.column(&self.x, place);
            let left = kernel.between::<f64>(place, place) - dot(&similarities, &self.solved(&similarities));
            left.max(0.0).sqrt() / lambda.sqrt()
        }))
    }

    /// By the symmetric square root of the covariance, so that the curves move smoothly with the settings.
    fn draws(&self, at: &Points, streams: &mut [Random]) -> Result<Vec<Vec<f64>>, Warning> {
        let (kernel, lambda) = (self.spec.kernel, self.spec.lambda);
        if let Factored::Features(design) = &self.factored {
            return design.posterior_draws(at, lambda, streams);
        }
        let similarities = gram::matrix(kernel, &self.x, at);
        let covariance = from_columns(at.len(), at.len(), &mut |j| {
            let explained = apply_transposed(&similarities, &self.solved(column(&similarities, j)));
            let left = kernel.column::<f64>(at, at.row(j)).into_iter().zip(explained).map(|(all, part)| all - part);
            // Entries below rounding would underflow inside the iteration.
            left.map(|entry| if entry.abs() < 1e-20 { 0.0 } else { entry }).collect()
        });
        let is_finite = covariance.iter().all(|entry| entry.abs() < 1e140);
        let eigen = is_finite.then(|| Tridiagonal::of(covariance).eigen()).flatten();
        let (values, vectors) = eigen.ok_or_else(Warning::out_of_range)?;
        let draw = |random: &mut Random| {
            let mut along = apply_transposed(&vectors, &random.normals(at.len()));
            along.iter_mut().zip(&values).for_each(|(part, value)| *part *= value.max(0.0).sqrt() / lambda.sqrt());
            apply(&vectors, &along)
        };
        Ok(streams.iter_mut().map(draw).collect())
    }

    fn evidence(&self) -> Evidence {
        Evidence::of(self.factored.spectrum(), &self.factored.split(self.centred()), self.spec.lambda)
    }
}
