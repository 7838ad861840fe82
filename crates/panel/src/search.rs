//! Finds cards and glossary entries by the words that a student types.

use fitscope_figure::{is_arabic, is_arabic_mark, is_wide};

/// A Latin letter without its accent, or an Arabic one without its hamza.
pub(crate) fn unaccented(character: char) -> char {
    let accented = "áéíóúüñÁÉÍÓÚÜÑأإآ".chars();
    let mut pairs = accented.zip("aeiouunAEIOUUNااا".chars());
    pairs.find(|(own, _)| *own == character).map_or(character, |(_, plain)| plain)
}

/// In lower case and one spelling, with symbols as they are typed.
fn words(text: &str) -> Vec<String> {
    let typed = [
        ("iz", "is"),
        ("²", "2"),
        ("λ", " lambda "),
        ("κ", " kappa "),
        ("σ", " sigma "),
        ("β", " beta "),
        ("ة", "ه"),
        ("ى", "ي"),
    ];
    let is_accent = |character: char| is_arabic_mark(character) || ('\u{300}'..='\u{36f}').contains(&character);
    let text: String = text.to_lowercase().chars().filter(|&character| !is_accent(character)).map(unaccented).collect();
    let text = typed.iter().fold(text, |text, (shown, plain)| text.replace(shown, plain));
    let characters: Vec<char> = text.chars().collect();
    let runs = characters.split(|character| !character.is_alphanumeric());
    let words = runs.flat_map(|run| run.chunk_by(|&a, &b| is_wide(a) == is_wide(b) && is_arabic(a) == is_arabic(b)));
    words.map(|word| stem(&String::from_iter(word))).collect()
}

/// Without the Arabic article, and without an English or Spanish ending.
fn stem(word: &str) -> String {
    let mut bare = ["ال", "وال", "بال", "لل"].iter().filter_map(|article| word.strip_prefix(article));
    let word = bare.find(|rest| rest.chars().count() > 1).unwrap_or(word);
    let endings = ["ations", "ation", "ing", "ed", "es", "e", "s"];
    let stem = endings.iter().filter_map(|ending| word.strip_suffix(ending)).find(|stem| stem.len() > 2);
    stem.unwrap_or(word).into()
}

/// Chinese has no spaces, so a word can start anywhere in a run of it.
fn starts_word_in(run: &str, wanted: &str) -> bool {
    if wanted.starts_with(is_wide) { run.contains(wanted) } else { run.starts_with(wanted) }
}

/// `None` unless each word of the query starts a word in one of the fields. The earlier the fields, the lower.
pub fn rank(query: &str, fields: &[&str]) -> Option<usize> {
    let (query, fields): (_, Vec<_>) = (words(query), fields.iter().copied().map(words).collect());
    if fields.first() == Some(&query) {
        return Some(0);
    }
    let place = |wanted: &String| {
        let whole = fields.iter().position(|field| field.contains(wanted));
        let begun = || fields.iter().position(|field| field.iter().any(|word| starts_word_in(word, wanted)));
        whole.map(|field| 1 + 2 * field).into_iter().chain(begun().map(|field| 2 + 2 * field)).min()
    };
    query.iter().map(place).sum()
}

/// The positions of those that have a rank, in its order.
pub fn best_first(ranks: impl Iterator<Item = Option<usize>>) -> Vec<usize> {
    let mut found: Vec<(usize, usize)> = ranks.enumerate().filter_map(|(index, rank)| Some((rank?, index))).collect();
    found.sort_unstable();
    found.into_iter().map(|(_, index)| index).collect()
}
