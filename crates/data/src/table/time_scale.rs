//! How dates become the numbers that a fit sees.

use super::dates::{self, DAY};
use fitscope_numeric::stats::extent;
use fitscope_words::t;

const UNITS: [(f64, &str); 3] = [(DAY, "days"), (3600.0, "hours"), (1.0, "seconds")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeScale {
    Years,
    /// Both in milliseconds.
    Elapsed {
        start: f64,
        unit: f64,
    },
}

impl TimeScale {
    /// Years for a span of two or more, and otherwise a unit that suits it.
    pub fn suiting(years: &[f64]) -> Self {
        let Some((first, last)) = extent(years) else { return Self::Years };
        let [first, last] = [first, last].map(dates::milliseconds);
        let (seconds, _) = match (last - first) / (1000.0 * DAY) {
            730.0.. => return Self::Years,
            2.0.. | 0.0 => UNITS[0],
            0.125.. => UNITS[1],
            _ => UNITS[2],
        };
        let unit = 1000.0 * seconds;
        Self::Elapsed { start: (first / unit).floor() * unit, unit }
    }

    fn unit_key(unit: f64) -> &'static str {
        UNITS.iter().find(|(seconds, _)| 1000.0 * seconds == unit).map_or("steps", |(_, key)| key)
    }

    /// Says what the dates in the column `name` become.
    pub fn sentence(self, name: &str) -> String {
        let Self::Elapsed { start, unit } = self else { return t!("encoding-dates-become-years", name) };
        t!("encoding-dates-become", name, unit = Self::unit_key(unit), start = dates::written(start))
    }

    /// The same in every language, since formulas and files refer to a column by its name.
    pub fn in_column_name(self) -> String {
        let Self::Elapsed { start, unit } = self else { return "decimal years".into() };
        format!("{} since {}", Self::unit_key(unit), dates::written(start))
    }

    pub fn of_year(self, year: f64) -> f64 {
        if self == Self::Years { year } else { self.of_milliseconds(dates::milliseconds(year)) }
    }

    pub fn year(self, value: f64) -> f64 {
        if self == Self::Years { value } else { dates::year_at(self.milliseconds(value)) }
    }

    pub fn of_milliseconds(self, milliseconds: f64) -> f64 {
        match self {
            Self::Years => dates::year_at(milliseconds),
            Self::Elapsed { start, unit } => (milliseconds - start) / unit,
        }
    }

    /// NaN beyond the calendar.
    pub fn milliseconds(self, value: f64) -> f64 {
        match self {
            Self::Years => dates::milliseconds(value),
            Self::Elapsed { start, unit } => (start + value * unit).round(),
        }
    }
}
