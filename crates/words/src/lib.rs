//! Words in the language in use. They stand in `assets/locales`, and the code names them: `t!("id", argument)`.

// The macros name this crate.
extern crate self as fitscope_words;

mod fault;
mod language;

pub use fault::Fault;
pub use fitscope_locale::template::key;
pub use fitscope_words_macro::{fault, label, t};
pub use language::{Language, decimal_mark, group_mark, in_english};

use fitscope_locale::template;
use std::fmt::{self, Display};
use std::ops::Deref;

fn fill(key: u32, english: &str, arguments: &[&dyn Display]) -> String {
    match Language::in_use().and_then(|language| Some((language, language.template(key)?))) {
        Some((language, own)) => template::fill(own, arguments, &|count| language.plural(count)),
        None => template::fill(english, arguments, &|count| if count == "1" { "one" } else { "other" }),
    }
}

/// Whole sentences as one paragraph. Chinese punctuation has its own space after it.
pub fn sentences(all: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for sentence in all.into_iter().map(|sentence| sentence.to_string()).filter(|sentence| !sentence.is_empty()) {
        if !text.is_empty() && !text.ends_with(['。', '！', '？']) {
            text.push(' ');
        }
        text += &sentence;
    }
    text
}

/// Names in a row, with the language's own comma.
pub fn listed(all: impl IntoIterator<Item = impl Display>) -> String {
    all.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(t!("language-comma"))
}

/// A name and what it stands for, with the language's own colon.
pub fn headed(name: impl Display, text: impl Display) -> String {
    t!("language-headed", name, text)
}

/// A message that is not yet in any language. Two are equal if their ids are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    key: u32,
    english: &'static str,
}

impl Label {
    #[doc(hidden)]
    pub const fn new(key: u32, english: &'static str) -> Self {
        Self { key, english }
    }

    /// The same in every language.
    pub fn key(self) -> u32 {
        self.key
    }

    // One copy of each serves all the messages.
    #[inline(never)]
    pub fn text(self) -> &'static str {
        Language::in_use().and_then(|language| language.template(self.key)).unwrap_or(self.english)
    }

    #[doc(hidden)]
    #[inline(never)]
    pub fn fill(self, arguments: &[&dyn Display]) -> String {
        fill(self.key, self.english, arguments)
    }

    /// For what is the same in every language, such as a file.
    pub fn english(self) -> &'static str {
        self.english
    }
}

impl Deref for Label {
    type Target = str;

    fn deref(&self) -> &str {
        self.text()
    }
}

impl Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(formatter)
    }
}

impl From<Label> for String {
    fn from(label: Label) -> Self {
        label.text().into()
    }
}
