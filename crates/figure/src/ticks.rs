//! Where an axis is labelled, and with what.

use crate::axis::{Axis, AxisScale};
use crate::text::{shortened, text_width};
use fitscope_data::table::{TimeScale, dates};
use fitscope_numeric::digits::typeset;

pub struct Tick {
    pub value: f64,
    pub label: String,
}

fn decade(value: f64) -> i32 {
    (value.abs().log10() + 1e-9).floor() as i32
}

/// A multiple of 10^`last`, with every digit down to that one that it needs.
fn label(value: f64, last: i32, plain: bool) -> String {
    typeset(&if value == 0.0 {
        "0".into()
    } else if plain {
        format!("{value:.*}", (-last).max(0) as usize)
    } else {
        format!("{:.*}e{}", (decade(value) - last).max(0) as usize, value / 10f64.powi(decade(value)), decade(value))
    })
}

/// The least of 1, 2, 5, 10, 20, … times a power of ten that is at least `least`.
fn round_step(least: f64) -> f64 {
    let unit = 10f64.powi(decade(least));
    [1.0, 2.0, 5.0].iter().map(|factor| factor * unit).find(|&step| step >= least).unwrap_or(10.0 * unit)
}

fn multiples((low, high): (f64, f64), step: f64) -> Vec<f64> {
    let first = (low / step - 1e-9).ceil();
    (0..200).map(|k| (first + f64::from(k)) * step).take_while(|&value| value <= high + 1e-9 * step).collect()
}

fn evenly(range: (f64, f64), step: f64) -> Vec<Tick> {
    let size = range.0.abs().max(range.1.abs());
    let plain = (1e-3..1e6).contains(&size);
    multiples(range, step).into_iter().map(|value| Tick { value, label: label(value, decade(step), plain) }).collect()
}

fn powers(low: f64, high: f64, count: f64) -> Vec<Tick> {
    let (from, to) = (low.log10(), high.log10());
    let plain = low >= 0.9e-3 && high <= 1.1e4;
    let tick =
        |value: f64| Tick { value, label: label(value, decade(value), plain || (-1..=1).contains(&decade(value))) };
    if to - from < 0.7 {
        return evenly((low, high), round_step((high - low) / count));
    }
    let factors: &[f64] = if 3.0 * (to - from) <= count.max(5.0) { &[1.0, 2.0, 5.0] } else { &[1.0] };
    let least = (to - from) / count;
    let stride = if (2.0..3.0).contains(&least) { 3.0 } else { round_step(least).max(1.0) };
    let exponents = multiples((from.floor(), to), if factors.len() > 1 { 1.0 } else { stride });
    let values =
        exponents.into_iter().flat_map(|exponent| factors.iter().map(move |factor| factor * 10f64.powf(exponent)));
    values.filter(|value| (low * (1.0 - 1e-9)..=high * (1.0 + 1e-9)).contains(value)).map(tick).collect()
}

/// At whole years, months, days or round times of day. `None` beyond the calendar.
fn date_ticks(scale: TimeScale, (low, high): (f64, f64), count: f64) -> Option<Vec<Tick>> {
    const DAY: f64 = 1000.0 * dates::DAY;
    const MINUTES: [f64; 15] =
        [1.0 / 60.0, 1.0 / 12.0, 0.25, 1.0, 2.0, 5.0, 15.0, 30.0, 60.0, 180.0, 360.0, 720.0, 1440.0, 2880.0, 10_080.0];
    let years = (scale.year(low), scale.year(high));
    if !(years.0 >= 1.0 && years.1 < 10_000.0) {
        return None;
    }
    let (first, last) = (scale.milliseconds(low), scale.milliseconds(high));
    let least = (last - first) / count;
    let tick = |at: f64, label: &str| Tick { value: scale.of_milliseconds(at), label: label.into() };
    let steps = MINUTES.iter().map(|minutes| (60_000.0 * minutes).round()).chain([14.0 * DAY]);
    if let Some(step) = steps.into_iter().find(|&step| step >= least) {
        // A time of day stands alone, but for the first, which says what day it is.
        let labelled = |(index, at): (usize, f64)| {
            let written = dates::written(at);
            tick(at, written.get(11..).filter(|_| index > 0).unwrap_or(&written))
        };
        return Some(multiples((first, last), step).into_iter().enumerate().map(labelled).collect());
    }
    let months = [1.0, 2.0, 3.0, 6.0].into_iter().find(|months| months * 30.5 * DAY >= least);
    let step = months.unwrap_or_else(|| 12.0 * round_step(least / (365.0 * DAY)).max(1.0));
    let starts = multiples((12.0 * years.0 - 1.0, 12.0 * years.1 + 1.0), step).into_iter();
    let starts = starts.map(|month| dates::start_of_month(month as u32)).filter(|at| (first..=last).contains(at));
    Some(starts.map(|at| tick(at, &dates::written(at)[..if step < 12.0 { 7 } else { 4 }])).collect())
}

