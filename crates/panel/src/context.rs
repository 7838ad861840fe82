//! What a panel is given to build its content with.

use crate::PanelContent;
use fitscope_analysis::summary::{Predict, Slice};
use fitscope_data::Points;
use fitscope_figure::{Axis, BREAK, Colour, Dot, Figure, Grid, Mark, Tag, Xy, pairs};
use fitscope_model::features::{Features, display_name};
use fitscope_model::logistic::probability;
use fitscope_model::scaling::Scale;
use fitscope_model::{Code, Coefficients, Model, Warning};
use fitscope_numeric::digits::{digits_down_to, round_to};
use fitscope_numeric::formula::Notation;
use fitscope_numeric::real::largest;
use fitscope_numeric::stats::{deviation, extent, linear_grid, mean, order, pick};
use fitscope_results::{JobRunner, NoAnswer, Registered};
use fitscope_scene::data_plot::{DataPlot, Groups};
use fitscope_scene::{Frame, Scene};
use fitscope_words::{Fault, label, t};
use std::rc::Rc;

pub type BuildResult = Result<PanelContent, NoAnswer>;

pub struct Context<'a> {
    pub scene: &'a Scene,
    pub runner: &'a JobRunner<'a>,
    pub data_plot: DataPlot,
    /// Of the fit.
    pub frame: Frame,
    /// The width of the fit over its height.
    pub aspect: f64,
    /// Whether the tab has the room of an enlarged panel.
    pub is_enlarged: bool,
}

/// Says why there is nothing to show.
pub fn nothing(reason: Fault) -> NoAnswer {
    NoAnswer::Failed(Warning::new(Code::NotApplicable, reason))
}

/// The curve, broken at poles: there it runs ever faster one way, jumps back, and comes in from the other side.
pub fn without_poles(xs: &[f64], ys: &[f64]) -> Vec<Xy> {
    let slope = |i: usize| (ys[i + 1] - ys[i]) / (xs[i + 1] - xs[i]);
    let is_pole = |i: usize| {
        let steepens = |near: usize, far: usize| slope(near) / slope(far) > 1.8 && slope(near) * slope(i) < 0.0;
        i >= 2 && i + 3 < xs.len() && steepens(i - 1, i - 2) && steepens(i + 1, i + 2)
    };
    pairs(xs, ys)
        .into_iter()
        .enumerate()
        .flat_map(|(i, place)| [Some(place), is_pole(i).then_some(BREAK)])
        .flatten()
        .collect()
}

impl<'a> Context<'a> {
    pub fn new(scene: &'a Scene, runner: &'a JobRunner<'a>, aspect: f64, is_enlarged: bool) -> Self {
        let data_plot = DataPlot::of(scene);
        Self { scene, runner, data_plot, frame: data_plot.frame(scene), aspect, is_enlarged }
    }

    pub fn ask<A: Registered<Subject = Model>>(&self, analysis: A) -> Result<Rc<A::Output>, NoAnswer> {
        self.ask_of(analysis, &self.scene.model)
    }

    pub fn ask_of<A: Registered>(&self, analysis: A, subject: &A::Subject) -> Result<Rc<A::Output>, NoAnswer> {
        self.runner.ask(analysis, subject, &self.scene.data)
    }

    /// Where curves are evaluated: across the fit, and at the points, so that a narrow peak is not missed.
    pub fn xs(&self) -> Vec<f64> {
        let (data, (low, high)) = (&self.scene.data, self.frame.x);
        let mut xs = linear_grid(
            low,
            high,
            if data.len() > 150 && self.scene.model.offers().fits_pointwise { 241 } else { 401 },
        );
        if data.len() <= 100 {
            xs.extend(data.x().column(0).into_iter().filter(|x| (low..high).contains(x)));
        }
        xs = pick(&xs, &order(&xs));
        xs.dedup();
        xs
    }

    /// The same as places; none unless there is one input.
    pub fn along(&self) -> Points {
        Points::new(self.scene.data.dimension(), if self.scene.data.dimension() == 1 { self.xs() } else { Vec::new() })
    }

    /// A line through values at [`Self::xs`].
    pub fn trace(&self, values: &[f64], colour: Colour) -> Mark {
        let is_typed = matches!(self.scene.model.method().features(), Some(Features::Formulas(_)));
        let xs = self.xs();
        if is_typed && values.len() == xs.len() {
            Mark::path(without_poles(&xs, values), colour)
        } else {
            Mark::line(&xs, values, colour)
        }
    }

