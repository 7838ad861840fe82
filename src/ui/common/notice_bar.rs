//! The one notice at the foot of the page.

use super::icons;
use super::widgets::button;
use crate::ui::app::{App, use_app};
use fitscope_state::notices::Notice;
use fitscope_words::t;
use leptos::prelude::*;

/// The page behind a dialog cannot be reached, so a notice shows in whichever is in front.
#[component]
pub fn NoticeBar(is_in_dialog: bool) -> impl IntoView {
    let App { notices, dialogs, .. } = *use_app();
    let shown = move || notices.newest().filter(|_| dialogs.current().is_some() == is_in_dialog);
    let content = move |Notice { concern, text, remedy }| {
        let remedy = remedy.map(|(label, press)| {
            button("", label, move || {
                notices.clear(concern);
                press();
            })
        });
        view! { <p>{text}</p>{remedy}{icons::button(icons::CLOSE, t!("notice-bar-dismiss"), move || notices.clear(concern))} }
    };
    view! { <div class="notice" role="alert">{move || shown().map(content)}</div> }
}
