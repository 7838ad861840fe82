//! Dates as decimal years.

use chrono::{Datelike, NaiveDate};

/// English, German, French, Spanish, Italian, Portuguese and Dutch. Any start of three letters or more will do.
const MONTHS: [&str; 12] = [
    "january januar jänner janvier enero gennaio janeiro januari",
    "february februar février fevrier febrero febbraio fevereiro februari",
    "march märz maerz mrz mars marzo março maart mrt",
    "april avril abril aprile",
    "may mai mayo maggio maio mei",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august août aout agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember décembre decembre diciembre dicembre dezembro",
];
pub const DAY: f64 = 86_400.0;

fn month_named(text: &str) -> Option<u32> {
    let text = text.chars().nth(2).filter(|character| character.is_alphabetic()).map(|_| text.to_lowercase())?;
    let mut months = (1..).zip(MONTHS).filter(|(_, names)| names.split(' ').any(|name| name.starts_with(&text)));
    months.next().filter(|_| months.next().is_none()).map(|(number, _)| number)
}

/// Since the start of year 1. NaN beyond the calendar.
fn days_before(year: f64) -> f64 {
    NaiveDate::from_yo_opt(year as i32, 1).map_or(f64::NAN, |first| (first.num_days_from_ce() - 1).into())
}

fn days_in(year: f64) -> f64 {
    days_before(year + 1.0) - days_before(year)
}

/// The year, plus the share of it that has passed.
fn decimal_year(year: u32, month: u32, day: u32, time: f64) -> Option<f64> {
    let date = NaiveDate::from_ymd_opt(year as i32, month, day)?;
    let (year, days) = (f64::from(year), f64::from(date.ordinal0()) + time);
    // A time zone can move a moment into another year.
    let own = year + (days / days_in(year)).floor();
    Some(own + (days + (days_before(year) - days_before(own))) / days_in(own))
}

/// Whole milliseconds since the start of year 1, which is as fine as a decimal year resolves.
pub fn milliseconds(decimal_year: f64) -> f64 {
    let year = decimal_year.floor();
    1000.0 * DAY * days_before(year) + (1000.0 * DAY * (decimal_year - year) * days_in(year)).round()
}

/// The inverse of [`milliseconds`].
pub fn year_at(milliseconds: f64) -> f64 {
    let (days, time) = (milliseconds.div_euclid(1000.0 * DAY), milliseconds.rem_euclid(1000.0 * DAY));
    let date =
        NaiveDate::from_num_days_from_ce_opt((days + 1.0) as i32).filter(|date| date.year() > 0 && days.is_finite());
    let year = date.and_then(|date| decimal_year(date.year() as u32, date.month(), date.day(), time / (1000.0 * DAY)));
    year.unwrap_or(f64::NAN)
}

/// When a month begins, in milliseconds. Months count from the January of year 0.
pub fn start_of_month(month: u32) -> f64 {
    decimal_year(month / 12, month % 12 + 1, 1, 0.0).map_or(f64::NAN, milliseconds)
}

/// `2023-08-04`, with the time of day unless it is midnight.
pub fn written(milliseconds: f64) -> String {
    let (days, second) = ((milliseconds / (1000.0 * DAY)).floor(), (milliseconds / 1000.0).rem_euclid(DAY) as u32);
    let date =
        NaiveDate::from_num_days_from_ce_opt((days + 1.0) as i32).map(|date| date.to_string()).unwrap_or_default();
    match (second / 3600, second / 60 % 60, second % 60) {
        (0, 0, 0) => date,
        (hour, minute, 0) => format!("{date} {hour:02}:{minute:02}"),
        (hour, minute, second) => format!("{date} {hour:02}:{minute:02}:{second:02}"),
    }
}

