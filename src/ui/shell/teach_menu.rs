//! The dialog that leads to a teacher's tools.

use crate::ui::app::dialogs::Dialog;
use crate::ui::app::use_app;
use crate::ui::common::widgets::block;
use crate::ui::workbench::thumbnail::card;
use leptos::prelude::*;

#[component]
pub fn TeachDialog() -> AnyView {
    let dialogs = use_app().dialogs;
    let tools = [
        (Dialog::Present, "Show this scene or a deck of slides in large type, for a projector."),
        (Dialog::TeachersLink, "Share this scene as a task. Choose what students see and what they may change."),
        (Dialog::Homework, "Set exercises with each student’s own numbers, and get the grades."),
        (Dialog::Write, "Write your own lesson with exercises, on your own data."),
    ];
    block(
        "cards",
        tools.map(|(dialog, line)| card(None, dialog.title(), line, Box::new(move || dialogs.open(dialog)))).into(),
    )
}
