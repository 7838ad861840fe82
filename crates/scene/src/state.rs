//! What a scene holds.

use crate::ViewState;
use crate::inactive::InactiveSettings;
use crate::table::SceneTable;
use fitscope_analysis::resampling::{Resampling, TruthSource};
use fitscope_analysis::validation::Scoring;
use fitscope_choice::choices;
use fitscope_data::classes::Pattern;
use fitscope_data::generator::{Generator, Shape, Spacing};
use fitscope_data::{Dataset, Truth};
use fitscope_model::{Model, Task};
use fitscope_words::t;
use std::rc::Rc;

choices! {
    Workspace {
        Regression: "regression", t!("state-regression");
        Classification: "classification", t!("state-classification");

    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub data: Rc<Dataset>,
    /// Where the data come from, if from a file.
    pub table: Option<Rc<SceneTable>>,
    pub about: About,
    pub truth: Option<Truth>,
    pub generator: Option<Generator>,
    pub model: Model,
    pub inactive: InactiveSettings,
    /// Other models kept for comparison.
    pub pins: Vec<Model>,
    pub resampling: ResamplingPlan,
    /// Saved, but undone only in a few settings.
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
    /// The estimated truth's noise level, if the user has set it.
    pub noise: Option<f64>,
}

impl Default for ResamplingPlan {
    fn default() -> Self {
        Self { source: TruthSource::Known, datasets: 30, seed: 1, new_inputs: false, noise: None }
    }
}

impl Scene {
    pub fn new(data: Dataset, model: Model) -> Self {
        Self {
            data: Rc::new(data),
            table: None,
            about: About::default(),
            truth: None,
            generator: None,
            model,
            inactive: InactiveSettings::default(),
            pins: Vec::new(),
            resampling: ResamplingPlan::default(),
            view: ViewState::default(),
        }
    }

    pub fn workspace(&self) -> Workspace {
        match self.model.task() {
            Task::Classification => Workspace::Classification,
            Task::Regression => Workspace::Regression,
        }
    }

    pub fn classifies(&self) -> bool {
        self.workspace() == Workspace::Classification
    }

    /// Whether this is a regression on one input, whose fit is a curve.
    pub fn has_curve(&self) -> bool {
        !self.classifies() && self.data.dimension() == 1
    }

    /// Whether anything that is undone differs.
    pub fn differs_from(&self, other: &Self) -> bool {
        *self != Self { view: self.view.with_undone_from(&other.view), ..other.clone() }
    }

    /// Where new inputs would come from, for a regression on several.
    pub fn test_inputs(&self) -> Option<Shape> {
        self.generator.map(|generator| generator.shape).filter(|shape| matches!(shape, Shape::Room | Shape::Sparse(_)))
    }

    /// Whether expected errors are averaged over the rows' own inputs, for want of others.
    pub fn tests_at_rows(&self) -> bool {
        !self.classifies() && !self.has_curve() && self.test_inputs().is_none()
    }

    /// `None` once the user's own points have made the classes something else.
    pub(crate) fn known_classes(&self) -> Option<(Pattern, f64)> {
        let Shape::Classes { pattern, noise } = self.generator?.shape else { return None };
        self.is_mostly_generated().then_some((pattern, noise))
    }

    pub fn has_known_truth(&self) -> bool {
        if self.classifies() { self.known_classes().is_some() } else { self.truth.is_some() }
    }

    /// The source in force, given what is known.
    pub fn truth_source(&self) -> TruthSource {
        match self.resampling.source {
            TruthSource::Known if !self.has_known_truth() => TruthSource::Estimated,
            chosen @ (TruthSource::Known | TruthSource::Estimated | TruthSource::Bootstrap) => chosen,
        }
    }

    /// Scores on the scene's truth, if it has one; with `folds` above 0, by k-fold cross-validation too.
    pub fn scoring(&self, folds: usize) -> Scoring {
        Scoring {
            folds,
            seed: self.resampling.seed,
            truth: self.truth.clone().map(|truth| (truth, self.test_inputs())),
        }
    }

    /// For views that need a bias, which the bootstrap cannot give.
    pub fn resamples_with_truth(&self) -> Resampling {
        if self.truth_source() != TruthSource::Bootstrap {
            return self.resamples();
        }
        let source = if self.has_known_truth() { TruthSource::Known } else { TruthSource::Estimated };
        Resampling { new_inputs: None, ..self.resamples_from(source) }
    }

    /// The datasets that bias and variance are taken over.
    pub fn resamples(&self) -> Resampling {
        self.resamples_from(self.truth_source())
    }

    fn resamples_from(&self, source: TruthSource) -> Resampling {
        let (plan, is_known) = (self.resampling, source == TruthSource::Known);
        let design = || match self.generator.map(|generator| generator.shape) {
            Some(Shape::Curve { spacing, range, .. }) => (spacing, range),
            _ => (Spacing::Jittered, self.data.x().extent(0)),
        };
        let moves = plan.new_inputs && self.has_curve() && source != TruthSource::Bootstrap;
        Resampling {
            source,
            function: self.truth.clone().filter(|_| is_known && !self.classifies()),
            classes: self.known_classes().filter(|_| is_known),
            noise: plan.noise.filter(|_| source == TruthSource::Estimated),
            count: plan.datasets,
            seed: plan.seed,
            new_inputs: moves.then(design),
            test_inputs: self.test_inputs(),
        }
    }
}
