//! How a slider's positions map to values.

use fitscope_numeric::digits::{round_to, typable, with_decimal_mark};
use fitscope_words::{Fault, fault};

const STEPS_PER_DECADE: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SliderScale {
    pub low: f64,
    pub high: f64,
    /// `None` for a logarithmic slider.
    step: Option<f64>,
    whole: bool,
    /// Whether one more position, on the far left, stands for 0.
    zero: bool,
    /// What may be typed.
    accepts: (f64, f64),
}

impl SliderScale {
    pub fn whole(low: usize, high: usize) -> Self {
        Self { whole: true, ..Self::linear(low as f64, high as f64, 1.0) }
    }

    pub fn linear(low: f64, high: f64, step: f64) -> Self {
        Self { low, high, step: Some(step), whole: false, zero: false, accepts: (low, high) }
    }

    /// Any positive number may be typed.
    pub fn logarithmic(low: f64, high: f64) -> Self {
        Self { low, high, step: None, whole: false, zero: false, accepts: (f64::MIN_POSITIVE, f64::MAX) }
    }

    /// Whole numbers, one at a time at first and then in growing strides.
    pub fn counts(low: f64, high: f64) -> Self {
        Self { whole: true, accepts: (low, high), ..Self::logarithmic(low, high) }
    }

    pub fn with_zero(self) -> Self {
        Self { zero: true, accepts: (0.0, self.accepts.1), ..self }
    }

    pub fn accepting(self, least: f64, most: f64) -> Self {
        Self { accepts: (least, most), ..self }
    }

    /// The value at each position.
    pub fn values(&self) -> Vec<f64> {
        let mut values: Vec<f64> = match self.step {
            Some(step) => (0..=((self.high - self.low) / step).round() as usize)
                .map(|k| round_to(self.low + k as f64 * step, 14))
                .collect(),
            None => {
                let notch = |value: f64| (STEPS_PER_DECADE * value.log10()).round() as i32;
                let value = |k: i32| round_to(10f64.powf(f64::from(k) / STEPS_PER_DECADE), 2);
                (notch(self.low)..=notch(self.high))
                    .map(value)
                    .map(|value| if self.whole { value.round() } else { value })
                    .collect()
            }
        };
        values.dedup();
        if self.zero {
            values.insert(0, 0.0);
        }
        values
    }

    /// The nearest of `values`, which are this scale's.
    pub fn position(values: &[f64], value: f64) -> usize {
        let above = values.partition_point(|&other| other < value).min(values.len() - 1);
        if above > 0 && value - values[above - 1] < values[above] - value { above - 1 } else { above }
    }

    /// `name` is the control’s label.
    pub fn check(&self, name: &str, value: f64) -> Result<(), Fault> {
        let (least, most) = self.accepts;
        if (least..=most).contains(&value) && (!self.whole || value.fract() == 0.0) {
            return Ok(());
        }
        let is_whole = self.whole;
        let shown = |limit: f64| with_decimal_mark(&typable(limit));
        Err(match (least, most) {
            (f64::MIN_POSITIVE, _) => fault!("slider-scale-must-greater-than", name, is_whole),
            (_, f64::MAX) => fault!("slider-scale-must-or-more", name, is_whole, least = shown(least)),
            _ => fault!("slider-scale-must-from", name, is_whole, least = shown(least), most = shown(most)),
        })
    }
}
