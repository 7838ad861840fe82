//! What a question is known by, and which question an answer belongs to after an assignment has been edited.

/// FNV-1a. Seeds, stamps and the names of stored entries depend on it, so it must be the same in every release.
pub fn stable_hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

pub fn stamp(substance: &str) -> String {
    format!("{:08x}", stable_hash(substance))
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct QuestionKey {
    /// Made once and kept through every edit. A question that was given none has its position, from 0.
    pub id: String,
    /// Changes with what is asked, and not with the wording or the points. Empty if it is not known.
    pub stamp: String,
}

impl QuestionKey {
    pub fn is_positional(&self) -> bool {
        self.id.len() <= 2 && self.id.parse::<usize>().is_ok()
    }

    /// For two keys of one question.
    pub fn is_same_version(&self, other: &Self) -> bool {
        self.stamp == other.stamp || self.stamp.is_empty() || other.stamp.is_empty()
    }

    /// The same id and version, where one that was stored without a stamp passes for any.
    pub fn matches(&self, other: &Self) -> bool {
        self.id == other.id && self.is_same_version(other)
    }

    /// Whether both name one version of one question, which without ids may have moved.
    pub fn names(&self, other: &Self) -> bool {
        self.stamp == other.stamp && (self.id == other.id || self.is_positional() && other.is_positional())
    }
}

/// The question that each key belongs to, if it is still asked.
pub fn place(keys: &[&QuestionKey], questions: &[&QuestionKey]) -> Vec<Option<usize>> {
    let by_substance = |key: &&QuestionKey| {
        let exact = questions.iter().position(|question| question == key);
        exact.or_else(|| questions.iter().position(|question| question.names(key)))
    };
    let found: Vec<Option<usize>> = keys.iter().map(by_substance).collect();
    // A question that only moved into a position is not the one that stood there.
    let has_moved =
        |index: usize| keys.iter().zip(&found).any(|(key, own)| *own == Some(index) && key.id != questions[index].id);
    let by_id = |key: &QuestionKey| {
        let index = questions.iter().position(|question| question.id == key.id)?;
        (key.is_same_version(questions[index]) || !has_moved(index)).then_some(index)
    };
    keys.iter().zip(&found).map(|(key, own)| own.or_else(|| by_id(key))).collect()
}

/// Whether two lists under one assignment's id are editions of it. Those that have nothing in common are not, and
/// without an id or a title a position alone says nothing.
pub fn are_editions(id: &str, one: &[&QuestionKey], other: &[&QuestionKey]) -> bool {
    let is_shared = |(key, place): (&&QuestionKey, Option<usize>)| {
        place.is_some_and(|index| !id.is_empty() || key.is_same_version(other[index]))
    };
    one.iter().zip(place(one, other)).any(is_shared)
}
