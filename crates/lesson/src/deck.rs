//! Prepared scenes to step through at a projector.

use crate::prepared::Prepared;
use fitscope_scene::format::{Field, versions::DECK};
use fitscope_words::Fault;
use serde_json::Value;

pub const MAX_SLIDES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deck {
    pub title: String,
    pub slides: Vec<Prepared>,
}

impl Deck {
    /// The others close up.
    pub fn move_slide(&mut self, from: usize, to: usize) {
        if from.max(to) < self.slides.len() {
            let slide = self.slides.remove(from);
            self.slides.insert(to, slide);
        }
    }

    pub fn write(&self) -> Value {
        let slides = self.slides.iter().map(Prepared::write).collect();
        DECK.document(vec![("title", self.title.as_str().into()), ("slides", slides)])
    }

    pub fn read(json: &Value) -> Result<Self, Fault> {
        let json = DECK.upgraded(json)?;
        let root = Field::root(&json);
        Ok(Self {
            title: root.or("title", String::new(), Field::text)?,
            slides: root.get("slides").at_most(MAX_SLIDES)?.list(&Prepared::read)?,
        })
    }
}
