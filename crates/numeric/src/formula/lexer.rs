//! Splits a formula into numbers, names and signs.

use super::{AND, BINARY, COMPARISONS, OR, SyntaxError, UNARY};
use fitscope_words::{Fault, fault};

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Number(f64),
    Constant(f64),
    Input(usize),
    Unary(usize),
    Binary(usize),
    Sign(char),
    /// A comparison, `and` or `or`, by its place among the binary functions.
    Relation(usize),
    End,
}

/// Each token with its position, closed by [`Token::End`].
pub fn tokens(text: &[char], names: &[String]) -> Result<Vec<(usize, Token)>, SyntaxError> {
    let mut tokens = Vec::new();
    let mut at = 0;
    while at < text.len() {
        let rest = &text[at..];
        let (length, token) = match rest {
            [space, ..] if space.is_whitespace() => {
                at += 1;
                continue;
            }
            ['0'..='9' | '.', ..] => number(rest).map_err(|cause| (at, cause))?,
            ['*', '*', ..] => (2, Token::Sign('^')),
            ['⁻', raised, ..] | [raised, ..] if raised_digit(*raised).is_some() => {
                let signs = usize::from(rest[0] == '⁻');
                let digits: Vec<f64> = rest[signs..].iter().map_while(|&letter| raised_digit(letter)).collect();
                tokens.push((at, Token::Sign('^')));
                tokens.extend((signs > 0).then_some((at, Token::Sign('-'))));
                (signs + digits.len(), Token::Number(digits.iter().fold(0.0, |value, digit| 10.0 * value + digit)))
            }
            ['−' | '–', ..] => (1, Token::Sign('-')),
            ['×' | '·' | '⋅', ..] => (1, Token::Sign('*')),
            ['≤' | '≥' | '≠', ..] => (
                1,
                Token::Relation(
                    COMPARISONS.start + ['≤', '≥', '=', '≠'].iter().position(|sign| *sign == rest[0]).unwrap_or(0),
                ),
            ),
            ['<' | '>' | '=' | '!', ..] => {
                let stands =
                    |&index: &usize| BINARY[index].0.chars().eq(rest.iter().copied().take(BINARY[index].0.len()));
                let index = COMPARISONS.clone().find(stands).ok_or((at, fault!("lexer-compare-or")))?;
                (BINARY[index].0.len(), Token::Relation(index))
            }
            ['÷', ..] => (1, Token::Sign('/')),
            [sign @ ('+' | '-' | '*' | '/' | '^' | '(' | ')' | ','), ..] => (1, Token::Sign(*sign)),
            _ => word(rest, names).map_err(|cause| (at, cause))?,
        };
        tokens.push((at, token));
        at += length;
    }
    tokens.push((text.len(), Token::End));
    Ok(tokens)
}

fn raised_digit(letter: char) -> Option<f64> {
    "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == letter).map(|digit| digit as f64)
}

fn in_word(letter: char) -> bool {
    (letter.is_alphanumeric() || letter == '_') && raised_digit(letter).is_none()
}

fn number(text: &[char]) -> Result<(usize, Token), Fault> {
    let mut length = text.iter().take_while(|letter| matches!(letter, '0'..='9' | '.')).count();
    let exponent_mark = match text[length..] {
        ['e' | 'E', '0'..='9', ..] => 1,
        ['e' | 'E', '+' | '-' | '−', '0'..='9', ..] => 2,
        _ => 0,
    };
    if exponent_mark > 0 {
        length += exponent_mark;
        length += text[length..].iter().take_while(|letter| letter.is_ascii_digit()).count();
    }
    let written = String::from_iter(&text[..length]).replace('−', "-");
    match written.parse::<f64>() {
        Ok(value) if value.is_finite() => Ok((length, Token::Number(value))),
        Ok(_) => Err(fault!("lexer-number-too-large")),
        Err(_) => Err(fault!("lexer-not-number", written)),
    }
}

fn word(text: &[char], names: &[String]) -> Result<(usize, Token), Fault> {
    let length = text.iter().take_while(|&&letter| in_word(letter)).count();
    let word: String = text[..length].iter().collect();
    let function = (UNARY.iter().position(|(name, _)| *name == word).map(Token::Unary))
        .or_else(|| BINARY.iter().position(|(name, _)| *name == word).map(Token::Binary));
    let called = text[length..].iter().find(|letter| !letter.is_whitespace()) == Some(&'(');

    // A column's name may hold spaces and signs, so the longest name that stands here wins.
    let named = names.iter().enumerate().filter_map(|(index, name)| {
        let size = name.chars().count();
        let stands = size >= length.max(1) && name.chars().eq(text.iter().take(size).copied());
        (stands && !text.get(size).is_some_and(|&next| in_word(next))).then_some((size, Token::Input(index)))
    });
    if let Some(input) = named.max_by_key(|(size, _)| *size)
        && !(function.is_some() && called && input.0 == length)
    {
        return Ok(input);
    }

    let position = |index: usize| {
        let number = index + 1;
        word == format!("x{number}") || word == format!("x{}", crate::digits::subscript(number))
    };
    let token = match word.as_str() {
        "" => return Err(fault!("lexer-no-meaning-here", text = text[0])),
        "pi" | "π" => Some(Token::Constant(std::f64::consts::PI)),
        "and" => Some(Token::Relation(AND)),
        "or" => Some(Token::Relation(OR)),
        "e" => Some(Token::Constant(std::f64::consts::E)),
        "x" if names.len() == 1 => Some(Token::Input(0)),
        _ => function.or_else(|| (0..names.len()).find(|&index| position(index)).map(Token::Input)),
    };
    token.map(|token| (length, token)).ok_or_else(|| fault!("lexer-name-unknown", word))
}
