//! The Leptos components.

mod control;
mod dialog;
mod exercise;
mod export;
mod form;
mod gestures;
mod header;
mod homework;
mod icons;
mod import;
mod intake;
mod legend;
mod marking;
mod page;
mod panel;
mod plot;
mod present;
mod route;
mod screen;
mod share;
mod shortcuts;
mod sidebar;
mod study;

use crate::browser::{api, files, host, workbench};
use leptos::prelude::*;
use screen::Screen;
use wasm_bindgen_futures::spawn_local;

pub fn start() {
    let screen = Screen::new();
    spawn_local(async move {
        route::start(screen).await;
        workbench::start(Box::new(move |bench, has_changed| screen.present(bench, has_changed)));
        document().get_element_by_id("loading").inspect(|loading| loading.remove());
        mount_to_body(move || app(screen));
        api::install();
        host::started();
    });
}

fn app(screen: Screen) -> impl IntoView {
    shortcuts::listen(screen);
    intake::listen(screen);
    provide_context(screen);
    let layout = move || match (screen.shown.with(Vec::len), screen.enlarged.get()) {
        (1, _) => "fit",
        (_, Some(_)) => "enlarged",
        (_, None) => "beside",
    };
    view! {
        {header::header(screen)}
        <main data-layout=layout class:studying=move || !screen.study.is_away()>
            {sidebar::sidebar(screen)}
            {panel::fit(screen)}
            {panel::others(screen)}
        </main>
        {dialog::dialog(screen)}
        {dialog::notice(screen, false)}
    }
}

/// Copies the text, and says in `status` how that went.
fn copy(text: String, status: RwSignal<String>) {
    spawn_local(
        async move { drop(status.try_set(files::copy(&text).await.err().unwrap_or_else(|| "Copied.".into()))) },
    );
}
