//! The dialog that leads to a teacher's tools.

use crate::ui::app::dialogs::Dialog;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::block;
use crate::ui::workbench::thumbnail::card;
use fitscope_words::t;
use leptos::prelude::*;

#[component]
pub fn TeachDialog() -> AnyView {
    let App { dialogs, preparing, .. } = *use_app();
    let line = t!("teach-menu-choose-what-students");
    let mut cards = vec![card(
        None,
        t!("teach-menu-prepare-scene"),
        line,
        Box::new(move || preparing.start(preparing.usage.get_untracked())),
    )];
    if preparing.draft.latest().is_unfinished() {
        cards.push(card(
            None,
            t!("teach-menu-go-preparing"),
            t!("teach-menu-return-scene-you"),
            Box::new(move || preparing.resume()),
        ));
    }
    let tools = [
        (Dialog::Present, t!("teach-menu-show-your-slides")),
        (Dialog::Homework, t!("teach-menu-set-exercises-each")),
        (Dialog::Write, t!("teach-menu-write-your-own")),
    ];
    cards.extend(tools.map(|(dialog, line)| card(None, dialog.title(), line, Box::new(move || dialogs.open(dialog)))));
    cards.push(card(
        None,
        t!("teach-menu-class"),
        t!("teach-menu-class-line"),
        Box::new(move || preparing.start_activity()),
    ));
    block("cards wordy", cards)
}
