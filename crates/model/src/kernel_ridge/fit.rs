//! Kernel ridge's solution.

use super::KernelRidge;
use super::gram::{self, Cholesky, Gram};
use crate::features::{Feature, Monomial};
use crate::kernel::Kernel;
use crate::linear::{Design, DesignColumns, factor_columns};
use crate::posterior::GaussianPosterior;
use crate::smoother::{Diagnostics, Smoother};
use crate::spectrum::{Spectrum, Split, project};
use crate::{Code, Estimate, Intercept, Problem, Similarities, SingularValues, Training, Warning, condition, key_of};
use fitscope_data::Points;
use fitscope_numeric::digits::significant;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::{column, dot, from_columns, product};
use fitscope_numeric::stats::mean;
use fitscope_words::fault;
use nalgebra::DMatrix;
use std::rc::Rc;

/// How K was factored.
#[derive(Clone)]
pub enum Factored {
    /// Through the kernel's explicit features, K = ΦΦᵀ, which stays exact on inputs far from the origin.
    Features(Rc<Design>),
    Gram(Rc<Gram>),
}

/// f̂(x) = k(x)ᵀa with a = (K + λI)⁻¹y: the minimiser of RSS + λ‖f‖² in the kernel's space.
/// With centring, y − ȳ is fitted and ȳ added back.
pub struct KernelRidgeFit {
    pub spec: KernelRidge,
    pub x: Points,
    y: Vec<f64>,
    /// ȳ with centring, else 0.
    pub level: f64,
    pub factored: Factored,
    /// If the fit was found without the eigenvalues.
    cholesky: Option<Cholesky>,
    /// Over the design's basis, if there is a design.
    function: Vec<Dd>,
    pub dual: Vec<f64>,
}

impl Factored {
    pub fn new(kernel: Kernel, problem: &Problem) -> Result<Self, Warning> {
        let factored = Self::lazy(kernel, problem)?;
        if let Self::Gram(gram) = &factored {
            gram.spectrum()?;
        }
        Ok(factored)
    }

    /// Leaves a Gram matrix's eigenvalues until they are needed.
    pub(super) fn lazy(kernel: Kernel, problem: &Problem) -> Result<Self, Warning> {
        let x = &problem.x;
        let Some(weighted) = kernel.explicit_features(x.dimension()) else {
            let key = key_of(&("gram", kernel, x.fingerprint()));
            return problem.cache.get_or(key, 8 * x.len().pow(2), || Ok(Gram::new(kernel, x.clone()))).map(Self::Gram);
        };
        let (mut monomials, weights): (Vec<Monomial>, Vec<f64>) = weighted.into_iter().unzip();
        let has_constant = monomials[0].degree() == 0;
        let features = monomials.drain(usize::from(has_constant)..).map(Feature::Monomial).collect();
        let intercept = if has_constant { Intercept::Penalized } else { Intercept::None };
        let columns = DesignColumns { features, intercept, standardise: false, weights };
        Ok(Self::Features(factor_columns(&columns, problem)?.1))
    }

    /// Padded with zeros to one for each row.
    pub fn singular_values(&self) -> SingularValues {
        let mut values = self.spectrum().singular.clone();
        values.resize(self.spectrum().u.nrows(), 0.0);
        SingularValues { values, is_exact: matches!(self, Self::Features(_)) }
    }

    pub(super) fn spectrum(&self) -> &Spectrum {
        match self {
            Self::Features(design) => &design.spectrum,
            Self::Gram(gram) => {
                gram.spectrum().expect("only a Gaussian kernel’s are left until later, and its entries are at most 1")
            }
        }
    }

    pub(super) fn split(&self, y: Vec<f64>) -> Split {
        match self {
            Self::Features(design) => design.target(&y).split,
            Self::Gram(_) => {
                let (along, rest) = project(&self.spectrum().u, y);
                Split { along, rest }
            }
        }
    }
}

impl KernelRidgeFit {
    pub(super) fn new(spec: KernelRidge, factored: Factored, cholesky: Option<Cholesky>, x: Points, y: &[f64]) -> Self {
        let level = if spec.center { mean(y) } else { 0.0 };
        let mut fit =
            Self { spec, x, y: y.to_vec(), level, factored, cholesky, function: Vec::new(), dual: Vec::new() };
        if let Factored::Features(design) = &fit.factored {
            fit.function = design.function_of_components(&design.shrunk(&design.target(&fit.centred()), spec.lambda));
        }
        fit.dual = fit.solve(fit.centred());
        fit
    }

