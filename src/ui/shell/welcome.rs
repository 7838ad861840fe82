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
use fitscope_words::t;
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
        cards.push(card(Some(picture), &suggestion.title, &suggestion.task, Box::new(open)));
    }
    let open_table = move || {
        navigation.leave_course();
        dialogs.open(Dialog::Data);
    };
    let line = t!("welcome-fit-csv-or");
    cards.push(card(pictures.last().copied(), t!("welcome-open-your-own"), line, Box::new(open_table)));
    let lessons = move || {
        dialogs.close();
        navigation.go("#lessons");
    };
    let parts = vec![
        paragraph("", t!("welcome-fitscope-fits-curve")),
        block("cards", cards),
        paragraph("", t!("welcome-word-dotted-line")),
        block(
            "row",
            vec![
                button("primary", t!("welcome-follow-lessons"), lessons),
                button("", t!("welcome-glossary"), move || dialogs.open(Dialog::Glossary)),
            ],
        ),
    ];
    block("stack", parts)
}
