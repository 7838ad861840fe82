//! What a column holds, which decides what it can be used for.

use crate::fingerprint;
use fitscope_numeric::digits::typable;
use fitscope_numeric::stats::{order, pick};
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};

pub const MAX_LEVELS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ColumnProfile {
    /// How many rows have a value.
    pub filled: usize,
    /// Its different values, in order; empty if there are more than [`MAX_LEVELS`].
    pub levels: Vec<String>,

    /// Numbers that go up by one from 0 or 1.
    pub is_counter: bool,
    /// Stands for all its cells.
    pub fingerprint: u64,
}

impl ColumnProfile {
    /// Two values that may be one, spelled two ways. They are not joined, since `AA` and `Aa` can be two genotypes.
    pub(super) fn lookalikes(&self) -> Option<[&String; 2]> {
        let plain = |text: &str| -> String {
            let letters = text
                .trim_end_matches('.')
                .chars()
                .filter(|character| !character.is_whitespace() && !character.is_control());
            letters.map(super::numbers::narrow).flat_map(char::to_lowercase).collect()
        };
        let twin = |(index, level): (usize, &String)| {
            self.levels[..index].iter().position(|other| plain(other) == plain(level)).map(|other| [other, index])
        };
        self.levels.iter().enumerate().find_map(twin).map(|pair| pair.map(|index| &self.levels[index]))
    }

    pub(super) fn of(values: &[f64], texts: &[String]) -> Self {
        let (present, mut levels) = (values.iter().filter(|value| !value.is_nan()), Vec::new());
        let is_few = present.clone().all(|&value| {
            levels.extend((!levels.contains(&value)).then_some(value));
            levels.len() <= MAX_LEVELS
        });
        let written = |value: f64| if texts.is_empty() { typable(value) } else { texts[value as usize].clone() };
        let counts_up =
            matches!(values, [0.0 | 1.0, _, _, ..]) && values.windows(2).all(|pair| pair[1] == pair[0] + 1.0);
        let mut hasher = DefaultHasher::new();
        (fingerprint(values), texts).hash(&mut hasher);
        Self {
            filled: present.count(),
            levels: pick(&levels, &order(&levels)).into_iter().filter(|_| is_few).map(written).collect(),
            is_counter: counts_up && texts.is_empty(),
            fingerprint: hasher.finish(),
        }
    }
}
