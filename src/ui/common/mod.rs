//! Widgets that every feature uses.

pub mod icons;
pub mod link;
pub mod notice_bar;
pub mod publish;
pub mod rich_text;
pub mod table;
pub mod terms;
pub mod widgets;
