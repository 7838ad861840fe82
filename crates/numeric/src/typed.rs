//! Numbers as people type them.

use crate::formula::Formula;
use fitscope_words::{Fault, decimal_mark, fault};

/// A root sign covers the bracket, number or name that follows it.
pub fn with_roots(text: &str) -> String {
    let mut pieces = text.split('√');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.map(str::trim_start).fold(start, |text, piece| {
        let is_number = piece.starts_with(|character: char| character.is_ascii_digit());
        let belongs = |character: char| {
            if is_number { "0123456789.,".contains(character) } else { character.is_ascii_alphabetic() }
        };
        match piece.split_at(piece.find(|character| !belongs(character)).unwrap_or(piece.len())) {
            ("", rest) => format!("{text} sqrt{rest}"),
            (covered, rest) => format!("{text} sqrt({covered}){rest}"),
        }
    })
}

/// `1.38 e-1` and `1.38x10^-1`, as a formula has them.
fn with_plain_exponent(text: &str) -> String {
    let is_numeral = |part: &str| part.trim().replace('−', "-").replace(',', ".").parse::<f64>().is_ok();
    let Some((digits, rest)) = text.split_once(['e', 'E', 'x', 'X']).filter(|(digits, _)| is_numeral(digits)) else {
        return text.into();
    };
    let power: String = rest.split_whitespace().collect();
    match text[digits.len()..].starts_with(['e', 'E']) {
        true if is_numeral(&power) => format!("{}e{power}", digits.trim()),
        false if power.starts_with("10") => format!("{digits}*{rest}"),
        true | false => text.into(),
    }
}

/// `1,234,000` and `94,100.5`, where no comma can be a decimal mark.
fn without_groups(text: &str) -> Option<String> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let is_group = |group: &str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
    let is_settled = text.matches([',', '.']).count() > 1 && !fraction.contains(',');
    (is_settled && whole.split(',').skip(1).all(is_group)).then(|| text.replace(',', ""))
}

/// Arabic, Persian and full-width digits and signs, as ASCII.
pub fn in_ascii(text: &str) -> String {
    let from =
        |character: char, first: char, ascii: char| char::from_u32(character as u32 - first as u32 + ascii as u32);
    let ascii = |character| match character {
        '٠'..='٩' => from(character, '٠', '0'),
        '۰'..='۹' => from(character, '۰', '0'),
        '！'..='～' => from(character, '！', '!'),
        '٫' | '。' => Some('.'),
        '،' => Some(','),
        '؛' => Some(';'),
        // Marks between thousands, and marks of direction.
        '٬' | '\u{202f}' | '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}' => None,
        _ => Some(character),
    };
    text.chars().filter_map(ascii).collect()
}

/// For a box that shows the language's decimal mark, where `1,125` is in no doubt. An answer to an exercise is read by
/// `read_typed`, since it may be marked in another language.
pub fn read_in_box(text: &str) -> Result<f64, Fault> {
    let has_decimal_comma = decimal_mark() == ',' && text.matches([',', '.']).eq([","]);
    read_typed(&if has_decimal_comma { text.replace(',', ".") } else { text.into() })
}

/// Reads a typed value: `0.001`, `1e-3`, `2x10^-3`, `1/3`, `10^-3`, `0,25`, `√29` or `3.2×10⁻⁹`.
pub fn read_typed(text: &str) -> Result<f64, Fault> {
    let text = &in_ascii(text);
    let text = text.trim();
    if let Some((whole, fraction)) = text.split_once(',')
        && fraction.len() == 3
        && fraction.bytes().all(|byte| byte.is_ascii_digit())
        && whole.parse::<i32>().is_ok_and(|whole| (1..1000).contains(&whole.unsigned_abs()))
    {
        return Err(fault!("typed-could-mean-or-type", text, whole, fraction));
    }
    let text = &without_groups(text).unwrap_or(text.into());
    let value = Formula::parse(&with_roots(&with_plain_exponent(text)).replace(',', "."), &[])
        .map(|formula| formula.evaluate(&[]));
    value.ok().filter(|value| value.is_finite()).ok_or_else(|| {
        let shown: String = text.chars().take(30).collect();
        fault!("typed-not-number-type", shown)
    })
}
