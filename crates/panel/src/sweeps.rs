//! What plots against a parameter have in common.

use crate::prelude::*;
use fitscope_analysis::validation::simplest_within;
use fitscope_model::Sweep;
use fitscope_scene::edit::SWEPT_PARAMETER;
use fitscope_words::t;

/// Results against a parameter: on a grid that stays as the parameter moves, and at the model's own setting.
pub struct Swept<T> {
    pub parameter: Parameter,
    /// Rising.
    pub settings: Vec<f64>,
    /// Where each setting is drawn.
    pub places: Vec<f64>,
    pub steps: Vec<T>,
    /// The step that is not on the grid, if there is one.
    added: Option<usize>,
}

impl<T: Clone> Swept<T> {
    /// The model's own step only refines the grid's curve, so the plot does not wait for it.
    pub fn ask(
        scene: &Scene,
        grid: &Sweep,
        ask: &dyn Fn(&Sweep) -> Result<Vec<T>, NoAnswer>,
    ) -> Result<Self, NoAnswer> {
        let steps = ask(grid)?;
        let own = |value: f64| ask(&Sweep { parameter: grid.parameter, values: vec![value] }).ok()?.pop();
        Ok(Self::new(scene, grid, steps, &own))
    }

    /// `own` gives the step at the model's own setting, where the grid lacks that.
    pub fn new(scene: &Scene, grid: &Sweep, steps: Vec<T>, own: &dyn Fn(f64) -> Option<T>) -> Self {
        let (parameter, values) = (grid.parameter, &grid.values);
        let mut swept = Self { parameter, settings: values.clone(), places: values.clone(), steps, added: None };
        let setting = scene.in_force(&scene.model, parameter);
        if !values.contains(&setting)
            && let Some(step) = own(setting)
        {
            let position = values.partition_point(|&value| value < setting);
            swept.settings.insert(position, setting);
            swept.places.insert(position, marked_place(scene, grid));
            swept.steps.insert(position, step);
            swept.added = Some(position);
        }
        swept
    }

    pub fn each(&self, number: impl Fn(&T) -> f64) -> Vec<f64> {
        each(&self.steps, number)
    }

    /// Of values at every step, those on the grid. An axis made from them holds still during a drag.
    pub fn on_grid(&self, values: &[f64]) -> Vec<f64> {
        values.iter().enumerate().filter(|(step, _)| Some(*step) != self.added).map(|(_, &value)| value).collect()
    }

    pub fn line(&self, values: &[f64], colour: Colour) -> Mark {
        Mark::line(&self.places, values, colour)
    }

    /// The simplest step whose value is within `tolerance` of the least.
    pub fn least(&self, values: &[f64], tolerance: f64) -> Option<usize> {
        simplest_within(self.parameter, values, tolerance)
    }

    pub fn stated(&self, step: usize) -> String {
        stated(self.parameter, self.settings[step])
    }
}

/// Where the model's own setting is drawn. A logarithmic axis has no place for 0, which stands just before the grid.
pub fn marked_place(scene: &Scene, sweep: &Sweep) -> f64 {
    let value = scene.in_force(&scene.model, sweep.parameter);
    match sweep.values.first() {
        Some(first) if value == 0.0 && sweep.parameter.is_logarithmic() => first / 4.0,
        Some(_) | None => value,
    }
}

/// Over the sweep, and the model's own setting.
pub fn axis(scene: &Scene, sweep: &Sweep) -> Axis {
    let range = extent(&[&sweep.values[..], &[marked_place(scene, sweep)]].concat()).unwrap_or((1.0, 1.0));
    match sweep.parameter.is_logarithmic() {
        true => Axis::log(sweep.parameter.in_words(), range),
        false => Axis::whole(sweep.parameter.in_words(), (range.0 - 0.4, range.1 + 0.4)),
    }
}

/// "λ = 0.01", "degree 3".
pub fn stated(parameter: Parameter, value: f64) -> String {
    if parameter == Parameter::Knots {
        return t!("sweeps-knots", count = grouped(value as usize));
    }
    let (name, value) = (parameter.label(), short(value));
    if parameter.is_logarithmic() { format!("{name} = {value}") } else { t!("sweeps-setting", name, value) }
}

/// The nearest value that the parameter can take, short enough to read.
pub fn tidied(sweep: &Sweep, value: f64) -> f64 {
    let (low, high) = extent(&sweep.values).unwrap_or((value, value));
    let value = value.clamp(low, high);
    if sweep.parameter.is_whole() { value.round() } else { round_to(value, 2) }
}

pub fn rule(at: f64, parameter: Parameter, value: f64) -> Mark {
    let colour = if parameter == Parameter::Lambda { Colour::Penalty } else { Colour::Text };
    Mark::upright(at, colour).width(1.5).labelled(&stated(parameter, value))
}

/// The marks against the sweep's parameter, with a marker at its current value that sets it when dragged.
pub fn plot(scene: &Scene, sweep: &Sweep, y: Axis, marks: Vec<Mark>) -> Plot {
    plot_along(scene, sweep, axis(scene, sweep), y, marks)
}

pub fn plot_along(scene: &Scene, sweep: &Sweep, x: Axis, y: Axis, mut marks: Vec<Mark>) -> Plot {
    let (parameter, sweep) = (sweep.parameter, sweep.clone());
    let (value, (low, high)) = (scene.in_force(&scene.model, parameter), x.range());
    let at = marked_place(scene, &sweep).clamp(low, high);
    marks.push(rule(at, parameter, value));
    let drag = move |[to, _]: Xy| Edit::parameter(parameter, tidied(&sweep, to));
    Plot::from(Figure::new(x, y, marks)).with(Handle::new(parameter.in_words(), [at, 0.0], DragMode::Along, drag))
}

/// Chooses what sweeps run over, if there is a choice.
pub fn against(scene: &Scene) -> Vec<Control> {
    let parameters = scene.model.parameters();
    let control =
        Control::setting_choice(SWEPT_PARAMETER, t!("sweeps-plot-against"), &parameters, scene.swept_parameter())
            .segmented();
    if parameters.len() > 1 { vec![control] } else { Vec::new() }
}
