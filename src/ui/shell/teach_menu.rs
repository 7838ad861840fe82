//! The dialog that leads to a teacher's tools.

use crate::ui::app::dialogs::Dialog;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::block;
use crate::ui::workbench::thumbnail::card;
use leptos::prelude::*;

#[component]
pub fn TeachDialog() -> AnyView {
    let App { dialogs, preparing, .. } = *use_app();
    let line = "Choose what students see and may change, and add words or a question. Then use it as a link, a figure, a slide, homework or a lesson’s step.";
    let mut cards = vec![card(
        None,
        "Prepare this scene",
        line,
        Box::new(move || preparing.start(preparing.usage.get_untracked())),
    )];
    if preparing.draft.latest().is_unfinished() {
        cards.push(card(
            None,
            "Go on preparing",
            "Return to the scene that you were preparing.",
            Box::new(move || preparing.resume()),
        ));
    }
    let tools = [
        (Dialog::Present, "Show your slides, a ready-made deck or this scene on a projector."),
        (Dialog::Homework, "Set exercises with each student’s own numbers, and get the grades."),
        (Dialog::Write, "Write your own lesson with exercises, on your own data."),
    ];
    cards.extend(tools.map(|(dialog, line)| card(None, dialog.title(), line, Box::new(move || dialogs.open(dialog)))));
    block("cards", cards)
}
