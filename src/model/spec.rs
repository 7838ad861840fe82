//! What to fit: a model and its settings.

use super::features::{Family, Features};
use super::kernel::Kernel;
use super::scaling::Scale;
use crate::choices;
use serde::{Deserialize, Serialize};

choices! {
    Kind {
        Linear: "linear", "Linear model";
        KernelRidge: "kernel_ridge", "Kernel ridge";
        Local: "local", "Local regression";
        Svm: "svm", "Support vector machine";
    }
}

choices! {
    Penalty {
        None: "none", "None";
        Ridge: "ridge", "Ridge";
        Lasso: "lasso", "Lasso";
    }
}

choices! {
    Intercept {
        Free: "free", "Free (not penalised)";
        Penalized: "penalized", "Penalised";
        None: "none", "None (β₀ = 0)";
    }
}

choices! {
    Window {
        Gaussian: "gaussian", "Gaussian";
        Boxcar: "boxcar", "Boxcar";
        Epanechnikov: "epanechnikov", "Epanechnikov";
        Tricube: "tricube", "Tricube";
    }
}

choices! {
    Loss {
        Sum: "sum", "Sum: C Σξ (libsvm)";
        Mean: "mean", "Mean: (C/n) Σξ";
    }
}

choices! {
    /// A number that sets a model's complexity. The key is the name of its control.
    Parameter {
        Degree: "degree", "degree";
        Lambda: "lambda", "λ";
        Bandwidth: "h", "h";
        Neighbours: "neighbours", "k";
        Sigma: "sigma", "σ";
        C: "c", "C";
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub scale: Scale,
    pub estimator: Estimator,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Estimator {
    Linear(Linear),
    KernelRidge(KernelRidge),
    Local(Local),
    Svm(Svm),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Linear {
    pub features: Features,
    pub penalty: Penalty,
    /// Kept, but without effect, while there is no penalty.
    pub lambda: f64,
    pub intercept: Intercept,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct KernelRidge {
    pub kernel: Kernel,
    pub lambda: f64,
    pub center: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Local {
    pub window: Window,
    pub h: f64,
    /// If set, the window reaches this many nearest points, and `h` has no effect.
    pub neighbours: Option<usize>,
    pub degree: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Svm {
    pub kernel: Kernel,
    pub c: f64,
    pub loss: Loss,
    pub degree: usize,
}

impl Linear {
    pub fn ridge(degree: usize, lambda: f64) -> Self {
        let features = Features::Family(Family::Powers, degree);
        Self { features, penalty: Penalty::Ridge, lambda, intercept: Intercept::Free }
    }

    /// The λ in force.
    pub fn strength(&self) -> f64 {
        if self.penalty == Penalty::None { 0.0 } else { self.lambda }
    }

    /// What is added to the eigenvalues of AᵀA.
    pub fn ridge_lambda(&self) -> f64 {
        if self.penalty == Penalty::Ridge { self.lambda } else { 0.0 }
    }
}

impl Svm {
    /// The upper bound on each α, for `n` rows.
    pub fn bound(&self, n: usize) -> f64 {
        if self.loss == Loss::Mean { self.c / n.max(1) as f64 } else { self.c }
    }

    /// The λ of (λ/2)‖w‖² + mean hinge that has the same solution.
    pub fn equivalent_lambda(&self, n: usize) -> f64 {
        1.0 / (self.bound(n) * n.max(1) as f64)
    }
}

impl Parameter {
    pub fn is_whole(self) -> bool {
        matches!(self, Self::Degree | Self::Neighbours)
    }

    /// Whether a larger value gives a more flexible fit.
    pub fn adds_flexibility(self) -> bool {
        matches!(self, Self::Degree | Self::C)
    }

    /// The symbol with words, since σ and "degree" each mean several things.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Degree => "degree",
            Self::Lambda => "penalty λ",
            Self::Bandwidth => "bandwidth h",
            Self::Neighbours => "neighbours k",
            Self::Sigma => "kernel width σ",
            Self::C => "cost C",
        }
    }
}

impl From<Estimator> for Model {
    fn from(estimator: Estimator) -> Self {
        Self { scale: Scale::None, estimator }
    }
}

impl Model {
    pub fn kind(&self) -> Kind {
        match self.estimator {
            Estimator::Linear(_) => Kind::Linear,
            Estimator::KernelRidge(_) => Kind::KernelRidge,
            Estimator::Local(_) => Kind::Local,
            Estimator::Svm(_) => Kind::Svm,
        }
    }

    pub fn linear(&self) -> Option<&Linear> {
        if let Estimator::Linear(linear) = &self.estimator { Some(linear) } else { None }
    }

    pub fn kernel_ridge(&self) -> Option<KernelRidge> {
        if let Estimator::KernelRidge(ridge) = self.estimator { Some(ridge) } else { None }
    }

    pub fn local(&self) -> Option<Local> {
        if let Estimator::Local(local) = self.estimator { Some(local) } else { None }
    }

    pub fn svm(&self) -> Option<Svm> {
        if let Estimator::Svm(svm) = self.estimator { Some(svm) } else { None }
    }

    /// The same scaling around another estimator.
    pub fn with_estimator(&self, estimator: Estimator) -> Self {
        Self { scale: self.scale, estimator }
    }

    pub fn kernel(&self) -> Option<Kernel> {
        self.kernel_ridge().map(|ridge| ridge.kernel).or(self.svm().map(|svm| svm.kernel))
    }

    pub fn kernel_mut(&mut self) -> Option<&mut Kernel> {
        match &mut self.estimator {
            Estimator::KernelRidge(KernelRidge { kernel, .. }) | Estimator::Svm(Svm { kernel, .. }) => Some(kernel),
            _ => None,
        }
    }

    pub fn is_lasso(&self) -> bool {
        self.linear().is_some_and(|linear| linear.penalty == Penalty::Lasso)
    }

    /// Whether f̂(x) = ℓ(x)ᵀy for weights ℓ that do not depend on y.
    pub fn is_smoother(&self) -> bool {
        self.kind() != Kind::Svm && !self.is_lasso()
    }

    /// The parameters worth sweeping, the main one first.
    pub fn parameters(&self) -> Vec<Parameter> {
        use Parameter::*;
        match &self.estimator {
            Estimator::Linear(Linear { features: Features::Formulas(_), .. }) => vec![Lambda],
            Estimator::Linear(Linear { penalty: Penalty::None, .. }) => vec![Degree],
            Estimator::Linear(_) => vec![Lambda, Degree],
            Estimator::KernelRidge(KernelRidge { kernel: Kernel::Gaussian { .. }, .. }) => vec![Lambda, Sigma],
            Estimator::KernelRidge(KernelRidge { kernel: Kernel::Polynomial { .. }, .. }) => vec![Lambda, Degree],
            Estimator::KernelRidge(_) => vec![Lambda],
            Estimator::Local(Local { neighbours: Some(_), .. }) => vec![Neighbours],
            Estimator::Local(_) => vec![Bandwidth],
            Estimator::Svm(_) => vec![C],
        }
    }

    /// `None` for a parameter that the model does not have.
    pub fn get(&self, parameter: Parameter) -> Option<f64> {
        use Parameter::*;
        Some(match (&self.estimator, parameter, self.kernel()) {
            (Estimator::Linear(Linear { features: Features::Family(_, degree), .. }), Degree, _) => *degree as f64,
            (Estimator::Linear(linear), Lambda, _) => linear.strength(),
            (Estimator::KernelRidge(ridge), Lambda, _) => ridge.lambda,
            (Estimator::KernelRidge(_), Degree, Some(Kernel::Polynomial { degree, .. })) => degree as f64,
            (Estimator::Local(local), Bandwidth, _) => local.h,
            (Estimator::Local(local), Neighbours, _) => local.neighbours? as f64,
            (Estimator::Local(Local { degree, .. }) | Estimator::Svm(Svm { degree, .. }), Degree, _) => *degree as f64,
            (Estimator::Svm(svm), C, _) => svm.c,
            (_, Sigma, Some(Kernel::Gaussian { sigma })) => sigma,
            _ => return None,
        })
    }

    /// Setting λ on least squares turns it into ridge.
    pub fn with(&self, parameter: Parameter, value: f64) -> Self {
        use Parameter::*;
        let (mut model, whole) = (self.clone(), value.round() as usize);
        match (&mut model.estimator, parameter) {
            (Estimator::Linear(linear), Lambda) => {
                linear.lambda = value;
                if linear.penalty == Penalty::None {
                    linear.penalty = Penalty::Ridge;
                }
            }
            (Estimator::KernelRidge(ridge), Lambda) => ridge.lambda = value,
            (
                Estimator::Linear(Linear { features: Features::Family(_, degree), .. })
                | Estimator::KernelRidge(KernelRidge { kernel: Kernel::Polynomial { degree, .. }, .. })
                | Estimator::Local(Local { degree, .. })
                | Estimator::Svm(Svm { degree, .. }),
                Degree,
            ) => *degree = whole,
            (Estimator::Local(local), Bandwidth) => local.h = value,
            (Estimator::Local(local), Neighbours) => local.neighbours = Some(whole),
            (Estimator::Svm(svm), C) => svm.c = value,
            _ => {}
        }
        if let (Sigma, Some(Kernel::Gaussian { sigma })) = (parameter, model.kernel_mut()) {
            *sigma = value;
        }
        model
    }
}