    pub(super) fn centred(&self) -> Vec<f64> {
        self.y.iter().map(|value| value - self.level).collect()
    }

    /// (K + λI)⁻¹y
    pub(super) fn solve(&self, y: Vec<f64>) -> Vec<f64> {
        match &self.cholesky {
            Some(cholesky) => cholesky.solve(&y),
            None => self.factored.spectrum().solve(&self.factored.split(y), self.spec.lambda),
        }
    }

    /// Of the fit to these targets, without centring.
    fn diagnose(&self, y: Vec<f64>) -> Diagnostics {
        match &self.cholesky {
            Some(cholesky) => cholesky.diagnose(&y),
            None => self.factored.spectrum().diagnose(&self.factored.split(y), self.spec.lambda),
        }
    }

    pub fn df(&self) -> f64 {
        let ones = self.diagnose_ones();
        ones.df + if self.spec.center { mean(&ones.residuals) } else { 0.0 }
    }

    fn diagnose_ones(&self) -> Diagnostics {
        self.diagnose(vec![1.0; self.y.len()])
    }
}

impl Estimate for KernelRidgeFit {
    fn training(&self) -> Training {
        let mut diagnostics = self.diagnose(self.centred());
        if self.spec.center {
            // Leaving row i out lowers the mean by (yᵢ − ȳ)/(n − 1), which adds that constant to the target.
            let others = self.y.len() as f64 - 1.0;
            for ((error, per_unit), y) in
                diagnostics.left_out.iter_mut().zip(self.diagnose_ones().left_out).zip(&self.y)
            {
                *error += per_unit * (y - self.level) / others;
            }
            diagnostics.df = self.df();
        }
        Training::Regression(diagnostics)
    }

    /// A warning if K + λI is so near singular that rounding in K shows; an error if it swamps the fit.
    fn check(&self) -> Result<Option<Warning>, Warning> {
        if let Factored::Features(design) = &self.factored {
            return design.check_modes().map(|()| None);
        }
        if self.cholesky.is_some() {
            return Ok(None);
        }
        let values = self.factored.singular_values().values;
        let condition = condition(&values, self.spec.lambda);
        if condition < 1e12 {
            return Ok(None);
        }
        let hopeless = condition > 1e15;
        let message = fault!(
            "fit-k-i-nearly",
            condition = significant(condition, 1),
            hopeless,
            lambda = significant(1e-11 * values[0].powi(2), 1)
        );
        let warning = Warning::new(Code::IllConditioned, message);
        if hopeless { Err(warning) } else { Ok(Some(warning)) }
    }

    fn dual(&self) -> Option<Vec<f64>> {
        Some(self.dual.clone())
    }

    fn smoother(&self) -> Option<&dyn Smoother> {
        Some(self)
    }

    fn posterior(&self) -> Option<&dyn GaussianPosterior> {
        Some(self)
    }

    fn path_point(&self) -> Option<(Vec<f64>, f64)> {
        Some((self.dual.clone(), self.df()))
    }

    fn has_accurate_path(&self) -> bool {
        matches!(self.factored, Factored::Gram(_))
    }

    fn predict_sharing(&self, at: &Points, shared: &mut Similarities) -> Vec<f64> {
        match self.factored {
            Factored::Features(_) => self.predict(at),
            Factored::Gram(_) => shared.expand(self.spec.kernel, &self.x, &self.dual, self.level, at),
        }
    }

    fn predict(&self, at: &Points) -> Vec<f64> {
        let centred = match &self.factored {
            Factored::Features(design) => design.evaluate(&self.function, at),
            Factored::Gram(_) => at.map(&|place| dot(&self.spec.kernel.column(&self.x, place), &self.dual)),
        };
        centred.into_iter().map(|value| value + self.level).collect()
    }
}

impl Smoother for KernelRidgeFit {
    fn weights(&self, at: &Points) -> DMatrix<f64> {
        let (n, lambda) = (self.y.len(), self.spec.lambda);
        let plain = match &self.factored {
            Factored::Features(design) => product(&design.spectrum.u, &design.weights(at, lambda)),
            Factored::Gram(_) => {
                let similarities = gram::matrix(self.spec.kernel, &self.x, at);
                from_columns(n, at.len(), &mut |j| self.solve(column(&similarities, j).into()))
            }
        };
        if !self.spec.center {
            return plain;
        }
        from_columns(n, at.len(), &mut |j| {
            let through_mean = (1.0 - column(&plain, j).iter().sum::<f64>()) / n as f64;
            column(&plain, j).iter().map(|weight| weight + through_mean).collect()
        })
    }
}
