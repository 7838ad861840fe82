//! An axis: a range that is always finite and never empty, and how values spread over it.

use fitscope_data::table::{TimeScale, dates};
use fitscope_numeric::digits::{digits_down_to, significant};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AxisScale {
    Linear,
    Percent,
    Whole,
    /// Position k has the k-th name.
    Named(Vec<String>),
    Dates(TimeScale),
    Log,
    /// Linear below this size and logarithmic above it, on both sides of zero.
    SignedLog(f64),
    Hidden,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub title: String,
    pub(crate) scale: AxisScale,
    /// After the scale's transform.
    ends: (f64, f64),
    reversed: bool,
    /// Whether this is the data's input, along which figures share a pointer.
    pub is_input: bool,
}

const HUGE: f64 = 1e300;

impl Axis {
    fn new(title: &str, scale: AxisScale, (low, high): (f64, f64)) -> Self {
        let mut axis = Self { title: title.into(), scale, ends: (0.0, 1.0), reversed: false, is_input: false };
        let limit = if axis.scale == AxisScale::Log { 300.0 } else { HUGE };
        let [low, high] = [low, high].map(|value| axis.transform(value).clamp(-limit, limit));
        if low <= high {
            let size = low.abs().max(high.abs());
            let is_empty = high - low <= (1e-13 * size).max(1e-295);
            let room = if size < 1e-280 || axis.scale == AxisScale::Log { 1.0 } else { 0.1 * size };
            axis.ends = if is_empty { (low - room, high + room) } else { (low, high) };
        }
        axis
    }

    pub fn linear(title: &str, range: (f64, f64)) -> Self {
        Self::new(title, AxisScale::Linear, range)
    }

    pub fn percent(title: &str, range: (f64, f64)) -> Self {
        Self::new(title, AxisScale::Percent, range)
    }

    pub fn whole(title: &str, range: (f64, f64)) -> Self {
        Self::new(title, AxisScale::Whole, range)
    }

    pub fn named(title: &str, names: Vec<String>) -> Self {
        let last = names.len() as f64 - 0.5;
        Self::named_over(title, names, (-0.5, last))
    }

    pub fn named_over(title: &str, names: Vec<String>, range: (f64, f64)) -> Self {
        Self::new(title, AxisScale::Named(names), range)
    }

    pub fn dates(title: &str, scale: TimeScale, range: (f64, f64)) -> Self {
        Self::new(title, AxisScale::Dates(scale), range)
    }

    pub fn log(title: &str, range: (f64, f64)) -> Self {
        Self::new(title, AxisScale::Log, range)
    }

    pub fn signed_log(title: &str, range: (f64, f64), linear_below: f64) -> Self {
        Self::new(title, AxisScale::SignedLog(linear_below.max(1e-300)), range)
    }

    pub fn hidden(range: (f64, f64)) -> Self {
        Self::new("", AxisScale::Hidden, range)
    }

    pub fn reversed(self) -> Self {
        Self { reversed: true, ..self }
    }

    pub fn of_input(self) -> Self {
        Self { is_input: true, ..self }
    }

    /// With these shares of its length added below and above.
    pub fn padded(self, below: f64, above: f64) -> Self {
        let (low, high) = self.ends;
        let limit = if self.scale == AxisScale::Log { 306.0 } else { 10.0 * HUGE };
        let ends = ((low - below * (high - low)).max(-limit), (high + above * (high - low)).min(limit));
        Self { ends, ..self }
    }

    fn transform(&self, value: f64) -> f64 {
        match self.scale {
            AxisScale::Log => value.log10(),
            AxisScale::SignedLog(unit) => (value / unit).clamp(-HUGE, HUGE).asinh(),
            AxisScale::Linear
            | AxisScale::Percent
            | AxisScale::Whole
            | AxisScale::Named(_)
            | AxisScale::Dates(_)
            | AxisScale::Hidden => value,
        }
    }

    fn invert(&self, position: f64) -> f64 {
        match self.scale {
            AxisScale::Log => 10f64.powf(position),
            AxisScale::SignedLog(unit) => (unit * position.sinh()).clamp(-f64::MAX, f64::MAX),
            AxisScale::Linear
            | AxisScale::Percent
            | AxisScale::Whole
            | AxisScale::Named(_)
            | AxisScale::Dates(_)
            | AxisScale::Hidden => position,
        }
    }

    pub fn range(&self) -> (f64, f64) {
        (self.invert(self.ends.0), self.invert(self.ends.1))
    }

    /// 0 at the axis's start and 1 at its end. Not finite for a value that has no place on it.
    pub fn share(&self, value: f64) -> f64 {
        let share = (self.transform(value) - self.ends.0) / (self.ends.1 - self.ends.0);
        // A finite value far off the axis must keep its direction.
        let share = if value.is_finite() { share.clamp(-1e100, 1e100) } else { f64::NAN };
        if self.reversed { 1.0 - share } else { share }
    }

    pub fn value(&self, share: f64) -> f64 {
        self.invert(self.ends.0 + if self.reversed { 1.0 - share } else { share } * (self.ends.1 - self.ends.0))
    }

    /// A value as its name or its date, if the axis has those.
    pub fn spoken(&self, value: f64, number: &dyn Fn(f64) -> String) -> String {
        if let AxisScale::Dates(scale) = self.scale
            && scale.milliseconds(value) >= 0.0
        {
            return dates::written(scale.milliseconds(value));
        }
        let name = if let AxisScale::Named(names) = &self.scale { names.get(value.round() as usize) } else { None };
        name.cloned().unwrap_or_else(|| number(value))
    }

    pub fn title_or(&self, usual: &str) -> String {
        if self.title.trim().is_empty() { usual.into() } else { self.title.clone() }
    }

    /// With more than these digits where the axis lies far from zero.
    pub fn reading(&self, value: f64, digits: usize) -> String {
        let (low, high) = self.range();
        let needed = if self.scale == AxisScale::Linear { digits_down_to(value, (high - low) / 100.0) } else { 0 };
        if self.scale == AxisScale::Percent {
            return format!("{}%", significant(100.0 * value, digits));
        }
        self.spoken(value, &|value| significant(value, needed.max(digits)))
    }

    pub fn is_hidden(&self) -> bool {
        self.scale == AxisScale::Hidden
    }

    /// Whether only its whole numbers mean anything.
    pub fn is_discrete(&self) -> bool {
        matches!(self.scale, AxisScale::Whole | AxisScale::Named(_))
    }

    pub(crate) fn eased_from(&self, old: &Self, share: f64) -> Self {
        let between = |old: f64, new: f64| old + share * (new - old);
        Self { ends: (between(old.ends.0, self.ends.0), between(old.ends.1, self.ends.1)), ..self.clone() }
    }

    /// Whether the two measure the same thing in the same way, whatever their ranges.
    pub fn is_like(&self, other: &Self) -> bool {
        self.title == other.title && std::mem::discriminant(&self.scale) == std::mem::discriminant(&other.scale)
    }
}
