//! The menu of languages.

use crate::browser::host;
use crate::ui::common::icons;
use fitscope_words::t;
use leptos::prelude::*;

const GLOBE: &str = "M8 2a6 6 0 1 0 0 12A6 6 0 1 0 8 2M2 8h12M8 2c-3.5 3-3.5 9 0 12M8 2c3.5 3 3.5 9 0 12";

#[component]
pub fn LanguageMenu() -> impl IntoView {
    let option = |tag: String| {
        let (is_in_use, name) = (tag == host::language(), host::language_name(&tag));
        view! { <option value=tag.clone() lang=tag selected=is_in_use>{name}</option> }
    };
    let translated = host::languages().into_iter().filter(|tag| tag != "en");
    view! {
        <label class="language" title=t!("language-menu")>
            {icons::icon(GLOBE)}
            <select aria-label=t!("language-menu") on:change=|event| host::choose_language(&event_target_value(&event))>
                {option("en".into())}
                <optgroup label=t!("language-made-by-models")>{translated.map(option).collect_view()}</optgroup>
            </select>
        </label>
    }
}
