//! A language for tests: English in Cyrillic letters, and a third longer. Any Latin word that shows in it was left in the code.

use crate::ENGLISH;
use crate::messages::Messages;
use crate::translation::Translation;

fn disguised(text: &str) -> String {
    let (mut disguised, mut letters) = (String::new(), 0);
    for character in text.chars() {
        let first = if character.is_ascii_uppercase() { ['A', 'А'] } else { ['a', 'а'] };
        let letter = character.is_ascii_alphabetic().then(|| character as u32 - first[0] as u32 + first[1] as u32);
        disguised.push(letter.and_then(char::from_u32).unwrap_or(character));
        letters += usize::from(letter.is_some());
        // Cyrillic letters are wider, so a narrow one makes up the rest.
        if letter.is_some() && letters % 3 == 0 {
            disguised.push('і');
        }
    }
    disguised
}

pub fn catalogue() -> String {
    let mut own = Messages::read(ENGLISH);
    own.by_id.values_mut().for_each(|message| message.reword(disguised));
    Translation::of_messages(&Messages::read(ENGLISH), &own, &[]).catalogue()
}
