//! Fetches the parts of the module that the opening screen does without.

use super::{files, host};
use fitscope_words::Fault;

#[derive(Clone, Copy, PartialEq)]
pub enum ModulePart {
    /// The tabs that are marked `later!`.
    Views,
    /// Lessons, homework and slides.
    Course,
    /// Dialogs, files and a teacher's screens. They use the other two.
    Tools,
}

impl ModulePart {
    pub async fn fetch(self) -> Result<(), Fault> {
        let names: &[&str] = match self {
            Self::Views => &["views"],
            Self::Course => &["course"],
            Self::Tools => &["views", "course", "tools"],
        };
        // In turn, so that the tools never arrive before what they use.
        for name in names {
            files::settled(host::fetch_part(name)).await?;
        }
        Ok(())
    }
}
