//! The menu of languages.

use crate::browser::host;
use crate::ui::common::icons;
use fitscope_words::t;
use leptos::prelude::*;

const GLOBE: &str = "M8 2a6 6 0 1 0 0 12A6 6 0 1 0 8 2M2 8h12M8 2c-3.5 3-3.5 9 0 12M8 2c3.5 3 3.5 9 0 12";

#[component]
pub fn LanguageMenu() -> impl IntoView {
    let choice = |tag: String| {
        let (is_in_use, name) = (tag == host::language(), host::language_name(&tag));
        view! {
            <button lang=tag.clone() aria-pressed=is_in_use.to_string() on:click=move |_| host::choose_language(&tag)>{name}</button>
        }
    };
    let translated = host::languages().into_iter().filter(|tag| tag != "en");
    view! {
        <button class="bare language" popovertarget="languages" aria-label=t!("language-menu") title=t!("language-menu")>
            {icons::icon(GLOBE)}
        </button>
        <div id="languages" popover="auto">
            {choice("en".into())}
            {translated.map(choice).collect_view()}
            <p class="note">{t!("language-made-by-models")}</p>
        </div>
    }
}
