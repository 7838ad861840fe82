//! Every method, and a model: one method with its settings and scaling.

use crate::kernel::Kernel;
use fitscope_words::t;

use crate::scaling::Scale;
use crate::{KernelRidge, Linear, Local, Logistic, Matrix, Method, Offers, Parameter, SmoothingSpline, Svm, Task};
use fitscope_choice::choices;
use fitscope_data::Dataset;
use serde::{Deserialize, Serialize};

choices! {
    /// In the order of the Method menu.
    Kind {
        Linear: "linear", t!("registry-linear-model");
        KernelRidge: "kernel_ridge", t!("registry-kernel-ridge");
        Local: "local", t!("registry-local-regression");
        SmoothingSpline: "smoothing_spline", t!("registry-smoothing-spline");
        Logistic: "logistic", t!("registry-logistic-regression");
        Svm: "svm", t!("registry-support-vector-machine");
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Estimator {
    Linear(Linear),
    KernelRidge(KernelRidge),
    Local(Local),
    SmoothingSpline(SmoothingSpline),
    Logistic(Logistic),
    Svm(Svm),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub scale: Scale,
    pub estimator: Estimator,
}

impl Kind {
    /// The settings that the method has when it is first chosen.
    pub fn starting_model(self, scale: Scale, data: &Dataset) -> Model {
        let estimator = match self {
            Self::Linear => Estimator::Linear(Linear::starting(data)),
            Self::KernelRidge => Estimator::KernelRidge(KernelRidge::starting(scale, data)),
            Self::Local => Estimator::Local(Local::starting(scale, data)),
            Self::SmoothingSpline => Estimator::SmoothingSpline(SmoothingSpline::starting(scale, data)),
            Self::Logistic => Estimator::Logistic(Logistic::starting()),
            Self::Svm => Estimator::Svm(Svm::starting(data)),
        };
        Model { scale, estimator }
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
            Estimator::SmoothingSpline(_) => Kind::SmoothingSpline,
            Estimator::Logistic(_) => Kind::Logistic,
            Estimator::Svm(_) => Kind::Svm,
        }
    }

    pub fn method(&self) -> &dyn Method {
        match &self.estimator {
            Estimator::Linear(method) => method,
            Estimator::KernelRidge(method) => method,
            Estimator::Local(method) => method,
            Estimator::SmoothingSpline(method) => method,
            Estimator::Logistic(method) => method,
            Estimator::Svm(method) => method,
        }
    }

    pub fn method_mut(&mut self) -> &mut dyn Method {
        match &mut self.estimator {
            Estimator::Linear(method) => method,
            Estimator::KernelRidge(method) => method,
            Estimator::Local(method) => method,
            Estimator::SmoothingSpline(method) => method,
            Estimator::Logistic(method) => method,
            Estimator::Svm(method) => method,
        }
    }

    /// The same scaling around another estimator.
    pub fn with_estimator(&self, estimator: Estimator) -> Self {
        Self { scale: self.scale, estimator }
    }

    pub fn task(&self) -> Task {
        self.method().task()
    }

    pub fn offers(&self) -> Offers {
        self.method().offers()
    }

    pub fn is_smoother(&self) -> bool {
        self.offers().smoother
    }

    pub fn kernel(&self) -> Option<Kernel> {
        self.method().kernel()
    }

    /// See [`Method::matrix`].
    pub fn matrix(&self) -> Option<(Matrix, f64)> {
        self.method().matrix(self.scale)
    }

    /// Features can be standardised only where the user chooses them.
    pub fn scales(&self) -> &'static [Scale] {
        match self.method().features() {
            Some(_) => &[Scale::None, Scale::Inputs, Scale::Features],
            None => &[Scale::None, Scale::Inputs],
        }
    }

    /// The parameters worth sweeping, the main one first.
    pub fn parameters(&self) -> Vec<Parameter> {
        self.method().swept_parameters()
    }

    /// `None` for a parameter that the model does not have.
    pub fn get(&self, parameter: Parameter) -> Option<f64> {
        self.method().values().into_iter().find(|(own, _)| *own == parameter).map(|(_, value)| value)
    }

    pub fn with(&self, parameter: Parameter, value: f64) -> Self {
        let mut model = self.clone();
        model.method_mut().set(parameter, if parameter.is_whole() { value.round() } else { value });
        model
    }
}
