//! What a column holds, which decides what it can be used for.

use super::Values;
use fitscope_numeric::digits::typable;
use fitscope_numeric::stats::{order, pick};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub const MAX_LEVELS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ColumnProfile {
    /// How many rows have a value.
    pub filled: usize,
    /// Its different values, in order; empty if there are more than [`MAX_LEVELS`].
    pub levels: Vec<String>,
    /// Text that differs in every row.
    pub is_label: bool,
    /// Numbers that go up by one from 0 or 1.
    pub is_counter: bool,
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

    pub(super) fn of(values: &Values) -> Self {
        match values {
            Values::Numbers(numbers) => {
                let (present, mut levels) = (numbers.iter().filter(|value| !value.is_nan()), Vec::new());
                let is_few = present.clone().all(|&value| {
                    levels.extend((!levels.contains(&value)).then_some(value));
                    levels.len() <= MAX_LEVELS
                });
                Self {
                    filled: present.count(),
                    levels: pick(&levels, &order(&levels)).into_iter().filter(|_| is_few).map(typable).collect(),
                    is_label: false,
                    is_counter: matches!(numbers[..], [0.0 | 1.0, _, _, ..])
                        && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1.0),
                }
            }
            Values::Text(texts) => {
                let (filled, levels) =
                    (texts.iter().flatten().count(), texts.iter().flatten().collect::<BTreeSet<_>>());
                let (is_label, is_few) = (filled > 1 && levels.len() == filled, levels.len() <= MAX_LEVELS);
                Self {
                    filled,
                    levels: levels.into_iter().filter(|_| is_few).cloned().collect(),
                    is_label,
                    is_counter: false,
                }
            }
        }
    }
}
