//! The dialog for a first visit.

use super::route;
use crate::browser::address;
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use crate::ui::workbench::thumbnail::{Thumbnail, card};
use fitscope_panel::fit;
use fitscope_scene::starters;
use fitscope_scene::suggestions::SUGGESTIONS;
use leptos::prelude::*;

#[component]
pub fn WelcomeDialog() -> AnyView {
    let App { dialogs, navigation, .. } = *use_app();
    let subjects = SUGGESTIONS.iter().map(|suggestion| (&fit::PANEL, suggestion.scene()));
    let pictures = Thumbnail::of_each(
        subjects.chain(fitscope_panel::find("points").map(|table| (table, starters::room()))).collect(),
    );
    let mut cards = Vec::new();
    for (suggestion, &picture) in SUGGESTIONS.iter().zip(&pictures) {
        let open = move || {
            address::push("", None);
            route::open_scene(suggestion.scene());
            dialogs.close();
        };
        cards.push(card(Some(picture), suggestion.title, suggestion.task, Box::new(open)));
    }
    let open_table = move || {
        navigation.leave_course();
        dialogs.open(Dialog::Data);
    };
    let line = "Fit a CSV or Excel file, or one of five real datasets. It never leaves your device.";
    cards.push(card(pictures.last().copied(), "Open your own table", line, Box::new(open_table)));
    let lessons = move || {
        dialogs.close();
        navigation.go("#lessons");
    };
    let parts = vec![
        paragraph(
            "",
            "Fitscope fits a curve to points, and shows why the fit is good or bad. Choose something to try. Undo brings back what you had.",
        ),
        block("cards", cards),
        paragraph("", "A word with a dotted line under it explains itself when you point at it or tap it."),
        block(
            "row",
            vec![
                button("primary", "Follow the lessons", lessons),
                button("", "Glossary", move || dialogs.open(Dialog::Glossary)),
            ],
        ),
    ];
    block("stack", parts)
}
