//! What is added to RSS. Each fact is an exhaustive match, so a new penalty must state them all.

use fitscope_choice::choices;
use fitscope_numeric::real::norm;
use fitscope_words::t;

choices! {
    Penalty {
        None: "none", t!("penalty-none");
        Ridge: "ridge", t!("penalty-ridge");
        Lasso: "lasso", t!("penalty-lasso");
        Elastic: "elastic", t!("penalty-elastic");
        Subset: "subset", t!("penalty-subset");
        Components: "components", t!("penalty-components");
    }
}

/// How a penalty measures the coefficients. It decides the solver, the ball in the landscape and the prior.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Norm {
    L2,
    L1,
}

impl Penalty {
    pub fn has_lambda(self) -> bool {
        match self {
            Self::None | Self::Subset | Self::Components => false,
            Self::Ridge | Self::Lasso | Self::Elastic => true,
        }
    }

    pub fn chooses_features(self) -> bool {
        self == Self::Subset
    }

    /// Whether it limits a count, and adds nothing to RSS.
    pub fn has_size(self) -> bool {
        match self {
            Self::None | Self::Ridge | Self::Lasso | Self::Elastic => false,
            Self::Subset | Self::Components => true,
        }
    }

    pub fn has_mix(self) -> bool {
        self.has_lambda() && self.norm().is_none()
    }

    /// Least squares is ridge at λ = 0. `None` for a mix of norms, or a count.
    pub fn norm(self) -> Option<Norm> {
        match self {
            Self::None | Self::Ridge => Some(Norm::L2),
            Self::Lasso => Some(Norm::L1),
            Self::Elastic | Self::Subset | Self::Components => None,
        }
    }

    pub fn method_name(self) -> &'static str {
        match self {
            Self::None => t!("penalty-least-squares"),
            Self::Ridge => t!("penalty-ridge"),
            Self::Lasso => t!("penalty-lasso"),
            Self::Elastic => t!("penalty-elastic-net"),
            Self::Subset => t!("penalty-best-subset"),
            Self::Components => t!("penalty-principal-components"),
        }
    }
}

impl Norm {
    pub fn of(self, coefficients: &[f64]) -> f64 {
        match self {
            Self::L2 => norm(coefficients),
            Self::L1 => coefficients.iter().map(|value| value.abs()).sum(),
        }
    }

    /// λ‖β‖₂² or λ‖β‖₁.
    pub fn penalty(self, lambda: f64, coefficients: &[f64]) -> f64 {
        match self {
            Self::L2 => (lambda.sqrt() * self.of(coefficients)).powi(2),
            Self::L1 => lambda * self.of(coefficients),
        }
    }

    /// Whether the minimiser solves linear equations, and so is a linear smoother.
    pub fn is_quadratic(self) -> bool {
        match self {
            Self::L2 => true,
            Self::L1 => false,
        }
    }
}
