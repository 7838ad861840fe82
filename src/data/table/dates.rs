//! Dates as decimal years.

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// The year, plus the share of it that has passed.
fn decimal_year(year: u32, month: u32, day: u32, time: f64) -> Option<f64> {
    let leap = u32::from(year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400)));
    let lengths = [31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let (length, earlier) = lengths.get(..month as usize)?.split_last()?;
    let days = f64::from(earlier.iter().sum::<u32>() + day.checked_sub(1).filter(|past| past < length)?) + time;
    Some(f64::from(year) + days / f64::from(365 + leap))
}

/// `14:30`, `14:30:05.2Z`, `2:30 PM` or `14:30+02:00`, as a share of a day in UTC.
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
    let text = text.trim_end_matches("UTC").trim_end_matches('Z');
    let local = match (text.find(['+', '-']), text.strip_suffix("AM"), text.strip_suffix("PM")) {
        (Some(sign), ..) => {
            let digits = text[sign + 1..].replace(':', "");
            let offset = hours(&format!("{}:0{}", digits.get(..2)?, digits.get(2..)?))?;
            hours(&text[..sign])? - if text[sign..].starts_with('+') { offset } else { -offset }
        }
        (_, Some(morning), _) => hours(morning)? % 12.0,
        (_, _, Some(afternoon)) => hours(afternoon)? % 12.0 + 12.0,
        _ => hours(text)?,
    };
    Some(local / 24.0)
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
    let year = |part: &str| digits(part, 4).filter(|_| part.len() == 4);
    let named = |part: &str| {
        MONTHS
            .iter()
            .zip(1..)
            .find(|(name, _)| part.len() >= 3 && name.starts_with(&part.to_ascii_lowercase()))
            .map(|(_, number)| number)
    };
    // Spaces and commas part numbers as often as they part dates.
    let is_joined = !date.trim().contains([' ', ',']);
    match parts[..] {
        [y, m] if date.len() == 7 && date.as_bytes()[4] == b'-' => decimal_year(year(y)?, digits(m, 2)?, 1, time),
        [m, y] => decimal_year(year(y)?, named(m)?, 1, time),
        [y, m, d] if y.len() == 4 && is_joined && year(y).is_some() => {
            decimal_year(year(y)?, digits(m, 2)?, digits(d, 2)?, time)
        }
        [m, d, y] | [d, m, y] if named(m).is_some() => decimal_year(year(y)?, named(m)?, digits(d, 2)?, time),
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

/// A time or a duration as h:mm:ss. With one colon it could be hours or minutes, and is not read.
pub fn seconds(text: &str) -> Option<f64> {
    let (hours, rest) = text.split_once(':')?;
    let (minutes, seconds) = rest.split_once(':')?;
    let (hours, minutes, seconds) =
        (hours.parse::<u32>().ok()?, minutes.parse::<u8>().ok()?, seconds.replace(',', ".").parse::<f64>().ok()?);
    (minutes < 60 && (0.0..60.0).contains(&seconds))
        .then(|| 3600.0 * f64::from(hours) + 60.0 * f64::from(minutes) + seconds)
}
