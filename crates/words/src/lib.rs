//! Words in the language in use. They stand in `assets/locales`, and the code names them: `t!("id", argument)`.

mod language;

pub use fitscope_words_macro::{label, t};
pub use language::{Language, decimal_mark, group_mark, in_english};

use fitscope_locale::template;
use std::fmt::{self, Display};
use std::ops::Deref;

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

    // One copy of each serves all the messages.
    #[inline(never)]
    pub fn text(self) -> &'static str {
        Language::in_use().and_then(|language| language.template(self.key)).unwrap_or(self.english)
    }

    #[doc(hidden)]
    #[inline(never)]
    pub fn fill(self, arguments: &[&dyn Display]) -> String {
        let own = Language::in_use().and_then(|language| Some((language, language.template(self.key)?)));
        match own {
            Some((language, own)) => template::fill(own, arguments, &|count| language.plural(count)),
            None => template::fill(self.english, arguments, &|count| if count == "1" { "one" } else { "other" }),
        }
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
