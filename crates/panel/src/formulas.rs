//! The formulas of `assets/formulas.tex`, as MathML made by the build.

use fitscope_numeric::digits::or_infinity;

include!(concat!(env!("OUT_DIR"), "/formulas.rs"));

/// Slot k, counted from 1, takes the k-th number.
pub fn filled(markup: &str, numbers: &[f64]) -> String {
    numbers.iter().zip(1..).fold(markup.into(), |markup, (&number, slot)| {
        let text = or_infinity(number, 4);
        markup.replace(&format!("@{slot}@"), &text)
    })
}
