//! The formulas of `assets/formulas.tex`, as MathML made by the build.

use crate::html::escaped;
use fitscope_numeric::digits::or_infinity;
use fitscope_words::Label;

include!(concat!(env!("OUT_DIR"), "/formulas.rs"));

/// With its words in the language in use. Slot k, counted from 1, takes the k-th number.
pub fn filled(markup: &str, numbers: &[f64]) -> String {
    let said = WORDS.iter().filter(|(slot, _)| markup.contains(slot));
    let markup = said.fold(markup.to_owned(), |markup, (slot, words)| markup.replace(slot, &escaped(words)));
    numbers.iter().zip(1..).fold(markup, |markup, (&number, slot)| {
        let text = or_infinity(number, 4);
        markup.replace(&format!("@{slot}@"), &text)
    })
}
