//! An equation's plain text, such as `+ 1.2×10⁻³ x₁²`, as MathML.

use crate::html::escaped;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉₋";
const HAT: char = '\u{302}';

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    Name,
    Script(&'static str, &'static str),
    Operator,
    Bracket,
    Space,
    Text,
}

fn kind(character: char, before: Option<Kind>) -> Kind {
    match character {
        _ if SUPERSCRIPTS.contains(character) => Kind::Script("msup", SUPERSCRIPTS),
        _ if SUBSCRIPTS.contains(character) => Kind::Script("msub", SUBSCRIPTS),
        '0'..='9' | '_' | HAT if before == Some(Kind::Name) => Kind::Name,
        '.' | ',' if before == Some(Kind::Number) => Kind::Number,
        '0'..='9' => Kind::Number,
        '+' | '−' | '=' | '×' | '·' => Kind::Operator,
        '(' | ')' => Kind::Bracket,
        _ if character.is_alphabetic() => Kind::Name,
        _ if character.is_whitespace() => Kind::Space,
        _ => Kind::Text,
    }
}

fn tokens(text: &str) -> Vec<(Kind, String)> {
    let mut tokens: Vec<(Kind, String)> = Vec::new();
    for character in text.chars() {
        let own = kind(character, tokens.last().map(|(kind, _)| *kind));
        match tokens.last_mut() {
            Some((last, text)) if *last == own && !matches!(own, Kind::Operator | Kind::Bracket) => {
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
            Kind::Number => format!("<mn>{text}</mn>"),
            Kind::Name => match text.strip_suffix(HAT) {
                Some(letter) => format!(r#"<mover accent="true"><mi>{letter}</mi><mo>ˆ</mo></mover>"#),
                None => format!("<mi>{text}</mi>"),
            },
            Kind::Script(tag, digits) => {
                let level = |raised: char| digits.chars().zip("0123456789−".chars()).find(|(own, _)| *own == raised);
                let script: String = plain.chars().filter_map(level).map(|(_, digit)| digit).collect();
                format!("<{tag}>{}<mn>{script}</mn></{tag}>", atoms.pop().unwrap_or("<mrow></mrow>".into()))
            }
            // Where an operator wants room, the text has a space beside it.
            Kind::Operator | Kind::Bracket => format!(r#"<mo stretchy="false" lspace="0" rspace="0">{text}</mo>"#),
            Kind::Space if plain == "\u{2009}" => r#"<mspace width="0.17em"></mspace>"#.into(),
            Kind::Space => "<mtext>\u{a0}</mtext>".into(),
            Kind::Text => format!("<mtext>{text}</mtext>"),
        };
        atoms.push(atom);
    }
    format!("<math>{}</math>", atoms.concat())
}
