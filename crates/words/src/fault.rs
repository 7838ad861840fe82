//! Why something was refused or failed.

use crate::{Label, fill, headed, sentences};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fmt::{self, Display};

/// Made by `fault!`, and put into words only where it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// The English goes with it, since a worker may have messages that the page has not.
    Message { key: u32, english: Cow<'static, str>, arguments: Box<[String]> },
    /// A fault in a named file or field.
    In(String, Box<Fault>),
    /// One after the other, such as a cause and its remedy.
    Several(Vec<Fault>),
    /// In the words of the browser, a library or a lesson's author.
    Quoted(String),
}

impl Fault {
    #[doc(hidden)]
    #[inline(never)]
    pub fn new(label: Label, arguments: &[&dyn Display]) -> Self {
        let arguments = arguments.iter().map(ToString::to_string).collect();
        Self::Message { key: label.key, english: label.english.into(), arguments }
    }

    pub fn quoted(words: impl Display) -> Self {
        Self::Quoted(words.to_string())
    }

    /// Empty if there is no fault.
    pub fn text_of<T>(outcome: &Result<T, Self>) -> String {
        outcome.as_ref().err().map(Self::to_string).unwrap_or_default()
    }

    pub fn within(self, place: &str) -> Self {
        Self::In(place.into(), Box::new(self))
    }

    pub fn followed_by(self, next: Self) -> Self {
        Self::Several(vec![self, next])
    }

    pub fn includes(&self, label: Label) -> bool {
        match self {
            Self::Message { key, .. } => *key == label.key,
            Self::In(_, fault) => fault.includes(label),
            Self::Several(faults) => faults.iter().any(|fault| fault.includes(label)),
            Self::Quoted(_) => false,
        }
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Message { key, english, arguments } => {
                let arguments: Vec<&dyn Display> = arguments.iter().map(|argument| argument as _).collect();
                formatter.write_str(&fill(*key, english, &arguments))
            }
            Self::In(place, fault) => formatter.write_str(&headed(place, fault)),
            Self::Several(faults) => formatter.write_str(&sentences(faults)),
            Self::Quoted(words) => formatter.write_str(words),
        }
    }
}

impl From<Label> for Fault {
    fn from(label: Label) -> Self {
        Self::new(label, &[])
    }
}

impl std::error::Error for Fault {}
