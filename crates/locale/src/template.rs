//! A message as the app holds it: one short string, so that no parser is shipped.
//!
//! It is a list of variants, each with its conditions in front. The first whose conditions hold is used.

use std::fmt::{Display, Write};

/// Followed by the argument's letter.
pub const ARGUMENT: char = '\u{1}';
pub const NEXT_VARIANT: char = '\u{2}';
/// Follows an argument's letter and the value or plural form that it must have.
pub const END_OF_CONDITION: char = '\u{3}';
/// Between the messages of a catalogue, each of which starts with its key in eight hexadecimal digits.
pub const NEXT_MESSAGE: char = '\u{4}';

pub fn letter(argument: usize) -> char {
    char::from(b'a' + argument as u8)
}

/// FNV-1a. A message is looked up by this of its id.
pub fn key(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// `plural` gives a count's plural form, as Fluent names it.
pub fn fill(template: &str, arguments: &[&dyn Display], plural: &dyn Fn(&str) -> &str) -> String {
    let argument = |piece: &str| arguments[usize::from(piece.as_bytes()[0] - b'a')];
    let holds = |condition: &str| {
        let value = argument(condition).to_string();
        condition[1..] == value || &condition[1..] == plural(&value)
    };
    let chosen = template.split(NEXT_VARIANT).find_map(|variant| match variant.rsplit_once(END_OF_CONDITION) {
        Some((conditions, pattern)) => conditions.split(END_OF_CONDITION).all(holds).then_some(pattern),
        None => Some(variant),
    });
    let mut pieces = chosen.unwrap_or_default().split(ARGUMENT);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        write!(text, "{}{}", argument(piece), &piece[1..]).expect("a string takes any text");
    }
    text
}
