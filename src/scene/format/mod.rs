//! A scene as JSON, version 1.

mod fields;
mod read;
mod write;

pub use fields::rows;
pub use read::read;
pub use write::{object, write};

pub const VERSION: usize = 1;
