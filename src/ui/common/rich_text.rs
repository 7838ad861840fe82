//! A teacher's Markdown, with its formulas and its live numbers.

use crate::ui::app::{App, use_app};
use fitscope_lesson::{Prose, Scope};
use fitscope_panel::glossary::marked;
use fitscope_panel::html::escaped;
use fitscope_state::signals::{Turns, effect, put};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// It shows as it was typed until it has been parsed, and if it cannot be.
fn typeset(text: Signal<String>) -> RwSignal<String> {
    let App { bench, lessons, .. } = *use_app();
    let (text, prose, html) =
        (Memo::new(move |_| text.get()), RwSignal::new(Prose::default()), RwSignal::new(String::new()));
    let turns = Turns::default();
    effect(move || {
        let own = text.get();
        prose.set(Prose::plain(&own));
        spawn_local(async move {
            if let Ok(parsed) = lessons.prose(&own).await
                && text.try_get_untracked() == Some(own)
            {
                prose.set(parsed);
            }
        });
    });
    effect(move || {
        let (prose, turn) = (prose.get(), turns.next());
        if prose.slots.is_empty() {
            return put(html, prose.html);
        }
        let scene = bench.scene(Clone::clone);
        spawn_local(async move {
            let filled = bench
                .answer(move |runner| Scope { runner, start: &scene, now: &scene, values: &[] }.html(&prose))
                .await;
            if turn.is_newest() {
                put(html, filled.unwrap_or_else(|_| Prose::plain(&text.get_untracked()).html));
            }
        });
    });
    html
}

pub fn rich_text(text: Signal<String>) -> AnyView {
    let html = typeset(text);
    view! { <div class="prose task" dir="auto" inner_html=move || marked(html.read().trim())></div> }.into_any()
}

/// For a title.
pub fn rich_line(text: Signal<String>) -> AnyView {
    let html = typeset(text);
    let inner = move |html: &String| Some(html.trim().strip_prefix("<p>")?.strip_suffix("</p>")?.to_owned());
    view! { <span dir="auto" inner_html=move || html.with(inner).unwrap_or_else(|| escaped(&text.get()))></span> }
        .into_any()
}
