//! What a scene holds.

use super::ViewState;
use crate::analysis::resampling::{Resampling, Source};
use crate::choices;
use crate::data::generator::{Generator, Shape, Spacing};
use crate::data::{Dataset, Truth};
use crate::model::{Kind, Model};
use std::rc::Rc;

choices! {
    Workspace {
        Regression: "regression", "Regression";
        Classification: "classification", "Classification";
        ManyInputs: "many-inputs", "Many inputs";
    }
}

choices! {
    TruthSource {
        Known: "known", "Known function";
        Estimated: "estimated", "Estimated from my points";
        Bootstrap: "bootstrap", "Bootstrap (variance only)";
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub data: Rc<Dataset>,
    pub about: About,
    pub truth: Option<Truth>,
    pub generator: Option<Generator>,
    pub model: Model,
    /// Other models kept for comparison.
    pub pins: Vec<Model>,
    pub resampling: ResamplingPlan,
    /// Saved, but not undone.
    pub view: ViewState,
}

/// Words that go with the data.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    /// Its story and credit.
    pub text: String,
    /// What the labels −1 and +1 stand for.
    pub classes: Option<[String; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ResamplingPlan {
    /// `Known` falls back to `Estimated` while nothing is known.
    pub source: TruthSource,
    pub datasets: usize,
    /// Also seeds the folds of cross-validation and samples from a prior.
    pub seed: u32,
    pub new_inputs: bool,
    /// The stand-in's noise level, if the user has set it.
    pub noise: Option<f64>,
}

impl Default for ResamplingPlan {
    fn default() -> Self {
        Self { source: TruthSource::Known, datasets: 30, seed: 1, new_inputs: false, noise: None }
    }
}

impl Scene {
    pub fn new(data: Dataset, model: Model) -> Self {
        let (about, resampling, view) = Default::default();
        Self { data: Rc::new(data), about, truth: None, generator: None, model, pins: Vec::new(), resampling, view }
    }

    pub fn workspace(&self) -> Workspace {
        match self.model.kind() {
            Kind::Svm => Workspace::Classification,
            _ if self.data.dimension() == 1 => Workspace::Regression,
            _ => Workspace::ManyInputs,
        }
    }

    pub fn classifies(&self) -> bool {
        self.workspace() == Workspace::Classification
    }

    /// Whether this is a regression on one input, whose fit is a curve.
    pub fn has_curve(&self) -> bool {
        self.workspace() == Workspace::Regression
    }

    /// Whether anything but the view differs.
    pub fn differs_from(&self, other: &Self) -> bool {
        *self != Self { view: self.view.clone(), ..other.clone() }
    }

    /// Where new inputs would come from, for a regression on several.
    pub fn test_inputs(&self) -> Option<Shape> {
        self.generator.map(|generator| generator.shape).filter(|shape| matches!(shape, Shape::Room | Shape::Sparse(_)))
    }

    pub fn known_source(&self) -> Option<Source> {
        match self.generator.map(|generator| generator.shape) {
            Some(Shape::Classes { pattern, noise }) => Some(Source::Classes(pattern, noise)),
            _ => self.truth.clone().filter(|_| !self.classifies()).map(Source::Function),
        }
    }

    /// For views that need a bias, which the bootstrap cannot give.
    pub fn resamples_with_truth(&self) -> Resampling {
        match self.resamples() {
            bootstrap @ Resampling { source: Source::Bootstrap, .. } => Resampling {
                source: self.known_source().unwrap_or(Source::Estimated(self.resampling.noise)),
                ..bootstrap
            },
            other => other,
        }
    }

    /// The datasets that bias and variance are taken over.
    pub fn resamples(&self) -> Resampling {
        let plan = self.resampling;
        let source = match (plan.source, self.known_source()) {
            (TruthSource::Bootstrap, _) => Source::Bootstrap,
            (TruthSource::Known, Some(known)) => known,
            _ => Source::Estimated(plan.noise),
        };
        let design = || match self.generator.map(|generator| generator.shape) {
            Some(Shape::Curve { spacing, range, .. }) => (spacing, range),
            _ => (Spacing::Jittered, self.data.x().extent(0)),
        };
        let moves = plan.new_inputs && self.has_curve() && !matches!(source, Source::Bootstrap);
        Resampling {
            source,
            count: plan.datasets,
            seed: plan.seed,
            new_inputs: moves.then(design),
            test_inputs: self.test_inputs(),
        }
    }
}
