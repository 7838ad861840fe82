//! What is pointed at.

use fitscope_figure::{Emphasis, Tag};
use fitscope_state::signals::put;
use leptos::prelude::*;

/// The row, coefficient or x that is pointed at, which lights up everywhere.
#[derive(Clone, Copy, Default)]
pub struct Highlight(pub RwSignal<Emphasis>);

impl Highlight {
    pub fn set(self, tag: Option<Tag>) {
        put(self.0, Emphasis { tags: tag.into_iter().collect(), ..Emphasis::default() });
    }

    pub fn has(self, tag: Option<Tag>) -> bool {
        tag.is_some_and(|tag| self.0.with(|emphasis| emphasis.tags.contains(&tag)))
    }
}