/// `14:30`, `14:30:05.2Z`, `2:30 PM` or `14:30 GMT+2`, as a share of a day in UTC.
fn time_of_day(text: &str) -> Option<f64> {
    let hours = |clock: &str| {
        clock
            .trim()
            .split(':')
            .zip([1.0, 60.0, 3600.0])
            .map(|(part, per_hour)| {
                part.parse::<f64>().ok().filter(|part| (0.0..61.0).contains(part)).map(|part| part / per_hour)
            })
            .sum::<Option<f64>>()
    };
    let text = text.to_ascii_uppercase().replace(".M.", "M").replace("GMT", "").replace("UTC", "");
    let (clock, zone) =
        text.trim_end_matches('Z').split_at(text.find(['+', '-']).unwrap_or(text.trim_end_matches('Z').len()));
    let offset = match zone.get(1..).map(str::trim) {
        None => 0.0,
        Some(digits) if digits.len() == 4 && !digits.contains(':') => {
            hours(&format!("{}:{}", digits.get(..2)?, digits.get(2..)?))?
        }
        Some(digits) => hours(digits)?,
    };
    let local = match (clock.trim().strip_suffix("AM"), clock.trim().strip_suffix("PM")) {
        (Some(morning), _) => hours(morning)? % 12.0,
        (_, Some(afternoon)) => hours(afternoon)? % 12.0 + 12.0,
        _ => hours(clock)?,
    };
    Some((local - if zone.starts_with('-') { -offset } else { offset }) / 24.0)
}
fn read(text: &str, day_first: bool) -> Option<f64> {
    let (date, time) = match text.find(':') {
        Some(colon) => {
            let start = text[..colon].rfind(['T', ' '])?;
            (&text[..start], time_of_day(&text[start + 1..])?)
        }
        None => (text, 0.0),
    };
    let parts: Vec<&str> = date.split(['-', '/', '.', ' ', ',']).filter(|part| !part.is_empty()).collect();
    let digits =
        |part: &str, most: usize| part.parse::<u32>().ok().filter(|_| part.len() <= most && !part.starts_with('+'));

    // Spaces and commas part numbers as often as they part dates.
    let is_joined = !date.trim().contains([' ', ',']);
    // 1.2.10 is a version, and “Jan 21” a day.
    let may_be_short = is_joined && (!date.contains('.') || date.trim().len() == 8) || parts.len() == 3 && !is_joined;
    let year = |part: &str| match part.len() {
        4 => digits(part, 4),
        2 if may_be_short => digits(part, 2).map(|short| short + if short < 69 { 2000 } else { 1900 }),
        _ => None,
    };
    match parts[..] {
        [y, m] if y.len() == 4 && date.len() == 7 && date.as_bytes()[4] == b'-' => {
            decimal_year(year(y)?, digits(m, 2)?, 1, time)
        }
        [m, y] => decimal_year(year(y)?, month_named(m)?, 1, time),
        [y, m, d] if y.len() == 4 && is_joined && year(y).is_some() => {
            decimal_year(year(y)?, digits(m, 2)?, digits(d, 2)?, time)
        }
        [m, d, y] | [d, m, y] if month_named(m).is_some() => {
            decimal_year(year(y)?, month_named(m)?, digits(d, 2)?, time)
        }
        [d, m, y] if is_joined && (day_first || date.contains('.')) => {
            decimal_year(year(y)?, digits(m, 2)?, digits(d, 2)?, time)
        }
        [m, d, y] if is_joined => decimal_year(year(y)?, digits(m, 2)?, digits(d, 2)?, time),
        _ => None,
    }
}

/// With the day first, and with the month first.
pub fn readings(text: &str) -> [Option<f64>; 2] {
    [read(text, true), read(text, false)]
}

/// Whether it has a run of four digits.
pub fn has_whole_year(text: &str) -> bool {
    text.split(|character: char| !character.is_ascii_digit()).any(|run| run.len() == 4)
}

/// The number 20240301 as a date.
pub fn of_digits(number: f64) -> Option<f64> {
    let digits = Some(number as u32).filter(|_| number.fract() == 0.0 && (1e7..1e8).contains(&number))?;
    decimal_year(digits / 10_000, digits / 100 % 100, digits % 100, 0.0)
}

/// A time or a duration as h:mm or h:mm:ss, with or without AM or PM.
pub fn seconds(text: &str) -> Option<f64> {
    let (hours, rest) = text.split_once(':')?;
    let hours = hours.parse::<u32>().ok()?;
    if rest.ends_with(['m', 'M']) || rest.ends_with(".m.") {
        return time_of_day(text).filter(|_| hours <= 12).map(|share| (share * DAY * 1000.0).round() / 1000.0);
    }
    let (minutes, seconds) = rest.split_once(':').or((rest.len() == 2).then_some((rest, "0")))?;
    let (minutes, seconds) = (minutes.parse::<u8>().ok()?, seconds.replace(',', ".").parse::<f64>().ok()?);
    (minutes < 60 && (0.0..60.0).contains(&seconds))
        .then(|| 3600.0 * f64::from(hours) + 60.0 * f64::from(minutes) + seconds)
}
