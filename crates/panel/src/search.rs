//! Finds cards and glossary entries by the words that a student types.

use fitscope_words::t;

/// In lower case and one spelling, with symbols as they are typed.
fn words(text: &str) -> Vec<String> {
    let typed = [
        ("iz", "is"),
        ("²", "2"),
        ("λ", t!("search-lambda")),
        ("κ", t!("search-kappa")),
        ("σ", t!("search-sigma")),
        ("β", t!("search-beta")),
    ];
    let text = typed.iter().fold(text.to_lowercase(), |text, (shown, plain)| text.replace(shown, plain));
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty()).map(stem).collect()
}

fn stem(word: &str) -> String {
    let endings = ["ations", "ation", "ing", "ed", "es", "e", "s"];
    let stem = endings.iter().filter_map(|ending| word.strip_suffix(ending)).find(|stem| stem.len() > 2);
    stem.unwrap_or(word).into()
}

/// `None` unless each word of the query starts a word in one of the fields. The earlier the fields, the lower.
pub fn rank(query: &str, fields: &[&str]) -> Option<usize> {
    let (query, fields): (_, Vec<_>) = (words(query), fields.iter().copied().map(words).collect());
    if fields.first() == Some(&query) {
        return Some(0);
    }
    let place = |wanted: &String| {
        let whole = fields.iter().position(|field| field.contains(wanted));
        let begun = || fields.iter().position(|field| field.iter().any(|word| word.starts_with(wanted)));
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
