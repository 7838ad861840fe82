//! The slider and the sweep of each parameter, from the range that its method gives.

use crate::Scene;
use crate::slider_scale::SliderScale;
use fitscope_model::features::monomial_count;
use fitscope_model::limits::check_model;
use fitscope_model::{Model, Parameter, ParameterRange, Sweep, input_span};
use fitscope_numeric::digits::round_to;
use fitscope_numeric::stats::{decade_above, decade_below, log_grid};

const MAX_STEPS: usize = 80;

impl Scene {
    pub fn input_span(&self) -> f64 {
        input_span(self.model.scale, &self.data)
    }

    fn range(&self, parameter: Parameter) -> ParameterRange {
        self.model.method().range(parameter, self.model.scale, &self.data).unwrap_or(ParameterRange::between(1.0, 1.0))
    }

    /// The highest whole value, up to `top`, that is within the limits.
    fn highest_allowed(&self, parameter: Parameter, top: f64) -> usize {
        let is_allowed =
            |&value: &usize| check_model(&self.model.with(parameter, value as f64), &self.data, "").is_ok();
        (1..=top as usize).rev().find(is_allowed).unwrap_or(1)
    }

    /// A model's parameter as it acts: a size past the number of features is that number.
    pub fn in_force(&self, model: &Model, parameter: Parameter) -> f64 {
        let value = model.get(parameter).unwrap_or(0.0);
        if parameter != Parameter::Size {
            return value;
        }
        model.method().range(parameter, model.scale, &self.data).map_or(value, |range| value.min(range.slider.1))
    }

    pub fn slider_scale(&self, parameter: Parameter) -> SliderScale {
        let ParameterRange { slider: (low, high), typed, has_zero, .. } = self.range(parameter);
        let scale = match (parameter.is_logarithmic(), parameter.is_whole()) {
            (false, _) => SliderScale::whole(low as usize, self.highest_allowed(parameter, high)),
            (true, true) => SliderScale::counts(low, high),
            (true, false) => SliderScale::logarithmic(low, high),
        };
        let scale = if has_zero { scale.with_zero() } else { scale };
        typed.map_or(scale, |(least, most)| scale.accepting(least, most))
    }

    /// About `count` values, or every whole one, over the range where the parameter matters. The current value is
    /// within the range.
    pub fn sweep(&self, parameter: Parameter, count: usize) -> Sweep {
        let (current, (low, high)) = (self.model.get(parameter).unwrap_or(0.0), self.range(parameter).sweep);
        let values = match (parameter.is_logarithmic(), parameter.is_whole()) {
            (false, _) => {
                let modest =
                    if parameter == Parameter::Degree { self.top_swept_degree(current as usize) } else { usize::MAX };
                let top = modest.min(self.highest_allowed(parameter, high));
                // A long sweep takes strides, and keeps its last step.
                let steps = (low as usize..=top).rev().step_by(top.div_ceil(MAX_STEPS).max(1));
                steps.map(|step| step as f64).collect::<Vec<_>>().into_iter().rev().collect()
            }
            (true, true) => {
                let mut values: Vec<f64> =
                    log_grid(low, current.max(high), count).into_iter().map(f64::round).collect();
                values.dedup();
                values
            }
            (true, false) => {
                let current = if current > 0.0 { current.clamp(1e-300, 1e300) } else { low };
                let low = if current < low { decade_below(current) } else { low };
                let high = if current > high { decade_above(current) } else { high };
                // A value that a sentence names is then the very one that was plotted.
                let mut values: Vec<f64> =
                    log_grid(low, high, count).into_iter().map(|value| round_to(value, 2)).collect();
                values.dedup();
                values
            }
        };
        Sweep { parameter, values }
    }

    /// A sweep stops at 70 features or degree 20, unless the current degree is past that.
    fn top_swept_degree(&self, current: usize) -> usize {
        let modest = (1..=20).rev().find(|&degree| monomial_count(self.data.dimension(), degree) <= 70).unwrap_or(1);
        if current <= modest { modest } else { current.next_multiple_of(if modest < 20 { 1 } else { 10 }) }
    }
}
