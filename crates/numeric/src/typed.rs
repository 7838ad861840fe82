//! Numbers as people type them.

use crate::formula::Formula;
use fitscope_words::t;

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

/// Reads a typed value: `0.001`, `1e-3`, `2x10^-3`, `1/3`, `10^-3`, `0,25`, `√29` or `3.2×10⁻⁹`.
pub fn read_typed(text: &str) -> Result<f64, String> {
    let text = text.trim();
    if let Some((whole, fraction)) = text.split_once(',')
        && fraction.len() == 3
        && fraction.bytes().all(|byte| byte.is_ascii_digit())
        && whole.parse::<i32>().is_ok_and(|whole| (1..1000).contains(&whole.unsigned_abs()))
    {
        return Err(t!("typed-could-mean-or-type", text, whole, fraction));
    }
    let text = &without_groups(text).unwrap_or(text.into());
    let value = Formula::parse(&with_roots(&with_plain_exponent(text)).replace(',', "."), &[])
        .map(|formula| formula.evaluate(&[]));
    value.ok().filter(|value| value.is_finite()).ok_or_else(|| {
        let shown: String = text.chars().take(30).collect();
        t!("typed-not-number-type", shown)
    })
}
