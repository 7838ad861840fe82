//! The bar that a presentation has.

use super::speaker_notes;
use crate::browser::host;
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::{App, use_app};
use crate::ui::common::rich_text::rich_line;
use crate::ui::common::widgets::*;
use fitscope_words::t;
use leptos::prelude::*;

/// Takes the place of the top bar's tabs.
#[component]
pub fn SlideBar() -> impl IntoView {
    let App { presentation: show, dialogs, navigation, .. } = *use_app();
    speaker_notes::follow();
    let title = Signal::derive(move || {
        show.slides.read().all.get(show.place.get()).map_or("Fitscope".into(), |slide| slide.title().to_owned())
    });
    let count = Memo::new(move |_| show.slides.read().all.len());
    let edit = move || {
        show.end();
        dialogs.open(Dialog::Present);
    };
    let other_side = Signal::derive(move || {
        if navigation.is_on_slide() { t!("slide-bar-workbench") } else { t!("slide-bar-back-slide") }.to_owned()
    });
    view! {
        <div class="slide-bar">
            <h2 aria-live="polite">{rich_line(title)}</h2>
            <div class="row">
                <Show when=move || count.get() != 0>
                    {button("", t!("slide-bar-previous"), move || show.step(-1))}
                    <p class="note">{move || format!("{} / {}", show.place.get() + 1, count.get())}</p>
                    {button("", t!("slide-bar-next"), move || show.step(1))}
                    {live_button("", other_side, false, Box::new(move || show.toggle_workbench()))}
                    {button("", t!("slide-bar-notes"), move || show.open_notes())}
                </Show>
                {button("fill-screen", t!("slide-bar-full-screen"), || host::fill_screen(true))}
                <Show when=move || show.slides.read().is_from_file>{button("", t!("slide-bar-edit"), edit)}</Show>
                {button("", t!("slide-bar-end"), move || show.end())}
            </div>
        </div>
    }
}
