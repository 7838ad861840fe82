//! The glossary's terms in the language in use, and where they occur in a text.

use crate::html::escaped;
use crate::search::{self, unaccented};
use crate::terms::TERMS;
use fitscope_figure::{is_arabic, is_arabic_mark};
use fitscope_words::{Label, label, t};
use std::sync::LazyLock;

pub struct Entry {
    /// The first is its title.
    pub names: Vec<&'static str>,
    /// The `lesson/step` that teaches it.
    pub lesson: &'static str,
    pub definition: &'static str,
}

pub static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry = |&(words, lesson): &(Label, &'static str)| {
        let (names, definition) = words.text().split_once('\n').unwrap_or_default();
        Entry { names: names.split(" | ").collect(), lesson, definition }
    };
    TERMS.iter().map(entry).collect()
});

/// Each name with its entry, in order and without accents, also with a capital if it starts with a Latin letter.
static NAMES: LazyLock<Vec<(String, usize)>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for (index, entry) in ENTRIES.iter().enumerate() {
        for name in &entry.names {
            let name: String = name.chars().filter(|&character| !is_arabic_mark(character)).map(unaccented).collect();
            names.extend(name.split_at_checked(1).map(|(first, rest)| (first.to_uppercase() + rest, index)));
            names.push((name, index));
        }
    }
    names.sort();
    names
});

fn is_latin(character: char) -> bool {
    character.is_alphabetic() && character < '\u{100}'
}

/// Whether a word runs on from one text into the other. In Chinese, a word can end anywhere.
fn runs_on(before: &str, after: &str) -> bool {
    let in_latin_word = |character: char| is_latin(character) || character.is_ascii_digit();
    before.ends_with(in_latin_word) && after.starts_with(in_latin_word)
        || before.ends_with(is_arabic) && after.starts_with(is_arabic)
}

/// Arabic writes “and”, “so”, “with” and “like” as one word with the article that follows.
fn follows_arabic_prefix(before: &str, after: &str) -> bool {
    let word = before.rsplit(|character| !is_arabic(character)).next().unwrap_or_default();
    after.starts_with("ال") && ["و", "ف", "ب", "ك", "وب", "فب"].contains(&word)
}

/// What follows the name, if the text starts with it, whatever its accents.
fn after_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    name.chars().try_fold(text, |rest, letter| {
        let rest = rest.strip_prefix(|own: char| unaccented(own) == letter)?;
        Some(rest.trim_start_matches(is_arabic_mark))
    })
}

/// The length and the entry of the longest name that the text starts with.
fn leading(text: &str) -> Option<(usize, usize)> {
    let first = unaccented(text.chars().next()?);
    let alike = NAMES[NAMES.partition_point(|(name, _)| name.chars().next() < Some(first))..].iter();
    let found = alike.take_while(|(name, _)| name.starts_with(first)).filter_map(|(name, index)| {
        let after = after_name(text, name)?;
        let endings = if name.ends_with(is_latin) { t!("glossary-plural-endings") } else { "" };
        let mut rests = endings.split(' ').filter_map(|ending| after.strip_prefix(ending)).chain([after]);
        let rest = rests.find(|rest| !name.ends_with(char::is_alphabetic) || !runs_on(name, rest))?;
        Some((text.len() - rest.len(), *index))
    });
    found.max()
}

/// The entry that the whole text names.
pub fn named(text: &str) -> Option<usize> {
    leading(text).filter(|(length, _)| *length == text.len()).map(|(_, index)| index)
}

/// The entry for a letter of a formula. A is no name, since in a sentence it is a word.
pub fn of_letter(letter: &str) -> Option<usize> {
    let is_design = |&(words, _): &(Label, &str)| words == label!("term-design-matrix");
    if letter == "A" { TERMS.iter().position(is_design) } else { named(letter) }
}

/// The text in pieces. A piece that is a term comes with its entry, unless that is in `seen`, to which it is added.
pub fn split<'a>(text: &'a str, seen: &mut Vec<usize>) -> Vec<(&'a str, Option<usize>)> {
    let (mut pieces, mut done, mut at) = (Vec::new(), 0, 0);
    while at < text.len() {
        let (before, after) = text.split_at(at);
        let is_in_word = runs_on(before, after) && !follows_arabic_prefix(before, after);
        match (!is_in_word).then(|| leading(after)).flatten() {
            Some((length, index)) if !seen.contains(&index) => {
                // An accent or a subscript stays with its letter.
                let rest = text[at + length..].trim_start_matches(
                    |character| matches!(character, '\u{300}'..='\u{36f}' | '₀'..='₉' | '⁰'..='⁹' | '¹' | '²' | '³'),
                );
                pieces.extend([(&text[done..at], None), (&text[at..text.len() - rest.len()], Some(index))]);
                seen.push(index);
                (done, at) = (text.len() - rest.len(), text.len() - rest.len());
            }
            Some((length, _)) => at += length,
            None => at = text.ceil_char_boundary(at + 1),
        }
    }
    pieces.push((&text[done..], None));
    pieces
}

/// The entries of the terms in a text, each once.
pub fn terms_in(text: &str) -> Vec<usize> {
    let mut seen = Vec::new();
    split(text, &mut seen);
    seen
}

/// The entries for the letters of a formula in MathML.
pub fn letters_in(markup: &str) -> impl Iterator<Item = usize> {
    markup.split("</mi>").filter_map(|before| of_letter(before.rsplit('>').next()?))
}

fn dfn(piece: &str, entry: Option<usize>) -> String {
    entry.map_or_else(|| piece.into(), |entry| format!("<dfn data-term=\"{entry}\">{piece}</dfn>"))
}

/// HTML with a `<dfn>` round the first use of each term, outside formulas, code and links.
pub fn marked(html: &str) -> String {
    let (mut marked, mut seen, mut depth) = (String::new(), Vec::new(), 0);
    for part in html.split_inclusive('>') {
        let (text, tag) = part.split_at(part.find('<').unwrap_or(part.len()));
        for (piece, entry) in if depth > 0 { vec![(text, None)] } else { split(text, &mut seen) } {
            marked += &dfn(piece, entry);
        }
        if let Some("math" | "code" | "a") = tag.trim_start_matches(['<', '/']).split([' ', '>']).next() {
            depth += if tag.starts_with("</") { -1 } else { 1 };
        }
        marked += tag;
    }
    marked
}

/// More underlines than this in a panel's sentence would be all that one sees of it.
const MAX_IN_A_SENTENCE: usize = 2;

/// A panel's sentence as HTML. Its longest terms are marked, unless they are in `seen`, to which they are added.
pub fn marked_sentence(text: &str, seen: &mut Vec<usize>) -> String {
    let pieces = split(text, &mut seen.clone());
    let mut terms: Vec<(usize, usize)> =
        pieces.iter().filter_map(|(piece, entry)| Some((piece.len(), (*entry)?))).collect();
    terms.sort_unstable();
    seen.extend(terms.iter().rev().take(MAX_IN_A_SENTENCE).map(|(_, entry)| entry));
    pieces.into_iter().map(|(piece, entry)| dfn(&escaped(piece), entry.filter(|entry| seen.contains(entry)))).collect()
}

/// The entries that have the query's words, those named by it first.
pub fn found(query: &str) -> Vec<usize> {
    search::best_first(ENTRIES.iter().map(|entry| {
        let all = entry.names.join(" ");
        entry.names.iter().filter_map(|name| search::rank(query, &[name, &all, entry.definition])).min()
    }))
}
