//! All that is kept in the browser. It has one rule: never write over what this tab has not seen.

pub mod autosave;
mod document;
mod drafts;
mod entry;
pub mod homework;
pub mod large;
pub mod lessons;
pub mod listing;
mod merge;
pub mod outline;
pub mod preparation;
pub mod work;

pub use document::{Document, Stored};
pub use drafts::Drafts;
pub use entry::{Storage, StoreError};
