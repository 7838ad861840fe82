//! The bar that a presentation has.

use crate::ui::app::dialogs::Dialog;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use leptos::prelude::*;

/// Takes the place of the top bar's tabs.
#[component]
pub fn SlideBar() -> impl IntoView {
    let App { presentation: show, dialogs, .. } = *use_app();
    let current = move || {
        show.deck.with(|deck| {
            deck.slides.get(show.slide.get()).map(|slide| (slide.title.clone(), slide.notes.clone(), deck.slides.len()))
        })
    };
    let is_from_file =
        Memo::new(move |_| show.opened.with(|opened| show.deck.with(|deck| opened.as_ref() == Some(deck))));
    let edit = move || {
        show.end();
        dialogs.open(Dialog::Present);
    };
    let buttons = move || {
        let mut buttons = Vec::new();
        if let Some((.., count)) = current() {
            buttons.extend([
                button("", "Previous", move || show.step(-1)),
                paragraph("note", &format!("{} / {count}", show.slide.get() + 1)),
                button("", "Next", move || show.step(1)),
                button("", "Notes", move || show.toggle_notes()),
            ]);
        }
        buttons.extend(is_from_file.get().then(|| button("", "Edit…", edit)));
        buttons.push(button("", "End", move || show.end()));
        buttons
    };
    view! {
        <div class="slide-bar" hidden=move || !show.is_on.get()>
            <h2 aria-live="polite">{move || current().map_or("Fitscope".into(), |(title, ..)| title)}</h2>
            <div class="row">{changing(buttons)}</div>
            <p class="notes" hidden=move || !show.shows_notes.get()>{move || current().map(|(_, notes, _)| notes)}</p>
        </div>
    }
}