    pub fn curve(&self, model: &Model, colour: Colour) -> Result<Mark, NoAnswer> {
        Ok(self.trace(&self.ask_of(Predict(self.along()), model)?, colour))
    }

    /// A model's line in each group, or its level there, in one mark for each group.
    pub fn group_lines(&self, model: &Model, groups: Groups) -> Result<Vec<Mark>, NoAnswer> {
        let xs = groups.along.map_or(vec![0.0], |_| linear_grid(self.frame.x.0, self.frame.x.1, 161));
        let at = (0..groups.count).flat_map(|level| xs.iter().flat_map(move |&x| groups.inputs(level, x)));
        let values = self.ask_of(Predict(Points::new(self.scene.data.dimension(), at.collect())), model)?;
        let heights = each(&values, |&value| if self.scene.classifies() { probability(value) } else { value });
        let line = |(level, heights): (usize, &[f64])| match groups.along {
            Some(_) => Mark::line(&xs, heights, crate::data_plot::group_colour(level)),
            None => Mark::path([-0.35, 0.35].map(|side| [level as f64 + side, heights[0]]).into(), Colour::Fit),
        };
        Ok(heights.chunks(xs.len()).enumerate().map(line).collect())
    }

    /// Uprights where values at [`Self::xs`] pass a level: a classifier's boundary on one input.
    pub fn crossings(&self, values: &[f64], level: f64, colour: Colour) -> Mark {
        let (xs, (low, high)) = (self.xs(), self.frame.y);
        let upright = |(xs, values): (&[f64], &[f64])| {
            let x = xs[0] + (xs[1] - xs[0]) * (level - values[0]) / (values[1] - values[0]);
            ((values[0] > level) != (values[1] > level)).then_some([[x, low], [x, high], BREAK])
        };
        Mark::path(xs.windows(2).zip(values.windows(2)).filter_map(upright).flatten().collect(), colour).width(2.0)
    }

    /// Marks on the fit's axes, with the points on top.
    pub fn among_points(&self, mut marks: Vec<Mark>) -> Figure {
        marks.extend(crate::data_plot::points(self.scene, 0.6));
        crate::data_plot::figure(self.scene, self.frame, marks)
    }

    pub fn input_axis(&self) -> Axis {
        crate::data_plot::axis(self.scene, 0, self.frame.x).of_input()
    }

    /// A grid of about `cells` cells over all that a map shows in a plot of this aspect.
    pub fn slice(&self, inputs: [usize; 2], aspect: f64, cells: f64) -> Slice {
        let Frame { x, y } = self.frame;
        let (mut width, mut height) = (x.1 - x.0, y.1 - y.0);
        if self.data_plot.keeps_aspect(self.scene, self.frame) {
            (width, height) = (width.max(height * aspect), height.max(width / aspect));
        }
        let grid = |(low, high): (f64, f64), span: f64, count: f64| {
            let middle = 0.5 * (low + high);
            linear_grid(middle - 0.56 * span, middle + 0.56 * span, (count as usize).max(8))
        };
        Slice { inputs, xs: grid(x, width, (cells * aspect).sqrt()), ys: grid(y, height, (cells / aspect).sqrt()) }
    }

    /// The fit's values over its map.
    pub fn surface(&self, model: &Model, inputs: [usize; 2]) -> Result<Grid, NoAnswer> {
        let slice = self.slice(inputs, self.aspect, if model.offers().fits_pointwise { 2500.0 } else { 8000.0 });
        Ok(Grid::new(&slice.xs, &slice.ys, self.ask_of(slice.clone(), model)?.to_vec()))
    }

    /// A disc behind each point whose weight has this sign, with an area in proportion to the weight.
    pub fn halos(&self, weights: &[f64], sign: f64, colour: Colour) -> Mark {
        let (most, widest) = (largest(weights), 3.2 * crate::data_plot::point_radius(weights.len()));
        let halo = |(row, (at, weight)): (usize, (Xy, &f64))| {
            let radius = widest * (weight.abs() / most).sqrt();
            (weight * sign > 0.0 && radius > 1.0).then_some(Dot { at, radius, tag: Some(Tag::Row(row)) })
        };
        Mark::sized(
            self.data_plot.places(self.scene).into_iter().zip(weights).enumerate().filter_map(halo).collect(),
            colour,
        )
        .faint(0.3)
    }

