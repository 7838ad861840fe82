//! Changes to a scene.

use crate::{Frame, Optional, Scene, Setting, limits};
use fitscope_words::{Fault, fault};

use fitscope_model::Parameter;
use fitscope_model::features::Features;
use fitscope_model::spline::{Knots, MAX_SPLINE_DEGREE, Spline};
use fitscope_numeric::stats::{order, pick};

use std::rc::Rc;

/// The parameter that was moved last, which sweeps follow.
pub const SWEPT_PARAMETER: Optional<Parameter> = Setting::choice("sweep");

pub type EditResult = Result<(), Fault>;

/// A change that may be refused, with a sentence that says why.
#[derive(Clone)]
pub struct Edit(Rc<dyn Fn(&mut Scene) -> EditResult>);

impl Edit {
    pub fn checked(change: impl Fn(&mut Scene) -> EditResult + 'static) -> Self {
        Self(Rc::new(change))
    }

    pub fn new(change: impl Fn(&mut Scene) + 'static) -> Self {
        Self::checked(move |scene| {
            change(scene);
            Ok(())
        })
    }

    pub fn then(self, next: Self) -> Self {
        Self::checked(move |scene| self.0(scene).and_then(|()| next.0(scene)))
    }

    pub(crate) fn run(&self, scene: &mut Scene) -> EditResult {
        self.0(scene)
    }

    /// The changed scene, if it is a valid one.
    pub fn applied_to(&self, scene: &Scene) -> Result<Scene, Fault> {
        let mut changed = scene.clone();
        self.0(&mut changed)?;
        changed.keep_hand_boundary(scene);
        limits::check(&changed)?;
        scene.permits_edit(&changed)?;
        Ok(changed)
    }

    pub fn parameter(parameter: Parameter, value: f64) -> Self {
        Self::new(move |scene| scene.set_parameter(parameter, value))
    }

    pub fn setting<T: Copy + 'static, D: Copy + 'static>(setting: Setting<T, D>, value: T) -> Self {
        Self::new(move |scene| scene.view.set(setting, value))
    }

    /// Moves row `index`, or adds a row if there is no such row.
    pub fn put_point(index: usize, inputs: Vec<f64>, target: f64) -> Self {
        Self::new(move |scene| {
            if inputs.len() == scene.data.dimension() {
                let (inputs, target) = scene.snapped_row(&inputs, target);
                scene.data = Rc::new(scene.data.with_row(index, &inputs, target));
            }
        })
    }

    pub fn add_test_point(inputs: Vec<f64>, target: f64) -> Self {
        Self::new(move |scene| {
            if inputs.len() == scene.data.dimension() {
                let (inputs, target) = scene.snapped_row(&inputs, target);
                scene.data = Rc::new(scene.data.with_test_row(&inputs, target));
            }
        })
    }

    /// Column 0 is the first input, and the last is the target.
    pub fn type_cell(row: usize, column: usize, text: String) -> Self {
        Self::checked(move |scene| {
            let (inputs, target) = scene.data.row(row).ok_or(fault!("edit-row-gone"))?;
            let mut cells = [inputs, &[target]].concat();
            let column = scene.shown_columns().into_iter().nth(column).ok_or(fault!("edit-column-gone"))?;
            cells[column.cells].copy_from_slice(&column.encoding.typed(&text)?);
            let target = cells.pop().unwrap_or_default();
            if scene.classifies() && target.abs() != 1.0 {
                return Err(fault!("edit-class-or"));
            }
            scene.data = Rc::new(scene.data.with_row(row, &cells, target));
            Ok(())
        })
    }

    pub fn remove_point(index: usize) -> Self {
        Self::new(move |scene| {
            if let Some(position) = scene.data.position_of(index) {
                scene.view.unset(crate::chosen_point::CHOSEN);
                scene.change_table(|table, data| table.without(data, position));
                scene.data = Rc::new(scene.data.without(index));
            }
        })
    }

    /// In any order. Knots that coincide become one.
    pub fn knots(places: &[f64]) -> Self {
        let mut places = pick(places, &order(places));
        places.dedup();
        Self::new(move |scene| scene.change_spline(|spline| spline.knots = Knots::At(places.clone())))
    }

    /// A frame that is too wide or too narrow to draw is ignored, so zooming just stops there.
    pub fn frame(frame: Option<Frame>) -> Self {
        Self::new(move |scene| {
            if frame.is_none_or(|frame| frame.is_usable()) {
                scene.view.frame = frame;
            }
        })
    }
}

impl Scene {
    pub fn set_parameter(&mut self, parameter: Parameter, value: f64) {
        let was_natural = self.spline().map(|spline| spline.natural || self.inactive.natural);
        self.model = self.model.with(parameter, value);
        // Only a cubic can be natural, so other degrees keep that choice aside.
        if let Some(was_natural) = was_natural {
            let is_cubic = self.spline().is_some_and(|spline| spline.degree == MAX_SPLINE_DEGREE);
            self.change_spline(|spline| spline.natural = was_natural && is_cubic);
            self.inactive.natural = was_natural && !is_cubic;
        }
        if self.model.parameters().contains(&parameter) {
            self.view.set(SWEPT_PARAMETER, parameter);
        }
    }

    pub fn spline(&self) -> Option<&Spline> {
        self.model.method().features()?.spline()
    }

    pub fn change_spline(&mut self, change: impl FnOnce(&mut Spline)) {
        if let Some(Features::Spline(spline)) = self.model.method_mut().features_mut() {
            change(spline);
        }
    }

    pub fn swept_parameter(&self) -> Parameter {
        let parameters = self.model.parameters();
        self.view.get(SWEPT_PARAMETER).filter(|parameter| parameters.contains(parameter)).unwrap_or(parameters[0])
    }
}
