//! AᵀA or K, apart from any penalty or target.

use crate::features::Features;
use crate::kernel::Kernel;
use crate::scaling::{Scale, Scaling};
use crate::{Cost, Fitter, Intercept, Parameter, Precision, Warning, kernel_ridge, linear};
use fitscope_data::Dataset;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Matrix {
    /// AᵀA
    Design { scale: Scale, features: Features, intercept: Intercept },
    /// K
    Gram { scale: Scale, kernel: Kernel },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SingularValues {
    /// The square roots of the matrix's eigenvalues, largest first.
    pub values: Vec<f64>,
    /// Whether those too small for doubles are still right.
    pub is_exact: bool,
}

impl Matrix {
    pub fn singular_values(
        &self,
        fitter: &Fitter,
        data: &Dataset,
        precision: Precision,
    ) -> Result<SingularValues, Warning> {
        let (Self::Design { scale, .. } | Self::Gram { scale, .. }) = self;
        let problem = fitter.problem(Scaling::new(*scale, data.x()), *scale, data, data.x(), precision)?;
        Ok(match self {
            Self::Design { features, intercept, .. } => {
                let (_, design) = linear::factor_features(features, *intercept, &problem)?;
                SingularValues { values: design.singular_values(), is_exact: true }
            }
            Self::Gram { kernel, .. } => kernel_ridge::Factored::new(*kernel, &problem)?.singular_values(),
        })
    }

    pub fn cost(&self, data: &Dataset) -> Cost {
        match self {
            Self::Design { features, .. } => linear::design_cost(1 + features.count(data.dimension()), data),
            Self::Gram { scale, kernel } => kernel_ridge::gram_cost(*kernel, *scale, data),
        }
    }

    pub fn with(&self, parameter: Parameter, value: f64) -> Self {
        let mut matrix = self.clone();
        match &mut matrix {
            Self::Design { features, .. } => features.set(parameter, value as usize),
            Self::Gram { kernel, .. } => kernel.set(parameter, value),
        }
        matrix
    }
}

/// κ = (s²max + λ)/(s²min + λ) from falling singular values; NaN if there are none.
pub fn condition(singular_values: &[f64], lambda: f64) -> f64 {
    let lifted = |value: Option<&f64>| value.map_or(f64::NAN, |value| value.hypot(lambda.sqrt()));
    (lifted(singular_values.first()) / lifted(singular_values.last())).powi(2)
}