    /// "1" for the intercept, and then each feature.
    pub fn feature_names(&self) -> Vec<String> {
        let names = self.scene.model.method().feature_names(self.scene.data.inputs());
        ["1".into()].into_iter().chain(names).collect()
    }

    /// Whether the columns that the coefficients multiply differ from the features in the data's units.
    pub fn is_standardised(&self) -> bool {
        let model = &self.scene.model;
        match model.scale {
            Scale::None => false,
            Scale::Inputs => !model.method().features().is_some_and(Features::is_laid_over_inputs),
            Scale::Features => true,
        }
    }

    /// The inputs as the model sees them. A standardised one is z(income), and has no units.
    pub fn scaled_inputs(&self) -> Vec<String> {
        let inputs = self.scene.data.inputs();
        if self.scene.model.scale != Scale::Inputs {
            return inputs.to_vec();
        }
        without_units(inputs).iter().map(|name| format!("z({})", display_name(name))).collect()
    }

    /// As [`Self::feature_names`], for the columns that the coefficients multiply.
    pub fn column_names(&self) -> Vec<String> {
        let (method, inputs) = (self.scene.model.method(), self.scene.data.inputs());
        let names = match (self.scene.model.scale, method.features()) {
            (Scale::Features, _) => {
                method.feature_names(&without_units(inputs)).iter().map(|name| format!("z({name})")).collect()
            }
            (Scale::Inputs, Some(Features::Formulas(formulas))) => {
                formulas.iter().map(|formula| formula.as_factor(Notation::Screen, &self.scaled_inputs())).collect()
            }
            (Scale::None | Scale::Inputs, _) => method.feature_names(&self.scaled_inputs()),
        };
        [vec!["1".into()], names].concat()
    }

    /// The names that go with the coefficients in the data's units, where the fit has those.
    pub fn coefficient_names(&self, coefficients: &Coefficients) -> Vec<String> {
        let mut names = if coefficients.unscaled.is_some() { self.feature_names() } else { self.column_names() };
        names[0] = t!("context-intercept").into();
        names
    }

    /// What z(…) means, where [`Self::column_names`] has it.
    pub fn standardising_note(&self) -> &'static str {
        if self.is_standardised() { t!("context-z-standardised-less") } else { "" }
    }

    pub fn coefficient_title(&self) -> &'static str {
        if self.is_standardised() { t!("context-standardised-coefficient") } else { t!("context-coefficient") }
    }
}

/// "income (francs)" as "income", unless that leaves two names alike.
fn without_units(names: &[String]) -> Vec<String> {
    let bare = |name: &String| match name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (")) {
        Some((bare, _)) if !bare.trim().is_empty() => bare.to_owned(),
        Some(_) | None => name.clone(),
    };
    let all: Vec<String> = names.iter().map(bare).collect();
    if (1..all.len()).any(|k| all[..k].contains(&all[k])) { names.to_vec() } else { all }
}

/// The range of the finite values, with zero in it.
pub fn with_zero(values: &[f64]) -> (f64, f64) {
    extent(values).map_or((0.0, 1.0), |(low, high)| (low.min(0.0), high.max(0.0)))
}

/// The range of the positive values, for a logarithmic axis.
pub fn positive_extent(values: &[f64]) -> (f64, f64) {
    extent(&values.iter().copied().filter(|&value| value > 0.0).collect::<Vec<_>>()).unwrap_or((1.0, 1.0))
}

/// One number from each entry.
pub fn each<T>(entries: &[T], number: impl Fn(&T) -> f64) -> Vec<f64> {
    entries.iter().map(number).collect()
}

/// A short number near the mean, with the digits that it needs to lie among the values.
pub fn middle(values: &[f64]) -> f64 {
    let mean = mean(values);
    let digits = digits_down_to(mean, deviation(values) / 10.0).clamp(3, 15);
    extent(values).map_or(0.0, |(low, high)| round_to(mean, digits).max(low).min(high))
}

pub fn known_truth(curve: Mark) -> Mark {
    Mark { is_truth: true, ..curve.named(label!("regression-truth")) }
}
