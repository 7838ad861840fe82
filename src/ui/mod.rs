//! The Leptos components.

mod control;
mod dialog;
mod export;
mod form;
mod gestures;
mod header;
mod icons;
mod import;
mod intake;
mod legend;
mod page;
mod panel;
mod plot;
mod screen;
mod sidebar;

use crate::browser::{api, workbench};
use leptos::prelude::*;
use screen::Screen;

pub fn start() {
    let screen = Screen::new();
    workbench::start(Box::new(move |bench, has_changed| screen.present(bench, has_changed)));
    document().get_element_by_id("loading").inspect(|loading| loading.remove());
    mount_to_body(move || app(screen));
    api::install();
}

fn app(screen: Screen) -> impl IntoView {
    header::listen_for_shortcuts(screen);
    intake::listen(screen);
    provide_context(screen);
    let layout = move || match screen.enlarged.get() {
        None => "three",
        Some("fit") => "fit",
        Some(_) => "enlarged",
    };
    view! {
        {header::header(screen)}
        <main data-layout=layout>
            {panel::fit(screen)}
            {sidebar::sidebar(screen)}
            {panel::others(screen)}
        </main>
        {dialog::dialog(screen)}
        <div class="notice" role="alert">
            {move || screen.notice.get().map(|text| view! {
                <p>{text}</p>
                {icons::button(icons::CLOSE, "Dismiss", move || screen.notice.set(None))}
            })}
        </div>
    }
}

/// Copies the text, and says in `status` how that went.
fn copy(text: String, status: RwSignal<String>) {
    wasm_bindgen_futures::spawn_local(async move {
        status.try_set(crate::browser::files::copy(&text).await.err().unwrap_or_else(|| "Copied.".into()));
    });
}
