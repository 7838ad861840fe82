//! An equation's plain text, such as `+ 1.2×10⁻³ x₁²`, as MathML.

use crate::html::escaped;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉₋";
const HAT: char = '\u{302}';

#[derive(Clone, Copy, PartialEq)]
enum TokenKind {
    Number,
    Name,
    Script(&'static str, &'static str),
    Operator,
    Bracket,
    Space,
    Text,
}

fn kind(character: char, before: Option<TokenKind>) -> TokenKind {
    match character {
        _ if SUPERSCRIPTS.contains(character) => TokenKind::Script("msup", SUPERSCRIPTS),
        _ if SUBSCRIPTS.contains(character) => TokenKind::Script("msub", SUBSCRIPTS),
        '0'..='9' | '_' | HAT if before == Some(TokenKind::Name) => TokenKind::Name,
        '.' | ',' | '\u{202f}' if before == Some(TokenKind::Number) => TokenKind::Number,
        '0'..='9' => TokenKind::Number,
        '+' | '−' | '=' | '×' | '·' => TokenKind::Operator,
        '(' | ')' => TokenKind::Bracket,
        _ if character.is_alphabetic() => TokenKind::Name,
        _ if character.is_whitespace() => TokenKind::Space,
        _ => TokenKind::Text,
    }
}

fn tokens(text: &str) -> Vec<(TokenKind, String)> {
    let mut tokens: Vec<(TokenKind, String)> = Vec::new();
    let mut isolates = 0;
    for character in text.chars() {
        // What is isolated has a direction of its own, which only one run of text can keep.
        isolates += usize::from(('\u{2066}'..='\u{2068}').contains(&character));
        let own = if isolates > 0 { TokenKind::Text } else { kind(character, tokens.last().map(|(kind, _)| *kind)) };
        isolates = isolates.saturating_sub(usize::from(character == '\u{2069}'));
        match tokens.last_mut() {
            Some((last, text)) if *last == own && !matches!(own, TokenKind::Operator | TokenKind::Bracket) => {
                text.push(character)
            }
            _ => tokens.push((own, character.into())),
        }
    }
    tokens
}

pub fn mathml(text: &str) -> String {
    let mut atoms = Vec::<String>::new();
    for (kind, plain) in tokens(text) {
        let text = escaped(&plain);
        let atom = match kind {
            TokenKind::Number => format!("<mn>{text}</mn>"),
            TokenKind::Name => match text.strip_suffix(HAT) {
                Some(letter) => format!(r#"<mover accent="true"><mi>{letter}</mi><mo>ˆ</mo></mover>"#),
                None => format!("<mi>{text}</mi>"),
            },
            TokenKind::Script(tag, digits) => {
                let level = |raised: char| digits.chars().zip("0123456789−".chars()).find(|(own, _)| *own == raised);
                let script: String = plain.chars().filter_map(level).map(|(_, digit)| digit).collect();
                format!("<{tag}>{}<mn>{script}</mn></{tag}>", atoms.pop().unwrap_or("<mrow></mrow>".into()))
            }
            // Where an operator wants room, the text has a space beside it.
            TokenKind::Operator | TokenKind::Bracket => {
                format!(r#"<mo stretchy="false" lspace="0" rspace="0">{text}</mo>"#)
            }
            TokenKind::Space if plain == "\u{2009}" => r#"<mspace width="0.17em"></mspace>"#.into(),
            TokenKind::Space => "<mtext>\u{a0}</mtext>".into(),
            TokenKind::Text => format!("<mtext>{text}</mtext>"),
        };
        atoms.push(atom);
    }
    format!("<math>{}</math>", atoms.concat())
}
