//! Replacing a scene's data, and what must change with it.

use crate::edit::EditResult;
use crate::{About, HAND_WEIGHTS, Scene, limits};
use fitscope_data::generator::Shape;
use fitscope_data::{Points, Truth};
use fitscope_model::features::{Family, Features};
use fitscope_model::terms::{Term, Variable};
use fitscope_numeric::formula::Formula;
use fitscope_numeric::random::{Purpose, Random};
use std::rc::Rc;

impl Scene {
    /// With the points goes what was known about where they came from.
    pub fn clear_points(&mut self) {
        self.view.unset(HAND_WEIGHTS);
        self.table = None;
        self.data = Rc::new(self.data.with_rows(Points::new(self.data.dimension(), Vec::new()), Vec::new()));
        (self.truth, self.generator, self.resampling.noise, self.about.text) = (None, None, None, String::new());
    }

    /// Typed features that name an input which is gone give way to a straight line.
    pub(crate) fn rename_inputs(&mut self, names: &[String]) {
        let models = self.pins.iter_mut().chain(&mut self.inactive.models).chain([&mut self.model]);
        let parsed = |features: &Features| {
            if let Features::Formulas(formulas) = features {
                let all: Option<_> =
                    formulas.iter().map(|formula| Formula::parse(formula.text(), names).ok()).collect();
                return all.map(Features::Formulas);
            }
            if let Features::Terms(terms) = features {
                return Some(Features::Terms(terms.iter().filter_map(|term| term.among(names)).collect()));
            }
            let suits = names.len() == 1 || features.family().is_some_and(Family::takes_many_inputs);
            suits.then(|| features.clone())
        };
        for features in models.filter_map(|model| model.method_mut().features_mut()) {
            *features = parsed(features).unwrap_or(Features::Powers(1));
        }
        self.inactive.formulas = self.inactive.formulas.as_ref().and_then(parsed);
        // A new input joins the fit as a line. The pins stay without it, to be tested against.
        if let Some(Features::Terms(terms)) = self.model.method_mut().features_mut() {
            let is_new = |variable: &Variable| Variable::named(&variable.name, self.data.inputs()).is_none();
            for variable in Variable::all(names).into_iter().filter(is_new) {
                crate::methods::terms::insert(terms, Term::Powers(variable, 1));
            }
        }
    }

    /// As many rows as the kernel and local methods take.
    pub fn keep_sample(&mut self) {
        let mut rows = Random::new(self.resampling.seed, Purpose::Shuffle).permutation(self.data.whole_len());
        rows.truncate(limits::MAX_KERNEL_ROWS);
        self.keep_rows(&rows);
    }

    /// Those at these positions in the whole data.
    pub fn keep_rows(&mut self, positions: &[usize]) {
        self.change_table(|table, data| table.keeping(data, positions));
        self.data = Rc::new(self.data.keeping(positions));
    }

    /// Replaces the points with the generator's.
    pub fn regenerate(&mut self) -> EditResult {
        limits::check_generator(self)?;
        if let Some(generator) = self.generator {
            if let Some(text) = generator.shape.formula() {
                let count = if let Shape::Sparse(sparse) = generator.shape { sparse.inputs } else { 2 };
                let f = Formula::parse(&text, &vec![String::new(); count])?;
                self.truth = Some(Truth { f, noise: self.truth.as_ref().map_or(0.5, |truth| truth.noise) });
            }
            let made = generator.generate(self.truth.as_ref())?;
            if made.inputs() != self.data.inputs() {
                self.rename_inputs(made.inputs());
            }
            (self.data, self.table, self.about) = (Rc::new(self.split_alike(&made)), None, About::default());
            self.resampling.noise = None;
            self.view.frame = None;
        }
        Ok(())
    }
}