impl Axis {
    /// About `count` ticks at most. A name is cut to `name_width` times the height of its text.
    fn candidates(&self, count: f64, name_width: f64) -> Vec<Tick> {
        let (low, high) = self.range();
        let step = round_step((high - low) / count);
        match &self.scale {
            AxisScale::Hidden => Vec::new(),
            AxisScale::Linear => evenly((low, high), step),
            AxisScale::Whole => evenly((low, high), step.max(1.0)),
            AxisScale::Percent => {
                let ticks = evenly((100.0 * low, 100.0 * high), 100.0 * step).into_iter();
                ticks.map(|tick| Tick { value: tick.value / 100.0, label: tick.label + "%" }).collect()
            }
            AxisScale::Named(names) => {
                let stride = (names.len() as f64 / count).ceil().max(1.0) as usize;
                let shown: Vec<String> = names.iter().step_by(stride).cloned().collect();
                let labels = shortened(&shown, name_width).into_iter().enumerate();
                let ticks = labels.map(|(index, label)| Tick { value: (index * stride) as f64, label });
                ticks.filter(|tick| (low..=high).contains(&tick.value)).collect()
            }
            AxisScale::Dates(scale) => {
                date_ticks(*scale, (low, high), count).unwrap_or_else(|| evenly((low, high), step))
            }
            AxisScale::Log => powers(low, high, count),
            AxisScale::SignedLog(unit) => {
                let least = 1.0 / count;
                let mut ticks = vec![Tick { value: 0.0, label: "0".into() }];
                let stride = (least / (self.share(100.0 * unit) - self.share(10.0 * unit))).ceil().clamp(1.0, 600.0);
                for exponent in multiples((unit.log10(), high.max(-low).log10()), stride) {
                    for value in [1.0, -1.0].map(|sign| sign * 10f64.powf(exponent)) {
                        if (low..=high).contains(&value) && (self.share(value) - self.share(0.0)).abs() > 0.7 * least {
                            ticks.push(Tick { value, label: label(value, decade(value), exponent.abs() < 3.0) });
                        }
                    }
                }
                ticks
            }
        }
    }

    /// For an axis `length` times as long as its text is high, in a figure `breadth` times as wide. Labels side by side
    /// need room for their width.
    pub(crate) fn ticks(&self, length: f64, breadth: f64, side_by_side: bool) -> Vec<Tick> {
        let count = if let AxisScale::Named(names) = &self.scale { names.len() } else { 1 };
        // A few names are all shown, however short they must be. Of many, some are left out.
        let shortest = if side_by_side && count <= 8 { 3.0 } else { 7.5 };
        let name_width = if side_by_side { length / count as f64 - 0.9 } else { 0.35 * breadth }.max(shortest);
        let room = match (&self.scale, side_by_side) {
            (AxisScale::Named(_), _) => 1.15,
            (_, true) => 3.4 + length / 60.0,
            (_, false) => 1.6 + length / 30.0,
        };
        let ticks = self.candidates((length / room).max(2.5), name_width);
        let widest = ticks.iter().map(|tick| text_width(&tick.label)).fold(0.0, f64::max) + 0.8;
        if side_by_side && widest > room { self.candidates((length / widest).max(1.5), name_width) } else { ticks }
    }
}
