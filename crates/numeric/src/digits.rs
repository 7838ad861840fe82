//! Numbers as people read them.

use fitscope_words::{decimal_mark, group_mark, t};
/// Shown in place of a number that has no finite value.
pub const NO_VALUE: &str = "—";

fn transliterate(text: &str, glyphs: [char; 11]) -> String {
    text.chars().map(|character| glyphs[character.to_digit(10).map_or(10, |digit| digit as usize)]).collect()
}

pub fn superscript(number: i32) -> String {
    transliterate(&number.to_string(), ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁻'])
}

pub fn subscript(number: usize) -> String {
    transliterate(&number.to_string(), ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉', '₋'])
}

/// The double nearest to the value's first `digits` significant digits.
pub fn round_to(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits.saturating_sub(1)).parse().unwrap_or(value)
}

/// How many of the value's significant digits are no finer than `resolution`.
pub fn digits_down_to(value: f64, resolution: f64) -> usize {
    (value.abs().log10().floor() - resolution.log10().floor() + 1.0).min(17.0) as usize
}

/// The value without the digits that are finer than `resolution`.
pub fn round_to_resolution(value: f64, resolution: f64) -> f64 {
    match digits_down_to(value, resolution) {
        0 => 0.0,
        digits => round_to(value, digits),
    }
}

/// For reading: `0.0412`, `−25.1`, `94,100`, `3.2×10⁻⁹`.
pub fn significant(value: f64, digits: usize) -> String {
    let rounded = round_to(value, digits) + 0.0;
    match rounded.abs() {
        size if !size.is_finite() => NO_VALUE.into(),
        // A grid's or a slider's 10⁶ reads better than six zeros.
        size @ 1e4..1e9 if ![1e6, 1e7, 1e8].contains(&size) => {
            let fraction = size.to_string().split_once('.').map(|(_, digits)| format!("{}{digits}", decimal_mark()));
            format!(
                "{}{}{}",
                if rounded < 0.0 { "−" } else { "" },
                grouped(size as usize),
                fraction.unwrap_or_default()
            )
        }
        _ => typeset(&typable(rounded)),
    }
}

/// The fewest digits, from `least` on, that tell these values apart. Those that agree in eight count as equal.
pub fn digits_apart(values: &[f64], least: usize) -> usize {
    let are_told = |&digits: &usize| {
        let is_told = |a: f64, b: f64| round_to(a, digits) != round_to(b, digits) || round_to(a, 8) == round_to(b, 8);
        values.iter().all(|&a| values.iter().all(|&b| is_told(a, b)))
    };
    (least..8).find(are_told).unwrap_or(8)
}

/// To two digits, and no smaller than anyone can mean.
pub fn p_value(p: f64) -> String {
    if p < 1e-15 { "< 10⁻¹⁵".into() } else { significant(p, if (0.04..0.06).contains(&p) { 3 } else { 2 }) }
}

/// The same, for a number that can truly be infinite, such as a condition number.
pub fn or_infinity(value: f64, digits: usize) -> String {
    if value == f64::INFINITY { "∞".into() } else { significant(value, digits) }
}

/// A number with the language's own mark in place of the point.
pub fn with_decimal_mark(number: &str) -> String {
    number.replace('.', decimal_mark().encode_utf8(&mut [0; 4]))
}

/// `1e-9` as 10⁻⁹, `3.2e5` as 3.2×10⁵, and with true minus signs.
pub fn typeset(typed: &str) -> String {
    let text = match typed.split_once('e') {
        Some((mantissa, exponent)) => {
            let power = format!("10{}", superscript(exponent.parse().unwrap_or(0)));
            if mantissa.trim_start_matches('-') == "1" {
                mantissa.replace('1', &power)
            } else {
                format!("{mantissa}×{power}")
            }
        }
        None => typed.into(),
    };
    with_decimal_mark(&text).replace('-', "−")
}

/// Three significant digits: the usual precision of a sentence.
pub fn short(value: f64) -> String {
    significant(value, 3)
}

/// A place on an axis, with the digits to tell it from one `resolution` away: a year near 2000 needs more than three.
pub fn position(value: f64, resolution: f64) -> String {
    significant(value, digits_down_to(value, resolution).max(3))
}

/// To a tenth of a percent, and finer where that would make one row of a long table read as none, or as all.
pub fn percent(share: f64) -> String {
    if !share.is_finite() {
        return NO_VALUE.into();
    }
    let rounded = |steps: f64| (share * 100.0 * steps).round() / steps;
    let tells = |value: &f64| ![0.0, 100.0].contains(value);
    let value = [10.0, 100.0, 1000.0].map(rounded).into_iter().find(tells).unwrap_or(rounded(10.0));
    format!("{}%", significant(value, if (99.9..100.0).contains(&value) { 5 } else { 3 }))
}

/// "a, b and 3 more".
pub fn first_few(items: &[String], most: usize, separator: &str) -> String {
    let (first, rest) = items.split_at(most.min(items.len()));
    let first = first.join(separator);
    if rest.is_empty() { first } else { t!("digits-and-more", first, count = grouped(rest.len())) }
}

/// With a mark between thousands.
pub fn grouped(count: usize) -> String {
    if count < 1000 {
        count.to_string()
    } else {
        format!("{}{}{:03}", grouped(count / 1000), group_mark(), count % 1000)
    }
}

/// For a text box: the shortest text that reads back as the same double.
pub fn typable(value: f64) -> String {
    if value == 0.0 || (1e-3..1e6).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}

/// Numbers side by side. A decimal comma needs a stronger mark between them.
pub fn separator() -> &'static str {
    if decimal_mark() == ',' { "; " } else { ", " }
}
