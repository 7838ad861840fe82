//! Which English text each translation was made from.

use crate::template::key;
use std::collections::BTreeMap;

pub const FILE: &str = "translated-from.txt";

/// For each message or step, the hashes of its English and of its translation.
#[derive(Default)]
pub struct Sources(BTreeMap<String, [String; 2]>);

impl Sources {
    pub fn parse(text: &str) -> Self {
        let entry = |line: &str| {
            let [id, english, translation] = line.split_whitespace().collect::<Vec<_>>().try_into().ok()?;
            Some((id.to_owned(), [english, translation].map(String::from)))
        };
        Self(text.lines().filter_map(entry).collect())
    }

    /// Whether the English has changed and its translation has not. What to remember of them is added to `next`.
    pub fn is_stale(&self, id: &str, texts: [&str; 2], next: &mut Self) -> bool {
        let now = texts.map(|text| format!("{:08x}", key(text)));
        let outdated = self.0.get(id).filter(|before| before[0] != now[0] && before[1] == now[1]);
        next.0.insert(id.into(), outdated.cloned().unwrap_or(now));
        outdated.is_some()
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|(id, [english, translation])| format!("{id} {english} {translation}\n")).collect()
    }
}
