//! Numbers as people read them.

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

/// For reading: `0.0412`, `−25.1`, `3.2×10⁻⁹`.
pub fn significant(value: f64, digits: usize) -> String {
    if !value.is_finite() {
        return NO_VALUE.into();
    }
    let rounded = round_to(value, digits) + 0.0;
    // Zeros that only fill places would look like digits.
    let typed = if rounded.abs() >= 1e4 && rounded.abs() >= 10f64.powi(digits as i32 + 1) {
        format!("{rounded:e}")
    } else {
        typable(rounded)
    };
    typeset(&typed)
}

/// The same, for a number that can truly be infinite, such as a condition number.
pub fn or_infinity(value: f64, digits: usize) -> String {
    if value == f64::INFINITY { "∞".into() } else { significant(value, digits) }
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
    text.replace('-', "−")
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

/// "1 point", "3 points".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "a, b and 3 more".
pub fn first_few(items: &[String], most: usize, separator: &str) -> String {
    let (first, rest) = items.split_at(most.min(items.len()));
    first.join(separator) + &if rest.is_empty() { String::new() } else { format!(" and {} more", grouped(rest.len())) }
}

/// With a comma between thousands.
pub fn grouped(count: usize) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}

/// For a text box: the shortest text that reads back as the same double.
pub fn typable(value: f64) -> String {
    if value == 0.0 || (1e-3..1e6).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}
