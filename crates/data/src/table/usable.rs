//! What a column can be used for.

use super::{Column, MAX_LEVELS, Values};

impl Column {
    pub fn is_text(&self) -> bool {
        matches!(self.values, Values::Text(_))
    }

    /// Why it can be neither an input nor the target.
    pub fn why_unusable(&self) -> Option<String> {
        Some(match (self.profile.filled, self.profile.levels.len()) {
            (0, _) => "it is empty".into(),
            _ if !self.is_text() => return None,
            _ if self.profile.is_label => "its text differs in every row".into(),
            (_, 0) => format!("it is text with more than {MAX_LEVELS} values"),
            (_, 1) => "it is text with only one value".into(),
            _ => return None,
        })
    }

    pub fn is_usable(&self) -> bool {
        self.why_unusable().is_none()
    }

    /// Two labels still make two classes.
    pub fn can_be_target(&self) -> bool {
        self.is_usable() || self.profile.levels.len() == 2
    }

    pub fn has(&self, row: usize) -> bool {
        match &self.values {
            Values::Numbers(numbers) => !numbers[row].is_nan(),
            Values::Text(texts) => texts[row].is_some(),
        }
    }

    /// A test of whether a row has this value.
    pub fn equals<'a>(&'a self, value: &'a str) -> impl Fn(usize) -> bool + 'a {
        let number = value.parse().unwrap_or(f64::NAN);
        move |row| match &self.values {
            Values::Numbers(numbers) => numbers[row] == number,
            Values::Text(texts) => texts[row].as_deref() == Some(value),
        }
    }
}
