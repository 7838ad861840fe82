//! What one cell can mean.

use super::dates;
use std::borrow::Cow;

const MISSING: [&str; 17] = [
    "", "na", "n/a", "n.a.", "nan", "-nan", "null", "none", "nil", "missing", "<na>", "nat", "nd", "n.d.", "inf",
    "-inf", "\\n",
];
const GROUPING: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
const UNITS: [char; 9] = ['$', '€', '£', '¥', '₹', '%', ' ', '\u{a0}', '\u{202f}'];

/// Stands before a cell whose source says that it is text. It is a noncharacter, which no file holds.
const TEXT_MARK: char = '\u{fdd0}';

/// A cell that no reader will take for a number, a date, a gap or a comment.
pub fn as_text(text: &str) -> Cow<'_, str> {
    let is_safe = text.is_empty() || Cell::of(text) == Cell::Text && !text.starts_with(['#', '%', '/']);
    if is_safe { text.into() } else { format!("{TEXT_MARK}{text}").into() }
}

pub fn unmarked(text: &str) -> &str {
    text.strip_prefix(TEXT_MARK).unwrap_or(text)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Missing,
    /// Its value with a decimal point, and with a decimal comma. At least one is a number.
    Number([Option<f64>; 2]),
    /// In decimal years: day first, and month first. At least one is a date.
    Date([Option<f64>; 2]),
    Text,
}

impl Cell {
    pub fn of(text: &str) -> Self {
        if let Some(value) = text.parse::<f64>().ok().filter(|value| value.is_finite()) {
            return Self::Number([
                Some(value),
                text.bytes().position(|byte| byte == b'.').map_or(Some(value), |mark| as_thousands(text, mark)),
            ]);
        }
        if let Some((mark, value)) = with_decimal_comma(text) {
            return Self::Number([as_thousands(text, mark), Some(value)]);
        }
        let is_filler = text
            .chars()
            .all(|character| matches!(character, '?' | '*' | '-' | '–' | '—' | '−' | '.' | '_' | '#' | '…' | '~'));
        let is_error = text.starts_with('#')
            && (text.ends_with(['!', '?']) || ["#N/A", "#NV", "#NA", "#N/D", "#N/B"].contains(&text));
        if is_filler || is_error && text.len() < 12 || MISSING.iter().any(|word| word.eq_ignore_ascii_case(text)) {
            return Self::Missing;
        }
        if !text.chars().any(char::is_numeric) || text.len() > 400 || text.starts_with(TEXT_MARK) {
            return Self::Text;
        }
        if let Some(seconds) = dates::seconds(text) {
            return Self::Number([Some(seconds); 2]);
        }
        match ([number(text, '.', ','), number(text, ',', '.')], dates::readings(text)) {
            ([None, None], [None, None]) => Self::Text,
            ([None, None], dates) => Self::Date(dates),
            (numbers, _) => Self::Number(numbers),
        }
    }

    pub fn is_value(self) -> bool {
        matches!(self, Self::Number(_) | Self::Date(_))
    }
}

/// A plain number's value if its one mark parts thousands.
fn as_thousands(text: &str, mark: usize) -> Option<f64> {
    if text.len() != mark + 4 {
        return None;
    }
    let (whole, rest) = (text[..mark].trim_start_matches(['-', '+']), &text[mark + 1..]);
    let rest: u16 = rest.parse().ok().filter(|_| is_grouped(&[whole, rest]))?;
    let size = 1000.0 * f64::from(whole.parse::<u16>().ok()?) + f64::from(rest);
    Some(if text.starts_with('-') { -size } else { size })
}

/// The quick way for the likes of `-12,5`: where its comma is, and its value.
fn with_decimal_comma(text: &str) -> Option<(usize, f64)> {
    let (mark, mut buffer) = (text.bytes().position(|byte| byte == b',')?, [0; 32]);
    let copy = buffer.get_mut(..text.len())?;
    copy.copy_from_slice(text.as_bytes());
    copy[mark] = b'.';
    str::from_utf8(copy).ok()?.parse().ok().filter(|value: &f64| value.is_finite()).map(|value| (mark, value))
}

/// Groups of three, or of two in the Indian way, after a first group that does not start with 0.
fn is_grouped(groups: &[&str]) -> bool {
    match groups {
        [first, middle @ .., last] => {
            let middle_size = middle.first().map_or(3, |group| group.len());
            let is_even = (2..=3).contains(&middle_size) && middle.iter().all(|group| group.len() == middle_size);
            (1..=middle_size).contains(&first.len()) && !first.starts_with('0') && is_even && last.len() == 3
        }
        _ => true,
    }
}

/// The plain form of a dash or a full-width sign.
pub fn narrow(character: char) -> char {
    match character {
        '−' | '–' | '‐' | '‑' | '﹣' => '-',
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        other => other,
    }
}

fn number(text: &str, decimal: char, thousands: char) -> Option<f64> {
    // Spreadsheets write ="12" and '12 to keep a number as text.
    let text =
        text.strip_prefix("=\"").and_then(|text| text.strip_suffix('"')).unwrap_or(text.trim_start_matches('\''));
    let text: String = text.chars().map(narrow).collect();
    let bare = text.trim_matches(UNITS);
    let negated = bare
        .strip_prefix('(')
        .and_then(|inner| inner.strip_suffix(')'))
        .or(bare.strip_prefix('-'))
        .or(bare.strip_suffix('-'));
    let unsigned = negated.unwrap_or(bare.strip_prefix('+').unwrap_or(bare)).trim_matches(UNITS);
    let (mantissa, exponent) = unsigned
        .split_once(|character| {
            matches!(character, 'e' | 'E') || matches!(character, 'd' | 'D') && unsigned.contains(decimal)
        })
        .unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once(decimal).unwrap_or((mantissa, ""));
    let groups: Vec<&str> = whole.split(|character| character == thousands || GROUPING.contains(&character)).collect();
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_plain_exponent = groups.len() == 1 || mantissa.len() == unsigned.len();
    if !(is_grouped(&groups) && is_plain_exponent && groups.iter().all(|group| is_digits(group)) && is_digits(fraction))
    {
        return None;
    }
    let value: f64 = format!("{}.{fraction}e{exponent}", groups.concat()).parse().ok()?;
    value.is_finite().then_some(if negated.is_some() { -value } else { value })
}
